// Getting the page, keeping it, and getting the next one.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { until } from "./support/browser.js";
import { BUILT } from "./support/host.js";
import { atHome, startGame } from "./support/menus.js";
import { loseSnake } from "./support/moves.js";
import { prepare, visit } from "./support/visit.js";

const installed = (page) => until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state === "activated"));
const versionOf = async (page) => (await page.locator("script").first().getAttribute("src")).match(/[0-9a-f]{16}/)[0];

/** A copy of the built page that differs only in its version. */
function publish(t, version, next) {
  const folder = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of readdirSync(BUILT).filter((name) => !/\.(br|gz)$/.test(name))) {
    const text = readFileSync(path.join(BUILT, name), "latin1").replaceAll(version, next);
    writeFileSync(path.join(folder, name.replace(version, next)), text, "latin1");
  }
  return folder;
}

/** Looks for a new version, and returns the state that its worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

test("a first visit takes at most 1.35 MB, and the next needs no network", async (t) => {
  const { host, open } = await prepare(t);
  const page = await open();
  await installed(page);
  assert.ok(host.bytesSent <= 1_350_000, `${host.bytesSent} bytes`);
  t.diagnostic(`${host.bytesSent} bytes`);

  host.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await page.reload();
  await startGame(page, "snake");
  await loseSnake(page);
  await atHome(await open(`${host.url}?lang=vi`));
});

test("a new version arrives whole, and at the next start", async (t) => {
  const { page, host } = await visit(t, { expectsErrors: true });
  await installed(page);
  const old = await versionOf(page);
  const [broken, next] = ["0", "1"].map((digit) => digit.repeat(16));

  host.folder = publish(t, old, broken);
  rmSync(path.join(host.folder, `arcade_bg-${broken}.wasm`));
  assert.equal(await update(page), "redundant");
  await page.reload();
  assert.equal(await versionOf(page), old);

  await startGame(page, "snake");
  host.folder = publish(t, old, next);
  await until(async () => (await update(page)) === "activated");
  await loseSnake(page);
  assert.equal(await versionOf(page), old);

  host.stop();
  await page.reload();
  await atHome(page);
  assert.equal(await versionOf(page), next);
});

test("the browser finds a name and icons to install it with", async (t) => {
  const { page, host } = await visit(t);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.name, manifest.startUrl], [[], "Grid Arcade", host.url]);
  assert.equal(manifest.icons.length, 3);
  for (const { url, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(url)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
