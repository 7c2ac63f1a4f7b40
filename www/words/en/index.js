import paper from "./paper.js";
import sheets from "./sheets.js";
import table from "./table.js";
import views from "./views.js";

export default {
  paper,
  sheets,
  table,
  views,
};
