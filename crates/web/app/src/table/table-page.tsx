import type { VNode } from "preact";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { DeadEnd } from "../ui/page";
import { refusal } from "../wire/line";
import { signedIn } from "../wire/session";
import { lost as connectionLost } from "../wire/socket";
import type { Setup, TableInfo } from "../wire/types";
import { Arrivals } from "./fixture";
import { Game } from "./game";
import { type LiveTable, useLiveTable } from "./live";
import { WaitingRoom } from "./waiting-room";

/** A table, from its invitation to its result. */
export function TablePage({ id }: { id: string }): VNode {
  const token = signedIn.value?.token;
  return <Table key={`${id} ${token}`} id={id} />;
}

function Table({ id }: { id: string }): VNode {
  const live = useLiveTable(id);
  const lost = connectionLost.value;
  const setup = useFetched<Setup>(`tables/${encodeURIComponent(id)}/setup`, lost);
  const update = live.shown.value;
  // How a game ends can make it unrated.
  const version = `${lost} ${update?.status === "finished"}`;
  const info = useFetched<TableInfo>(`tables/${encodeURIComponent(id)}`, version);
  const fixture = info.value?.fixture ?? null;
  const failure =
    refusal.value?.message ??
    live.failure.value ??
    [setup, info].find(({ value }) => !value)?.failure;

  if (failure) return <DeadEnd cause={failure} />;
  if (update?.status === "finished" && !update.view && info.value && !fixture)
    return <DeadEnd cause={t("table-closed")} />;
  return (
    <>
      {!update || !setup.value || !info.value ? (
        <p class="loading">{t("table-loading")}</p>
      ) : update.view ? (
        <Game
          key={live.rewinds.value}
          live={live}
          update={update}
          view={update.view}
          setup={setup.value}
          info={info.value}
        />
      ) : fixture ? (
        <Arrivals live={live} info={info.value} fixture={fixture} setup={setup.value} />
      ) : (
        <WaitingRoom live={live} update={update} setup={setup.value} />
      )}
      {lost && <Lost live={live} />}
    </>
  );
}

function Lost({ live }: { live: LiveTable }): VNode {
  const timed = live.seats.value.states.some(({ clock }) => clock?.running);
  return (
    <p class="banner bad" role="alert">
      {t("connection-lost")}
      {timed && ` ${t("connection-clocks")}`}
    </p>
  );
}
