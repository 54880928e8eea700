import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { waitingCount } from "../wire/own-games";
import { Header } from "./header";

export function useTitle(title: string): void {
  const [count, plain] = [waitingCount.value, title ? t("page-title", { title }) : t("product")];
  const whole = count > 0 ? t("title-waiting", { count, title: plain }) : plain;
  useEffect(() => void (document.title = whole), [whole]);
}

export function PrivacyLink(): VNode {
  return (
    <a class="privacy-link" href="/privacy">
      {t("privacy")}
    </a>
  );
}

/** The frame of every page but the game itself. */
export function Page({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <div class="page">
      <Header />
      <main>{children}</main>
      <footer>
        <PrivacyLink />
        {rich("credits", {
          icons: <a href="https://game-icons.net" />,
          licence: <a href="https://creativecommons.org/licenses/by/3.0/" />,
        })}
      </footer>
    </div>
  );
}

/** A page that only says why there is nothing to show. */
export function DeadEnd({ cause }: { cause: string }): VNode {
  return (
    <Page title={t("dead-end-title")}>
      <section class="dead-end">
        <h1>{t("dead-end")}</h1>
        <p>{cause}</p>
        <a class="button primary" href="/">
          {t("dead-end-back")}
        </a>
      </section>
    </Page>
  );
}

/**
 * What stands for a page until its content has come: why it has not, or `text`, or an empty frame.
 * It is no component, so that the frame is kept when the page takes its place.
 */
export function placeholder(failure: string | undefined, text?: string): VNode {
  if (failure) return <DeadEnd cause={failure} />;
  return text ? <p class="loading">{text}</p> : <Page title="">{null}</Page>;
}
