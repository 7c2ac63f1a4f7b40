// `npm run test:file -- tests/browser/touch.test.js [-g words]` runs one file against a quick build.
import { browserTests, nodeTests } from "./checks/parts.js";
import { ensureChromium } from "./setup/browser.js";
import { fail } from "./setup/shell.js";

const [file, ...options] = process.argv.slice(2);
if (!file) fail("Name a test file, as in: npm run test:file -- tests/browser/touch.test.js");

// The build reads this as it is loaded.
process.env.REVERSI_QUICK = "1";
const { build } = await import("./build/index.js");
await build();

const isForNode = /tests.node/.test(file);
if (!isForNode) await ensureChromium();
await (isForNode ? nodeTests([file], { flags: options }) : browserTests(file, ...options)).catch(({ message }) =>
  fail(message),
);
