// Builds elements, and brings the page into line with them. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = ["svg", "path", "circle", "rect", "g"];

/** @typedef {Element | string | number | false | null | undefined} Child */
/** @typedef {Record<string, any>} Attributes */

/** @type {WeakMap<Element, () => void>} */
const taps = new WeakMap();

/**
 * An element. An attribute that is `false` is left out, and `tap` is what a tap on it does.
 * @param {string} selector A tag and its classes, such as `button.main`.
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag = "", ...classes] = selector.split(".");
  const { tap, is = {}, ...plain } = attributes;
  const element = SHAPES.includes(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean), ...Object.keys(is).filter((name) => is[name]));
  for (const [name, value] of Object.entries(plain)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (tap) taps.set(element, tap);
  for (const child of children.flat()) {
    if (child instanceof Element) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * Changes only what differs, so that the focus, typed text and a finger on a button all stay.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const tap = taps.get(fresh);
  if (tap) taps.set(old, tap);
  else taps.delete(old);
  const children = [...fresh.childNodes];
  children.forEach((child, place) => {
    const present = old.childNodes[place];
    if (!present) old.append(child);
    else if (!areAlike(present, child)) present.replaceWith(child);
    else if (present instanceof Element && child instanceof Element) patch(present, child);
    else if (present.nodeValue !== child.nodeValue) present.nodeValue = child.nodeValue;
  });
  while (old.childNodes.length > children.length) old.lastChild?.remove();
}

/** A press that began on one action must not end on another. @type {(a: Node, b: Node) => boolean} */
function areAlike(one, other) {
  const [a, b] = [one, other].map((n) => n instanceof Element && n.getAttribute("data-action"));
  return one.nodeName === other.nodeName && a === b;
}

/** @param {Event} event */
function run(event) {
  event.preventDefault();
  const target = /** @type {Element} */ (event.target);
  taps.get(target.closest("button") ?? target)?.();
}

document.addEventListener("submit", run);
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("button[type=button]")) run(event);
});
