// Reads the Fluent files. A catalog is a folder with an en.ftl, and the folders inside it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Message, parse, Resource, serialize, Term, Visitor } from "@fluent/syntax";

/** @import { Pattern, SelectExpression, VariableReference } from "@fluent/syntax" */
/** @import { LanguageFacts } from "../../www/words/types.js" */

/** @param {string} www */
export const startFolder = (www) => join(www, "words", "start");

/** @param {string} folder */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((path) => join(folder, path));

/** Each folder here that has English sentences. @param {string} folder */
export const foldersUnder = (folder) =>
  filesUnder(folder)
    .filter((path) => path.endsWith(`${sep}en.ftl`))
    .map(dirname);

/** @param {string} www */
export function languagesIn(www) {
  const tags = readdirSync(startFolder(www)).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
  return [...new Set(["en", ...tags.sort()])];
}

/**
 * A file that is missing has no entries.
 * @param {string} folder
 * @param {string} language
 */
export function readEntries(folder, language) {
  const path = join(folder, `${language}.ftl`);
  // The decoder drops the mark that some editors put first.
  return existsSync(path) ? parse(new TextDecoder().decode(readFileSync(path)), { withSpans: false }).body : [];
}

/**
 * @param {string} folder
 * @param {string} language
 */
export const readMessages = (folder, language) =>
  readEntries(folder, language).filter((entry) => entry instanceof Message);

/**
 * A message's value and attributes, by the ids that the page asks for.
 * @param {Message} message
 * @returns {[id: string, pattern: Pattern][]}
 */
export const patternsOf = ({ id, value, attributes }) => [
  ...(value ? [/** @type {[string, Pattern]} */ ([id.name, value])] : []),
  ...attributes.map((each) => /** @type {[string, Pattern]} */ ([`${id.name}.${each.id.name}`, each.value])),
];

const PLURALS = /^(zero|one|two|few|many|other)$/;

/** What a pattern is made of. */
export class Parts extends Visitor {
  /** @type {Set<string>} */
  variables = new Set();
  /** The variables that no translation can do without: all but those that only choose a plural. @type {Set<string>} */
  needed = new Set();
  /** The messages and terms that it refers to. @type {Set<string>} */
  references = new Set();
  text = "";

  /** @param {Pattern} pattern */
  constructor(pattern) {
    super();
    this.visit(pattern);
  }

  /** @param {VariableReference} node */
  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.needed.add(id.name);
  }

  /** @param {SelectExpression} node */
  visitSelectExpression({ selector, variants }) {
    const isPlural = variants.every(({ key }) => key.type === "NumberLiteral" || PLURALS.test(key.name));
    if (isPlural && selector.type === "VariableReference") this.variables.add(selector.id.name);
    else this.visit(selector);
    for (const { value } of variants) this.visit(value);
  }

  /** @param {import("@fluent/syntax").MessageReference} node */
  visitMessageReference({ id, attribute }) {
    this.references.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  /** @param {import("@fluent/syntax").TermReference} node */
  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  /** @param {import("@fluent/syntax").TextElement} node */
  visitTextElement({ value }) {
    this.text += `${value}\n`;
  }
}

/**
 * The variables that the page hands to a sentence: those that English uses, and any that its note names.
 * @param {Message} message
 * @param {Pattern} pattern
 */
export function variablesOf(message, pattern) {
  const noted = pattern === message.value ? (message.comment?.content.match(/(?<=\$)\w+/g) ?? []) : [];
  return new Set([...new Parts(pattern).variables, ...noted]);
}

/**
 * One file's messages and terms, with English wherever the translation has a gap.
 * @param {string} folder
 * @param {string} language
 */
function filled(folder, language) {
  /** @type {Map<string, Message | Term>} */
  const entries = new Map();
  for (const entry of [...readEntries(folder, "en"), ...readEntries(folder, language)]) {
    if (!(entry instanceof Message || entry instanceof Term)) continue;
    const key = `${entry.type} ${entry.id.name}`;
    const english = entries.get(key);
    const own = new Set(entry.attributes.map(({ id }) => id.name));
    entry.attributes.push(...(english?.attributes.filter(({ id }) => !own.has(id.name)) ?? []));
    entry.value ??= english?.value ?? null;
    entry.comment = null;
    entries.set(key, entry);
  }
  return [...entries.values()];
}

/**
 * A catalog as the page downloads it: whole, and without the notes.
 * @param {string} folder
 * @param {string} language
 */
export const catalogText = (folder, language) =>
  serialize(new Resource(foldersUnder(folder).flatMap((each) => filled(each, language))), {});

/**
 * @param {string} www
 * @returns {Record<string, LanguageFacts>}
 */
export function readLanguages(www) {
  /** @type {(entry: Message | Term) => [string, string]} */
  const fact = ({ id, value }) => [id.name, value ? new Parts(value).text.trim() : ""];
  /** @param {string} language */
  const factsOf = (language) => Object.fromEntries(filled(startFolder(www), language).map(fact));
  return Object.fromEntries(languagesIn(www).map((language) => [language, /** @type {any} */ (factsOf(language))]));
}
