// The screen at /review/{id}: the summary, or one step on the table (?hand=2&play=5), or a retry (?hand=2&try=5).
// With ?record=, the link carries its game, which is first sent for review.

import { notFetchedNotice, partOrNull } from "../../games/not-fetched.js";
import { pathHere, queryHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { useStyles } from "../../lib/styles.js";
import { ApiError } from "../../net/api.js";
import { beginReview } from "./begin.js";
import { unpackRecord } from "./packed-record.js";
import { refusalInWords, refusalPage, whileReading } from "./page.js";
import { retry } from "./retry.js";
import { Review } from "./review.js";
import { stepper } from "./stepper.js";
import { summary } from "./summary.js";
import { Viewer } from "./viewer.js";

useStyles("screens/review/review-table.css");

/** @typedef {{element: HTMLElement, refresh: () => void}} Part `refresh` is called at first, and with each finding. */
/** @typedef {(review: Review, viewer: Viewer, step: number, signal: AbortSignal) => Part} StepPart */

/** Kept while the player goes back and forth between its parts. */
let /** @type {Review | null} */ latest = null;

/** @type {import("../../lib/router.js").Show} */
export async function show(root, { id }, signal) {
  const query = queryHere();
  const packed = query.get("record");
  try {
    if (packed) return await openCarried(root, packed, query.get("seat"), signal);
    if (latest?.outline.id !== id) latest = await whileReading(root, Review.open(id));
  } catch (error) {
    const isMissing = error instanceof ApiError && [404, 422].includes(error.status);
    const [href, label] = isMissing ? ["/review", "Review a record"] : [pathHere(), "Try again"];
    const next = el("a", { class: "button primary", href }, label);
    if (!signal.aborted) root.append(refusalPage(refusalInWords(error, id), next));
    return;
  }
  const [review, { game }] = [latest, latest.outline];
  const [reviewer, table] = await Promise.all([partOrNull(game, "review"), partOrNull(game, "table")]);
  if (signal.aborted) return;
  if (!reviewer || !table) return void root.append(notFetchedNotice(game));
  const part = partFor(review, new Viewer(review.outline, query.get("seat"), reviewer), query, signal);
  root.append(part.element);
  part.refresh();
  review.follow(signal, part.refresh);
}

/** @type {(root: HTMLElement, packed: string, seat: string | null, signal: AbortSignal) => Promise<void>} */
async function openCarried(root, packed, seat, signal) {
  const id = await whileReading(root, unpackRecord(packed).then((file) => beginReview({ file })));
  if (!signal.aborted) navigate(`/review/${id}${seat ? `?${new URLSearchParams({ seat })}` : ""}`, { replace: true });
}

/** @type {(review: Review, viewer: Viewer, query: URLSearchParams, signal: AbortSignal) => Part} */
function partFor(review, viewer, query, signal) {
  const [hand, ply] = [Number(query.get("hand")), Number(query.get("try") ?? query.get("play"))];
  const plays = review.outline.plays[hand - 1];
  if (!(Number.isInteger(ply) && ply >= 1 && ply <= plays + 1)) return summary(review, viewer);
  return (query.has("try") ? retry : stepper)(review, viewer, review.stepAt(hand, ply - 1), signal);
}
