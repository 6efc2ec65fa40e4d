// Nothing is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FileMap } from "../page/files.js";
import { storedFiles, until } from "./support/browser.js";
import { follow, paused, startGame, WORDS } from "./support/menus.js";
import { beginBlocks, loseSnake } from "./support/moves.js";
import { prepare, visit } from "./support/visit.js";

test("hiding the tab pauses and saves, and the game goes on after a reload", async (t) => {
  const { page } = await visit(t);
  await beginBlocks(page);
  // A browser that is being driven never hides a tab by itself.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await paused(page);
  const save = await until(async () => (await storedFiles(page, "saves/"))[0]);
  await page.reload();
  await follow(page, WORDS.continue);
  await follow(page, WORDS.resume);
  await page.getByText(`Score: ${JSON.parse(save).score}`).waitFor();
});

test("two tabs keep both results", async (t) => {
  const { page, open } = await visit(t);
  const tabs = [page, await open()];
  for (const tab of tabs) await startGame(tab, "snake");
  await Promise.all(tabs.map(loseSnake));
  await until(async () => (await storedFiles(page, "replays/")).length === 2);
  const [records] = await storedFiles(page, "records/snake.json");
  assert.equal(JSON.parse(records).totals.games, 2);
});

test("with storage denied, the game says so and plays on", async (t) => {
  const script = () => (indexedDB.open = () => {
    throw new DOMException("denied", "SecurityError");
  });
  const { page } = await visit(t, { script });
  await page.getByRole("alert").getByText("does not let this site keep data").waitFor();
  await startGame(page, "snake");
  await loseSnake(page);
});

test("with storage full, the game says so, and stores its result once there is room", async (t) => {
  const { host, open } = await prepare(t);
  const page = await open("about:blank");
  const [session, { origin }] = [await page.context().newCDPSession(page), new URL(host.url)];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(host.url);
  await page.getByRole("alert").getByText("no more room").waitFor();
  await startGame(page, "snake");
  await loseSnake(page);
  assert.deepEqual(await storedFiles(page, ""), []);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await page.keyboard.press("Escape");
  await until(async () => (await storedFiles(page, "replays/")).length === 1);
  assert.equal(JSON.parse((await storedFiles(page, "records/"))[0]).totals.games, 1);
});

test("a change that could not be stored never overwrites another tab's", () => {
  const file = (path, byte, modified) => ({ path, bytes: Uint8Array.of(byte), modified });
  const files = new FileMap();
  files.reload([file("shared", 0, 1), file("removed", 0, 1)]);
  files.write("shared", Uint8Array.of(1), 2);
  files.write("ours", Uint8Array.of(1), 2);
  files.remove("removed");
  files.reload([file("shared", 2, 3), file("removed", 0, 1), file("theirs", 2, 3)]);
  assert.deepEqual(files.paths().map((path) => [path, files.bytes(path)[0]]), [["shared", 2], ["theirs", 2], ["ours", 1]]);
  assert.deepEqual(files.changes().map(({ path }) => path), ["ours", "removed"]);
});
