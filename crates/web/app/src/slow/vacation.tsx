import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { moment } from "../language/formats";
import { t } from "../language/messages";
import { Alert } from "../ui/alert";
import { useFetched } from "../ui/fetched";
import { Count } from "../ui/fields";
import { Form } from "../ui/form";
import { Section } from "../ui/section";
import { call } from "../wire/http";
import type { Vacation } from "../wire/types";

const PATH = "me/vacation";

/** The account's bank of vacation days. */
export function VacationDays(): VNode {
  const { value: fetched, failure } = useFetched<Vacation>(PATH);
  const [changed, setChanged] = useState<Vacation>();
  const [days, setDays] = useState<number | null>(null);
  const vacation = changed ?? fetched;
  const begin = (): Promise<void> => call<Vacation>("POST", PATH, { days }).then(setChanged);
  const end = (): Promise<void> => call<Vacation>("DELETE", PATH).then(setChanged);
  return (
    <Section class="sheet stack" title={t("vacation")}>
      <p class="hint">{t("vacation-text")}</p>
      <p role="status">{vacation && t("vacation-left", { days: vacation.days_left })}</p>
      {vacation?.ends_at ? (
        <Form action={t("vacation-end")} controlled onSubmit={end}>
          <p class="tip">{t("vacation-until", { end: moment(vacation.ends_at) })}</p>
        </Form>
      ) : vacation?.days_left ? (
        <Form action={t("vacation-begin")} controlled onSubmit={begin}>
          <Count
            label={t("vacation-days")}
            range={[1, vacation.days_left]}
            value={days}
            onChange={setDays}
          />
        </Form>
      ) : null}
      <Alert class="warning deadly">{failure}</Alert>
    </Section>
  );
}
