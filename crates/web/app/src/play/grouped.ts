/** Sorts `items` into lists of equal key, in order of first appearance. */
export const grouped = <T>(items: T[], key: (item: T) => unknown): [T, ...T[]][] =>
  [...Map.groupBy(items, key).values()] as [T, ...T[]][];
