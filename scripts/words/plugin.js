import { posix, resolve } from "node:path";
import { catalogText, languagesIn, readLanguages } from "./catalogs.js";

const ONE_LANGUAGE = "\0words:";

/**
 * An import of an en.ftl gives a function that fetches its folder in any language, each from a file of its own.
 * @returns {import("vite").Plugin}
 */
export function fluentCatalogs() {
  let www = "";
  return {
    name: "fluent-catalogs",
    enforce: "pre",
    configResolved({ root }) {
      www = resolve(root, "www");
    },
    resolveId: { filter: { id: /^words:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /words:|\/en\.ftl/ },
      handler(id) {
        const folder = posix.dirname(id.replace(ONE_LANGUAGE, ""));
        if (id.startsWith(ONE_LANGUAGE)) return asModule(JSON.stringify(catalogText(folder, posix.basename(id))));
        if (id.endsWith("?languages")) return asModule(JSON.stringify(readLanguages(www)));
        const imports = languagesIn(www).map(
          (language) => `"${language}": () => import(${JSON.stringify(`words:${folder}/${language}`)})`,
        );
        return asModule(`async (language) => (await { ${imports} }[language]()).default`);
      },
    },
  };
}

/** @param {string} value */
const asModule = (value) => ({ code: `export default ${value};`, moduleType: "js" });
