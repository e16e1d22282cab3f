# What happens at the stops and in each event. A `demand` may be declined (`then` if paid, `otherwise` if not);
# a `charge` eliminates whoever cannot pay. An `ask` is something that we do not know, or, with `otherwise`, doubt.
events:
  # Bag End
  gandalf: [{step: draw, who: each, count: 6}]
  preparations:
    - {step: demand, who: bearer, then: [{step: roll}, {step: chore, name: preparations}]}
  nazgul-appears:
    - {step: demand, who: one, cost: {symbols: {hiding: 2}}, otherwise: [{step: sauron}]}

  # Rivendell
  elrond: [{step: deal, name: rivendell}, {step: chore, name: deal-rivendell}]
  council: [{step: pass-cards, name: council}]
  fellowship:
    - {step: demand, who: each, cost: {symbols: {friendship: 1}}, otherwise: [{step: roll}]}

  # Lothlórien
  galadriel: [{step: deal, name: lothlorien}, {step: chore, name: deal-lothlorien}]
  recovery:
    - step: demand
      who: each
      cost: {shields: 2}
      then: &draw-or-heal [{step: choose, options: {draw: [{step: draw, count: 2}], heal: [{step: heal}]}}]
  test-of-galadriel:
    - {step: demand, who: each, cost: {symbols: {wild: 1}}, otherwise: [{step: roll}]}

  # Bree (unconfirmed)
  barrow-downs:
    - {step: foes, count: 3}
    - step: demand
      who: active
      then:
        - {step: roll}
        - {step: choose, options: {foes: [{step: defeat-any, count: 2}], card: [{step: take, name: tom-bombadil}]}}
  prancing-pony-inn:
    - step: demand
      who: bearer
      cost: {tokens: {ring: 1}}
      then: [{step: take, name: gandalfs-letter}]
      otherwise: [{step: ask, name: prancing-pony-unpaid}]
  nazgul-strike-at-bree:
    - step: if-complete
      name: hiding
      then: [{step: take, who: active, name: bill-the-pony}]
      otherwise: [{step: ask, name: nazgul-strike-penalty, otherwise: [{step: sauron-per-space, name: hiding}]}]
  weathertop:
    - {step: demand, who: each, cost: {symbols: {fighting: 1}, shields: 1}, otherwise: [{step: roll}]}
  knife-in-the-dark:
    - {step: demand, who: bearer, cost: {tokens: {ring: 1}}, then: [{step: roll}], otherwise: [{step: sauron, count: 2}]}
  flight-to-the-ford:
    - {step: demand, who: group, cost: {symbols: {travelling: 7}}, otherwise: [{step: sauron, count: 3}]}

  # Moria
  speak-friend-and-enter:
    - {step: demand, who: group, cost: {symbols: {friendship: 1, wild: 1}}, otherwise: [{step: sauron}]}
  watcher-in-the-water:
    - {step: demand, who: each, cost: {symbols: {hiding: 1}}, otherwise: [{step: roll}]}
  stone-in-the-well:
    - step: demand
      who: active
      cost: {matching: 2}
      then: [{step: take, name: pipe}]
      otherwise: [{step: sauron}, {step: event}]
  trapped:
    - step: if-complete
      name: travelling
      then: [{step: if-complete, name: hiding, otherwise: &trapped [{step: sauron, count: 2}, {step: roll, who: bearer}]}]
      otherwise: *trapped
  orcs-attack:
    - {step: demand, who: group, cost: {symbols: {fighting: 5}}, otherwise: [{step: sauron, count: 2}]}
  fly-you-fools:
    - {step: demand, who: one, then: [{step: corrupt, count: 3}], otherwise: [{step: roll, who: each}]}

  # Isengard (unconfirmed)
  escape-from-the-orcs:
    - step: demand
      who: active
      cost: {symbols: {fighting: 2}}
      then: [{step: roll}, {step: take, name: treebeard}]
      otherwise: [{step: sauron}]
  white-figures:
    - step: choose
      who: active
      options:
        found: [{step: take, name: gandalf-the-white}]
        not-tried: []
        unpaid: [{step: ask, name: white-figures-unpaid}]
  sarumans-forces:
    - step: if-complete
      name: travelling
      then:
        - {step: take, who: active, name: pipe-weed}
        - step: if-complete
          name: friendship
          then:
            - step: demand
              who: group
              cost: {symbols: {fighting: 12}}
              then: [{step: end-early, then: [{step: foes, count: 4}, {step: travel, name: shelobs-lair}]}]
      otherwise:
        - step: if-complete
          name: friendship
          then: [{step: ask, name: sarumans-forces-half}]
          otherwise: [{step: ask, name: sarumans-forces-neither, otherwise: [{step: event}]}]
  voice-of-saruman:
    - {step: demand, who: each, cost: {shields: 2}, otherwise: [{step: roll}]}
  battle-of-the-spells: [{step: spells, who: active, cost: {symbols: {wild: 1}}}]
  saruman:
    - step: demand
      who: group
      cost: {as_shown: true}
      then: [{step: ask, name: saruman-cost}]
      otherwise: [{step: end, name: isengard-lost}]

  # Helm's Deep
  wormtongue-unmasked:
    - step: demand
      who: one
      cost: {symbols: {friendship: 1, fighting: 1}}
      otherwise: [{step: remove-cards, name: helms-deep}]
  riders-of-rohan:
    - step: if-complete
      name: friendship
      then: [{step: take, who: active, name: riders-of-rohan}]
      otherwise: [{step: sauron}, {step: roll, who: bearer}]
  orcs-attack-the-gate:
    - {step: if-reached, name: travelling, count: 5, then: [{step: draw, who: each}], otherwise: [{step: sauron, count: 2}]}
  fire-of-orthanc:
    - {step: demand, who: active, cost: {matching: 2}, otherwise: [{step: roll, who: each}]}
  orcs-storm-forward:
    - {step: demand, who: group, cost: {tokens: {heart: 1, sun: 1, ring: 1}}, otherwise: [{step: sauron, count: 2}]}
  orcs-conquer-helms-deep:
    - {step: sauron, count: 2}
    - {step: if-complete, name: travelling, otherwise: [{step: roll, who: bearer}, {step: roll, who: bearer}]}

  # Shelob's Lair
  gollum:
    - step: demand
      who: group
      cost: {shields: 7}
      then: [{step: take, who: active, name: gollum}, {step: draw, who: others, count: 2}]
  faces-of-the-dead:
    - {step: demand, who: each, cost: {symbols: {wild: 1}}, otherwise: [{step: charge, cost: {shields: 3}}]}
  the-forbidden-pool:
    - {step: demand, who: one, cost: {shields: 5}, then: [{step: draw, who: each}], otherwise: [{step: sauron, count: 2}]}
  nazgul-searches:
    - {step: demand, who: bearer, cost: {matching: 3}, then: [{step: heal}], otherwise: [{step: roll, who: each}]}
  shelob-appears:
    - {step: demand, who: active, then: [{step: roll}, {step: roll}], otherwise: [{step: sauron, count: 2}]}
  shelob-attacks:
    - {step: demand, who: group, cost: {symbols: {fighting: 7}}, otherwise: [{step: sauron, count: 3}]}

  # Mordor
  sam-saves-frodo:
    - {step: demand, who: each, cost: {shields: 3}, then: *draw-or-heal}
  lord-of-the-nazgul-attacks:
    - {step: demand, who: one, cost: {card: eowyn}, then: [{step: draw, who: each}], otherwise: [{step: roll, who: each}]}
  pelennor-fields:
    - {step: demand, who: each, cost: {tokens: {heart: 1}}, otherwise: &beaten [{step: roll}, {step: charge, cost: {cards: 2}}]}
  mouth-of-sauron:
    - {step: demand, who: each, cost: {tokens: {sun: 1}}, otherwise: *beaten}
  surrounded-by-dark-forces:
    - {step: demand, who: group, cost: {cards: 7}, otherwise: [{step: sauron, count: 3}]}
  the-ring-is-mine: [{step: end, name: last-event}]
