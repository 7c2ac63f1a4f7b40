import { ReversiTable } from "./shell/element.js";

if (!customElements.get("reversi-table")) customElements.define("reversi-table", ReversiTable);
