trouble.tablet-only: C'est à la table d'en décider. Saisissez-le sur la tablette.
trouble.own-moves-off: À cette table, les coups se saisissent sur la tablette.
seat.own-moves: Chacun saisit ses propres coups
seat.own-moves.hint: Passer outre, annuler, retoucher et ajuster restent sur la tablette. Sans cette option, les téléphones ne prennent que les choix secrets.
seat.your-move: "À vous, {seat}"
seat.in-line: Ce sera peut-être à vous
seat.ahead: {one: "Dans l'ordre du tour, {seats} passe avant vous.", other: "Dans l'ordre du tour, {seats} passent avant vous."}
seat.author: "Téléphone de {seat}"
seat.last-entry: "Dernière saisie : {story}"
seat.last-entry.by: "Dernière saisie, sur le téléphone de {seat} : {story}"
seat.impossible.hint: Si la position de l'arbitre est fausse, ajustez-la d'abord au plateau sur la tablette.
seat.appeal: Demander à la table
seat.appeal.hint: La tablette peut l'autoriser
seat.appeal.waiting: La table doit décider
seat.appeal.asks: "{seat} demande à la table de décider"
seat.appeal.no: Refuser
seat.told.allowed: La table a autorisé votre coup
seat.told.refused: La table a refusé votre coup
seat.told.overtaken: "La partie a avancé avant que la table ne décide : ceci n'a pas été saisi"
seat.told.undone: {one: Votre saisie a été annulée, other: Vos saisies ont été annulées}
seat.told.mended: {one: Votre saisie a été modifiée ou retirée, other: Vos saisies ont été modifiées ou retirées}
