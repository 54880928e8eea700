import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { Crest, colourOf } from "../art/seats";
import { Page } from "../ui/page";
import { counted, duration } from "../ui/words";
import { catalog } from "../wire/catalog";
import { call } from "../wire/http";
import type { Handicap, Scenario, Settings, TableInfo } from "../wire/types";
import { Boxes, Handicaps, Select } from "./fields";
import { NameField, useNamed } from "./name";
import { Sketch } from "./sketch";

const TURN_SECONDS = [30, 60, 120, 300, 600, 3600, 86_400, 259_200];
const HIGHEST_TARGET = 8;

/** Who takes a seat: the host, whoever joins, or the built-in bot of that name. */
const [HOST, GUEST] = [" host", " guest"];

export function NewTablePage(): VNode {
  const { scenarios } = catalog.value;
  const [id, setId] = useState("duel");
  const scenario = scenarios.find((scenario) => scenario.id === id) ?? scenarios[0];
  return (
    <Page title="New table">
      <h1>New table</h1>
      <div class="new-table">
        <div class="scenarios" role="radiogroup" aria-label="Scenario">
          {scenarios
            .toSorted(
              (a, b) =>
                a.boxes.length - b.boxes.length || Math.min(...a.seats) - Math.min(...b.seats),
            )
            .map((choice) => (
              <label key={choice.id} class="sheet">
                <input
                  type="radio"
                  name="scenario"
                  checked={choice === scenario}
                  onChange={() => setId(choice.id)}
                />
                <Sketch scenario={choice} seats={choice.seats[0] ?? 0} />
                <span>
                  <b>{choice.name}</b>
                  <small>
                    {choice.seats.toSorted().join(" or ")} players ·{" "}
                    {counted(choice.target, "point")}
                  </small>
                  {choice.goal}
                </span>
              </label>
            ))}
        </div>
        {scenario && <Terms scenario={scenario} />}
      </div>
    </Page>
  );
}

function Terms({ scenario }: { scenario: Scenario }): VNode {
  const { route } = useLocation();
  const named = useNamed();
  const [wanted, setWanted] = useState<Settings>({});
  const [takers, setTakers] = useState([HOST, GUEST, GUEST, GUEST]);
  const [handicaps, setHandicaps] = useState<Handicap[]>([]);
  const [seconds, setSeconds] = useState(120);
  const [undo, setUndo] = useState(true);
  const [secret, setSecret] = useState(false);

  // The seats and the clock outlast a change of scenario, as far as the new one admits them.
  useEffect(() => setWanted({}), [scenario]);
  const count = scenario.seats.find((count) => count === wanted.seats) ?? scenario.seats[0] ?? 0;
  const target = Math.max(scenario.target, wanted.target ?? 0);
  const seats = takers.slice(0, count);
  const dealt = scenario.forces.length > 0;
  const settings: Settings = {
    ...wanted,
    seats: count,
    target,
    handicaps: handicaps.filter(({ seat }) => seat < count),
  };
  const targets = Array.from(
    { length: Math.max(1, HIGHEST_TARGET - scenario.target + 1) },
    (_, more) => scenario.target + more,
  );
  const take = (seat: number, taker: string): void =>
    setTakers(
      takers.map((other, index) =>
        index === seat ? taker : other === HOST && taker === HOST ? GUEST : other,
      ),
    );

  const create = async (): Promise<void> => {
    const play = seats.includes(HOST);
    const table = {
      scenario: scenario.id,
      settings,
      clock: { turn_seconds: seconds || null },
      undo,
      private: secret,
      play,
      seat: play ? seats.indexOf(HOST) : null,
    };
    const { id } = await call<TableInfo>("POST", "tables", table);
    for (const [seat, bot] of seats.entries()) {
      if (bot !== HOST && bot !== GUEST) await call("POST", `tables/${id}/join`, { seat, bot });
    }
    route(`/tables/${id}`);
  };

  return (
    <form
      class="sheet terms"
      onSubmit={(event) => {
        event.preventDefault();
        named.run(create);
      }}
    >
      <h2>{scenario.name}</h2>
      <NameField named={named} />
      {scenario.seats.length > 1 && (
        <Select
          label="Players"
          value={count}
          choices={scenario.seats.toSorted().map((count) => [count, `${count}`])}
          onChange={(seats) => setWanted({ ...wanted, seats })}
        />
      )}
      {seats.map((taker, seat) => (
        <Select
          key={seat}
          label={
            <>
              <span aria-hidden="true">
                <Crest seat={seat} />
              </span>{" "}
              {colourOf(seat)}
            </>
          }
          value={taker}
          onChange={(taker) => take(seat, taker)}
          choices={[
            [HOST, "You"],
            [GUEST, "Another player"],
            ...catalog.value.bots.map((bot): [string, string] => [bot, `Computer: ${bot}`]),
          ]}
        />
      ))}
      <hr />
      <Select
        label="Clock"
        value={seconds}
        onChange={setSeconds}
        choices={[
          ...TURN_SECONDS.map((seconds): [number, string] => [
            seconds,
            `${duration(seconds)} a turn`,
          ]),
          [0, "No clock"],
        ]}
      />
      <Select
        label="To win"
        value={target}
        choices={targets.map((points) => [points, counted(points, "point")])}
        onChange={(target) => setWanted({ ...wanted, target })}
      />
      {!dealt && <Boxes scenario={scenario} settings={wanted} onChange={setWanted} />}
      <label class="check">
        <input type="checkbox" checked={undo} onChange={() => setUndo(!undo)} /> Actions may be
        taken back
      </label>
      <label class="check">
        <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} /> Private: only
        for those with the link
      </label>
      <Handicaps seats={count} handicaps={handicaps} onChange={setHandicaps} />
      <button class="primary large" disabled={named.busy}>
        Open the table
      </button>
    </form>
  );
}
