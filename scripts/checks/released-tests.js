// The Rust tests of the released commit, run against today's crate.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET_FOLDER } from "../setup/compiled-crates.js";
import { output, perform, ROOT } from "../setup/shell.js";
import { cargo } from "./parts.js";

const RELEASE = "462b27d";
const FOLDER = join(TARGET_FOLDER, "tmp", "released-tests");

const EXEMPT = [
  // Too slow to run twice. Today's copies of these run in the "slow" part.
  "neighborhood_matches_at_depth_12",
  "each_level_up_to_seven_is_a_fair_step_above_the_last",
  // It pins bytes that other programs misread, and that have been corrected since.
  "exports_are_written_as_other_programs_expect",
  // It pins how the search works, which is free to improve.
  "the_fixed_bench_visits_the_recorded_number_of_nodes",
];

const MANIFEST = `
[package]
name = "released-reversi-tests"
edition = "2024"

[workspace]

# Without "tools": those tests run programs that only the crate's own tests can find.
[features]
default = ["table", "records", "engine"]
table = []
records = []
engine = []

[lints.rust]
deprecated = "allow"
unexpected_cfgs = "allow"

[dev-dependencies]
neighborhood-reversi = { path = ${JSON.stringify(ROOT)}, features = ["tools"] }
proptest = { version = "1", default-features = false, features = ["alloc", "no_std"] }
serde = "1"
serde_json = "1"
wasm-bindgen-test = "0.3"

[profile.dev]
opt-level = 1
lto = "off"
debug = false
`;

/** Fails if a program written against the release no longer compiles, or gets other results. */
export async function checkReleasedInterface() {
  for (const features of ["", "table", "records", "engine"]) {
    await cargo(["check", "--quiet", "--test", "released", "--no-default-features", "--features", features]);
  }
  if (!output("git", ["cat-file", "-t", RELEASE])) {
    return console.log(`SKIPPED: the tests of ${RELEASE} need a clone that has that commit.`);
  }
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  await perform("git", ["archive", "--output", join(FOLDER, "tests.tar"), RELEASE, "tests"]);
  await perform("tar", ["-xf", "tests.tar"], { cwd: FOLDER });
  writeFileSync(join(FOLDER, "Cargo.toml"), MANIFEST);
  cpSync(join(ROOT, "Cargo.lock"), join(FOLDER, "Cargo.lock"));
  const place = ["--manifest-path", join(FOLDER, "Cargo.toml"), "--target-dir", TARGET_FOLDER];
  await cargo(["test", "--quiet", "--no-fail-fast", ...place, "--", ...EXEMPT.flatMap((name) => ["--skip", name])]);
}
