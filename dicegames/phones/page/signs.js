// The pictures that tell a child what to do next, as the window draws them.

import { h } from "./dom.js";
import { die, hand } from "./parts.js";

const STAR = "M0-10 2.7-3.7 9.5-3.1 4.4 1.4 5.9 8.1 0 4.6-5.9 8.1-4.4 1.4-9.5-3.1-2.7-3.7Z";
const TUMBLING = [3, 5, 1, 6, 2];
const SIGN = { viewBox: "-11 -11 22 22", "aria-hidden": "true" };

export function star() {
  return h("svg.star", SIGN, h("path", { d: STAR }));
}

export function cross() {
  return h("svg.cross", SIGN, h("circle", { r: 10 }), h("path", { d: "M-4-4 4 4M-4 4 4-4" }));
}

/** A tipped cup and the dice that tumble from it, unlike the rows on the sheet. @param {number} dice */
function cup(dice) {
  const shape = h(
    "svg.cup",
    { viewBox: "-1 -6 11 11", "aria-hidden": "true" },
    h("path", { d: "M0-3.4 7-5V3L0 1.4Z" }),
    h("path.rim", { d: "M7-4.9a1.3 3.9 0 0 0 0 7.8a1.3 3.9 0 0 0 0-7.8Z" }),
  );
  const faces = TUMBLING.slice(0, dice).map((face) => die(face));
  return h("span.tumbling", {}, shape, faces);
}

/** What a button shows a child in place of its words, if anything. @param {any} shown A `Choice`. */
export function pictured(shown) {
  const mark = shown.starred && star();
  if (shown.dice) return [mark, cup(shown.dice)];
  if (shown.holds.length) return [mark, h("span.holds", {}, hand(shown.holds))];
  if (shown.lets_go.length) return [cross(), hand(shown.lets_go)];
  if (shown.picture.length) return [mark, hand(shown.picture), h("b.points", {}, shown.points)];
  return null;
}
