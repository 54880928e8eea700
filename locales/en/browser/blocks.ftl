## Blocking

block = Block
unblock = Unblock
block-done = You have blocked { $name }. You can undo this under Your account.
unblock-done = You have unblocked { $name }.
blocks = Blocked players
blocks-hint = They and their bots cannot challenge you, join your tables or meet you by quick match, and you do not see their chat. A tournament can still pair you.
blocks-none = You have blocked nobody. To block someone, open their profile or the menu beside their chat.
blocks-challengers = Take challenges from registered people only
chat-turn-off = Turn chat off
chat-turn-on = Turn chat on
chat-is-off = You have turned this table’s chat off. The others are not told.

## What the server asks of newcomers

chat-register = On this server, you must <register>register</register> before you can chat.
register-invitation = Invitation from an administrator
newcomers = Newcomers
newcomers-hint = These keep a banned player from coming back under another name. Each takes effect at once.
newcomers-chat = Guests must register to chat
newcomers-public = Guests must register to play at public tables
newcomers-invited = Registering takes an invitation
invite-uses = Number of people
invite-make = Make an invitation
invite-pass-on = Send this link to those whom you invite.
invite-none = No invitation is open.
invite-left =
    { $count ->
        [one] For one more person, until { $date }
       *[other] For { $count } more people, until { $date }
    }
invite-revoke = Withdraw
