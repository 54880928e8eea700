import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

/** Answers whatever is asked with the least effort, until the game is over. */
async function standIdle(player: Player): Promise<void> {
  const over = player.panel.getByRole("link", { name: "Replay" });
  const ready = player.panel.and(player.page.locator("[aria-busy=false]"));
  const answer = player
    .button(/^(Play the \d|Play \+0|Place at random|End turn)$/, ready)
    .and(player.page.locator(":enabled"))
    .first();
  for (;;) {
    await over.or(answer).waitFor();
    if (await over.isVisible()) return;
    await answer.click();
  }
}

test("a newcomer plays the computer to the end, then replays the game", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await ada.button("Play the computer").click();
  await ada.press("Arrange at random");
  await expect(ada.log).toContainText("The characters on the lines are turned up.");
  await standIdle(ada);
  await expect(ada.title).toHaveText("Veteran computer wins");
  await expect(ada.log).toContainText("Veteran computer scores");

  await page.getByRole("link", { name: "Twister" }).click();
  await page
    .getByRole("region", { name: "Your games" })
    .getByRole("link", { name: "Replay" })
    .click();
  await expect(ada.title).toHaveText("Setup");
  const glimpses = ada.board.locator(".glimpsed");
  await expect(glimpses.first()).toBeAttached();
  await ada.choose("Seen by", "Ada");
  await expect(glimpses).toHaveCount(0);
  await ada.press("Next");
  await expect(ada.panel).toContainText("step 2 of");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(ada.title).toHaveText("Veteran computer wins");
  await expect(ada.log).toContainText("Veteran computer wins.");
});

test("the computer is offered at eight levels, and a loss suggests the one below", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  await ada.page.goto("/");
  const levels = ada.page.getByRole("combobox", { name: "Computer" }).getByRole("option");
  await expect(levels).toHaveText([
    "1. Novice",
    "2. Apprentice",
    "3. Amateur",
    "4. Skilled",
    "5. Veteran",
    "6. Expert",
    "7. Master",
    "8. Champion",
  ]);
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.choose("Computer", "2. Apprentice");
  await ada.button("Play the computer").click();
  const players = ada.page.getByRole("list", { name: "Players" });
  await expect(players).toContainText("Apprentice computer");
  await ada.button("Resign or offer a draw").click();
  await ada.button("Resign").click();
  await ada.button("Play level 1: Novice").click();
  await expect(players).toContainText("Novice computer");
});

test("a handicap is picked from a gallery at a table of four", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const bot = "Computer: Easy (random)";
  await ada.host("Four-way", { Yellow: bot, Red: bot, Green: bot }, async () => {
    await ada.page.getByText("Handicaps").click();
    await ada.choose(
      "Characters",
      "1 character",
      ada.page.getByRole("group", { name: "Blue gives up" }),
    );
  });
  await expect(ada.title).toHaveText("Remove a character");
  await ada.button(/^Troll/, ada.page.getByRole("group", { name: "Gallery" })).click();
  await expect(ada.title).toHaveText("Choose who starts");
  await expect(ada.button("Goblin", ada.panel)).toBeVisible();
  await expect(ada.button("Troll", ada.panel)).toBeHidden();
  await expect(ada.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(
    4,
  );
});

test("two elevations show side by side, and one at a time on a phone", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo", PHONE)];
  await ada.host("Storeys", { Red: "Computer: Easy (random)", Green: "Computer: Easy (random)" });
  await bo.accept(ada);
  await expect(ada.board).toHaveCount(2);
  await expect(bo.board).toHaveCount(1);
  await expect(bo.button(/^Place on/)).toHaveCount(4);
  await bo.button("Other board").click();
  await expect(bo.button(/^Place on/)).toHaveCount(0);
});

test("a free seat is given to the computer of medium level", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.host("Duel", {}, () => ada.choose("Teams", "Equal random teams"));
  await expect(ada.page.getByRole("main")).toContainText("Equal random teams");
  await ada.button("Add computer").click();
  await expect(ada.page.getByRole("list", { name: "Players" })).toContainText("Veteran computer");
});
