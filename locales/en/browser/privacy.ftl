## The page of rules and privacy

privacy = Rules and privacy
privacy-none = Whoever runs this server has published no rules of their own.
privacy-stored-title = What this server stores
privacy-stored = It stores your name, settings, games, ratings, chat, teams and tournament entries, any mail address that you give, and reports and moderators’ acts that concern you. It stores your password only as a hash.
privacy-browser = Your browser keeps your sign-in and your preferences. These pages set no cookie, and load nothing from other sites.
privacy-rights = From <account>your account</account> you can download your data, change your name, or delete the account.

## One's own name and data

# What a deleted account is called. It stands in lists of names, and in sentences.
former-player = a former player
own-name-new = New name
own-name-change = Change my name
own-name-hint = It also changes in your past games, chat and tournaments. You must then wait before changing it again.
own-name-changed = You are now { $name }.
own-data = Your data
own-data-hint = Take a copy of <page>what this server stores</page> about you, or leave for good.
own-data-download = Download my data
own-delete = Delete my account
own-delete-title = Delete the account of { $name }?
own-delete-lost = Your name, mail address, chat and bots are removed. You resign your running games and leave your tournaments. The lobbies that you host are closed.
own-delete-kept = Your opponents keep their games and ratings, against “a former player”.
own-delete-final = This cannot be undone.
own-delete-confirm = Delete it for good
own-deleted = Your account is deleted.
