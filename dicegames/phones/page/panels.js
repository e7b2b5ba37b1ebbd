// What can lie over the table: the menu, and the panels that it leads to.

import { h } from "./dom.js";
import { boxes, sheets } from "./five-dice.js";
import { button, opens, sends, tonight } from "./parts.js";
import { sound } from "./sound.js";
import { sheetsButton } from "./table.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./dom.js").Child} Child */

/** The open panel, if there is one and it still has something to show. @param {Phone} phone */
export function panel(phone) {
  const { view, question } = phone.screen;
  const over = (/** @type {Child[]} */ content, /** @type {Child} */ beside = false) =>
    h(
      "div.result",
      {},
      h("div.scroll", {}, content),
      h(
        "div.controls.several",
        {},
        opens(phone, "", phone.words.back, beside ? "pill.main" : "pill"),
        beside,
      ),
    );
  if (phone.panel === "menu") return over(menu(phone));
  if (phone.panel === "sheets" && view?.board.sheet) return over([sheets(phone)]);
  if (phone.panel === "boxes" && view?.board.sheet) return over([boxes(phone)]);
  if (phone.panel === "figures" && view?.figures.length) {
    const texts = [view.guide.text, view.detail].map((text) => h("p.detail", {}, text));
    return over([...texts, figures(view.figures)]);
  }
  if (phone.panel === "question" && question) {
    const asked = h("div.middle", {}, h("p.large", {}, question.text));
    return over([asked], closing(phone, question.answer));
  }
  return null;
}

/** @param {string[][]} table Its first row has the headings. */
function figures(table) {
  const rows = table.map((cells, row) =>
    h("tr", {}, ...cells.map((cell, column) => h(row && column ? "td" : "th", {}, cell))),
  );
  return h("table.figures", {}, rows);
}

/** @param {Phone} phone */
function menu(phone) {
  const { screen, words } = phone;
  const { view, question } = screen;
  const toggle = () => {
    sound.toggle();
    phone.draw();
  };
  const choices = [view?.change, ...screen.more].filter((one) => one && phone.may(one.action));
  const buttons = choices.map((one) =>
    one.action === question?.answer.action
      ? opens(phone, "question", one.label)
      : closing(phone, one),
  );
  return [
    view?.board.sheet && sheetsButton(phone),
    view?.board.sheet && opens(phone, "boxes", words.boxes),
    Boolean(view?.figures.length) && opens(phone, "figures", words.figures),
    button(
      "pill",
      { role: "switch", "aria-checked": String(sound.isOn()), tap: toggle },
      words.sound,
    ),
    ...buttons,
    screen.tonight && tonight(screen.tonight, phone.words.night),
  ];
}

/** A button that sends its action and closes the panel. @type {(p: Phone, shown: any) => Child} */
function closing(phone, { action, label }) {
  const tap = () => {
    phone.send(action);
    phone.open("");
  };
  return button("pill", { ...sends(phone, action), tap }, label);
}
