// Keeps the browser and the setting for full screen in step.

/** @param {import("./loop.js").Loop} loop */
export function followFullScreen(loop) {
  if (!document.fullscreenEnabled) return;
  const isFullScreen = () => document.fullscreenElement !== null;

  // A browser goes to full screen only at the end of a touch or a key press.
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, () => loop.run((arcade) => {
      if (arcade.isFullScreen === isFullScreen()) return;
      const change = isFullScreen() ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(console.warn);
    }));
  }
  document.addEventListener("fullscreenchange", () => loop.run((arcade) => {
    if (arcade.isFullScreen !== isFullScreen()) arcade.toggleFullScreen();
  }));
}
