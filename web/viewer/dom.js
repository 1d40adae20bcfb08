// Makes elements. Text is only ever added as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element anew only if its data differs, so that a save takes away neither focus nor
 * selection.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 */
export function redraw(element, data, draw) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(element) === json) return;
  drawnFrom.set(element, json);
  element.replaceChildren(...draw());
}

/** @type {(label: string, face: string, act: () => void, attributes?: Attributes) => HTMLElement} */
export function button(label, face, act, attributes = {}) {
  const named = { type: "button", title: label, "aria-label": label, ...attributes };
  const element = html("button", named, face);
  element.addEventListener("click", act);
  return element;
}
