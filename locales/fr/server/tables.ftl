## Ouvrir une table

table-bot-pace = bot_pace_ms doit être compris entre 0 et { $most }.
table-host-seat = Un hôte qui ne joue pas n’a pas de place.
table-too-many-bots = Il y a trop de bots pour une table de { $seats } places.
table-first-seat = La place qui doit jouer en premier n’existe pas à cette table.
table-handicap = Ce handicap est impossible : { $cause }.
clock-turn = La durée d’un tour (turn_seconds) doit aller de 1 seconde à 30 jours, ou valoir null pour jouer sans pendule.
clock-answer = Le temps de réponse (answer_seconds) doit aller de 1 seconde à la durée d’un tour.
clock-over-days = Le choix over_days ne vaut que sans pendule. Mettez turn_seconds à null, ou retirez over_days.
clock-answer-alone = Un temps de réponse (answer_seconds) suppose une durée de tour (turn_seconds).
table-limit = Un compte peut héberger au plus { $most } tables non terminées.
table-no-room = Le serveur ne peut plus accueillir de table.

## Places

table-closed = Cette table a été fermée.
seat-left-late = On ne peut quitter sa place qu’avant le début de la partie.
seat-by-tournament = C’est un tournoi qui décide des places à cette table.
table-not-host = Seul l’hôte de la table peut faire cela.
table-full = Toutes les places sont prises.
seat-taken = Cette place est prise.
seat-unknown = Cette place n’existe pas à cette table.
bot-unknown = Aucun bot ne s’appelle { $name } ; essayez { $known }.
table-closed-late = Une table ne peut être fermée qu’avant le début de la partie.
table-spectators = Une table accueille { $most } spectateurs au plus.

## Jouer

table-unknown = Cette table n’existe pas.
game-not-started = La partie n’a pas commencé.
game-over = La partie est terminée.
game-not-seated = Vous n’avez pas de place à cette table.
undo-off = Cette table ne permet pas d’annuler une action.
game-paused = Un organisateur a mis cette table en pause.
game-stale-prompt = Cette question n’est plus d’actualité, ou ne vous est pas posée.
undo-limit = Un joueur peut annuler { $most } fois par tour.
undo-nothing = Il n’y a rien à annuler. On n’annule que pendant son tour, et jamais au-delà d’une salle révélée, d’une rotation, d’un point marqué ou de la décision d’un autre joueur.
asking-limit = Un joueur peut modifier ses réglages de réaction { $most } fois par tour de table.
clock-not-running = Cette pendule ne tourne pas.
game-left = Vous avez quitté cette partie.
game-waits-for-you = C’est vous que la partie attend : vous ne pouvez donc pas la fermer.
game-close-later =
    Vous pourrez fermer cette partie dans { $minutes ->
        [one] une minute
       *[other] { $minutes } minutes
    }, si personne n’a joué d’ici là.
draw-declined = L’ordinateur refuse la partie nulle.
draw-again = Vous pourrez proposer de nouveau la partie nulle après avoir joué un autre tour.
rematch-limit = Un joueur peut demander une revanche { $most } fois.
rematch-in-tournament = Une partie de tournoi n’a pas de revanche.
rematch-early = Une revanche ne se joue qu’après une partie terminée.
game-ranks = Donnez un rang à chaque joueur de la table.
seat-empty = Personne n’occupe cette place.

## Discussion et parties à revoir

chat-length = Écrivez de 1 à { $most } caractères, sur une seule ligne.
chat-channel = Les joueurs et les spectateurs discutent séparément, et le canal d’une équipe s’ouvre au début de la partie.
chat-needs-token = Pour discuter, il faut un jeton dans hello.
replay-early = Seule une partie terminée peut être revue.
replay-seat-and-view = Indiquez seat ou view, mais pas les deux.

## Quand une table ne peut pas répondre

table-wrong-message = Ce message ne s’adresse pas à une table.
table-moving = La table change de serveur.
table-loading = La table est en cours de chargement.
table-fault = Une erreur s’est produite à cette table.
table-silent = La table n’a pas répondu. Regardez où elle en est avant de réessayer.
table-elsewhere = Un autre serveur gère cette table.

## Une partie qui commence sur une position

table-position = Cette position est impossible : { $cause }.
