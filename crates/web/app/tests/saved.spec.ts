import { expect } from "@playwright/test";
import { asGuest } from "./api";
import { PHONE, test } from "./fixtures";

const CHARACTERS = ["cleric", "goblin", "mekanork", "thief", "troll", "warrior", "wizard", "ghost"];
const OBJECTS = ["armor", "rope", "rope", "sword", "treasure"];

test("a saved team is picked with one press, if it fits the table", async ({ visitor }) => {
  const ada = await visitor("Ada", PHONE);
  const { page } = ada;
  const post = await asGuest(ada);
  await post("me/teams", { name: "Haunted", pieces: [...CHARACTERS, ...OBJECTS] });
  await page.goto("/saved");
  await ada.button("New team").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Cold");
  await ada.choose("Character", "Troll");
  await ada.choose("Box", "Terres de Glace");
  await ada.choose("Character", "Yeti");
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/team-editor.png` });
  await ada.button("Save").click();
  await expect(page.getByRole("region", { name: "Saved teams" })).toContainText("Troll and Yeti");

  const settings = { boxes: ["base", "paladins-and-dragons"] };
  const terms = { settings, bots: ["random"], bot_pace_ms: 0, clock: { turn_seconds: null } };
  await page.goto(`/tables/${(await post("tables", terms)).id}`);
  for (const pair of [1, 2]) {
    await ada.button(new RegExp(`Pair ${pair} `)).click();
    await expect(ada.button(new RegExp(`Pair ${pair} `))).toBeHidden();
  }
  await expect(ada.button("Pick Cold")).toBeDisabled();
  await expect(ada.panel).toContainText("Not on offer at this table: Yeti.");
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/team-offer.png` });
  await ada.press("Pick Haunted");

  // The team is one object short.
  await page.getByRole("button", { name: /^Key/ }).click();
  await page.getByText("Save this team").click();
  await page.getByLabel("Name to save under").fill("Haunted");
  const saved = page.waitForResponse("/api/v1/me/teams");
  await ada.press("Save");
  const { teams } = (await (await saved).json()) as { teams: { pieces: string[] }[] };
  expect(teams[1]?.pieces.toSorted()).toEqual([...CHARACTERS, ...OBJECTS, "key"].toSorted());
});

test("favourite terms fill the forms of a table, a challenge and a tournament", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  const post = await asGuest(ada);
  await post("me/terms", { name: "Trio", terms: { scenario: "three-way" } });
  const turn = page.getByRole("combobox", { name: "Each turn" }).locator(":checked");
  await page.goto("/new");
  await ada.choose("Each turn", "3 days");
  await page.getByText("Save as a favourite").click();
  await page.getByLabel("Name to save under").fill("By post");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("option", { name: "By post" })).toBeAttached();
  await expect(page).toHaveURL("/new");

  for (const path of ["/new", "/tournaments/new", "/"]) {
    await page.goto(path);
    if (path === "/") {
      await page.getByRole("region", { name: "Direct challenge" }).getByRole("combobox").fill("Bo");
      await ada.button("Challenge").click();
      await expect(page.getByRole("option", { name: "Trio" })).toBeDisabled();
    }
    await expect(turn).toHaveText("2 minutes");
    await ada.choose("Favourites", "By post");
    await expect(turn).toHaveText("3 days");
  }

  await page.goto("/saved");
  const favourites = page.getByRole("region", { name: "Favourite terms" });
  await ada.button("Delete", favourites).first().click();
  await expect(favourites.getByRole("listitem")).toHaveText([/^Trio/]);
});
