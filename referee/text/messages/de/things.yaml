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
