import type { VNode } from "preact";
import { t } from "../language/messages";
import { Check, Select } from "../ui/fields";
import { catalog } from "../wire/catalog";
import type { GameBox, TeamMode } from "../wire/types";
import type { SettingsProps } from "./content";

const TEAM_MODES: TeamMode[] = ["stand-alone", "free-choice", "mutual-choice", "draft", "random"];

/** The boxes in play and how teams are built from them. */
export function Boxes({ scenario, settings, onChange }: SettingsProps): VNode {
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
        <legend>{t("boxes")}</legend>
        {boxes.map(({ id, name }) => {
          const checked = chosen.includes(id as GameBox);
          return (
            <Check
              key={id}
              label={name}
              checked={checked}
              disabled={checked && chosen.length === 1}
              onChange={() => toggle(id as GameBox)}
            />
          );
        })}
      </fieldset>
      {!scenario.choice && (
        <Select
          label={t("teams")}
          value={settings.teams ?? modes[0]}
          choices={modes.map((mode) => [mode, t(`teams-${mode}`)])}
          onChange={(teams) => onChange({ ...settings, teams })}
        />
      )}
      {settings.teams && <p class="hint">{t(`teams-${settings.teams}-method`)}</p>}
      {chosen.includes("fire-and-water") && (
        <Check
          label={t("elemental-scroll")}
          checked={settings.elemental_scroll ?? false}
          onChange={(elemental_scroll) => onChange({ ...settings, elemental_scroll })}
        />
      )}
    </>
  );
}
