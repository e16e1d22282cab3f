# Set-up
finding.thrones.setup.players.twice: "Jedes Haus kann nur einmal mitspielen: {houses}."
finding.thrones.setup.players.no-start: "{house} hat in diesem Spiel keine Startkarte. Für Martell braucht ihr die Variante „Haus Martell“."
finding.thrones.setup.players.too-few: "Das Spiel braucht mindestens drei Häuser, nicht {count}."
finding.thrones.setup.players.absent: "{house} spielt nicht mit."
finding.thrones.setup.players.states: Der Spielstand muss genau die Häuser nennen, die mitspielen.
finding.thrones.setup.players.track: "Auf dem Pfad „{track}“ muss jedes mitspielende Haus genau einmal stehen."
finding.thrones.setup.fewer-players.houses: "Unseres Wissens spielen bei dieser Spielerzahl {houses}. Lässt euer Regelheft auch diese Auswahl zu?"
finding.thrones.setup.fewer-players.closed: "{area:Der} ist in diesem Spiel gesperrt."
finding.thrones.setup.start.no-such-area: "Auf diesem Spielplan gibt es kein Gebiet „{area}“."
finding.thrones.setup.piece-limit: "{house} besitzt nur {units}."
finding.thrones.setup.power-limit: "{house} hat {tokens} Stärke-Spielmarken im Spiel, besitzt aber nur {most}."
finding.thrones.variants.combine.six: "Haus Martell und sein Spielplan sind für sechs Spieler, nicht für {count}."
finding.thrones.variants.combine.three: "Die Auflage für das Spiel zu dritt ist für drei Spieler, nicht für {count}."
finding.thrones.variants.combine.absent: "Dafür braucht ihr die Variante „{variant}“, und die ist nicht im Spiel."

# The round
finding.thrones.round.step: "Das gehört nicht zum aktuellen Schritt: {step}."
finding.thrones.round.step.not-asked: "{house} muss gerade keine Einheiten abgeben."
finding.thrones.round.step.no-such-step: "In diesem Spiel gibt es keinen Schritt „{step}“."
finding.thrones.round.step.incomplete: "Dem Schritt „{step}“ fehlt: {fields}."
finding.thrones.round.phases.no-phase: Die Schritte müssen zu genau einer Phase der Runde gehören. Springt zu einem Schritt, um das zu beheben.
finding.thrones.round.phases.round: "Die Runden gehen von 1 bis {last}, eine Runde {round} gibt es nicht."
finding.thrones.round.turn-order: "Vor {house} ist noch {first} mit einem Befehl an der Reihe."
finding.thrones.round.turn-order.port: "{first} ist zuerst dran und erhält die Stärke-Spielmarke {port:in}, bevor das neue Schiff ihn blockiert."
finding.thrones.round.turn-order.blockade: "{first} rekrutiert zuerst. Kommt dabei ein Schiff in die See vor {port:dem}, bringt dieser Hafen nichts ein."
finding.thrones.round.turn-order.muster: "{first} mustert zuerst und will vielleicht ein Schiff {area:in} einsetzen."
finding.thrones.round.action.none: "{area:In} liegt kein Befehl. Nötig ist der Befehl „{kind}“."
finding.thrones.round.action.other: "{area:In} liegt „{order}“. Nötig ist der Befehl „{kind}“."
finding.thrones.round.action.unknown: "Gebt an, welcher Befehl der Art „{kind}“ {area:in} liegt."
finding.thrones.round.action.waiting: "Ein Spezialbefehl ist noch auszuführen: {houses}, {areas:in}."
finding.thrones.round.action.unused:
  one: "Der Befehl {areas:in} verfällt wirkungslos."
  other: "Die Befehle {areas:in} verfallen wirkungslos."
finding.thrones.victory.instant.over: Das Spiel ist zu Ende.

# The Westeros phase
finding.thrones.westeros.phase: "Eine Westerosphase hat drei Karten, eine von jedem Stapel, nicht {count}."
finding.thrones.westeros.decks: "In unserem Stapel {deck} gibt es „{card}“ nicht. In eurem schon?"
finding.thrones.wildlings.track.unread: "Wir wissen nicht, ob „{card}“ ein Wildlingssymbol trägt. Gebt an, wie viele Symbole zu sehen sind."
finding.thrones.wildlings.track.space: "Der Wildlingspfad hat kein Feld {strength}."
finding.thrones.wildlings.reward: "{card} liegt nicht in der Ablage von {house}."
finding.thrones.wildlings.penalty.points:
  one: "{house} muss Einheiten im Wert von {count} Punkt abgeben. Diese sind {paid} wert."
  other: "{house} muss Einheiten im Wert von {count} Punkten abgeben. Diese sind {paid} wert."
finding.thrones.wildlings.penalty.step-down: "An diesem Tisch darf kein Ritter zur Infanterie abgerüstet werden, um Verluste durch die Wildlinge zu decken."
finding.thrones.wildlings.penalty.no-footman: "{house} hat keine freie Infanterie, die den Ritter ersetzen könnte."
finding.thrones.wildlings.penalty.turn-order: "{first} gibt zuerst Einheiten ab. Die Reihenfolge zählt hier, weil {area:der} den Besitzer wechseln kann."
finding.thrones.supply.level.too-high: "Der Nachschub von {house} kann nicht über {most} liegen."
finding.thrones.supply.reconcile.missing: "So viel hat {house} {area:in} nicht: {units}."
finding.thrones.supply.limits.house: "Nachschub {level} reicht für Armeen der Größe {limits}. {house} käme aber auf {armies}."
finding.thrones.supply.reconcile.more:
  zero: "{house} muss keine Einheit entfernen und darf es daher auch nicht."
  one: "{house} muss nur {count} Einheit entfernen, und mehr ist nicht erlaubt."
  other: "{house} muss nur {count} Einheiten entfernen, und mehr ist nicht erlaubt."
finding.thrones.bidding.bid:
  zero: "{house} hat keine Stärke-Spielmarke und kann nicht {bid} bieten."
  one: "{house} hat nur {count} Stärke-Spielmarke und kann nicht {bid} bieten."
  other: "{house} hat nur {count} Stärke-Spielmarken und kann nicht {bid} bieten."
finding.thrones.bidding.ties: "{holder} hält den Eisernen Thron und muss zwischen {houses} entscheiden."
finding.thrones.westeros-queue.rows: "Vorn in den Reihen liegen {cards}."
finding.thrones.westeros-queue.rows.full:
  zero: "In Reihe {deck} liegen schon drei Karten."
  one: "In Reihe {deck} ist nur noch Platz für {count} Karte."
  other: "In Reihe {deck} ist nur noch Platz für {count} Karten."

# Mustering
finding.thrones.muster.points.control: "{house} kontrolliert {area:den} nicht."
finding.thrones.muster.points.done: "{house} hat schon gemustert oder hat nichts zu mustern."
finding.thrones.muster.points.spent:
  zero: "{area:Der} hat {castle}, dort wird also nicht gemustert."
  one: "{area:Der} hat {castle} und bringt {count} Appellpunkt. Diese Einheiten kosten {spent}."
  other: "{area:Der} hat {castle} und bringt {count} Appellpunkte. Diese Einheiten kosten {spent}."
finding.thrones.muster.points.unconfirmed: "Auf unserem Plan hat {area:der} {castle}. Zeigt eurer dort {needed}?"
finding.thrones.muster.costs.not-in-game: "Diese Einheitenart ist nicht im Spiel: {units}."
finding.thrones.muster.upgrade.kind: "Dazu lässt sich Infanterie nicht aufrüsten: {units}."
finding.thrones.muster.upgrade.no-footman:
  zero: "{area:In} steht keine Infanterie zum Aufrüsten."
  one: "{area:In} steht nur {count} Infanterie zum Aufrüsten."
  other: "{area:In} stehen nur {count} Infanterie-Einheiten zum Aufrüsten."
finding.thrones.muster.placement.enemy: "{area:In} stehen fremde Einheiten. Beim Überstimmen kommen sie vom Plan."
finding.thrones.muster.placement.elsewhere: "Landeinheiten, die {area:in} gemustert werden, müssen auch dort stehen."
finding.thrones.muster.ships.enemy: "{area:In} stehen fremde Einheiten, und ein Appell löst nie einen Kampf aus. Beim Überstimmen kommen sie vom Plan."
finding.thrones.muster.ships.ashore: "{area:In} kann kein Schiff stehen. Gebt an, in welches Seegebiet es kommt."
finding.thrones.muster.ships.apart: "Ein Schiff aus {one:dem} muss in ein angrenzendes Seegebiet, und {other:der} ist keines."

# Orders
finding.thrones.orders.needs-unit: "{house} hat {area:in} keine Einheit und darf dort keinen Befehl haben. Beim Überstimmen entfällt der Befehl."
finding.thrones.orders.needs-unit.left-out: "{area:In} steht keine Einheit, also kann dort kein Befehl liegen. Beim Überstimmen entfällt er."
finding.thrones.orders.needs-unit.empty: "{area:In} steht keine Einheit, also kann dort kein Befehl liegen."
finding.thrones.orders.one-per-area.none: "{area:In} liegt kein Befehl, oder er ist schon ausgeführt."
finding.thrones.orders.one-per-area.other: "{area:In} liegt schon ein Befehl: {order}."
finding.thrones.orders.tokens:
  one: "{house} besitzt nur {count} Befehl dieser Art: {order}."
  other: "{house} besitzt nur {count} Befehle dieser Art: {order}."
finding.thrones.orders.bans.banned: "„{card}“ verbietet in dieser Runde den Befehl „{kind}“."
finding.thrones.orders.tokens.deduced: "Nach den Befehlen, die {house} besitzt, zählt der Befehl {area:in} jetzt als {order}. Ist es ein anderer, nennt diesen."
finding.thrones.orders.stars:
  zero: "{house} steht bei den Hofintrigen auf Platz {place} und darf keinen Sternchen-Befehl legen."
  one: "{house} steht bei den Hofintrigen auf Platz {place} und darf nur {count} Sternchen-Befehl legen, nicht {used}."
  other: "{house} steht bei den Hofintrigen auf Platz {place} und darf nur {count} Sternchen-Befehle legen, nicht {used}."
finding.thrones.orders.stars.unconfirmed:
  zero: "{house} steht bei den Hofintrigen auf Platz {place}, wo unser Pfad keinen Stern hat. Hat eurer dort {used}?"
  one: "{house} steht bei den Hofintrigen auf Platz {place}, wo unser Pfad {count} Stern hat. Hat eurer dort {used}?"
  other: "{house} steht bei den Hofintrigen auf Platz {place}, wo unser Pfad {count} Sterne hat. Hat eurer dort {used}?"
finding.thrones.consolidate.sea: "„Zusammenziehen der Kräfte“ darf nicht auf See liegen, also nicht {area:in}."
finding.thrones.raven.swap.half: Zum Austauschen gehören das Gebiet und der neue Befehl.
finding.thrones.raven.swap.no-order: "{house} hat den Raben, aber {area:in} keinen Befehl zum Austauschen."

# Raids and marches
finding.thrones.raid.targets.own: "Geplündert werden nur Befehle anderer Häuser, und der {area:in} gehört dem Plünderer selbst."
finding.thrones.raid.targets.unknown: "Gebt an, welcher Befehl {area:in} liegt."
finding.thrones.raid.targets.none: "{area:In} liegt kein Befehl, der sich plündern lässt."
finding.thrones.raid.targets.kind: "{area:In} liegt „{order}“. Plündern entfernt nur Plündern, Unterstützung und Zusammenziehen der Kräfte."
finding.thrones.raid.reach.sea: "Landeinheiten können nicht auf See plündern, also nicht {area:in}."
finding.thrones.raid.reach.apart: "{one:Der} grenzt nicht an {other:den}, und Schiffstransport gilt nicht fürs Plündern."
finding.thrones.raid.starred:
  one: "„{order}“ trifft nur {count} Gebiet."
  other: "„{order}“ trifft nur {count} Gebiete."
finding.thrones.march.move.missing: "Aus {area:dem} können nur Einheiten marschieren, die dort stehen: {there}. Eingegeben: {units}."
finding.thrones.march.move.same: "Einheiten, die {area:in} bleiben, müsst ihr nicht eingeben."
finding.thrones.march.adjacent.apart: "{one:Der} grenzt nicht an {other:den}, und keine Kette eigener Schiffe verbindet die beiden."
finding.thrones.march.adjacent.unconfirmed: "Auf unserem Plan grenzt {one:der} nicht an {other:den}. Auf eurem schon?"
finding.thrones.march.terrain.ships: "Schiffe dürfen nicht an Land, also nicht {area:nach}."
finding.thrones.march.terrain.land-units: "{area:In} dürfen nur Schiffe stehen."
finding.thrones.march.one-battle: "Ein Marsch darf nur einen Kampf auslösen. Dieser greift {areas:in} an."
finding.thrones.march.one-battle.under-way: Ein anderer Kampf läuft noch.
finding.thrones.march.supply.way-back: "Scheitert der Angriff, kehren mehr Einheiten {area:nach} zurück, als der Nachschub versorgt."
finding.thrones.routed.march: "Geschlagene Einheiten können nicht marschieren: {units} {area:in}."
finding.thrones.control.power-token.water: "Eine Stärke-Spielmarke darf nur an Land liegen, nicht {area:in}."
finding.thrones.control.power-token.second: "{area:In} liegt schon eine Stärke-Spielmarke."
finding.thrones.control.power-token.manned: "Eine Stärke-Spielmarke darf nur zurückbleiben, wenn die letzte Einheit {area:den} verlässt."
finding.thrones.control.power-token.no-power: "{house} hat keine verfügbare Stärke-Spielmarke."
finding.thrones.neutral.forces.shared: "{area:In} stehen eine neutrale Armee und zugleich Spielsteine von {house}."
finding.thrones.house-cards.discard.stranger: "{card} kann nicht in der Ablage von {house} liegen."
finding.thrones.house-cards.refresh.empty-hand: "{house} hat keine Hauskarte auf der Hand. Die Ablage wäre längst zurückgekommen."

# Ports
finding.thrones.port.location: "Auf unserem Plan liegt {port:der} an {sea:den}. Nennt euer Plättchen {other:den}?"
finding.thrones.port.entry: "{house} kontrolliert {land:den} nicht, also dürfen seine Schiffe nicht {port:nach}. Ein Hafen wird nie angegriffen."
finding.thrones.port.entry.apart: "{port:Den} erreichen und verlassen nur Schiffe, und nur über {sea:den}."
finding.thrones.port.raid.apart: "{port:Von} aus lässt sich nur {sea:der} plündern, und nur von dort aus wird er geplündert."
finding.thrones.port.support.apart: "Schiffe {port:in} unterstützen nur einen Kampf {sea:in}."
finding.thrones.port.muster.apart: "{port:Nach} kommen nur Schiffe, die sein eigenes Landgebiet mustert."
finding.thrones.port.capacity: "{port:Der} fasst höchstens {most} Schiffe, nicht {ships}."
finding.thrones.port.orders: "{port:In} darf kein Spezialbefehl liegen."
finding.thrones.port.owner.leaving: "Ohne Stärke-Spielmarke {land:in} sind die Schiffe {port:in} verloren."
finding.thrones.port.capture.too-many:
  one: "{port:In} gibt es nur {count} Schiff zu ersetzen."
  other: "{port:In} gibt es nur {count} Schiffe zu ersetzen."
finding.thrones.port.capture.no-ships:
  zero: "{house} hat kein freies Schiff."
  one: "{house} hat nur {count} freies Schiff."
  other: "{house} hat nur {count} freie Schiffe."

# One-time orders
finding.thrones.one-time.set.spent: "{house} hat diesen Spezialbefehl schon verbraucht: {order}."
finding.thrones.one-time.set.foreign: "{house} besitzt diesen Spezialbefehl nicht: {order}."
finding.thrones.one-time.placement: "{house} darf nur einen Spezialbefehl je Runde legen, nicht {count}."
finding.thrones.one-time.placement.moved: "{house} war mit seinem Spezialbefehl schon an der Reihe. Seitdem gelegt: {houses}."
finding.thrones.one-time.placement.early: "Spezialbefehle werden in Spielerreihenfolge gelegt. Vor {house} noch an der Reihe: {houses}."
finding.thrones.one-time.placement.late: "Spezialbefehle kommen vor den normalen Befehlen. Wer seine schon abgegeben hat, darf sie also ändern: {houses}."
finding.thrones.one-time.placement.half: Zu einem Spezialbefehl gehören das Gebiet und der Befehl.
finding.thrones.one-time.placement.absent: "Dieser Spezialbefehl liegt nicht {area:in}: {order}."
finding.thrones.one-time.placement.none: "{area:In} liegt kein Spezialbefehl."
finding.thrones.one-time.symbol.sea: "„{order}“ zeigt eine Krone. {house} darf diesen Befehl nicht auf See legen, also nicht {area:in}."
finding.thrones.one-time.symbol.banned: "„{card}“ verbietet in dieser Runde den Befehl „{kind}“ und auch Spezialbefehle mit diesem Symbol."
finding.thrones.one-time.symbol.timing: "„{order}“ kommt im Schritt „{kind}“ an die Reihe."
finding.thrones.one-time.symbol.not-around: "Dafür muss ein anderes Haus Einheiten neben {area:dem} haben, und das gilt nicht für {house}."
finding.thrones.one-time.recruit: "Dieser Befehl mustert nur mit den Punkten {area:von}."
finding.thrones.one-time.forced-march: "Ein Gewaltmarsch holt nur Einheiten von {house} aus anderen Gebieten, also keine aus {areas:dem}."
finding.thrones.one-time.iron-fleet.too-many: "Die Eiserne Flotte entfernt höchstens zwei Befehle, nicht {count}."
finding.thrones.one-time.iron-fleet.no-order: "{area:In} liegt kein normaler Befehl, und Spezialbefehle kann die Eiserne Flotte nicht entfernen."
finding.thrones.one-time.young-wolf: "Der junge Wolf darf keinen Kampf auslösen und daher nicht {area:nach} ziehen."
finding.thrones.one-time.lion-deceit.march: "Wegen der Hinterlist des Löwen darf {house} in dieser Runde nicht in Lannisters Gebiete marschieren."
finding.thrones.one-time.lion-deceit.raid: "Wegen der Hinterlist des Löwen darf {house} in dieser Runde Lannisters Gebiete nicht plündern."
finding.thrones.one-time.lion-deceit.support: "Wegen der Hinterlist des Löwen darf {house} in dieser Runde keinen Angriff auf Lannister unterstützen."
finding.thrones.one-time.power-of-highgarden: "{card} hat Kampfstärke {strength} und bringt höchstens so viele Spielmarken, nicht {taken}."
finding.thrones.one-time.power-of-highgarden.unconfirmed: "Bei uns hat {card} Kampfstärke {strength}. Zeigt eure Karte {taken}?"
finding.thrones.one-time.power-of-highgarden.unread: "Die Kampfstärke der Karte „{card}“ ist noch unbekannt. Gebt zuerst die Karte ein."
finding.thrones.one-time.power-of-highgarden.poor:
  zero: "{house} hat keine verfügbare Stärke-Spielmarke."
  one: "{house} hat nur {count} verfügbare Stärke-Spielmarke."
  other: "{house} hat nur {count} verfügbare Stärke-Spielmarken."
finding.thrones.one-time.power-of-highgarden.must: Die Macht Highgardens kostet immer eine Hauskarte, auch wenn sie keine Spielmarke einbringt.
finding.thrones.one-time.power-of-highgarden.later:
  one: "{house} ist nach Tyrell dran und hatte nur {count} Spielmarke, als Tyrell in diesem Schritt erstmals an der Reihe war."
  other: "{house} ist nach Tyrell dran und hatte nur {count} Spielmarken, als Tyrell in diesem Schritt erstmals an der Reihe war."
finding.thrones.one-time.power-of-highgarden.earlier: "Vielleicht gibt es mehr zu holen, wenn die Häuser vor Tyrell ihre Spielmarken genommen haben: {houses}."
finding.thrones.one-time.scorpion-sting.melisandre: Der Stich des Skorpions kann Melisandre nicht treffen.
finding.thrones.one-time.scorpion-sting.last:
  one: "Der Stich des Skorpions kann {house} nicht die letzte Karte nehmen."
  other: "{house} hat nur {count} Karten, zu wenige für den Stich des Skorpions."
finding.thrones.one-time.will-of-rhllor: "Der Wille von R'hllor entfernt nur Verteidigung oder Unterstützung, und {area:in} liegt: {order}."
finding.thrones.one-time.will-of-rhllor.no-melisandre: "{house} hat Melisandre nicht auf der Hand, also verfällt der Befehl wirkungslos."

term.thrones.supply.level: "Fässer {area:in}"
term.thrones.westeros.game-of-thrones: "Kronen {area:in}"
term.thrones.consolidate.power.order: Der Befehl „Zusammenziehen der Kräfte“
term.thrones.consolidate.power.crowns: {one: "{count} Krone", other: "{count} Kronen"}
term.thrones.port.consolidate: "Handel {port:in}"
term.thrones.port.consolidate.blockaded: "{port:Der} ist blockiert"
term.thrones.port.trade: "Handel {port:in}"
