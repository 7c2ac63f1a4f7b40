import sheets from "./sheets.js";
import table from "./table.js";
import views from "./views.js";

export default {
  sheets,
  table,
  views,
};
