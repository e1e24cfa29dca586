// Inputs that each write one parameter of the URL.

/** @import { Control, Limits } from "../../types.js" */
import { h } from "../lib/dom.js";
import { navigate, without } from "../lib/location.js";
import { wholeNumber } from "../lib/params.js";
import { keepRefusal, Refusal } from "../lib/refusal.js";
import { refusal, refuse } from "./notices.js";

/**
 * @typedef {object} Field
 * @property {string} name The parameter.
 * @property {string} label
 * @property {string | number} initial The value when the URL has none.
 * @property {string[] | (() => string[])} [resets] Parameters that lose their meaning when this one
 *   changes.
 */

/**
 * @param {Omit<Field, "initial">} field
 * @param {string} value
 */
function commit({ name, resets = [] }, value) {
  refusal.clear();
  navigate({ ...without(Array.isArray(resets) ? resets : resets()), [name]: value });
}

/**
 * @param {Field} field
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {(text: string) => string} accept Gives the value as the URL holds it, or throws a
 *   `Refusal`.
 * @returns {Control}
 */
function labelled(field, input, accept) {
  /** @type {string | undefined} The URL's value. The input may hold newer typing. */
  let current;
  input.name = field.name;
  input.addEventListener("change", () => {
    try {
      const value = accept(input.value);
      if (value !== current) commit(field, value);
    } catch (error) {
      refuse(keepRefusal(error));
    }
    input.value = current ?? "";
  });
  return {
    element: h("label", { class: "field" }, h("span", {}, field.label), input),
    read(params) {
      const value = params.get(field.name) ?? `${field.initial}`;
      if (value !== current) input.value = current = value;
      return accept(value);
    },
  };
}

/** @param {Field & Limits} field */
export function numberField(field) {
  const { name, min = 0, max } = field;
  return labelled(field, h("input", { type: "number", min, max }), (text) => {
    const number = wholeNumber(name, text, field);
    // A seed may have more digits than a number keeps.
    return Number.isSafeInteger(number) ? `${number}` : text;
  });
}

/** @param {Field & { placeholder: string, check?: (text: string) => unknown }} field `check` may throw a `Refusal`. */
export function textField(field) {
  const input = h("input", { type: "text", placeholder: field.placeholder, autocomplete: "off" });
  return labelled(field, input, (text) => {
    field.check?.(text);
    return text.trim();
  });
}

/**
 * The first choice is the default.
 * @param {Omit<Field, "initial"> & { choices: Record<string, string> }} field
 */
export function selectField(field) {
  const values = Object.keys(field.choices);
  const options = values.map((value) => h("option", { value }, field.choices[value]));
  return labelled({ ...field, initial: values[0] }, h("select", {}, ...options), (value) => {
    if (values.includes(value)) return value;
    throw new Refusal(field.name, `must be one of ${values.join(", ")}, not ${value}`);
  });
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
export function switchField(field) {
  const input = h("input", { type: "checkbox", name: field.name });
  input.onchange = () => commit(field, input.checked ? "true" : "");
  return {
    element: h("label", { class: "switch" }, input, h("span", {}, field.label)),
    read(params) {
      input.checked = params.get(field.name) === "true";
      return input.checked ? "true" : "";
    },
  };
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
