## Before the game

table-loading = Ouverture du labyrinthe…
table-closed = Cette table a été fermée.
table-waiting =
    { $count ->
        [one] Il manque { $count } joueur
       *[other] Il manque { $count } joueurs
    }
table-ready = Votre table est prête
table-send-link = Envoyez ce lien. La partie commence quand toutes les places sont prises.
table-join = Rejoindre la partie
note-you = vous
chair-empty = Place libre
chair-take = S’asseoir ici
chair-free = Libérer la place
chair-free-of = Libérer la place occupée par { $name }
chair-computer = Ajouter l’ordinateur
chair-lost = Vous n’avez plus de place à cette table.
table-to-lobby = Retour au salon
table-close = Fermer la table
table-leave = Quitter la table

## A tournament's table

paused = En pause
paused-text = Un organisateur a mis la partie en pause. Les pendules sont arrêtées jusqu’à la reprise.
to-tournament = Retour au tournoi
time-limit-hint = À la limite de temps, on finit le tour et le score décide
last-turn = Dernier tour
arrivals-closed = Cette table est fermée
arrivals-closed-text = Aucune partie n’a été jouée ici. La page du tournoi indique la suite.
arrivals-title = En attente des joueurs
arrivals-paused = Un organisateur a mis cette table en pause.
arrivals-text = La partie commence quand tout le monde est là. Les absents perdront par forfait dans { $time }.
arrivals-stay = Restez sur cette page : il n’y aura pas d’autre appel.
arrivals-here = à table
arrivals-missing = pas encore là

## The game

your-move-title = ● À vous de jouer
game-over = Partie terminée
turn-number = Tour { $number }
setup = Mise en place
your-answer = À vous de répondre
your-move = À vous de jouer
watching = Spectateur
peace = Paix : pas de corps à corps
first-to =
    { $points ->
        [one] Victoire à { $points } point.
       *[other] Victoire à { $points } points.
    }
waiting-rotation = La rotation attend l’autre plateau
waiting-rotation-text = { CAPITAL($room) } pivotera dès la fin du combat ou de la révélation en cours là-bas. D’ici là, le temps ne s’écoule pas sur ce plateau.
waiting = Un instant
log = Journal
other-board = Autre plateau
inspector = Case
journal = Journal et discussion
log-empty = Le récit de la partie s’affichera ici.
decision = Décision
low-time = Votre temps est presque écoulé. Ensuite, le serveur jouera à votre place.
forfeit-warning =
    { $turns ->
        [one] Vous perdrez par forfait si un autre tour s’écoule sans que vous jouiez.
       *[other] Vous perdrez par forfait si { $turns } autres tours s’écoulent sans que vous jouiez.
    }
queued = En file d’attente
queued-text = Un hôte ne peut faire jouer que quelques parties entre ordinateurs à la fois. Celle-ci reprendra à son tour, et ses pendules sont arrêtées d’ici là.
end-game = Arrêter la partie
end-game-title = Arrêter la partie ?
end-game-confirm = Arrêter
end-game-text = Elle prend fin définitivement, sans vainqueur.

## The connection

connection-lost = La connexion est perdue. Nouvelle tentative…
connection-clocks = Les pendules tournent toujours, sauf si le serveur est en panne.
connection-unsent = L’envoi a échoué. Réessayez une fois la connexion rétablie.
connection-rewound = Le serveur est revenu à un moment antérieur de cette partie.
connection-back = La connexion est rétablie.
welcome-back = Vous revoilà. La partie reprend où elle en était.

## The players

seats = Places
note-resigned = abandon
note-forfeited = forfait
note-away = hors ligne
note-partner = partenaire
note-computer = ordinateur
seat-score =
    { $score ->
        [one] { $score } point sur { $target }
       *[other] { $score } points sur { $target }
    }
seat-role = Rôle
seat-with = Avec
seat-action = Action
seat-combat = Combat
seat-played-last = Dernière carte jouée
seat-played = carte { $card } jouée
seat-jump-cards = Cartes Saut
seat-jumps =
    { $count ->
        [one] { $count } carte Saut
       *[other] { $count } cartes Saut
    }
fate-escaped = Sortis
fate-dead = Éliminés
fate-carried_out = Emportés
fate-used = Utilisés
fate-lost = Perdus
fate-removed = Retirés

## A square, explained

legend = Pointez un pion ou une case pour savoir à quoi ils servent.
legend-character = Personnage
legend-character-text = Le déplacement à gauche, la force à droite.
aura-anti-magic = Anti-magie
aura-anti-magic-text = La magie n’agit pas ici.
aura-ultra-gravity = Ultra-gravité
aura-ultra-gravity-text = Rien ne vole ici.
square-room = { $room-heading }
square-wounded =
    { $piece-gender ->
        [feminine] blessée
       *[masculine] blessé
    }
square-object = Chaque camp peut transporter et utiliser cet objet.
square-hidden = Pion caché ici
square-clockwise = Mécanisme { $pair } : cette salle pivote dans le sens horaire.
square-anticlockwise = Mécanisme { $pair } : cette salle pivote dans le sens anti-horaire.
square-flooded = Cette salle est inondée.
square-drained = Cette salle est asséchée.
square-no-twin = Sa jumelle n’est pas révélée.
square-twin = Sa jumelle est { $room }.
face-down = Face cachée
face-down-text = Un personnage peut la révéler depuis une case adjacente, ou depuis n’importe quelle case de sa zone de départ si la salle touche cette zone.
face-down-objects-only = Tout personnage caché ici est perdu.

## Chat

chat-empty = Joueurs et spectateurs discutent séparément.
chat-team-mark = (équipe)
chat-readers-spectators = Seuls les spectateurs liront ce message.
chat-readers-team = Ce message ne sera lu que par { $names }.
chat-readers-players = Tous les joueurs liront ce message, même vos adversaires.
chat-to = Destinataires
chat-to-all = Tout le monde
chat-to-team = Votre équipe
chat-prompt = Votre message
chat-join = Participer

## The bar

tool-tournament = Le tournoi
tool-sound-on = Activer le son
tool-sound-off = Couper le son
tool-leave = Abandonner ou proposer la nulle
leave-text = La nulle demande l’accord de tous. L’abandon est définitif et fait perdre la partie.
leave-partner = Si vous abandonnez, votre partenaire { $partner } perd aussi.
leave-offer-later = Vous pourrez de nouveau proposer la nulle après avoir joué un autre tour.
leave-gone = Votre adversaire ne revient pas ?
offer-draw = Proposer la nulle
resign = Abandonner
close-game-title = Clore la partie ?
close-game = Clore la partie
close-game-text = Une partie sans pendule peut être close si elle attend un autre joueur depuis longtemps. Elle prend fin définitivement, sans vainqueur.

## Offers and the end

you-win = Vous avez gagné !
game-void = Cette partie ne compte pas. La page du tournoi indique la suite.
level-up = Envie d’un adversaire plus fort ?
level-down = Envie d’un adversaire moins fort ?
level-play = Jouer au niveau { $number } : { $level }
rematch = Revanche
rematch-wanted =
    { $count ->
        [one] { $who } propose une revanche.
       *[other] { $who } proposent une revanche.
    }
rematch-go = Aller à la revanche
rematch-withdraw = Annuler la revanche
rematch-declined = Votre proposition de revanche a été refusée.
rematch-lapsed = Votre proposition de revanche a expiré en votre absence.
draw-offered = Vous avez proposé la nulle.
draw-offered-by = Nulle proposée par { $who }.
draw-withdraw = Retirer
draw-declined = Votre proposition de nulle a été refusée.
draw-lapsed = Votre proposition de nulle a expiré, car l’adversaire a continué à jouer.

## Replays

replay-title = Revoir la partie
replay-loading = Ouverture de la chronique…
replay-of = Revoir la partie : { $scenario }
replay-status = Rediffusion · étape { $step } sur { $steps }
replay-turn = Tour { $number } : { $who }
replay-step = Étape
replay-viewer = Point de vue
replay-all = Tout est visible
replay-spectator = Un spectateur
replay-back = Reculer
replay-pause = Pause
replay-play = Lecture
replay-next = Avancer
replay-to-table = Retour à la table
