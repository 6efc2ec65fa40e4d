// The desktop's `grid-arcade`, which `cargo test` has built.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { ROOT } from "./host.js";

const PROGRAM = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/grid-arcade");

export function verify(replay) {
  return JSON.parse(execFileSync(PROGRAM, ["verify", "--json", "-"], { input: replay }));
}

/** What the best bot does on a game's first level. */
export function botActions(game, seed) {
  const folder = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  execFileSync(PROGRAM, ["sim", game, "--level", "1", "--seed", seed, "--games", "1", "--record", folder]);
  const replay = JSON.parse(readFileSync(path.join(folder, readdirSync(folder)[0])));
  rmSync(folder, { recursive: true });
  return replay.actions.map(([, action]) => action);
}

/** Imports a profile into a new home, and exports it from there. */
export function throughDesktop(profile) {
  const home = mkdtempSync(path.join(tmpdir(), "grid-arcade-"));
  const env = { ...process.env, GRID_ARCADE_HOME: home };
  execFileSync(PROGRAM, ["profile", "import", "-"], { input: profile, env });
  const exported = execFileSync(PROGRAM, ["profile", "export", "-"], { env });
  rmSync(home, { recursive: true });
  return exported;
}
