import { existsSync } from "node:fs";
import { installFromDebian } from "./debian.js";
import { packageTool } from "./packages.js";
import { attempt, fail, findProgram } from "./shell.js";

/** Chromium without its windows and services, which runs the tests on about half the processor time. */
const HEADLESS_SHELL = "chromium-headless-shell";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

async function findChromium() {
  const { chromium } = await import("playwright-core");
  return (
    process.env.CHROMIUM ??
    findProgram(HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome") ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

/** Installs a Chromium if there is none, and the quicker one if this runs as root on Debian. */
export async function ensureChromium() {
  if (!process.env.CHROMIUM) installFromDebian([HEADLESS_SHELL]);
  if (!(await findChromium())) attempt(process.execPath, packageTool("playwright-core/cli.js", "install", "chromium"));
}

/** How to start a headless Chromium that makes no requests of its own. */
export async function chromiumOptions() {
  if (!(await findChromium())) await ensureChromium();
  const executablePath =
    (await findChromium()) ?? fail("This needs Chrome or Chromium. Install one, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-quic", "--disable-gpu"] };
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch(await chromiumOptions());
}
