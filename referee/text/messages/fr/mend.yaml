mend.change: Modifier « {line} »
mend.insert: Insérer avant « {line} »
mend.remove: Retirer « {line} »
mend.change.button: Modifier
mend.insert.button: Insérer avant
mend.remove.button: Retirer
mend.hint: Les entrées suivantes sont conservées.
mend.title: 'Le passé : {chapter}'
mend.back: Revenir
mend.give-up: Abandonner
mend.continue: Reprendre
mend.go-on: C'est tout
mend.decide: Décider
mend.stop.change: Entrez ce qui s'est passé au lieu de « {line} »
mend.stop.insert: Entrez ce qui s'est passé avant « {line} »
mend.stop.question: Cette question précède maintenant « {line} »
mend.stop.conflict: En attente à « {line} »
mend.conflict: Une entrée suivante ne convient plus
mend.keep: La garder
mend.keep.hint: C'est ce qui s'est passé
mend.drop: La retirer
mend.drop-all:
  one: La retirer, avec l'entrée qui en dépend
  other: La retirer, avec les {count} entrées qui en dépendent
mend.drift: 'Elle concernait : {was}. Elle concernerait maintenant : {now}.'
mend.cancels: Cette correction écraserait ce que vous venez de rectifier.
mend.half-done: 'Une rectification est en cours : {purpose}'
mend.overtaken: La ligne que vous rectifiiez a été annulée.
mend.differences: Maintenant sur la tablette
mend.removed: 'Retiré : {line}'
mend.unneeded: 'Devenu inutile : {line}'
mend.misfit: 'Ne convient plus : {line}'
mend.choose-again:
  one: Après la rectification, {seats} doit choisir à nouveau.
  other: Après la rectification, {seats} doivent choisir à nouveau.
mend.choose-again.you: La table a rectifié quelque chose, et votre choix ne convient plus. Choisissez à nouveau.
mend.mark.changed: Modifié après coup
mend.mark.inserted: Ajouté après coup
mend.mark.added: Ajouté pour clore l'étape
mend.mark.mended: Rectification
story.mended.change: 'Modifié : « {line} »'
story.mended.insert: 'Ajouté après coup : « {line} »'
story.mended.remove: 'Retiré : « {line} »'
trouble.mend-among-secrets: 'Des choix secrets attendent ici : rien ne peut y être entré avant leur révélation.'
ui.log.line: Ligne {number}
mend.first: Il s'est passé autre chose avant
mend.unchanged: C'est ce qui avait déjà été entré. Rien n'a changé.
