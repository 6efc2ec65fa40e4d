// Starts the arcade, or says why it cannot start.

import load, { Arcade } from "./arcade.js";
import { Database } from "./database.js";
import { download } from "./download.js";
import { exchangeWithBrowser } from "./exchange.js";
import { followFullScreen } from "./full_screen.js";
import { listenToGamepads } from "./gamepads.js";
import { followHistory } from "./history.js";
import { listenToKeys } from "./keys.js";
import { Loop } from "./loop.js";
import { byId, showFault } from "./messages.js";
import { mirrorInElements } from "./mirror.js";
import { listenToPointers } from "./pointers.js";
import { followPresence } from "./presence.js";
import { playSound } from "./speaker.js";

async function start() {
  if (typeof WebAssembly !== "object") return showFault("needs-webassembly");
  // Making the context takes a while, which compiling can use.
  const loading = load({ module_or_path: download });
  const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return showFault("needs-webgl");
  try {
    await loading;
  } catch (error) {
    return showFault(error instanceof WebAssembly.CompileError ? "needs-webassembly" : "cannot-load", error);
  }

  const database = new Database();
  const arcade = await database.transact((files) => new Arcade(
    files,
    [...navigator.languages],
    new URLSearchParams(location.search).get("lang") ?? "",
    location.origin + location.pathname,
    -60 * new Date().getTimezoneOffset(),
    crypto.getRandomValues(new BigUint64Array(1))[0],
  ));

  const loop = new Loop(arcade, canvas, gl, database);
  const parts = [listenToKeys, listenToPointers, listenToGamepads, followPresence, followHistory];
  for (const attach of [...parts, followFullScreen, mirrorInElements, playSound, exchangeWithBrowser]) attach(loop);
  byId("loading").hidden = true;

  // A page on plain HTTP has no service worker. It plays all the same, but only online.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start().catch((error) => showFault("crashed", error));
