cli.error: "{file} : {cause}"
cli.no-file: Ce fichier n'existe pas.
cli.cannot-open: "Impossible d'ouvrir le fichier : {cause}."
cli.standard-input: entrée standard
cli.rule: Règle
cli.level.refusal: Refusé
cli.level.question: Vérifiez votre exemplaire
cli.level.reminder: Rappel
cli.lookup.nothing: Aucune règle ne correspond. Essayez moins de mots, un terme imprimé ou l'aspect du symbole.
cli.replay.counts: "Saisies jugées : {entries}. Refusées : {refused}. Imposées : {overruled}. Corrections : {corrections}."
cli.replay.set-up: "Mise en place : {text}"
cli.replay.entry: "Saisie {number} : {text}"
cli.replay.overruled: "La saisie {number} passe outre à {rule} : {text}"
cli.replay.score: Score
cli.replay.unfinished: "La partie n'est pas finie. {chapter} : {question}"
cli.replay.not-started: "La mise en place est impossible : aucune saisie n'a été jugée."
