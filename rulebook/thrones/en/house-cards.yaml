- id: thrones.house-cards.play
  title: Playing a house card
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    In every battle between houses, attacker and defender must each secretly choose one house card from their
    hand. The cards are shown together, and each adds its strength to its side. Houses that only support play
    no card.
  reading: That a card must be played is from memory.
  related: [thrones.house-cards.discard, thrones.house-cards.timing, thrones.combat.steps, thrones.random-cards.draw]
  words: [character card, leader, general, hero, combat card, battle card, mandatory, simultaneous]
  asks:
    - Do I have to play a house card?
    - Can I play two cards in one battle?
    - Does a supporting player play a card?
    - Who reveals their card first?
    - Are house cards used in sea battles?
    - Can I fight without playing a card?
    - Is the card strength added to my units?
    - What does the number on a house card mean?
  cases:
    - situation: Does Loras march on, Mace kill a footman, or Robb choose the retreat?
      ruling: 'That is the second edition. Here the cards with those names do other things: read the card.'
      evidence: reported

- id: thrones.house-cards.discard
  title: Used house cards
  box: base
  source: clash-of-kings
  at: Variante Acht
  evidence: printed
  text: >-
    After a battle, winner and loser both put their house card on their own discard pile. It cannot be played
    again until it returns to the hand. Anyone may look through a discard pile.
  reading: Open discard piles follow the second edition.
  related: [thrones.house-cards.refresh, thrones.wildlings.reward]
  words: [discard pile, spent cards, played cards, public, look, reuse, character]
  asks:
    - Can I look at another player's discarded cards?
    - Can I play the same house card twice in a row?
    - Does the winner discard his card too?
    - Are used cards public?

- id: thrones.house-cards.refresh
  title: Getting house cards back
  box: base
  source: clash-of-kings
  at: Variante Acht
  evidence: printed
  text: >-
    When you have played the last of your seven house cards, you take your discards back into your hand. They
    do not come back at the end of a round.
  reading: >-
    The rulebook speaks of all discards, so we return the seventh card with the rest. A table option keeps it
    out, as the second edition does.
  related: [thrones.house-cards.discard, thrones.wildlings.reward, thrones.random-cards.refresh]
  words: [last card, seventh card, empty hand, run out, recycle, refill, recover, reshuffle, pick up]
  asks:
    - When do I get my house cards back?
    - What happens when I play my last card?
    - What if I run out of character cards?
    - Does my hand refresh every round?
    - Do I get all seven cards back or only six?
    - Do I have to use up all my cards before I can reuse one?
  cases:
    - situation: Does the seventh card come back with the other six?
      ruling: No ruling is known. We return all seven, unless the table chooses otherwise.
      evidence: our-reading

- id: thrones.house-cards.timing
  title: The order of card abilities
  box: base
  source: second-edition
  evidence: other-edition
  text: >-
    An ability that cancels the other card acts first. Then come abilities that act as the cards are shown, and
    last those that depend on winning or losing.
  reading: >-
    When two abilities fall at the same moment, we follow one first-edition source and start with the house higher
    on the Fiefdoms track.
  related: [thrones.house-cards.play, thrones.house-cards.queen-of-thorns]
  words: [text ability, special ability, card effect, priority, conflict, simultaneous, immediately]
  asks:
    - Which card ability resolves first?
    - Both house cards have text, in what order do they apply?
    - When do card effects trigger?
    - What if two abilities conflict?
  cases:
    - situation: A cancelling ability meets one that acts when the cards are shown.
      ruling: The cancelling ability goes first, so the other never acts.
      evidence: other-edition

- id: thrones.house-cards.plain
  title: Cards without an ability
  box: base
  source: cards
  evidence: reported
  text: >-
    In the base set each house's cards have strengths 3, 2, 2, 1, 1, 0 and 0, and these have only icons.

    • Strength 3: Eddard has two fortification icons, Stannis one and a sword, and Tywin, Euron, Mace and the
    Red Viper two swords.

    • Strength 2: Greatjon, Theon, Garlan and Areo have a sword, Tyrion and Davos a fortification icon.

    • Strength 1: Rodrik, Aeron, the Blacktyde Captain and Margaery have a fortification icon; Kevan, Axell,
    Nymeria and the other lords and captains a sword.
  reading: Davos and Martell's cards rest on one transcription. Your card has the last word.
  related: [thrones.house-cards.play, thrones.casualties.swords, thrones.house-cards.new-set]
  words: [Eddard, Greatjon Umber, Rodrik Cassel, Tyrion, Kevan, Stannis, Davos Seaworth, Axell Florent, Euron,
    Theon, Aeron Damphair, Garlan, Margaery, Red Viper, Areo Hotah, Nymeria, Ned]
  asks:
    - What strengths do the house cards have?
    - Which is the strongest house card?
    - Does Eddard have an ability?

- id: thrones.house-cards.unit-bonus
  title: Robb Stark, Vargo Hoat and Victarion Greyjoy
  box: base
  source: cards
  evidence: reported
  text: >-
    These cards of the base set add 1 for each unit of one kind in the attacking army. With Robb Stark (strength 2)
    knights count 3. With Vargo Hoat (Lannister, 0) footmen count 2. With Victarion (Greyjoy, 0) ships count 2. They
    do nothing in defence, or for supporting units.
  related: [thrones.fortification.card-bonus, thrones.routed.strength]
  words: [house card, unit bonus, stronger knights, double footmen, double ships]
  asks:
    - What does Robb Stark do?
    - Does Victarion boost supporting ships?
    - Does Vargo Hoat work when defending?
    - How much are my knights worth with Robb?

- id: thrones.house-cards.catelyn
  title: Catelyn Stark
  box: base
  source: cards
  evidence: reported
  text: >-
    Stark's card in the base set, strength 0. If Stark defends an area with a Defence order, the order's bonus
    counts twice in this battle: +1 becomes +2, and +2 becomes +4.
  related: [thrones.orders.defence]
  words: [house card, Cat, double defense]
  asks:
    - What does Catelyn do?
    - Does Catelyn double the +2 defense order?
    - Does Catelyn work without a defence order?
    - Which card doubles a defense bonus?

- id: thrones.house-cards.luwin
  title: Maester Luwin
  box: base
  source: cards
  evidence: reported
  text: >-
    Stark's card in the base set, strength 0. If Stark wins the battle, it may take one card from its discard pile
    back into its hand.
  reading: Luwin is still in play at that moment, so he cannot fetch himself.
  related: [thrones.house-cards.discard]
  words: [house card, retrieve, recover discard]
  asks:
    - What does Maester Luwin do?
    - Can I get Eddard back with Luwin?
    - Does Luwin work if I lose?
    - Which Stark card returns a discard?
  cases:
    - situation: Can Maester Luwin take himself back?
      ruling: No ruling is known. We say no.
      evidence: our-reading

- id: thrones.house-cards.jaime
  title: Ser Jaime Lannister
  box: base
  source: cards
  evidence: reported
  text: >-
    Lannister's card in the base set, strength 2. If Lannister wins the battle, it takes 2 power tokens from the
    pool at once.
  related: [thrones.setup.power-limit, thrones.house-cards.new-abilities]
  words: [house card, Jamie, Kingslayer]
  asks:
    - What does Jaime do?
    - Does Jaime's power come from the opponent?
    - Does Jaime work when defending?
    - Which card gives two power for a win?

- id: thrones.house-cards.cersei
  title: Cersei Lannister
  box: base
  source: cards
  evidence: reported
  text: >-
    Lannister's card in the base set, strength 0. If Lannister wins the battle, it removes one of the loser's orders
    from any area on the board.
  related: [thrones.house-cards.timing]
  words: [house card, queen, remove order anywhere]
  asks:
    - What does Cersei do?
    - Can Cersei remove a march order?
    - Does the order Cersei removes have to be adjacent?
    - Can Cersei target a third player's order?

- id: thrones.house-cards.renly
  title: Renly Baratheon
  box: base
  source: cards
  evidence: reported
  text: >-
    Baratheon's card in the base set, strength 2. If Baratheon wins the battle, it may turn one footman that
    attacked or defended into a knight, provided that it has a spare knight.
  related: [thrones.setup.piece-limit]
  words: [house card, upgrade after battle, promote]
  asks:
    - What does Renly do?
    - Can Renly upgrade a supporting footman?
    - Does Renly work if all my knights are on the board?
    - Which card promotes a footman after a win?
  cases:
    - situation: Renly wins, and Baratheon's only footman was supporting.
      ruling: No upgrade. The footman must have attacked or defended.
      evidence: reported

- id: thrones.house-cards.melisandre
  title: Melisandre of Asshai
  box: base
  source: cards
  evidence: reported
  text: >-
    Baratheon's card in the base set, strength 0. If Baratheon wins the battle, it may pay 1 power token to choose a
    card in the loser's hand, which is discarded.
  related: [thrones.house-cards.discard, thrones.one-time.will-of-rhllor]
  words: [house card, Mel, red woman, red priestess, force discard]
  asks:
    - What does Melisandre do?
    - Can I use Melisandre without any power?
    - Who picks the card that Melisandre discards?
    - Does Melisandre work if I lose?

- id: thrones.house-cards.salladhor
  title: Salladhor Saan
  box: base
  source: cards
  evidence: single-source
  text: >-
    Baratheon's card in the base set, strength 0. Ships that support the opponent count 0 in this battle. Ships that
    attack or defend are not affected.
  reading: The two transcriptions differ. We silence only the ships that support the opponent.
  related: [thrones.support.land-and-sea]
  words: [house card, pirate, Salador, cancel ship support, boats]
  asks:
    - What does Salladhor Saan do?
    - Which card cancels supporting ships?
    - Does Salladhor affect defending ships?
    - Do my own boats still support with Saan?
  cases:
    - situation: Does Salladhor Saan also silence ships that support Baratheon?
      ruling: The sources disagree. We say no; your card has the last word.
      evidence: our-reading

- id: thrones.house-cards.asha
  title: Asha Greyjoy
  box: base
  source: cards
  evidence: reported
  text: >-
    Greyjoy's card in the base set, strength 2. If Greyjoy wins the battle, it may at once remove one Support or
    Consolidate Power order from a land or sea area next to the battle.
  related: [thrones.house-cards.timing]
  words: [house card, Yara, remove adjacent order]
  asks:
    - What does Asha do?
    - Can Asha remove an order at sea?
    - Can Asha remove a march order?
    - Does Asha act before or after the battle is decided?

- id: thrones.house-cards.balon
  title: Balon Greyjoy
  box: base
  source: cards
  evidence: reported
  text: Greyjoy's card in the base set, strength 0. The strength of the opponent's house card counts as 0.
  reading: Balon zeroes only the strength. The card's swords, fortification icons and ability still work.
  related: [thrones.house-cards.queen-of-thorns, thrones.house-cards.timing]
  words: [house card, zero, nullify card strength]
  asks:
    - What does Balon do?
    - Does Balon cancel swords?
    - Does my ability still work against Balon?
    - Which card makes the enemy card worth zero?
  cases:
    - situation: Does Balon also stop the other card's swords and ability?
      ruling: No ruling is known. We say no.
      evidence: our-reading

- id: thrones.house-cards.loras
  title: Ser Loras Tyrell
  box: base
  source: cards
  evidence: reported
  text: >-
    Tyrell's card in the base set, strength 2. As soon as the cards are shown, one of the opponent's attacking or
    defending footmen is destroyed, and no longer adds to the total. Supporting footmen are safe.
  reading: >-
    If that footman was the last unit on its side, Tyrell wins whatever the totals. This rests on one unofficial
    source.
  related: [thrones.house-cards.timing, thrones.casualties.swords]
  words: [house card, Knight of Flowers, kill footman]
  asks:
    - What does Loras do?
    - Can Loras kill a knight?
    - Does the footman killed by Loras still count in the battle?
    - Does Loras kill even if Tyrell loses?
  cases:
    - situation: Ser Loras kills the only opposing unit.
      ruling: >-
        One unofficial source ends the battle there: the side that still has units wins, whatever the support
        and cards.
      evidence: single-source

- id: thrones.house-cards.brienne
  title: Brienne of Tarth
  box: base
  source: cards
  evidence: reported
  text: >-
    Tyrell's card in the base set, strength 0. As soon as the cards are shown, the opponent's Defence order in the
    embattled area is removed, so it adds nothing.
  related: [thrones.orders.defence, thrones.house-cards.timing]
  words: [house card, remove defense order]
  asks:
    - What does Brienne do?
    - Which Tyrell card removes a defense order?
    - Does the defence order come back after Brienne's battle?
    - Is Brienne any use when Tyrell defends?

- id: thrones.house-cards.queen-of-thorns
  title: Queen of Thorns
  box: base
  source: cards
  evidence: reported
  text: >-
    Tyrell's card in the base set, strength 0. The text ability on the opponent's card has no effect. That card's
    strength, swords and fortification icons still count.
  related: [thrones.house-cards.timing, thrones.house-cards.balon, thrones.house-cards.tywin]
  words: [house card, Olenna, QoT, cancel ability, ignore text]
  asks:
    - What does the Queen of Thorns do?
    - Does the Queen of Thorns cancel swords?
    - Which card cancels the other card's text?
    - Does Olenna stop Balon?
  cases:
    - situation: The Queen of Thorns meets the base set's Tywin, with strength 3 and two swords.
      ruling: Nothing changes. She cancels only a text ability, and he has none.
      evidence: single-source

- id: thrones.house-cards.obara
  title: Obara Sand
  box: martell
  source: cards
  evidence: single-source
  text: >-
    Martell's card in the base set, strength 2. She has one sword when Martell attacks, and none when it defends.
  related: [thrones.casualties.swords]
  words: [house card, Sand Snake]
  asks:
    - What does Obara do?
    - Does Obara have a sword on defense?
    - When does Obara Sand kill a unit?
    - Which Martell card gains a sword when attacking?

- id: thrones.house-cards.ellaria
  title: Ellaria Sand
  box: martell
  source: cards
  evidence: single-source
  text: >-
    Martell's card in the base set, strength 1. When Martell defends, it may at once turn one defending footman into
    a knight, provided that it has a spare knight.
  reading: The new knight fights in this battle.
  related: [thrones.setup.piece-limit, thrones.house-cards.timing]
  words: [house card, upgrade defender, promote]
  asks:
    - What does Ellaria do?
    - Does Ellaria's new knight count in the battle?
    - Can Ellaria be used when attacking?
    - Which Martell card upgrades a footman?

- id: thrones.house-cards.doran
  title: Doran Martell
  box: martell
  source: cards
  evidence: single-source
  text: >-
    Martell's card in the base set, strength 0. If Martell wins the battle, it may take the throne, the blade or the
    raven from the opponent, if the opponent holds it, and use it until the next Clash of Kings card is resolved.
  reading: 'Only the token moves: places on the tracks do not change.'
  related: [thrones.tracks.iron-throne, thrones.blade.use, thrones.raven.swap]
  words: [house card, steal dominance token]
  asks:
    - What does Doran do?
    - Can Doran steal the blade?
    - How long do I keep the token taken with Doran?
    - Does Doran change the turn order?

- id: thrones.house-cards.arianne
  title: Arianne Martell
  box: martell
  source: cards
  evidence: single-source
  text: >-
    Martell's card in the base set, strength 0. If Martell loses the battle, it may destroy one opposing unit that
    took part. If that was the last one, Martell still retreats, but the opponent does not gain the area.
  related: [thrones.retreat.defender]
  words: [house card, revenge, kill on a loss]
  asks:
    - What does Arianne do?
    - What if Arianne kills the only attacker?
    - Does Martell still retreat after playing Arianne?
    - Which card destroys a unit when I lose?

- id: thrones.house-cards.new-set
  title: The new house cards
  box: new-house-cards
  source: clash-of-kings
  at: Variante Zwei
  evidence: printed
  text: >-
    A Clash of Kings brings a second set of seven cards for each house, marked by a crown on the back. If you
    use it, everyone does, and the old set stays in the box: the two are never mixed. The cards are played by
    the usual rules. Martell has cards for both sets.
  reading: >-
    By one review the strengths are spread differently in each house, so one house's cards say nothing about
    another's.
  related: [thrones.house-cards.new-abilities, thrones.house-cards.tywin, thrones.house-cards.play]
  words: [expansion cards, alternative deck, crown on the back, mix, old and new, replace, variant 2]
  asks:
    - Can we mix the old and new house cards?
    - Can one player use the expansion cards while the others use the base ones?
    - How do I tell the two card sets apart?
    - Why does Martell have two decks?

- id: thrones.house-cards.new-abilities
  title: Abilities in the new set
  box: new-house-cards
  source: cards
  evidence: single-source
  text: >-
    Most of the new cards are unknown to the referee, so read your card and enter its numbers. One unconfirmed
    list says that Jaime bars the opponent's blade, Stannis gains 2 against a house higher on the Iron Throne
    track, and Mace Tyrell keeps his March order after a win. One review gives Melisandre strength 4, and has her
    ignore the opposing card's ability; her icons are unknown. The printed card always decides.
  related: [thrones.house-cards.new-set, thrones.house-cards.tywin]
  words: [Stannis, Mace, Melisandre, Willas, Tyrion, expansion cards, unknown card]
  asks:
    - What does the new Stannis do?
    - What does the expansion's Mace Tyrell do?
    - Why does the referee ask for my card's strength?
    - What do the Clash of Kings house cards do?

- id: thrones.house-cards.tywin
  title: Tywin without his ability
  box: new-house-cards
  source: clash-of-kings
  at: FAQ, Hauskarten
  evidence: printed
  text: >-
    The new Tywin Lannister gets all his strength from his ability. If that ability is cancelled or ignored, his
    strength is 0. The base set's Tywin has no ability, and keeps his strength of 3.
  reading: >-
    Two accounts by players agree that the ability makes him worth as many power tokens as Lannister spends. No
    upper limit is known.
  related: [thrones.house-cards.new-set, thrones.house-cards.queen-of-thorns]
  words: [house card, cancelled, ignored, negated, variable strength]
  asks:
    - What is Tywin's strength if his ability is cancelled?
    - Is Tywin worth zero when his text is ignored?
    - How does the new Tywin work?
    - Does Tywin keep any strength when negated?
  cases:
    - situation: The new Tywin has his ability cancelled.
      ruling: His strength is 0.
      evidence: printed
