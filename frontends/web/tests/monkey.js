// Ten minutes of random input, in legs that start from places which a random walk would seldom find.
// The page connects only to the server that it came from, which is the test's own.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { fillNoTriangles, frames, storedFiles, swipe } from "./support/browser.js";
import { botReplays, codeOf, verify } from "./support/desktop.js";
import { ROOT } from "./support/host.js";
import { atHome, editBlank, follow, heading, startGame, tap, TITLES, WORDS } from "./support/menus.js";
import { botInRoom, startServer } from "./support/rooms.js";
import { prepare } from "./support/visit.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const LEG_MS = 12_500;
/** A leg that takes so much longer has stopped answering. */
const PATIENCE_MS = 120_000;
const PICTURES = path.join(ROOT, "target/tmp/monkey");

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const KEYS = [...ARROWS, ...ARROWS, "Enter", "Enter", "Space", "Space", "Tab", "Delete", ..."acdefhmnrstuwxyz12."];
/** These are rare, since they end a stay. */
const WAYS_OUT = ["Escape", "Escape", "Backspace", "p", "?"];
const [REPLAY] = botReplays("tetris", 1, 20);
const TEXTS = ["", " ", "Bình", "<b>", "🍣", "two\nlines", "42", "BCD-FGH-JKL", "long ".repeat(99), "v115@vhAAgH", codeOf(REPLAY)];

async function openSeats(page, game) {
  for (const label of [TITLES[game], WORDS.playTogether]) await follow(page, label);
}

/** From the home page. */
const STARTS = {
  editor: editBlank,
  seats: openSeats,
  async match(page, game) {
    await openSeats(page, game);
    await follow(page, "Play");
  },
  async lobby(page, game) {
    await openSeats(page, game);
    for (const label of [WORDS.playOnline, WORDS.makeRoom]) await follow(page, label);
  },
  async roomMatch(page, game, t) {
    const { link } = await botInRoom(t, "host", game, "--server", page.url());
    await page.goto(link);
    await tap(page, WORDS.ready);
  },
  game: (page, game) => startGame(page, game),
};

/** Gives a function that draws a whole number below its argument. */
function generator(seed) {
  let state = BigInt(seed);
  return (count) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % count;
  };
}

/** A browser that is being driven never hides a tab by itself. */
function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

/** Gives a function that makes one input. */
function monkey(page, below) {
  const oneOf = (choices) => choices[below(choices.length)];
  const point = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
  async function resize(size) {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(size);
  }
  async function tapButton() {
    const boxes = await page.locator("button:not(.unplaced)").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    // The first is Back, which would soon end every stay.
    const box = boxes[1 + below(Math.max(1, boxes.length - 1))];
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
  const weighted = [
    [110, () => page.keyboard.press(oneOf(KEYS))],
    [6, () => page.keyboard[oneOf(["down", "up"])](oneOf(KEYS))],
    [6, () => page.keyboard.insertText(oneOf(TEXTS))],
    [4, () => page.evaluate(paste, oneOf(TEXTS))],
    [40, tapButton],
    [25, () => swipe(page, [point()])],
    [20, () => swipe(page, Array.from({ length: 2 + below(3) }, point))],
    [20, () => page.mouse.click(...Object.values(point()))],
    [4, () => page.mouse.wheel(0, below(600) - 300)],
    [4, () => resize({ width: page.viewportSize().height, height: page.viewportSize().width })],
    // Most are small, since drawing in software is slow.
    [4, () => resize({ width: 320 + below(200), height: 320 + below(400) })],
    [1, () => resize({ width: 1 + below(1200), height: 1 + below(900) })],
    [2, () => page.evaluate(setHidden, true)],
    [6, () => page.evaluate(setHidden, false)],
    [3, () => page.keyboard.press(oneOf(WAYS_OUT))],
    [1, () => page.mouse.click(...Object.values(point()), { button: "right" })],
    [1, () => page.goBack()],
    [1, () => page.reload()],
  ];
  const inputs = weighted.flatMap(([weight, input]) => Array(weight).fill(input));
  return () => oneOf(inputs)();
}

/** Gives the count of inputs, and the seconds spent under each title. */
async function runLeg(page, url, below) {
  const [act, seconds] = [monkey(page, below), {}];
  let inputs = 0;
  for (const end = Date.now() + LEG_MS; Date.now() < end; inputs++) {
    const began = Date.now();
    await act();
    // Back from the home page leaves the site.
    if (!page.url().startsWith(url)) await page.goto(url);
    const title = await heading(page).textContent();
    seconds[title] = (seconds[title] ?? 0) + (Date.now() - began) / 1000;
  }
  return { inputs, seconds };
}

console.log(`MONKEY_SEED=${SEED}; screenshots are in ${PICTURES}`);
const games = Object.keys(TITLES);
const legs = [...games, ...games].flatMap((game) => Object.keys(STARTS).map((start) => [game, start]));
legs.forEach(([game, start], index) => test(`${game} ${start}`, { timeout: LEG_MS + PATIENCE_MS }, async (t) => {
  const below = generator(SEED * legs.length + index);
  const { url } = await startServer(t);
  const { open } = await prepare(t, {
    script: fillNoTriangles,
    viewport: { width: 360, height: 640 },
    reducedMotion: below(2) ? "reduce" : "no-preference",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await open(url);
  page.on("filechooser", (chooser) => chooser.setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(REPLAY) }));
  await atHome(page);
  await STARTS[start](page, game, t);

  const { inputs, seconds } = await runLeg(page, url, below);
  t.diagnostic(`${inputs} inputs; ${Object.entries(seconds).map(([title, time]) => `${title} ${time.toFixed(1)} s`).join("; ")}`);
  await page.evaluate(() => window.fillTrianglesAgain());
  await page.evaluate(setHidden, false);
  await page.keyboard.press("Shift");
  await frames(page, 2);
  await page.screenshot({ path: path.join(PICTURES, `${index}-${game}-${start}.png`) });

  // It must still answer, and all that it has stored must be sound.
  await page.evaluate(() => (location.hash = "7654321"));
  await page.getByText("7654321").first().waitFor({ state: "attached" });
  for (const folder of ["saves/", "replays/", "match-saves/", "match-replays/"]) {
    for (const replay of await storedFiles(page, folder)) assert.ok(verify(replay).game);
  }
}));
