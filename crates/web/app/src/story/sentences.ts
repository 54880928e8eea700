import type { Owner } from "../art/seats";
import { levelOf, squareName } from "../board/geometry";
import { optional, t, type Noun } from "../language/messages";
import { nameOf, nounOf, powerOf } from "../wire/catalog";
import type { Event, EventOf, Seat, SideView, StandingStep, TokenId } from "../wire/types";
import { tokenName, type Names } from "./names";
import { departureOf, endingOf, verdictOf } from "./outcome";
import { SILENT_TURNS } from "./silent-turns";

export interface Sentence {
  text: string;
  /** Whose deed it is. */
  seat?: Owner;
  weight?: "turn" | "major" | "timeout";
}

/** A seat whose time has run out, and how many more silent turns would forfeit. */
export interface Timeout {
  seat: Seat;
  turns_to_forfeit?: number | null;
}

/** A seat, and which of its standing answers was played. */
export type Standing = Pick<StandingStep, "seat" | "kind">;

export const totalOf = (side: SideView): number =>
  side.cards.reduce((sum, card) => sum + card, side.strength);

export function timeoutSentence({ seat, turns_to_forfeit }: Timeout, names: Names): Sentence {
  const who = names.seat(seat);
  const text =
    turns_to_forfeit === 0
      ? t("log-silent", { who, turns: SILENT_TURNS })
      : t("log-timeout", { who });
  return { seat, text, weight: "timeout" };
}

export const standingSentence = ({ seat, kind }: Standing, names: Names): Sentence => ({
  seat,
  text: t(`log-standing-${kind}`, { who: names.seat(seat) }),
});

/** What an event is told as, if it is worth telling. `timeout` is that of its step. */
export function sentenceOf(event: Event, names: Names, timeout?: Timeout): Sentence | undefined {
  const seat = "seat" in event ? event.seat : undefined;
  const who = names.seat(seat);
  const forced = timeout !== undefined && timeout.seat === seat;
  const said = (text: string, weight?: Sentence["weight"]): Sentence => ({ seat, weight, text });
  const about = (id: TokenId, sentence: (it: Noun) => string, weight?: "major"): Sentence => ({
    ...said(sentence(names.token(id)), weight),
    seat: names.known(id)?.owner,
  });
  switch (event.type) {
    case "picked":
      return said(forced ? pickedFor(event, who) : picked(event, who));
    case "drawn":
      return said(t("log-drawn", { who }));
    case "hidden":
      return said(
        t(forced ? "forced-hidden" : "log-hidden", { who, room: names.room(event.room) }),
      );
    case "lines_shown":
      return said(t("log-lines-shown"));
    case "turn_began":
      return said(t("log-turn", { number: event.number, who }), "turn");
    case "card_played":
      return said(t(forced ? "forced-card" : "log-card", { who, card: event.card }));
    case "turn_ended":
      return forced ? said(endedFor(timeout, who), "timeout") : undefined;
    case "revealed":
      return about(event.by, (it) => t("log-revealed", { it, room: names.title(event.room) }));
    case "put":
      return about(event.token, (it) => t("log-put", { it, at: squareName(event.at) }));
    case "appeared": {
      const [it, at] = [tokenName(event.token), squareName(event.at)];
      return { seat: event.token.owner, text: t("log-appeared", { it, at }) };
    }
    case "found":
      return about(event.by, (it) => t("log-found", { it, piece: nounOf(event.token.piece) }));
    case "looked":
      return said(t("log-looked", { who, room: names.room(event.room) }));
    case "swapped": {
      const [one, other] = event.rooms;
      return said(t("log-swapped", { one: names.room(one), other: names.room(other) }));
    }
    case "levelled":
      return said(t(`log-level-${levelOf(event.level)}`, { room: names.room(event.room) }));
    case "fizzled":
      return about(event.by, (it) => t("log-fizzled", { it }));
    case "foresaw":
      return said(t("log-foresaw", { who }));
    case "rotated":
      return about(event.by, (it) =>
        t(`log-rotated-${event.direction}`, { it, room: names.room(event.room) }),
      );
    case "stepped":
      return about(event.token, (it) => t(`step-${event.mode}`, { it, at: squareName(event.to) }));
    case "took":
      return about(event.by, (it) => t("log-took", { it, token: names.token(event.token) }));
    case "dropped":
      return about(event.by, (it) => t("log-dropped", { it, token: names.token(event.token) }));
    case "used":
      return about(event.by, (it) => used(event, it, names));
    case "attacked":
      return about(event.by, (it) => t("log-attacked", { it, token: names.token(event.target) }));
    case "joined":
      return said(t(forced ? "forced-out" : `log-joined-${event.side ?? "neither"}`, { who }));
    case "committed":
      return forced ? said(t("forced-combat-card", { who })) : undefined;
    case "fought":
      return {
        ...said(fought(event), "major"),
        seat: event.winner && event.combat[event.winner].seat,
      };
    case "wounded":
      return about(event.token, (it) => t("log-wounded", { it }));
    case "healed":
      return about(event.token, (it) => t("log-healed", { it }));
    case "died":
      return about(event.token, (it) => t(`death-${event.cause}`, { it }), "major");
    case "gone": {
      const weight = event.fate === "escaped" ? "major" : undefined;
      return about(event.token, (it) => t(`gone-${event.fate}`, { it }), weight);
    }
    case "marked":
      return about(
        event.token,
        (it) => optional(`marked-${event.mark}`, { it })?.text ?? t("outdated"),
      );
    case "changed":
      return about(event.token.id, (it) => t("log-changed", { it, token: tokenName(event.token) }));
    case "discarded":
      return said(t("log-discarded", { who, card: event.card }));
    case "asking":
      return said(
        t(event.ask ? "log-asked" : "log-not-asked", { who, token: names.token(event.token) }),
      );
    case "marker_laid":
      return said(t(`laid-${event.marker.kind}`, { at: squareName(event.marker.at) }));
    case "marker_lifted": {
      const [{ kind }, at] = [event.marker, squareName(event.marker.at)];
      const own = optional(`lifted-${kind}`, { at });
      return said(own?.text ?? t("log-lifted", { marker: nameOf(kind), at }));
    }
    case "scored":
      return said(t("log-scored", { who, points: event.points }), "major");
    case "undone":
      return said(t("log-undone", { who }));
    case "left":
      return said(departureOf(event.departure, who), "major");
    case "ended": {
      const verdict = verdictOf(event.outcome, (seat) => names.seat(seat));
      return said(t("log-ended", { verdict, ending: endingOf(event.outcome) }), "major");
    }
    case "resumed":
    case "lined_up":
      return undefined;
    default:
      event satisfies never;
      return said(t("outdated"));
  }
}

function picked({ kind, piece, pair }: EventOf<"picked">, who: string): string {
  if (pair != null) return t("log-picked-rooms", { who, pair });
  if (kind === "pick_rooms") return t("log-picked-rooms-secret", { who });
  const verb = kind === "handicap" ? "removed" : "picked";
  return piece ? t(`log-${verb}`, { who, piece: nounOf(piece) }) : t(`log-${verb}-secret`, { who });
}

function pickedFor({ kind, piece, pair }: EventOf<"picked">, who: string): string {
  if (pair != null) return t("forced-rooms", { who, pair });
  if (!piece) return t("forced-secret", { who });
  return t(kind === "handicap" ? "forced-removed" : "forced-picked", { who, piece: nounOf(piece) });
}

function endedFor({ turns_to_forfeit: turns }: Timeout, who: string): string {
  return turns && turns < SILENT_TURNS
    ? t("forced-end-warning", { who, turns })
    : t("forced-end", { who });
}

function used(event: EventOf<"used">, it: Noun, names: Names): string {
  const power = powerOf(event.power).name;
  return event.target == null
    ? t("log-used", { it, power })
    : t("log-used-on", { it, power, token: names.token(event.target) });
}

function fought({ combat, winner }: EventOf<"fought">): string {
  const sum = (side: SideView): string =>
    `${totalOf(side)} (${[side.strength, ...side.cards].join(" + ")})`;
  return t(`log-fought-${winner ?? "tie"}`, {
    attack: sum(combat.attack),
    defence: sum(combat.defence),
  });
}
