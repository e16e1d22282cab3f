# A made-up position in Moria, at the start of Pippin's turn.
game: ring
players: [frodo, sam, pippin, merry]
boxes: [friends-and-foes]
start:
  place: moria
  turn: 9
  active: pippin
  bearer: frodo
  sauron: 11
  events: 2
  markers: {fighting: 4, hiding: 2, travelling: 7}
  tiles: {sundial: 2, fighting: 1}
  hobbits:
    frodo: {space: 3, hearts: 1, suns: 1, rings: 2, shields: 6}
    sam: {space: 1, hearts: 1, shields: 2}
    pippin: {space: 5, suns: 1, rings: 1}
    merry: {space: 7, suns: 1, shields: 4}
  cards: {mithril: sam, athelas: gone, book: merry, healing: gone, magic: gone}
  foes: {line: [wargs, lagduf, snaga], defeated: {wolves: sam}}
  stack: [{step: turn}]
entries: []
