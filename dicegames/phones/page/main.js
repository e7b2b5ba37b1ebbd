// Draws whatever the computer sends. The page has no rule and no word of its own.

import { h, patch } from "./dom.js";
import { doubles } from "./doubles.js";
import { fiveDice } from "./five-dice.js";
import { guard } from "./guard.js";
import * as lobby from "./lobby.js";
import { namesOn, protect } from "./names.js";
import { panel } from "./panels.js";
import { button, emblems, line, mark } from "./parts.js";
import { Phone } from "./phone.js";
import { tools } from "./table.js";

/** @typedef {import("./dom.js").Sketch} Sketch */

/** @type {Record<string, (phone: Phone) => Sketch>} By the screen's kind, or else by its game. */
const BODIES = { ...lobby, "five-dice": fiveDice, doubles };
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
function page(phone) {
  const { screen, words } = phone;
  const { trouble } = phone.line;
  if (!screen || trouble === "ended" || trouble === "gone") {
    return h("main", {}, h("div.middle", {}, h("p.large", {}, words[trouble])));
  }
  const over = panel(phone);
  if (!over && phone.panel !== "name") phone.panel = "";
  const body = over ?? BODIES[screen.view?.game ?? screen.kind]?.(phone);
  const whole = h("main", { is: { yours: screen.your_turn, trouble } }, header(phone), body);
  protect(whole, namesOn(screen));
  return whole;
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
  guard(phone.answered);
  phone.catchBack();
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

async function start() {
  document.querySelector("#too-old")?.remove();
  const [words, shapes] = await Promise.all(["words", "emblems"].map(fetched));
  emblems.push(...shapes);
  /** @type {Phone} */
  const phone = new Phone(words, () => draw(phone));
  draw(phone);
}

// These are the newest things that the page needs. Without them it goes on saying so.
if (CSS.supports("(height: 100dvh) and selector(:has(a))")) start();
