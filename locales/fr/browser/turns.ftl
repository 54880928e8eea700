## Whose turn it is

title-waiting = ({ $count }) { $title }
your-turn = À vous de jouer
your-turn-until = À vous de jouer · il reste { $time }
next-game = { $count ->
    [one] Partie suivante
   *[other] Partie suivante ({ $count } en attente)
}
recap = Depuis votre dernière visite
recap-hide = Masquer ce qui s’est passé

## Sounds and notifications

alerts = Au début d’un tour ou d’une ronde, et pour un défi :
alerts-sound = Jouer un son
alerts-notification = Afficher une notification
alerts-refused = Ce navigateur refuse les notifications de ce site. Vous pouvez les autoriser dans ses réglages.
news-turn = C’est à vous de jouer dans la partie avec { $others }.
news-challenge = { $name } vous défie.
news-game = Votre partie avec { $others } est prête.
news-round = La ronde { $round } a commencé. Votre partie avec { $others } est prête.

## Finding a game

searches = Joueurs en attente
searches-none = Personne d’autre ne cherche de partie. La recherche d’une partie sur plusieurs jours reste ici en votre absence.
search-rating = cote { $rating }
search-play = Jouer
search-join = Chercher aussi
online = { $count ->
    [0] Aucun joueur n’est en ligne.
    [one] { $count } joueur est en ligne.
   *[other] { $count } joueurs sont en ligne.
}
tables-finished = Dernières parties
tables-finished-none = Aucune partie publique n’est encore terminée.
quick-slow = Votre recherche ({ $scenario }, { $turn } par tour) reste active une semaine après votre départ. Une autre recherche la remplace.
queue-computer = Jouer contre l’ordinateur en attendant
