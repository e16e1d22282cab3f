thrones.ui.cancel: Abbrechen
thrones.ui.change: Ansehen oder ändern
thrones.ui.yes: Ja
thrones.ui.no: Nein
thrones.ui.awaited: Warten auf
thrones.ui.answer-later: Macht weiter, wenn ihr es so spielt. Die Antwort gebt ihr beim Eintragen.
thrones.ui.routed: geschlagen
thrones.ui.on-the-tablet: Dieser Schritt wird am Tablet eingegeben. Dein Handy fragt dich, sobald du geheim wählen musst.
thrones.ui.face-down: verdeckt eingegeben
thrones.ui.handed-in: Deine Wahl liegt verdeckt vor. Das Tablet deckt sie auf.
thrones.ui.keep-earlier: "Gesendetes behalten"
thrones.ui.unsent.change: "Diese Änderung ist noch nicht gesendet."
thrones.ui.missed: "Das Spiel ging weiter, bevor du deine Wahl gesendet hast. Sie hat nicht gezählt."
thrones.ui.missed.counted: "Gezählt hat: {revealed}"
thrones.ui.missed.change: "Das Spiel ging weiter, bevor du deine Änderung gesendet hast. Die Änderung hat nicht gezählt."
thrones.ui.arrived: {one: "Von {houses} kam verdeckt eine spätere Wahl. Sie ersetzt, was hier angetippt war.", other: "Von {houses} kam verdeckt je eine spätere Wahl. Sie ersetzt, was hier angetippt war."}
thrones.ui.not-entered: "Angetippt und noch nicht eingegeben: {houses}."
thrones.ui.pass-round: Verdeckt eingeben
thrones.ui.pass-round.hint: Reicht das Tablet herum. Bis zum Aufdecken ist nichts zu sehen.
thrones.ui.barrels: {one: "{count} Fass", other: "{count} Fässer"}
thrones.ui.crowns: {one: "{count} Krone", other: "{count} Kronen"}
thrones.ui.power: {one: "{count} Spielmarke", other: "{count} Spielmarken"}
thrones.ui.castle.none: Keine
thrones.ui.castle.city: Stadt
thrones.ui.castle.stronghold: Festung
thrones.ui.token.raid: "Plündern"
thrones.ui.token.march: "Marsch"
thrones.ui.token.defence: "Vertei\u00addigung"
thrones.ui.token.support: "Unter\u00adstützung"
thrones.ui.token.consolidate: "Kräfte zu\u00adsammen\u00adziehen"
thrones.ui.siege-engine: "Belage\u00adrungs\u00admaschine"

thrones.ui.map: Karte von Westeros
thrones.ui.map.zoom-in: Vergrößern
thrones.ui.map.zoom-out: Ganze Karte zeigen
thrones.ui.map.as-list: Gebiete als Liste zeigen
thrones.ui.map.as-map: Karte zeigen
thrones.ui.list.lit: Zur Wahl
thrones.ui.list.held: Besetzt
thrones.ui.list.others: Andere Gebiete

thrones.ui.area.label: "{area}: {things}"
thrones.ui.area.things: "{things}"
thrones.ui.area.units: "{units} von {house}"
thrones.ui.area.routed: "{units} von {house}, geschlagen"
thrones.ui.area.token: "eine Stärke-Spielmarke von {house}"
thrones.ui.area.fortified: eine Befestigung
thrones.ui.area.neutral: "eine neutrale Armee der Stärke {strength}"
thrones.ui.area.unknown-order: ein noch unbekannter Befehl
thrones.ui.area.empty: Hier steht nichts.
thrones.ui.area.borders: "Grenzt an {areas:den}."
thrones.ui.area.name-order: Welcher Befehl liegt hier?
thrones.ui.area.no-order: "Ohne Einheiten kann hier kein Befehl liegen."
thrones.ui.area.differs: "Bei uns steht hier etwas anderes"

thrones.ui.ledger.wildlings: "Wildlinge: Stärke {strength}"
thrones.ui.ledger.track: "{track}: {houses}. {holder} hält den zugehörigen Spielstein."
thrones.ui.ledger.track.spent: "{track}: {houses}. {holder} hält die Klinge; sie wurde in dieser Runde schon eingesetzt."
thrones.ui.ledger.house: "{house}: {castles} von {goal} Städten und Festungen, Spielmarken {power}, Nachschub {supply}"
thrones.ui.final.house: "Haus"
thrones.ui.final.castles: "Städte, Festungen"
thrones.ui.final.supply: "Nach\u00adschub"
thrones.ui.final.power: "Spiel\u00admarken"
thrones.ui.house.own: Deine Karten und Armeen
thrones.ui.house.castles: "{held} von {goal} Städten und Festungen"
thrones.ui.house.stars:
  zero: Keine Sternchen-Befehle
  one: "{count} Sternchen-Befehl"
  other: "{count} Sternchen-Befehle"
thrones.ui.house.place: "{track}: Platz {place}"
thrones.ui.house.supply: "Nachschub {level} erlaubt Armeen der Größe {limits}."
thrones.ui.house.armies:
  zero: Das Haus hat keine Armee.
  one: "Das Haus hat eine Armee der Größe {armies}."
  other: "Das Haus hat Armeen der Größe {armies}."
thrones.ui.house.stock: "Nicht auf dem Plan: {units}."
thrones.ui.house.hand: Auf der Hand
thrones.ui.house.discards: "In der Ablage: {cards}."
thrones.ui.house.spent: "Verbrauchte Spezialbefehle: {orders}."
thrones.ui.house.barrels: Kontrollierte Fässer
thrones.ui.house.income: Spielmarken bei „Spiel der Throne“

thrones.ui.in-force.storm-of-swords: Diese Runde keine Verteidigungsbefehle
thrones.ui.in-force.sea-of-storms: Diese Runde keine Plünderbefehle
thrones.ui.in-force.feast-for-crows: Diese Runde kein Zusammenziehen der Kräfte
thrones.ui.in-force.rains-of-autumn: Diese Runde unterstützt Infanterie nicht
thrones.ui.in-force.deceit: "{house} darf diese Runde nicht gegen Lannister vorgehen"

thrones.ui.westeros.deck: "Stapel {deck}"
thrones.ui.westeros.resolve: Ausführen
thrones.ui.westeros.icon: "Zeigt „{card}“ ein Wildlingssymbol?"
thrones.ui.westeros.has-icon: "„{card}“ zeigt ein Wildlingssymbol"
thrones.ui.westeros.wildling-icon: mit Wildlingssymbol
thrones.ui.westeros.icons-differ: Unsere Wildlingssymbole sind anders
thrones.ui.westeros.other-card: Es kam eine andere Karte
thrones.ui.queue.title: Kommende Westeroskarten
thrones.ui.queue.round: "Runde {round}"
thrones.ui.queue.lay-out: Diese Karten liegen offen

thrones.ui.muster.what: "Was mustert {house}?"
thrones.ui.muster.points: {zero: "alles ausgegeben", one: "noch {count} Punkt", other: "noch {count} Punkte"}
thrones.ui.muster.upgrade: aus Infanterie
thrones.ui.muster.placed: "{unit}: {area}"
thrones.ui.muster.upgraded: "{unit} aus Infanterie: {area}"
thrones.ui.muster.why-not: Warum nichts anderes?
thrones.ui.muster.enter: "Für {house} mustern"
thrones.ui.muster.pass: "{house} passt"
thrones.ui.muster.no-more: Sonst mustert niemand

thrones.ui.losses.supply:
  one: "{house} hat Armeen der Größe {armies}; erlaubt sind {limits}. Eine Einheit muss weg; {chosen} gewählt."
  other: "{house} hat Armeen der Größe {armies}; erlaubt sind {limits}. {count} Einheiten müssen weg; {chosen} gewählt."
thrones.ui.losses.wildlings:
  one: "{house} gibt Einheiten im Wert von {count} Appellpunkt ab; {chosen} gewählt."
  other: "{house} gibt Einheiten im Wert von {count} Appellpunkten ab; {chosen} gewählt."
thrones.ui.losses.which: "Welche Einheiten gibt {house} ab?"
thrones.ui.losses.step-down: Ritter, die zu Infanterie werden
thrones.ui.losses.remove: "{house} gibt diese ab"

thrones.ui.bids.of:
  one: "Gebot von {house} (hat {count} Spielmarke)"
  other: "Gebot von {house} (hat {count} Spielmarken)"
thrones.ui.bids.more: Höheres Gebot
thrones.ui.bids.clear: "Gebot löschen"
thrones.ui.bids.clear.sealed: "Verdecktes Gebot behalten"
thrones.ui.bids.replaces: "{house} hat schon verdeckt geboten. Das hier angetippte Gebot ersetzt das."
thrones.ui.bids.enter: Das sind die Gebote
thrones.ui.bids.reveal: Gebote aufdecken
thrones.ui.bids.missing:
  one: "{count} Haus hat noch kein Gebot: Es bietet 0"
  other: "{count} Häuser haben noch kein Gebot: Sie bieten 0"
thrones.ui.bids.choose: Wähle dein Gebot
thrones.ui.bids.yours: "Was bietest du für den Pfad „{track}“?"
thrones.ui.bids.yours.wildlings: "Die Wildlinge greifen mit Stärke {strength} an. Was bietest du?"
thrones.ui.bids.send: "Verdeckt {bid} bieten"
thrones.ui.tie.bid: "Je {bid} geboten"
thrones.ui.tie.hint: Tippt die Häuser jedes Gleichstands vom höchsten Platz abwärts an. Das letzte ergibt sich von selbst.
thrones.ui.reward.none: Keine Karte nehmen

thrones.ui.plan.hint: Befehle könnt ihr später nennen, wenn sie zählen. Um sie jetzt einzugeben, tippt ein Haus oder Gebiet an.
thrones.ui.plan.one-time.hint: "Spezialbefehle gebt ihr vorher ein: erst das Gebiet antippen, dann den Befehl."
thrones.ui.plan.reveal: Befehle aufdecken
thrones.ui.plan.as-you-go:
  one: "{count} Haus nennt seine Befehle später"
  other: "{count} Häuser nennen ihre Befehle später"
thrones.ui.plan.which: "{house}: Welcher Befehl {area:in}?"
thrones.ui.plan.complete: "Sind das die Befehle von {house}?"
thrones.ui.plan.replaces: "{house} hat schon verdeckte Befehle. Die hier angetippten ersetzen sie."
thrones.ui.plan.done: Fertig
thrones.ui.plan.send: Verdeckt legen
thrones.ui.plan.clear: "Alle diese Befehle löschen"
thrones.ui.plan.one-time.send: "Nur den Spezialbefehl legen"
thrones.ui.plan.one-time.hide: "Verbergen, übrige Befehle später"
thrones.ui.plan.one-time.laid: "Dein Spezialbefehl liegt verdeckt."
thrones.ui.plan.as-before: "Alte Befehle übernehmen"
thrones.ui.plan.astray: "Hier hast du keine Einheiten mehr, also zählt dort kein Befehl: {areas}."
thrones.ui.plan.go-on: "Übrige Befehle geben"
thrones.ui.plan.one-time.withdraw: "Spezialbefehl {area:in} zurücknehmen"
thrones.ui.plan.bare: {one: "{count} Gebiet bleibt ohne Befehl", other: "{count} Gebiete bleiben ohne Befehl"}
thrones.ui.raven.hint: Tippt den Befehl an, der ausgetauscht wird, oder macht weiter.
thrones.ui.raven.which: "Welcher Befehl kommt stattdessen {area:nach}?"
thrones.ui.raven.keep: Kein Tausch

thrones.ui.turn.pick: "Tippt das Gebiet an, dessen Befehl ausgeführt wird: hier oder auf der Karte."
thrones.ui.turn.another-order: "{area:In} liegt ein anderer Befehl"
thrones.ui.raid.no-more: Niemand plündert mehr
thrones.ui.raid.where: "Was plündert {house} {area:von} aus?"
thrones.ui.raid.what: "Welcher Befehl liegt {area:in}?"
thrones.ui.raid.hint:
  one: Tippt das Gebiet an, das geplündert wird.
  other: "Tippt bis zu {count} Gebiete an, die geplündert werden."
thrones.ui.raid.no-prey: In Reichweite gibt es nichts zu plündern.
thrones.ui.raid.starred: "Der Plünderbefehl {area:in} hat einen Stern"
thrones.ui.raid.only: "Nur {areas:den} plündern"
thrones.ui.raid.idle: Nichts plündern
thrones.ui.march.no-more: Keine Märsche mehr
thrones.ui.march.where: "Wohin marschiert {house} {area:von} aus?"
thrones.ui.march.who: "Wer marschiert für {house} aus {area:dem}?"
thrones.ui.march.hint: "Ein roter Rand bedeutet Kampf. Tippt ein nicht markiertes Gebiet auf der Karte an, um den Grund zu sehen."
thrones.ui.march.to: "{area:Nach}"
thrones.ui.march.staying: "Bleibt {area:in}"
thrones.ui.march.hold-back: Tippt eine Einheit an, um sie zurückzulassen oder woandershin zu schicken.
thrones.ui.march.split: Tippt ein weiteres Gebiet an, um diese dorthin zu schicken, oder ein gewähltes, um es abzuwählen.
thrones.ui.march.leave-token: "Spielmarke {area:in} zurücklassen"
thrones.ui.march.which: Mit diesem Befehl marschieren
thrones.ui.march.which.stay: Oder mit diesem Befehl stehen bleiben
thrones.ui.march.go: Marschieren
thrones.ui.march.attack: Angreifen
thrones.ui.march.stay: Stehen bleiben
thrones.ui.consolidate.hint: Tippt jedes Gebiet mit dem Befehl „Zusammenziehen der Kräfte“ an.
thrones.ui.consolidate.collect: Spielmarken nehmen
thrones.ui.consolidate.nobody: Niemand zieht Kräfte zusammen
thrones.ui.consolidate.fortify: Stattdessen befestigen
thrones.ui.port.take: {zero: "Alle zerstören", one: "{count} Schiff übernehmen", other: "{count} Schiffe übernehmen"}

thrones.ui.one-time: Spezialbefehl
thrones.ui.one-time.for: "Spezialbefehl {area:in}"
thrones.ui.one-time.where: "{house}, {area:in}"
thrones.ui.one-time.title: "{order} {area:in}"
thrones.ui.one-time.carry-out: Ausführen
thrones.ui.one-time.forgo: Ohne Wirkung
thrones.ui.one-time.no-castle: "{area:In} steht weder Stadt noch Festung, also kann dort nichts gemustert werden."
thrones.ui.one-time.supply-train: "Der Nachschub von {house} geht von {before} auf {after}."
thrones.ui.one-time.supply-train.same: "Der Nachschub von {house} bleibt bei {before}."
thrones.ui.one-time.forced-march:
  zero: In Reichweite stehen keine Einheiten.
  one: Tippt die Einheiten an, die geholt werden, oder ihr Gebiet für alle.
  other: Tippt die Einheiten an, die geholt werden, oder ein Gebiet für alle darin.
thrones.ui.one-time.iron-fleet: Tippt bis zu zwei Nachbargebiete an, deren Befehle entfernt werden.
thrones.ui.one-time.will-of-rhllor: Melisandre wird abgelegt. Tippt ein beliebiges Gebiet an, dessen Verteidigungs- oder Unterstützungsbefehl entfernt wird.
thrones.ui.one-time.lion-deceit:
  zero: Kein anderes Haus hat Einheiten neben diesem Gebiet.
  one: "Welches Haus wird gewählt? Nur {houses} hat Einheiten neben diesem Gebiet."
  other: "Welches Haus wird gewählt? {houses} haben Einheiten neben diesem Gebiet."
thrones.ui.one-time.scorpion-sting:
  zero: Kein benachbartes Haus hat eine Karte, die es verlieren kann.
  one: Wählt die Karte, die abgelegt wird.
  other: Wählt von jedem Haus eine Karte, die abgelegt wird.
thrones.ui.one-time.highgarden.card: Welche Hauskarte wird abgelegt?
thrones.ui.one-time.highgarden.take:
  zero: Kein anderes Haus hat Einheiten neben diesem Gebiet, also gibt es keine Spielmarken zu holen.
  one: Wie viele Spielmarken werden genommen, höchstens bis zur Kampfstärke der Karte?
  other: Wie viele Spielmarken verliert jedes Haus, zusammen höchstens bis zur Kampfstärke der Karte?

thrones.ui.setup.houses: Wer spielt?
thrones.ui.setup.players: Spieler
thrones.ui.setup.variants: Die Thronkriege
thrones.ui.setup.options: Tischoptionen
thrones.ui.setup.variant.martell: Ein sechstes Haus und ein größerer Süden
thrones.ui.setup.variant.new-house-cards: Der Satz mit der Krone auf der Rückseite
thrones.ui.setup.variant.fortifications: Bauen, statt Spielmarken zu nehmen
thrones.ui.setup.variant.siege-engines: Stark gegen Mauern, sonst wehrlos
thrones.ui.setup.variant.ports: Acht Häfen für Schiffe und Handel
thrones.ui.setup.variant.one-time-orders: Fünf quadratische Befehle je Haus
thrones.ui.setup.variant.westeros-queue: Die Karten liegen drei Runden im Voraus offen
thrones.ui.setup.variant.random-cards: Drei Hauskarten anbieten; der Gegner zieht eine
thrones.ui.setup.variant.three-players: Andere Sterne auf dem Hofintrigen-Pfad
thrones.ui.option.outlook: Die Aussichten eines Kampfes dürfen abgefragt werden
thrones.ui.option.seventh_card_returns: Die letzte gespielte Hauskarte kommt mit den anderen zurück
thrones.ui.option.knight_may_step_down: Ein Ritter darf zur Infanterie werden, um den Wildlingen 1 Punkt zu zahlen
thrones.ui.option.bans_bind_one_time_orders: Verbote der Westeroskarten gelten auch für Spezialbefehle
thrones.ui.option.iron_fleet_reaches_sea: Die Eiserne Flotte erreicht vom Land aus die See
thrones.ui.option.tie: Gleichstand am Ende bei Städten und Festungen, Nachschub und Spielmarken
thrones.ui.option.tie.throne: Eiserner Thron entscheidet
thrones.ui.option.tie.shared: Geteilter Sieg
thrones.ui.option.absent: Die Einheiten fehlender Häuser sind neutrale Armeen
thrones.ui.option.closed:
  zero: Gesperrte Gebiete
  one: "{count} gesperrtes Gebiet"
  other: "{count} gesperrte Gebiete"

thrones.ui.start.title: Die Startaufstellung
thrones.ui.start.show: Startaufstellung ansehen oder korrigieren
thrones.ui.start.check: Vergleicht das mit euren Startkarten
thrones.ui.start.check.hint: Wir konnten es nicht mit einem gedruckten Exemplar vergleichen. Stimmt ihr zu, fragen wir nicht wieder.
thrones.ui.start.agree: Stimmt so
thrones.ui.start.correct: Bei uns anders
thrones.ui.start.houses: Häuser
thrones.ui.start.units: Einheiten
thrones.ui.start.tracks: Pfade
thrones.ui.start.stars: Sterne auf dem Hofintrigen-Pfad
thrones.ui.start.neutral: Neutrale Armeen
thrones.ui.start.castles_to_win: Städte und Festungen für den sofortigen Sieg
thrones.ui.start.numbers: Sterne und Sieg
thrones.ui.start.place: "Platz {place}"
thrones.ui.start.tap-area: Tippt ein Gebiet an, um seine Starteinheiten oder seine neutrale Armee festzulegen.

thrones.ui.edit.empty: Leeren
thrones.ui.edit.token: Stärke-Spielmarke
thrones.ui.edit.fortification: Befestigung
thrones.ui.edit.neutral: Neutrale Armee
thrones.ui.edit.routed: Geschlagene Einheiten
thrones.ui.edit.order: Befehl
thrones.ui.edit.power: Verfügbare Spielmarken
thrones.ui.edit.supply: Nachschubstufe
thrones.ui.edit.tracks.hint: "Tippt die Häuser vom ersten bis zum letzten an; die übrigen behalten ihre Reihenfolge. Erneutes Tippen nimmt es zurück."

thrones.ui.match.area: Gebiete
thrones.ui.match.houses: Häuser
thrones.ui.match.tracks: Pfade
thrones.ui.match.round: Runde
thrones.ui.match.tap-area: Tippt ein abweichendes Gebiet an, zieht eine Armee, oder nehmt eine Figur und tippt, wo sie steht.
thrones.ui.match.barrels: {one: "Das Haus hat {count} Fass.", other: "Das Haus hat {count} Fässer."}
thrones.ui.match.discards: Abgelegte Hauskarten
thrones.ui.match.spent: Verbrauchte Spezialbefehle
thrones.ui.match.placed: "In dieser Runde benutzte Befehle: {orders}."
thrones.ui.match.placed.forget: Nur die auf dem Plan zählen
thrones.ui.match.blade-used: Die Klinge wurde in dieser Runde eingesetzt
thrones.ui.match.borrowed: Eine Hauskarte hat Thron, Klinge oder Raben genommen
thrones.ui.match.number: Runde
thrones.ui.match.wildlings: Wildlinge
thrones.ui.match.step: Weiter ab
thrones.ui.match.stay: "Wie bisher: {step}"
thrones.ui.match.called-off: "Der Kampf entfällt. Die Angreifer gehen zurück, ihr Befehl bleibt verbraucht."
thrones.ui.match.attackers: "Angreifer: {house}, aus {area:dem}"
thrones.ui.match.defenders: "Verteidiger"
thrones.ui.match.no-defenders: "Ohne Verteidiger gibt es keinen Kampf: Die Angreifer rücken ein, keine Karte wird verbraucht."
thrones.ui.match.no-attackers: "Ohne Angreifer gibt es keinen Kampf, keine Karte wird verbraucht."
thrones.ui.match.marched-off: "Diese Einheiten sind zurückgeblieben. Die Angreifer korrigiert ihr {area:in}."
thrones.ui.match.supports: "Unterstützt im Kampf um {area:den}"
thrones.ui.match.supports.nobody: "Niemanden"
thrones.ui.match.to-come: Danach noch auszuführende Westeroskarten
thrones.ui.match.in-force: Geltende Westeroskarten
thrones.ui.match.deceived: Von der Hinterlist des Löwen gebunden

thrones.ui.copy.map: Landkarte
thrones.ui.copy.setups: Aufstellungen
thrones.ui.copy.cards: Hauskarten
thrones.ui.copy.westeros: Westeroskarten
thrones.ui.copy.board: Spielplan
thrones.ui.copy.board.base: Grundspiel
thrones.ui.copy.board.six: Sechs Spieler
thrones.ui.copy.tap-area: Tippt ein Gebiet an, dessen Symbole oder Grenzen auf eurem Plan anders sind.
thrones.ui.copy.castle: Stadt oder Festung
thrones.ui.copy.barrels: Fässer
thrones.ui.copy.crowns: Kronen
thrones.ui.copy.borders: Grenzen korrigieren
thrones.ui.copy.borders.hint: Tippt dann ein Gebiet an, um diese Grenze hinzuzufügen oder zu entfernen.
thrones.ui.copy.port: Der Hafen liegt an
thrones.ui.copy.agree: Das Gebiet stimmt jetzt mit unserem Plan überein
thrones.ui.copy.wildling-icons: Karten mit Wildlingssymbol
