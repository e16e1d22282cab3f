ring.yellow-cards.play:
  title: Jouer les cartes jaunes
  text: >-
    Celui qui détient une carte jaune peut la jouer quand il veut, même pendant le tour d'un autre. Ce n'est
    pas une action, et elle ne compte pas parmi les 1 ou 2 cartes du tour. Appliquez son texte ; elle quitte
    ensuite le jeu.
  reading: Que chacun puisse les jouer, en plus des cartes du tour, est donné de mémoire.
  words: [jaune, cartes dorées, hors de son tour, à tout moment, action gratuite]
  asks:
    - Quand peut-on jouer une carte jaune ?
    - Les cartes jaunes se jouent-elles hors de son tour ?
    - Comptent-elles dans la limite de deux cartes ?
    - Puis-je aider un autre avec une carte jaune ?

ring.yellow-cards.rivendell:
  title: Mithril, Athelas, Bâton et Miruvor
  text: >-
    Ce sont les cartes jaunes de Rivendell.

    • Mithril : après un lancer de dé, un joueur en ignore le résultat.

    • Athelas : une fois, un joueur ne subit rien pour ses jetons Vie manquants.

    • Bâton : ignorez une tuile montrant un cadran solaire et trois éléments.

    • Miruvor : un joueur peut donner 1 carte à un autre.
  words: [Mithril, cotte de mailles, Athelas, Bâton, Miruvor, annuler le dé]
  asks:
    - Que fait Mithril ?
    - Peut-on annuler un jet de dé après coup ?
    - Quand joue-t-on Athelas ?
    - Sur quelles tuiles marche le Bâton ?
    - Que fait le Miruvor ?
  cases:
    - situation: Le Bâton est joué sur un cadran solaire simple.
      ruling: Il est sans effet. Il ne vaut que pour les tuiles à cadran et trois éléments.

ring.yellow-cards.lothlorien:
  title: Elessar, Fiole, Lembas et Ceinture
  text: >-
    Ce sont les cartes jaunes de la Lothlórien.

    • Elessar : un Hobbit fait 1 pas vers la lumière.

    • Fiole : le joueur actif ne retourne pas la prochaine tuile.

    • Lembas : un joueur pioche des cartes Hobbit jusqu'à en avoir 6 en main.

    • Ceinture : un joueur évite un lancer de dé, avant qu'il n'ait lieu.
  words: [Elessar, Fiole, Lembas, pain elfique, Ceinture, éviter le dé]
  asks:
    - Que fait la Fiole ?
    - Combien de cartes donne le Lembas ?
    - Peut-on jouer la Ceinture après le lancer ?
    - Quelle différence entre Ceinture et Mithril ?
  cases:
    - situation: La Ceinture est jouée après un mauvais lancer.
      ruling: C'est trop tard. La Ceinture évite un lancer ; Mithril annule un lancer déjà fait.

ring.yellow-cards.friends-and-foes:
  title: Les cartes jaunes de Bree et d'Isengard
  text: >-
    • Bill le poney : remplace 1 bouclier ou 1 jeton Vie.

    • Brandon : 1 ennemi au choix est vaincu.

    • Lettre de Gandalf : appelez une carte Gandalf sans payer.

    • Breuvage des Ents : un joueur peut donner des boucliers à un seul autre.

    • Herbe à pipe : répartissez 3 pas vers la lumière entre les Hobbits.
  words: [Bill le poney, Brandon, torche, Lettre de Gandalf, Breuvage des Ents, Herbe à pipe]
  asks:
    - Que fait Bill le poney ?
    - Le Brandon tue-t-il n'importe quel ennemi ?
    - Comment marche la Lettre de Gandalf ?
    - Peut-on partager l'Herbe à pipe ?
