import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { Junk, Term } from "@fluent/syntax";
import {
  filesUnder,
  foldersUnder,
  languagesIn,
  Parts,
  patternsOf,
  readEntries,
  readLanguages,
  readMessages,
  startFolder,
  variablesOf,
} from "./catalogs.js";

/** @typedef {{ kind: "broken" | "unused" | "missing" | "mismatched", file: string, language: string, says: string }} Finding */

/** A quoted id, or a template such as `notice-${kind}` or `${id}.hint`. */
const MENTION = /["`]((?:[a-z][\w.-]*|\$\{[^}`]*\}(?=\.))(?:\$\{[^}`]*\}|[\w.-])*)["`]/g;
const CALL = /\bt\("([\w.-]+)"/g;

/**
 * @param {string} folder
 * @param {string} language
 */
const sentencesIn = (folder, language) =>
  readMessages(folder, language).flatMap((message) =>
    patternsOf(message).map(([id, pattern]) => ({
      id,
      folder,
      parts: new Parts(pattern),
      given: variablesOf(message, pattern),
    })),
  );

/** @typedef {ReturnType<typeof sentencesIn>[number]} Sentence */

/** @type {(kind: Finding["kind"], folder: string, language: string, says: string) => Finding} */
const finding = (kind, folder, language, says) => ({ kind, file: join(folder, `${language}.ftl`), language, says });

/** @param {string} path */
const featureOf = (path) => /[\\/]features[\\/]([^\\/]+)[\\/]/.exec(path)?.[1];

/** @param {string} text */
const squaresIn = (text) => [...new Set(text.match(/(?<![A-Za-z])[A-H][1-8](?!\d)/g))].sort().join(" ");

/**
 * Files that cannot be read, that no language or catalog owns, or that say a thing twice.
 * @param {string} www
 * @returns {Generator<Finding>}
 */
function* checkFiles(www) {
  const [languages, folders] = [languagesIn(www), foldersUnder(www)];
  const seen = new Set();
  for (const path of filesUnder(www).filter((each) => each.endsWith(".ftl"))) {
    const [folder, language] = [dirname(path), basename(path, ".ftl")];
    const broken = (/** @type {string} */ says) => finding("broken", folder, language, says);
    if (!languages.includes(language)) yield broken(`there is no words/start/${language}.ftl`);
    if (!folders.includes(folder)) yield broken("there is no en.ftl beside it");
    for (const junk of readEntries(folder, language).filter((entry) => entry instanceof Junk)) {
      yield broken(`${junk.annotations[0]?.message}, in: ${junk.content.split("\n")[0]}`);
    }
    for (const { id } of readMessages(folder, language)) {
      const key = [language, id.name, folder === startFolder(www)].join();
      if (seen.has(key)) yield broken(`${id.name} is defined twice`);
      seen.add(key);
    }
  }
  for (const [language, { direction, lists }] of Object.entries(readLanguages(www))) {
    const broken = (/** @type {string} */ says) => finding("broken", startFolder(www), language, says);
    if (direction !== "ltr" && direction !== "rtl") yield broken("the direction is neither ltr nor rtl");
    for (const tag of [language, lists]) {
      if (!/^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(tag)) yield broken(`${tag} is not a tag such as pl or pt-BR`);
    }
  }
}

/**
 * Holds English against the code.
 * @param {Sentence[]} english
 * @param {string[]} sources
 * @returns {Generator<Finding>}
 */
function* checkUse(english, sources) {
  const homes = new Map(english.map(({ id, folder }) => [id, featureOf(folder + sep)]));
  /** @type {{ feature?: string, mention: string }[]} */
  const mentions = english.flatMap(({ parts, folder }) =>
    [...parts.references].map((mention) => ({ feature: featureOf(folder + sep), mention })),
  );
  for (const file of sources) {
    const [code, feature] = [readFileSync(file, "utf8"), featureOf(file)];
    for (const [, mention = ""] of code.matchAll(MENTION)) mentions.push({ feature, mention });
    for (const [, id = ""] of code.matchAll(CALL)) {
      const home = homes.get(id);
      if (!homes.has(id)) yield { kind: "missing", file, language: "en", says: `${id} is in no en.ftl` };
      else if (feature && home && home !== feature) {
        yield { kind: "missing", file, language: "en", says: `${id} is fetched only with the feature ${home}` };
      }
    }
  }
  const uses = mentions.map(({ feature, mention }) => {
    const parts = mention.split(/\$\{[^}]*\}/).map((part) => part.replaceAll(".", "\\."));
    return { feature, pattern: new RegExp(`^${parts.join("[\\w-]+")}$`) };
  });
  for (const { id, folder } of english) {
    const home = homes.get(id);
    const isUsed = uses.some(({ feature, pattern }) => (!home || !feature || home === feature) && pattern.test(id));
    if (!isUsed) yield finding("unused", folder, "en", id);
  }
}

/**
 * Holds one translated file against its English.
 * @param {string} folder
 * @param {string} language
 * @param {Set<string>} known the ids that a sentence may refer to
 * @returns {Generator<Finding>}
 */
function* checkTranslation(folder, language, known) {
  const own = new Map(sentencesIn(folder, language).map(({ id, parts }) => [id, parts]));
  for (const { id, parts: english, given } of sentencesIn(folder, "en")) {
    const parts = own.get(id);
    own.delete(id);
    if (!parts || (language !== "en" && parts.text === english.text && /[a-z]{2} [a-z]{2}/.test(parts.text))) {
      yield finding("missing", folder, language, parts ? `${id} is still in English` : id);
      continue;
    }
    const faults = [
      ...[...english.needed].filter((name) => !parts.variables.has(name)).map((name) => `leaves out $${name}`),
      ...[...parts.variables].filter((name) => !given.has(name)).map((name) => `is not given $${name}`),
      ...[...parts.references].filter((name) => !known.has(name)).map((name) => `refers to ${name}, which is missing`),
    ];
    if (squaresIn(parts.text) !== squaresIn(english.text)) faults.push("names other squares than English does");
    for (const fault of faults) yield finding("mismatched", folder, language, `${id} ${fault}`);
  }
  for (const id of own.keys()) yield finding("unused", folder, language, `${id} is not in en.ftl`);
}

/**
 * Finds the sentences that are broken, unused, missing or mismatched.
 * @param {string} www
 * @param {string[]} [elsewhere] other folders whose code uses sentences
 * @returns {Finding[]}
 */
export function checkWords(www, elsewhere = []) {
  const folders = foldersUnder(www);
  const english = folders.filter((each) => each !== startFolder(www)).flatMap((each) => sentencesIn(each, "en"));
  const sources = [www, ...elsewhere].flatMap(filesUnder).filter((path) => path.endsWith(".js"));
  const findings = [...checkFiles(www), ...checkUse(english, sources)];
  for (const language of languagesIn(www)) {
    const entries = folders.flatMap((folder) => [...readEntries(folder, "en"), ...readEntries(folder, language)]);
    const terms = entries.flatMap((entry) => (entry instanceof Term ? `-${entry.id.name}` : []));
    const known = new Set([...english.map(({ id }) => id), ...terms]);
    for (const folder of folders) findings.push(...checkTranslation(folder, language, known));
  }
  return findings.map((each) => ({ ...each, file: relative(dirname(www), each.file) }));
}
