thrones.mend.card: "Which card did {house} play?"
thrones.mend.one-time: "Which one-time order did {house} lay, and where?"
thrones.mend.save: Save
