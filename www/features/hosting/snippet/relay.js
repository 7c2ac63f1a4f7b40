// Naming a relay for the site. It goes into the code only once a message has been through it.
import { Download } from "lucide";
import { saveFile } from "../../../platform/files.js";
import { tryRelay } from "../../../platform/relay.js";
import { relayAt, SETTINGS_FILE } from "../../../platform/relay-address.js";
import { button, buttonRow } from "../../../shell/controls/button.js";
import { textField } from "../../../shell/controls/form.js";
import { folded, hint, news, paragraph } from "../../../shell/controls/text.js";

/** @param {import("../../../types.js").Translate} t */
export function relayFields(t) {
  let typed = "";
  /** @type {"trying" | "works" | "fails" | "bad-address" | undefined} */
  let trial;
  const working = () => (trial === "works" ? relayAt(typed) : undefined);

  /** @param {string} text */
  function set(text) {
    [typed, trial] = [text, undefined];
  }
  async function run() {
    const [tried, relay] = [typed, relayAt(typed)];
    trial = relay ? "trying" : "bad-address";
    const works = relay && (await tryRelay(relay));
    if (relay && typed === tried) trial = works ? "works" : "fails";
  }
  const save = () =>
    saveFile(SETTINGS_FILE, new Blob([`${JSON.stringify({ relay: working() })}\n`], { type: "application/json" }));

  return {
    /** @returns {import("../../../platform/embedding/code.js").Attributes} */
    attributes() {
      const relay = working();
      return relay ? [["relay", relay]] : [];
    },
    draw: () =>
      folded(
        t("snippet-relay"),
        paragraph(t("snippet-relay-what")),
        textField({ label: t("relay-address"), type: "url", value: typed, set, enter: run }),
        hint(t("relay-address.hint")),
        buttonRow(button({ label: t("snippet-relay-try"), kind: "outline", run })),
        news(trial && t(`relay-trial-${trial}`)),
        trial === "works" && [
          paragraph(t("snippet-relay-in-code")),
          buttonRow(
            button({
              label: t("snippet-relay-file", { name: SETTINGS_FILE }),
              icon: Download,
              kind: "outline",
              run: save,
            }),
          ),
        ],
      ),
  };
}
