# Situations with their right answers, in the formats of docs/commands.md. `expect` names output fields by dotted
# path, and `refused` says whether there is a refusal. The first four are examples from the rulebook of A Clash of
# Kings; the others are model-written from the rules.
- name: three knights against a fortification
  command: battle
  input: {area: {castle: stronghold, fortification: true}, attacker: {units: {knight: 3}}, defender: {units: {footman: 2}}}
  expect: {attacker.total: 3, defender.total: 3, winner: null}
- name: the same without the fortification
  command: battle
  input: {area: {castle: stronghold}, attacker: {units: {knight: 3}}, defender: {units: {footman: 2}}}
  expect: {attacker.total: 6, defender.total: 2, winner: attacker}
- name: two siege engines before King's Landing
  command: battle
  input:
    area: {castle: stronghold}
    attacker: {units: {knight: 1, siege_engine: 1}, support: [{units: {footman: 1, siege_engine: 1}}]}
    defender: {units: {knight: 3}, order: 2, support: [{units: {ship: 1}, from: sea}]}
  expect: {attacker.total: 11, defender.total: 9}
- name: a supply train in Blackwater
  command: supply
  input: {level: 3, supply_train: 2, areas: [4, 3]}
  expect: {level: 5, limits: [4, 3, 2, 2], legal: true}
- name: the beaten attacker loses his own siege engine, not the supporting one
  command: battle
  input:
    area: {castle: stronghold}
    attacker: {units: {knight: 1, siege_engine: 1}, support: [{units: {footman: 1, siege_engine: 1}}]}
    defender: {units: {knight: 3}, order: 2, support: [{units: {ship: 1}, from: sea}], card: {strength: 3, swords: 2}}
  expect: {winner: defender, casualties: 1, destroyed: 1}
- name: a fortification alone wakes a siege engine, and spares the defender's knights
  command: battle
  input:
    area: {fortification: true}
    attacker: {units: {siege_engine: 1}, support: [{units: {knight: 2}, order: 1}]}
    defender: {units: {knight: 1, siege_engine: 1}, support: [{units: {knight: 1, siege_engine: 1}}]}
  expect: {attacker.total: 7, defender.total: 5}
- name: a siege engine in open country
  command: battle
  input: {attacker: {units: {siege_engine: 1, footman: 1}, order: -1}, defender: {units: {footman: 1}}}
  expect: {attacker.total: 0, defender.total: 1, winner: defender, destroyed: 1}
- name: a routed knight adds nothing, cannot be the casualty and cannot retreat
  command: battle
  input: {attacker: {units: {knight: 1}, card: {strength: 3, swords: 2}}, defender: {units: {footman: 1}, routed: {knight: 1}}}
  expect: {defender.total: 1, casualties: 1, destroyed: 1}
- name: the blade makes a tie, and Fiefdoms breaks it
  command: battle
  input: {attacker: {units: {knight: 1}, fiefdoms: 3}, defender: {units: {footman: 1}, blade: true, fiefdoms: 1}}
  expect: {attacker.total: 2, defender.total: 2, winner: defender}
- name: march bonus and support count against a neutral force, and equal is enough
  command: battle
  input: {area: {castle: stronghold}, attacker: {units: {knight: 1}, order: 1, support: [{units: {ship: 1}, from: sea, order: 1}]}, neutral: 5}
  expect: {attacker.total: 5, defender.total: 5, winner: attacker}
- name: ships in port do not support the land
  command: battle
  input: {area: {castle: city}, attacker: {units: {knight: 1}}, defender: {units: {footman: 1}, support: [{units: {ship: 2}, from: port}]}}
  expect: {refused: true}
- name: land units do not support at sea
  command: battle
  input: {area: {sea: true}, attacker: {units: {ship: 1}, support: [{units: {knight: 1}, from: land}]}, defender: {units: {ship: 1}}}
  expect: {refused: true}
- name: lone units are no armies
  command: supply
  input: {barrels: 0, areas: [2, 2, 1, 1, 1]}
  expect: {legal: true, remove: 0}
- name: one army too many, and one too large
  command: supply
  input: {barrels: 2, areas: [3, 3, 2, 2]}
  expect: {legal: false, remove: 2}
- name: more than six barrels
  command: supply
  input: {barrels: 9, areas: [4]}
  expect: {level: 6, limits: [4, 3, 2, 2, 2]}
- name: duplicates do not help, Merry needs two kinds, and the bearer loses a tie
  command: scenario-end
  input:
    scenario: moria
    sauron: 12
    bearer: Sam
    hobbits:
      - {name: Frodo, space: 0, hearts: 1, suns: 1, rings: 0}
      - {name: Sam, space: 1, suns: 1, rings: 2}
      - {name: Pippin, space: 2, rings: 2}
      - {name: Merry, space: 3, hearts: 2}
  expect: {hobbits.0.space: 1, hobbits.1.space: 2, hobbits.2.space: 4, hobbits.3.space: 4, bearer: Pippin, game_over: false}
- name: the bearer falls before the Ring can change hands
  command: scenario-end
  input:
    scenario: helms-deep
    sauron: 9
    bearer: Frodo
    hobbits: [{name: Frodo, space: 7, hearts: 1}, {name: Sam, space: 2, hearts: 1, suns: 1, rings: 3}]
  expect: {hobbits.0.eliminated: true, game_over: true}
- name: no life tokens are needed in Mordor
  command: scenario-end
  input: {scenario: mordor, sauron: 8, bearer: Sam, hobbits: [{name: Frodo, space: 7}, {name: Sam, space: 5}]}
  expect: {hobbits.0.space: 7, hobbits.0.eliminated: false, bearer: null}
- {name: the Ring destroyed, command: score, input: {ending: ring-destroyed, space: 60, shields: 9, foes: 12}, expect: {total: 81}}
- {name: nobody survives Mount Doom, command: score, input: {ending: ring-not-destroyed, space: 60, shields: 9, foes: 12}, expect: {total: 72}}
- {name: a military victory, command: score, input: {ending: all-foes-defeated, space: 47, shields: 9, foes: 30}, expect: {total: 86}}
- {name: overrun in Isengard, command: score, input: {ending: eight-foes, space: 24, shields: 9, foes: 12}, expect: {total: 36}}
