// The real server on loopback, and the desktop's bot as a guest in one of its rooms.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { PROGRAM } from "./desktop.js";
import { BUILT } from "./host.js";

/** Runs the program until the test ends. Gives a function that waits for its next line of JSON. */
function run(test, ...words) {
  const home = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  const child = spawn(PROGRAM, [...words, "--json"], { env: { ...process.env, GRID_ARCADE_HOME: home } });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  test.after(() => {
    child.kill();
    rmSync(home, { recursive: true, force: true });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextLine() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`\`${words[0]}\` has ended: ${errors}`);
    return JSON.parse(value);
  }
  return { child, nextLine };
}

export async function startServer(test) {
  const { child, nextLine } = run(test, "serve", "--bind", "127.0.0.1:0", "--web", BUILT);
  return { url: (await nextLine()).url, stop: () => child.kill("SIGTERM") };
}

/** Runs `host` or `join` for the easy bot. `result` waits for its seat, the winner and the checksum. */
export async function botInRoom(test, ...words) {
  const { nextLine } = run(test, ...words, "--name", "Desk", "--bot", "easy");
  return { link: (await nextLine()).room, result: nextLine };
}
