// Answers the API's paths for lessons, drills, puzzles, strategy and setup from files. server/study_files.py writes them.

/** @import {Puzzles} from "#api" */
/** @typedef {Record<string, object[]>} Drills Questions, by what they ask. */
/** @typedef {{code: string, message: string}} Problem */
/** @typedef {{listed: Omit<Puzzles, "today">, first: number, initials: string[], missing: Problem}} PuzzleIndex */
/** @typedef {{added: Record<string, unknown[]>, changed: object}} Changes To a position's lists, and to its other fields. */
/**
 * `judged` has every legal play, with what it does to the posed position.
 * @typedef {{posed: {position: Record<string, any>}, answer: string, judged: {play: string, position: Changes}[]}} Puzzle
 */
/** @typedef {{titles: {id: string}[], missing: Problem, drills: string[]}} LessonIndex `drills` are their kinds. */
/** @typedef {{folder: string, id: string, query: URLSearchParams, body: unknown}} Asked */

const DAY_MS = 86_400_000;
/** A later game's lessons, drills and puzzles have its name in their paths, and a folder named like its code's. */
const GAME = /^\/api\/learn\/([\w-]+\/)/;

/** @type {[RegExp, (asked: Asked) => Promise<Response>][]} */
const ROUTES = [
  [/^GET \/api\/(setup|strategy)$/, async ({ id }) => reply(await load(`${id}.json`))],
  [/^GET \/api\/lessons$/, async ({ folder }) => reply((await load(`${folder}lessons.json`)).titles)],
  [/^GET \/api\/lessons\/([^/]+)$/, readLesson],
  [/^GET \/api\/drills$/, readDrills],
  [/^GET \/api\/puzzles$/, listPuzzles],
  [/^GET \/api\/puzzles\/([^/]+)$/, (asked) => withPuzzle(asked, ({ posed }) => reply(posed))],
  [/^POST \/api\/puzzles\/([^/]+)\/answer$/, (asked) => withPuzzle(asked, (puzzle) => judge(puzzle, asked.body))],
];

/** @type {Map<string, Promise<any>>} By the file's name. */
const files = new Map();
/** @type {Map<string, Drills[]>} By the file's name, the sets of drills that this page has yet to show. */
const unseen = new Map();

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<Response | null>} Null for a path that is not one of these. Rejects if a file cannot be fetched.
 */
export async function fetchStudy(path, { method = "GET", body } = {}) {
  const folder = GAME.exec(path)?.[1].replaceAll("-", "") ?? "";
  const [pathname, query] = path.replace(GAME, "/api/").split("?");
  for (const [pattern, answer] of ROUTES) {
    const found = pattern.exec(`${method} ${pathname}`);
    if (found) return answer({ folder, id: found[1], query: new URLSearchParams(query), body });
  }
  return null;
}

/** @param {Asked} asked */
async function readLesson({ folder, id }) {
  /** @type {LessonIndex} */
  const { titles, missing } = await load(`${folder}lessons.json`);
  if (!titles.some((title) => title.id === id)) return reply(missing, 404);
  return reply(joined(await load(`${folder}lesson-${id}.json`)));
}

/** @param {object[]} parts In a part, `[n]` stands for part number n. The last part is the whole. */
function joined(parts) {
  /** @type {(value: unknown) => unknown} */
  const expand = (value) => {
    if (!Array.isArray(value)) return value;
    const part = parts[value[0]];
    if (Array.isArray(part)) return part.map(expand);
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, expand(each)]));
  };
  return expand([parts.length - 1]);
}

/** @param {Asked} asked */
async function readDrills({ folder, query }) {
  /** @type {LessonIndex} */
  const { drills: kinds } = await load(`${folder}lessons.json`);
  const kind = query.get("kind") ?? kinds[0];
  if (!kinds.includes(kind)) return reply({ code: "bad_request", message: '"kind" is wrong.' }, 422);
  const name = `${folder}drills-${kind}.bin`;
  /** @type {Drills[]} */
  const pool = await load(name);
  const seed = query.get("seed");
  if (seed && /^\d+$/.test(seed)) return reply(pool[Number(seed) % pool.length]);
  const left = unseen.get(name) ?? [];
  if (!left.length) left.push(...pool);
  unseen.set(name, left);
  return reply(Object.fromEntries(Object.entries(takeAny(left)).map(([ask, asked]) => [ask, shuffled(asked)])));
}

/** @type {<T>(items: T[]) => T} Removes an item at random, and returns it. */
const takeAny = (items) => items.splice(Math.floor(Math.random() * items.length), 1)[0];

/** @type {<T>(items: T[]) => T[]} */
function shuffled(items) {
  const left = [...items];
  return items.map(() => takeAny(left));
}

/** @param {Asked} asked */
async function listPuzzles({ folder }) {
  /** @type {PuzzleIndex} */
  const index = await load(`${folder}puzzles.bin`);
  return reply({ today: todays(index), ...index.listed });
}

/** @param {PuzzleIndex} index Returns the id of the day's puzzle, by this device's calendar. */
function todays({ listed: { puzzles }, first }) {
  const now = new Date();
  const days = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return /** @type {{id: string}} */ (puzzles.at((first + days) % puzzles.length)).id;
}

/** @type {(asked: Asked, answer: (puzzle: Puzzle) => Response) => Promise<Response>} */
async function withPuzzle({ folder, id: name }, answer) {
  /** @type {PuzzleIndex} */
  const index = await load(`${folder}puzzles.bin`);
  const id = name === "today" ? todays(index) : name;
  const some = index.initials.includes(id[0]) ? await load(`${folder}puzzles-${id[0]}.bin`) : {};
  return Object.hasOwn(some, id) ? answer(some[id]) : reply(index.missing, 404);
}

/** @type {(puzzle: Puzzle, body: unknown) => Response} A play must be spelt as the puzzle's position lists it. */
function judge({ posed, answer, judged }, body) {
  const play = JSON.parse(String(body)).play ?? answer;
  const found = judged.find((each) => each.play === play);
  if (!found) return reply({ code: "illegal_play", message: "That cannot be played here." }, 422);
  const { added, changed } = found.position;
  const grown = Object.entries(added).map(([key, items]) => [key, [...posed.position[key], ...items]]);
  return reply({ ...found, position: { ...posed.position, ...changed, ...Object.fromEntries(grown) } });
}

/** @param {unknown} content */
function reply(content, status = 200) {
  return new Response(JSON.stringify(content), { status, headers: { "Content-Type": "application/json" } });
}

/** @param {string} name A file that could not be fetched is asked for again next time. */
function load(name) {
  let loading = files.get(name);
  if (!loading) {
    files.set(name, (loading = download(name)));
    loading.catch(() => files.delete(name));
  }
  return loading;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../study/${name}`, import.meta.url));
  if (!response.ok || !response.body) throw new TypeError(`${name} could not be fetched`);
  if (name.endsWith(".json")) return response.json();
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
}
