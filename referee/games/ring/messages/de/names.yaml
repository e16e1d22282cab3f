ring.unnamed: "{id}"
ring.group: Die Gruppe
ring.sauron: Sauron
ring.rider: Der Schwarze Reiter
ring.hobbit.frodo: Frodo
ring.hobbit.sam: Sam
ring.hobbit.pippin: Pippin
ring.hobbit.merry: Merry
ring.hobbit.fatty: Fatty

ring.box.base: Grundspiel
ring.box.friends-and-foes: Die Feinde
ring.box.sauron: Sauron
ring.box.dark-tiles: Dunkle Ereigniskärtchen

ring.place.bag-end: Beutelsend
ring.place.bree: Bree
ring.place.rivendell: Bruchtal
ring.place.moria: Moria
ring.place.lothlorien: Lothlórien
ring.place.isengard: Isengart
ring.place.helms-deep: Helms Klamm
ring.place.shelobs-lair: Kankras Lauer
ring.place.mordor: Mordor

ring.ending.ring-destroyed: Der Ring ist vernichtet
ring.ending.ring-not-destroyed: Niemand hat den Schicksalsberg überlebt
ring.ending.last-event: Mordors letztes Ereignis ist eingetreten
ring.ending.bearer-eliminated: Der Ringträger ist ausgeschieden
ring.ending.all-foes-defeated: Alle Feinde sind besiegt
ring.ending.eight-foes: Von acht Feinden überrannt
ring.ending.isengard-lost: Saruman hat in Isengart gesiegt
ring.ending.black-rider: Der Schwarze Reiter ist zurück in Mordor

ring.symbol.friendship: Freundschaft
ring.symbol.travelling: Reise
ring.symbol.hiding: Versteck
ring.symbol.fighting: Kampf
ring.symbol.wild: Joker

ring.tile.friendship: Freundschaft
ring.tile.travelling: Reise
ring.tile.hiding: Versteck
ring.tile.fighting: Kampf
ring.tile.sundial: Sonnenuhr
ring.tile.ring-bearer-corruption: Ring mit Punkt
ring.tile.two-corruption-or-sauron: Auge oder zwei Punkte
ring.tile.three-cards-or-event: Drei Karten oder Ereignis
ring.tile.card-token-shield-or-event: Karte, Plättchen, Schild oder Ereignis
ring.tile.activate-sauron: Sauron aktivieren
ring.tile.activate-sauron-or-sauron-moves: Sauron aktivieren oder Auge
ring.tile.symbols-or-event: Symbole oder Ereignis
ring.tile.two-cards-or-sauron: Zwei Karten oder Auge
ring.tile.ring-bearer-penalty: Strafe für den Ringträger

ring.face.blank: Leere Seite
ring.face.one-dot: Ein Punkt
ring.face.two-dots: Zwei Punkte
ring.face.three-dots: Drei Punkte
ring.face.two-cards: Zwei Karten
ring.face.eye: Das Auge

ring.sign.one-dot: Ein Punkt
ring.sign.two-dots: Zwei Punkte
ring.sign.three-dots: Drei Punkte
ring.sign.one-card: Karte
ring.sign.life-token: "Lebens\xadplättchen"
ring.sign.discard-ring: Ring-Plättchen
ring.sign.eye: Das Auge
ring.sign.rider-1: Reiter 1
ring.sign.rider-2: Reiter 2
ring.sign.rider-3: Reiter 3
ring.sign.rider-4: Reiter 4
ring.sign.rider-5: Reiter 5
ring.sign.rider-6: Reiter 6

ring.resource.resource-card: Lichtkarte
ring.resource.draw-three: 3 Karten ziehen
ring.resource.three-shields: 3 Schilde
ring.resource.heal-two: 2 Schritte zum Licht

ring.card.white: Weiße Hobbitkarte
ring.card.grey: Graue Hobbitkarte
ring.card.white-hiding: Weiße Versteckkarte
ring.card.white-fighting: Weiße Kampfkarte
ring.card.white-friendship: Weiße Freundschaftskarte
ring.card.white-travelling: Weiße Reisekarte
ring.card.white-wild: Weiße Jokerkarte
ring.card.grey-hiding: Graue Versteckkarte
ring.card.grey-travelling: Graue Reisekarte
ring.card.grey-fighting: Graue Kampfkarte
ring.card.grey-friendship: Graue Freundschaftskarte
ring.card.bill-the-pony: Lutz das Pony
ring.card.fire-brand: Fackel
ring.card.gandalfs-letter: Gandalfs Brief
ring.card.barliman-butterbur: Gerstenmann Butterblume
ring.card-short.barliman-butterbur: Butterblume
ring.card.glorfindel: Glorfindel
ring.card.tom-bombadil: Tom Bombadil
ring.card.strider: Streicher
ring.card.farmer-maggot: Bauer Maggot
ring.card.mithril: Mithril
ring.card.athelas: Athelas
ring.card.staff: Stab
ring.card.miruvor: Miruvor
ring.card.sting: Stich
ring.card.glamdring: Glamdring
ring.card.anduril: Andúril
ring.card.boromir: Boromir
ring.card.aragorn: Aragorn
ring.card.legolas: Legolas
ring.card.gandalf: Gandalf
ring.card.gimli: Gimli
ring.card.book: Buch
ring.card.pipe: Pfeife
ring.card.elessar: Elessar
ring.card.phial: Phiole
ring.card.lembas: Lembas
ring.card.belt: Gürtel
ring.card.arwen: Arwen
ring.card.galadriel: Galadriel
ring.card.box-of-earth: Schachtel mit Erde
ring.card.bow: Bogen
ring.card.elven-rope: Elbenseil
ring.card.elven-cloak: Elbenmantel
ring.card.boat: Boot
ring.card.brooch: Brosche
ring.card.ent-draught: Ent-Trunk
ring.card.pipe-weed: Pfeifenkraut
ring.card.treebeard: Baumbart
ring.card.ents: Ents
ring.card.gandalf-the-white: Gandalf der Weiße
ring.card.shadowfax: Schattenfell
ring.card.riders-of-rohan: Reiter von Rohan
ring.card.theoden: Théoden
ring.card.eomer: Éomer
ring.card.gollum: Gollum
ring.card.faramir: Faramir
ring.card.ghan: Ghân
ring.card.army-of-the-dead: Heer der Toten
ring.card.eowyn: Éowyn
ring.card.foresight: Voraussicht
ring.card.magic: Magie
ring.card.healing: Heilung
ring.card.guidance: Führung
ring.card.persistence: Ausdauer
ring.card.defiance: Widerstand
ring.card.integrity: Standhaftigkeit
ring.card.firestorm: Feuersturm
ring.card.determination: Entschlossenheit
ring.card.valour: Heldenmut
ring.card.impetuosity: Ungestüm
ring.card.bravery: Tapferkeit
ring.card.resourcefulness: Einfallsreichtum
ring.card.the-one-ring: Der Eine Ring
ring.card.watchful-peace: Wachsamer Friede
ring.card.new-gandalf: Neue Gandalfkarte (Sauron-Schachtel)
ring.card.improved-gandalf: Verbesserte Gandalfkarte (Sauron-Schachtel)
ring.card.fellowship-frodo: Frodos Gefährtenkarte
ring.card.fellowship-sam: Sams Gefährtenkarte
ring.card.fellowship-pippin: Pippins Gefährtenkarte
ring.card.fellowship-merry: Merrys Gefährtenkarte
ring.card.fellowship-fatty: Fattys Gefährtenkarte
ring.card.resource-1: Lichtkarte 1
ring.card.resource-2: Lichtkarte 2
ring.card.resource-3: Lichtkarte 3
ring.card.resource-4: Lichtkarte 4
ring.card.resource-5: Lichtkarte 5
ring.card.resource-6: Lichtkarte 6
ring.card.nazgul-1: Nazgûlkarte 1
ring.card.nazgul-2: Nazgûlkarte 2
ring.card.nazgul-3: Nazgûlkarte 3
ring.card.nazgul-4: Nazgûlkarte 4
ring.card.nazgul-5: Nazgûlkarte 5
ring.card.nazgul-6: Nazgûlkarte 6
ring.card.nazgul-7: Nazgûlkarte 7
ring.card.nazgul-8: Nazgûlkarte 8
ring.card.nazgul-9: Nazgûlkarte 9

ring.foe.haradrim: Haradrim
ring.foe.dead-faces: Tote Gesichter
ring.foe.grishnakh: Grishnákh
ring.foe.old-man-willow: Alter Weidenmann
ring.foe.variags-of-khand: Variags aus Khand
ring.foe.gothmog: Gothmog
ring.foe.lagduf: Lagduf
ring.foe.dunlendings: Dunländer
ring.foe.corsairs-of-umbar: Korsaren von Umbar
ring.foe.southrons: Südländer
ring.foe.gorbags-company: Gorbags Trupp
ring.foe.orcs-of-the-white-hand: Orks der Weißen Hand
ring.foe.shagrats-patrol: Shagrats Streife
ring.foe.wolf-riders: Wolfsreiter
ring.foe.wargs: Warge
ring.foe.ugluk: Uglúk
ring.foe.morgul-rats: Morgulratten
ring.foe.hill-trolls: Hügeltrolle
ring.foe.cave-trolls: Höhlentrolle
ring.foe.olog-hai: Olag-hai
ring.foe.mountain-trolls: Bergtrolle
ring.foe.uruk-hai: Uruk-hai
ring.foe.wolves: Wölfe
ring.foe.easterlings: Ostlinge
ring.foe.spiders-of-mirkwood: Spinnen des Düsterwalds
ring.foe.orcs-of-the-red-eye: Orks des Roten Auges
ring.foe.muzgash: Muzgash
ring.foe.snaga: Snaga
ring.foe.barrow-wights: Grabunholde
ring.foe.crebain-of-dunland: Crebain

ring.table-option.sauron: Sauron beginnt auf
ring.table-option.risk: Wahrscheinlichkeiten anbieten
ring.table-option.black_gate: Mit der Karte „Das Schwarze Tor“ spielen
ring.table-option.special_cards: Mit „Der Eine Ring“ und „Wachsamer Friede“ spielen
ring.table-option.bearer_keeps_ties: Bei Gleichstand behält der Träger den Ring
ring.table-option.foe_limit_at_scenario_end: Acht Feinde zählen auch im Zug, der das Szenario beendet
ring.table-option.foes_count_twice: Ein nach dem Schwarzen Tor erneut besiegter Feind zählt doppelt
ring.table-option.resources_on_new_boards: Auch Bree und Isengart erhalten Lichtplättchen
ring.table-option.resource_replaces_space: Ein Lichtplättchen ersetzt die Belohnung seines Feldes
ring.table-option.tiles_activate_fully: Ein Sauron-Kärtchen ist eine volle Aktivierung, keine kleine
ring.table-option.unpaid_symbol_eliminates: Wer das Symbol einer Sauronkarte nicht zahlen kann, scheidet aus
ring.table-option.cards_stop_activations: Gürtel, Mithril und Standhaftigkeit wirken gegen eine volle Aktivierung
ring.table-option.push_back_after_turn: Der Schwarze Reiter lässt sich auch nach dem Wenden zurückdrängen
ring.table-option.discarded_gollum_rolls: Wer Gollum abwirft, muss würfeln
ring.table-option.foe_after_rejection: Eine Aktivität nach abgelehntem ersten Kärtchen deckt einen Feind auf
