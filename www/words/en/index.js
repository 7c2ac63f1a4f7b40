import coach from "./coach.js";
import paper from "./paper.js";
import sheets from "./sheets.js";
import table from "./table.js";
import views from "./views.js";

export default {
  coach,
  paper,
  sheets,
  table,
  views,
};
