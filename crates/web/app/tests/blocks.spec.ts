import { expect, type Locator } from "@playwright/test";
import type { Account } from "../src/wire/types";
import { asGuest, signIn } from "./api";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

const PASSWORD = "correct horse";

const chat = ({ page }: Player): Locator => page.getByRole("log", { name: "Chat" });

async function say(player: Player, text: string): Promise<void> {
  await player.page.getByLabel("Message").fill(text);
  await player.button("Send").click();
  await expect(chat(player)).toContainText(text);
}

test("a player turns chat off, blocks a challenger, and lifts the block", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo")];
  const [adas, bos] = [await asGuest(ada), await asGuest(bo)];
  const table = await adas<{ id: string; host: Account["id"] }>("tables");
  await bos(`tables/${table.id}/join`);
  for (const player of [ada, bo]) {
    await player.page.goto(`/tables/${table.id}`);
    await player.button("Chat").first().click();
  }
  await say(bo, "Fool");
  await expect(chat(ada)).toContainText("Fool");

  await ada.button("Turn chat off").click();
  await expect(chat(ada)).toContainText("You have turned this table’s chat off.");
  await say(bo, "Coward");
  await ada.button("Turn chat on").click();
  await expect(chat(ada)).toContainText("Coward");

  await bos("challenges", { to: table.host });
  await ada.button("Block").click();
  await expect(ada.button("Accept")).toBeHidden();
  await expect(chat(ada)).not.toContainText("Fool");

  await ada.page.goto("/account");
  const blocked = ada.page.getByRole("region", { name: "Blocked players" });
  await blocked.getByRole("checkbox").click();
  await expect(blocked.getByRole("checkbox")).toBeChecked();
  await blocked.getByRole("link", { name: "Bo" }).click();
  await ada.button("Unblock").click();
  await expect(ada.button("Block")).toBeVisible();
});

test("an administrator keeps guests from chat, and invites one", async ({ visitor, server }) => {
  const [root, eve] = [await visitor("Root", PHONE), await visitor("Eve")];
  server.appoint(root.name, PASSWORD);
  const post = await signIn(root, "sessions", { name: root.name, password: PASSWORD });
  const lobby = await post("lobbies", { name: "Club" });
  await root.page.goto("/administration");
  for (const rule of ["Guests must register to chat", "Registering takes an invitation"]) {
    await root.page.getByLabel(rule).click();
    await expect(root.page.getByLabel(rule)).toBeChecked();
  }
  await root.button("Make an invitation").click();
  const link = await root.page.getByRole("textbox", { name: "Invitation link" }).inputValue();

  await asGuest(eve);
  await eve.page.goto(`/lobbies/${lobby.id}`);
  await eve.page.getByRole("link", { name: "register", exact: true }).click();
  await eve.page.getByLabel(/^Password/).fill(PASSWORD);
  await eve.page.getByLabel("Invitation from an administrator").fill(link);
  await eve.button("Register").click();
  await say(eve, "Hello");
});
