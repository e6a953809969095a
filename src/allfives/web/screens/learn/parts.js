// What the screens under Learn share: their styles, and the way into a first game.

import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { playNowButton } from "../home/play-now.js";

useStyles("table/study/answers.css", "screens/learn/learn.css");

/** @param {import("../../table/study/course.js").Course} course */
export const firstGameButton = ({ game }) => playNowButton(() => "easy", toast, game);
