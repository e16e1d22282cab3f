ring.event.gandalf: Gandalf
ring.event-text.gandalf: Each player gets 6 Hobbit cards.
ring.event.preparations: Preparations
ring.event-text.preparations: The Ring-bearer may roll. If he does, he turns up 4 Hobbit cards and hands them out as he likes.
ring.event.nazgul-appears: Nazgûl Appears
ring.event-text.nazgul-appears: One player discards 2 Hiding symbols, or Sauron moves 1.
ring.event.elrond: Elrond
ring.event-text.elrond: The Rivendell feature cards are dealt out.
ring.event.council: Council
ring.event-text.council: Each player in turn passes 1 card to the left, face down.
ring.event.fellowship: Fellowship
ring.event-text.fellowship: Each player discards 1 Friendship symbol or rolls.
ring.event.galadriel: Galadriel
ring.event-text.galadriel: The Lothlórien feature cards are dealt out.
ring.event.recovery: Recovery
ring.event-text.recovery: Each player may pay 2 shields, to draw 2 Hobbit cards or to heal 1.
ring.event.test-of-galadriel: Test of Galadriel
ring.event-text.test-of-galadriel: Each player discards 1 wild symbol or rolls.

ring.event.barrow-downs: Barrow-Downs
ring.event-text.barrow-downs: 3 foes appear. The active player may then roll, to defeat any 2 foes or to take Tom Bombadil.
ring.event.prancing-pony-inn: Prancing Pony Inn
ring.event-text.prancing-pony-inn: The Ring-bearer may trade 1 Ring token for Gandalf's Letter. We do not know what happens if he does not.
ring.event.nazgul-strike-at-bree: Nazgûl Strike at Bree
ring.event-text.nazgul-strike-at-bree: With Hiding complete, the active player takes Bill the Pony. If not, we believe that Sauron moves 1 for each space still to go.
ring.event.weathertop: Nazgûl Attack at Weathertop
ring.event-text.weathertop: Each player gives up 1 Fighting symbol and 1 shield, or rolls.
ring.event.knife-in-the-dark: Knife in the Dark
ring.event-text.knife-in-the-dark: The Ring-bearer gives up 1 Ring token and rolls, or Sauron moves 2.
ring.event.flight-to-the-ford: Flight to the Ford
ring.event-text.flight-to-the-ford: The group discards 7 Travelling symbols, or Sauron moves 3.

ring.event.speak-friend-and-enter: Speak Friend and Enter
ring.event-text.speak-friend-and-enter: The group discards 1 Friendship symbol and 1 wild symbol, or Sauron moves 1.
ring.event.watcher-in-the-water: Watcher in the Water
ring.event-text.watcher-in-the-water: Each player discards 1 Hiding symbol or rolls.
ring.event.stone-in-the-well: Stone in the Well
ring.event-text.stone-in-the-well: Turn up a Hobbit card. For 2 symbols of its kind the active player takes the Pipe. If not, Sauron moves 1 and the next event follows.
ring.event.trapped: Trapped!
ring.event-text.trapped: Unless Travelling and Hiding are both complete, Sauron moves 2 and the Ring-bearer rolls.
ring.event.orcs-attack: Orcs Attack
ring.event-text.orcs-attack: The group discards 5 Fighting symbols, or Sauron moves 2.
ring.event.fly-you-fools: Fly You Fools!
ring.event-text.fly-you-fools: One player moves 3 steps toward the dark, or everyone rolls.

ring.event.escape-from-the-orcs: Escape from the Orcs
ring.event-text.escape-from-the-orcs: The active player discards 2 Fighting symbols and rolls, to take Treebeard. If not, Sauron moves 1.
ring.event.white-figures: White Figures in Fangorn Forest
ring.event-text.white-figures: The active player may turn up Hobbit cards. The colour named on your board wins Gandalf the White; each miss costs 2 symbols of the kind shown.
ring.event.sarumans-forces: Saruman's Forces
ring.event-text.sarumans-forces: With Travelling complete, the active player takes Pipe-weed. With Friendship complete too, 12 Fighting symbols end Isengard and skip Helm's Deep, and 4 foes appear. With neither, the next event follows.
ring.event.voice-of-saruman: Voice of Saruman
ring.event-text.voice-of-saruman: Each player pays 2 shields or rolls.
ring.event.battle-of-the-spells: Battle of the Spells
ring.event-text.battle-of-the-spells: The players roll in turn until someone rolls the blank. A player may discard 1 wild symbol to ignore his result.
ring.event.saruman: Saruman
ring.event-text.saruman: Meet the demand printed on your board, or the game is lost. We do not know it exactly.

ring.event.wormtongue-unmasked: Wormtongue Unmasked
ring.event-text.wormtongue-unmasked: One player discards 1 Friendship and 1 Fighting symbol, or the unclaimed Helm's Deep cards leave the game.
ring.event.riders-of-rohan: Riders of Rohan
ring.event-text.riders-of-rohan: With Friendship complete, the active player takes the Riders of Rohan. If not, Sauron moves 1 and the Ring-bearer rolls.
ring.event.orcs-attack-the-gate: Orcs Attack the Gate
ring.event-text.orcs-attack-the-gate: With the first 5 Travelling spaces done, everyone draws 1 Hobbit card. If not, Sauron moves 2.
ring.event.fire-of-orthanc: Fire of Orthanc
ring.event-text.fire-of-orthanc: Turn up a Hobbit card. The active player discards 2 symbols of its kind, or everyone rolls.
ring.event.orcs-storm-forward: Orcs Storm Forward
ring.event-text.orcs-storm-forward: The group gives up a Heart, a Sun and a Ring token, or Sauron moves 2.
ring.event.orcs-conquer-helms-deep: Orcs Conquer Helm's Deep
ring.event-text.orcs-conquer-helms-deep: Sauron moves 2. Unless Travelling is complete, the Ring-bearer also rolls twice.

ring.event.gollum: Gollum
ring.event-text.gollum: For 7 shields from the group, the active player takes Gollum and everyone else draws 2 Hobbit cards.
ring.event.faces-of-the-dead: Faces of the Dead
ring.event-text.faces-of-the-dead: Each player discards 1 wild symbol or pays 3 shields. Whoever can do neither is eliminated.
ring.event.the-forbidden-pool: The Forbidden Pool
ring.event-text.the-forbidden-pool: If one player pays 5 shields, everyone draws 1 Hobbit card. If not, Sauron moves 2.
ring.event.nazgul-searches: The Lord of the Nazgûl Searches for the Ring
ring.event-text.nazgul-searches: Turn up a Hobbit card. For 3 symbols of its kind the Ring-bearer heals 1. If not, everyone rolls.
ring.event.shelob-appears: Shelob Appears
ring.event-text.shelob-appears: The active player rolls twice, or Sauron moves 2.
ring.event.shelob-attacks: Shelob Attacks
ring.event-text.shelob-attacks: The group discards 7 Fighting symbols, or Sauron moves 3.

ring.event.sam-saves-frodo: Sam Saves Frodo
ring.event-text.sam-saves-frodo: Each player may pay 3 shields, to draw 2 Hobbit cards or to heal 1.
ring.event.lord-of-the-nazgul-attacks: Lord of the Nazgûl Attacks
ring.event-text.lord-of-the-nazgul-attacks: If a player discards Éowyn, everyone draws 1 Hobbit card. If not, everyone rolls.
ring.event.pelennor-fields: Battle of the Pelennor Fields
ring.event-text.pelennor-fields: Each player gives up a Heart token, or else rolls and discards 2 cards.
ring.event.mouth-of-sauron: Mouth of Sauron
ring.event-text.mouth-of-sauron: Each player gives up a Sun token, or else rolls and discards 2 cards.
ring.event.surrounded-by-dark-forces: Surrounded by Dark Forces
ring.event-text.surrounded-by-dark-forces: The group discards any 7 cards, or Sauron moves 3.
ring.event.the-ring-is-mine: The Ring Is Mine!
ring.event-text.the-ring-is-mine: The game is lost.

ring.card-text.bill-the-pony: Stands in for 1 shield or 1 life token
ring.card-text.fire-brand: Defeat any 1 foe
ring.card-text.gandalfs-letter: Call Gandalf for nothing
ring.card-text.mithril: Ignore the roll just made
ring.card-text.athelas: One hobbit needs no life tokens at this scenario's end
ring.card-text.staff: Ignore a sundial tile with three items
ring.card-text.miruvor: One player hands a card to another
ring.card-text.elessar: One hobbit heals 1
ring.card-text.phial: The next tile is not revealed
ring.card-text.lembas: One player refills his hand to 6 cards
ring.card-text.belt: Skip the roll that is due
ring.card-text.ent-draught: One player hands shields to another
ring.card-text.pipe-weed: Share out 3 steps toward the light
ring.card-text.foresight: Put the top 3 tiles in any order
ring.card-text.magic: Ignore the event that has just come
ring.card-text.healing: One hobbit heals 2
ring.card-text.guidance: The active player moves a marker 2 spaces
ring.card-text.persistence: One player draws 4 Hobbit cards
ring.card-text.defiance: Sauron does not make his move
ring.card-text.integrity: The die is laid blank side up, unrolled
ring.card-text.firestorm: Defeat any 2 foes
ring.card-text.determination: Frodo moves a marker 1 space, in anyone's turn
ring.card-text.valour: Sam rolls at full damage, and the event is ignored
ring.card-text.impetuosity: Pippin plays up to 4 cards this turn
ring.card-text.bravery: Merry defeats every foe that costs life tokens
ring.card-text.resourcefulness: Stands in for up to 3 shields
ring.card-text.the-one-ring: Pass the Ring to another hobbit

ring.space.nothing: No effect
ring.space.shield: Take 1 shield
ring.space.big-shield: Take a face-down shield
ring.space.heart: Take a Heart token
ring.space.sun: Take a Sun token
ring.space.ring: Take a Ring token
ring.space.heal: Heal 1
ring.space.roll: Roll the die
ring.space.card: "Take {card}"
ring.space.foes: {one: "1 foe appears", other: "{count} foes appear"}
ring.space.ask: Read this space on your board
