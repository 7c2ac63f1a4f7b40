// npm runs this before it packs, and when another project installs this one from git. Both need a
// build. It also runs it after a plain `npm install` here, which should not take minutes of Rust.
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "./build/index.js";
import { ROOT } from "./setup/shell.js";

const { INIT_CWD = ROOT, npm_command = "" } = process.env;
const startedHere = join(realpathSync(INIT_CWD), sep).startsWith(join(realpathSync(ROOT), sep));
if (!startedHere || ["pack", "publish"].includes(npm_command)) await build();
