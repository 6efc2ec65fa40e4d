// Tells the arcade when the player leaves and comes back.

/** @param {import("./loop.js").Loop} loop */
export function followPresence(loop) {
  /** @param {boolean} isPresent */
  const attend = (isPresent) => loop.run((arcade) => arcade.attend(isPresent));
  addEventListener("blur", () => attend(false));
  addEventListener("pagehide", () => attend(false));
  addEventListener("focus", () => attend(true));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
}
