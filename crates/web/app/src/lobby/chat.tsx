import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RegisterToChat, usePolicy } from "../account/policy";
import { t } from "../language/messages";
import { useLineMenu } from "../moderation/line-menu";
import { ChatMessage } from "../ui/chat-message";
import { complain } from "../ui/notice";
import { Scroll } from "../ui/scroll";
import { call } from "../wire/http";
import type { LobbyLine } from "../wire/types";

/** A lobby's chat. It marks the account `host`, whose name a guest may share. */
export function Chat(props: { lobby: string; lines: LobbyLine[]; host: string }): VNode {
  const { lobby, lines, host } = props;
  const [menu, opener] = useLineMenu();
  const [text, setText] = useState("");
  const policy = usePolicy();
  const say = (event: Event): void => {
    event.preventDefault();
    setText("");
    call("POST", `lobbies/${lobby}/chat`, { text }).catch((error: unknown) => {
      setText((typed) => typed || text);
      complain(error);
    });
  };
  const hostMark = <span class="kind">{t("people-host")}</span>;
  return (
    <section class="sheet lobby-talk">
      <Scroll label={t("chat")}>
        {lines.length === 0 && <p class="hint">{t("lobby-chat-none")}</p>}
        {lines.map((line) => (
          <ChatMessage
            key={line.number}
            {...line}
            mark={line.speaker.id === host && hostMark}
            onMenu={opener({ ...line, at: { lobby, line: line.number } })}
          />
        ))}
      </Scroll>
      {menu}
      {policy?.chat_needs_registration ? (
        <RegisterToChat />
      ) : (
        <form class="say" onSubmit={say}>
          <input
            aria-label={t("message")}
            placeholder={t("lobby-chat-prompt")}
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button disabled={!text.trim()}>{t("send")}</button>
        </form>
      )}
    </section>
  );
}
