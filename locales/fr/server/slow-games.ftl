standing-not-slow = Les consignes ne valent que pour les parties lentes.
standing-placer = Le champ placer doit valoir me, opponent ou computer.
standing-too-many = Vous pouvez laisser au plus { $most } cartes de défense.
standing-card = Votre main ne contient pas autant de cartes +{ $card }.
vacation-running = Vous êtes déjà en vacances. Mettez-y fin avant d’en prendre d’autres.
vacation-no-days = Les vacances durent au moins un jour.
vacation-too-long =
    { $left ->
        [0] Il ne vous reste aucun jour de vacances.
        [one] Il ne vous reste qu’un jour de vacances.
       *[other] Il ne vous reste que { $left } jours de vacances.
    }
game-close-in-days =
    Vous pourrez fermer cette partie dans { $days ->
        [one] un jour
       *[other] { $days } jours
    }, si personne n’a joué d’ici là.
