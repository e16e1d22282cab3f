ring.sheet.road: Die Reise
ring.sheet.place: Ort
ring.sheet.reached: Zahl auf dem letzten Plan
ring.sheet.space: Feld {space}
ring.sheet.steps:
  one: '{count} Feld nach dem Start'
  other: '{count} Felder nach dem Start'
ring.sheet.at-start: auf dem Startfeld
ring.sheet.tokens-ahead: "Lichtplättchen, vom Start gezählt: {steps}"
ring.sheet.events: Ereignismarker
ring.sheet.event: auf Ereignis {number}
ring.sheet.no-event: über dem ersten Ereignis
ring.sheet.ring-used: Der Ring
ring.sheet.ring-used.yes: in diesem Szenario schon aufgesetzt
ring.sheet.turn: Der Zug
ring.sheet.active: Aktiver Spieler
ring.sheet.now: Jetzt
ring.sheet.played: In diesem Zug gespielt
ring.sheet.rejected: Letztes Kärtchen
ring.sheet.rejected.yes: abgelehnt
ring.sheet.options: Tischoptionen
ring.sheet.option.on: '{option}: ja'
ring.sheet.option.off: '{option}: nein'
ring.sheet.began: begann auf {space}
ring.sheet.corruption: Finsternisanzeige
ring.sheet.eliminated: ausgeschieden
ring.sheet.holds: Besitzt
ring.sheet.the-ring: den Ring
ring.sheet.cards: Bekannte Karten
ring.sheet.trophies: Besiegte Feinde
ring.sheet.rider.coming: zu den Hobbits gewandt
ring.sheet.rider.returning: auf dem Rückweg
ring.sheet.hand: Sauronkarten auf der Hand
ring.sheet.nazgul: Offene Nazgûlkarten
ring.sheet.nazgul-deck: Nazgûlkarten im Stapel
ring.sheet.token-boards: Pläne, die Lichtplättchen hatten
ring.sheet.tiles: Schon aufgedeckte Kärtchen
ring.sheet.named: Karten mit Namen
ring.sheet.gone: Aus dem Spiel
ring.sheet.someone: Auf einer Hand
ring.sheet.foes: Feinde
ring.sheet.foe-line: Von links
ring.sheet.gate: Das Schwarze Tor
ring.sheet.gate.opened: ist offen, {foes} kehrten zurück
ring.sheet.piles: Sonderkarten
ring.pack.hand: Handkarten
ring.pack.discards: Ablagestapel
ring.pack.discards.what: Verbrauchte Hobbitkarten
ring.pack.hobbit-cards: Jede Hobbitkarte antippen, einmal je Exemplar
ring.pack.named-cards: Karten mit Namen auf deiner Hand
ring.pack.take-out: 'Eine weniger: {card}'
ring.pack.count:
  one: '{count} Karte'
  other: '{count} Karten'
ring.pack.sauron-holds:
  one: "Laut Schiedsrichter hast du {count} Sauronkarte."
  other: "Laut Schiedsrichter hast du {count} Sauronkarten."
ring.pack.sauron-card: Karte {number}
ring.pack.symbols: Tippe die Symbole von Karte {number} an
ring.pack.another: Nächste Karte
ring.pack.clear: Karte {number} entfernen
ring.pack.nazgul: Namen deiner offenen Nazgûlkarten
ring.lesson.before: Vorher
ring.lesson.after: Nachher
finding.ring.scenario-end.life-tokens.soon: 'Das Szenario kann bald enden. Fehlende Lebensplättchen kosten Schritte: {hobbits}.'
ring.lesson.steps: '{hobbit} {steps}'
