ui.things: Namen
ui.thing.unknown: Diese Karte gibt es nicht
ui.thing.unknown.hint: "Diese Adresse nennt nichts aus den Spielen. Sucht unter „Regeln“ danach."
ui.thing.not-in-play: Nicht in dieser Partie
ui.thing.now: Jetzt
ui.thing.blank: Was darauf steht, ist hier nicht vollständig bekannt.
ui.thing.write-down: Von eurem Exemplar eingeben
ui.thing.correct: Unsere ist anders
ui.thing.saved: "In „Mein Exemplar“ gespeichert."
ui.thing.withheld: "Vorerst weiß es nur dieses Handy. Beim Aufdecken kommt es in „Mein Exemplar“."
ui.answer.value: "{value}."
ui.answer.none: Keine.
ui.answer.yes: Ja
ui.answer.no: Nein
ui.answer.needs-position: "Das hängt von der Stellung ab. Fragt in einer Partie, oder stellt die Figuren bei „Den Plan fragen“ auf."
ui.answer.counted: "Insgesamt {count}: {things}."
ui.answer.more-rules: Weitere Regeln mit diesen Wörtern
ui.answer.needs-game: Das hängt von der Partie ab. Fragt in einer Partie, die hier mitgeführt wird.
ui.answer.not-in-play: "Nicht in dieser Partie: {things}."
ui.thing.on-the-sketch: "Bei „Den Plan fragen“"
cli.lookup.listed: "{title}: {items}."
cli.lookup.unconfirmed: "{text} (unbestätigt)"
cli.lookup.other-game: "Das ist eine Aufzeichnung von „{game}“, und --game nennt ein anderes Spiel."
cli.lookup.not-started: "Die Partie lässt sich nicht aufbauen: {reasons}"
cli.lookup.skipped:
  one: "Eintrag {numbers} wurde abgelehnt und fehlt in der Stellung. `referee replay` nennt den Grund."
  other: "Die Einträge {numbers} wurden abgelehnt und fehlen in der Stellung. `referee replay` nennt den Grund."
