import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { asked } from "./player";
import { opposite, revealLeft, setUpYards } from "./yards";

test("powers are aimed on the board or from a list, and a deadly one asks first", async ({
  visitor,
}) => {
  const ada = await visitor("Ada");
  const bo = await visitor("Bo");
  await ada.host("Tricks");
  await bo.accept(ada);
  const places = (row: number): Record<string, string> => ({
    Illusionist: `B${row}`,
    "Red Dragon": `D${row}`,
    Thief: `G${row}`,
    Prophet: `I${row}`,
  });
  await ada.lineUp(places(1));
  await bo.lineUp(places(7));
  const [first, second] = await asked("Play an Action card", ada, bo);
  const own = first === ada ? "blue" : "yellow";
  await first.press("Play the 2");

  await test.step("the Prophet looks at a room for free, and lays it back in a prompt of its own", async () => {
    await first.press("Prophet");
    await first.press(/^Prophesy….*Free$/);
    await first.point("Room 2");
    await first.press("Prophesy · 0 AP");

    await expect(first.panel.getByRole("img", { name: /Yard$/ })).toHaveCount(4);
    await first.press("1 quarter turn");
    await expect(second.log).toContainText(`${first.name} looks at room 2 in secret.`);
    await expect(second.board.locator(".glimpsed")).toHaveCount(0);
    await first.expectAp(2);
  });

  await test.step("the Dragon is warned before it burns a friend", async () => {
    await first.press("Red Dragon");
    await first.press(/^Breathe fire…/);
    await first.press("Your Thief");
    await expect(first.panel).toContainText("This kills one of your own characters.");
    await expect(second.log).not.toContainText("flames");
    await first.press("Breathe fire · 1 AP");
    await expect(second.log).toContainText(`The ${own} Thief dies in the flames.`);
    await expect(second.log).toContainText(`${second.name} scores 1 point.`);
  });
});

test("teams are picked from galleries of rooms and pieces", async ({ visitor }) => {
  const ada = await visitor("Ada");
  await ada.host("Duel", { Yellow: "Computer: Easy (random)" }, async () => {
    await ada.page.getByRole("checkbox", { name: "Mercenaries" }).check();
    await ada.choose("Teams", "Free Choice, in secret");
  });
  const gallery = ada.page.getByRole("group", { name: "Gallery" });
  for (const pair of [1, 2]) await ada.button(new RegExp(`Pair ${pair} `), gallery).click();
  await ada.button(/^Samurai/, gallery).click();
  await expect(ada.panel).toContainText("pairs 1 and 2");
  await expect(ada.panel.getByRole("img", { name: "Samurai" })).toBeVisible();
  await expect(ada.button(/^Samurai/, gallery)).toBeHidden();
});

test("a shot is added to an attack in a prompt of its own", async ({ visitor }) => {
  const [ada, bo] = [await visitor("Ada"), await visitor("Bo")];
  await ada.host("Volley");
  await bo.accept(ada);
  await ada.lineUp({ Berserker: "B1", Crossbowman: "D1", Goblin: "G1", Thief: "I1" });
  await bo.lineUp({ Berserker: "I7", Crossbowman: "G7", Goblin: "D7", Thief: "B7" });
  const [first, second] = await asked("Play an Action card", ada, bo);
  const at = (square: string): string => (first === ada ? square : opposite(square));
  await first.press("Play the 2");
  await first.point(`Reveal room ${first === ada ? 1 : 2}`);
  await first.press("Reveal · 1 AP");
  await first.press("Crossbowman");
  await first.go(at("E2"));
  await first.endTurn();
  await second.press("Play the 2");
  await second.press("Thief");
  await second.go(at("C4"));
  await second.go(at("C2"));
  await second.endTurn();

  await first.press("Play the 3");
  await first.press("Berserker");
  await first.go(at("B2"));
  await first.press(/^Attack the \w+ Thief/);
  await first.press("Attack · 1 AP");
  await expect(second.title).toHaveText(`${first.name} is preparing the attack`);
  await first.press(/^Crossbowman: Add a shot/);
  await expect(second.panel.getByRole("region", { name: "attack" })).toContainText(
    /Berserker\s*3\s*Crossbowman \(shot\)\s*3/,
  );
  await first.press("Play +0");
  await second.press("Play +1");
  await expect(second.log).toContainText(
    "Attack 6 (6 + 0) against defence 3 (2 + 1): the attack wins.",
  );
});

test("the holder of an Orb of Peace can stop its questions, and bring them back", async ({
  visitor,
}) => {
  const yards = await setUpYards(await visitor("Ada"), await visitor("Bo"), "Vigil");
  const { first, second, at } = yards;
  await revealLeft(yards);
  await first.go(at("C2"));
  await first.endTurn();
  await second.press("Play the 2");

  await first.press("Don’t ask again");
  const asking = first.panel.getByRole("switch", { name: "Ask me about the Orb of Peace" });
  await expect(asking).not.toBeChecked();
  await second.press("Troll");
  await second.go(at("B6"));
  await expect(second.title).toHaveText("Troll");

  await asking.click();
  await expect(asking).toBeChecked();
  await second.go(at("A6"));
  await first.press(/Orb of Peace/);
  await expect(second.panel).toContainText("Peace: no melee");
});

test("two rooms that change places slide past each other", async ({ visitor }) => {
  const lively = { reducedMotion: "no-preference" } as const;
  const [ada, bo] = [await visitor("Ada", lively), await visitor("Bo", lively)];
  const yards = await setUpYards(ada, bo, "Inversion", "Wizard");
  const { first, second, at } = yards;
  await revealLeft(yards);
  await first.press("Wizard");
  await first.go(at("C2"));
  await first.endTurn();
  await second.press("Play the 2");
  await second.endTurn();
  await first.press("Play the 3");
  await first.press("Wizard");

  const ways = await first.page.evaluateHandle(() => {
    const seen: string[] = [];
    addEventListener("animationstart", ({ animationName, target }) => {
      if (animationName === "slide")
        seen.push((target as SVGElement).style.getPropertyValue("--way"));
    });
    return seen;
  });
  await first.press(/room \d.*1 AP$/);
  await expect(second.log).toContainText("change places.");
  await expect(first.button(`Wizard on ${at("H2")}`)).toBeVisible();
  expect((await ways.jsonValue()).toSorted()).toEqual(["-500px 0px", "500px 0px"]);
});
