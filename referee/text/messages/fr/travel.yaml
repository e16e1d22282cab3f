ui.everything: "Tout sauvegarder"
ui.everything.working: "Sauvegarde en cours"
ui.everything.holds:
  one: "Le fichier contient {count} partie, ses joueurs et Mon exemplaire."
  other: "Le fichier contient {count} parties, leurs joueurs et Mon exemplaire."
ui.everything.choices:
  one: "Les choix secrets en attente dans {count} partie ne sont pas dans le fichier. Ils restent conservés ici :"
  other: "Les choix secrets en attente dans {count} parties ne sont pas dans le fichier. Ils restent conservés ici :"
ui.everything.hands:
  one: "Ce qui a été déposé en rangeant n'est pas dans le fichier. Reprenez cette partie sur cet appareil, ou notez les mains sur papier :"
  other: "Ce qui a été déposé en rangeant n'est pas dans le fichier. Reprenez ces {count} parties sur cet appareil, ou notez les mains sur papier :"
ui.everything.left-out:
  one: "{count} partie n'a pas pu être sauvegardée :"
  other: "{count} parties n'ont pas pu être sauvegardées :"
ui.backup.hands: "Ce qui a été déposé en rangeant cette partie ne figure dans aucun téléchargement, et reste sur cet appareil."
ui.travel.why: "{name} : {why}"

ui.restore.working: "Restauration en cours"
ui.restore.done: "Le fichier a été lu"
ui.restore.nothing-new: "Vous avez déjà cette partie, et le fichier n'y apporte rien de nouveau."
ui.restore.known:
  one: "{count} partie est déjà ici, sans rien de nouveau."
  other: "{count} parties sont déjà ici, sans rien de nouveau."
ui.restore.returned:
  one: "{count} partie est déjà ici, et le fichier en sait plus. Vous allez en décider."
  other: "{count} parties sont déjà ici, et le fichier en sait plus. Vous allez en décider."
ui.restore.refused:
  one: "{count} partie n'a pas pu être lue :"
  other: "{count} parties n'ont pas pu être lues :"
ui.restore.choices:
  one: "Dans {count} partie, des choix secrets étaient en attente. Il faut les saisir à nouveau :"
  other: "Dans {count} parties, des choix secrets étaient en attente. Il faut les saisir à nouveau :"
ui.restore.hands:
  one: "{count} partie était rangée. Ce qui a été déposé alors n'est que sur l'appareil d'où vient le fichier :"
  other: "{count} parties étaient rangées. Ce qui a été déposé alors n'est que sur l'appareil d'où vient le fichier :"
ui.restore.deleted:
  one: "{count} se trouve parmi les parties supprimées, à l'accueil, où vous pouvez la récupérer :"
  other: "{count} se trouvent parmi les parties supprimées, à l'accueil, où vous pouvez les récupérer :"
ui.restore.no-games: "Il ne contient aucune partie."

ui.returned.news:
  zero: "Vous avez déjà cette partie. Le fichier n'a aucune saisie nouvelle, mais ajoute des noms ou un résultat."
  one: "Vous avez déjà cette partie. Le fichier a {count} saisie qui manque ici."
  other: "Vous avez déjà cette partie. Le fichier a {count} saisies qui manquent ici."
ui.returned.continue: "La poursuivre"
ui.returned.goes-on: "La partie reprend là où le fichier s'arrête."
ui.returned.both-went-on: "Elle a aussi avancé ici, et reste donc où elle en est. Les saisies du fichier forment une seconde suite dans le journal."
ui.returned.secrets-wait: "Des choix secrets attendent ici : elle reste donc où elle en est. Les saisies du fichier forment une seconde suite dans le journal."
ui.returned.stays: "Elle reçoit ce qui est nouveau, et reste où elle en est."
ui.returned.separate: "En faire une partie à part"
ui.returned.separate.hint: "La partie qui est ici ne change pas."
ui.returned.for-all:
  one: "Faire de même pour {count} autre partie"
  other: "Faire de même pour {count} autres parties"
ui.returned.hint: "Dans les deux cas, aucune saisie n'est perdue. Fermez pour ne rien prendre du fichier."
ui.returned.lost: "L'arbitre n'a plus le fichier dont il était question. Choisissez-le à nouveau."
ui.returned.done: "C'est fait pour {count} parties. Rien n'a été écrasé."
ui.continued.goes-on: "La partie en est maintenant là où le fichier s'arrête."
ui.continued.both-went-on: "Les deux suites sont conservées. Pour continuer avec celle du fichier, choisissez-la parmi les suites abandonnées du journal."
ui.continued.secrets-wait: "Les choix secrets attendent toujours. Pour continuer plutôt avec la suite du fichier, choisissez-la parmi les suites abandonnées du journal."
ui.continued.stays: "Ce qui était nouveau a été ajouté. La partie en est au même point."

trouble.damaged-archive: "Le fichier est endommagé ou tronqué. Essayez une autre copie."
trouble.archive-too-large: "Vos parties ne tiennent pas dans un fichier, limité à {megabytes} Mo et {games} parties. Sauvegardez-en quelques-unes séparément, puis effacez-les. Les sauvegardes automatiques les contiennent toujours toutes."
trouble.record-set-up: "La mise en place ou le départ du relevé est refusé : {reason} Rien n'a été restauré."
trouble.record-entry: "La saisie {number} du relevé est refusée ({rule}) : {reason} Rien n'a été restauré. Corrigez la saisie dans le fichier, ou passez-y outre à la règle."
trouble.record-too-long: "Ce relevé est trop long pour une partie, à partir de la saisie {number}. Rien n'a été restauré."
