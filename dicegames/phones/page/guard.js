// Keeps a tap from landing on a control that has only just appeared.
//
// After a tap, whatever comes to lie under the finger waits out a double tap, and all the rest can
// be used at once. After a change that no tap of this phone asked for, every new control waits.

import { isOffered } from "./dom.js";

/** In milliseconds, from when the tap has been answered or the control has appeared. */
const GUARDED_FOR = 350;
/** In pixels: how far from the first tap the second may land. */
const THUMB = 20;

/**
 * @typedef {object} Tap
 * @property {(button: Element) => boolean} endangers Whether a second tap could land on it unmeant.
 * @property {number} [timer] It runs once the tap has been answered.
 */

/** @type {Tap | undefined} */
let lastTap;
/** @type {Map<HTMLButtonElement, object>} Each control that waits, with what it waits for. */
const guarded = new Map();
/** @type {WeakSet<Element>} */
const seen = new WeakSet();

/** Call it after each drawing. @param {boolean} answered Whether no tap is still on its way. */
export function guard(answered) {
  const tap = lastTap;
  const surprise = {};
  for (const button of document.querySelectorAll("button")) {
    if (tap ? tap.endangers(button) : !seen.has(button)) guarded.set(button, tap ?? surprise);
    seen.add(button);
  }
  guarded.forEach((_, button) => void show(button));
  if (tap && answered) tap.timer ??= setTimeout(() => release(tap), GUARDED_FOR);
  if ([...guarded.values()].includes(surprise)) setTimeout(() => release(surprise), GUARDED_FOR);
}

/** @param {object | undefined} cause */
function release(cause) {
  if (lastTap === cause) lastTap = undefined;
  for (const [button, waitsFor] of guarded) {
    if (waitsFor !== cause) continue;
    guarded.delete(button);
    show(button);
  }
}

/** A control that only waits is disabled, but is not greyed. @param {HTMLButtonElement} button */
function show(button) {
  button.disabled = guarded.has(button) || !isOffered(button);
  button.toggleAttribute("data-guarded", guarded.has(button) && isOffered(button));
}

/** @param {Element} button @param {MouseEvent} event */
function isNear(button, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return left - THUMB < x && x < right + THUMB && top - THUMB < y && y < bottom + THUMB;
}

/** @param {MouseEvent} event */
function noteTap(event) {
  const tapped = /** @type {Element} */ (event.target).closest("button");
  if (!tapped) return;
  release(lastTap);
  if (event.detail === 0) {
    // A key has no place on the screen, so nothing lies under it.
    lastTap = { endangers: () => false };
    return;
  }
  const usable = [...document.querySelectorAll("button:enabled")];
  const known = new Set(usable.filter((button) => isNear(button, event)));
  if (!tapped.hasAttribute("data-repeats")) known.delete(tapped);
  lastTap = { endangers: (button) => !known.has(button) && isNear(button, event) };
}

document.addEventListener("click", noteTap, { capture: true });
