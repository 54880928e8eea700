import languages from "virtual:languages";
import { PSEUDO } from "./pseudo";

// The pseudo-language has Greek formats, so that Latin letters outside its brackets are always a fault.
const known = languages.flatMap((own) =>
  own.tag === "en" ? [own, { ...own, tag: PSEUDO, formats: "el" }] : own,
);

/** The language that was chosen, or else the browser's, or else English. */
export const preferred = (chosen: string | null): (typeof known)[number] | undefined =>
  [chosen ?? [], navigator.languages, "en"]
    .flat()
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .map((tag) => known.find((language) => language.tag === tag))
    .find(Boolean);
