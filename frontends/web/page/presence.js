// Tells the arcade when the player leaves and comes back, and whether they want less motion.

/** @param {import("./loop.js").Loop} loop */
export function followPresence(loop) {
  /** @param {boolean} isPresent */
  const attend = (isPresent) => loop.run((arcade) => arcade.attend(isPresent));
  addEventListener("blur", () => attend(false));
  addEventListener("pagehide", () => attend(false));
  addEventListener("focus", () => attend(true));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));

  const wish = matchMedia("(prefers-reduced-motion: reduce)");
  const followWish = () => loop.run((arcade) => arcade.reduceMotion(wish.matches));
  wish.addEventListener("change", followWish);
  followWish();
}
