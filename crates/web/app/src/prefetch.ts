// Asks for the texts while the larger scripts are still on their way, so that the waits overlap.
// It must stay small, so it uses neither signals nor `wire/http`, and leaves failures to `main`.
import { preferred } from "./language/known";
import type { ServerCatalog } from "./wire/types";

const chosen = JSON.parse(localStorage.getItem("twister.language") ?? "null") as string | null;
const language = preferred(chosen);
language?.load().catch(() => undefined);

export const firstTag = language?.tag ?? "en";

export const firstCatalog = fetch("/api/v1/catalog", { headers: { "accept-language": firstTag } })
  .then((response) => (response.ok ? (response.json() as Promise<ServerCatalog>) : undefined))
  .catch(() => undefined);
