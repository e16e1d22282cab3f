- id: thrones.symbol.raid
  title: Raid order
  box: base
  source: summaries
  evidence: reported
  glyph: raid
  own_sign: true
  look: 'Our sign: a burning torch.'
  text: >-
    Removes an adjacent enemy Raid, Support or Consolidate Power order. Raids come first in the Action phase.
  related: [thrones.raid.targets, thrones.raid.reach, thrones.raid.starred]
  words: [torch, flame, fire, symbol, icon]
  asks:
    - What does the torch symbol mean?
    - Which token is the raid?
    - What is the order with the flame?

- id: thrones.symbol.march
  title: March order
  box: base
  source: summaries
  evidence: reported
  glyph: march
  own_sign: true
  look: 'Our sign: a red arrow. The printed token shows -1, +0 or +1.'
  text: Moves units to adjacent areas and may start one battle. Its number is added to the attack.
  related: [thrones.march.move, thrones.march.modifier]
  words: [arrow, symbol, icon, move token, attack token]
  asks:
    - What does the arrow symbol mean?
    - Which token is the march?
    - What does the march order look like?

- id: thrones.symbol.defence
  title: Defence order
  box: base
  source: summaries
  evidence: reported
  glyph: defence
  own_sign: true
  look: 'Our sign: a blue shield with a white cross. The printed token shows +1 or +2.'
  text: Adds its number to the defender's total whenever its area is attacked.
  related: [thrones.orders.defence]
  words: [shield, helmet, defense, symbol, icon]
  asks:
    - What does the shield symbol mean?
    - Which token is the defense?
    - What does the defence order look like?

- id: thrones.symbol.support
  title: Support order
  box: base
  source: summaries
  evidence: reported
  glyph: support
  own_sign: true
  look: 'Our sign: a green banner with a white plus.'
  text: Lends the strength of the area's units to battles in adjacent areas.
  related: [thrones.support.strength, thrones.support.adjacent]
  words: [banner, green flag, fist, symbol, icon]
  asks:
    - What does the banner symbol mean?
    - Which token is the support?
    - What does the support order look like?

- id: thrones.symbol.consolidate
  title: Consolidate Power order
  box: base
  source: clash-of-kings
  at: FAQ, Spezialbefehle
  evidence: printed
  glyph: consolidate
  look: An order token with a crown. We draw it on a purple disc.
  text: Earns 1 power, plus 1 for each crown in the area, after the marches.
  related: [thrones.consolidate.power, thrones.consolidate.sea, thrones.symbol.crown]
  words: [crown token, symbol, icon]
  asks:
    - What is the order token with a crown?
    - Which token is consolidate power?
    - What does the crown on a purple disc mean?

- id: thrones.symbol.star
  title: Star
  box: base
  source: clash-of-kings
  at: Variante Neun
  evidence: printed
  glyph: star
  look: A small star, on five of your order tokens and beside the places of the King's Court track.
  text: >-
    Marks a starred order. You may place as many of these as there are stars at your place at the King's Court.
  related: [thrones.orders.stars, thrones.tracks.kings-court]
  words: [asterisk, symbol, icon]
  asks:
    - What does the star symbol mean?
    - Why do some tokens have a little star?
    - What is the star icon?

- id: thrones.symbol.one-time
  title: One-time order token
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: one-time
  own_sign: true
  look: >-
    A square token with the house's arms and a normal order's symbol in one corner. Our sign is an hourglass on
    a square.
  text: An extra order that can be used once in the game, and may lie beside a normal order.
  related: [thrones.one-time.set, thrones.one-time.symbol]
  words: [square, hourglass, symbol, icon]
  asks:
    - What are the square tokens?
    - What does the hourglass mean?
    - What does a one-time order look like?

- id: thrones.symbol.footman
  title: Footman
  box: base
  source: clash-of-kings
  at: Inhalt
  evidence: printed
  glyph: footman
  own_sign: true
  look: A wooden piece in the house's colour. Our sign is a soldier with a spear and shield.
  text: A land unit of strength 1 that costs 1 muster point. Each house has ten.
  related: [thrones.combat.units, thrones.muster.costs]
  words: [infantry, soldier, foot soldier, pawn, man, spearman, piece]
  asks:
    - Which piece is the footman?
    - What is the little soldier?
    - What is a footman?

- id: thrones.symbol.knight
  title: Knight
  box: base
  source: clash-of-kings
  at: Inhalt
  evidence: printed
  glyph: knight
  own_sign: true
  look: A wooden piece in the house's colour. Our sign is a horse's head.
  text: >-
    A land unit of strength 2 that costs 2 muster points, or 1 as an upgrade of a footman. Each house has four.
  related: [thrones.combat.units, thrones.muster.upgrade]
  words: [horse, cavalry, rider, horseman, piece]
  asks:
    - Which piece is the knight?
    - What is the horse piece?
    - What is a knight?

- id: thrones.symbol.ship
  title: Ship
  box: base
  source: clash-of-kings
  at: Inhalt
  evidence: printed
  glyph: ship
  own_sign: true
  look: A wooden piece in the house's colour. Our sign is a boat with a striped sail.
  text: >-
    A sea unit of strength 1 that costs 1 muster point and can carry land units across its sea. Each house has
    six.
  related: [thrones.combat.units, thrones.transport.chain]
  words: [boat, fleet, navy, galley, sail, piece]
  asks:
    - Which piece is the ship?
    - What is the boat piece?
    - What are ships for?

- id: thrones.symbol.siege-engine
  title: Siege engine piece
  box: siege-engines
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  glyph: siege-engine
  own_sign: true
  look: A wooden piece in the house's colour. Our sign is a catapult on wheels.
  text: A land unit that counts 4 against a city, stronghold or fortification, and 0 otherwise.
  related: [thrones.siege-engine.unit, thrones.siege-engine.strength]
  words: [catapult, trebuchet, wheels, symbol]
  asks:
    - Which piece is the siege engine?
    - What is the catapult piece?
    - What is the thing on wheels?

- id: thrones.symbol.city
  title: City
  box: base
  source: summaries
  evidence: reported
  glyph: city
  own_sign: true
  look: 'Our sign: one tower with a red roof, behind a low wall.'
  text: Gives 1 muster point, and counts as one area towards victory.
  related: [thrones.symbol.stronghold, thrones.muster.points, thrones.victory.instant]
  words: [small castle, town, keep, map symbol, icon]
  asks:
    - What does the small castle on the map mean?
    - What is a city?
    - What is the difference between a city and a stronghold?

- id: thrones.symbol.stronghold
  title: Stronghold
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: stronghold
  own_sign: true
  look: 'Our sign: a wide castle with three towers.'
  text: Gives 2 muster points, and counts as one area towards victory, just as a city does.
  related: [thrones.symbol.city, thrones.muster.points, thrones.victory.instant]
  words: [big castle, large castle, fortress, citadel, map symbol, icon]
  asks:
    - What does the big castle on the map mean?
    - What is a stronghold?
    - What is the castle with three towers?

- id: thrones.symbol.barrel
  title: Barrel
  box: base
  source: clash-of-kings
  at: FAQ, Nachschub
  evidence: printed
  glyph: barrel
  look: A barrel printed in a land area.
  text: Each barrel you control is worth one supply level when a Supply card comes up.
  related: [thrones.supply.level, thrones.supply.limits]
  words: [keg, cask, supply icon, food, map symbol]
  asks:
    - What do the barrels on the map mean?
    - What is the keg icon?
    - What are barrels for?

- id: thrones.symbol.crown
  title: Crown
  box: base
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  glyph: crown
  look: A crown printed in a land area.
  text: >-
    Each crown adds 1 power to a Consolidate Power order in its area, and pays its controller 1 power on a Game
    of Thrones card.
  related: [thrones.consolidate.power, thrones.westeros.game-of-thrones]
  words: [power icon, map symbol]
  asks:
    - What do the crowns on the map mean?
    - What is the crown icon in a territory?
    - What are crowns for?

- id: thrones.symbol.sword
  title: Sword icon
  box: base
  source: clash-of-kings
  at: Variante Vier
  evidence: printed
  glyph: sword
  look: A sword on a house card.
  text: >-
    If you win the battle, each sword on your card kills one enemy unit, unless a fortification icon cancels it.
    It adds no strength.
  related: [thrones.casualties.swords, thrones.symbol.fortification-icon]
  words: [dagger, card symbol]
  asks:
    - What does the sword on a house card mean?
    - What is the sword symbol?
    - Do sword icons add strength?

- id: thrones.symbol.fortification-icon
  title: Fortification icon
  box: base
  source: memory
  evidence: recalled
  glyph: fortification-icon
  own_sign: true
  look: An icon on a house card. Our sign is a pale tower.
  text: >-
    If you lose the battle, each of these on your card cancels one of the winner's swords. It adds no strength,
    and has nothing to do with the fortification piece.
  related: [thrones.casualties.swords, thrones.symbol.sword, thrones.symbol.fortification]
  words: [tower, turret, rook, castle icon, card symbol]
  asks:
    - What does the tower on a house card mean?
    - What is the little castle on my card?
    - Is the fortification icon the same as the fortification piece?

- id: thrones.symbol.fortification
  title: Fortification piece
  box: fortifications
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  glyph: fortification
  own_sign: true
  look: A grey wooden piece. Our sign is a grey wall with battlements.
  text: Gives its area's defender +1, and weakens the knights on the attacking side.
  related: [thrones.fortification.build, thrones.fortification.defence, thrones.symbol.fortification-icon]
  words: [gray, grey wall, fort, battlements, symbol]
  asks:
    - What are the grey wooden pieces?
    - What does the wall symbol mean?
    - Which piece is the fort?

- id: thrones.symbol.port
  title: Port token
  box: ports
  source: clash-of-kings
  at: Variante Fünf
  evidence: printed
  glyph: port
  own_sign: true
  look: A round token that lies half on land and half at sea. Our sign is an anchor.
  text: A shelter for up to three ships of the house that controls the land area.
  related: [thrones.port.location, thrones.port.owner]
  words: [anchor, harbour, harbor, symbol, icon]
  asks:
    - What does the anchor mean?
    - What are the round tokens on the coast?
    - What is a port?

- id: thrones.symbol.power
  title: Power token
  box: base
  source: summaries
  evidence: reported
  glyph: power
  own_sign: true
  look: 'Our sign: a gold coin with a red shield.'
  text: >-
    The game's currency. You bid it for the influence tracks and against the wildlings, and leave it in an area
    to keep control.
  related: [thrones.setup.power-limit, thrones.consolidate.power, thrones.control.power-token, thrones.bidding.bid]
  words: [coin, money, gold, currency, symbol, icon]
  asks:
    - What are power tokens for?
    - What does the coin symbol mean?
    - What can I spend power on?

- id: thrones.symbol.neutral
  title: Neutral force token
  box: base
  source: rulebook
  evidence: reported
  glyph: neutral
  own_sign: true
  look: A token with an area's name and a strength. Our sign is a grey shield on crossed spears.
  text: Guards an area until a march of at least its strength takes it.
  related: [thrones.neutral.forces, thrones.neutral.attack]
  words: [crossed spears, grey shield, numbered token, symbol]
  asks:
    - What is the numbered token on King's Landing?
    - What do the crossed spears mean?
    - What does a neutral force look like?

- id: thrones.symbol.wildling
  title: Wildling icon
  box: base
  source: clash-of-kings
  at: Variante Sieben
  evidence: printed
  glyph: wildling
  own_sign: true
  look: >-
    An icon on some Westeros cards; one account calls it a mammoth. Our sign is a mammoth's head.
  text: Moves the wildling marker one space when its card comes up.
  related: [thrones.wildlings.track]
  words: [mammoth, elephant, tusks, horns, skull, symbol]
  asks:
    - What does the mammoth symbol mean?
    - What is the icon on the Westeros card?
    - What is the elephant for?

- id: thrones.symbol.throne
  title: Iron Throne token
  box: base
  source: summaries
  evidence: reported
  glyph: throne
  own_sign: true
  look: 'Our sign: a chair made of swords.'
  text: Held by the first house on the Iron Throne track, which decides ties outside battle.
  related: [thrones.tracks.iron-throne, thrones.bidding.ties]
  words: [chair, seat, spikes, symbol, icon]
  asks:
    - What is the throne token?
    - What does the spiky chair mean?
    - Who holds the throne token?

- id: thrones.symbol.blade
  title: Blade token
  box: base
  source: summaries
  evidence: reported
  glyph: blade
  own_sign: true
  look: 'Our sign: an upright sword on a blue disc.'
  text: 'The Valyrian Steel Blade, held by the first house on the Fiefdoms track: +1 in one battle a round.'
  related: [thrones.blade.use, thrones.tracks.fiefdoms]
  words: [big sword, symbol, icon]
  asks:
    - What is the big sword token?
    - What does the sword on a blue disc mean?
    - What does the blade look like?

- id: thrones.symbol.raven
  title: Raven token
  box: base
  source: summaries
  evidence: reported
  glyph: raven
  own_sign: true
  look: 'Our sign: a black bird.'
  text: >-
    The Messenger Raven, held by the first house at the King's Court: it swaps one order after the reveal.
  related: [thrones.raven.swap, thrones.tracks.kings-court]
  words: [crow, black bird, symbol, icon]
  asks:
    - What is the bird token?
    - What does the black bird mean?
    - What does the raven look like?

- id: thrones.symbol.routed
  title: Routed mark
  box: base
  source: rulebook
  at: p. 14
  evidence: reported
  glyph: routed
  own_sign: true
  look: 'Our sign: a torn white flag. On the board, lay the piece on its side.'
  text: Marks units that have retreated this round. They count 0 and cannot march.
  related: [thrones.routed.strength, thrones.routed.retreat]
  words: [white flag, torn flag, symbol, icon]
  asks:
    - What does the white flag mean?
    - How do I mark a routed unit?
    - What is the torn flag beside my units?
