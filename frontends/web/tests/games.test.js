// Each game is played to a result by touch, and the desktop agrees with the browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { cellAt, storedFiles, swipe, until } from "./support/browser.js";
import { botActions, verify } from "./support/desktop.js";
import { BUILT, ROOT } from "./support/host.js";
import { hasEnded, startGame, WORDS } from "./support/menus.js";
import { beginBlocks, loseBlocks, loseSnake } from "./support/moves.js";
import { visit } from "./support/visit.js";

/** With this, the first game of every visit has the same seed. */
const script = () => (crypto.getRandomValues = (numbers) => numbers.fill(7n));
let firstSeed;

async function learnFirstSeed(t) {
  const { page } = await visit(t, { script });
  await beginBlocks(page);
  const [save] = await until(async () => (await storedFiles(page, "saves/")).length && storedFiles(page, "saves/"));
  await page.close();
  return JSON.parse(save).seed;
}

async function checkResult(page, game, status) {
  await until(() => hasEnded(page));
  const replay = await until(async () => (await storedFiles(page, "replays/"))[0]);
  const verified = verify(replay);
  assert.deepEqual([verified.game, verified.status], [game, status]);
  assert.equal((await storedFiles(page, `records/${game}.json`)).length, 1);
  assert.ok((await page.getByRole("log").textContent()).includes(`Score: ${verified.score.toLocaleString("en")}`));
}

test("Blocks is played with its buttons", async (t) => {
  const { page } = await visit(t);
  await beginBlocks(page);
  await loseBlocks(page);
  await checkResult(page, "tetris", "lost");
});

test("Snake is steered by a finger", async (t) => {
  const { page } = await visit(t);
  await startGame(page, "snake");
  await loseSnake(page);
  await checkResult(page, "snake", "lost");
});

test("Onet is won by taps, with the phone turned halfway through", async (t) => {
  const actions = botActions("onet", (firstSeed ??= await learnFirstSeed(t)));
  const { page } = await visit(t, { script });
  await startGame(page, "onet");
  for (const [index, { pair }] of actions.entries()) {
    if (index === 5) {
      const grid = () => page.getByRole("application").getAttribute("data-grid");
      const upright = await grid();
      await page.setViewportSize({ width: 844, height: 390 });
      await until(async () => (await grid()) !== upright);
    }
    for (const cell of pair) await swipe(page, [await cellAt(page, cell)]);
  }
  await checkResult(page, "onet", "won");
});

test("Sushi Match is won by swipes", async (t) => {
  const actions = botActions("match3", (firstSeed ??= await learnFirstSeed(t)));
  const { page } = await visit(t, { script });
  await startGame(page, "match3");
  for (const { swap } of actions) {
    const movesLeft = async () => (await page.getByText(WORDS.movesLeft).allTextContents()).join();
    const [before, points] = [await movesLeft(), await Promise.all(swap.map((cell) => cellAt(page, cell)))];
    // Tiles that are still falling cannot be swapped, so the swipe may be needed again.
    await until(async () => {
      if ((await movesLeft()) !== before) return true;
      await swipe(page, points);
      await page.waitForTimeout(500);
    });
  }
  await checkResult(page, "match3", "won");
});

test("the golden replays verify in the browser, and a forged one does not", async (t) => {
  const { page } = await visit(t);
  const folder = path.join(ROOT, "frontends/cli/tests/golden/replays");
  const replays = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), "utf8"));
  const bindings = readdirSync(BUILT).find((name) => /^arcade-.*\.js$/.test(name));
  const verifyThere = (replay) => page.evaluate(
    async ([bindings, replay]) => String((await import(new URL(bindings, location).href)).verify(replay)),
    [bindings, replay],
  );
  assert.ok(replays.length > 20);
  for (const replay of replays) assert.equal(await verifyThere(replay), JSON.parse(replay).checksum);
  await assert.rejects(verifyThere(JSON.stringify({ ...JSON.parse(replays[0]), score: "1" })), /score/);
});
