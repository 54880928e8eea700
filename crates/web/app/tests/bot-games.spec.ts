import { expect } from "@playwright/test";
import type { TournamentInfo } from "../src/wire/types";
import { asGuest, signIn } from "./api";
import { PHONE, test } from "./fixtures";

const SLOW = { bot_pace_ms: 10_000 };

test("a host's fifth game among bots is queued, and the host ends it", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada", PHONE), await visitor("Bo")];
  const post = await asGuest(ada);
  let id = "";
  for (let count = 0; count < 5; count++)
    ({ id } = await post("tables", { play: false, bots: ["random", "random"], ...SLOW }));
  for (const { page, title } of [ada, bo]) {
    await page.goto(`/tables/${id}`);
    await expect(title).toHaveText("Queued");
  }
  await expect(bo.button("End the game")).toBeHidden();
  await ada.button("End the game").click();
  await ada.button("End it").click();
  await expect(bo.panel.getByRole("link", { name: "Replay" })).toBeVisible();
  await expect(ada.page.getByRole("dialog")).toBeHidden();
});

test("an administrator follows a large event by its changes, and calls it off", async ({
  visitor,
  server,
}) => {
  const [olga, root] = [await visitor("Olga"), await visitor("Root", PHONE)];
  const post = await asGuest(olga);
  const { id } = await post("tournaments", { name: "Bots", ...SLOW });
  const path = `tournaments/${id}`;
  for (let count = 0; count < 140; count++) await post(`${path}/entrants`, { bot: "random" });
  await post(`${path}/start`);
  server.appoint(root.name, "correct horse");
  await signIn(root, "sessions", { name: root.name, password: "correct horse" });

  const { page } = root;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url().split(`/api/v1/${path}`)[1] ?? "other"));
  await page.goto(`/${path}`);
  const last = page.getByRole("listitem", { name: "Table 70" });
  await expect(page.getByRole("listitem", { name: "Table 1", exact: true })).toContainText(
    /Setup|Queued/,
  );
  expect(asked.filter((rest) => rest.includes("page=3"))).toEqual([]);
  await last.scrollIntoViewIfNeeded();
  await expect(last).toContainText(/Setup|Queued/);

  await page.getByRole("link", { name: "Standings", exact: true }).click();
  const rows = page.getByRole("table", { name: "Standings" }).getByRole("row");
  for (const table of [9, 4]) {
    const ruling = { table, ranks: [2, 1] };
    const { standings } = await post<TournamentInfo>(`${path}/rounds/1/result`, ruling);
    for (const [index, { place, entrant }] of standings.slice(0, 5).entries()) {
      const row = rows.nth(1 + index);
      await expect(row.getByRole("cell").first()).toHaveText(`${place}`);
      await expect(row.getByRole("rowheader")).toHaveText(
        entrant === 1 ? "Easy computer" : `Easy computer (${entrant})`,
      );
    }
  }
  expect(asked.filter((rest) => rest === "")).toHaveLength(1);

  await root.button("Call the tournament off").click();
  await page.getByLabel("Reason").fill("Too many bots");
  await root.button("Close it").click();
  await expect(page.getByText("Called off", { exact: true })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});
