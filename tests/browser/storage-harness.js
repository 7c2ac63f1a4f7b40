// Looks into a page's storage, and fills it as an earlier release or a long life would have.
import { readFileSync } from "node:fs";

export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

/** The text under each key, whether it is in the database or still in the journal. */
export const storedIn = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const noted = Object.entries(localStorage).filter(([key]) => key.startsWith("reversi-writes:"));
    const exists = (await indexedDB.databases()).some(({ name }) => name === "reversi");
    const database = exists && (await settled(indexedDB.open("reversi")));
    const rows = database ? await settled(database.transaction("rows").objectStore("rows").getAll()) : [];
    if (database) database.close();
    const inOrder = [...rows, ...noted.map(([, text]) => JSON.parse(text))];
    const texts = new Map(inOrder.map(({ key, text }) => [key, text]));
    return Object.fromEntries([...texts].filter(([, text]) => text));
  });

/** The games on the shelf, as they are stored. */
export async function shelvedIn(page) {
  const games = Object.entries(await storedIn(page)).filter(([key]) => key.startsWith("kept:games:"));
  const readable = games.filter(([, text]) => text.endsWith("}")).map(([, text]) => JSON.parse(text));
  return readable.filter(({ game, deleted }) => (game?.moves || game?.setup) && !deleted);
}

/** Waits until the database has everything. */
export const drained = (page) => page.waitForFunction(() => localStorage.length === 0);

/** A tab that is not the game, and writes to localStorage as version 1 did. */
export async function version1Tab(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}embed.js`);
  return { page, write: (entries) => page.evaluate((values) => void Object.assign(localStorage, values), entries) };
}

/** Gives a device what release 0.1.0 had stored, before the game is opened on it. */
export async function fillAsVersion2(context, url, name = "tablet") {
  const { page } = await version1Tab(context, url);
  await page.evaluate(
    async ({ rows, localStorage: local }) => {
      const opening = indexedDB.open("reversi");
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("rows", { keyPath: "key" }).createIndex("tags", "tags", { multiEntry: true });
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("rows", "readwrite");
      for (const row of rows) transaction.objectStore("rows").put(row);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      opening.result.close();
      Object.assign(localStorage, local);
    },
    JSON.parse(sample(`version-2/${name}.json`)),
  );
  await page.close();
}
