// Web hosts with the habits of real ones, each on a loopback port of its own.

import { expect } from "@playwright/test";
import { listen, staticFiles } from "../../scripts/serve.js";
import { DIST } from "../../scripts/setup/shell.js";
import { TablePage } from "./harness.js";

/**
 * Serves the site under `/club/games/`, and `pages` by their paths. `folder`, `refuses` and `holds` can
 * be changed later, and `asked` lists the requests.
 */
export async function startHost(site, { headers = {}, pages = {}, wasmType, ...changeable } = {}) {
  const host = { pages, folder: DIST, refuses: () => false, holds() {}, asked: [], ...changeable };
  const folders = new Map();
  const server = await listen(async (request, response) => {
    const [path] = request.url.split("?");
    host.asked.push(path);
    await host.holds(path);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (path in pages) {
      const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Club</title>${pages[path]}`;
      return response.setHeader("content-type", "text/html").end(page);
    }
    if (path === "/club/games") return response.writeHead(301, { location: "/club/games/" }).end();
    if (!path.startsWith("/club/games/") || host.refuses(path)) return response.writeHead(404).end();
    // Several hosts send index.html back to its folder.
    if (path.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    if (wasmType && path.endsWith(".wasm")) {
      const end = response.end.bind(response);
      response.end = (body) => response.setHeader("content-type", wasmType) && end(body);
    }
    request.url = path.slice("/club/games".length);
    if (!folders.has(host.folder)) folders.set(host.folder, staticFiles(host.folder));
    folders.get(host.folder)(request, response);
  });
  site.after(server.close);
  return Object.assign(host, { origin: server.url.slice(0, -1), url: `${server.url}club/games/`, close: server.close });
}

export async function freePort() {
  const { port, close } = await listen(() => {});
  close();
  return String(port);
}

/** Waits for something that no page can be asked to wait for, such as a request or a reload. */
export const until = (holds) =>
  expect.poll(() => holds().catch(() => false), { message: `never true: ${holds}`, intervals: [50] }).toBeTruthy();

export const CORS = { "access-control-allow-origin": "*" };

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const openTable = async (context, url) => new TablePage(await visit(context, url)).ready();

/** A device that has stored the site for offline use. */
export async function visitOnce(site, fragment = "", prepare) {
  const host = await startHost(site);
  const context = await site.device({ serviceWorkers: "allow" });
  await prepare?.(context, host);
  const table = await openTable(context, host.url + fragment);
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, context, table };
}

/** The board in a page's first frame, once it can be played, wherever the frame has gone by then. */
export async function framedTable(page) {
  const element = page.frameLocator("iframe").first().locator("reversi-table");
  await element.locator('[data-square="d3"][aria-label]').waitFor();
  return new TablePage(page.frames()[1], element);
}

/** Waits until the live game has this many moves. */
export async function movesReach(table, count) {
  const has = (count) => document.querySelector("reversi-table")?.transcript?.length === 2 * count;
  await table.page.waitForFunction(has, count);
}

/** The link that the share sheet offers, after `fill` has changed it. */
export async function sharedLink(table, fill) {
  await table.menu("Share");
  await fill?.(table.sheet);
  const link = await table.sheet.getByLabel("Link", { exact: true }).inputValue();
  await table.closeSheets();
  return link;
}

/** Plays against the computer, shares, and so uses all three wasm modules and a sheet. */
export async function useEveryModule(table) {
  await table.play("d3");
  await movesReach(table, 2);
  return sharedLink(table);
}
