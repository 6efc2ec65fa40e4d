// Keys by their place, and the characters that they type.

/** @param {import("./loop.js").Loop} loop */
export function listenToKeys(loop) {
  addEventListener("keydown", (event) => {
    // Ctrl-R must reload and not restart, and Shift-Tab is the way out of the page.
    const isCharacter = /^\S$/u.test(event.key);
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && (isCharacter || event.key === "Tab"));
    if (isShortcut || (event.shiftKey && event.key === "Tab")) return;
    loop.run((arcade) => {
      if (arcade.key(event.code, true, event.repeat) && !event.altKey) event.preventDefault();
      if (isCharacter) arcade.text(event.key);
    });
  });
  addEventListener("keyup", (event) => loop.run((arcade) => {
    // Letting go of Space would click the element in focus a second time.
    if (arcade.key(event.code, false, false)) event.preventDefault();
  }));
}
