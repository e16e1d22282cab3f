ring.journey.route:
  title: Le parcours
  text: >-
    Le voyage passe par Cul-de-Sac, Rivendell, la Moria, la Lothlórien, le Gouffre de Helm, l'antre d'Arachné
    et le Mordor. Les forces des Ténèbres ajoutent Bree après Cul-de-Sac et Isengard après la Lothlórien,
    et permettent de sauter certains plateaux. Cul-de-Sac, Rivendell et la Lothlórien sont des étapes du plateau
    principal ; tout autre lieu est un scénario doté de son plateau.
  reading: >-
    L'aide de jeu française range la Moria sur le plateau principal. C'est une erreur : la Moria est un scénario.
  words: [ordre des plateaux, lieux, itinéraire, chemin, trajet, suite des scénarios, parcours de la Communauté]
  asks:
    - Dans quel ordre joue-t-on les plateaux ?
    - Qu'y a-t-il après la Moria ?
    - Quand joue-t-on Bree et Isengard ?
    - Combien y a-t-il de scénarios ?

ring.journey.skip-moria:
  title: Sauter la Moria et la Lothlórien
  text: >-
    Si aucun ennemi n'est en jeu après Rivendell, vous pouvez renoncer à la Moria, et du même coup à la Lothlórien.
    Le porteur de l'Anneau a alors le droit de subir un lancer de dé ; s'il le fait, chaque joueur reçoit
    de lui 1 carte Lothlórien. Révélez ensuite 4 ennemis et reprenez en Isengard.
  reading: >-
    C'est le porteur qui choisit les cartes. Un scénario sauté ne donne lieu ni au contrôle des jetons Vie,
    ni à un changement de porteur, ni à une pioche.
  words: [sauter, éviter, contourner, passer, zapper, raccourci, Lorien, mines]
  asks:
    - Peut-on sauter la Moria ?
    - A-t-on les cartes Lothlórien si on évite la Moria ?
    - Combien d'ennemis arrivent quand on passe la Moria ?
    - L'Anneau change-t-il de main quand on saute un plateau ?

ring.journey.skip-helms-deep:
  title: Sauter le Gouffre de Helm
  text: >-
    Après Isengard, le Gouffre de Helm est facultatif tant qu'aucun ennemi n'est en jeu. Si vous y renoncez,
    révélez 4 ennemis et reprenez dans l'antre d'Arachné. Les cartes du Gouffre de Helm, dont Grispoil, ne
    peuvent alors plus être gagnées.
  words: [sauter, éviter, contourner, passer, zapper, raccourci, Helm]
  asks:
    - Peut-on sauter le Gouffre de Helm ?
    - Que coûte le fait d'éviter le Gouffre de Helm ?
    - Peut-on passer Helm s'il reste un ennemi ?
    - Combien d'ennemis après avoir sauté Helm ?

ring.journey.skip-shelob:
  title: Sauter l'antre d'Arachné
  text: >-
    Pour éviter l'antre d'Arachné, il faut n'avoir aucun ennemi en jeu et qu'un joueur défausse le Livre ou
    Grispoil. Révélez alors 4 ennemis et reprenez en Mordor. Le Livre se gagne dans la Moria, et Grispoil
    au Gouffre de Helm.
  words: [sauter, éviter, contourner, passer, zapper, raccourci, Arachne, araignée, Livre, Grispoil, Gripoil]
  asks:
    - Peut-on sauter l'antre d'Arachné ?
    - Quelle carte faut-il pour éviter Arachné ?
    - Pourquoi garder le Livre ou Grispoil ?
    - Peut-on aller directement en Mordor ?
  cases:
    - situation: La Communauté a sauté la Moria et le Gouffre de Helm, et veut aussi sauter l'antre d'Arachné.
      ruling: "C'est impossible : elle n'a pu gagner ni le Livre ni Grispoil."

ring.journey.uruk-hai:
  title: 'Les Uruk-Hai de Saroumane : quitter Isengard plus tôt'
  text: >-
    Un Événement d'Isengard permet de clore aussitôt ce scénario et d'éviter le Gouffre de Helm : la partie
    reprend dans l'antre d'Arachné.
  reading: >-
    Le détail vient d'un plateau redessiné, à vérifier sur le vôtre : c'est le troisième Événement, les deux
    lignes secondaires doivent être terminées, la Communauté défausse 12 symboles Combattre, et 4 ennemis
    sont révélés.
  words: [Uruk-Hai de Saroumane, forces de Saroumane, douze symboles Combattre, terminer Isengard]
  asks:
    - Comment marche l'Événement des Uruk-Hai de Saroumane ?
    - Peut-on finir Isengard plus tôt ?
    - À quoi servent les 12 symboles de combat en Isengard ?
    - Quel Événement d'Isengard fait sauter Helm ?
