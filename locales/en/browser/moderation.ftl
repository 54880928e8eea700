## Reporting

mod-line-menu = More about this line by { $name }
mod-profile = See their profile
mod-report = Report
mod-report-title = Report { $name }
mod-report-why = What is wrong?
mod-report-text = The administrators will read this, with the chat that you could see. { $name } is not told who sent it.
mod-report-send = Send the report
mod-report-sent = Thank you. The administrators have your report.

## What a sanctioned player is told

mod-reason = Reason: { $reason }
told-warn = An administrator has warned you.
told-mute = An administrator has muted you. You can chat again on { $moment }.
told-rename = An administrator has changed your name to { $name }.
told-close =
    { $where ->
        [table] An administrator has closed a table of yours.
        [lobby] An administrator has closed a lobby of yours.
       *[tournament] An administrator has called off a tournament of yours.
    }
told-read = I have read this
banned-title = Your account is banned
banned-until = The ban ends on { $moment }.
banned-no-end = The ban lasts until an administrator lifts it.
banned-text = This page will come back by itself when the ban is over.
banned-own-data = Download your data, or delete your account

## The administration page

mod-reports = Reports
mod-reports-none = There is no report here.
mod-reports-closed = Show those that are dealt with
mod-reported = { $by } reported { $name }.
mod-report-read = Read
mod-online = Online
mod-running = Running games
mod-running-none = Nobody is playing.
mod-someone = Someone
mod-an-administrator = An administrator

## One report

mod-about = Report about { $name }
mod-report-close = Mark as dealt with
mod-report-closed = It was dealt with on { $moment }.
mod-chat = The chat at the time
mod-chat-none = No chat came with this report.
mod-line-deleted = Deleted
mod-reason-line = You wrote “{ $text }”
mod-see-table = See the table
mod-see-lobby = See the lobby

## Acts. Each has a button, and a dialog with a title, a text and a confirmation.

mod-length = For
mod-until-lifted = Until it is lifted
mod-new-name = New name
mod-done = It is done, and on the record.
mod-warn = Warn
mod-warn-title = Warn { $name }?
mod-warn-text = They are shown your reason until they have read it.
mod-warn-confirm = Send the warning
mod-mute = Mute
mod-mute-here = Mute them here
mod-mute-title = Mute { $name }?
mod-mute-text =
    { $where ->
        [table] They can still play, but cannot chat at this table. They are told your reason.
        [lobby] They can still play, but cannot chat in this lobby or at its tables. They are told your reason.
        [tournament] They can still play, but cannot chat at this tournament’s tables. They are told your reason.
       *[all] They can still play, but cannot chat anywhere. They are told your reason.
    }
mod-mute-confirm = Mute the account
mod-unmute = End the mute
mod-unmute-title = Let { $name } chat again?
mod-unmute-text = Your reason is only for the record.
mod-unmute-confirm = End it now
mod-ban = Ban
mod-ban-title = Ban { $name }?
mod-ban-text = The account and its bots are shut out at once. They are told your reason.
mod-ban-for-good = Even after the ban, their games stay forfeited, and their lobbies and tournaments closed or handed over.
mod-ban-confirm = Ban the account
mod-lift_ban = Lift the ban
mod-lift_ban-title = Let { $name } back in?
mod-lift_ban-text = Their page comes back by itself. Your reason is only for the record.
mod-lift_ban-confirm = Lift it now
mod-rename = Rename
mod-rename-title = Rename { $name }?
mod-rename-text = The name changes everywhere, and is the one to sign in with. They are told your reason.
mod-rename-confirm = Change the name
mod-delete_line = Delete
mod-delete_line-title = Delete this line by { $name }?
mod-delete_line-text = It leaves everyone’s chat. Administrators can still read it in the record.
mod-delete_line-confirm = Delete the line
mod-annul = Annul the rating
mod-annul-title = Annul this game’s rating?
mod-annul-text = The result stands, but every player’s rating loses what the game did to it. This cannot be undone.
mod-annul-confirm = Annul it
mod-close =
    { $where ->
        [table] Close the table
        [lobby] Close the lobby
       *[tournament] Call the tournament off
    }
mod-close-title =
    { $where ->
        [table] Close this table?
        [lobby] Close this lobby?
       *[tournament] Call this tournament off?
    }
mod-close-text =
    { $where ->
        [table] A game in progress ends without a result.
        [lobby] It closes for good, and its chat is deleted. Its games go on. The host is told your reason.
       *[tournament] A round in progress is void. Everyone can read your reason.
    }
mod-close-confirm = Close it

## The record

mod-record = Moderation record
mod-record-none = Nothing is on the record.
mod-ends = Until { $moment }
mod-did-warn = { $by } warned { $name }.
mod-did-mute =
    { $where ->
        [table] { $by } muted { $name } at <place>a table</place>.
        [lobby] { $by } muted { $name } in <place>a lobby</place>.
        [tournament] { $by } muted { $name } in <place>a tournament</place>.
       *[all] { $by } muted { $name } everywhere.
    }
mod-did-unmute = { $by } ended a mute of { $name }.
mod-did-ban = { $by } banned { $name }.
mod-did-lift_ban = { $by } lifted the ban of { $name }.
mod-did-rename = { $by } renamed { $name }.
mod-did-delete_line = { $by } deleted <place>a line</place> by { $name }.
mod-did-annul = { $by } annulled the rating of <place>a game</place>.
mod-did-close =
    { $where ->
        [table] { $by } closed <place>a table</place>.
        [lobby] { $by } closed a lobby of { $name }.
       *[tournament] { $by } called off <place>a tournament</place>.
    }
mod-did-reset_password = { $by } reset the password of { $name }.
mod-did-close_report = { $by } dealt with a report about { $name }.
mod-did-delete_season = { $by } deleted a season of { $name }.
