// The screens without a game: waiting to be let in, choosing a seat, and waiting for the start.

import { h } from "./dom.js";
import { button, mark, opens, sends, tonight } from "./parts.js";

/** @typedef {import("./phone.js").Phone} Phone */

/** @param {Phone} phone */
export function knocking(phone) {
  return h("div.middle", {}, h("p.large", {}, phone.screen.note));
}

/** @param {Phone} phone */
export function choosing(phone) {
  if (phone.panel === "name") return naming(phone);
  const { people, choices, note } = phone.screen;
  const [add, watch] = choices;
  return h(
    "div.scroll",
    {},
    people.map((/** @type {any} */ person) =>
      button(
        `person.player${person.mark.colour}`,
        sends(phone, person.action),
        mark(person.mark),
        h("span", {}, person.name),
      ),
    ),
    opens(phone, "name", add.label, "person.new"),
    button("link", sends(phone, watch.action), watch.label),
    h("p.soft.foot", {}, note),
  );
}

/** @param {Phone} phone */
function naming(phone) {
  const { words, screen } = phone;
  const join = () => phone.send("add", document.querySelector("input")?.value);
  return h(
    "form.scroll",
    { tap: join },
    h("label", {}, words.name, h("input", { autocomplete: "off", maxlength: 80, required: true })),
    h("button.pill.main", { type: "submit", disabled: !phone.may("add") }, words.join),
    h("p.bad", { role: "alert" }, screen.problem),
    opens(phone, "", words.back, "link"),
  );
}

/** @param {Phone} phone */
export function waiting(phone) {
  const { people, note } = phone.screen;
  const rows = people.map((/** @type {any} */ person) =>
    h("li", {}, mark(person.mark), h("span", {}, person.name)),
  );
  return h(
    "div.scroll",
    {},
    h("p.large", {}, note),
    rows.length > 0 && h("section.paper.card", {}, h("ul.list", {}, rows)),
    phone.screen.tonight && tonight(phone.screen.tonight),
  );
}
