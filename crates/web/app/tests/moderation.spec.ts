import { expect, type Locator } from "@playwright/test";
import type { TournamentInfo } from "../src/wire/types";
import { asGuest, signIn } from "./api";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

const PASSWORD = "correct horse";
const INSULT = "You play like a blind goblin, idiot";

let count = 0;

async function look(player: Player, screen: string, sign: Locator): Promise<void> {
  const { page, name } = player;
  await expect(sign).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
  if (!process.env.SCREENSHOTS) return;
  const path = `${process.env.SCREENSHOTS}/${10 + count++}-${name}-${screen}.png`;
  await page.screenshot({ path, fullPage: !(await page.getByRole("dialog").isVisible()) });
}

/** Confirms the dialog of an act, with `reason` or else the one that it suggests. */
async function confirm(player: Player, action: string, reason?: string): Promise<void> {
  const dialog = player.page.getByRole("dialog");
  if (reason) await dialog.getByLabel("Reason").fill(reason);
  await look(player, action.toLowerCase().replaceAll(" ", "-"), player.button(action, dialog));
  await player.button(action, dialog).click();
  await expect(dialog).toBeHidden();
}

async function say(player: Player, text: string): Promise<void> {
  await player.page.getByLabel("Message").fill(text);
  await player.button("Send").click();
}

const chatOf = ({ page }: Player): Locator => page.getByRole("log", { name: "Chat" });

test("a volunteer deals with an insult from a phone, from the report to the lifted ban", async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo", PHONE)];
  const root = await visitor("Root", PHONE);
  server.appoint(root.name, PASSWORD);
  await signIn(root, "sessions", { name: root.name, password: PASSWORD });
  const asAda = await signIn(ada, "accounts", { name: ada.name, password: PASSWORD });
  const asBo = await signIn(bo, "accounts", { name: bo.name, password: PASSWORD });
  const { id } = await asAda("tables", { clock: { turn_seconds: 600 } });
  await asBo(`tables/${id}/join`);

  await test.step("Ada reports Bo's line", async () => {
    for (const player of [ada, bo]) {
      await player.page.goto(`/tables/${id}`);
      await player.button("Chat").first().click();
    }
    await say(ada, "Good luck!");
    await expect(chatOf(bo)).toContainText("Good luck!");
    await say(bo, INSULT);
    const more = ada.button("More about this line by Bo");
    await look(ada, "insult", more);
    await more.click();
    await look(ada, "menu", ada.button("Delete the line"));
    await ada.button("Report").click();
    await ada.page.getByLabel("What is wrong?").fill("He insults me at every game");
    await confirm(ada, "Send the report");
    await expect(ada.page.getByRole("status")).toContainText("have your report");
  });

  await test.step("Root reads the report, deletes the line and warns Bo", async () => {
    await root.page.goto("/lobbies");
    await root.page.getByRole("link", { name: /^Administration ?1$/ }).click();
    const region = (name: string): Locator => root.page.getByRole("region", { name, exact: true });
    await expect(region("Online")).toContainText("Bo");
    await expect(region("Running games")).toContainText("Ada");
    await look(root, "administration", region("Reports").getByText("He insults me"));
    await root.page.getByRole("link", { name: "Read" }).click();
    await look(root, "report", region("Chat").getByText("Good luck!"));
    await expectAccessible(root);
    await root.button("Delete").first().click();
    await confirm(root, "Delete the line");
    await expect(chatOf(ada)).not.toContainText(INSULT);
    await root.button("Warn").click();
    await confirm(root, "Send the warning");
    await look(bo, "warned", bo.page.getByRole("alert").getByText(INSULT));
    await bo.button("I have read this").click();
    await expect(bo.page.getByRole("alert")).toBeHidden();
  });

  const banned = bo.page.getByRole("heading", { name: "Your account is banned" });
  await test.step("Root bans Bo for a week, which ends Ada's game", async () => {
    await root.button("Ban").click();
    await root.choose("For", "7 days");
    await confirm(root, "Ban the account", "Repeated insults");
    await look(bo, "banned", bo.page.getByText("The ban ends on"));
    await expectAccessible(bo);
    await bo.page.reload();
    await expect(bo.page.getByText("Reason: Repeated insults")).toBeVisible();
    await bo.page.getByRole("link", { name: "Download your data" }).click();
    await expect(bo.page.getByRole("button", { name: /^Delete/ })).toBeVisible();
    await bo.page.goBack();
    await expect(banned).toBeVisible();
    await ada.button("Close").click();
    await look(ada, "game-over", ada.page.getByText("an administrator stepped in"));
    await look(root, "report-after", root.page.getByText("Repeated insults"));
    await root.button("Mark as dealt with").click();
    await look(root, "queue-empty", root.page.getByText("There is no report here."));
  });

  await test.step("Root lifts the ban, and Bo's page comes back by itself", async () => {
    await root.button("Lift the ban").click();
    await confirm(root, "Lift it now", "He has apologised");
    await expect(banned).toBeHidden();
    await look(bo, "back", bo.board);
    await look(root, "lifted", root.page.getByText("Nobody is banned."));
  });
});

test("a lobby's host deletes a line and mutes its speaker", async ({ visitor }) => {
  const [host, bo] = [await visitor("Hal", PHONE), await visitor("Bo", PHONE)];
  const { id } = await (await asGuest(host))("lobbies", { name: "Club" });
  await asGuest(bo);
  for (const { page } of [host, bo]) await page.goto(`/lobbies/${id}`);
  await say(bo, INSULT);
  await say(host, "Mind your words");
  await bo.button("More about this line by Hal").click();
  await expect(bo.button("Report")).toBeVisible();
  await expect(bo.button("Mute them here")).toBeHidden();
  await bo.button("Close").click();

  const more = host.button("More about this line by Bo");
  await more.click();
  await host.button("Mute them here").click();
  await confirm(host, "Mute the account", "Insults");
  await more.click();
  await host.button("Delete the line").click();
  await confirm(host, "Delete the line", "Insults");
  await expect(chatOf(bo)).not.toContainText(INSULT);
  await say(bo, "But");
  await look(bo, "muted", bo.page.getByText("You cannot chat here for another 60 minutes."));

  await host.button("Host’s tools").click();
  await host.button("End the mute").click();
  const dialog = host.page.getByRole("dialog", { name: "Let Bo chat again?" });
  await dialog.getByLabel("Reason").fill("Enough");
  await host.button("End it now").click();
  await expect(dialog).toBeHidden();
  await bo.button("Send").click();
  await expect(chatOf(bo)).toContainText("But");
});

test("an organiser ends a tournament's mute from the line's menu", async ({ visitor }) => {
  const [olga, bo] = [await visitor("Olga", PHONE), await visitor("Bo", PHONE)];
  const [asOlga, asBo] = [await asGuest(olga), await asGuest(bo)];
  const path = `tournaments/${(await asOlga("tournaments", { name: "Cup" })).id}`;
  for (const post of [asOlga, asBo]) await post(`${path}/entrants`);
  const { rounds } = await asOlga<TournamentInfo>(`${path}/start`);
  for (const player of [olga, bo]) {
    await player.page.goto(`/tables/${rounds[0]?.tables[0]?.id}`);
  }
  for (const player of [olga, bo]) {
    await expect(player.board).toBeVisible();
    await player.button("Chat").first().click();
  }
  await say(bo, INSULT);
  const more = olga.button("More about this line by Bo");
  await more.click();
  await olga.button("Mute them here").click();
  await confirm(olga, "Mute the account", "Insults");
  await more.click();
  await olga.button("End the mute").click();
  await confirm(olga, "End it now", "Enough");
  await say(bo, "Sorry");
  await expect(chatOf(olga)).toContainText("Sorry");
});
