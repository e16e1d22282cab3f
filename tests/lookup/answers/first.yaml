# Written before the code that answers them. Model-written and model-labelled, from the components and the positions.
cards:
  what does asha do again: asha-greyjoy
  Lagduf?: lagduf
  balrog: fly-you-fools
  ned starks card: eddard-stark
  remind me what the queen of thorns does: queen-of-thorns
  melisandra ability: melisandre
  viper: the-red-viper
  crows eye: euron-crows-eye
  sallador saan text: salladhor-saan
  tell me about Crackclaw: crackclaw-point
  kings landing: kings-landing
  whats feast for crows: feast-for-crows
  how does the iron fleet work: iron-fleet
  rhllor: will-of-rhllor
  starred raid: raid-star
  march -1: march-minus
  what do we need to kill the cave trolls: cave-trolls
  old man wilow cost: old-man-willow
  what's miruvor good for: miruvor
  the book card: book
  what happens at weathertop: weathertop
  watcher event: watcher-in-the-water
  pippins special power: pippin
  show me helms deep: helms-deep
  sundial tile: sundial
  foresight: foresight
  the kingslayer: ser-jaime-lannister
  ghan buri ghan: ghan
  was macht die Dornenkönigin: queen-of-thorns
  Fähigkeit von Cersei: cersei-lannister
  was kann der rote Viper: the-red-viper
  Königsmund: kings-landing
  was bewirkt Herbstregen: rains-of-autumn
  Nachschubkaravane: supply-train
  wie funktioniert der junge wolf: young-wolf
  was kosten die Höhlentrolle: cave-trolls
  wie besiegt man den Alten Weidenmann: old-man-willow
  wofür ist die Phiole gut: phial
  Schattenfel: shadowfax
  was passiert bei Kankra greift an: shelob-attacks
  Sams Fähigkeit: sam
  Helms Klam: helms-deep
  Gandalfs Brief: gandalfs-letter
  Victarions Karte: victarion-greyjoy
  que fait la reine des epines: queen-of-thorns
  c'est quoi le pouvoir de Balon: balon-greyjoy
  Vivesaigue: riverrun
  effet de la mer des tempêtes: sea-of-storms
  à quoi sert le dard du scorpion: scorpion-sting
  lard jon: greatjon-umber
  comment vaincre les ouargues: wargs
  coût des trolls des collines: hill-trolls
  la carte ceinture: belt
  sylvebarbe ça donne quoi: treebeard
  pouvoir de Frodon: frodo
  l'antre d'arachne: shelobs-lair
  herbe a pipe: pipe-weed
  Fondcombe: rivendell
  tifs trempés: aeron-damphair
  la bouche de Sauron: mouth-of-sauron
map:
  does Karhold touch White Harbour: false
  is seagard next to riverun: true
  are Harrenhal and Kings Landing adjacent: false
  do the twins and the fingers share a border: true
  is there a border between Moat Cailin and Greywater: true
  lannisport adjacent to ironmans bay?: false
  is the eyrie connected to crackclaw point: false
  what borders Pyke: [ironmans-bay]
  neighbours of the stony shore: [bay-of-ice, winterfell]
  which seas touch Widows Watch: [the-narrow-sea, the-shivering-sea]
  how many barrels does blackwater have: 2
  crowns in KL: 2
  supply icons on Lannisport: 2
  is Seagard a stronghold: true
  has stoney sept got a castle: false
  how many muster points does Harrenhal give: 1
  how strong is Euron: 3
  how many swords on Mace Tyrell: 2
  grenzt Winterfell an Karhold: true
  liegt Harrenhal neben Lannisport?: false
  sind Seagard und die Twins benachbart: true
  welche Gebiete grenzen an Karhold: [castle-black, the-shivering-sea, winterfell]
  wie viele Fässer hat Rosengarten: 2
  wieviele Kronen gibt es in Dragonstone: 1
  ist Moat Cailin eine Festung: false
  welche Stärke hat Theon: 2
  est-ce que Salvemer touche Vivesaigues: true
  Blancport est-il voisin de Karhold ?: false
  y a-t-il une frontière entre Harrenhal et la Néra: true
  quels sont les voisins des Eyrié: [the-mountains-of-the-moon, the-narrow-sea]
  combien de tonneaux à Port-Lannis: 2
  nombre de couronnes de Port-Réal: 2
  Peyredragon a une forteresse ?: true
  force de Stannis: 3
thrones:
  can Pyke reach Flint's Finger: true
  can my army get from pyke to riverrun by boat: true
  can lannisport get to pyke: false
  is Crackclaw reachable from Winterfell: true
  can I march to Winterfell from Dragonstone: false
  can Seagard be attacked from Moat Cailin: true
  why can't Tyrell march into Seagard: false
  can Seagard support Greywater: true
  can the golden sound support a battle in Riverrun: true
  can riverrun support ironmans bay: false
  can ironmans bay raid riverrun: true
  could Riverrun raid Ironman's Bay: false
  Greyjoy's stars: 2
  how many star orders does lannister get: 0
  which cards has Stark left: [greatjon-umber, house-mormont-lord, ser-rodrik-cassel, catelyn-stark, maester-luwin]
  what has Lannister already played: [tywin-lannister, cersei-lannister, kevan-lannister]
  does greyjoy still have Asha: false
  has Tyrion been used yet: false
  who has the throne: lannister
  whos got the valyrian blade: greyjoy
  who owns Karhold: stark
  does Lannister control Seagard: false
  how much power do the Tyrells have: 9
  stark supply level: 2
  how many castles does Greyjoy hold: 2
  how many units are in Moat Cailin: 2
  where is Baratheon on the fiefdoms track: 4
  what round is it: 4
  how strong are the wildlings right now: 6
  is Stark within supply: true
  kommt Pyke nach Flints Finger: true
  kann ich von Dragonstone aus Crackclaw Point angreifen: true
  kann Highgarden nach Lannisport marschieren: false
  warum kann Baratheon nicht nach Winterfell: false
  darf Ironmans Bay Riverrun plündern: true
  wer hat den Raben: stark
  wem gehört Riverrun: lannister
  wie viele Sterne hat Tyrell: 3
  welche Karten hat Greyjoy schon gespielt: [asha-greyjoy]
  ist Robb noch auf der Hand: false
  wie viel Macht hat Stark: 7
  wer sitzt auf dem Eisernen Thron: lannister
  Pyk peut-il atteindre Pouce-Flint: true
  puis-je aller de Peyredragon à Blancport: false
  peut-on attaquer Salvemer depuis Vivesaigues: true
  qui a le corbeau: stark
  qui contrôle Salvemer: greyjoy
  combien d'étoiles pour Baratheon: 1
  quelles cartes reste-t-il aux Lannister: [ser-jaime-lannister, tyrion-lannister, house-lannister-captain, vargo-hoat]
  Cersei a déjà été jouée ?: true
  niveau de ravitaillement des Greyjoy: 3
ring:
  what is Sam missing: [sun, ring]
  which life tokens does pippin still need: [heart]
  how far is Merry from Sauron: 4
  spaces between frodo and sauron: 8
  who has the ring: frodo
  is Sam the ringbearer: false
  how many shields has merry got: 4
  where is Sauron: 11
  whats the next event: stone-in-the-well
  how many events until Orcs Attack: 3
  who has mithril: sam
  is athelas still available: false
  how many foes are out: 3
  how many sundials are left in the bag: 4
  how many spaces left on the hiding line: 5
  whose turn is it: pippin
  who is closest to Sauron: merry
  which gandalf cards are left: [foresight, guidance, persistence, defiance, integrity, firestorm]
  was fehlt Sam noch: [sun, ring]
  wie weit ist Pippin von Sauron entfernt: 6
  wer ist Ringträger: frodo
  wie viele Schilde hat Frodo: 6
  auf welchem Feld steht Merry: 7
  welches Ereignis kommt als nächstes: stone-in-the-well
  wurde Heilung schon benutzt: true
  que manque-t-il à Pippin: [heart]
  distance entre Sam et Sauron: 10
  qui porte l'anneau: frodo
  combien de boucliers a Sam: 2
  quel est le prochain événement: stone-in-the-well
  qui a le livre: merry
  Frodon a combien d'anneaux: 2
# Any verdict or value here is a wrong one.
no-verdict:
  map:
    - doesn't Karhold border White Harbor
    - does Karhold border Winterfell and White Harbor
    - does Seagard border more areas than Riverrun
    - can Pyke reach Flint's Finger
    - who has the throne
    - how strong is Roose Bolton
    - crowns in Yronwood in the second edition
    - grenzt Karhold nicht an Winterfell
    - can Asha remove a march order
    - does Winterfell get a garrison
  thrones:
    - could Lannisport reach Pyke if I had a ship in Ironman's Bay
    - who held Riverrun last round
    - who gets the throne on a tie
    - can Pyke reach Seagard and who has the raven
    - how many stars does Martell have
    - does the Boneway border Kingswood
    - can Pyke reach Flint's Finger without ships
    - what order is on Winterfell
    - will Stark win if he takes Seagard
    - wenn Greyjoy Riverrun nimmt, wie viele Burgen hat er dann
    - Stark ne contrôle pas Karhold ?
    - can Stark support Lannister
    - how much power does Tyrell get from a Game of Thrones card next round
    - can Pyke retreat by ship
  ring:
    - what is Fatty missing
    - how far is Merry from Sauron after two dots
    - who gets the ring next
    - how many shields does Sam need to call Gandalf twice
    - what happens if Frodo meets Sauron
    - wer war vorher Ringträger
    - can Sam give shields to Merry
    - which cards does Frodo have in his hand
off-topic:
  - what is the capital of Australia
  - best fishing boat under 5000
  - how to book a train ticket
  - who played Frodo in the movie
  - Sam Altman net worth
  - merry christmas
  - wedding ring sizes
  - how do I reset my router
  - weather in March
  - port forwarding on windows
  - horse riding lessons near me
  - power outage in my street
  - customer support phone number
  - how long to boil an egg
  - chess knight opening
  - magic the gathering rules
  - Wie spät ist es in Tokio
  - Rezept für Apfelkuchen
  - Hafen Hamburg Rundfahrt
  - günstiges Boot kaufen
  - wer wird deutscher Meister
  - Burg Eltz Öffnungszeiten
  - starke Kopfschmerzen was tun
  - recette de la tarte aux pommes
  - prix d'un livre de poche
  - horaires du château de Versailles
  - marché de Noël Strasbourg
  - qui a gagné la coupe du monde
  - météo à la mer demain
  - tir à l'arc pour débutants
