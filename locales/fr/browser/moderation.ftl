## Reporting

mod-line-menu = Options pour cette ligne de { $name }
mod-profile = Voir son profil
mod-report = Signaler
mod-report-title = Signaler { $name }
mod-report-why = Que s’est-il passé ?
mod-report-text = Les administrateurs liront ce texte, avec la discussion que vous pouviez voir. { $name } ne saura pas qui l’a envoyé.
mod-report-send = Envoyer le signalement
mod-report-sent = Merci. Les administrateurs ont reçu votre signalement.

## What a sanctioned player is told

mod-reason = Motif : { $reason }
told-warn = Un administrateur vous adresse un avertissement.
told-mute = Un administrateur vous a retiré la parole. Vous pourrez de nouveau écrire le { $moment }.
told-rename = Un administrateur a changé votre nom en { $name }.
told-close =
    { $where ->
        [table] Un administrateur a fermé une de vos tables.
        [lobby] Un administrateur a fermé un de vos salons.
       *[tournament] Un administrateur a annulé un de vos tournois.
    }
told-read = J’ai lu
banned-title = Votre compte est banni
banned-until = Le bannissement prend fin le { $moment }.
banned-no-end = Le bannissement dure jusqu’à ce qu’un administrateur le lève.
banned-text = Cette page reviendra d’elle-même à la fin du bannissement.
banned-own-data = Télécharger vos données, ou supprimer votre compte

## The administration page

mod-reports = Signalements
mod-reports-none = Il n’y a aucun signalement ici.
mod-reports-closed = Afficher ceux qui sont traités
mod-reported = { $by } a signalé { $name }.
mod-report-read = Lire
mod-online = En ligne
mod-running = Parties en cours
mod-running-none = Personne ne joue.
mod-someone = Quelqu’un
mod-an-administrator = Un administrateur

## One report

mod-about = Signalement visant { $name }
mod-report-close = Marquer comme traité
mod-report-closed = Il a été traité le { $moment }.
mod-chat = La discussion à ce moment
mod-chat-none = Aucune discussion n’est jointe à ce signalement.
mod-line-deleted = Supprimé
mod-reason-line = Vous avez écrit « { $text } »
mod-see-table = Voir la table
mod-see-lobby = Voir le salon

## Acts. Each has a button, and a dialog with a title, a text and a confirmation.

mod-length = Durée
mod-until-lifted = Jusqu’à nouvel ordre
mod-new-name = Nouveau nom
mod-done = C’est fait, et inscrit au registre.
mod-warn = Avertir
mod-warn-title = Avertir { $name } ?
mod-warn-text = Votre motif lui sera affiché jusqu’à ce qu’il soit lu.
mod-warn-confirm = Envoyer l’avertissement
mod-mute = Retirer la parole
mod-mute-here = Lui retirer la parole ici
mod-mute-title = Retirer la parole à { $name } ?
mod-mute-text =
    { $where ->
        [table] Ce compte peut encore jouer, mais plus écrire à cette table. Votre motif lui est communiqué.
        [lobby] Ce compte peut encore jouer, mais plus écrire dans ce salon ni à ses tables. Votre motif lui est communiqué.
        [tournament] Ce compte peut encore jouer, mais plus écrire aux tables de ce tournoi. Votre motif lui est communiqué.
       *[all] Ce compte peut encore jouer, mais plus écrire nulle part. Votre motif lui est communiqué.
    }
mod-mute-confirm = Lui retirer la parole
mod-unmute = Rendre la parole
mod-unmute-title = Rendre la parole à { $name } ?
mod-unmute-text = Votre motif ne sert qu’au registre.
mod-unmute-confirm = Lui rendre la parole
mod-ban = Bannir
mod-ban-title = Bannir { $name } ?
mod-ban-text = Le compte et ses bots sont exclus sur-le-champ. Votre motif leur est communiqué.
mod-ban-for-good = Même après le bannissement, ses parties restent perdues par forfait, et ses salons et tournois fermés ou confiés à d’autres.
mod-ban-confirm = Bannir le compte
mod-lift_ban = Lever le bannissement
mod-lift_ban-title = Réadmettre { $name } ?
mod-lift_ban-text = Sa page reviendra d’elle-même. Votre motif ne sert qu’au registre.
mod-lift_ban-confirm = Le lever maintenant
mod-rename = Renommer
mod-rename-title = Renommer { $name } ?
mod-rename-text = Le nom change partout, et sert désormais à se connecter. Votre motif lui est communiqué.
mod-rename-confirm = Changer le nom
mod-delete_line = Supprimer
mod-delete_line-title = Supprimer ce message de { $name } ?
mod-delete_line-text = Il disparaît de la discussion pour tous. Les administrateurs pourront encore le lire dans le registre.
mod-delete_line-confirm = Supprimer le message
mod-annul = Déclasser la partie
mod-annul-title = Déclasser cette partie ?
mod-annul-text = Le résultat demeure, mais son effet sur le classement de chaque joueur est annulé. C’est définitif.
mod-annul-confirm = La déclasser
mod-close =
    { $where ->
        [table] Fermer la table
        [lobby] Fermer le salon
       *[tournament] Annuler le tournoi
    }
mod-close-title =
    { $where ->
        [table] Fermer cette table ?
        [lobby] Fermer ce salon ?
       *[tournament] Annuler ce tournoi ?
    }
mod-close-text =
    { $where ->
        [table] Une partie en cours se termine sans résultat.
        [lobby] Il ferme pour de bon, et sa discussion est effacée. Ses parties continuent. Votre motif est communiqué à l’hôte.
       *[tournament] La ronde en cours est annulée. Votre motif est visible de tous.
    }
mod-close-confirm = Confirmer la fermeture

## The record

mod-record = Registre de modération
mod-record-none = Rien n’est inscrit au registre.
mod-ends = Jusqu’au { $moment }
mod-did-warn = { $by } a averti { $name }.
mod-did-mute =
    { $where ->
        [table] { $by } a retiré la parole à { $name } à <place>une table</place>.
        [lobby] { $by } a retiré la parole à { $name } dans <place>un salon</place>.
        [tournament] { $by } a retiré la parole à { $name } dans <place>un tournoi</place>.
       *[all] { $by } a retiré la parole à { $name } partout.
    }
mod-did-unmute = { $by } a rendu la parole à { $name }.
mod-did-ban = { $by } a banni { $name }.
mod-did-lift_ban = { $by } a levé le bannissement de { $name }.
mod-did-rename = { $by } a renommé { $name }.
mod-did-delete_line = { $by } a supprimé <place>un message</place> de { $name }.
mod-did-annul = { $by } a déclassé <place>une partie</place>.
mod-did-close =
    { $where ->
        [table] { $by } a fermé <place>une table</place>.
        [lobby] { $by } a fermé un salon de { $name }.
       *[tournament] { $by } a annulé <place>un tournoi</place>.
    }
mod-did-reset_password = { $by } a réinitialisé le mot de passe de { $name }.
mod-did-close_report = { $by } a traité un signalement visant { $name }.
mod-did-delete_season = { $by } a supprimé une saison de { $name }.
