// The desktop's `grid-arcade`, which `cargo test` has built.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { ROOT } from "./host.js";

export const PROGRAM = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/grid-arcade");

export function verify(replay) {
  return JSON.parse(execFileSync(PROGRAM, ["verify", "--json", "-"], { input: replay }));
}

function record(game, ...options) {
  const folder = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  execFileSync(PROGRAM, ["sim", game, ...options, "--record", folder]);
  const replays = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), "utf8"));
  rmSync(folder, { recursive: true });
  return replays;
}

/** What the best bot does on a game's first level. */
export function botActions(game, seed) {
  const [replay] = record(game, "--level", "1", "--seed", seed, "--games", "1");
  return JSON.parse(replay).actions.map(([, action]) => action);
}

/** So many of its games. */
export function botReplays(game, count, steps = 200) {
  return record(game, "--seed", "1", "--games", String(count), "--max-steps", String(steps));
}

/** The code of a replay. */
export const codeOf = (replay) => execFileSync(PROGRAM, ["share", "-"], { input: replay, encoding: "utf8" }).trim();

/** Imports a profile into a new home, and exports it from there. */
export function throughDesktop(profile) {
  const home = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  const env = { ...process.env, GRID_ARCADE_HOME: home };
  execFileSync(PROGRAM, ["profile", "import", "-"], { input: profile, env });
  const exported = execFileSync(PROGRAM, ["profile", "export", "-"], { env });
  rmSync(home, { recursive: true });
  return exported;
}
