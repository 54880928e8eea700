import type { VNode } from "preact";
import { rich } from "../language/rich";
import { useFetched } from "../ui/fetched";
import { signedIn } from "../wire/http";
import { line } from "../wire/line";
import type { Policy } from "../wire/types";

/** What the server asks of this visitor as a newcomer. It asks nothing of the registered. */
export function usePolicy(): Policy | undefined {
  const isNewcomer = (signedIn.value?.account.kind ?? "guest") === "guest";
  const { value } = useFetched<Policy>(isNewcomer ? "policy" : undefined, line.value);
  return isNewcomer ? value : undefined;
}

/** Stands in the place of a chat's form. */
export function RegisterToChat(): VNode {
  const back = new URLSearchParams({ next: location.pathname });
  return (
    <div class="say hint">
      <span>{rich("chat-register", { register: <a href={`/register#${back}`} /> })}</span>
    </div>
  );
}
