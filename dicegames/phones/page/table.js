// What both games' tables share: the dice, the words under them, and the buttons.

import { h } from "./dom.js";
import { button, choice, die, filled, line, opens, sends } from "./parts.js";
import { cross, pictured, star } from "./signs.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./dom.js").Child} Child */

const FACES = [1, 2, 3, 4, 5, 6];
/** In letters, on a small phone. */
const THREE_LINES = 120;

/** @param {Phone} phone @param {boolean} holdable */
export function tray(phone, holdable) {
  const { view, your_turn } = phone.screen;
  const { faces, waiting, golden, banner, caption, sum } = view.tray;
  const dice = faces.map((/** @type {number} */ _, /** @type {number} */ place) =>
    placed(phone, place, holdable),
  );
  const rolls = your_turn && phone.may("roll") && !phone.may("hold");
  // It only repeats the Roll button, so a screen reader need not hear of it.
  const shortcut = { ...sends(phone, "roll"), "aria-hidden": "true", tabindex: -1 };
  return h(
    "section.tray",
    { is: { waiting, golden } },
    line(sum ? { text: sum, ink: "sum" } : banner, "p.banner"),
    h("div.dice", {}, dice),
    !holdable && line(caption, "p.caption"),
    rolls && button("felt", shortcut),
  );
}

/** One die in its place. @param {Phone} phone @param {number} place @param {boolean} holdable */
function placed(phone, place, holdable) {
  const { view } = phone.screen;
  const { faces, hinted, starred } = view.tray;
  const inTheAir = view.falling && view.throw?.places.includes(place);
  const flicker = [0, 3, 5].map((step) => 1 + ((5 * place + step) % FACES.length));
  const picture = die(faces[place], inTheAir ? flicker : undefined);
  const name = filled(phone.words.die, { n: place + 1, face: faces[place] || "?" });
  if (!holdable) return h("span.place", { role: "img", "aria-label": name }, picture);
  const held = phone.held.includes(place);
  const attributes = {
    "aria-label": name,
    "aria-pressed": String(held),
    "data-repeats": true,
    disabled: !phone.may("hold"),
    is: { hinted: hinted?.includes(place) },
    tap: () => phone.hold(place),
  };
  const sign =
    starred && phone.screen.your_turn && (starred.includes(place) ? star() : held && cross());
  return button("place", attributes, picture, sign);
}

/** @param {Phone} phone @param {string} [instead] What the game says in place of the usual words. */
export function guide(phone, instead = "") {
  const { view, note, problem } = phone.screen;
  const usual = !(view.guide.ink || view.answers.length);
  let said = instead && usual ? { text: instead, ink: "" } : view.guide;
  if (problem) said = { text: problem, ink: "bad" };
  const more = (usual && note) || `${view.detail} ${view.notice}`.trim();
  const long = said.text.length + more.length > THREE_LINES;
  return h(
    "div.guide",
    {},
    h("p", { is: { long } }, line(said, "span"), " ", h("span.soft", {}, more)),
    view.progress !== null && h("progress", { value: view.progress }),
  );
}

/**
 * The bottom row: the answers to a question, the way back to one's seat, or the game's own buttons.
 * @param {Phone} phone
 * @param {Child[]} buttons
 */
export function controls(phone, buttons) {
  const { view, more, your_turn } = phone.screen;
  if (view.answers.length) return answers(phone);
  const urgent = more.find((/** @type {any} */ one) => one.main && phone.may(one.action));
  if (urgent && !your_turn) return h("div.controls", {}, choice(phone, urgent));
  if (view.face_pad && phone.may("enter 1") && !phone.chosen) return facePad(phone);
  return h("div.controls", {}, buttons);
}

/** A button of the bottom row. @param {Phone} phone @param {any} shown @param {Child} [inside] */
export function large(phone, shown, inside) {
  const picture = pictured(shown);
  const is = { main: shown.main, pictured: picture };
  const attributes = { ...sends(phone, shown.action), "aria-label": shown.label, is };
  return button("pill", attributes, picture ?? shown.label, inside);
}

/** @param {Phone} phone */
export function answers(phone) {
  const buttons = phone.screen.view.answers.map((/** @type {any} */ one) => choice(phone, one));
  return h("div.controls.several", {}, buttons);
}

/** @param {Phone} phone */
function facePad(phone) {
  const faces = FACES.map((pips) => {
    const named = { "aria-label": filled(phone.words.face, { face: pips }), "data-repeats": true };
    return button("face", { ...sends(phone, `enter ${pips}`), ...named }, die(pips));
  });
  return h("div.controls.faces", {}, faces);
}

/** The small buttons beside the heading. @param {Phone} phone */
export function tools(phone) {
  const { undo, hint } = phone.screen.view;
  return [undo, hint].map(
    (tool) =>
      tool && phone.may(tool.action) && button("tool", sends(phone, tool.action), tool.label),
  );
}

/** @param {Phone} phone */
export function sheetsButton(phone) {
  return opens(phone, "sheets", phone.words.sheets);
}
