// Every connected gamepad, as one.

/** @param {import("./loop.js").Loop} loop */
export function listenToGamepads(loop) {
  let request = 0;

  // A gamepad sends no events, so while there is one it is polled.
  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    request = pads.length > 0 ? requestAnimationFrame(poll) : 0;
    if (!document.hasFocus()) return;
    let pressed = 0;
    for (const pad of pads) pad.buttons.forEach((button, index) => (pressed |= Number(button.pressed) << index));
    const [rightwards, downwards] = [0, 1].map((axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
    loop.run((arcade) => arcade.readGamepad(pressed, rightwards, downwards));
  }

  addEventListener("gamepadconnected", () => (request ||= requestAnimationFrame(poll)));
  addEventListener("gamepaddisconnected", () => loop.run((arcade) => arcade.loseGamepad()));
  // One may have been connected while the page was loading.
  if (navigator.getGamepads?.().some(Boolean)) poll();
}
