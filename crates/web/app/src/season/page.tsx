import "../styles/season.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useContext } from "preact/hooks";
import { figure } from "../language/formats";
import { t } from "../language/messages";
import { ReasonField } from "../moderation/act";
import { entrantName } from "../tournament/entrant-name";
import { useSearch } from "../tournament/search";
import { ShowElsewhere } from "../tournament/show-elsewhere";
import { Alert } from "../ui/alert";
import { CloseDialog, Dialog, DialogButton, FormDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Page, placeholder } from "../ui/page";
import { REFRESH_MS, useCounter, useTick } from "../ui/tick";
import { call, signedIn } from "../wire/http";
import type { SeasonInfo, SeasonSummary } from "../wire/types";
import { Events } from "./events";
import { SeasonForm } from "./form";
import { countingOf, SeasonTable } from "./table";

export function SeasonPage({ id }: { id: string }): VNode {
  const [changes, onChange] = useCounter();
  const path = `seasons/${encodeURIComponent(id)}`;
  const { value: info, failure } = useFetched<SeasonInfo>(path, changes + useTick(REFRESH_MS));
  if (!info) return placeholder(failure, t("tournament-loading"));

  const { season, events } = info;
  const { name = "", private: secret = false } = season.terms;
  const viewer = signedIn.value?.account;
  const founding = viewer?.id === season.founder.id;
  const latest = events.at(-1)?.id;
  const next = new URLSearchParams({ season: season.id, ...(latest && { copy: latest }) });
  return (
    <Page title={name}>
      <div class="tournament pile">
        <div class="headline">
          <div class="about">
            <p class="eyebrow">{t("season")}</p>
            <h1>{name}</h1>
            <p class="hint">{t("record-by", { organisers: season.founder.name })}</p>
          </div>
          {founding && (
            <a class="button primary" href={`/tournaments/new?${next}`}>
              {latest ? t("season-next") : t("season-first")}
            </a>
          )}
        </div>
        <div class="powers tools">
          <DialogButton class="link" label={t("elsewhere")}>
            <ShowElsewhere href={`/seasons/${season.id}`} title={name} secret={secret} />
          </DialogButton>
          {founding && (
            <DialogButton class="link" label={t("season-change")}>
              <Change season={season} onChange={onChange} />
            </DialogButton>
          )}
          {(founding || viewer?.administrator) && (
            <DialogButton class="link" label={t("delete")}>
              <Delete season={season} founding={founding} />
            </DialogButton>
          )}
        </div>
        <Standings info={info} viewer={viewer?.id} />
        <Events info={info} founding={founding} onChange={onChange} />
      </div>
      <Alert class="banner bad">{failure && t("tournament-retrying", { failure })}</Alert>
    </Page>
  );
}

function Standings({ info, viewer }: { info: SeasonInfo; viewer: string | undefined }): VNode {
  const { shown, search, more } = useSearch(info.standings, entrantName);
  const points = (info.season.terms.points ?? []).map(figure).join(" · ");
  return (
    <section class="pile">
      <h2>{t("tab-standings")}</h2>
      {search}
      {info.standings.length === 0 ? (
        <p class="hint">{t("season-no-standings")}</p>
      ) : (
        <div class="scroller" role="group" tabindex={0} aria-label={t("tab-standings")}>
          <SeasonTable info={info} lines={shown} viewer={viewer} />
        </div>
      )}
      {more}
      <p class="hint">{countingOf(info)}</p>
      <details>
        <summary>{t("season-rules")}</summary>
        <p class="hint">{t("season-rules-points", { points })}</p>
        <p class="hint">{t("season-rules-ties")}</p>
        <p class="hint">{t("season-rules-names")}</p>
      </details>
    </section>
  );
}

function Change({ season, onChange }: { season: SeasonSummary; onChange: () => void }): VNode {
  const close = useContext(CloseDialog);
  return (
    <Dialog title={t("season-change")}>
      <SeasonForm
        initial={season.terms}
        verb={t("save")}
        send={(terms) => call("PUT", `seasons/${season.id}`, terms).then(onChange).then(close)}
      />
    </Dialog>
  );
}

function Delete({ season, founding }: { season: SeasonSummary; founding: boolean }): VNode {
  const { route } = useLocation();
  return (
    <FormDialog
      title={t("season-delete-title")}
      action={t("season-delete")}
      danger
      onSubmit={(field) =>
        call("DELETE", `seasons/${season.id}`, { reason: field("reason") }).then(() =>
          route("/tournaments"),
        )
      }
    >
      <p>{t("season-delete-text")}</p>
      {!founding && <ReasonField />}
    </FormDialog>
  );
}
