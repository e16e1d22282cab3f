thrones.sheet.game: Die Partie
thrones.sheet.round: Runde
thrones.sheet.wildlings: Wildlinge
thrones.sheet.now: Jetzt
thrones.sheet.then: Danach
thrones.sheet.acted-last: 'zuletzt am Zug: {house}'
thrones.sheet.lowest-bid: '{house} bot am wenigsten'
thrones.sheet.for: für {house}
thrones.sheet.to-come: 'noch an der Reihe: {houses}'
thrones.sheet.deck: Stapel {deck}
thrones.sheet.bid: '{house} bot {power}'
thrones.sheet.collected: '{house} hat {power} erhalten'
thrones.sheet.drawn: Karten dieser Runde
thrones.sheet.deceived: Hinterlist des Löwen
thrones.sheet.options: Tischoptionen
thrones.sheet.option.on: '{option}: ja'
thrones.sheet.option.off: '{option}: nein'
thrones.sheet.option.goal: '{castles} Städte und Festungen siegen'
thrones.sheet.tracks: Einflusspfade
thrones.sheet.place: "{place}.\u00a0{house}"
thrones.sheet.borrowed: den Spielstein hat {house}
thrones.sheet.blade-used: die Klinge ist benutzt
thrones.sheet.power: Stärke-Spielmarken
thrones.sheet.supply: Nachschub
thrones.sheet.discards: Abgelegte Hauskarten
thrones.sheet.spent: Verbrauchte Spezialbefehle
thrones.sheet.carried-out: Erledigte Befehle
thrones.sheet.token: Stärke-Spielmarke
thrones.sheet.fortification: Befestigung
thrones.sheet.unknown-order: Befehl unbekannt
thrones.sheet.star-unknown: Stern nicht genannt
thrones.sheet.face-down: Verdeckt beim Schiedsrichter
thrones.sheet.secret.orders: Befehle
thrones.sheet.secret.one-time: Spezialbefehl {area:in}
thrones.sheet.secret.no-one-time: Kein Spezialbefehl
thrones.sheet.secret.bid: Gebot
thrones.sheet.secret.cards: Hauskarte
thrones.sheet.neutral: Neutrale Armeen
thrones.sheet.strength: Stärke {strength}
thrones.sheet.closed: Gesperrte Gebiete
thrones.sheet.ports: Häfen
thrones.sheet.gone: Gespielte Westeroskarten
thrones.sheet.rows: Offene Westeroskarten, die nächste zuerst
thrones.sheet.battle: Der Kampf
thrones.sheet.battle.area: Umkämpft
thrones.sheet.battle.origin: Marsch aus
thrones.sheet.battle.units: Angreifende Einheiten
thrones.sheet.battle.later: Greift danach an
thrones.sheet.battle.support.attacker: Unterstützt den Angreifer
thrones.sheet.battle.support.defender: Unterstützt den Verteidiger
thrones.sheet.battle.spent: '{power} Spielmarken gezahlt'
thrones.sheet.battle.by-hand: '{strength} von Hand'
thrones.sheet.battle.blade: mit der Klinge
thrones.sheet.battle.slain: '{units} durch eine Karte vernichtet'
thrones.sheet.battle.ability: Offene Fähigkeit
thrones.sheet.battle.winner: Sieger
thrones.sheet.battle.marches-again: darf erneut marschieren
thrones.sheet.battle.casualties: Offene Verluste
thrones.pack.unknown: Befehle, die der Schiedsrichter nicht kennt
thrones.pack.unknown.hint: Sie liegen offen und kommen deshalb aufs Blatt. Welcher Befehl liegt hier?
thrones.pack.orders: Tippe für jedes Gebiet den Befehl an, der dort liegt.
thrones.pack.bid: Wie viele Spielmarken hast du in der Faust?
thrones.pack.cards: Tippe an, was du für diesen Kampf gewählt hast.
thrones.phase.westeros: Westeros
thrones.phase.planning: Befehle
thrones.phase.raids: Plündern
thrones.phase.marches: Märsche
thrones.phase.consolidate: Kräfte
thrones.phase.progress: 'Schritt {place} von {steps} der Runde: {phase}'
thrones.label.iron-throne: Thron
thrones.label.fiefdoms: Lehen
thrones.label.kings-court: Hof
thrones.label.castles: Burgen
thrones.label.power: Marken
thrones.label.supply: Nachschub
thrones.aid.winning: So gewinnt man
thrones.aid.at-once: 'Sofort: {castles} Gebiete mit Stadt oder Festung kontrollieren.'
thrones.aid.with-players: '{castles} (bei {players} Spielern)'
thrones.aid.at-once.any: 'Sofort, mit genug Gebieten mit Stadt oder Festung: {goals}.'
thrones.aid.final: 'Sonst nach Runde {rounds}: die meisten solcher Gebiete.'
thrones.aid.tie: Bei Gleichstand zählt der höhere Nachschub, dann die Zahl verfügbarer Stärke-Spielmarken.
thrones.aid.armies: Armeen
thrones.aid.supply: Eine Armee sind zwei oder mehr Einheiten in einem Gebiet. Jede Stufe erlaubt Armeen dieser Größen.
thrones.aid.level: Stufe
