import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/messages";
import { Alert } from "../ui/alert";

const PAGE_MS = 8000;
/** How much of a pane's height one turn of the page moves. The rest is its heading and an overlap. */
const PAGE_SHARE = 0.75;

const isProjected = (): boolean => document.documentElement.dataset.medium === "projector";

export function Screen(props: {
  title: string;
  stage: ComponentChildren;
  /** The full page, which opens in a tab of its own. */
  href: string;
  notice?: string;
  failure: string | undefined;
  children: ComponentChildren;
}): VNode {
  const { title, stage, href, notice, failure, children } = props;
  useEffect(() => void (document.title = title), [title]);
  return (
    <main>
      <header>
        <h1>
          <a href={href} target="_blank">
            {title}
          </a>
        </h1>
        <p>{stage}</p>
      </header>
      {notice && (
        <p class="announced" dir="auto">
          {notice}
        </p>
      )}
      <div class="panes">{children}</div>
      <Alert class="failure">{failure && t("tournament-retrying", { failure })}</Alert>
      <footer class="hint">
        <a href="/privacy" target="_blank">
          {t("privacy")}
        </a>
      </footer>
    </main>
  );
}

/** A table under its title. Nobody scrolls a projector, so there a long one turns its own pages. */
export function Pane({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = pane.current;
    if (!element || !isProjected()) return;
    const timer = setInterval(() => {
      const { scrollTop, clientHeight, scrollHeight } = element;
      const atTheEnd = scrollTop + clientHeight >= scrollHeight - 1;
      element.scrollTo({ top: atTheEnd ? 0 : scrollTop + clientHeight * PAGE_SHARE });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section>
      <h2>{title}</h2>
      <div ref={pane} role="group" tabindex={0} aria-label={title}>
        {children}
      </div>
    </section>
  );
}
