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
