saved = Teams and favourites
save = Save
delete = Delete
save-name = Name to save under
saved-as = Saved as { $name }.

## Favourite terms

favourites = Favourites
favourites-title = Favourite terms
favourites-choose = Choose…
favourites-save = Save as a favourite
favourites-none = None yet. Save some from the form of a table, a challenge or a tournament.

## Teams

saved-teams = Saved teams
saved-teams-none = None yet. A saved team is picked with one press in Free Choice.
team-new = New team
team-change = Change
team-save = Save this team
team-pick = Pick { $name }
team-unavailable = Not on offer at this table: { $pieces }.
team-surplus = This scenario leaves no room for: { $pieces }.
team-other-picks = You have already picked outside this team: { $pieces }.
team-character = Character
team-object = Object
team-add = Add…
team-box = Box
team-remove = Remove: { $name }
team-size = Characters: { $characters }. Objects: { $objects }. Most scenarios take 8 and 6.
