thrones.mend.card: "Welche Karte hat {house} gespielt?"
thrones.mend.one-time: "Welchen Spezialbefehl hat {house} gelegt, und wo?"
thrones.mend.save: Speichern
thrones.late.forgotten: "Etwas {area:in} vergessen?"
thrones.late.muster: Mustern
thrones.late.raid: Plündern
thrones.late.march: Marsch
thrones.late.consolidate: Kräfte
