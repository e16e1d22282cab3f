# Questions about a position
thrones.asking.march: "Kann die Armee {origin:in} {target:nach} marschieren?"
thrones.asking.raid: "Kann die Armee {origin:in} {target:in} plündern?"
thrones.asking.support: "Kann die Armee {origin:in} einen Kampf {target:in} unterstützen?"
thrones.asking.muster: "Was lässt sich {area:in} aufstellen?"
thrones.asking.supply: "Reicht der Nachschub von {house}?"

# What an answer takes for granted
thrones.asking.order: "Der Befehl {area:in}: {order}"
thrones.asking.raidable: "Der Befehl {area:in}: einer, der sich plündern lässt"
thrones.asking.level: "Der Nachschub von {house}: {level}"

# Its reasons
finding.thrones.march.move.there: "Die Armee steht schon {area:in}."
finding.thrones.march.move.part: "Nicht die ganze Armee kann ziehen: höchstens {units}."
finding.thrones.march.adjacent.borders: "{one:Der} grenzt an {other:den}."
finding.thrones.march.adjacent.unsure: "Die Grenze zwischen {one:dem} und {other:dem} ist auf unserem Plan unbestätigt. Prüft sie auf eurem."
finding.thrones.transport.chain.carries: "Die Schiffe von {house} tragen sie über {seas:den}."
finding.thrones.combat.steps.begins: "{area:In} kommt es zum Kampf mit {house}."
finding.thrones.control.enemy-token.goes: "Die Spielmarke von {house} {area:in} würde ohne Kampf entfernt."
finding.thrones.neutral.attack.stands: "{area:In} steht eine neutrale Armee der Stärke {neutral}."
finding.thrones.neutral.attack.needs-support: "Allein kommt der Marsch auf {attack} gegen {neutral} und braucht daher Unterstützung."
finding.thrones.raid.reach.borders: "{other:Der} liegt in Reichweite, wenn aus {one:dem} geplündert wird."
finding.thrones.raid.targets.removes: "Das Plündern entfernt einen Befehl {area:in}."
finding.thrones.raid.pillage.gains: "Das Zusammenziehen der Kräfte zu plündern bringt {house} eine Spielmarke."
finding.thrones.support.adjacent.borders: "{one:Der} grenzt an {other:den}."
finding.thrones.support.strength.adds-attacker: "Einem Angriff brächte das {strength} Stärke."
finding.thrones.support.strength.adds-defender: "Der Verteidigung brächte das {strength} Stärke."
finding.thrones.port.entry.no-battle: "{port:In} wird nie gekämpft."
finding.thrones.muster.points.gives:
  one: "{area:Der} hat {castle}; das gibt {count} Punkt."
  other: "{area:Der} hat {castle}; das gibt {count} Punkte."
finding.thrones.muster.points.unsure: "Auf unserem Plan hat {area:der} {castle}, was unbestätigt ist. Prüft es auf eurem."
finding.thrones.muster.points.nobody: "Kein Haus kontrolliert {area:den}, also stellt dort niemand auf."
finding.thrones.muster.ships.taken: "{area:In} stehen fremde Einheiten, und ein Appell löst nie einen Kampf aus."
finding.thrones.supply.army.none: "{house} hat keine Armee. Eine einzelne Einheit braucht keinen Nachschub."
finding.thrones.supply.limits.fits:
  one: "{house} hat eine Armee der Größe {armies}, und Nachschub {level} reicht für {limits}."
  other: "{house} hat Armeen der Größe {armies}, und Nachschub {level} reicht für {limits}."
finding.thrones.supply.limits.least: "Diese Armeen brauchen mindestens Nachschub {level}."
finding.thrones.supply.reconcile.must-go:
  one: "{count} Einheit müsste vom Plan."
  other: "{count} Einheiten müssten vom Plan."

# A retreat
thrones.asking.retreat: "Darf sich {house} {area:nach} zurückziehen?"
thrones.asking.retreats: "Wohin darf sich {house} zurückziehen ({units})?"
thrones.asking.retreat.nobody: "{house} hat keine Einheit mehr, die sich zurückziehen kann."
finding.thrones.retreat.attacker.returns: "Ein geschlagener Angreifer geht dorthin zurück, woher er kam, also {area:nach}."
finding.thrones.retreat.defender.open: "{area:Der} grenzt an, gehört keinem anderen Haus, und der Angriff kam nicht von dort."
finding.thrones.retreat.defender.by-ship: "Eigene Schiffe erreichen {area:den}, kein anderes Haus hält das Gebiet, und der Angriff kam nicht von dort."
