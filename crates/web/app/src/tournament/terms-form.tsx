import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { useContent } from "../terms/content";
import { Favourites } from "../terms/favourites";
import { whole } from "../terms/fields";
import { Check, Count, Input, lengths, Select } from "../ui/fields";
import { Form } from "../ui/form";
import { Section } from "../ui/section";
import type { Format, GameTerms, Spectators } from "../wire/types";
import { changed, hasSlowRound, waitsFor, withClock } from "./pace";
import { PlayFields } from "./play-fields";
import { Schedule } from "./schedule";
import type { Terms } from "./view";

const MOST_ENTRANTS = 512;

const FORMATS: Format[] = ["swiss", "round_robin", "single_elimination"];

interface Part {
  terms: Terms;
  change: (part: Partial<Terms>) => void;
}

/** Everything that an organiser chooses, for a new tournament or a running one. */
export function TermsForm(props: {
  initial: Terms;
  /** How many rounds are paired already. */
  paired: number;
  /** Whether the games, the entry and the rounds are shown only on request. */
  folded?: boolean;
  verb: string;
  send: (terms: Terms) => Promise<void>;
  children?: ComponentChildren;
}): VNode {
  const { initial, paired, verb, send } = props;
  const [terms, setTerms] = useState(initial);
  const change: Part["change"] = (part) => setTerms((terms) => changed(terms, part));
  const content = useContent(terms.lobby);
  const [folded, setFolded] = useState(props.folded);
  const { scenario, settings, clock, undo } = terms;
  const choose = (favourite: GameTerms): void => {
    const { scenario, settings, clock, undo } = whole(favourite);
    // The pairing gives out the seats.
    change({
      ...withClock(terms, clock),
      scenario,
      undo,
      settings: { ...settings, handicaps: [], first: null },
    });
  };
  return (
    <Form class="pile terms-form" action={verb} controlled onSubmit={() => send(terms)}>
      <div class="columns">
        <Section class="sheet pile" title={t("form-event")}>
          {props.children}
          <Event terms={terms} change={change} started={paired > 0} />
        </Section>
        {!folded && (
          <>
            <Section class="sheet pile" title={t("form-games")}>
              <Favourites
                content={content}
                terms={{ scenario, settings, clock, undo }}
                onChoose={choose}
              />
              <PlayFields play={terms} content={content} onChange={change} />
              <Check
                label={t("undo-allowed")}
                checked={terms.undo}
                onChange={(undo) => change({ undo })}
              />
              {hasSlowRound(terms) && (
                <Check
                  label={t("form-vacation")}
                  checked={terms.vacation}
                  onChange={(vacation) => change({ vacation })}
                />
              )}
            </Section>
            <Section class="sheet pile" title={t("form-entry")}>
              <Entry terms={terms} change={change} started={paired > 0} />
              <hr />
              <Rounds terms={terms} change={change} />
            </Section>
          </>
        )}
      </div>
      {folded ? (
        <button type="button" onClick={() => setFolded(false)}>
          {t("copy-unfold")}
        </button>
      ) : (
        <Schedule
          terms={terms}
          content={content}
          paired={paired}
          onChange={(schedule) => change({ schedule })}
        />
      )}
    </Form>
  );
}

/** A moment as a `datetime-local` field holds it. */
function localTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Event({ terms, change, started }: Part & { started: boolean }): VNode {
  return (
    <>
      <Input
        label={t("form-title")}
        required
        maxLength={80}
        value={terms.name}
        onText={(name) => change({ name })}
      />
      <label class="field">
        {t("form-notes")}
        <textarea
          rows={3}
          maxLength={2000}
          value={terms.description}
          onInput={({ currentTarget }) => change({ description: currentTarget.value })}
        />
      </label>
      {!started && (
        <Select
          label={t("form-format")}
          value={terms.format}
          choices={FORMATS.map((format) => [format, t(`format-${format}`)])}
          onChange={(format) => change({ format, rounds: null })}
        />
      )}
      <p class="hint">{t(`format-${terms.format}-text`)}</p>
      {terms.format === "swiss" && (
        <Count
          label={t("form-rounds")}
          blank={t("form-rounds-blank")}
          range={[1, 32]}
          value={terms.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {!started && (
        <label class="field">
          {t("form-starts")}
          <input
            type="datetime-local"
            defaultValue={terms.starts_at ? localTime(terms.starts_at) : ""}
            onChange={({ currentTarget: { value } }) =>
              change({ starts_at: value ? new Date(value).getTime() : null })
            }
          />
          <small>{t("form-starts-hint")}</small>
        </label>
      )}
    </>
  );
}

function Entry({ terms, change, started }: Part & { started: boolean }): VNode {
  const check = (term: "open_entry" | "late_entry" | "check_in" | "private", label: string) => (
    <Check label={label} checked={terms[term]} onChange={(on) => change({ [term]: on })} />
  );
  return (
    <>
      {check("open_entry", t("form-open-entry"))}
      {terms.format !== "single_elimination" &&
        terms.open_entry &&
        check("late_entry", t("form-late-entry"))}
      {!started && check("check_in", t("form-check-in"))}
      {check("private", t("private-link"))}
      <Count
        label={t("form-most")}
        blank={`${MOST_ENTRANTS}`}
        range={[2, MOST_ENTRANTS]}
        value={terms.max_entrants === MOST_ENTRANTS ? null : terms.max_entrants}
        onChange={(most) => change({ max_entrants: most ?? MOST_ENTRANTS })}
      />
    </>
  );
}

function Rounds({ terms, change }: Part): VNode {
  return (
    <>
      <Select
        label={t("form-rounds-start")}
        value={terms.manual_rounds}
        choices={[
          [false, t("form-automatic")],
          [true, t("form-manual")],
        ]}
        onChange={(manual_rounds) => change({ manual_rounds })}
      />
      {!terms.manual_rounds && (
        <Select
          label={t("form-break")}
          value={terms.break_seconds}
          choices={lengths(waitsFor(terms).breaks, terms.break_seconds, t("form-no-break"))}
          onChange={(break_seconds) => change({ break_seconds })}
        />
      )}
      <Select
        label={t("form-show-up")}
        value={terms.show_up_seconds}
        choices={lengths(waitsFor(terms).showUps, terms.show_up_seconds)}
        onChange={(show_up_seconds) => change({ show_up_seconds })}
      />
      <Select<Spectators>
        label={t("form-spectators")}
        value={terms.spectators}
        choices={[
          ["anyone", t("form-anyone")],
          ["no_entrants", t("form-no-entrants")],
          ["nobody", t("form-nobody")],
        ]}
        onChange={(spectators) => change({ spectators })}
      />
    </>
  );
}
