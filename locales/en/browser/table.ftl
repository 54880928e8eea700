## Before the game

table-loading = Opening the dungeon…
table-closed = This table has been closed.
table-waiting =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
table-ready = Your table is ready
table-send-link = Send this link. The game starts when every seat is taken.
table-join = Join the game
note-you = you
chair-empty = Free seat
chair-take = Sit here
chair-free = Free the seat
chair-free-of = Free the seat of { $name }
chair-computer = Add computer
chair-lost = You no longer have a seat at this table.
table-to-lobby = Back to the lobby
table-close = Close the table
table-leave = Leave the table

## A tournament's table

paused = Paused
paused-text = An organiser has paused the game. The clocks stand still until it is resumed.
to-tournament = Back to the tournament
time-limit-hint = At the time limit the turn is finished, and the score decides
last-turn = Last turn
arrivals-closed = This table is closed
arrivals-closed-text = No game was played here. The tournament’s page says what comes next.
arrivals-title = Waiting for the players
arrivals-paused = An organiser has paused this table.
arrivals-text = The game starts when all have come. Whoever is missing in { $time } forfeits.
arrivals-stay = Stay on this page: you will not be called again.
arrivals-here = here
arrivals-missing = not here

## The game

your-move-title = ● Your move
game-over = Game over
turn-number = Turn { $number }
setup = Setup
your-answer = Your answer
your-move = Your move
watching = Watching
peace = Peace: no melee
first-to =
    { $points ->
        [one] First to { $points } point.
       *[other] First to { $points } points.
    }
waiting-rotation = The rotation waits for the other board
waiting-rotation-text = { CAPITAL($room) } will turn once the combat or the reveal there is over. No time is spent on this board meanwhile.
waiting = One moment
log = Log
other-board = Other board
inspector = Square
journal = Journal
log-empty = What happens is told here.
decision = Decision
low-time = Your time is nearly up. When it runs out, the server plays for you.
forfeit-warning =
    { $turns ->
        [one] You forfeit the game if one more turn runs out with no move from you.
       *[other] You forfeit the game if { $turns } more turns run out with no move from you.
    }
queued = Queued
queued-text = Only a few of a host’s games among the computer’s players run at once. This one goes on when its turn comes, and its clocks stand still until then.
end-game = End the game
end-game-title = End the game?
end-game-confirm = End it
end-game-text = It ends for good, with no winner.

## The connection

connection-lost = The connection is lost. Trying again…
connection-clocks = The clocks run on, unless the server is down.
connection-unsent = That was not sent. Try again once you are connected.
connection-rewound = The server has gone back to an earlier point of this game.
connection-back = You are connected again.
welcome-back = Welcome back. The game goes on where it was.

## The players

seats = Seats
note-resigned = resigned
note-forfeited = forfeited
note-away = away
note-partner = partner
note-computer = computer
seat-score = { $score } of { $target } points
seat-role = Role
seat-with = With
seat-action = Action
seat-combat = Combat
seat-played-last = Played last
seat-played = played { $card }
seat-jump-cards = Jump cards
seat-jumps = { $count } Jump cards
fate-escaped = Escaped
fate-dead = Dead
fate-carried_out = Carried out
fate-used = Used
fate-lost = Lost
fate-removed = Removed

## A square, explained

legend = Point at any piece or square to learn what it does.
legend-character = Character
legend-character-text = Speed on the left, strength on the right.
aura-anti-magic = Anti-magic
aura-anti-magic-text = Magic does not work here.
aura-ultra-gravity = Ultra-gravity
aura-ultra-gravity-text = Nothing flies here.
square-room = { $room-heading }
square-wounded = wounded
square-object = Either side may carry and use it.
square-hidden = Hidden here
square-clockwise = Gear { $pair }: this room turns clockwise.
square-anticlockwise = Gear { $pair }: this room turns anticlockwise.
square-flooded = This room is flooded.
square-drained = This room is drained.
square-no-twin = No twin is face up.
square-twin = Its twin is { $room }.
face-down = Face down
face-down-text = A character can reveal it from beside it, or from anywhere on its own starting line if the room touches that line.
face-down-objects-only = A character hidden here is lost.

## Chat

chat-empty = Players and spectators cannot hear each other.
chat-team-mark = (team)
chat-readers-spectators = Only spectators will read this.
chat-readers-team = Only { $names } will read this.
chat-readers-players = All players will read this, your opponents too.
chat-to = Say to
chat-to-all = Everyone
chat-to-team = Your team
chat-prompt = Say something
chat-join = Join the chat

## The bar

tool-tournament = The tournament
tool-sound-on = Turn the sound on
tool-sound-off = Turn the sound off
tool-leave = Resign or offer a draw
leave-text = A draw needs everyone’s agreement. Resigning is final, and loses the game.
leave-partner = If you resign, your partner { $partner } loses too.
leave-offer-later = You can offer a draw again after you have played another turn.
leave-gone = Has the other player gone?
offer-draw = Offer a draw
resign = Resign
close-game-title = Close the game?
close-game = Close the game
close-game-text = A game without a clock can be closed once it has long been waiting for another player. It ends for good, with no winner.

## Offers and the end

you-win = You win!
game-void = This game does not count. The tournament’s page says what comes next.
level-up = Ready for a stronger opponent?
level-down = Would you like a gentler opponent?
level-play = Play level { $number }: { $level }
rematch = Rematch
rematch-wanted = { $who } would like a rematch.
rematch-go = Go to the rematch
rematch-withdraw = Withdraw rematch
rematch-declined = Your offer of a rematch was declined.
rematch-lapsed = Your offer of a rematch has lapsed, since you were away.
draw-offered = You have offered a draw.
draw-offered-by = A draw is offered by { $who }.
draw-withdraw = Withdraw
draw-declined = Your offer of a draw was declined.
draw-lapsed = Your offer of a draw has lapsed, since the other side played on.

## Replays

replay-title = Replay
replay-loading = Unrolling the chronicle…
replay-of = Replay of { $scenario }
replay-status = Replay · step { $step } of { $steps }
replay-turn = Turn { $number }: { $who }
replay-step = Step
replay-viewer = Seen by
replay-all = Everything shown
replay-spectator = A spectator
replay-back = Back
replay-pause = Pause
replay-play = Play
replay-next = Next
replay-to-table = Back to the table
