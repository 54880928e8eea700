## The home page

home-eyebrow = Dungeon Twister for two to four players
home-title = Every room turns.{ $newline }Find your way out.
home-lead = Lead your band through a maze that twists under their feet. Slip past your rivals or cut them down, with no dice to blame.
home-level = Computer
home-computer = Play the computer
home-friend = Invite a friend
home-hint = Or <table>set up your own table</table>, or meet others in <lobby>a lobby</lobby>.
tables-yours = Your games
tables-yours-none = Your games and their replays are kept here.
tables-open = Open tables
tables-open-none = Nobody is waiting for an opponent.
tables-playing = Being played
tables-playing-none = There is no public game to watch.
resume = Resume
join = Join
seat-free = free

## Quick match and challenges

quick-match = Quick match
quick-hint = Meet someone of your own strength.
quick-game = Game
quick-duel = Duel, { $turn } a turn
quick-beginner = Beginner, { $turn } a turn
quick-three-way = Three players, { $turn } a turn
quick-find = Find a game
calls = Calls
call-hide = Hide
call-game = Your game with <b>{ $others }</b> is ready.
call-tournament = Your tournament game with <b>{ $others }</b> is ready.
call-go = Go to the table
queue-looking = Looking for a game…
queue-window = { $scenario } · within { $window } of your rating, { $rating }
queue-stop = Stop looking
challenge-sent = Waiting for { $name }
challenge-received = { $name } challenges you
challenge-withdraw = Withdraw
challenge-declined = { $name } has declined your challenge.
challenge-lapsed = Your challenge to { $name } has lapsed.
challenges-more =
    { $count ->
        [one] One more challenge is open.
       *[other] { $count } more challenges are open.
    }
challenge = Challenge
challenge-title = Challenge { $name }
challenge-send = Send the challenge
challenge-direct = Direct challenge
challenge-hint = Ask a registered player or bot for a game.
challenge-opponent = Opponent
challenge-prompt = Their name

## A new table

new-table-in = New table in { $lobby }
# $count may be a choice, such as "3 or 4". It is never 1.
player-count = { $count } players
taker-you = You
taker-other = Another player
table-open = Open the table

## Lobbies

lobbies-yours = Your lobbies
lobbies-yours-none = Those that you open or enter are kept here.
lobbies-public = Public lobbies
lobbies-public-none = Nobody has opened one yet.
lobby-present = { $count } here
lobby-host = hosted by { $host }
lobby-invited-only = by invitation
lobbies-enter = Enter
lobby-new = Host a lobby
lobby-new-hint = A place for your club, with its own tables, chat, rooms and scenarios.
lobby-name = Name of the lobby
lobby-access = Open to
lobby-access-all = Everyone
lobby-access-link = Those with the link
lobby-open = Open the lobby
lobby-closed = This lobby has been closed.
lobby = Lobby
invited = You are invited
lobby-enter = Enter the lobby
lobby-loading = Opening the lobby…
lobby-private = By invitation
lobby-public = Public lobby
lobby-usual = The usual game: { $scenario } · { $terms }
lobby-table = Open a table
lobby-other-game = Another game
lobby-leave = Leave
lobby-playing-none = No game is on.
lobby-tournaments-none = None has been held here.
lobby-recent = Recent games
lobby-recent-none = Replays will be kept here.
lobby-chat-none = Nothing has been said yet.
lobby-chat-prompt = Say to the lobby
people-here = Here now
people-host = host
people-members = Members
people-removed = Removed
people-none = Nobody.
people-remove = Remove
people-readmit = Let back in
people-remove-title = Remove { $name }?
people-remove-text = They lose their seats at tables that have not started, and cannot come back until you let them.
people-remove-renew = Renew the link, so that a new name will not get them in

## The host's tools

host-tools = Host’s tools
host-charter = Name and usual game
host-save = Save
host-close = Close the lobby
host-close-text = Its chat is deleted, and nobody can enter again. Games that have started go on.
host-close-confirm = Close it for good
host-renew = Renew
host-renewed = The old link admits nobody now.
files = Rooms and scenarios
files-hint = Add <code>.room</code> and <code>.toml</code> files. A room replaces the one of the same pair and arrow, in this lobby alone.
files-add = Add files
files-delete = Delete
files-too-large = { $file }: a file may have { $most } bytes, not { $size }
files-not-text = { $file }: save it as plain text in UTF-8
files-unchanged = Nothing was changed.
