# A battle in a tracked game: its questions
question.thrones.battle.support: "Wer unterstützt im Kampf um {area:den}?"
question.thrones.battle.support-and-defence: "Wer unterstützt im Kampf um {area:den}, und liegt dort ein Verteidigungsbefehl?"
question.thrones.battle.defence: "Liegt {area:in} ein Verteidigungsbefehl?"
question.thrones.battle.cards: "Welche Hauskarten spielen {attacker} und {defender} im Kampf um {area:den}?"
question.thrones.battle.drawn-cards: "{attacker} und {defender} bieten im Kampf um {area:den} je drei Karten an. Welche werden gezogen?"
question.thrones.battle.read-cards:
  one: "Diese Karte kennt der Schiedsrichter noch nicht. Was zeigt {cards}?"
  other: "Diese Karten kennt der Schiedsrichter noch nicht. Was zeigen {cards}?"
question.thrones.battle.ability: "{house} hat {card} gespielt. {ability}"
question.thrones.battle.blade: "Mit der Valyrischen Klinge wäre dieser Kampf gewonnen. Setzt {house} sie ein?"
question.thrones.battle.casualties:
  one: "Welche Einheit verliert {house}?"
  other: "Welche {count} Einheiten verliert {house}?"
thrones.fight.retreat.supply: Warum ein Rückzug Einheiten kosten kann
question.thrones.battle.retreat:
  zero: "Wohin zieht sich {house} zurück ({units})?"
  one: "Wohin zieht sich {house} zurück ({units}), und welche Einheit geht dabei verloren?"
  other: "Wohin zieht sich {house} zurück ({units}), und welche {count} Einheiten gehen dabei verloren?"

# Ways to use an ability
thrones.choice.nothing: nichts tun
thrones.choice.use: die Fähigkeit nutzen
thrones.choice.destroy-unit: "{units} vernichten"
thrones.choice.upgrade-footman: "eine Infanterie zum Ritter aufrüsten"
thrones.choice.recover-card: "{card} zurücknehmen"
thrones.choice.discard-card: "{card} ablegen lassen"
thrones.choice.remove-order: "den Befehl {area:in} entfernen"
thrones.choice.remove-one-time: "den Spezialbefehl {area:in} entfernen"
thrones.choice.take-token.iron-throne: den Eisernen Thron nehmen
thrones.choice.take-token.fiefdoms: die Valyrische Klinge nehmen
thrones.choice.take-token.kings-court: den Botenraben nehmen
thrones.choice.spend-power: {one: "{count} Spielmarke ausgeben", other: "{count} Spielmarken ausgeben"}
thrones.choice.by-hand: {zero: "die Fähigkeit von Hand ausführen", other: "die Kampfstärke um {count} ändern"}

# The log
story.thrones.battle.and-then: "{first} {second}"
story.thrones.battle.goes-on: Der Kampf geht weiter.
story.thrones.support: "{house} erhält Unterstützung aus {areas:dem}."
story.thrones.support.declined: "Die Unterstützung aus {areas:dem} wird abgelehnt."
story.thrones.support.none: "Niemand unterstützt im Kampf um {area:den}."
story.thrones.pick-card: {one: "{house} hat eine Karte gewählt.", other: "{house} hat {count} Karten gewählt."}
story.thrones.card: "{house} spielt {card}."
story.thrones.read-cards: "Eine neue Karte wird eingegeben."
story.thrones.use-ability: "{house} nutzt {card}: {choice}."
story.thrones.skip-ability: "{house} verzichtet auf die Fähigkeit der Karte „{card}“."
story.thrones.blade.used: "{house} setzt die Valyrische Klinge ein."
story.thrones.blade.announced: "{house} will die Valyrische Klinge einsetzen."
story.thrones.blade.kept: "{house} spart die Valyrische Klinge auf."
story.thrones.casualties: "{house} verliert {units} durch Schwerter."
story.thrones.battle.strength: "{winner} schlägt {loser} {area:in} mit {high} zu {low}."
story.thrones.battle.fiefdoms: "{area:In} steht es {high} zu {high}: {winner} schlägt {loser} dank des besseren Platzes auf dem Lehen-Pfad."
story.thrones.battle.last-unit: "{winner} siegt {area:in}, wo {loser} keine Einheit mehr hat."
story.thrones.battle.neutral: "{winner} bezwingt die neutrale Armee {area:in} mit {high} zu {low}."
story.thrones.battle.lost: "Der Kampf kostet {house} {units}."
story.thrones.battle.lost.supply: "{house} verliert {units}, weil beim Rückzug der Nachschub fehlt."
story.thrones.battle.lost.partly-supply: "Der Kampf kostet {house} {units}, davon {unsupplied} mangels Nachschub."
story.thrones.battle.retreat: "{house} zieht sich {area:nach} zurück."
story.thrones.battle.retreat-instead: "{house} zieht sich stattdessen {area:nach} zurück."
story.thrones.fortify: "{house} baut eine Befestigung {area:in}."

# Findings
finding.thrones.support.declare.both-sides: "Die Einheiten {area:in} können nicht beide Seiten unterstützen."
finding.thrones.support.declare.against-itself: "{house} darf aus {area:dem} nicht den eigenen Gegner unterstützen."
finding.thrones.support.adjacent.itself: "Die Einheiten {area:in} kämpfen selbst und können nicht zugleich unterstützen."
finding.thrones.support.adjacent.empty: "{area:In} stehen keine Einheiten, die unterstützen könnten."
finding.thrones.support.adjacent.no-order: "{area:In} liegt kein Unterstützungsbefehl."
finding.thrones.support.adjacent.apart: "{one:Der} grenzt nicht an {other:den} und kann dort nicht unterstützen."
finding.thrones.neutral.attack.at-best: "Mit aller möglichen Unterstützung kommt der Marsch auf {attack}. Die neutrale Armee hat {neutral}."
finding.thrones.neutral.attack.unsupported: "Kampfstärke {attack} reicht nicht gegen eine neutrale Armee der Stärke {neutral}. Ohne mehr Unterstützung ist der Marsch nicht erlaubt; nehmt ihn zurück."
finding.thrones.neutral.attack.unconfirmed: "Bei uns hat diese neutrale Armee die unbestätigte Stärke {neutral}, der Marsch kommt auf {attack}. Hat eure höchstens {attack}?"
finding.thrones.house-cards.play.no-such-card: "Es gibt keine Hauskarte „{card}“."
finding.thrones.house-cards.play.not-own: "{card} gehört nicht zu den Karten von {house}."
finding.thrones.house-cards.play.not-fighting: "{house} kämpft hier nicht und spielt daher keine Karte."
finding.thrones.house-cards.play.number: Jede Seite spielt genau eine Hauskarte.
finding.thrones.house-cards.play.missing: "{house} hat keine Hauskarte gewählt, muss aber eine spielen."
finding.thrones.house-cards.new-set.other-set: "{card} gehört zu dem Kartensatz, der nicht im Spiel ist."
finding.thrones.house-cards.new-set.unread: "Der Schiedsrichter braucht Kampfstärke, Schwerter und Befestigungssymbole für: {cards}."
finding.thrones.house-cards.discard.discarded: "{card} liegt in der Ablage von {house}."
finding.thrones.house-cards.timing.not-allowed: "Mit der Karte „{card}“ darf {house} das nicht: {choice}. Die Karte sagt: {ability}"
finding.thrones.house-cards.timing.which: "Gebt an, wie {house} die Karte „{card}“ nutzt. Zur Wahl: {choices}."
finding.thrones.house-cards.timing.compulsory: "{house} muss die Fähigkeit der Karte „{card}“ nutzen. Die Karte sagt: {ability}"
finding.thrones.random-cards.draw.number: Jede Seite bietet genau drei verschiedene Hauskarten an.
finding.thrones.random-cards.draw.which: "Gebt an, welche der {count} Karten von {house} gezogen wird."
finding.thrones.blade.use.not-fighting: "{house} hat die Valyrische Klinge, kämpft hier aber nicht."
finding.thrones.blade.use.in-vain: Die Valyrische Klinge ändert in diesem Kampf nichts, ist für diese Runde aber trotzdem verbraucht.
finding.thrones.blade.use.spent: "{house} hat die Valyrische Klinge in dieser Runde schon eingesetzt."
finding.thrones.casualties.choice.not-there: "{house} hat in diesem Kampf nur {units}."
finding.thrones.casualties.swords:
  one: "{house} muss {count} Einheit durch Schwerter verlieren, nicht {chosen}."
  other: "{house} muss {count} Einheiten durch Schwerter verlieren, nicht {chosen}."
finding.thrones.routed.casualties: "Geschlagene Einheiten dürfen nicht als Verlust gewählt werden: {units}."
finding.thrones.siege-engine.casualties: Eine Belagerungsmaschine darf nicht als Verlust gewählt werden.
finding.thrones.retreat.nowhere: "{house} hat einen Rückzugsweg und muss ihn nehmen. Möglich: {areas}."
finding.thrones.retreat.nowhere.unconfirmed: "Auf unserem hier unbestätigten Plan grenzt {area:der} an {others:den}, wo der Rückzug weniger Einheiten kosten würde. Fehlt dieser Weg auf eurem?"
finding.thrones.retreat.attacker.elsewhere: "Ein besiegter Angreifer kehrt dorthin zurück, woher er kam, also {origin:nach}."
finding.thrones.retreat.defender.stays: "Der Verlierer darf nicht {area:in} bleiben."
finding.thrones.retreat.defender.terrain: "Landeinheiten ziehen sich über Land zurück und Schiffe über See, also nicht {area:nach}."
finding.thrones.retreat.defender.apart: "{one:Von} aus führt weder eine Grenze noch ein Schiffstransport {other:nach}."
finding.thrones.retreat.defender.origin: "Der Angriff kam aus {area:dem}; dorthin darf sich der Verteidiger nicht zurückziehen."
finding.thrones.retreat.defender.neutral: "{area:In} steht eine neutrale Armee."
finding.thrones.retreat.defender.held: "{area:Der} ist in der Hand von {house}."
finding.thrones.retreat.defender.manned: "{area:In} stehen Einheiten von {house}. Beim Überstimmen kommen sie vom Plan."
finding.thrones.retreat.supply.not-there: "Auf dem Rückzug sind nur diese Einheiten: {units}."
finding.thrones.retreat.supply.dearer:
  one: "Ein Rückzug {area:nach} kostet {count} Einheit. Er muss dorthin gehen, wo er nur {least} kostet. Möglich: {others}."
  other: "Ein Rückzug {area:nach} kostet {count} Einheiten. Er muss dorthin gehen, wo er nur {least} kostet. Möglich: {others}."
finding.thrones.retreat.supply.losses:
  zero: "Ein Rückzug {area:nach} kostet keine Einheit, also darf auch keine abgegeben werden."
  one: "Ein Rückzug {area:nach} kostet {count} Einheit, nicht {chosen}. Gebt an, welche."
  other: "Ein Rückzug {area:nach} kostet {count} Einheiten, nicht {chosen}. Gebt an, welche."
finding.thrones.combat.steps.no-battle: Dieser Schritt gehört zu einem Kampf, und es läuft keiner.
finding.thrones.combat.steps.unfinished: Ein Kampf läuft noch. Beendet ihn oder brecht ihn ab, bevor ihr zu einem anderen Schritt geht.
finding.thrones.combat.steps.misfit: Der Kampf passt nicht zu diesem Spielstand. Brecht ihn ab und gebt den Marsch neu ein.
finding.thrones.fortification.build.no-units: "{area:In} stehen keine Einheiten, die eine Befestigung bauen könnten."
finding.thrones.fortification.build.no-order: "Eine Befestigung braucht den Befehl „Zusammenziehen der Kräfte“, und {area:in} liegt keiner."
finding.thrones.fortification.where.water: "Befestigungen stehen an Land, also nicht {area:in}."
finding.thrones.fortification.where.second: "{area:In} steht schon eine Befestigung."
finding.thrones.fortification.limit: "Alle {most} Befestigungen stehen auf dem Plan."
finding.thrones.fortification.limit.too-many: "Das Spiel enthält {most} Befestigungen, auf dem Plan stehen aber {count}."
finding.thrones.fortification.limit.turn-order:
  one: "Nur noch {count} Befestigung ist übrig. Zuerst an der Reihe: {houses}."
  other: "Nur noch {count} Befestigungen sind übrig. Zuerst an der Reihe: {houses}."
finding.thrones.fortification.loss: "Die Befestigung {area:in} hätte mit der letzten Einheit verschwinden müssen."

# The steps
thrones.step.battle-support: Unterstützung im Kampf
thrones.step.battle-cards: Hauskarten
thrones.step.battle-reveal: Neue Hauskarte eingeben
thrones.step.battle-ability: Fähigkeit einer Hauskarte
thrones.step.battle-blade: Die Valyrische Klinge
thrones.step.battle-result: Ergebnis des Kampfes
thrones.step.battle-casualties: Verluste
thrones.step.battle-retreat: Rückzug
thrones.step.battle-end: Ende des Kampfes
