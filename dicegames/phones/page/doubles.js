// Doubles: everybody's standing, what is to beat, the dice, and one button.

import { h } from "./dom.js";
import { shrinking } from "./names.js";
import { button, choice, hand, mark, sends } from "./parts.js";
import { result } from "./result.js";
import { controls, guide, large, tray } from "./table.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** @param {Phone} phone */
export function doubles(phone) {
  const { view, your_turn } = phone.screen;
  const { board } = view;
  if (view.result) return result(phone, board.match.length > 0 && match(board.match));
  const ownChoice = board.options.some((/** @type {any} */ option) => phone.may(option.action));
  const choosing = ownChoice && (board.question || view.face_pad);
  const main = view.main && (your_turn || phone.may(view.main.action)) && large(phone, view.main);
  const beside = board.beside_main && phone.may(board.beside_main.action);
  return h(
    "div.table.doubles",
    {},
    board.throws.length ? throws(phone) : seats(phone),
    h("div.stands", {}, choosing ? options(phone) : board.stands.map(stand)),
    tray(phone, false),
    guide(phone),
    controls(phone, [main, beside && choice(phone, board.beside_main)]),
    board.throws.length > 0 && h("div.controls.several", {}, choice(phone, view.change)),
  );
}

/** @param {Phone} phone */
function seats(phone) {
  const { view, names, seat: own } = phone.screen;
  const { track } = view.board;
  const rows = view.seats.map((/** @type {any} */ seat, /** @type {number} */ place) =>
    h(
      `li.player${seat.mark.colour}`,
      { is: { lit: seat.lit, own: place === own, out: seat.is_out } },
      mark(seat.mark),
      h("strong", {}, place === own ? names[place] : shrinking(names[place], names)),
      h("small.soft.note", {}, seat.note),
      hand(seat.hand),
      h("b", {}, seat.score, h("small.soft", {}, seat.unit)),
      track && h("progress", { max: track.target, value: track.target - track.scores[place] }),
    ),
  );
  return h("ul.paper.list.seats", {}, rows);
}

/** The score pad's earlier rolls, of which one is being corrected. @param {Phone} phone */
function throws(phone) {
  const own = phone.screen.view.board.throws.filter((/** @type {any} */ row) =>
    phone.may(row.action),
  );
  const rows = own.map((/** @type {any} */ row) =>
    button(
      "throw",
      { ...sends(phone, row.action), "aria-pressed": String(row.current) },
      h("span", {}, row.when),
      hand(row.faces),
    ),
  );
  return h("section.paper.seats", {}, rows.reverse());
}

/** @param {any} shown */
function stand(shown) {
  return h(
    "div.stand",
    {},
    h("small.soft", {}, shown.title),
    h(
      "div",
      {},
      hand(shown.hand),
      shown.mark && mark(shown.mark),
      h("b", {}, shown.figure),
      h("span", {}, shown.words),
    ),
  );
}

/** For points: how many dice? @param {Phone} phone */
function options(phone) {
  return phone.screen.view.board.options.map((/** @type {any} */ option) =>
    button(
      "option",
      {
        ...sends(phone, option.action),
        "aria-pressed": String(option.chosen),
        "aria-label": [option.label, ...option.odds].join(", "),
        is: { hinted: option.hinted, starred: option.starred },
      },
      hand(Array(option.dice).fill(0)),
      h("b", {}, !option.starred && option.label, option.hinted && " ★"),
      !option.starred && option.odds.map((/** @type {string} */ text) => h("small", {}, text)),
    ),
  );
}

/** The finished match, round by round. @param {any[]} rows */
function match(rows) {
  const items = rows.map((row) =>
    row.mark
      ? h(
          "li",
          { "aria-label": row.spoken, is: { won: row.won } },
          mark(row.mark),
          h("span", { translate: "no" }, row.name),
          hand(row.hand),
          h("small.soft", {}, row.note),
          h("b", {}, row.score),
        )
      : h("li.round", {}, h("small.soft", {}, row.name)),
  );
  return h("ul.paper.card.list.match", {}, items);
}
