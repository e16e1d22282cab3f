finding.referee.facts: "Cela ne correspond pas au matériel du jeu, champ {field} : {cause}"
finding.referee.position: "Cela ne correspond pas à une position, champ {field} : {cause}"
story.started: La partie est en place
story.corrected: Position ajustée au plateau
story.answered: Lu sur notre exemplaire
story.goes-on: "La partie reprend ici : {question}"
story.gap:
  one: "Une saisie a été perdue ici quand le fichier a été endommagé"
  other: "{count} saisies ont été perdues ici quand le fichier a été endommagé"
evidence.printed: Imprimé dans la source
evidence.reported: Confirmé par des sources publiques
evidence.single-source: D'après une seule source non officielle
evidence.other-edition: D'après une autre édition, supposée identique
evidence.recalled: Non vérifié sur un exemplaire imprimé
evidence.our-reading: "Aucune règle n'est connue : c'est notre interprétation"
trouble.newer-format: "Cet enregistrement vient d'un Tabl'arbitre plus récent (format {found} ; celui-ci lit jusqu'au format {known}). Il est resté intact : mettez l'arbitre à jour pour l'ouvrir."
trouble.damaged-file: "Le fichier de vos parties est endommagé, et n'a pas encore été récupéré. Relancez l'arbitre, sans option."
trouble.mended: "Ce geste n'a rien changé : le fichier de vos parties était endommagé, et vient d'être récupéré. Touchez à nouveau."
trouble.recovering: "Récupération des parties de {folder}. Avec des centaines de parties, cela prend une minute."
trouble.stopped: "Non enregistré : l'arbitre s'arrête. Tout ce qui précède est en sécurité."
trouble.backups: "Aucune sauvegarde ne peut être écrite dans {folder} ({cause}). Vos saisies restent enregistrées, et l'arbitre réessaie."
trouble.backups.full: "Le disque qui contient {folder} est plein. Libérez de la place : l'arbitre réessaie."
trouble.disk-full: "Non enregistré : le disque qui contient {folder} est plein. Libérez de la place et réessayez. Tout ce qui précède est conservé."
trouble.read-only: "Non enregistré : l'arbitre n'a pas le droit d'écrire dans {folder}. Autorisez l'écriture et réessayez. Tout ce qui précède est conservé."
trouble.busy: "Non enregistré : un autre programme bloque les parties dans {folder}. Réessayez dans un instant."
trouble.disk: "Non enregistré : impossible de lire ou d'écrire dans {folder} ({cause}). Vérifiez qu'il reste de la place sur le disque et réessayez."
trouble.no-such-game: Cette partie n'existe pas ici.
trouble.damaged-game: Cette partie est endommagée et illisible. Vos autres parties ne sont pas touchées.
trouble.damaged-line: "Cette ligne de la partie est endommagée : la partie reste où elle en est. Choisissez une autre ligne dans le journal, ou ajustez au plateau."
trouble.not-your-seat: Cette saisie ne vous revient pas pour l'instant. Le joueur concerné ou la tablette peut la faire.
trouble.stale: "La partie avait déjà avancé : cet appui n'a rien changé."
trouble.file-too-large: "Ce fichier est trop volumineux. La limite est de {megabytes} Mo."
trouble.game-too-large: "Cette partie est trop longue pour une sauvegarde, limitée à {megabytes} Mo. Les sauvegardes automatiques la contiennent toujours."
trouble.file-cut-short: "Le fichier n'est pas arrivé en entier. Choisissez-le à nouveau."
trouble.not-a-backup: Ce fichier n'est pas une sauvegarde de Table Referee. Choisissez un fichier créé avec « Sauvegarder », « Tout sauvegarder » ou « Exporter le relevé ».
trouble.damaged-backup: "Cette sauvegarde est endommagée (emplacement : {place}). Rien n'a été modifié."
trouble.other-game: cet exemplaire concerne « {found} », et la page ouverte « {wanted} »
