import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useBlocks } from "../account/blocks";
import { NameField, useNamed } from "../account/name-field";
import { RegisterToChat, usePolicy } from "../account/policy";
import { seatClass } from "../art/seats";
import { listed } from "../language/formats";
import { t } from "../language/messages";
import { useLineMenu } from "../moderation/line-menu";
import { ChatMessage } from "../ui/chat-message";
import { complain } from "../ui/notice";
import { Scroll } from "../ui/scroll";
import { storedSignal } from "../ui/stored";
import { call } from "../wire/http";
import { signedIn } from "../wire/session";
import { lost } from "../wire/socket";
import type { Channel, ChatLine, Update } from "../wire/types";
import type { LiveTable } from "./live";

const REMEMBERED_TABLES = 200;

/** It holds at every table, so that neither a reload nor a rematch shows a plan to the opponents. */
const toTeam = storedSignal("team-chat", false);
/** For the latest tables, when the last line that was read there was said. */
const read = storedSignal<[table: string, at: number][]>("read", []);

function markRead(table: string, at: number): void {
  const others = read.peek().filter(([id]) => id !== table);
  read.value = [[table, at], ...others.slice(0, REMEMBERED_TABLES - 1)];
}

/** How many lines have come since the chat was last open in this browser. */
export function unreadAt(live: LiveTable, { table, seat }: Update): number {
  const [, since = 0] = read.value.find(([id]) => id === table) ?? [];
  return live.chat.value.filter((line) => line.at > since && (seat === null || line.seat !== seat))
    .length;
}

/** A table's chat. It counts as read for as long as it is rendered. */
export function Chat({ live, update }: { live: LiveTable; update: Update }): VNode {
  const lines = live.chat.value;
  const latest = Math.max(0, ...lines.map(({ at }) => at));
  useEffect(() => void (latest && markRead(update.table, latest)), [update.table, latest]);
  const [menu, opener] = useLineMenu();
  const menuOf = ({ account, name, text, number, channel }: ChatLine): (() => void) | undefined =>
    account
      ? opener({
          speaker: { id: account, name },
          text,
          at: { table: update.table, line: number, channel },
        })
      : undefined;
  const isOff = useBlocks()?.chat_off.includes(update.table);
  const turn = (): void =>
    void call(isOff ? "DELETE" : "PUT", `me/chat-off/${update.table}`).catch(complain);
  return (
    <>
      {isOff !== undefined && (
        <button class="link chat-switch" onClick={turn}>
          {isOff ? t("chat-turn-on") : t("chat-turn-off")}
        </button>
      )}
      <Scroll label={t("chat")}>
        {lines.length === 0 && <p class="hint">{isOff ? t("chat-is-off") : t("chat-empty")}</p>}
        {lines.map((line) => (
          <ChatMessage
            key={`${line.channel}${line.number}`}
            class={`${seatClass(line.seat)} to-${line.channel}`}
            speaker={line}
            mark={line.channel === "team" && ` ${t("chat-team-mark")}`}
            text={line.text}
            at={line.at}
            onMenu={menuOf(line)}
          />
        ))}
      </Scroll>
      {menu}
      {!isOff && <Speaking live={live} update={update} />}
    </>
  );
}

function Speaking({ live, update }: { live: LiveTable; update: Update }): VNode {
  if (usePolicy()?.chat_needs_registration) return <RegisterToChat />;
  return signedIn.value ? <Composer live={live} update={update} /> : <Joining />;
}

function Composer({ live, update }: { live: LiveTable; update: Update }): VNode {
  const { seat, seats, view } = update;
  const others = seats.flatMap(({ player }, index) =>
    player && index !== seat ? { name: player.name, team: view?.seats[index]?.team } : [],
  );
  const partners = others.filter(({ team }) => view && team === view.seats[seat ?? -1]?.team);
  const channel: Channel =
    seat === null ? "spectators" : toTeam.value && partners.length > 0 ? "team" : "players";
  const readers = {
    spectators: t("chat-readers-spectators"),
    team: t("chat-readers-team", { names: listed(partners.map(({ name }) => name)) }),
    players: t("chat-readers-players"),
  };
  const text = live.unsent.value;
  return (
    <form
      class={`say to-${channel}`}
      onSubmit={(event) => {
        event.preventDefault();
        live.say(text, channel);
        live.unsent.value = "";
      }}
    >
      <p id="readers">
        {readers[channel]}
        {partners.length > 0 && (
          <select
            aria-label={t("chat-to")}
            value={channel}
            onChange={(event) => (toTeam.value = event.currentTarget.value === "team")}
          >
            <option value="players">{t("chat-to-all")}</option>
            <option value="team">{t("chat-to-team")}</option>
          </select>
        )}
      </p>
      <input
        aria-label={t("message")}
        aria-describedby="readers"
        placeholder={t("chat-prompt")}
        maxLength={500}
        value={text}
        onInput={(event) => (live.unsent.value = event.currentTarget.value)}
      />
      <button disabled={!text.trim() || lost.value}>{t("send")}</button>
    </form>
  );
}

function Joining(): VNode {
  const named = useNamed();
  return (
    <form class="say" onSubmit={named.submit()}>
      <NameField named={named} />
      <button>{t("chat-join")}</button>
    </form>
  );
}
