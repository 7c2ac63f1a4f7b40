import { expect, test } from "./fixtures.js";
import { TablePage } from "./harness.js";
import { fillAsVersion2 } from "./storage-harness.js";

const NOTE = `Bring <img src=x> "tea" & [cake]`;
const shownText = async (scope) => (await scope.locator(".notices :is(header, table)").allInnerTexts()).join("\n");

test("a notice board shows strangers just what its preview did, as a link and in a frame", async ({ site }) => {
  const context = await site.device();
  await fillAsVersion2(context, site.url);
  const tablet = await site.tab(context);
  const { sheet } = tablet;
  await tablet.press("Close sketch");
  await tablet.menu("Club hour");
  await sheet.getByRole("tab", { name: "Season" }).click();
  await tablet.follow("Notice board");
  await sheet.getByLabel("A few words").fill(NOTE);
  await sheet.getByLabel("Next meeting").fill("2099-01-13T19:00");
  await sheet.getByText("Tuesday, January 13").waitFor();
  const names = sheet.locator(".notices tbody th");
  const everyone = await names.allInnerTexts();
  expect(everyone.length).toBeGreaterThan(3);
  for (const name of everyone) expect(name).toMatch(/^\S+( \S\.)?$/);
  await sheet.getByText("Who is shown").click();
  await sheet
    .getByRole("checkbox", { name: everyone[0].split(" ")[0] })
    .first()
    .uncheck();
  await expect(names).toHaveText(everyone.slice(1));
  await sheet.getByLabel("Game of the week").selectOption({ index: 1 });
  await sheet.locator(".notices canvas").waitFor();
  await tablet.assertAccessible();
  const preview = await shownText(sheet);
  expect(preview).toContain(NOTE);

  await tablet.follow("Get the link");
  await sheet.getByRole("img", { name: "The link as a QR code" }).waitFor();
  const link = await sheet.getByLabel("Copy this").inputValue();
  const reader = await site.open(new URL(link).hash);
  expect(await shownText(reader.element)).toBe(preview);
  await reader.assertAccessible();
  await reader.press("Watch it");
  await reader.press("Next");
  await reader.says(/Move 1 of/);
  await reader.press("Leave");
  await reader.press("Try today’s puzzle");
  await reader.says(/Today’s puzzle/);
  await reader.press("Leave");
  await reader.element.getByText(NOTE).waitFor();

  await sheet.getByText("Frame", { exact: true }).click();
  await expect(sheet.getByLabel("Copy this")).toHaveValue(/^<iframe/);
  await reader.page.goto(`${site.url}embed.js`);
  await reader.page.setContent(await sheet.getByLabel("Copy this").inputValue());
  const framed = new TablePage(reader.page, reader.page.frameLocator("iframe").locator("reversi-table"));
  await framed.element.getByText(NOTE).waitFor();
});

test("a code that is missing, damaged or too long is named as such", async ({ site }) => {
  const table = await site.open("#mode=notice");
  await table.says(/has no code yet/);
  for (const [code, message] of [
    ["1eyJ0aXRs", /damaged or cut short/],
    ["a".repeat(50_000), /longer than a notice board can be/],
  ]) {
    await table.element.evaluate((host, value) => host.setAttribute("notice", value), code);
    await table.says(message);
  }
});
