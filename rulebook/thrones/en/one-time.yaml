- id: thrones.one-time.set
  title: The five one-time orders
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Each house has five square one-time orders: two Recruit, one Supply Train, one Forced March and one that is
    its own. Once carried out or lost, such an order leaves the game. They are not starred orders and need no
    star.
  related: [thrones.one-time.placement, thrones.one-time.recruit, thrones.one-time.supply-train, thrones.one-time.forced-march,
    thrones.symbol.one-time]
  words: [single use, one-shot, square tokens, unique order, reuse, variant 6]
  asks:
    - What are the one-time orders?
    - Do I get a one-time order back after using it?
    - How many square order tokens does each house have?
    - Do one-time orders count against my stars?
    - Is a raided one-time order gone for good?
    - Can I use Recruit twice in a game?
    - Does a one-time order return in the next round?

- id: thrones.one-time.placement
  title: Placing a one-time order
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Before the normal orders are placed, each house in turn order may lay one one-time order face down in an area
    where it has a unit, though not in a port. You may place none, and never more than one in a round. It is revealed
    with the other orders.
  reading: >-
    Everyone sees where it lies. Once a later house has placed its own, yours stays in its area.
  related: [thrones.one-time.set, thrones.one-time.two-orders, thrones.one-time.symbol, thrones.port.orders]
  words: [single use, square token, planning phase, per round]
  asks:
    - When do I place a one-time order?
    - Can I play two one-time orders in the same round?
    - Do I have to use a one-time order?
    - Are the square tokens placed face down?
    - Does a one-time order replace the normal order?
    - Can I put a one-time order in an area without units?

- id: thrones.one-time.two-orders
  title: Two orders in one area
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    A normal order may share an area with a one-time order. They are carried out one at a time. One raid removes
    both, as far as each is of a kind that can be raided. If a march empties the area, the other order is lost.
    Two orders with a crown pay the raider 1 power each.
  related: [thrones.one-time.placement, thrones.one-time.symbol, thrones.raid.pillage]
  words: [double pillage, both orders, same area, square token, second order]
  asks:
    - Can a one-time order and a normal order be in the same area?
    - Does a raid remove both orders?
    - What is a double pillage?
    - What happens to the second order if I march everything out?
    - Recruit and Consolidate Power lie together and are raided.
  cases:
    - situation: An area with a one-time order and a normal order is raided.
      ruling: Both go if both can be raided, and two crown orders pay the raider twice. March and Defence stay.
      evidence: printed
    - situation: A march empties an area that holds a second order.
      ruling: That order is lost. A one-time order is gone for good.
      evidence: printed

- id: thrones.one-time.symbol
  title: The symbol on a one-time order
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    Each one-time order shows the symbol of a normal order. That symbol says in which step it is carried out,
    whether it can be raided and where it may be placed; it does not give that order's effect. One with the crown
    cannot go at sea, and raiding it pays 1 power.
  reading: Westeros bans also apply to one-time orders with the banned symbol. A table option exempts them.
  related: [thrones.one-time.two-orders, thrones.raid.targets, thrones.orders.bans, thrones.consolidate.sea]
  words: [corner icon, timing, square token, raidable, crown symbol, raid symbol]
  asks:
    - Can one-time orders be raided?
    - When is a one-time order resolved?
    - Can I place a one-time order with a crown at sea?
    - Do I gain power for raiding a Recruit order?
    - What does the small icon in the corner mean?
    - Does Sea of Storms ban one-time orders with the raid symbol?
    - Does Feast for Crows ban Recruit or the Supply Train?
  cases:
    - situation: A one-time order with the crown is placed at sea.
      ruling: Illegal.
      evidence: printed
    - situation: Does a ban on Raid or Consolidate Power also ban one-time orders with that symbol?
      ruling: No ruling is known. We say yes, unless the table chooses otherwise.
      evidence: our-reading

- id: thrones.one-time.conquest
  title: A one-time order in a conquered area
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    If its area is conquered before it is carried out, a one-time order is removed like any other order. It does
    not come back.
  related: [thrones.one-time.set, thrones.control.conquest]
  words: [captured, lost, square token, unused]
  asks:
    - What happens to a one-time order if the area is captured?
    - Do I get my Recruit order back if I lose the territory first?
    - Is an unused one-time order lost in a defeat?
    - Can the conqueror use my one-time order?

- id: thrones.one-time.recruit
  title: Recruit
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: recruit
  own_sign: true
  look: 'Our sign: a soldier and a green plus on a square token.'
  text: >-
    A one-time order, carried out in the Consolidate Power step. Muster at once in its area by the usual rules
    and within supply: 2 points in a stronghold, 1 in a city. It earns no power, and does nothing in an area with
    neither.
  related: [thrones.one-time.symbol, thrones.muster.points, thrones.muster.costs]
  words: [recruitment order, recruiting, one-time muster]
  asks:
    - What does the Recruit order do?
    - Can I muster without a Mustering card using the expansion?
    - What if I play Recruit in an area without a castle?
    - Does Recruit also give power?

- id: thrones.one-time.supply-train
  title: Supply Train
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: supply-train
  own_sign: true
  look: 'Our sign: a barrel on a cart, on a square token.'
  text: >-
    A one-time order, carried out in the Consolidate Power step. Raise your supply level at once by the number
    of barrels in its area. The gain lasts until the next Supply card, which sets your level from your barrels
    as usual.
  reading: Supply stops at 6.
  related: [thrones.one-time.symbol, thrones.supply.level]
  words: [supply caravan, wagon, baggage train, temporary supply, boost]
  asks:
    - What does the Supply Train do?
    - How long does the supply caravan bonus last?
    - Can the supply train take me above six?
    - Can I raise my supply without a Supply card?
  cases:
    - situation: Lannister, at supply 3, carries out the Supply Train in Blackwater.
      ruling: Two barrels raise it to 5 until the next Supply card.
      evidence: printed

- id: thrones.one-time.forced-march
  title: Forced March
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: forced-march
  own_sign: true
  look: 'Our sign: two red chevrons on a square token.'
  text: >-
    A one-time order, carried out as one of your marches, on land or at sea. Pull any number of your units from
    adjacent areas into its area, within supply. Areas joined to it by your ship transport count as adjacent.
    It starts no battle.
  reading: Routed units cannot be pulled.
  example: >-
    Gather an army with the Forced March, then attack with a normal March order from the same area on your next
    turn.
  related: [thrones.one-time.symbol, thrones.one-time.two-orders, thrones.transport.chain, thrones.march.supply]
  words: [gather, pull, concentrate, rally, collect troops]
  asks:
    - How does Forced March work?
    - Can I attack with a Forced March?
    - Can a forced march use ship transport?
    - Can I pull in units from several areas at once?
    - Can ships use Forced March?

- id: thrones.one-time.iron-fleet
  title: The Iron Fleet (Greyjoy)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: iron-fleet
  own_sign: true
  look: 'Our sign: a grey ship with a gold sail, on a dark square token.'
  text: >-
    Greyjoy's one-time order, carried out in the raid step. Remove the normal orders from up to two adjacent areas,
    whatever their kind, March and Defence included. It cannot remove one-time orders. It may be placed on land
    as well as at sea.
  reading: >-
    From land it cannot reach the sea, unless a table option allows it. Removing a Consolidate Power order pays
    1 power, as a raid does.
  related: [thrones.one-time.symbol, thrones.raid.reach, thrones.raid.pillage]
  words: [Greyjoy special order, unique order, ironborn]
  asks:
    - What does the Iron Fleet do?
    - Can the Iron Fleet remove march orders?
    - Can the Iron Fleet be played on land?
    - What is Greyjoy's unique order?
  cases:
    - situation: The Iron Fleet is raided before its turn.
      ruling: It is lost, like any one-time order with the raid symbol.
      evidence: printed

- id: thrones.one-time.young-wolf
  title: The Young Wolf (Stark)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: young-wolf
  own_sign: true
  look: 'Our sign: a white wolf''s head on a grey square token.'
  text: >-
    Stark's one-time order, carried out in the raid step. Move units from its area as with a March order, before
    any march is made. It may not start a battle, so it cannot enter an area with enemy units.
  reading: It cannot enter a neutral force's area either. A lone power token is no obstacle.
  related: [thrones.one-time.symbol, thrones.march.move]
  words: [Stark special order, unique order, early move, surprise march]
  asks:
    - What does the Young Wolf do?
    - Can I attack with the Young Wolf?
    - Can Stark move during the raid step?
    - What is Stark's unique order?
  cases:
    - situation: The Young Wolf moves into an area with enemy units.
      ruling: Illegal. It cannot start a battle.
      evidence: printed
    - situation: May the Young Wolf enter an area with a neutral force, or with only an enemy power token?
      ruling: No ruling is known. We bar the first and allow the second.
      evidence: our-reading

- id: thrones.one-time.power-of-highgarden
  title: The Power of Highgarden (Tyrell)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: power-of-highgarden
  own_sign: true
  look: 'Our sign: a gold rose on a green square token.'
  text: >-
    Tyrell's one-time order, carried out in the Consolidate Power step. Tyrell must discard a house card from its
    hand. It may then take power tokens, up to that card's strength in all, from houses with units next to the
    area, shared among them as it likes. The tokens are exchanged for Tyrell's own. If that was its last card,
    Tyrell takes its discards back at once.
  reading: >-
    Power that a house collects before this order's turn can be taken; power that it collects afterwards cannot.
  related: [thrones.one-time.symbol, thrones.house-cards.refresh, thrones.setup.power-limit]
  words: [Tyrell special order, unique order, steal power, might of Highgarden]
  asks:
    - What does the Power of Highgarden do?
    - How many tokens can Tyrell steal?
    - Can Tyrell take power from several neighbours?
    - What is Tyrell's unique order?
  cases:
    - situation: Tyrell discards its last card to the Power of Highgarden.
      ruling: It takes its discards back at once.
      evidence: printed

- id: thrones.one-time.scorpion-sting
  title: The Scorpion's Sting (Martell)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: scorpion-sting
  own_sign: true
  look: 'Our sign: a black scorpion on an orange square token.'
  text: >-
    Martell's one-time order, carried out in the raid step. For each house with units next to the area, Martell
    may choose one card in that house's hand, which is discarded. It can never take Melisandre, or a house's last
    card. With random house cards, the house must hold more than three.
  related: [thrones.one-time.symbol, thrones.random-cards.refresh]
  words: [Martell special order, unique order, sting of the scorpion, force discard]
  asks:
    - What does the Scorpion's Sting do?
    - Can the scorpion take my last card?
    - Can Martell make Baratheon discard Melisandre?
    - What is Martell's unique order?
  cases:
    - situation: The Sting meets a house that holds only one card.
      ruling: That house is spared.
      evidence: printed

- id: thrones.one-time.lion-deceit
  title: The Lion's Deceit (Lannister)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: lion-deceit
  own_sign: true
  look: 'Our sign: a gold lion''s head on a red square token.'
  text: >-
    Lannister's one-time order, carried out in the raid step. Lannister names one house with units next to the
    area. For the rest of the round that house may not march into or raid any area that Lannister controls, nor
    support an attack on Lannister. It may still defend, and support a defence against Lannister.
  reading: It also binds the named house's Young Wolf, Iron Fleet or Will of R'hllor.
  related: [thrones.one-time.symbol, thrones.support.declare]
  words: [Lion's Guile, lion's cunning, Lannister special order, unique order, truce, cannot attack]
  asks:
    - What does the Lion's Deceit do?
    - Can the named house still support against Lannister?
    - Can Lannister attack the house it named?
    - What is Lannister's unique order?
    - How long does the Lion's Guile last?
  cases:
    - situation: Lannister names Stark, then attacks.
      ruling: >-
        Stark may still give defensive support. It may not march on Lannister, raid it, or support an attack on
        it.
      evidence: printed

- id: thrones.one-time.will-of-rhllor
  title: The Will of R'hllor (Baratheon)
  box: one-time-orders
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  glyph: will-of-rhllor
  own_sign: true
  look: 'Our sign: a burning heart on a yellow square token.'
  text: >-
    Baratheon's one-time order, carried out in the raid step. Baratheon discards Melisandre from its hand, and
    removes one Defence or Support order from anywhere on the board. If it cannot or will not discard her, the
    order is lost with no effect.
  related: [thrones.one-time.symbol, thrones.house-cards.melisandre]
  words: [Rhllor, Rhollor, Lord of Light, red god, Baratheon special order, unique order]
  asks:
    - What does the Will of R'hllor do?
    - Do I need Melisandre in hand for R'hllor?
    - Does the Will of R'hllor need an adjacent target?
    - What is Baratheon's unique order?
  cases:
    - situation: Melisandre is already in the discard pile.
      ruling: The order is lost with no effect.
      evidence: printed
