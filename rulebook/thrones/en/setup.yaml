- id: thrones.setup.players
  title: Players and houses
  box: base
  source: rulebook
  evidence: reported
  text: >-
    The base game is for three to five players, each leading a different house. Five play Stark, Lannister, Baratheon,
    Greyjoy and Tyrell. A sixth player takes Martell, from A Clash of Kings. Houses are dealt by drawing start
    cards.
  example: >-
    Stark is white, Lannister red, Baratheon yellow, Greyjoy black, Tyrell green and Martell orange.
  related: [thrones.setup.fewer-players, thrones.setup.start, thrones.martell.setup]
  words: [player count, number of players, factions, families, choose house, random house, five players, 5 players]
  asks:
    - How many people can play?
    - Which houses are in the game?
    - How do we decide who gets which house?
    - Can two players share a house?
    - Can we play with only two players?
    - What is the minimum number of players?

- id: thrones.setup.start
  title: Setting up the board
  box: base
  source: summaries
  evidence: reported
  text: >-
    Place the neutral forces, put the wildling marker on 0 and the round marker on 1, and shuffle the three Westeros
    decks separately. Each house sets out the units and influence markers shown on its start card, and takes 5
    power tokens, its 15 orders and its 7 house cards.
  reading: >-
    The start cards were not seen. With five houses, two accounts agree that Greyjoy begins with the blade; its
    place at the King's Court is in doubt. Where your cards differ from the referee's set-up, your cards are
    right.
  example: >-
    With five houses, each has a knight and a footman at home and one more footman nearby. Stark, Lannister and
    Tyrell have one ship, Baratheon and Greyjoy two.
  related: [thrones.setup.players, thrones.supply.start, thrones.neutral.forces]
  words: [setup, set up, starting position, start card, starting units, starting power, initial, begin, preparation]
  asks:
    - How do we set up the game?
    - How many power tokens do I start with?
    - Where do my starting units go?
    - What does each player get at the beginning?
    - Who starts with the throne?
    - What are the starting positions on the influence tracks?
    - Is the starting army size legal?
  cases:
    - situation: Does Lannister start with a second ship in its port?
      ruling: That is the second edition. Here no ship is known to start in a port.
      evidence: single-source

- id: thrones.setup.fewer-players
  title: Three or four players
  box: base
  source: summaries
  evidence: reported
  text: >-
    With four players Greyjoy sits out, and neutral forces stand in its start areas. With three, the houses are
    Stark, Lannister and Baratheon. On each influence track the houses move up to fill the gaps.
  reading: >-
    The printed rules for three and four were not seen. Two accounts agree on the houses for four; those for three
    rest on one, and closing the gaps is from memory. By default no area is closed, and with three the absent
    houses leave no neutral forces. Follow your own rulebook and set the table options to match.
  related: [thrones.setup.players, thrones.neutral.forces, thrones.three-players.overlay, thrones.victory.instant]
  words: [3 players, 4 players, four-player game, absent house, missing house, left out, closed areas, impassable,
    off limits]
  asks:
    - Which house is left out with four players?
    - Which houses do we use with 3 players?
    - What happens to Greyjoy's lands in a 4 player game?
    - Are any areas blocked when we are fewer than five?
    - Can we enter Pyke if nobody plays Greyjoy?
    - What do we do with the territories of a house that nobody plays?
    - Do empty spots on the tracks close up with fewer players?

- id: thrones.setup.piece-limit
  title: How many units a house has
  box: base
  source: rulebook
  evidence: reported
  text: >-
    A house has 10 footmen, 4 knights and 6 ships, and can never have more on the board. Destroyed units return
    to its stock and can be mustered again.
  reading: The numbers are printed. That they are a hard limit is from memory.
  related: [thrones.muster.costs, thrones.siege-engine.unit, thrones.setup.power-limit]
  words: [pieces, component limit, unit cap, maximum, run out, stock, reserve, figures, substitutes, proxy, fifth
      knight, horses, boats, dead units]
  asks:
    - What if I run out of knights?
    - Can I build a seventh ship with a substitute piece?
    - Are units limited to the pieces in the box?
    - Do killed units come back to be recruited again?
    - How many knights can I have at most?
    - All my ships are on the board, can I muster another?
    - Can I use tokens as proxies for extra units?
    - I have no footmen or knights left to muster, what now?

- id: thrones.setup.power-limit
  title: 'Power tokens: twenty at most'
  box: base
  source: memory
  evidence: recalled
  text: >-
    A house owns 20 power tokens. Each is in the pool, available in front of the player, or on the board holding
    an area. Only available tokens can be bid or spent, and they go back to the pool. When the pool has none of
    your tokens left, you gain no more.
  related: [thrones.consolidate.power, thrones.control.power-token, thrones.bidding.bid]
  words: [power pool, available power, maximum power, cap, limit, '20', money, coins, influence tokens, run out,
    bank]
  asks:
    - Is there a maximum number of power tokens?
    - What if I should gain power but the pool is empty?
    - Do tokens on the board count towards my 20?
    - What is the difference between the pool and available power?
    - Where does spent power go?
    - Can I have more than 20 power?
    - Must I hand back power tokens at the end of the round?
    - I should collect power, but all my tokens are taken.

- id: thrones.setup.table-talk
  title: Deals, promises and secrets
  box: base
  source: memory
  evidence: recalled
  text: >-
    Talk and bargain as you like, but no promise binds anyone. Power, units and cards cannot be given or traded,
    and orders may not be shown before the reveal. Available power is open to view, except during a bid.
  related: [thrones.support.declare, thrones.house-cards.discard, thrones.orders.placement]
  words: [alliance, ally, negotiate, diplomacy, bribe, betray, backstab, lie, agreement, truce, gift, trade, swap,
    hidden information, binding]
  asks:
    - Are alliances binding?
    - Can I give power tokens to another player?
    - Can I pay someone to help me?
    - May I show my orders to an ally?
    - Can I hide how much power I have?
    - Can I break a promise?
    - Can I bribe another player?
    - Can I lie or backstab an ally?
    - Is the number of power tokens public information?

- id: thrones.setup.edition
  title: First edition, not second
  box: base
  source: rulebook
  evidence: reported
  text: >-
    These are the rules of the 2003 game. Unlike the second edition it has no garrisons, wildling cards or Tides
    of Battle. Ports and siege engines are options from A Clash of Kings. Areas may go without orders, and the
    starred Consolidate Power order cannot muster.
  related: [thrones.consolidate.starred, thrones.orders.optional, thrones.raid.pillage, thrones.wildlings.track]
  words: [1st edition, 2nd edition, differences, garrison, tides of battle, version, '2011', '2003', player screen]
  asks:
    - What is different from the second edition?
    - Does my capital have a garrison?
    - Do we use Tides of Battle cards?
    - Which edition are these rules for?
  cases:
    - situation: An empty home area is attacked. Does its garrison fight?
      ruling: That is the second edition. Here there are no garrisons, so the attacker walks in.
      evidence: reported
