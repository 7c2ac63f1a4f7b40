import { existsSync } from "node:fs";
import { installFromDebian } from "./debian.js";
import { packageTool } from "./packages.js";
import { attempt, fail, findProgram } from "./shell.js";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

async function findChromium() {
  const { chromium } = await import("playwright-core");
  return (
    process.env.CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

function installChromium() {
  if (installFromDebian(["chromium"])) return;
  attempt(process.execPath, packageTool("playwright-core/cli.js", "install", "chromium"));
}

/** The path of a Chromium, which is installed first if there is none. */
export async function ensureChromium() {
  if (!(await findChromium())) installChromium();
  return (await findChromium()) ?? fail("This needs Chrome or Chromium. Install one, or set CHROMIUM to its path.");
}

/** Starts a headless Chromium that makes no requests of its own. */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await ensureChromium(), args: ["--disable-quic", "--disable-gpu"] });
}
