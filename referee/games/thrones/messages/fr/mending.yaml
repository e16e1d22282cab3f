thrones.mend.card: "Quelle carte {house} a-t-il jouée ?"
thrones.mend.one-time: "Quel ordre unique {house} a-t-il posé, et où ?"
thrones.mend.save: Enregistrer
thrones.late.forgotten: "Un oubli sur {area:le} ?"
thrones.late.muster: Recruter
thrones.late.raid: Raid
thrones.late.march: Marche
thrones.late.consolidate: Pouvoir
