# Shared
ring.ui.hobbits: Hobbits
ring.ui.seating: Sitzordnung im Uhrzeigersinn
ring.ui.swap: "{first} und {second} tauschen"
ring.ui.bearer: Ringträger
ring.ui.space: Feld
ring.ui.rings: Ringe
ring.ui.token.heart: Herz
ring.ui.token.sun: Sonne

# The corruption line
ring.ui.corruption-line: Die Finsternisanzeige
ring.ui.sauron-on: "Sauron auf {space}"
ring.ui.on-space: "auf Feld {space}"
ring.ui.rider.coming: "Der Schwarze Reiter auf {space}, auf der Jagd nach dem Ringträger"
ring.ui.rider.returning: "Der Schwarze Reiter auf {space}, auf dem Rückweg nach Mordor"

# Calculators
ring.ui.scenario-end: Ende eines Szenarios
ring.ui.final-score: "Schluss\u00adwertung"
ring.ui.sauron-space: Saurons Feld
ring.ui.sauron-plays: Ein Spieler ist Sauron
ring.ui.in-mordor: Das Szenario ist Mordor
ring.ui.spared: Verschont
ring.ui.afterwards: Danach
ring.ui.game-lost: Das Spiel ist verloren
ring.ui.start-again: Neu beginnen
ring.ui.how-ended: Wie endete das Spiel?
ring.ui.shields-left: Übrige Schilde aller Spieler
ring.ui.foes-defeated: Besiegte Feinde
ring.ui.last-board: Letzter gespielter Plan
ring.ui.ends-only-in: "Dieses Ende gibt es nur in {place}."
ring.ui.main-marker: Zahl am Marker der Hauptleiste

# Setting up
ring.ui.how-many: Wie viele Hobbits?
ring.ui.sauron-is-extra: Ein weiterer Spieler übernimmt Sauron.
ring.ui.boxes: Erweiterungen
ring.ui.box.friends-and-foes: Bree, Isengart und 30 Feinde
ring.ui.box.sauron: Ein Spieler auf der dunklen Seite und der Schwarze Reiter
ring.ui.box.dark-tiles: 23 weitere böse Kärtchen und das Recht, eines abzulehnen
ring.ui.difficulty: Schwierigkeit
ring.ui.difficulty.15: Leicht
ring.ui.difficulty.12: Normal
ring.ui.difficulty.10: Schwer
ring.ui.difficulty.from: "Sauron beginnt auf {space}"
ring.ui.options: Optionen
ring.ui.extras: Extras
ring.ui.readings: Wo die Regeln unklar sind

# The table
ring.ui.journey: Die Reise
ring.ui.active: Aktiver Spieler
ring.ui.eliminated: Ausgeschieden
ring.ui.power.frodo: Weiß ist Joker
ring.ui.power.sam: Max. 1 Schaden
ring.ui.power.pippin: 2 Karten frei
ring.ui.power.merry: Nur 2 Plättchen
ring.ui.power.fatty: "+2 je Szenario"
ring.ui.main-line:
  zero: "{line}, Hauptleiste: abgeschlossen"
  one: "{line}, Hauptleiste: noch 1 Feld"
  other: "{line}, Hauptleiste: noch {count} Felder"
ring.ui.side-line: {zero: "{line}: abgeschlossen", one: "{line}: noch 1 Feld", other: "{line}: noch {count} Felder"}
ring.ui.space-gives: "Feld {count}: {gives}"
ring.ui.next-event: "Als Nächstes: {event}"
ring.ui.no-more-events: Auf diesem Plan kommt kein Ereignis mehr
ring.ui.foes-shown: Offene Feinde
ring.ui.no-foes: Kein Feind liegt offen.
ring.ui.fight: "{hobbit} zahlt"
ring.ui.saurons-cards: "Sauronkarten auf der Hand: {hand}. Nazgûlkarten: {nazgul}."

# The open question
ring.ui.source.tile: "Kärtchen: {name}"
ring.ui.source.symbol: "Ein Feld der Leiste „{name}“"
ring.ui.source.foe: "Kampf gegen „{name}“"
ring.ui.times: "×{count}"
ring.ui.reject: Gezogenes Kärtchen ablehnen
ring.ui.reject.not-again: Eben wurde ein Kärtchen abgelehnt, also gilt dieses
ring.ui.wild-hint: Tippt für eine Jokerkarte die Leiste an, die sie bewegt.
ring.ui.detour-hint: "Fehlt seine Leiste oder ist sie beendet, gilt eine andere:"
ring.ui.timely: Jetzt spielbar
ring.ui.pays: Zahlt
ring.ui.pays-with: "Mit {cards}"
ring.ui.pays-not: Zahlt nicht
ring.ui.ending-rule: Dieses Ende in den Regeln
ring.ui.colour.white: Weiß
ring.ui.colour.grey: Grau
ring.ui.effect-self: Betroffener Hobbit
ring.ui.effect-one: Ein Hobbit
ring.ui.effect-each: Alle
ring.ui.effect-bearer: Ringträger
ring.ui.effect-table: Der Tisch
ring.ui.big.group: die Gruppe
ring.ui.seat.waiting: "Der Tisch wartet auf {seats}."
ring.ui.seat.together: Das entscheidet die Gruppe, am Tablet.
ring.ui.seat.nobody: Tut es niemand, gebt das am Tablet ein.
ring.ui.seat.watching: Züge werden am Tablet eingegeben.

# At any time
ring.ui.now: Jetzt
ring.ui.none: Keine
ring.ui.gandalf: Gandalf
ring.ui.gandalf.title: Gandalf rufen
ring.ui.gandalf.who-pays: Wer zahlt die 5 Schilde?
ring.ui.gandalf.you-pay: "Das kostet 5 Schilde, und du hast {count}."
ring.ui.gandalf.none: Alle Gandalfkarten sind verbraucht.
ring.ui.gandalf.rule: So ruft man Gandalf
ring.ui.cards: Karten
ring.ui.cards.title: Gelbe Karten und Fähigkeiten
ring.ui.cards.you-have-none: Du hast keine Karte, die du außer der Reihe spielen kannst.
ring.ui.cards.none: Niemand hat eine Karte, die außer der Reihe spielbar ist.
ring.ui.cards.discard-hint: Wurde mit einer davon bezahlt, tippt sie an; dann wird sie nicht mehr angeboten.
ring.ui.cards.rule: Wann man gelbe Karten spielt
ring.ui.ring: Ring
ring.ui.ring.title: Der Eine Ring
ring.ui.ring.not-here: Den Ring darf nur sein Träger aufsetzen, während eines Szenarios.
ring.ui.ring.used: "{hobbit} trägt den Ring. Er wurde in diesem Szenario schon aufgesetzt."
ring.ui.ring.unused: "{hobbit} trägt den Ring und darf ihn in diesem Szenario einmal aufsetzen."
ring.ui.ring.rule: So setzt man den Ring auf
ring.ui.risk: Risiko
ring.ui.risk.title: Das Risiko auf einen Blick
ring.ui.risk.switch: Die Wahrscheinlichkeiten schaltet ihr unter „Spielplan abgleichen“, „Optionen“ ab.
ring.ui.risk.scenario-end: Wenn das Szenario jetzt endet
ring.ui.risk.steps:
  zero: "Bleibt auf {space}"
  one: "1 Schritt in die Finsternis, auf {space}"
  other: "{count} Schritte in die Finsternis, auf {space}"
ring.ui.risk.eliminated: "Geht auf {space} und scheidet aus"
ring.ui.risk.bearer: "{hobbit} wäre Ringträger."
ring.ui.percent: "{count} %"
ring.ui.stock: Vorrat
ring.ui.stock.title: Was noch da ist
ring.ui.stock.tiles: Kärtchen
ring.ui.stock.left: "{count} übrig"
ring.ui.stock.drawn: "{count} gezogen"
ring.ui.stock.gone: Verbrauchte Karten
ring.ui.stock.gandalf: Übrige Gandalfkarten
ring.ui.stock.held: "Bei {hobbit}"
ring.ui.stock.foes: "Besiegte Feinde: {count}"
ring.ui.events: Ereignisse
ring.ui.events.rule: Diese Ereignisse in den Regeln
ring.ui.unconfirmed-board: Diesen Plan konnten wir nicht mit einem gedruckten vergleichen. Weicht eurer ab, gilt eurer.
ring.ui.correct-board: In „Mein Exemplar“ korrigieren

# Match the board
ring.ui.numbered: "{count}. {name}"
ring.ui.holding.heart: Herzen
ring.ui.holding.sun: Sonnen
ring.ui.holding.ring: Ring-Plättchen
ring.ui.holding.shield: Schilde
ring.ui.holder.gone: Verbraucht
ring.ui.holder.someone: Auf einer Hand
ring.ui.holder.unclaimed: Noch nicht im Spiel
ring.ui.holder.unused: Unbenutzt
ring.ui.kind.gandalf: Gandalfkarten
ring.ui.kind.ability: Einmalige Fähigkeiten
ring.ui.kind.special: Zusatzkarten
ring.ui.kind.resource: Lichtkarten
ring.ui.kind.nazgul: Nazgûlkarten
ring.ui.match.place: Plan
ring.ui.match.figures: Figuren
ring.ui.match.tiles: Kärtchen
ring.ui.match.cards: Karten
ring.ui.match.foes: Feinde
ring.ui.match.options: Optionen
ring.ui.match.where: Ort
ring.ui.match.step: Weiter ab
ring.ui.match.over: "Das Spiel ist aus ({place}): {question}"
ring.ui.match.goes-on: "So geht es weiter ({place}): {question}"
ring.ui.match.reached: Erreichte Zahl auf der letzten Hauptleiste
ring.ui.match.open-step: Wo das Spiel steht
ring.ui.match.markers: Tippt für jeden Marker das Feld an, auf dem er steht.
ring.ui.match.events: Zuletzt eingetretenes Ereignis
ring.ui.match.ring-used: Der Ring wurde in diesem Szenario aufgesetzt
ring.ui.match.hand: Handkarten
ring.ui.match.nazgul: Nazgûlkarten
ring.ui.match.nazgul_deck: Nazgûlstapel
ring.ui.match.rider: Feld des Reiters
ring.ui.match.returning: Der Reiter hat gewendet
ring.ui.match.tiles-out: In diesem Szenario gezogene Kärtchen
ring.ui.match.tiles-back: Alle zurücklegen
ring.ui.match.rejected: Das letzte Kärtchen wurde abgelehnt
ring.ui.match.card-goes: Wählt einen Ort und tippt die Karten an, die dort sind
ring.ui.match.card-again: Ein zweites Tippen nimmt das erste zurück oder hebt die Markierung auf.
ring.ui.match.foe-goes: Wählt einen Ort und tippt die Feinde an, die dort sind
ring.ui.match.foe-again: Tippt die Reihe von rechts nach links an, den ältesten zuerst. Ein zweites Tippen nimmt das erste zurück oder legt einen Feind in den Stapel.
ring.ui.match.into-line: Offen
ring.ui.match.defeated-by: "Von {hobbit} besiegt"
ring.ui.match.line-up: Die Reihe, von links
ring.ui.match.in-line: "Nr. {count} von links"
ring.ui.match.in-deck: Im Stapel
ring.ui.match.gate-opened: Das Schwarze Tor hat sich geöffnet

# My copy
ring.ui.copy.spaces: Felder
ring.ui.copy.spaces.hint: Tippt ein Feld an, das auf eurem Plan anders ist.
ring.ui.copy.space: "{line}, Feld {count}"
ring.ui.copy.gives: Auf diesem Feld
ring.ui.copy.gives-card: Oder diese Karte nehmen
ring.ui.copy.number: Aufgedruckte Zahl
ring.ui.copy.add-space: Feld dahinter einfügen
ring.ui.copy.remove-space: Entfernen
ring.ui.copy.confirmed: Alles stimmt mit meinem Plan überein
ring.ui.copy.confirmed.hint: Der Schiedsrichter verlässt sich dann darauf und fragt nicht mehr.
ring.ui.copy.tiles.hint: Wir kennen die Zahl der Kärtchen, aber nicht ihre Arten. Zählt eure, dann kann der Schiedsrichter den Beutel verfolgen und genaue Wahrscheinlichkeiten nennen.
ring.ui.copy.tiles.listed: "{count} von {total} gezählt"
ring.ui.copy.sauron-cards: Sauronkarten
ring.ui.copy.add-card: Karte über ihre Symbole anlegen
ring.ui.copy.other-cards: Karten mit Text
ring.ui.copy.unread: Noch nicht eingegeben
ring.ui.copy.write: "Angeben, was „{name}“ bewirkt"
ring.ui.copy.remember: Merken
ring.ui.copy.forget: Vergessen
ring.ui.copy.target: Für wen
ring.ui.copy.condition.hint: Tippt das Feld an, das der Marker erreicht haben muss.
ring.ui.copy.unsaved: Änderungen noch nicht gemerkt
ring.ui.copy.clear: Leeren
ring.ui.copy.discard: Verwerfen
ring.ui.copy.remove: "Entfernen: {what}"
ring.ui.copy.branch.all: Was geschieht
ring.ui.copy.branch.then: Wenn ja
ring.ui.copy.branch.otherwise: Wenn nicht
ring.ui.copy.branch.after: Und dann
ring.ui.copy.branch.hint: Um eine Wirkung hinzuzufügen, tippt die Überschrift mit + an, unter die sie gehört.
ring.ui.copy.may-pay: "{who} darf abgeben: {cost}"
ring.ui.copy.may-do: "{who} darf dies auf sich nehmen"
ring.ui.copy.add.cost: Kosten oder Angebot
ring.ui.copy.add.choice: Entweder/oder
ring.ui.copy.add.condition: Bedingung
ring.ui.copy.add.unknown: Im Spiel fragen
ring.ui.copy.add.option: Weitere Möglichkeit
ring.ui.copy.unknown.hint: Danach fragt der Schiedsrichter im Spiel. Eine Wirkung, die ihr hier hinzufügt, tritt an seine Stelle. Geschieht nichts, entfernt es.
ring.ui.copy.who: Wer
ring.ui.copy.count: Wie viele
ring.ui.copy.earlier: Nach oben
ring.ui.copy.later: Nach unten
ring.ui.copy.matching: Wie aufgedeckt
ring.ui.copy.any-token: Beliebiges Plättchen
