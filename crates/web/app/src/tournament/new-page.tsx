import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { useFetched } from "../ui/fetched";
import { Check, Select } from "../ui/fields";
import { comingBack } from "../ui/fragment";
import { complain } from "../ui/notice";
import { Page, placeholder } from "../ui/page";
import { call, signedIn } from "../wire/http";
import type { Copied, TournamentInfo } from "../wire/types";
import { isListed, termsOfCopy } from "./copying";
import { storeLinks } from "./links";
import { useFoundedSeasons, useSeasonsOf } from "./seasons";
import { TermsForm } from "./terms-form";
import type { Terms } from "./view";

const USUAL: Terms = {
  name: "",
  description: "",
  format: "swiss",
  rounds: null,
  scenario: "duel",
  settings: {},
  clock: { turn_seconds: 120 },
  time_limit_seconds: null,
  schedule: [],
  undo: true,
  bot_pace_ms: null,
  private: false,
  lobby: null,
  open_entry: true,
  late_entry: true,
  max_entrants: 512,
  check_in: false,
  starts_at: null,
  manual_rounds: false,
  break_seconds: 120,
  show_up_seconds: 300,
  vacation: true,
  spectators: "anyone",
};

/** A form for a new tournament. The address may name one to `copy`, and a `season` for it. */
export function NewTournamentPage(): VNode {
  const { copy, season } = useLocation().query;
  const path = copy && `tournaments/${encodeURIComponent(copy)}`;
  const { value: original, failure } = useFetched<TournamentInfo>(path);
  if (!copy) return <NewTournament season={season} />;
  if (failure || !original) return placeholder(failure, t("tournament-loading"));
  return <NewTournament key={original.id} original={original} season={season} />;
}

function NewTournament(props: { original?: TournamentInfo; season: string | undefined }): VNode {
  const { original } = props;
  const { route, query } = useLocation();
  const named = useNamed();
  const [entrants, setEntrants] = useState(true);
  const [chosen, setChosen] = useState(props.season);
  const [seasons, former] = [useFoundedSeasons(), useSeasonsOf(original?.id)];
  const season = chosen ?? seasons.find(({ id }) => former?.some((it) => it.id === id))?.id ?? "";
  const listed = original?.entrants.filter(isListed).length ?? 0;

  const create = async (terms: Terms): Promise<string> => {
    if (!original) return (await call<TournamentInfo>("POST", "tournaments", terms)).id;
    const path = `tournaments/${original.id}/copy`;
    const { tournament, links } = await call<Copied>("POST", path, { terms, entrants });
    storeLinks(tournament.id, links);
    return tournament.id;
  };
  const found = async (terms: Terms): Promise<void> => {
    await named.signIn();
    const id = await create(terms);
    // The tournament exists now, so the form must not be sent again.
    if (season)
      await call("PUT", `seasons/${encodeURIComponent(season)}/events/${id}`).catch(complain);
    route(`/tournaments/${id}`);
  };
  return (
    <Page title={t("tournament-new")}>
      <div class="tournament pile">
        <h1>{t("tournament-new")}</h1>
        {original && <p class="hint">{t("copy-text", { name: original.terms.name ?? "" })}</p>}
        <TermsForm
          initial={original ? termsOfCopy(original) : { ...USUAL, lobby: query.lobby ?? null }}
          paired={0}
          folded={Boolean(original)}
          verb={t("tournament-create")}
          send={found}
        >
          <NameField named={named} />
          {(signedIn.value?.account.kind ?? "guest") === "guest" && (
            <p class="tip">
              {rich("tournament-guest", { register: <a href={`/register${comingBack()}`} /> })}
            </p>
          )}
          {seasons.length > 0 && (
            <Select
              label={t("season")}
              value={season}
              choices={[
                ["", t("season-none")],
                ...seasons.map(({ id, terms }): [string, string] => [id, terms.name ?? ""]),
              ]}
              onChange={setChosen}
            />
          )}
          {listed > 0 && (
            <Check
              label={t("copy-entrants", { count: listed })}
              checked={entrants}
              onChange={setEntrants}
            />
          )}
          {original && listed < original.entrants.length && <p class="hint">{t("copy-others")}</p>}
        </TermsForm>
      </div>
    </Page>
  );
}
