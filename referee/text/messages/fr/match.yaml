ui.match.kept: Vos modifications non enregistrées s'appliquent à la partie telle qu'elle est maintenant.
ui.match.discard.title: Renoncer à vos modifications ?
ui.match.discard.hint: Aucune n'a été enregistrée.
ui.match.discard.keep: Continuer
ui.match.clash:
  one: La partie a changé une valeur que vous aviez modifiée
  other: "La partie a changé {count} valeurs que vous aviez modifiées"
ui.match.clash.hint: Qu'y a-t-il sur votre table ? Vos autres modifications sont conservées.
ui.match.clash.game: Comme joué depuis
ui.match.clash.mine: Comme modifié
ui.match.clash.all.game: Tout comme joué
ui.match.clash.all.mine: Tout comme modifié
