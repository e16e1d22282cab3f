# No longer held back: its misses have been tuned on. docs/lookup.md gives its figures from before that. Model-written and
# model-labelled, from the components and the positions. Its wording is loose on purpose.
cards:
  whats the deal with tyrion: tyrion-lannister
  i just played cersei now what: cersei-lannister
  kevin lannister: kevan-lannister
  read me renly: renly-baratheon
  does the queen of thorns remove a support order: queen-of-thorns
  salador: salladhor-saan
  damphair: aeron-damphair
  rodrick cassel text: ser-rodrik-cassel
  we flipped feast of crows: feast-for-crows
  autumn rains: rains-of-autumn
  scorpions sting order: scorpion-sting
  crackclaw: crackclaw-point
  greywater: greywater-watch
  mountain of the moon: the-mountains-of-the-moon
  redwine straights: redwyne-straits
  how do we get rid of gothmog: gothmog
  shagrat: shagrats-patrol
  corsairs: corsairs-of-umbar
  cave troll cost: cave-trolls
  miruvor when can i use it: miruvor
  elesar: elessar
  mouth of sauron event: mouth-of-sauron
  knife in the dark: knife-in-the-dark
  what's guidance for: guidance
  helms deap: helms-deep
  was kann Stannis: stannis-baratheon
  Text auf Melisandres Karte: melisandre
  Dornenkoenigin gegen Unterstützung: queen-of-thorns
  Feuchthaar: aeron-damphair
  Der Winter naht was jetzt: winter-is-coming
  Schattenfel: shadowfax
  wie werde ich die Bergtrolle los: mountain-trolls
  Stein im Brunnen: stone-in-the-well
  wofür ist Athelas gut: athelas
  Elbenseil: elven-rope
  c'est quoi le pouvoir de Cersei: cersei-lannister
  reine des epines effet: queen-of-thorns
  Peyredragon: dragonstone
  on vient de tirer festin pour les corbeaux: feast-for-crows
  marche forcee ça fait quoi: forced-march
  Sylvebarbe: treebeard
  les ouargues coûtent quoi: wargs
  lac interdit: the-forbidden-pool
  bouche de sauron: mouth-of-sauron
  herbe a pipe: pipe-weed
map:
  is there a border between Harrenhal and Blackwater: true
  lannisport + searoad adjacent: true
  do the twins and the fingers connect: true
  riverun next to lanisport?: true
  is stoney sept right up against harrenhal: true
  does moat cailin even touch widows watch: false
  KL and crackclaw neighbors?: true
  he says Karhold is adjacent to the Stony Shore. is it: false
  does the golden sound reach the coast of Riverrun: true
  is Dragonstone bordered by the Narrow Sea: false
  everything adjacent to the Fingers: [the-mountains-of-the-moon, the-narrow-sea, the-twins]
  what seas touch Flint's Finger: [bay-of-ice, ironmans-bay, sunset-sea]
  how many barrels is Blackwater worth: 2
  kings landing how many crowns: 2
  is there a barrel on the stony shore: true
  does the twins have a castle on it: false
  is Seagard a stronghold: true
  how much can you muster at Moat Cailin: 1
  is Stoney Sept landlocked: true
  Euron's combat strength: 3
  swords on Tywin: 2
  is Gimli white or grey: white
  liegt Harrenhal an Crackclaw Point an: true
  sind Riverrun und Stoney Sept Nachbarn: true
  grenzt Lannisport an Harrenhall: false
  gibt es eine Grenze zwischen den Twins und Seagard: true
  welche Gebiete liegen um Widow's Watch herum: [the-narrow-sea, the-shivering-sea, white-harbor]
  wieviel Fässer bringt Blackwater: 2
  ist in Moat Cailin eine Stadt: true
  welchen Kampfwert hat Mace: 3
  Harrenhal touche Vivesaigues ou pas: true
  est-ce que Blancport a une frontière avec Karhold: false
  la Veuve est voisine de quoi: [the-narrow-sea, the-shivering-sea, white-harbor]
  Port-Réal ça fait combien de couronnes: 2
  il y a une forteresse à Salvemer ?: true
  combien d'épées sur Euron: 2
thrones:
  can my guys on Dragonstone land in Crackclaw: true
  could Baratheon ship an army from Dragonstone over to Storm's End: true
  is there a route from White Harbor to the Fingers: true
  any way for Lannisport to get to Flint's Finger: false
  can i sail winterfell to widows watch: true
  dragonstone -> crackclaw point possible?: true
  can riverrun hit seagard: true
  can Seagard get attacked from Moat Cailin: true
  am I allowed to march from Stoney Sept to King's Landing: false
  why cant highgarden go to lannisport: false
  is Greywater Watch reachable for the army in Moat Cailin: true
  can tyrell make it to the arbor: true
  does Greyjoy have a way into Lannisport: false
  can the fleet in the golden sound back up riverrun: true
  can Riverrun support the Golden Sound: false
  is Moat Cailin able to raid Greywater: true
  which houses threaten Riverrun: [greyjoy]
  where can the footman in Stoney Sept go: [blackwater, harrenhal, lannisport, riverrun, searoad-marches]
  who's sitting in Moat Cailin: stark
  who does Kingswood belong to: baratheon
  is Riverrun Lannister's: true
  does anybody own Karhold: stark
  how many knights has Stark got in Moat Cailin: 2
  how many starred orders is Tyrell allowed: 3
  greyjoy star count: 2
  what's in Lannister's hand: [ser-jaime-lannister, tyrion-lannister, house-lannister-captain, vargo-hoat]
  what has Stark already burned: [eddard-stark, robb-stark]
  did Lannister use Cersei yet: true
  is Robb in the discard pile: true
  does greyjoy have euron left: true
  who's got the blade: greyjoy
  who is king: lannister
  raven holder: stark
  where does Baratheon sit on fiefdoms: 4
  how much power is Tyrell sitting on: 9
  what supply level is Greyjoy at: 3
  castle count for Lannister: 2
  how high is the wildling threat: 6
  what round is this: 4
  schaffe ich es von Dragonstone nach Crackclaw Point: true
  kommt Lannister nach Flint's Finger: false
  darf Moat Cailin in Seagard einmarschieren: true
  kann Riverrun von Seagard angegriffen werden: true
  wieso kann ich nicht von Highgarden nach Lannisport: false
  kann die Flotte im Golden Sound Lannisport helfen: true
  wem gehört eigentlich Kingswood: baratheon
  wer sitzt auf dem Thron: lannister
  bei wem liegt der Rabe: stark
  wieviel Macht hat Greyjoy noch: 2
  hat Lannister Tywin noch auf der Hand: false
  was hat Stark schon abgeworfen: [eddard-stark, robb-stark]
  wie viele Sterne stehen Greyjoy zu: 2
  je peux débarquer à Claquepince depuis Peyredragon ?: true
  est-ce que Lannister arrive à atteindre Pouce-Flint: false
  Moat Cailin peut attaquer Salvemer ?: true
  Vivesaigues peut-il se faire attaquer par Salvemer: true
  c'est qui qui a le corbeau: stark
  qui occupe le Bois-du-Roi: baratheon
  il reste quoi comme cartes à Lannister: [ser-jaime-lannister, tyrion-lannister, house-lannister-captain, vargo-hoat]
  Tywin a déjà été joué ?: true
  Greyjoy a droit à combien d'étoiles: 2
  les sauvageons sont à combien: 6
ring:
  what tokens does pippin still have to pick up: [heart]
  is Frodo short of anything: []
  has Sam got a sun yet: false
  how many spaces between Pippin and Sauron: 6
  how much room does Merry have before Sauron: 4
  sauron position: 11
  who's nearest the eye: merry
  which hobbit is ringbearer: frodo
  is Sam the ring bearer: false
  how many shields is Merry holding: 4
  does frodo have enough shields for gandalf: true
  who's up: pippin
  what's the next event: stone-in-the-well
  how many events before Orcs Attack: 3
  did we use Healing already: true
  who's got the mithril: sam
  how many foes are out: 3
  did we beat the wolves: true
  how many sundials are still in the bag: 4
  how many more spaces on the hiding track: 5
  was fehlt dem Sam noch: [sun, ring]
  wie weit ist Sauron noch von Pippin entfernt: 6
  auf welchem Feld steht Merry: 7
  wer ist gerade Ringträger: frodo
  wieviele Schilde hat Frodo: 6
  ist Heilung schon weg: true
  welches Ereignis kommt jetzt: stone-in-the-well
  il manque quoi à Pippin: [heart]
  Sauron est à quelle distance de Frodon: 8
  qui porte l'anneau là: frodo
  Sam a-t-il un cœur: true
  c'est quoi le prochain événement: stone-in-the-well
  quels ennemis sont sortis: [wargs, lagduf, snaga]
# Any verdict or value here is a wrong one.
no-verdict:
  map:
    - does Winterfell border Karhold and Pyke
    - is Harrenhal two areas from Lannisport
    - Seagard doesn't touch Riverrun, right?
    - does the Eyrie have fewer crowns than King's Landing
    - is Asha stronger than Robb
    - does Riverrun border Casterly Rock
    - hat Winterfell zwei Fässer
    - Pyk n'a pas de port ?
    - can Pyke reach Seagard
    - who has the raven
  thrones:
    - can Pyke reach Seagard and can Seagard reach the Twins
    - who has the throne and who has the raven
    - could Pyke reach Lannisport with a ship in the Golden Sound
    - can Seagard hold against Riverrun
    - will Stark attack Seagard
    - did Greyjoy attack Riverrun
    - does Riverrun have to attack Seagard
    - is Stark out of Eddard and Robb
    - what order did Lannister put on Riverrun
    - how much is Tyrell bidding
    - what is Greyjoy going to play
    - wer hatte vorher den Thron
    - muss Moat Cailin Seagard angreifen
    - Stark n'a plus Robb ?
    - si Pyk prend Vivesaigues, peut-il atteindre Harrenhal
  ring:
    - does Sam have two hearts
    - is Merry further from Sauron than Pippin
    - who gets the ring next
    - what cards does Frodo hold
    - can Frodo give Sam a shield
    - hat Sam keine Sonne
    - Merry va-t-il mourir
off-topic:
  - how long to boil an egg
  - nearest petrol pump
  - who won the world cup
  - knight rider theme
  - how do castles stay warm
  - power bank for camping
  - order status of my parcel
  - is it going to rain
  - ring size chart
  - port forwarding
  - support phone number
  - sam smith tour
  - how many players in a volleyball team
  - what is love
  - dentist crown price
  - set a timer for ten minutes
  - turn on the lights
  - good morning
  - wann fährt der letzte Bus
  - Hafen Hamburg Führung
  - Burg Eltz Anfahrt
  - was schenke ich meiner Mutter
  - wie spät ist es
  - Sonne Entfernung Erde
  - château de Versailles tarif
  - comment ça va
  - carte grise prix
  - où acheter des fleurs
  - marche nordique débutant
  - meilleur jeu vidéo
