import "@fontsource/source-sans-3/latin-400.css";
import "@fontsource/source-sans-3/latin-700.css";
import "@fontsource/cinzel/latin-700.css";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/accounts.css";
import "./styles/privacy.css";
import "./styles/lobby.css";
import "./styles/board.css";
import "./styles/tokens.css";
import "./styles/targets.css";
import "./styles/game.css";
import "./styles/panel.css";
import "./styles/narrow.css";
import "./styles/tournament.css";
import "./styles/import.css";
import "./styles/learn.css";
import "./styles/sharing.css";
import "./styles/analysis.css";
import "./styles/moderation.css";
import "./styles/turns.css";
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { LocationProvider, Route, Router } from "preact-iso";
import { SignedOut } from "./account/signed-out";
import { loadIcons } from "./art/icon";
import { Paints } from "./art/paints";
import { language, t } from "./language/messages";
import { carryProgressOver } from "./learn/progress";
import { HomePage } from "./lobby/home";
import { Notifications } from "./match/notifications";
import { UnlessBanned } from "./moderation/sanctions";
import { firstCatalog, firstTag } from "./prefetch";
import { followLanguage } from "./ui/language";
import { complain, Notice } from "./ui/notice";
import { Outage } from "./ui/outage";
import { DeadEnd } from "./ui/page";
import { ignoreRepeats } from "./ui/repeats";
import { catalog } from "./wire/catalog";
import { readIn, refreshAccount } from "./wire/http";
import type { ServerCatalog } from "./wire/types";

const otherRoutes = signal((): VNode[] => [<Route default component={() => null} />]);

/** What the home page can be used without. */
async function loadTheRest(): Promise<void> {
  try {
    const [{ routes }] = await Promise.all([import("./routes"), loadIcons()]);
    otherRoutes.value = routes;
  } catch {
    otherRoutes.value = () => [
      <Route default component={DeadEnd} cause={t("server-unreachable")} />,
    ];
  }
}

function App(): VNode {
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <Paints />
      <UnlessBanned>
        <Router>
          <Route path="/" component={HomePage} />
          {otherRoutes.value()}
        </Router>
        <Notifications />
      </UnlessBanned>
      <SignedOut />
      <Outage />
      <Notice />
    </LocationProvider>
  );
}

/** The catalog's names and help texts come in the language in use. */
async function show(tag: string): Promise<void> {
  try {
    const early = tag === firstTag ? await firstCatalog : undefined;
    const loaded = early ?? (await readIn<ServerCatalog>(tag, "catalog"));
    if (tag !== language.value) return;
    catalog.value = loaded;
    render(<App />, document.body);
    void loadTheRest();
  } catch (error) {
    if (catalog.value.boxes.length > 0) complain(error);
    else render(<DeadEnd cause={(error as Error).message} />, document.body);
  }
}

if (location.pathname !== "/") void loadTheRest();
ignoreRepeats();
void followLanguage().then(() => {
  refreshAccount().catch(complain);
  carryProgressOver();
  language.subscribe((tag) => void show(tag));
});
