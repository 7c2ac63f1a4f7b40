import { Download, Library } from "lucide";
import { saveFile } from "../../../platform/files.js";
import { isHomeScreenApp } from "../../../platform/home-screen.js";
import { button, buttonRow } from "../../../shell/controls/button.js";
import { html } from "../../../shell/controls/html.js";
import { callout, folded, hint, news, paragraph } from "../../../shell/controls/text.js";
import { sayMissing, storedState } from "./stored.js";

/** @import { Content, Context, Sheet } from "../../../types.js" */

const SINGLE_FILE = "reversi-offline.html";

/** Nothing if the host lacks it. Some hosts then answer with a page of their own, or with index.html. */
async function fetchSingleFile() {
  const response = await fetch(SINGLE_FILE);
  const file = await response.blob();
  return response.ok && (await file.text()).includes("data:application/wasm;base64,") ? file : undefined;
}

/**
 * @param {Context} context
 * @returns {() => Content}
 */
function singleFile({ t }) {
  /** Kept, because a share sheet may refuse to open after a slow download, and need a second tap. @type {Blob | undefined} */
  let file;
  let said = "";
  async function save() {
    said = t("hosting-offline-downloading");
    try {
      file ??= await fetchSingleFile();
      if (!file) said = t("hosting-offline-no-file");
      else if (await saveFile(SINGLE_FILE, file)) said = t("hosting-offline-file-saved", { name: SINGLE_FILE });
      else said = t("hosting-offline-file-not-saved");
    } catch {
      said = t("hosting-offline-file-needs-connection");
    }
  }
  return () =>
    folded(
      t("hosting-offline-file"),
      paragraph(t("hosting-offline-file-how")),
      buttonRow(button({ label: t("hosting-offline-download"), icon: Download, run: save })),
      news(said),
    );
}

/**
 * Whether the game is ready for a hall with no Wi-Fi, and the other ways to take it along.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function offlineSheet(context) {
  const { t, open, draw } = context;
  const fileOffer = singleFile(context);
  /** Unknown while the worker is at work. @type {Awaited<ReturnType<typeof storedState>> | undefined} */
  let state;
  let hasTried = false;

  storedState().then((found) => {
    state = found;
    draw();
  });

  async function storeAll() {
    [state, hasTried] = [undefined, true];
    state = await storedState("store_all");
  }

  function report() {
    if (!state) return callout(t("hosting-offline-preparing"));
    if (typeof state === "string") return callout(t(`hosting-offline-${state}`), { warning: true });
    if (state.length > 0) {
      return callout(t.join(hasTried && t("hosting-offline-failed"), sayMissing(t, state)), { warning: true });
    }
    const address = new URL(".", location.href).href;
    return [callout(t("hosting-offline-ready")), hint(t("hosting-offline-address", { address }))];
  }

  const asApp = () => [
    paragraph(t("hosting-offline-seven-days")),
    folded(
      t("hosting-offline-install"),
      paragraph(t("hosting-offline-install-how")),
      buttonRow(button({ label: t("hosting-offline-back-up"), icon: Library, run: () => open("shelf/shelf") })),
    ),
  ];

  return () => {
    const lacksSome = Array.isArray(state) && state.length > 0;
    const label = state === "failed" ? t("retry") : lacksSome && t("hosting-offline-store-rest");
    return {
      title: t("hosting-offline-title"),
      body: [html`<div aria-live="polite">${report()}</div>`, !isHomeScreenApp && asApp(), fileOffer()],
      main: label ? { label, run: storeAll } : undefined,
    };
  };
}
