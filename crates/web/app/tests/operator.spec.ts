import { expect, type WebSocket } from "@playwright/test";
import { test } from "./fixtures";
import { asked, type Player } from "./player";

/** Brings two players to the first turn of a duel, and returns first the one who plays it. */
async function duel(ada: Player, bo: Player): Promise<[Player, Player]> {
  await ada.host("Duel");
  await bo.accept(ada);
  for (const player of [ada, bo]) await player.press("Arrange at random");
  return asked("Play an Action card", ada, bo);
}

async function passTurn(player: Player): Promise<void> {
  await player
    .button(/^Play the \d$/, player.panel)
    .and(player.page.locator(":enabled"))
    .first()
    .click();
  // Not "End turn?", which was on screen when a lost turn last had this prompt.
  await expect(player.title).toHaveText("Choose a character");
  await player.endTurn();
}

async function playAsNewGuest(player: Player, name: string): Promise<void> {
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Play the computer").click();
  await player.page.waitForURL("/tables/*");
}

test("open pages go back to a restored backup, and play on", async ({ visitor, server }) => {
  const [first, second] = await duel(await visitor("Ada"), await visitor("Bo"));
  await expect(first.log).toContainText("Turn 1");
  const lines = await first.log.locator("p").allTextContents();
  server.backUp("backup.db");
  await passTurn(first);
  await expect(second.title).toHaveText("Play an Action card");

  await server.switchTo("backup.db");
  await expect(first.page.getByRole("status")).toContainText("gone back to an earlier point");
  for (const player of [first, second])
    await expect(player.log.locator("p")).toHaveCount(lines.length);
  await expect(first.log.locator("p")).toHaveText(lines);
  await passTurn(first);
  await passTurn(second);
  await expect(first.title).toHaveText("Play an Action card");
});

test("a tournament's page goes back to a restored backup", async ({ visitor, server }) => {
  const ada = await visitor("Ada");
  const entrants = ada.page.getByRole("list", { name: "Entrants" }).getByRole("listitem");
  const add = async (entrant: string, count: number): Promise<void> => {
    await ada.choose("One entrant", entrant);
    await ada.button("Add").click();
    await expect(entrants).toHaveCount(count);
  };
  await ada.page.goto("/tournaments/new");
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.page.getByLabel("Title").fill("Cup");
  await ada.button("Create the tournament").click();
  await add("Yourself", 1);
  server.backUp("backup.db");
  await add("Computer: Easy (random)", 2);
  await add("Computer: Easy (random)", 3);

  await server.switchTo("backup.db");
  await expect(entrants).toHaveCount(1);
  await add("Computer: Easy (random)", 2);
});

test("a guest keeps their seat through a start on the wrong database", async ({
  visitor,
  server,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  const account = page.getByTitle("Your account");
  await ada.host("Duel");
  const table = page.url();
  await page.goto("/");
  await expect(account).toContainText("Ada");

  await server.switchTo("wrong.db");
  await expect(account).toBeHidden();
  await page.reload();
  await playAsNewGuest(ada, "Ada again");
  await page.goto("/");
  await expect(account).toContainText("Ada again");

  await server.switchTo("twister.db");
  await expect(account).toHaveText("Ada guest");
  await page.goto(table);
  await (await visitor("Bo")).accept(ada);
  await expect(ada.title).toHaveText("Choose who starts");

  await page.goto("about:blank");
  await server.switchTo("third.db");
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("This server does not know Ada.");
  await server.switchTo("twister.db");
  await page.reload();
  await expect(account).toHaveText("Ada guest");
});

test("a guest comes back also if a request is refused before the socket is", async ({
  visitor,
  server,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  const account = page.getByTitle("Your account");
  await page.routeWebSocket("/api/v1/ws", () => undefined);
  await ada.host("Duel");
  await server.switchTo("wrong.db");
  await page.goto("/");
  await playAsNewGuest(ada, "Ada again");
  await page.goto("/help");
  await expect(account).toContainText("Ada again");
  await page.waitForLoadState("networkidle");

  await server.switchTo("twister.db");
  await page.getByRole("link", { name: "Lobbies" }).click();
  await expect(account).toHaveText("Ada guest");
});

test("a tab holds one socket, and leaves a table without closing it", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  const sockets: WebSocket[] = [];
  const sent: string[] = [];
  ada.page.on("websocket", (socket) => {
    sockets.push(socket);
    socket.on("framesent", ({ payload }) => sent.push(String(payload)));
  });
  await duel(ada, bo);
  await expect(ada.log).toContainText("Turn 1");
  const lines = await ada.log.locator("p").allTextContents();

  await ada.page.getByRole("link", { name: "Twister" }).click();
  await expect.poll(() => sent.join()).toContain('"unwatch"');
  await ada.page.goBack();
  await expect(ada.log.locator("p")).toHaveText(lines);
  expect(sockets).toHaveLength(1);
});

test("a damaged row does not hide the pages after it", async ({ visitor, server }) => {
  const { page } = await visitor("Ada");
  for (const [list, cell] of [
    ["lobbies", "charter"],
    ["tournaments", "summary"],
  ]) {
    for (let number = 0; number < 28; number++) {
      const name = `Number ${number}`;
      const guest = await page.request.post("/api/v1/guests", { data: { name: "Host" } });
      const { token } = (await guest.json()) as { token: string };
      const headers = { authorization: `Bearer ${token}` };
      await expect(
        await page.request.post(`/api/v1/${list}`, { headers, data: { name } }),
      ).toBeOK();
    }
    server.execute(
      `UPDATE ${list} SET ${cell} = x'00' WHERE created_at = (SELECT max(created_at) FROM ${list})`,
    );
    await page.goto(`/${list}`);
    await expect(page.getByText(/^Number \d+$/)).toHaveCount(25);
    await page.getByRole("button", { name: "Next" }).click();
    await expect(page.getByText("Number 0", { exact: true })).toBeVisible();
  }
});
