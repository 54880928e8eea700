import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { Form } from "../ui/form";
import { listed } from "../ui/words";
import { signedIn, remember, signIn } from "../wire/http";
import type { Claimed, Entrant } from "../wire/types";
import { Action, Ruling, useDialog } from "./controls";
import type { Desk } from "./desk";

/** The viewer's own part: a personal link to use, a way in, or what comes next. */
export function Entry({ desk }: { desk: Desk }): VNode | null {
  const [key, forget] = useKey();
  const { info, own } = desk;
  if (key) return <Claim desk={desk} secret={key} onDone={forget} />;
  if (info.status === "finished") return null;
  if (own) return <Place desk={desk} own={own} />;
  return desk.admitting && !desk.organising ? <Enter desk={desk} /> : null;
}

const keyInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get("key");

/** The key of a personal link, and a way to take it out of the address. */
function useKey(): [string | null, () => void] {
  const [key, setKey] = useState(keyInAddress);
  useEffect(() => {
    const read = (): void => setKey(keyInAddress());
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
function Claim(props: { desk: Desk; secret: string; onDone: () => void }): VNode {
  const { desk, secret, onDone } = props;
  const name = signedIn.value?.account.name;
  const claim = async (): Promise<void> => {
    const { account, token } = await desk.live.ask<Claimed>("/claim", { key: secret });
    if (token) remember({ account, token });
    onDone();
  };
  if (desk.own && !desk.organising) return <Place desk={desk} own={desk.own} />;
  return (
    <Form class="sheet entry" action="Take my place" onSubmit={claim}>
      <p>
        <b>This is a personal link.</b>{" "}
        {name
          ? `It works once, and gives its place to you, ${name}.`
          : "It works once, and signs you in on this browser. If you have an account, sign in first."}
      </p>
    </Form>
  );
}

function Enter({ desk }: { desk: Desk }): VNode {
  const named = useNamed();
  const enter = async (field: (name: string) => string): Promise<void> => {
    await signIn(named.field.current?.value.trim() ?? "");
    await desk.live.ask("/entrants", { team: teamIn(desk, field) });
  };
  return (
    <Form class="sheet entry" action={desk.latest ? "Enter late" : "Enter"} onSubmit={enter}>
      <NameField named={named} />
      {desk.info.teams && <TeamField desk={desk} />}
    </Form>
  );
}

export const teamIn = (desk: Desk, field: (name: string) => string): string | null =>
  (desk.info.teams && field("team").trim()) || null;

/** Names a new team, or one that lacks a member. */
export function TeamField({ desk }: { desk: Desk }): VNode {
  const short = desk.info.entrants.filter(({ members }) => members.length === 1);
  return (
    <label class="field">
      Team
      <input name="team" list="short-teams" maxLength={40} placeholder="Any team" />
      <datalist id="short-teams">
        {short.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </label>
  );
}

function newsFor(desk: Desk, own: Entrant): string {
  const { info, latest } = desk;
  if (own.status === "disqualified") return "You have been disqualified.";
  if (own.status === "withdrawn") return "You are withdrawn, and will not be paired.";
  if (info.teams && own.members.length < 2) return "Your team needs one more player.";
  if (own.status === "registered") return "Check in to be paired.";
  if (!latest) return "You are in. Keep Twister open, and you will be taken to your table.";
  const round = `Round ${latest.number}`;
  if (latest.byes.includes(own.id)) return `${round}: you have a bye.`;
  const table = latest.tables.find(({ entrants }) => entrants.includes(own.id));
  const beaten = desk.knockout && (!table || (table.result && table.result.advances !== own.id));
  if (beaten) return "You are out of the knockout.";
  if (!table) return "You will be paired in the next round.";
  if (table.result) return `${round}: your game is over. Others are still playing.`;
  const others = table.entrants.filter((id) => id !== own.id).map((id) => desk.name(id));
  return `${round}: table ${table.number}, against ${listed(others)}.`;
}

function Place({ desk, own }: { desk: Desk; own: Entrant }): VNode {
  const { live, latest, terms, info } = desk;
  const [dialog, open] = useDialog();
  const path = `/entrants/${own.id}`;
  const table = latest?.tables.find(({ entrants, result }) => !result && entrants.includes(own.id));
  const whole = !info.teams || own.members.length === 2;
  const withdrawal = (close: () => void): VNode => (
    <Ruling
      title="Withdraw?"
      verb="Withdraw"
      danger
      send={(reason) => live.change("POST", `${path}/withdraw`, { reason })}
      onClose={close}
    >
      <p>You will not be paired again unless you come back. Rounds that you miss earn nothing.</p>
    </Ruling>
  );
  return (
    <section class="sheet entry" aria-label="Your place">
      <p>
        <b>{own.name}.</b> {newsFor(desk, own)}
      </p>
      {table?.id && (
        <a class="button primary" href={`/tables/${table.id}`}>
          Go to your table
        </a>
      )}
      {own.status === "registered" && terms.check_in && whole && (
        <Action class="primary" run={() => live.change("POST", `${path}/check-in`)}>
          Check in
        </Action>
      )}
      {own.status === "withdrawn" && (
        <Action run={() => live.ask("/entrants", {})}>Come back</Action>
      )}
      {(own.status === "active" || own.status === "registered") && (
        <button onClick={() => open(withdrawal)}>Withdraw</button>
      )}
      {dialog}
    </section>
  );
}
