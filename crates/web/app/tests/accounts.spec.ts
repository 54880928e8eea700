import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";
import { lineUpYards } from "./yards";

const PASSWORD = "a long enough secret";

async function enter(player: Player, action: string, password = PASSWORD): Promise<void> {
  await player.page.getByLabel("Name", { exact: true }).fill(player.name);
  await player.page.getByLabel(/^Password/).fill(password);
  await player.button(action).click();
}

async function expectSignedIn({ page, name }: Player): Promise<void> {
  await expect(page.getByTitle("Your account")).toHaveText(name);
}

async function expectNoWiderThanAPhone({ page }: Player): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
}

test("a guest registers, earns a rating, makes a bot, and meets the administrator", async ({
  visitor,
  server,
}) => {
  const [ada, bo, root] = [await visitor("Ada"), await visitor("Bo", PHONE), await visitor("Root")];

  await test.step("a guest registers and keeps her table", async () => {
    await ada.host("Duel");
    await expect(ada.page.getByTitle("Your account")).toHaveText("Ada guest");
    await ada.page.getByTitle("Your account").click();
    await ada.page.getByRole("link", { name: "Register" }).click();
    await enter(ada, "Register");
    await expectSignedIn(ada);
    await expect(ada.page.getByRole("region", { name: "Your games" })).toContainText("Resume");
  });

  await test.step("a friend registers from her invitation, and comes back to it", async () => {
    await ada.page.getByRole("link", { name: "Resume" }).first().click();
    await bo.page.goto(await ada.page.getByLabel("Invitation link").inputValue());
    await bo.page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
    await bo.page.getByRole("link", { name: "Register" }).click();
    await bo.page.getByLabel("Name", { exact: true }).fill("ADA");
    await bo.page.getByLabel(/^Password/).fill(PASSWORD);
    await bo.button("Register").click();
    await expect(bo.page.getByRole("alert")).toContainText("That name is taken.");
    await enter(bo, "Register");
    await expect(bo.page.getByRole("heading", { name: "You are invited" })).toBeVisible();
  });

  await test.step("a game that nobody played is unrated, and says so", async () => {
    await ada.page.goto("/");
    await ada.button("Invite a friend").click();
    await bo.page.goto(await ada.page.getByLabel("Invitation link").inputValue());
    await expect(bo.page.getByRole("main")).toContainText("Rated");
    await bo.button("Join the game").click();
    await bo.button("Resign or offer a draw").click();
    await bo.button("Resign").click();
    await expect(ada.title).toHaveText("You win!");
    await expect(ada.panel).toContainText("Unrated, as not every player played a turn.");
  });

  await test.step("one in which each has played a turn moves their ratings", async () => {
    await ada.page.goto("/new");
    await ada.page.getByRole("radio", { name: /^Yards/ }).check();
    await ada.page.getByRole("checkbox", { name: /^Private/ }).check();
    await ada.button("Open the table").click();
    await bo.page.goto(await ada.page.getByLabel("Invitation link").inputValue());
    await bo.button("Join the game").click();
    const { first, second } = await lineUpYards(ada, bo);
    await first.endTurn();
    await second.press("Play the 2");
    await second.endTurn();
    await expect(first.title).toHaveText("Play an Action card");
    await bo.button("Resign or offer a draw").click();
    await bo.button("Resign").click();
    await expect(ada.title).toHaveText("You win!");

    await bo.page.goto("/leaderboard");
    await expect(bo.page.getByRole("row")).toHaveText([/Rating/, /Ada\s*1\s*1658\?/, /1342\?/]);
    await expectNoWiderThanAPhone(bo);
    await bo.page.getByRole("link", { name: "Ada" }).click();
    await expect(bo.page.getByRole("region", { name: "Past games" })).toContainText("1658 +158");
    await expect(bo.page.getByRole("link", { name: "Replay" }).first()).toBeVisible();
    await expectNoWiderThanAPhone(bo);
  });

  await test.step("a bot's token works until it is revoked", async () => {
    await bo.page.getByTitle("Your account").click();
    await bo.page.getByLabel("Bot’s name").fill("Golem");
    await bo.button("Add a bot").click();
    const token = await bo.page.getByRole("textbox", { name: "New token" }).inputValue();
    const ask = async (): Promise<number> => {
      const headers = { authorization: `Bearer ${token}` };
      return (await bo.page.request.get("/api/v1/me", { headers })).status();
    };
    expect(await ask()).toBe(200);
    await bo.button("Close").click();
    await bo.page.getByText("Golem").click();
    await expectNoWiderThanAPhone(bo);
    await bo.button("Revoke").click();
    await expect(bo.page.getByText("It has no token.")).toBeVisible();
    expect(await ask()).toBe(401);
  });

  await test.step("the administrator resets a password, and then bans the account", async () => {
    server.appoint(root.name, PASSWORD);
    await root.page.goto("/sign-in");
    await enter(root, "Sign in");
    await root.page.getByRole("link", { name: "Administration" }).click();
    await root.page.getByLabel("Name", { exact: true }).fill("b");
    const found = root.page.getByRole("region", { name: "Find a player" });
    await found.getByRole("link", { name: "Bo", exact: true }).click();
    await expect(root.page.getByRole("region", { name: "Past games" })).toContainText("Private");
    await root.button("Reset password").click();
    await root.button("Reset it").click();
    const given = await root.page.getByRole("textbox", { name: "New password" }).inputValue();
    await root.button("Close").click();

    await bo.page.reload();
    await expect(bo.page.getByRole("heading", { name: "Sign in" })).toBeVisible();
    await enter(bo, "Sign in", given);
    await expectSignedIn(bo);
    await bo.page.getByTitle("Your account").click();
    await bo.page.getByLabel("Current password").fill(given);
    await bo.page.getByLabel("New password").fill(PASSWORD);
    await bo.button("Change password").click();
    await expect(bo.page.getByText("Your password is changed")).toBeVisible();
    await bo.button("Sign out").click();

    await root.button("Ban").click();
    await root.page.getByLabel("Reason").fill("Spam");
    await root.button("Ban the account").click();
    await expect(root.button("Lift the ban").first()).toBeVisible();
    await enter(bo, "Sign in");
    await expect(bo.page.getByText("Reason: Spam")).toBeVisible();
    await bo.page.getByRole("link", { name: "Download your data" }).click();
    await expect(bo.page.getByRole("button", { name: /^Delete/ })).toBeVisible();
  });
});
