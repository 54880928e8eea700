import type { VNode } from "preact";
import { Icon } from "../art/icon";
import { Token } from "../art/token";
import { centreOf, squareName } from "../board/geometry";
import type { Target } from "../board/overlay";
import { t } from "../language/messages";
import { aboutPiece } from "../story/pieces";
import { nameOf } from "../wire/catalog";
import { only } from "../wire/types";
import type { Asking, Decision } from "./asking";
import { SaveTeam } from "./saved-teams";

export const SETUP = ["line_up", "hide"];

interface Held {
  piece: string;
  owner: number | null;
  held: boolean;
  label: string;
  take: () => void;
}

function Tray({ pieces }: { pieces: Held[] }): VNode {
  const piece = pieces.find(({ held }) => held)?.piece ?? "";
  return (
    <>
      <div class="tray">
        {pieces.map(({ piece, owner, held, label, take }, index) => (
          <button key={index} aria-pressed={held} aria-label={label} onClick={take}>
            <Token piece={piece} owner={owner} />
            {nameOf(piece)}
          </button>
        ))}
      </div>
      <p class="hint">
        <strong>{nameOf(piece)}.</strong> {aboutPiece({ piece })}
      </p>
    </>
  );
}

/** Setup: characters onto the line, then the other tokens onto the rooms. */
export function settingUp(asking: Asking): Decision {
  const { prompt, draft, seat, names, revise, act } = asking;
  const options = [...only(prompt.options, "line_up"), ...only(prompt.options, "hide")];
  const pieces: string[] = [...new Set(options.map(({ piece }) => piece))];
  const held = pieces.find((piece) => piece === draft.piece) ?? pieces[0];
  const targets = options
    .filter(({ piece }) => piece === held)
    .map((option): Target => ({
      ...(option.type === "hide"
        ? { spot: { room: option.room }, label: t("hide-in", { room: names.room(option.room) }) }
        : { spot: { at: option.at }, label: t("place-on", { at: squareName(option.at) }) }),
      tone: "aim",
      pick: () => act(option),
    }));
  const hiding = options[0]?.type === "hide";
  return {
    title: hiding ? t("hide-title") : t("line-up-title"),
    body: (
      <>
        <p class="hint">{hiding ? t("hide-hint") : t("line-up-hint")}</p>
        <Tray
          pieces={pieces.map((piece) => ({
            piece,
            owner: seat,
            label: nameOf(piece),
            held: piece === held,
            take: () => revise({ piece }),
          }))}
        />
        <SaveTeam asking={asking} />
      </>
    ),
    footer: (
      <button class="primary" onClick={() => asking.arrange(SETUP)}>
        <Icon id="ui-dice" /> {t("arrange-at-random")}
      </button>
    ),
    overlay: { targets },
  };
}

/** The tokens of a room just revealed, onto its squares. */
export function putting(asking: Asking): Decision {
  const { prompt, draft, board, seat, names, revise, act } = asking;
  const options = only(prompt.options, "put");
  const tokens = [...new Set(options.map(({ token }) => token))];
  const held = tokens.find((token) => token === draft.token) ?? tokens[0];
  const room = board.rooms.find(({ id }) => id === board.reveal?.room);
  const pieces = tokens.map((token): Held => {
    const { piece = "", owner = null } = names.known(token) ?? {};
    return {
      piece,
      owner,
      label: names.token(token, seat).text,
      held: token === held,
      take: () => revise({ token }),
    };
  });
  const revealer = board.turn?.seat ?? seat;
  const who = names.seat(revealer);
  const isRevealers = revealer !== seat && names.known(held ?? -1)?.owner === revealer;
  return {
    title: t("put-title", { token: names.token(held ?? -1, seat) }),
    body: (
      <>
        <p class="hint">{isRevealers ? t("put-for-revealer", { who }) : t("put-hint")}</p>
        <Tray pieces={pieces} />
        {revealer !== seat && <p class="hint">{t("put-pass-hint", { who })}</p>}
      </>
    ),
    footer: (
      <button onClick={() => asking.arrange(["put"])}>
        <Icon id="ui-dice" /> {t("put-at-random")}
      </button>
    ),
    overlay: {
      focus: room && centreOf(room),
      targets: options
        .filter(({ token }) => token === held)
        .map((option) => ({
          spot: { at: option.at },
          label: t("place-on", { at: squareName(option.at) }),
          tone: "go",
          pick: () => act(option),
        })),
    },
  };
}
