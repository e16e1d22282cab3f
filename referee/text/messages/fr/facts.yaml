fact.within: "{outer} · {inner}"
fact.is: "{what} : {value}"
fact.was: "{what} : {value:le} au lieu {old:de}"
fact.gains: "{what} : ajout {value:de}"
fact.loses: "{what} : retrait {value:de}"
fact.added: "{what} : ajout"
fact.removed: "{what} : retrait"
fact.read: "{what} : comme sur notre exemplaire"
fact.checked: "{what} : vérification faite sur notre exemplaire"
fact.yes: oui
fact.no: non
fact.none: néant
fact.step: Où reprend la partie
fact.position: La partie
