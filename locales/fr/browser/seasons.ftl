## Seasons

season = Saison
seasons = Saisons
seasons-yours = Vos saisons
season-new = Nouvelle saison
season-text = Une saison réunit les résultats de plusieurs tournois en un seul classement.
season-create = Créer la saison
season-points = Points par place
season-points-hint = La première place, puis la deuxième, et ainsi de suite. Les suivantes ne rapportent rien.
season-points-unreadable = Écrivez les points en nombres entiers jusqu’à { $most }, séparés par des espaces.
season-best = Résultats retenus
season-best-all = Tous
season-best-hint = Avec 4, seuls les quatre meilleurs tournois de chaque joueur comptent.
season-none = Aucune
season-of = Fait partie de la saison { $season }
season-first = Créer le premier tournoi
season-next = Créer le tournoi suivant
season-change = Modifier la saison
season-delete = Supprimer la saison
season-delete-title = Supprimer cette saison ?
season-delete-text = Ses tournois et leurs résultats sont conservés.
season-total = Total
season-column = T{ $number }
season-place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
season-no-standings = Le classement apparaîtra à la fin du premier tournoi.
season-counts-all = Tous les résultats comptent.
season-counts-best =
    { $count ->
        [one] Le meilleur résultat de chaque joueur compte. Les autres sont entre parenthèses.
       *[other] Les { $count } meilleurs résultats de chaque joueur comptent. Les autres sont entre parenthèses.
    }
season-rules = Calcul des points
season-rules-points = Points par place : { $points }. Les ex æquo reçoivent tous les points de leur place. Les disqualifiés, et ceux qui ne sont jamais venus, n’en reçoivent pas.
season-rules-ties = À total égal, le nombre de premières places départage, puis celui des deuxièmes, et ainsi de suite.
season-rules-names = Les joueurs sont reconnus à leur compte, ou à défaut à leur nom. Pour réunir ou séparer deux lignes, un organisateur renomme le participant dans un tournoi.
season-no-events = Cette saison n’a pas encore de tournoi.
season-event-open = Pas commencé
season-event-playing = En cours : il comptera une fois terminé
season-event-finished = Terminé
season-event-called-off = Annulé : il ne compte pas
season-event-private = Privé
season-add = Ajouter un tournoi existant
season-add-hint = Vous devez faire partie de ses organisateurs. Un tournoi privé montre ici son titre et ses résultats, mais pas son lien.

## Copies

copy-tournament = Dupliquer le tournoi
copy-text = Il reprend les réglages et les organisateurs de « { $name } ».
copy-entrants =
    { $count ->
        [one] Réinscrire le participant de la liste, avec un nouveau lien
       *[other] Réinscrire les { $count } participants de la liste, avec de nouveaux liens
    }
copy-others = Ceux qui s’étaient inscrits eux-mêmes devront le refaire.
copy-unfold = Modifier les autres réglages

## Announcements

announcements = Annonces
announcements-earlier = Annonces précédentes ({ $count })
announcement-from = Annonce : { $tournament }
announce = Faire une annonce
announce-send = Publier
announce-hint = Les participants la voient sur toutes les pages de Twister. Elle figure aussi sur la page du tournoi et en projection, où chacun peut la lire.

## The projector and other sites

elsewhere = Projeter ou intégrer
elsewhere-part = Afficher
elsewhere-both = Tables et classement
elsewhere-standings = Classement
elsewhere-pairings = Tables
elsewhere-light = Fond clair
elsewhere-projector = Ouvrir la page à projeter
elsewhere-embed = Pour le site de votre club, collez ce code dans une page. L’affichage se met à jour tout seul.
elsewhere-code = Code HTML à intégrer
elsewhere-private = Le code contient le lien privé : tous les visiteurs de votre site l’auront.
