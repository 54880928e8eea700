import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { AccountExport } from "../src/wire/types";
import { asGuest, signIn } from "./api";
import { PHONE, test } from "./fixtures";

const password = "correct horse";

test("a person changes her name, takes her data and leaves a game", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo", { locale: "fr" })];
  const adaPosts = await signIn(ada, "accounts", { name: "Ada", password });
  const { id } = await adaPosts("tables", { scenario: "duel" });
  const boPosts = await asGuest(bo);
  await boPosts(`tables/${id}/join`);
  await bo.page.goto(`/tables/${id}`);
  const game = bo.page.locator(".game");
  await expect(game).toContainText("Ada");

  // A browser that has not shown a new game is taken to it.
  await ada.page.goto(`/tables/${id}`);
  await expect(ada.page.locator(".game")).toBeVisible();
  await ada.page.goto("/account");
  await ada.page.getByLabel("New name").fill("Lovelace");
  await ada.button("Change my name").click();
  await expect(ada.page.getByTitle("Your account")).toHaveText("Lovelace");
  await expect(game).toContainText("Lovelace");
  await ada.page.getByLabel("New name").fill("Byron");
  await ada.button("Change my name").click();
  await expect(ada.page.getByText("You can change it again in 30 days.")).toBeVisible();

  const saved = ada.page.waitForEvent("download");
  await ada.button("Download my data").click();
  const data = JSON.parse(readFileSync(await (await saved).path(), "utf8")) as AccountExport;
  expect(data).toMatchObject({ account: { name: "Lovelace" }, records: { games: [{ id }] } });

  await ada.button("Delete my account").click();
  const dialog = ada.page.getByRole("dialog");
  await dialog.getByLabel("Password").fill("not her password");
  await ada.button("Delete it for good").click();
  await expect(dialog).toContainText("The name or the password is wrong.");
  await dialog.getByLabel("Password").fill(password);
  await ada.button("Delete it for good").click();
  await expect(ada.page.getByText("Your account is deleted.")).toBeVisible();
  await expect(ada.page.getByText("You have been signed out")).toBeHidden();
  expect(await ada.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Lovelace");

  await expect(game).toContainText("un ancien joueur");
  await expect(game).not.toContainText(/Lovelace|former player/);
  await bo.page.getByRole("combobox", { name: "Langue" }).selectOption("en");
  await expect(game).toContainText("a former player");
  await expect(bo.button("Rematch")).toBeHidden();
});

test("pages and games lead to the operator's rules, as text", async ({ visitor, server }, info) => {
  const file = info.outputPath("rules.txt");
  writeFileSync(file, "# House rules\r\n\r\nBe <b>kind</b>.\r\n#1 is no heading.\r\n");
  writeFileSync(info.outputPath("rules.fr.txt"), "# Règlement\nSoyez aimables.");
  server.config = `privacy_page = ${JSON.stringify(file)}`;
  await server.switchTo(server.file);

  const { page } = await visitor("Ada");
  for (const path of ["/", "/nowhere", "/learn/combat-defend"]) {
    await page.goto(path);
    await page.getByRole("link", { name: "Rules and privacy" }).click();
    await expect(page.getByRole("heading", { name: "House rules" })).toBeVisible();
  }
  await expect(page.getByText("Be <b>kind</b>. #1 is no heading.")).toBeVisible();
  await page.getByRole("combobox", { name: "Language" }).selectOption("fr");
  await expect(page.getByText("Soyez aimables.")).toBeVisible();
});
