ui.things: Noms
ui.thing.unknown: Cette fiche n'existe pas
ui.thing.unknown.hint: Cette adresse ne désigne rien dans les jeux. Cherchez sous Règles.
ui.thing.not-in-play: Pas dans cette partie
ui.thing.now: En ce moment
ui.thing.blank: L'arbitre ne connaît pas tout ce qui y est imprimé.
ui.thing.write-down: La saisir d'après votre exemplaire
ui.thing.correct: La nôtre est différente
ui.thing.saved: Enregistré dans Mon exemplaire.
ui.thing.withheld: Pour l'instant, seul ce téléphone le sait. Cela rejoindra Mon exemplaire à la révélation.
ui.answer.value: "{value}."
ui.answer.none: Aucun.
ui.answer.yes: Oui
ui.answer.no: Non
ui.answer.needs-position: "Cela dépend de la position. Posez la question dans une partie, ou placez les pièces dans « Interroger le plateau »."
ui.answer.counted: "{count} en tout : {things}."
ui.answer.more-rules: Autres règles avec ces mots
ui.answer.needs-game: Cela dépend de la partie. Posez la question dans une partie suivie par l'arbitre.
ui.answer.not-in-play: "Pas dans cette partie : {things}."
ui.thing.on-the-sketch: "Dans « Interroger le plateau »"
cli.lookup.listed: "{title} : {items}."
cli.lookup.unconfirmed: "{text} (non confirmé)"
cli.lookup.other-game: "C'est une partie de « {game} », et --game désigne un autre jeu."
cli.lookup.not-started: "La partie ne peut pas être mise en place : {reasons}"
cli.lookup.skipped:
  one: "L'entrée {numbers} a été refusée et manque dans la position. `referee replay` dit pourquoi."
  other: "Les entrées {numbers} ont été refusées et manquent dans la position. `referee replay` dit pourquoi."
