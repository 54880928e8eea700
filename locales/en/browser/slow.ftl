## Clocks and terms

clock-over-days-choice = No clock, over days
clock-about-slow = You have { $setup } for the setup, and never less than { $turn } for a choice in it. A turn lasts { $turn }. An answer out of turn, such as a Combat card, may take { $answer }. When your time runs out, the server plays for you. If { $turns } turns in a row run out with no move from you, you forfeit.
challenge-stands = This challenge stands for a week, even while you are offline.
form-time-limit-days = Time limit, in days
form-vacation = Players may go on vacation
terms-no-vacation = No vacation
add-time-hours = Hours
arrivals-noted = Your visit is noted, so you may leave this page.

## Standing answers

standing = Standing answers
standing-text = The server can answer for you during other players’ turns, so that the game need not wait. Nobody else sees what you choose here.
standing-cards = Combat cards to defend with
standing-cards-hint = Pick a card for each of your next defences. Each is played once, after the attacker has chosen. A card that has left your hand is skipped.
standing-add = Add a defence with +{ $card }
standing-defence = Defence { $number }: +{ $card }
standing-remove = Remove
standing-no-cards = You will be asked for each defence.
standing-objects = Revealed objects
standing-objects-hint = When an opponent reveals a room, their objects in it are yours to place.
standing-who-places = Who places them
placer-me = I do
placer-opponent = The opponent
placer-computer = The computer
standing-save = Save the answers
standing-saved = Your standing answers are saved.
log-standing-defence_card = The server plays the Combat card that { $who } left in advance.
log-standing-opponent_places = { $who } has chosen in advance to leave the objects to whoever revealed them.
log-standing-computer_places = The computer places the objects, as { $who } asked in advance.

## Vacation

vacation = Vacation
vacation-text = A vacation stops your clock in every slow game, except in a tournament that forbids it. You have up to 30 days, and regain one every 12 days. If you come back early, you keep the whole days that are left.
vacation-left =
    { $days ->
        [0] You have no days left.
        [one] You have one day left.
       *[other] You have { $days } days left.
    }
vacation-days = Days away
vacation-begin = Go on vacation
vacation-end = End the vacation
vacation-until = You are on vacation until { $end }.
vacation-yours = You are on vacation until { $end }, so this game waits for you. You can end that in <account>your account</account>.
vacation-theirs = { $who } is on vacation until { $end }.
note-vacation = on vacation
