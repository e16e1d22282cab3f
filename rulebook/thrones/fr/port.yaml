thrones.port.location:
  title: Où sont les ports
  text: >-
    Il y a huit ports, chacun formant une petite zone à part entre une terre et une mer. Avant la partie, posez
    chaque pion à cheval sur cette côte. Un port ne touche que la mer nommée sur son pion : celui de Lancehélion
    donne sur la mer d'Été, pas sur la mer de Dorne.
  reading: >-
    Seul Lancehélion est confirmé. Nous prenons à la seconde édition Winterfell, Blancport, Pyk, Port-Lannis,
    Peyredragon, Accalmie et Villevieille. Vérifiez vos pions.
  words: [pions port, jetons, emplacement, mise en place, variante 5]
  asks:
    - Quelles zones ont un port ?
    - Comment placer les pions de port ?
    - Sur quelle mer donne le port de Lancehélion ?
    - Un port est-il une zone à part ?

thrones.port.owner:
  title: À qui appartient un port
  text: >-
    Un port appartient à la maison qui contrôle sa zone terrestre, et elle seule peut y avoir des navires. Tenir
    la mer devant ne donne aucun droit.
  reading: >-
    Les navires d'un port dont plus personne ne contrôle la terre sont détruits. C'est immédiat : une armée partie
    au combat sans laisser de pion Pouvoir ne les retrouve pas en revenant battue.
  words: [propriétaire, contrôle, posséder]
  asks:
    - Qui contrôle un port ?
    - Le port est-il à moi si je tiens la mer ?
    - Un pion pouvoir à terre suffit-il pour le port ?
    - Un allié peut-il utiliser mon port ?

thrones.port.entry:
  title: Entrer au port et en sortir
  text: >-
    Avec un ordre de marche, les navires du propriétaire passent du port à sa mer, ou l'inverse. Ceux d'une autre
    maison n'y entrent pas, et les unités terrestres jamais. Un port ne peut donc pas être attaqué, mais ses navires
    peuvent sortir attaquer.
  words: [bateaux, accoster, appareiller, à l'abri, forcer le blocus]
  asks:
    - Puis-je attaquer des bateaux dans un port ?
    - Comment faire entrer mes navires au port ?
    - Puis-je entrer dans un port ennemi ?
    - Des navires au port peuvent-ils attaquer la mer ?

thrones.port.orders:
  title: Les ordres dans un port
  text: >-
    Les navires d'un port peuvent recevoir leur propre ordre normal, distinct de celui de la terre. La défense
    est permise mais ne sert à rien, car on n'y combat jamais. Les ordres uniques y sont interdits.
  words: [bateaux à quai, pion d'ordre]
  asks:
    - Les bateaux au port reçoivent-ils un ordre ?
    - Un ordre de défense sert-il dans un port ?
    - Puis-je poser un ordre unique dans un port ?
    - Le port partage-t-il l'ordre de sa zone terrestre ?
  cases:
    - situation: Une maison pose un ordre unique dans un port.
      ruling: Interdit.

thrones.port.consolidate:
  title: Consolider dans un port
  text: >-
    Un port qui abrite au moins un navire peut recevoir une consolidation de pouvoir. Elle rapporte 1 pion, ou
    rien si des navires ennemis sont dans sa mer au moment de l'exécuter. Les couronnes de la terre ne comptent
    pas.
  reading: 'Le livret ne parle que d''un pion : nous n''ajoutons donc pas les couronnes.'
  words: [blocus, ordre couronne, commerce, jeton]
  asks:
    - Peut-on consolider dans un port ?
    - Mon port rapporte-t-il si une flotte ennemie est devant ?
    - Combien rapporte un ordre couronne au port ?
    - Que fait un blocus ?

thrones.port.trade:
  title: Les ports et la carte Le Jeu des trônes
  text: >-
    Quand sort Le Jeu des trônes, chacun de vos ports qui abrite un navire vous verse 1 pion Pouvoir. Un port
    dont la mer est tenue par des navires ennemis ne verse rien. Plus de navires ne rapportent pas plus.
  words: [commerce, revenu, blocus, cités libres]
  asks:
    - Les ports rapportent-ils avec la carte Jeu des trônes ?
    - Un port vide rapporte-t-il ?
    - Gagne-t-on un pion par bateau au port ?
    - Un port sous blocus paie-t-il en phase Westeros ?

thrones.port.retreat:
  title: Battre en retraite dans un port
  text: >-
    Des navires battus en mer peuvent se replier dans un port de leur maison qui donne sur cette mer. La limite
    de trois navires et le ravitaillement s'appliquent toujours.
  words: [fuir, repli, se réfugier, bateaux, flotte]
  asks:
    - Des navires peuvent-ils battre en retraite dans un port ?
    - Ma flotte vaincue peut-elle fuir au port ?
    - Puis-je me replier dans un port ennemi vide ?
    - Et si le port est plein lors de la retraite ?
  cases:
    - situation: Des navires battus se replient dans leur propre port.
      ruling: Permis.

thrones.port.capacity:
  title: Trois navires par port
  text: >-
    Un port abrite trois navires au plus. Ils comptent pour le ravitaillement comme les autres : deux ou trois
    forment donc une armée.
  words: [maximum, limite, capacité, bateaux, plein, quatrième navire]
  asks:
    - Combien de bateaux dans un port ?
    - Puis-je avoir quatre navires au port ?
    - Les navires au port comptent-ils pour le ravitaillement ?
    - Font-ils partie de l'armée terrestre ?

thrones.port.muster:
  title: Recruter dans un port
  text: >-
    Une zone dotée d'un port place ses nouveaux navires au port ou dans une mer adjacente, à votre choix. Le port
    reste ouvert pour cela même quand l'ennemi tient la mer devant.
  words: [construire des bateaux, recrutement, blocus]
  asks:
    - Puis-je construire des navires dans un port sous blocus ?
    - Peut-on recruter directement au port ?
    - Les nouveaux bateaux doivent-ils aller au port ?
    - Comment avoir des navires si l'ennemi tient ma mer ?
  cases:
    - situation: Des navires ennemis tiennent la mer devant un port.
      ruling: >-
        On peut quand même y recruter, jusqu'à trois navires et selon le ravitaillement. Le port ne rapporte rien
        pendant ce temps.

thrones.port.support:
  title: Soutenir depuis un port
  text: >-
    Un ordre de soutien dans un port ne porte que sur sa mer. Ses navires n'aident jamais à terre, pas même pour
    défendre leur propre zone terrestre.
  words: [bateaux à quai, aider, combat terrestre]
  asks:
    - Des bateaux au port peuvent-ils soutenir un combat terrestre ?
    - Les navires du port aident-ils à défendre la ville ?
    - Un port peut-il soutenir la mer adjacente ?
    - Où porte le soutien d'un port ?
  cases:
    - situation: Des navires au port veulent soutenir la défense de sa zone terrestre.
      ruling: C'est interdit. Ils ne soutiennent qu'un combat dans la mer du port.

thrones.port.raid:
  title: Raids et ports
  text: >-
    Un raid posé dans un port n'atteint que sa mer. En retour, les navires ennemis de cette mer peuvent retirer
    du port un raid, un soutien ou une consolidation. Aucun raid ne passe entre un port et la terre.
  words: [razzia, piller, bateaux à quai]
  asks:
    - Peut-on faire un raid sur un port ?
    - Des bateaux au port peuvent-ils faire un raid en mer ?
    - Puis-je piller un port depuis la terre ?
    - Un port peut-il faire un raid sur la terre ?

thrones.port.capture:
  title: Prendre un port
  text: >-
    Quand vous conquérez la terre d'un port, les navires ennemis qui s'y trouvent sont retirés. Vous pouvez aussitôt
    mettre les vôtres à leur place, dans la limite de votre stock et de votre ravitaillement, ou les laisser couler.
    Ceux que vous prenez ne pourront plus être sabordés.
  reading: Vous pouvez remplacer moins de navires que possible.
  words: [capturer, voler des bateaux, saisir, convertir, conquête]
  asks:
    - Que deviennent les bateaux du port quand la terre est conquise ?
    - Est-ce que je récupère les navires ennemis du port ?
    - Et si je n'ai plus de navires pour les remplacer ?
    - Suis-je obligé de prendre les bateaux ?
  cases:
    - situation: La zone terrestre d'un port est conquise.
      ruling: 'Le conquérant décide aussitôt : remplacer les navires selon son ravitaillement, ou les détruire.'
    - situation: >-
        Les pertes dues aux sauvageons vident une zone d'origine occupée, dont le port abrite des navires de l'occupant.
      ruling: La zone revient à sa maison, qui traite le port comme si elle le prenait.
