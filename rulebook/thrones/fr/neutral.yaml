thrones.neutral.forces:
  title: Les forces neutres
  text: >-
    Des forces neutres tiennent Port-Réal avec une force de 5, les Eyrié avec 6 et Lancehélion avec 5. Elles ne
    bougent ni n'attaquent jamais. Une fois battues, elles ne reviennent pas. À six joueurs, il n'y en a pas à
    Lancehélion. À quatre, d'autres occupent les zones de départ de Greyjoy.
  reading: Qu'une force battue ne revienne jamais est de mémoire.
  words: [armée neutre, seigneurs neutres, pion neutre, King's Landing, Eyrie, Sunspear]
  asks:
    - Où place-t-on les pions neutres ?
    - Quelle est la force de l'armée neutre de Port-Réal ?
    - Combien valent les Eyrié ?
    - Une force neutre revient-elle ?

thrones.neutral.attack:
  title: Attaquer une force neutre
  text: >-
    Pour entrer dans sa zone, vos unités en marche, le chiffre de votre ordre et vos soutiens doivent ensemble
    égaler ou dépasser sa force. Le pion est alors retiré. Avec moins, la marche est interdite. C'est l'unique
    combat de cette marche.
  reading: Ce qui entre dans le total, et que ce soit l'unique combat de la marche, est de mémoire.
  words: [armée neutre, conquérir, vaincre, prendre Port-Réal, Eyrié]
  asks:
    - Comment battre une force neutre ?
    - Faut-il dépasser ou seulement égaler la force neutre ?
    - Comment prendre Port-Réal ?
    - Le soutien compte-t-il contre les neutres ?
  cases:
    - situation: Une force de 5 marche sur le 5 neutre de Port-Réal.
      ruling: Elle réussit. Avec 4, la marche serait interdite.
    - situation: Une autre maison soutient l'attaque d'une force neutre.
      ruling: Permis.

thrones.neutral.no-cards:
  title: Pas de carte contre une force neutre
  text: >-
    Contre une force neutre, personne ne joue de carte Maison, la lame ne sert pas et il n'y a pas de pertes.
    Personne ne peut soutenir la force neutre.
  words: [armée neutre, neutres, personnage, épée valyrienne]
  asks:
    - Joue-t-on une carte maison contre les neutres ?
    - Puis-je utiliser la lame contre une force neutre ?
    - Un joueur peut-il soutenir l'armée neutre ?
    - Perd-on des unités contre un pion neutre ?
