## Changing one's name, and leaving

# What a deleted account is called. It stands in lists of names, and in sentences.
former-player = a former player
name-of-former-players = That name stands for deleted accounts. Choose another.
rename-bot = A bot account keeps its name.
rename-too-soon =
    { $days ->
        [one] Your name was changed recently. You can change it again within a day.
       *[other] Your name was changed recently. You can change it again in { $days } days.
    }
delete-password = Give your password to delete your account.
delete-bot = A bot account is deleted with its owner's.
delete-changed = The account has just changed. Try again.
rematch-former-player = A player of this game has deleted their account.

## The operator's file of rules and privacy

privacy-file-not-text = it is not plain text in UTF-8: save it again as that
privacy-file-empty = it holds no text
privacy-file-large = it holds more than { $most } bytes
