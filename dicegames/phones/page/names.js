// People's names: a browser must not translate them, and two of them must not be cut to the same.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Sketch} Sketch */

/** So many letters of a name are always in sight. */
const FIRST = 2;

/** @param {any} screen @returns {string[]} */
export function namesOn({ view, people, tonight }) {
  const lists = [view?.seats, view?.result?.tallies, people, tonight?.tallies];
  return lists.flatMap((list) => list ?? []).map((person) => person.name);
}

/** Sets each name apart from the words round it, in place. @type {(s: Sketch, n: string[]) => void} */
export function protect(sketch, names) {
  if (!names.length) return;
  const longestFirst = [...names].sort((one, other) => other.length - one.length);
  const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  protectIn(sketch, new RegExp(`(^|\\P{L})(${any})(?!\\p{L})`, "u"));
}

/** @param {Sketch} sketch @param {RegExp} name It matches the sign before a name, and the name. */
function protectIn(sketch, name) {
  sketch.children = sketch.children.map((child) => {
    if (typeof child !== "string") {
      protectIn(child, name);
      return child;
    }
    const parts = child.split(name);
    if (parts.length === 1) return child;
    const marked = parts.map((part, n) =>
      n % 3 === 2 ? h("bdi", { translate: "no" }, part) : part,
    );
    return h("x-words", {}, marked.filter(Boolean));
  });
}

/**
 * A name that gives way to the room that it has. It keeps its first letters, and those in which it
 * first differs from the others: Alexander beside Alexandra becomes "Al…er".
 * @param {string} name
 * @param {string[]} all
 */
export function shrinking(name, all) {
  const letters = [...name];
  const shared = all
    .filter((other) => other !== name)
    .map((other) => [...other, ""].findIndex((letter, n) => letter !== letters[n]));
  const same = Math.max(0, ...shared);
  const cuts = same > FIRST ? [0, same, same + FIRST] : [0];
  const parts = cuts.map((cut, n) => letters.slice(cut, cuts[n + 1]).join(""));
  const spans = parts.map((part, n) => part && h(`span.part${n}`, {}, part));
  return h("span.shrinking", { translate: "no", dir: "auto" }, spans);
}
