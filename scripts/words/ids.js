import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { foldersUnder, patternsOf, readMessages, startFolder, variablesOf } from "./catalogs.js";

/**
 * Declares each sentence and its variables, so that the type checker finds a call that gets either wrong.
 * @param {string} www
 */
export function writeIds(www) {
  const messages = foldersUnder(www)
    .filter((folder) => folder !== startFolder(www))
    .flatMap((folder) => readMessages(folder, "en"));
  const lines = messages.flatMap((message) =>
    patternsOf(message).map(([id, pattern]) => {
      const variables = [...variablesOf(message, pattern)].map((name) => `"${name}"`);
      return `  "${id}": ${variables.join(" | ") || "never"};\n`;
    }),
  );
  const text = `// Written by \`node scripts/words.js\`.\nexport interface Sentences {\n${lines.join("")}}\n`;
  writeFileSync(join(www, "words", "ids.d.ts"), text);
}
