## Blocks

block-self = You cannot block yourself.
block-limit = An account may block { $most } others. Unblock one first.
blocked-challenge = { $name } does not take challenges from you.
blocked-organiser = { $name } has chosen not to organise with you.
blocked-table = The host or a player of this table has chosen not to play with you.
blocked-rematch = There can be no rematch, since one player has chosen not to play with another.
blocked-by-you = You have blocked { $name }. Unblock them to play again.
challenge-registered = { $name } takes challenges from registered people only.
challenge-again = { $name } has not taken up your last { $failed } challenges. Try again in an hour.

## What the server asks of newcomers

policy-chat = On this server, you must register before you can chat.
policy-public = On this server, you must register to play in public. Guests can play at private tables.
policy-opponent = { $name } is a guest, and on this server guests can play only at private tables.
invitation-needed = Registering on this server takes an invitation. Ask an administrator for one.
invitation-unknown = This invitation is used up, has expired or was withdrawn. Ask an administrator for another.
invitation-uses = An invitation is for 1 to { $most } people.
invitation-limit = There may be { $most } invitations at a time. Withdraw one first.
