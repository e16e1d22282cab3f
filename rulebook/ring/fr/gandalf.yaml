ring.gandalf.call:
  title: Appeler Gandalf
  text: >-
    Gandalf vient à tout moment contre 5 boucliers, tous versés par un même joueur : on ne se cotise pas.
    Le choix parmi les cartes Gandalf encore disponibles revient au joueur actif, et la carte agit aussitôt.
    Chacune ne sert qu'une fois par partie.
  reading: L'usage unique de chaque carte est donné de mémoire.
  words: [magicien, invoquer, acheter, cinq boucliers, runes, aide]
  asks:
    - Comment appeler Gandalf ?
    - Combien coûte une carte Gandalf ?
    - Peut-on se cotiser pour Gandalf ?
    - Une carte Gandalf peut-elle resservir ?
    - Qui choisit la carte Gandalf ?
  cases:
    - situation: Deux joueurs veulent réunir 3 et 2 boucliers pour Gandalf.
      ruling: C'est impossible. Un seul joueur paie les 5.

ring.gandalf.cards:
  title: Les cinq cartes Gandalf
  text: >-
    • Prévoyance : un joueur regarde les 3 premières tuiles et les repose dans l'ordre voulu.

    • Magie : une fois le marqueur d'Événement déplacé, cet Événement est ignoré.

    • Guérison : un Hobbit fait 2 pas vers la lumière.

    • Conseil : le joueur actif obtient 2 Jokers.

    • Persévérance : un joueur pioche 4 cartes Hobbit.
  reading: >-
    Selon nous, les 2 Jokers de Conseil valent tous les autres : ils avancent un marqueur, ou servent à payer
    un coût en symboles.
  words: [Prévoyance, prescience, Magie, Guérison, guide, Persévérance, annuler un Événement, réordonner les
      tuiles]
  asks:
    - Que font les cartes Gandalf ?
    - Comment marche Prévoyance ?
    - Magie annule-t-elle un Événement ?
    - Peut-on ignorer un Événement ?

ring.gandalf.foes-cards:
  title: Défi, Intégrité et Tempête de feu
  text: >-
    Les forces des Ténèbres ajoutent trois cartes Gandalf, à 5 boucliers chacune.

    • Défi : Sauron n'effectue pas un déplacement prévu.

    • Intégrité : au lieu d'être lancé, le dé est posé sur sa face vierge.

    • Tempête de feu : 2 ennemis au choix sont vaincus, où qu'ils soient dans la rangée.
  words: [Défi, Intégrité, Tempête de feu, nouvelles cartes Gandalf, bloquer Sauron]
  asks:
    - Que fait Défi ?
    - Tempête de feu touche-t-elle n'importe quel ennemi ?
    - Quand joue-t-on Intégrité ?
    - Peut-on empêcher Sauron d'avancer ?

ring.gandalf.sauron-cards:
  title: Les cartes Gandalf de la boîte Sauron
  text: >-
    La boîte Sauron contient deux cartes Gandalf : une nouvelle, et la version améliorée d'une ancienne. Nous
    n'en connaissons pas le texte : suivez ce qui y est imprimé.
  words: [carte Gandalf de remplacement, carte améliorée, cartes Gandalf supplémentaires]
  asks:
    - Quelles cartes Gandalf dans l'extension Sauron ?
    - Pourquoi a-t-on une carte Gandalf en double ?
    - La boîte Sauron remplace-t-elle une carte Gandalf ?
    - Que font les deux cartes Gandalf en plus ?
