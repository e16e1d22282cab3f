# A battle on the tablet and on phones
thrones.fight.wins-ties.attacker: Angreifer, siegt bei Gleichstand
thrones.fight.wins-ties.defender: Verteidiger, siegt bei Gleichstand
thrones.fight.go-on: Weiter
thrones.fight.order-in: "Der Befehl {area:in}"
thrones.fight.no-defence: Keine Verteidigung
thrones.fight.support.backs: "{area:Der} unterstützt {house}"
thrones.fight.support.star: Mit Stern, +1
thrones.fight.support.declined: "{house} lehnt ab"
thrones.fight.support.unknown: Liegt in einem Nachbargebiet ein Unterstützungsbefehl, tippt das Haus an, dem er hilft.
thrones.fight.support.done:
  zero: Niemand unterstützt
  one: "Weiter mit {count} Unterstützer"
  other: "Weiter mit {count} Unterstützern"
thrones.fight.show: Karten aufdecken
thrones.fight.your-card:
  one: "Welche Karte spielst du gegen {house}?"
  other: "Welche {count} Karten bietest du gegen {house} an?"
thrones.fight.lay: {one: "Verdeckt legen", other: "Verdeckt legen"}
thrones.fight.lay.for: "Verdeckt für {house}"
thrones.fight.face-down: Eine verdeckte Karte
thrones.fight.choosing: "Warten auf {house}"
thrones.fight.chosen: "{house} hat gewählt"
thrones.fight.choose-again: Hier neu wählen
thrones.fight.keep-face-down: "Verdeckte Wahl behalten"
thrones.fight.draw: "{house} zieht eine davon."
thrones.fight.draw.place: "Karte {place} von {house} ziehen"
thrones.fight.three-cards: Tippt die gezogene Karte an. Um am Bildschirm zu ziehen, tippt drei an und legt sie verdeckt.
thrones.fight.blank-cards: Für eine noch nicht eingegebene Karte genügt eine leere. Eingegeben wird sie nach dem Aufdecken.
thrones.fight.discards: {one: "{count} Karte in der Ablage", other: "{count} Karten in der Ablage"}
thrones.fight.new-card: "{house} hat eine Karte gespielt, die der Schiedsrichter nicht kennt. Was zeigt sie?"
thrones.fight.new-card.kept: „Mein Exemplar“ merkt sich die Karte; ihr gebt sie nur einmal ein.
thrones.fight.ability: "Wie nutzt {house} {card}?"
thrones.fight.skip: Verzichten
thrones.fight.power: Spielmarken ausgeben
thrones.fight.by-hand: Ändert die Fähigkeit den Plan, gebt das nach dem Kampf mit „Spielplan abgleichen“ ein.
thrones.fight.by-hand.strength: Zusätzliche Kampfstärke
thrones.fight.blade.with: Setzt die Klinge ein
thrones.fight.blade.use: Klinge einsetzen
thrones.fight.blade.keep: Aufsparen
thrones.fight.blade.late: Klinge benutzt?
thrones.fight.retreat.hint: Tippt ein markiertes Gebiet an. Jedes andere sagt, warum es nicht geht.
thrones.fight.retreat.late: "Anderer Rückzug?"
thrones.fight.retreat.instead: "Wohin hat sich {house} aus {area:dem} zurückgezogen?"
thrones.fight.retreat.instead.hint: "Tippt das Gebiet auf der Karte an, auch wenn es nicht markiert ist."
thrones.fight.retreat.nowhere: "Nirgends, alle verloren"
thrones.fight.retreat.losses:
  one: "Welche Einheit geht auf dem Weg {area:nach} verloren?"
  other: "Welche {count} Einheiten gehen auf dem Weg {area:nach} verloren?"

# House cards
thrones.cards.strength: Kampfstärke
thrones.cards.strength-of: "Kampfstärke {strength}"
thrones.cards.swords: {one: "{count} Schwert", other: "{count} Schwerter"}
thrones.cards.swords.label: Schwerter
thrones.cards.fortifications: {one: "{count} Befestigungssymbol", other: "{count} Befestigungssymbole"}
thrones.cards.fortifications.label: Befestigungssymbole
thrones.cards.blank: Noch nicht eingegeben
thrones.cards.name: Name (optional)
thrones.cards.add-ability: Fähigkeit hinzufügen
thrones.cards.remove: Fähigkeit entfernen
thrones.cards.any-unit: Jede Einheit
thrones.cards.always: In jedem Kampf
thrones.cards.field.amount: Wie viele
thrones.cards.field.price: Kosten in Spielmarken
thrones.cards.field.unit: Welche Einheiten
thrones.cards.field.orders: "Welche Befehle (ohne Auswahl: alle)"
thrones.cards.field.reach: Wessen Befehl
thrones.cards.field.when: Wann sie wirkt
thrones.cards.field.only: In welchen Kämpfen
thrones.cards.field.optional: Der Besitzer darf verzichten
thrones.cards.save: Karte speichern
thrones.cards.forget: Änderungen löschen
thrones.cards.discard: "Änderungen verwerfen"
thrones.cards.agree: "Unsere Karte ist gleich"
thrones.cards.unsaved: "Begonnen und noch nicht gespeichert: {cards}."
thrones.cards.set: Kartensatz
thrones.cards.set.base: Grundspiel
thrones.cards.set.new: Neue Karten
thrones.cards.box.base: Tippt eine Karte an, um sie zu korrigieren. Ein Fragezeichen heißt, dass nur eine Quelle ihre Werte nennt.
thrones.cards.box.new: Die Werte dieser Karten kennen wir nicht. Tippt eine leere an, um eine Karte aus eurer Schachtel einzugeben, jetzt oder wenn sie erstmals gespielt wird.

# The outlook
thrones.odds.title: Aussichten
thrones.odds.for: "Die Aussichten {area:in}"
thrones.odds.suppose: "Weitere Befehle zählen nur, wenn ihr sie hier annehmt."
thrones.odds.with-march: "Gerechnet mit {order}."
thrones.odds.any-card: "{house} siegt mit jeder Karte sicher."
thrones.odds.sure:
  one: "{house} siegt sicher mit dieser Karte: {cards}."
  other: "{house} siegt sicher mit jeder dieser Karten: {cards}."
thrones.odds.needed:
  one: "{house} hat keinen sicheren Sieg. Mit {more} Kampfstärke mehr würde {cards} sicher siegen."
  other: "{house} hat keinen sicheren Sieg. Mit {more} Kampfstärke mehr würden {cards} jeweils sicher siegen."
thrones.odds.never: "{house} hat keinen sicheren Sieg, und wie viel Kampfstärke dafür fehlt, lässt sich nicht sagen."
thrones.odds.last-unit: "Keine Kampfstärke sichert {house} den Sieg, denn eine Karte kann seine letzte Einheit vernichten."
thrones.odds.certain: sicher
thrones.odds.against: "Wenn {house} spielt"
thrones.odds.win: Sieg
thrones.odds.loss: Niederlage
thrones.odds.open: Gleichstand
thrones.odds.blade: Mit der Klinge
thrones.odds.slays: "vernichtet {count}"
thrones.odds.loses: "verliert {count}"
thrones.odds.key: "Jede Zeile ist eine Karte von {house}, jede Spalte eine von {opponent}. Ein Haken ist ein Sieg für {house}, ein Kreuz eine Niederlage; daneben stehen beide Summen und die vernichteten oder verlorenen Einheiten."
thrones.odds.key.short: † zählt die vernichteten Einheiten, − die verlorenen.
thrones.odds.chances: Die Siegchance, wenn eine von drei Karten gezogen wird
thrones.odds.best-offer: "Das beste Angebot: {cards}"
thrones.odds.own-offer: "Dein Angebot: {cards}"
thrones.odds.percent: "{percent} %"
thrones.odds.try: Tippe unten drei deiner Karten an, um ihre Chance zu sehen.
thrones.odds.no-chances: Die Chancen beim Ziehen aus drei Karten gibt es, sobald die Karten eingegeben sind.

# The battle calculator
thrones.calc.battle: Kampf
thrones.calc.begin: Tippt die Einheiten beider Seiten an.
thrones.calc.wins: siegt
thrones.calc.reset: Neu beginnen
thrones.calc.ground: Wo gekämpft wird
thrones.calc.castle: Stadt oder Festung
thrones.calc.fortification: Befestigung
thrones.calc.sea: Auf See
thrones.calc.neutral-force: Neutrale Armee
thrones.calc.rains: Herbstregen
thrones.calc.units: Einheiten
thrones.calc.routed: Geschlagen
thrones.calc.one-more: "{what}: {count}. Eins mehr"
thrones.calc.no-order: Keine
thrones.calc.support: Unterstützung
thrones.calc.from.land: Land
thrones.calc.from.sea: See
thrones.calc.from.port: Hafen
thrones.calc.support.land: Unterstützung vom Land
thrones.calc.support.sea: Unterstützung von See
thrones.calc.support.port: Unterstützung aus einem Hafen
thrones.calc.support.remove: Unterstützung entfernen
thrones.calc.card: Hauskarte
thrones.calc.card.attacker: Karte des Angreifers
thrones.calc.card.defender: Karte des Verteidigers
thrones.calc.by-name: Nach Name
thrones.calc.no-card: Karte entfernen
thrones.calc.icons: Ihre Symbole
thrones.calc.blank-cards: Tippt auf eine leere Karte, um sie von eurem Exemplar einzugeben.
thrones.calc.tracks: Pfade
thrones.calc.blade: Klinge
thrones.calc.higher.fiefdoms: Höher bei den Lehen
thrones.calc.higher.throne: Höher beim Eisernen Thron
thrones.calc.hands: Welche Karten auf der Hand sind und wie sie gespielt werden
thrones.calc.three-cards: Jede Seite bietet drei Karten an, eine wird gezogen

# The supply calculator
thrones.calc.supply: Nachschub
thrones.calc.barrels: "Fässer (mehr als {most} zählen als {most})"
thrones.calc.supply-train: "Fässer bei einer Nachschub\u00adkarawane"
thrones.calc.lone-units: Eine einzelne Einheit ist keine Armee und braucht keinen Nachschub.
thrones.calc.armies: Deine Armeen
thrones.calc.armies.hint: Füge jede deiner Armeen hinzu, um zu sehen, ob sie passen und was sonst weichen muss.
thrones.calc.add-army: Neue Armee der Größe
thrones.calc.take-away: "Diese Armee der Größe {count} entfernen"
thrones.calc.take-away.hint: Tippe eine Armee an, um sie zu entfernen.
thrones.calc.ways: {one: "So passt es", other: "{count} Möglichkeiten"}
thrones.calc.ways.key: Jede Gruppe ist eine Möglichkeit. Ein Kreuz ist eine Einheit, die wegfällt.
