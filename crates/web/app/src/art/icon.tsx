import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { ART } from "./table";

const outlines = signal<Record<string, string[] | undefined>>({});

/** They weigh as much as all the code, so the home page is shown without waiting for them. */
export async function loadIcons(): Promise<void> {
  outlines.value = (await import("virtual:icons")).default;
}

/** The icon of `id` inside an SVG, centred on the origin. */
export function Glyph(props: { id: string; size: number; class?: string }): VNode {
  const name = ART[props.id]?.icon;
  const paths = name === undefined ? undefined : (outlines.value[name] ?? []);
  const initials = props.id.split("-").map((word) => word.charAt(0).toUpperCase());
  return (
    <g class={props.class} transform={`scale(${props.size / 512}) translate(-256 -256)`}>
      {paths?.map((d, index) => <path key={index} d={d} />) ?? (
        <text class="initials" x="256" y="256">
          {initials.slice(0, 2)}
        </text>
      )}
    </g>
  );
}

/** The icon of `id` in a line of text. */
export function Icon({ id }: { id: string }): VNode {
  return (
    <svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <Glyph id={id} size={100} />
    </svg>
  );
}
