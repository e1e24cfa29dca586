// The ranges that the service accepts, as it states them itself.

/** @import { GamesReply, Limits, OpenApi } from "../../types.js" */
import { fetchJson, get } from "./api.js";

/** @type {OpenApi} */
let description;
/** @type {GamesReply} */
let catalogue;

export const hasLimits = () => description !== undefined;

/**
 * Must have finished before a view is built.
 * @param {AbortSignal} signal
 */
export async function loadLimits(signal) {
  [description, catalogue] = await Promise.all([
    fetchJson(get("openapi.json"), signal),
    fetchJson(get("games"), signal),
  ]);
}

/**
 * @param {string} route As the OpenAPI description names it, such as `/queens/{n}/solve`.
 * @param {string} name One of its parameters.
 * @returns {Limits}
 */
export function limitsOf(route, name) {
  const { parameters } = description.paths[route].get;
  const { schema } = parameters.filter((parameter) => parameter.name === name)[0];
  const named = schema.$ref?.split("/").at(-1);
  const { minimum, maximum } = named ? description.components.schemas[named] : schema;
  return { min: minimum, max: maximum };
}

/**
 * A game's options, with their defaults and limits.
 * @param {string} game
 */
export const optionsOf = (game) => catalogue.games.filter(({ name }) => name === game)[0].options;
