import type { VNode } from "preact";
import { t } from "../language/messages";
import { useFetched } from "../ui/fetched";
import { TitledList } from "../ui/lists";
import { newestFirst, usePages } from "../ui/pager";
import { signedIn } from "../wire/session";
import type { SeasonList, SeasonSummary } from "../wire/types";

const PAGING = newestFirst<SeasonSummary>("seasons", { gaps: true });

/** The seasons of a list route, or nothing if it has none. */
export function Seasons({ title, path }: { title: string; path: string }): VNode | null {
  const { lines, failure, pager } = usePages(path, PAGING);
  if (!lines?.length) return null;
  return (
    <TitledList title={title} empty="" failure={failure} pager={pager}>
      {lines.map(({ id, terms, founder }) => (
        <li key={id}>
          <div>
            <a class="who" href={`/seasons/${id}`}>
              {terms.name}
            </a>
            <p class="hint">{t("tournament-by", { organiser: founder.name })}</p>
          </div>
        </li>
      ))}
    </TitledList>
  );
}

/** The seasons that hold a tournament. */
export const useSeasonsOf = (tournament: string | undefined): SeasonSummary[] | undefined =>
  useFetched<SeasonList>(
    tournament && `seasons?tournament=${encodeURIComponent(tournament)}`,
    signedIn.value?.account.id,
  ).value?.seasons;

/** The seasons that the viewer can add tournaments to. */
export function useFoundedSeasons(): SeasonSummary[] {
  const me = signedIn.value?.account.id;
  const own = useFetched<SeasonList>(me && "me/seasons?limit=200", me).value?.seasons;
  return own?.filter(({ founder }) => founder.id === me) ?? [];
}
