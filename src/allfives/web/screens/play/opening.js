// Opens the game that a search has found, and tells the player who has come.

import { saveChosenGame } from "../../games/chosen.js";
import { here } from "../../lib/address.js";
import { navigate } from "../../lib/router.js";
import { getSettings } from "../../lib/storage/store.js";
import { toast } from "../../lib/toast.js";
import { saveTokens } from "../../net/seating.js";
import { playSound } from "../../table/pacing/sound.js";
import { SeatWords } from "../../table/words.js";

/** @type {(view: import("#api").AnyView, seat: number, token: string, hasCpuGame: boolean) => void} */
export function openGame(view, seat, token, hasCpuGame) {
  const isWaitingHere = here().pathname === "/play";
  saveTokens(view.id, { tokens: { [seat]: token } });
  saveChosenGame(view.game);
  const words = new SeatWords(view, seat);
  const others = view.seats.flatMap(({ kind }, at) => (kind === "person" && at !== seat ? at : []));
  if (others.length) {
    const kept = hasCpuGame ? " Your game against the CPU is kept on Home." : "";
    if (!isWaitingHere) toast(`${words.group(others)} ${others.length > 1 ? "are" : "is"} here to play.${kept}`);
    const { sound, chime } = getSettings();
    if (sound || chime || document.hidden) playSound("turn");
  }
  navigate(`/t/${view.id}`, { replace: isWaitingHere });
}
