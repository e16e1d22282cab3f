thrones.cards.hearsay.check: Ce n'est pas confirmé, et ses symboles ne sont pas connus. Comparez avec votre carte avant d'enregistrer.
thrones.cards.hearsay.use: Partir de ces valeurs
