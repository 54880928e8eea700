import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Header } from "./header";

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title ? `${title} · Twister` : "Twister"), [title]);
}

/** The frame of every page but the game itself. */
export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <div class="page">
      <Header />
      <main>{children}</main>
      <footer>
        An unofficial way to play Dungeon Twister, a game by Christophe Boelinger. Icons by Lorc,
        Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </footer>
    </div>
  );
}

/** A page that only says why there is nothing to show. */
export function DeadEnd({ cause }: { cause: string }): VNode {
  return (
    <Page title="Dead end">
      <section class="dead-end">
        <h1>A dead end</h1>
        <p>{cause}</p>
        <a class="button primary" href="/">
          Back to the entrance
        </a>
      </section>
    </Page>
  );
}
