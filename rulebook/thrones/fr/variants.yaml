thrones.variants.combine:
  title: Choisir ses variantes
  text: >-
    A Clash of Kings réunit neuf options : la maison Martell, les nouvelles cartes Maison, les fortifications,
    les engins de siège, les ports, les ordres uniques, les cartes Westeros visibles, les cartes Maison au hasard
    et une partie à trois révisée. Prenez celles que vous voulez, en toute combinaison. Martell est prévue pour
    six joueurs, et la partie révisée pour trois.
  words: [extension, modules, règles optionnelles, combiner, compatibles]
  asks:
    - Peut-on combiner les variantes ?
    - Faut-il tout utiliser dans l'extension ?
    - Peut-on jouer les ports sans les engins de siège ?
    - Qu'apporte l'extension ?
