import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { findProgram, ROOT } from "../../scripts/setup/shell.js";
import { installFromConda } from "../../scripts/setup/toolchain.js";

test("actionlint accepts the Pages workflow", () => {
  if (!findProgram("actionlint")) assert.ok(installFromConda("actionlint", ["actionlint"]), "Install actionlint.");
  const { status, stdout } = spawnSync("actionlint", [".github/workflows/pages.yml"], { cwd: ROOT, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
