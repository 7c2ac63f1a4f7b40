import assert from "node:assert/strict";
import { test } from "node:test";
import { elementCode, shortcode } from "../../www/platform/embedding/code.js";
import { localVoice } from "../../www/platform/voice.js";

globalThis.window = globalThis;
globalThis.top = globalThis;
globalThis.navigator ??= {};
const { homeAt, isArchive } = await import("../../www/platform/embedding/home.js");

test("an address is read as people type it", () => {
  const folder = [
    "example.org/reversi",
    " https://example.org/reversi/ ",
    "EXAMPLE.org/reversi/index.html?from=mail#x",
  ];
  for (const typed of [
    ...folder,
    "https://example.org/reversi/add-to-your-site.html",
    "example.org/reversi/sw.js",
    "example.org/reversi/assets/page-0a1b2c3d.js",
    "ｅｘａｍｐｌｅ．ｏｒｇ/reversi",
  ]) {
    const { page, script, doubt } = homeAt(typed);
    assert.deepEqual(
      [page.href, script.href, doubt],
      ["https://example.org/reversi/", `${page}embed.js`, undefined],
      typed,
    );
  }
  for (const typed of [
    "",
    "reversi",
    "/reversi",
    "my site.org",
    "javascript:alert(1)",
    "C:\\reversi",
    "index.html",
    "a@b.org",
  ]) {
    assert.equal(homeAt(typed), undefined, typed);
  }
});

test("the address of a zip is refused as that, and a host or folder with such a name is not", () => {
  for (const typed of [
    "https://example.org/files/reversi-site.zip",
    "example.org/Reversi-Site.ZIP?dl=1",
    "example.org/reversi-site (1).zip ",
    "example.org/reversi.tar.gz",
    "reversi-site.zip",
  ]) {
    assert.deepEqual([homeAt(typed), isArchive(typed)], [undefined, true], typed);
  }
  for (const typed of ["https://club.zip/", "club.zip/reversi", "example.org/reversi.zipped", "example.org/v0.2/"]) {
    assert.ok(homeAt(typed), typed);
  }
});

test("the single file keeps its address, and gets a frame", () => {
  for (const name of ["reversi-offline.html", "game.html"]) {
    const code = elementCode(homeAt(`example.org/${name}`), { attributes: [], id: "a1", label: "Play" });
    assert.ok(code.startsWith(`<iframe src="https://example.org/${name}#board=a1"`), code);
  }
});

test("an address that visitors cannot use is doubted", () => {
  const doubts = (...all) => new Set(all.map((typed) => homeAt(typed).doubt));
  const hidden = [
    "localhost:8080",
    "192.168.1.20:8080/x",
    "10.0.0.5",
    "172.20.1.1",
    "hall.local",
    "http://nas/",
    "http://[fd00::1]/",
  ];
  assert.deepEqual(doubts(...hidden), new Set(["private-address"]));
  assert.deepEqual(doubts("172.32.1.1", "10.example.org", "local.example.org"), new Set([undefined]));
  assert.deepEqual(doubts("http://example.org"), new Set(["plain-http"]));
});

test("a value stays text in a shortcode", () => {
  assert.equal(shortcode([["moves", '"]<b>']]), '[reversi moves="&#34;&#93;&#60;b&#62;"]');
});

test("where every voice is the default, as in Safari, the voice goes by language and region", (t) => {
  const voice = (name, lang, maker = "voice.compact") => ({
    name,
    lang,
    voiceURI: `com.apple.${maker}.${name}`,
    default: true,
    localService: true,
  });
  const voices = [
    voice("Albert", "en-US", "speech.synthesis.voice"),
    { ...voice("Remote", "en-US"), localService: false },
    ...[
      ["Karen", "en-AU"],
      ["Daniel", "en-GB"],
      ["Samantha", "en-US"],
      ["Paulina", "es-MX"],
      ["Mónica", "es-ES"],
    ].map((each) => voice(...each)),
  ];
  globalThis.speechSynthesis = { getVoices: () => voices };
  t.after(() => delete globalThis.speechSynthesis);
  const chosen = (language, ...languages) => {
    Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
    return localVoice(language)?.name;
  };
  assert.deepEqual(
    [
      chosen("en", "en-GB", "en"),
      chosen("en", "fr-FR"),
      chosen("es", "en-US", "es-MX"),
      chosen("es", "en-US"),
      chosen("ja", "ja"),
    ],
    ["Daniel", "Samantha", "Paulina", "Mónica", undefined],
  );
});
