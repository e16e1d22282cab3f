thrones.things.area: Gebiete
thrones.things.card: Hauskarten
thrones.things.westeros: Westeroskarten
thrones.things.order: Befehle
thrones.things.one-time: Spezialbefehle
thrones.things.house: Häuser
thrones.things.track: Einflussleisten
thrones.thing.area.land: Landgebiet
thrones.thing.area.sea: Seegebiet
thrones.thing.area.port: Hafen
thrones.thing.map: "{area:Der} auf dem Plan"
thrones.thing.borders: Grenzt an
thrones.thing.borders.unconfirmed: "Grenzt an (unbestätigt: prüft euren Plan)"
thrones.thing.castle.none: Weder Stadt noch Festung
thrones.thing.castle.city: Stadt
thrones.thing.castle.stronghold: Festung
thrones.thing.home: "Heimat von {house}"
thrones.thing.held: "Gehört {house}."
thrones.thing.unheld: Gehört keinem Haus.
thrones.thing.units: "Einheiten: {units}."
thrones.thing.routed: "Geschlagen: {units}."
thrones.thing.power-token: Hier liegt eine Stärke-Spielmarke.
thrones.thing.fortified: Hier steht eine Befestigung.
thrones.thing.neutral: "Hier steht eine neutrale Armee der Stärke {strength}."
thrones.thing.closed: In dieser Partie gesperrt.
thrones.thing.order-here: "Befehl: {order}."
thrones.thing.port-of: "Er gehört {land:zu} und führt {sea:nach}."
thrones.thing.has-port: "Im Spiel mit Häfen hat es einen an {sea:dem}."
thrones.thing.overlay.only: Dieses Gebiet gibt es nur auf der Auflage für sechs Häuser.
thrones.thing.overlay.differs: Das ist der Plan des Grundspiels. Die Auflage für sechs Häuser ändert dieses Gebiet.
thrones.thing.card.base: "Hauskarte von {house}"
thrones.thing.card.new: "Hauskarte von {house}, neuer Satz"
thrones.thing.no-ability: Sie hat keine Textfähigkeit.
thrones.thing.in-battle: "Im Kampf um {area:den} gespielt."
thrones.thing.discarded: "Verbraucht: Sie liegt in der Ablage von {house}."
thrones.thing.in-hand: "Nicht verbraucht: {house} hat sie auf der Hand."
thrones.thing.westeros: Westeroskarte
thrones.thing.deck.icon: "Stapel {deck}, mit Wildlingssymbol"
thrones.thing.deck.no-icon: "Stapel {deck}, ohne Wildlingssymbol"
thrones.thing.deck.icon-unknown: "Stapel {deck}, Wildlingssymbol unbekannt"
thrones.thing.in-force: Gilt in dieser Runde.
thrones.thing.drawn: In dieser Runde gezogen.
thrones.thing.not-drawn: In dieser Runde nicht gezogen.
thrones.thing.queued: "Sie liegt offen in Reihe {deck}, für Runde {round}."
thrones.thing.order: Befehl
thrones.thing.each-house: "{count} je Haus"
thrones.thing.bonus: "Kampfstärke {bonus}"
thrones.thing.starred: Braucht einen Stern
thrones.thing.banned: "In dieser Runde verboten durch „{card}“."
thrones.thing.lies-in: "Liegt {areas:in}."
thrones.thing.one-time: Spezialbefehl
thrones.thing.symbol: "Symbol: {kind}"
thrones.thing.unspent: "Noch nicht verbraucht von {houses}."
thrones.thing.spent: Verbraucht.
thrones.thing.house: Haus
thrones.thing.home-area: Heimat
thrones.thing.cards: Hauskarten
thrones.thing.discards: Ablage
thrones.thing.areas: Gebiete
thrones.thing.place: "{track} {place}"
thrones.thing.places: "Plätze: {places}."
thrones.thing.track: "Einflussleiste. Ihre Marke: {token}"
thrones.thing.token-held: "{house} hat die Marke."
thrones.thing.blade-used: Die Klinge wurde in dieser Runde schon benutzt.
thrones.thing.ranks: "Vom ersten Platz an: {houses}."
thrones.ui.area.card: Karte und Nachbarn
thrones.ui.westeros.does.supply: Jedes Haus zählt seine Fässer neu, und seine Armeen müssen passen.
thrones.ui.westeros.does.mustering: Jedes Haus mustert Einheiten in seinen Städten und Festungen.
thrones.ui.westeros.does.clash-of-kings: Die drei Einflusspfade werden versteigert.
thrones.ui.westeros.does.game-of-thrones: Jedes Haus erhält 1 Stärke-Spielmarke für jede seiner Kronen.
thrones.ui.westeros.does.winter-is-coming: Sie wird zurückgemischt, und aus ihrem Stapel kommt eine neue Karte.
thrones.ui.westeros.does.last-days-of-summer: Nichts geschieht.
thrones.ui.westeros.does.wildling-attack: Alle Häuser bieten gegen die Wildlinge.
thrones.ui.westeros.does.lasting: "{effect}."
thrones.fight.enter-now: "{card} jetzt eintragen"
