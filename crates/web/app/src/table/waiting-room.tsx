import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import { KeepSeat } from "../account/keep-seat";
import { NameField, useNamed } from "../account/name-field";
import { Crest, seatClass } from "../art/seats";
import { t } from "../language/messages";
import { CloseIfAdministrator } from "../moderation/act";
import { Origin } from "../study/play-from";
import { USUAL_BOT } from "../terms/levels";
import { Role } from "../terms/role";
import { Copyable, LocalOnly } from "../ui/copy";
import { useFetched } from "../ui/fetched";
import { Name } from "../ui/name";
import { complain, tell } from "../ui/notice";
import { Page } from "../ui/page";
import { playerName } from "../wire/bots";
import { call, signedIn } from "../wire/http";
import type { Join, Setup, TableInfo, Update } from "../wire/types";
import { Chat } from "./chat";
import type { LiveTable } from "./live";
import { Plan } from "./plan";

/** A table that waits for its players. */
export function WaitingRoom({
  live,
  update,
  setup,
}: {
  live: LiveTable;
  update: Update;
  setup: Setup;
}): VNode {
  const { route } = useLocation();
  const path = `tables/${update.table}`;
  const info = useFetched<TableInfo>(path, update).value;
  const named = useNamed();
  const hosting = info !== undefined && info.host === signedIn.value?.account.id;
  const seated = update.seat !== null;
  const free = update.seats.filter(({ player }) => !player).length;
  const join = (body: Join): void => named.run(() => call("POST", `${path}/join`, body));
  const keepsSeat = useRef(seated);
  useEffect(() => {
    if (keepsSeat.current && !seated) tell(t("chair-lost"));
    keepsSeat.current = seated;
  }, [seated]);
  const quit = (method: "POST" | "DELETE", path: string): void => {
    keepsSeat.current = false;
    call(method, path, {}).then(
      () => route(info?.lobby ? `/lobbies/${info.lobby}` : "/"),
      complain,
    );
  };

  return (
    <Page title={setup.scenario.name}>
      <div class="antechamber">
        <section class="sheet">
          <p class="eyebrow">{t("table-waiting", { count: free })}</p>
          <h1>{seated || hosting ? t("table-ready") : t("invited")}</h1>
          {seated || hosting ? (
            <>
              <p>{t("table-send-link")}</p>
              <div class="row">
                <Copyable label={t("invitation-link")} text={location.href} primary />
              </div>
              <LocalOnly />
              {seated && <KeepSeat info={info} />}
            </>
          ) : (
            <form onSubmit={named.submit(() => call("POST", `${path}/join`, {}))}>
              <NameField named={named} />
              <button class="primary large" disabled={named.busy}>
                {t("table-join")}
              </button>
            </form>
          )}
          <Origin info={info} />
          <ul class="chairs">
            {update.seats.map(({ player }, seat) => (
              <li key={seat} class={seatClass(seat)}>
                <Crest seat={seat} />
                {player ? (
                  <b>
                    <Name of={player} profile={player.account} />
                    {seat === update.seat && <small> {t("note-you")}</small>}
                  </b>
                ) : (
                  <i>{t("chair-empty")}</i>
                )}
                {!player && signedIn.value && (
                  <button onClick={() => join({ seat })}>{t("chair-take")}</button>
                )}
                {player && hosting && seat !== update.seat && (
                  <button
                    aria-label={t("chair-free-of", { name: playerName(player) })}
                    onClick={() => void call("POST", `${path}/leave`, { seat }).catch(complain)}
                  >
                    {t("chair-free")}
                  </button>
                )}
                {!player && hosting && (
                  <button onClick={() => join({ seat, bot: USUAL_BOT })}>
                    {t("chair-computer")}
                  </button>
                )}
                <Role scenario={setup.scenario} seat={seat} />
              </li>
            ))}
          </ul>
          {info?.lobby && <a href={`/lobbies/${info.lobby}`}>{t("table-to-lobby")}</a>}
          {hosting ? (
            <button class="link" onClick={() => quit("DELETE", path)}>
              {t("table-close")}
            </button>
          ) : (
            seated && (
              <button class="link" onClick={() => quit("POST", `${path}/leave`)}>
                {t("table-leave")}
              </button>
            )
          )}
          {!hosting && <CloseIfAdministrator place={{ table: update.table }} />}
        </section>
        {info && <Plan scenario={setup.scenario} info={info} />}
        {seated && (
          <section class="sheet talk">
            <Chat live={live} update={update} />
          </section>
        )}
      </div>
    </Page>
  );
}
