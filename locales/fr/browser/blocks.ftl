## Blocage

block = Bloquer
unblock = Débloquer
block-done = Vous avez bloqué { $name }. Vous pouvez revenir sur ce choix dans Votre compte.
unblock-done = Vous avez débloqué { $name }.
blocks = Joueurs bloqués
blocks-hint = Ces joueurs et leurs bots ne peuvent ni vous défier, ni rejoindre vos tables, ni vous rencontrer en partie rapide, et vous ne voyez pas leurs messages. Un tournoi peut toujours vous apparier.
blocks-none = Vous n’avez bloqué personne. Pour bloquer quelqu’un, ouvrez son profil ou le menu d’un de ses messages.
blocks-challengers = N’accepter que les défis des personnes inscrites
chat-turn-off = Couper la discussion
chat-turn-on = Rétablir la discussion
chat-is-off = Vous avez coupé la discussion de cette table. Les autres n’en sont pas avertis.

## Ce que le serveur demande aux nouveaux venus

chat-register = Sur ce serveur, il faut <register>s’inscrire</register> pour participer aux discussions.
register-invitation = Invitation d’un administrateur
newcomers = Nouveaux venus
newcomers-hint = Ces règles empêchent un joueur banni de revenir sous un autre nom. Chacune s’applique aussitôt.
newcomers-chat = Les invités doivent s’inscrire pour discuter
newcomers-public = Les invités doivent s’inscrire pour jouer aux tables publiques
newcomers-invited = L’inscription demande une invitation
invite-uses = Nombre de personnes
invite-make = Créer une invitation
invite-pass-on = Envoyez ce lien aux personnes que vous invitez.
invite-none = Aucune invitation n’est en cours.
invite-left =
    { $count ->
        [one] Pour encore une personne, jusqu’au { $date }
       *[other] Pour encore { $count } personnes, jusqu’au { $date }
    }
invite-revoke = Retirer
