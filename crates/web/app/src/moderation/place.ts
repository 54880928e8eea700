import type { NewModerationAct } from "../wire/types";

/** One of a table, a lobby and a tournament. None stands for the whole server. */
export type Place = Pick<NewModerationAct, "table" | "lobby" | "tournament">;

export const kindOf = (place: Place): keyof Place | "all" =>
  (["table", "lobby", "tournament"] as const).find((kind) => place[kind]) ?? "all";
