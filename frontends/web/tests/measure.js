// Prints the page's figures. Usage: npm run measure [-- MINUTES], after `scripts/web --build`.

import { launch, PHONE, until } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { atHome, hasEnded, startGame } from "./support/menus.js";

const MINUTES = Number(process.argv[2] ?? 10);
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Times every frame and every timer of the page, and finds its memory. */
function instrument() {
  window.work = { requestAnimationFrame: [], setTimeout: [] };
  for (const [name, times] of Object.entries(window.work)) {
    const schedule = window[name];
    window[name] = (callback, delay) => schedule((argument) => {
      const start = performance.now();
      callback(argument);
      times.push(performance.now() - start);
    }, delay);
  }
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...all) => {
    const result = await instantiateStreaming(...all);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

async function openSlowly() {
  const context = await browser.newContext(PHONE);
  context.setDefaultTimeout(120_000);
  await context.addInitScript(instrument);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => new MutationObserver(() => {
    if (document.querySelector("#elements button")) window.menuAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true }));
  await page.goto(host.url);
  await atHome(page);
  return { page, session };
}

/** Presses keys at random, and starts again when the game ends. */
async function play(page, seconds) {
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "KeyH"];
  for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
    const isOver = await hasEnded(page);
    await page.keyboard.press(isOver ? "KeyR" : keys[Math.floor(Math.random() * keys.length)]);
    await page.waitForTimeout(200);
  }
}

/** Takes the times that the page has gathered, as milliseconds. */
async function takeWork(page) {
  const work = await page.evaluate(() => Object.values(window.work).map((times) => times.splice(0)));
  const [frames, timers] = work.map((times) => {
    times.sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(times.length * share) - 1]?.toFixed(1);
    return `${times.length}: median ${at(0.5)}, 99% ${at(0.99)}, most ${at(1)}`;
  });
  return `frames ${frames}; sound and other timers ${timers}`;
}

const [browser, host] = [await launch(), await startHost()];
console.log(`Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times, 10 Mbit/s with ${NETWORK.latency} ms`);

for (const encoding of ["gzip", "br"]) {
  Object.assign(host, { encoding, bytesSent: 0 });
  const { page } = await openSlowly();
  await until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state === "activated"));
  const menuAt = await page.evaluate(() => Math.round(window.menuAt));
  console.log(`First visit with ${encoding}: ${host.bytesSent} bytes, menu after ${menuAt} ms`);
  await page.context().close();
}

for (const game of ["onet", "tetris", "match3", "snake"]) {
  const { page } = await openSlowly();
  await startGame(page, game);
  await takeWork(page);
  await play(page, 30);
  console.log(`${game}: ${await takeWork(page)}`);
  await page.context().close();
}

const { page, session } = await openSlowly();
await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
await startGame(page, "tetris");
for (let minute = 1; minute <= MINUTES; minute++) {
  await play(page, 60);
  await takeWork(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  console.log(`Minute ${minute}: WebAssembly ${(wasm / 1e6).toFixed(1)} MB, JavaScript ${(usedSize / 1e6).toFixed(1)} MB`);
}
await browser.close();
host.stop();
