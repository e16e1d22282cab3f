# Read from pictures of the printed cards, but for those of the Sauron box: their faces are unknown, so they `ask`.
cards:
  # Hobbit cards. `white` and `grey` stand for whichever card of that colour fits the line.
  white: {kind: hobbit, colour: white}
  grey: {kind: hobbit, colour: grey}
  white-hiding: {kind: hobbit, colour: white, symbol: hiding}
  white-fighting: {kind: hobbit, colour: white, symbol: fighting}
  white-friendship: {kind: hobbit, colour: white, symbol: friendship}
  white-travelling: {kind: hobbit, colour: white, symbol: travelling}
  white-wild: {kind: hobbit, colour: white, symbol: wild}
  grey-hiding: {kind: hobbit, colour: grey, symbol: hiding}
  grey-travelling: {kind: hobbit, colour: grey, symbol: travelling}
  grey-fighting: {kind: hobbit, colour: grey, symbol: fighting}
  grey-friendship: {kind: hobbit, colour: grey, symbol: friendship}

  # Feature cards
  bill-the-pony: {box: friends-and-foes, place: bree, colour: yellow, when: life-tokens, effects: [{step: lend-token, who: one}],
    worth: {shields: 1, tokens: {any: 1}}}
  fire-brand: {box: friends-and-foes, place: bree, colour: yellow, effects: [{step: defeat-any}]}
  gandalfs-letter: {box: friends-and-foes, place: bree, colour: yellow, needs: gandalf, worth: {shields: 5}}
  barliman-butterbur: {box: friends-and-foes, place: bree, colour: white, symbol: friendship, count: 2}
  glorfindel: {box: friends-and-foes, place: bree, colour: white, symbol: travelling, count: 2}
  tom-bombadil: {box: friends-and-foes, place: bree, colour: white, symbol: hiding, count: 3}
  strider: {box: friends-and-foes, place: bree, colour: grey, symbol: travelling, count: 2}
  farmer-maggot: {box: friends-and-foes, place: bree, colour: grey, symbol: travelling, count: 2}
  mithril: {place: rivendell, colour: yellow, when: result, effects: [{step: cancel, name: result}]}
  athelas: {place: rivendell, colour: yellow, when: life-tokens, effects: [{step: spare, who: one}]}
  staff: {place: rivendell, colour: yellow, when: tile-effect, effects: [{step: cancel, name: tile-effect}]}
  miruvor: {place: rivendell, colour: yellow, effects: [{step: pass-cards, name: miruvor}]}
  sting: {place: rivendell, colour: grey, symbol: wild, count: 1}
  glamdring: {place: rivendell, colour: grey, symbol: wild, count: 2}
  anduril: {place: rivendell, colour: grey, symbol: fighting, count: 2}
  boromir: {place: rivendell, colour: white, symbol: fighting, count: 2}
  aragorn: {place: rivendell, colour: white, symbol: wild, count: 2}
  legolas: {place: rivendell, colour: white, symbol: hiding, count: 2}
  gandalf: {place: rivendell, colour: white, symbol: travelling, count: 2}
  gimli: {place: rivendell, colour: white, symbol: fighting, count: 2}
  book: {place: moria, colour: grey, symbol: hiding, count: 1}
  pipe: {place: moria, colour: grey, symbol: friendship, count: 2}
  elessar: {place: lothlorien, colour: yellow, effects: [{step: heal, who: one}]}
  phial: {place: lothlorien, colour: yellow, needs: board, effects: [{step: cancel, name: tile}]}
  lembas: {place: lothlorien, colour: yellow, effects: [{step: chore, name: lembas}]}
  belt: {place: lothlorien, colour: yellow, when: die, effects: [{step: set-die}]}
  arwen: {place: lothlorien, colour: grey, symbol: wild, count: 2}
  galadriel: {place: lothlorien, colour: grey, symbol: wild, count: 2}
  box-of-earth: {place: lothlorien, colour: grey, symbol: wild, count: 1}
  bow: {place: lothlorien, colour: grey, symbol: fighting, count: 1}
  elven-rope: {place: lothlorien, colour: grey, symbol: travelling, count: 2}
  elven-cloak: {place: lothlorien, colour: grey, symbol: hiding, count: 2}
  boat: {place: lothlorien, colour: grey, symbol: travelling, count: 1}
  brooch: {place: lothlorien, colour: grey, symbol: friendship, count: 1}
  ent-draught: {box: friends-and-foes, place: isengard, colour: yellow, effects: [{step: hand-over, who: one}]}
  pipe-weed: {box: friends-and-foes, place: isengard, colour: yellow,
    effects: [{step: heal, who: one}, {step: heal, who: one}, {step: heal, who: one}]}
  treebeard: {box: friends-and-foes, place: isengard, colour: grey, symbol: friendship, count: 2}
  ents: {box: friends-and-foes, place: isengard, colour: white, symbol: travelling, count: 2}
  gandalf-the-white: {box: friends-and-foes, place: isengard, colour: white, symbol: wild, count: 3}
  shadowfax: {place: helms-deep, colour: grey, symbol: travelling, count: 2}
  riders-of-rohan: {place: helms-deep, colour: grey, symbol: fighting, count: 2}
  theoden: {place: helms-deep, colour: white, symbol: travelling, count: 2}
  eomer: {place: helms-deep, colour: white, symbol: fighting, count: 2}
  gollum: {place: shelobs-lair, colour: white, symbol: wild, count: 3, effects: [{step: roll}]}
  faramir: {place: shelobs-lair, colour: white, symbol: travelling, count: 2}
  ghan: {place: mordor, colour: white, symbol: travelling, count: 2}
  army-of-the-dead: {place: mordor, colour: grey, symbol: fighting, count: 2}
  eowyn: {place: mordor, colour: white, symbol: wild, count: 2}

  # Gandalf cards
  foresight: {kind: gandalf, needs: board, effects: [{step: chore, name: foresight}]}
  magic: {kind: gandalf, when: event, effects: [{step: ignore-event}]}
  healing: {kind: gandalf, effects: [{step: heal, who: one, count: 2}]}
  guidance: {kind: gandalf, needs: board, effects: [{step: advance, who: active, count: 2}]}
  persistence: {kind: gandalf, effects: [{step: draw, who: one, count: 4}]}
  defiance: {box: friends-and-foes, kind: gandalf, when: sauron, effects: [{step: cancel, name: sauron}]}
  integrity: {box: friends-and-foes, kind: gandalf, when: die, effects: [{step: set-die, name: blank}]}
  firestorm: {box: friends-and-foes, kind: gandalf, effects: [{step: defeat-any, count: 2}]}

  # Once a game
  determination: {box: friends-and-foes, kind: ability, owner: frodo, needs: board, effects: [{step: advance}]}
  valour: {box: friends-and-foes, kind: ability, owner: sam, when: event,
    effects: [{step: ignore-event}, {step: roll, name: in-full}]}
  impetuosity: {box: friends-and-foes, kind: ability, owner: pippin, needs: own-turn,
    effects: [{step: more-cards, count: 4}]}
  bravery: {box: friends-and-foes, kind: ability, owner: merry, needs: own-turn, effects: [{step: defeat-token-foes}]}
  resourcefulness: {box: friends-and-foes, kind: ability, owner: fatty, worth: {shields: 3}}

  # The Sauron box. The numbers are only places for a table to remember its cards in.
  the-one-ring: {kind: special, evidence: reported, confirmed: false, needs: board, effects: [{step: take-ring, who: one}]}
  watchful-peace: {kind: special, evidence: reported, confirmed: false,
    effects: [{step: ask, name: watchful-peace}]}
  new-gandalf: {box: sauron, kind: gandalf, evidence: reported, confirmed: false,
    effects: [{step: ask, name: new-gandalf}]}
  improved-gandalf: {box: sauron, kind: gandalf, evidence: reported, confirmed: false,
    effects: [{step: ask, name: improved-gandalf}]}
  fellowship-frodo: {box: sauron, kind: ability, owner: frodo, evidence: reported, confirmed: false,
    effects: [{step: ask, name: fellowship-frodo}]}
  fellowship-sam: {box: sauron, kind: ability, owner: sam, evidence: reported, confirmed: false,
    effects: [{step: ask, name: fellowship-sam}]}
  fellowship-pippin: {box: sauron, kind: ability, owner: pippin, evidence: reported, confirmed: false,
    effects: [{step: ask, name: fellowship-pippin}]}
  fellowship-merry: {box: sauron, kind: ability, owner: merry, evidence: reported, confirmed: false,
    effects: [{step: ask, name: fellowship-merry}]}
  fellowship-fatty: {box: sauron, kind: ability, owner: fatty, evidence: reported, confirmed: false,
    effects: [{step: ask, name: fellowship-fatty}]}
  resource-1: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-1}]}
  resource-2: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-2}]}
  resource-3: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-3}]}
  resource-4: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-4}]}
  resource-5: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-5}]}
  resource-6: {box: sauron, kind: resource, evidence: reported, confirmed: false,
    effects: [{step: ask, name: resource-6}]}
  nazgul-1: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-1}]}
  nazgul-2: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-2}]}
  nazgul-3: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-3}]}
  nazgul-4: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-4}]}
  nazgul-5: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-5}]}
  nazgul-6: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-6}]}
  nazgul-7: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-7}]}
  nazgul-8: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-8}]}
  nazgul-9: {box: sauron, kind: nazgul, evidence: reported, confirmed: false,
    effects: [{step: ask, name: nazgul-9}]}
