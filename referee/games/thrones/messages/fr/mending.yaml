thrones.mend.card: "Quelle carte {house} a-t-il jouée ?"
thrones.mend.one-time: "Quel ordre unique {house} a-t-il posé, et où ?"
thrones.mend.save: Enregistrer
