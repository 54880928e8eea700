## HTTP

http-no-route = Cette adresse n’existe pas.
http-wrong-method = Cette adresse n’accepte pas cette méthode.
http-no-token = Envoyez `Authorization: Bearer JETON`.
http-not-bearer = Authorization doit valoir `Bearer JETON`.
http-no-caller = Cette adresse ne peut pas savoir qui l’appelle.
http-bad-path = Une partie de cette adresse est illisible.
http-no-such-part = Cet élément ({ $part }) n’existe pas.
http-body-slow = Le corps d’une requête doit arriver en { $most } secondes au plus.
http-body-large = Le corps d’une requête est limité à { $largest } octets.
http-body-cut = Le corps de la requête n’est pas arrivé en entier.
http-timeout = La requête a pris trop de temps.
http-foreign-origin = L’origine { $origin } ne figure pas dans les `allowed_origins` de ce serveur.
http-not-websocket = Cette adresse n’accepte que l’ouverture d’un WebSocket.
http-no-cache = Cette adresse n’a pas de cache.
http-offset = offset doit être compris entre 0 et { $most }.

## Connexions

socket-hello-first = Envoyez d’abord hello.
socket-hello-twice = Cette connexion a déjà envoyé hello.
socket-watches = Une connexion peut suivre { $most } tables au plus.
socket-lobby-needs-token = Envoyez hello avec un jeton pour suivre un salon.
socket-games-need-token = Envoyez hello avec un jeton pour suivre vos parties.
socket-follows = Cette connexion suit trop de salons et de tournois.
reconnect-account = Les droits de ce compte ont changé.
reconnect-spectators = Le tournoi a modifié l’accès des spectateurs.
socket-message-large = Un message est limité à { $most } octets.
socket-not-utf8 = Envoyez du JSON en UTF-8.
socket-not-text = Envoyez du JSON dans des trames de texte.

## Données illisibles. $whole est l’un des trois premiers messages

the-body = le corps de la requête
the-query = la requête
the-message = le message
not-json = Impossible de lire { $whole } comme du JSON, à la ligne { $line }, colonne { $column }.
field-missing = Il manque le champ `{ $name }` dans { $whole }.
field-twice = Le champ `{ $name }` figure deux fois dans { $whole }.
field-unknown = Le champ `{ $name }` n’existe pas ici.
field-unknown-try = Le champ `{ $name }` n’existe pas ici ; essayez { $names }.
value-at = La valeur de `{ $path }`
value-in = Dans { $whole }, une valeur
value-unknown = { $subject } ne peut pas être `{ $name }` ; essayez { $names }.
value-not-an-id = { $subject } n’est pas un identifiant. Vérifiez qu’il a été copié en entier.
value-length = { $subject } n’a pas le bon nombre d’éléments.
value-out-of-range = { $subject } est hors limites.
value-wrong-kind = { $subject } n’est pas du type attendu.
value-must-be = { $subject } doit être { $kind }.
type-u8 = un nombre entier de 0 à 255
type-i8 = un nombre entier de -128 à 127
type-u16 = un nombre entier de 0 à 65 535
type-u32 = un nombre entier de 0 à 4 294 967 295
type-unsigned = un nombre entier positif ou nul
type-integer = un nombre entier
type-boolean = true ou false
type-text = du texte
type-id = un identifiant
type-list = une liste
type-object = un objet
type-piece = un personnage ou un objet
json-too-deep = Le JSON est limité à { $most } niveaux d’imbrication.

## Textes courts. $what est l’un des noms ci-dessous

line-length = { $what } doit compter de { $shortest } à { $longest } caractères.
line-control = { $what } ne peut pas contenir de caractères de contrôle.
line-invisible = { $what } doit contenir un caractère visible.
a-name = Un nom
a-label = Un libellé
a-lobby-name = Le nom d’un salon
a-team-name = Le nom d’une équipe
a-tournament-name = Le nom d’un tournoi
a-reason = Un motif

## Limites

limit-requests = Trop de requêtes. Ralentissez.
limit-guests = Trop de nouveaux invités depuis cette adresse. Patientez un instant.
limit-chat = Trop de messages. Patientez un instant.
limit-repeats = Vous avez fait cela trop souvent. Patientez un instant.
limit-lobby-changes = Trop de modifications dans les salons. Patientez un instant.
limit-address-sockets = Une adresse peut avoir { $most } connexions de jeu ouvertes au plus.
limit-sockets = Le serveur ne peut plus accepter de connexion de jeu.
limit-account-sockets = Un compte peut avoir { $most } connexions ouvertes au plus.
limit-address-connections = Une adresse peut avoir { $most } connexions ouvertes au plus.
limit-connections = Le serveur ne peut plus accepter de connexion.
limit-token-lookups = Trop de personnes se connectent en même temps.
limit-bad-tokens = Trop de jetons non valides depuis cette adresse. Patientez un instant.
limit-name-attempts = Trop de tentatives pour ce nom. Patientez une minute.
limit-address-attempts = Trop de tentatives depuis cette adresse. Patientez une minute.

## Pannes du serveur

store-damaged = Une donnée enregistrée est illisible.
store-fault = La base de données est en panne. Réessayez bientôt.
store-unreachable = La base de données est injoignable. Réessayez bientôt.
jobs-stalled = Des tâches de fond sont bloquées : { $stalled }.
outage-no-database = Le serveur n’arrive pas à joindre sa base de données. Les pendules sont arrêtées en attendant.
outage-no-writes = Le serveur n’arrive pas à écrire dans sa base de données. Les pendules sont arrêtées en attendant.
outage-no-bus = Le serveur n’arrive pas à joindre les autres serveurs. Les pendules sont arrêtées en attendant.
outage-unheard = Ce serveur ne reçoit plus rien des autres serveurs, et leur laisse donc les parties.
outage-retired = Un autre serveur a repris les tables de celui-ci.
outage-stopping = Ce serveur s’arrête. Les parties reprendront là où elles en étaient.
outage-table = Une panne du serveur touche cette table. Les pendules sont arrêtées en attendant.
outage-steps-lost = La base de données du serveur a perdu les étapes qui suivaient l’étape { $seq }. La partie reprend à cet endroit.
outage-player-cut-off = Une panne de serveur a déconnecté un joueur. Les pendules sont arrêtées jusqu’à son retour.
