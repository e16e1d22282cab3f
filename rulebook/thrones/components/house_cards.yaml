# The base set and Martell's cards for it, from two independent transcriptions by players: `reported` where they
# agree, `single-source` where only one gives the card or they differ. No printed card was seen.

eddard-stark: {house: stark, strength: 3, fortifications: 2, evidence: reported}
robb-stark:
  house: stark
  strength: 2
  abilities: [{does: unit-bonus, only: attacking, unit: knight, amount: 1}]
  evidence: reported
greatjon-umber: {house: stark, strength: 2, swords: 1, evidence: reported}
house-mormont-lord: {house: stark, strength: 1, swords: 1, evidence: reported}
ser-rodrik-cassel: {house: stark, strength: 1, fortifications: 1, evidence: reported}
catelyn-stark:
  house: stark
  strength: 0
  abilities: [{does: double-defence}]
  evidence: reported
maester-luwin:
  house: stark
  strength: 0
  abilities: [{does: recover-card, when: win, optional: true}]
  evidence: reported

tywin-lannister: {house: lannister, strength: 3, swords: 2, evidence: reported}
ser-jaime-lannister:
  house: lannister
  strength: 2
  abilities: [{does: gain-power, when: win, amount: 2}]
  evidence: reported
tyrion-lannister: {house: lannister, strength: 2, fortifications: 1, evidence: reported}
kevan-lannister: {house: lannister, strength: 1, swords: 1, evidence: reported}
house-lannister-captain: {house: lannister, strength: 1, swords: 1, evidence: reported}
cersei-lannister:
  house: lannister
  strength: 0
  abilities: [{does: remove-order, when: win}]
  evidence: reported
vargo-hoat:
  house: lannister
  strength: 0
  abilities: [{does: unit-bonus, only: attacking, unit: footman, amount: 1}]
  evidence: reported

stannis-baratheon: {house: baratheon, strength: 3, swords: 1, fortifications: 1, evidence: reported}
renly-baratheon:
  house: baratheon
  strength: 2
  abilities: [{does: upgrade-footman, when: win, optional: true}]
  evidence: reported
ser-davos-seaworth: {house: baratheon, strength: 2, fortifications: 1, evidence: single-source}
ser-axell-florent: {house: baratheon, strength: 1, swords: 1, evidence: reported}
house-florent-lord: {house: baratheon, strength: 1, swords: 1, evidence: reported}
melisandre:
  house: baratheon
  strength: 0
  abilities: [{does: discard-card, when: win, optional: true, amount: 1}]
  evidence: reported
salladhor-saan:
  house: baratheon
  strength: 0
  abilities: [{does: silence-support, unit: ship}]
  evidence: single-source

euron-crows-eye: {house: greyjoy, strength: 3, swords: 2, evidence: reported}
asha-greyjoy:
  house: greyjoy
  strength: 2
  abilities: [{does: remove-order, when: win, optional: true, orders: [support, consolidate], reach: adjacent}]
  evidence: reported
theon-greyjoy: {house: greyjoy, strength: 2, swords: 1, evidence: reported}
aeron-damphair: {house: greyjoy, strength: 1, fortifications: 1, evidence: reported}
house-blacktyde-captain: {house: greyjoy, strength: 1, fortifications: 1, evidence: reported}
balon-greyjoy:
  house: greyjoy
  strength: 0
  abilities: [{does: cancel-strength}]
  evidence: reported
victarion-greyjoy:
  house: greyjoy
  strength: 0
  abilities: [{does: unit-bonus, only: attacking, unit: ship, amount: 1}]
  evidence: reported

mace-tyrell: {house: tyrell, strength: 3, swords: 2, evidence: reported}
ser-loras-tyrell:
  house: tyrell
  strength: 2
  abilities: [{does: destroy-unit, unit: footman}]
  evidence: reported
ser-garlan-tyrell: {house: tyrell, strength: 2, swords: 1, evidence: reported}
house-tyrell-captain: {house: tyrell, strength: 1, swords: 1, evidence: reported}
margaery-tyrell: {house: tyrell, strength: 1, fortifications: 1, evidence: reported}
brienne-of-tarth:
  house: tyrell
  strength: 0
  abilities: [{does: remove-defence}]
  evidence: reported
queen-of-thorns:
  house: tyrell
  strength: 0
  abilities: [{does: cancel-ability}]
  evidence: reported

the-red-viper: {house: martell, strength: 3, swords: 2, evidence: single-source}
areo-hotah: {house: martell, strength: 2, swords: 1, evidence: single-source}
obara-sand:
  house: martell
  strength: 2
  abilities: [{does: add-swords, only: attacking, amount: 1}]
  evidence: single-source
ellaria-sand:
  house: martell
  strength: 1
  abilities: [{does: upgrade-footman, only: defending, optional: true}]
  evidence: single-source
nymeria-sand: {house: martell, strength: 1, swords: 1, evidence: single-source}
doran-martell:
  house: martell
  strength: 0
  abilities: [{does: take-token, when: win, optional: true}]
  evidence: single-source
arianne-martell:
  house: martell
  strength: 0
  abilities: [{does: destroy-unit, when: loss, optional: true}]
  evidence: single-source

# The new set of A Clash of Kings. Its values are unknown, so the table enters them from its own cards.
# The rulebook names two of them. Two sources agree that Tywin is worth the power spent on him. One review describes
# Melisandre without her icons, so that is `hearsay`: it is shown, and counts only once a table saves it.

stark-new-1: {house: stark, set: new}
stark-new-2: {house: stark, set: new}
stark-new-3: {house: stark, set: new}
stark-new-4: {house: stark, set: new}
stark-new-5: {house: stark, set: new}
stark-new-6: {house: stark, set: new}
stark-new-7: {house: stark, set: new}
tywin-lannister-new: {house: lannister, set: new, abilities: [{does: spend-power}], evidence: reported}
lannister-new-2: {house: lannister, set: new}
lannister-new-3: {house: lannister, set: new}
lannister-new-4: {house: lannister, set: new}
lannister-new-5: {house: lannister, set: new}
lannister-new-6: {house: lannister, set: new}
lannister-new-7: {house: lannister, set: new}
melisandre-new: {house: baratheon, set: new, hearsay: {strength: 4, abilities: [{does: cancel-ability}]}}
baratheon-new-2: {house: baratheon, set: new}
baratheon-new-3: {house: baratheon, set: new}
baratheon-new-4: {house: baratheon, set: new}
baratheon-new-5: {house: baratheon, set: new}
baratheon-new-6: {house: baratheon, set: new}
baratheon-new-7: {house: baratheon, set: new}
greyjoy-new-1: {house: greyjoy, set: new}
greyjoy-new-2: {house: greyjoy, set: new}
greyjoy-new-3: {house: greyjoy, set: new}
greyjoy-new-4: {house: greyjoy, set: new}
greyjoy-new-5: {house: greyjoy, set: new}
greyjoy-new-6: {house: greyjoy, set: new}
greyjoy-new-7: {house: greyjoy, set: new}
tyrell-new-1: {house: tyrell, set: new}
tyrell-new-2: {house: tyrell, set: new}
tyrell-new-3: {house: tyrell, set: new}
tyrell-new-4: {house: tyrell, set: new}
tyrell-new-5: {house: tyrell, set: new}
tyrell-new-6: {house: tyrell, set: new}
tyrell-new-7: {house: tyrell, set: new}
martell-new-1: {house: martell, set: new}
martell-new-2: {house: martell, set: new}
martell-new-3: {house: martell, set: new}
martell-new-4: {house: martell, set: new}
martell-new-5: {house: martell, set: new}
martell-new-6: {house: martell, set: new}
martell-new-7: {house: martell, set: new}
