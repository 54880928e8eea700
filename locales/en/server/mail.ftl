## Refusals

mail-off = This server sends no mail.
mail-address = That is not a mail address such as ada@example.org.
mail-limit = Too many confirmations have been asked for. Try again tomorrow.
mail-link-unknown = This link has expired, or has been used or replaced.
limit-mail-requests = Too many mails have been asked for from your network. Try again later.

## Mails

mail-sender = Twister
mail-confirmation-subject = Confirm your address
mail-confirmation =
    This address was given for the account { $name }, to play Dungeon Twister. If that is you, open this link within two days:

    { $link }

    If it is not you, ignore this mail, and the address will be forgotten.
mail-reset-subject = Choose a new password
mail-reset =
    Someone asked for a new password for your account { $name }. To choose one, open this link within an hour. It works once.

    { $link }

    If it was not you, ignore this mail. Your password has not changed.
mail-turn-subject = { $count ->
    [one] It is your turn
   *[other] It is your turn in { $count } games
}
mail-clock-subject = { $count ->
    [one] Your time is running out
   *[other] Your time is running out in { $count } games
}
mail-challenge-subject = { $count ->
    [one] You have a new challenge
   *[other] You have { $count } new challenges
}
mail-round-subject = { $count ->
    [one] A new round has begun
   *[other] A new round has begun in { $count } tournaments
}
mail-turn = It is your turn in your game with { $others }.
mail-turn-alone = It is your turn in the game that you play alone.
mail-challenge = You are challenged to a game by { $others }.
mail-round = Your tournament game with { $others } is ready. Open it to take your seat.
mail-guest = { $name } (guest)
mail-days-left = You have over { $count } days left.
mail-hours-left = You have over { $count } hours left.
mail-minutes-left = { $count ->
    [0] You have less than a minute left.
    [one] You have a minute left.
   *[other] You have { $count } minutes left.
}
mail-more = { $count ->
    [one] One more is waiting on the site.
   *[other] { $count } more are waiting on the site.
}
mail-footer =
    You get this mail for your account { $name }. To unsubscribe, open this link:
    { $link }
