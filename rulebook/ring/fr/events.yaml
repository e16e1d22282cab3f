ring.events.order:
  title: Comment surviennent les Événements
  text: >-
    Chaque plateau a 6 Événements, pris de haut en bas. Quand une tuile appelle le suivant, descendez le marqueur
    d'un cran et résolvez entièrement cet Événement. Le tour reprend ensuite avec une nouvelle tuile. Le sixième
    Événement met fin au scénario ; en Mordor, il fait perdre la partie.
  words: [piste des Événements, marqueur d'Événement, déclencher, prochain Événement]
  asks:
    - Quand un Événement se déclenche-t-il ?
    - Dans quel ordre arrivent les Événements ?
    - Combien d'Événements par plateau ?
    - Doit-on jouer les Événements non atteints ?

ring.events.who-pays:
  title: Qui paie un Événement
  text: >-
    Chaque Événement dit qui paie. « La Communauté » se répartit le coût librement. « Un joueur » désigne
    un seul volontaire, qui paie tout. « Chaque joueur » signifie que chacun paie ou subit pour lui-même,
    dans le sens horaire à partir du joueur actif. Un coût demandé au joueur actif ou au porteur est à sa
    seule charge.
  words: [groupe, un joueur, chaque joueur, ensemble, se cotiser, partager le coût, volontaire]
  asks:
    - Peut-on se partager le coût d'un Événement ?
    - Que veut dire « groupe » dans un Événement ?
    - Quelle différence entre un joueur et chaque joueur ?
    - Puis-je payer pour quelqu'un d'autre ?

ring.events.paying:
  title: Payer en cartes et en symboles
  text: >-
    Un coût se paie en entier, avec ce que l'on possède. Un coût en symboles compte les symboles des cartes,
    de toute couleur, sans rendu de monnaie. Un Joker remplace toute Activité, mais une demande de Joker exige
    un Joker. Un coût en cartes compte les cartes, quelles qu'elles soient. Les cartes défaussées n'avancent
    aucun marqueur.
  example: >-
    Cinq symboles Combattre peuvent se payer avec Gimli (2), Aragorn (2 Jokers) et une carte Combattre.
  words: [défausser, paiement, payer en partie, remplacer, double symbole]
  asks:
    - Peut-on défausser un joker à la place du symbole demandé ?
    - Une carte à deux symboles compte-t-elle double pour un Événement ?
    - Peut-on défausser des cartes jaunes ?
    - La couleur compte-t-elle pour défausser ?

ring.events.declining:
  title: Refuser de payer
  text: >-
    Quand un Événement laisse le choix entre un coût et une pénalité, les joueurs peuvent prendre la pénalité
    même s'ils ont de quoi payer. Personne ne peut être forcé de se porter volontaire. Faute d'accord, le
    joueur actif tranche.
  reading: Ce point est confirmé pour Cul-de-Sac. Nous l'appliquons à tous les Événements.
  words: [refus, facultatif, obligé, sinon, désaccord, dernier mot]
  asks:
    - Est-on obligé de payer si on le peut ?
    - Puis-je lancer le dé plutôt que défausser ?
    - Qui décide en cas de désaccord ?
    - Peut-on choisir la pénalité exprès ?

ring.events.interrupt:
  title: Agir avant un Événement
  text: >-
    Entre la révélation d'un cadran solaire et le déplacement du marqueur d'Événement, on peut encore mettre
    l'Anneau, appeler Gandalf ou jouer des cartes jaunes. Si cela termine la ligne principale, le scénario
    s'achève sans l'Événement.
  reading: Un même effet, tel un déplacement de 3 cases, ne s'interrompt pas en cours de route.
  words: [timing, interrompre, réagir, en réponse, dernier moment]
  asks:
    - Peut-on mettre l'Anneau après un cadran solaire ?
    - Peut-on agir avant l'Événement ?
    - Peut-on finir le plateau pour éviter un Événement ?
    - Peut-on jouer une carte au milieu d'un effet ?
  cases:
    - situation: Un cadran solaire est révélé, et le prochain Événement serait fatal.
      ruling: >-
        Avant que le marqueur ne bouge, on peut utiliser l'Anneau, Gandalf ou des cartes jaunes, et même terminer
        la ligne principale.

ring.events.bree:
  title: Les Événements de Bree
  text: >-
    1. Hauts des Galgals : révélez 3 ennemis ; le joueur actif peut lancer le dé pour vaincre 2 ennemis au choix
    ou prendre Tom Bombadil.

    2. Auberge du Poney Fringant : le porteur peut échanger un jeton Anneau contre la Lettre de Gandalf.

    3. Les Nazgûl frappent à Bree : si Se cacher est terminée, le joueur actif prend Bill le poney ; sinon
    Sauron avance de 1 par case restante de cette ligne.

    4. Attaque au Mont Venteux : chacun cède 1 symbole Combattre et 1 bouclier, ou lance le dé.

    5. Un poignard dans le noir : le porteur cède un jeton Anneau et lance le dé, sinon Sauron avance de 2.

    6. Fuite vers le gué : la Communauté défausse 7 symboles Voyager, sinon Sauron avance de 3.
  reading: Les Événements 2 et 3 sont douteux. Si votre plateau diffère, c'est lui qui a raison.
  words: [Bree, Galgals, Poney Fringant, Mont Venteux, Amon Sûl, gué, Tom Bombadil]
  asks:
    - Quels sont les Événements de Bree ?
    - Comment obtenir Tom Bombadil ?
    - Que se passe-t-il au Mont Venteux ?
    - Comment marchent les Hauts des Galgals ?

ring.events.moria:
  title: Les Événements de la Moria
  text: >-
    1. Parlez, ami, et entrez : la Communauté défausse 1 Amitié et 1 Joker, sinon Sauron avance de 1.

    2. Le Guetteur de l'eau : chacun défausse 1 Se cacher ou lance le dé.

    3. La pierre dans le puits : retournez une carte Hobbit ; le joueur actif défausse 2 symboles de cette sorte
    et prend la Pipe, sinon Sauron avance de 1 et l'Événement suivant survient.

    4. Pris au piège ! : à moins que Voyager et Se cacher ne soient terminées, Sauron avance de 2 et le porteur
    lance le dé.

    5. Attaque des Orques : la Communauté défausse 5 Combattre, sinon Sauron avance de 2.

    6. Fuyez, pauvres fous ! : un joueur fait 3 pas vers les ténèbres, sinon chacun lance le dé.
  words: [Moria, mines, Balrog, Guetteur, puits, piège, Fuyez pauvres fous, Pipe]
  asks:
    - Quels sont les Événements de la Moria ?
    - Comment marche la pierre dans le puits ?
    - Que se passe-t-il à Fuyez pauvres fous ?
    - Comment obtenir la Pipe ?
  cases:
    - situation: Personne ne paie pour La pierre dans le puits.
      ruling: Sauron avance de 1 case, et « Pris au piège ! » survient aussitôt.

ring.events.isengard:
  title: Les Événements d'Isengard
  text: >-
    1. Échapper aux Orques : le joueur actif défausse 2 Combattre et lance le dé pour prendre Sylvebarbe, sinon
    Sauron avance de 1.

    2. Silhouettes blanches à Fangorn : le joueur actif peut retourner des cartes Hobbit pour gagner Gandalf le
    Blanc, en payant 2 symboles identiques à chaque échec.

    3. Les Uruk-Hai de Saroumane : si Voyager est terminée, le joueur actif prend l'Herbe à pipe ; si aucune
    ligne secondaire ne l'est, l'Événement suivant survient.

    4. La voix de Saroumane : chacun paie 2 boucliers ou lance le dé.

    5. Duel de sortilèges : on lance le dé à tour de rôle jusqu'à une face vierge ; un Joker annule un résultat.

    6. Saroumane : la Communauté paie le coût imprimé ou perd la partie.
  reading: Nous ne connaissons pas entièrement les Événements 2, 3 et 6. Lisez-les sur votre plateau.
  words: [Isengard, Fangorn, voix de Saroumane, sortilèges, Sylvebarbe, Gandalf le Blanc, Ents]
  asks:
    - Quels sont les Événements d'Isengard ?
    - Comment marche le duel de sortilèges ?
    - Comment obtenir Gandalf le Blanc ?
    - Que coûte la voix de Saroumane ?

ring.events.helms-deep:
  title: Les Événements du Gouffre de Helm
  text: >-
    1. Langue de Serpent démasqué : un joueur défausse 1 Amitié et 1 Combattre, sinon les cartes spéciales
    restantes du plateau sont perdues.

    2. Cavaliers du Rohan : si Amitié est terminée, le joueur actif prend cette carte ; sinon Sauron avance de 1
    et le porteur lance le dé.

    3. Les Orques attaquent la porte : si la première moitié de Voyager est terminée, chacun pioche 1 carte ;
    sinon Sauron avance de 2.

    4. Le feu d'Orthanc : retournez une carte Hobbit ; le joueur actif défausse 2 symboles de cette sorte, sinon
    chacun lance le dé.

    5. L'assaut des Orques : la Communauté cède un Cœur, un Soleil et un jeton Anneau, sinon Sauron avance de 2.

    6. Les Orques prennent le Gouffre : Sauron avance de 2 et, si Voyager n'est pas terminée, le porteur lance
    deux fois le dé.
  words: [Helm, Langue de Serpent, Gríma, Cavaliers du Rohan, feu d'Orthanc, assaut des Orques]
  asks:
    - Quels sont les Événements du Gouffre de Helm ?
    - Et si on rate Langue de Serpent ?
    - Comment marche le feu d'Orthanc ?
    - Quelle est la première partie de la ligne Voyager ?
  cases:
    - situation: Le dernier Événement du Gouffre de Helm survient alors que la ligne Voyager est terminée.
      ruling: Sauron avance quand même de 2 cases. Seuls les deux lancers sont évités.

ring.events.shelobs-lair:
  title: Les Événements de l'antre d'Arachné
  text: >-
    1. Gollum : la Communauté peut payer 7 boucliers ; le joueur actif prend alors Gollum et les autres piochent
    2 cartes chacun.

    2. Les Visages des morts : chacun défausse 1 Joker ou paie 3 boucliers.

    3. Le lac interdit : un joueur paie 5 boucliers et chacun pioche 1 carte, sinon Sauron avance de 2.

    4. Le Seigneur des Nazgûl cherche l'Anneau : retournez une carte Hobbit ; le porteur défausse 3 symboles de
    cette sorte et fait 1 pas vers la lumière, sinon chacun lance le dé.

    5. Arachné apparaît : le joueur actif lance deux fois le dé, sinon Sauron avance de 2.

    6. Arachné attaque : la Communauté défausse 7 Combattre, sinon Sauron avance de 3.
  words: [Arachne, araignée, Visages des morts, Marais des morts, lac interdit]
  asks:
    - Quels sont les Événements de l'antre d'Arachné ?
    - Comment obtenir Gollum ?
    - Comment marchent les Visages des morts ?
    - Que coûte le lac interdit ?

ring.events.mordor:
  title: Les Événements du Mordor
  text: >-
    1. Sam sauve Frodon : chacun peut payer 3 boucliers pour piocher 2 cartes ou faire 1 pas vers la lumière.

    2. Le Seigneur des Nazgûl attaque : un joueur défausse Éowyn et chacun pioche 1 carte, sinon chacun lance le
    dé.

    3. Bataille des Champs du Pelennor : chacun cède un Cœur, ou lance le dé et défausse 2 cartes.

    4. La Bouche de Sauron : chacun cède un Soleil, ou lance le dé et défausse 2 cartes.

    5. Encerclés par les forces obscures : la Communauté défausse 7 cartes, sinon Sauron avance de 3.

    6. L'Anneau est à moi ! : la partie est perdue.
  words: [Mordor, Roi-Sorcier, Éowyn, Pelennor, Bouche de Sauron, encerclés]
  asks:
    - Quels sont les Événements du Mordor ?
    - À quoi sert Éowyn ?
    - À quoi servent les Cœurs et les Soleils en Mordor ?
    - Comment marche la Bouche de Sauron ?
