//! The numbers by which a bot sets up and judges positions.

/// What counts for how much. Worth is in points, and a share is a part of some other worth.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Weights {
    /// The share of its points that a character at the exit is worth.
    pub at_the_exit: f32,
    /// How fast that falls with each AP still to go.
    pub fall: f32,
    /// The share that counts of points beyond those that a seat needs.
    pub surplus: f32,
    /// What a standing character is worth wherever it is.
    pub presence: f32,
    /// What each point of its strength adds.
    pub might: f32,
    /// The share of its bounty that a wounded character is as good as lost for.
    pub wounded: f32,
    /// The AP that it takes to get past an enemy.
    pub guard: f32,
    /// The share that counts of an object's use.
    pub objects: f32,
    /// The share of that which counts before it is picked up.
    pub errand: f32,
    /// What it is worth to the seat that is next to be one turn from the target.
    pub match_point: f32,
    /// The share that counts of the opponents' prospects.
    pub rivalry: f32,
    /// What a Jump card is worth.
    pub jump_card: f32,
    /// The share that counts of what Combat cards are worth for later fights.
    pub combat_cards: f32,
    /// What each AP of an Action card is worth if the card is kept for a later turn.
    pub kept_ap: f32,
    /// The share that counts of a threat by the seat that is next.
    pub next_threat: f32,
    /// The share that counts of a threat by another seat.
    pub later_threat: f32,
    /// The share that counts of a threat that takes more than one turn.
    pub distant_threat: f32,
    /// The share that counts of the best attack that the AP left would pay for.
    pub opportunity: f32,
    /// The share that counts of what a reveal brings out. Most would come out sooner or later.
    pub disclosure: f32,
    /// What a reveal is worth besides.
    pub discovery: f32,
    /// What each token adds that the revealer gets to place.
    pub placement: f32,
    /// What each AP adds that is left to act on what the reveal brings out.
    pub early_reveal: f32,
    /// What strength counts for on the starting line.
    pub line_strength: f32,
    /// What speed counts for there.
    pub line_speed: f32,
    /// What a way past obstacles counts for there.
    pub line_agility: f32,
    /// What an extra point for escaping counts for there.
    pub line_prize: f32,
    /// How much a hidden character wants to be near an exit.
    pub character_depth: f32,
    /// How much an object that scores wants that.
    pub prize_depth: f32,
    /// How much another object wants that. Beside its own line, it takes a place that an enemy wants.
    pub object_depth: f32,
    /// How much sooner characters are hidden than objects.
    pub character_haste: f32,
    /// What each point of speed counts for in picking a character.
    pub pick_speed: f32,
    /// What each point of strength counts for there.
    pub pick_strength: f32,
    /// What a way past obstacles counts for there.
    pub pick_agility: f32,
    /// What an extra point for escaping counts for there, and what having no way to score costs.
    pub pick_prize: f32,
    /// What it counts for in picking an object that one of the team can put it to use.
    pub pick_use: f32,
}

impl Weights {
    /// Those of `greedy` and `search`. Other bots are measured against these, so they stay as they are.
    pub const STANDARD: Self = Self {
        at_the_exit: 0.72,
        fall: 0.13,
        surplus: 0.4,
        presence: 0.05,
        might: 0.03,
        wounded: 0.35,
        guard: 2.0,
        objects: 1.0,
        errand: 0.6,
        match_point: 1.5,
        rivalry: 1.0,
        jump_card: 0.07,
        combat_cards: 1.0,
        kept_ap: 0.09,
        next_threat: 0.6,
        later_threat: 0.3,
        distant_threat: 0.25,
        opportunity: 0.6,
        disclosure: 0.35,
        discovery: 0.12,
        placement: 0.04,
        early_reveal: 0.006,
        line_strength: 0.3,
        line_speed: 0.0,
        line_agility: 0.3,
        line_prize: -0.5,
        character_depth: 1.5,
        prize_depth: 1.0,
        object_depth: -1.0,
        character_haste: 1.0,
        pick_speed: 1.0,
        pick_strength: 1.0,
        pick_agility: 0.0,
        pick_prize: 0.0,
        pick_use: 0.0,
    };

    /// Those of `level-8` in a duel, from self-play as in `benches/tuning.rs`, rounded towards the standard ones.
    pub const TUNED: Self = Self {
        at_the_exit: 0.68,
        fall: 0.155,
        surplus: 0.3,
        presence: 0.055,
        might: 0.015,
        wounded: 0.32,
        objects: 0.75,
        errand: 0.25,
        match_point: 1.3,
        jump_card: 0.03,
        combat_cards: 1.6,
        kept_ap: 0.1,
        next_threat: 0.57,
        distant_threat: 0.27,
        opportunity: 0.8,
        disclosure: 0.47,
        discovery: 0.04,
        early_reveal: 0.028,
        line_strength: 0.72,
        line_speed: 0.08,
        line_agility: 0.42,
        line_prize: -1.1,
        character_depth: 2.2,
        prize_depth: 1.3,
        object_depth: -2.5,
        character_haste: 0.85,
        pick_strength: 2.5,
        pick_agility: 4.0,
        pick_prize: 12.0,
        pick_use: 6.0,
        ..Self::STANDARD
    };

    /// Those of `level-8` against several sides. The game is then a short race, with too few turns
    /// to bring out distant characters or to play the cards that are kept.
    pub const TUNED_FOR_A_CROWD: Self = Self {
        fall: 0.22,
        presence: 0.02,
        might: 0.005,
        wounded: 0.24,
        objects: 0.4,
        rivalry: 0.9,
        combat_cards: 0.75,
        kept_ap: 0.055,
        next_threat: 0.2,
        later_threat: 0.33,
        distant_threat: 0.18,
        disclosure: 0.35,
        discovery: 0.07,
        line_strength: 0.55,
        line_speed: 0.25,
        line_prize: -1.5,
        character_depth: 2.7,
        pick_speed: 2.0,
        pick_strength: 2.6,
        pick_agility: 3.0,
        pick_prize: 8.0,
        ..Self::TUNED
    };
}
