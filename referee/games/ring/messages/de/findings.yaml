finding.ring.setup.players.few: "Das Spiel braucht mindestens 2 Hobbits, nicht {count}."
finding.ring.setup.players.which: "Bei {count} Spielern sind die Hobbits {hobbits}."
finding.ring.setup.players.stranger: "{hobbit} muss unter den Spielern und auf dem Plan stehen, oder in keinem von beiden."
finding.ring.setup.difficulty: "Sauron beginnt auf 15, 12 oder 10, nicht auf {space}."
finding.ring.setup.boxes: "Dafür braucht ihr die Erweiterung „{box}“, und die ist nicht im Spiel."
finding.ring.setup.scenario: "Die Hobbits haben {tokens}, das Spiel enthält aber nur {supply}."
finding.ring.journey.route.unknown: "Auf der Reise gibt es keinen Ort „{place}“."
finding.ring.journey.route.no-skip: Überspringen lassen sich nur Moria, Helms Klamm und Kankras Lauer, und nur direkt vor ihrem Beginn.
finding.ring.journey.skip-moria:
  one: Moria lässt sich nicht überspringen, solange 1 Feind offen liegt.
  other: "Moria lässt sich nicht überspringen, solange {count} Feinde offen liegen."
finding.ring.journey.skip-helms-deep:
  one: Helms Klamm lässt sich nicht überspringen, solange 1 Feind offen liegt.
  other: "Helms Klamm lässt sich nicht überspringen, solange {count} Feinde offen liegen."
finding.ring.journey.skip-shelob:
  one: Kankras Lauer lässt sich nicht überspringen, solange 1 Feind offen liegt.
  other: "Kankras Lauer lässt sich nicht überspringen, solange {count} Feinde offen liegen."
finding.ring.journey.skip-shelob.card: "Die Gruppe muss eine der Karten {cards} haben und abwerfen."
finding.ring.turn.sequence: "Das beantwortet die offene Frage nicht: {question}"
finding.ring.turn.sequence.option: "„{option}“ geht hier nicht. Zur Wahl stehen: {options}."
finding.ring.turn.sequence.unknown-step: "Im Spiel gibt es keinen Schritt „{step}“."
finding.ring.turn.sequence.no-scenario: "„{card}“ ist nur während eines Szenarios nutzbar."
finding.ring.turn.order: "Das gilt für {due}, nicht für {hobbit}."
finding.ring.turn.reveal.stop: "{place} ist eine Station, ohne Kärtchen und Aktivitätsleisten."
finding.ring.turn.tile-mix:
  one: "Kein Kärtchen „{tile}“ ist mehr übrig: {count} kam in diesem Szenario schon."
  other: "Kein Kärtchen „{tile}“ ist mehr übrig: {count} kamen in diesem Szenario schon."
finding.ring.turn.activity-tile.own-line: "Die Leiste „{line}“ ist noch nicht abgeschlossen, also bewegt dieses Kärtchen deren Marker und keinen anderen."
finding.ring.turn.tile-mix.box: "Das Kärtchen „{tile}“ gehört zu einer Erweiterung, die nicht im Spiel ist."
finding.ring.turn.tile-mix.unknown: "Es gibt kein Kärtchen „{tile}“."
finding.ring.turn.tile-mix.too-many: "Das Spiel hat nicht {count} Kärtchen „{tile}“."
finding.ring.turn.reject-tile: Das letzte Kärtchen wurde abgelehnt, also gilt dieses.
finding.ring.turn.reject-tile.box: Ablehnen darf man ein Kärtchen nur im Spiel mit den dunklen Ereigniskärtchen.
finding.ring.turn.actions: "{hobbit} hat eine Karte gespielt, und das ist seine Aktion in diesem Zug."
finding.ring.turn.actions.none: "{hobbit} hat seine Aktion noch nicht ausgeführt."
finding.ring.turn.play-cards.white: "{hobbit} hat eine weiße Karte gespielt, die zweite muss also grau sein. Nur Pippin darf zwei einer Farbe spielen."
finding.ring.turn.play-cards.grey: "{hobbit} hat eine graue Karte gespielt, die zweite muss also weiß sein. Nur Pippin darf zwei einer Farbe spielen."
finding.ring.turn.play-cards.colour: "„{card}“ ist weder weiß noch grau und zählt nicht zu den Karten des Zuges."
finding.ring.turn.advance.complete: "Die Leiste „{line}“ ist abgeschlossen, ihr Marker kann nicht weiter."
finding.ring.turn.advance.missing: "{place} hat keine Leiste „{line}“, also zieht kein Marker."
finding.ring.turn.advance.complete-here: "Auf unserem Plan von {place} endet die Leiste „{line}“ hier. Ist eure länger?"
finding.ring.turn.advance.missing-here: "Unser Plan von {place} hat keine Leiste „{line}“. Eurer schon?"
finding.ring.turn.advance.beyond: "Auf der Leiste „{line}“ gibt es hier kein Feld {steps}."
finding.ring.hobbits.frodo: "Frodos Fähigkeit gilt nur für weiße Hobbitkarten. „{card}“ bewegt den {line}-Marker."
finding.ring.cards.wild: "„{card}“ ist kein Joker und bewegt den {line}-Marker."
finding.ring.cards.feature.unknown: "Es gibt keine Karte „{card}“."
finding.ring.cards.feature.gone: "„{card}“ ist aus dem Spiel."
finding.ring.cards.feature.not-in-play: "Niemand hat „{card}“: Die Karte ist nicht ins Spiel gekommen."
finding.ring.cards.feature.holder: "„{card}“ ist bei {hobbit}."
finding.ring.cards.feature.twice: "Die Karte „{card}“ gibt es nur einmal."
finding.ring.cards.special.moment: "„{card}“ wird gespielt, {moment}."
finding.ring.corruption.heal: "{hobbit} steht schon auf 0, Heilen bringt also nichts."
finding.ring.corruption.die: "Der Würfel hat keine Seite „{face}“. Seine Seiten sind: {faces}."
finding.ring.corruption.eliminated-player: "{hobbit} ist nicht im Spiel."
finding.ring.symbol.big-shield: "Ein verdeckter Schild ist 1, 2 oder 3 wert, nicht {value}."
finding.ring.events.order: "Hier können nicht {count} Ereignisse eingetreten sein."
finding.ring.events.order.nothing-differs: Gerade hat kein Ereignis und kein Feld gewirkt. Für Früheres nehmt „Spielplan abgleichen“.
finding.ring.events.who-pays: "Diese Kosten trägt {due}, nicht {hobbit}."
finding.ring.events.who-pays.alone: Das muss ein Spieler allein zahlen. Aufteilen geht nicht.
finding.ring.events.who-pays.name: Mehrere Hobbits könnten das zahlen. Gebt an, wer es tut.
finding.ring.events.paying.short: "Das kostet {due}, doch von {hobbits} gibt es nur {held}."
finding.ring.events.paying.cards: "Das kostet {cost}. Dafür reicht nicht: {cards}."
finding.ring.events.paying.stand-in: "„{card}“ kann diese Kosten nicht ersetzen."
finding.ring.events.paying.not-due: "Noch zu zahlen: {due}."
finding.ring.events.paying.unconfirmed: "Auf unserem Plan kostet das {cost}, und dafür reicht es nicht. Ist eurer anders?"
finding.ring.events.interrupt: "Das war für den Moment gedacht, {moment}. Dort steht das Spiel aber nicht."
finding.ring.the-ring.wear: "Der Ring wurde in {place} schon aufgesetzt. Das geht nur einmal pro Szenario."
finding.ring.the-ring.wear.no-scenario: Der Ring darf nur während eines Szenarios aufgesetzt werden.
finding.ring.the-ring.wear.bearer: "Nur der Ringträger, {hobbit}, darf den Ring aufsetzen."
finding.ring.the-ring.wear.belt: Ohne Wurf bewegt der Ring keinen Marker.
finding.ring.gandalf.call.gone: "„{card}“ ist verbraucht. Jede Gandalfkarte wirkt einmal pro Spiel."
finding.ring.gandalf.call.unknown: "„{card}“ ist keine Gandalfkarte."
finding.ring.gandalf.call.alone: Ein Spieler zahlt alle 5 Schilde für Gandalf. Zusammenlegen geht nicht.
finding.ring.gandalf.call.short: "Gandalf kostet einen Spieler {due}, doch von {hobbits} gibt es nur {held}."
finding.ring.gandalf.call.moment: "„{card}“ wird gerufen, {moment}."
finding.ring.yellow-cards.play: "„{card}“ lässt sich nicht einfach jederzeit spielen."
finding.ring.yellow-cards.play.stand-in: "„{card}“ wird beim Zahlen anstelle von Schilden eingesetzt."
finding.ring.yellow-cards.play.moment: "„{card}“ wird gespielt, {moment}."
finding.ring.yellow-cards.rivendell.staff: Der Stab wirkt nur gegen ein Kärtchen mit Sonnenuhr und drei Dingen.
finding.ring.gandalf.cards.no-symbols: "„{card}“ liefert keine Symbole zum Bezahlen."
finding.ring.yellow-cards.lothlorien.phial: In diesem Zug ist kein Kärtchen mehr fällig, die Phiole hat also nichts zu verhindern.
finding.ring.yellow-cards.friends-and-foes.shields-only: Mit dem Ent-Trunk werden nur Schilde weitergegeben.
finding.ring.powers.once.gone: "„{card}“ ist verbraucht. Die Karte wirkt einmal pro Spiel."
finding.ring.powers.abilities.moment: "„{card}“ wird eingesetzt, {moment}."
finding.ring.powers.abilities.own-turn: "„{card}“ ist nur nutzbar, wenn {hobbit} am Zug ist."
finding.ring.powers.abilities.action-over: Die Aktion dieses Zuges ist vorbei, weitere Karten gehen nicht.
finding.ring.powers.abilities.no-token-foe: Kein offener Feind kostet Lebensplättchen.
finding.ring.foes.reveal.unknown: "Es gibt keinen Feind „{foe}“."
finding.ring.foes.reveal.displayed: "„{foe}“ liegt schon offen."
finding.ring.foes.reveal.defeated: "„{foe}“ ist besiegt und nicht mehr im Stapel."
finding.ring.foes.reveal.twice: "Die Karte „{foe}“ gibt es nur einmal, sie liegt aber an zwei Orten."
finding.ring.foes.defeat: "Der Feind ganz links, „{leftmost}“, muss vor „{foe}“ besiegt werden."
finding.ring.foes.defeat.none: Kein Feind liegt offen.
finding.ring.foes.defeat.absent: "„{foe}“ liegt nicht offen."
finding.ring.foes.defeat.no-turn: Feinde bekämpft nur der aktive Spieler, in seinem Zug in einem Szenario.
finding.ring.foes.defeat.busy: Zuerst müssen die fälligen Feinde aufgedeckt oder besiegt werden.
finding.ring.foes.costs.gandalf: Dieser Feind kostet eine unbenutzte Gandalfkarte, und es ist keine mehr da.
finding.ring.foes.black-gate: Das Schwarze Tor braucht die Erweiterung „Die Feinde“.
finding.ring.sauron.activation.nazgul: Bei einem schwarzen Quadrat füllt Sauron seine Hand auf oder spielt eine Sauronkarte. Nazgûlkarten gehen nur zu Beginn eines Zuges.
finding.ring.sauron.minor-activation.first: Laut der Übersicht eines Fans warten Ring und Kämpfe, bis Sauron zu Beginn des Zuges gehandelt hat.
finding.ring.sauron.cards.symbols: "Eine Sauronkarte hat höchstens 3 Symbole, nicht {count}."
finding.ring.sauron.cards.empty-hand: Sauron hat keine Karte auf der Hand.
finding.ring.sauron.cards.deck-empty: "Sauron hält alle seine {count} Karten, es ist keine mehr zu ziehen."
finding.ring.sauron.cards.too-many: "Sauron hätte {count} Karten auf der Hand, aber es gibt nur {supply}."
finding.ring.sauron.nazgul-cards: Sauron hat keine Nazgûlkarte.
finding.ring.sauron.nazgul-cards.used: "„{card}“ wurde gespielt und kehrt nicht zurück."
finding.ring.sauron.nazgul-cards.too-many: "Es gibt 9 Nazgûlkarten, nicht {count}."
finding.ring.sauron.resource-tokens.moment: "„{card}“ wird gespielt, {moment}."
finding.ring.black-rider.push-back: "Der Schwarze Reiter lässt sich nicht weiter als bis {space} zurückdrängen."
finding.ring.black-rider.push-back.turned: Nach eurer Auslegung lässt sich der Schwarze Reiter nach dem Wenden nicht mehr zurückdrängen.
finding.ring.black-rider.ride: "Der Schwarze Reiter bleibt stehen: Er beginnt jedes Szenario auf 15."
finding.ring.mount-doom.sauron: Am Schicksalsberg darf Sauron keine Nazgûlkarten mehr spielen.
finding.ring.ending.overview: Das Spiel ist zu Ende.
finding.ring.ending.last-event: Mordors letztes Ereignis lässt sich nicht ignorieren. Erreicht der Marker es, ist das Spiel verloren.
