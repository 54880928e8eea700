import { expect, type Locator } from "@playwright/test";
import { asGuest } from "./api";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

const heard = ({ page }: Player): Locator => page.getByRole("log", { name: "Chat" });

async function say(player: Player, text: string): Promise<void> {
  await player.page.getByLabel("Message").fill(text);
  await player.button("Send").click();
  await expect(heard(player)).toContainText(text);
}

/** Whether nothing lies on top of the element's middle. */
const isUncovered = (element: Element): boolean => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};

test("a team game on a phone, from the invitation to the replay", async ({ visitor }) => {
  // Ada and Bo play on the first board, Cy and Di on the second. Di is Ada's partner.
  const ada = await visitor("Adelaide of Burgundy", PHONE);
  const others = [
    await visitor("Bonaventure"),
    await visitor("Cyprien-Marie"),
    await visitor("Dietlinde"),
  ] as const;
  const [bo, cy, di] = others;
  const { page } = ada;
  const seats = page.getByRole("list", { name: "Players" });
  const shownBoard = page.getByRole("heading", { name: /^Board \d/ });
  const terms = { scenario: "tiers", settings: { first: 1 }, clock: { turn_seconds: 600 } };
  const { id } = await (await asGuest(ada))("tables", terms);
  await page.goto(`/tables/${id}`);

  await test.step("teams and roles are shown before the start", async () => {
    await expect(page.locator(".chairs .role")).toHaveText([
      "Partner of Green · Runners, who escape · Board 1",
      "Partner of Red · Blockers, who kill · Board 1",
      "Partner of Yellow · Runners, who escape · Board 2",
      "Partner of Blue · Blockers, who kill · Board 2",
    ]);
    await expectAccessible(ada);
    for (const player of others) {
      await player.accept(ada);
      await expect(player.button("Join the game")).toBeHidden();
    }
  });

  await test.step("all four names can be read", async () => {
    await expect(seats.locator("header b")).toHaveText([ada, ...others].map(({ name }) => name));
    const cutOff = await seats
      .locator("header b")
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
    expect(cutOff).toBe(0);
    await expectAccessible(ada);
    for (const player of [ada, ...others]) await player.press("Arrange at random");
  });

  await test.step("the team's channel stays chosen, and says who reads it", async () => {
    await ada.button("Chat").click();
    await expect(page.getByLabel("Message")).toHaveAccessibleDescription(/your opponents too/);
    await ada.choose("Say to", "Your team");
    await page.getByLabel("Message").fill("Half a pl");
    await ada.button("Close").click();
    await ada.button("Chat").click();
    await expect(page.getByLabel("Message")).toHaveValue("Half a pl");
    await say(ada, "First plan");
    await page.reload();
    await ada.button("Chat").click();
    await expect(page.getByLabel("Message")).toHaveAccessibleDescription(/^Only Dietlinde will/);
    await say(ada, "Second plan");
    await expectAccessible(ada);
    await ada.choose("Say to", "Everyone");
    await say(ada, "Good luck");
    await ada.button("Close").click();
    await bo.button(/^Chat/).click();
    await expect(heard(bo)).toHaveText(/^Adelaide of Burgundy guest Good luck$/);
  });

  await test.step("only what has not been read counts as unread after a reload", async () => {
    await expect(di.button(/^Chat/)).toHaveText("Chat3");
    await di.button(/^Chat/).click();
    await expect(heard(di)).toContainText("Second plan");
    await di.button("Log").click();
    await say(bo, "You too");
    await di.page.reload();
    await expect(di.button(/^Chat/)).toHaveText("Chat1");
  });

  await test.step("a partner's room is shown before it is turned, and its wait is explained", async () => {
    await cy.press("Play the 2");
    await cy.point("Reveal room 2");
    await cy.press("Reveal · 1 AP");
    await bo.press("Play the 2");
    await bo.endTurn();
    await ada.press("Play the 3");
    await ada.press("Thief");
    await ada.press("Reveal room 1 Turn the room face up and place its tokens.");
    await ada.press("Reveal · 1 AP");
    for (const player of [ada, bo]) await player.press("Place at random");
    await ada.go("C4");
    await expect(shownBoard).toContainText("Board 1");
    await ada.press(/^Turn .* on the other board/);
    await expect(shownBoard).toContainText("Board 2");
    await expect(page.locator(".elevation.front .spin")).toBeVisible();
    await ada.press("Turn · 1 AP");
    await expect(ada.title).toHaveText("The rotation waits for the other board");
    await expect(seats.getByRole("timer").first()).toHaveText(/^(10:00|9:\d\d)$/);
    for (const player of [cy, di]) await player.press("Place at random");
    await ada.expectAp(0);
    await expect(shownBoard).toContainText("Board 1");
  });

  await test.step("the log says which board each line tells of", async () => {
    await ada.button("Log").click();
    await expect(ada.log).toContainText("Board 1The blue Thief moves to C4.");
    await expect(ada.log).toContainText("Board 2Cyprien-Marie plays the 2.");
    await expect(ada.log).toContainText("Board 2The blue Thief turns");
    await expectAccessible(ada);
    await ada.button("Close").click();
  });

  await test.step("an offer of a draw covers no clock", async () => {
    await bo.button("Resign or offer a draw").click();
    await bo.button("Offer a draw").click();
    await expect(page.getByRole("alert")).toContainText("A draw is offered by Bonaventure.");
    for (const clock of await seats.getByRole("timer").all())
      expect(await clock.evaluate(isUncovered)).toBe(true);
    expect(await ada.button("Other board").evaluate(isUncovered)).toBe(true);
  });

  await test.step("resigning warns of the partner's loss, and the replay leads back", async () => {
    await ada.button("Resign or offer a draw").click();
    await expect(page.getByRole("dialog")).toContainText("your partner Dietlinde loses too");
    await expectAccessible(ada);
    await ada.button("Resign").click();
    await expect(di.title).toHaveText("Bonaventure and Cyprien-Marie win");
    await expectAccessible(di);
    await ada.panel.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("slider", { name: "Step" }).press("End");
    await expectAccessible(ada);
    await page.getByRole("link", { name: "Back to the table" }).click();
    await expect(page).toHaveURL(`/tables/${id}`);
    await expect(ada.button("Rematch")).toBeVisible();
  });
});

test("Mutual Choice is explained and shows both teams whole; chat cannot spill", async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  const method = "Everyone gets each character and object that is picked";
  await ada.host("Duel", {}, async () => {
    await ada.choose("Teams", "Mutual Choice, equal teams");
    await expect(ada.page.getByText(method)).toBeVisible();
  });
  await bo.accept(ada);

  await test.step("each pick joins both teams", async () => {
    await expect(bo.panel).toContainText(method);
    await expectAccessible(bo);
    const picks = ada.log.getByText(/ picks /);
    // Four pairs of rooms, and then two characters.
    for (let count = 1; count <= 6; count++) {
      await expect(ada.panel).toHaveAttribute("aria-busy", "false");
      const picker = (await ada.title.innerText()).startsWith("Pick") ? ada : bo;
      await picker.page.getByRole("group", { name: "Gallery" }).getByRole("button").first().click();
      await expect(picks).toHaveCount(count);
    }
    for (const team of await ada.panel.getByRole("listitem").all())
      await expect(team.locator(".chip")).toHaveCount(2);
    await expect(ada.panel.getByRole("listitem")).toHaveCount(2);
  });

  await test.step("stacked accents and changes of direction stay within their own text", async () => {
    for (const player of [ada, bo]) await player.button("Chat").click();
    await say(bo, "An honest line");
    const lines = heard(ada).locator("p.said");
    const before = await lines.first().screenshot();
    await say(bo, "Another");
    await say(bo, `Z${"\u030d\u030e\u0304".repeat(40)}`);
    await say(bo, "\u2069\u202c\u202eturned round");
    await expect(lines).toHaveCount(4);
    expect((await lines.first().screenshot()).equals(before)).toBe(true);
    const left = (part: Locator): Promise<number> =>
      part.evaluate((element) => element.getBoundingClientRect().left);
    for (const part of ["b", ".kind", "> bdi"])
      expect(await left(lines.last().locator(part))).toBe(await left(lines.first().locator(part)));
  });
});
