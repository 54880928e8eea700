## What a sanctioned account is told

banned-for-a-time = Un administrateur a banni ce compte, ou son propriétaire. Le bannissement prend fin dans { $left }. Motif : { $reason }
banned-until-lifted = Un administrateur a banni ce compte, ou son propriétaire, jusqu’à nouvel ordre. Motif : { $reason }
banned-opponent = Le compte de { $name } a été banni, et ne peut pas jouer.
banned-organiser = Le compte de { $name } a été banni, et ne peut pas organiser de tournoi.
muted = Vous ne pouvez pas écrire ici pendant encore { $left }. Motif : { $reason }
span-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
span-hours = { $hours } heures
span-days = { $days } jours

## Reports

report-self = Vous ne pouvez pas vous signaler vous-même.
report-limit = Vous avez déjà { $most } signalements en attente. Vous pourrez en envoyer un autre quand un administrateur en aura traité un.
report-unknown = Ce signalement n’existe pas.

## Moderators' acts

moderation-one-place = N’indiquez qu’un seul lieu : une table, un salon ou un tournoi.
moderation-not-yours = Seuls un administrateur, l’hôte de ce lieu ou ses organisateurs peuvent faire cela.
moderation-self = Vous ne pouvez ni vous retirer ni vous rendre la parole.
moderation-administrators-mute = Un administrateur a retiré ici la parole à ce compte, et seul un administrateur peut la lui rendre.
moderation-limit = Un hôte ou un organisateur peut retirer la parole ou supprimer un message { $most } fois par jour.
moderation-seconds = La durée (seconds) est obligatoire pour retirer la parole, facultative pour bannir, et refusée ailleurs. Elle va de 1 seconde à un an.
moderation-no-line = Ce message n’existe pas. Il a peut-être déjà été supprimé.
moderation-team-line = Seul un administrateur peut supprimer un message d’équipe, en indiquant son auteur (account).
moderation-tournament-table = Cette table appartient à un tournoi. Fermez le tournoi, ou demandez à ses organisateurs d’arbitrer la partie.
moderation-table-over = Cette table est déjà fermée, ou sa partie est terminée.
moderation-unrated = Cette partie n’est pas classée.
moderation-fields =
    { $kind ->
        [mute] Pour retirer la parole, indiquez un compte, et un lieu si besoin.
        [unmute] Pour rendre la parole, indiquez un compte, et un lieu si besoin.
        [delete_line] Pour supprimer un message, indiquez une table ou un salon, et le numéro du message.
        [annul] Pour annuler le classement d’une partie, indiquez seulement sa table.
        [close] Pour fermer, indiquez seulement une table, un salon ou un tournoi.
       *[other] Le type (kind) doit être mute, unmute, delete_line, annul ou close, ou bien warn, ban, lift_ban ou rename avec un compte et sans lieu.
    }
