## Ce qu’un organisateur a fait. Chaque action suit son nom. Les données enregistrées contiennent ces clés

act-change-terms = a modifié les réglages : { $changes }
act-add-organiser = a ajouté { $name } aux organisateurs
act-hand-over = a confié le tournoi à { $name }
act-remove-organiser = a retiré { $name } des organisateurs
act-start = a lancé le tournoi
act-enter = a inscrit { $name }
act-check-in = a pointé { $name }
act-withdraw = a retiré { $name } du tournoi
act-import =
    a importé une liste de noms ({ $count } { $count ->
        [one] nouveau
       *[other] nouveaux
    }) : { $names }
act-import-nobody = a importé une liste de noms (aucun nouveau)
act-rename = a renommé { $old } en { $name }
act-new-link = a créé un nouveau lien personnel pour { $name }
act-new-links = a remplacé les liens personnels inutilisés destinés à { $names }
act-disqualify = a disqualifié { $name } (statut précédent : { $was })
act-disqualify-in-game = a disqualifié { $name } (statut précédent : { $was }), qui perd par forfait à { $place }
act-reinstate = a réintégré { $name } (statut précédent : { $was })
act-reinstate-afresh = { $place } recommence
act-reinstate-paired-again = la suite sera appariée de nouveau
act-reinstate-later = { $place } sera jouée lors d’une ronde ultérieure
act-reinstate-loss-stands = la défaite à { $place } est maintenue
act-start-round = a lancé la ronde { $round }
act-pause = a mis en pause { $place }
act-resume = a relancé { $place }
act-but-not = { $act }, mais pas la table { $tables }
act-add-time =
    a ajouté { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } à { $whose }, pour { $place }
time-the-limit = la limite de temps
time-the-clock = la pendule attribuée à { $name }
act-adjudicate = a arbitré { $place } : { $result }
act-amend = a corrigé { $place }, de « { $was } » en « { $now } »
act-swap = a échangé { $one } ({ $from }) et { $other } ({ $to }) dans la ronde { $round }
act-swap-table = la table { $table } devient { $meeting }
swap-bye = exemption
swap-table = table { $table }
act-call-off = a annulé le tournoi
act-call-off-void = a annulé le tournoi, ce qui annule la ronde { $round }
act-finish = a mis fin au tournoi après la ronde { $round }
act-reopen = a rouvert le tournoi
act-reopen-round = a rouvert le tournoi : la ronde { $round } compte de nouveau, et { $names } recommencent leurs parties
act-reason-founder-banned = Le compte qui l’a créé a été banni.

## Les arguments des actions et des avertissements

between-clauses = {"\u202F; "}
between-opponents = {" contre "}
names-and = { $others } et { $last }
names-more =
    { $more } { $more ->
        [one] autre
       *[other] autres
    }
place-round = la ronde { $round }
place-table = la table { $table } de la ronde { $round } ({ $meeting })
entrant-status =
    { $status ->
        [registered] inscrit
        [active] en lice
        [withdrawn] retiré
        [disqualified] disqualifié
       *[other] { $status }
    }
result-none = sans résultat
result-draw = partie nulle
result-absent = { $name } forfait
result-rank =
    { $rank ->
        [1] { $name } en 1re place
       *[other] { $name } en { $rank }e place
    }
result-scored = { $finish } ({ $score } PV)
term-changed = { $term } ({ $old } → { $new })
term-name =
    { $name ->
        [name] nom
        [description] description
        [format] formule
        [rounds] nombre de rondes
        [scenario] scénario
        [time_limit_seconds] limite de temps en secondes
        [schedule] réglages par ronde
        [undo] annulation des actions
        [bot_pace_ms] délai des bots en ms
        [private] tournoi privé
        [open_entry] inscription libre
        [late_entry] inscription tardive
        [max_entrants] nombre maximal de participants
        [check_in] pointage
        [starts_at] début
        [manual_rounds] lancement manuel des rondes
        [break_seconds] pause en secondes
        [show_up_seconds] délai de forfait en secondes
        [spectators] spectateurs
        [turn_seconds] durée du tour en secondes
        [answer_seconds] temps de réponse en secondes
        [over_days] partie sur plusieurs jours
        [vacation] vacances
        [seats] places
        [target] objectif
        [stall_rounds] tours de table sans progrès
        [boxes] boîtes
        [pairs] paires de salles
        [teams] formation des équipes
        [elemental_scroll] Parchemin élémentaire
       *[other] { $name }
    }
term-none = rien
term-on = oui
term-off = non
term-choice =
    { $id ->
        [swiss] système suisse
        [round_robin] toutes rondes
        [single_elimination] élimination directe
        [anyone] tout le monde
        [no_entrants] tous sauf les participants
        [nobody] les organisateurs seuls
        [stand-alone] Stand alone
        [free-choice] Choix libre
        [mutual-choice] Choix mutuel
        [draft] Draft
        [random] au hasard
       *[other] { $id }
    }
term-date =
    { $weekday ->
        [Mon] lun.
        [Tue] mar.
        [Wed] mer.
        [Thu] jeu.
        [Fri] ven.
        [Sat] sam.
       *[other] dim.
    } { $day } { $month ->
        [Jan] janv.
        [Feb] févr.
        [Mar] mars
        [Apr] avr.
        [May] mai
        [Jun] juin
        [Jul] juil.
        [Aug] août
        [Sep] sept.
        [Oct] oct.
        [Nov] nov.
       *[other] déc.
    } { $year } à { $time } UTC
