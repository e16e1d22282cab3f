ring.story.and-then: "{first} {second}"
ring.story.event: "Ereignis: {event}."
ring.story.eliminated: "{hobbit} scheidet aus."
ring.story.ending: "{ending}."
ring.story.place: "Weiter nach {place}."
ring.story.tile: "{hobbit} deckt ein Kärtchen auf: {tile}."
ring.story.reject: "{hobbit} lehnt ein Kärtchen ab: {tile}."
ring.story.advance: "{hobbit} rückt den {line}-Marker vor."
ring.story.play: "{hobbit} spielt: {card}."
ring.story.play.line: "{hobbit} spielt auf {line}: {card}."
ring.story.draw: "{hobbit} zieht 2 Karten."
ring.story.heal: "{hobbit} heilt sich."
ring.story.end-turn: "{hobbit} beendet seinen Zug."
ring.story.roll: "{hobbit} würfelt: {face}."
ring.story.shield: "{hobbit} deckt {what} auf."
ring.story.pay: "{hobbit} gibt {what} ab."
ring.story.pay.deed: "{hobbit} nimmt es auf sich: {what}."
ring.story.pay.group: "Die Spieler geben {what} ab."
ring.story.pay.group.deed: "Die Spieler nehmen hin: {what}."
ring.story.pay.one: "Ein Spieler gibt {what} ab."
ring.story.pay.one.deed: "Ein Spieler nimmt es auf sich: {what}."
ring.story.decline.one: "Niemand gibt {what} ab."
ring.story.decline.one.deed: "Niemand nimmt es auf sich: {what}."
ring.story.pay.everyone.deed: "Alle Übrigen nehmen es auf sich: {what}."
ring.story.decline.everyone.deed: "Keiner der Übrigen nimmt es auf sich: {what}."
ring.story.pay.everyone: "Jeder der Übrigen gibt {what} ab."
ring.story.decline: "{hobbit} verweigert die Abgabe: {what}."
ring.story.decline.deed: "{hobbit} lehnt ab: {what}."
ring.story.decline.group: "Die Spieler verweigern die Abgabe: {what}."
ring.story.decline.group.deed: "Die Spieler lehnen ab: {what}."
ring.story.decline.everyone: "Keiner der Übrigen gibt {what} ab."
ring.story.give.collect: "{hobbit} gibt {what}."
ring.story.give.hand-over: "{hobbit} erhält {what}."
ring.story.choose: "{question} {answer}."
ring.story.accept: Niemand greift ein.
ring.story.effect: "Der Tisch gibt eine Wirkung ein: {effect}."
ring.story.done: "Laut eurem Exemplar: {what}."
ring.story.card: "„{card}“ wird eingesetzt."
ring.story.gandalf: "Gandalf wird gerufen: {card}."
ring.story.gandalf.for-cost: "Gandalf wird gerufen: {card}, zum Bezahlen."
ring.story.ring: "{hobbit} setzt den Ring auf."
ring.story.discard: "„{card}“ wird abgeworfen."
ring.story.differs: Euer Plan weicht hier von unserem ab.
ring.story.foe: "Ein Feind erscheint: {foe}."
ring.story.fight: "{hobbit} zahlt und besiegt „{foe}“."
ring.story.defeat: "{hobbit} besiegt mit seiner Aktion „{foe}“."
ring.story.skip: "Die Gruppe überspringt {place}."
ring.story.enter: "Die Gruppe entscheidet sich, {place} zu betreten."
ring.story.sauron-card: "Sauron spielt eine Karte gegen {hobbit}: {symbols}."
ring.story.symbol: "Saurons Karte zeigt: {symbol}."
ring.story.sauron-draws: Sauron zieht eine Karte.
ring.story.sauron-draws.refill: Sauron füllt seine Hand auf.
ring.story.nazgul: "Sauron spielt eine Nazgûlkarte gegen {hobbit}."
ring.story.push-back: "{hobbit} drängt den Schwarzen Reiter zurück."
ring.recap.event: "Soeben: {event}"
ring.recap.scenario-end: "{place} ist beendet"
ring.recap.steps: "{hobbit} {count}"
ring.recap.tokens-missing: "Schritte für fehlende Lebensplättchen: {steps}. {hobbit} trägt den Ring."
ring.recap.tokens-complete: "Niemand zieht wegen fehlender Lebensplättchen. {hobbit} trägt den Ring."

ring.outcome.won:
  one: "{ending}. Die Hobbits gewinnen mit 1 Punkt."
  other: "{ending}. Die Hobbits gewinnen mit {count} Punkten."
ring.outcome.lost:
  one: "{ending}. Die Hobbits verlieren, mit 1 Punkt."
  other: "{ending}. Die Hobbits verlieren, mit {count} Punkten."

ring.check.event: "Den Ereignismarker auf „{event}“ setzen"
ring.check.event-start: Den Ereignismarker wieder über das erste Ereignis setzen
ring.check.marker-on: "Den {line}-Marker um {count} vorrücken, auf Feld {space}"
ring.check.marker-back: "Den {line}-Marker um {count} zurücksetzen, auf Feld {space}"
ring.check.tiles-back: "Zurück zu den verdeckten Kärtchen: {tiles}"
ring.check.stop: "Den Marker des Hauptspielplans auf {place} setzen"
ring.check.scenario: "{place} aufbauen: Marker auf die Startfelder, Lebensplättchen bereitlegen, alle Kärtchen mischen"
ring.check.scenario-again: "{place} wieder aufbauen wie zuvor"
ring.check.hobbit: "{hobbit} von {old} auf {space} ziehen"
ring.check.sauron: "Sauron von {old} auf {space} ziehen"
ring.check.eliminated: "{hobbit} von der Anzeige nehmen, seine Karten und Lebensplättchen abgeben"
ring.check.revived: "{hobbit} wieder auf {space} stellen, mit seinen Karten"
ring.check.bearer: "Den Ring an {hobbit} geben"
ring.check.no-bearer: Den Ring auf den Schicksalsberg legen
ring.check.tokens-back: Alle geben ihre Lebensplättchen zurück
ring.check.takes: "{hobbit} nimmt {what}"
ring.check.returns: "{hobbit} gibt {what} zurück"
ring.check.discards: {one: "{who} wirft ab: {what}", other: "{who} werfen jeweils ab: {what}"}
ring.check.takes-back: {one: "{who} nimmt zurück: {what}", other: "{who} nehmen jeweils zurück: {what}"}
ring.check.draw: {one: "1 Hobbitkarte an {hobbits} austeilen", other: "{count} Hobbitkarten an {hobbits} austeilen"}
ring.check.undraw:
  one: "1 gezogene Hobbitkarte von {hobbits} zurücknehmen"
  other: "{count} gezogene Hobbitkarten von {hobbits} zurücknehmen"
ring.check.takes-card: "{hobbit} nimmt die Karte „{card}“"
ring.check.cards-gone: "Aus dem Spiel nehmen: {cards}"
ring.check.cards-back: "Wieder ins Spiel bringen: {cards}"
ring.check.cards-laid-out: "Wieder neben den Plan legen: {cards}"
ring.check.black-gate: "Das Schwarze Tor öffnet sich: die besiegten Feinde mit schwarzem Symbol ({count}) zu einem neuen Stapel mischen"
ring.check.foe-appears: "„{foe}“ ans linke Ende der Feinde legen"
ring.check.foe-defeated: "„{foe}“ verdeckt vor {hobbit} legen"
ring.check.foes-to-deck: "Zurück in den Feindstapel: {foes}"
ring.check.rider: "Den Schwarzen Reiter auf {space} ziehen"
ring.check.rider-returns: Den Schwarzen Reiter zur 15 drehen
ring.check.rider-hunts: Den Schwarzen Reiter zu den Hobbits drehen
ring.check.sauron-hand:
  one: "Sauron zieht 1 Karte und hat dann {hand}"
  other: "Sauron zieht {count} Karten und hat dann {hand}"
ring.check.nazgul:
  one: "Sauron zieht 1 Nazgûlkarte und hat dann {hand}"
  other: "Sauron zieht {count} Nazgûlkarten und hat dann {hand}"
ring.check.sauron-as-before: "Saurons Karten wie zuvor: {hand} auf der Hand, Nazgûlkarten: {nazgul}"
ring.check.resources-away: Die nicht erreichten Lichtplättchen ablegen
ring.check.resources: Je ein Lichtplättchen auf das 4. und das letzte Feld jeder Nebenleiste legen

ring.chore.preparations: "{hobbit} deckt 4 Hobbitkarten auf und verteilt sie beliebig"
ring.chore.deal-rivendell: "Die Bruchtal-Karten mischen und austeilen, bei {hobbit} beginnend"
ring.chore.deal-lothlorien: "Die Lothlórien-Karten mischen und austeilen, bei {hobbit} beginnend"
ring.chore.council: "Jeder gibt 1 Karte verdeckt nach links weiter; {hobbit} beginnt"
ring.chore.lothlorien-gifts: "{hobbit} gibt jedem Spieler 1 Lothlórien-Karte und wählt sie selbst aus"
ring.chore.miruvor: Ein Spieler gibt einem anderen 1 Karte
ring.chore.lembas: Ein Spieler zieht Hobbitkarten, bis er 6 Karten hat
ring.chore.foresight: Ein Spieler sieht die obersten 3 Kärtchen an und ordnet sie beliebig
ring.chore.reshuffle: "Kein Kärtchen ist mehr übrig: alle neu mischen"
ring.amended.length: {one: "1 Feld statt {old}", other: "{count} Felder statt {old}"}
ring.amended.space: "Feld {count} ({gives})"
ring.amended.number: "Feld {count} trägt die Zahl {number}"
