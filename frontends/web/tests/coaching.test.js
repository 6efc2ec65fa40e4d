// The Blocks bot's advice, which the page must think out between frames.

import { test } from "node:test";

import { until } from "./support/browser.js";
import { hasEnded, startGame, tap } from "./support/menus.js";
import { visit } from "./support/visit.js";

const REASON = /Keeps the|Sets up a|Makes a|Perfect clear in|Covers a gap|Does the least|Digs down|Clears rows|Brings the/;

test("the bot gives a hint in zen, and goes through the replay", async (t) => {
  const { page } = await visit(t);
  await startGame(page, "tetris", ["Zen"]);
  // Until the first lessons are done, their words stand where the reason would.
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowDown", "Space", "KeyC", "Space"]) {
    await page.keyboard.press(key, { delay: 100 });
  }
  await tap(page, "Hint");
  await page.getByText(REASON).first().waitFor();

  await until(async () => (await hasEnded(page)) || page.keyboard.press("Space"));
  await tap(page, "Watch");
  await page.getByText(/^The bot has /).first().waitFor();
});
