// Tells a tap from a drag, by mouse or by finger.

/** In CSS pixels. A press that strays no further is a tap. */
const SLACK = 6;

/** @typedef {(down: number, across: number) => void} Gesture In shares of the element's side. */

/**
 * @param {HTMLElement} element A square.
 * @param {Record<"hover" | "tap" | "drag" | "drop", Gesture>} on The first two get a point, and the
 *   others the way that the pointer has come.
 */
export function watchGestures(element, on) {
  /** @type {{ x: number, y: number, dragging: boolean } | undefined} */
  let press;

  /**
   * @param {Gesture} gesture
   * @param {PointerEvent} event
   * @param {{ x: number, y: number }} origin
   */
  function report(gesture, { x, y }, origin = element.getBoundingClientRect()) {
    gesture((y - origin.y) / element.clientWidth, (x - origin.x) / element.clientWidth);
  }

  element.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = { x: event.x, y: event.y, dragging: false };
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!event.isPrimary) return;
    if (!press) return report(on.hover, event);
    press.dragging ||= Math.hypot(event.x - press.x, event.y - press.y) > SLACK;
    if (press.dragging) report(on.drag, event, press);
  };
  element.onpointerup = (event) => {
    if (!event.isPrimary) return;
    if (press?.dragging) report(on.drop, event, press);
    else if (press) report(on.tap, event);
    press = undefined;
  };
  element.onpointercancel = () => {
    if (press?.dragging) on.drag(0, 0);
    press = undefined;
  };
}
