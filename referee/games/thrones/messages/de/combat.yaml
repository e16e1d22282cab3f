thrones.units.footman: {one: "{count} Infanterie", other: "{count} Infanterie"}
thrones.units.knight: {one: "{count} Ritter", other: "{count} Ritter"}
thrones.units.siege_engine: {one: "{count} Belagerungsmaschine", other: "{count} Belagerungsmaschinen"}
thrones.units.ship: {one: "{count} Schiff", other: "{count} Schiffe"}
thrones.units.list: "{units}"
thrones.units.none: keine Einheiten
finding.thrones.supply.limits.armies:
  one: "Nachschub {level} versorgt Armeen der Größe {limits}, nicht {armies}. Das ist {count} Einheit zu viel."
  other: "Nachschub {level} versorgt Armeen der Größe {limits}, nicht {armies}. Das sind {count} Einheiten zu viel."

# The supply calculator
thrones.supply.allows: "Nachschub {level} erlaubt Armeen der Größe {limits}."
thrones.supply.remove:
  zero: Die Armeen sind versorgt.
  one: "{count} Einheit muss weg."
  other: "{count} Einheiten müssen weg."
thrones.supply.way: "Behalten: {remains}."
thrones.supply.more-ways: {one: "Es gibt {count} weitere Möglichkeit.", other: "Es gibt {count} weitere Möglichkeiten."}

# Strength
term.thrones.neutral.forces: die neutrale Armee
term.thrones.routed.strength: "{units}, geschlagen"
term.thrones.house-cards.timing.slain: "{units}, durch eine Karte vernichtet"
term.thrones.siege-engine.strength.walls: "{units}, gegen Mauern"
term.thrones.siege-engine.strength.idle: "{units}, ohne Mauern als Ziel"
term.thrones.fortification.knights:
  one: "die Befestigung bremst {count} Ritter"
  other: "die Befestigung bremst {count} Ritter"
term.thrones.fortification.defence: die Befestigung
term.thrones.fortification.card-bonus: "{card}: Die Befestigung hebt den Bonus für Ritter auf"
term.thrones.march.modifier: der Marschbefehl
term.thrones.orders.defence: der Verteidigungsbefehl
term.thrones.westeros.rains-of-autumn: "{units}, vom Herbstregen aufgehalten"
term.thrones.support.strength.order: der Unterstützungsbefehl mit Stern
term.thrones.support.strength.units: "{units} als Unterstützung"
term.thrones.support.strength.from: "{units} als Unterstützung aus {area:dem}"
term.thrones.house-cards.play: die Hauskarte
term.thrones.house-cards.tywin: {one: "{card}, für {count} Spielmarke", other: "{card}, für {count} Spielmarken"}
term.thrones.house-cards.new-abilities.by-hand: "{card}: die Fähigkeit, vom Tisch berechnet"
term.thrones.blade.use: die Valyrische Klinge
thrones.by-card.cancel-ability: "{card} hebt die Fähigkeit dieser Karte auf"
thrones.by-card.cancel-strength: "{victim}, durch {card} auf 0 gesetzt"
thrones.by-card.add-strength: "{card}: die Fähigkeit"
thrones.by-card.double-defence: "{card}: der Verteidigungsbefehl noch einmal"
thrones.by-card.unit-bonus: "{card}: der Bonus für {units}"
thrones.by-card.silence-support: "{units}, durch {card} aufgehalten"
thrones.by-card.block-blade: "die Valyrische Klinge, durch {card} gesperrt"

# Abilities in words
thrones.ability.of: "{card}: {ability}"
thrones.ability.optional: "{effect} Das ist freiwillig."
thrones.ability.only.attacking: "{effect} Nur im Angriff."
thrones.ability.only.defending: "{effect} Nur in der Verteidigung."
thrones.ability.only.behind-on-throne: "{effect} Nur gegen ein Haus, das auf dem Eiserner-Thron-Pfad höher steht."
thrones.ability.when.win: "Bei Sieg: {effect}"
thrones.ability.when.loss: "Bei Niederlage: {effect}"
thrones.ability.cancel-ability: Die Fähigkeit der gegnerischen Karte wirkt nicht.
thrones.ability.cancel-strength: Die Kampfstärke der gegnerischen Karte zählt 0.
thrones.ability.add-strength: "Du erhältst {count} Kampfstärke dazu."
thrones.ability.add-swords: {one: "Du erhältst {count} Schwert dazu.", other: "Du erhältst {count} Schwerter dazu."}
thrones.ability.add-fortifications:
  one: "Du erhältst {count} Befestigungssymbol dazu."
  other: "Du erhältst {count} Befestigungssymbole dazu."
thrones.ability.unit-bonus: "Jede deiner kämpfenden Einheiten zählt {count} mehr."
thrones.ability.unit-bonus.footman: "Jede deiner kämpfenden Infanterie-Einheiten zählt {count} mehr."
thrones.ability.unit-bonus.knight: "Jeder deiner kämpfenden Ritter zählt {count} mehr."
thrones.ability.unit-bonus.siege_engine: "Jede deiner kämpfenden Belagerungsmaschinen zählt {count} mehr."
thrones.ability.unit-bonus.ship: "Jedes deiner kämpfenden Schiffe zählt {count} mehr."
thrones.ability.double-defence: Dein Verteidigungsbefehl zählt doppelt.
thrones.ability.silence-support: Die Unterstützung deines Gegners zählt 0.
thrones.ability.silence-support.footman: Infanterie, die deinen Gegner unterstützt, zählt 0.
thrones.ability.silence-support.knight: Ritter, die deinen Gegner unterstützen, zählen 0.
thrones.ability.silence-support.siege_engine: Belagerungsmaschinen, die deinen Gegner unterstützen, zählen 0.
thrones.ability.silence-support.ship: Schiffe, die deinen Gegner unterstützen, zählen 0.
thrones.ability.block-blade: Dein Gegner darf die Valyrische Klinge nicht einsetzen.
thrones.ability.spend-power: Gib beliebig viele Spielmarken aus. So hoch ist die Kampfstärke der Karte.
thrones.ability.remove-defence: Entferne den Verteidigungsbefehl deines Gegners aus dem umkämpften Gebiet.
thrones.ability.destroy-unit: Vernichte eine kämpfende Einheit deines Gegners.
thrones.ability.destroy-unit.footman: Vernichte eine kämpfende Infanterie deines Gegners.
thrones.ability.destroy-unit.knight: Vernichte einen kämpfenden Ritter deines Gegners.
thrones.ability.destroy-unit.siege_engine: Vernichte eine kämpfende Belagerungsmaschine deines Gegners.
thrones.ability.destroy-unit.ship: Vernichte ein kämpfendes Schiff deines Gegners.
thrones.ability.upgrade-footman: Mache eine eigene kämpfende Infanterie zum Ritter.
thrones.ability.gain-power: {one: "Nimm {count} Spielmarke.", other: "Nimm {count} Spielmarken."}
thrones.ability.recover-card: Nimm eine andere Karte aus deiner Ablage zurück.
thrones.ability.discard-card:
  zero: Wähle eine Handkarte deines Gegners; er legt sie ab.
  one: "Zahle {count} Spielmarke und wähle eine Handkarte deines Gegners; er legt sie ab."
  other: "Zahle {count} Spielmarken und wähle eine Handkarte deines Gegners; er legt sie ab."
thrones.ability.remove-order.opponent: Entferne irgendwo einen Befehl deines Gegners.
thrones.ability.remove-order.opponent.kinds: "Entferne irgendwo einen Befehl deines Gegners. Das gilt für {kinds}."
thrones.ability.remove-order.adjacent: Entferne einen Befehl neben dem umkämpften Gebiet.
thrones.ability.remove-order.adjacent.kinds: "Entferne einen Befehl neben dem umkämpften Gebiet. Das gilt für {kinds}."
thrones.ability.remove-order.anywhere: Entferne irgendwo einen Befehl.
thrones.ability.remove-order.anywhere.kinds: "Entferne irgendwo einen Befehl. Das gilt für {kinds}."
thrones.ability.order.march: Marsch
thrones.ability.order.defence: Verteidigung
thrones.ability.order.support: Unterstützung
thrones.ability.order.raid: Plündern
thrones.ability.order.consolidate: Zusammenziehen der Kräfte
thrones.ability.take-token: Nimm deinem Gegner Thron, Klinge oder Raben ab, bis zum nächsten Streit der Könige.
thrones.ability.march-again: Dein Marschbefehl zieht mit der Armee und ist noch einmal nutzbar.
thrones.ability.by-hand: Diese Fähigkeit führt ihr am Tisch selbst aus.

# The battle calculator
thrones.battle.own-words: "{words}"
thrones.battle.attacker: der Angreifer
thrones.battle.defender: der Verteidiger
thrones.battle.title.attacker: Angreifer
thrones.battle.title.defender: Verteidiger
thrones.battle.title.neutral: Neutrale Armee
thrones.battle.verdict.tie: "Es steht {attack} zu {defence}. Das Haus, das auf dem Lehen-Pfad höher steht, siegt."
thrones.battle.verdict.strength.attacker: "Der Angreifer siegt mit {attack} zu {defence}."
thrones.battle.verdict.strength.defender: "Der Verteidiger siegt mit {defence} zu {attack}."
thrones.battle.verdict.fiefdoms.attacker: "Es steht {attack} zu {defence}. Der Angreifer steht auf dem Lehen-Pfad höher und siegt."
thrones.battle.verdict.fiefdoms.defender: "Es steht {attack} zu {defence}. Der Verteidiger steht auf dem Lehen-Pfad höher und siegt."
thrones.battle.verdict.last-unit.attacker: Der Verteidiger hat keine Einheit mehr, also siegt der Angreifer.
thrones.battle.verdict.last-unit.defender: Der Angreifer hat keine Einheit mehr, also siegt der Verteidiger.
thrones.battle.verdict.neutral.attacker: "{attack} gegen {defence} reicht. Die neutrale Armee ist vernichtet."
thrones.battle.verdict.neutral.defender: "{attack} gegen {defence} reicht nicht. Der Marsch ist nicht erlaubt."
thrones.battle.casualties.attacker:
  zero: Der Angreifer verliert keine Einheit durch Schwerter.
  one: "Der Angreifer verliert {count} Einheit durch Schwerter."
  other: "Der Angreifer verliert {count} Einheiten durch Schwerter."
thrones.battle.casualties.defender:
  zero: Der Verteidiger verliert keine Einheit durch Schwerter.
  one: "Der Verteidiger verliert {count} Einheit durch Schwerter."
  other: "Der Verteidiger verliert {count} Einheiten durch Schwerter."
thrones.battle.destroyed:
  one: "{count} Einheit kann sich nicht zurückziehen und wird vernichtet."
  other: "{count} Einheiten können sich nicht zurückziehen und werden vernichtet."
thrones.battle.slain.attacker: "Der Angreifer verliert {units} durch die Fähigkeit der gegnerischen Karte."
thrones.battle.slain.defender: "Der Verteidiger verliert {units} durch die Fähigkeit der gegnerischen Karte."
finding.thrones.support.land-and-sea: "Landeinheiten können keinen Kampf auf See unterstützen: {supporter}."
finding.thrones.port.support: "Schiffe im Hafen unterstützen nur einen Kampf im Seegebiet dieses Hafens: {supporter}."
finding.thrones.neutral.attack.too-weak: "Kampfstärke {attack} reicht nicht gegen eine neutrale Armee der Stärke {neutral}."
finding.thrones.fortification.where.sea-battle: Auf See gibt es keine Befestigungen.
finding.thrones.march.terrain.castle-at-sea: Ein Seegebiet hat weder Stadt noch Festung.
finding.thrones.march.terrain.at-sea: "Auf See und im Hafen dürfen nur Schiffe stehen, doch {side} hat dort {units}."
finding.thrones.march.terrain.on-land: "Schiffe dürfen nicht an Land, doch {side} hat dort {units}."
finding.thrones.routed.march.attack: "Geschlagene Einheiten können nicht marschieren und daher nicht angreifen: {units}."
finding.thrones.march.modifier.value: "Ein Marschbefehl gibt −1, 0 oder +1, nicht {value}."
finding.thrones.orders.defence.value: "Ein Verteidigungsbefehl gibt +1 oder +2, nicht {value}."
finding.thrones.support.strength.value: "Ein Unterstützungsbefehl gibt 0 oder +1, nicht {value}."
finding.thrones.tracks.fiefdoms.place: "Der Lehen-Pfad hat höchstens {last} Plätze, also kann {side} nicht auf Platz {place} stehen."
finding.thrones.tracks.fiefdoms.shared: "Zwei Häuser können sich Platz {place} auf dem Lehen-Pfad nicht teilen."
finding.thrones.supply.limits.largest: "Kein Nachschub versorgt eine Armee von mehr als {largest} Einheiten, und {side} hat {count}."
finding.thrones.combat.steps.no-units: "Ein Kampf braucht Einheiten auf beiden Seiten, und {side} hat keine."
finding.thrones.port.capacity.supporting: "Ein Hafen fasst höchstens {most} Schiffe, nicht {count}."
finding.thrones.neutral.no-cards.card: Gegen eine neutrale Armee wird keine Hauskarte gespielt.
finding.thrones.neutral.no-cards.blade: Gegen eine neutrale Armee darf die Valyrische Klinge nicht eingesetzt werden.
finding.thrones.neutral.no-cards.support: Niemand kann eine neutrale Armee unterstützen.
finding.thrones.neutral.forces.alone: Eine neutrale Armee steht allein, ohne Einheiten, Befehl oder Befestigung.
finding.thrones.blade.use.both: Es gibt nur eine Valyrische Klinge, also kann nur eine Seite sie einsetzen.
finding.thrones.house-cards.play.one-house: Beide Karten gehören demselben Haus, und kein Haus kämpft gegen sich selbst.
finding.thrones.house-cards.new-set.mixed: Alte und neue Hauskarten werden nie gemischt.

# The outlook
thrones.outlook.blade: Wer die Klinge hat, setzt sie überall ein, wo sie das Ergebnis ändert.
thrones.outlook.unknown-cards:
  one: "Diese Karte ist noch nicht eingegeben, daher ist gegen sie nichts sicher: {cards}."
  other: "Diese Karten sind noch nicht eingegeben, daher ist gegen sie nichts sicher: {cards}."
thrones.outlook.spend-power: "{card} zählt, als würden alle verfügbaren Spielmarken ({count}) ausgegeben."
thrones.outlook.by-hand: "Die Fähigkeit der Karte „{card}“ berechnet ihr am Tisch; hier fehlt sie."
thrones.outlook.left-out: "Hier nicht eingerechnet, gebt die Wirkung also selbst ein: {card}. {ability}"
thrones.outlook.no-throne: "Erst eingerechnet, wenn ihr angebt, wer auf dem Thron-Pfad höher steht: {card}."
thrones.outlook.no-retreat: Verluste mangels Rückzugsweg oder Nachschub beim Rückzug sind nicht eingerechnet.
thrones.outlook.unconfirmed-cards: "Mit unbestätigten Werten gerechnet: {cards}."
thrones.outlook.hearsay: "Laut einer Rezension hat {card} Kampfstärke {strength} und diese Fähigkeit: {abilities}"
thrones.outlook.game-over: Mit den übrigen Zügen dieses Marsches gewinnt {house} das Spiel; der Kampf entfällt.
thrones.outlook.ties: Die Plätze auf dem Lehen-Pfad sind nicht angegeben, daher zählt Gleichstand nicht als Sieg.
thrones.outlook.at-random: Wenn der Gegner drei rein zufällige Karten anbietet
thrones.outlook.at-worst: Wenn der Gegner deine drei kennt und seine besten drei dagegen anbietet
thrones.outlook.uncounted: "Unterstützung aus diesen Gebieten ist möglich, aber nicht eingerechnet: {areas}."
thrones.outlook.unknown-order: "Der Befehl {area:in} wurde nicht genannt und zählt hier nicht als Verteidigungsbefehl."

# The effects that an ability can be put together from
thrones.effect.add-strength: Mehr Kampfstärke
thrones.effect.add-swords: Mehr Schwerter
thrones.effect.add-fortifications: Mehr Befestigungssymbole
thrones.effect.unit-bonus: Ein Bonus je Einheit
thrones.effect.spend-power: Kampfstärke für Spielmarken
thrones.effect.double-defence: Verteidigungsbefehl zählt doppelt
thrones.effect.cancel-ability: Gegnerische Fähigkeit aufheben
thrones.effect.cancel-strength: Stärke der Gegnerkarte aufheben
thrones.effect.silence-support: Gegnerische Unterstützung stoppen
thrones.effect.block-blade: Klinge sperren
thrones.effect.remove-defence: Verteidigungsbefehl entfernen
thrones.effect.destroy-unit: Einheit vernichten
thrones.effect.upgrade-footman: Infanterie zum Ritter machen
thrones.effect.gain-power: Spielmarken erhalten
thrones.effect.recover-card: Karte zurücknehmen
thrones.effect.discard-card: Gegnerkarte ablegen lassen
thrones.effect.remove-order: Befehl entfernen
thrones.effect.take-token: Thron, Klinge oder Raben nehmen
thrones.effect.march-again: Erneut marschieren
thrones.effect.by-hand: Etwas anderes, von Hand
thrones.moment.reveal: Beim Aufdecken
thrones.moment.win: Bei Sieg
thrones.moment.loss: Bei Niederlage
thrones.condition.attacking: Im Angriff
thrones.condition.defending: In der Verteidigung
thrones.condition.behind-on-throne: Gegen ein Haus, das auf dem Eiserner-Thron-Pfad höher steht
thrones.reach.opponent: Vom Gegner, irgendwo
thrones.reach.adjacent: Neben dem Kampf
thrones.reach.anywhere: Von jedem anderen Haus, irgendwo
