// Mice, pens, fingers and the wheel.

import { byId } from "./messages.js";

/** By a wheel event's `deltaMode`: for a pixel, a line and a page. */
const PIXELS = [1, 50, 500];

/** @param {import("./loop.js").Loop} loop */
export function listenToPointers(loop) {
  /** @param {PointerEvent} event */
  const point = (event) => loop.run((arcade) => {
    const finger = event.pointerType === "mouse" ? undefined : event.pointerId;
    arcade.update();
    // A quick swipe can turn twice between two frames.
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of steps.length > 0 ? steps : [event]) {
      const [x, y] = [clientX - loop.place.x, clientY - loop.place.y].map((at) => at * loop.density);
      arcade.point(event.type, finger, x, y, event.buttons !== 0);
    }
  });

  const stage = byId("stage");
  stage.addEventListener("pointerdown", (event) => {
    // A screen reader may press an element that has no place. Its click is what counts. A field is the browser's.
    if (/** @type {Element} */ (event.target).matches(".unplaced, input")) return;
    focus();
    loop.run((arcade) => arcade.attend(true));
    if (event.button === 0) point(event);
    if (event.button === 2) loop.run((arcade) => arcade.rightClick());
  });
  // These are heard on the window, since a drag may leave the picture.
  addEventListener("pointermove", point);
  addEventListener("pointerup", point);
  addEventListener("pointercancel", point);
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(event));

  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) loop.run((arcade) => arcade.scroll(event.deltaY * PIXELS[event.deltaMode]));
  }, { passive: true });

  // No magnifier, no menu on a long press, and no focus but the arcade's own.
  for (const type of ["touchstart", "contextmenu", "mousedown"]) {
    stage.addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault(), { passive: false });
  }
}
