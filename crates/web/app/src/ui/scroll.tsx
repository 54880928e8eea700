import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A log that stays at its end, unless the reader has scrolled back. */
export function Scroll({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const height = useRef(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const follow = (): void => {
      height.current = element.clientHeight;
      if (following.current) element.scrollTo(0, element.scrollHeight);
    };
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    follow();
    return () => observer.disconnect();
  }, [children]);
  return (
    <div
      ref={list}
      class="lines"
      role="log"
      aria-label={label}
      tabindex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // A change of size scrolls too, and that is not the reader's doing.
        if (clientHeight === height.current)
          following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {children}
    </div>
  );
}
