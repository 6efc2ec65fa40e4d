// Keys by their place, and the characters that they type.

/** All others belong to a text field while it has the focus. */
const KEYS_OUT_OF_FIELD = /^(Enter|Escape|Tab|ArrowUp|ArrowDown)$/;

/** @param {import("./loop.js").Loop} loop */
export function listenToKeys(loop) {
  addEventListener("keydown", (event) => {
    // Ctrl-R must reload and not restart, and Shift-Tab is the way out of the page.
    const isCharacter = /^\S$/u.test(event.key);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && (isCharacter || event.key === "Tab"));
    if (isShortcut || (event.shiftKey && event.key === "Tab")) return;
    const isInField = event.target instanceof HTMLInputElement;
    // An input method takes every key until its word is done.
    if (isInField && (event.isComposing || !KEYS_OUT_OF_FIELD.test(event.key))) return;
    loop.run((arcade) => {
      // A phone's Enter has no place.
      if (arcade.key(event.code || event.key, true, event.repeat) && !event.altKey) event.preventDefault();
      if (isCharacter) arcade.text(event.key);
    });
  });
  addEventListener("keyup", (event) => loop.run((arcade) => {
    // Letting go of Space would click the element in focus a second time.
    if (arcade.key(event.code || event.key, false, false)) event.preventDefault();
  }));
}
