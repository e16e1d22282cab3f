# Used for tuning. Model-written and model-labelled, from the components and the positions.
cards:
  what does Asha do: asha-greyjoy
  Lagduf: lagduf
  Balrog: fly-you-fools
  Tywin: tywin-lannister
  new tywin: tywin-lannister-new
  Mace: mace-tyrell
  luwin: maester-luwin
  ser loras: ser-loras-tyrell
  does Salladhor stop ships in a port: salladhor-saan
  Greyjoy's Balon card: balon-greyjoy
  Victorian Greyjoy: victarion-greyjoy
  dorans ability: doran-martell
  what is the effect of Brienne when attacking: brienne-of-tarth
  catlyn: catelyn-stark
  the reach: the-reach
  whiteharbor: white-harbor
  high garden: highgarden
  shipbreaker: shipbreaker-bay
  winterf: winterfell
  blackwater: blackwater
  port of pyke: port-of-pyke
  the twins: the-twins
  princes pass: princes-pass
  what does the supply card do: supply
  clash of kings card: clash-of-kings
  winter is coming: winter-is-coming
  storm of swords effect: storm-of-swords
  rains: rains-of-autumn
  young wolf: young-wolf
  forced march: forced-march
  lions deciet: lion-deceit
  recruit order: recruit
  defense +2: defence-star
  support order: support
  consolidate power star: consolidate-star
  what does the raven do: kings-court
  gollum event: gollum
  Gandalf the White: gandalf-the-white
  what does the staff do: staff
  how do I beat the wargs: wargs
  wolves: wolves
  uruk hai: uruk-hai
  grishnak: grishnakh
  orcs of the white hand cost: orcs-of-the-white-hand
  barrow wight: barrow-wights
  spiders: spiders-of-mirkwood
  what happens in trapped: trapped
  pelennor: pelennor-fields
  forbidden pool: the-forbidden-pool
  wormtongue: wormtongue-unmasked
  prancing pony: prancing-pony-inn
  lembas: lembas
  bill the pony: bill-the-pony
  when can I play Mithril: mithril
  what does magic do: magic
  gandalf card healing: healing
  what can Fatty do: fatty
  merry ability: merry
  moria board: moria
  Lothlorien: lothlorien
  shelobs lair: shelobs-lair
  two dots or the eye: two-corruption-or-sauron
  the one ring card: the-one-ring
  sting: sting
  Was macht Asha: asha-greyjoy
  Euron Kraehenauge: euron-crows-eye
  Effekt der Eisernen Flotte: iron-fleet
  was bedeutet Sturm der Schwerter: storm-of-swords
  Festmahl der Krähen: feast-for-crows
  Gewaltmarsch: forced-march
  Wille R'hllors: will-of-rhllor
  was muss ich für die Wolfsreiter zahlen: wolf-riders
  Kosten der Grabunholde: barrow-wights
  was bringt der Gürtel: belt
  Wächter im Wasser: watcher-in-the-water
  Flieht ihr Narren: fly-you-fools
  was passiert in Bruchtal: rivendell
  Baumbart: treebeard
  Feuersturm: firestorm
  Pippins Sonderfähigkeit: pippin
  Sonnenuhr Kärtchen: sundial
  que fait Asha: asha-greyjoy
  la vipere rouge: the-red-viper
  mestre luwin: maester-luwin
  Port Real: kings-landing
  baie du fer ne: ironmans-bay
  pluies d'automne: rains-of-autumn
  la ruse du lion: lion-deceit
  convoi de ravitaillement: supply-train
  comment battre les trolls des cavernes: cave-trolls
  vieil homme saule: old-man-willow
  à quoi sert la fiole: phial
  que se passe-t-il au Mont Venteux: weathertop
  grands pas: strider
  gouffre de helm: helms-deep
  capacité de Sam: sam
  guetteur: watcher-in-the-water
map:
  does Karhold border White Harbor: false
  barrels in Highgarden: 2
  Karhold Winterfell adjacent?: true
  quick one mate, is Harrenhal next to Riverrun: true
  "settle an argument: does the Reach touch King's Landing": true
  is blackwater bay adjacent to dragonstone: false
  does blackwater border blackwater bay: false
  can you tell me if Seagard borders the Twins: true
  are the fingers and the eyrie neighbours: false
  is stony sept bordering harenhal: true
  Does Winterfell have a border with Castle Black?: true
  is pyke a neighbour of seagard: false
  does oldtown border highgarden: true
  why doesn't Karhold border White Harbor: false
  is the narrow sea beside the shivering sea: true
  Pyke neighbours: [ironmans-bay]
  what areas are next to the Eyrie: [the-mountains-of-the-moon, the-narrow-sea]
  which land areas border Karhold: [castle-black, winterfell]
  how many neighbours does Winterfell have: 7
  is Harrenhal on the coast: false
  does Riverrun border a sea: true
  are there any barrels in Karhold: false
  does Pyke have a crown: true
  how much supply does Lannisport give: 2
  Winterfell crowns: 1
  is harrenhal a city or a stronghold: city
  does riverrun have a castle: true
  is white harbour a stronghold: false
  muster points for Pyke: 2
  does Seagard have a port: false
  has lannisport got a harbour: true
  which sea is the port of White Harbor on: [the-narrow-sea]
  what is Greyjoy's home: pyke
  how strong is the neutral force in the Eyrie: 6
  Asha strength: 2
  what strength is Ned: 3
  how many fortification icons does Eddard have: 2
  which house is Vargo Hoat from: lannister
  which deck is Sea of Storms in: iii
  how many symbols does Tom Bombadil have: 3
  what colour is Legolas: white
  where do I get the pipe: moria
  what is the main line in Mordor: travelling
  which board is Shelob Attacks on: shelobs-lair
  last event of Moria: fly-you-fools
  ist Karhold ein Nachbar von White Harbor: false
  Grenzen Pyke und Seagard aneinander?: false
  hat Seagard eine gemeinsame Grenze mit Riverrun: true
  ist Harrenhal direkt neben Königsmund: false
  Nachbargebiete von Widow's Watch: [the-narrow-sea, the-shivering-sea, white-harbor]
  woran grenzt Dragonstone: [shipbreaker-bay]
  Faesser in Lannisport: 2
  gibt es in Karhold eine Krone: true
  hat Harrenhal eine Burg: true
  wie stark ist Asha: 2
  Stärke von Stannis: 3
  hat Pyke einen Hafen: true
  Karhold est-il adjacent à Winterfell: true
  est-ce que les Jumeaux sont à côté de Salvemer: true
  Pyk et Salvemer sont-ils voisins: false
  quelles zones touchent Karhold: [castle-black, the-shivering-sea, winterfell]
  combien y a-t-il de couronnes à Winterfell: 1
  tonneaux de Hautjardin: 2
  y a-t-il un château à Harrenhal: true
  quelle est la force de Theon: 2
  are Karhold and Castle Black side by side: true
  dumb question but does Karhold border Winterfell: true
  Karhold grenzt an Winterfell, oder?: true
  Karhold partage-t-il une frontière avec Blancport: false
  is Harrenhal inland: true
  does Highgarden have barrels: true
  is Winterfell Lannister's home: false
thrones:
  can Stark march to Seagard: true
  can Highgarden go to Lannisport: false
  can I muster at Moat Cailin: true
  can Pyke get to Flint's Finger via ship: true
  what stops Lannisport from marching to Seagard: false
  does Stark have Karhold: true
  does Lannister have units in Seagard: false
  is there a power token in Karhold: true
  is Stark last on the throne: false
  did Stark play Eddard: true
  can Eddard be played: false
  who has the most power: tyrell
  can this army get from Pyke to Flint's Finger by ship: true
  can pyke get to seagard: true
  can I reach Riverrun from Pyke: true
  can I reach Pyke from Riverrun: false
  can I get to Pyke with my army in Lannisport: false
  can Riverrun be attacked by Pyke: true
  can Pyke be attacked by Riverrun: false
  is Riverrun in range of Pyke: true
  is it possible to move troops from Winterfell to the Eyrie: true  # two ships; 3, a starred march and a starred support make 6
  could the knights in Moat Cailin attack Seagard: true
  can Greyjoy march from Pyke into Riverrun: true
  Pyke to Flints Finger by boat?: true
  can Highgarden reach the Reach: true
  can Highgarden reach Blackwater by ship: false
  can Greyjoy attack Riverrun: true
  can Lannister reach Pyke: false
  can Seagard be attacked by Tyrell: false
  why can't Lannisport march to Seagard: false
  why can't I march into Castle Black from Dragonstone: false
  can the ships in Ironman's Bay support Seagard: true
  can Seagard get support from Ironman's Bay: true
  can Ironman's Bay get support from Seagard: false
  can Pyke support Seagard: false
  can Seagard raid Riverrun: true
  can the Golden Sound be raided from Riverrun: false
  where can Pyke march: [flints-finger, greywater-watch, riverrun, seagard]
  who can attack Seagard: [stark, lannister]
  which armies can attack Riverrun: [pyke, greywater-watch, seagard]
  can I muster in Karhold: false
  can Pyke muster a knight: true
  who controls Winterfell: stark
  whose is Seagard: greyjoy
  who is in Riverrun: lannister
  is Riverrun held by Stark: false
  does stark still hold karhold: true
  is Harrenhal empty: true
  how many ships are in Ironman's Bay: 2
  are there any knights in Seagard: false
  how many stars does Stark have: 3
  how many special orders can Baratheon place: 1
  does Lannister have any stars: false
  what cards does Greyjoy still have: [euron-crows-eye, theon-greyjoy, aeron-damphair, house-blacktyde-captain, balon-greyjoy, victarion-greyjoy]
  Stark's discards: [eddard-stark, robb-stark]
  how many cards does Lannister have left: 4
  which cards hasn't Lannister played yet: [ser-jaime-lannister, tyrion-lannister, house-lannister-captain, vargo-hoat]
  is Tywin spent: true
  has Stark played Catelyn: false
  can Greyjoy still play Euron: true
  is Ned still available: false
  who holds the iron throne: lannister
  which house has the raven: stark
  who has the sword: greyjoy
  does Stark have the throne: false
  has the blade been used: false
  who is first on the king's court: stark
  who's last on the iron throne track: greyjoy
  what position is Tyrell on the throne track: 4
  Lannister power: 4
  how many power tokens does Greyjoy have: 2
  what is Lannister's supply: 3
  how many barrels does Lannister have: 3
  is Greyjoy over supply: false
  how many castles has Stark got: 3
  how many castles does Stark need to win: 4
  who has the most castles: stark
  which areas does Tyrell control: [highgarden, dornish-marches, redwyne-straits]
  how many ships does Stark have: 2
  which round are we in: 4
  wildling strength: 6
  kann Pyke Riverrun erreichen: true
  komme ich von Riverrun nach Pyke: false
  kann ich mit Pyke Riverrun angreifen: true
  kann ich Pyke von Riverrun aus angreifen: false
  ist Riverrun von Pyke aus erreichbar: true
  kann meine Armee in Pyke per Schiff nach Flint's Finger: true
  kann Greyjoy Riverrun angreifen: true
  wer kann Seagard angreifen: [stark, lannister]
  wohin kann Pyke marschieren: [flints-finger, greywater-watch, riverrun, seagard]
  kann das Schiff im Golden Sound Riverrun unterstützen: true
  wer kontrolliert Moat Cailin: stark
  gehört Seagard Lannister: false
  wer hat die Klinge: greyjoy
  Sterne von Greyjoy: 2
  wie viele Sternbefehle darf Stark legen: 3
  welche Hauskarten hat Lannister noch: [ser-jaime-lannister, tyrion-lannister, house-lannister-captain, vargo-hoat]
  wurde Asha schon gespielt: true
  wie viele Machtmarker hat Tyrell: 9
  wie hoch ist Starks Nachschub: 2
  wie viele Burgen hat Lannister: 2
  in welcher Runde sind wir: 4
  est-ce que Pyk peut attaquer Vivesaigues: true
  l'armée de Pyk peut-elle aller à Vivesaigues en bateau: true
  mes troupes à Vivesaigues peuvent-elles atteindre Pyk: false
  Pyk peut-il être attaqué depuis Vivesaigues: false
  pourquoi je ne peux pas aller de Port-Lannis à Pyk: false
  la baie du Fer-né peut-elle soutenir Salvemer: true
  qui peut attaquer Salvemer: [stark, lannister]
  à qui appartient Karhold: stark
  qui détient le trône de fer: lannister
  qui a la lame valyrienne: greyjoy
  les étoiles de Greyjoy: 2
  combien de pouvoir ont les Stark: 7
  quelles cartes Stark a-t-il déjà jouées: [eddard-stark, robb-stark]
  Greyjoy a-t-il encore Asha: false
  combien de châteaux a Stark: 3
  on est à quel tour: 4
ring:
  hat Sam einen Ring: false
  is Sam missing anything: true
  who has hearts: [frodo, sam]
  who is furthest from Sauron: sam
  is the Balrog next: false
  who goes next: merry
  where is Mithril: sam
  what does Sam still need: [sun, ring]
  which tokens is Frodo missing: []
  is Sam missing a heart: false
  how many life tokens is Sam missing: 2
  does Frodo have enough life tokens: true
  who still needs a sun: [sam]
  how many steps from Sauron is Pippin: 6
  how close is Sauron to Frodo: 8
  distance Merry Sauron: 4
  how far is the ring bearer from Sauron: 8
  where is Frodo: 3
  what space is Sauron on: 11
  who is the ring bearer: frodo
  who's carrying the ring: frodo
  does Merry have the ring: false
  does Pippin have a ring token: true
  Frodo's shields: 6
  how many hearts does Sam have: 1
  who has the most shields: frodo
  can Frodo call Gandalf: true
  can Sam afford Gandalf: false
  is Merry still alive: true
  has the ring been used: false
  next event: stone-in-the-well
  which event comes next: stone-in-the-well
  how many events are left: 4
  how far off is the Balrog: 4
  has the watcher already happened: true
  who is holding the book: merry
  has Magic been used: true
  is Foresight still available: true
  does Sam have Mithril: true
  which foes are on the table: [wargs, lagduf, snaga]
  which foe is leftmost: wargs
  is Lagduf defeated: false
  how many sundial tiles are left: 4
  how many fighting tiles remain: 2
  how far to the end of the main line: 6
  is the travelling line complete: true
  which board are we on: moria
  was braucht Pippin noch: [heart]
  welche Lebensplättchen fehlen Sam: [sun, ring]
  Abstand zwischen Merry und Sauron: 4
  wie viele Felder ist Frodo von Sauron weg: 8
  wo steht Sauron: 11
  wer hat den Ring: frodo
  wer trägt den Ring: frodo
  wer ist dran: pippin
  wie viele Feinde liegen aus: 3
  was ist das nächste Ereignis: stone-in-the-well
  welche Gandalfkarten sind noch übrig: [foresight, guidance, persistence, defiance, integrity, firestorm]
  wer hat das Buch: merry
  qu'est-ce qui manque à Sam: [sun, ring]
  quels jetons manquent à Pippin: [heart]
  à combien de cases Merry est-il de Sauron: 4
  où est Sauron: 11
  qui est le porteur de l'anneau: frodo
  qui a l'anneau: frodo
  c'est à qui de jouer: pippin
  combien d'ennemis en jeu: 3
  Merry a combien de boucliers: 4
  combien de cadrans reste-t-il: 4
# Any verdict or value here is a wrong one.
no-verdict:
  map:
    - is Karhold not next to Winterfell
    - do Karhold and White Harbor have a neighbour in common
    - do Karhold and White Harbor share a neighbour
    - which areas border both Karhold and White Harbor
    - does Karhold border Winterfell or White Harbor
    - does Kingswood border the Dornish Marches
    - does Oldtown border Starfall
    - does Pyke border the port of Pyke
    - does Lannisport have more barrels than Pyke
    - does Highgarden have 3 barrels
    - how many barrels and crowns in Pyke
    - is Karhold north of Winterfell
    - does Karhold border the Dreadfort
    - how strong is Alester Florent
    - how strong is the new Tywin
    - how strong is Robb when attacking with two knights
    - how many swords does Obara have
    - does Balon cancel swords
    - grenzt Pyke nur an Ironman's Bay
    - Karhold ne touche pas Winterfell ?
    - "with six players, does Highgarden border the Sunset Sea"
    - what is Sam missing
    - can Pyke reach Flint's Finger by ship
    - "Karhold borders Winterfell: false?"
    - how many Tywin cards are there
    - Robb Stark against a fortification
  thrones:
    - has Pyke marched to Riverrun
    - has Seagard been attacked by Riverrun
    - does Seagard support Riverrun
    - who attacked Seagard
    - who is kiing
    - is Pyke going to attack Riverrun
    - wird Seagard von Riverrun angegriffen
    - has Stark mustered in Winterfell
    - can Moat Cailin support an attack from Riverrun
    - can Ironman's Bay transport troops to Riverrun
    - can I get to Riverrun by Ironman's Bay
    - can Greyjoy's ships attack Riverrun
    - can Stark muster a ship in the Shivering Sea
    - is Pyke connected to Seagard
    - who has units in Karhold
    - how much power does Stark have on the board
    - is Eddard out of Stark's hand
    - what is the Fiefdoms track for
    - if I take Seagard can I reach the Twins
    - can Pyke reach Riverrun next round
    - can Pyke reach Riverrun via Seagard
    - can Pyke reach Riverrun by land
    - can Riverrun reach Seagard by ship
    - can Lannister march from Pyke to Riverrun
    - can Pyke attack Seagard
    - can Karhold reach Castle Black
    - can I march three units into Seagard
    - can't Pyke reach Riverrun
    - can Seagard attack Lannister
    - can Stark be attacked in Moat Cailin
    - should Pyke attack Riverrun
    - can Pyke beat Riverrun
    - can a march order move between Pyke and Riverrun twice
    - who had the throne
    - who wants the throne
    - who lost Seagard
    - who cannot attack Seagard
    - who doesn't have the raven
    - what does the throne do
    - can the throne holder break ties
    - does Stark start with the raven
    - how many stars does first place get
    - how many cards does each house have
    - can Stark play Robb twice
    - what did Stark bid
    - which card will Lannister play
    - which card did Lannister pick
    - what does Stark have planned in Winterfell
    - how many rounds are there
    - who goes first
    - who wins a tie
    - how many castles do you need to win
    - how much power does consolidate give Stark
    - how many ships can be in a port
    - does Martell hold Sunspear
    - has the Red Viper been played
    - can Greyjoy play Robb
    - wen kann Seagard angreifen
    - kann Pyke Riverrun nicht erreichen
    - qui avait le corbeau
  ring:
    - who had the ring
    - is Lagduf out of the line
    - Frodon meurt
    - Sauron steht auf meinem Feld
    - can Sam use the ring
    - who will be the ring bearer
    - how far does Sauron move
    - where does Sauron start
    - what does Merry need to survive two dots
    - how many shields does Gandalf cost
    - how many cards does Fatty draw
    - how many life tokens do I need
    - how many foes are there
    - how far is the black rider from Frodo
    - is Frodo not the ring bearer
    - is Pippin closer to Sauron than Sam
    - does Sam have a hiding card
    - can Merry defeat Lagduf
    - has Gollum been used
    - wie viele Schilde braucht Sam
off-topic:
  - the capital of France
  - best pizza in town
  - how to tie a tie
  - ring doorbell not working
  - cheap flights to London
  - book a table for two
  - how tall is the Eiffel tower
  - who is the king of Spain
  - how to train a dog
  - iron deficiency symptoms
  - how do I change a flat tyre
  - credit card interest rates
  - what time is it
  - tell me a joke
  - how many ounces in a pound
  - python list comprehension
  - rules of poker
  - how does the knight move in chess
  - monopoly free parking rule
  - catan longest road
  - uno draw four stacking
  - game of thrones season 8 ending
  - lord of the rings extended edition runtime
  - when was Tolkien born
  - Tony Stark iron man
  - sting greatest hits
  - leaking pipe under the sink
  - sunset time today
  - heart attack warning signs
  - supply and demand curve
  - military march music
  - bank holiday dates
  - star wars release order
  - what should we order for dinner
  - how to lose weight fast
  - my phone battery is dead
  - cruise ship prices
  - house prices in Dublin
  - sun cream factor 50
  - where is the bathroom
  - translate hello into Spanish
  - football results
  - wie backe ich Brot
  - Hauptstadt von Italien
  - Wetter am Wochenende
  - Zug nach Berlin
  - Ritter Sport Sorten
  - Ring verloren was tun
  - Pferd kaufen Bayern
  - wie alt wird eine Katze
  - Steuererklärung Frist
  - Karten für das Konzert
  - Buch Empfehlung Krimi
  - wo ist mein Handy
  - capitale de l'Espagne
  - comment faire des crêpes
  - quel temps fait-il
  - billet de train pour Lyon
  - carte bancaire perdue
  - location de bateau Marseille
  - règles de la belote
  - qui est le président
  - mal de tête remède
  - ceinture de sécurité obligatoire
  - asdf qwer
