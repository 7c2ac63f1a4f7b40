// The checks that are too slow for `npm test`. `npm run test:release -- wordpress` runs only that part.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build/index.js";
import { browserTests, cargo, nodeTests, runParts, testFiles } from "./checks/parts.js";
import { ensureChromium } from "./setup/browser.js";
import { installFromDebian } from "./setup/debian.js";
import { findProgram, ROOT } from "./setup/shell.js";
import { installFromConda } from "./setup/toolchain.js";

const WORDPRESS = ["wordpress", "wordpress-theme-twentytwentythree", "php-cli", "php-mysql", "php-xml", "php-zip"];

/** @param {string[]} packages */
function need(...packages) {
  if (!installFromDebian(packages)) throw new Error(`This part needs Debian's ${packages.join(", ")}.`);
}

const rust = {
  async "slow-rust"() {
    const hasRival = findProgram("gtp-rhino") || installFromDebian(["grhino"]);
    if (!hasRival) console.log("SKIPPED: the GTP match needs gtp-rhino.");
    const skipped = ["corpus", ...(hasRival ? [] : ["grhino"])].flatMap((name) => ["--skip", name]);
    await cargo(["test", "--workspace", "--all-features", "--tests", "--no-fail-fast", "--", "--ignored", ...skipped]);
  },
};

// Packing builds dist/ again, so all that use it take turns.
const site = {
  async "other-browsers"() {
    need("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth");
    if (!findProgram("geckodriver")) installFromConda("geckodriver", ["geckodriver"]);
    await nodeTests(testFiles("other-browsers"), { atOnce: 1 });
  },
  async wordpress() {
    need(...WORDPRESS, "mariadb-server-core", "mariadb-client-core");
    await browserTests("tests/deliveries/wordpress.test.js");
  },
  "slow-node"() {
    const isMarked = (/** @type {string} */ file) => readFileSync(join(ROOT, file), "utf8").includes("RELEASE_ONLY");
    return nodeTests(testFiles("node").filter(isMarked), { flags: ["--test-only"] });
  },
  "slow-browser": () => browserTests("--grep", "@release"),
  async installs() {
    await browserTests("tests/deliveries/package.test.js");
    await nodeTests(["tests/deliveries/workflow.test.js"]);
  },
};

process.env.REVERSI_RELEASE = "1";
await build();
await ensureChromium();
await runParts([rust, site], process.argv.slice(2));
