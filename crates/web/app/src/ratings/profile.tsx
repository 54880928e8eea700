import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Powers } from "../account/powers";
import { useFetched } from "../ui/fetched";
import { Name } from "../ui/name";
import { DeadEnd, Page } from "../ui/page";
import { counted, dateOf } from "../ui/words";
import { signedIn } from "../wire/http";
import type { Profile } from "../wire/types";
import { LADDERS, Points } from "./ladders";
import { PastGames } from "./past-games";

export function ProfilePage({ id }: { id: string }): VNode {
  return <Shown key={id} path={`accounts/${encodeURIComponent(id)}`} />;
}

function Shown({ path }: { path: string }): VNode {
  const [changes, setChanges] = useState(0);
  const { value: profile, failure } = useFetched<Profile>(path, changes);
  if (!profile) return failure ? <DeadEnd cause={failure} /> : <Page title="">{null}</Page>;
  const { account, owner, ratings, banned, created_at } = profile;
  return (
    <Page title={account.name}>
      <div class="heading">
        <div>
          <h1>
            <Name of={account} /> {banned && <span class="kind banned">banned</span>}
          </h1>
          <p class="hint">
            {account.administrator && "Administrator · "}Here since {dateOf(created_at)}
            {owner && " · Belongs to "}
            {owner && <Name of={owner} profile={owner.id} />}
          </p>
        </div>
        {signedIn.value?.account.administrator && !account.administrator && (
          <Powers profile={profile} onChange={() => setChanges((count) => count + 1)} />
        )}
      </div>
      {account.kind !== "guest" && (
        <ul class="ratings" aria-label="Ratings">
          {LADDERS.map(([ladder, words]) => {
            const rating = ratings.find((rating) => rating.ladder === ladder);
            return (
              <li key={ladder} class="sheet">
                <p class="eyebrow">{words}</p>
                {rating ? <Points of={rating} /> : <b class="points hint">–</b>}
                <p class="hint">{counted(rating?.games ?? 0, "game")}</p>
              </li>
            );
          })}
        </ul>
      )}
      <PastGames path={`${path}/games`} />
    </Page>
  );
}
