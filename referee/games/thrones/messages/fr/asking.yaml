# Questions about a position
thrones.asking.march: "L'armée sur {origin:le} peut-elle marcher sur {target:le} ?"
thrones.asking.raid: "L'armée sur {origin:le} peut-elle lancer un raid sur {target:le} ?"
thrones.asking.support: "L'armée sur {origin:le} peut-elle soutenir un combat sur {target:le} ?"
thrones.asking.muster: "Que peut-on recruter sur {area:le} ?"
thrones.asking.supply: "Le ravitaillement de {house} suffit-il ?"

# What an answer takes for granted
thrones.asking.order: "L'ordre sur {area:le} : {order}"
thrones.asking.raidable: "L'ordre sur {area:le} : un de ceux qu'un raid retire"
thrones.asking.level: "Le ravitaillement de {house} : {level}"

# Its reasons
finding.thrones.march.move.there: "L'armée est déjà sur {area:le}."
finding.thrones.march.move.part: "Toute l'armée ne peut pas y aller : au plus {units}."
finding.thrones.march.adjacent.borders: "Il y a une frontière entre {one:le} et {other:le}."
finding.thrones.march.adjacent.unsure: "La frontière entre {one:le} et {other:le} n'est pas confirmée sur notre plateau. Vérifiez sur le vôtre."
finding.thrones.transport.chain.carries: "Les navires de {house} la transportent par {seas:le}."
finding.thrones.combat.steps.begins: "Entrer sur {area:le} déclenche un combat contre {house}."
finding.thrones.control.enemy-token.goes: "Le pion Pouvoir de {house} sur {area:le} serait retiré sans combat."
finding.thrones.neutral.attack.stands: "Une force neutre de valeur {neutral} occupe {area:le}."
finding.thrones.neutral.attack.needs-support: "Seule, la marche vaut {attack} contre {neutral} : il lui faut du soutien."
finding.thrones.raid.reach.borders: "Un raid lancé depuis {one:le} peut atteindre {other:le}."
finding.thrones.raid.targets.removes: "Le raid retire un ordre sur {area:le}."
finding.thrones.raid.pillage.gains: "Piller un ordre Consolider rapporte un pion Pouvoir à {house}."
finding.thrones.support.adjacent.borders: "Il y a une frontière entre {one:le} et {other:le}."
finding.thrones.support.strength.adds-attacker: "Cela ajouterait {strength} à une attaque."
finding.thrones.support.strength.adds-defender: "Cela ajouterait {strength} à la défense."
finding.thrones.port.entry.no-battle: "Aucun combat n'a lieu dans {port:le}."
finding.thrones.muster.points.gives:
  one: "Il y a {castle} sur {area:le}, ce qui donne {count} point."
  other: "Il y a {castle} sur {area:le}, ce qui donne {count} points."
finding.thrones.muster.points.unsure: "Notre plateau montre pour {area:le} : {castle}. Ce n'est pas confirmé ; vérifiez sur le vôtre."
finding.thrones.muster.points.nobody: "Aucune maison ne contrôle {area:le} : personne n'y recrute."
finding.thrones.muster.ships.taken: "Une autre force tient {area:le}, et un recrutement ne déclenche jamais de combat."
finding.thrones.supply.army.none: "{house} n'a pas d'armée. Une unité isolée n'a pas besoin de ravitaillement."
finding.thrones.supply.limits.fits:
  one: "{house} a une armée de {armies} unités, et un ravitaillement de {level} en permet de {limits}."
  other: "{house} a des armées de {armies} unités, et un ravitaillement de {level} en permet de {limits}."
finding.thrones.supply.limits.least: "Ces armées demandent un ravitaillement d'au moins {level}."
finding.thrones.supply.reconcile.must-go:
  one: "Il faudrait retirer {count} unité."
  other: "Il faudrait retirer {count} unités."

# A retreat
thrones.asking.retreat: "La maison {house} peut-elle battre en retraite vers {area:le} ?"
thrones.asking.retreats: "Où la maison {house} peut-elle battre en retraite avec {units} ?"
thrones.asking.retreat.nobody: "{house} n'a plus d'unité capable de battre en retraite."
finding.thrones.retreat.attacker.returns: "Un attaquant vaincu retourne d'où il est venu, donc vers {area:le}."
finding.thrones.retreat.defender.open: "Une frontière mène vers {area:le}, aucune autre maison ne tient cette zone, et l'attaque n'en venait pas."
finding.thrones.retreat.defender.by-ship: "Ses propres navires atteignent {area:le}, aucune autre maison ne tient cette zone, et l'attaque n'en venait pas."
