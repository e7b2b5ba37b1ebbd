// The chime for a phone's own turn. Every other sound comes from the computer.

import { kept } from "./line.js";

const NOTES = [660, 880];
const AWAKE_FOR = 1500;
/** @type {AudioContext | undefined} */
let audio;
let sleep = 0;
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
    wake();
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

/** Only for a moment: running audio works all the time, even in silence, and drains the battery. */
async function wake() {
  audio ??= new AudioContext();
  clearTimeout(sleep);
  await audio.resume().catch(() => {});
  clearTimeout(sleep);
  sleep = setTimeout(() => audio?.suspend(), AWAKE_FOR);
}

/** It takes a touch to allow sound: at first, and on an iPhone after a call or a locked screen. */
function allow() {
  if (!audio || audio.state === "interrupted") wake();
}

document.addEventListener("click", allow, { capture: true });
