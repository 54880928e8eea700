## Finding and watching

tournament-unknown = There is no such tournament.
round-not-paired = Round { $round } is not paired.
watch-sign-in = Sign in to watch this tournament's games.
watch-not-entrants = Entrants can watch each other's games only once they are over.
watch-nobody = This tournament's games can be watched only once they are over.
tournament-limit = An account may have founded { $most } unfinished tournaments.
tournament-busy = The tournament is busy. Try again.
standings-fault = No standings: { $cause }.

## Terms

terms-range = { $name } must be from { $lowest } to { $highest }.
terms-a-scheduled-round = A round of the schedule
terms-start-in-seconds = starts_at is in milliseconds since 1970, and this looks like seconds.
terms-start-too-large = starts_at is in milliseconds since 1970, and this is too large.
terms-start-passed = The time to start at (starts_at) has passed. Choose a later one, or none.
terms-unfit = These terms cannot be played: { $cause }.
terms-description = A description may have 2,000 characters.
terms-format = The format is swiss, round_robin or single_elimination.
terms-spectators = The spectators are anyone, no_entrants or nobody.
terms-round-twice = The schedule has round { $round } twice.
terms-vacation-needs-clock = Without a clock, a vacation cannot extend the time limit. Choose a clock, remove the limit or forbid vacations.
terms-seats = The pairing gives out the seats, so leave out handicaps and first.
terms-teams-mixed = Either every round is played in teams, or none.
terms-team-size = In a tournament, every team must have two seats.
terms-of-round = Round { $round }: { $cause }
pairing-table-size = a table seats 2 to 4 entrants, not { $smallest } to { $largest }
pairing-round-robin = a round robin is played at tables of two; for larger tables, choose Swiss
pairing-too-few = a table needs { $needed } entrants, and there are { $present }
pairing-too-many-rounds = a tournament has at most { $most } rounds
terms-lobby = A tournament stays in the lobby that it was founded in.
terms-teams-fixed = Once anyone has entered, teams can be neither added nor dropped.
terms-fixed = After the start, format and check_in stay as they are.
terms-too-many-entered = These terms allow { $most } entrants, and more have entered.

## Organisers

organiser-limit = A tournament may have { $most } co-organisers.
organiser-unknown = That is no co-organiser.
organiser-not-founder = Only the founder chooses organisers.
tournament-started = The tournament has started already.
organiser-only = Only an organiser of this tournament may do that.
act-limit = A tournament's record holds { $most } acts.
tournament-over = The tournament is over.
finish-in-round = Round { $round } is in play. Adjudicate its games first.
finish-unplayed = No round has been played. Call the tournament off instead.
reopen-locked = An administrator called the tournament off, and only one can reopen it.

## Entering

entrant-unknown = There is no entrant { $entrant }.
entry-no-teams = This tournament is not played in teams.
entry-bot-and-name = Give a bot or a name, not both.
entry-disqualified = You are disqualified.
entry-departed = This entrant cannot come back, since a player’s account is banned or deleted.
entry-team-fixed = Nobody changes teams after the start.
entry-back-into-knockout = Only an organiser can bring you back into a knockout.
entry-by-organisers = Only the organisers can enter people in this tournament.
entry-team-full = { $team } has no free place.
entry-list-full = The list of entrants, with those who have left, is full.
entry-full = The tournament takes no more than { $most } entrants.
entry-knockout-begun = Nobody can enter a knockout once it has begun.
entry-late = The tournament has started, and takes no late entries.
entry-name-in-use = { $name } is entered already. Tell them apart.
entry-lookalike = { $name } looks like { $other }, who is entered already. Tell them apart.
entrant-no-member = The entrant has no such member.
link-used = This link has been used or replaced. An organiser can make a new one.
link-none = Only a person whom an organiser entered has a personal link.
link-second-place = This account has another place in the tournament.

## Refereeing

round-over = Round { $round } is over.
round-not-started = The round has not started.
round-no-table = The round has no table { $table }.
round-table-not-in-play = Table { $table } is not in play.
time-no-limit = The round has no time limit. Name a seat to add to its clock.
time-no-clocks = The round is played without clocks.
time-which-table = Name the seat's table.
time-no-seat = The table has no such seat.
time-no-game = No game there has begun.
ruling-void = That game is void.
ruling-next-round = The next round has started with the old winner.
ruling-ranks = Give { $count } ranks, each one more than the number ahead, as in 1, 2, 2, 4.
ruling-scores = Give { $count } scores, or none.
ruling-late = Table { $table } ended before your ruling reached it, and keeps its own result.
swap-not-paired = Name two entrants who are paired in round { $round }.
swap-begun = Table { $table } has begun.

## An act whose author saw an older state. Each change-… is a $change

outdated-version = The tournament has no version { $seen }. Read it again.
outdated = { $change }. Nothing was done, so look again first.
change-terms = The terms have been changed
change-open = The tournament is waiting for its start
change-playing = The tournament is under way
change-finished = The tournament has ended
change-entrant = Entrant { $number } is now { $name }, and { $status }
change-link = A link of { $name } has been used or replaced
change-round-started = Round { $round } has started or been paired again
change-round-over = Round { $round } is over
change-round-paired = Round { $round } has been paired anew
change-result = Table { $table } has a new result: { $result }
change-game = Table { $table } has a new game: { $meeting }
change-clocks = An organiser has paused, resumed or added time to { $place }

## Why a tournament is held up. Stored records hold these keys

wait-no-winner = Nobody is left to win the knockout. It waits for an organiser to reinstate someone, amend a result or end it.
wait-too-few = Round { $round } cannot be played, since { $cause }. It goes on when someone comes back, unless an organiser ends the tournament.
wait-nobody-in = nobody is still in
wait-one-in = only { $name } is still in
wait-all-met = all who are still in have met
wait-few-in = { $names } are too few for its tables
wait-not-paired = The round cannot be paired: { $cause }.
wait-reopened = The tournament has been reopened, and has no round left to play. It waits for an organiser to add rounds or entrants, or to end it again.
wait-for-tables = The round needs { $tables } tables, and its founder may host only { $left } more. It can start once other games have ended.
wait-teams-changed = The teams of { $scenario } are no longer what they were.

## Warnings. Stored records hold these keys

warning-loss-stands = { $name } is reinstated, but the loss in { $place } stands, since others have played on.
warning-loss-can-be-amended = { $name } is reinstated, but the loss in { $place } stands, since others have played on. An organiser can amend it.
warning-swap-lost = Round { $round } had to be paired again, and a swap could not be kept: { $lost }.
swap-lost-bye = the bye of { $names }
swap-lost-table = the table of { $names }
between-lost-swaps = {", and "}
