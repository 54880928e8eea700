import type { VNode } from "preact";
import { rich } from "../language/rich";
import { isSlow } from "../terms/clock";
import { comingBack } from "../ui/fragment";
import { signedIn } from "../wire/session";
import type { TableInfo } from "../wire/types";

/** Tells a guest who has a seat in a slow game that the browser may forget it. */
export function KeepSeat({ info }: { info: TableInfo | undefined }): VNode | null {
  const slow = info && (isSlow(info.clock) || !info.clock.turn_seconds);
  if (!slow || signedIn.value?.account.kind !== "guest") return null;
  return (
    <p class="tip">{rich("keep-seat", { register: <a href={`/register${comingBack()}`} /> })}</p>
  );
}
