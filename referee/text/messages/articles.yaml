# Names stand bare on buttons and on the map. In a sentence, one that begins like a key of `names` gets its article
# when it follows a comma or a word of `after`. `merged` is what such a word and the article become together.
de:
  after: [in, In, nach, Nach, aus, Aus, von, Von, an, neben, und]
  names: {Hafen von: dem Hafen von}
  merged: {in dem: im, In dem: Im, nach dem: in den, Nach dem: In den, von dem: vom, Von dem: Vom, an dem: an den}

fr:
  after: [sur, Sur, vers, Vers, depuis, Depuis, pour, Pour, dans, Dans, entre, par, et, pas, seulement,
    occupe, tient, pille, quitte, quittent, attaque, atteindre, exclut, indique-t-il]
  names:
    Port d: le Port d
    Baie d: la Baie d
    Mer d'Été: la Mer d'Été
    Mer de Dorne: la Mer de Dorne
    Mer du Crépuscule: la Mer du Crépuscule
    Mer Grelotte: la Mer Grelotte
    Détroit de: le Détroit de
    Marches de Dorne: les Marches de Dorne
    Marches du Front: les Marches du Front
    Bois-du-Roi: le Bois-du-Roi
    Passe-du-Prince: la Passe-du-Prince
    Le Bief: le Bief
    Le Chenal: le Chenal
    Le Détroit: le Détroit
    La Néra: la Néra
    La Treille: la Treille
    La Veuve: la Veuve
    Les Doigts: les Doigts
    Les Eyrié: les Eyrié
    Les Jumeaux: les Jumeaux
    Les Météores: les Météores
    Les Montagnes: les Montagnes
    Les Osseux: les Osseux
    Les Roches: les Roches
