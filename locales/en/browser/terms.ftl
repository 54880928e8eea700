## Clocks. $turn, $answer and $setup are lengths of time, such as "2 minutes".

clock-none = No clock
clock-brief = { $turn } a turn, { $answer } an answer
clock-about-none = There is no clock.
clock-about = You have { $setup } for the setup and { $turn } for each turn. An answer out of turn, such as a Combat card, may take { $answer }. When your time runs out, the server plays for you. If { $turns } turns in a row run out with no move from you, you forfeit.
clock-turn = Each turn
clock-answer = Each answer
clock-usual = The usual { $answer }
clock-answer-hint = An answer is a decision out of turn, such as a defender’s Combat card.

## The form

seats-a-table = { $count } a table
target = To win
undo-allowed = Actions may be taken back
rated-if = Rated, if all players are registered
boxes = Boxes
elemental-scroll = Libraries may hold the Elemental Scroll
handicaps = Handicaps
handicap-of = { $colour } gives up
handicap-characters = Characters
handicap-count =
    { $count ->
        [0] None
        [one] { $count } character
       *[other] { $count } characters
    }
handicap-cards = Cards
handicap-no-cards = None
handicap-banned = The opponent names them
teams-stand-alone = The box’s own team
teams-stand-alone-method = Everyone plays the box’s own characters. If it has more objects than a team takes, each picks theirs in secret.
teams-free-choice = Free Choice, in secret
teams-free-choice-method = Each player picks rooms, characters and objects, all in secret.
teams-mutual-choice = Mutual Choice, equal teams
teams-mutual-choice-method = The players take turns to pick. Everyone gets each character and object that is picked, so the teams come out the same.
teams-draft = Draft
teams-draft-method = The players take turns to pick rooms and characters. A character that one picks is denied to the others. Objects are picked in secret.
teams-random = Equal random teams
teams-random-method = Everyone gets the same characters and objects, drawn at random.
rooms = Rooms
rooms-usual = The usual ones
rooms-loaded = Only the rooms loaded here
rooms-picked = Pairs picked by number
rooms-drawn =
    { $count ->
        [0] 0 pairs to draw from.
        [one] { $count } pair to draw from: { $pairs }.
       *[other] { $count } pairs to draw from: { $pairs }.
    }
pairs-loaded = Loaded here
pairs-gone = No longer here
pairs-needed = Pick the pairs of rooms to draw from.
pairs-group = Pairs: { $group }

## Seats

computer-level-1 = Novice
    .note = novice computer
computer-level-2 = Apprentice
    .note = apprentice computer
computer-level-3 = Amateur
    .note = amateur computer
computer-level-4 = Skilled
    .note = skilled computer
computer-level-5 = Veteran
    .note = veteran computer
computer-level-6 = Expert
    .note = expert computer
computer-level-7 = Master
    .note = master computer
computer-level-8 = Champion
    .note = champion computer
computer-random = Easy
    .note = easy computer
computer-greedy = Medium
    .note = medium computer
computer-search = Hard
    .note = hard computer
computer-level = Computer: { $level } ({ $bot })
computer-numbered = { $number }. { $level }
computer-named = Computer: { $bot }
computer-player = { CAPITAL($level-note) }
role-blockers = Blockers, who kill
role-runners = Runners, who escape
role-partner = Partner of { $colours }

## A table's terms, as items of a line

terms-rated = Rated
terms-target = { $points } points to win
terms-pairs =
    { $count ->
        [one] Only the rooms of pair { $pairs }
       *[other] Only the rooms of pairs { $pairs }
    }
terms-handicap = { $colour } has a handicap
terms-no-undo = No undo
terms-seeded = The host chose the deal
terms-time-limit = { $limit } a game
unrated = Unrated
unrated-lobby_files = Unrated, as it uses a lobby’s own files
unrated-players = Unrated, as not all players are registered people
unrated-seeded = Unrated, as the host chose the deal
unrated-position = Unrated, as it starts from a given position
unrated-handicap = Unrated, as it has a handicap
unrated-first = Unrated, as the host chose who starts
unrated-no_clock = Unrated, as it has no clock
unrated-fast_clock = Unrated, as its clock is too fast
unrated-short_game = Unrated, as its terms can cut it short
unrated-organiser = Unrated, as an organiser stepped in
unrated-moderator = Unrated, as an administrator stepped in
unrated-not_played = Unrated, as not every player played a turn
unrated-no_result = Unrated, as it has no result
