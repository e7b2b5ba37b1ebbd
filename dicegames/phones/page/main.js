// Draws whatever the computer sends. The page has no rule and no word of its own.

import { h, patch } from "./dom.js";
import { doubles } from "./doubles.js";
import { fiveDice, sheets } from "./five-dice.js";
import { choosing, knocking, waiting } from "./lobby.js";
import { button, emblems, line, mark, opens, sends, tonight } from "./parts.js";
import { Phone } from "./phone.js";
import { sound } from "./sound.js";
import { sheetsButton, tools } from "./table.js";

/** @typedef {import("./dom.js").Sketch} Sketch */

/** @type {Record<string, (phone: Phone) => Sketch>} By the screen's kind, or else by its game. */
const BODIES = { knocking, choosing, waiting, "five-dice": fiveDice, doubles };
const RETRY_AFTER = 1000;

/** @param {Phone} phone */
function header(phone) {
  const { screen, words, panel } = phone;
  const menu = { "aria-label": words.menu, tap: () => phone.open("menu") };
  return h(
    "header",
    {},
    h(
      "div.heading",
      {},
      screen.mark && mark(screen.mark),
      h("div", {}, h("h1", {}, screen.heading), screen.view && line(screen.view.title, "p.title")),
    ),
    screen.view && !panel && tools(phone),
    screen.more.length > 0 && !panel && button("tool.dots", menu, "•••"),
  );
}

/** @param {Phone} phone */
function menu(phone) {
  const { screen, words } = phone;
  const { view } = screen;
  const toggle = () => {
    sound.toggle();
    phone.draw();
  };
  const choices = [view?.change, ...screen.more].filter((one) => one && phone.may(one.action));
  const buttons = choices.map(({ action, label }) => {
    const tap = () => {
      phone.send(action);
      phone.open("");
    };
    return button("pill", { ...sends(phone, action), tap }, label);
  });
  return [
    view?.board.sheet && sheetsButton(phone),
    view?.figures && opens(phone, "figures", words.figures),
    button(
      "pill",
      { role: "switch", "aria-checked": String(sound.isOn()), tap: toggle },
      words.sound,
    ),
    ...buttons,
    screen.tonight && tonight(screen.tonight),
  ];
}

/** What lies over the screen, if anything does. @param {Phone} phone */
function panel(phone) {
  const { view } = phone.screen;
  if (phone.panel === "menu") return menu(phone);
  if (phone.panel === "sheets" && view?.board.sheet) return [sheets(phone)];
  if (phone.panel === "figures" && view?.figures) {
    const texts = [view.guide.text, view.detail, view.figures];
    return texts.map((text) => h("p.detail", {}, text));
  }
  return null;
}

/** @param {Phone} phone */
function page(phone) {
  const { screen, words } = phone;
  const { trouble } = phone.line;
  if (!screen || trouble === "ended") {
    return h("main", {}, h("div.middle", {}, h("p.large", {}, words[trouble])));
  }
  const over = panel(phone);
  if (!over && phone.panel !== "name") phone.panel = "";
  const back = h("div.controls", {}, opens(phone, "", words.back));
  const body = over
    ? h("div.result", {}, h("div.scroll", {}, over), back)
    : BODIES[screen.view?.game ?? screen.kind]?.(phone);
  return h("main", { is: { yours: screen.your_turn, trouble } }, header(phone), body);
}

/** @param {string} selector @param {string | undefined} text */
function say(selector, text = "") {
  const element = document.querySelector(selector);
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {Phone} phone */
function draw(phone) {
  const { screen, words } = phone;
  const main = /** @type {Element} */ (document.querySelector("main"));
  const hadField = main.querySelector("input");
  patch(main, page(phone));
  if (!hadField) main.querySelector("input")?.focus();
  say("#connection", main.classList.contains("trouble") ? words[phone.line.trouble] : "");
  say("#spoken", screen?.view?.result?.headline.text ?? screen?.view?.spoken);
  say("title", screen?.your_turn ? screen.heading : words.title);
}

/** Tries until the computer answers. @param {string} path @returns {Promise<any>} */
async function fetched(path) {
  try {
    return await (await fetch(path)).json();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    return fetched(path);
  }
}

const [words, shapes] = await Promise.all(["words", "emblems"].map(fetched));
emblems.push(...shapes);
document.documentElement.lang = words.language.replace("_", "-");
/** @type {Phone} */
const phone = new Phone(words, () => draw(phone));
draw(phone);
