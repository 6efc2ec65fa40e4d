// Rooms, with the real server and a desktop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { storedFiles, until } from "./support/browser.js";
import { verify } from "./support/desktop.js";
import { atHome, button, follow, tap, titled, WORDS } from "./support/menus.js";
import { botInRoom, startServer } from "./support/rooms.js";
import { prepare, visit } from "./support/visit.js";

const NAME = "<b>An</b>";

const inMatch = (page) => page.getByRole("application").waitFor();
const replays = (page) => storedFiles(page, "match-replays/");
/** The moves of the first seat, which is the host's. */
const ownMoves = (replay) => JSON.parse(replay).actions.filter(([, [seat]]) => seat === 0).map((move) => JSON.stringify(move));

test("the page and a desktop play a match to the same checksum, through a reload", async (t) => {
  const [server, { open }] = [await startServer(t), await prepare(t, { permissions: ["clipboard-read", "clipboard-write"] })];
  const page = await open(server.url);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await atHome(page);
  for (const label of [WORDS.playOnline, WORDS.ownName]) await follow(page, label);
  await page.getByRole("textbox").fill(NAME);
  await follow(page, "Done");
  assert.equal(sockets.length, 0);

  await tap(page, WORDS.makeRoom);
  await tap(page, WORDS.copyLink);
  const link = await until(() => page.evaluate(() => navigator.clipboard.readText()));
  const desktop = await botInRoom(t, "join", link);
  for (const name of ["Desk", NAME]) await button(page, name).waitFor();
  await tap(page, WORDS.ready);
  await inMatch(page);
  // The countdown is over by then, and the bot has begun.
  await page.waitForTimeout(3000);

  await page.reload();
  await inMatch(page);
  await until(async () => {
    await page.keyboard.press("Space");
    return (await replays(page)).length > 0;
  });
  await titled(page, "Desk wins");

  const [{ seat, winner, checksum }, [replay, ...others]] = [await desktop.result(), await replays(page)];
  assert.deepEqual([seat, winner, others], [1, 1, []]);
  assert.equal(verify(replay).checksum, checksum);
  assert.deepEqual(JSON.parse(replay).players.map((player) => player.name), [NAME, "Desk"]);
  assert.ok(ownMoves(replay).some((move) => move.includes("hard-drop")), "the seat took moves after the reload");
  assert.deepEqual(await storedFiles(page, "match-saves/"), []);
});

test("a desktop's link opens its room, and a server that stops says so", async (t) => {
  const [server, { open }] = [await startServer(t), await prepare(t)];
  const { link } = await botInRoom(t, "host", "tetris", "--server", server.url);
  const page = await open(link);
  await tap(page, WORDS.ready);
  await inMatch(page);
  server.stop();
  await page.getByText(/^The server is stopping/).first().waitFor();
  await until(async () => (await replays(page)).length === 1);
});

test("a host with no rooms is explained, also when the code comes to an open page", async (t) => {
  // The browser itself reports the socket that failed.
  const { page } = await visit(t, { expectsErrors: true });
  await page.evaluate(() => (location.hash = "BCD-FGH-JKL"));
  await page.getByText(/^This site does not answer for rooms/).first().waitFor();
  await follow(page, "Back");
  await atHome(page);
});
