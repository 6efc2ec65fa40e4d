// Quick ways through a game, by touch.

import { cellAt, storedFiles, swipe, until } from "./browser.js";
import { button, hasEnded, startGame, WORDS } from "./menus.js";

/** Touches a point again and again, until `isDone`. */
function touchUntil(page, point, isDone) {
  return until(async () => (await isDone()) || swipe(page, [point]));
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Starts Blocks, and drops pieces until one has scored. */
export async function beginBlocks(page) {
  await startGame(page, "tetris");
  const drop = await centreOf(button(page, WORDS.hardDrop));
  await touchUntil(page, drop, () => page.getByText(/^Score: [1-9]/).isVisible());
}

/** Fills the well. */
export async function loseBlocks(page) {
  const replays = async () => (await storedFiles(page, "replays/")).length;
  const [drop, before] = [await centreOf(button(page, WORDS.hardDrop)), await replays()];
  await touchUntil(page, drop, async () => (await hasEnded(page)) || (await replays()) > before);
  await until(() => hasEnded(page));
}

/** Steers down into the wall. Another tab that takes the focus pauses it. */
export async function loseSnake(page) {
  const down = await Promise.all([[6, 12], [6, 18]].map((cell) => cellAt(page, cell)));
  await until(async () => {
    if (await hasEnded(page)) return true;
    if (await button(page, WORDS.resume).isVisible()) await page.keyboard.press("Enter");
    if (await page.getByRole("application").isVisible()) await swipe(page, down);
    await page.waitForTimeout(500);
  });
}
