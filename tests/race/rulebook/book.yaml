title: {en: The Race, de: Das Rennen, fr: La Course}
emblem: flag
boxes:
  base: {en: Base game, de: Grundspiel, fr: Jeu de base}
sections:
  run: {en: Running, de: Laufen, fr: Courir}
sources:
  tests: {en: Made up, de: Erfunden, fr: Inventé}
