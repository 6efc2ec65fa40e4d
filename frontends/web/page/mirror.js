// Lays a real element over each thing in the picture, for screen readers and for tests.
// `Description` in arcade-paint says what they are.

import { byId, setLanguage } from "./messages.js";

/**
 * @typedef {object} Description
 * @property {string} title
 * @property {Described[]} elements
 * @property {string[]} news
 *
 * @typedef {object} Described
 * @property {keyof typeof TAGS} role
 * @property {string} label
 * @property {string} detail
 * @property {number[][] | null} place
 * @property {boolean} focused
 * @property {boolean} disabled
 * @property {string} [text]
 * @property {number[]} [origin]
 * @property {number[]} [cell]
 * @property {boolean} [turned]
 */

const TAGS = { button: "BUTTON", heading: "H2", text: "P", board: "DIV", field: "INPUT" };
/** While the picture moves, it is described only so often. */
const EVERY_MS = 100;
/** A click so soon after a pointer was lifted is that pointer's, which the arcade has had. */
const CLICK_MS = 300;
const KEPT_NEWS = 4;

/** @param {import("./loop.js").Loop} loop */
export function mirrorInElements(loop) {
  const [parent, log] = [byId("elements"), byId("news")];
  const heading = parent.appendChild(document.createElement("h1"));
  /** @type {HTMLElement[]} */ const nodes = [];
  /** @type {Described[]} */ let elements = [];
  /** @type {string[]} */ let announced = [];
  let [describedAt, liftedAt, isFocusing] = [-Infinity, -Infinity, false];

  loop.afterFrame.push((arcade) => {
    if (arcade.needsFrame && performance.now() - describedAt < EVERY_MS) return;
    describedAt = performance.now();
    const json = arcade.describe();
    if (!json) return;
    /** @type {Description} */
    const description = JSON.parse(json);
    if (!announced.length || document.documentElement.lang !== arcade.language) setLanguage(arcade.language);
    // On a new page the elements are new too, so that the one in focus is read out.
    if (heading.textContent !== description.title) {
      heading.textContent = description.title;
      for (const node of nodes.splice(0)) node.remove();
    }
    updateNodes(description.elements);
    updateFocus();
    for (const news of description.news.filter((news) => !announced.includes(news))) {
      log.appendChild(document.createElement("p")).textContent = news;
      if (log.children.length > KEPT_NEWS) log.children[0].remove();
    }
    announced = description.news;
  });

  /** @param {Described[]} next */
  function updateNodes(next) {
    const before = elements;
    elements = next;
    const kept = nodes.findIndex((node, index) => node.tagName !== TAGS[elements[index]?.role]);
    for (const node of nodes.splice(kept < 0 ? nodes.length : kept)) node.remove();
    elements.forEach((element, index) => {
      if (nodes[index] && JSON.stringify(element) === JSON.stringify(before[index])) return;
      nodes[index] ??= parent.appendChild(document.createElement(TAGS[element.role]));
      update(nodes[index], element, loop.density);
    });
  }

  function updateFocus() {
    const inFocus = nodes.filter((_, index) => elements[index].focused || elements[index].role === "board");
    for (const node of nodes) setAttribute(node, "tabindex", node === inFocus[0] ? 0 : -1);
    if (!document.hasFocus() || inFocus.some((node) => node === document.activeElement)) return;
    // In a game, a screen reader's cursor stays on the button that it has found.
    if (parent.contains(document.activeElement) && !elements.some((element) => element.focused)) return;
    isFocusing = true;
    inFocus[0]?.focus({ preventScroll: true });
    isFocusing = false;
  }

  /** @param {Event} event */
  const indexOf = (event) => nodes.findIndex((node) => node === event.target);
  parent.addEventListener("focusin", (event) => {
    if (!isFocusing) loop.run((arcade) => arcade.focus(indexOf(event)));
  });
  parent.addEventListener("input", ({ target }) => loop.run((arcade) => arcade.setText(/** @type {HTMLInputElement} */ (target).value)));
  addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
  parent.addEventListener("click", (event) => {
    const isPointed = event.timeStamp - liftedAt < CLICK_MS && elements[indexOf(event)]?.place;
    if (!isPointed) loop.run((arcade) => arcade.activate(indexOf(event)));
  });
}

/** @param {HTMLElement} node @param {Described} element @param {number} density */
function update(node, { role, label, detail, place, disabled, text = "", origin, cell, turned }, density) {
  const words = detail ? `${label}. ${detail}` : label;
  if (node instanceof HTMLInputElement) {
    Object.assign(node, { ariaLabel: words, autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
    // Setting it moves the caret, and cuts short a word that is being composed.
    if (node.value !== text) node.value = text;
  } else if (node.textContent !== words) node.textContent = words;
  setAttribute(node, "aria-disabled", disabled);
  node.classList.toggle("unplaced", !place);
  /** @param {number[]} pixels */
  const inCss = (pixels) => pixels.map((length) => length / density);
  const [left, top, right, bottom] = inCss(place?.flat() ?? [0, 0, density, density]);
  Object.assign(node.style, { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
  if (role === "board" && origin && cell) {
    // A screen reader then leaves the arrow keys to the game.
    setAttribute(node, "role", "application");
    setAttribute(node, "aria-label", label);
    setAttribute(node, "data-grid", JSON.stringify({ origin: inCss(origin), cell: inCss(cell), turned }));
  }
}

/** Setting the same value again would wake a screen reader. @param {Element} node @param {string} name @param {unknown} value */
function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}
