import { expect, type WebSocketRoute } from "@playwright/test";
import { test } from "./fixtures";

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
  await page.goto("/tournaments/new");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Title").fill("Cup");
  await page.getByLabel("Time limit").fill("45");
  await ada.button("Create the tournament").click();
  for (const [index, entrant] of ["Yourself", "Computer: Easy (random)"].entries()) {
    await ada.choose("One entrant", entrant);
    await ada.button("Add").click();
    await expect(page.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(
      index + 1,
    );
  }
  await ada.button("Start the tournament").click();
  await ada.button("Pair round 1").click();
  await expect(ada.title).toHaveText("Choose who starts");
  // The computer has lined up once only Ada's clock runs.
  await expect(page.locator(".clock.running")).toHaveCount(1);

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
