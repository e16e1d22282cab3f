# Questions about a position
thrones.asking.march: "Can the army in {origin} march to {target}?"
thrones.asking.raid: "Can the army in {origin} raid {target}?"
thrones.asking.support: "Can the army in {origin} support a battle in {target}?"
thrones.asking.muster: "What can be mustered in {area}?"
thrones.asking.supply: "Does {house} fit its supply?"

# What an answer takes for granted
thrones.asking.order: "The order in {area}: {order}"
thrones.asking.raidable: "The order in {area}: one that a raid removes"
thrones.asking.level: "The supply of {house}: {level}"

# Its reasons
finding.thrones.march.move.there: "The army is in {area} already."
finding.thrones.march.move.part: "Not all of the army can go: at most {units}."
finding.thrones.march.adjacent.borders: "{one} borders {other}."
finding.thrones.march.adjacent.unsure: "The border between {one} and {other} is unconfirmed on our map. Check it on yours."
finding.thrones.transport.chain.carries: "The ships of {house} carry it by way of {seas}."
finding.thrones.combat.steps.begins: "Entering {area} begins a battle with {house}."
finding.thrones.control.enemy-token.goes: "The power token of {house} in {area} would be removed, with no battle."
finding.thrones.neutral.attack.stands: "A neutral force of strength {neutral} stands in {area}."
finding.thrones.neutral.attack.needs-support: "Alone the march has {attack} against {neutral}, so it must get support."
finding.thrones.raid.reach.borders: "{other} is within reach of a raid from {one}."
finding.thrones.raid.targets.removes: "The raid takes an order off {area}."
finding.thrones.raid.pillage.gains: "Raiding Consolidate Power gains {house} a power token."
finding.thrones.support.adjacent.borders: "{one} borders {other}."
finding.thrones.support.strength.adds-attacker: "It would add {strength} to an attack."
finding.thrones.support.strength.adds-defender: "It would add {strength} to the defence."
finding.thrones.port.entry.no-battle: "No battle is ever fought in {port}."
finding.thrones.muster.points.gives:
  one: "{area} has {castle}, which gives {count} point."
  other: "{area} has {castle}, which gives {count} points."
finding.thrones.muster.points.unsure: "On our map {area} has {castle}, which is unconfirmed. Check it on yours."
finding.thrones.muster.points.nobody: "No house controls {area}, so nobody musters there."
finding.thrones.muster.ships.taken: "{area} is held by another force, and mustering never starts a battle."
finding.thrones.supply.army.none: "{house} has no army. A unit on its own needs no supply."
finding.thrones.supply.limits.fits:
  one: "{house} has an army of {armies}, and supply {level} feeds armies of {limits}."
  other: "{house} has armies of {armies}, and supply {level} feeds armies of {limits}."
finding.thrones.supply.limits.least: "The lowest supply that feeds these armies is {level}."
finding.thrones.supply.reconcile.must-go:
  one: "{count} unit would have to go."
  other: "{count} units would have to go."

# A retreat
thrones.asking.retreat: "Can {house} retreat to {area}?"
thrones.asking.retreats: "Where can {house} retreat with {units}?"
thrones.asking.retreat.nobody: "{house} has no unit left that can retreat."
finding.thrones.retreat.attacker.returns: "A beaten attacker goes back to where it came from, which is {area}."
finding.thrones.retreat.defender.open: "{area} lies across the border, no other house holds it, and the attack did not come from there."
finding.thrones.retreat.defender.by-ship: "Its own ships reach {area}, no other house holds it, and the attack did not come from there."
