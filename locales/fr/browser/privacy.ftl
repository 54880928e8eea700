## La page de règlement et de confidentialité

privacy = Règlement et confidentialité
privacy-none = L’exploitant de ce serveur n’a pas publié de règlement.
privacy-stored-title = Ce que ce serveur conserve
privacy-stored = Il conserve votre nom, vos réglages, vos parties, vos cotes, vos messages, vos équipes et vos inscriptions aux tournois, l’adresse e-mail que vous indiquez, ainsi que les signalements et les actes de modération qui vous concernent. De votre mot de passe, il ne conserve qu’une empreinte.
privacy-browser = Votre navigateur garde votre session et vos préférences. Ces pages ne déposent aucun cookie et ne chargent rien depuis d’autres sites.
privacy-rights = Depuis <account>votre compte</account>, vous pouvez télécharger vos données, changer de nom ou supprimer le compte.

## Son nom et ses données

# Le nom d’un compte supprimé. Il figure dans des listes de noms et dans des phrases.
former-player = un ancien joueur
own-name-new = Nouveau nom
own-name-change = Changer de nom
own-name-hint = Il change aussi dans vos parties, vos messages et vos tournois passés. Il faudra ensuite attendre pour en changer à nouveau.
own-name-changed = Vous vous appelez désormais { $name }.
own-data = Vos données
own-data-hint = Emportez une copie de <page>ce que ce serveur conserve</page> à votre sujet, ou partez pour de bon.
own-data-download = Télécharger mes données
own-delete = Supprimer mon compte
own-delete-title = Supprimer le compte « { $name } » ?
own-delete-lost = Votre nom, votre adresse e-mail, vos messages et vos bots sont effacés. Vous abandonnez vos parties en cours et quittez vos tournois. Les salons dont vous êtes l’hôte sont fermés.
own-delete-kept = Vos adversaires gardent leurs parties et leur cote, face à « un ancien joueur ».
own-delete-final = Cette action est irréversible.
own-delete-confirm = Supprimer définitivement
own-deleted = Votre compte est supprimé.
