// Inputs that each write one parameter of the URL.

/** @import { Control } from "../../types.js" */
/** @import { Changes } from "../lib/location.js" */
import { h } from "../lib/dom.js";
import { navigate } from "../lib/location.js";

/**
 * @typedef {object} Field
 * @property {string} name The parameter.
 * @property {string} label
 * @property {string | number} initial The value when the URL has none.
 * @property {string[]} [resets] Parameters that lose their meaning when this one changes.
 */

/**
 * @param {string[]} names
 * @returns {Changes}
 */
export const without = (names) => Object.fromEntries(names.map((name) => [name, null]));

/**
 * @param {Field} field
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @returns {Control}
 */
function labelled({ name, label, initial, resets = [] }, input) {
  input.name = name;
  input.addEventListener("change", () => navigate({ ...without(resets), [name]: input.value }));
  return {
    element: h("label", { class: "field" }, h("span", {}, label), input),
    read: (params) => (input.value = params.get(name) ?? `${initial}`),
  };
}

/** @param {Field & { min?: number, max?: number }} field */
export function numberField(field) {
  return labelled(field, h("input", { type: "number", min: field.min ?? 1, max: field.max }));
}

/** @param {Field & { placeholder: string }} field */
export function textField(field) {
  return labelled(field, h("input", { type: "text", placeholder: field.placeholder }));
}

/**
 * The first choice is the default.
 * @param {Omit<Field, "initial"> & { choices: Record<string, string> }} field
 * @returns {Control}
 */
export function selectField(field) {
  const values = Object.keys(field.choices);
  const options = values.map((value) => h("option", { value }, field.choices[value]));
  const { element, read } = labelled({ ...field, initial: values[0] }, h("select", {}, ...options));
  return {
    element,
    read(params) {
      const value = read(params);
      if (values.includes(value)) return value;
      throw new RangeError(`${field.name}: must be one of ${values.join(", ")}, not ${value}`);
    },
  };
}

/**
 * The choices of a select, from a table of things that have titles.
 * @param {Record<string, { title: string }>} table
 */
export function titlesOf(table) {
  return Object.fromEntries(Object.entries(table).map(([name, { title }]) => [name, title]));
}

/**
 * Reads as "true" or "".
 * @param {Omit<Field, "initial">} field
 * @returns {Control}
 */
export function switchField({ name, label, resets = [] }) {
  const input = h("input", { type: "checkbox", name });
  input.onchange = () => navigate({ ...without(resets), [name]: input.checked || null });
  return {
    element: h("label", { class: "switch" }, input, label),
    read(params) {
      input.checked = params.get(name) === "true";
      return input.checked ? "true" : "";
    },
  };
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Parameters<typeof h>[1]} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/**
 * Reads several controls at once, by their parameters' names.
 * @param {Record<string, Control>} controls
 * @param {URLSearchParams} params
 */
function readAll(controls, params) {
  const values = Object.entries(controls).map(([name, control]) => [name, control.read(params)]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(values));
}

/**
 * A toolbar's slot for the controls that only some choices have.
 * They stay in place while the choice does, so that the focus is kept.
 */
export function controlSlot() {
  const element = h("div", { class: "slot" });
  /** @type {Record<string, Control>} */
  let controls = {};
  /** @type {unknown} */
  let owner;
  return {
    element,
    /**
     * @param {{ controls: () => Record<string, Control> }} choice
     * @param {URLSearchParams} params
     */
    read(choice, params) {
      if (owner !== choice) {
        owner = choice;
        controls = choice.controls();
        element.replaceChildren(...Object.values(controls).map((control) => control.element));
      }
      return readAll(controls, params);
    },
  };
}

/** A seed that differs from call to call, and is short enough to read out. */
export const freshSeed = () => Math.floor(Math.random() * 1e6);
