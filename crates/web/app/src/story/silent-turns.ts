/** The silent turns in a row that forfeit a game. */
export const SILENT_TURNS = 3;
