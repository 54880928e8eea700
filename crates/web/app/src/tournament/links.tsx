import Papa from "papaparse";
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { figure } from "../language/formats";
import { t } from "../language/messages";
import { Copyable } from "../ui/copy";
import { CloseDialog, FormDialog } from "../ui/dialog";
import { download } from "../ui/download";
import type { PersonalLink, PersonalLinks } from "../wire/types";
import type { TournamentView } from "./view";

/** Without it, Excel reads accents in another encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

const placeOf = (tournament: string): string => `twister.links.${tournament}`;

/** Keeps a tournament's links for this tab, in place of any earlier ones. */
export function storeLinks(tournament: string, links: PersonalLink[]): void {
  sessionStorage.setItem(placeOf(tournament), JSON.stringify(links));
}

/**
 * The unused links that this tab has made, newest first, and a way to add to them. The server tells
 * each only once, so they are stored to outlast a reload.
 */
export function useLinks(view: TournamentView): [PersonalLink[], (links: PersonalLink[]) => void] {
  const stored = (): PersonalLink[] =>
    JSON.parse(sessionStorage.getItem(placeOf(view.info.id)) ?? "[]") as PersonalLink[];
  const [links, setLinks] = useState(stored);
  const keep = (fresh: PersonalLink[]): void => {
    const replaced = (old: PersonalLink): boolean =>
      fresh.some(({ entrant, member }) => entrant === old.entrant && member === old.member);
    const all = [...fresh, ...stored().filter((old) => !replaced(old))];
    storeLinks(view.info.id, all);
    setLinks(all);
  };
  // Another tab or organiser may have replaced it.
  const unused = ({ entrant, id }: PersonalLink): boolean =>
    view.entrant(entrant)?.link_ids.includes(id) ?? true;
  const renamed = (link: PersonalLink): PersonalLink => ({
    ...link,
    name: view.entrant(link.entrant)?.member_names[link.member] ?? link.name,
  });
  return [links.filter(unused).map(renamed), keep];
}

const addressOf = ({ path }: PersonalLink): string => location.origin + path;

function save(links: PersonalLink[]): void {
  const rows = [
    [t("name"), t("links-column")],
    ...links.map((link) => [link.name, addressOf(link)]),
  ];
  // A spreadsheet that has commas in its numbers takes semicolons between its cells.
  const delimiter = figure(0.5).includes(",") ? ";" : ",";
  const csv = BYTE_ORDER_MARK + Papa.unparse(rows, { delimiter, escapeFormulae: true });
  download(t("links-file"), new Blob([csv], { type: "text/csv" }));
}

export function Links({ links }: { links: PersonalLink[] }): VNode {
  return (
    <section class="sheet pile links" aria-label={t("links")}>
      <div class="headline">
        <h2>{t("links-count", { count: links.length })}</h2>
        <button onClick={() => save(links)}>{t("links-download")}</button>
      </div>
      <p class="hint">{t("links-hint")}</p>
      <ul>
        {links.map((link) => (
          <li key={link.key}>
            <span>{link.name}</span>
            <Copyable label={link.name} text={addressOf(link)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RemakeLinks(props: {
  view: TournamentView;
  unused: number;
  onLinks: (links: PersonalLink[]) => void;
}): VNode {
  const { view, unused, onLinks } = props;
  const close = useContext(CloseDialog);
  const remake = async (): Promise<void> => {
    onLinks((await view.ask<PersonalLinks>("/links", {})).links);
    close();
  };
  return (
    <FormDialog
      title={t("remake-title", { count: unused })}
      class="pile"
      action={t("remake-confirm")}
      onSubmit={remake}
    >
      <p>{t("remake-text")}</p>
    </FormDialog>
  );
}
