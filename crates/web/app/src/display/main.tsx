// The page for a projector, or for a frame in another site. A frame may be denied storage, and must
// not act for a signed-in visitor, so nothing here imports the session or leads to another page.
import "../styles/display.css";
import { render, type VNode } from "preact";
import { preferred } from "../language/known";
import { setLanguage, t } from "../language/messages";
import { SeasonDisplay } from "./season";
import { TournamentDisplay } from "./tournament";

const [, medium = "", kind, id] = location.pathname.split("/");
const query = new URLSearchParams(location.search);

function Display(): VNode {
  if (kind === "tournaments" && id) return <TournamentDisplay id={id} show={query.get("show")} />;
  if (kind === "seasons" && id) return <SeasonDisplay id={id} />;
  return <main>{t("no-such-page")}</main>;
}

const language = preferred(query.get("language"));
document.documentElement.dataset.medium = medium;
document.documentElement.classList.toggle("light", query.get("theme") === "light");
void language?.load().then((source) => {
  setLanguage(language, source);
  document.documentElement.lang = language.tag;
  render(<Display />, document.body);
});
