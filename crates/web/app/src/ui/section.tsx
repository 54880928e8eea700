import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  class: string;
  children: ComponentChildren;
}

/** A part of a page under its heading, by which screen readers know it too. */
export function Section({ title, class: kind, children }: Props): VNode {
  return (
    <section class={kind} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
