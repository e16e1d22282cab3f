# The master board. A place is on the route only when its box is in play.
route: [bag-end, bree, rivendell, moria, lothlorien, isengard, helms-deep, shelobs-lair, mordor]

stops:
  bag-end: {events: [gandalf, preparations, nazgul-appears]}
  rivendell: {events: [elrond, council, fellowship]}
  lothlorien: {events: [galadriel, recovery, test-of-galadriel]}

skips:
  moria:
    box: friends-and-foes
    rule: ring.journey.skip-moria
    to: isengard
    effects:
      - step: demand
        who: bearer
        then: [{step: roll}, {step: deal, name: lothlorien}, {step: chore, name: lothlorien-gifts}]
      - {step: foes, count: 4}
  helms-deep:
    box: friends-and-foes
    rule: ring.journey.skip-helms-deep
    to: shelobs-lair
    effects: [{step: foes, count: 4}]
  shelobs-lair:
    box: friends-and-foes
    rule: ring.journey.skip-shelob
    to: mordor
    discard: [book, shadowfax]
    effects: [{step: foes, count: 4}]
