ring.symbol.friendship:
  title: Amitié
  text: >-
    L'une des quatre Activités. Sur une carte ou une tuile, elle avance le marqueur de la ligne Amitié ; dans
    un Événement, c'est un symbole à défausser.
  look: Deux mains claires qui se serrent.
  words: [poignée de main, deux mains, mains serrées, ami, icône]
  asks:
    - Que signifie la poignée de main ?
    - C'est quoi le symbole avec deux mains ?
    - À quoi ressemble Amitié ?
    - À quoi sert la carte avec des mains ?

ring.symbol.travelling:
  title: Voyager
  text: >-
    L'une des quatre Activités. Sur une carte ou une tuile, elle avance le marqueur de la ligne Voyager ;
    dans un Événement, c'est un symbole à défausser.
  look: Deux jambes nues en marche, en culotte verte.
  words: [voyage, marche, pieds, jambes, bottes, pantalon, icône]
  asks:
    - Que signifient les pieds ?
    - C'est quoi le symbole avec des jambes ?
    - À quoi ressemble Voyager ?
    - À quoi sert la carte avec des pieds ?

ring.symbol.hiding:
  title: Se cacher
  text: >-
    L'une des quatre Activités. Sur une carte ou une tuile, elle avance le marqueur de la ligne Se cacher
    ; dans un Événement, c'est un symbole à défausser.
  look: Un arbre vert et touffu, au tronc brun et court.
  words: [arbre, buisson, forêt, cachette, discrétion, dissimulation, icône]
  asks:
    - Que signifie l'arbre ?
    - C'est quoi le buisson vert ?
    - À quoi ressemble Se cacher ?
    - À quoi sert la carte avec un arbre ?

ring.symbol.fighting:
  title: Combattre
  text: >-
    L'une des quatre Activités. Sur une carte ou une tuile, elle avance le marqueur de la ligne Combattre
    ; dans un Événement, c'est un symbole à défausser.
  look: Une épée et une hache croisées.
  words: [combat, épées croisées, armes, hache, bataille, icône]
  asks:
    - Que signifient les armes croisées ?
    - C'est quoi le symbole épée et hache ?
    - À quoi ressemble Combattre ?
    - À quoi sert la carte avec des épées ?

ring.symbol.wild:
  title: Joker
  text: >-
    Une étoile vaut l'Activité de votre choix, qu'elle soit jouée ou défaussée. Quand un coût montre l'étoile
    elle-même, seul un Joker le paie.
  look: >-
    Une étoile jaune à quatre longues et quatre courtes branches sur un losange noir, comme une rose des vents.
  words: [joker, étoile, boussole, rose des vents, losange, icône]
  asks:
    - Que signifie l'étoile ?
    - C'est quoi la rose des vents ?
    - Qu'est-ce qu'un joker ?
    - N'importe quelle carte paie-t-elle une étoile ?

ring.symbol.shield:
  title: Bouclier
  text: Le joueur qui amène le marqueur sur cette case gagne 1 point de bouclier.
  look: Un petit bouclier pointu, bleu clair à gauche et bleu foncé à droite.
  words: [petit bouclier, bouclier bleu, rune, écu, blason, icône]
  asks:
    - Que signifie le petit bouclier ?
    - C'est quoi le symbole bleu sur la piste ?
    - Que donne une case bouclier ?
    - Combien vaut un petit bouclier ?

ring.symbol.big-shield:
  title: Grand bouclier
  text: >-
    Le joueur qui amène le marqueur sur cette case tire au hasard l'un des boucliers face cachée. Il vaut 1, 2
    ou 3 points. Il y en a 6, deux de chaque valeur.
  look: Le bouclier bleu, en bien plus grand, qui remplit sa case.
  words: [gros bouclier, bouclier face cachée, bouclier au hasard, grande rune, icône]
  asks:
    - Que signifie le gros bouclier ?
    - C'est quoi le grand bouclier en bout de piste ?
    - À quoi servent les boucliers face cachée ?
    - Combien vaut un bouclier caché ?

ring.symbol.heal:
  title: Cercle blanc
  text: Votre Hobbit fait 1 pas vers la lumière et s'éloigne de Sauron.
  look: Un cercle vide au fin contour noir.
  words: [rond blanc, point blanc, cercle vide, rond vide, icône]
  asks:
    - Que signifie le rond blanc ?
    - C'est quoi le cercle vide sur la piste ?
    - Que fait un point blanc ?
    - Quel symbole soigne ?

ring.symbol.heart:
  title: Cœur
  text: Vous gagnez un jeton Vie Cœur. C'est l'une des trois sortes requises à la fin d'un scénario.
  look: Un cœur rouge allongé, cerné de noir.
  words: [coeur rouge, jeton Cœur, icône]
  asks:
    - Que signifie le cœur ?
    - À quoi sert le jeton rouge ?
    - Que donne une case coeur ?
    - Comment obtenir un Cœur ?

ring.symbol.sun:
  title: Soleil
  text: Vous gagnez un jeton Vie Soleil. C'est l'une des trois sortes requises à la fin d'un scénario.
  look: Un soleil jaune à visage, aux rayons ondulés.
  words: [soleil jaune, jeton Soleil, visage souriant, icône]
  asks:
    - Que signifie le soleil ?
    - C'est quoi le visage jaune avec des rayons ?
    - Que donne une case soleil ?
    - Comment obtenir un Soleil ?

ring.symbol.ring:
  title: Jeton Anneau
  text: >-
    Vous gagnez un jeton Vie Anneau, et non l'Anneau lui-même. Il en faut un à la fin d'un scénario, et celui
    qui en a le plus devient porteur.
  look: Un anneau d'or uni, vu de biais.
  words: [anneau doré, bague, case anneau, ovale jaune, icône]
  asks:
    - Que signifie l'anneau sur la piste ?
    - Le jeton Anneau, est-ce l'Anneau ?
    - Que donne une case anneau ?
    - Pourquoi prendre plusieurs jetons Anneau ?

ring.symbol.feature-card:
  title: Case carte
  text: >-
    Le joueur qui amène le marqueur sur cette case prend en main la carte spéciale qui y est nommée, si elle
    est encore disponible.
  look: Une petite image en arche, avec le nom de la carte en dessous.
  words: [image, portrait, dessin, vignette, carte appropriée, icône]
  asks:
    - Que signifie la petite image sur la piste ?
    - Que fait une case avec un nom ?
    - Qui prend la carte dessinée sur le plateau ?
    - Comment obtenir Grispoil ou Faramir ?

ring.symbol.roll:
  title: Carré noir
  text: Lancez le dé et subissez-en le résultat. Avec un joueur Sauron, celui-ci est activé à la place.
  look: Un carré noir plein.
  words: [case noire, cube noir, symbole du dé, case dé, ■, icône]
  asks:
    - Que signifie le carré noir ?
    - C'est quoi la case noire sur la piste ?
    - Quel symbole fait lancer le dé ?
    - Que se passe-t-il sur une case dé ?

ring.symbol.eye:
  title: L'œil
  text: >-
    Chaque œil rapproche Sauron de 1 case de la lumière, donc des Hobbits. Un très grand œil sur un plateau
    signifie que la partie est perdue.
  look: 'Un œil noir : une lourde paupière aux pointes relevées sur un iris rond à pupille fendue.'
  words: [oeil de Sauron, yeux, symbole de Sauron, Sauron avance, face du dé, icône]
  asks:
    - Que signifie l'œil ?
    - J'ai fait l'oeil au dé, que se passe-t-il ?
    - Que veulent dire deux yeux dans un Événement ?
    - Quel symbole fait avancer Sauron ?

ring.symbol.one-dot:
  title: Un point noir
  text: Votre Hobbit fait 1 pas vers les ténèbres. Partout, chaque point noir vaut un pas.
  look: Un point noir plein.
  words: [rond noir, cercle noir, pastille noire, 1 point, symbole de corruption, face du dé, icône]
  asks:
    - Que signifie un point noir ?
    - J'ai fait un point au dé, que se passe-t-il ?
    - C'est quoi les ronds noirs ?
    - Quel est le symbole de corruption ?

ring.symbol.two-dots:
  title: Deux points noirs
  text: Votre Hobbit fait 2 pas vers les ténèbres. Si Sam obtient cette face, il n'en fait que 1.
  look: Deux points noirs pleins.
  words: [2 points, deux ronds noirs, deux pastilles, face du dé]
  asks:
    - Que signifient deux points noirs ?
    - J'ai fait deux points au dé, que se passe-t-il ?
    - De combien avance-t-on avec deux ronds ?
    - C'est quoi la face à 2 points ?

ring.symbol.three-dots:
  title: Trois points noirs
  text: Votre Hobbit fait 3 pas vers les ténèbres. Si Sam obtient cette face, il n'en fait que 1.
  look: Trois points noirs pleins.
  words: [3 points, trois ronds noirs, trois pastilles, face du dé]
  asks:
    - Que signifient trois points noirs ?
    - J'ai fait trois points au dé, que se passe-t-il ?
    - De combien avance-t-on avec trois ronds ?
    - C'est quoi la face à 3 points ?

ring.symbol.two-cards:
  title: Deux cartes
  text: >-
    Vous perdez 2 cartes de votre choix. Avec Les forces des Ténèbres, 2 ennemis apparaissent à la place,
    sur le dé comme sur les plateaux. C'est la boîte en jeu qui en décide, jamais le joueur.
  look: Deux rectangles vides, comme des cartes à jouer.
  words: [deux rectangles, rectangles blancs, 2 cartes, deux ennemis, face du dé, icône]
  asks:
    - Que signifient les deux rectangles ?
    - J'ai fait les deux cartes au dé, que se passe-t-il ?
    - Peut-on choisir entre défausser et révéler des ennemis ?
    - Défausse-t-on encore au dé avec les ennemis ?

ring.symbol.blank:
  title: Face vierge
  text: >-
    Cette face est sans effet. Quand on met l'Anneau, elle avance le marqueur des 4 cases complètes.
  look: Une face du dé sans aucun dessin.
  words: [face blanche, face vide, aucun symbole, face du dé]
  asks:
    - Que signifie la face blanche ?
    - J'ai fait la face vide, que se passe-t-il ?
    - Le côté blanc du dé est-il bon ?
    - Y a-t-il un résultat sans danger ?

ring.symbol.resource-card:
  title: Prendre une carte Ressource
  text: >-
    La carte correspondante rejoint votre main. Les 6 cartes Ressource s'utilisent comme des cartes spéciales.
    C'est une face des jetons Ressource.
  reading: Le texte des cartes nous est inconnu.
  look: Notre signe est une carte ornée d'une gemme.
  words: [carte Ressource, carte appropriée, jeton avec une image]
  asks:
    - Que sont les cartes Ressource ?
    - Comment obtenir une carte Ressource ?
    - Que donne un jeton montrant une carte ?
    - Comment joue-t-on une carte Ressource ?

ring.symbol.draw-three:
  title: Piocher trois cartes
  text: Vous tirez 3 cartes du paquet Hobbit. C'est une face des jetons Ressource.
  look: Notre signe est un éventail de trois cartes avec un plus vert.
  words: [piocher 3 cartes Hobbit, jeton avec des cartes]
  asks:
    - Que donne le jeton à trois cartes ?
    - Quel jeton fait piocher ?
    - Combien de cartes donne le jeton Ressource ?
    - Que signifie l'éventail de cartes ?

ring.symbol.three-shields:
  title: Trois boucliers
  text: Vous gagnez 3 points de bouclier, pris dans la réserve. C'est une face des jetons Ressource.
  look: Notre signe est un groupe de trois boucliers bleus.
  words: [3 boucliers, bouclier avec un 3, jeton avec des boucliers]
  asks:
    - Que donne le jeton aux boucliers ?
    - Que signifie un bouclier marqué 3 ?
    - Combien de boucliers donne le jeton Ressource ?
    - Que veulent dire trois boucliers ?

ring.symbol.heal-two:
  title: Deux cercles blancs
  text: >-
    Votre Hobbit fait 2 pas vers la lumière. Ce symbole figure sur la carte Guérison de Gandalf. C'est aussi une
    face des jetons Ressource de la boîte Sauron.
  look: Deux cercles vides côte à côte.
  words: [deux ronds blancs, 2 cercles, double cercle, reculer de deux cases]
  asks:
    - Que signifient deux ronds blancs ?
    - Que donne le jeton à deux cercles ?
    - Quel symbole fait reculer de deux cases ?
    - C'est quoi les cercles de la carte Guérison ?

ring.symbol.black-rider:
  title: Symbole du Cavalier Noir
  text: Le Cavalier Noir parcourt autant de cases que le symbole en montre, dans le sens de sa marche.
  look: Notre signe est un cavalier encapuchonné sur un cheval noir.
  words: [symbole cheval, icône de cavalier, cavalier avec un chiffre]
  asks:
    - Que signifie le symbole du cheval ?
    - C'est quoi le chiffre à côté du cavalier ?
    - De combien cette carte avance-t-elle le Cavalier ?
    - C'est quoi le cavalier sur une carte Sauron ?

ring.symbol.life-token:
  title: Un jeton Vie au choix
  text: 'Vous perdez 1 jeton Vie de votre choix : Cœur, Soleil ou Anneau.'
  reading: C'est son aspect sur une tuile du jeu de base. Il peut différer sur les cartes de Sauron.
  look: Un disque vert uni.
  words: [rond vert, cercle vert, pastille verte, défausser un jeton Vie, icône]
  asks:
    - Que signifie le rond vert ?
    - Quel jeton défausser pour le disque vert ?
    - C'est quoi le point vert ?
    - Puis-je choisir le jeton Vie à perdre ?

ring.symbol.discard-ring:
  title: Perdre un jeton Anneau
  text: Vous perdez 1 jeton Vie Anneau. L'Anneau lui-même reste à son porteur.
  reading: Nous pensons qu'il s'agit d'un symbole des cartes de Sauron.
  look: Notre signe est un anneau d'or avec un moins rouge.
  words: [défausser un jeton Anneau, anneau barré]
  asks:
    - Que signifie l'anneau sur une carte Sauron ?
    - Sauron peut-il me prendre un jeton Anneau ?
    - Ce symbole me fait-il perdre l'Anneau ?
    - Quel symbole défausse un jeton Anneau ?

ring.symbol.one-card:
  title: Une carte
  text: >-
    Vous perdez 1 carte. Avec Les forces des Ténèbres, 1 ennemi apparaît à la place. C'est la boîte en jeu
    qui en décide, jamais le joueur.
  reading: >-
    L'aspect vient d'une critique des forces des Ténèbres. Il peut différer sur les cartes de Sauron.
  look: Un rectangle en forme de carte.
  words: [un seul rectangle, rectangle blanc, 1 carte, un ennemi, symbole de carte, icône]
  asks:
    - Que signifie un rectangle seul ?
    - C'est quoi le symbole de carte sur une carte Sauron ?
    - Un symbole de carte révèle-t-il un ennemi ?
    - Que fait le rectangle blanc ?

ring.symbol.sundial:
  title: Tuile cadran solaire
  text: >-
    Elle déclenche l'Événement suivant du plateau. Révélez ensuite une autre tuile. Le jeu de base en compte
    6.
  look: 'Un cadran solaire : un aileron jaune sur une échelle courbe aux traits rayonnants.'
  words: [cadran, horloge, montre, voile, aileron, triangle jaune, sablier, icône]
  asks:
    - Que signifie le cadran solaire ?
    - C'est quoi la tuile en forme d'horloge ?
    - J'ai tiré un cadran, que se passe-t-il ?
    - Quelle tuile déclenche un Événement ?

ring.symbol.ring-bearer-corruption:
  title: 'Tuile : anneau et point noir'
  text: >-
    Le porteur fait 1 pas vers les ténèbres, peu importe qui a révélé la tuile. Révélez-en ensuite une autre.
    Le jeu de base en compte 2.
  look: Un anneau d'or, avec un point noir en haut à gauche.
  words: [tuile du porteur, anneau et rond noir, tuile anneau]
  asks:
    - Que signifie la tuile avec un anneau et un point noir ?
    - Qui avance pour la tuile anneau ?
    - J'ai tiré la tuile anneau, que se passe-t-il ?
    - Quelle tuile corrompt le porteur ?

ring.symbol.two-corruption-or-sauron:
  title: "Tuile : l'œil ou deux points"
  text: >-
    Soit un volontaire fait 2 pas vers les ténèbres, soit Sauron progresse de 1 case. Les pas ne se partagent
    pas. Révélez ensuite une autre tuile.
  look: Une diagonale, avec l'œil au-dessus et deux points noirs en dessous.
  words: [tuile coupée en deux, barre oblique, oeil et points, volontaire]
  asks:
    - Que signifie la tuile avec un œil et deux points ?
    - Qui prend les deux pas de la tuile à l'oeil ?
    - Deux Hobbits peuvent-ils faire un pas chacun ?
    - C'est quoi la tuile à diagonale ?

ring.symbol.three-cards-or-event:
  title: "Tuile : trois cartes ou l'Événement"
  text: >-
    Pour éviter l'Événement suivant, les joueurs doivent réunir et défausser 3 cartes quelconques. Révélez
    ensuite une autre tuile. Cela reste une défausse avec Les forces des Ténèbres.
  look: Trois cartes grises alignées au-dessus d'un cadran solaire.
  words: [cadran avec des cartes, trois rectangles, 3 cartes, horloge et cartes]
  asks:
    - Que signifie le cadran avec trois cartes ?
    - Peut-on se partager les trois cartes de la tuile ?
    - Peut-on défausser pour éviter l'Événement ?
    - La tuile à trois cartes révèle-t-elle des ennemis ?

ring.symbol.card-token-shield-or-event:
  title: "Tuile : carte, jeton et bouclier ou l'Événement"
  text: >-
    Pour éviter l'Événement suivant, il faut céder 1 carte, 1 jeton Vie et 1 point de bouclier. Les trois
    peuvent venir de joueurs différents. Révélez ensuite une autre tuile.
  look: Une carte grise, un disque vert et un bouclier bleu au-dessus d'un cadran solaire.
  words: [cadran avec trois éléments, horloge et bouclier, carte rond bouclier]
  asks:
    - Que signifie le cadran avec une carte, un rond et un bouclier ?
    - Un seul joueur doit-il payer carte, jeton et bouclier ?
    - Et si on n'a pas de jeton Vie pour la tuile ?
    - C'est quoi la tuile à trois objets différents ?

ring.symbol.activate-sauron:
  title: 'Tuile : activer Sauron'
  text: Le joueur actif subit une activation de Sauron. Révélez ensuite une autre tuile.
  reading: >-
    Nous pensons que c'est l'une des 4 tuiles Sauron, et que l'activation est complète. Une option de table la
    rend mineure. Selon une critique, ces tuiles sont rouges.
  look: Notre signe est un œil de feu sur un carré noir.
  words: [tuile Sauron, tuile d'activation]
  asks:
    - Que fait la tuile Sauron ?
    - Quelle tuile active Sauron ?
    - La tuile donne-t-elle une activation complète ou mineure ?
    - Que sont les quatre nouvelles tuiles ?

ring.symbol.activate-sauron-or-sauron-moves:
  title: "Tuile : activer Sauron ou l'avancer"
  text: >-
    Soit le joueur actif subit une activation, soit Sauron se rapproche de 1 case de la lumière. Révélez ensuite
    une autre tuile.
  reading: >-
    Nous pensons que c'est l'une des 4 tuiles Sauron, que l'activation est complète et que le choix revient
    aux Hobbits. Une option de table rend l'activation mineure.
  look: Notre signe est une diagonale, avec l'œil au-dessus et un carré noir en dessous.
  words: [tuile Sauron à choix, oeil ou carré]
  asks:
    - Que fait la tuile Sauron à choix ?
    - Qui choisit entre activer et avancer Sauron ?
    - C'est quoi la tuile avec un œil et un carré noir ?
    - Peut-on avancer Sauron au lieu de l'activer ?

ring.symbol.symbols-or-event:
  title: "Tuile : des symboles ou l'Événement"
  text: >-
    Pour éviter l'Événement suivant, les joueurs doivent réunir et défausser les symboles d'Activité que montre
    la tuile. Ce n'est pas une tuile d'Activité : révélez-en ensuite une autre.
  reading: Nous pensons que c'est une tuile des Ténèbres. Lisez sur la tuile les symboles et leur nombre.
  look: Notre signe montre trois symboles d'Activité au-dessus d'un cadran solaire.
  words: [tuile des Ténèbres à symboles, cadran avec des symboles]
  asks:
    - Que signifie le cadran avec des symboles d'Activité ?
    - Une tuile des Ténèbres à symboles avance-t-elle un marqueur ?
    - Qui défausse les symboles de la tuile ?
    - Les jokers paient-ils la tuile des Ténèbres ?

ring.symbol.two-cards-or-sauron:
  title: "Tuile : deux cartes ou l'œil"
  text: >-
    Soit un même joueur perd 2 cartes, soit Sauron progresse de 1 case. Avec Les forces des Ténèbres, l'arrivée
    de 2 ennemis remplace la défausse. Révélez ensuite une autre tuile.
  reading: Nous pensons que c'est une tuile des Ténèbres.
  look: Notre signe est une diagonale, avec l'œil au-dessus et deux cartes en dessous.
  words: [tuile des Ténèbres à cartes, oeil et rectangles]
  asks:
    - Que signifie la tuile avec un œil et deux cartes ?
    - Qui défausse pour la tuile des Ténèbres à deux cartes ?
    - Peut-on révéler deux ennemis au lieu d'avancer Sauron ?
    - Deux joueurs peuvent-ils donner une carte chacun pour la tuile ?

ring.symbol.ring-bearer-penalty:
  title: 'Tuile : une pénalité pour le porteur'
  text: >-
    Le porteur subit ce que montre la tuile : un point vaut 1 pas vers les ténèbres, et un symbole de carte
    1 carte défaussée (avec Les forces des Ténèbres, 1 ennemi révélé). Révélez ensuite une autre tuile.
  reading: >-
    Nous pensons que c'est une tuile des Ténèbres. Nous ignorons si une même tuile porte les deux pénalités
    : appliquez ce que montre la vôtre.
  look: Notre signe est un anneau d'or au-dessus d'un point noir et d'une carte.
  words: [tuile des Ténèbres à anneau, anneau et carte, anneau et rectangle]
  asks:
    - Que signifie la tuile des Ténèbres avec un anneau ?
    - C'est quoi la tuile avec un anneau et une carte ?
    - Le porteur défausse-t-il pour la tuile sombre ?
    - La tuile anneau révèle-t-elle un ennemi ?
