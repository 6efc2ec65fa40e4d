// The connected gamepads.

/** @param {import("./loop.js").Loop} loop */
export function listenToGamepads(loop) {
  let request = 0;

  // A gamepad sends no events, so while there is one it is polled.
  function poll() {
    const pads = navigator.getGamepads();
    request = pads.some(Boolean) ? requestAnimationFrame(poll) : 0;
    for (const [id, pad] of pads.entries()) {
      if (!pad || !document.hasFocus()) continue;
      const pressed = pad.buttons.reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0);
      loop.run((arcade) => arcade.readGamepad(id, pressed, pad.axes[0] ?? 0, pad.axes[1] ?? 0));
    }
  }

  addEventListener("gamepadconnected", () => (request ||= requestAnimationFrame(poll)));
  addEventListener("gamepaddisconnected", (event) => loop.run((arcade) => arcade.loseGamepad(event.gamepad.index)));
  // One may have been connected while the page was loading.
  if (navigator.getGamepads?.().some(Boolean)) poll();
}
