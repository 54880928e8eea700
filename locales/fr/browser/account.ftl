## Signing in

browser-unknown = Un navigateur
browser-on = { $browser } sur { $system }
sign-in = Se connecter
sign-in-forgets = Ce navigateur oubliera l’invité { $name }. Inscrivez-vous plutôt pour conserver ses parties.
password = Mot de passe
sign-in-hint = Première visite ? <register>Inscrivez-vous</register>. Si vous avez perdu votre mot de passe, un administrateur peut le réinitialiser.
register = S’inscrire
register-hint = Réservez votre nom, jouez depuis n’importe quel navigateur et obtenez une cote.
register-keeps = Vous conservez vos parties d’invité.
register-password = Mot de passe (8 caractères minimum)
register-already = Vous avez déjà un compte ? <link>Connectez-vous</link>.
your-name = Votre nom
your-name-prompt = Comment vous appeler ?
playing-as = Vous jouez sous le nom { $name }
keep-seat = Seul ce navigateur connaît votre place, et il peut l’oublier après une semaine d’absence. <register>Inscrivez-vous</register> pour la garder.

## Signing out

not-you = Ce n’est pas vous ?
sign-out = Se déconnecter
forget-title = Changer d’identité ?
forget-text = Ce navigateur oubliera { $name } et ne pourra plus reprendre ses places. <register>Inscrivez-vous</register> d’abord pour les garder.
forget = M’oublier
guest-unknown = Ce serveur ne connaît pas { $name }. S’il retrouve ses données, ce nom reviendra aussi.
signed-out = Votre session a pris fin. Le mot de passe a changé, le compte a été supprimé, ou ce navigateur a été déconnecté à distance. <link>Se reconnecter</link>

## One's own account

account-profile = Parties et cotes
guest-title = Vous jouez en invité
guest-text = Seul ce navigateur vous connaît, et vos parties ne sont pas classées. Inscrivez-vous pour les conserver, réserver votre nom et obtenir une cote.
password-change = Changer de mot de passe
password-current = Mot de passe actuel
password-new = Nouveau mot de passe
password-changed = Votre mot de passe a été changé, et vos autres sessions sont fermées.
sessions = Vos sessions ouvertes
tokens-none = Ce compte n’a aucun jeton.
tokens-unnamed = Jeton sans nom
tokens-dates = Créé le { $made } · dernière utilisation le { $used }
tokens-current = Ce navigateur
tokens-revoke = Révoquer
bots = Vos bots
bots-hint = Un compte de bot permet à l’un de vos programmes de jouer. Les bots sont classés entre eux.
bot-token = Nouveau jeton
bot-token-label = Libellé du jeton
bot-token-prompt = Libellé
bot-token-warning = Quiconque détient ce jeton joue sous le nom { $name }.
bot-profile = Ses parties et ses cotes
bot-add = Ajouter un bot
bot-name = Nom du bot
secret-once = Il ne sera affiché qu’une fois.

## Administration

accounts-administrator = administrateur
accounts-find = Chercher un joueur
accounts-prompt = Le début d’un nom
accounts-none = Personne n’est inscrit sous ce nom.
administrators-only = Cette page est réservée aux administrateurs. Connectez-vous avec un compte d’administrateur.
administration-hint = Ouvrez un profil pour avertir, renommer ou bannir le compte, lui retirer la parole ou réinitialiser son mot de passe.
bans = Comptes bannis
bans-none = Personne n’est banni.
reset = Réinitialiser le mot de passe
reset-title = Réinitialiser le mot de passe du compte { $name } ?
reset-text = Le compte est déconnecté partout, et vous recevez un nouveau mot de passe à transmettre.
reset-confirm = Réinitialiser
reset-pass-on = Transmettez-le à { $name }, qui devra ensuite le changer.

## Ratings

ladder-duel = Duels
ladder-multiplayer = Multijoueur
ladder-team = Équipes
provisional = Provisoire : moins de dix parties ou de cinq adversaires
leaders-people = Humains
leaders-bots = Bots
leaders-none = Personne n’a encore joué de partie classée de ce type.
place = Rang
player = Joueur
games = Parties
rating = Cote
leaders-hint = Une partie est classée si elle n’oppose que des personnes inscrites, ou que des comptes de bots, avec une pendule et à armes égales, et si chacun a joué un tour. Les parties répétées entre les mêmes joueurs comptent de moins en moins. Une cote porte un point d’interrogation et figure après les autres tant qu’elle ne repose pas sur dix parties et cinq adversaires.
past-won = Victoire
past-drew = Nulle
past-lost = Défaite
past-private = Privée
past-games = Parties jouées
past-none = Aucune partie terminée à afficher.
profile-banned = banni
profile-administrator = Administrateur
profile-since = Membre depuis le { $date }
profile-owner = Appartient à { $owner }
profile-ratings = Cotes
profile-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
