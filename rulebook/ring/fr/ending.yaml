ring.ending.overview:
  title: Comment finit la partie
  text: >-
    Les Hobbits gagnent en détruisant l'Anneau. Ils perdent si le porteur est éliminé, si le dernier Événement
    du Mordor survient, ou si nul ne survit à la Montagne du Destin. Les forces des Ténèbres ajoutent une
    victoire, en battant tous les ennemis, et deux défaites : 8 ennemis, et le dernier Événement d'Isengard.
    Avec Sauron, le retour du Cavalier Noir fait aussi perdre. Dans tous les cas, le jeu s'arrête aussitôt.
  words: [fin de partie, conditions de victoire, conditions de défaite, gagner, perdre]
  asks:
    - Quand la partie s'arrête-t-elle ?
    - Comment peut-on perdre ?
    - Comment gagne-t-on ?
    - Quelles sont les conditions de fin ?

ring.ending.ring-destroyed:
  title: "Victoire : l'Anneau est détruit"
  text: >-
    Les Hobbits gagnent dès que l'un d'eux survit à sa tentative à la Montagne du Destin. La victoire est
    à tous, y compris aux éliminés.
  words: [gagné, victoire, réussite]
  asks:
    - A-t-on gagné une fois l'Anneau détruit ?
    - Tout le monde gagne-t-il ensemble ?
    - Tous les Hobbits doivent-ils survivre ?
    - Un seul survivant suffit-il ?

ring.ending.ring-not-destroyed:
  title: "Défaite : personne ne détruit l'Anneau"
  text: >-
    Si la ligne principale du Mordor est terminée mais que chaque Hobbit restant est éliminé dans sa tentative,
    l'Anneau subsiste et la partie est perdue.
  words: [échec, tous morts, aucun survivant]
  asks:
    - Et si tout le monde meurt à la Montagne du Destin ?
    - Et si tous les derniers lancers ratent ?
    - Peut-on atteindre 60 et perdre ?
    - A-t-on une seconde chance de détruire l'Anneau ?

ring.ending.last-event:
  title: 'Défaite : le dernier Événement du Mordor'
  text: >-
    Si le sixième Événement du Mordor, « L'Anneau est à moi ! », survient, la partie est aussitôt perdue,
    sans tentative à la Montagne du Destin. Aucun coût ne permet d'y échapper.
  words: [L'Anneau est à moi, Événement final, grand œil, gros œil]
  asks:
    - Que se passe-t-il au dernier Événement du Mordor ?
    - Que signifie L'Anneau est à moi ?
    - Peut-on encore détruire l'Anneau après le dernier Événement ?
    - Que veut dire le grand œil en bas des Événements ?
  cases:
    - situation: Le marqueur d'Événement atteint « L'Anneau est à moi ! ».
      ruling: >-
        Le Mordor ne fait pas que se terminer : la partie est perdue, sans tentative à la Montagne du Destin.

ring.ending.bearer-eliminated:
  title: 'Défaite : le porteur est éliminé'
  text: >-
    Quand le porteur de l'Anneau est éliminé, par Sauron ou autrement, tout le monde perd aussitôt. Personne ne peut
    ramasser l'Anneau, et il est trop tard pour le soigner.
  words: [mort du porteur, rattrapé, capturé, Sauron récupère l'Anneau]
  asks:
    - Que se passe-t-il si le porteur meurt ?
    - Perd-on quand Sauron rattrape le porteur ?
    - Un autre peut-il reprendre l'Anneau ?
    - La partie est-elle finie si Frodon meurt ?

ring.ending.all-foes-defeated:
  title: 'Victoire : tous les ennemis sont vaincus'
  text: >-
    Quand les 30 ennemis sont battus et qu'il n'en reste ni dans le paquet ni en jeu, les Hobbits gagnent aussitôt,
    sans aller jusqu'à la Montagne du Destin. C'est la victoire militaire. Avec la Porte Noire, il faut aussi battre
    les ennemis qu'elle fait revenir.
  words: [victoire militaire, tuer tous les ennemis, autre victoire]
  asks:
    - Qu'est-ce que la victoire militaire ?
    - Gagne-t-on en tuant tous les ennemis ?
    - Peut-on gagner sans détruire l'Anneau ?
    - Que se passe-t-il quand le dernier ennemi tombe ?

ring.ending.eight-foes:
  title: 'Défaite : submergés par les ennemis'
  text: >-
    Un tour qui s'achève avec 8 ennemis en jeu, ou davantage, fait perdre la partie. Ceux qui sont encore
    dans le paquet ne comptent pas.
  words: [submergés, débordés, défaite militaire, huit ennemis]
  asks:
    - Les ennemis peuvent-ils nous faire perdre ?
    - On finit le tour avec huit ennemis, est-ce perdu ?
    - À combien d'ennemis perd-on ?
    - Que se passe-t-il si on est submergés ?

ring.ending.isengard-lost:
  title: "Défaite : le dernier Événement d'Isengard"
  text: >-
    Si le dernier Événement d'Isengard survient et que son exigence n'est pas satisfaite, la partie est perdue.
    Si elle l'est, le scénario se termine normalement.
  reading: Nous ne connaissons pas l'exigence exacte. Lisez-la sur votre plateau.
  words: [Saroumane, Événement final d'Isengard, grand œil]
  asks:
    - Et si on rate le dernier Événement d'Isengard ?
    - Peut-on perdre en Isengard ?
    - Que se passe-t-il si on ne bat pas Saroumane ?
    - Que coûte l'Événement Saroumane ?

ring.ending.black-rider:
  title: 'Défaite : le retour du Cavalier Noir'
  text: >-
    Après son demi-tour, le Cavalier Noir ne doit pas regagner la case 15 tant que dure le scénario : les
    Hobbits perdraient aussitôt. Sa présence sur 15 avant le demi-tour est sans conséquence.
  words: [le Cavalier revient, retour en Mordor, Barad-dûr, case 15]
  asks:
    - Que se passe-t-il quand le Cavalier Noir revient sur 15 ?
    - Le Cavalier Noir peut-il nous faire perdre ?
    - Comment Sauron gagne-t-il avec le Cavalier ?
    - Est-ce fini quand le Cavalier rentre en Mordor ?
