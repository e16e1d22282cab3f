ui.match.kept: Eure ungespeicherten Änderungen liegen über dem jetzigen Spielstand.
ui.match.discard.title: Änderungen verwerfen?
ui.match.discard.hint: Keine davon ist gespeichert.
ui.match.discard.keep: Weiter bearbeiten
ui.match.clash:
  one: Das Spiel hat einen Wert verändert, den ihr bearbeitet hattet
  other: "Das Spiel hat {count} Werte verändert, die ihr bearbeitet hattet"
ui.match.clash.hint: Was liegt auf eurem Tisch? Eure übrigen Änderungen bleiben erhalten.
ui.match.clash.game: Wie seither gespielt
ui.match.clash.mine: Wie bearbeitet
ui.match.clash.all.game: Alles wie gespielt
ui.match.clash.all.mine: Alles wie bearbeitet
