// The last step of the page: which site, and the code for it.
import { Copy } from "lucide";
import { copyField } from "../../../platform/clipboard.js";
import { elementCode, frameCode, shortcode } from "../../../platform/embedding/code.js";
import { homeAt, isArchive } from "../../../platform/embedding/home.js";
import { button, buttonRow } from "../../../shell/controls/button.js";
import { choice, field, textField } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { callout, hint, news, paragraph } from "../../../shell/controls/text.js";

/** @import { Content, Translate } from "../../../types.js" */
/** @import { Attributes } from "../../../platform/embedding/code.js" */

const SITES = /** @type {const} */ (["frame", "wordpress", "element"]);
const ARCHIVES = { plugin: "reversi-wordpress.zip", site: "reversi-site.zip" };

const newBoardId = () => Math.random().toString(36).slice(2, 8);

/**
 * Links to the zips beside this page or, where one was not uploaded, what to do about that.
 * @param {Translate} t
 * @param {() => unknown} draw
 * @returns {(which: keyof typeof ARCHIVES) => Content}
 */
function downloads(t, draw) {
  const missing = new Set();
  for (const name of Object.values(ARCHIVES)) {
    /** @param {Response} response */
    const answered = ({ ok, headers }) => {
      // Some hosts answer for a missing file with a page.
      if (!ok || headers.get("content-type")?.includes("html")) missing.add(name);
      draw();
    };
    fetch(name, { method: "HEAD" }).then(answered, () => {});
  }
  return (which) =>
    missing.has(ARCHIVES[which])
      ? hint(t(`snippet-no-${which}`))
      : paragraph(html`<a href=${ARCHIVES[which]} download>${t(`snippet-get-${which}`)}</a>`);
}

/**
 * @param {Translate} t
 * @param {() => unknown} draw
 * @returns {(attributes: Attributes | undefined) => Content} there are none while the choices have a fault
 */
export function pasteFields(t, draw) {
  const download = downloads(t, draw);
  /** @type {(typeof SITES)[number]} */
  let site = "frame";
  let address = new URL(".", location.href).href;
  let id = newBoardId();
  /** The code that was last copied, and whether that worked. @type {{ code: string, worked: boolean } | undefined} */
  let taken;

  /**
   * @param {Attributes | undefined} attributes
   * @returns {{ code: string, problem?: string | false }}
   */
  function write(attributes) {
    const home = homeAt(address);
    if (!attributes) return { code: "", problem: t("snippet-mend-moves") };
    if (site === "wordpress") return { code: shortcode(attributes) };
    if (!home) return { code: "", problem: t(isArchive(address) ? "snippet-archive-address" : "snippet-bad-address") };
    const code = (site === "element" ? elementCode : frameCode)(home, { attributes, id, label: t("snippet-fallback") });
    const isOnlyFrame = site === "element" && !home.script;
    return { code, problem: home.doubt ? t(`snippet-${home.doubt}`) : isOnlyFrame && t("snippet-single-file") };
  }

  /** Each copy is a board of its own. */
  function renew() {
    if (taken) id = newBoardId();
    taken = undefined;
  }

  async function copy() {
    renew();
    draw();
    const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
    taken = { code: box.value, worked: await copyField(box) };
  }

  return (attributes) => {
    if (write(attributes).code !== taken?.code) renew();
    const { code, problem } = write(attributes);
    const copiedByHand = () => (taken = { code, worked: true });
    return [
      choice({
        label: t("snippet-site"),
        value: site,
        set: (value) => (site = value),
        choices: SITES.map((value) => ({
          value,
          label: t(`snippet-sites-${value}`),
          hint: t(`snippet-sites-${value}.hint`),
        })),
      }),
      paragraph(t(`snippet-steps-${site}`)),
      site !== "wordpress" &&
        textField({ label: t("snippet-address"), type: "url", value: address, set: (typed) => (address = typed) }),
      download(site === "wordpress" ? "plugin" : "site"),
      html`<div aria-live="polite">${problem && callout(problem, { warning: true })}</div>`,
      field(
        t("snippet-code"),
        html`<textarea readonly rows="6" dir="ltr" spellcheck="false" .value=${code} @copy=${copiedByHand}></textarea>`,
      ),
      buttonRow(button({ label: t("snippet-copy-code"), icon: Copy, primary: true, disabled: !code, run: copy })),
      news(taken && t(taken.worked ? "snippet-copied" : "snippet-not-copied")),
    ];
  };
}
