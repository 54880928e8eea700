import { expect, type Locator } from "@playwright/test";
import { squareName } from "../src/board/geometry";
import type { Attempt, AttemptState, PuzzleList } from "../src/wire/types";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./fixtures";
import type { Player } from "./player";

/** A button on the board or in the panel, by the start of its name. A square is moved to. */
type Click = string;

const fight = (foe: string, card: number): Click[] => [
  `Attack the yellow ${foe}`,
  "Attack · ",
  `Play +${card}`,
];

/** What each step of the basics tells the learner to click. */
const BASICS: Click[][] = [
  ["Play the 3"],
  ["Warrior on", "C5"],
  ["End turn", "End turn"],
  ["Play the 3", "Cleric on", "A6", "Warrior on", "C6", "Thief on", "E6"],
  ["Troll on", "C5", "C3"],
  ["Warrior on", "Break portcullis", "C3"],
  ["Thief on", "B1"],
  ["Reveal room 1", "Reveal · "],
  ["Reveal room 1", "Reveal · ", "Place on C4", "Place on E2"],
  ["Reveal room 1", "Reveal · ", "Place on C2", "Goblin on", "C1"],
  ["Cleric on", "C4", "Turn The Training Hall", "Turn · ", "C1"],
  ["Cleric on", "Turn The Annex anticlockwise", "Turn · ", "Goblin on", "H1"],
  ["Warrior on", "Jump"],
  ["Warrior on", "C5", "C3"],
  ["Cleric on", "Go to C2", "Pick up the yellow Treasure", "Confirm the move"],
  ["Wizard on", "C5", "Fireball", "Fireball · "],
  ["Warrior on", ...fight("Goblin", 0)],
  ["Warrior on", ...fight("Troll", 4)],
  ["Play +3"],
  ["Cleric on", "B4", "Warrior on", ...fight("Troll", 1)],
  ["Warrior on", "B4", ...fight("Goblin", 0)],
  ["Cleric on", "C4", "Heal"],
  ["Troll on", "Regenerate"],
  ["Warrior on", ...fight("Thief", 1)],
  ["Goblin on", "Go to C1", "Pick up the yellow Treasure", "Confirm the move"],
  ["Goblin on", "A1", "Warrior on", ...fight("Thief", 0), "End turn"],
  ["Arrange at random"],
];

async function click(player: Player, ...clicks: Click[]): Promise<void> {
  const { board, panel } = player;
  for (const name of clicks) {
    if (/^[A-J]\d+$/.test(name)) {
      await player.point(new RegExp(`^(Go|Step) to ${name}$`));
      await player.point("Confirm the move");
    } else {
      const start = new RegExp(`^${name.replace("+", "\\+")}`);
      await player.button(start, board.or(panel)).first().click();
    }
    await expect(panel).toHaveAttribute("aria-busy", "false");
  }
}

const link = ({ page }: Player, name: string | RegExp): Locator => page.getByRole("link", { name });

test("a visitor finishes the basics by clicks, and goes on to a game that keeps the progress", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  await ada.page.goto("/");
  await link(ada, "Learn to play").click();
  await link(ada, "Start the first lesson").click();
  for (const [index, clicks] of BASICS.entries()) {
    if (index > 0) await link(ada, /^Next/).click();
    await click(ada, ...clicks);
    await expect(ada.title, ada.page.url()).toHaveText(
      /Well done|Lesson complete|You know the rules/,
    );
  }
  const kept = ada.page.waitForResponse("**/me/progress");
  await ada.press("Play the computer (Novice)");
  await expect(ada.title).toHaveText("Choose who starts");
  await kept;

  await ada.page.evaluate(() => localStorage.removeItem("twister.solved"));
  await ada.page.goto("/learn");
  await expect(ada.page.locator(".exercises .solved")).toHaveCount(11);
});

test("a wrong try gets its reason and another go, and the solution can be watched", async ({
  visitor,
}) => {
  const ada = await visitor("Ada", PHONE);
  await ada.page.goto("/learn/combat-cards");
  await click(ada, "Warrior on", ...fight("Troll", 1));
  await expect(ada.panel).toContainText("You lost the combat, 4 to 6.");
  await expect(ada.panel).toContainText("You need 7, so play +4 or more.");
  await expectAccessible(ada);
  await ada.press("Try again");
  await ada.expectAp(1);
  await ada.button("Show me").click();
  await expect(ada.title).toHaveText("That is one way");
  await expect(ada.log).toContainText("The yellow Troll is wounded.");
  await link(ada, "All lessons").click();
  await expect(link(ada, /^Combat/)).toContainText("0 of 3 done");
});

test("a low card, a far star and a winning score are explained, and a pick-up is a box", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  await ada.page.goto("/learn/cards-choose");
  await click(ada, "Play the 2");
  await expect(ada.page.getByText("That card gives too few AP.")).toBeVisible();

  await ada.page.goto("/learn/moving-speed");
  await click(ada, "Troll on");
  await ada.board.locator(".star").click({ force: true });
  await expect(ada.page.getByText("The star is out of reach for now")).toBeVisible();
  await click(ada, "Go to C6", "Step to C7");
  await expect(ada.panel).toContainText("This move ends where it began");

  await ada.page.goto("/learn/objects-passing");
  await click(ada, "Cleric on", "Go to C2");
  const box = ada.button(/^Pick up the yellow Treasure/);
  for (const checked of ["false", "true", "false"]) {
    await expect(box).toHaveAttribute("aria-pressed", checked);
    await expect(ada.title).toHaveText("Cleric to C2");
    await box.click();
  }

  await ada.page.goto("/learn/winning-fifth-point");
  await click(ada, "Goblin on", "A1", "Warrior on", ...fight("Thief", 0));
  await expect(ada.panel).toContainText("End your turn to win!");
});

test("a piece is tried from the help", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.page.goto("/help");
  const card = ada.page.locator(".piece-card", { hasText: "Steps through walls" });
  await card.getByRole("link", { name: "Try it" }).click();
  await click(ada, "Wall-Walker on C5", "Through the wall");
  await expect(ada.button("Wall-Walker on C4")).toBeVisible();
  await ada.press("Undo");
  await expect(ada.button("Wall-Walker on C5")).toBeVisible();
});

test("a puzzle is solved by clicks after a hint", async ({ visitor }) => {
  const ada = await visitor("Ada");
  const { request } = ada.page;
  const get = async <T>(path: string): Promise<T> =>
    (await request.get(`/api/v1/${path}`)).json() as T;
  const onFoot = async (): Promise<[number, string, Attempt["commands"]]> => {
    for (const [index, { id }] of (await get<PuzzleList>("puzzles")).puzzles.entries()) {
      const { commands } = await get<Attempt>(`exercises/${id}/solution`);
      if (commands?.every((it) => it.type === "move" && !it.exchanges && !it.with))
        return [index + 1, id, commands];
    }
    throw new Error("No puzzle is solved by plain moves.");
  };
  const [number, id, commands = []] = await onFoot();
  await ada.page.goto("/puzzles");
  await link(ada, new RegExp(`^Puzzle ${number} `)).click();
  await ada.button("Hint").click();
  await expect(ada.page.getByText(/^Begin with your /)).toBeVisible();
  await expectAccessible(ada);
  for (const [index, move] of commands.entries()) {
    const data = { commands: commands.slice(0, index) };
    const answer = await request.post(`/api/v1/exercises/${id}/attempt`, { data });
    const { view } = (await answer.json()) as AttemptState;
    const mover = view.elevations[0]?.tokens.find(
      (it) => move.type === "move" && it.id === move.by,
    );
    if (!mover || move.type !== "move") throw new Error("The solution has changed.");
    await ada.point(new RegExp(` on ${squareName(mover.at)}$`));
    await click(ada, squareName(move.path.at(-1) ?? mover.at));
  }
  await expect(ada.title).toHaveText("Solved");
  await link(ada, "All puzzles").click();
  await expect(ada.page.getByText(/^1 of \d+ solved$/)).toBeVisible();
});
