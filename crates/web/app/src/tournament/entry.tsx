import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { Action } from "../ui/action";
import { useDialog } from "../ui/dialog";
import { useFetched } from "../ui/fetched";
import { Form, type Field } from "../ui/form";
import { inFragment } from "../ui/fragment";
import { call, signedIn, remember } from "../wire/http";
import type { Claimed, Entrant, LinkOwner } from "../wire/types";
import { costOfLeaving, liveTable, newsFor } from "./news";
import { Ruling } from "./ruling";
import type { TournamentView } from "./view";

/** The viewer's own part: a personal link to use, a way in, or what comes next. */
export function Entry({ view }: { view: TournamentView }): VNode | null {
  const [key, forget] = useKey();
  const { info, own } = view;
  if (key && info.status !== "finished")
    return <Claim key={key} view={view} secret={key} onDone={forget} />;
  if (own) return <Place view={view} own={own} />;
  return view.admitting && !view.organising ? <Enter view={view} /> : null;
}

/** The key of a personal link, and a way to take it out of the address. */
function useKey(): [string | null, () => void] {
  const [key, setKey] = useState(inFragment("key"));
  useEffect(() => {
    const read = (): void => setKey(inFragment("key"));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const forget = (): void => {
    history.replaceState(null, "", location.pathname);
    setKey(null);
  };
  return [key, forget];
}

/** A link works once, so it waits for a click: opening it to check it, or a preview, spends nothing. */
function Claim(props: { view: TournamentView; secret: string; onDone: () => void }): VNode {
  const { view, secret, onDone } = props;
  const name = signedIn.value?.account.name;
  const lookUp = useCallback(
    (path: string) => call<LinkOwner>("POST", path, { key: secret }),
    [secret],
  );
  const { value: owner, failure } = useFetched(`${view.live.path}/links/lookup`, null, lookUp);
  const claim = async (): Promise<void> => {
    const { account, token } = await view.live.ask<Claimed>("/claim", { key: secret });
    if (token) remember({ account, token });
    onDone();
  };
  const { own } = view;
  if (own && (owner?.entrant ?? own.id) === own.id) return <Place view={view} own={own} />;
  if (!owner || own) {
    return (
      <p class="sheet entry" role="status">
        {owner
          ? t("link-of-other", { owner: owner.name, own: own?.name ?? "" })
          : (failure ?? t("link-reading"))}
      </p>
    );
  }
  return (
    <Form class="sheet entry" action={t("link-claim")} onSubmit={claim}>
      <p>
        <b>{rich("link-of", { owner: <bdi>{owner.name}</bdi> })}</b>{" "}
        {name ? t("link-to-account", { name }) : t("link-to-browser")}
      </p>
    </Form>
  );
}

function Enter({ view }: { view: TournamentView }): VNode {
  const named = useNamed();
  const enter = async (field: Field): Promise<void> => {
    await named.signIn();
    await view.live.ask("/entrants", { team: teamIn(view, field) });
  };
  return (
    <Form class="sheet entry" action={view.latest ? t("enter-late") : t("enter")} onSubmit={enter}>
      <NameField named={named} />
      {view.info.teams && <TeamField view={view} />}
    </Form>
  );
}

export const teamIn = (view: TournamentView, field: Field): string | null =>
  (view.info.teams && field("team").trim()) || null;

/** Names a new team, or one that lacks a member. */
export function TeamField({ view }: { view: TournamentView }): VNode {
  const short = view.info.entrants.filter(({ members }) => members.length === 1);
  return (
    <label class="field">
      {t("team")}
      <input name="team" list="short-teams" maxLength={40} placeholder={t("team-any")} />
      <datalist id="short-teams">
        {short.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </label>
  );
}

function Place({ view, own }: { view: TournamentView; own: Entrant }): VNode {
  const { live, terms, info } = view;
  const [dialog, open] = useDialog();
  const path = `/entrants/${own.id}`;
  const table = liveTable(view, own);
  const running = info.status !== "finished";
  const welcome = running && view.welcoming;
  const whole = !info.teams || own.members.length === 2;
  const withdrawal = (
    <Ruling
      title={t("withdraw-title")}
      verb={t("withdraw")}
      danger
      send={(reason) => live.change("POST", `${path}/withdraw`, { reason })}
    >
      <p>
        {costOfLeaving(view, own)}
        {!view.welcoming && ` ${t("news-organiser-only")}`}
      </p>
    </Ruling>
  );
  return (
    <section class="sheet entry" aria-label={t("your-place")}>
      <p>
        <b>{view.name(own.id)}.</b> {newsFor(view, own)}
      </p>
      {table?.id && (
        <a class="button primary" href={`/tables/${table.id}`}>
          {t("your-table")}
        </a>
      )}
      {welcome && own.status === "registered" && terms.check_in && whole && (
        <Action class="primary" run={() => live.change("POST", `${path}/check-in`)}>
          {t("check-in")}
        </Action>
      )}
      {welcome && own.status === "withdrawn" && (
        <Action run={() => live.ask("/entrants", {})}>{t("come-back")}</Action>
      )}
      {running && (own.status === "active" || own.status === "registered") && (
        <button onClick={() => open(withdrawal)}>{t("withdraw")}</button>
      )}
      {dialog}
    </section>
  );
}
