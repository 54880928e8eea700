import { useFetched } from "../ui/fetched";
import { catalog } from "../wire/catalog";
import type { Scenario, ServerCatalog } from "../wire/types";

/** The server's scenarios and, in a lobby, those uploaded to it. */
export function useScenarios(lobby: string | null): Scenario[] {
  const path = lobby ? `lobbies/${encodeURIComponent(lobby)}/catalog` : undefined;
  return (useFetched<ServerCatalog>(path).value ?? catalog.value).scenarios;
}
