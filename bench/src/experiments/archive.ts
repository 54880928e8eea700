// Whether a server gets slower as finished games pile up.

import { max, median } from "simple-statistics";
import { type Archive, grow } from "../archive/grow.ts";
import { PAGE, type Seed, seed, storedBytes } from "../archive/seed.ts";
import type { Database } from "../databases.ts";
import {
  count,
  disturbance,
  type Figures,
  type Plan,
  type Setting,
  type Trial,
} from "../experiment.ts";
import { callForText } from "../http.ts";
import { meter } from "../proc.ts";
import type { Twister } from "../twister/contenders.ts";
import { TwisterServer } from "../twister/server.ts";

const [STARTS, REQUESTS] = [5, 100];
/** Any fewer would not fill the pages. */
const FEWEST_GAMES = 25 * PAGE;

export function archiveLists({ twisters, sized }: Setting): Plan {
  const small = Math.max(sized(10_000), FEWEST_GAMES);
  const databases: Database[] = [];
  const kept = <T extends { database: Database }>(made: T): T => {
    databases.push(made.database);
    return made;
  };

  const trials = twisters.flatMap((twister): Trial[] => {
    const label = (games: number): string => `${twister.title}, ${count(games)}`;
    let seeded: Seed | undefined;
    return [small, 10 * small].map((games) => {
      let archive: Archive | undefined;
      return {
        label: label(games),
        against: games === small ? undefined : label(small),
        async run() {
          seeded ??= kept(await seed(twister));
          archive ??= kept(await grow(seeded, games));
          return measure(twister, seeded, archive);
        },
      };
    });
  });
  return {
    title: "Milliseconds by number of finished games stored",
    upright: true,
    trials,
    async cleanUp() {
      for (const database of databases) await database.drop();
    },
  };
}

export function archiveBytes({ twisters }: Setting): Plan {
  return {
    title: "What is stored of a finished duel",
    trials: twisters.map((twister) => ({
      label: twister.title,
      async run() {
        const seeded = await seed(twister);
        const kilobytes = (await storedBytes(seeded)).map((bytes) => bytes / 1000);
        await seeded.database.drop();
        return {
          "Median, KB": median(kilobytes),
          "Largest, KB": max(kilobytes),
          Duels: kilobytes.length,
        };
      },
    })),
  };
}

/** Each page that is timed: its name, its path, and how many entries it must hold. */
function pages({ lobby }: Seed, archive: Archive): [string, string, number?][] {
  const { veteran, middleTable, middleGame } = archive;
  return [
    ["Public tables, live", "tables", PAGE],
    ["Public tables, finished", "tables?status=finished", PAGE],
    ["Public tables, halfway back", `tables?status=finished&before=${middleTable}`, PAGE],
    ["My tables", "me/tables", PAGE],
    ["My tables, open", "me/tables?status=open", PAGE],
    ["My tables, playing", "me/tables?status=playing", 0],
    ["A lobby's tables, live", `lobbies/${lobby}/tables`, PAGE],
    ["A lobby's tables, finished", `lobbies/${lobby}/tables?status=finished`, PAGE],
    ["A profile", `accounts/${veteran}`],
    ["Its past games", `accounts/${veteran}/games`, PAGE],
    ["Its past games, halfway back", `accounts/${veteran}/games?before=${middleGame}`, PAGE],
    ["Players by name", "accounts?name=player1", PAGE],
    ["The leaderboard", "leaderboard", PAGE],
  ];
}

async function measure({ binary }: Twister, seeded: Seed, archive: Archive): Promise<Figures> {
  const starts: number[] = [];
  while (starts.length < STARTS) {
    const started = performance.now();
    await TwisterServer.on(binary, archive.database, async ({ url }) => {
      await callForText(`${url}/readyz`);
      starts.push(performance.now() - started);
    });
  }

  return TwisterServer.on(binary, archive.database, async ({ url, cast }) => {
    const figures: Figures = { "Start-up": median(starts) };
    const used = meter(cast);
    for (const [name, path, entries] of pages(seeded, archive)) {
      const get = (): Promise<string> =>
        callForText(`${url}/api/v1/${path}`, { token: seeded.organiser.token });
      const [list] = Object.values(JSON.parse(await get()) as Record<string, unknown[]>);
      if (entries !== undefined && list?.length !== entries) {
        throw new Error(`${path} lists ${list?.length} entries in place of ${entries}`);
      }
      figures[name] = await medianMs(get);
    }
    return { ...figures, ...disturbance(used()) };
  });
}

async function medianMs(request: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < 2 * REQUESTS) {
    const sent = performance.now();
    await request();
    times.push(performance.now() - sent);
  }
  // The first half fills caches, and lets each connection to Postgres settle on its plan.
  return median(times.slice(REQUESTS));
}
