// Text, files and links, on their way out of the page or into it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { frames, LAN_NAME, storedFiles, until } from "./support/browser.js";
import { botReplays, codeOf, throughDesktop } from "./support/desktop.js";
import { ROOT } from "./support/host.js";
import { atHome, button, download, follow, heading, startGame, tap, titled, WORDS } from "./support/menus.js";
import { loseSnake } from "./support/moves.js";
import { prepare, visit } from "./support/visit.js";

const LEVEL = path.join(ROOT, "crates/snake/levels/02-two-bars.toml");
const [REPLAY] = botReplays("snake", 1);
const CODE = codeOf(REPLAY);

const told = (page, words) => page.getByRole("log").getByText(words).waitFor();
const codeField = (page) => page.getByRole("textbox", { name: WORDS.codeField });
const offersReplay = (page) => page.getByText("Snake · Replay").waitFor();

async function pick(page, label, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, label)]);
  await chooser.setFiles(file);
}

const importFile = (page, buffer) => pick(page, WORDS.importProfile, { name: "profile.json", mimeType: "application/json", buffer });

/** As from a file manager. */
async function drop(page, file) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 200, y: 400, data });
}

/** Plays a game, and copies the link to it. */
async function copyLink(page) {
  await startGame(page, "snake");
  await loseSnake(page);
  await follow(page, WORDS.share);
  await tap(page, WORDS.copyLink);
}

test("a profile goes from one phone through the desktop to another, and a cut one changes nothing", async (t) => {
  const { page: first } = await visit(t);
  await startGame(first, "snake");
  await loseSnake(first);
  const replay = await until(async () => (await storedFiles(first, "replays/"))[0]);
  await first.reload();
  await atHome(first);
  await follow(first, WORDS.settings);
  const profile = throughDesktop((await download(first, WORDS.exportProfile)).bytes);

  const { page: second } = await visit(t);
  await follow(second, WORDS.settings);
  await importFile(second, profile.subarray(0, profile.length / 2));
  await second.getByText("the file is cut short").waitFor();
  assert.deepEqual(await storedFiles(second, "replays/"), []);
  await importFile(second, profile);
  assert.equal(await until(async () => (await storedFiles(second, "replays/"))[0]), replay);
  assert.equal(JSON.parse((await storedFiles(second, "records/snake.json"))[0]).totals.games, 1);
});

test("a level is picked, is named through an input method, and is saved as a file", async (t) => {
  const { page, context } = await visit(t);
  await follow(page, WORDS.myLevels);
  await pick(page, WORDS.openFile, { name: "mine.snake.toml", mimeType: "text/plain", buffer: readFileSync(LEVEL) });
  await button(page, WORDS.rename).waitFor();
  await follow(page, WORDS.rename);
  const field = page.getByRole("textbox", { name: "What is this level called?" });
  await field.tap();
  await field.fill("");

  // Telex changes a word until it is done, and takes the Enter that ends it.
  const session = await context.newCDPSession(page);
  for (const text of ["V", "Vi", "Vie", "Viê", "Viêt", "Việt"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await frames(page, 8);
  }
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "Việt" });
  // These keys also restart, pause, choose and go back.
  await page.keyboard.type(" <b>rpx");
  for (const key of ["ArrowLeft", "Backspace", "Enter"]) await page.keyboard.press(key);
  await titled(page, "Việt <b>rx");

  const { name, bytes } = await download(page, WORDS.saveLevel);
  assert.match(name, /\.snake\.toml$/);
  assert.match(String(bytes), /^name = "Việt <b>rx"$/m);
  assert.deepEqual(await storedFiles(page, "levels/"), [String(bytes)]);
});

test("a refused text stays in its field with the cause, and Escape closes it", async (t) => {
  const { page } = await visit(t);
  await follow(page, WORDS.enterCode);
  await codeField(page).and(page.locator(":focus")).waitFor();
  await page.keyboard.insertText(CODE.slice(0, -5));
  await page.keyboard.press("Enter");
  await told(page, "Part of the code is missing");
  assert.equal(await codeField(page).inputValue(), CODE.slice(0, -5));
  await page.keyboard.press("Escape");
  await atHome(page);
});

test("a dropped file opens, and a folder is refused", async (t) => {
  const { page, host } = await visit(t);
  await drop(page, path.dirname(LEVEL));
  await told(page, "Is it a folder?");
  await drop(page, LEVEL);
  await until(async () => (await storedFiles(page, "levels/"))[0] === readFileSync(LEVEL, "utf8"));
  await button(page, WORDS.rename).waitFor();
  assert.equal(page.url(), host.url);
});

test("a link's code opens at the start and in an open page, and only once", async (t) => {
  const { host, open } = await prepare(t);
  const page = await open(`${host.url}?lang=en#${CODE}`);
  await offersReplay(page);
  assert.equal(page.url(), `${host.url}?lang=en`);
  assert.deepEqual(JSON.parse((await download(page, WORDS.saveLevel)).bytes), JSON.parse(REPLAY));
  await page.reload();
  await atHome(page);
  await until(() => page.evaluate(() => (history.state?.depth ?? 1) === 1));

  await follow(page, WORDS.settings);
  await page.evaluate((code) => (location.hash = code), CODE.slice(0, -5));
  await told(page, "Part of the code is missing");
  assert.equal(await heading(page).textContent(), WORDS.settings);
  await until(() => page.evaluate(() => history.state.depth === 2));
  await page.evaluate((code) => (location.hash = code), CODE);
  await offersReplay(page);
  await until(() => page.evaluate(() => history.state.depth === 2));
  await page.evaluate(() => history.back());
  await atHome(page);
});

test("a link to this page is copied, and the Paste button takes it", async (t) => {
  const { page, host } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await copyLink(page);
  const link = await until(() => page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${host.url}#GA`), link);
  await page.reload();
  await follow(page, WORDS.enterCode);
  await tap(page, WORDS.paste);
  await until(async () => (await codeField(page).inputValue()) === link);
  await follow(page, "Open");
  await offersReplay(page);
});

test("on plain HTTP a link is copied too, and the player pastes it", async (t) => {
  const { host, open } = await prepare(t);
  const address = host.url.replace("127.0.0.1", LAN_NAME);
  const page = await open(address);
  await copyLink(page);
  await told(page, "Copied");
  await page.reload();
  await follow(page, WORDS.enterCode);
  await tap(page, WORDS.paste);
  await told(page, "Press Ctrl-V");
  await codeField(page).tap();
  await page.keyboard.press("Control+V");
  assert.match(await codeField(page).inputValue(), new RegExp(`^${address}#GA\\w+$`));

  await page.keyboard.press("Escape");
  await atHome(page);
  await page.keyboard.press("Control+V");
  await offersReplay(page);
});

test("a browser that will not copy is said to have refused", async (t) => {
  const { page } = await visit(t);
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  await copyLink(page);
  await told(page, "would not copy");
});
