import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { openFirefox, openWebKit, type Remote } from "./other-browsers";

const PANEL = `//*[@aria-label="Decision"]`;
const READY = `${PANEL}[@aria-busy="false"]`;
const LOG = `//*[@role="log"][@aria-label="Log"]`;

const button = (start: string, within = ""): string =>
  `${within}//*[self::button or @role="button"][not(@disabled)]` +
  `[starts-with(normalize-space(), "${start}") or starts-with(@aria-label, "${start}")]`;
const saying = (words: string, within = ""): string => `${within}[contains(., "${words}")]`;

/** A target on row 1, where a move is possible whatever the deal. */
const onStartingLine = (words: string): string =>
  `//*[@aria-label="Board"]//*[@role="button"][not(starts-with(@aria-label, "Place"))]` +
  `[substring(substring-after(@aria-label, "${words}"), 2) = "1"]`;

/** Plays one turn against the computer, resigns, and opens the replay. */
async function play(browser: Remote, url: string): Promise<void> {
  const has = (xpath: string): Promise<boolean> =>
    browser.run(`document.evaluate(${JSON.stringify(`boolean(${xpath})`)}, document).booleanValue`);
  /** Clicks until `outcome` is on the page, since a button may still be on its way. */
  const click = (xpath: string, outcome: string): Promise<void> =>
    expect(async () => {
      if (!(await has(outcome)) && (await has(xpath))) await browser.click(xpath);
      expect(await has(outcome), outcome).toBe(true);
    }).toPass({ timeout: 45_000, intervals: [500] });

  await browser.open(url);
  await browser.run(`void (window.faults = [], addEventListener("error", (e) => faults.push(e.message)),
    addEventListener("unhandledrejection", (e) => faults.push(String(e.reason))))`);
  const name = `//label[contains(., "Your name")]//input`;
  await expect.poll(() => has(name)).toBe(true);
  await browser.type(name, "Ada");
  await click(button("Play the computer"), button("Arrange at random"));

  const card = button("Play the", READY);
  const chores = ["Arrange at random", "Place at random", "Play +0"]
    .map((name) => button(name, READY))
    .join(" | ");
  const [character, square] = [onStartingLine(" on "), onStartingLine("Go to ")];
  await click(`${card} | ${chores}`, character);
  await click(character, square);
  await click(square, button("Confirm the move"));
  await click(button("Confirm the move"), `${READY}[not(${button("Confirm the move")})]`);
  await expect.poll(() => has(saying("moves to", LOG))).toBe(true);
  await click(`${button("End turn", READY)} | ${chores}`, card);

  const resign = button("Resign", "//dialog");
  await click(button("Resign or offer"), resign);
  await click(resign, saying("Veteran computer wins", `${PANEL}//h2`));
  await click(saying("Replay", `${PANEL}//a`), saying("step 1 of", PANEL));
  expect(await browser.run("window.faults")).toEqual([]);
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`a short game is played by clicks in ${name}`, async ({ server }) => {
    const browser = await open();
    await play(browser, server.url).finally(() => browser.close());
  });
}

test("a guest's browser is asked to keep her token, and a slow game tells her to register", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  await page.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => ((sessionStorage.asked = "yes"), persist());
  });
  const advice = page.getByText("Only this browser knows your seat");
  await ada.host("Beginner", {}, () => ada.choose("Each turn", "5 minutes"));
  await expect(page.getByLabel("Invitation link")).toBeVisible();
  await expect(advice).toBeHidden();
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");

  const bo = await visitor("Bo");
  await bo.host("Beginner");
  await bo.page.getByText("Only this browser").getByRole("link", { name: "Register" }).waitFor();
  await page.goto(bo.page.url());
  await ada.button("Join the game").click();
  await ada.press("Arrange at random");
  await advice.getByRole("link", { name: "Register" }).click();
  await page.getByLabel(/^Password/).fill("correct horse");
  await ada.button("Register").click();
  await expect(ada.panel).toBeVisible();
  await expect(advice).toBeHidden();
});
