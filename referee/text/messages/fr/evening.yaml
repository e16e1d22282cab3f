evening.lay-out: Mise en place
evening.learn: Apprendre le jeu
evening.pack: Ranger le jeu
evening.play: Jouer
evening.play-on: Reprendre la partie
evening.back: Retour
evening.next: Suite
evening.ticked: '{done} sur {jobs}'
evening.unconfirmed: Non vérifié sur un exemplaire imprimé. Si votre boîte dit autre chose, c'est elle qui a raison.
evening.learn.aloud: À lire à voix haute. Comptez environ cinq minutes.
evening.learn.none: Il n'y a pas encore de leçon pour ce jeu.
evening.first-game: 'Première partie : expliquer une fois chaque type d''étape'
evening.explain.off: Désactiver les explications
evening.explain.stopped: Explications désactivées. La dernière page d'« Apprendre le jeu » les rétablit.
evening.pack.match: L'arbitre montre-t-il bien votre table ? La feuille reprend ce qu'il en sait.
evening.pack.unsaved: « Ajuster au plateau » contient des modifications non enregistrées. Elles manqueraient sur la feuille.
evening.pack.secrets: Ce qui se perdrait dans la boîte
evening.pack.secrets.hint: Faites passer la tablette. Un secret que vous saisissez ne figure ni sur la feuille, ni dans le journal,
  ni dans un téléchargement, et vous est rendu face cachée à la reprise.
evening.pack.phones: Qui a une place sur son téléphone peut le faire là, sous « Ranger le jeu ».
evening.pack.skip: Tout est facultatif.
evening.pack.finish: Terminer et voir la feuille
evening.pack.own: Chaque saisie est gardée aussitôt. Vous la retrouverez ici à la reprise.
evening.pack.own.nothing: Vous n'avez rien de secret à déposer pour l'instant.
evening.hands.kept: Gardé
evening.hands.looks:
  one: Regardé une fois
  other: Regardé {count} fois
evening.hands.pass: Passez la tablette à {who}. Les autres ne regardent pas.
evening.hands.look: Me montrer
evening.hands.face-down: Poser face cachée
evening.hands.older: 'La partie a bougé depuis ce dépôt : vérifiez-le.'
evening.sheet: La feuille
evening.sheet.hint: Imprimez-la et glissez-la dans la boîte, si vous voulez. L'arbitre garde tout de toute façon.
evening.sheet.done: Terminé
evening.packed: 'Cette partie a été rangée : {when}.'
evening.packed.mark: Rangée
evening.packed.own: Ce que j'ai déposé
evening.rebuild: Tout réinstaller
evening.rebuild.board: La table
evening.rebuild.hands: Les secrets
evening.rebuild.story: La dernière fois
evening.rebuild.hands.hint: Faites passer la tablette. Chacun regarde, prend dans la boîte ce qui est indiqué, puis le
  remet face cachée.
evening.rebuild.hands.lacking: Rien n'a été déposé pour {who}.
evening.rebuild.since: 'Ce qui s''est passé depuis : {chapter}'
evening.rebuild.earlier:
  one: '{count} saisie antérieure'
  other: '{count} saisies antérieures'
evening.rebuild.open: 'Là où vous en étiez : {chapter}'
