// What both games' tables share: the dice, the words under them, the buttons and the result.

import { h } from "./dom.js";
import { button, choice, die, filled, hand, line, mark, opens, sends, tallyList } from "./parts.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./dom.js").Child} Child */

const FACES = [1, 2, 3, 4, 5, 6];
/** In letters, on a small phone. */
const THREE_LINES = 120;

/** @param {Phone} phone @param {boolean} holdable */
export function tray(phone, holdable) {
  const { view } = phone.screen;
  const { faces, hinted, waiting, banner, caption, sum } = view.tray;
  const dice = faces.map((/** @type {number} */ face, /** @type {number} */ place) => {
    const inTheAir = view.falling && view.throw?.places.includes(place);
    const flicker = [0, 3, 5].map((step) => 1 + ((5 * place + step) % FACES.length));
    const picture = die(face, inTheAir ? flicker : undefined);
    const name = filled(phone.words.die, { n: place + 1, face: face || "?" });
    if (!holdable) return h("span.place", { role: "img", "aria-label": name }, picture);
    const attributes = {
      "aria-label": name,
      "aria-pressed": String(phone.held.includes(place)),
      disabled: !phone.may("hold"),
      is: { hinted: hinted?.includes(place) },
      tap: () => phone.hold(place),
    };
    return button("place", attributes, picture);
  });
  return h(
    "section.tray",
    { is: { waiting } },
    line(sum ? { text: sum, ink: "" } : banner, "p.banner"),
    h("div.dice", {}, dice),
    !holdable && line(caption, "p.caption"),
  );
}

/** @param {Phone} phone */
export function guide(phone) {
  const { view, note, problem } = phone.screen;
  const said = problem ? { text: problem, ink: "bad" } : view.guide;
  const more = note || view.notice || view.detail;
  const long = said.text.length + more.length > THREE_LINES;
  return h(
    "div.guide",
    {},
    h("p", { is: { long } }, line(said, "span"), " ", h("span.soft", {}, more)),
    view.progress !== null && h("progress", { value: view.progress }),
  );
}

/**
 * The bottom row.
 * @param {Phone} phone
 * @param {{inside?: Child, beside?: Child, otherwise?: Child}} parts What the game adds: in the
 *   large button, next to it, and in its place when the turn is somebody else's.
 */
export function controls(phone, { inside, beside, otherwise }) {
  const { view, your_turn } = phone.screen;
  if (view.answers.length) return answers(phone);
  if (view.face_pad && phone.may("enter 1")) return facePad(phone);
  const { main } = view;
  if (!(main && (your_turn || phone.may(main.action)))) return h("div.controls", {}, otherwise);
  const attributes = sends(phone, main.action, view.automatic || !phone.settling);
  const label = main.dice ? hand(Array(main.dice).fill(5)) : main.label;
  const kind = main.main ? "pill.main" : "pill";
  const large = button(kind, { ...attributes, "aria-label": main.label }, label, inside);
  return h("div.controls", {}, large, beside);
}

/** @param {Phone} phone */
function answers(phone) {
  const buttons = phone.screen.view.answers.map((/** @type {any} */ one) => choice(phone, one));
  return h("div.controls.several", {}, buttons);
}

/** @param {Phone} phone */
function facePad(phone) {
  const faces = FACES.map((face) => {
    const name = filled(phone.words.face, { face });
    return button("face", { ...sends(phone, `enter ${face}`), "aria-label": name }, die(face));
  });
  return h("div.controls.faces", {}, faces);
}

/** The small buttons beside the heading. @param {Phone} phone */
export function tools(phone) {
  const { undo, hint } = phone.screen.view;
  return [undo, hint]
    .filter((tool) => tool && phone.may(tool.action))
    .map((tool) => button("tool", sends(phone, tool.action), tool.label));
}

/** @param {Phone} phone @param {Child} extra What the game adds. */
export function result(phone, extra) {
  const { view, choices, problem } = phone.screen;
  const { headline, cheer, standings, detail, evening, tallies } = view.result;
  const rows = standings.map((/** @type {any} */ standing) =>
    h(
      "li",
      { is: { soft: standing.left } },
      h("small.soft", {}, standing.place),
      mark(standing.mark),
      h("span", {}, standing.name),
      h("b", {}, standing.score, " ", h("small.soft", {}, standing.note)),
    ),
  );
  const buttons = choices.map((/** @type {any} */ one) => choice(phone, one, !phone.settling));
  return h(
    "div.result",
    {},
    h(
      "div.scroll",
      {},
      line(headline, "h2.headline"),
      line(cheer, "p.detail.strong"),
      h("ol.paper.card.list", {}, rows),
      h("p.detail", { is: { bad: problem } }, problem || detail),
      extra,
      tallies.length > 0 && h("section.paper.card", {}, h("h2", {}, evening), tallyList(tallies)),
    ),
    view.answers.length ? answers(phone) : h("div.controls.several", {}, buttons),
  );
}

/** @param {Phone} phone */
export function sheetsButton(phone) {
  return opens(phone, "sheets", phone.words.sheets);
}
