## Clocks and terms

clock-over-days-choice = Sans pendule, sur plusieurs jours
clock-about-slow = Vous avez { $setup } pour la mise en place, et jamais moins de { $turn } pour y faire un choix. Un tour dure { $turn }. Une réponse hors de votre tour, comme une carte Combat, peut prendre { $answer }. Quand votre temps est écoulé, le serveur joue à votre place. Si { $turns } tours de suite s’écoulent sans que vous jouiez, vous perdez par forfait.
challenge-stands = Ce défi reste valable une semaine, même si vous êtes hors ligne.
form-time-limit-days = Limite de temps (jours)
form-vacation = Les joueurs peuvent partir en vacances
terms-no-vacation = Sans vacances
add-time-hours = Heures
arrivals-noted = Votre passage est noté : vous pouvez quitter cette page.

## Standing answers

standing = Consignes
standing-text = Le serveur peut répondre à votre place pendant le tour des autres, pour que la partie n’ait pas à attendre. Personne d’autre ne voit ce que vous choisissez ici.
standing-cards = Cartes Combat pour vous défendre
standing-cards-hint = Choisissez une carte pour chacune de vos prochaines défenses. Chacune sert une fois, après le choix de l’attaquant. Une carte qui a quitté votre main est ignorée.
standing-add = Ajouter une défense avec +{ $card }
standing-defence = Défense { $number } : +{ $card }
standing-remove = Retirer
standing-no-cards = La question vous sera posée à chaque défense.
standing-objects = Objets révélés
standing-objects-hint = Quand un adversaire révèle une salle, c’est à vous d’y placer ses objets.
standing-who-places = Qui les place
placer-me = Moi
placer-opponent = L’adversaire
placer-computer = L’ordinateur
standing-save = Enregistrer les consignes
standing-saved = Vos consignes sont enregistrées.
log-standing-defence_card = Le serveur joue la carte Combat que { $who } a choisie d’avance.
log-standing-opponent_places = { $who } a choisi d’avance de laisser placer les objets par qui les a révélés.
log-standing-computer_places = L’ordinateur place les objets, comme { $who } l’a demandé d’avance.

## Vacation

vacation = Vacances
vacation-text = Les vacances arrêtent votre pendule dans toutes les parties lentes, sauf dans un tournoi qui les interdit. Vous disposez de 30 jours au plus, et en regagnez un tous les 12 jours. Si vous rentrez plus tôt, vous gardez les jours entiers qui restent.
vacation-left =
    { $days ->
        [0] Il ne vous reste aucun jour.
        [one] Il vous reste un jour.
       *[other] Il vous reste { $days } jours.
    }
vacation-days = Jours d’absence
vacation-begin = Partir en vacances
vacation-end = Mettre fin aux vacances
vacation-until = Vous êtes en vacances jusqu’au { $end }.
vacation-yours = Vous êtes en vacances jusqu’au { $end } : cette partie vous attend. Vous pouvez y mettre fin dans <account>votre compte</account>.
vacation-theirs = { $who } est en vacances jusqu’au { $end }.
note-vacation = en vacances
