search-gone = Cette personne ne cherche plus cette partie.
search-own = Cette recherche est la vôtre.
search-seats = Cette partie demande { $seats } joueurs. Cherchez la même partie pour les rejoindre.
search-bot = Un compte de bot ne peut pas répondre à la recherche d’une personne.
