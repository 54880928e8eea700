import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { t } from "../language/messages";
import { Check, Count, Input } from "../ui/fields";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { call } from "../wire/http";
import type { SeasonInfo, SeasonTerms } from "../wire/types";

const USUAL: SeasonTerms = { points: [10, 8, 6, 5, 4, 3, 2, 1] };
const MOST_EVENTS = 64;
const MOST_POINTS = 65_535;

/** Whole numbers between spaces, semicolons or commas. */
function pointsIn(text: string): number[] {
  const points = text.split(/[\s;,]+/).filter(Boolean);
  if (points.some((word) => !/^\d+$/.test(word) || Number(word) > MOST_POINTS))
    throw new Error(t("season-points-unreadable", { most: MOST_POINTS }));
  return points.map(Number);
}

export function SeasonForm(props: {
  initial: SeasonTerms;
  verb: string;
  send: (terms: SeasonTerms) => Promise<void>;
  children?: ComponentChildren;
}): VNode {
  const { initial, verb, send, children } = props;
  const [terms, setTerms] = useState(initial);
  const [points, setPoints] = useState(initial.points?.join(" ") ?? "");
  const change = (part: SeasonTerms): void => setTerms({ ...terms, ...part });
  const submit = async (): Promise<void> => send({ ...terms, points: pointsIn(points) });
  return (
    <Form class="pile" action={verb} controlled onSubmit={submit}>
      {children}
      <Input
        label={t("form-title")}
        required
        maxLength={80}
        value={terms.name ?? ""}
        onText={(name) => change({ name })}
      />
      <Input label={t("season-points")} required value={points} onText={setPoints} />
      <p class="hint">{t("season-points-hint")}</p>
      <Count
        label={t("season-best")}
        blank={t("season-best-all")}
        range={[1, MOST_EVENTS]}
        value={terms.best ?? null}
        onChange={(best) => change({ best })}
      />
      <p class="hint">{t("season-best-hint")}</p>
      <Check
        label={t("private-link")}
        checked={terms.private ?? false}
        onChange={(on) => change({ private: on })}
      />
    </Form>
  );
}

export function NewSeasonPage(): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const found = async (terms: SeasonTerms): Promise<void> => {
    await named.signIn();
    route(`/seasons/${(await call<SeasonInfo>("POST", "seasons", terms)).season.id}`);
  };
  return (
    <Page title={t("season-new")}>
      <div class="tournament pile new-season">
        <h1>{t("season-new")}</h1>
        <p class="hint">{t("season-text")}</p>
        <div class="sheet">
          <SeasonForm initial={USUAL} verb={t("season-create")} send={found}>
            <NameField named={named} />
          </SeasonForm>
        </div>
      </div>
    </Page>
  );
}
