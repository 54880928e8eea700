## Clocks. $turn, $answer and $setup are lengths of time, such as "2 minutes".

clock-none = Sans pendule
clock-brief = { $turn } par tour, { $answer } par réponse
clock-about-none = La partie se joue sans pendule.
clock-about = Vous avez { $setup } pour la mise en place et { $turn } par tour. Une réponse hors de votre tour, comme une carte Combat, peut prendre { $answer }. Quand votre temps est écoulé, le serveur joue à votre place. Si { $turns } tours de suite s’écoulent sans que vous jouiez, vous perdez par forfait.
clock-turn = Par tour
clock-answer = Par réponse
clock-usual = Par défaut ({ $answer })
clock-answer-hint = Une réponse est une décision hors de votre tour, comme la carte Combat du défenseur.

## The form

seats-a-table = { $count } par table
target = Pour gagner
undo-allowed = Les actions peuvent être annulées
rated-if = Classée, si tous les joueurs ont un compte
boxes = Boîtes
elemental-scroll = Les bibliothèques peuvent contenir le Parchemin élémentaire
handicaps = Handicaps
handicap-of = Handicap de { $colour }
handicap-characters = Personnages
handicap-count =
    { $count ->
        [0] Aucun
        [one] { $count } personnage
       *[other] { $count } personnages
    }
handicap-cards = Cartes
handicap-no-cards = Aucune
handicap-banned = L’adversaire les désigne
teams-stand-alone = Stand alone
teams-stand-alone-method = Chacun joue les personnages de la boîte. Si elle contient plus d’objets qu’il n’en faut à une équipe, chacun choisit les siens en secret.
teams-free-choice = Choix libre, en secret
teams-free-choice-method = Chaque joueur choisit en secret des salles, des personnages et des objets.
teams-mutual-choice = Choix mutuel, forces égales
teams-mutual-choice-method = Les joueurs choisissent à tour de rôle. Chacun reçoit tous les personnages et objets choisis : les équipes sont donc identiques.
teams-draft = Draft
teams-draft-method = Les joueurs choisissent à tour de rôle des salles et des personnages. Un personnage choisi n’est plus disponible pour les autres. Les objets sont choisis en secret.
teams-random = Forces égales, au hasard
teams-random-method = Chacun reçoit les mêmes personnages et objets, tirés au hasard.
rooms = Salles
rooms-usual = Les salles habituelles
rooms-loaded = Les salles ajoutées ici
rooms-picked = Des paires au choix
rooms-drawn =
    { $count ->
        [0] Aucune paire dans le tirage.
        [one] { $count } paire dans le tirage : { $pairs }.
       *[other] { $count } paires dans le tirage : { $pairs }.
    }
pairs-loaded = Ajoutées ici
pairs-gone = Disparues
pairs-needed = Choisissez les paires de salles du tirage.
pairs-group = Paires : { $group }

## Seats

computer-level-1 = Novice
    .note = ordinateur novice
computer-level-2 = Apprenti
    .note = ordinateur apprenti
computer-level-3 = Amateur
    .note = ordinateur amateur
computer-level-4 = Confirmé
    .note = ordinateur confirmé
computer-level-5 = Vétéran
    .note = ordinateur vétéran
computer-level-6 = Expert
    .note = ordinateur expert
computer-level-7 = Maître
    .note = ordinateur maître
computer-level-8 = Champion
    .note = ordinateur champion
computer-random = Facile
    .note = ordinateur facile
computer-greedy = Moyen
    .note = ordinateur moyen
computer-search = Difficile
    .note = ordinateur difficile
computer-level = Ordinateur : { $level } ({ $bot })
computer-numbered = { $number }. { $level }
computer-named = Ordinateur : { $bot }
computer-player = { CAPITAL($level-note) }
role-blockers = Bloqueurs, qui éliminent
role-runners = Coureurs, qui sortent
role-partner = Partenaire de { $colours }

## A table's terms, as items of a line

terms-rated = Classée
terms-target =
    { $points ->
        [one] Victoire à { $points } point
       *[other] Victoire à { $points } points
    }
terms-pairs =
    { $count ->
        [one] Seulement les salles de la paire { $pairs }
       *[other] Seulement les salles des paires { $pairs }
    }
terms-handicap = { $colour } a un handicap
terms-no-undo = Sans annulation
terms-seeded = L’hôte a choisi le tirage
terms-time-limit = { $limit } par partie
unrated = Non classée
unrated-lobby_files = Non classée, car elle utilise les fichiers d’un salon
unrated-players = Non classée, car les joueurs ne sont pas tous des humains ayant un compte
unrated-seeded = Non classée, car l’hôte a choisi le tirage
unrated-position = Non classée, car elle part d’une position donnée
unrated-handicap = Non classée, car elle comporte un handicap
unrated-first = Non classée, car l’hôte a choisi qui commence
unrated-no_clock = Non classée, car elle se joue sans pendule
unrated-fast_clock = Non classée, car sa cadence est trop rapide
unrated-short_game = Non classée, car ses réglages peuvent l’écourter
unrated-organiser = Non classée, car un organisateur est intervenu
unrated-moderator = Non classée, car un administrateur est intervenu
unrated-not_played = Non classée, car un joueur n’a joué aucun tour
unrated-no_result = Non classée, car elle n’a pas de résultat
