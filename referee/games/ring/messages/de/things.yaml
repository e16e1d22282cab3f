ring.things.hobbit: Hobbits
ring.things.figure: Figuren
ring.things.card: Karten
ring.things.foe: Feinde
ring.things.event: Ereignisse
ring.things.tile: Kärtchen
ring.things.place: Pläne und Stationen
ring.figure.sauron: Sauron
ring.figure.black-rider: Der Schwarze Reiter
ring.thing.hobbit: Hobbit
ring.thing.figure: Figur
ring.thing.own-cards: Seine Karten in den Erweiterungen
ring.thing.known-cards: Seine Karten, soweit bekannt
ring.thing.token.heart: ein Herz
ring.thing.token.sun: eine Sonne
ring.thing.token.ring: ein Ring-Plättchen
ring.thing.lacks: "{hobbit} fehlt noch: {tokens}."
ring.thing.lacks.some: "{hobbit} braucht noch {count} von diesen: {tokens}."
ring.thing.lacks.nothing: "{hobbit} hat alle Lebensplättchen, die er braucht."
ring.thing.eliminated: "{hobbit} ist ausgeschieden."
ring.thing.from-sauron:
  one: "Auf Feld {space}, 1 Schritt vor Sauron."
  other: "Auf Feld {space}, {count} Schritte vor Sauron."
ring.thing.bearer: "{hobbit} trägt den Ring."
ring.thing.on-space: "Auf Feld {space}."
ring.thing.saurons-hand: "Sauronkarten auf der Hand: {hand}. Nazgûlkarten: {nazgul}."
ring.thing.rider.coming: Er reitet auf den Ringträger zu.
ring.thing.rider.returning: Er ist auf dem Rückweg nach Mordor.
ring.thing.card.hobbit: Hobbitkarte
ring.thing.card.feature: Sonderkarte
ring.thing.card.gandalf: Gandalfkarte
ring.thing.card.ability: Einmalige Fähigkeit
ring.thing.card.special: Zusatzkarte
ring.thing.card.resource: Lichtkarte
ring.thing.card.nazgul: Nazgûlkarte
ring.thing.colour.white: Weiß
ring.thing.colour.grey: Grau
ring.thing.colour.yellow: Gelb
ring.thing.won-in: Kommt aus
ring.thing.owner: Gehört
ring.thing.moves:
  one: "Der Marker auf „{line}“ rückt 1 Feld vor."
  other: "Der Marker auf „{line}“ rückt {count} Felder vor."
ring.thing.moves.any:
  one: Ein beliebiger Marker rückt 1 Feld vor.
  other: "Ein beliebiger Marker rückt {count} Felder vor."
ring.thing.card.held: "{hobbit} hat sie."
ring.thing.card.unused: Noch nicht benutzt.
ring.thing.card.in-a-hand: Ein Hobbit kann sie auf der Hand haben. Welcher, ist hier nicht bekannt.
ring.thing.card.gone: Benutzt oder aus dem Spiel.
ring.thing.card.not-won: Noch kein Hobbit hat sie erhalten.
ring.thing.foe: Feind
ring.thing.foe.black: Kehrt durch das Schwarze Tor zurück
ring.thing.foe.cost: "Um ihn zu besiegen: {cost}."
ring.thing.foe.leftmost: Er liegt ganz links in der Reihe.
ring.thing.foe.in-line: "Er liegt in der Reihe an {place}. Stelle von links."
ring.thing.foe.defeated: "Von {hobbit} besiegt."
ring.thing.foe.in-deck: Noch im Stapel.
ring.thing.tile: Ereigniskärtchen
ring.thing.copies: "{box}: {count}"
ring.thing.copies.unknown: "{box}: Anzahl unbekannt"
ring.thing.tile.left: "Auf diesem Plan gezogen: {drawn}. Noch übrig: {left}."
ring.thing.tile.drawn: "Auf diesem Plan gezogen: {drawn}. Wie viele übrig sind, ist unbekannt."
ring.thing.board: Abenteuerplan
ring.thing.stop: Station auf dem Hauptplan
ring.thing.main-line: "{line}, die Hauptleiste: {count} Felder"
ring.thing.line: "{line}: {count} Felder"
ring.thing.events: Ereignisse der Reihe nach
ring.thing.cards: Karten, die es hier gibt
ring.thing.place.here: "Die Hobbits sind jetzt hier: {place}."
ring.thing.place.ahead: "{place} kommt erst noch."
ring.thing.place.behind: "{place} liegt hinter den Hobbits."
ring.thing.event: "{place}, Ereignis {number}"
ring.thing.happens-in: Schauplatz
ring.thing.event.off:
  one: Es ist das nächste Ereignis.
  other: "Es ist {count} Ereignisse entfernt."
ring.thing.event.done: Es ist schon eingetreten.
ring.thing.card.also: "Wer sie spielt, muss außerdem: {effect}."
ring.thing.space: "{line}, Feld {steps}: {does}."
ring.thing.price: "Kostet {price}"
