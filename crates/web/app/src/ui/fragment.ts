// What may hold a key travels in the address's fragment, which no server is sent.

export const inFragment = (name: string): string | null =>
  new URLSearchParams(location.hash.slice(1)).get(name);

/** Brings a visitor back here after signing in. */
export const comingBack = (): string =>
  `#${new URLSearchParams({ next: location.pathname + location.search + location.hash })}`;

/** The page of this site that the visitor came from. */
export function wayBack(): string {
  const next = inFragment("next") ?? "/";
  return /^\/[a-z]/.test(next) ? next : "/";
}
