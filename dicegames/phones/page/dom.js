// Describes elements, and brings the page into line with that. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = ["svg", "path", "circle", "rect", "g"];

/**
 * What an element should be. It is plain data, as that is far cheaper to make and to compare.
 * @typedef {object} Sketch
 * @property {string} tag
 * @property {Record<string, string>} attributes
 * @property {(Sketch | string)[]} children
 * @property {() => void} [tap]
 */
/** @typedef {Sketch | string | number | false | null | undefined} Child */

/** @type {WeakMap<Node, Sketch>} What each element was last made to be. */
const drawn = new WeakMap();

/**
 * An attribute that is `false` is left out, `is` names further classes, and `tap` is what a tap does.
 * @param {string} selector A tag and its classes, such as `button.main`.
 * @param {Record<string, any>} given
 * @param {(Child | Child[])[]} content
 * @returns {Sketch}
 */
export function h(selector, given = {}, ...content) {
  const [tag = "", ...classes] = selector.split(".");
  /** @type {Sketch} */
  const sketch = { tag, attributes: {}, children: [], tap: given.tap };
  for (const name in given.is) {
    if (given.is[name]) classes.push(name);
  }
  if (classes.length) sketch.attributes.class = classes.join(" ");
  for (const name in given) {
    const value = given[name];
    if (name === "is" || name === "tap" || value === false || value == null) continue;
    sketch.attributes[name] = value === true ? "" : String(value);
  }
  for (const child of content.flat()) {
    // What is absent keeps its place, so that the elements after it stay the same elements.
    sketch.children.push(typeof child === "number" ? `${child}` : child || "");
  }
  return sketch;
}

/**
 * Changes only what differs, so that the focus, typed text and a finger on a button all stay.
 * @param {Element} element
 * @param {Sketch} fresh
 */
export function patch(element, fresh) {
  const old = drawn.get(element) ?? h(fresh.tag);
  drawn.set(element, fresh);
  for (const name in old.attributes) {
    if (!(name in fresh.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(fresh.attributes)) {
    if (old.attributes[name] !== value) element.setAttribute(name, value);
  }
  let present = element.firstChild;
  for (const child of fresh.children) {
    const next = present?.nextSibling ?? null;
    if (present) update(present, child);
    else element.append(create(child));
    present = next;
  }
  while (present) {
    const next = present.nextSibling;
    present.remove();
    present = next;
  }
}

/** Whether a button was last drawn as one that may be used. @param {Element} button */
export function isOffered(button) {
  return drawn.get(button)?.attributes.disabled === undefined;
}

/** @param {ChildNode} node @param {Sketch | string} fresh */
function update(node, fresh) {
  if (typeof fresh === "string" && node instanceof Text) {
    if (node.data !== fresh) node.data = fresh;
  } else if (typeof fresh !== "string" && node instanceof Element && canBecome(node, fresh)) {
    patch(node, fresh);
  } else {
    node.replaceWith(create(fresh));
  }
}

/** A press that began on one action must not end on another. @type {(e: Element, s: Sketch) => boolean} */
function canBecome(element, fresh) {
  const old = drawn.get(element);
  const action = "data-action";
  return old?.tag === fresh.tag && old.attributes[action] === fresh.attributes[action];
}

/** @param {Sketch | string} sketch */
function create(sketch) {
  if (typeof sketch === "string") return sketch;
  const element = SHAPES.includes(sketch.tag)
    ? document.createElementNS(SVG, sketch.tag)
    : document.createElement(sketch.tag);
  patch(element, sketch);
  return element;
}

/** @param {Event} event */
function run(event) {
  event.preventDefault();
  const target = /** @type {Element} */ (event.target);
  drawn.get(target.closest("button") ?? target)?.tap?.();
}

document.addEventListener("submit", run);
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("button[type=button]")) run(event);
});
