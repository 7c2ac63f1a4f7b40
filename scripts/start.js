import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { serveSite } from "./serve.js";
import { DIST, fail } from "./setup/shell.js";

try {
  const { values } = parseArgs({ options: { lan: { type: "boolean" }, port: { type: "string" } } });
  await build();
  await serveSite(DIST, values);
} catch (error) {
  fail(`${error instanceof Error ? error.message : error}\nUsage: npm start -- [--lan] [--port NUMBER]`);
}
