// Answers the API's paths for lessons, drills, puzzles, strategy and setup from files. server/study_files.py writes them.

/** @import {Judged, Posed, Puzzles} from "#api" */
/** @typedef {Record<string, object[]>} Drills Questions, by what they ask. */
/** @typedef {{code: string, message: string}} Problem */
/** @typedef {{listed: Omit<Puzzles, "today">, first: number, initials: string[], missing: Problem}} PuzzleIndex */
/**
 * `judged` has every legal play. Each of its positions has only the fields that differ from the posed one, and only the
 * new end of its history and its layout.
 * @typedef {{posed: Posed, answer: string, judged: Judged[]}} Puzzle
 */
/** @typedef {{titles: {id: string}[], missing: Problem, drills: string[]}} LessonIndex `drills` are their kinds. */
/** @typedef {{folder: string, id: string, query: URLSearchParams, body: unknown}} Asked */

const DAY_MS = 86_400_000;
/** A later game's lessons and drills have its name in their paths, and their files are in a folder named like its code's. */
const GAME = /^\/api\/learn\/([\w-]+\/)/;

/** @type {[RegExp, (asked: Asked) => Promise<Response>][]} */
const ROUTES = [
  [/^GET \/api\/(setup|strategy)$/, async ({ id }) => reply(await load(`${id}.json`))],
  [/^GET \/api\/lessons$/, async ({ folder }) => reply((await load(`${folder}lessons.json`)).titles)],
  [/^GET \/api\/lessons\/([^/]+)$/, readLesson],
  [/^GET \/api\/drills$/, readDrills],
  [/^GET \/api\/puzzles$/, listPuzzles],
  [/^GET \/api\/puzzles\/([^/]+)$/, ({ id }) => withPuzzle(id, ({ posed }) => reply(posed))],
  [/^POST \/api\/puzzles\/([^/]+)\/answer$/, ({ id, body }) => withPuzzle(id, (puzzle) => judge(puzzle, body))],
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

async function listPuzzles() {
  /** @type {PuzzleIndex} */
  const index = await load("puzzles.bin");
  return reply({ today: todays(index), ...index.listed });
}

/** @param {PuzzleIndex} index Returns the id of the day's puzzle, by this device's calendar. */
function todays({ listed: { puzzles }, first }) {
  const now = new Date();
  const days = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return /** @type {{id: string}} */ (puzzles.at((first + days) % puzzles.length)).id;
}

/** @type {(name: string, answer: (puzzle: Puzzle) => Response) => Promise<Response>} */
async function withPuzzle(name, answer) {
  /** @type {PuzzleIndex} */
  const index = await load("puzzles.bin");
  const id = name === "today" ? todays(index) : name;
  const some = index.initials.includes(id[0]) ? await load(`puzzles-${id[0]}.bin`) : {};
  return Object.hasOwn(some, id) ? answer(some[id]) : reply(index.missing, 404);
}

/** @type {(puzzle: Puzzle, body: unknown) => Response} A play must be spelt as the puzzle's position lists it. */
function judge({ posed, answer, judged }, body) {
  const play = JSON.parse(String(body)).play ?? answer;
  const found = judged.find((each) => each.play === play);
  if (!found) return reply({ code: "illegal_play", message: "That cannot be played here." }, 422);
  const [before, after] = [posed.position, found.position];
  const grown = { history: [...before.history, ...after.history], layout: [...before.layout, ...after.layout] };
  return reply({ ...found, position: { ...before, ...after, ...grown } });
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
