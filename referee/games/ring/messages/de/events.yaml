ring.event.gandalf: Gandalf
ring.event-text.gandalf: Jeder erhält 6 Hobbitkarten.
ring.event.preparations: Vorbereitungen
ring.event-text.preparations: Der Ringträger darf würfeln. Tut er es, deckt er 4 Hobbitkarten auf und verteilt sie beliebig.
ring.event.nazgul-appears: Ein Nazgûl erscheint
ring.event-text.nazgul-appears: Ein Spieler wirft 2 Versteck-Symbole ab, sonst zieht Sauron 1.
ring.event.elrond: Elrond
ring.event-text.elrond: Die Sonderkarten von Bruchtal werden verteilt.
ring.event.council: Rat
ring.event-text.council: Reihum gibt jeder 1 Karte verdeckt nach links weiter.
ring.event.fellowship: Gemeinschaft
ring.event-text.fellowship: Jeder wirft 1 Freundschaft-Symbol ab oder würfelt.
ring.event.galadriel: Galadriel
ring.event-text.galadriel: Die Sonderkarten von Lothlórien werden verteilt.
ring.event.recovery: Erholung
ring.event-text.recovery: Jeder darf 2 Schilde zahlen, um 2 Hobbitkarten zu ziehen oder 1 Schritt zum Licht zu gehen.
ring.event.test-of-galadriel: Galadriels Prüfung
ring.event-text.test-of-galadriel: Jeder wirft 1 Joker ab oder würfelt.

ring.event.barrow-downs: Hügelgräberhöhen
ring.event-text.barrow-downs: 3 Feinde erscheinen. Dann darf der aktive Spieler würfeln, um 2 beliebige Feinde zu besiegen oder Tom Bombadil zu nehmen.
ring.event.prancing-pony-inn: Zum Tänzelnden Pony
ring.event-text.prancing-pony-inn: Der Ringträger darf 1 Ring-Plättchen gegen Gandalfs Brief tauschen. Was sonst geschieht, wissen wir nicht.
ring.event.nazgul-strike-at-bree: Nazgûl überfallen Bree
ring.event-text.nazgul-strike-at-bree: Ist Versteck abgeschlossen, nimmt der aktive Spieler Lutz das Pony. Sonst zieht Sauron vermutlich 1 je fehlendem Feld.
ring.event.weathertop: Angriff auf der Wetterspitze
ring.event-text.weathertop: Jeder gibt 1 Kampf-Symbol und 1 Schild ab oder würfelt.
ring.event.knife-in-the-dark: Ein Messer im Dunkeln
ring.event-text.knife-in-the-dark: Der Ringträger gibt 1 Ring-Plättchen ab und würfelt, sonst zieht Sauron 2.
ring.event.flight-to-the-ford: Flucht zur Furt
ring.event-text.flight-to-the-ford: Die Gruppe wirft 7 Reise-Symbole ab, sonst zieht Sauron 3.

ring.event.speak-friend-and-enter: Sprich, Freund, und tritt ein
ring.event-text.speak-friend-and-enter: Die Gruppe wirft 1 Freundschaft-Symbol und 1 Joker ab, sonst zieht Sauron 1.
ring.event.watcher-in-the-water: Der Wächter im Wasser
ring.event-text.watcher-in-the-water: Jeder wirft 1 Versteck-Symbol ab oder würfelt.
ring.event.stone-in-the-well: Der Stein im Brunnen
ring.event-text.stone-in-the-well: Deckt eine Hobbitkarte auf. Für 2 solche Symbole nimmt der aktive Spieler die Pfeife. Sonst zieht Sauron 1, und das nächste Ereignis folgt.
ring.event.trapped: In der Falle!
ring.event-text.trapped: Sind Reise und Versteck nicht beide abgeschlossen, zieht Sauron 2, und der Ringträger würfelt.
ring.event.orcs-attack: Orks greifen an
ring.event-text.orcs-attack: Die Gruppe wirft 5 Kampf-Symbole ab, sonst zieht Sauron 2.
ring.event.fly-you-fools: Flieht, ihr Narren!
ring.event-text.fly-you-fools: Ein Spieler geht 3 Schritte in die Finsternis, sonst würfelt jeder.

ring.event.escape-from-the-orcs: Flucht vor den Orks
ring.event-text.escape-from-the-orcs: Der aktive Spieler wirft 2 Kampf-Symbole ab und würfelt, um Baumbart zu nehmen. Sonst zieht Sauron 1.
ring.event.white-figures: Weiße Gestalten im Fangorn
ring.event-text.white-figures: Der aktive Spieler darf Hobbitkarten aufdecken. Die auf eurem Plan genannte Farbe bringt Gandalf den Weißen; jeder Fehlversuch kostet 2 Symbole der gezeigten Art.
ring.event.sarumans-forces: Sarumans Uruk-hai
ring.event-text.sarumans-forces: "Ist Reise abgeschlossen, nimmt der aktive Spieler das Pfeifenkraut. Ist es auch Freundschaft, beenden 12 Kampf-Symbole Isengart: Helms Klamm wird übersprungen, und 4 Feinde erscheinen. Ist keine der beiden abgeschlossen, folgt das nächste Ereignis."
ring.event.voice-of-saruman: Sarumans Stimme
ring.event-text.voice-of-saruman: Jeder zahlt 2 Schilde oder würfelt.
ring.event.battle-of-the-spells: Kampf der Zauber
ring.event-text.battle-of-the-spells: Reihum wird gewürfelt, bis die leere Seite fällt. Wer 1 Joker abwirft, ignoriert sein Ergebnis.
ring.event.saruman: Saruman
ring.event-text.saruman: Erfüllt die Forderung auf eurem Plan, sonst ist das Spiel verloren. Wir kennen sie nicht genau.

ring.event.wormtongue-unmasked: Schlangenzunge entlarvt
ring.event-text.wormtongue-unmasked: Ein Spieler wirft 1 Freundschaft- und 1 Kampf-Symbol ab, sonst verfallen die übrigen Sonderkarten von Helms Klamm.
ring.event.riders-of-rohan: Reiter von Rohan
ring.event-text.riders-of-rohan: Ist Freundschaft abgeschlossen, nimmt der aktive Spieler die Reiter von Rohan. Sonst zieht Sauron 1, und der Ringträger würfelt.
ring.event.orcs-attack-the-gate: Orks greifen das Tor an
ring.event-text.orcs-attack-the-gate: Sind die ersten 5 Reise-Felder geschafft, zieht jeder 1 Hobbitkarte. Sonst zieht Sauron 2.
ring.event.fire-of-orthanc: Feuer von Orthanc
ring.event-text.fire-of-orthanc: Deckt eine Hobbitkarte auf. Der aktive Spieler wirft 2 solche Symbole ab, sonst würfelt jeder.
ring.event.orcs-storm-forward: Orks stürmen vor
ring.event-text.orcs-storm-forward: Die Gruppe gibt ein Herz, eine Sonne und ein Ring-Plättchen ab, sonst zieht Sauron 2.
ring.event.orcs-conquer-helms-deep: Orks erobern Helms Klamm
ring.event-text.orcs-conquer-helms-deep: Sauron zieht 2. Ist Reise nicht abgeschlossen, würfelt außerdem der Ringträger zweimal.

ring.event.gollum: Gollum
ring.event-text.gollum: Zahlt die Gruppe 7 Schilde, nimmt der aktive Spieler Gollum, und alle anderen ziehen 2 Hobbitkarten.
ring.event.faces-of-the-dead: Gesichter der Toten
ring.event-text.faces-of-the-dead: Jeder wirft 1 Joker ab oder zahlt 3 Schilde. Wer beides nicht kann, scheidet aus.
ring.event.the-forbidden-pool: Der verbotene Weiher
ring.event-text.the-forbidden-pool: Zahlt ein Spieler 5 Schilde, zieht jeder 1 Hobbitkarte. Sonst zieht Sauron 2.
ring.event.nazgul-searches: Der Herr der Nazgûl sucht den Ring
ring.event-text.nazgul-searches: Deckt eine Hobbitkarte auf. Für 3 solche Symbole geht der Ringträger 1 Schritt zum Licht. Sonst würfelt jeder.
ring.event.shelob-appears: Kankra erscheint
ring.event-text.shelob-appears: Der aktive Spieler würfelt zweimal, sonst zieht Sauron 2.
ring.event.shelob-attacks: Kankra greift an
ring.event-text.shelob-attacks: Die Gruppe wirft 7 Kampf-Symbole ab, sonst zieht Sauron 3.

ring.event.sam-saves-frodo: Sam rettet Frodo
ring.event-text.sam-saves-frodo: Jeder darf 3 Schilde zahlen, um 2 Hobbitkarten zu ziehen oder 1 Schritt zum Licht zu gehen.
ring.event.lord-of-the-nazgul-attacks: Der Herr der Nazgûl greift an
ring.event-text.lord-of-the-nazgul-attacks: Wirft ein Spieler Éowyn ab, zieht jeder 1 Hobbitkarte. Sonst würfelt jeder.
ring.event.pelennor-fields: Schlacht auf dem Pelennor
ring.event-text.pelennor-fields: Jeder gibt ein Herz ab, oder er würfelt und wirft 2 Karten ab.
ring.event.mouth-of-sauron: Saurons Mund
ring.event-text.mouth-of-sauron: Jeder gibt eine Sonne ab, oder er würfelt und wirft 2 Karten ab.
ring.event.surrounded-by-dark-forces: Von dunklen Mächten umzingelt
ring.event-text.surrounded-by-dark-forces: Die Gruppe wirft 7 beliebige Karten ab, sonst zieht Sauron 3.
ring.event.the-ring-is-mine: Der Ring ist mein!
ring.event-text.the-ring-is-mine: Das Spiel ist verloren.

ring.card-text.bill-the-pony: Ersetzt 1 Schild oder 1 Lebensplättchen
ring.card-text.fire-brand: Besiegt 1 beliebigen Feind
ring.card-text.gandalfs-letter: Ruft Gandalf umsonst
ring.card-text.mithril: Der letzte Wurf wird ignoriert
ring.card-text.athelas: Ein Hobbit braucht am Ende dieses Szenarios keine Lebensplättchen
ring.card-text.staff: Ein Kärtchen mit Sonnenuhr und drei Dingen wird ignoriert
ring.card-text.miruvor: Ein Spieler gibt einem anderen eine Karte
ring.card-text.elessar: Ein Hobbit geht 1 Schritt zum Licht
ring.card-text.phial: Das nächste Kärtchen wird nicht aufgedeckt
ring.card-text.lembas: Ein Spieler zieht auf 6 Karten nach
ring.card-text.belt: Der fällige Wurf entfällt
ring.card-text.ent-draught: Ein Spieler gibt einem anderen Schilde
ring.card-text.pipe-weed: Verteilt 3 Schritte zum Licht
ring.card-text.foresight: Die obersten 3 Kärtchen beliebig ordnen
ring.card-text.magic: Das eben eingetretene Ereignis entfällt
ring.card-text.healing: Ein Hobbit geht 2 Schritte zum Licht
ring.card-text.guidance: Der aktive Spieler rückt einen Marker 2 Felder vor
ring.card-text.persistence: Ein Spieler zieht 4 Hobbitkarten
ring.card-text.defiance: Saurons Bewegung entfällt
ring.card-text.integrity: Statt zu würfeln, gilt die leere Seite
ring.card-text.firestorm: Besiegt 2 beliebige Feinde
ring.card-text.determination: Frodo rückt in einem beliebigen Zug einen Marker 1 Feld vor
ring.card-text.valour: Sam würfelt mit vollem Schaden, und das Ereignis entfällt
ring.card-text.impetuosity: Pippin spielt in diesem Zug bis zu 4 Karten
ring.card-text.bravery: Merry besiegt alle Feinde, die Lebensplättchen kosten
ring.card-text.resourcefulness: Ersetzt bis zu 3 Schilde
ring.card-text.the-one-ring: Gibt den Ring an einen anderen Hobbit

ring.space.nothing: Keine Wirkung
ring.space.shield: 1 Schild nehmen
ring.space.big-shield: Verdeckten Schild nehmen
ring.space.heart: Ein Herz nehmen
ring.space.sun: Eine Sonne nehmen
ring.space.ring: Ein Ring-Plättchen nehmen
ring.space.heal: 1 Schritt zum Licht
ring.space.roll: Würfeln
ring.space.card: "„{card}“ nehmen"
ring.space.foes: {one: "1 Feind erscheint", other: "{count} Feinde erscheinen"}
ring.space.ask: Dieses Feld auf eurem Plan nachlesen
