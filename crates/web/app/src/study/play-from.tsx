import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NameField, useNamed } from "../account/name-field";
import { colourName } from "../art/seats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { computers, USUAL_BOT } from "../terms/levels";
import { Select } from "../ui/fields";
import { Form, type Field } from "../ui/form";
import { Page } from "../ui/page";
import { call } from "../wire/http";
import type { NewTable, Seat, TableInfo } from "../wire/types";
import { replayPath } from "./replay-address";

/** Who takes the other seats, if not the built-in bot of that name. */
const [FRIEND, ONESELF] = [" friend", " oneself"];

interface Props {
  /** The position, from what the form's fields hold. */
  start: (field: Field) => NewTable;
  seats: Seat[];
  usual: Seat;
  /** The seats that have left the game, for which no friend should be awaited. */
  departed?: Seat[];
  children: ComponentChildren;
}

/** Opens a table at a position, against the computer, a friend or oneself. */
export function PlayFrom({ start, seats, usual, departed = [], children }: Props): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const [against, setAgainst] = useState(USUAL_BOT);
  const [seat, setSeat] = useState(usual);
  const open = async (position: NewTable): Promise<void> => {
    await named.signIn();
    const withFriend = against === FRIEND;
    const { id, players } = await call<TableInfo>("POST", "tables", {
      ...position,
      ...(against === ONESELF ? { solo: true } : { seat }),
      clock: withFriend ? { turn_seconds: 300, answer_seconds: 60 } : { turn_seconds: null },
      private: true,
    });
    const bot = withFriend ? USUAL_BOT : against;
    for (const [seat, player] of players.entries()) {
      if (player || (withFriend && !departed.includes(seat))) continue;
      await call("POST", `tables/${id}/join`, { seat, bot });
    }
    route(`/tables/${id}`);
  };
  return (
    <Form action={t("table-open")} controlled onSubmit={(field) => open(start(field))}>
      {children}
      <NameField named={named} />
      <Select
        label={t("from-against")}
        value={against}
        choices={[...computers(), [FRIEND, t("from-friend")], [ONESELF, t("from-oneself")]]}
        onChange={setAgainst}
      />
      {against === ONESELF ? (
        <p class="hint">{t("solo-text")}</p>
      ) : (
        <Select
          label={t("from-seat")}
          value={seat}
          choices={seats.map((seat) => [seat, colourName(seat)])}
          onChange={setSeat}
        />
      )}
    </Form>
  );
}

/** Opens a pasted case file as a table. */
export function PositionPage(): VNode {
  return (
    <Page title={t("position-title")}>
      <section class="sheet stack position">
        <h1>{t("position-title")}</h1>
        <PlayFrom start={(field) => ({ case: field("case") })} seats={[0, 1, 2, 3]} usual={0}>
          <p>{t("position-text")}</p>
          <label class="field">
            {t("case-file")}
            <textarea class="case-file" name="case" required rows={12} spellcheck={false} />
          </label>
        </PlayFrom>
      </section>
    </Page>
  );
}

/** Says where a table's first position came from, since its secrets can be looked up there. */
export function Origin({ info }: { info: TableInfo | undefined }): VNode | null {
  if (!info?.from) return null;
  const { table, seq: step } = info.from;
  if (step == null) return <p class="tip">{t("origin-case")}</p>;
  const game = table ? (
    <a href={replayPath(table, { index: step - 1, viewer: "all" })} />
  ) : (
    <span />
  );
  return <p class="tip">{rich("origin-game", { step, game })}</p>;
}
