thrones.tracks.iron-throne:
  title: La piste du Trône de Fer
  text: >-
    Cette piste donne l'ordre du tour. La première maison détient le Trône de Fer et tranche à sa guise toute
    égalité hors combat, même celles qui la concernent.
  words: [piste d'influence, premier joueur, roi, initiative]
  asks:
    - À quoi sert le Trône de Fer ?
    - Qui commence ?
    - Qu'est-ce qui détermine l'ordre de jeu ?
    - Quelles égalités le roi tranche-t-il ?

thrones.tracks.fiefdoms:
  title: La piste des Fiefs
  text: >-
    La première maison détient la lame d'acier valyrien. Chaque rang compte, car un combat à égalité revient à
    celle des deux maisons qui est la plus haute sur cette piste.
  reading: Le départage des combats suit la seconde édition.
  words: [piste d'influence, piste de l'épée, féodalité, vassaux]
  asks:
    - À quoi sert la piste des fiefs ?
    - Qui reçoit l'épée valyrienne ?
    - Pourquoi miser sur les fiefs ?
    - Que fait la piste de l'épée ?

thrones.tracks.kings-court:
  title: La piste de la Cour royale
  text: >-
    Les étoiles de votre rang indiquent combien d'ordres étoilés vous pouvez poser par tour. Du premier au dernier
    rang : 3, 3, 2, 1 et 0. La première maison détient aussi le corbeau messager.
  reading: >-
    Ces nombres sont confirmés à cinq. À trois ou quatre nous gardons la même piste imprimée, et un sixième rang
    n'a pas d'étoile.
  words: [piste d'influence, cour du roi, piste du corbeau, piste des étoiles]
  asks:
    - À quoi sert la cour du roi ?
    - Qui reçoit le corbeau ?
    - Combien d'étoiles a le quatrième ?
    - Que signifient les étoiles sur la piste ?
