import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { outlineOf, seatClass } from "../art/seats";
import type { Line } from "../wire/types";
import { lineSquares, onto } from "./geometry";
import { Tile } from "./tile";
import { Upright } from "./upright";

/** A starting line, paved in its seat's colour and shape. */
export function StartingLine({ line }: { line: Line }): VNode {
  return useMemo(
    () => (
      <g class={`line ${seatClass(line.seat)}`}>
        {lineSquares(line).map((at, index) => (
          <g key={index} transform={onto(at)}>
            <Tile class="bed" size={100} />
            <Tile class="paving" size={92} rx="7" />
            <Upright>
              <path d={outlineOf(line.seat)} transform="scale(.36)" />
            </Upright>
          </g>
        ))}
      </g>
    ),
    [line],
  );
}
