// Runs the test files that it is given in one process, so that they share one Chromium and one warm Playwright.
import { describe } from "node:test";
import { pathToFileURL } from "node:url";

for (const file of process.argv.slice(2)) describe(file, () => import(pathToFileURL(file)));
