import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { NameField, useNamed } from "../account/name-field";
import { comingBack } from "../ui/header";
import { Page } from "../ui/page";
import { call, signIn, signedIn } from "../wire/http";
import type { TournamentInfo } from "../wire/types";
import type { Terms } from "./desk";
import { TermsForm } from "./terms-form";

const USUAL: Terms = {
  name: "",
  description: "",
  format: "swiss",
  rounds: null,
  scenario: "duel",
  settings: {},
  clock: { turn_seconds: 120 },
  time_limit_seconds: null,
  schedule: [],
  undo: true,
  bot_pace_ms: null,
  private: false,
  lobby: null,
  open_entry: true,
  late_entry: true,
  max_entrants: 512,
  check_in: false,
  starts_at: null,
  manual_rounds: false,
  break_seconds: 120,
  show_up_seconds: 300,
  spectators: "anyone",
};

export function NewTournamentPage(): VNode {
  const { route, query } = useLocation();
  const named = useNamed();
  const found = async (terms: Terms): Promise<void> => {
    await signIn(named.field.current?.value.trim() ?? "");
    const { id } = await call<TournamentInfo>("POST", "tournaments", terms);
    route(`/tournaments/${id}`);
  };
  return (
    <Page title="New tournament">
      <div class="tournament pile">
        <h1>New tournament</h1>
        <TermsForm
          initial={{ ...USUAL, lobby: query.lobby ?? null }}
          paired={0}
          verb="Create the tournament"
          send={found}
        >
          <NameField named={named} />
          {(signedIn.value?.account.kind ?? "guest") === "guest" && (
            <p class="tip">
              A guest can run a tournament from this browser only.{" "}
              <a href={`/register${comingBack()}`}>Register</a> first to keep it safe.
            </p>
          )}
        </TermsForm>
      </div>
    </Page>
  );
}
