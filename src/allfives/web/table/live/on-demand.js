// The parts of a live table that its first screen does not show. They are fetched together, when one is needed.

export { finale } from "../ending/finale.js";
export { GameOver } from "../ending/game-over.js";
export { ratingChange } from "../ending/rating-change.js";
export { openPeople } from "../people/sheet.js";
export { fetchHands, openScoreSheet } from "../score-sheet/sheet.js";
export { openSettings } from "../sheets.js";
export * from "./company.js";
