// Reads a list of positions as JSON on standard input, and prints all that the table would say of each.

import { readFileSync } from "node:fs";

// The words use no page, but modules that they import look for one as they load.
globalThis.document = { querySelector: () => null };
globalThis.location = new URL("http://localhost/");

const folder = "../../../../src/allfives/web/games/texas42";
const modules = ["words", "moment", "contract-words"].map((name) => import(`${folder}/${name}.js`));

Promise.all(modules).then(([{ wordsFor }, { momentOf }, { needsBySide }]) => {
  const said = JSON.parse(readFileSync(0, "utf8")).map((view) => {
    const [words, moment] = [wordsFor(view, { me: view.seat ?? null }), momentOf(view)];
    const { contract, trump, sittingOut, points } = moment;
    return {
      moment: [contract?.seat, contract?.points, trump, sittingOut, points],
      needs: trump && needsBySide(words, moment, contract),
      lines: view.history.map((step) => words.beat(step, view)),
      ending: view.result && `${words.ending(view.result)}. ${words.payout(view.result)}`,
      summary: words.summary(view),
    };
  });
  console.log(JSON.stringify(said));
});
