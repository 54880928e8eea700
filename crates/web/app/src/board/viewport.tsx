import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../art/icon";
import { t } from "../language/messages";
import type { ElevationView, Square } from "../wire/types";
import { UNIT, boundsOf, columnName, onto, turned, type Box } from "./geometry";
import { Turned, Upright } from "./upright";

/** Room for the rulers, in SVG units. */
const MARGIN = 42;
/** The smallest square, in pixels, that a finger hits with ease. */
const FINGER = 36;
/** Squares below this size are zoomed in on when there is something to tap. */
const TOO_SMALL = 27;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const button = (label: string, sign: ComponentChildren, onClick: () => void): VNode => (
  <button aria-label={label} title={label} onClick={onClick}>
    {sign}
  </button>
);

interface Props {
  board: ElevationView;
  quarters: number;
  focus?: Square;
  onPoint: (at: Square | undefined, tapped: boolean) => void;
  onTurn: () => void;
  children: ComponentChildren;
}

/** A window on a board, which zooms and pans by wheel, drag and pinch. */
export function Viewport({ board, quarters, focus, onPoint, onTurn, children }: Props): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const lens = useRef<SVGGElement>(null);
  const { x, y, width, height } = boundsOf(board, quarters, MARGIN);

  const rulers = useMemo(() => <Rulers {...boundsOf(board, 0, 0)} />, [board]);

  const behaviour = useMemo(() => {
    const extent: [Square, Square] = [
      [x, y],
      [x + width, y + height],
    ];
    return zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, 5])
      .clickDistance(8)
      .translateExtent(extent)
      .extent(function () {
        // The SVG shows more than its view box along one axis.
        const scale = Math.min(this.clientWidth / width, this.clientHeight / height) || 1;
        const [dx, dy] = [
          (this.clientWidth / scale - width) / 2,
          (this.clientHeight / scale - height) / 2,
        ];
        return [
          [x - dx, y - dy],
          [x + width + dx, y + height + dy],
        ];
      })
      .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) =>
        lens.current?.setAttribute("transform", event.transform.toString()),
      );
  }, [x, y, width, height]);

  useEffect(() => {
    if (!svg.current) return;
    const element = select(svg.current);
    element.call(behaviour).on("dblclick.zoom", null);
    behaviour.transform(element, zoomIdentity);
  }, [behaviour]);

  const glide = useCallback(
    (to: ZoomTransform) => {
      if (!svg.current) return;
      const element = select(svg.current);
      const extent = behaviour.extent().call(svg.current, undefined);
      const within = behaviour.constrain()(to, extent, behaviour.translateExtent());
      behaviour.transform(stillness.matches ? element : element.transition().duration(300), within);
    },
    [behaviour],
  );

  const [focusX, focusY] = focus ? turned(focus, quarters) : [];
  useEffect(() => {
    if (!svg.current) return;
    const square =
      UNIT * Math.min(svg.current.clientWidth / width, svg.current.clientHeight / height);
    if (!square || square >= TOO_SMALL) return;
    if (focusX === undefined || focusY === undefined) return glide(zoomIdentity);
    const scale = Math.max(FINGER / square, zoomTransform(svg.current).k);
    glide(
      zoomIdentity
        .translate(x + width / 2, y + height / 2)
        .scale(scale)
        .translate(-focusX * UNIT, -focusY * UNIT),
    );
  }, [focusX, focusY, glide, x, y, width, height]);

  const magnify = (factor: number): void => {
    if (svg.current) behaviour.scaleBy(select(svg.current).transition(), factor);
  };

  const point = (event: MouseEvent, tapped: boolean): void => {
    const matrix = lens.current?.getScreenCTM()?.inverse();
    const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    onPoint(turned([Math.round(spot.x / UNIT), Math.round(spot.y / UNIT)], -quarters), tapped);
  };

  return (
    <div class="viewport">
      <svg
        ref={svg}
        class="board"
        viewBox={`${x} ${y} ${width} ${height}`}
        role="group"
        aria-label={t("board")}
        onPointerMove={(event) => event.pointerType === "mouse" && point(event, false)}
        onPointerLeave={(event) => event.pointerType === "mouse" && onPoint(undefined, false)}
        onClick={(event) =>
          (event.target as Element).closest(".target")
            ? onPoint(undefined, true)
            : point(event, true)
        }
      >
        <g ref={lens}>
          <Turned key={quarters} quarters={quarters}>
            {rulers}
            {children}
          </Turned>
        </g>
      </svg>
      <div class="lens-buttons" data-repeats>
        {button(t("zoom-in"), "+", () => magnify(1.5))}
        {button(t("zoom-out"), "−", () => magnify(1 / 1.5))}
        {button(t("look-around"), <Icon id="ui-clockwise" />, onTurn)}
      </div>
    </div>
  );
}

/** The letters and numbers that name the squares. */
function Rulers({ x, y, width, height }: Box): VNode {
  const [west, north] = [x / UNIT + 0.5, y / UNIT + 0.5];
  const label = (at: Square, text: string): VNode => (
    <g key={text} transform={onto(at)}>
      <Upright>
        <text>{text}</text>
      </Upright>
    </g>
  );
  return (
    <g class="rulers" aria-hidden="true">
      {Array.from({ length: width / UNIT }, (_, index) =>
        label([west + index, north - 0.72], columnName(west + index)),
      )}
      {Array.from({ length: height / UNIT }, (_, index) =>
        label([west - 0.74, north + index], `${north + index + 1}`),
      )}
    </g>
  );
}
