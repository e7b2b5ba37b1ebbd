// The chime for a phone's own turn. Every other sound comes from the computer.

import { kept } from "./line.js";

const NOTES = [660, 880];
/** @type {AudioContext | undefined} */
let audio;
let on = kept.get("sound") !== "off";

export const sound = {
  isOn: () => on,

  toggle() {
    on = !on;
    kept.set("sound", on ? "on" : "off");
    sound.chime();
  },

  /** A browser allows neither sound nor vibration before the first touch. */
  chime() {
    if (!on || !audio) return;
    navigator.vibrate?.(120);
    for (const [place, frequency] of NOTES.entries()) {
      const start = audio.currentTime + 0.13 * place;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const level = new GainNode(audio);
      level.gain.setValueAtTime(0.3, start);
      level.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
      tone.connect(level).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.4);
    }
  },
};

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

document.addEventListener("click", wake, { capture: true });
