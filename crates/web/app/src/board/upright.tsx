import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext } from "preact/hooks";

const Quarters = createContext(0);

/** Turns its children clockwise about the origin. */
export function Turned(props: { quarters: number; children: ComponentChildren }): VNode {
  const total = useContext(Quarters) + props.quarters;
  return (
    <g transform={`rotate(${props.quarters * 90})`}>
      <Quarters.Provider value={total}>{props.children}</Quarters.Provider>
    </g>
  );
}

/** Keeps icons and text the right way up, however the board and the room are turned. */
export function Upright({ children }: { children: ComponentChildren }): VNode {
  return (
    <g transform={`rotate(${useContext(Quarters) * -90})`}>
      <g class="upright">{children}</g>
    </g>
  );
}
