ring.score.ring-destroyed:
  title: Le score quand l'Anneau est détruit
  text: >-
    La Communauté marque 60 points, auxquels s'ajoutent ses boucliers et, avec Les forces des Ténèbres, 1
    point par ennemi vaincu. Ce score est commun à tous les Hobbits.
  reading: >-
    Les boucliers sont les points encore détenus à la fin, à leur valeur. Ceux qui ont été dépensés ne comptent
    pas.
  example: Avec 9 points de bouclier restants et 12 ennemis vaincus, le score est 60 + 9 + 12 = 81.
  words: [décompte, points, score final, calcul, record]
  asks:
    - Comment compter les points d'une victoire ?
    - Combien de points pour avoir détruit l'Anneau ?
    - Les boucliers restants comptent-ils ?
    - Comment calcule-t-on le score final ?

ring.score.ring-not-destroyed:
  title: Le score quand la tentative échoue
  text: >-
    Une Communauté qui atteint la Montagne du Destin sans détruire l'Anneau marque 60 points, plus 1 par ennemi
    vaincu avec Les forces des Ténèbres. Les boucliers ne comptent pas.
  reading: >-
    Il faut avoir atteint la case 60. Une défaite antérieure vaut le nombre indiqué par le marqueur.
  words: [décompte, points, soixante, tentative ratée]
  asks:
    - Quel score si on échoue à la Montagne du Destin ?
    - Combien de points si l'Anneau n'est pas détruit ?
    - Les boucliers comptent-ils si les derniers lancers ratent ?
    - Quand marque-t-on exactement 60 ?

ring.score.all-foes-defeated:
  title: Le score d'une victoire militaire
  text: >-
    Une fois tous les ennemis battus, additionnez le nombre indiqué par le marqueur de la ligne principale,
    les boucliers et 30 points. Ces 30 points représentent les ennemis, qu'on ne recompte pas.
  example: Avec le marqueur sur 47 et 9 points de bouclier, le score est 47 + 9 + 30 = 86.
  words: [décompte, points, score militaire, bonus de 30]
  asks:
    - Comment compter une victoire militaire ?
    - Combien de points pour avoir tué tous les ennemis ?
    - Ajoute-t-on les ennemis aux 30 points ?
    - Les boucliers comptent-ils en victoire militaire ?

ring.score.other:
  title: Le score d'une défaite en chemin
  text: >-
    Une défaite avant la Montagne du Destin vaut le nombre imprimé sous le marqueur de la ligne principale,
    plus 1 par ennemi vaincu avec Les forces des Ténèbres. Les boucliers ne comptent pas. Les nombres vont
    jusqu'à 10 à Bree, de 10 à 20 dans la Moria, de 20 à 30 en Isengard, de 30 à 40 au Gouffre de Helm, de
    40 à 50 chez Arachné et de 50 à 60 en Mordor.
  reading: >-
    Une défaite à une étape vaut le dernier nombre atteint sur une ligne principale, ou 0 à défaut. Les nombres de
    Bree et d'Isengard viennent d'un plateau redessiné.
  words: [décompte, points, score de défaite, numéros sur la piste]
  asks:
    - Quel est notre score si on perd ?
    - Que signifient les numéros de la ligne principale ?
    - Les boucliers comptent-ils en cas de défaite ?
    - Pourquoi passe-t-on de 20 à 30 ?
  cases:
    - situation: La Communauté perd en Mordor, après 3 pas sur la ligne principale.
      ruling: Le score est de 51, le nombre imprimé à cet endroit. Les boucliers ne comptent pas.
