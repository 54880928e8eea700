/** English with its words in brackets, which shows any text that bypasses the files. */
export const PSEUDO = "en-XA";

export const bracketed = (text: string): string =>
  text.replaceAll(/(<[^>]*>)|[^<]+/g, (words, tag?: string) => tag ?? `⟦${words}⟧`);
