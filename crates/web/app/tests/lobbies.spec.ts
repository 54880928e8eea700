import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { asGuest, signIn } from "./api";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

const example = (name: string): { name: string; mimeType: string; buffer: Buffer } => ({
  name,
  mimeType: "text/plain",
  buffer: readFileSync(resolve(import.meta.dirname, "../../../../config/content", name)),
});

const region = ({ page }: Player, name: string): Locator => page.getByRole("region", { name });
const calls = ({ page }: Player): Locator => page.getByRole("complementary", { name: "Calls" });
const row = (player: Player, name: string): Locator =>
  region(player, "Here now").getByRole("listitem").filter({ hasText: name });

async function enter(player: Player, link: string): Promise<void> {
  await player.page.goto(link);
  await player.page.getByLabel("Your name").fill(player.name);
  await player.button("Enter the lobby").click();
}

async function challenge(from: Player, to: Player): Promise<void> {
  await from.button("Challenge", row(from, to.name)).click();
  await from.button("Send the challenge").click();
  await expect(calls(to)).toContainText(new RegExp(`${from.name}.* challenges you`));
}

test("a host runs a private club with its own scenario, chat, challenges and a removal", async ({
  visitor,
  server,
}) => {
  const [ada, bo, cy] = [await visitor("Ada"), await visitor("Bo", PHONE), await visitor("Cy")];
  await ada.page.goto("/lobbies");
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.page.getByLabel("Name of the lobby").fill("Tuesday <club>");
  await ada.choose("Open to", "Those with the link");
  await ada.button("Open the lobby").click();
  const invitation = ada.page.getByLabel("Invitation link");
  await expect(invitation).toHaveValue(/#\w+$/);
  const link = await invitation.inputValue();

  await ada.button("Host’s tools").click();
  const files = ada.page.getByLabel("Add files");
  await files.setInputFiles({
    name: "mine.toml",
    mimeType: "text/plain",
    buffer: Buffer.from("id = 'mine'\nname = \n"),
  });
  await expect(ada.page.getByRole("alert")).toContainText("mine.toml, line 2: ");
  await files.setInputFiles(["99a.room", "99b.room", "skirmish.toml"].map(example));
  await expect(region(ada, "Rooms and scenarios")).toContainText("The Cellar");
  await ada.choose("Scenario", "Skirmish");
  await ada.choose("Each turn", "No clock");
  await ada.button("Save").click();

  await enter(bo, link);
  await enter(cy, link);
  await expect(bo.page.getByRole("heading", { level: 1 })).toHaveText("Tuesday <club>");
  await expect(bo.page.getByText("The usual game: Skirmish · No clock")).toBeVisible();
  await expect(region(ada, "Here now").getByRole("listitem")).toHaveCount(3);
  await bo.page.getByLabel("Message").fill("<b>Evening</b>, all");
  await bo.button("Send").click();
  await expect(ada.page.getByRole("log", { name: "Chat" })).toContainText("<b>Evening</b>, all");
  expect(await bo.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );

  await server.kill();
  await server.start();
  await cy.button("Open a table").click();
  await expect(region(bo, "Open tables")).toContainText("Skirmish");
  await cy.page.getByRole("link", { name: "Back to the lobby" }).click();
  await ada.button("Remove", row(ada, "Cy")).click();
  await ada.button("Remove", ada.page.getByRole("dialog")).click();
  await expect(cy.page.getByRole("main")).toContainText("The host has removed you");
  await expect(region(bo, "Open tables")).toContainText("Nobody is waiting");
  await expect(invitation).not.toHaveValue(link);

  await challenge(bo, ada);
  await ada.button("Decline").click();
  await expect(bo.page.getByRole("status")).toContainText("Ada has declined");
  await challenge(ada, bo);
  await bo.page.goto("/help");
  await bo.button("Accept").click();
  for (const player of [ada, bo]) await expect(player.board).toBeVisible();
  expect(ada.page.url()).toBe(bo.page.url());
});

test("a match takes a player to the table, after a reload too, but not out of a timed game", async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  const seek = async (player: Player): Promise<void> => {
    await player.button("Find a game").click();
    await expect(calls(player)).toContainText("Looking for a game");
  };
  const asAda = await asGuest(ada);
  for (const player of [ada, bo]) await player.page.goto("/");
  await bo.page.getByLabel("Your name").fill(bo.name);
  await seek(ada);
  await ada.page.goto(`/tables/${(await asAda("tables", { bots: ["random"] })).id}`);
  await expect(ada.board).toBeVisible();
  const first = ada.page.url();
  await bo.button("Find a game").click();
  await expect(bo.board).toBeVisible();
  await expect(calls(ada)).toContainText("Your game with Bo is ready");
  expect(ada.page.url()).toBe(first);

  await ada.page.goto("/help");
  await expect(ada.page).toHaveURL(bo.page.url());
  await expect(ada.board).toBeVisible();
  await expect(calls(ada)).toBeEmpty();
});

test("an uploaded scenario goes by its name, and one's own challenges hide none received", async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  const password = "correct horse";
  const post = await signIn(ada, "accounts", { name: ada.name, password });
  const asBo = await signIn(bo, "accounts", { name: bo.name, password });
  const { id: lobby } = await post("lobbies", { name: "Club" });
  const text = readFileSync(resolve(import.meta.dirname, "content/yards.toml"), "utf8")
    .replace('"yards"', '"gm2"')
    .replace('"Yards"', '"Grand Melee"');
  await post(`lobbies/${lobby}/files`, { files: [{ name: "mine.toml", text }] });
  await asBo(`lobbies/${lobby}/join`);
  const terms = { scenario: "gm2" };
  await post("tournaments", { name: "Cup", lobby, ...terms });
  for (const name of ["Golem", "Ent", "Yeti"]) {
    await post("me/bots", { name });
    await asBo("challenges", { to: name });
  }
  await post("challenges", { to: bo.name, lobby, terms });

  await bo.page.goto("/help");
  await expect(calls(bo)).toContainText(/Ada\s+challenges you\s*Grand Melee/);
  await expect(calls(bo)).toContainText("One more challenge is open.");
  await bo.button("Accept").click();
  await bo.button("Resign or offer a draw").click();
  await bo.button("Resign").click();
  await expect(bo.title).toHaveText("Ada wins");
  await bo.page.getByRole("link", { name: "Twister" }).click();
  await expect(region(bo, "Your games")).toContainText("Grand Melee");
  await bo.page.getByTitle("Your account").click();
  await bo.page.getByRole("link", { name: "Games and ratings" }).click();
  await expect(region(bo, "Past games")).toContainText("Grand Melee");
  await bo.page.goto(`/lobbies/${lobby}`);
  await expect(region(bo, "Tournaments")).toContainText("Grand Melee");
  await bo.page.getByRole("link", { name: "Cup" }).click();
  await expect(bo.page.locator(".about")).toContainText("Grand Melee");
});
