ring.unnamed: "{id}"
ring.group: The group
ring.sauron: Sauron
ring.rider: The Black Rider
ring.hobbit.frodo: Frodo
ring.hobbit.sam: Sam
ring.hobbit.pippin: Pippin
ring.hobbit.merry: Merry
ring.hobbit.fatty: Fatty

ring.box.base: Base game
ring.box.friends-and-foes: Friends & Foes
ring.box.sauron: Sauron
ring.box.dark-tiles: Dark tiles

ring.place.bag-end: Bag End
ring.place.bree: Bree
ring.place.rivendell: Rivendell
ring.place.moria: Moria
ring.place.lothlorien: Lothlórien
ring.place.isengard: Isengard
ring.place.helms-deep: Helm's Deep
ring.place.shelobs-lair: Shelob's Lair
ring.place.mordor: Mordor

ring.ending.ring-destroyed: The Ring is destroyed
ring.ending.ring-not-destroyed: Nobody survived Mount Doom
ring.ending.last-event: Mordor's last event came
ring.ending.bearer-eliminated: The Ring-bearer is eliminated
ring.ending.all-foes-defeated: All foes are defeated
ring.ending.eight-foes: Overrun by eight foes
ring.ending.isengard-lost: Saruman won at Isengard
ring.ending.black-rider: The Black Rider got back to Mordor

ring.symbol.friendship: Friendship
ring.symbol.travelling: Travelling
ring.symbol.hiding: Hiding
ring.symbol.fighting: Fighting
ring.symbol.wild: Wild

ring.tile.friendship: Friendship
ring.tile.travelling: Travelling
ring.tile.hiding: Hiding
ring.tile.fighting: Fighting
ring.tile.sundial: Sundial
ring.tile.ring-bearer-corruption: Ring and dot
ring.tile.two-corruption-or-sauron: Two dots or the eye
ring.tile.three-cards-or-event: Three cards or event
ring.tile.card-token-shield-or-event: Card, token, shield or event
ring.tile.activate-sauron: Activate Sauron
ring.tile.activate-sauron-or-sauron-moves: Activate Sauron or the eye
ring.tile.symbols-or-event: Symbols or event
ring.tile.two-cards-or-sauron: Two cards or the eye
ring.tile.ring-bearer-penalty: Ring-bearer's penalty

ring.face.blank: Blank
ring.face.one-dot: One dot
ring.face.two-dots: Two dots
ring.face.three-dots: Three dots
ring.face.two-cards: Two cards
ring.face.eye: The eye

ring.sign.one-dot: One dot
ring.sign.two-dots: Two dots
ring.sign.three-dots: Three dots
ring.sign.one-card: Card
ring.sign.life-token: Life token
ring.sign.discard-ring: Ring token
ring.sign.eye: The eye
ring.sign.rider-1: Rider 1
ring.sign.rider-2: Rider 2
ring.sign.rider-3: Rider 3
ring.sign.rider-4: Rider 4
ring.sign.rider-5: Rider 5
ring.sign.rider-6: Rider 6

ring.resource.resource-card: Resource card
ring.resource.draw-three: Draw 3 cards
ring.resource.three-shields: 3 shields
ring.resource.heal-two: Heal 2

ring.card.white: White Hobbit card
ring.card.grey: Grey Hobbit card
ring.card.white-hiding: White Hiding card
ring.card.white-fighting: White Fighting card
ring.card.white-friendship: White Friendship card
ring.card.white-travelling: White Travelling card
ring.card.white-wild: White wild card
ring.card.grey-hiding: Grey Hiding card
ring.card.grey-travelling: Grey Travelling card
ring.card.grey-fighting: Grey Fighting card
ring.card.grey-friendship: Grey Friendship card
ring.card.bill-the-pony: Bill the Pony
ring.card.fire-brand: Fire Brand
ring.card.gandalfs-letter: Gandalf's Letter
ring.card.barliman-butterbur: Barliman Butterbur
ring.card-short.barliman-butterbur: Butterbur
ring.card.glorfindel: Glorfindel
ring.card.tom-bombadil: Tom Bombadil
ring.card.strider: Strider
ring.card.farmer-maggot: Farmer Maggot
ring.card.mithril: Mithril
ring.card.athelas: Athelas
ring.card.staff: Staff
ring.card.miruvor: Miruvor
ring.card.sting: Sting
ring.card.glamdring: Glamdring
ring.card.anduril: Andúril
ring.card.boromir: Boromir
ring.card.aragorn: Aragorn
ring.card.legolas: Legolas
ring.card.gandalf: Gandalf
ring.card.gimli: Gimli
ring.card.book: Book
ring.card.pipe: Pipe
ring.card.elessar: Elessar
ring.card.phial: Phial
ring.card.lembas: Lembas
ring.card.belt: Belt
ring.card.arwen: Arwen
ring.card.galadriel: Galadriel
ring.card.box-of-earth: Box of Earth
ring.card.bow: Bow
ring.card.elven-rope: Elven Rope
ring.card.elven-cloak: Elven Cloak
ring.card.boat: Boat
ring.card.brooch: Brooch
ring.card.ent-draught: Ent Draught
ring.card.pipe-weed: Pipe-weed
ring.card.treebeard: Treebeard
ring.card.ents: Ents
ring.card.gandalf-the-white: Gandalf the White
ring.card.shadowfax: Shadowfax
ring.card.riders-of-rohan: Riders of Rohan
ring.card.theoden: Théoden
ring.card.eomer: Éomer
ring.card.gollum: Gollum
ring.card.faramir: Faramir
ring.card.ghan: Ghân
ring.card.army-of-the-dead: Army of the Dead
ring.card.eowyn: Éowyn
ring.card.foresight: Foresight
ring.card.magic: Magic
ring.card.healing: Healing
ring.card.guidance: Guidance
ring.card.persistence: Persistence
ring.card.defiance: Defiance
ring.card.integrity: Integrity
ring.card.firestorm: Firestorm
ring.card.determination: Determination
ring.card.valour: Valour
ring.card.impetuosity: Impetuosity
ring.card.bravery: Bravery
ring.card.resourcefulness: Resourcefulness
ring.card.the-one-ring: The One Ring
ring.card.watchful-peace: Watchful Peace
ring.card.new-gandalf: New Gandalf card (Sauron box)
ring.card.improved-gandalf: Improved Gandalf card (Sauron box)
ring.card.fellowship-frodo: Frodo's Fellowship card
ring.card.fellowship-sam: Sam's Fellowship card
ring.card.fellowship-pippin: Pippin's Fellowship card
ring.card.fellowship-merry: Merry's Fellowship card
ring.card.fellowship-fatty: Fatty's Fellowship card
ring.card.resource-1: Resource card 1
ring.card.resource-2: Resource card 2
ring.card.resource-3: Resource card 3
ring.card.resource-4: Resource card 4
ring.card.resource-5: Resource card 5
ring.card.resource-6: Resource card 6
ring.card.nazgul-1: Nazgûl card 1
ring.card.nazgul-2: Nazgûl card 2
ring.card.nazgul-3: Nazgûl card 3
ring.card.nazgul-4: Nazgûl card 4
ring.card.nazgul-5: Nazgûl card 5
ring.card.nazgul-6: Nazgûl card 6
ring.card.nazgul-7: Nazgûl card 7
ring.card.nazgul-8: Nazgûl card 8
ring.card.nazgul-9: Nazgûl card 9

ring.foe.haradrim: Haradrim
ring.foe.dead-faces: Dead Faces
ring.foe.grishnakh: Grishnákh
ring.foe.old-man-willow: Old Man Willow
ring.foe.variags-of-khand: Variags of Khand
ring.foe.gothmog: Gothmog
ring.foe.lagduf: Lagduf
ring.foe.dunlendings: Dunlendings
ring.foe.corsairs-of-umbar: Corsairs of Umbar
ring.foe.southrons: Southrons
ring.foe.gorbags-company: Gorbag's Company
ring.foe.orcs-of-the-white-hand: Orcs of the White Hand
ring.foe.shagrats-patrol: Shagrat's Patrol
ring.foe.wolf-riders: Wolf Riders
ring.foe.wargs: Wargs
ring.foe.ugluk: Uglúk
ring.foe.morgul-rats: Morgul Rats
ring.foe.hill-trolls: Hill-Trolls
ring.foe.cave-trolls: Cave-Trolls
ring.foe.olog-hai: Olag-hai
ring.foe.mountain-trolls: Mountain-Trolls
ring.foe.uruk-hai: Uruk-hai
ring.foe.wolves: Wolves
ring.foe.easterlings: Easterlings
ring.foe.spiders-of-mirkwood: Spiders of Mirkwood
ring.foe.orcs-of-the-red-eye: Orcs of the Red Eye
ring.foe.muzgash: Muzgash
ring.foe.snaga: Snaga
ring.foe.barrow-wights: Barrow Wights
ring.foe.crebain-of-dunland: Crebain of Dunland

ring.table-option.sauron: Sauron starts on
ring.table-option.risk: Offer the odds
ring.table-option.black_gate: Play with the Black Gate card
ring.table-option.special_cards: Play with The One Ring and Watchful Peace cards
ring.table-option.bearer_keeps_ties: The bearer keeps the Ring on a tie
ring.table-option.foe_limit_at_scenario_end: Eight foes also lose in a turn that ends the scenario
ring.table-option.foes_count_twice: A foe beaten again after the Black Gate scores twice
ring.table-option.resources_on_new_boards: Bree and Isengard get resource tokens too
ring.table-option.resource_replaces_space: A resource token replaces its space's own reward
ring.table-option.tiles_activate_fully: A Sauron tile is a full activation, not a minor one
ring.table-option.unpaid_symbol_eliminates: A hobbit who cannot pay a Sauron card's symbol is eliminated
ring.table-option.cards_stop_activations: Belt, Mithril and Integrity work against a full activation
ring.table-option.push_back_after_turn: The Black Rider can be pushed back after he has turned
ring.table-option.discarded_gollum_rolls: Discarding Gollum forces a roll
ring.table-option.foe_after_rejection: An activity tile after a rejected first tile reveals a foe
