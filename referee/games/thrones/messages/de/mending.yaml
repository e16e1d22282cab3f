thrones.mend.card: "Welche Karte hat {house} gespielt?"
thrones.mend.one-time: "Welchen Spezialbefehl hat {house} gelegt, und wo?"
thrones.mend.save: Speichern
