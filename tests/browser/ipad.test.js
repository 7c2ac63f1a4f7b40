// What an iPad does differently, against stand-ins, and the self-check that an organizer runs on one.
import assert from "node:assert/strict";
import { test } from "./fixtures.js";

const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });

function asHomeScreenApp() {
  window.shared = [];
  Object.assign(navigator, {
    standalone: true,
    canShare: () => true,
    async share({ files }) {
      window.shared.push(await files[0].text());
      if (window.shared.length === 1) throw new DOMException("Cancelled", "AbortError");
    },
  });
}

test("in a Home Screen app a backup goes to the share sheet, and a cancelled one is not taken for made", async ({
  site,
}) => {
  const table = await site.open("", withScript(asHomeScreenApp));
  table.page.on("download", () => assert.fail("It was downloaded."));
  await table.play("d3c3");
  const isMarked = async () => "local:reminders" in (await table.stored());
  await table.menu("Our games");
  await table.press("Save a backup");
  await table.sheet.getByText("No backup was made").waitFor();
  assert.equal(await isMarked(), false);
  await table.press("Save a backup");
  await table.sheet.getByText("The backup is saved.").waitFor();
  assert.equal(await isMarked(), true);
  assert.match(await table.page.evaluate(() => window.shared[1]), /d3c3/);
});

test("a sleeve can drag no part of the main screen, so it cannot pull to refresh", async ({ site }) => {
  const { page } = await site.open();
  const draggable = await page.evaluate(() => {
    const { shadowRoot } = document.querySelector("reversi-table");
    // A touch may do what every element allows, from the touched one up to the first that could scroll.
    function allowsDrag(node) {
      const { touchAction, overflowY } = getComputedStyle(node);
      if (["none", "pinch-zoom"].includes(touchAction)) return false;
      const parent = node.parentElement ?? node.getRootNode().host;
      return ["auto", "scroll"].includes(overflowY) || !parent || allowsDrag(parent);
    }
    const parts = [...shadowRoot.querySelectorAll(".main, .main *")].filter((node) => node.offsetHeight > 0);
    return parts.length > 64 && parts.filter(allowsDrag).map((node) => node.className);
  });
  assert.deepEqual(draggable, []);
});

async function runCheck(table) {
  await table.menu("Settings", "Check this device");
  await table.press("Run the check");
  await table.sheet.getByText(/Everything works|Needing attention/).waitFor();
  return table.sheet.locator(".item").allTextContents();
}

/** A test's browser has no voice and no screen. */
function withVoiceAndScreen() {
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.getVoices = () => [{ name: "Samantha", lang: "en-US", localService: true }];
  speechSynthesis.speak = (utterance) => utterance.onstart();
  Object.defineProperty(navigator, "wakeLock", { value: { request: async () => ({ release() {} }) } });
}

test("the self-check passes on a sound device", async ({ site }) => {
  const table = await site.open("", { serviceWorkers: "allow", ...withScript(withVoiceAndScreen) });
  const findings = await runCheck(table);
  assert.deepEqual([findings.length, findings.filter((text) => !text.includes(": works"))], [8, []]);
  await table.assertAccessible();
});

function withLittle() {
  for (const name of ["serviceWorker", "wakeLock"]) delete Navigator.prototype[name];
  for (const name of ["Worker", "AudioContext"]) delete window[name];
  for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => null.blocked });
  speechSynthesis.getVoices = () => [{ name: "Remote", lang: "en-US", localService: false }];
}

test("the self-check says what to do about each thing that fails", async ({ site }) => {
  const table = await site.open("", withScript(withLittle));
  const advice = [/allow workers/, /Block All Cookies/, /https:/, /Allow sound/, /Spoken Content/, /Auto-Lock/];
  const findings = (await runCheck(table)).filter((text) => !text.includes(": works"));
  assert.equal(findings.length, advice.length);
  for (const [place, pattern] of advice.entries())
    assert.match(findings[place], new RegExp(`needs attention.*${pattern.source}`));
});
