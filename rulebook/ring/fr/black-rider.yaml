ring.black-rider.ride:
  title: La chevauchée du Cavalier Noir
  text: >-
    Le Cavalier Noir commence chaque scénario sur la case 15 de la piste de corruption. Les cartes de Sauron
    le rapprochent du porteur ; les autres Hobbits ne l'arrêtent pas. Arrivé au porteur, il repart en sens
    inverse et, s'il regagne la case 15 tant que dure le scénario, les Hobbits ont perdu.
  words: [cavalier, cheval, Spectre, figurine du Nazgûl, déplacement]
  asks:
    - Comment se déplace le Cavalier Noir ?
    - Où commence le Cavalier Noir ?
    - Le Cavalier gêne-t-il les autres Hobbits ?
    - À quoi sert la figurine à cheval ?

ring.black-rider.meeting:
  title: Le Cavalier Noir rejoint le porteur
  text: >-
    Leur rencontre a trois effets : le Cavalier se retourne, Sauron gagne une carte Nazgûl, et le porteur
    subit une activation complète. Le Cavalier s'arrête sur cette case. La rencontre elle-même n'élimine personne.
  words: [rencontre, atteint, rattrape, demi-tour, même case]
  asks:
    - Que se passe-t-il quand le Cavalier Noir atteint le porteur ?
    - Le Cavalier tue-t-il le porteur ?
    - Quand le Cavalier fait-il demi-tour ?
    - Et si le porteur avance sur le Cavalier ?

ring.black-rider.push-back:
  title: Repousser le Cavalier Noir
  text: >-
    Au lieu de jouer, de piocher ou de vous soigner, vous pouvez consacrer votre action à repousser le Cavalier
    Noir de 3 cases.
  reading: >-
    Il recule à l'opposé de sa marche : vers 15 tant qu'il chasse le porteur, et en s'éloignant de 15 après
    son demi-tour. On ne le repousse jamais au-delà de 15 ni du porteur. Une option de table interdit de le
    repousser après son demi-tour.
  words: [faire reculer le Cavalier, ralentir, retarder, arrêter, trois cases]
  asks:
    - Comment arrêter le Cavalier Noir ?
    - De combien fait-on reculer le Cavalier ?
    - Dans quel sens recule le Cavalier ?
    - Repousser le Cavalier coûte-t-il mon action ?
  cases:
    - situation: Le Cavalier est repoussé sur 15 avant d'avoir rencontré le porteur.
      ruling: Rien n'est perdu. Seul son retour après la rencontre met fin à la partie.
