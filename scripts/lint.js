// `npm run lint -- rust` or `-- js` checks only that half; `-- --fix` also repairs what it can.
import { parseArgs } from "node:util";
import { lintRust, lintScripts } from "./checks/linters.js";
import { runParts } from "./checks/parts.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureToolchain } from "./setup/toolchain.js";

const { values, positionals } = parseArgs({ options: { fix: { type: "boolean" } }, allowPositionals: true });

ensurePackages();
ensureToolchain();
await runParts([{ rust: () => lintRust(values.fix) }, { js: () => lintScripts(values.fix) }], positionals);
