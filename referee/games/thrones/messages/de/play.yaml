thrones.chapter: "Runde {round}"

thrones.step.westeros: Westeroskarten
thrones.step.winter: Der Winter naht
thrones.step.supply: Nachschub
thrones.step.reconcile: Armeen anpassen
thrones.step.mustering: Appell
thrones.step.muster: Appell
thrones.step.auction: Bieten um einen Pfad
thrones.step.tie: Gleichstand entscheiden
thrones.step.crowns: Spiel der Throne
thrones.step.wildlings: Angriff der Wildlinge
thrones.step.wildling-reward: Belohnung der Nachtwache
thrones.step.wildling-losses: Verluste durch die Wildlinge
thrones.step.fill-queue: Westerosreihen auffüllen
thrones.step.planning: Planung
thrones.step.raven: Der Rabe
thrones.step.raids: Plündern
thrones.step.marches: Märsche
thrones.step.port-capture: Eroberung eines Hafens
thrones.step.consolidate: Zusammenziehen der Kräfte
thrones.step.round-end: Rundenende
thrones.step.game-over: Spielende

thrones.jump.westeros: Westeroskarten
thrones.jump.supply: Nachschub
thrones.jump.mustering: Appell
thrones.jump.auction-iron-throne: "Gebote: Eiserner Thron"
thrones.jump.auction-fiefdoms: "Gebote: Lehen"
thrones.jump.auction-kings-court: "Gebote: Hofintrigen"
thrones.jump.crowns: Spiel der Throne
thrones.jump.wildlings: Angriff der Wildlinge
thrones.jump.planning: Planung
thrones.jump.raids: Plündern
thrones.jump.marches: Märsche
thrones.jump.consolidate: Zusammenziehen der Kräfte
thrones.jump.game-over: Spielende

thrones.ask.westeros: Welche drei Westeroskarten wurden aufgedeckt?
thrones.ask.westeros.foretold: Führt die vorderste Karte jeder Reihe aus.
thrones.ask.winter: "Der Winter naht: Mischt die Karte in Stapel {deck} und zieht davon neu. Welche Karte kommt?"
thrones.ask.fill-queue:
  one: Welche Karte füllt die Lücke in den Westerosreihen?
  other: "Welche {count} Karten füllen die Westerosreihen?"
thrones.ask.reconcile:
  one: "Welche Einheiten entfernt {houses}, damit der Nachschub reicht?"
  other: "Welche Einheiten entfernen {houses}, damit der Nachschub reicht?"
thrones.ask.muster: {one: "Was mustert {houses}?", other: "Was mustern {houses}?"}
thrones.ask.auction: "Was bietet jedes Haus für den Pfad „{track}“?"
thrones.ask.wildlings: "Die Wildlinge greifen mit Stärke {strength} an. Was bietet jedes Haus?"
thrones.ask.tie: "In welche Reihenfolge bringt {holder} die gleichen Gebote für den Pfad „{track}“?"
thrones.ask.tie.highest: "Wen belohnt {holder} unter den Höchstbietenden?"
thrones.ask.tie.lowest: "Gleichstand beim niedrigsten Gebot: {holder} entscheidet. Wer verliert 4 Punkte?"
thrones.ask.wildling-reward: "Welche Hauskarte nimmt {house} zurück?"
thrones.ask.wildling-losses:
  one: "Welche Einheiten verliert {houses} an die Wildlinge?"
  other: "Welche Einheiten verlieren {houses} an die Wildlinge?"
thrones.ask.planning: Legt eure Befehle verdeckt. Sind alle bereit zum Aufdecken?
thrones.ask.raven: "Tauscht {house} mit dem Raben einen Befehl aus?"
thrones.ask.raid: "Wo plündert {house}?"
thrones.ask.raids: Wer plündert als Nächstes?
thrones.ask.march: "Wohin marschiert {house}?"
thrones.ask.marches: Wer marschiert als Nächstes?
thrones.ask.port-capture: "Wie viele Schiffe übernimmt {house} {port:in}?"
thrones.ask.consolidate: "Wo werden Kräfte zusammengezogen?"
thrones.ask.consolidate.waiting: "Welcher Spezialbefehl wird als Nächstes ausgeführt?"

thrones.story.westeros: "Westeroskarten: {cards}"
thrones.story.redraw: "Auf „Der Winter naht“ folgt „{card}“"
thrones.story.fill-queue:
  zero: Keine Karte kommt in die Reihen
  one: "Neu in den Reihen: {cards}"
  other: "Neu in den Reihen: {cards}"
thrones.story.disband: "{house} löst {units} auf"
thrones.story.wildling-losses: "{house} verliert {units} an die Wildlinge"
thrones.story.step-down: "{house} stuft wegen der Wildlinge {knights} zu Infanterie herab"
thrones.story.step-down.and-lose: "{house} verliert {units} an die Wildlinge und stuft {knights} zu Infanterie herab"
thrones.story.upgraded: "{units} anstelle von Infanterie"
thrones.story.muster:
  zero: "{house} mustert nichts"
  other: "{house} mustert {units}"
thrones.story.no-more-mustering: Sonst mustert niemand
thrones.story.bid: "{house} hat sein Gebot gewählt"
thrones.story.one-bid: "{house}\u00a0{bid}"
thrones.story.bids: "Gebote: {bids}"
thrones.story.auction: "Gebote für den Pfad „{track}“: {bids}"
thrones.story.watch-wins: "Die Nachtwache hält mit {total} gegen {strength} stand: {bids}"
thrones.story.wildlings-win: "Die Wildlinge brechen mit {strength} gegen {total} durch: {bids}"
thrones.story.tie: "{holder} ordnet den Pfad „{track}“: {houses}"
thrones.story.wildling-tie: "{holder} entscheidet den Gleichstand: Die Wahl fällt auf {house}"
thrones.story.take-back: "{house} nimmt {card} zurück"
thrones.story.take-nothing: "{house} nimmt keine Karte zurück"
thrones.story.plan: "{house} hat seine Befehle gelegt"
thrones.story.lay-one-time: "{house} legt verdeckt einen Spezialbefehl {area:nach}"
thrones.story.plan-one-time: "{house} legt keinen Spezialbefehl"
thrones.story.reveal-orders: Die Befehle werden aufgedeckt
thrones.story.one-order: "{order} {area:in}"
thrones.story.name-orders:
  zero: Kein Befehl wird genannt
  one: "Befehl genannt: {orders}"
  other: "Befehle genannt: {orders}"
thrones.story.raven: "{house} schickt den Raben: {order} {area:in}"
thrones.story.no-raven: "{house} nutzt den Raben nicht"
thrones.story.raid: "{house} plündert {origin:von} aus {targets:in}"
thrones.story.raid.pillage: "{house} plündert {origin:von} aus {targets:in} und macht Beute"
thrones.story.raid.idle: "{house} lässt den Plünderbefehl {origin:in} verfallen"
thrones.story.no-more-raids: Niemand plündert mehr
thrones.story.column: "{units} {area:nach}"
thrones.story.march: "{house} marschiert {origin:von} aus: {columns}"
thrones.story.march.attack: "{house} greift {enemy} {origin:von} aus an: {columns}."
thrones.story.march.neutral: "{house} greift {origin:von} aus eine neutrale Armee an: {columns}."
thrones.story.march.idle: "{house} bleibt {origin:in}"
thrones.story.no-more-marches: Niemand marschiert mehr
thrones.story.one-gain: "{house} {power}"
thrones.story.consolidate:
  zero: Niemand zieht Kräfte zusammen
  one: "Zusammenziehen der Kräfte: {gains}"
  other: "Zusammenziehen der Kräfte: {gains}"
thrones.story.capture-port:
  zero: "{house} zerstört die Schiffe {port:in}"
  one: "{house} übernimmt {count} Schiff {port:in}"
  other: "{house} übernimmt {count} Schiffe {port:in}"
thrones.story.forgo: "{house} lässt einen Spezialbefehl {area:in} verfallen: {order}"
thrones.story.recruit: "{house} rekrutiert {units} {area:in}"
thrones.story.supply-train: "Eine Nachschubkarawane {area:in} bringt {house} auf Nachschub {level}"
thrones.story.forced-march: "{house} sammelt per Gewaltmarsch {units} {area:in}"
thrones.story.iron-fleet:
  zero: "{house} lässt die Eiserne Flotte {area:in} verfallen"
  one: "{house} entfernt {area:von} aus mit der Eisernen Flotte den Befehl {targets:in}"
  other: "{house} entfernt {area:von} aus mit der Eisernen Flotte die Befehle {targets:in}"
thrones.story.young-wolf:
  zero: "{house} lässt den jungen Wolf {area:in} verfallen"
  other: "{house} zieht mit dem jungen Wolf {area:von} aus: {columns}"
thrones.story.lion-deceit: "{house} richtet {area:von} aus die Hinterlist des Löwen gegen {victim}"
thrones.story.power-of-highgarden:
  one: "{house} nutzt {area:in} die Macht Highgardens, legt {card} ab und nimmt {count} Stärke-Spielmarke"
  other: "{house} nutzt {area:in} die Macht Highgardens, legt {card} ab und nimmt {count} Stärke-Spielmarken"
thrones.story.scorpion-sting:
  zero: "{house} lässt den Stich des Skorpions {area:in} verfallen"
  other: "{house} trifft {area:von} aus mit dem Stich des Skorpions: {cards}"
thrones.story.will-of-rhllor: "{house} entfernt {area:von} aus mit dem Willen von R'hllor den Befehl {target:in}"

thrones.outcome.outright: "{house} siegt sofort mit {count} Städten und Festungen."
thrones.outcome.castles: "{house} siegt mit den meisten Städten und Festungen: {count}."
thrones.outcome.supply: "{house} siegt durch den Nachschub, nach Gleichstand bei Städten und Festungen ({count})."
thrones.outcome.power: "{house} siegt durch die Stärke-Spielmarken, nach Gleichstand bei Städten und Festungen ({count}) und beim Nachschub."
thrones.outcome.iron-throne: "{house} siegt durch den besseren Platz auf dem Pfad „Eiserner Thron“, nach Gleichstand bei Städten und Festungen ({count}), Nachschub und Stärke-Spielmarken."
thrones.outcome.shared: "{houses} teilen sich den Sieg, gleichauf bei Städten und Festungen ({count}), Nachschub und Stärke-Spielmarken."

thrones.ui.final.iron-throne: Thron
thrones.ui.final.place: "{place}."
thrones.ui.final.rule.instant: Der sofortige Sieg
thrones.ui.final.rule.final: Der Sieg nach Runde zehn
thrones.ui.final.rule.tie: Bei Gleichstand

thrones.do.reveal-orders: Alle Befehle aufdecken
thrones.do.hide-orders: Alle Befehle wieder verdecken
thrones.do.clear-orders: Alle Befehle vom Plan nehmen
thrones.do.clear-normal-orders: Alle normalen Befehle vom Plan nehmen
thrones.do.restore-orders: Die übrigen Befehle der Runde wieder auf den Plan legen
thrones.do.remove-orders: {one: "Den Befehl aus {areas:dem} entfernen", other: "Die Befehle aus {areas:dem} entfernen"}
thrones.do.return-orders: {one: "Den Befehl {areas:nach} zurücklegen", other: "Die Befehle {areas:nach} zurücklegen"}
thrones.do.no-order: "{area:In} liegt kein Befehl"
thrones.do.maybe-order: "{area:In} kann ein Befehl liegen"
thrones.do.place-order: "Diesen Befehl {area:nach} legen: {order}"
thrones.do.box-one-time: "Den Spezialbefehl aus {area:dem} in die Schachtel legen: {order}"
thrones.do.remove-neutral: "Die neutrale Armee aus {area:dem} entfernen"
thrones.do.place-neutral: "Eine neutrale Armee der Stärke {strength} {area:nach} legen"
thrones.do.remove-token: "Die Stärke-Spielmarke von {house} aus {area:dem} entfernen"
thrones.do.place-token: "Eine Stärke-Spielmarke von {house} {area:nach} legen"
thrones.do.remove-fortification: "Die Befestigung aus {area:dem} entfernen"
thrones.do.place-fortification: "Eine Befestigung {area:in} aufstellen"
thrones.do.move: "{house}: {units} {origin:von} {target:nach} ziehen"
thrones.do.replace: "{house}: {area:in} {old} durch {new} ersetzen"
thrones.do.remove: "{house}: {units} aus {area:dem} entfernen"
thrones.do.place: "{house}: {units} {area:in} aufstellen"
thrones.do.rout: "{house}: {units} {area:in} als geschlagen hinlegen"
thrones.do.stand-up: "{house}: {units} {area:in} wieder aufrichten"
thrones.do.gain-power:
  one: "{house}: {count} Stärke-Spielmarke nehmen (jetzt {power})"
  other: "{house}: {count} Stärke-Spielmarken nehmen (jetzt {power})"
thrones.do.lose-power:
  one: "{house}: {count} Stärke-Spielmarke abgeben (jetzt {power})"
  other: "{house}: {count} Stärke-Spielmarken abgeben (jetzt {power})"
thrones.do.supply: "{house}: Nachschubmarke auf {level} setzen"
thrones.do.discard: "{house}: {cards} ablegen"
thrones.do.recover: "{house}: {cards} wieder auf die Hand nehmen"
thrones.do.track: "Den Pfad „{track}“ so ordnen: {houses}"
thrones.do.hand-over: "{house} erhält: {token}"
thrones.do.blade-used: Die Valyrische Klinge umdrehen
thrones.do.blade-ready: Die Valyrische Klinge wieder aufdecken
thrones.do.wildlings: "Die Wildlingsmarke auf {strength} setzen"
thrones.do.round: "Die Rundenmarke auf {round} setzen"

thrones.check.houses: "Es spielen die Häuser {houses}."
thrones.check.units: "{house} stellt zu Beginn {units} {area:in} auf."
thrones.check.track: "{track}, ab Platz 1: {houses}."
thrones.check.stars: "Sterne bei den Hofintrigen, ab Platz 1: {stars}."
thrones.check.neutral: "{area:In} steht eine neutrale Armee der Stärke {strength}."
thrones.check.castles: "Mit {count} Städten und Festungen siegt ein Haus sofort."
