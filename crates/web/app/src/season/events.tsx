import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/messages";
import { Action } from "../ui/action";
import { useFetched } from "../ui/fetched";
import { Select } from "../ui/fields";
import { Form } from "../ui/form";
import { Section } from "../ui/section";
import { call } from "../wire/http";
import type { SeasonEvent, SeasonInfo, TournamentList } from "../wire/types";

interface Props {
  info: SeasonInfo;
  founding: boolean;
  onChange: () => void;
}

function stateOf({ status, called_off }: SeasonEvent): string {
  return called_off ? t("season-event-called-off") : t(`season-event-${status}`);
}

const eventPath = ({ season }: SeasonInfo, event: string): string =>
  `seasons/${season.id}/events/${event}`;

/** A season's tournaments, under the numbers that head their columns. */
export function Events(props: Props): VNode {
  const { info, founding, onChange } = props;
  return (
    <Section class="pile" title={t("tournaments")}>
      {info.events.length === 0 && <p class="hint">{t("season-no-events")}</p>}
      <ol class="roll season-events">
        {info.events.map((event, index) => {
          const { id, name } = event;
          return (
            <li key={id ?? index}>
              <span class="seed">{t("season-column", { number: index + 1 })}</span>
              <p>
                <b>{id ? <a href={`/tournaments/${id}`}>{name}</a> : name}</b>
                <small>
                  {stateOf(event)}
                  {event.private && ` · ${t("season-event-private")}`}
                </small>
              </p>
              {founding && id && (
                <Action class="link" run={() => call("DELETE", eventPath(info, id)).then(onChange)}>
                  {t("remove")}
                </Action>
              )}
            </li>
          );
        })}
      </ol>
      {founding && <AddEvent {...props} />}
    </Section>
  );
}

function AddEvent({ info, onChange }: Props): VNode | null {
  const own = useFetched<TournamentList>("me/tournaments?limit=200").value?.tournaments ?? [];
  const others = own.filter(({ id }) => info.events.every((event) => event.id !== id));
  const [chosen, setChosen] = useState<string>();
  const event = others.find(({ id }) => id === chosen) ?? others[0];
  if (!event) return null;
  const add = (): Promise<void> => call("PUT", eventPath(info, event.id)).then(onChange);
  return (
    <details>
      <summary>{t("season-add")}</summary>
      <Form class="sheet pile" action={t("enrol-add")} controlled onSubmit={add}>
        <Select
          label={t("tournament")}
          value={event.id}
          choices={others.map(({ id, name }) => [id, name])}
          onChange={setChosen}
        />
        <p class="hint">{t("season-add-hint")}</p>
      </Form>
    </details>
  );
}
