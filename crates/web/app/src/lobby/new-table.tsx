import { Fragment, type VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { colourName, Crest } from "../art/seats";
import { eitherOf } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import type { Content } from "../terms/content";
import { Favourites } from "../terms/favourites";
import { Rules, Seats, whole, type TermsProps } from "../terms/fields";
import { Handicaps } from "../terms/handicaps";
import { computers } from "../terms/levels";
import { Role } from "../terms/role";
import { Sketch } from "../terms/sketch";
import { useFetched } from "../ui/fetched";
import { Select, Check } from "../ui/fields";
import { Page, placeholder } from "../ui/page";
import { catalog } from "../wire/catalog";
import { call } from "../wire/http";
import type { LobbyInfo, Scenario, ServerCatalog, Settings, TableInfo } from "../wire/types";

/** Who takes a seat: the host, whoever joins, or the built-in bot of that name. */
const [HOST, GUEST] = [" host", " guest"];

export function NewTablePage(): VNode {
  return <NewTable content={catalog.value} />;
}

/** A new table in a lobby, with the lobby's own scenarios, starting from its usual game. */
export function NewLobbyTablePage({ id }: { id: string }): VNode {
  const path = `lobbies/${encodeURIComponent(id)}`;
  const lobby = useFetched<LobbyInfo>(path);
  const own = useFetched<ServerCatalog>(`${path}/catalog`);
  const failure = lobby.failure ?? own.failure;
  if (failure || !lobby.value || !own.value) return placeholder(failure, t("lobby-loading"));
  return <NewTable content={own.value} lobby={lobby.value} />;
}

function NewTable({ content, lobby }: { content: Content; lobby?: LobbyInfo }): VNode {
  const { scenarios } = content;
  const [terms, setTerms] = useState(whole(lobby?.defaults));
  const scenario = scenarios.find(({ id }) => id === terms.scenario) ?? scenarios[0];
  // The seats, the clock and the rooms outlast a change of scenario, as far as the new one admits them.
  const { handicaps, pairs } = terms.settings;
  const setId = (scenario: string): void =>
    setTerms({ ...terms, scenario, settings: { handicaps, pairs } });
  return (
    <Page title={t("new-table")}>
      <h1>
        {lobby
          ? rich("new-table-in", { lobby: <a href={`/lobbies/${lobby.id}`}>{lobby.name}</a> })
          : t("new-table")}
      </h1>
      {!lobby && <p class="hint">{rich("position-link", { paste: <a href="/position" /> })}</p>}
      <div class="new-table">
        <div class="scenarios" role="radiogroup" aria-label={t("scenario")}>
          {scenarios
            .toSorted(
              (a, b) =>
                a.boxes.length - b.boxes.length || Math.min(...a.seats) - Math.min(...b.seats),
            )
            .map((choice) => (
              <label key={choice.id} class="sheet">
                <input
                  type="radio"
                  name="scenario"
                  checked={choice === scenario}
                  onChange={() => setId(choice.id)}
                />
                <Sketch scenario={choice} seats={choice.seats[0] ?? 0} />
                <span>
                  <b>{choice.name}</b>
                  <small>
                    {t("player-count", { count: eitherOf(choice.seats.toSorted().map(String)) })} ·{" "}
                    {t("points", { count: choice.target })}
                  </small>
                  {choice.goal}
                </span>
              </label>
            ))}
        </div>
        {scenario && <TableForm {...{ content, scenario, lobby, terms }} onChange={setTerms} />}
      </div>
    </Page>
  );
}

interface TableFormProps extends TermsProps {
  scenario: Scenario;
  lobby: LobbyInfo | undefined;
}

function TableForm({ content, scenario, lobby, terms, onChange }: TableFormProps): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const [takers, setTakers] = useState([HOST, GUEST, GUEST, GUEST]);
  const [secret, setSecret] = useState(false);

  const { settings } = terms;
  const setSettings = (settings: Settings): void => onChange({ ...terms, settings });
  const count = scenario.seats.find((count) => count === settings.seats) ?? scenario.seats[0] ?? 0;
  const seats = takers.slice(0, count);
  const handicaps = (settings.handicaps ?? []).filter(({ seat }) => seat < count);
  const take = (seat: number, taker: string): void =>
    setTakers(
      takers.map((other, index) =>
        index === seat ? taker : other === HOST && taker === HOST ? GUEST : other,
      ),
    );

  const create = async (): Promise<void> => {
    const play = seats.includes(HOST);
    const table = {
      ...terms,
      scenario: scenario.id,
      settings: {
        ...settings,
        seats: count,
        target: settings.target ?? scenario.target,
        handicaps,
      },
      private: secret,
      play,
      seat: play ? seats.indexOf(HOST) : null,
    };
    const path = lobby ? `lobbies/${lobby.id}/tables` : "tables";
    const { id } = await call<TableInfo>("POST", path, table);
    for (const [seat, bot] of seats.entries()) {
      if (bot !== HOST && bot !== GUEST) await call("POST", `tables/${id}/join`, { seat, bot });
    }
    route(`/tables/${id}`);
  };

  return (
    <form class="sheet terms" onSubmit={named.submit(create)}>
      <h2>{scenario.name}</h2>
      <NameField named={named} />
      <Favourites content={content} terms={terms} onChoose={(terms) => onChange(whole(terms))} />
      <Seats scenario={scenario} settings={settings} onChange={setSettings} />
      {seats.map((taker, seat) => (
        <Fragment key={seat}>
          <Select
            label={
              <>
                <span aria-hidden="true">
                  <Crest seat={seat} />
                </span>{" "}
                {colourName(seat)}
              </>
            }
            value={taker}
            onChange={(taker) => take(seat, taker)}
            choices={[[HOST, t("taker-you")], [GUEST, t("taker-other")], ...computers()]}
          />
          <Role scenario={scenario} seat={seat} />
        </Fragment>
      ))}
      <hr />
      <Rules content={content} scenario={scenario} terms={terms} onChange={onChange} />
      {!lobby && <Check label={t("private-link")} checked={secret} onChange={setSecret} />}
      <Handicaps
        seats={count}
        handicaps={handicaps}
        onChange={(handicaps) => setSettings({ ...settings, handicaps })}
      />
      <button class="primary large" disabled={named.busy}>
        {t("table-open")}
      </button>
    </form>
  );
}
