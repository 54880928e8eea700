import type { ComponentChildren, VNode } from "preact";
import { colourOf } from "../art/seats";
import { counted } from "../ui/words";
import { catalog } from "../wire/catalog";
import type { GameBox, Handicap, Scenario, Settings, TeamMode } from "../wire/types";

interface SelectProps<T> {
  label: ComponentChildren;
  value: T;
  choices: [T, string][];
  onChange: (value: T) => void;
}

export function Select<T>({ label, value, choices, onChange }: SelectProps<T>): VNode {
  return (
    <label class="field inline">
      <span>{label}</span>
      <select
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={({ currentTarget }) => {
          const chosen = choices[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {choices.map(([, words], index) => (
          <option key={index} value={index}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

const TEAM_MODES: [TeamMode, string][] = [
  ["stand-alone", "The box’s own team"],
  ["free-choice", "Free Choice, in secret"],
  ["mutual-choice", "Mutual Choice, equal teams"],
  ["draft", "Draft"],
  ["random", "Equal random teams"],
];

/** The boxes in play and how teams are built from them. */
export function Boxes({
  scenario,
  settings,
  onChange,
}: {
  scenario: Scenario;
  settings: Settings;
  onChange: (settings: Settings) => void;
}): VNode {
  const { boxes } = catalog.value;
  const chosen = [settings.boxes, scenario.boxes].find((boxes) => boxes?.length) ?? ["base"];
  const modes = TEAM_MODES.slice(chosen.length > 1 ? 1 : 0);
  const toggle = (id: GameBox): void => {
    const next = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    onChange({
      ...settings,
      boxes: next,
      teams: settings.teams === "stand-alone" ? null : settings.teams,
    });
  };
  return (
    <>
      <fieldset>
        <legend>Boxes</legend>
        {boxes.map(({ id, name }) => {
          const checked = chosen.includes(id as GameBox);
          return (
            <label key={id} class="check">
              <input
                type="checkbox"
                checked={checked}
                disabled={checked && chosen.length === 1}
                onChange={() => toggle(id as GameBox)}
              />{" "}
              {name}
            </label>
          );
        })}
      </fieldset>
      {!scenario.choice && (
        <Select
          label="Teams"
          value={settings.teams ?? modes[0]?.[0]}
          choices={modes}
          onChange={(teams) => onChange({ ...settings, teams })}
        />
      )}
      {chosen.includes("fire-and-water") && (
        <label class="check">
          <input
            type="checkbox"
            checked={settings.elemental_scroll ?? false}
            onChange={() => onChange({ ...settings, elemental_scroll: !settings.elemental_scroll })}
          />{" "}
          Libraries may hold the Elemental Scroll
        </label>
      )}
    </>
  );
}

const CARDS_GIVEN_UP = [[], [6], [5, 6], [4, 5, 6]];

/** What each seat gives up. */
export function Handicaps(props: {
  seats: number;
  handicaps: Handicap[];
  onChange: (handicaps: Handicap[]) => void;
}): VNode {
  const { seats, handicaps, onChange } = props;
  return (
    <details>
      <summary>Handicaps</summary>
      {Array.from({ length: seats }, (_, seat) => {
        const own = handicaps.find((handicap) => handicap.seat === seat) ?? { seat };
        const change = (part: Partial<Handicap>): void => {
          const all = [...handicaps.filter((other) => other !== own), { ...own, ...part }];
          onChange(all.filter(({ characters, cards }) => characters || cards?.length));
        };
        return (
          <fieldset key={seat}>
            <legend>{colourOf(seat)} gives up</legend>
            <Select
              label="Characters"
              value={own.characters ?? 0}
              onChange={(characters) => change({ characters })}
              choices={[0, 1, 2, 3, 4].map((count) => [
                count,
                count ? counted(count, "character") : "None",
              ])}
            />
            <Select
              label="Cards"
              value={own.cards?.length ?? 0}
              onChange={(count) => change({ cards: CARDS_GIVEN_UP[count] })}
              choices={CARDS_GIVEN_UP.map((cards) => [
                cards.length,
                cards.map((card) => `+${card}`).join(", ") || "None",
              ])}
            />
            {Boolean(own.characters) && (
              <label class="check">
                <input
                  type="checkbox"
                  checked={own.banned ?? false}
                  onChange={() => change({ banned: !own.banned })}
                />{" "}
                The opponent names them
              </label>
            )}
          </fieldset>
        );
      })}
    </details>
  );
}
