## Seasons

season = Season
seasons = Seasons
seasons-yours = Your seasons
season-new = New season
season-text = A season adds up the results of several tournaments in one table.
season-create = Create the season
season-points = Points by place
season-points-hint = First place, then second, and so on. Later places earn nothing.
season-points-unreadable = Write the points as whole numbers up to { $most }, with spaces between them.
season-best = Results that count
season-best-all = All
season-best-hint = With 4, only each player’s four best tournaments count.
season-none = None
season-of = Part of the season { $season }
season-first = Create the first tournament
season-next = Create the next tournament
season-change = Change the season
season-delete = Delete the season
season-delete-title = Delete this season?
season-delete-text = Its tournaments and their results stay.
season-total = Total
season-column = T{ $number }
season-place = Place { $place }
season-no-standings = The standings appear when the first tournament has ended.
season-counts-all = Every result counts.
season-counts-best =
    { $count ->
        [one] Each player’s best result counts. The others are in brackets.
       *[other] Each player’s { $count } best results count. The others are in brackets.
    }
season-rules = How points are given
season-rules-points = Points by place: { $points }. All who share a place get its points. The disqualified, and those who never came, get none.
season-rules-ties = Equal totals are parted by more first places, then more second places, and so on.
season-rules-names = Players are known by their account, or else by their name. To join or part two lines, an organiser renames the entrant in a tournament.
season-no-events = This season has no tournament yet.
season-event-open = Not started
season-event-playing = In play: it counts once it has ended
season-event-finished = Finished
season-event-called-off = Called off: it does not count
season-event-private = Private
season-add = Add an existing tournament
season-add-hint = You must be one of its organisers. A private tournament shows its title and results here, but not its link.

## Copies

copy-tournament = Copy the tournament
copy-text = It has the terms and the organisers of { $name }.
copy-entrants =
    { $count ->
        [one] Enter the listed entrant again, with a new link
       *[other] Enter the { $count } listed entrants again, with new links
    }
copy-others = Those who entered by themselves must enter again.
copy-unfold = Change the other terms

## Announcements

announcements = Announcements
announcements-earlier = Earlier announcements ({ $count })
announcement-from = Announcement: { $tournament }
announce = Make an announcement
announce-send = Post
announce-hint = Entrants see it on any page of Twister. It is also on the tournament’s page and the projector, where anyone can read it.

## The projector and other sites

elsewhere = Project or embed
elsewhere-part = Show
elsewhere-both = Pairings and standings
elsewhere-standings = Standings
elsewhere-pairings = Pairings
elsewhere-light = Light background
elsewhere-projector = Open the projector page
elsewhere-embed = For your club’s site, paste this into a page. It keeps itself up to date.
elsewhere-code = HTML to embed
elsewhere-private = The code holds the private link, so every visitor of your site will have it.
