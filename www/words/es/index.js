import coach from "./coach.js";
import hosting from "./hosting.js";
import links from "./links.js";
import paper from "./paper.js";
import records from "./records.js";
import sheets from "./sheets.js";
import table from "./table.js";
import views from "./views.js";

/** @type {import("../../types.js").Words} */
export default {
  coach,
  hosting,
  links,
  paper,
  records,
  sheets,
  table,
  views,
};
