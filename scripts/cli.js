#!/usr/bin/env node
// `npx neighborhood-reversi`: serves the built game, or copies it for upload.
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveSite } from "./serve.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const USAGE = `Usage: neighborhood-reversi [--lan] [--port NUMBER]   serve the game; --lan lets a tablet join
       neighborhood-reversi --out FOLDER              copy the site, for any static host`;

/**
 * Replaces an earlier copy of the game, but never the files of another site.
 * @param {string} folder
 */
function copySite(folder) {
  const page = join(folder, "index.html");
  const holdsGame = existsSync(page) && readFileSync(page, "utf8").includes('name="reversi-release"');
  const taken = readdirSync(DIST).filter(
    (name) => statSync(join(DIST, name)).isFile() && existsSync(join(folder, name)),
  );
  if (!holdsGame && taken.length > 0) {
    throw new Error(`${folder} has its own ${taken.join(", ")}. Nothing was copied: choose a new folder.`);
  }
  cpSync(DIST, folder, { recursive: true });
  console.log(`The site is in ${folder}`);
}

try {
  const { values } = parseArgs({
    options: {
      out: { type: "string" },
      lan: { type: "boolean" },
      port: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) console.log(USAGE);
  else if (!existsSync(DIST)) throw new Error("The site has not been built. Run: npm run build");
  else if (values.out === "") throw new Error("--out needs a folder.");
  else if (values.out) copySite(resolve(values.out));
  else await serveSite(DIST, values);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
