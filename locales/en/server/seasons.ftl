## Seasons

a-season-name = A season's name
season-unknown = There is no such season.
season-founder-only = Only the founder of this season may do that.
season-limit = An account may have founded { $most } seasons.
season-event-limit = A season may have { $most } tournaments.
season-places = Give the points of 1 to { $most } places.
season-points-rise = Place { $place } cannot earn more points than the place before it.
season-best = The number of results that count must be from 1 to { $most }.

## Announcements and copies

an-announcement = An announcement
announcement-limit = A tournament may have { $most } announcements. Delete one first.
copy-teams = The entrants cannot be copied, since only one of the two tournaments is played in teams.

## Entrants in a sentence

entrant-bot =
    { $id ->
        [level-1] Novice computer
        [level-2] Apprentice computer
        [level-3] Amateur computer
        [level-4] Skilled computer
        [level-5] Veteran computer
        [level-6] Expert computer
        [level-7] Master computer
        [level-8] Champion computer
        [random] Easy computer
        [greedy] Medium computer
        [search] Hard computer
       *[other] { $id }
    }
entrant-namesake = { $name } ({ $number })
