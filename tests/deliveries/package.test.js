// The package and the crate, installed outside the checkout. The git installs take the last commit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/shell.js";
import { test } from "../browser/fixtures.js";
import { freePort, openTable, useEveryModule, visit } from "../browser/hosts.js";
import { printed, scratch, serving } from "./programs.js";

const VITE = "vite@8.4.5";
const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;
const GIT_URL = pathToFileURL(ROOT).href.replace(/\/$/, "");
const COMMIT = printed(ROOT, "git", ["rev-parse", "HEAD"]);
/** The crate's dependencies need not be compiled again. */
const SHARED_TARGET = { CARGO_TARGET_DIR: join(ROOT, "target", "installs") };

const PROGRAM = `
  import init, { Game, play, read_games, score } from "neighborhood-reversi";
  import initRules, { legal_moves } from "neighborhood-reversi/rules";
  import { load_engine } from "neighborhood-reversi/engine";
  async function main() {
    await Promise.all([init(), initRules()]);
    play("d3");
    const engine = await load_engine();
    const { move } = await engine.analyze(read_games("e6f4e3f6g5d6e7f5").games[0], { depth: 2 });
    const said = [legal_moves()[0], score().dark, new Game("classic").turn(), move, engine.in_worker].join(" ");
    engine.close();
    if (globalThis.document) document.body.append(Object.assign(document.createElement("output"), { value: said }));
    else console.log(said);
  }
  main();`;
const SAID = "d3 4 light c5 true";

async function checkInstall(site, source, env) {
  const project = scratch({
    "package.json": JSON.stringify({ private: true, type: "module" }),
    "main.js": PROGRAM,
    "index.html": '<!doctype html><body><script type="module" src="/main.js"></script>',
  });
  printed(project, "npm", ["install", "--no-audit", "--no-fund", source, VITE], env);
  assert.equal(printed(project, process.execPath, ["main.js"], env), SAID);
  const tool = (name) => join(project, "node_modules", ".bin", name);
  const context = await site.device();

  printed(project, tool("vite"), ["build"]);
  for (const mode of ["dev", "preview"]) {
    const url = await serving(
      site,
      project,
      tool("vite"),
      [mode, "--host", "127.0.0.1", "--port", await freePort()],
      ADDRESS,
    );
    assert.equal(await (await visit(context, url)).locator("output").textContent(), SAID, `vite ${mode}`);
  }

  const types = ["--noEmit", "--allowJs", "--checkJs", "--strict", "--module", "nodenext", "--target", "esnext"];
  printed(project, process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...types, "main.js"]);

  const url = await serving(site, project, "npx", ["--no", "--", "neighborhood-reversi", "--port", "0"], ADDRESS);
  await useEveryModule(await openTable(context, `${url}#opponent=1`));

  const copy = (folder) =>
    spawnSync(tool("neighborhood-reversi"), ["--out", folder], { cwd: project, encoding: "utf8" });
  assert.deepEqual([copy("public/game").status, copy("public/game").status], [0, 0]);
  assert.ok(existsSync(join(project, "public/game/reversi-offline.html")));
  assert.match(copy(".").stderr, /has its own index\.html\. Nothing was copied/);
  assert.match(readFileSync(join(project, "index.html"), "utf8"), /main\.js/);
}

test("the tarball works in Node, in Vite and through npx, with no Rust", async ({ site }) => {
  const folder = scratch();
  const tarball = printed(ROOT, "npm", ["pack", "--silent", "--pack-destination", folder]);
  const hasRust = (path) => ["cargo", "rustc", "micromamba"].some((name) => existsSync(join(path, name)));
  const others = process.env.PATH.split(delimiter).filter((path) => !hasRust(path));
  await checkInstall(site, join(folder, tarball), { PATH: [dirname(process.execPath), ...others].join(delimiter) });
});

test("a git URL builds itself, and works in the same ways", ({ site }) =>
  checkInstall(site, `git+${GIT_URL}#${COMMIT}`, SHARED_TARGET));

test("the crate works as a git dependency", () => {
  const project = scratch({
    "src/main.rs": `use neighborhood_reversi::rules::Game;
      fn main() { println!("{}", Game::default().legal_moves()); }`,
  });
  writeFileSync(
    join(project, "Cargo.toml"),
    `[package]\nname = "club"\nedition = "2021"\n[dependencies]\nneighborhood-reversi = { git = "${GIT_URL}", rev = "${COMMIT}" }\n`,
  );
  assert.equal(printed(project, "cargo", ["run", "--quiet"], SHARED_TARGET), "d3 c4 f5 e6");
});
