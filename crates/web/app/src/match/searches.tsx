import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { Named } from "../account/name-field";
import { t } from "../language/messages";
import { clockOf } from "../terms/clock";
import { scenarioName } from "../terms/words";
import { TitledList } from "../ui/lists";
import { Name } from "../ui/name";
import { call, signedIn } from "../wire/http";
import type { Activity, Search, TableInfo } from "../wire/types";

/** Who is looking for which game, and how many are online. */
export function Searches({ activity, named }: { activity?: Activity; named: Named }): VNode {
  const { route } = useLocation();
  const others = activity?.searches.filter(
    ({ account }) => account.id !== signedIn.value?.account.id,
  );
  // A larger game starts once enough people seek it.
  const take = async ({ id, seek }: Search): Promise<unknown> =>
    seek.seats === 2
      ? route(`/tables/${(await call<TableInfo>("POST", `queue/${id}/accept`)).id}`)
      : call("POST", "queue", seek);
  return (
    <TitledList
      title={t("searches")}
      empty={t("searches-none")}
      footer={activity && <p class="hint online">{t("online", { count: activity.online })}</p>}
    >
      {others?.map((search) => (
        <li key={search.id}>
          <div>
            <p class="who">
              <Name of={search.account} />
            </p>
            <p class="hint">
              {[
                scenarioName(search.seek.scenario),
                clockOf(search.seek.clock ?? {}),
                t("search-rating", { rating: String(search.rating) }),
              ].join(" · ")}
            </p>
          </div>
          <button
            class="primary"
            disabled={named.busy}
            onClick={() => named.run(() => take(search))}
          >
            {search.seek.seats === 2 ? t("search-play") : t("search-join")}
          </button>
        </li>
      ))}
    </TitledList>
  );
}
