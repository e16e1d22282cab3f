ring.list: "{items}"
ring.source.mount-doom: "Schicksalsberg: Wer das übersteht, vernichtet den Ring"
ring.source.ring-destroyed: Der Ring ist vernichtet. Ein letzter Schild zählt für die Wertung
ring.source.the-ring: Den Ring aufsetzen
ring.source.sauron-card: Saurons Karte
ring.source.nazgul-card: Nazgûlkarte
ring.source.black-rider: Der Schwarze Reiter hat den Ringträger gefunden
ring.line.friendship: Ein Feld der Freundschaftsleiste
ring.line.travelling: Ein Feld der Reiseleiste
ring.line.hiding: Ein Feld der Versteckleiste
ring.line.fighting: Ein Feld der Kampfleiste
ring.skip.moria: Moria überspringen
ring.skip.helms-deep: Helms Klamm überspringen
ring.skip.shelobs-lair: Kankras Lauer überspringen

ring.ask.tile: "Welches Kärtchen deckt {hobbit} auf?"
ring.ask.next-tile: "Welches Kärtchen deckt {hobbit} als Nächstes auf?"
ring.ask.action: "Was tut {hobbit}?"
ring.ask.another-card: "Spielt {hobbit} noch eine Karte?"
ring.ask.line:
  one: "Welchen Marker rückt {hobbit} 1 Feld vor?"
  other: "Welchen Marker rückt {hobbit} {count} Felder vor?"
ring.ask.big-shield: "Wie viel ist der verdeckte Schild von {hobbit} wert?"
ring.ask.roll: "Was würfelt {hobbit}?"
ring.ask.whom: Welcher Hobbit?
ring.ask.choose: Was wählt ihr?
ring.ask.option: "Was wählt {hobbit}?"
ring.ask.as-shown: "Was zeigt das Kärtchen für {hobbit}?"
ring.ask.pay.self: "Gibt {hobbit} {what} ab?"
ring.ask.pay.each: "Wer gibt {what} ab?"
ring.ask.pay.one: "Gibt ein Spieler {what} ab?"
ring.ask.pay.group: "Gibt die Gruppe {what} ab?"
ring.ask.do.self: "Nimmt {hobbit} das auf sich: {what}?"
ring.ask.do.each: "Wer nimmt das auf sich: {what}?"
ring.ask.do.one: "Nimmt ein Spieler das auf sich: {what}?"
ring.ask.do.group: "Nimmt die Gruppe das hin: {what}?"
ring.ask.about.event.preparations: "Würfelt {hobbit}, um 4 weitere Karten zu verteilen?"
ring.ask.about.event.barrow-downs: "Würfelt {hobbit}, um 2 Feinde zu besiegen oder Tom Bombadil zu nehmen?"
ring.ask.about.event.fly-you-fools: Wer geht 3 Schritte in die Finsternis?
ring.ask.about.event.shelob-appears: "Würfelt {hobbit} zweimal?"
ring.ask.about.event.saruman: Erfüllt die Gruppe Sarumans Forderung, wie sie auf eurem Plan steht?
ring.ask.about.skip.moria: "Würfelt {hobbit}, um jedem eine Lothlórien-Karte zu geben?"
ring.ask.about.tile.two-corruption-or-sauron: Wer geht 2 Schritte in die Finsternis?
ring.ask.about.tile.activate-sauron-or-sauron-moves: "Aktiviert {hobbit} Sauron?"
ring.ask.about.tile.symbols-or-event: Wirft die Gruppe die Symbole des Kärtchens ab?
ring.ask.charge: "{hobbit} muss {what} abgeben."
ring.ask.collect: "Noch zu zahlen: {what}. Wer gibt was?"
ring.ask.hand-over: "Wer bekommt Schilde von {hobbit}?"
ring.ask.doubt: "Steht das auf eurem Plan: {what}?"
ring.ask.read: Was steht auf eurem Exemplar?
ring.ask.elimination:
  one: "{hobbits} scheidet gleich aus. Greift jemand ein?"
  other: "{hobbits} scheiden gleich aus. Greift jemand ein?"
ring.ask.fatal:
  one: "{hobbits} scheidet gleich aus, und das Spiel ist verloren. Greift jemand ein?"
  other: "{hobbits} scheiden gleich aus, und das Spiel ist verloren. Greift jemand ein?"
ring.ask.loss: "Gleich ist das Spiel verloren ({ending}). Greift jemand ein?"
ring.ask.go-on: Soll es weitergehen?
ring.ask.foe: {one: "Welcher Feind erscheint?", other: "{count} Feinde erscheinen. Welcher kommt als Nächster?"}
ring.ask.defeat-any: {one: "Welcher Feind wird besiegt?", other: "{count} Feinde werden besiegt. Welcher zuerst?"}
ring.ask.lose-gandalf: Welche Gandalfkarte kommt aus dem Spiel?
ring.ask.skip: "Kein Feind liegt offen. Betritt die Gruppe {place}, oder zieht sie vorbei?"
ring.ask.minor-activation: "Was tut Sauron, bevor {hobbit} aufdeckt?"
ring.ask.activation: "Sauron wird gegen {hobbit} aktiviert. Was tut er?"
ring.ask.pick-symbol: "Welches eine Symbol erleidet {hobbit}?"
ring.ask.resource: "{hobbit} erreicht ein Lichtplättchen. Was zeigt es?"
ring.ask.resource-card: "Welche Lichtkarte nimmt {hobbit}?"
ring.open-point.discarded_gollum_rolls: Gollum wird abgeworfen, nicht gespielt. Muss trotzdem gewürfelt werden?
ring.open-point.foe_after_rejection: Das erste Kärtchen wurde abgelehnt, das nächste zeigt eine Aktivität. Erscheint dadurch ein Feind?

ring.explain.last-chance: Das ist der letzte Moment, in dem eine Karte oder der Ring helfen kann.
ring.explain.meeting: "Danach: {hobbits}, Sauron auf {sauron}."
ring.explain.on-space: "{hobbit} auf {space}"
ring.explain.rolled: "{hobbit} hat gewürfelt: {face}."
ring.explain.open-point: "Keine Regel ist bekannt. Wir meinen: ja. Eure Antwort gilt für den Rest dieses Spiels."
ring.explain.ring: Der Träger würfelt und rückt einen Marker um 4 minus die gewürfelten Symbole vor
ring.explain.read: Das kennen wir nicht. Tippt jede Wirkung an, einmal je Schritt, Karte oder Schild.
ring.explain.so-far: "Bisher: {effects}."
ring.explain.one-symbol: "Spielt er eine Karte, tippt das eine Symbol an, das {hobbit} für sich wählt."
ring.explain.every-symbol: "Spielt er eine Karte, tippt jedes ihrer Symbole an: Alle treffen {hobbit}."
ring.explain.push-back: "Auf Feld {space}"
ring.explain.first-tile-foe: Eine Aktivität als erstes Kärtchen des Zuges bringt einen Feind.
ring.explain.skip.moria: Wer vorbeizieht, verpasst auch Lothlórien; der Ringträger darf aber würfeln, um jedem eine Karte von dort zu geben. Dann erscheinen 4 Feinde.
ring.explain.skip.helms-deep: Zieht ihr vorbei, erscheinen 4 Feinde.
ring.explain.skip.shelobs-lair: Vorbeiziehen kostet das Buch oder Schattenfell, und 4 Feinde erscheinen.

ring.choice.accept: Niemand greift ein
ring.choice.draw: {one: "{count} Karte ziehen", other: "{count} Karten ziehen"}
ring.choice.heal: 1 Schritt zum Licht
ring.choice.end-turn: Zug beenden
ring.choice.detour: "Kärtchen „{tile}“, Marker auf „{line}“"
ring.choice.pay.self: "{hobbit} zahlt"
ring.choice.pay.one: Ein Spieler zahlt
ring.choice.pay.group: Die Gruppe zahlt
ring.choice.pay-not.self: "{hobbit} zahlt nicht"
ring.choice.pay-not.one: Niemand zahlt
ring.choice.pay-not.group: Die Gruppe zahlt nicht
ring.choice.do.self: "{hobbit} tut es"
ring.choice.do.one: Ein Spieler tut es
ring.choice.do.group: Ja
ring.choice.do-not.self: "{hobbit} tut es nicht"
ring.choice.do-not.one: Niemand tut es
ring.choice.do-not.group: Nein
ring.choice.all-pay: "{hobbits} zahlen"
ring.choice.none-pays: Keiner von ihnen zahlt
ring.choice.cannot-pay: "{hobbit} kann nicht"
ring.choice.using: "{choice}, mit {cards}"
ring.choice.gives: "{hobbit} gibt {what}"
ring.choice.gets: "{hobbit} erhält {what}"
ring.choice.ring: Ring aufsetzen
ring.choice.gandalf: "{card} ({hobbit} zahlt)"
ring.choice.for-cost: "{card}, zum Bezahlen"
ring.explain.for-cost: "Zählt beim Bezahlen als {count} Joker und zieht keinen Marker"
ring.choice.done: Das ist alles
ring.choice.no-effect: Nichts geschieht
ring.choice.remember: Das ist alles, bitte merken
ring.choice.remember-nothing: Nichts, bitte merken
ring.choice.differs.event: Dieses Ereignis ist bei uns anders
ring.choice.differs.space: Dieses Feld ist bei uns anders
ring.choice.fight: "{hobbit} zahlt und besiegt „{foe}“"
ring.choice.defeat: "„{foe}“ umsonst besiegen"
ring.choice.enter: "{place} betreten"
ring.choice.skip: "Direkt nach {place}"
ring.choice.skip-for: "„{card}“ abwerfen und direkt nach {place}"
ring.choice.sauron-draws: 1 Karte ziehen
ring.choice.sauron-refills: Auf 6 Karten auffüllen
ring.choice.nazgul: Nazgûlkarte spielen
ring.choice.whole-card: Das ist die ganze Karte
ring.choice.push-back: Reiter zurückdrängen

ring.choices.answer: Antwort
ring.choices.activity-tile: Aktivitätskärtchen
ring.choices.tile: Andere Kärtchen
ring.choices.reject: Kärtchen ablehnen
ring.choices.white: Weiße Hobbitkarte
ring.choices.grey: Graue Hobbitkarte
ring.choices.white-feature: Weiße Sonderkarten
ring.choices.grey-feature: Graue Sonderkarten
ring.choices.action: Oder stattdessen
ring.choices.line: Aktivitätsleisten
ring.choices.face: Der Würfel
ring.choices.everyone: Alle auf einmal
ring.choices.each: Einzeln
ring.choices.rescue: Was helfen könnte
ring.choices.foe: Feinde im Stapel
ring.choices.symbol: Symbole auf Saurons Karte
ring.choices.sauron: Oder stattdessen
ring.choices.remembered: Schon bekannte Karten
ring.choices.effect-self: Der betroffene Hobbit
ring.choices.effect-one: Ein Hobbit eurer Wahl
ring.choices.effect-each: Jeder Hobbit
ring.choices.effect-bearer: Der Ringträger
ring.choices.effect-table: Der Tisch
ring.choices.ring: Der Ring
ring.choices.gandalf: Gandalf
ring.choices.yellow: Gelbe Karten
ring.choices.ability: Einmal pro Spiel
ring.choices.special: Zusatzkarten
ring.choices.resource: Lichtkarten
ring.choices.fight: Feinde
ring.choices.before-event: Vor dem eben eingetretenen Ereignis
ring.choices.before-turn-end: Vor dem Ende des letzten Zuges
ring.choices.differs: Unser Plan ist anders
ring.choices.discard: Eine Sonderkarte wurde abgeworfen

ring.option.draw: Ziehen
ring.option.heal: Heilen
ring.option.foes: Die Feinde
ring.option.card: Die Karte
ring.option.dot: Der Punkt
ring.option.both: Beides
ring.option.first: Das Erste
ring.option.second: Das Zweite
ring.option.third: Das Dritte
ring.option.found: Die richtige Farbe kam
ring.option.not-tried: Nicht versucht oder aufgegeben
ring.option.unpaid: Er konnte einen Fehlversuch nicht zahlen
ring.option.it-does: Ja
ring.option.it-does-not: Nein
ring.option.same: Ja
ring.option.differs: Nein, bei uns anders
ring.option.no-token: Hier liegt kein Plättchen
ring.option.another: Eine andere

ring.palette.corrupt: Schritt in die Finsternis
ring.palette.heal: Schritt zum Licht
ring.palette.roll: Würfeln
ring.palette.draw: Karte ziehen
ring.palette.discard: Karte abwerfen
ring.palette.take-shield: Schild nehmen
ring.palette.pay-shield: Schild zahlen
ring.palette.pay-token: "Lebens\xadplättchen abgeben"
ring.palette.pay-ring: Ring-Plättchen abgeben
ring.palette.sauron: Sauron rückt vor
ring.palette.sauron-back: Sauron weicht zurück
ring.palette.advance: Marker vorrücken
ring.palette.event: Nächstes Ereignis
ring.palette.take-heart: Herz nehmen
ring.palette.take-sun: Sonne nehmen
ring.palette.take-ring-token: Ring-Plättchen nehmen
ring.palette.group-shield: Gruppe zahlt 1 Schild
ring.palette.foes: Feind aufdecken
ring.palette.defeat-any: Feind besiegen
ring.palette.rider: Reiter zieht weiter
ring.palette.rider-back: Reiter weicht zurück
ring.palette.sauron-hand: Sauron zieht eine Karte

ring.step.turn: Beginn eines Zuges
ring.step.tile: Erstes Kärtchen des Zuges
ring.step.next-tile: Ein weiteres Kärtchen
ring.step.event: Das nächste Ereignis
ring.step.action: Karten spielen
ring.step.scenario-end: Ende des Szenarios
ring.step.mount-doom: Den Ring vernichten

ring.moment.event: wenn ein Ereignis bevorsteht
ring.moment.result: wenn gerade gewürfelt wurde
ring.moment.die: wenn ein Wurf fällig, aber noch nicht gefallen ist
ring.moment.sauron: wenn Sauron gleich zieht
ring.moment.life-tokens: wenn am Ende eines Szenarios die Lebensplättchen gezählt werden
ring.moment.tile-effect: wenn gerade ein Kärtchen aufgedeckt wurde
ring.moment.turn-end: wenn ein Zug gleich endet
ring.moment.crossroads: wenn die Gruppe vor einem Szenario steht

ring.amount.shield: {one: "1 Schild", other: "{count} Schilde"}
ring.amount.heart: {one: "1 Herz", other: "{count} Herzen"}
ring.amount.sun: {one: "1 Sonne", other: "{count} Sonnen"}
ring.amount.ring: {one: "1 Ring-Plättchen", other: "{count} Ring-Plättchen"}
ring.amount.any: {one: "1 Lebensplättchen", other: "{count} Lebensplättchen"}
ring.cost.nothing: nichts
ring.cost.symbols: {one: "1 {symbol}-Symbol", other: "{count} {symbol}-Symbole"}
ring.cost.cards.any: {one: "1 Karte", other: "{count} Karten"}
ring.cost.cards.white: {one: "1 weiße Karte", other: "{count} weiße Karten"}
ring.cost.cards.grey: {one: "1 graue Karte", other: "{count} graue Karten"}
ring.cost.cards.yellow: {one: "1 gelbe Karte", other: "{count} gelbe Karten"}
ring.cost.matching:
  one: 1 Symbol wie auf der aufgedeckten Karte
  other: "{count} Symbole wie auf der aufgedeckten Karte"
ring.cost.card: "die Karte „{card}“"
ring.cost.whole-hand: alle Handkarten
ring.cost.all-shields: alle eigenen Schilde
ring.cost.as-shown: das Aufgedruckte

ring.effect.nothing: nichts geschieht
ring.effect.other: Weiteres folgt
ring.effect.eliminated: er scheidet aus
ring.effect.for.active: "{effect} (aktiver Spieler)"
ring.effect.for.bearer: "{effect} (Ringträger)"
ring.effect.for.each: "{effect} (alle)"
ring.effect.for.others: "{effect} (alle anderen)"
ring.effect.for.one: "{effect} (ein Hobbit)"
ring.effect.corrupt: {one: "1 Schritt in die Finsternis", other: "{count} Schritte in die Finsternis"}
ring.effect.heal: {one: "{count} Schritt zum Licht", other: "{count} Schritte zum Licht"}
ring.effect.roll: {one: "würfeln", other: "{count}-mal würfeln"}
ring.effect.result: den Wurf erleiden
ring.effect.draw: {one: "1 Karte ziehen", other: "{count} Karten ziehen"}
ring.effect.sauron: "Sauron zieht {count}"
ring.effect.sauron-back: "Sauron weicht {count} zurück"
ring.effect.sauron-per-space: "Sauron zieht 1 je fehlendem Feld der Leiste „{name}“"
ring.effect.event: das nächste Ereignis
ring.effect.take: "„{name}“ nehmen"
ring.effect.charge: "{cost} abgeben"
ring.effect.card-symbol: {one: "1 Karte oder 1 Feind", other: "{count} Karten oder Feinde"}
ring.effect.choose: eine Wahl
ring.effect.either: "{first} oder {second}"
ring.effect.believed: "wir vermuten: {effect}"
ring.effect.option: "„{option}“: {effect}"
ring.effect.nested: "[{effect}]"
ring.effect.if: "Wenn {conditions}: {then}. Sonst: {otherwise}"
ring.effect.if-complete: "die Leiste „{name}“ beendet ist"
ring.effect.if-reached: "der {name}-Marker Feld {count} erreicht hat"
ring.effect.demand.cost: "{who} darf {cost} abgeben. Wenn ja: {then}. Sonst: {otherwise}"
ring.effect.demand.free: "{who} darf das auf sich nehmen: {then}. Sonst: {otherwise}"
ring.who.self: Der betroffene Hobbit
ring.who.active: Der aktive Spieler
ring.who.bearer: Der Ringträger
ring.who.each: Jeder Spieler
ring.who.others: Jeder andere Spieler
ring.who.one: Ein Spieler
ring.who.group: Die Gruppe
ring.effect.remove-cards: "die übrigen Sonderkarten von {name} verfallen"
ring.effect.end: das Spiel ist verloren
ring.effect.end-early: Isengart endet, und Helms Klamm wird übersprungen
ring.effect.spells: "reihum würfeln bis zur leeren Seite; wer {cost} abgibt, ignoriert sein Ergebnis"
ring.effect.chore.preparations: 4 Karten verteilen
ring.effect.chore.lothlorien-gifts: eine Lothlórien-Karte für jeden
ring.effect.ask: in eurem Exemplar nachlesen
ring.effect.read: in eurem Exemplar nachlesen
ring.effect.advance: "einen Marker um {count} vorrücken"
ring.effect.shields: {one: "1 Schild nehmen", other: "{count} Schilde nehmen"}
ring.effect.group-shield: {one: "die Gruppe zahlt 1 Schild", other: "die Gruppe zahlt {count} Schilde"}
ring.effect.token.heart: {one: "1 Herz nehmen", other: "{count} Herzen nehmen"}
ring.effect.token.sun: {one: "1 Sonne nehmen", other: "{count} Sonnen nehmen"}
ring.effect.token.ring: {one: "1 Ring-Plättchen nehmen", other: "{count} Ring-Plättchen nehmen"}
ring.effect.spare: kein Schaden durch fehlende Lebensplättchen
ring.effect.lend-token: ein fehlendes Lebensplättchen wird ersetzt
ring.effect.hand-over: einem anderen Schilde geben
ring.effect.take-ring: den Ring nehmen
ring.effect.open-point: Gollum abgeworfen
ring.effect.foes: {one: "1 Feind erscheint", other: "{count} Feinde erscheinen"}
ring.effect.defeat-any: {one: "einen beliebigen Feind besiegen", other: "{count} beliebige Feinde besiegen"}
ring.effect.lose-gandalf: eine Gandalfkarte verfällt
ring.effect.tile-activation: Sauron aktivieren
ring.effect.rider: "der Reiter zieht {count}"
ring.effect.rider-back: "der Reiter weicht {count} zurück"
ring.effect.sauron-hand: {one: "Sauron zieht 1 Karte", other: "Sauron zieht {count} Karten"}

ring.warning.foes: "{count} Feinde. Mit 8 am Zugende ist das Spiel verloren."
ring.warning.overrun: "{count} Feinde! Endet ein Zug so, ist das Spiel verloren."
ring.warning.rider: "Reiter auf {space}. Erreicht er die 15, ist das Spiel verloren."
ring.warning.last-event: Mit dem nächsten Ereignis ist das Spiel verloren.
ring.warning.fatal-event: Das nächste Ereignis kann das Spiel kosten.

ring.risk.roll: "Ein Wurf lässt {hobbit} ausscheiden"
ring.risk.event: Ein Ereignis kommt vor dem nächsten Aktivitätskärtchen
ring.risk.mount-doom: Der Ring wird vernichtet
ring.risk.mount-doom-now: Der Ring wird vernichtet, wenn die Versuche jetzt beginnen
ring.risk.sauron-decides: Saurons Karten ersetzen den Würfel, daher gibt es keine Wahrscheinlichkeiten.
ring.risk.unknown-mix: Wir kennen die Verteilung der dunklen Ereigniskärtchen nicht. Gebt eure unter „Mein Exemplar“ ein, um die Wahrscheinlichkeiten zu sehen.
ring.risk.no-cards-played: "Annahme: Niemand hilft mit einer Karte."
ring.risk.holds-cards: "Annahme: Er kann bei „Zwei Karten“ abwerfen, und keine Karte hilft. Kann er es nicht: {odds} ({percent} %)."
ring.risk.all-hold-cards: "Annahme: Alle können bei „Zwei Karten“ abwerfen, und keine Karte hilft. Kann es niemand: {odds} ({percent} %)."
ring.risk.shuffled: "Annahme: Die Kärtchen liegen in zufälliger Reihenfolge, und keines wird abgelehnt."
ring.risk.pays-tiles: "Annahme: zufällige Reihenfolge, kein abgelehntes Kärtchen, und die Gruppe zahlt, wann immer ein Kärtchen es erlaubt. Zahlt sie nie: {odds} ({percent} %)."
