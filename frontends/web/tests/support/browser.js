// Real Chromium, as a phone.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** A name for loopback that the browser does not trust, as it does not trust an address on a LAN. */
export const LAN_NAME = "arcade.test";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: "en-GB" };

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim(),
    args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, "--enable-unsafe-swiftshader"],
  });
}

/**
 * A script for the page, which holds until `fillTrianglesAgain()` is called there.
 * With no GPU, filling the triangles would take both cores, and leave ten frames a second.
 */
export function fillNoTriangles() {
  const { prototype } = WebGL2RenderingContext;
  const { clear, drawElements, drawArrays } = prototype;
  window.fillTrianglesAgain = () => void Object.assign(prototype, { clear, drawElements, drawArrays });
  prototype.clear = prototype.drawElements = prototype.drawArrays = () => {};
}

/** Waits until `check` gives something truthy, and returns that. */
export async function until(check) {
  for (const start = Date.now(); Date.now() - start < 120_000;) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`it never came true: ${check}`);
}

/** Lets so many of the browser's frames pass. */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Lands a finger on the first point, moves it through the others, and lifts it. */
export async function swipe(page, [first, ...others]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [first]);
  for (const point of others) await touch("touchMove", [point]);
  await touch("touchEnd", []);
  await session.detach();
}

/** The centre of a cell of the board. */
export async function cellAt(page, [x, y]) {
  const { origin, cell, turned } = JSON.parse(await page.getByRole("application").getAttribute("data-grid"));
  const [column, row] = turned ? [y, x] : [x, y];
  return { x: origin[0] + (column + 0.5) * cell[0], y: origin[1] + (row + 0.5) * cell[1] };
}

/** The text of each stored file whose path starts so. */
export function storedFiles(page, prefix) {
  return page.evaluate(async (prefix) => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("grid-arcade"));
    const files = await resultOf(database.transaction("files").objectStore("files").getAll());
    database.close();
    return files.filter((file) => file.path.startsWith(prefix)).map((file) => new TextDecoder().decode(file.bytes));
  }, prefix);
}
