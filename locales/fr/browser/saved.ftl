saved = Équipes et favoris
save = Enregistrer
delete = Supprimer
save-name = Nom à lui donner
saved-as = Enregistré sous le nom « { $name } ».

## Favourite terms

favourites = Favoris
favourites-title = Réglages favoris
favourites-choose = Choisir…
favourites-save = Enregistrer dans les favoris
favourites-none = Aucun pour l’instant. Enregistrez-en depuis le formulaire d’une table, d’un défi ou d’un tournoi.

## Teams

saved-teams = Équipes enregistrées
saved-teams-none = Aucune pour l’instant. En Choix libre, une équipe enregistrée se choisit d’un seul geste.
team-new = Nouvelle équipe
team-change = Modifier
team-save = Enregistrer cette équipe
team-pick = Choisir « { $name } »
team-unavailable = Cette table ne propose pas : { $pieces }.
team-surplus = Ce scénario ne laisse pas de place pour : { $pieces }.
team-other-picks = Vous avez déjà choisi hors de cette équipe : { $pieces }.
team-character = Personnage
team-object = Objet
team-add = Ajouter…
team-box = Boîte
team-remove = Retirer : { $name }
team-size = Personnages : { $characters }. Objets : { $objects }. La plupart des scénarios en demandent 8 et 6.
