// The table's sounds. They are synthesized, so that no audio files have to be loaded.

import { getSettings } from "../../lib/storage/store.js";

/** @type {Record<string, number[][]>} By a beat's action. A note is [pitch in Hz, start in s, length in s, loudness]. */
const SOUNDS = {
  play: [
    [900, 0, 0.03, 0.12],
    [210, 0, 0.08, 0.2],
  ],
  draw: [[520, 0, 0.04, 0.06]],
  bid: [[440, 0, 0.12, 0.06]],
  trump: [[587, 0, 0.3, 0.07]],
  trick: [[300, 0, 0.12, 0.1]],
  deal: [0, 1, 2, 3, 4].map((n) => [480 + 45 * n, 0.06 * n, 0.04, 0.05]),
  pass: [
    [150, 0, 0.09, 0.22],
    [140, 0.14, 0.09, 0.22],
  ],
  score: [
    [659, 0, 0.25, 0.06],
    [988, 0.08, 0.4, 0.05],
  ],
  end: [
    [392, 0, 0.35, 0.05],
    [523, 0.12, 0.5, 0.05],
  ],
  turn: [
    [784, 0, 0.3, 0.1],
    [1175, 0.16, 0.5, 0.08],
  ],
  hurry: [0, 0.18].map((start) => [880, start, 0.1, 0.08]),
  win: [523, 659, 784, 1047].map((pitch, n) => [pitch, 0.11 * n, 0.6, 0.05]),
};

/** A sound that cannot start within this time is dropped, or all that were missed would play at the next tap. */
const LATEST_MS = 500;

/** @type {AudioContext | null} */
let audio = null;

// Safari starts audio only during a tap or a key press, and most sounds come later, with another player's move.
// `change` is for the tap that switches sound on.
for (const type of ["click", "touchend", "keydown", "change"]) addEventListener(type, prepareAudio);

function prepareAudio() {
  const { sound, chime } = getSettings();
  if (!sound && !chime) return;
  // A call or a locked screen interrupts a context on iOS, and it may then never resume.
  if (String(audio?.state) === "interrupted") {
    audio?.close().catch(() => {});
    audio = null;
  }
  resumeAudio();
}

/** @returns {Promise<AudioContext | null>} Stays pending for as long as the browser holds the audio back. */
async function resumeAudio() {
  // Browsers refuse, with a warning, any sound before the first tap.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return null;
  // Ambient sound is mixed with the phone's music. Any other kind may stop it.
  if ("audioSession" in navigator) /** @type {{type: string}} */ (navigator.audioSession).type = "ambient";
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") await context.resume().catch(() => {});
  return context.state === "running" ? context : null;
}

/** @param {string} name */
export async function playSound(name) {
  const askedAt = performance.now();
  const context = await resumeAudio();
  if (!context || performance.now() - askedAt > LATEST_MS) return;
  for (const [pitch, start, length, loudness] of SOUNDS[name] ?? []) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
