import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { asGuest } from "./api";
import { test } from "./fixtures";

test("only the embedded display may be framed", async ({ request, server }) => {
  const framedBy = async (path: string): Promise<string | undefined> => {
    const policy = (await request.get(server.url + path)).headers()["content-security-policy"];
    return /frame-ancestors (.*)/.exec(policy ?? "")?.[1];
  };
  expect(await framedBy("/embed/seasons/1")).toBe("*");
  const others = ["/", "/account", "/tournaments/1", "/projector/seasons/1", "/embedded"];
  for (const path of [...others, "/tables/embed/1", "/index.html", "/display.html"])
    expect(await framedBy(path), path).toBe("'none'");
});

test("a club's site shows a tournament, and none of the other pages", async ({
  browser,
  server,
  visitor,
}) => {
  const olga = await visitor("Olga");
  const post = await asGuest(olga);
  const name = `"Cup" <i>`;
  const path = `tournaments/${(await post("tournaments", { name, manual_rounds: true })).id}`;
  for (const entrant of [{ name: "Ada" }, { bot: "greedy" }])
    await post(`${path}/entrants`, entrant);
  await post(`${path}/start`);
  await olga.page.goto(`/${path}`);
  await olga.button("Project or embed").click();
  await olga.choose("Show", "Pairings");
  await olga.page.getByLabel("Light background").check();
  const code = await olga.page.getByLabel("HTML to embed").inputValue();

  const html = `${code}<iframe id="account" src="${server.url}/account"></iframe>`;
  const site = createServer((_, answer) => answer.setHeader("content-type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  try {
    // As in a browser that blocks third-party cookies.
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("Storage is denied.");
        },
      }),
    );
    const refused = page.waitForEvent("console", (it) => it.text().includes("frame-ancestors"));
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
    await refused;
    const frame = page.getByTitle(name).contentFrame();
    await expect(frame.getByRole("heading")).toHaveText([name, "Round 1"]);
    await expect(frame.getByRole("listitem")).toContainText("Medium computer");
    await post(`${path}/announcements`, { text: "Doors at 7" });
    await expect(frame.getByText("Doors at 7")).toBeVisible();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/embedded.png` });
  } finally {
    await page.close();
    site.close();
  }
});

test("a projector turns the pages of a large round, and follows its results", async ({
  visitor,
}) => {
  const olga = await visitor("Olga", { viewport: { width: 1280, height: 720 } });
  const { page } = olga;
  const post = await asGuest(olga);
  const path = `tournaments/${(await post("tournaments", { name: "Open" })).id}`;
  for (let seed = 1; seed <= 25; seed++) await post(`${path}/entrants`, { name: `Player ${seed}` });
  await post(`${path}/start`);
  await post(`${path}/announcements`, { text: "Lunch is at one." });
  await page.clock.install();
  await page.goto(`/projector/${path}`);
  await expect(page.getByRole("link", { name: "Rules and privacy" })).toBeInViewport();
  const last = page.locator("tbody tr").last();
  await expect(last).toBeAttached();
  await expect(last).not.toBeInViewport();

  await post(`${path}/rounds/1/result`, { table: 1, ranks: [1, 2] });
  await page.clock.runFor(5000);
  await expect(page.locator(".pairings b")).toHaveText(["2", "0"]);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/projector.png` });
  await expect(async () => {
    await page.clock.runFor(8000);
    await expect(last).toBeInViewport({ timeout: 200 });
  }).toPass({ timeout: 30_000 });
});
