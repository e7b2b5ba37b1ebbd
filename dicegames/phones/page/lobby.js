// The screens without a game: waiting to be let in, saying who you are, and waiting for the start.

import { h } from "./dom.js";
import { button, choice, mark, opens, sends, tonight } from "./parts.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("./dom.js").Child} Child */

/** @param {Phone} phone */
export function knocking(phone) {
  return h("div.middle", {}, h("p.large", {}, phone.screen.note));
}

/** @param {Phone} phone */
export function choosing(phone) {
  const { people, choices, note, problem } = phone.screen;
  const [add, watch] = choices;
  if (phone.panel === "name") {
    const join = { ...add, label: phone.words.join };
    return nameForm(phone, join, "", opens(phone, "", phone.words.back, "link"));
  }
  return h(
    "div.scroll",
    {},
    (problem || note) && h("p.large", { role: "status" }, problem || note),
    people.map((/** @type {any} */ person) =>
      button(
        `person.player${person.mark.colour}`,
        sends(phone, person.action),
        mark(person.mark),
        h("span", {}, person.name),
        person.note && h("small.soft", {}, person.note),
      ),
    ),
    opens(phone, "name", add.label, "person.new"),
    button("link", sends(phone, watch.action), watch.label),
  );
}

/** @param {Phone} phone */
export function renaming(phone) {
  const { choices, names, note } = phone.screen;
  const [save, cancel] = choices;
  const back = button("link", sends(phone, cancel.action), cancel.label);
  return nameForm(phone, save, names[0], back, note);
}

/** @param {Phone} phone @param {any} submit A `Choice`. @param {string} value @param {Child} back */
function nameForm(phone, submit, value, back, note = "") {
  const send = () => phone.send(submit.action, document.querySelector("input")?.value);
  const field = h("input", { autocomplete: "off", maxlength: 80, required: true, value });
  return h(
    "form.scroll",
    { tap: send },
    h("label", {}, phone.words.name, field),
    note && h("p.soft", {}, note),
    h("button.pill.main", { type: "submit", disabled: !phone.may(submit.action) }, submit.label),
    h("p.bad", { role: "alert" }, phone.screen.problem),
    back,
  );
}

/** @param {Phone} phone */
export function waiting(phone) {
  const { people, note, choices, problem, tonight: evening } = phone.screen;
  const rows = people.map((/** @type {any} */ person) =>
    h("li", {}, mark(person.mark), h("span", {}, person.name), h("small.soft", {}, person.note)),
  );
  return h(
    "div.scroll",
    {},
    evening?.over && tonight(evening, phone.words.night, true),
    (problem || note) && h("p.large", { is: { bad: problem } }, problem || note),
    choices.map((/** @type {any} */ one) => choice(phone, one)),
    rows.length > 0 && h("section.paper.card", {}, h("ul.list", {}, rows)),
    evening && !evening.over && tonight(evening, phone.words.night),
  );
}
