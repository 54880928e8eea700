## Salons

lobby-unknown = Ce salon n’existe pas.
lobby-private = Ce salon est sur invitation. Demandez le lien à son hôte.
lobby-not-host = Seul l’hôte du salon peut faire cela.
lobby-not-member = { $name } ne fait pas partie de ce salon.
lobby-private-game = Cette partie est réservée aux membres d’un salon privé. Demandez le lien à son hôte.
lobby-closed = Ce salon a été fermé.
lobby-removed = L’hôte vous a retiré l’accès à ce salon.
lobby-limit = Un compte peut héberger { $most } salons au plus. Fermez-en un d’abord.
lobby-old-invitation = Cette invitation n’est plus valable. Demandez un nouveau lien à l’hôte.
lobby-host-leaves = L’hôte ne peut pas quitter son salon, mais il peut le fermer.
lobby-host-removed = L’hôte ne peut pas être exclu.
lobby-removed-list = Seul l’hôte du salon peut voir qui en a été exclu.
lobby-chat-busy = Trop de personnes écrivent en même temps.
lobby-busy = D’autres requêtes sont en train de modifier le salon. Réessayez.
lobby-private-table = Un salon public n’a pas de tables privées.
lobby-falls-back-on-settings = La partie habituelle ne peut pas être jouée. { $cause } Les tables s’ouvrent avec les réglages de son scénario, jusqu’au retour de ses fichiers ou au choix d’une autre partie.
lobby-falls-back-on-duel = La partie habituelle ne peut pas être jouée. { $cause } Les tables s’ouvrent sur un duel, jusqu’au retour de ses fichiers ou au choix d’une autre partie.

## Fichiers d’un salon

file-fault = { $file } : { $cause }
file-fault-on-line = { $file }, ligne { $line } : { $cause }
file-same-scenario = { $other } contient déjà le scénario « { $id } »
file-same-room = { $other } contient déjà la salle { $room }
file-unknown = Ce fichier n’existe pas dans ce salon.
file-limit = Un salon peut conserver { $most } fichiers, et non { $found }.
file-name = { $start } : un nom compte au plus { $longest } caractères, sans barre oblique
file-size = { $name } : un fichier est limité à { $most } octets, et celui-ci en a { $found }
file-twice = { $name } : deux fichiers portent ce nom
file-unreadable = Les fichiers du salon sont illisibles.
file-ending = le fichier d’une salle se termine par .room, et celui d’un scénario par .toml
file-waits-for-twin = Elle ne sera pas distribuée tant qu’une salle de la même boîte et de la même paire ne pivotera pas dans l’autre sens.
file-no-twin = aucune salle de la même boîte et de la même paire ne pivote dans l’autre sens

## Défis et partie rapide

challenge-expiry = expires_in_seconds doit être compris entre 1 et { $most }.
challenge-self = Vous ne pouvez pas vous défier vous-même.
challenge-limit = Un compte peut avoir { $most } défis sans réponse au plus.
challenge-pending = { $name } n’a pas encore répondu à votre dernier défi.
challenge-unknown = Ce défi n’existe pas.
challenge-wrong-party = Qui lance un défi peut le retirer, et qui le reçoit peut l’accepter ou le refuser.
challenge-no-table = La table ne s’est pas ouverte. Réessayez.
challenge-lapsed = Ce défi a expiré.
challenge-settled =
    { $status ->
        [accepted] Ce défi a déjà été accepté.
        [declined] Ce défi a déjà été refusé.
        [withdrawn] Ce défi a déjà été retiré.
       *[other] Ce défi a déjà reçu une réponse.
    }
challenge-seats = Un défi se joue à deux, et cette partie compte { $seats } places.
challenge-nobody = Personne n’a cet identifiant, ni de compte à ce nom.
queue-needs-clock = Une partie rapide demande une pendule, sans quoi un adversaire absent la bloquerait indéfiniment.
queue-full = La file d’attente est pleine. Réessayez bientôt.
