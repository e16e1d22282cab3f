fact.within: "{outer} · {inner}"
fact.is: "{what}: {value}"
fact.was: "{what}: {value} instead of {old}"
fact.gains: "{what}: {value} added"
fact.loses: "{what}: {value} removed"
fact.added: "{what}: added"
fact.removed: "{what}: removed"
fact.read: "{what}: as on our copy"
fact.checked: "{what}: checked against our copy"
fact.yes: "yes"
fact.no: "no"
fact.none: none
fact.step: Where play goes on
fact.position: The game
