
serve.local: "Tabl'arbitre est à l'adresse {address}\nPour y accéder depuis une tablette, lancez-le avec --lan."
serve.scan: Scannez ce code avec la tablette, ou ouvrez {address}
serve.also: "Autre adresse : {address}"
serve.no-network: "Cet ordinateur ne semble relié à aucun réseau : seul son propre navigateur peut ouvrir l'arbitre."
serve.data: Les parties sont conservées dans {folder}. Ctrl+C pour arrêter.
serve.finishing: "Mise à jour des sauvegardes automatiques. Un second Ctrl+C arrête tout de suite ; vos parties sont enregistrées."
serve.no-folder: Le dossier {folder} est inutilisable ({cause}). Choisissez-en un autre avec --data.
serve.no-port: Le port {port} est inutilisable ({cause}). Choisissez-en un autre avec --port.

ui.home: Accueil
ui.game: Partie
ui.menu: Menu
ui.menu.game: Cette partie
ui.menu.help: Aides
ui.menu.table: La table
ui.close: Fermer
ui.cancel: Renoncer
ui.done: Terminé
ui.details: "Détails"
ui.travelling: "Transfert du fichier"
ui.less: "{what} : moins un"
ui.more: "{what} : plus un"
ui.show-rule: Voir la règle
ui.no-terms: Rien à compter pour l'instant.
ui.unconfirmed: Non vérifié sur un exemplaire imprimé
ui.offline: Reconnexion en cours. Votre partie est conservée, et votre appui sera pris en compte.
ui.unofficial: "Non officiel, et injouable seul : il vous faut les boîtes de jeu."

ui.trouble: Quelque chose bloque
ui.fault.tap: L'arbitre n'y est pas arrivé, et la partie n'a pas changé. Essayez autrement, ou ajustez au plateau.
ui.fault.screen: L'arbitre n'a pas pu afficher cet écran. Votre partie est conservée. Réessayez, reculez d'une étape dans le journal, ou ajustez au plateau.
ui.fault.again: Réessayer
ui.shut-out: Cette table est privée
ui.shut-out.key: Pour la rejoindre, scannez le code sur l'ordinateur où tourne l'arbitre.
ui.shut-out.seat: Le code de cette place n'est plus valable. Demandez-en un autre à la tablette.

ui.resume: Reprendre une partie
ui.new-game: Nouvelle partie
ui.no-game-needed: Hors partie
ui.archived:
  one: "{count} partie archivée"
  other: "{count} parties archivées"
ui.restore: Restaurer une sauvegarde
ui.restored:
  one: "{count} partie a été restaurée. Rien n'a été écrasé."
  other: "{count} parties ont été restaurées. Rien n'a été écrasé."
ui.offer: "Ajouter à Mon exemplaire ?"
ui.offer.hint:
  one: "Le fichier contient aussi une correction du matériel absente de Mon exemplaire. Si vous l'ajoutez, elle vaudra pour toute nouvelle partie."
  other: "Le fichier contient aussi {count} corrections du matériel absentes de Mon exemplaire. Si vous les ajoutez, elles vaudront pour toute nouvelle partie."
ui.offer.more: "Et {count} de plus."
ui.offer.leave: "Ne rien ajouter"
ui.offer.take: "Ajouter"
ui.damage.game: Cette partie est endommagée, ou vient d'un Tabl'arbitre plus récent. Elle a été laissée telle quelle.
ui.some-game: "Une partie"
ui.recovery: "Le fichier de vos parties était endommagé"
ui.recovery.missing: "Le fichier de vos parties était absent ou vide"
ui.recovery.banner: "Le fichier de vos parties était endommagé."
ui.recovery.lossless: "Tout a été récupéré. Rien n'est perdu."
ui.recovery.whole:
  one: "{count} partie est de retour, entière."
  other: "{count} parties sont de retour, entières."
ui.recovery.lost: "Perdue : rien n'a pu en être lu, et aucune sauvegarde ne la contient."
ui.recovery.unreadable: "Elle ne s'ouvre pas, et aucune sauvegarde ne la contient. Elle a été laissée telle quelle."
ui.recovery.from-backup: "Reprise de la sauvegarde ({when}). Ce qui a été saisi ensuite et manque à son journal est perdu."
ui.recovery.from-rows: "Reconstituée à partir de ses saisies. Son nom, sa dernière annulation et les valeurs de Mon exemplaire à son début sont peut-être perdus."
ui.recovery.gaps:
  one: "{count} saisie antérieure est perdue. La position est inchangée."
  other: "{count} saisies antérieures sont perdues. La position est inchangée."
ui.recovery.entries:
  one: "{count} saisie est perdue."
  other: "{count} saisies sont perdues."
ui.recovery.stands-at: "Elle en est à « {story} »."
ui.recovery.more:
  one: "{count} autre partie"
  other: "{count} autres parties"
ui.recovery.list-lost: "La liste des parties était illisible. Une partie jamais sauvegardée peut manquer."
ui.recovery.my-copy: "Mon exemplaire : {game}"
ui.recovery.my-copy.backed-up: "Repris de la sauvegarde ({when}). Des corrections plus récentes sont peut-être perdues."
ui.recovery.my-copy.partly: "Certaines corrections étaient illisibles, et sont perdues."
ui.recovery.my-copy.lost: "Les corrections qu'il pouvait contenir sont perdues."
ui.recovery.set-aside: "Le fichier endommagé est conservé sous le nom {file}."
ui.recovery.go-on: "Continuer ainsi"
ui.recovery.sure: "Continuer sans ce qui est perdu ?"
ui.recovery.sure.hint: "Rien n'est supprimé. Ce rapport et toutes les sauvegardes restent sur l'accueil, sous « Sauvegardes automatiques ». Une partie enregistrée avec « Sauvegarder » se restaure à tout moment."
ui.recovery.earlier: "Récupération ({when})"
ui.backups: "Sauvegardes automatiques"
ui.backups.failing: "Les sauvegardes automatiques échouent"
ui.backups.hint: "Chaque partie est sauvegardée au fil du jeu dans deux fichiers, et revient d'elle-même après un dommage. Ils sont sur le même disque : pour garder une partie ailleurs, choisissez « Sauvegarder » dans son menu."
ui.backups.none: "Il n'y a pas encore de sauvegarde automatique."
ui.backups.no-games: "Aucune partie n'est lisible dans ce fichier."
ui.backups.empty: "Aucune partie"
ui.backups.older: "Version antérieure"
ui.backups.damaged: "Endommagée"
ui.backups.played: "Jouée en dernier : {when}"
ui.backups.folder: "Les fichiers sont dans {folder}."
ui.backups.restore: "Restaurer"
ui.backups.back: "Cette partie ne figure pas parmi les vôtres. Elle revient telle qu'elle a été sauvegardée ({when})."
ui.backups.beside: "Vous avez toujours cette partie, et elle reste telle quelle. La sauvegarde ({when}) devient une seconde partie."

ui.start: Commencer
ui.join: Prendre en cours
ui.name: Nom de la partie
ui.name.optional: Nom de la partie (facultatif)

ui.undo: Annuler
ui.undo.changes:
  zero: "Correction : {change}"
  other: "Correction : {change}, et {count} de plus"
ui.redo: "Rétablir : {story}"
ui.checklist: Sur le plateau
ui.score: Score
ui.story-and-chart: Le récit et le graphique
ui.secrets-seen: "Des choix secrets ont été révélés avant l'annulation : ils ont donc été vus."

ui.held.refused: C'est contraire aux règles
ui.held.back: Revenir dessus
ui.held.overrule: Passer outre
ui.held.overrule.hint: Le journal en garde la trace
ui.held.impossible: C'est impossible à exécuter
ui.held.impossible.hint: Si la position de l'arbitre est fausse, ajustez-la d'abord au plateau.
ui.held.question: Regardez votre exemplaire
ui.held.differs: Chez nous, c'est différent
ui.held.differs.hint: Retenu pour les prochaines parties
ui.held.once: Juste cette fois
ui.held.mistake: Erreur de ma part

ui.rules: Règles
ui.search: Une question, un symbole…
ui.symbols: Symboles
ui.contents: Sommaire
ui.search.nothing: Aucun résultat pour « {query} »
ui.search.nothing.hint: Essayez le nom d'une pièce ou d'une carte, ou décrivez un symbole, en français, en anglais ou en allemand. Symboles et Sommaire se consultent sans rien taper.
ui.search.nothing.boxes: La recherche se limite aux boîtes de cette partie.
ui.rule.unknown: Règle introuvable
ui.rule.unknown.hint: Cette adresse ne désigne aucune règle. Cherchez-la sous Règles.
ui.rule.look: Son aspect
ui.rule.own-sign: "L'aspect imprimé nous est inconnu : ce signe est le nôtre"
ui.rule.reading: Notre interprétation
ui.rule.example: Exemple
ui.rule.cases: Cas délicats
ui.rule.related: Voir aussi
ui.rule.source: "Source : {source}"

ui.calculators: Calculateurs
ui.aid: Aide de jeu
ui.aid.boxes: En jeu
ui.aid.turn-order: Déroulement
ui.aid.forgotten: Souvent oublié
ui.print: Imprimer

ui.match: Ajuster au plateau
ui.match.hint: Reproduisez ici votre table. Le tout compte pour une seule correction.
ui.match.oddities:
  one: "{count} point est contraire aux règles ; voyez en bas de page."
  other: "{count} points sont contraires aux règles ; voyez en bas de page."
ui.match.audit: Aucun jeu conforme aux règles ne mène ici
ui.match.discard: Renoncer
ui.match.save: Enregistrer

ui.my-copy: Mon exemplaire
ui.my-copy.hint: Si votre matériel diffère du nôtre, corrigez-le ici. Les parties en cours et à venir reprennent vos corrections.
ui.my-copy.clash: Mon exemplaire diffère de cette partie
ui.my-copy.clash.keep: Continuer comme avant
ui.my-copy.clash.take: Reprendre ces valeurs
ui.my-copy.in-game: Une correction vaut pour cette partie et les suivantes. « Annuler » la retire.
ui.my-copy.differences:
  one: "{count} correction"
  other: "{count} corrections"
ui.my-copy.forget: Oublier cette correction
ui.my-copy.export: Exporter Mon exemplaire
ui.my-copy.import: Importer un exemplaire
ui.my-copy.imported: Les corrections du fichier ont été ajoutées à Mon exemplaire.

ui.log: Journal
ui.log.hint: Touchez une ligne pour la modifier, la retirer, insérer avant elle ou y revenir.
ui.log.overruled: Passé outre
ui.log.corrected: Correction
ui.log.abandoned:
  one: "{count} suite abandonnée"
  other: "{count} suites abandonnées"
ui.log.abandoned.line:
  one: "{chapter}, {count} saisie"
  other: "{chapter}, {count} saisies"
ui.log.rewind.back:
  one: "La partie reprend juste après cette ligne, ce qui annule la dernière saisie."
  other: "La partie reprend juste après cette ligne, ce qui annule {count} saisies."
ui.log.rewind.over: La partie reprend à la fin de cette suite abandonnée.
ui.log.latest: Dernière saisie
ui.log.rewind.hint: Rien n'est effacé, et le journal permet de revenir.
ui.log.rewind: Reprendre d'ici
ui.chart.numbers: Les chiffres

ui.past: Parties terminées
ui.past.none: Aucune partie n'est encore terminée.

ui.files: Noms, sauvegarde, suppression
ui.archive: Archiver
ui.archive.hint: Range la partie à l'écart sur l'accueil
ui.backup: Sauvegarder
ui.backup.hint: Toute la partie, avec ses suites abandonnées et Mon exemplaire
ui.backup.sealed: "Des choix secrets restent à révéler. Le téléchargement les omet, et contient tout le reste."
ui.record: Exporter le relevé
ui.record.hint: Les saisies dans un fichier texte, à restaurer, ou à vérifier avec « referee replay »
ui.downloaded: "Cherchez {file} dans les téléchargements de cet appareil."

ui.seats: Téléphones
ui.seats.hint: En scannant le code de sa place, un joueur retrouve sur son téléphone la partie, les règles et les calculateurs, et y saisit ses coups et ses choix secrets. La tablette peut toujours saisir pour chacun.
ui.seats.give: Afficher le code de cette place
ui.seats.again: Place attribuée. Touchez pour la réattribuer.
ui.seats.scan: Seul ce joueur doit le scanner. Le code ne sera plus affiché.
ui.seats.replace: Un nouveau code exclut le téléphone qui occupe cette place. Les choix déjà faits sont conservés.
ui.seats.new-code: Créer un nouveau code
ui.needs-lan: Les autres appareils n'ont pas encore accès à cet ordinateur. Lancez l'arbitre avec « referee --lan ».
ui.qr-code: Code QR de l'adresse

ui.settings: Réglages
ui.this-device: Cet appareil
ui.language: Langue
ui.theme: Thème
ui.theme.auto: Selon l'appareil
ui.theme.light: Clair
ui.theme.dark: Sombre
ui.awake: L'écran reste allumé tant que l'arbitre est ouvert.
ui.may-sleep: Ce navigateur ne laisse pas l'arbitre garder l'écran allumé. Allongez le délai de verrouillage dans les réglages de l'appareil. S'il se met en veille, il se réveillera à la bonne étape.
ui.table-key: Clé de la table
ui.table-key.hint: Un appareil qui scanne ce code a les mêmes droits que la tablette.
ui.table-key.renew: Changer la clé
ui.table-key.sure: Exclure tous les autres appareils et téléphones
ui.table-key.renewed: La clé a changé. Les autres appareils doivent scanner le nouveau code.
