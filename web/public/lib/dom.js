// Builds elements, and updates them in place. Text only ever becomes text nodes, so it cannot turn
// into markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */
/** @typedef {HTMLElement | SVGElement} Styled */

/** @type {WeakMap<Element, [type: string, listener: EventListener][]>} */
const LISTENERS = new WeakMap();

/**
 * An absent child becomes empty text, so that its siblings keep their places when it appears.
 * @param {Child} child
 */
const toNode = (child) =>
  child instanceof Node ? child : new Text(`${child === 0 ? 0 : child || ""}`);

/**
 * @param {Element} element
 * @param {[type: string, listener: EventListener][]} listeners In place of those that it has.
 */
function listen(element, listeners) {
  for (const entry of LISTENERS.get(element) ?? []) element.removeEventListener(...entry);
  for (const entry of listeners) element.addEventListener(...entry);
  LISTENERS.set(element, listeners);
}

/**
 * Keys that start with `on` add listeners, and keys that start with `--` set CSS variables.
 * @template {Styled} E
 * @param {E} element
 * @param {Record<string, Attribute>} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  /** @type {[string, EventListener][]} */
  const listeners = [];
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") listeners.push([key.slice("on".length), value]);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  listen(element, listeners);
  element.append(...children.map(toNode));
  return element;
}

/**
 * @param {Styled} element
 * @param {Styled} model
 */
function imitate(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) === value) continue;
    // The Content-Security-Policy forbids the attribute, but not the property.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  listen(element, LISTENERS.get(model) ?? []);
  patch(element, ...model.childNodes);
}

/**
 * Makes an element's children look and act like `models`. A child stays if the model in its place
 * has the same tag, and so keeps its focus, its scroll position and a press that has begun on it.
 * Models are used up: build new ones for each call, and keep no reference to them.
 * @param {Element} element
 * @param {Child[]} models
 */
export function patch(element, ...models) {
  const children = [...element.childNodes];
  for (const [place, model] of models.map(toNode).entries()) {
    const child = children[place];
    if (!child) element.append(model);
    else if (child.nodeName !== model.nodeName) child.replaceWith(model);
    else if (child instanceof Element)
      imitate(/** @type {Styled} */ (child), /** @type {Styled} */ (model));
    else if (child.nodeValue !== model.nodeValue) child.nodeValue = model.nodeValue;
  }
  for (const spare of children.slice(models.length)) spare.remove();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * The numbers from 0 up to, but not including, `length`.
 * @param {number} length
 */
export const range = (length) => Array.from({ length }, (_, index) => index);
