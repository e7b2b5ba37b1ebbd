// All that the page knows: the last screen from the computer, and what is open or chosen here.

import { Line } from "./line.js";
import { sound } from "./sound.js";

/** The actions that the table refuses until the last dice have settled. */
const NEED_SETTLED_DICE = ["roll", "take"];

export class Phone {
  /** @type {any} As `Screen` in screens.py has it. */
  screen;
  /** What lies over the screen: the name of a panel, or nothing. */
  panel = "";
  /** The action of the box that is chosen and not yet written. */
  chosen = "";
  #settling = false;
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
    addEventListener("popstate", () => this.#goBack());
  }

  /** Whether every tap that was sent has been answered, or never will be. */
  get answered() {
    return Boolean(this.line.trouble) || this.screen.taps >= this.line.taps;
  }

  /** @returns {number[]} */
  get held() {
    return this.#held ?? this.screen.view.tray.held;
  }

  /** @param {string} action */
  may(action) {
    if (this.#settling && NEED_SETTLED_DICE.includes(action)) return false;
    return !this.line.trouble && this.screen.actions.includes(action);
  }

  /** @param {string} action */
  send(action, text = "") {
    this.line.send(action, this.screen.view?.revision ?? 0, text);
    this.draw();
  }

  /** It shows at once, so that a quick second tap adds to the first. @param {number} place */
  hold(place) {
    const others = this.held.filter((other) => other !== place);
    this.#held = others.length < this.held.length ? others : [...others, place].sort();
    this.chosen = "";
    this.send(["hold", ...this.#held].join(" "));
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

  /** While anything is open, the browser's Back has an entry to spend on closing it. */
  catchBack() {
    if (this.line.trouble) return;
    if ((this.panel || this.screen.back) && !history.state) history.pushState("open", "");
  }

  #goBack() {
    if (this.panel) this.open("");
    else if (this.screen?.back) this.send(this.screen.back);
  }

  /** @param {any} screen */
  #follow(screen) {
    const [before, view] = [this.screen, screen.view];
    this.screen = screen;
    if (screen.taps >= this.line.taps) this.#held = undefined;
    if (screen.kind !== before?.kind || (screen.your_turn && !before.your_turn)) this.panel = "";
    const movedOn = view?.revision !== before?.view?.revision;
    if (movedOn || !screen.actions.includes(this.chosen)) this.chosen = "";
    this.#settle(screen.roll_waits);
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
    this.#settling = milliseconds > 0;
    if (!this.#settling) return;
    this.#timer = setTimeout(() => {
      this.#settling = false;
      this.draw();
    }, milliseconds);
  }
}
