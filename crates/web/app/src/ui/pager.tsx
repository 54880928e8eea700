import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../language/messages";
import { call } from "../wire/http";
import { useFetched } from "./fetched";

/** How many lines a page of a list has. */
const PAGE = 25;

type Cursor = Record<string, string>;

/** How to read a list that the server gives a page at a time. It must outlast a render. */
export interface Paging<T> {
  /** The field of the answer that holds the lines. */
  key: string;
  /** Names the page that follows a line. */
  after: (last: T) => Cursor;
  /** Whether a page may come short, as it does when the server leaves out a damaged row. */
  gaps?: boolean;
}

/** The paging of most lists, which go back in time by id. */
export function newestFirst<T extends { id: string }>(
  key: string,
  { gaps = false } = {},
): Paging<T> {
  return { key, after: ({ id }) => ({ before: id }), gaps };
}

/** A page and the line past its end, which tells whether there is another page. */
async function readPage<T>(path: string, { key, after, gaps }: Paging<T>): Promise<T[]> {
  const [route, query] = path.split("?");
  const first = Object.fromEntries(new URLSearchParams(query));
  const lines: T[] = [];
  do {
    const last = lines.at(-1);
    const next = new URLSearchParams({ ...first, ...(last && after(last)), limit: `${PAGE + 1}` });
    const page = (await call<Record<string, T[]>>("GET", `${route}?${next}`))[key];
    if (!page?.length) break;
    lines.push(...page);
  } while (gaps && lines.length <= PAGE);
  return lines;
}

/** The page in view of the list at `path`, and the buttons that turn it. */
export function usePages<T extends object>(
  path: string,
  paging: Paging<T>,
  version?: unknown,
): { lines?: T[]; failure?: string; pager: VNode | false } {
  const [cursors, setCursors] = useState<Cursor[]>([]);
  const read = useCallback((path: string) => readPage(path, paging), [paging]);
  const query = `${path.includes("?") ? "&" : "?"}${new URLSearchParams(cursors.at(-1))}`;
  const { value, failure } = useFetched(path + query, version, read);
  const last = value?.[PAGE] && value[PAGE - 1];
  const forward = last && (() => setCursors([...cursors, paging.after(last)]));
  const back = cursors.length > 0 ? () => setCursors(cursors.slice(0, -1)) : undefined;
  const pager = Boolean(back ?? forward) && (
    <div class="row pager" data-repeats>
      <button disabled={!back} onClick={back}>
        {t("page-previous")}
      </button>
      <button disabled={!forward} onClick={forward}>
        {t("page-next")}
      </button>
    </div>
  );
  return { lines: value?.slice(0, PAGE), failure, pager };
}
