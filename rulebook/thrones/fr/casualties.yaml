thrones.casualties.swords:
  title: Épées et pertes
  text: >-
    Le perdant d'un combat perd une unité par épée sur la carte Maison du vainqueur, moins une par icône de
    fortification sur la sienne. S'il ne reste aucune épée, personne ne meurt, quel que soit l'écart. Les épées du
    perdant et les icônes de fortification du vainqueur ne font rien.
  example: Deux épées contre une icône de fortification tuent une unité.
  words: [morts, tuer, mourir, dégâts, tours, bloquer, annuler]
  asks:
    - Combien d'unités meurent dans une bataille ?
    - Le perdant perd-il toujours des unités ?
    - Les tours annulent-elles les épées ?
    - Mes épées comptent-elles si je perds ?

thrones.casualties.choice:
  title: Choisir les pertes
  text: >-
    Le perdant choisit lesquelles de ses unités engagées meurent. Un chevalier fait une perte, comme toute autre
    unité. Le vainqueur ne perd rien, et les unités en soutien ne sont jamais des pertes.
  reading: Que le perdant choisisse est imprimé. Le reste est de mémoire.
  words: [retirer, tuées, rétrograder, victimes]
  asks:
    - Qui choisit les unités qui meurent ?
    - Un chevalier compte-t-il pour deux pertes ?
    - Les unités en soutien peuvent-elles mourir ?
    - Le vainqueur subit-il des pertes ?
