import { expect, type WebSocketRoute } from "@playwright/test";
import { test } from "./fixtures";
import type { Player } from "./player";

/** Brings `player` to a tournament's game with a time limit, where only their own clock runs. */
async function playAgainstTime(player: Player): Promise<void> {
  const { page } = player;
  await page.goto("/tournaments/new");
  await page.getByLabel("Your name").fill(player.name);
  await page.getByLabel("Title").fill("Cup");
  await page.getByLabel("Time limit").fill("45");
  await player.button("Create the tournament").click();
  for (const [index, entrant] of ["Yourself", "Computer: Easy (random)"].entries()) {
    await player.choose("One entrant", entrant);
    await player.button("Add").click();
    await expect(page.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(
      index + 1,
    );
  }
  await player.button("Start the tournament").click();
  await player.button("Pair round 1").click();
  await expect(player.title).toHaveText("Choose who starts");
  // The computer has lined up once only one clock runs.
  await expect(page.locator(".clock.running")).toHaveCount(1);
}

test("the time limit and the clocks stand still for as long as play is suspended", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket(/\/ws$/, (socket) => {
    sockets.push(socket);
    socket.connectToServer();
  });
  const announce = (cause: string | null): void =>
    sockets.forEach((socket) => socket.send(JSON.stringify({ type: "outage", cause })));
  await page.clock.install();
  await playAgainstTime(ada);

  announce("The database is away.");
  await expect(page.getByRole("alert")).toHaveText("The database is away.");
  await expect(page.locator(".clock.running")).toHaveCount(0);
  const faces = await page.getByRole("timer").allTextContents();
  await page.clock.runFor(3000);
  expect(await page.getByRole("timer").allTextContents()).toEqual(faces);

  announce(null);
  await expect(page.locator(".clock.running")).toHaveCount(1);
  const limit = ada.panel.getByRole("timer");
  await expect(limit).not.toHaveText(await limit.innerText());
});

test("running clocks show no time while the connection is lost", async ({ visitor, server }) => {
  const ada = await visitor("Ada");
  await playAgainstTime(ada);
  const seat = ada.page.getByRole("listitem").filter({ hasText: "Ada" });
  const timers = [seat.getByRole("timer"), ada.panel.getByRole("timer")];

  await server.kill();
  await expect(ada.page.getByRole("alert")).toContainText("unless the server is down");
  for (const timer of timers) await expect(timer).toHaveText("–:––");

  await server.start();
  for (const timer of timers) await expect(timer).toHaveText(/^\d+:\d\d$/);
  await expect(seat.locator(".clock.running")).toBeVisible();
});

test("a round's tables show no time while the server cannot be reached", async ({
  visitor,
  server,
}) => {
  const ada = await visitor("Ada");
  const { page } = ada;
  await playAgainstTime(ada);
  await page.getByRole("link", { name: "The tournament" }).click();
  const limit = page.getByRole("list", { name: "Tables" }).getByRole("timer");
  await expect(limit).toBeVisible();

  await server.kill();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await expect(limit).toBeHidden();

  await server.start();
  await expect(limit).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an arrangement that the server refuses goes back to the player", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const refusal = {
    type: "error",
    request: "act",
    code: "rate_limited",
    message: "Slow down.",
    retryable: true,
  };
  await ada.page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type } = JSON.parse(String(text)) as { type: string };
      if (type === "act") socket.send(JSON.stringify(refusal));
      else server.send(text);
    });
  });
  await ada.host("Duel");
  await (await visitor("Bo")).accept(ada);
  await ada.press("Arrange at random");
  await expect(ada.page.getByRole("status")).toHaveText("Slow down.");
  await expect(ada.title).toHaveText("Choose who starts");
});
