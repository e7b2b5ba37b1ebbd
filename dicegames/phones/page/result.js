// The end of a game: who won, the owner's own verdict, the evening, and what may follow.

import { h } from "./dom.js";
import { choice, line, mark, tallyList } from "./parts.js";
import { star } from "./signs.js";
import { answers } from "./table.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** @type {Record<string, number>} They tell the metal to those who cannot see its colour. */
const STARS = { gold: 3, silver: 2, bronze: 1 };

/** @param {Phone} phone @param {import("./dom.js").Child} extra What the game adds. */
export function result(phone, extra) {
  const { view, choices, problem, note } = phone.screen;
  const { headline, cheer, standings, detail, evening, tallies, about_next } = view.result;
  const buttons = choices.map((/** @type {any} */ one) => choice(phone, one));
  return h(
    "div.result",
    {},
    h(
      "div.scroll",
      {},
      line(headline, "h2.headline"),
      line(cheer, "p.detail.strong"),
      h("ol.paper.card.list", {}, standings.map(standing)),
      view.result.verdict && verdict(view.result.verdict),
      h("p.detail", { is: { bad: problem } }, problem || (!view.answers.length && detail)),
      extra,
      view.change && phone.may(view.change.action) && choice(phone, view.change),
      tallies.length > 0 && h("section.paper.card", {}, h("h2", {}, evening), tallyList(tallies)),
    ),
    h(
      "p.detail",
      { is: { soft: !view.answers.length } },
      view.answers.length ? detail : note || about_next,
    ),
    view.answers.length
      ? answers(phone)
      : buttons.length > 0 && h("div.controls.several", {}, buttons),
  );
}

/** @param {any} shown */
function standing(shown) {
  return h(
    "li",
    { is: { soft: shown.absence } },
    h("small.soft", {}, shown.place),
    mark(shown.mark),
    h("span", {}, shown.name, shown.absence && h("small.absence", {}, shown.absence)),
    shown.medal && medal(shown.medal),
    h("b", {}, shown.score, " ", h("small.soft", {}, shown.note)),
  );
}

/** @param {string} metal */
function medal(metal) {
  return h(`i.medal.${metal}`, {}, Array.from({ length: STARS[metal] ?? 0 }, star));
}

/** @param {any} shown A `VerdictView`. */
function verdict(shown) {
  const squares = shown.turns.map((/** @type {any} */ turn) =>
    h(`li.${turn.colour}`, { role: "img", "aria-label": turn.spoken }, turn.label),
  );
  const terms = shown.terms.map((/** @type {any} */ term) =>
    h("li", {}, h("b", {}, `${term.sign} ${term.number}`.trim()), h("small", {}, term.label)),
  );
  return h(
    "section.paper.card.verdict",
    {},
    h(
      "header",
      {},
      shown.medal && medal(shown.medal),
      h("div", {}, h("h2", {}, shown.headline), h("small.soft", {}, shown.note)),
    ),
    h("ul.squares", {}, squares),
    h("ul.terms", {}, terms),
  );
}
