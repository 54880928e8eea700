import { expect, type Locator } from "@playwright/test";
import { asGuest } from "./api";
import { PHONE, test } from "./fixtures";

const NEIGHBOURS = `case: Neighbours
  room A
  room B 5,0 face-down
  blue troll 4,0
  blue rope in B
  blue sword in B
  yellow warrior 3,0
  yellow thief 0,4`;

const chosen = (select: Locator): Locator => select.locator("option:checked");

test("standing answers fight and place for a player who is on vacation", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo", PHONE)];
  const [asAda, asBo] = [await asGuest(ada), await asGuest(bo)];
  const { id } = await asAda("tables", { case: NEIGHBOURS, clock: { turn_seconds: 259_200 } });
  await asBo(`tables/${id}/join`);

  await bo.page.goto(`/tables/${id}`);
  await bo.press("Standing answers");
  for (const card of [6, 3, 0]) await bo.button(`Add a defence with +${card}`).click();
  await expect(bo.button("Add a defence with +6")).toBeDisabled();
  await bo.button("Remove").first().click();
  await bo.choose("Who places them", "The computer");
  await bo.button("Save the answers").click();
  await expect(bo.page.getByRole("dialog")).toBeHidden();

  await bo.page.goto("/account");
  await bo.page.getByLabel("Days away").fill("10");
  await bo.button("Go on vacation").click();
  await expect(bo.page.getByText("You have 20 days left.")).toBeVisible();

  await ada.page.goto(`/tables/${id}`);
  await expect(ada.panel).toContainText("Bo is on vacation until");
  await ada.page.locator(".target.actor").click();
  await ada.press(/^Reveal/);
  await ada.press("Reveal · 1 AP");
  await expect(ada.log.getByText("The computer places the objects, as Bo asked")).toHaveCount(1);
  await ada.page.locator(".target.danger").click();
  await ada.press("Attack · 1 AP");
  await ada.press("Play +1");
  const defended = "The server plays the Combat card that Bo left in advance.";
  await expect(ada.log).toContainText(defended);
  await expect(ada.log).not.toContainText("out of time");

  await bo.button("End the vacation").click();
  await expect(bo.page.getByText("You have 29 days left.")).toBeVisible();
  await expect(ada.panel).not.toContainText("vacation");
  await bo.page.goto(`/tables/${id}`);
  await expect(bo.log).toContainText(defended);
  await bo.press("Standing answers");
  await expect(bo.page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "Defence 1: +0Remove",
  ]);
});

test("a tournament's waits and time limit follow its clock", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await asGuest(ada);
  await ada.page.goto("/tournaments/new");
  const waits = chosen(ada.page.getByRole("combobox", { name: /^(Break|No-show after)/ }));
  await ada.page.getByLabel("Time limit, in minutes").fill("45");
  await ada.choose("Each answer", "10 seconds");
  for (const [turn, lengths] of [
    ["No clock, over days", ["1 day", "3 days"]],
    ["5 minutes", ["2 minutes", "5 minutes"]],
    ["1 day", ["1 day", "3 days"]],
    ["7 days", ["1 day", "7 days"]],
  ] as const) {
    await ada.choose("Each turn", turn);
    await expect(waits).toHaveText(lengths);
  }
  await expect(ada.page.getByLabel("Time limit, in days")).toHaveValue("");
  await ada.page.getByLabel("Time limit, in days").fill("90");
  await ada.page.getByLabel("Players may go on vacation").uncheck();
  await ada.page.getByLabel("Title").fill("Winter league");
  await ada.button("Create the tournament").click();
  await expect(ada.page.getByText(/7 days an answer.*90 days.*No vacation/)).toBeVisible();
});
