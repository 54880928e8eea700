import type { ComponentChildren } from "preact";
import type { Overlay, Spin } from "../board/overlay";
import type { Names } from "../story/names";
import type {
  Command,
  CommandOf,
  ElevationView,
  OpenPrompt,
  Preview,
  Seat,
  TokenId,
  View,
} from "../wire/types";

/** An answer in the making. */
export interface Draft {
  /** The piece in hand during setup. */
  piece?: string;
  /** The chosen character, or the token being placed. */
  token?: TokenId;
  /** The move so far. */
  move?: CommandOf<"move">;
  /** The options of one action that are still in question. */
  among?: Command[];
  /** A command that waits to be confirmed. */
  proposal?: { command: Command; preview?: Preview };
  /** A rotation shown while its button is pointed at. */
  spin?: Spin;
}

/** Chooses an option for the player, or else leaves the prompt to them. */
export type Chooser = (options: Command[], view: View) => Command | undefined;

/** A prompt, with all that is needed to answer it. */
export interface Asking {
  prompt: OpenPrompt;
  seat: Seat;
  view: View;
  /** The seat's own elevation. */
  board: ElevationView;
  /** How that board is turned on screen. */
  quarters: number;
  names: Names;
  draft: Draft;
  /** The server's word on the draft's move. */
  movePreview?: Preview;
  revise: (draft: Draft) => void;
  act: (command: Command) => void;
  /** Acts, unless the preview shows a reason to ask first. */
  propose: (command: Command) => void;
  /** Answers for as long as the prompts are of these kinds: at random, or while `choose` can. */
  arrange: (kinds: string[], choose?: Chooser) => void;
  /** Sets whether the seat is asked about an object in other seats' turns. */
  setAsking: (token: TokenId, ask: boolean) => void;
  /** Takes back the last action, where the server allows it. */
  undo?: () => void;
}

/** How a prompt is put to the player. */
export interface Decision {
  title: string;
  body: ComponentChildren;
  /** The buttons that stay in sight however long the body is. */
  footer?: ComponentChildren;
  /** A small button beside the title. */
  aside?: ComponentChildren;
  overlay?: Overlay;
  /** Shown in place of the board. */
  gallery?: ComponentChildren;
}

/** The character that would act. */
export const actorOf = (command: Command): TokenId | undefined =>
  "by" in command ? command.by : undefined;
