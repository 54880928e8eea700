## The home page

home-eyebrow = Dungeon Twister, de deux à quatre joueurs
home-title = Tout pivote.{ $newline }Trouvez la sortie.
home-lead = Menez votre équipe dans un labyrinthe qui tourne sous ses pieds. Esquivez vos rivaux ou terrassez-les : ici, pas de dés à accuser.
home-level = Ordinateur
home-computer = Jouer contre l’ordinateur
home-friend = Inviter un ami
home-hint = Vous pouvez aussi <table>créer votre table</table> ou retrouver d’autres joueurs dans <lobby>un salon</lobby>.
tables-yours = Vos parties
tables-yours-none = Vos parties sont conservées ici, et vous pourrez les revoir.
tables-open = Tables ouvertes
tables-open-none = Personne n’attend d’adversaire.
tables-playing = Parties en cours
tables-playing-none = Aucune partie publique à regarder.
resume = Reprendre
join = Rejoindre
seat-free = libre

## Quick match and challenges

quick-match = Partie rapide
quick-hint = Rencontrez un adversaire de votre niveau.
quick-game = Partie
quick-duel = Duel, { $turn } par tour
quick-beginner = Initiation, { $turn } par tour
quick-three-way = À trois, { $turn } par tour
quick-find = Chercher
calls = Notifications
call-hide = Masquer
call-game = Votre partie avec <b>{ $others }</b> est prête.
call-tournament = Votre partie de tournoi avec <b>{ $others }</b> est prête.
call-go = Rejoindre la table
queue-looking = Recherche d’une partie…
queue-window = { $scenario } · votre cote ({ $rating }) ± { $window }
queue-stop = Arrêter la recherche
challenge-sent = Vous attendez { $name }
challenge-received = { $name } vous défie
challenge-withdraw = Retirer le défi
challenge-declined = { $name } a refusé votre défi.
challenge-lapsed = Votre défi à { $name } a expiré.
challenges-more =
    { $count ->
        [one] Un autre défi est en attente.
       *[other] { $count } autres défis sont en attente.
    }
challenge = Défier
challenge-title = Défier { $name }
challenge-send = Lancer le défi
challenge-direct = Défi direct
challenge-hint = Proposez une partie à un joueur inscrit ou à un bot.
challenge-opponent = Adversaire
challenge-prompt = Son nom

## A new table

new-table-in = Nouvelle table dans le salon { $lobby }
# $count may be a choice, such as "3 or 4". It is never 1.
player-count = { $count } joueurs
taker-you = Vous
taker-other = Un autre joueur
table-open = Ouvrir la table

## Lobbies

lobbies-yours = Vos salons
lobbies-yours-none = Ceux que vous ouvrez ou rejoignez sont conservés ici.
lobbies-public = Salons publics
lobbies-public-none = Personne n’en a encore ouvert.
lobby-present =
    { $count ->
        [one] { $count } présent
       *[other] { $count } présents
    }
lobby-host = tenu par { $host }
lobby-invited-only = sur invitation
lobbies-enter = Entrer
lobby-new = Créer un salon
lobby-new-hint = Un lieu pour votre club, avec ses tables, sa discussion, ses salles et ses scénarios.
lobby-name = Nom du salon
lobby-access = Accès
lobby-access-all = Tout le monde
lobby-access-link = Avec le lien seulement
lobby-open = Ouvrir le salon
lobby-closed = Ce salon a été fermé.
lobby = Salon
invited = On vous invite
lobby-enter = Entrer dans le salon
lobby-loading = Ouverture du salon…
lobby-private = Sur invitation
lobby-public = Salon public
lobby-usual = Partie habituelle : { $scenario } · { $terms }
lobby-table = Ouvrir une table
lobby-other-game = Autre partie
lobby-leave = Quitter
lobby-playing-none = Aucune partie en cours.
lobby-tournaments-none = Aucun tournoi pour l’instant.
lobby-recent = Parties récentes
lobby-recent-none = Vous pourrez revoir les parties ici.
lobby-chat-none = Aucun message pour l’instant.
lobby-chat-prompt = Écrire au salon
people-here = Présents
people-host = hôte
people-members = Membres
people-removed = Exclus
people-none = Personne.
people-remove = Exclure
people-readmit = Réadmettre
people-remove-title = Exclure { $name } ?
people-remove-text = Cette personne perd ses places aux tables qui n’ont pas commencé, et ne peut plus revenir sans votre accord.
people-remove-renew = Renouveler le lien, pour qu’elle ne revienne pas sous un autre nom

## The host's tools

host-tools = Outils de l’hôte
host-charter = Nom et partie habituelle
host-save = Enregistrer
host-close = Fermer le salon
host-close-text = Sa discussion est effacée et plus personne ne peut y entrer. Les parties commencées continuent.
host-close-confirm = Fermer définitivement
host-renew = Renouveler
host-renewed = L’ancien lien ne laisse plus entrer personne.
files = Salles et scénarios
files-hint = Ajoutez des fichiers <code>.room</code> et <code>.toml</code>. Une salle remplace celle de même paire et de même flèche, dans ce salon seulement.
files-add = Ajouter des fichiers
files-delete = Supprimer
files-too-large = { $file } : un fichier est limité à { $most } octets, et celui-ci en a { $size }
files-not-text = { $file } : enregistrez-le en texte brut, en UTF-8
files-unchanged = Rien n’a été modifié.
