- id: thrones.control.area
  title: Controlling an area
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    You control a land area if your units stand in it, or if your power token lies there. Its barrels, crowns
    and city or stronghold count for you only while you control it. A sea is yours only while your ships are in
    it.
  related: [thrones.control.power-token, thrones.control.home, thrones.victory.instant]
  words: [own, ownership, hold, occupy, territory, province, region, uncontrolled]
  asks:
    - When do I control a territory?
    - Who owns an empty area?
    - Do I control a sea zone?
    - What do I get for holding a province?
    - Do I still get the barrels and crowns of an area that I left empty?

- id: thrones.control.power-token
  title: Leaving a power token
  box: base
  source: clash-of-kings
  at: Variante Drei
  evidence: printed
  text: >-
    When your last unit marches out of a land area, you may put one available power token there to keep control;
    otherwise you give the area up. Only one token lies in an area, and none at sea. It stays if your units return,
    and cannot be taken back to spend.
  reading: The details follow the second edition.
  related: [thrones.control.area, thrones.control.enemy-token, thrones.control.home, thrones.setup.power-limit]
  words: [establish control, vacate, abandon, leave empty, control marker, claim, keep territory, province, drop
      token]
  asks:
    - Do I keep an area after moving all my units out?
    - How do I hold a territory without troops?
    - Can I leave a power token in a sea area?
    - Can I pick my power token back up from the board?
    - What if I have no power left when I leave a province?
    - Can I leave a token when I retreat?
    - Do I lose an area if I walk out of it?
    - Do I get the token back when my units return?
    - Does establishing control cost a power token?
    - I have no power token left to keep the area.
    - Must I leave a power token behind?
  cases:
    - situation: A march empties its area and also starts a battle.
      ruling: The power token is placed, or not, before the battle.
      evidence: other-edition

- id: thrones.control.enemy-token
  title: Entering an area held by a power token
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    A power token does not defend. If it is alone in an area, enemy units march in without a battle and the token
    returns to the pool. Where units defend, it adds no strength.
  related: [thrones.control.power-token, thrones.control.conquest]
  words: [control marker, undefended, walk in, capture empty area, remove token]
  asks:
    - Is there a battle if the area has only a power token?
    - Does a power token add to defense?
    - What happens to my token when an enemy moves in?
    - Does taking a token-only area count as my one attack?
    - Can I take an undefended area without a fight?
    - Can an area with only a power token be supported?
    - Do I get to keep the enemy's power token?
  cases:
    - situation: A march enters an area with only an enemy power token.
      ruling: There is no battle. The token goes to the pool.
      evidence: other-edition

- id: thrones.control.home
  title: Home areas
  box: base
  source: memory
  evidence: recalled
  text: >-
    You control your home area even when it is empty, with no power token needed. Another house controls it only
    while it has units or a power token there; once both are gone, it is yours again. Losing your home does not
    put you out of the game.
  related: [thrones.control.area, thrones.control.power-token, thrones.setup.edition]
  words: [capital, home territory, starting castle, printed shield, house seat, eliminated, revert]
  asks:
    - Do I need a power token to keep my capital?
    - What happens if I lose my home territory?
    - Do I get my home back when the enemy leaves?
    - Am I eliminated if my capital is captured?
    - Does the printed house shield count as a power token?
    - Can a player be knocked out of the game?
    - Do I need to leave a token in an enemy capital that I captured?

- id: thrones.control.conquest
  title: Conquering an area
  box: base
  source: clash-of-kings
  at: Variante Sechs
  evidence: printed
  text: >-
    When an attacker takes an area, the defender's orders there are removed without being carried out, and its
    power token there goes to the pool. The winner inherits neither.
  reading: The loss of the orders is printed. That of the power token follows the second edition.
  related: [thrones.combat.clean-up, thrones.control.enemy-token, thrones.one-time.conquest]
  words: [captured, taken over, lost area, unresolved order, unused march, conquered]
  asks:
    - What happens to my order if I lose the area?
    - Can I still use my march order after being beaten there?
    - Do I get the consolidate power if my territory is captured first?
    - Does the winner take over the loser's order?
    - The defender lost, does his order retreat with him?
    - My supporting area was conquered, is its support lost?
  cases:
    - situation: A house retakes its own home area, where the loser had a March order.
      ruling: The order is removed. The winner does not get to use it.
      evidence: other-edition
