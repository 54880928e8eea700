## Whose turn it is

title-waiting = ({ $count }) { $title }
your-turn = Your turn
your-turn-until = Your turn · { $time } left
next-game = { $count ->
    [one] Next game
   *[other] Next game ({ $count } waiting)
}
recap = Since you last looked
recap-hide = Hide what happened

## Sounds and notifications

alerts = When a turn, a challenge or a round begins:
alerts-sound = Play a sound
alerts-notification = Show a notification
alerts-refused = This browser does not allow notifications from this site. You can change that in its settings.
news-turn = It is your turn in the game with { $others }.
news-challenge = { $name } challenges you.
news-game = Your game with { $others } is ready.
news-round = Round { $round } has begun. Your game with { $others } is ready.

## Finding a game

searches = Looking for a game
searches-none = Nobody else is looking. A search for a game of days stays here while you are away.
search-rating = rated { $rating }
search-play = Play
search-join = Seek it too
online = { $count ->
    [0] No player is online.
    [one] { $count } player is online.
   *[other] { $count } players are online.
}
tables-finished = Latest games
tables-finished-none = No public game has been finished yet.
quick-slow = Your search for { $scenario }, { $turn } a turn, stays for a week after you leave. Another search takes its place.
queue-computer = Play the computer meanwhile
