import type { NewTable } from "../wire/types";

// A first game should be short, and leave time to read.
export const AGAINST_THE_COMPUTER: NewTable = {
  scenario: "beginner",
  clock: { turn_seconds: null },
  private: true,
};
