import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { LANGUAGES } from "../locales";
import { PSEUDO } from "../src/language/pseudo";
import type { GameBox, ServerCatalog } from "../src/wire/types";
import { asGuest, signIn, type Post } from "./api";
import { PHONE, test } from "./fixtures";
import { collectTexts, cutOff, pressSomething } from "./in-page";
import type { Player } from "./player";
import { speak } from "./speak";
import { Tour, type Look } from "./tour";

const FRENCH = { locale: "fr-FR" };
const PRESSES = 30;

/** What may stand outside the brackets: an address, or a name of a square, product or bot. */
const NOT_WORDS =
  /\b(\w+@[\w.]+|[A-Z]\d*|Twister|Chrome|Linux|Mac|Windows|random|greedy|search|level-\d)\b/g;

function unbracketed(text: string): string {
  const rest = text.replaceAll(/⟦[^⟦⟧]*⟧/g, " ");
  return rest === text ? text : unbracketed(rest);
}

const bypassing = async ({ page }: Player): Promise<string[]> =>
  (await page.evaluate(() => [...window.texts])).filter((text) =>
    /[a-z]/i.test(unbracketed(text).replaceAll(NOT_WORDS, "")),
  );

/** Plays the start of a game against a bot, by pressing whatever is offered. */
async function dabble(player: Player, post: Post, terms: object, look?: Look): Promise<void> {
  const against = { bots: ["random"], bot_pace_ms: 0, clock: { turn_seconds: null }, seed: 1 };
  await player.page.goto(`/tables/${(await post("tables", { ...against, ...terms })).id}`);
  for (let press = 1; press <= PRESSES; press++) {
    await player.page.waitForFunction(pressSomething, (press * Math.SQRT2) % 1);
    await look?.(player, `game-${press}`);
  }
}

test("no text of any page or dialog bypasses the language files", async ({ visitor, server }) => {
  test.slow();
  speak(PSEUDO);
  const [host, stranger] = [
    await visitor("Анна", { locale: PSEUDO }),
    await visitor("Борис", { locale: PSEUDO }),
  ];
  for (const { page } of [host, stranger]) await page.addInitScript(collectTexts);
  const look: Look = async (player, screen) =>
    expect.soft(await bypassing(player), screen).toEqual([]);
  await new Tour(host, stranger, look).walk(server);
});

test("no text of a game in any box bypasses the language files", async ({ visitor, server }) => {
  test.slow();
  await server.unloadContent();
  const player = await visitor("Анна", { locale: PSEUDO });
  await player.page.addInitScript(collectTexts);
  const post = await asGuest(player);
  const catalog = (await (
    await player.page.request.get("/api/v1/catalog")
  ).json()) as ServerCatalog;
  for (const { id } of catalog.boxes) {
    // This box has no characters of its own, so its game shows the building of teams.
    const settings: { boxes: string[]; teams: string } =
      id === ("fire-and-blood" satisfies GameBox)
        ? { boxes: ["base", id], teams: "mutual-choice" }
        : { boxes: [id], teams: "random" };
    await dabble(player, post, { settings });
    await expect(player.page.locator(".journal .turn").first()).toBeAttached();
    expect.soft(await bypassing(player), id).toEqual([]);
  }
});

for (const { tag, name } of LANGUAGES.filter(({ tag }) => tag !== "en")) {
  test(`no text in ${name} is cut off on a phone`, async ({ visitor, server }) => {
    test.slow();
    speak(tag);
    const options = { ...PHONE, locale: tag };
    const [host, stranger] = [await visitor("Анна", options), await visitor("Борис", options)];
    let count = 0;
    const look: Look = async ({ page }, screen) => {
      expect.soft(await page.evaluate(cutOff), screen).toEqual([]);
      const path = `${process.env.SCREENSHOTS}/${tag}-${100 + count++}-${screen.replaceAll("/", "-")}.png`;
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path, fullPage: !(await page.getByRole("dialog").isVisible()) });
    };
    const tour = new Tour(host, stranger, look);
    await tour.walk(server);
    await dabble(host, tour.post, { scenario: "duel" }, look);
  });
}

test("two players at one table each read their own language, and can switch", async ({
  visitor,
}) => {
  const [ada, zoe] = [await visitor("Ada"), await visitor("Zoé", FRENCH)];
  const scripts: string[] = [];
  zoe.page.on("request", (request) =>
    scripts.push(/assets\/(en|fr)-/.exec(request.url())?.[1] ?? ""),
  );
  await ada.host("Duel");
  await zoe.page.goto(ada.page.url());
  await zoe.page.getByLabel("Votre nom").fill(zoe.name);
  await zoe.button("Rejoindre la partie").click();
  await expect(zoe.page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(zoe.button("Voleuse")).toBeVisible();
  await expect(ada.button("Thief")).toBeVisible();
  await ada.press("Arrange at random");
  await zoe.button("Disposer au hasard").click();
  await expect(ada.log).toContainText("Zoé hides a token in room");
  await expect(zoe.page.getByRole("log")).toContainText("Ada cache un pion dans la salle");
  expect(scripts.filter(Boolean)).toEqual(["fr"]);

  await ada.choose("Language", "Français");
  await expect(ada.page.getByRole("log")).toContainText("Zoé cache un pion dans la salle");
  await expect(ada.page.getByRole("complementary", { name: "Case" })).toContainText("Herse");
  await zoe.choose("Langue", "English");
  await expect(zoe.log).toContainText("Ada hides a token in room");
  await expect(zoe.page.locator("html")).toHaveAttribute("lang", "en");
});

test("a choice of language is kept on the device and with the account", async ({ visitor }) => {
  const [desk, phone] = [await visitor("Zoé"), await visitor("Zoé", PHONE)];
  const form = { name: "Zoé", password: "correct horse" };
  await desk.page.goto("/register");
  await desk.page.getByLabel("Name").fill(form.name);
  await desk.choose("Language", "Français");
  await expect(desk.page.getByLabel("Nom")).toHaveValue(form.name);
  await desk.page.reload();
  await desk.page.getByLabel("Nom").fill(form.name);
  await desk.page.getByLabel("Mot de passe").fill(form.password);
  const saved = desk.page.waitForResponse("/api/v1/me/language");
  await desk.button("S’inscrire").click();
  expect((await saved).ok()).toBe(true);

  await signIn(phone, "sessions", form);
  await phone.page.reload();
  await expect(phone.page.getByRole("link", { name: "Nouvelle table" })).toBeVisible();
  const changed = phone.page.waitForResponse("/api/v1/me/language");
  await phone.choose("Langue", "English");
  await changed;
  await desk.page.reload();
  await expect(desk.page.getByRole("link", { name: "New table" })).toBeVisible();
});

test("the server's refusals and exports come in the chosen language", async ({ visitor }) => {
  const zoe = await visitor("Zoé");
  const { page } = zoe;
  const post = await asGuest(zoe);
  const hellos: unknown[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => hellos.push(JSON.parse(String(payload)))),
  );
  await page.goto("/tables/00000000-0000-4000-8000-000000000000");
  await expect(page.getByRole("main")).toContainText(/no .*table/i);
  await zoe.choose("Language", "Français");
  await expect(page.getByRole("main")).toContainText("Une impasse");
  await expect(page.getByRole("main")).not.toContainText(/no .*table/i);
  await expect
    .poll(() => hellos)
    .toContainEqual(expect.objectContaining({ type: "hello", language: "fr" }));

  const path = `tournaments/${(await post("tournaments", { name: "Coupe", manual_rounds: true })).id}`;
  for (const name of ["Ada", "Bo"]) await post(`${path}/entrants`, { name });
  await post(`${path}/start`);
  await page.goto(`/${path}/standings`);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Classement en CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(';"Ada";');
});
