// Every way to work the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, storedFiles, until } from "./support/browser.js";
import { atHome, button, follow, paused, startGame, titled, TITLES, WORDS } from "./support/menus.js";
import { prepare, visit } from "./support/visit.js";

const DESKTOP = { viewport: { width: 800, height: 500 }, hasTouch: false, isMobile: false };
const focused = (page, label) => button(page, label).and(page.locator(":focus")).waitFor();

test("keys, the mouse and the wheel work the menus, and the focus follows", async (t) => {
  const { page } = await visit(t, DESKTOP);
  await page.keyboard.press("ArrowRight");
  await focused(page, TITLES.tetris);
  await page.keyboard.press("Space");
  await titled(page, TITLES.tetris);
  await page.mouse.click(400, 20, { button: "right" });
  await atHome(page);

  await button(page, WORDS.settings).click();
  await titled(page, WORDS.settings);
  const inFocus = () => page.locator(":focus").textContent();
  const first = await inFocus();
  await page.mouse.wheel(0, 120);
  await until(async () => (await inFocus()) !== first);
  await page.keyboard.press("Escape");
  await atHome(page);
});

test("a gamepad works the menus", async (t) => {
  const { page } = await visit(t, { ...DESKTOP, script: () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  } });
  await page.evaluate(async () => {
    window.pad.axes[0] = 1;
    await new Promise(requestAnimationFrame);
    window.pad.axes[0] = 0;
  });
  await focused(page, TITLES.tetris);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await titled(page, TITLES.tetris);
});

test("a screen reader's click changes a setting once, and the new value is announced", async (t) => {
  const { page } = await visit(t);
  await button(page, WORDS.settings).dispatchEvent("click");
  await button(page, WORDS.colourBlind).dispatchEvent("click");
  await until(async () => /colour-blind = true/.test(await storedFiles(page, "settings.toml")));
  await page.getByRole("log").getByText(new RegExp(`^${WORDS.colourBlind}.*: On`)).waitFor();
});

test("two fingers hold two buttons", async (t) => {
  const { page, context } = await visit(t);
  await startGame(page, "tetris");
  const touchPoints = [];
  for (const [id, label] of WORDS.twoThumbs.entries()) {
    const { x, y } = await button(page, label).boundingBox();
    touchPoints.push({ id, x: x + 20, y: y + 20 });
  }
  const session = await context.newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const save = await until(async () => (await storedFiles(page, "saves/"))[0]);
  const actions = JSON.parse(save).actions.map(([, action]) => action);
  assert.deepEqual(new Set(actions.map((action) => action.press)), new Set(["left", "soft-drop"]));
});

test("Back pauses a game, goes up a page, and at last leaves", async (t) => {
  const { page } = await visit(t);
  const back = () => page.evaluate(() => history.back());
  await follow(page, WORDS.settings);
  await back();
  await atHome(page);
  await startGame(page, "snake");
  await back();
  await paused(page);

  await page.reload();
  await atHome(page);
  await until(() => page.evaluate(() => history.state === null));
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("the language is the browser's, unless the address names one", async (t) => {
  const { host, open } = await prepare(t, { locale: "vi-VN" });
  const page = await open();
  await button(page, WORDS.settingsInVietnamese).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "vi");
  await button(await open(`${host.url}?lang=en`), WORDS.settings).waitFor();
});

test("the picture keeps to the safe area, at the screen's own density", async (t) => {
  const { page, context } = await visit(t, { deviceScaleFactor: 2 });
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  const canvas = page.locator("canvas");
  await until(async () => (await canvas.getAttribute("height")) === String(2 * (844 - 47 - 34)));
  await frames(page, 2);
  assert.equal((await canvas.boundingBox()).y, 47);
  await follow(page, WORDS.settings);
  await titled(page, WORDS.settings);
});
