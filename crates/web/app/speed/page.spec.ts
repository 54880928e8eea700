// A benchmark, which prints its figures: a first visit, and taps on the board, on a slow phone.
import type { Locator, Page } from "@playwright/test";
import { asGuest } from "../tests/api";
import { PHONE, test } from "../tests/fixtures";
import type { Player } from "../tests/player";
import { observe, playUntil } from "./in-page";

const VISITS = 5;
const MOVES = 10;
/** How long a finger stays down. */
const TOUCH_MS = 60;
/** Milliseconds a request, and bytes a second. */
const LINKS = {
  "slow 4G": { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 },
  "DevTools' slow 4G": { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};

async function throttle(page: Page, link = LINKS["slow 4G"]): Promise<void> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Network.enable");
  await chromium.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(observe);
}

function report(what: string, times: number[]): void {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  console.log(`${what}: median ${median} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}

/** Taps where the thing is, since Playwright's own tap runs scripts in the slowed page meanwhile. */
async function timeTap({ page }: Player, target: Locator): Promise<number> {
  await target.waitFor();
  await page.waitForTimeout(700);
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  await page.evaluate(() => window.taps.clear());
  const chromium = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await chromium.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.waitForTimeout(TOUCH_MS);
  await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(700);
  return page.evaluate(() => Math.max(16, ...window.taps.values()));
}

for (const [name, link] of Object.entries(LINKS))
  for (const locale of ["en", "fr"])
    test(`a first visit in ${locale} over ${name}`, async ({ visitor }) => {
      const times = [];
      for (let visit = 0; visit < VISITS; visit++) {
        const { page } = await visitor("Ada", { ...PHONE, locale, reducedMotion: null });
        await throttle(page, link);
        await page.goto("/", { waitUntil: "commit" });
        const usableAt = await page.waitForFunction(() => window.usableAt, null, { polling: 500 });
        times.push((await usableAt.jsonValue()) ?? NaN);
        await page.close();
      }
      report(`The home page is usable (${locale}, ${name})`, times);
    });

for (const [scenario, opponents] of [["duel", 1] as const, ["four-way", 3] as const])
  test(`taps on the board of a ${scenario} game`, async ({ visitor }) => {
    const ada = await visitor("Ada", { ...PHONE, deviceScaleFactor: 2, reducedMotion: null });
    const post = await asGuest(ada);
    const bots = Array<string>(opponents).fill("random");
    const { id } = await post("tables", {
      scenario,
      bots,
      bot_pace_ms: 0,
      clock: { turn_seconds: null },
    });
    await ada.page.evaluate(playUntil, [id, 40] as [string, number]);
    await throttle(ada.page);
    await ada.page.goto(`/tables/${id}`);
    await ada
      .button(/^Play the \d/, ada.panel)
      .last()
      .click();

    const times = { character: [] as number[], square: [] as number[], confirm: [] as number[] };
    const characters = ada.board.locator(".target.actor");
    const squares = ada.board.locator(".target.go");
    for (let tap = 0; times.confirm.length < MOVES; tap++) {
      await characters.first().waitFor();
      times.character.push(await timeTap(ada, characters.nth(tap % (await characters.count()))));
      if ((await squares.count()) > 0) times.square.push(await timeTap(ada, squares.first()));
      if (await ada.button("Confirm the move", ada.board).isVisible()) {
        times.confirm.push(await timeTap(ada, ada.button("Confirm the move", ada.board)));
        await ada.press("Undo");
        await ada.page.waitForTimeout(700);
      }
      await ada.page.keyboard.press("Escape");
    }
    for (const [what, each] of Object.entries(times)) report(`${scenario}, ${what}`, each);
  });
