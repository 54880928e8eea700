## The account's address

mail = Mail
mail-hint = Add an address to hear of your turns in slow games, and to get back in if you forget your password. No other player sees it.
mail-address = Mail address
mail-password = Your password, to be sure it is you
mail-save = Send a link to confirm it
mail-sent = Open the link in the mail to { $address } to confirm that address.
mail-to = Mail goes to { $address }.
mail-refused = The last mail to this address was refused. Check that it is right.
mail-topic-turns = When it is my turn in a slow game
mail-topic-clocks = When my time is about to run out
mail-topic-challenges = When I am challenged
mail-topic-rounds = When a tournament’s round begins
mail-change = Change the address
mail-again = Correct it or send again
mail-remove = Remove the address

## Links in mails

mail-confirm-title = Confirm your address
mail-confirm-text = Confirm it only if you gave it for your own account.
mail-confirm = Confirm
mail-confirmed = Your address is confirmed. You can choose what to hear of in <account>your account</account>.
mail-unsubscribe = Unsubscribe
mail-unsubscribe-text = You will get no more mail about turns, clocks, challenges or rounds. You can still reset your password by mail.
mail-unsubscribed = You are unsubscribed. You can change that in <account>your account</account>.
mail-challenge-over = That challenge is no longer open.

## A forgotten password

mail-sign-in-hint = New here? <register>Register</register>. <forgot>Forgot your password?</forgot>
mail-forgot-title = Forgotten password
mail-forgot-name = Your name or mail address
mail-forgot-send = Send me a link
mail-forgot-sent = If that account has a confirmed address, a link is on its way. It works for an hour. Without an address, ask an administrator to reset your password.
mail-reset-title = Choose a new password
mail-reset-hint = This signs you out everywhere else. If your link has expired, <again>ask for another</again>.
