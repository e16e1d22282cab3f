# What players call the named things of this game, and the words of their questions about them. Model-written.
kinds: [hobbit, figure, card, foe, event, tile, place]
wholes: [place, figure]

# Beside each name in three languages and its short forms. Some are the names in other translations of the novel.
nicknames:
  hobbit.frodo: Frodo Baggins, Frodo Beutlin, Frodon Sacquet
  hobbit.sam: Samwise, Samweis, Samsagace, Sam Gamgee, Sam Gamdschie, Sam Gamegie
  hobbit.pippin: Pip, Peregrin, Pipin
  hobbit.merry: Meriadoc
  hobbit.fatty: Fredegar, Bolger, Fatty Bolger, Dick, Gros Bolger, Bolgeurre
  figure.sauron: Dark Lord, the Eye, Dunkler Herrscher, das Auge, Seigneur des Ténèbres, l'Œil
  figure.black-rider: Rider, Ringwraith, Nazgûl, Reiter, Cavalier
  card.bill-the-pony: Pony, Poney
  card.fire-brand: Torch, Torche
  card.mithril: Mithril Coat, Mithril Shirt, Mithrilhemd, Cotte de mithril
  card.athelas: Kingsfoil, Königskraut
  card.staff: Gandalf's Staff, Gandalfs Stab, Bâton de Gandalf
  card.phial: Vial, Phial of Galadriel, Galadriel's Phial, Galadriels Phiole, Fiole de Galadriel
  card.lembas: Lembas Bread, Lembasbrot
  card.elven-rope: Seil
  card.elven-cloak: Mantel, Umhang
  card.boat: Bateau
  card.ent-draught: Ent Draft
  card.pipe-weed: Tobacco, Weed
  card.shadowfax: Gripoil
  card.riders-of-rohan: Rohirrim
  card.gollum: Sméagol
  card.ghan: Ghân-buri-Ghân
  card.healing: Heal
  foe.olog-hai: Olog-hai, Olog
  foe.barrow-wights: Wight
  foe.wolves: Wolf
  foe.crebain-of-dunland: Crows, Krähen
  foe.wargs: Warg
  event.fly-you-fools: Balrog, Bridge of Khazad-dûm, Khazad-dûm
  event.speak-friend-and-enter: Mellon, Doors of Durin, Gates of Moria
  event.watcher-in-the-water: Kraken
  event.shelob-appears: Shelob, Kankra, Arachné, Araigne
  event.shelob-attacks: Shelob, Kankra, Arachné, Araigne
  event.council: Council of Elrond, Elronds Rat, Conseil d'Elrond
  event.weathertop: Amon Sûl
  event.lord-of-the-nazgul-attacks: Witch-king, Hexenkönig, Roi-Sorcier
  event.wormtongue-unmasked: Gríma
  event.fellowship: Fellowship
  event.sarumans-forces: Saruman's Uruk-hai
  tile.sundial: Cadran, Clock, Hourglass, Sanduhr, Sablier
  tile.travelling: Traveling, Travel, Wandern, Voyage
  place.bag-end: Shire, Hobbiton, Auenland, Comté
  place.rivendell: Fondcombe, Fendeval, Imladris
  place.moria: Mines of Moria, Minen von Moria, Mines de la Moria
  place.lothlorien: Lórien
  place.helms-deep: Helm, Hornburg
  place.shelobs-lair: Shelob, Kankra, Arachné, Araigne, Antre d'Araigne
  place.mordor: Mount Doom board

# Names that are everyday words, or real people's too. Every short form counts as one.
ordinary: Sam, Merry, Pip, Pippin, Fatty, Dick, Bree, Shire, Comté, Cul-de-Sac, Helm, Staff, Stab, Bâton, Sting, Stich, Dard, Book, Buch, Livre, Pipe, Pfeife, Phial, Vial, Fiole, Belt,
  Gürtel, Ceinture, Bow, Bogen, Arc, Boat, Boot, Barque, Bateau, Brooch, Brosche, Broche, Pony, Poney, Torch, Torche, Fackel, Brandon, Seil, Mantel, Umhang, Tobacco, Weed, Streicher, Strider,
  Foresight, Voraussicht, Prévoyance, Magic, Magie, Guidance, Führung, Conseil, Persistence, Ausdauer, Persévérance, Defiance, Widerstand, Défi, Integrity, Standhaftigkeit, Intégrité,
  Determination, Entschlossenheit, Valour, Heldenmut, Vaillance, Impetuosity, Ungestüm, Impétuosité, Bravery, Tapferkeit, Bravoure, Resourcefulness, Einfallsreichtum, Ingéniosité,
  Healing, Heilung, Guérison, Wolves, Wolf, Wölfe, Loups, Crows, Krähen, Wight, Kraken, Orientaux, Südländer, Preparations, Vorbereitungen, Préparatifs, Council, Rat, Recovery, Erholung,
  Repos, Trapped, Sundial, Sonnenuhr, Cadran, Cadran solaire, Clock, Hourglass, Sanduhr, Sablier, Black Rider, Schwarzer Reiter, Cavalier Noir, Rider, Reiter, Cavalier, Ents
# Names that are also the rules' own terms.
terms: Gandalf, Sauron, Eye, Auge, Œil, Nazgûl, Heal, Fellowship, Gemeinschaft, Communauté, Friendship, Freundschaft, Amitié, Travelling, Traveling, Travel, Reise, Wandern, Voyager, Voyage,
  Hiding, Versteck, Se cacher, Fighting, Kampf, Combattre, Activate Sauron, Sauron aktivieren, Activer Sauron, The One Ring, Der Eine Ring, L'Anneau Unique
# Words that are part of a name, and never stand for it.
no-names: activate, activer, aktivieren, alter, améliorée, ami, apparaît, appears, assaut, attaquent, black, blanc, blanche, blanches, boîte, box, cherche, conquer, dark, deep, dot, dots,
  downs, duel, dunkeln, dunklen, earth, elfique, elven, entrez, erobern, erscheint, êtres, figures, forward, frappent, freund, friend, gandalfkarte, grands, graue, greifen, greift, grey,
  grise, hai, hauts, herr, hobbitkarte, homme, improved, lord, mächten, mont, mountain, neue, new, noir, noire, nouvelle, obscures, old, parlez, pauvres, pays, pénalité, penalty, père,
  prennent, pris, red, resource, ressource, rettet, roten, rouge, sauve, saves, schachtel, schwarze, searches, seigneur, speak, sprich, storm, strafe, stürmen, sucht, test, tritt, unique,
  verbesserte, vieil, weisse, weissen, white, attack, attacks, attaque, angriff, kampf, battle, ring, anneau

cues:
  hobbit:
    en: hobbit, hobbits, character, player, fellowship, party, group
    de: hobbit, hobbits, charakter, spieler, gruppe, gefährten
    fr: hobbit, hobbits, personnage, joueur, groupe
  does:
    en: power, powers
    fr: pouvoir, pouvoirs
  card:
    en: feature card, item
    de: sonderkarte, gegenstand
    fr: objet
  gandalf:
    en: gandalf, gandalfs
    de: gandalf, gandalfs
    fr: gandalf
  left:
    en: to go, still in
  call:
    en: call, summon, afford, buy
    de: rufen, leisten
    fr: appeler, invoquer
  foe:
    en: foe, foes, enemy, enemies, monster, monsters
    de: feind, feinde, gegner, monster
    fr: ennemi, ennemis, monstre, monstres
  defeat:
    en: defeat, beat, kill, slay, fight, get rid of
    de: besiegen, besiege, schlagen, töten, bekämpfen, loswerden
    fr: vaincre, battre, tuer, combattre, éliminer
  defeated:
    en: defeated, beaten, killed, slain
    de: besiegt, geschlagen, getötet
    fr: vaincu, vaincus, battu, battus, tué, tués
  shown:
    en: out, in play, on display, displayed, face up, revealed, on the table, facing, active, in the row, row, showing, up
    de: ausliegen, ausliegend, aus, aufgedeckt, offen, draußen
    fr: en jeu, visible, visibles, révélés, sur la table, présents, sortis, rangée
  leftmost:
    en: leftmost, left most, far left
    de: ganz links, links, linkeste
    fr: le plus à gauche, à gauche
  event:
    en: event, events
    de: ereignis, ereignisse, event
    fr: événement, événements, evenement, event
  happened:
    en: happened, occurred, triggered, done, passed, resolved, over, behind us
    de: passiert, eingetreten, geschehen, vorbei, ausgelöst
    fr: eu lieu, passé, passés, survenu, déclenché
  until:
    en: until, till, before
    de: bis, vor
    fr: avant, jusqu, d'ici
  tile:
    en: tile, tiles, event tile, event tiles
    de: kärtchen, ereigniskärtchen, plättchen, ereignisplättchen
    fr: tuile, tuiles, tuile événement, tuiles événement
  bag:
    en: bag, stack, pile, deck
    de: beutel, sack, stapel
    fr: sac, pile, pioche
  drawn:
    en: drawn, revealed, turned up, flipped
    de: gezogen, aufgedeckt
    fr: tirées, tirés, piochées, piochés, révélées
  place:
    en: board, scenario, location, chapter
    de: plan, spielplan, abenteuerplan, szenario, abenteuer, schauplatz, ort
    fr: plateau, scénario, lieu
  main:
    en: main
    de: haupt, hauptleiste, hauptlinie
    fr: principal, principale
  track:
    en: activity, activities, corruption
    de: aktivität, finsternis, korruption, hauptleiste
    fr: activité, corruption
  long:
    en: how long, length, long
    de: wie lang, länge
    fr: longueur
  complete:
    en: complete, completed, finished, finish, done, the end
    de: abgeschlossen, fertig, beendet, zum ende
    fr: terminé, terminée, fini, finie, finir, complète, la fin
  friendship:
    en: friendship
    de: freundschaft
    fr: amitié
  travelling:
    en: travelling, traveling, travel, walking
    de: reise, reisen, wandern
    fr: voyager, voyage
  hiding:
    en: hiding, hide, stealth
    de: versteck, verstecken
    fr: se cacher, cacher, cachette
  fighting:
    en: fighting, fight, combat
    de: kampf, kämpfen
    fr: combattre, combat
  wild:
    en: wild, wilds, joker, jokers, star, stars
    de: joker, stern, sterne
    fr: joker, jokers, étoile, étoiles
  colour:
    en: colour, color, white or grey, grey or white
    de: farbe, weiß oder grau, grau oder weiß
    fr: couleur, blanche ou grise, grise ou blanche
  shield:
    en: shield, shields, rune, runes
    de: schild, schilde, schilden, schilder, runen
    fr: bouclier, boucliers, écu, écus
  heart:
    en: heart, hearts
    de: herz, herzen
    fr: cœur, cœurs
  sun:
    en: sun, suns
    de: sonne, sonnen
    fr: soleil, soleils
  ring:
    en: ring, rings, ring token, ring tokens, the ring token, the ring tokens, one ring
    de: ring, ringe, ring-plättchen, einen ring
    fr: anneau, anneaux, jeton anneau, jetons anneau
  the-ring:
    en: the ring, the one ring
    de: den ring, der ring, den einen ring
    fr: l'anneau, l'anneau unique
  life:
    en: life, life token, life tokens
    de: leben, lebensplättchen, lebenschips, lebensmarker
    fr: vie, jeton vie, jetons vie, jetons de vie
  lack:
    en: missing, miss, lack, lacks, lacking, short, short of, collect, pick up, gather
    de: fehlt, fehlen, fehlende, sammeln, einsammeln
    fr: manque, manquent, manquant, manquants, récupérer, ramasser
  enough:
    en: enough, all three, full set, complete set
    de: genug, alle drei
    fr: assez, les trois
  bearer:
    en: bearer, ringbearer, ring-bearer, the ring-bearer, ring holder, the ring holder, carrier
    de: träger, ringträger
    fr: porteur, porteur de l'anneau
  carry:
    en: carry, carries, carrying, bear, bears, bearing
    de: trägt, tragen
    fr: porte
  worn:
    en: worn, put on
    de: aufgesetzt, angesteckt
    fr: mis, enfilé
  alive:
    en: alive, living, still in
    de: lebt, am leben, lebendig, dabei
    fr: vivant, en vie
  dead:
    en: dead, eliminated, knocked out, died, dies, die, death, elimination
    de: tot, ausgeschieden, gestorben, stirbt, tod, ausscheiden
    fr: mort, éliminé, éliminés, meurt, mourir
  closest:
    en: closest, nearest, most corrupt, most corrupted, darkest
    de: am nächsten, am dichtesten
    fr: le plus proche, le plus près, le plus corrompu
  corrupt:
    en: corrupt, corrupted, how corrupt, how corrupted, corruption
    de: korrumpiert, verdorben, korruption
    fr: corrompu, corruption
  won:
    en: find, found, win, won, come from, comes from
    de: finden, findet, gewinnen, her
    fr: trouver, gagner, gagne
  farthest:
    en: farthest, furthest, least corrupt, least corrupted
    de: am weitesten
    fr: le plus loin, le plus éloigné, le moins corrompu
  any:
    de: einen ring
  one:
    en: one ring
  far:
    en: room
    de: luft
