thrones.cards.hearsay.check: Das ist unbestätigt, und die Symbole sind nicht bekannt. Bitte vor dem Speichern mit der eigenen Karte vergleichen.
thrones.cards.hearsay.use: Als Vorlage nehmen
