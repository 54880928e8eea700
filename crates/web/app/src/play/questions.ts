/** The words that go with a kind of prompt. */
export interface Question {
  /** What the others are told that the seat is doing. */
  doing: string;
  /** For a prompt without a screen of its own. */
  title?: string;
  hint?: string;
  /** The button that declines. */
  pass?: string;
}

/** A kind that is missing here is still asked, under its own name. */
export const QUESTIONS: Record<string, Question | undefined> = {
  pick_rooms: { doing: "picking rooms" },
  pick_piece: { doing: "picking a team" },
  handicap: { doing: "settling the handicap" },
  line_up: { doing: "lining up" },
  hide: { doing: "hiding a token" },
  action_card: { doing: "choosing a card" },
  action: { doing: "playing" },
  put: { doing: "placing tokens", pass: "Let them choose" },
  join: {
    doing: "taking a side",
    title: "Take a side?",
    hint: "If your side loses, your characters are hit too.",
    pass: "Stay out",
  },
  combat_card: { doing: "choosing a Combat card" },
  declare: {
    doing: "preparing the attack",
    title: "Add to the attack?",
    pass: "Fight as it stands",
  },
  volunteer: { doing: "choosing who fights", title: "Join the combat?", pass: "Stay out" },
  react: { doing: "thinking of a reply", title: "Use something in reply?" },
  card_count: {
    doing: "choosing how many cards",
    title: "One card or two?",
    pass: "Play one card",
  },
  heir: { doing: "passing on a curse", title: "Who takes the cursed object?" },
  flee: { doing: "fleeing the lava", title: "Lava is coming" },
  grail: { doing: "deciding about the Grail", title: "Leave with the Grail?" },
  spread: { doing: "laying markers", pass: "That is enough" },
  arrive: { doing: "ending a move", title: "Do this on arrival?", pass: "Just stop here" },
  orient: {
    doing: "laying a room back",
    title: "Lay the room back",
    hint: "Only you see how it lies.",
  },
};
