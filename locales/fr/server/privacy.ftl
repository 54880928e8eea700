## Changer de nom, et partir

# Le nom d’un compte supprimé. Il figure dans des listes de noms et dans des phrases.
former-player = un ancien joueur
name-of-former-players = Ce nom désigne les comptes supprimés. Choisissez-en un autre.
rename-bot = Un compte de bot garde son nom.
rename-too-soon =
    { $days ->
        [one] Votre nom a été changé récemment. Vous pourrez le changer à nouveau d’ici un jour.
       *[other] Votre nom a été changé récemment. Vous pourrez le changer à nouveau dans { $days } jours.
    }
delete-password = Indiquez votre mot de passe pour supprimer votre compte.
delete-bot = Un compte de bot est supprimé avec celui de son propriétaire.
delete-changed = Le compte vient d’être modifié. Réessayez.
rematch-former-player = Un joueur de cette partie a supprimé son compte.

## Le fichier de règlement et de confidentialité de l’exploitant

privacy-file-not-text = ce n’est pas du texte brut en UTF-8 : enregistrez-le dans ce format
privacy-file-empty = il ne contient aucun texte
privacy-file-large = il contient plus de { $most } octets
