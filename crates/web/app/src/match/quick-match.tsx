import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../account/name-field";
import { call } from "../wire/http";
import type { Seek } from "../wire/types";

// Few choices, so that those who wait find each other.
const GAMES: [string, Seek][] = [
  ["Duel, 2 minutes a turn", { scenario: "duel", clock: { turn_seconds: 120 } }],
  ["Duel, 1 minute a turn", { scenario: "duel", clock: { turn_seconds: 60 } }],
  ["Duel, 5 minutes a turn", { scenario: "duel", clock: { turn_seconds: 300 } }],
  ["Beginner, 5 minutes a turn", { scenario: "beginner", clock: { turn_seconds: 300 } }],
  ["Three players, 2 minutes a turn", { scenario: "three-way", clock: { turn_seconds: 120 } }],
];

export function QuickMatch({ named }: { named: Named }): VNode {
  const [game, setGame] = useState(0);
  return (
    <section class="sheet stack" aria-label="Quick match">
      <h2>Quick match</h2>
      <p class="hint">Meet someone of your own strength.</p>
      <div class="row">
        <select
          aria-label="Game"
          value={game}
          onChange={(event) => setGame(event.currentTarget.selectedIndex)}
        >
          {GAMES.map(([words], index) => (
            <option key={index} value={index}>
              {words}
            </option>
          ))}
        </select>
        <button
          disabled={named.busy}
          onClick={() => named.run(() => call("POST", "queue", GAMES[game]?.[1]))}
        >
          Find a game
        </button>
      </div>
    </section>
  );
}
