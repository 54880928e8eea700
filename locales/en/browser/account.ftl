## Signing in

browser-unknown = A browser
browser-on = { $browser } on { $system }
sign-in = Sign in
sign-in-forgets = This browser will forget the guest { $name }. Register instead to keep that guest’s games.
password = Password
sign-in-hint = New here? <register>Register</register>. If you have lost your password, an administrator can reset it.
register = Register
register-hint = Make a name your own, play from any browser, and earn a rating.
register-keeps = Your games as a guest stay yours.
register-password = Password, of 8 characters or more
register-already = Registered already? <link>Sign in</link>.
your-name = Your name
your-name-prompt = What shall we call you?
playing-as = Playing as { $name }
keep-seat = Only this browser knows your seat, and it may forget after a week away. <register>Register</register> to keep it.

## Signing out

not-you = Not you?
sign-out = Sign out
forget-title = Start as someone else?
forget-text = This browser will forget { $name }, and cannot take up that name’s seats again. <register>Register</register> first to keep them.
forget = Forget me
guest-unknown = This server does not know { $name }. If its data comes back, so will that name.
signed-out = You have been signed out. The password was changed, the account was deleted, or this browser was signed out from elsewhere. <link>Sign in again</link>

## One's own account

account-profile = Games and ratings
guest-title = You are a guest
guest-text = Only this browser knows you, and your games are unrated. Register to keep them, make a name your own and earn a rating.
password-change = Change password
password-current = Current password
password-new = New password
password-changed = Your password is changed, and you are signed out everywhere else.
sessions = Where you are signed in
tokens-none = It has no token.
tokens-unnamed = Unnamed token
tokens-dates = Made { $made } · last used { $used }
tokens-current = This browser
tokens-revoke = Revoke
bots = Your bots
bots-hint = A bot account lets a program of yours play. Bots are rated against each other.
bot-token = New token
bot-token-label = Token’s label
bot-token-prompt = Label
bot-token-warning = Whoever has this token plays as { $name }.
bot-profile = Its games and ratings
bot-add = Add a bot
bot-name = Bot’s name
secret-once = It is shown only this once.

## Administration

accounts-administrator = administrator
accounts-find = Find a player
accounts-prompt = The start of a name
accounts-none = Nobody has registered that name.
administrators-only = This page is for administrators. Sign in as one.
administration-hint = Open a profile to warn, mute, rename or ban the account, or to reset its password.
bans = Banned
bans-none = Nobody is banned.
reset = Reset password
reset-title = Reset the password of { $name }?
reset-text = The account is signed out everywhere, and you get a new password to pass on.
reset-confirm = Reset it
reset-pass-on = Pass this on to { $name }, who should then change it.

## Ratings

ladder-duel = Duels
ladder-multiplayer = Multiplayer
ladder-team = Teams
provisional = Provisional: fewer than ten games or five opponents
leaders-people = People
leaders-bots = Bots
leaders-none = Nobody has played a rated game of this kind yet.
place = Place
player = Player
games = Games
rating = Rating
leaders-hint = A game is rated when only registered people play it, or only bot accounts, with a clock and on even terms, and each has played a turn. Repeated games between the same players count for less and less. A rating has a question mark, and is listed after the others, until it has ten games and five opponents behind it.
past-won = Won
past-drew = Drew
past-lost = Lost
past-private = Private
past-games = Past games
past-none = There is no finished game to show.
profile-banned = banned
profile-administrator = Administrator
profile-since = Here since { $date }
profile-owner = Belongs to { $owner }
profile-ratings = Ratings
profile-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
