import { ReversiTable } from "./element.js";

if (!customElements.get("reversi-table")) customElements.define("reversi-table", ReversiTable);
