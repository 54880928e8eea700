import type { VNode } from "preact";
import { outage } from "../wire/socket";

export function Outage(): VNode | null {
  if (!outage.value) return null;
  return (
    <p class="banner bad outage" role="alert">
      {outage.value}
    </p>
  );
}
