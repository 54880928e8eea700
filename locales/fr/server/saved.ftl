## Saved teams and terms

saved-team-size = Une équipe compte de 1 à { $most } pions.
saved-team-twice = Une équipe ne peut pas contenir ce pion deux fois : { $piece }.
saved-team-limit = Un compte peut avoir { $most } équipes enregistrées. Supprimez-en une d’abord.
saved-terms-size = Des réglages enregistrés peuvent occuper { $most } octets.
saved-terms-limit = Un compte peut avoir { $most } réglages favoris. Supprimez-en d’abord.
