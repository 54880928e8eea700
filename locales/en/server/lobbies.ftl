## Lobbies

lobby-unknown = There is no such lobby.
lobby-private = This lobby is by invitation. Ask its host for the link.
lobby-not-host = Only the lobby's host may do that.
lobby-not-member = { $name } is not in this lobby.
lobby-private-game = This game is for the members of a private lobby. Ask its host for the link.
lobby-closed = This lobby has been closed.
lobby-removed = The host has removed you from this lobby.
lobby-limit = An account may host { $most } lobbies. Close one first.
lobby-old-invitation = This invitation is not the current one. Ask the host for a new link.
lobby-host-leaves = A host cannot leave, but can close the lobby.
lobby-host-removed = A host cannot be removed.
lobby-removed-list = Only the lobby's host may see who was removed.
lobby-chat-busy = Too many speak at once.
lobby-busy = The lobby is being changed by other requests. Try again.
lobby-private-table = A public lobby has no private tables.
lobby-falls-back-on-settings = The usual game cannot be played. { $cause } Tables open with its scenario's own settings until its files are added again or another game is chosen.
lobby-falls-back-on-duel = The usual game cannot be played. { $cause } Tables open with a duel until its files are added again or another game is chosen.

## A lobby's files

file-fault = { $file }: { $cause }
file-fault-on-line = { $file }, line { $line }: { $cause }
file-same-scenario = { $other } already holds the scenario "{ $id }"
file-same-room = { $other } already holds room { $room }
file-unknown = This lobby has no such file.
file-limit = A lobby may keep { $most } files, not { $found }.
file-name = { $start }: a name has up to { $longest } characters, and no slash
file-size = { $name }: a file may have { $most } bytes, not { $found }
file-twice = { $name }: two files have this name
file-unreadable = The lobby's files cannot be read.
file-ending = a room's file ends in .room, and a scenario's in .toml
file-waits-for-twin = It is not dealt until a room of the same box and pair turns the other way.
file-no-twin = no room of the same box and pair turns the other way

## Challenges and quick match

challenge-expiry = expires_in_seconds must be from 1 to { $most }.
challenge-self = You cannot challenge yourself.
challenge-limit = An account may have { $most } challenges unanswered.
challenge-pending = { $name } has yet to answer your last challenge.
challenge-unknown = There is no such challenge.
challenge-wrong-party = The challenger may withdraw, and whoever is challenged may accept or decline.
challenge-no-table = The table did not open. Try again.
challenge-lapsed = This challenge has lapsed.
challenge-settled = This challenge has already been { $status }.
challenge-seats = A challenge is for two, and this game seats { $seats }.
challenge-nobody = Nobody has that id, or is registered under that name.
queue-needs-clock = A quick match needs a clock, or an absent opponent would hold it up for ever.
queue-full = The queue is full. Try again soon.
