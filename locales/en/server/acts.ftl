## What an organiser did. Each act follows the organiser's name. Stored records hold these keys

act-change-terms = changed the terms: { $changes }
act-add-organiser = made { $name } an organiser
act-hand-over = handed the tournament over to { $name }
act-remove-organiser = removed { $name } as an organiser
act-start = started the tournament
act-enter = entered { $name }
act-check-in = checked in { $name }
act-withdraw = withdrew { $name }
act-import = imported a list of names ({ $count } new): { $names }
act-import-nobody = imported a list of names (0 new)
act-rename = renamed { $old } to { $name }
act-new-link = made a new personal link for { $name }
act-new-links = replaced the unused personal links of { $names }
act-disqualify = disqualified { $name }, who was { $was }
act-disqualify-in-game = disqualified { $name }, who was { $was } and forfeits { $place }
act-reinstate = reinstated { $name }, who was { $was }
act-reinstate-afresh = { $place } starts afresh
act-reinstate-paired-again = what followed it will be paired again
act-reinstate-later = { $place } will be played in a later round
act-reinstate-loss-stands = the loss in { $place } stands
act-start-round = started round { $round }
act-pause = paused { $place }
act-resume = resumed { $place }
act-but-not = { $act }, but not table { $tables }
act-add-time = added { $seconds } seconds to { $whose } in { $place }
time-the-limit = the time limit
time-the-clock = the clock of { $name }
act-adjudicate = adjudicated { $place }: { $result }
act-amend = amended { $place } from “{ $was }” to “{ $now }”
act-swap = swapped { $one } ({ $from }) and { $other } ({ $to }) in round { $round }
act-swap-table = table { $table } is now { $meeting }
swap-bye = the bye
swap-table = table { $table }
act-call-off = called the tournament off
act-call-off-void = called the tournament off, which makes round { $round } void
act-finish = ended the tournament after round { $round }
act-reopen = reopened the tournament
act-reopen-round = reopened the tournament: round { $round } counts again, and { $names } start their games afresh
act-reason-founder-banned = Its founder was banned.

## The arguments of acts and warnings

between-clauses = {"; "}
between-opponents = {" v "}
names-and = { $others } and { $last }
names-more = { $more } more
place-round = round { $round }
place-table = round { $round }, table { $table } ({ $meeting })
entrant-status = { $status }
result-none = no result
result-draw = a draw
result-absent = { $name } absent
result-rank =
    { $rank ->
        [1] { $name } first
        [2] { $name } second
        [3] { $name } third
       *[other] { $name } fourth
    }
result-scored = { $finish } ({ $score } VP)
term-changed = { $term } from { $old } to { $new }
term-name =
    { $name ->
        [time_limit_seconds] time limit seconds
        [bot_pace_ms] bot pace ms
        [open_entry] open entry
        [late_entry] late entry
        [max_entrants] max entrants
        [check_in] check in
        [starts_at] starts at
        [manual_rounds] manual rounds
        [break_seconds] break seconds
        [show_up_seconds] show up seconds
        [turn_seconds] turn seconds
        [answer_seconds] answer seconds
        [over_days] over days
        [stall_rounds] stall rounds
        [elemental_scroll] elemental scroll
       *[other] { $name }
    }
term-none = none
term-on = on
term-off = off
term-choice = "{ $id }"
term-date = { $weekday }, { $day } { $month } { $year } { $time } GMT
