// Prints the page's figures, after `scripts/web --build` and `cargo build`.
// Usage: npm run measure [-- visit frames memory], or any of the three.

import { fillNoTriangles, launch, PHONE, until } from "./support/browser.js";
import { botReplays } from "./support/desktop.js";
import { startHost } from "./support/host.js";
import { atHome, button, editBlank, follow, hasEnded, startGame, tap, TITLES, WORDS } from "./support/menus.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const SECONDS = Number(process.env.SECONDS_EACH ?? 30);
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const GAMES = Object.keys(TITLES);

/** Notes when the menu appears, and finds the page's memory. */
function instrument() {
  new MutationObserver(() => {
    if (document.querySelector("#elements button")) window.menuAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...all) => {
    const result = await instantiateStreaming(...all);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

async function openSlowly(...scripts) {
  const context = await browser.newContext(PHONE);
  context.setDefaultTimeout(120_000);
  for (const script of [instrument, ...scripts]) await context.addInitScript(script);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(host.url);
  await atHome(page);
  return { page, session };
}

/** Presses keys at random, the one for a hint too, and starts again when the game ends. */
async function play(page, seconds, keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "KeyH"]) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
    const isOver = await hasEnded(page);
    await page.keyboard.press(isOver ? "KeyR" : keys[Math.floor(Math.random() * keys.length)]);
    await page.waitForTimeout(200);
  }
}

/** Prints how long the page's thread worked on each frame, and on each other call, during `action`. */
async function timeWork(name, page, action) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame");
  const others = traceEvents.filter(({ name, args }) => name === "TimerFire" ||
    (name === "EventDispatch" && /^(key|pointer|success)/.test(args.data.type)));
  const spread = (events, clock) => {
    const times = events.map((event) => (event[clock] ?? 0) / 1000).sort((a, b) => a - b);
    return [0.5, 0.99, 1].map((share) => (times[Math.ceil(times.length * share) - 1] ?? 0).toFixed(1).padStart(6)).join("");
  };
  const columns = [spread(frames, "tdur"), spread(frames, "dur"), spread(others, "tdur")];
  console.log(`${name.padEnd(20)}${String(frames.length).padStart(6)} |${columns.join(" |")}`);
  await page.context().close();
}

/** Stores the files as the page would, and starts it again. */
async function storeReplays(page, files) {
  await page.evaluate((files) => new Promise((resolve) => (indexedDB.open("grid-arcade").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("files", "readwrite");
    files.forEach((text, index) => {
      transaction.objectStore("files").put({ path: `replays/${index}.json`, bytes: new TextEncoder().encode(text), modified: index });
    });
    transaction.oncomplete = resolve;
  })), files);
  await page.reload();
  await atHome(page);
}

const PARTS = {
  async visit() {
    for (const encoding of ["gzip", "br"]) {
      Object.assign(host, { encoding, bytesSent: 0 });
      const { page } = await openSlowly();
      await until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state === "activated"));
      const menuAt = await page.evaluate(() => Math.round(window.menuAt));
      console.log(`First visit with ${encoding}: ${host.bytesSent} bytes, menu after ${menuAt} ms`);
      await page.context().close();
    }
  },

  async frames() {
    console.log("Median, 99th percentile and most, in ms, of: a frame's CPU time | its time by the clock | CPU time of input, sound and storage");
    for (const game of GAMES) {
      const { page } = await openSlowly();
      await startGame(page, game);
      await timeWork(`${game}, drawn`, page, () => play(page, SECONDS));
    }
    for (const game of GAMES) {
      const { page } = await openSlowly(fillNoTriangles);
      await startGame(page, game);
      await timeWork(game, page, () => play(page, SECONDS));
    }
    for (const game of GAMES) {
      const { page } = await openSlowly(fillNoTriangles);
      await button(page, TITLES[game]).focus();
      await timeWork(`${game}'s bot`, page, () => page.waitForTimeout(SECONDS * 1000));
    }
    const { page: puzzle } = await openSlowly(fillNoTriangles);
    await startGame(puzzle, "tetris", ["Puzzles", "1"]);
    // There a hint follows each undo.
    await timeWork("a puzzle's hints", puzzle, () => play(puzzle, SECONDS, ["ArrowLeft", "Space", "KeyU"]));
    const { page: editor } = await openSlowly(fillNoTriangles);
    await editBlank(editor, "match3");
    await timeWork("the editor's test", editor, async () => {
      await tap(editor, WORDS.test);
      await editor.getByRole("log").getByText(/won|win/).first().waitFor();
    });
    const { page } = await openSlowly(fillNoTriangles);
    await storeReplays(page, GAMES.flatMap((game) => botReplays(game, 50)));
    await timeWork("listing 200 replays", page, async () => {
      await follow(page, WORDS.replays);
      await button(page, TITLES.snake).waitFor();
    });
  },

  async memory() {
    const { page, session } = await openSlowly();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await startGame(page, "tetris");
    for (let minute = 1; minute <= 10; minute++) {
      await play(page, 60);
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      console.log(`Minute ${minute}: WebAssembly ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`);
    }
  },
};

const [browser, host] = [await launch(), await startHost()];
console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times, 10 Mbit/s with ${NETWORK.latency} ms`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
host.stop();
