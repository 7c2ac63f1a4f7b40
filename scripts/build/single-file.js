import { parse } from "node-html-parser";
import { bundleWhole, contentsOf } from "./bundle.js";

/**
 * index.html with everything inside it.
 * @param {string} notices the licenses
 */
export async function singleFile(notices) {
  const built = new Map((await bundleWhole("index.html")).map((file) => [`./${file.fileName}`, contentsOf(file)]));
  const page = parse(String(built.get("./index.html")));
  for (const link of page.querySelectorAll("link[href^='./']")) {
    const type = link.getAttribute("rel") === "icon" ? "image/svg+xml" : "text/css";
    const contents = Buffer.from(built.get(link.attributes.href ?? "") ?? "");
    link.setAttribute("href", `data:${type};base64,${contents.toString("base64")}`).removeAttribute("crossorigin");
  }
  for (const script of page.querySelectorAll("script")) {
    const code = String(built.get(script.attributes.src ?? ""));
    if (/<\/script|<!--/i.test(code)) throw new Error("The script holds text that would break out of its tag");
    script.replaceWith(`<script type="module">${code}</script>`);
  }
  return `${page}<!--\n${notices.replaceAll("--", "–")}-->\n`;
}
