## L’adresse du compte

mail = E-mail
mail-hint = Ajoutez une adresse pour savoir quand c’est à vous de jouer dans une partie lente, et pour retrouver votre compte si vous oubliez votre mot de passe. Aucun autre joueur ne la voit.
mail-address = Adresse e-mail
mail-password = Votre mot de passe, par sécurité
mail-save = Envoyer un lien de confirmation
mail-sent = Ouvrez le lien de l’e-mail envoyé à { $address } pour confirmer cette adresse.
mail-to = Les e-mails sont envoyés à { $address }.
mail-refused = Le dernier e-mail envoyé à cette adresse a été refusé. Vérifiez-la.
mail-topic-turns = Quand c’est à moi dans une partie lente
mail-topic-clocks = Quand mon temps est bientôt écoulé
mail-topic-challenges = Quand on me lance un défi
mail-topic-rounds = Quand une ronde de tournoi commence
mail-change = Changer d’adresse
mail-again = Corriger ou renvoyer
mail-remove = Supprimer l’adresse

## Les liens des e-mails

mail-confirm-title = Confirmez votre adresse
mail-confirm-text = Ne la confirmez que si vous l’avez indiquée pour votre propre compte.
mail-confirm = Confirmer
mail-confirmed = Votre adresse est confirmée. Vous pouvez choisir les e-mails à recevoir dans <account>votre compte</account>.
mail-unsubscribe = Se désabonner
mail-unsubscribe-text = Vous ne recevrez plus d’e-mails sur vos tours, votre temps, les défis ou les rondes. Vous pourrez toujours réinitialiser votre mot de passe par e-mail.
mail-unsubscribed = Votre désabonnement est enregistré. Vous pouvez revenir sur ce choix dans <account>votre compte</account>.
mail-challenge-over = Ce défi n’est plus ouvert.

## Mot de passe oublié

mail-sign-in-hint = Première visite ? <register>Inscrivez-vous</register>. <forgot>Mot de passe oublié ?</forgot>
mail-forgot-title = Mot de passe oublié
mail-forgot-name = Votre nom ou votre adresse e-mail
mail-forgot-send = M’envoyer un lien
mail-forgot-sent = Si ce compte a une adresse confirmée, un lien est en route. Il est valable une heure. Sans adresse, demandez à un administrateur de réinitialiser votre mot de passe.
mail-reset-title = Choisissez un nouveau mot de passe
mail-reset-hint = Toutes vos autres sessions seront fermées. Si votre lien a expiré, <again>demandez-en un autre</again>.
