## Blocages

block-self = Vous ne pouvez pas vous bloquer vous-même.
block-limit = Un compte peut en bloquer { $most } autres au plus. Débloquez-en un d’abord.
blocked-challenge = { $name } n’accepte pas vos défis.
blocked-organiser = { $name } a choisi de ne pas organiser de tournoi avec vous.
blocked-table = L’hôte ou un joueur de cette table a choisi de ne pas jouer avec vous.
blocked-rematch = La revanche est impossible, car un joueur a choisi de ne pas jouer avec un autre.
blocked-by-you = Vous avez bloqué { $name }. Débloquez ce compte pour rejouer.
challenge-registered = { $name } n’accepte que les défis des personnes ayant créé un compte.
challenge-again = { $name } n’a relevé aucun de vos { $failed } derniers défis. Réessayez dans une heure.

## Ce que le serveur demande aux nouveaux venus

policy-chat = Sur ce serveur, il faut créer un compte pour participer aux discussions.
policy-public = Sur ce serveur, il faut créer un compte pour jouer en public. Les invités peuvent jouer aux tables privées.
policy-opponent = { $name } n’a pas créé de compte, et sur ce serveur les invités ne jouent qu’aux tables privées.
invitation-needed = Sur ce serveur, il faut une invitation pour créer un compte. Demandez-en une à un administrateur.
invitation-unknown = Cette invitation est épuisée, a expiré ou a été retirée. Demandez-en une autre à un administrateur.
invitation-uses = Une invitation vaut pour 1 à { $most } personnes.
invitation-limit = Il peut y avoir { $most } invitations à la fois au plus. Retirez-en une d’abord.
