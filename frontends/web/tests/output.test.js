// The picture and the sound, and what the page says when it can give neither.

import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, LAN_NAME, storedFiles, until } from "./support/browser.js";
import { atHome, follow, paused, startGame, tap, WORDS } from "./support/menus.js";
import { beginBlocks, loseSnake } from "./support/moves.js";
import { prepare, visit } from "./support/visit.js";

function countDraws() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  window.draws = 0;
  WebGL2RenderingContext.prototype.drawElements = function (...all) {
    window.draws++;
    drawElements.apply(this, all);
  };
}

/** Waits until the page draws nothing for half a second's frames. */
function stillness(page) {
  return until(async () => {
    const before = await page.evaluate(() => window.draws);
    await frames(page, 30);
    return before > 0 && (await page.evaluate(() => window.draws)) === before;
  });
}

/** The share of the screen that differs visibly from a screenshot. A new atlas may round otherwise. */
async function changeSince(page, screenshot) {
  const files = [screenshot, await page.screenshot()].map((png) => png.toString("base64"));
  return page.evaluate(async (files) => {
    const [before, now] = await Promise.all(files.map(async (file) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return before.filter((value, index) => Math.abs(value - now[index]) > 8).length / before.length;
  }, files);
}

test("a paused page draws nothing", async (t) => {
  const { page } = await visit(t, { script: countDraws, reducedMotion: "no-preference" });
  await startGame(page, "snake");
  await page.keyboard.press("Escape");
  await paused(page);
  await stillness(page);
});

test("the picture comes back after its context was lost", async (t) => {
  const { page } = await visit(t, { script: countDraws });
  await stillness(page);
  const before = await page.screenshot();

  await page.evaluate(() => new Promise((resolve) => {
    const canvas = document.querySelector("canvas");
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", resolve);
    window.loser.loseContext();
  }));
  assert.ok((await changeSince(page, before)) > 0.1);
  await page.evaluate(() => window.loser.restoreContext());
  await until(async () => (await changeSince(page, before)) < 0.001);
});

test("the menu stands still for as long as the browser asks for reduced motion", async (t) => {
  const { page } = await visit(t, { script: countDraws });
  await stillness(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const still = await page.evaluate(() => window.draws);
  await until(() => page.evaluate((still) => window.draws > still + 30, still));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stillness(page);
  assert.doesNotMatch((await storedFiles(page, "settings.toml")).join(), /^reduced-motion = true/m);
});

test("a drop gives a short vibration, until that is turned off", async (t) => {
  const { page } = await visit(t, { script: () => {
    window.buzzes = [];
    navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds) > 0;
  } });
  await beginBlocks(page);
  const buzzes = await page.evaluate(() => window.buzzes);
  assert.ok(buzzes.length > 0 && buzzes.every((milliseconds) => milliseconds < 100), String(buzzes));

  await page.reload();
  await follow(page, WORDS.settings);
  await tap(page, WORDS.vibration);
  await until(async () => /vibration = false/.test(await storedFiles(page, "settings.toml")));
  await page.reload();
  await beginBlocks(page);
  assert.deepEqual(await page.evaluate(() => window.buzzes), []);
});

test("on plain HTTP it plays, saves and sounds, also after an interruption", async (t) => {
  const { host, open } = await prepare(t, { script: () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.getChannelData(0).some((sample) => sample > 0.01)) window.sounding = this.context;
      start.call(this, when);
    };
  } });
  const page = await open(host.url.replace("127.0.0.1", LAN_NAME));
  const sounds = () => page.evaluate(() => window.sounding?.state === "running");
  await atHome(page);
  assert.deepEqual([await page.evaluate(() => isSecureContext), await sounds()], [false, false]);
  await follow(page, WORDS.settings);
  await until(sounds);

  await page.evaluate(() => window.sounding.suspend().then(() => delete window.sounding));
  await follow(page, "Back");
  await until(sounds);

  await startGame(page, "snake");
  await loseSnake(page);
  await until(async () => (await storedFiles(page, "replays/")).length === 1);
});

for (const [lack, options, english, vietnamese] of [
  ["WebGL2", { script: () => (HTMLCanvasElement.prototype.getContext = () => null) }, "needs WebGL2", "cần WebGL2"],
  ["WebAssembly", { script: () => delete window.WebAssembly }, "needs WebAssembly", "cần WebAssembly"],
  ["its download", { script: () => (window.fetch = () => Promise.reject(new Error("cut"))) }, "not be loaded", "Không tải"],
]) {
  test(`without ${lack}, the page says so in both languages`, async (t) => {
    const page = await (await prepare(t, { ...options, expectsErrors: true })).open();
    for (const words of [english, vietnamese]) await page.getByRole("alert").getByText(words).waitFor();
  });
}

test("after an error inside the arcade, the page gives the cause and a way to reload", async (t) => {
  const { page } = await visit(t, { expectsErrors: true });
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error("<b>planted</b>");
    };
  });
  await page.keyboard.press("ArrowRight");
  for (const words of ["because of an error", "vì gặp lỗi", "<b>planted</b>"]) await page.getByText(words).waitFor();
  await page.getByRole("link", { name: "Reload" }).tap();
  await atHome(page);
});
