// `npm run build -- table` compiles only that wasm; `-- site` compiles none.
import { build } from "./build/index.js";

await build(process.argv.slice(2));
console.error("The site is in dist/");
