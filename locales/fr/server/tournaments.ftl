## Trouver et regarder

tournament-unknown = Ce tournoi n’existe pas.
round-not-paired = La ronde { $round } n’est pas appariée.
watch-sign-in = Connectez-vous pour regarder les parties de ce tournoi.
watch-not-entrants = Les participants ne peuvent regarder les parties des autres qu’une fois celles-ci terminées.
watch-nobody = Les parties de ce tournoi ne peuvent être regardées qu’une fois terminées.
tournament-limit = Un compte peut avoir créé au plus { $most } tournois non terminés.
tournament-busy = Le tournoi est très sollicité. Réessayez.
standings-fault = Le classement est indisponible : { $cause }.

## Réglages

terms-range = { $name } doit valoir de { $lowest } à { $highest }.
terms-a-scheduled-round = Le numéro d’une ronde personnalisée
terms-start-in-seconds = starts_at s’exprime en millisecondes depuis 1970, et cette valeur ressemble à des secondes.
terms-start-too-large = starts_at s’exprime en millisecondes depuis 1970, et cette valeur est trop grande.
terms-start-passed = L’heure de début (starts_at) est passée. Choisissez-en une plus tardive, ou aucune.
terms-unfit = Ces réglages ne sont pas jouables : { $cause }.
terms-description = Une description est limitée à 2 000 caractères.
terms-format = format vaut swiss, round_robin ou single_elimination.
terms-spectators = spectators vaut anyone, no_entrants ou nobody.
terms-round-twice = La ronde { $round } est personnalisée deux fois.
terms-vacation-needs-clock = Sans pendule, les vacances ne peuvent pas prolonger la durée limite. Choisissez une pendule, retirez la limite ou interdisez les vacances.
terms-seats = C’est l’appariement qui attribue les places : n’indiquez ni handicap ni premier joueur.
terms-teams-mixed = Soit toutes les rondes se jouent en équipes, soit aucune.
terms-team-size = Dans un tournoi, chaque équipe doit compter deux joueurs.
terms-of-round = Ronde { $round } : { $cause }
pairing-table-size = une table accueille de 2 à 4 participants, et non de { $smallest } à { $largest }
pairing-round-robin = un tournoi toutes rondes se joue à des tables de deux ; pour de plus grandes tables, choisissez le système suisse
pairing-too-few = une table demande { $needed } participants, et il y en a { $present }
pairing-too-many-rounds = un tournoi compte au plus { $most } rondes
terms-lobby = Un tournoi reste dans le salon où il a été créé.
terms-teams-fixed = Dès la première inscription, on ne peut plus ni ajouter ni supprimer le jeu en équipes.
terms-fixed = Une fois le tournoi commencé, la formule et le pointage ne changent plus.
terms-too-many-entered = Ces réglages admettent { $most } participants, et il y en a déjà davantage.

## Organisateurs

organiser-limit = Un tournoi peut avoir { $most } coorganisateurs au plus.
organiser-unknown = Ce compte n’est pas coorganisateur.
organiser-not-founder = Seule la personne qui a créé le tournoi choisit les organisateurs.
tournament-started = Le tournoi a déjà commencé.
organiser-only = Seul un organisateur de ce tournoi peut faire cela.
act-limit = Le registre d’un tournoi est limité à { $most } actions.
tournament-over = Le tournoi est terminé.
finish-in-round = La ronde { $round } est en cours. Arbitrez d’abord ses parties.
finish-unplayed = Aucune ronde n’a été jouée. Annulez plutôt le tournoi.
reopen-locked = Un administrateur a annulé le tournoi, et seul un administrateur peut le rouvrir.

## Inscriptions

entrant-unknown = Il n’y a pas de participant numéro { $entrant }.
entry-no-teams = Ce tournoi ne se joue pas en équipes.
entry-bot-and-name = Indiquez un bot ou un nom, mais pas les deux.
entry-disqualified = Votre disqualification a été prononcée.
entry-departed = Ce participant ne peut pas revenir, car le compte d’un joueur est banni ou supprimé.
entry-team-fixed = On ne change plus d’équipe une fois le tournoi commencé.
entry-back-into-knockout = Seul un organisateur peut vous réintégrer dans un tournoi à élimination directe.
entry-by-organisers = Seuls les organisateurs peuvent inscrire des joueurs à ce tournoi.
entry-team-full = L’équipe { $team } est complète.
entry-list-full = La liste des participants est pleine, en comptant ceux qui sont partis.
entry-full = Le tournoi n’accepte pas plus de { $most } participants.
entry-knockout-begun = On ne peut plus s’inscrire à un tournoi à élimination directe une fois qu’il a commencé.
entry-late = Le tournoi a commencé, et n’accepte pas d’inscriptions tardives.
entry-name-in-use = { $name } figure déjà parmi les participants. Distinguez les deux noms.
entry-lookalike = { $name } ressemble à { $other }, qui figure déjà parmi les participants. Distinguez les deux noms.
entrant-no-member = Ce participant n’a pas ce membre.
link-used = Ce lien a déjà servi ou a été remplacé. Un organisateur peut en créer un nouveau.
link-none = Seule une personne inscrite par un organisateur a un lien personnel.
link-second-place = Ce compte a déjà une autre place dans le tournoi.

## Arbitrage

round-over = La ronde { $round } est terminée.
round-not-started = La ronde n’a pas commencé.
round-no-table = La ronde n’a pas de table { $table }.
round-table-not-in-play = La table { $table } n’est pas en cours de jeu.
time-no-limit = La ronde n’a pas de limite de temps. Désignez un joueur pour ajouter du temps à sa pendule.
time-no-clocks = La ronde se joue sans pendule.
time-which-table = Indiquez la table de ce joueur.
time-no-seat = Cette place n’existe pas à cette table.
time-no-game = Aucune de ces parties n’a commencé.
ruling-void = Cette partie est annulée.
ruling-next-round = La ronde suivante a commencé avec l’ancien vainqueur.
ruling-ranks = Donnez { $count } rangs, chacun égal au nombre de joueurs mieux classés plus un, comme dans 1, 2, 2, 4.
ruling-scores = Donnez { $count } scores, ou aucun.
ruling-late = La partie de la table { $table } s’est terminée avant de recevoir votre décision, et garde son propre résultat.
swap-not-paired = Désignez deux participants appariés dans la ronde { $round }.
swap-begun = La partie de la table { $table } a commencé.

## Une action dont l’auteur a vu un état dépassé. Chaque change-… est un $change

outdated-version = Le tournoi n’a pas de version { $seen }. Rechargez-le.
outdated = { $change }. Rien n’a été fait : vérifiez d’abord la situation.
change-terms = Les réglages ont été modifiés
change-open = Le tournoi n’a pas encore commencé
change-playing = Le tournoi est en cours
change-finished = Le tournoi est terminé
change-entrant = Le participant numéro { $number } est maintenant { $name } (statut : { $status })
change-link = Un lien a servi ou a été remplacé pour { $name }
change-round-started = La ronde { $round } a commencé ou a été appariée de nouveau
change-round-over = La ronde { $round } est terminée
change-round-paired = La ronde { $round } a été appariée de nouveau
change-result = La table { $table } a un nouveau résultat : { $result }
change-game = La table { $table } a une nouvelle partie : { $meeting }
change-clocks = Un organisateur a suspendu, repris ou prolongé { $place }

## Pourquoi un tournoi est en attente. Les données enregistrées contiennent ces clés

wait-no-winner = Il ne reste personne pour gagner ce tournoi à élimination directe. Il attend qu’un organisateur réintègre quelqu’un, corrige un résultat ou y mette fin.
wait-too-few = La ronde { $round } ne peut pas être jouée, car { $cause }. Le tournoi reprendra au retour d’un joueur, sauf si un organisateur y met fin.
wait-nobody-in = il ne reste personne en lice
wait-one-in = il ne reste que { $name } en lice
wait-all-met = tous ceux qui restent en lice se sont déjà rencontrés
wait-few-in = { $names } ne suffisent pas à remplir une table
wait-not-paired = La ronde ne peut pas être appariée : { $cause }.
wait-reopened = Le tournoi a été rouvert, et n’a plus de ronde à jouer. Il attend qu’un organisateur ajoute des rondes ou des participants, ou y mette de nouveau fin.
wait-for-tables =
    La ronde demande { $tables } { $tables ->
        [one] table
       *[other] tables
    }, et le compte qui a créé le tournoi ne peut plus en héberger que { $left }. Elle pourra commencer quand d’autres parties seront terminées.
wait-teams-changed = Les équipes du scénario { $scenario } ont changé.

## Avertissements. Les données enregistrées contiennent ces clés

warning-loss-stands = { $name } réintègre le tournoi, mais sa défaite à { $place } est maintenue, car d’autres ont continué à jouer.
warning-loss-can-be-amended = { $name } réintègre le tournoi, mais sa défaite à { $place } est maintenue, car d’autres ont continué à jouer. Un organisateur peut la corriger.
warning-swap-lost = La ronde { $round } a dû être appariée de nouveau, et un échange n’a pas pu être conservé : { $lost }.
swap-lost-bye = l’exemption prévue pour { $names }
swap-lost-table = la table réunissant { $names }
between-lost-swaps = {", et "}
