import { playerName } from "../wire/bots";
import type { Entrant } from "../wire/types";

/** What an entrant is called. The server names a built-in bot by its id, and a page by its level. */
export function entrantName({ name, members }: Pick<Entrant, "name" | "members">): string {
  const [, plain = name, number = ""] = /^(.*)( \(\d+\))$/.exec(name) ?? [];
  const parts = plain.split(" & ");
  if (parts.length !== members.length) return name;
  const named = members.map((one, index) =>
    one.name === parts[index] ? playerName(one) : parts[index],
  );
  return named.join(" & ") + number;
}
