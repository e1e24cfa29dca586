// Gives keys to the player, unless the element with the focus needs them.

/** Whether a field has been entered or changed since its text was last committed. */
let editing = false;

/** @param {KeyboardEvent} event */
function isTaken({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(".field input")) return editing;
  // A select keeps Up, Down and Enter, and the player's buttons keep Enter.
  return key === " " && target.matches("button:not(.player *)");
}

/**
 * @param {Record<string, (event: KeyboardEvent) => void>} actions By key.
 * @param {AbortSignal} signal Takes the keys back.
 */
export function takeKeys(actions, signal) {
  for (const type of ["focusin", "pointerdown", "input"]) {
    addEventListener(type, () => (editing = true), { signal });
  }
  addEventListener("change", () => (editing = false), { signal, capture: true });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Enter") editing = false;
    if (!Object.hasOwn(actions, event.key) || isTaken(event)) return;
    event.preventDefault();
    actions[event.key](event);
  }
  addEventListener("keydown", onKey, { signal });
}
