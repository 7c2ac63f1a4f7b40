import assert from "node:assert/strict";
import { test } from "node:test";
import { addArchives } from "../../scripts/build/archives.js";
import { Files } from "../../scripts/build/files.js";

/** The date of the first file in each zip, from its header: local time, in steps of two seconds. */
async function zipDates() {
  const files = new Files([["sw.js", "// a worker"]]);
  await addArchives(files);
  return ["reversi-site.zip", "reversi-wordpress.zip"].map((name) => {
    const stamp = Buffer.from(files.get(name)).readUInt32LE(10);
    const bits = (from, count) => (stamp >>> from) % 2 ** count;
    return new Date(1980 + bits(25, 7), bits(21, 4) - 1, bits(16, 5), bits(11, 5), bits(5, 6), 2 * bits(0, 5));
  });
}

test("the files in both zips have the date of their build, or the one that it was given", async (t) => {
  t.after(() => delete process.env.SOURCE_DATE_EPOCH);
  delete process.env.SOURCE_DATE_EPOCH;
  const begun = Date.now();
  for (const date of await zipDates()) assert.ok(date > begun - 2000 && date <= Date.now(), String(date));

  const given = new Date("2030-05-01T14:00:00Z");
  process.env.SOURCE_DATE_EPOCH = String(given / 1000);
  assert.deepEqual(await zipDates(), [given, given]);
});
