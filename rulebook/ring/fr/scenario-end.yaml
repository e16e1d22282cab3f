ring.scenario-end.trigger:
  title: Quand un scénario se termine
  text: >-
    Un scénario s'achève dès que le marqueur de la ligne principale atteint sa dernière case, ou une fois
    résolu le dernier Événement du plateau. Les lignes secondaires n'ont pas à être terminées. Viennent ensuite,
    dans l'ordre, les jetons Vie, le nouveau porteur et le rangement du plateau.
  words: [finir un plateau, quitter le plateau, ligne principale terminée, fin de scénario]
  asks:
    - Quand un scénario est-il fini ?
    - Faut-il terminer toutes les lignes ?
    - Que se passe-t-il après le dernier Événement d'un plateau ?
    - Comment sortir de la Moria ?

ring.scenario-end.sauron:
  title: Sauron à la fin d'un scénario
  text: >-
    Chaque fin de scénario vaut à Sauron 1 carte Nazgûl, et le Cavalier Noir est replacé sur 15 pour une nouvelle
    chasse. Ce retour-là ne fait pas perdre la partie.
  words: [replacer le Cavalier, entre deux scénarios, entre les plateaux]
  asks:
    - Que gagne Sauron à la fin d'un scénario ?
    - Le Cavalier Noir est-il replacé entre les plateaux ?
    - Sauron pioche-t-il un Nazgûl après chaque scénario ?
    - Où va le Cavalier après un plateau ?

ring.scenario-end.life-tokens:
  title: Les jetons Vie manquants
  text: >-
    À la fin d'un scénario, chaque Hobbit doit avoir un Cœur, un Soleil et un jeton Anneau ; toute sorte absente
    lui coûte 1 pas vers les ténèbres. Les doubles ne servent à rien. Merry n'a besoin que de deux sortes.
    Ce contrôle n'a pas lieu après le Mordor.
  example: 'Sam a 2 Anneaux et un Soleil. Il lui manque un Cœur : il fait 1 pas.'
  words: [jetons de vie, série complète, pénalité, manque, cœur soleil anneau, doublons]
  asks:
    - Que se passe-t-il s'il me manque des jetons Vie ?
    - Quels jetons faut-il à la fin d'un plateau ?
    - Deux Cœurs remplacent-ils un Soleil ?
    - Faut-il des jetons Vie en Mordor ?
    - À quoi servent les jetons Vie ?
  cases:
    - situation: Un scénario se termine. Pippin n'a que 3 jetons Anneau, et Merry que 2 Cœurs.
      ruling: Pippin fait 2 pas vers les ténèbres, et Merry 1.
    - situation: Ses jetons manquants mènent le porteur sur Sauron, mais un autre a plus de jetons Anneau.
      ruling: La partie est perdue. Les Hobbits avancent avant que l'Anneau ne change de main.

ring.scenario-end.bearer:
  title: Le nouveau porteur de l'Anneau
  text: >-
    Une fois les Hobbits déplacés pour leurs jetons Vie manquants, l'Anneau va au survivant majoritaire en
    jetons Anneau, qui pioche 2 cartes Hobbit, même s'il le portait déjà. Entre ex æquo, la proximité avec
    le porteur sortant départage. Après le Mordor, personne n'est porteur.
  reading: >-
    Le « plus proche » est le premier ex æquo après le porteur dans l'ordre du tour : le porteur perd donc
    toute égalité, même à zéro. Une option de table lui permet de garder l'Anneau en cas d'égalité.
  words: [égalité, ex aequo, départager, le plus d'anneaux, changement de porteur]
  asks:
    - Qui devient le nouveau porteur ?
    - Qui prend l'Anneau en cas d'égalité ?
    - Et si personne n'a de jeton Anneau ?
    - Le nouveau porteur pioche-t-il des cartes ?
  cases:
    - situation: Le porteur est à égalité avec un autre joueur pour les jetons Anneau.
      ruling: L'autre joueur prend l'Anneau ; s'ils sont plusieurs, le premier à la gauche du porteur.

ring.scenario-end.clean-up:
  title: Ranger après un scénario
  text: >-
    Rendez tous les jetons Vie, installez le plateau suivant et mélangez de nouveau toutes les tuiles. Les
    joueurs gardent cartes et boucliers ; les Hobbits et Sauron restent où ils sont. Les cartes spéciales
    non gagnées quittent le jeu. Avec un joueur Sauron, 4 jetons Ressource neufs remplacent ceux qui restaient.
  reading: >-
    Ce que gardent les joueurs, et la perte des cartes spéciales non gagnées, sont donnés de mémoire.
  words: [conserver, garder, entre les plateaux, rendre les jetons, remiser, remélanger les tuiles]
  asks:
    - Garde-t-on ses jetons Vie au scénario suivant ?
    - Conserve-t-on cartes et boucliers entre les plateaux ?
    - Remélange-t-on les tuiles après un scénario ?
    - Que deviennent les cartes spéciales non prises ?
