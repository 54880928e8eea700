import type { VNode } from "preact";
import { BlockButton } from "../account/blocks";
import { dateOf } from "../language/formats";
import { t } from "../language/messages";
import { rich } from "../language/rich";
import { AdminActions } from "../moderation/account-acts";
import { ActRecord } from "../moderation/record";
import { ReportButton } from "../moderation/report-form";
import { useFetched } from "../ui/fetched";
import { Name } from "../ui/name";
import { Page, placeholder } from "../ui/page";
import { useCounter } from "../ui/tick";
import { signedIn } from "../wire/http";
import type { Profile } from "../wire/types";
import { LADDERS, Points } from "./ladders";
import { PastGames } from "./past-games";

export function ProfilePage({ id }: { id: string }): VNode {
  return <Shown key={id} path={`accounts/${encodeURIComponent(id)}`} />;
}

function Shown({ path }: { path: string }): VNode {
  const [changes, changed] = useCounter();
  const { value: profile, failure } = useFetched<Profile>(path, changes);
  if (!profile) return placeholder(failure);
  const { account, owner, ratings, banned, created_at } = profile;
  return (
    <Page title={account.name}>
      <div class="heading">
        <div>
          <h1>
            <Name of={account} /> {banned && <span class="kind banned">{t("profile-banned")}</span>}
          </h1>
          <p class="hint">
            {account.administrator && `${t("profile-administrator")} · `}
            {t("profile-since", { date: dateOf(created_at) })}
            {owner && " · "}
            {owner && rich("profile-owner", { owner: <Name of={owner} profile={owner.id} /> })}
          </p>
        </div>
        <BlockButton account={account} />
        <ReportButton account={account} />
        {signedIn.value?.account.administrator && !account.administrator && (
          <AdminActions profile={profile} onChange={changed} />
        )}
      </div>
      {account.kind !== "guest" && (
        <ul class="ratings" aria-label={t("profile-ratings")}>
          {LADDERS.map((ladder) => {
            const rating = ratings.find((rating) => rating.ladder === ladder);
            return (
              <li key={ladder} class="sheet">
                <p class="eyebrow">{t(`ladder-${ladder}`)}</p>
                {rating ? <Points of={rating} /> : <b class="points hint">–</b>}
                <p class="hint">{t("profile-games", { count: rating?.games ?? 0 })}</p>
              </li>
            );
          })}
        </ul>
      )}
      <PastGames path={`${path}/games`} version={changes} onChange={changed} />
      {signedIn.value?.account.administrator && (
        <ActRecord query={{ account: account.id }} version={changes} onChange={changed} />
      )}
    </Page>
  );
}
