import type { Command, Event } from "./schema";

export type * from "./schema";

/** The commands of one type. */
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;

/** The events of one type. */
export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;

/** The options of one type. */
export function only<T extends Command["type"]>(options: Command[], type: T): CommandOf<T>[] {
  return options.filter((option): option is CommandOf<T> => option.type === type);
}
