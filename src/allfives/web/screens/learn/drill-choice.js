// Chooses the next drill from how right and how quick the answers have been, and saves that record in the browser.

import { idFor } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";

/** @import {Course, DrillPlan} from "../../table/study/course.js" */
/** @typedef {{level: number, ask: string}} Drill */
/** @typedef {ReturnType<typeof readRecord>} DrillRecord */

export const FULL = 12;
const STEP = { quick: 2, slow: 1, wrong: -3 };
/** A miss comes back after this many other questions. */
const MISS_DELAY = 2;
/** The share of questions from the levels already passed. */
const REVISION = 0.25;

const store = new VersionedStore("drills");

/** @type {(value: any, most?: number) => number} */
const whole = (value, most = Infinity) => (Number.isInteger(value) && value > 0 ? Math.min(value, most) : 0);

/** @param {Course} course */
export function readRecord(course) {
  const { levels, asks } = course.drills;
  const stored = store.read(idFor(course.game));
  /** @type {any[]} */
  const missed = Array.isArray(stored?.missed) ? stored.missed : [];
  return {
    level: whole(stored?.level, levels.length - 1),
    gauge: whole(stored?.gauge, FULL), // progress to the next level
    answered: whole(stored?.answered),
    run: whole(stored?.run), // right answers in a row
    best: whole(stored?.best),
    missed: missed.map((miss) => ({
      level: whole(miss?.level, levels.length - 1),
      ask: asks.find((ask) => ask === miss?.ask) ?? asks[0],
      due: whole(miss?.due), // it comes back once `answered` reaches this
    })),
  };
}

/** @type {(course: Course, record: DrillRecord) => void} */
export const saveRecord = (course, record) => store.write(record, idFor(course.game));

/**
 * @param {DrillPlan} plan
 * @param {DrillRecord} record
 * @param {() => number} [random]
 * @returns {Drill}
 */
export function nextDrill({ asks }, { level, answered, missed }, random = Math.random) {
  const miss = missed.find(({ due }) => due <= answered);
  if (miss) return { level: miss.level, ask: miss.ask };
  // Always in the same order, so that the player knows which kind of control is coming.
  const ask = asks[answered % asks.length];
  return { level: random() < REVISION ? Math.floor(random() * level) : level, ask };
}

/** @type {(plan: DrillPlan, drill: Drill, seconds: number) => boolean} */
export const isQuick = ({ levels, longAsk }, { level, ask }, seconds) =>
  seconds <= levels[level].quick * (ask === longAsk ? 2 : 1);

/**
 * @param {DrillPlan} plan
 * @param {DrillRecord} record
 * @param {Drill} drill
 * @param {{right: boolean, seconds: number}} answer
 * @returns {DrillRecord}
 */
export function afterAnswer(plan, record, drill, { right, seconds }) {
  const answered = record.answered + 1;
  const run = right ? record.run + 1 : 0;
  const missed = record.missed.filter(({ level, ask }) => level !== drill.level || ask !== drill.ask);
  if (!right) missed.push({ ...drill, due: answered + MISS_DELAY });
  let { level, gauge } = record;
  if (drill.level === level) gauge += STEP[right ? (isQuick(plan, drill, seconds) ? "quick" : "slow") : "wrong"];
  // A higher level starts with room for one miss. A lower one starts half full.
  if (gauge >= FULL && level < plan.levels.length - 1) [level, gauge] = [level + 1, -STEP.wrong];
  else if (gauge < 0 && record.gauge === 0 && level > 0) [level, gauge] = [level - 1, FULL / 2];
  return { level, gauge: whole(gauge, FULL), answered, run, best: Math.max(run, record.best), missed };
}
