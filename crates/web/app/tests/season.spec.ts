import { expect, type Locator, type Page } from "@playwright/test";
import { signIn } from "./api";
import { PHONE, test } from "./fixtures";
import { cutOff } from "./in-page";
import type { Player } from "./player";

const FRENCH_PHONE = { ...PHONE, locale: "fr-FR" };
const COMPUTER = "Ordinateur facile";

const link = ({ page }: Player, name: string): Locator =>
  page.getByRole("link", { name, exact: true });

/** The cells of each line of the standings. */
const standings = (page: Page): Promise<string[]> =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((it) => it.textContent).join("|")),
    );

/** Gives the table at which `loser` sits to the other side. */
async function rule(organiser: Player, verb: string, winner: string, loser: string): Promise<void> {
  const { page } = organiser;
  const dialog = page.getByRole("dialog");
  await organiser.button(verb, page.locator(".tie", { hasText: loser })).click();
  await organiser.choose("Rang", "1er", dialog.getByRole("group", { name: winner }));
  await organiser.choose("Rang", "2e", dialog.getByRole("group", { name: loser }));
  await organiser.button(verb, dialog).click();
  await expect(dialog).toBeHidden();
}

test("a season of three slow events, on a phone, in French", async ({ visitor }) => {
  const [odile, zoe] = [await visitor("Odile", FRENCH_PHONE), await visitor("Zoé", FRENCH_PHONE)];
  for (const player of [odile, zoe])
    await signIn(player, "accounts", { name: player.name, password: "correct horse" });
  const { page } = odile;
  let count = 10;
  const look = async ({ page }: Pick<Player, "page">, screen: string): Promise<void> => {
    expect.soft(await page.evaluate(cutOff), screen).toEqual([]);
    const path = `${process.env.SCREENSHOTS}/season-${count++}-${screen}.png`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path, fullPage: !(await page.getByRole("dialog").isVisible()) });
  };
  const enter = async (season: string, event: string): Promise<void> => {
    await zoe.page.goto(season);
    await link(zoe, event).click();
    await zoe.button("Participer").click();
    await expect(page.getByRole("list", { name: "Participants" })).toContainText("Zoé");
  };
  const start = async (): Promise<void> => {
    await odile.button("Lancer le tournoi").click();
    await odile.button("Apparier la ronde 1").click();
    await expect(page.locator(".tie")).toHaveCount(2);
  };

  const season = await test.step("the season is founded", async () => {
    await page.goto("/tournaments");
    await link(odile, "Nouvelle saison").click();
    await page.getByLabel("Titre").fill("Ligue d’hiver");
    await page.getByLabel("Points par place").fill("10 8 six");
    await page.getByLabel("Résultats retenus").fill("2");
    await odile.button("Créer la saison").click();
    await expect(page.getByRole("alert")).toContainText("nombres entiers");
    await look(odile, "new-season");
    await page.getByLabel("Points par place").fill("10, 8, 6, 5");
    await odile.button("Créer la saison").click();
    await expect(link(odile, "Créer le premier tournoi")).toBeVisible();
    await look(odile, "empty-season");
    return page.url();
  });

  await test.step("the first event is set up", async () => {
    await link(odile, "Créer le premier tournoi").click();
    await page.getByLabel("Titre").fill("Manche 1");
    await page.getByLabel("Rondes", { exact: true }).fill("1");
    await odile.choose("Par tour", "3 jours");
    await look(odile, "first-event-form");
    await odile.button("Créer le tournoi").click();
    for (const [index, name] of ["Bram", COMPUTER, "Chloé"].entries()) {
      const who = name === COMPUTER ? "Ordinateur\u00a0: Facile (random)" : "Une personne";
      await odile.choose("Participant", who);
      if (name !== COMPUTER) await page.getByLabel("Nom", { exact: true }).fill(name);
      await odile.button("Ajouter").click();
      await expect(page.locator(".roll > li").nth(index)).toContainText(name);
    }
    await enter(season, "Manche 1");
    await look(odile, "entrants");
  });

  await test.step("an announcement finds an entrant on another page, once", async () => {
    await zoe.page.goto("/leaderboard");
    await odile.button("Faire une annonce").click();
    await page.getByLabel("Message").fill("Trois jours par tour.\n<b>Bonne chance</b> à tous");
    await look(odile, "announce");
    await odile.button("Publier").click();
    const text = "Trois jours par tour. <b>Bonne chance</b> à tous";
    await expect(zoe.page.locator(".calls")).toContainText(text);
    await look(zoe, "announcement-elsewhere");
    await zoe.page.locator(".calls").getByRole("link").click();
    await expect(zoe.page.getByRole("region", { name: "Annonces" })).toContainText(text);
    await expect(zoe.page.locator(".calls")).not.toContainText(text);
    await look(zoe, "announcement");
  });

  await test.step("one game is played, and one is adjudicated", async () => {
    await start();
    await look(odile, "round");
    await rule(odile, "Arbitrer", "Bram", "Chloé");
    await expect(zoe.page).toHaveURL(/tables/);
    await zoe.button("Abandonner ou proposer la nulle").click();
    await zoe.button("Abandonner").click();
    await expect(page.getByRole("table", { name: "Classement" })).toContainText(COMPUTER);
    await look(odile, "event-ended");
  });

  for (const [event, winner, loser] of [
    ["Manche 2", "Chloé", "Bram"],
    ["Manche 3", "Bram", "Chloé"],
  ] as const) {
    await test.step(`${event} is a copy of the event before`, async () => {
      await link(odile, "Ligue d’hiver").click();
      await expect(page.locator("tbody tr")).toHaveCount(4);
      await look(odile, "season");
      await link(odile, "Créer le tournoi suivant").click();
      await expect(page.getByLabel("Titre")).toHaveValue(event);
      await expect(page.getByRole("combobox", { name: "Saison" })).toHaveValue("1");
      await look(odile, "copy");
      await odile.button("Créer le tournoi").click();
      await expect(page.locator(".about")).toContainText("3 jours");
      await expect(page.locator(".links li")).toHaveText([/Bram/, /Chloé/]);
      await look(odile, "copied");
      await enter(season, event);
      await start();
      await rule(odile, "Arbitrer", winner, loser);
      await rule(odile, "Arbitrer", "Zoé", COMPUTER);
      await expect(page.locator(".about")).toContainText("Terminé");
    });
  }

  await test.step("the two best results count, and a correction reaches the season", async () => {
    await zoe.page.goto(season);
    const others = [`3|${COMPUTER}|16|10|6|(6)`, "1|Zoé|20|(6)|10|10"];
    const sorted = async (): Promise<string[]> => (await standings(zoe.page)).toSorted();
    await expect
      .poll(sorted)
      .toEqual(["1|Bram|20|10|(6)|10", "3|Chloé|16|6|10|(6)", ...others].toSorted());
    await link(odile, "Tables").click();
    await rule(odile, "Corriger", "Chloé", "Bram");
    await link(odile, "Registre").click();
    await expect(page.locator(".acts")).toContainText(`a inscrit Bram, ${COMPUTER} et Chloé`);
    await look(odile, "record");
    await zoe.page.reload();
    await expect
      .poll(sorted)
      .toEqual(["1|Chloé|20|(6)|10|10", "3|Bram|16|10|6|(6)", ...others].toSorted());
    await look(zoe, "final-standings");
  });

  await test.step("the standings go to the projector", async () => {
    await link(odile, "Ligue d’hiver").click();
    await expect(page.locator(".season-table")).toBeVisible();
    await look(odile, "season-ended");
    await odile.button("Projeter ou intégrer").click();
    await look(odile, "elsewhere");
    const opened = page.context().waitForEvent("page");
    await link(odile, "Ouvrir la page à projeter").click();
    const projector = await opened;
    await projector.setViewportSize({ width: 1280, height: 720 });
    await expect.poll(() => standings(projector)).toEqual(await standings(page));
    await look({ page: projector }, "projector");
  });
});
