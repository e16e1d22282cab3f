# The 30 foes of Friends & Foes, read from pictures of the printed cards.
foes:
  haradrim: {cost: {tokens: {ring: 1}}}
  dead-faces: {cost: {symbols: {wild: 1}}}
  grishnakh: {cost: {cards: 1, colour: yellow}}
  old-man-willow: {cost: {symbols: {wild: 2}}}
  variags-of-khand: {cost: {tokens: {ring: 2}}}
  gothmog: {cost: {whole_hand: true}}
  lagduf: {cost: {symbols: {fighting: 2}}}
  dunlendings: {cost: {tokens: {heart: 1}}}
  corsairs-of-umbar: {cost: {tokens: {any: 3}}}
  southrons: {cost: {tokens: {any: 1}}}
  gorbags-company: {cost: {cards: 1, colour: grey}}
  orcs-of-the-white-hand: {effects: [{step: lose-gandalf}]}
  shagrats-patrol: {effects: [{step: roll}], black: true}
  wolf-riders: {effects: [{step: corrupt, count: 2}], black: true}
  wargs: {effects: [{step: corrupt, count: 3}], black: true}
  ugluk: {cost: {cards: 2, colour: white}}
  morgul-rats: {effects: [{step: roll}], black: true}
  hill-trolls: {cost: {shields: 2}}
  cave-trolls: {cost: {shields: 3}}
  olog-hai: {effects: [{step: roll}], black: true}
  mountain-trolls: {cost: {all_shields: true}}
  uruk-hai: {effects: [{step: roll}], black: true}
  wolves: {effects: [{step: corrupt, count: 1}], black: true}
  easterlings: {cost: {tokens: {any: 2}}}
  spiders-of-mirkwood: {cost: {symbols: {hiding: 2}}}
  orcs-of-the-red-eye: {effects: [{step: sauron}], black: true}
  muzgash: {cost: {symbols: {travelling: 2}}}
  snaga: {cost: {symbols: {friendship: 2}}}
  barrow-wights: {cost: {symbols: {wild: 3}}}
  crebain-of-dunland: {cost: {tokens: {sun: 1}}}
