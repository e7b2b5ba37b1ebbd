// Five Dice: the owner's column, with the dice and the two actions under it.

import { h } from "./dom.js";
import { shrinking } from "./names.js";
import { button, choice, hand, line, mark, sends } from "./parts.js";
import { result } from "./result.js";
import { star } from "./signs.js";
import { controls, guide, large, sheetsButton, tray } from "./table.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** @param {Phone} phone */
export function fiveDice(phone) {
  const { view, board } = phone.screen;
  if (view.board.pick) return pick(phone, view.board.pick);
  if (view.result) return result(phone, sheetsButton(phone));
  const row = board.writes.findIndex((/** @type {any} */ one) => one?.action === phone.chosen);
  const halves = board.halves.map((/** @type {number[]} */ rows) =>
    h(
      "div.half",
      {},
      rows.map((one) => box(phone, one)),
    ),
  );
  return h(
    "div.table.five-dice",
    { is: { child: board.for_child } },
    scores(phone),
    h("section.paper.sheet", { is: { pictures: view.board.sheet.for_child } }, halves),
    tray(phone, true),
    guide(phone, view.board.sheet.labels[row]?.explanation),
    controls(phone, actions(phone, board.writes[row])),
  );
}

/** Roll and Write, each in its own place. @param {Phone} phone @param {any} chosen */
function actions(phone, chosen) {
  const { view, board } = phone.screen;
  const write = chosen ?? board.write;
  if (chosen && view.face_pad) {
    const back = { "data-action": "unchoose", tap: () => phone.choose("") };
    return [button("pill", back, phone.words.back), large(phone, write)];
  }
  if (!(board.roll || write)) return [sheetsButton(phone)];
  const roll = board.roll && { ...board.roll, main: board.roll.main && !chosen };
  const dots = view.board.rolls && !board.for_child && rollsLeft(view.board.rolls);
  return [roll && large(phone, roll, dots), write && large(phone, write)];
}

/** @param {Phone} phone */
function scores(phone) {
  const { view, names, seat: own } = phone.screen;
  const seats = view.seats.map((/** @type {any} */ seat, /** @type {number} */ place) =>
    h(
      "li",
      { is: { lit: seat.lit, own: place === own } },
      mark(seat.mark),
      place === own ? names[place] : shrinking(names[place], names),
      h("b", {}, seat.score),
    ),
  );
  return h("ul.scores", {}, seats);
}

/** @param {[number, number]} rolls */
function rollsLeft([left, all]) {
  return h("span.rolls", {}, "●".repeat(left).padEnd(all, "○"));
}

/** @param {any} cell */
function points(cell) {
  return h(`b.${cell.look}`, {}, cell.text, cell.extra > 0 && h("small", {}, ` +${cell.extra}`));
}

/** @param {Phone} phone @param {number} row */
function box(phone, row) {
  const { view, board } = phone.screen;
  const { sheet } = view.board;
  const [label, write] = [sheet.labels[row], board.writes[row]];
  const cell = sheet.columns[board.column].cells[row];
  const hinted = board.column === sheet.mover && sheet.hinted === label.row;
  const content = [
    h("span", {}, hinted && "★ ", label.title),
    sheet.for_child && label.picture.length > 0 && hand(label.picture),
    cell.starred && star(),
    points(cell),
    cell.look === "progress" && h("progress", { value: cell.progress }),
  ];
  const is = { [`is-${cell.look}`]: true, hinted, starred: cell.starred, last: cell.last };
  const attributes = { "aria-label": cell.spoken, is };
  if (write) {
    const choosing = {
      "aria-pressed": String(phone.chosen === write.action),
      "data-action": `choose ${write.action}`,
      disabled: view.falling || !phone.may(write.action),
      tap: () => choose(phone, write.action),
    };
    return button("box", { ...attributes, ...choosing }, content);
  }
  if (cell.action) return button("box", { ...attributes, ...sends(phone, cell.action) }, content);
  return h("div.box", { ...attributes, role: "group" }, content);
}

/**
 * A second tap lets the box go. Another box is an answer to any question about the last one.
 * @param {Phone} phone
 * @param {string} action
 */
function choose(phone, action) {
  if (phone.screen.view.answers.length) phone.send("rethink");
  phone.choose(action === phone.chosen ? "" : action);
}

/** The score pad's question: how many points? @param {Phone} phone @param {any} asked */
function pick(phone, asked) {
  const { others } = phone.screen.board;
  const tiles = asked.choices.map((/** @type {any} */ tile) =>
    button(
      "tile",
      {
        ...sends(phone, tile.action),
        "aria-label": tile.label,
        is: { marked: tile.marked || tile.written },
      },
      h("b", {}, tile.points),
      tile.under ? h("small", {}, tile.under) : hand(tile.dice),
    ),
  );
  const buttons = asked.buttons.map((/** @type {any} */ one) => choice(phone, one));
  return h(
    "div.result",
    {},
    h(
      "div.scroll",
      {},
      h("h2.headline", {}, asked.heading),
      line(asked.prompt, "p.detail"),
      h("div.tiles", {}, tiles),
      others.length > 0 &&
        h(
          "section.paper.other-boxes",
          {},
          others.map((/** @type {number} */ row) => box(phone, row)),
        ),
    ),
    h("div.controls.several", {}, buttons),
  );
}

/** @param {Phone} phone */
export function sheets(phone) {
  const { labels, columns } = phone.screen.view.board.sheet;
  const names = columns.map((/** @type {any} */ column) => column.name);
  const heads = columns.map((/** @type {any} */ column) =>
    h("th", { scope: "col" }, mark(column.mark), shrinking(column.name, names)),
  );
  const rows = labels.map((/** @type {any} */ label, /** @type {number} */ row) =>
    h(
      `tr.${label.row}`,
      {},
      h("th", { scope: "row" }, label.title),
      columns.map((/** @type {any} */ column) => h("td", {}, points(column.cells[row]))),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows));
  return h("section.paper.sheets", {}, table);
}

/** What each box needs and pays. @param {Phone} phone */
export function boxes(phone) {
  const rows = phone.screen.view.board.sheet.labels.map((/** @type {any} */ label) => [
    h("dt", {}, h("b", {}, label.title), hand(label.picture)),
    h("dd.soft", {}, label.explanation),
  ]);
  return h("dl.paper.card.boxes", {}, rows.flat());
}
