// Checks the sentences, and declares them to the type checker. `node scripts/words.js pl` also lists what Polish lacks.
import { join } from "node:path";
import { ROOT } from "./setup/shell.js";
import { checkWords } from "./words/check.js";
import { writeIds } from "./words/ids.js";

/** Any other language may have gaps, which English fills. */
const KEPT_WHOLE = ["en", "es", "ja", ...process.argv.slice(2)];

const www = join(ROOT, "www");
writeIds(www);
const faults = checkWords(www, [join(ROOT, "wordpress")]).filter(
  ({ kind, language }) => kind !== "missing" || KEPT_WHOLE.includes(language),
);
for (const { file, kind, says } of faults) console.error(`${file}: ${kind}: ${says}`);
if (faults.length > 0) process.exitCode = 1;
