## What a sanctioned account is told

banned-for-a-time = An administrator has banned this account, or its owner. The ban ends in { $left }. The reason given: { $reason }
banned-until-lifted = An administrator has banned this account, or its owner, until further notice. The reason given: { $reason }
banned-opponent = { $name } has been banned, and cannot play.
banned-organiser = { $name } has been banned, and cannot organise.
muted = You cannot chat here for another { $left }. The reason given: { $reason }
span-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
span-hours = { $hours } hours
span-days = { $days } days

## Reports

report-self = You cannot report yourself.
report-limit = You have { $most } reports waiting already. You can send another once an administrator has dealt with one.
report-unknown = There is no such report.

## Moderators' acts

moderation-one-place = Name only one place: a table, a lobby or a tournament.
moderation-not-yours = Only an administrator, or whoever hosts or organises this place, may do that.
moderation-self = You cannot mute or unmute yourself.
moderation-administrators-mute = An administrator has muted this account here, and only an administrator can end that.
moderation-limit = A host or an organiser may mute and delete { $most } times a day.
moderation-seconds = A mute needs seconds, a ban may have them, and no other act does. They go from 1 second to a year.
moderation-no-line = There is no such line. It may have been deleted already.
moderation-team-line = Only an administrator can delete a team's line, and must name its speaker in account.
moderation-tournament-table = This table belongs to a tournament. Close the tournament, or ask its organisers to rule on the game.
moderation-table-over = This table is closed already, or its game is over.
moderation-unrated = This game is not rated.
moderation-fields =
    { $kind ->
        [mute] A mute takes an account, and may take a place.
        [unmute] Ending a mute takes an account, and may take a place.
        [delete_line] Deleting a line takes a table or a lobby, and the number of the line.
        [annul] Annulling a rating takes only a table.
        [close] Closing takes only a table, a lobby or a tournament.
       *[other] The kind must be mute, unmute, delete_line, annul or close, or else warn, ban, lift_ban or rename with an account and no place.
    }
