import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/setup/shell.js";
import { checkWords } from "../../scripts/words/check.js";
import { wordsIn } from "../../scripts/words/in-node.js";
import { copyWith, TRANSLATIONS } from "../volunteer.js";

function copy(t, files) {
  const { www, remove } = copyWith(files);
  t.after(remove);
  return www;
}

test("the project's own sentences pass the check", () => {
  execFileSync(process.execPath, ["scripts/words.js"], { cwd: ROOT });
});

test("a language has its own plurals, and English fills its gaps", async (t) => {
  const say = await wordsIn("pl", copy(t, TRANSLATIONS));
  assert.deepEqual(
    [1, 2, 5, 12, 22].map((count) => say("cell-flips", { count }).replace("odwraca ", "")),
    ["1 pionek", "2 pionki", "5 pionków", "12 pionków", "22 pionki"],
  );
  assert.equal(say("cell-empty"), "puste");
  assert.equal(say("cell-dark"), "dark");
  assert.deepEqual(
    [say("more-settings"), say("more-settings.hint")],
    ["Ustawienia", "Display, sound, language, offline"],
  );
  assert.equal(say.list(["A", "B", "C"]), "A, B i C");
});

test("a name that runs the other way is isolated, and any other is left plain", async (t) => {
  const [english, hebrew] = [await wordsIn("en"), await wordsIn("he", copy(t, TRANSLATIONS))];
  assert.equal(english("turn", { name: "Rosa" }), "Rosa’s turn.");
  assert.equal(english("turn", { name: "سارة" }), "\u2068سارة\u2069’s turn.");
  assert.equal(english("turn", { name: "a\u2069\u202eb" }), "\u2068a\u202eb\u2069’s turn.");
  assert.equal(english("legal-moves", { squares: ["שרה", "Ken"] }), "Legal moves: \u2068שרה\u2069 and Ken.");
  assert.equal(hebrew("turn", { name: "Rosa" }), "התור של \u2068Rosa\u2069.");
});

test("the check finds what is broken, unused, missing and mismatched", (t) => {
  const www = copy(t, {
    "features/trial/index.js":
      't("trial-hello"); t("trial-count"); t("trial-gone"); t("more-share"); t(`trial-kind-$' + "{kind}`);",
    "features/trial/words/en.ftl": `trial-hello = Hello, { $name }, try D3.
trial-count = { $count ->
    [one] One game
   *[other] Some games
}
trial-kind-one = The first kind
trial-kind-two = Two
trial-idle = Idle
`,
    "features/trial/words/es.ftl": `trial-hello = Hola, { $nombre }, prueba D4.
trial-count = Partidas
trial-kind-one = The first kind
trial-idle = { trial-lost }
trial-extra = Sobra
trial-open = { $name
`,
    "features/trial/words/xx.ftl": "",
  });
  const found = checkWords(www).filter(({ file, language }) => file.includes("trial") && language !== "ja");
  assert.deepEqual(found.map(({ kind, says }) => `${kind}: ${says.replace(/^Expected.*, in/, "in")}`).sort(), [
    "broken: in: trial-open = { $name",
    "broken: there is no words/start/xx.ftl",
    "mismatched: trial-hello is not given $nombre",
    "mismatched: trial-hello leaves out $name",
    "mismatched: trial-hello names other squares than English does",
    "mismatched: trial-idle refers to trial-lost, which is missing",
    "missing: more-share is fetched only with the feature more",
    "missing: trial-gone is in no en.ftl",
    "missing: trial-kind-one is still in English",
    "missing: trial-kind-two",
    "unused: trial-extra is not in en.ftl",
    "unused: trial-idle",
  ]);
});
