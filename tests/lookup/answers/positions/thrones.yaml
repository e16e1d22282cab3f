# A made-up position. The orders have been turned over, and none has been entered.
game: thrones
players: [baratheon, lannister, stark, greyjoy, tyrell]
start:
  round: 4
  wildlings: 6
  tracks:
    iron-throne: [lannister, stark, baratheon, tyrell, greyjoy]
    fiefdoms: [greyjoy, tyrell, stark, baratheon, lannister]
    kings-court: [stark, tyrell, greyjoy, baratheon, lannister]
  areas:
    moat-cailin: {house: stark, units: {knight: 2}}
    the-narrow-sea: {house: stark, units: {ship: 1}}
    karhold: {house: stark, token: true}
    seagard: {house: greyjoy, units: {footman: 1}}
    riverrun: {house: lannister, units: {footman: 1, knight: 1}}
  houses:
    stark: {power: 7, supply: 2, discards: [eddard-stark, robb-stark]}
    greyjoy: {power: 2, supply: 3, discards: [asha-greyjoy]}
    lannister: {power: 4, supply: 3, discards: [tywin-lannister, cersei-lannister, kevan-lannister]}
    baratheon: {power: 5, supply: 2}
    tyrell: {power: 9, supply: 2}
entries:
  - {do: reveal-orders}
