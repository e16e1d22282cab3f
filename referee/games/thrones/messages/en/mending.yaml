thrones.mend.card: "Which card did {house} play?"
thrones.mend.one-time: "Which one-time order did {house} lay, and where?"
thrones.mend.save: Save
thrones.late.forgotten: "Forgotten in {area}?"
thrones.late.muster: Muster
thrones.late.raid: Raid
thrones.late.march: March
thrones.late.consolidate: Power
