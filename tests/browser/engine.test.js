// The engine in each kind of page that may hold it, bundled as the site bundles it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, bundleWhole, contentsOf } from "../../scripts/build/bundle.js";
import { Files } from "../../scripts/build/files.js";
import { listen, staticFiles } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup/shell.js";
import { test } from "./fixtures.js";

const GAME = { version: 1, rules: {}, moves: "f5d6c3d3c4f4f6f3e6e7" };
let folder;
let home;
let elsewhere;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "reversi-engine-"));
  const files = staticFiles(folder);
  const withCors = (request, response) => files(request, response.setHeader("access-control-allow-origin", "*"));
  [home, elsewhere] = [await listen(withCors), await listen(withCors)];
  const input = join(folder, "source.js");
  const engine = JSON.stringify(join(ROOT, "www/engine/index.js"));
  writeFileSync(input, `import { load_engine } from ${engine}; window.load_engine = load_engine;`);
  const [{ code: inline }] = await bundleWhole(input);
  const built = await bundle({ input, output: { entryFileNames: "engine.js" } });
  await new Files(built.map((file) => [file.fileName, contentsOf(file)])).write(folder);
  const script = (source) => `<script type="module" src="${source}"></script>`;
  const policy = (text) =>
    `<meta http-equiv="content-security-policy" content="default-src 'self' 'wasm-unsafe-eval'; ${text}">`;
  const pages = {
    plain: script("engine.js"),
    embed: script(`${elsewhere.url}engine.js`),
    sandbox: '<iframe sandbox="allow-scripts" src="plain.html"></iframe>',
    strict: policy("") + script("engine.js"),
    "no-workers": policy("worker-src 'none'") + script("engine.js"),
    single: `<script type="module">${inline}</script>`,
  };
  for (const [name, html] of Object.entries(pages))
    writeFileSync(join(folder, `${name}.html`), `<!doctype html>${html}`);
});

test.afterAll(() => {
  home?.close();
  elsewhere?.close();
  rmSync(folder, { recursive: true });
});

/** The innermost frame of a test page, once it has the script. */
async function open(site, name) {
  const page = await (await site.device()).newPage();
  await page.goto(name === "single" ? String(pathToFileURL(join(folder, "single.html"))) : `${home.url}${name}.html`);
  const frame = page.frames().at(-1);
  await frame.waitForFunction(() => window.load_engine);
  return frame;
}

for (const [name, place] of [
  ["plain", "a plain page"],
  ["embed", "a cross-origin embed"],
  ["sandbox", "a sandboxed iframe"],
  ["strict", "a page whose policy allows no blobs"],
  ["single", "a single file"],
]) {
  test(`in ${place}, a worker searches, reports, is cancelled and searches again`, async ({ site }) => {
    const frame = await open(site, name);
    const seen = await frame.evaluate(async (game) => {
      const engine = await window.load_engine();
      const first = await engine.analyze(game, { depth: 6 });
      const stop = new AbortController();
      const on_progress = ({ depth }) => depth === 5 && stop.abort();
      const endless = await engine
        .analyze(game, { exact: true, signal: stop.signal, on_progress })
        .catch((error) => error.name);
      return { first, endless, again: await engine.analyze(game, { depth: 6 }), in_worker: engine.in_worker };
    }, GAME);
    assert.equal(seen.first.depth, 6);
    assert.deepEqual(seen, { first: seen.first, endless: "AbortError", again: seen.first, in_worker: true });
  });
}

test("where no worker can start, searches are cut short and the page runs between them", async ({ site }) => {
  const frame = await open(site, "no-workers");
  const seen = await frame.evaluate(async (game) => {
    const engine = await window.load_engine();
    let ticks = 0;
    setInterval(() => ticks++, 1);
    const calls = [engine.analyze(game, { exact: true }), engine.choose(game, { level: 8 })];
    const ticksAtAnswers = await Promise.all(calls.map((call) => call.then(() => ticks)));
    const [{ exact }, move] = await Promise.all(calls);
    return { exact, move, ticksAtAnswers, in_worker: engine.in_worker };
  }, GAME);
  assert.match(seen.move, /^[a-h][1-8]$/);
  assert.deepEqual([seen.exact, seen.in_worker], [false, false]);
  assert.ok(seen.ticksAtAnswers[1] > seen.ticksAtAnswers[0]);
});

test("a worker that crashes in a search is replaced, and the call is answered", async ({ site }) => {
  const frame = await open(site, "plain");
  await frame.evaluate(async () => {
    window.engine = await window.load_engine();
  });
  const [worker] = frame.page().workers();
  await worker.evaluate(() => {
    performance.now = () => {
      throw new Error("broken clock");
    };
  });
  const replaced = frame.page().waitForEvent("worker");
  assert.equal((await frame.evaluate((game) => window.engine.analyze(game, { depth: 4 }), GAME)).depth, 4);
  assert.notEqual(await replaced, worker);
});

test("a failed download is a clear error, and loading can be tried again", async ({ site }) => {
  const frame = await open(site, "plain");
  const load = () =>
    frame.evaluate(() =>
      window.load_engine().then(
        () => "loaded",
        (error) => error.code,
      ),
    );
  await frame.page().route("**/*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  assert.equal(await load(), "engine_failed");
  assert.equal(await load(), "loaded");
});
