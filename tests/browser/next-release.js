import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/setup/shell.js";
import { printed, scratch } from "../deliveries/programs.js";

const UNUSED = ["dist", "docs", "fuzz", "node_modules", "target", "tests"];

/** Builds a real second release, in which every wasm file differs by an empty custom section. Gives its folder. */
export function buildNextRelease() {
  const project = scratch();
  for (const name of readdirSync(ROOT).filter((each) => !each.startsWith(".") && !UNUSED.includes(each))) {
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"), "junction");
  const generated = join(project, "generated");
  for (const path of readdirSync(generated, { recursive: true }).filter((each) => each.endsWith(".wasm"))) {
    appendFileSync(join(generated, path), Uint8Array.of(0, 2, 1, 120));
  }
  printed(project, process.execPath, ["-e", 'import("./scripts/build/site.js").then((site) => site.buildSite())']);
  return join(project, "dist");
}

export const releaseIn = (folder) =>
  /release" content="(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
