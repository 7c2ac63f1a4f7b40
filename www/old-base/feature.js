import { isolate } from "../words/isolate.js";
import { OLD_WORDS } from "./context.js";

/** @import * as Now from "../types.js" */
/** @import * as Old from "./types.js" */

/** These are made once for a board. */
const TABLE_VIEWS = ["advice", "editor", "lesson", "review", "sketch"];

/** @type {(value: unknown) => unknown} */
const isolateAll = (value) =>
  typeof value === "string" ? isolate(value) : Array.isArray(value) ? value.map(isolateAll) : value;

/**
 * A catalog whose sentences isolate whatever text they are given.
 * @param {any} words
 * @returns {any}
 */
function isolating(words) {
  if (typeof words === "function") return (/** @type {unknown[]} */ ...facts) => words(...facts.map(isolateAll));
  if (Array.isArray(words)) return words.map(isolating);
  return words?.constructor === Object ? mapValues(words, isolating) : words;
}

/** @type {<From, To>(entries: Record<string, From> | undefined, map: (value: From, key: string) => To) => Record<string, To>} */
const mapValues = (entries, map) =>
  Object.fromEntries(Object.entries(entries ?? {}).map(([key, value]) => [key, map(value, key)]));

/**
 * An old screen has its feature's context, and not one of its own.
 * @param {Now.Context} context
 * @returns {Old.Context<any>}
 */
const sharedOf = (context) => Object.getPrototypeOf(context);

/**
 * @param {string} name
 * @param {Old.Feature<any>} feature
 * @returns {Now.Feature}
 */
export const oldFeature = (name, { words, styles, sheets, views }) => ({
  styles,

  async words(language) {
    OLD_WORDS.set(`${name}/${language}`, isolating((await (words[language] ?? words.en)?.())?.default));
    return "";
  },

  sheets: mapValues(sheets, (load) => async (context, argument) => {
    const make = async () => (await load()).default(sharedOf(context), argument);
    let sheet = await make();
    let { language } = context;
    if (context.signal.aborted) sheet.closed?.();
    context.signal.addEventListener("abort", () => sheet.closed?.());
    return () => {
      if (language !== context.language) {
        language = context.language;
        make().then((translated) => {
          (context.signal.aborted ? translated : sheet).closed?.();
          sheet = translated;
          context.draw();
        });
      }
      return sheet;
    };
  }),

  views: mapValues(views, (load, own) => {
    /** @type {WeakMap<object, Now.View>} */
    const kept = new WeakMap();
    /** @type {(context: Now.Context, argument: never) => Promise<Now.View>} */
    async function make(context, argument) {
      const [shared, lasts] = [sharedOf(context), TABLE_VIEWS.includes(own)];
      const view = await (await load()).default(shared, argument, (lasts ? shared : context).signal);
      if (lasts) kept.set(shared, view);
      return view;
    }
    return (context, argument) => kept.get(sharedOf(context)) ?? make(context, argument);
  }),
});
