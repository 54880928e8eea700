## Refus

mail-off = Ce serveur n’envoie pas d’e-mails.
mail-address = Ce n’est pas une adresse e-mail comme ada@example.org.
mail-limit = Trop de confirmations ont été demandées. Réessayez demain.
mail-link-unknown = Ce lien a expiré, a déjà servi ou a été remplacé.
limit-mail-requests = Trop d’e-mails ont été demandés depuis votre réseau. Réessayez plus tard.

## E-mails

mail-sender = Twister
mail-confirmation-subject = Confirmez votre adresse
mail-confirmation =
    Cette adresse a été indiquée pour le compte { $name }, afin de jouer à Dungeon Twister. S’il s’agit de vous, ouvrez ce lien dans les deux jours :

    { $link }

    Sinon, ignorez cet e-mail : l’adresse sera oubliée.
mail-reset-subject = Choisissez un nouveau mot de passe
mail-reset =
    Quelqu’un a demandé un nouveau mot de passe pour votre compte { $name }. Pour le choisir, ouvrez ce lien dans l’heure. Il ne sert qu’une fois.

    { $link }

    Si ce n’était pas vous, ignorez cet e-mail. Votre mot de passe n’a pas changé.
mail-turn-subject = { $count ->
    [one] C’est à vous de jouer
   *[other] C’est à vous de jouer dans { $count } parties
}
mail-clock-subject = { $count ->
    [one] Votre temps est bientôt écoulé
   *[other] Votre temps est bientôt écoulé dans { $count } parties
}
mail-challenge-subject = { $count ->
    [one] Vous avez reçu un défi
   *[other] Vous avez reçu { $count } défis
}
mail-round-subject = { $count ->
    [one] Une nouvelle ronde a commencé
   *[other] Une nouvelle ronde a commencé dans { $count } tournois
}
mail-turn = C’est à vous de jouer dans votre partie avec { $others }.
mail-turn-alone = C’est à vous de jouer dans votre partie en solitaire.
mail-challenge = { $others } vous lance un défi.
mail-round = Votre partie de tournoi avec { $others } est prête. Ouvrez-la pour prendre votre place.
mail-guest = { $name } (invité)
mail-days-left = Il vous reste plus de { $count } jours.
mail-hours-left = Il vous reste plus de { $count } heures.
mail-minutes-left = { $count ->
    [0] Il vous reste moins d’une minute.
    [one] Il vous reste une minute.
   *[other] Il vous reste { $count } minutes.
}
mail-more = { $count ->
    [one] Il y en a encore { $count } qui vous attend sur le site.
   *[other] Il y en a encore { $count } qui vous attendent sur le site.
}
mail-footer =
    Vous recevez cet e-mail pour votre compte { $name }. Pour vous désabonner, ouvrez ce lien :
    { $link }
