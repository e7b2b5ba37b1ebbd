// The small things that every screen is made of.

import { h } from "./dom.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./dom.js").Child} Child */

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {string[]} Filled in once, from the computer. */
export const emblems = [];

// Pips and emblems are holes with a dark background behind them. A browser that forces dark pages
// would paint dark shapes white, whatever colour schemes the page declares.
const TOP =
  "M20 0h60a20 20 0 0 1 20 20v56a20 20 0 0 1-20 20H20A20 20 0 0 1 0 76V20A20 20 0 0 1 20 0Z";
const EDGE = "M0 76v8a20 20 0 0 0 20 20h60a20 20 0 0 0 20-20v-8L88 90H12Z";

/** @param {number} x @param {number} y @param {number} r */
function circle(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0Z`;
}

/** @param {number} face */
function side(face) {
  const pips = (PIPS[face] ?? []).map((place) =>
    circle(26 + 24 * (place % 3), 24 + 24 * Math.floor(place / 3), 9),
  );
  return h("g", {}, h("path.top", { d: TOP + pips.join("") }));
}

/**
 * @param {number} face
 * @param {number[]} [flicker] While it is in the air, the three faces that show in its place.
 */
export function die(face, flicker) {
  return h(
    "svg.die",
    { viewBox: "0 0 100 104", "aria-hidden": "true", is: { air: flicker, blank: !face } },
    h("path.edge", { d: EDGE }),
    (flicker ?? [face]).map(side),
    h("path.outline", { d: TOP }),
  );
}

/** @param {number[]} faces */
export function hand(faces) {
  return h(
    "span.hand",
    {},
    faces.map((face) => die(face)),
  );
}

/** @param {any} shown */
export function mark(shown) {
  return h(
    `svg.mark.player${shown.colour}`,
    { viewBox: "-167 -167 334 334", "aria-hidden": "true" },
    h("path", { d: circle(0, 0, 167) + emblems[shown.emblem] }),
  );
}

/** @param {any} shown A `Line` of the view. */
export function line(shown, selector = "p") {
  return h(`${selector}.${shown.ink}`, {}, shown.text);
}

/**
 * @param {string} kind Its classes.
 * @param {Record<string, any>} attributes
 * @param {(Child | Child[])[]} content
 */
export function button(kind, attributes, ...content) {
  return h(`button.${kind}`, { type: "button", ...attributes }, ...content);
}

/**
 * The attributes of a button that sends an action.
 * @param {Phone} phone
 * @param {string} action
 */
export function sends(phone, action) {
  return { "data-action": action, disabled: !phone.may(action), tap: () => phone.send(action) };
}

/** @param {Phone} phone @param {any} shown A `Choice` of the view. */
export function choice(phone, shown) {
  return button(shown.main ? "pill.main" : "pill", sends(phone, shown.action), shown.label);
}

/** @param {Phone} phone @param {string} panel @param {string | undefined} label */
export function opens(phone, panel, label, kind = "pill") {
  return button(kind, { "data-action": `open ${panel}`, tap: () => phone.open(panel) }, label);
}

/** @param {string | undefined} words @param {Record<string, string | number>} values */
export function filled(words = "", values = {}) {
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {any[]} tallies */
export function tallyList(tallies) {
  const rows = tallies.map((tally) =>
    h("li", {}, mark(tally.mark), h("span", {}, tally.name), tally.won),
  );
  return h("ul.list", {}, rows);
}

/**
 * @param {any} evening A `TonightView`.
 * @param {string | undefined} title
 * @param {boolean} inHeading Whether the screen's heading already has its headline.
 */
export function tonight(evening, title, inHeading = false) {
  return h(
    "section.paper.card",
    {},
    h("h2", {}, title, " ", h("small.soft", {}, evening.after)),
    !inHeading && line(evening.headline, "p.strong"),
    tallyList(evening.tallies),
    evening.games.map((/** @type {any} */ game) =>
      h("p", {}, h("small.soft", {}, game.title), h("br"), game.outcome),
    ),
  );
}
