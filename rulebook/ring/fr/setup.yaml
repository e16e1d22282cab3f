ring.setup.overview:
  title: Le but et la mise en place
  text: >-
    Les Hobbits gagnent ou perdent ensemble : ils doivent porter l'Anneau en Mordor et le détruire avant que
    Sauron ne rattrape son porteur. Placez chaque Hobbit sur la case 0 de la piste de corruption et Sauron
    sur 12 (ou 15, ou 10), mélangez les cartes Hobbit, triez les cartes spéciales par lieu et sortez les cartes
    Gandalf et les boucliers. Frodon prend l'Anneau, et la partie commence à Cul-de-Sac.
  words: [installation, préparation, objectif, but du jeu, coopératif, coop, matériel, plateau principal]
  asks:
    - Comment installer le jeu ?
    - Quel est le but du jeu ?
    - Où commencent les Hobbits ?
    - Le jeu est-il coopératif ?

ring.setup.players:
  title: Les joueurs et leurs Hobbits
  text: >-
    De deux à cinq joueurs prennent chacun un Hobbit. À deux, ce sont Frodon et Sam ; le troisième ajoute
    Pippin, le quatrième Merry et le cinquième Fatty. Frodon est le premier porteur de l'Anneau. Le nombre
    de joueurs ne change rien aux jetons Vie.
  reading: >-
    Choisissez vos Hobbits ou tirez-les au sort, à votre gré. La remarque sur les jetons Vie est donnée de
    mémoire.
  words: [nombre de joueurs, personnages, cartes personnage, à deux, solo, premier porteur]
  asks:
    - À combien peut-on jouer ?
    - Quels Hobbits prend-on à trois ?
    - Qui a l'Anneau au départ ?
    - Peut-on choisir son personnage ?

ring.setup.difficulty:
  title: 'La difficulté : le départ de Sauron'
  text: >-
    Sauron part de la case 12 en partie normale, de la case 15 en partie facile et de la case 10 en partie
    difficile. Ce choix ne dépend pas du nombre de joueurs. Pour découvrir Les forces des Ténèbres, la case
    15 est conseillée.
  words: [niveau de difficulté, débutant, initiation, expert, plus facile, plus dur, case de départ]
  asks:
    - Où commence Sauron ?
    - Comment rendre le jeu plus facile ?
    - Sauron démarre sur 10, 12 ou 15 ?
    - Quel niveau pour débuter ?

ring.setup.boxes:
  title: Les extensions et leurs combinaisons
  text: >-
    Les forces des Ténèbres ajoutent Bree, Isengard, 30 ennemis, 13 cartes spéciales, 3 cartes Gandalf et
    un pouvoir spécial par Hobbit. Sauron ajoute un joueur adverse, le Cavalier Noir et les jetons Ressource.
    Sa boîte contient aussi 23 tuiles des Ténèbres, jouables sans joueur Sauron. Les trois se combinent librement.
  words: [extension, module, variante, combiner, mélanger, compatible, Friends and Foes]
  asks:
    - Peut-on jouer avec les deux extensions ?
    - Qu'apportent Les forces des Ténèbres ?
    - Les tuiles des Ténèbres se jouent-elles sans Sauron ?
    - Que contient l'extension Sauron ?

ring.setup.scenario:
  title: Installer un plateau de scénario
  text: >-
    Posez un marqueur au départ de chaque ligne d'Activité, et le marqueur d'Événement au-dessus du premier
    Événement. Mélangez toutes les tuiles face cachée, puis sortez les jetons Vie et les cartes spéciales
    du plateau. La ligne qui porte les nombres du score est la principale ; les autres sont secondaires. Chaque
    plateau offre 3 Cœurs et 3 Soleils et, sauf le Mordor, 5 jetons Anneau.
  words: [piste d'activité, ligne principale, piste principale, ligne secondaire, marqueurs, cônes, nouveau
      plateau]
  asks:
    - Comment préparer un nouveau scénario ?
    - Quelle est la ligne principale ?
    - Où démarre le marqueur d'Événement ?
    - Combien de jetons Vie y a-t-il par plateau ?

ring.setup.table-talk:
  title: Parler, montrer, échanger
  text: >-
    Les joueurs peuvent tout dire de leurs cartes, mais pas les montrer. La main n'a pas de limite. Cartes,
    jetons Vie et boucliers ne changent de main que si une carte ou une règle le prévoit, comme le Miruvor
    et le Conseil.
  words: [communication, discuter, jeu ouvert, secret, échange, donner, troc, limite de main, taille de la
      main]
  asks:
    - Peut-on montrer ses cartes ?
    - Y a-t-il une limite de cartes en main ?
    - Puis-je donner une carte à un autre joueur ?
    - Peut-on s'échanger des jetons ?
    - A-t-on le droit de dire ce qu'on a ?

ring.setup.editions:
  title: Les noms des éditions récentes
  text: >-
    Les éditions de 2010 et de 2020 sont pour l'essentiel le même jeu sous d'autres noms : les cartes Quête
    sont les cartes Hobbit, les cartes Légendaires les cartes spéciales, les tuiles Histoire les tuiles Événement,
    les plateaux de Conflit les scénarios, et les runes les boucliers. Les couleurs des cartes ont aussi changé.
    Les extensions sont faites pour l'édition de 2000. Nos noms de cartes, d'ennemis et d'Événements sont
    traduits de sa version anglaise et peuvent différer des vôtres.
  words: [Fantasy Flight, FFG, édition anniversaire, réédition, version, vocabulaire, cartes marron]
  asks:
    - Qu'est-ce qui change dans l'édition anniversaire ?
    - Mon édition emploie d'autres noms, est-ce le même jeu ?
    - Les extensions vont-elles avec la réédition ?
    - Pourquoi mes cartes sont-elles marron ?
