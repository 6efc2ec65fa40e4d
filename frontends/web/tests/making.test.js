// What takes many frames to make, which the page must do with no thread.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellAt, storedFiles, swipe, until } from "./support/browser.js";
import { botReplays, codeOf } from "./support/desktop.js";
import { button, download, editBlank, follow, tap, WORDS } from "./support/menus.js";
import { prepare, visit } from "./support/visit.js";

test("a level is painted by a finger, is tried by the bots, and outlives a reload", async (t) => {
  const { page } = await visit(t);
  await editBlank(page, "snake");
  await swipe(page, [await cellAt(page, [2, 2]), await cellAt(page, [5, 2])]);
  await until(async () => /^\.\.####\./m.test(await storedFiles(page, "levels/")));
  await tap(page, WORDS.test);
  await page.getByRole("log").getByText("It can be won").waitFor();
  await page.reload();
  await follow(page, WORDS.myLevels);
  await button(page, "Unnamed level").waitFor();
});

test("a replay is downloaded as an animated picture", async (t) => {
  const { host, open } = await prepare(t);
  const page = await open(`${host.url}#${codeOf(botReplays("snake", 1, 2)[0])}`);
  await tap(page, "Watch");
  await follow(page, WORDS.share);
  await follow(page, WORDS.animatedPicture);
  const { name, bytes } = await download(page, WORDS.makeClip);
  assert.match(name, /\.gif$/);
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(bytes) });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const { frameCount } = decoder.tracks.selectedTrack;
    await decoder.decode({ frameIndex: frameCount - 1 });
    return frameCount;
  }, [...bytes]);
  assert.ok(frames > 5, `${frames} frames`);
});
