import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { serveSite } from "./serve.js";
import { fail, ROOT } from "./setup/shell.js";

try {
  const { values } = parseArgs({ options: { lan: { type: "boolean" }, port: { type: "string" } } });
  await build();
  await serveSite(join(ROOT, "dist"), values);
} catch (error) {
  fail(`${error instanceof Error ? error.message : error}\nUsage: npm start -- [--lan] [--port NUMBER]`);
}
