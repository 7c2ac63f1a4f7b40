import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/setup/browser.js";

/** The limits only catch a test that hangs. A busy machine must stay well inside them. */
const STEP_MS = 60_000;
const isRelease = Boolean(process.env.REVERSI_RELEASE);

export default defineConfig({
  testDir: "tests",
  testMatch: ["tests/browser/*.test.js", ...(isRelease ? ["tests/deliveries/{package,wordpress}.test.js"] : [])],
  grepInvert: isRelease ? undefined : /@release/,
  outputDir: "target/playwright",
  // The product's own modules run as they are written, without Playwright's compiler.
  build: { external: ["**/generated/**", "**/scripts/**", "**/www/**"] },
  // A test waits for much of its time.
  workers: availableParallelism() + 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A test that passes only the second time is listed as flaky, which is a race to mend.
  retries: 1,
  timeout: (isRelease ? 30 : 10) * STEP_MS,
  expect: { timeout: STEP_MS },
  use: {
    launchOptions: await chromiumOptions(),
    actionTimeout: STEP_MS,
    navigationTimeout: STEP_MS,
    viewport: { width: 768, height: 1024 },
    hasTouch: true,
    locale: "en-US",
    serviceWorkers: "block",
    // Drawing the frames of an animation is a fifth of a test's time.
    contextOptions: { reducedMotion: "reduce" },
  },
});
