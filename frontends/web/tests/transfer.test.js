// A profile goes between the page and the desktop as one file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { storedFiles, until } from "./support/browser.js";
import { throughDesktop } from "./support/desktop.js";
import { atHome, follow, startGame, tap, WORDS } from "./support/menus.js";
import { loseSnake } from "./support/moves.js";
import { visit } from "./support/visit.js";

async function importFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, WORDS.importProfile)]);
  await chooser.setFiles({ name: "profile.json", mimeType: "application/json", buffer });
}

test("a profile goes from one phone through the desktop to another, and a cut one changes nothing", async (t) => {
  const { page: first } = await visit(t);
  await startGame(first, "snake");
  await loseSnake(first);
  const replay = await until(async () => (await storedFiles(first, "replays/"))[0]);
  await first.reload();
  await atHome(first);
  await follow(first, WORDS.settings);
  const [download] = await Promise.all([first.waitForEvent("download"), tap(first, WORDS.exportProfile)]);
  const profile = throughDesktop(readFileSync(await download.path()));

  const { page: second } = await visit(t);
  await follow(second, WORDS.settings);
  await importFile(second, profile.subarray(0, profile.length / 2));
  await second.getByText("the file is cut short").waitFor();
  assert.deepEqual(await storedFiles(second, "replays/"), []);
  await importFile(second, profile);
  assert.equal(await until(async () => (await storedFiles(second, "replays/"))[0]), replay);
  assert.equal(JSON.parse((await storedFiles(second, "records/snake.json"))[0]).totals.games, 1);
});
