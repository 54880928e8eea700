## Opening a table

table-bot-pace = bot_pace_ms must be from 0 to { $most }.
table-host-seat = A host who does not play has no seat.
table-too-many-bots = There are too many bots for a table of { $seats } seats.
table-first-seat = The seat that is to play first is not at this table.
table-handicap = That handicap is not possible: { $cause }.
clock-turn = turn_seconds must be from 1 second to 30 days, or null for no clock.
clock-answer = answer_seconds must be from 1 to turn_seconds.
clock-over-days = over_days is for a game without clocks. Set turn_seconds to null, or leave over_days out.
clock-answer-alone = answer_seconds needs turn_seconds.
table-limit = An account may host { $most } unfinished tables.
table-no-room = The server has no room for another table.

## Seats

table-closed = This table has been closed.
seat-left-late = A seat can be left only before the start.
seat-by-tournament = A tournament decides who sits at this table.
table-not-host = Only the table's host may do that.
table-full = Every seat is taken.
seat-taken = That seat is taken.
seat-unknown = This table has no such seat.
bot-unknown = There is no bot called { $name }; try { $known }.
table-closed-late = A table can be closed only before the start.
table-spectators = A table may have { $most } spectators.

## Playing

table-unknown = There is no such table.
game-not-started = The game has not started.
game-over = The game is over.
game-not-seated = You have no seat at this table.
undo-off = This table plays without undo.
game-paused = An organiser has paused this table.
game-stale-prompt = That question is no longer open, or is not yours.
undo-limit = A seat may undo { $most } times a turn.
undo-nothing = Nothing can be taken back. An undo stays within your turn, and never crosses a reveal, a rotation, a score or another seat's decision.
asking-limit = A seat may change what it is asked { $most } times a round.
clock-not-running = That clock is not running.
game-left = You have left this game.
game-waits-for-you = The game is waiting for you, so you cannot close it.
game-close-later =
    You can close this game in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }, if nobody has played by then.
draw-declined = The computer declines the draw.
draw-again = You can offer a draw again once you have played another turn.
rematch-limit = A seat may ask for a rematch { $most } times.
rematch-in-tournament = A tournament's game has no rematch.
rematch-early = A rematch follows a finished game.
game-ranks = Give one rank for each seat's player.
seat-empty = Nobody holds that seat.

## Chat and replays

chat-length = Say from 1 to { $most } characters, as one line of text.
chat-channel = Players and spectators talk apart, and a team's channel opens with the game.
chat-needs-token = Chat needs a token in hello.
replay-early = Only a finished game has a replay.
replay-seat-and-view = Give seat or view, not both.

## A table that cannot answer

table-wrong-message = That message is not for a table.
table-moving = The table is changing hands.
table-loading = The table is being loaded.
table-fault = The table has met a fault.
table-silent = The table did not answer. Look at it before you try again.
table-elsewhere = Another server has this table.

## A game that starts from a position

table-position = That position is not possible: { $cause }.
