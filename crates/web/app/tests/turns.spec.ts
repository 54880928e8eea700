import { expect, type Locator } from "@playwright/test";
import type { Account } from "../src/wire/types";
import { asGuest, type Post } from "./api";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";
import { lineUpYards } from "./yards";

const DAY = 86_400;

const region = ({ page }: Player, name: string): Locator => page.getByRole("region", { name });
const games = (player: Player): Locator => region(player, "Your games").getByRole("listitem");
const recap = ({ page }: Player): Locator =>
  page.getByRole("log", { name: "Since you last looked" });

async function start(host: Post, other: Post, days: number, scenario = "duel"): Promise<string> {
  const { id } = await host("tables", { scenario, clock: { turn_seconds: days * DAY } });
  await other(`tables/${id}/join`);
  return `/tables/${id}`;
}

/** Keeps a browser from taking its player to tables that have only just started. */
const markVisited = ({ page }: Player, paths: string[]): Promise<void> =>
  page.evaluate(
    (ids) => localStorage.setItem("twister.visited", JSON.stringify(ids)),
    paths.map((path) => path.replace("/tables/", "")),
  );

/** Keeps the page's tones, badge and notifications in the body's data, and takes its focus away. */
const spy = ({ page }: Player): Promise<unknown> =>
  page.addInitScript(() => {
    // The blank page that a player leaves for has no service workers.
    if (!isSecureContext) return;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its node.
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones = String(Number(document.body.dataset.tones ?? 0) + 1);
      start.call(this, when);
    };
    navigator.setAppBadge = (count) => {
      document.body.dataset.badge = String(count);
      return Promise.resolve();
    };
    // eslint-disable-next-line @typescript-eslint/unbound-method -- As above.
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
      await showNotification.call(this, title, options);
      document.body.dataset.shown = `${document.body.dataset.shown ?? ""} ${options?.body}`;
    };
    document.hasFocus = () => false;
  });

const notifications = ({ page }: Player): Promise<string> =>
  page.evaluate(() => document.body.dataset.shown ?? "");

test("a player is led through the games that wait, and told what they missed", async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo", PHONE)];
  const [asAda, asBo] = [await asGuest(ada), await asGuest(bo)];
  const yards = await start(asAda, asBo, 1, "yards");
  const [later, sooner] = [await start(asAda, asBo, 5), await start(asAda, asBo, 3)];
  for (const player of [ada, bo]) {
    await markVisited(player, [yards, later, sooner]);
    await spy(player);
    await player.page.goto(yards);
  }
  const { first, second, at } = await lineUpYards(ada, bo);
  const { page } = second;
  await expect(page).toHaveTitle(/^\(2\) /);
  await expect(page.getByRole("link", { name: "Next game (2 waiting)" })).toHaveAttribute(
    "href",
    sooner,
  );

  const lists: string[] = [];
  await page.goto("about:blank");
  page.on("request", (it) => /me\/(games|tables)/.test(it.url()) && lists.push(it.url()));
  await page.goto("/");
  const order = (): Promise<(string | null)[]> =>
    games(second)
      .getByRole("link")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  await expect.poll(order).toEqual([sooner, later, yards]);
  expect(lists).toHaveLength(1);
  await expect(games(second).first()).toContainText("Your turn · 5d 23h left");
  await expect(games(second).last()).not.toContainText("Your turn");
  await expect(games(second).last().locator(".picture .character")).toHaveCount(8);

  await first.point(`Thief on ${at("B1")}`);
  await first.go(at("C1"));
  await first.endTurn();
  await expect.poll(order).toEqual([yards, sooner, later]);
  await expect(page).toHaveTitle("(3) Twister");
  await expect(page.locator("body")).toHaveAttribute("data-badge", "3");

  await games(second).getByRole("link").first().click();
  await expect(recap(second)).toContainText(`moves to ${at("C1")}.`);
  await expect(recap(second)).not.toContainText("Turn 1");
  await second.press("Play the 2");
  await expect(recap(second)).toBeHidden();
  await second.endTurn();
  await page.getByRole("link", { name: "Next game (2 waiting)" }).click();
  await expect(page).toHaveURL(sooner);
  await expect(page).toHaveTitle(/^\(2\) ● Your move/);

  // In another browser, a player has at least seen their own last turn.
  await first.page.goto("/help");
  await first.page.evaluate(() => localStorage.removeItem("twister.seen"));
  await first.page.goto(yards);
  await expect(recap(first)).toContainText("Turn 2");
  await expect(recap(first)).not.toContainText("moves to");
  await first.page.reload();
  await expect(first.title).toHaveText("Play an Action card");
  await expect(recap(first)).toBeHidden();
});

test("a turn, a challenge and a round each bring a sound and a notification", async ({
  visitor,
}) => {
  const ada = await visitor("Ada", { permissions: ["notifications"] });
  const bo = await visitor("Bo");
  const [asAda, asBo] = [await asGuest(ada), await asGuest(bo)];
  const { page } = ada;
  await spy(ada);
  // What the first list holds is no news.
  await Promise.all([page.waitForResponse("/api/v1/me/games"), page.goto("/")]);
  await page.getByLabel("Show a notification").check();
  await expect(page.getByLabel("Play a sound")).toBeChecked();
  await expect(page.getByText("1 player is online.")).toBeVisible();
  const hears = async (words: string, tones: number): Promise<void> => {
    await expect.poll(() => notifications(ada)).toContain(words);
    await expect(page.locator("body")).toHaveAttribute("data-tones", String(tones));
  };

  const table = await start(asAda, asBo, 3);
  await hears("It is your turn in the game with Bo.", 2);
  await page.getByLabel("Play a sound").uncheck();
  const me = await page.evaluate(() => localStorage.getItem("twister.account"));
  const to = (JSON.parse(me ?? "") as { account: Account }).account.id;
  await asBo("challenges", { to, terms: { clock: { turn_seconds: DAY } } });
  await hears("Bo challenges you.", 2);
  await page.getByLabel("Play a sound").check();

  const [worker] = page.context().serviceWorkers();
  await worker?.evaluate(`registration.getNotifications({ tag: "${table}" }).then(([notification]) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} })))`);
  await expect(page).toHaveURL(table);
  await expect(ada.board).toBeVisible();

  const { id } = await asBo("tournaments", { name: "Cup", format: "single_elimination" });
  for (const post of [asAda, asBo]) await post(`tournaments/${id}/entrants`);
  await asBo(`tournaments/${id}/start`);
  await expect
    .poll(() => notifications(ada))
    .toContain("Round 1 has begun. Your game with Bo is ready.");
});

test("a slow search waits on the home page, one click from a game", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo")];
  await ada.page.goto("/");
  await ada.page.getByLabel("Your name").fill(ada.name);
  await ada.choose("Game", "Duel, 3 days a turn");
  await ada.button("Find a game").click();
  await expect(region(ada, "Quick match")).toContainText("stays for a week after you leave");
  await ada.page.goto("about:blank");

  await bo.page.goto("/");
  const searches = region(bo, "Looking for a game");
  await expect(searches).toContainText(/Ada.*Duel · 3 days a turn/);
  await expect(searches).toContainText("No player is online.");
  await bo.page.getByLabel("Your name").fill(bo.name);
  await bo.button("Play", searches).click();
  await bo.button("Resign or offer a draw").click();
  await bo.button("Resign").click();
  await bo.page.getByRole("link", { name: "Twister" }).click();
  await expect(region(bo, "Latest games")).toContainText("Ada wins");
  await expect(searches).toContainText("Nobody else is looking.");
});

test("a player who waits for a live game is called away from the computer", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo")];
  for (const player of [ada, bo]) {
    await player.page.goto("/");
    await player.page.getByLabel("Your name").fill(player.name);
  }
  await ada.button("Find a game").click();
  await ada.button("Play the computer meanwhile").click();
  await expect(ada.board).toBeVisible();
  await bo.button("Play", region(bo, "Looking for a game")).click();
  await expect(bo.board).toBeVisible();
  await expect(ada.page).toHaveURL(bo.page.url());
});
