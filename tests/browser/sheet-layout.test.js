import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { allowAdvice } from "./coach-harness.js";
import { RELEASE_ONLY, test } from "./fixtures.js";
import { TablePage, WIPE_OUT } from "./harness.js";
import { movesReach, sharedLink } from "./hosts.js";
import { sheetFaults } from "./sheet-faults.js";

const NAMES = [
  "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis",
  "María del Carmen Fernández de la Torre y Villaverde",
];
const LONGEST_WORD = 25;

const PEOPLE = ["New game", "People", (table) => table.element.locator('[data-sheet="everyone"]').waitFor()];
const AGREED = ["More", "This game", "Our agreement"];
const CLUB = ["More", "Club hour"];
const LIST = [
  ...CLUB,
  "A list of names",
  fill("Type or paste the names", `Our club\n${NAMES.join("\n")}\nAnn\nann\nBo`),
];
const tab = (name) => (table) => table.sheet.getByRole("tab", { name }).dispatchEvent("click");

/** The way to every sheet, in English. Each step is a button to press, or a function. */
const WAYS = {
  "people/name": [...AGREED, "Dark: Guest", "Someone new"],
  "people/pick": [...AGREED, "Dark: Guest", "Someone new", fill("Name", NAMES[0]), "Add", "Light: Guest"],
  "people/agreed": [...AGREED, "Light: Guest", "Someone new", fill("Name", NAMES[1]), "Add"],
  "people/everyone": ["New game", "People"],
  "people/person": [...PEOPLE, NAMES[0]],
  "people/forget": [...PEOPLE, NAMES[0], "Edit", "Forget this person"],
  "people/edit": [...PEOPLE, NAMES[0], "Edit"],
  "shelf/own": [...PEOPLE, NAMES[0], "Games"],
  "more/more": ["More"],
  "more/game": ["More", "This game"],
  "learn/home": ["More", "Learn"],
  "learn/themes": ["More", "Learn", "More puzzles"],
  "learn/course": ["More", "Learn", "The course"],
  "learn/takeaway": ["More", "Learn", "The course", "First mixed test", ...Array(6).fill("Skip")],
  "learn/result": ["Leave", "More", "Learn", "Today’s puzzle", solveWithHelp, "Share"],
  "learn/about": ["Leave", "More", "Learn", "Rules and history"],
  "people/who": ["New game", ...NAMES],
  "people/terms": ["New game", ...NAMES, "Our agreement"],
  "share/link": ["More", "Share"],
  "share/paste": ["More", "Share", "Open a link you were sent"],
  "records/export": ["More", "Share", "A picture or a file"],
  "shelf/shelf": ["More", "Our games"],
  "shelf/game": ["More", "Our games", (table) => table.openShelved()],
  "shelf/note": ["More", "Our games", (table) => table.openShelved(), "Add a note"],
  "shelf/backup": ["More", "Our games", "Save a backup", "No, it is not"],
  "shelf/restore": ["More", "Our games", "Restore from copied text"],
  "shelf/deleted": ["More", "Our games", "Deleted games"],
  "records/import": [
    "More",
    "Our games",
    "Import games",
    fill("Paste or type the moves", `black;white;moves\n${NAMES.join(";")};${WIPE_OUT}\nAnn;Bo;f5d6\nAnn;Bo;d3c3h8`),
    "Read the moves",
  ],
  "records/tap-in": ["More", "Paper", "Tap in a game"],
  "records/moves": ["More", "Paper", "Tap in a game", "Tap in the moves", (table) => table.play("d3c3"), "Moves"],
  "paper/home": ["Close", "More", "Paper"],
  "paper/kit": ["More", "Paper", "Print a paper kit"],
  "paper/puzzles": ["More", "Paper", "Print six puzzles"],
  "paper/invitation": ["More", "Paper", "Invite a neighbor"],
  "settings/settings": ["More", "Settings"],
  "share/relay": ["More", "Settings", "Live play"],
  "public/switch": ["More", "Settings", "Public table"],
  "hosting/check": ["More", "Settings", "Check this device"],
  "hosting/offline": ["More", "Settings", "Play offline"],
  "coach/compare": ["Sketch", "Compare", (table) => table.play("e3a1")],
  "coach/losses": [(table) => table.element.getByRole("checkbox", { name: "Show the numbers" }).check(), "Discs lost"],
  "coach/levels": ["Close sketch", "More", "This game", "Put aside", "Computer"],
  "club/names": LIST,
  "club/plan": [...LIST, "Add them", tab("Round 1"), "Run a tournament"],
  "club/tournament": [...CLUB, tab("Round 1"), "Run a tournament", "Start and pair", /^Tournament/],
  "club/evening": [
    ...CLUB,
    tab("The season"),
    (table) => table.sheet.locator("details .item").last().dispatchEvent("click"),
  ],
  "club/hour": CLUB,
  "club/seats": [...CLUB, "Swap seats"],
  "club/table": [...CLUB, /^Table 1:/],
  "club/print": [...CLUB, "Print"],
  "club/seasons": [...CLUB, tab("The season"), "Seasons"],
  "club/rules": [...CLUB, "Boards and rules"],
  "club/finish": [...CLUB, "Finish the evening"],
  "notice/make": [...CLUB, tab("The season"), "Notice board"],
  "notice/hand-out": [...CLUB, tab("The season"), "Notice board", "Get the link"],
  "share/homes": ["More", "Share", "Play from two homes"],
  "share/invite": ["More", "Share", "Play from two homes", "Light"],
  "share/letter": [(table) => table.play("d3"), /^Send/],
  "share/join": [beInvited],
  "share/takeback": [askForTakeback],
  "more/resign": [agreeOnResigning, "More", "This game", "Resign"],
  "coach/as-practice": [
    (table) => allowAdvice(table, "Nobody"),
    (table) => table.play("d3"),
    "More",
    "This game",
    "Stop, with no winner",
    "Talk it over",
  ],
  "public/staff": [
    "More",
    "Settings",
    "Public table",
    fill("Staff code", "2468"),
    fill("The code again", "2468"),
    "Make it public",
    atRest,
    "More",
    "Staff",
  ],
  "public/forgotten": ["More", "Staff", "Forgot the code?"],
  "public/menu": ["More"],
  "public/new-game": [(table) => table.play("d3"), "New game"],
  "public/closed": [(table) => table.element.evaluate((host) => host.open_link("any"))],
  "public/still-there": [(table) => table.page.clock.setFixedTime(Date.now() + 250_000)],
};
/** These open only in a frame. */
const FRAMED_WAYS = { "share/tab": ["More", "Share", "Continue in its own tab"] };

function fill(label, text) {
  return (table) => table.sheet.getByLabel(label, { exact: label === "Name" }).fill(text);
}

function atRest(table) {
  return table.says("Sit down and play");
}

async function solveWithHelp(table) {
  await table.says("Today’s puzzle");
  while (!(await table.status()).includes("Solved")) {
    for (const help of ["Hint", "Answer"]) await table.button(help).dispatchEvent("click");
    await table.says("The move is");
    await table.play((await table.status()).match(/The move is (..)/)[1].toLowerCase());
  }
}

async function beInvited(table, site) {
  const host = await site.open(`#relay=${site.url}relay`);
  const address = await host.element.evaluate((element) => element.invite("light"));
  await host.page.context().close();
  await table.element.evaluate((element, link) => void element.open_link(link), address);
}

/** Someone who was shown the game takes a move back, and sends it again. */
async function askForTakeback(table, site) {
  await table.newGame();
  await table.play("d3c3");
  const onlooker = await site.tab(await site.device(), new URL(await sharedLink(table)).hash);
  await movesReach(onlooker, 2);
  await onlooker.press("Take back");
  await table.page.goto(await sharedLink(onlooker));
  await onlooker.page.context().close();
}

async function agreeOnResigning(table) {
  await table.newGame((sheet) => sheet.getByRole("checkbox", { name: /Allow resigning/ }).check(), ...NAMES);
  await table.play("d3");
}

/** The least width, with the longest words at their largest. The ways are in English, so that comes last. */
const HARDEST = [
  { width: 320, height: 568, lang: "es", doubled: true },
  { width: 768, height: 1024, lang: "es", doubled: true },
  { width: 844, height: 390, lang: "es", doubled: false },
  { width: 320, height: 568, lang: "en", doubled: false },
];
const SCREENS = [
  [320, 568],
  [390, 844],
  [768, 1024],
  [1024, 1366],
];
const ALL = ["es", "ja", "en"].flatMap((lang) =>
  SCREENS.flatMap(([short, long]) =>
    [false, true].flatMap((doubled) => [
      { width: short, height: long, lang, doubled },
      { width: long, height: short, lang, doubled },
    ]),
  ),
);

async function faultsOnTheWays(site, table, ways, layouts) {
  const faults = [];
  for (const [name, steps] of Object.entries(ways)) {
    for (const step of steps) {
      if (typeof step === "function") await step(table, site);
      else await table.button(step).last().dispatchEvent("click");
    }
    await table.element.locator(`[data-sheet="${name.split("/")[1]}"]`).waitFor();
    const found = await table.element.evaluate(sheetFaults, { layouts, longestWord: LONGEST_WORD });
    faults.push(...found.map((fault) => `${name} at ${fault}`));
    await table.element.evaluate(({ shadowRoot }) => {
      while (shadowRoot.querySelector(".sheet")) shadowRoot.querySelector(".sheet-head > :last-child").click();
    });
  }
  return faults;
}

async function assertSheetsHold(site, layouts) {
  const viewport = { width: 1366, height: 1366 };
  const table = await site.open("#moves=d3c3b3b2b1", { viewport, reducedMotion: "reduce" });
  const faults = await faultsOnTheWays(site, table, WAYS, layouts);

  // The ways have left that device a public table.
  const { page } = await site.open("", { viewport });
  const body = `<iframe src="${site.url}" width="1366" height="1366" style="position: fixed; inset: 0; border: 0"></iframe>`;
  await page.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.url}host.html`);
  const framed = new TablePage(page, page.frameLocator("iframe").locator("reversi-table"));
  faults.push(...(await faultsOnTheWays(site, framed, FRAMED_WAYS, layouts)));
  assert.ok(faults.length === 0, faults.join("\n"));
}

test("there is a way to every sheet in this file", () => {
  const features = new URL("../../www/features/", import.meta.url);
  const sheets = readdirSync(features)
    .filter((name) => !name.includes("."))
    .flatMap((feature) => {
      const [listed = ""] =
        readFileSync(new URL(`${feature}/index.js`, features), "utf8").match(/sheets: \{[^}]*/) ?? [];
      return [...listed.matchAll(/[{,]\s*"?([\w-]+)"?(?=\s*(?:[:,]|$))/g)].map(([, name]) => `${feature}/${name}`);
    });
  assert.deepEqual(Object.keys({ ...WAYS, ...FRAMED_WAYS }).sort(), sheets.sort());
});

test("every sheet holds on the smallest screens, with long names and doubled text", ({ site }) =>
  assertSheetsHold(site, HARDEST));

test("every sheet holds from 320 to 1366 px, both ways up, in each language", RELEASE_ONLY, ({ site }) =>
  assertSheetsHold(site, ALL),
);
