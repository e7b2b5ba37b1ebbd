// Five Dice: the owner's column, with the dice and the two actions under it.

import { h } from "./dom.js";
import { button, choice, hand, line, mark, sends } from "./parts.js";
import { controls, guide, result, sheetsButton, tray } from "./table.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** @param {Phone} phone */
export function fiveDice(phone) {
  const { view, board } = phone.screen;
  if (view.board.pick) return pick(phone, view.board.pick);
  if (view.result) return result(phone, sheetsButton(phone));
  const write = board.writes.find((/** @type {any} */ one) => one?.action === phone.chosen);
  const writing = write && !view.answers.length;
  const writeKind = phone.may("roll") ? "pill.write" : "pill.write.main";
  const halves = board.halves.map((/** @type {number[]} */ rows) =>
    h(
      "div.half",
      {},
      rows.map((row) => box(phone, row)),
    ),
  );
  return h(
    "div.table.five-dice",
    {},
    scores(phone),
    h("section.paper.sheet", { is: { pictures: view.board.sheet.for_child } }, halves),
    tray(phone, true),
    writing
      ? h("div.guide", {}, button(writeKind, sends(phone, write.action), write.label))
      : guide(phone),
    controls(phone, {
      inside: view.board.rolls && rollsLeft(view.board.rolls),
      beside: view.board.roll_on && choice(phone, view.roll, !phone.settling),
      otherwise: sheetsButton(phone),
    }),
  );
}

/** @param {Phone} phone */
function scores(phone) {
  const { view, names } = phone.screen;
  const seats = view.seats.map((/** @type {any} */ seat, /** @type {number} */ place) =>
    h(
      "li",
      { is: { lit: seat.lit } },
      mark(seat.mark),
      h("span", {}, names[place]),
      h("b", {}, seat.score),
    ),
  );
  return h("ul.scores", {}, seats);
}

/** @param {[number, number]} rolls */
function rollsLeft([left, all]) {
  const dots = Array.from({ length: all }, (_, place) => h("i", { is: { left: place < left } }));
  return h("span.rolls", {}, dots);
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
    h("span", {}, (hinted || cell.starred) && "★ ", label.title),
    sheet.for_child && label.picture.length > 0 && hand(label.picture),
    points(cell),
    cell.look === "progress" && h("progress", { value: cell.progress }),
  ];
  const is = { [`is-${cell.look}`]: true, hinted: hinted || cell.starred, last: cell.last };
  const attributes = { "aria-label": cell.spoken, is };
  if (write) {
    const choosing = {
      "aria-pressed": String(phone.chosen === write.action),
      disabled: view.falling || !phone.may(write.action),
      tap: () => choose(phone, write.action),
    };
    return button("box", { ...attributes, ...choosing }, content);
  }
  if (cell.action) return button("box", { ...attributes, ...sends(phone, cell.action) }, content);
  return h("div.box", { ...attributes, role: "group" }, content);
}

/** Another box is an answer to any question about the last one. @type {(p: Phone, a: string) => void} */
function choose(phone, action) {
  if (phone.screen.view.answers.length) phone.send("rethink");
  phone.choose(action);
}

/** The score pad's question: how many points? @param {Phone} phone @param {any} asked */
function pick(phone, asked) {
  const { board, view } = phone.screen;
  const tiles = asked.choices.map((/** @type {any} */ tile) =>
    button(
      "tile",
      { ...sends(phone, tile.action), "aria-label": tile.label, is: { marked: tile.written } },
      h("b", {}, tile.points),
      tile.under ? h("small", {}, tile.under) : hand(tile.dice),
    ),
  );
  const cells = view.board.sheet.columns[board.column].cells;
  const open = [...cells.keys()].filter((row) => cells[row].look === "offered");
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
      open.length > 0 &&
        h(
          "section.paper.other-boxes",
          {},
          open.map((row) => box(phone, row)),
        ),
    ),
    h("div.controls.several", {}, buttons),
  );
}

/** @param {Phone} phone */
export function sheets(phone) {
  const { labels, columns } = phone.screen.view.board.sheet;
  const heads = columns.map((/** @type {any} */ column) =>
    h("th", { scope: "col" }, mark(column.mark), h("span", {}, column.name)),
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
