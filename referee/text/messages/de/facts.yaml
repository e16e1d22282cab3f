fact.within: "{outer} · {inner}"
fact.is: "{what}: {value}"
fact.was: "{what}: {value:der} statt {old:dem}"
fact.gains: "{what}: dazu {value:der}"
fact.loses: "{what}: ohne {value:den}"
fact.added: "{what}: hinzugefügt"
fact.removed: "{what}: entfernt"
fact.read: "{what}: wie in unserem Exemplar"
fact.checked: "{what}: mit unserem Exemplar verglichen"
fact.yes: ja
fact.no: nein
fact.none: keine
fact.step: Wo das Spiel weitergeht
fact.position: Das Spiel
