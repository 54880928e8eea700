## Seasons

a-season-name = Le nom d’une saison
season-unknown = Cette saison n’existe pas.
season-founder-only = Seule la personne qui a créé cette saison peut le faire.
season-limit = Un compte peut avoir créé { $most } saisons.
season-event-limit = Une saison peut compter { $most } tournois.
season-places = Indiquez les points de 1 à { $most } places.
season-points-rise = La place { $place } ne peut pas rapporter plus de points que la précédente.
season-best = Le nombre de résultats retenus doit être compris entre 1 et { $most }.

## Announcements and copies

an-announcement = Une annonce
announcement-limit = Un tournoi peut compter { $most } annonces. Supprimez-en une d’abord.
copy-teams = Les participants ne peuvent pas être repris, car un seul des deux tournois se joue par équipes.

## Entrants in a sentence

entrant-bot =
    { $id ->
        [level-1] Ordinateur novice
        [level-2] Ordinateur apprenti
        [level-3] Ordinateur amateur
        [level-4] Ordinateur confirmé
        [level-5] Ordinateur vétéran
        [level-6] Ordinateur expert
        [level-7] Ordinateur maître
        [level-8] Ordinateur champion
        [random] Ordinateur facile
        [greedy] Ordinateur moyen
        [search] Ordinateur difficile
       *[other] { $id }
    }
entrant-namesake = { $name } ({ $number })
