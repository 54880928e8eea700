## Lessons. Their own texts are in server/lessons.ftl.

learn = Apprendre à jouer
lessons = Leçons
learn-offer = Vous découvrez Dungeon Twister ? Quelques courtes leçons vous apprennent le jeu par la pratique. Aucun compte n’est nécessaire.
learn-lead = Chaque leçon prend une ou deux minutes, sur un petit plateau. Après les bases, vous pourrez jouer une partie.
learn-start = Commencer la première leçon
learn-continue = Continuer
learn-basics = Les bases
learn-boxes = Les extensions
learn-all = Leçons
learn-done = Vous connaissez les règles !
learn-done-text = Essayez maintenant une vraie partie. Révélez les salles devant vous, et menez vos personnages à la zone jaune jusqu’à avoir 5 points.
learn-first-game = Jouer contre l’ordinateur (Novice)
learn-guest-name = Novice { $number }
lesson-progress = Étapes réussies : { $done } sur { $all }
lesson-step = { $title } ({ $number }/{ $all })
lesson-step-done = Bravo !
lesson-next-step = Suivant
lesson-done = Leçon terminée !
lesson-next = Leçon suivante

## Any exercise

exercise-brief = Votre objectif
exercise-restart = Recommencer
exercise-show = Montrez-moi
exercise-showing = Regardez le plateau
exercise-shown = Voilà une façon de faire
exercise-showing-text = Le journal détaille chaque action.
exercise-your-turn = À moi d’essayer
exercise-playing = Un instant…
exercise-failed = Pas tout à fait
exercise-retry = Réessayer
exercise-low-card = Cette carte donne trop peu de PA. Cliquez sur « { exercise-restart } » et jouez une carte plus forte.
exercise-star = L’étoile est hors de portée pour l’instant
exercise-star-text = Une fois un personnage choisi, les cases éclairées montrent jusqu’où va un déplacement.

## Trying a piece

try-piece = Essayer
try-piece-title = { $piece } : jeu libre
try-piece-show = Voir un exemple

## Puzzles

puzzles = Problèmes
puzzles-lead = Trouvez le tour qui marque. Chaque problème a une solution qui réussit quoi que joue l’adversaire, et qui ne dépend de rien de ce qui est face cachée.
puzzles-progress = Résolus : { $done } sur { $all }
puzzles-all = Problèmes
puzzle-daily = Problème du jour
puzzle-daily-solved = Problème du jour : résolu
puzzle-easy = Facile
puzzle-medium = Moyen
puzzle-hard = Difficile
puzzle-number = Problème { $number }
puzzle-title = Problème { $number } · { $grade }
puzzle-task =
    { $points ->
        [one] Vous jouez les Bleus. Marquez { $points } point pendant ce tour.
       *[other] Vous jouez les Bleus. Marquez { $points } points pendant ce tour.
    }
puzzle-hint = Indice
puzzle-hint-text = Commencez par { $token } en { $at }.
puzzle-solution = Voir la solution
puzzle-solved = Résolu
puzzle-solved-text = Vous avez marqué les points.
puzzle-next = Problème suivant
