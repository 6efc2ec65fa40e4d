// All that the tests know of the menus and their words.

import { readFileSync } from "node:fs";

import { until } from "./browser.js";

export const TITLES = { onet: "Onet", tetris: "Blocks", match3: "Sushi Match", snake: "Snake" };
export const WORDS = {
  settings: "Settings",
  settingsInVietnamese: "Cài đặt",
  colourBlind: "Colour",
  twoThumbs: ["Move left", "Soft drop"],
  hardDrop: "Hard drop",
  exportProfile: "Export profile",
  importProfile: "Import profile",
  enterCode: "Enter a code",
  codeField: /^A code, a link/,
  share: "Share",
  copyLink: "Copy link",
  test: "Test",
  animatedPicture: "Animated picture",
  makeClip: "Make the GIF",
  paste: "Paste",
  myLevels: "My levels",
  openFile: "Open a file",
  rename: "Rename",
  saveLevel: "Save as a file",
  vibration: "Vibration",
  reducedMotion: "Reduced motion",
  replays: "Replays",
  resume: "Resume",
  continue: "Continue",
  playTogether: "Play together",
  playOnline: "Play online",
  ownName: "Your name",
  makeRoom: "Make a room",
  ready: "Ready",
  movesLeft: "Moves left",
};

/** The button whose label starts with this word or these. */
export const button = (page, label) => page.getByRole("button", { name: new RegExp(`^${label}(?!\\p{L})`, "u") }).first();
export const heading = (page) => page.getByRole("heading", { level: 1 });
export const titled = (page, title) => heading(page).filter({ hasText: title }).waitFor();
export const atHome = (page) => titled(page, "Grid Arcade");
export const paused = (page) => button(page, WORDS.resume).waitFor();
export const hasEnded = (page) => button(page, "Watch").isVisible();

export const tap = (page, label) => tapOn(button(page, label));

async function tapOn(element) {
  // A second tap on the very same spot would count as half of a double click.
  const nudge = { x: 12 + 8 * Math.random(), y: 12 + 8 * Math.random() };
  await element.focus();
  await element.and(element.page().locator(":not(.unplaced)")).tap({ position: nudge });
}

/** Taps a button that leads to another page, and waits for that. */
export async function follow(page, label) {
  const title = await heading(page).textContent();
  await tap(page, label);
  await until(async () => (await heading(page).textContent()) !== title);
}

/** Taps a button that gives a file. */
export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, label)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** From the home page into the editor. */
export async function editBlank(page, game) {
  for (const label of [WORDS.myLevels, "New level"]) await follow(page, label);
  await tapOn(page.getByRole("button", { name: "Blank" }).nth(Object.keys(TITLES).indexOf(game)));
  await page.getByRole("application").waitFor();
}

/** From the home page into a game: its first level, or in Blocks its Marathon mode. */
export async function startGame(page, game, way = game === "tetris" ? ["Marathon"] : ["Campaign", "1"]) {
  for (const label of [TITLES[game], ...way]) {
    await follow(page, label);
  }
  if (await button(page, "Play").isVisible()) await follow(page, "Play");
  await page.getByRole("application").waitFor();
}
