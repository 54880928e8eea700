import type { ComponentChildren, VNode } from "preact";
import { Section } from "./section";

interface Props {
  /** Its `li` elements; none until they have been fetched. */
  children: VNode[] | undefined;
  /** What is said if there are none. */
  empty: string;
  failure?: string;
}

/** A plain list of what was fetched. */
export function Entries({ children, empty, failure }: Props): VNode {
  return (
    <ul class="entries">
      {failure && <li class="hint">{failure}</li>}
      {children?.length === 0 && <li class="hint">{empty}</li>}
      {children}
    </ul>
  );
}

/** A list of tables, lobbies or tournaments under its title. */
export function TitledList(
  props: Props & { title: string; pager?: ComponentChildren; footer?: ComponentChildren },
): VNode {
  const { title, children, empty, failure, pager, footer } = props;
  return (
    <Section class="sheet table-list" title={title}>
      {(failure ?? children?.length === 0) && <p class="hint">{failure ?? empty}</p>}
      <ul>{children}</ul>
      {pager}
      {footer}
    </Section>
  );
}
