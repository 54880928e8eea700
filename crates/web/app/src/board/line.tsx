import type { VNode } from "preact";
import { outlineOf, seatClass } from "../art/seats";
import type { Line } from "../wire/types";
import { lineSquares, onto } from "./geometry";
import { Upright } from "./upright";

/** A starting line, paved in its seat's colour and shape. */
export function StartingLine({ line }: { line: Line }): VNode {
  return (
    <g class={`line ${seatClass(line.seat)}`}>
      {lineSquares(line).map((at, index) => (
        <g key={index} transform={onto(at)}>
          <rect class="bed" x="-50" y="-50" width="100" height="100" />
          <rect class="paving" x="-46" y="-46" width="92" height="92" rx="7" />
          <Upright>
            <path d={outlineOf(line.seat)} transform="scale(.36)" />
          </Upright>
        </g>
      ))}
    </g>
  );
}
