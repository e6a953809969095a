export { ranking } from "../../games/fives/analyse/ranking.js";
