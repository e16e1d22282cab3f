# The scenario boards, from the start space on. The four base boards were read from pictures of the printed boards.
# Bree and Isengard come from a fan's redrawing with visible slips: they advise, and never refuse.
boards:
  bree:
    box: friends-and-foes
    evidence: single-source
    confirmed: false
    main: travelling
    events:
      - barrow-downs
      - prancing-pony-inn
      - nazgul-strike-at-bree
      - weathertop
      - knife-in-the-dark
      - flight-to-the-ford
    lines:
      travelling:
        - {gives: nothing, number: 0}
        - {gives: shield, number: 1}
        - {gives: shield, number: 2}
        - {gives: ring, number: 3}
        - {gives: ring, number: 4}
        - {gives: ring, number: 5}
        - {gives: foes, count: 2, number: 6}
        - {gives: shield, number: 7}
        - {gives: shield, number: 8}
        - {gives: roll, number: 9}
        - {gives: big-shield, number: 10}
      hiding:
        - {gives: nothing}
        - {gives: shield}
        - {gives: heart}
        - {gives: sun}
        - {gives: heart}
        - {gives: sun}
        - {gives: heart}
        - {gives: sun}
      friendship:
        - {gives: nothing}
        - {gives: card, card: farmer-maggot}
        - {gives: ring}
        - {gives: card, card: barliman-butterbur}
        - {gives: card, card: strider}
        - {gives: card, card: fire-brand}
        - {gives: ring}
        - {gives: card, card: glorfindel}
  moria:
    evidence: printed
    main: fighting
    events:
      - speak-friend-and-enter
      - watcher-in-the-water
      - stone-in-the-well
      - trapped
      - orcs-attack
      - fly-you-fools
    lines:
      fighting:
        - {gives: nothing, number: 10}
        - {gives: shield, number: 11}
        - {gives: shield, number: 12}
        - {gives: ring, number: 13}
        - {gives: shield, number: 14}
        - {gives: shield, number: 15}
        - {gives: ring, number: 16}
        - {gives: roll, number: 17}
        - {gives: shield, number: 18}
        - {gives: roll, number: 19}
        - {gives: big-shield, number: 20}
      hiding:
        - {gives: nothing}
        - {gives: card, card: book}
        - {gives: ring}
        - {gives: heart}
        - {gives: ring}
        - {gives: heart}
        - {gives: ring}
        - {gives: heart}
      travelling:
        - {gives: nothing}
        - {gives: shield}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
  isengard:
    box: friends-and-foes
    evidence: single-source
    confirmed: false
    main: hiding
    events:
      - escape-from-the-orcs
      - white-figures
      - sarumans-forces
      - voice-of-saruman
      - battle-of-the-spells
      - saruman
    lines:
      hiding:
        - {gives: nothing, number: 20}
        - {gives: shield, number: 21}
        - {gives: shield, number: 22}
        - {gives: shield, number: 23}
        - {gives: ring, number: 24}
        - {gives: roll, number: 25}
        - {gives: ring, number: 26}
        - {gives: shield, number: 27}
        - {gives: foes, count: 2, number: 28}
        - {gives: shield, number: 29}
        - {gives: big-shield, number: 30}
      travelling:
        - {gives: nothing}
        - {gives: shield}
        - {gives: ring}
        - {gives: ring}
        - {gives: ring}
        - {gives: sun}
        - {gives: sun}
        - {gives: sun}
      friendship:
        - {gives: nothing}
        - {gives: roll}
        - {gives: heart}
        - {gives: card, card: ents}
        - {gives: heart}
        - {gives: card, card: ent-draught}
        - {gives: heart}
        - {gives: shield}
  helms-deep:
    evidence: printed
    main: fighting
    events:
      - wormtongue-unmasked
      - riders-of-rohan
      - orcs-attack-the-gate
      - fire-of-orthanc
      - orcs-storm-forward
      - orcs-conquer-helms-deep
    lines:
      fighting:
        - {gives: nothing, number: 30}
        - {gives: shield, number: 31}
        - {gives: shield, number: 32}
        - {gives: ring, number: 33}
        - {gives: shield, number: 34}
        - {gives: shield, number: 35}
        - {gives: ring, number: 36}
        - {gives: shield, number: 37}
        - {gives: shield, number: 38}
        - {gives: shield, number: 39}
        - {gives: big-shield, number: 40}
      friendship:
        - {gives: nothing}
        - {gives: roll}
        - {gives: card, card: theoden}
        - {gives: ring}
        - {gives: card, card: shadowfax}
        - {gives: ring}
        - {gives: card, card: eomer}
        - {gives: ring}
      travelling:
        - {gives: nothing}
        - {gives: shield}
        - {gives: heart}
        - {gives: heart}
        - {gives: heart}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
  shelobs-lair:
    evidence: printed
    main: fighting
    events:
      - gollum
      - faces-of-the-dead
      - the-forbidden-pool
      - nazgul-searches
      - shelob-appears
      - shelob-attacks
    lines:
      fighting:
        - {gives: nothing, number: 40}
        - {gives: shield, number: 41}
        - {gives: shield, number: 42}
        - {gives: shield, number: 43}
        - {gives: shield, number: 44}
        - {gives: shield, number: 45}
        - {gives: roll, number: 46}
        - {gives: roll, number: 47}
        - {gives: big-shield, number: 48}
        - {gives: ring, number: 49}
        - {gives: ring, number: 50}
      hiding:
        - {gives: nothing}
        - {gives: card, card: faramir}
        - {gives: ring}
        - {gives: heart}
        - {gives: ring}
        - {gives: heart}
        - {gives: ring}
        - {gives: heart}
      travelling:
        - {gives: nothing}
        - {gives: shield}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: heal}
        - {gives: shield}
        - {gives: sun}
  mordor:
    evidence: printed
    main: travelling
    events:
      - sam-saves-frodo
      - lord-of-the-nazgul-attacks
      - pelennor-fields
      - mouth-of-sauron
      - surrounded-by-dark-forces
      - the-ring-is-mine
    lines:
      travelling:
        - {gives: nothing, number: 50}
        - {gives: shield, number: 50}
        - {gives: shield, number: 51}
        - {gives: shield, number: 51}
        - {gives: shield, number: 52}
        - {gives: shield, number: 52}
        - {gives: roll, number: 53}
        - {gives: shield, number: 54}
        - {gives: shield, number: 55}
        - {gives: shield, number: 56}
        - {gives: shield, number: 57}
        - {gives: roll, number: 58}
        - {gives: shield, number: 59}
        - {gives: roll, number: 60}
      friendship:
        - {gives: nothing}
        - {gives: shield}
        - {gives: card, card: army-of-the-dead}
        - {gives: shield}
        - {gives: card, card: ghan}
        - {gives: shield}
        - {gives: card, card: eowyn}
        - {gives: heal}
      fighting:
        - {gives: nothing}
        - {gives: shield}
        - {gives: heart}
        - {gives: shield}
        - {gives: heart}
        - {gives: shield}
        - {gives: heart}
        - {gives: heal}
      hiding:
        - {gives: nothing}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
        - {gives: shield}
        - {gives: sun}
        - {gives: heal}
