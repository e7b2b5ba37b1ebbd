// All that the page knows: the last screen from the computer, and what is open or chosen here.

import { Line } from "./line.js";
import { sound } from "./sound.js";

const DOUBLE_TAP = 500;

export class Phone {
  /** @type {any} As `Screen` in screens.py has it. */
  screen;
  /** What lies over the screen: `menu`, `sheets`, `figures`, `name`, or nothing. */
  panel = "";
  /** The action of the box that is chosen and not yet written. */
  chosen = "";
  /** Whether a second tap would land on something that it was not meant for. */
  settling = false;
  /** @type {number[] | undefined} The holds, until the computer has answered. */
  #held;
  #chimed = false;
  #timer = 0;

  /**
   * @param {Record<string, string>} words
   * @param {() => void} draw
   */
  constructor(words, draw) {
    this.words = words;
    this.draw = draw;
    this.line = new Line(words.language ?? "", (screen) => {
      if (screen) this.#follow(screen);
      draw();
    });
  }

  /** @returns {number[]} */
  get held() {
    return this.#held ?? this.screen.view.tray.held;
  }

  /** @param {string} action */
  may(action) {
    return !this.line.trouble && this.screen.actions.includes(action);
  }

  /** @param {string} action */
  send(action, text = "") {
    this.line.send(action, this.screen.view?.revision ?? 0, text);
  }

  /** It shows at once, so that a quick second tap adds to the first. @param {number} place */
  hold(place) {
    const others = this.held.filter((other) => other !== place);
    this.#held = others.length < this.held.length ? others : [...others, place].sort();
    this.send(["hold", ...this.#held].join(" "));
    this.choose("");
  }

  /** @param {string} action */
  choose(action) {
    this.chosen = action;
    this.draw();
  }

  /** @param {string} panel */
  open(panel) {
    this.panel = panel;
    this.draw();
  }

  /** @param {any} screen */
  #follow(screen) {
    const [before, view] = [this.screen, screen.view];
    this.screen = screen;
    if (screen.taps >= this.line.taps) this.#held = undefined;
    if (screen.kind !== before?.kind || (screen.your_turn && !before.your_turn)) this.panel = "";
    if (view?.revision !== before?.view?.revision) this.chosen = "";
    if (view?.result && before?.view && !before.view.result) {
      this.#settle(DOUBLE_TAP);
    } else if (view && before?.view && view.events !== before.view.events) {
      this.#settle(view.events > before.view.events && !view.real_dice ? screen.throw_lasts : 0);
    }
    if (!screen.your_turn) {
      this.#chimed = false;
    } else if (!(this.#chimed || view.automatic || view.falling)) {
      this.#chimed = true;
      sound.chime();
    }
  }

  /** @param {number} milliseconds */
  #settle(milliseconds) {
    clearTimeout(this.#timer);
    this.settling = milliseconds > 0;
    if (!this.settling) return;
    this.#timer = setTimeout(() => {
      this.settling = false;
      this.draw();
    }, milliseconds);
  }
}
