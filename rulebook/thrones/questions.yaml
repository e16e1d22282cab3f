# What players call the named things of this game, and the words of their questions about them. Model-written.
kinds: [area, card, westeros, order, one-time, track, house]
wholes: [house]

# Beside each name in three languages and its short forms. Some are the names in translations of the novels.
nicknames:
  area.castle-black: the Wall, Schwarze Festung, die Mauer, le Mur
  area.the-stony-shore: Stoney Shore, Steinige Küste
  area.winterfell: WF
  area.karhold: Karholt
  area.flints-finger: Flint Finger, Flint, Flints Fingers
  area.greywater-watch: Grauwasser Wacht, Grauwasser, Fort Griseaux, GWW
  area.moat-cailin: Moat, MC, Maidengraben
  area.white-harbor: White Harbour, WH, Weißwasserhafen
  area.widows-watch: Witwenwacht
  area.pyke: Pike, Peik, Iron Islands, Eiseninseln, Îles de Fer
  area.seagard: Seaguard, Seegart
  area.the-twins: Zwillinge
  area.the-fingers: die Finger
  area.lannisport: Lennishort, Lannis
  area.riverrun: Schnellwasser, RR
  area.the-mountains-of-the-moon: Mountains, Moon Mountains, MotM, Mondberge
  area.the-eyrie: Hohenehr, Eyrie
  area.stoney-sept: Stony Sept, Steinsepte
  area.harrenhal: Harrenhall
  area.crackclaw-point: CCP, Klauenhorn, Presqu'île de Claquepince
  area.dragonstone: Drachenstein, DS
  area.searoad-marches: Searoad, Sea Road, Front de Mer
  area.blackwater: Schwarzwasser
  area.kings-landing: KL, Königsmund
  area.highgarden: HG, Rosengarten
  area.the-reach: die Weite
  area.kingswood: Königswald
  area.storms-end: Sturmkap
  area.oldtown: Altsass
  area.dornish-marches: Dornish, Dornische Marschen
  area.the-arbor: Arbour
  area.starfall: Sternfall
  area.yronwood: Ironwood, Isenwald
  area.sunspear: Sonnspeer, Sonnenspeer
  area.bay-of-ice: Ice Bay, Eisbucht, Eisige Bucht
  area.sunset-sea: Meer der Abenddämmerung, Abendmeer
  area.ironmans-bay: Ironman, Ironmen's Bay, Iron Bay, Eisenmannbucht, IMB
  area.the-golden-sound: Goldener Sund
  area.redwyne-straits: Redwyne Strait, Straße von Rothweyn
  area.summer-sea: Sommermeer
  area.sea-of-dorne: Dornish Sea, Dorne Sea, Meer von Dorne, Dornisches Meer
  area.shipbreaker-bay: Shipbreakers Bay, Sturmbucht, SBB
  area.blackwater-bay: Schwarzwasserbucht
  area.the-narrow-sea: Meerenge
  area.the-shivering-sea: Zitterndes Meer
  area.princes-pass: Fürstenpass
  area.salt-shore: Salzküste
  area.the-boneway: Knochenweg
  area.three-towers: Drei Türme
  area.east-summer-sea: Eastern Summer Sea, Summer Sea East, Östliches Sommermeer
  area.west-summer-sea: Western Summer Sea, Summer Sea West, Westliches Sommermeer
  area.port-of-winterfell: Winterfell port, Winterfell harbour, Winterfell Hafen
  area.port-of-white-harbor: White Harbor port, White Harbour port, port of White Harbour, White Harbor Hafen
  area.port-of-pyke: Pyke port, Pyke harbour, Pyke Hafen
  area.port-of-lannisport: Lannisport port, Lannisport harbour, Lannisport Hafen
  area.port-of-dragonstone: Dragonstone port, Dragonstone harbour, Dragonstone Hafen
  area.port-of-storms-end: Storm's End port, Storm's End harbour, Storm's End Hafen
  area.port-of-oldtown: Oldtown port, Oldtown harbour, Oldtown Hafen
  area.port-of-sunspear: Sunspear port, Sunspear harbour, Sunspear Hafen
  card.eddard-stark: Ned, Ned Stark
  card.robb-stark: Rob, Rob Stark
  card.greatjon-umber: Great Jon, Großjon
  card.catelyn-stark: Cat, Caitlyn
  card.ser-jaime-lannister: Jamie, Jamie Lannister, Kingslayer, Königsmörder, Régicide
  card.tyrion-lannister: the Imp, der Gnom, le Lutin
  card.vargo-hoat: the Goat
  card.ser-davos-seaworth: Onion Knight, Zwiebelritter, Chevalier Oignon
  card.melisandre: Melisandre, Mel, Meli, Red Woman, Red Priestess, Rote Frau, Rote Priesterin, Femme Rouge
  card.melisandre-new: Melisandre, Mel, Meli, new Melisandre, neue Melisandre, nouvelle Mélisandre
  card.tywin-lannister: Tywin, old Tywin, alter Tywin, ancien Tywin
  card.tywin-lannister-new: Tywin Lannister, Tywin, new Tywin, neuer Tywin, nouveau Tywin
  card.euron-crows-eye: Euron Greyjoy
  card.asha-greyjoy: Yara, Yara Greyjoy
  card.aeron-damphair: Aeron Greyjoy
  card.victarion-greyjoy: Vic
  card.ser-loras-tyrell: Knight of Flowers, Ritter der Blumen, Blumenritter, Chevalier des Fleurs
  card.margaery-tyrell: Marg, Margery
  card.queen-of-thorns: Olenna, Olenna Tyrell, QoT, Königin der Dornen
  card.the-red-viper: Oberyn, Oberyn Martell
  card.house-mormont-lord: Lord Mormont
  card.house-florent-lord: Lord Florent
  westeros.mustering: Muster, Musterung
  westeros.clash-of-kings: Clash, CoK
  westeros.last-days-of-summer: Summer
  westeros.wildling-attack: Wildlings Attack, Wildlingsangriff
  order.march: March, March 0, Marsch, Marche
  order.march-minus: minus March, March minus, March minus 1, March minus one, -1 March, Marsch minus 1, -1 Marsch, Marche moins 1
  order.march-star: March +1, +1 March, starred March, star March, March star, special March, Marsch +1, Sternmarsch, Marsch mit Stern, Marsch Stern, Marche +1, Marche étoilée, Marche étoile
  order.defence: Defence, Defense, Defense +1, Verteidigung
  order.defence-star: Defence +2, Defense +2, +2 Defence, starred Defence, starred Defense, star Defence, Defence star, Defense star, special Defence, Verteidigung +2, Verteidigung mit Stern,
    Défense étoilée
  order.support-star: Support +1, starred Support, star Support, Support star, special Support, Unterstützung +1, Unterstützung mit Stern, Soutien +1, Soutien étoilé
  order.raid-star: starred Raid, star Raid, Raid star, special Raid, double Raid, Plündern mit Stern, Sternplündern, Raid étoilé, Raid étoile
  order.consolidate: CP, Consolidate, Consolider
  order.consolidate-star: starred Consolidate, starred Consolidate Power, Consolidate Power star, Consolidate star, special Consolidate Power, star CP, CP star, starred CP,
    Zusammenziehen mit Stern, Consolidation étoilée
  one-time.scorpion-sting: Skorpionstich
  one-time.lion-deceit: Löwenlist
  track.iron-throne: Throne, Thron, Eisenthron, Trône
  track.fiefdoms: Blade, Sword, Valyrian Steel Blade, Valyrian Blade, Valyrian Sword, Valyrian Steel, Valyrian Steel Sword, VSB, Klinge, Schwert, Valyrische Klinge, Valyrisches Schwert,
    Valyrische Stahlklinge, Lame, Épée, Lame valyrienne, Épée valyrienne, Lame d'acier valyrien, Épée en acier valyrien
  track.kings-court: Raven, Messenger Raven, Court, Rabe, Botenrabe, Königshof, Hof, Corbeau, Corbeau messager, Cour, Cour du roi
  house.stark: House Stark, Haus Stark, Maison Stark
  house.lannister: Lennister, Lanni
  house.baratheon: Bara
  house.greyjoy: Graufreud, GJ

# Names that are everyday words, or real people's too. Every short form counts as one.
ordinary: Stark, Twins, Fingers, Arbor, Arbour, Reach, Mountains, Moat, Flint, Pike, Wall, Mauer, Mur, Zwillinge, Finger, Weite, Rosengarten, Roches, Veuve, Jumeaux, Doigts, Bief,
  Treille, Météores, Détroit, Accalmie, Ironman, Ironwood, Oldtown, Blackwater, Meerenge, Ned, Rob, Cat, Jamie, Caitlyn, Imp, Gnom, Lutin, Goat, Mel, Meli, Yara, Vic, Marg, Margery, Clash,
  WF, WH, MC, RR, DS, KL, HG, GJ, CCP, SBB, Iron Islands, Game of Thrones, Winter is Coming, Throne, Thron, Trône, Raven, Rabe, Corbeau, Blade, Klinge, Lame, Bara, Herbstregen
# Names that are also the rules' own terms.
terms: Supply, Nachschub, Ravitaillement, Muster, Mustering, Musterung, Appell, Recrutement, Recruit, Rekrutierung, Enrôlement, March, Marsch, Marche, Raid, Plündern, Support,
  Unterstützung, Soutien, Defence, Defense, Verteidigung, Consolidate, Consolidate Power, CP, Consolider, Consolidation, Zusammenziehen der Kräfte, Wildling Attack, Wildlings Attack,
  Angriff der Wildlinge, Attaque des sauvageons, Summer, Sword, Schwert, Épée, Court, Hof, Cour
# Words that are part of a name, and never stand for it.
no-names: automne, autumn, baie, bay, black, bois, choc, corbeaux, crow, dard, days, derniers, eiserne, eiserner, face, fer, forced, forcée, front, game, golden, highgardens, hiver, ice, iron, jeu,
  jeune, jon, jours, junge, king, landing, könige, kräfte, lard, lord, lune, naht, neuer, new, nouvelle, occidentale, œil, orientale, pass, prince, réal, red, roi, rois, rote, rouge, royale, satz,
  seigneur, série, set, shore, sound, spiel, sting, stich, storm, storms, sturm, tage, tempête, tempêtes, train, watch, west, east, white, wille, volonté, young, eye, zusammenziehen
# Messages that look like a thing's name.
no-things: [order.none, order.unknown, one-time.face-down]

cues:
  area:
    en: area, areas, region, regions, territory, territories, zone, zones, province, provinces, lands, places
    de: gebiet, gebiete, gebieten, region, regionen, provinz, provinzen, länder, nachbargebiet, nachbargebiete
    fr: zone, zones, région, régions, territoire, territoires, province, provinces
  house:
    en: house, houses, faction, family
    de: haus, häuser, hauses, fraktion
    fr: maison, maisons, famille, faction
  card:
    en: character cards, characters, leader, leaders, generals, combat cards, battle cards
    de: hauskarte, hauskarten, charakterkarten, kampfkarten, anführer
    fr: personnages, cartes de combat
  westeros:
    en: westeros, event
    de: westeros, westeroskarte, ereignis
    fr: westeros, événement
  deck:
    en: deck, decks, pile, stack
    de: stapel, deck
    fr: paquet, pile, deck
  order:
    en: order, orders
    de: befehl, befehle
    fr: ordre, ordres
  one-time:
    en: one-time, one-time order, onetime, one-off, oto, otos
    de: spezialbefehl, spezialbefehle, einmalbefehl, einmalbefehle
    fr: ordre unique, ordres uniques
  track:
    en: influence
    de: einfluss, einflussleiste
    fr: influence
  border:
    en: border, borders, bordering, boarder, boarders, adjacent, borders of, adj, adjacency, adjacencies, adjoin, adjoins, adjoining, next to, next door, beside, touch, touches,
      touching, neighbour, neighbours, neighbor, neighbors, neighbouring, neighboring, abut, abuts, contiguous, share a border, shares a border, share a boundary, share borders,
      share an edge, common border, shared border, boundary, surround, surrounds, surrounding, around, connect, connects, connected, linked, joined, side by side, contact,
      in contact, up against, meet, meets, flank, flanks, abutting, connection, link, bordered, neighbourhood, next-door
    de: grenzt, grenzen, grenzen von, grenze, angrenzen, angrenzend, angrenzende, benachbart, nachbar, nachbarn, nachbargebiet, nachbargebiete, nachbarschaft, neben, nebeneinander,
      berührt, berühren, gemeinsame grenze, stößt, umgeben, verbunden, anliegend, seite an seite, anschließen, schließt, hängt, hängen, verbindung, kontakt, anrainer, nebenan,
      grenzgebiet, rund um, ringsum
    fr: adjacent, adjacente, voisin, voisine, voisins, voisines, voisinage, frontière, frontières, frontalier, frontalière, frontière commune, limitrophe, touche, touchent, borde,
      bordent, bordé, à côté, jouxte, contigu, contiguë, collé, accolé, mitoyen, entourent, autour, relié, connecté, partagent une frontière, partage une frontière, contact,
      en contact, côte à côte, attenant, attenante, avoisinant, juxtaposé, adjacence, reliée, liaison, communique, communiquent
  sea:
    en: sea, seas, water, waters, ocean, via sea, via the sea, over the sea, across the sea, over water, across the water, overseas
    de: meer, meere, see, seegebiet, seegebiete, meeresgebiet, meeresgebiete, wasser, seeweg, gewässer
    fr: mer, mers, maritime, maritimes, eau, voie maritime, via la mer
  land:
    en: land
    de: land, landgebiet, landgebiete
    fr: terre, terres, terrestre, terrestres
  overland:
    en: by land, over land, overland, on foot
    de: über land, landweg, zu fuß
    fr: par la terre, par terre, à pied, par voie terrestre
  coast:
    en: coast, coastal, coastline, sea access
    de: küste, küstengebiet, meerzugang
    fr: côte, côtier, côtière, accès à la mer
  port:
    en: port, ports, harbour, harbor, dock
    de: hafen, häfen
    fr: port, ports
  home:
    en: home, capital, homeland, home area, starting area
    de: heimat, heimatgebiet, hauptstadt, stammsitz
    fr: capitale, fief natal, zone d'origine
  barrel:
    en: barrel, barrels, keg, kegs, supply icon, supply symbol
    de: fass, fässer, tonne, tonnen, nachschubsymbol, nachschubsymbole, versorgungssymbole
    fr: tonneau, tonneaux, baril, barils, icône de ravitaillement
  supply:
    en: supply, supplies, food
    de: nachschub, versorgung, vorrat
    fr: ravitaillement, ravito, approvisionnement
  crown:
    en: crown, crowns, power icon, power symbol
    de: krone, kronen, machtsymbol, machtsymbole
    fr: couronne, couronnes, icône de pouvoir
  castle:
    en: castle, castles, cities and strongholds, strongholds and cities, castles and strongholds, city or stronghold, stronghold or city, city or a stronghold,
      stronghold or a city, castle or stronghold, castle or a stronghold, stronghold or castle, stronghold or a castle, victory points
    de: burg, burgen, städte und festungen, festungen und städte, stadt oder festung, stadt oder eine festung, festung oder stadt, festung oder eine stadt, siegpunkte
    fr: château, châteaux, villes et forteresses, ville ou forteresse, ville ou une forteresse, forteresse ou une ville, cité ou une forteresse, points de victoire
  or:
    en: city or stronghold, stronghold or city, city or a stronghold, stronghold or a city, castle or stronghold, castle or a stronghold, stronghold or castle, stronghold or a castle
    de: stadt oder festung, stadt oder eine festung, festung oder stadt, festung oder eine stadt
    fr: ville ou forteresse, ville ou une forteresse, forteresse ou une ville, cité ou une forteresse
  from:
    en: range of, reach of, within reach of, in range of, in reach of, within range of, within striking distance of
  passive:
    en: range of, reach of, within reach of, threatened, be mustered, be built, be recruited, in range of, in reach of, within range of, within striking distance of
    fr: menacé
  neighbours:
    en: neighbours, neighbors, borders of, adjacencies
    de: nachbarn, nachbargebiete, grenzen von
    fr: voisins, voisines, voisinage, frontières
  city:
    en: city, cities, town
    de: stadt, städte
    fr: ville, villes, cité, cités
  stronghold:
    en: stronghold, strongholds, fortress
    de: festung, festungen
    fr: forteresse, forteresses, place forte
  muster:
    en: muster, mustering, recruit, recruitment, build, raise, be mustered, be built, be recruited
    de: aufstellen, ausheben, rekrutieren, rekrutierung, mustern, musterung, appell, bauen, anwerben
    fr: recruter, recrutement, enrôler, lever, construire, mobiliser
  strength:
    en: strength, strong, how strong, str, combat value, combat strength, how powerful
    de: stärke, wie stark, kampfstärke, kampfkraft, kampfwert
    fr: force, puissance, fort, forte, valeur de combat, force de combat
  sword:
    en: sword, swords
    de: schwert, schwerter
    fr: épée, épées
  fortification:
    en: fortification, fortifications, fortified, fort, forts, tower, towers
    de: befestigung, befestigungen, befestigt, turm, türme
    fr: fortification, fortifications, fortifié, tours
  neutral:
    en: neutral, neutrals, neutral force, neutral army, garrison
    de: neutral, neutrale, neutrale armee, neutrale streitmacht, garnison
    fr: neutre, force neutre, armée neutre, garnison
  power:
    en: power, powers, money, coins, cash, influence tokens, pt
    de: macht, machtmarker, geld, stärke-spielmarken, stärkemarken, spielmarken
    fr: pouvoir, pouvoirs, argent, jetons d'influence
  star:
    en: star, stars, starred, special order, special orders, ★
    de: stern, sterne, sternchen, sonderbefehle, ★
    fr: étoile, étoiles, étoilé, étoilés, ordres spéciaux, ★
  units:
    en: unit, units, troop, troops, army, armies, men, forces, pieces, guys, stack, stuff, land units, land army
    de: einheit, einheiten, truppe, truppen, armee, armeen, heer, figuren, leute, landeinheiten
    fr: unité, unités, troupe, troupes, armée, armées, figurines, hommes
  armies:
    en: armies
    de: armeen, heere
    fr: armées
  ship:
    en: ship, ships, boat, boats, fleet, navy, sail, ship transport, transport, convoy, ferry, via ship, via ships, via boat, shipped, ferried, transported, convoyed
    de: schiff, schiffe, schiffen, boot, boote, flotte, segeln, schiffstransport, transport, verschiffen, übersetzen, via schiff, verschifft
    fr: navire, navires, bateau, bateaux, flotte, naviguer, transport, transport maritime, via bateau, via navire
  footman:
    en: footman, footmen, infantry, soldier, soldiers
    de: infanterie, fußsoldat, fußsoldaten, fußvolk, soldat, soldaten
    fr: fantassin, fantassins, infanterie, soldat, soldats
  knight:
    en: knight, knights, horse, horses, cavalry
    de: ritter, rittern, pferd, pferde, kavallerie
    fr: chevalier, chevaliers, cheval, cavalerie
  siege_engine:
    en: siege engine, siege, catapult, siege tower
    de: belagerungsmaschine, belagerungsturm, katapult
    fr: engin de siège, machine de siège, catapulte
  empty:
    en: empty, free, vacant, unoccupied, unclaimed
    de: leer, frei, unbesetzt
    fr: vide, libre, inoccupé
  stock:
    en: stock, reserve, reserves, spare, unbuilt, off the board, pool
    de: reserve, im vorrat
    fr: réserve, stock
  reach:
    en: reach, reaches, reached, reachable, accessible, range, range of, reach of, within reach, within reach of, get, go, goes, travel, make it, cross, hop, route, sail, ferry,
      convoy, in range, path, arrive, get across, get over, in range of, in reach of, within range of, shipped, ferried, transported, convoyed, striking distance,
      within striking distance of
    de: erreichen, erreicht, erreiche, erreichbar, reichweite, kommt, komme, komm, kommen, gelangen, gelangt, gehen, fahren, segeln, übersetzen, verschiffen, weg, rüberkommen,
      hinkommen, reisen
    fr: atteindre, atteint, atteignable, accessible, portée, aller, va, rejoindre, arriver, accéder, rendre, passer, naviguer, gagner, traverser, voyager, parvenir
  march:
    en: march, marches, marching, move, moves, moving, walk, enter, entered, send, advance, bring, push, land in, land on, land at
    de: marschieren, marschiert, marsch, einmarschieren, ziehen, zieht, einziehen, bewegen, laufen, betreten, schicken, verlegen, rein, vorrücken, landen
    fr: marcher, marche, déplacer, bouger, entrer, envoyer, avancer, débarquer
  attack:
    en: attack, attacks, attacked, attackable, invade, invaded, hit, strike, assault, threaten, threatens, threatened, go after, storm
    de: angreifen, angriff, angegriffen, angreifbar, attackieren, einfallen, bedroht, bedrohen, greift, greifen, stürmen
    fr: attaquer, attaque, attaquable, envahir, menace, menacer, menacé, assaillir
  raid:
    en: raid, raids, raided, raidable, pillage, plunder
    de: plündern, plündert, geplündert, überfallen, überfall, raiden
    fr: raid, raider, piller, faire un raid, lancer un raid, razzier
  support:
    en: support, supports, supported, help, assist, back up, aid, give support, lend support, provide support
    de: unterstützen, unterstützt, unterstützung, helfen, supporten, beistehen, unterstützung geben, unterstützung leisten
    fr: soutenir, soutien, soutient, soutenu, soutenue, aider, appuyer, supporter, apporter son soutien
  battle:
    en: battle, battles, fight, combat
    de: kampf, schlacht
    fr: bataille, combat
  retreat:
    en: retreat, flee, withdraw, fall back
    de: rückzug, zurückziehen, fliehen
    fr: retraite, battre en retraite, replier, fuir
  fit:
    en: within, fit, fits, enough, ok, okay, fine, legal, respect, respects
    de: reicht, genug, passt, passen, innerhalb, ausreichend, eingehalten, ok
    fr: suffit, suffisant, assez, respecte, respectent, dans les limites, ok
  over:
    en: over, exceed, exceeds, exceeding, above, too many, oversupplied, breaking
    de: überschreitet, überschritten, zu viele, zu groß, über dem
    fr: dépasse, dépassent, trop, au-dessus
  limit:
    en: limit, limits, cap
    de: limit, grenze
    fr: limite, limites
  round:
    en: round, turn, game turn
    de: runde, spielrunde
    fr: tour, manche
  wildlings:
    en: wildling, wildlings, threat
    de: wildling, wildlinge, wildlingen, bedrohung
    fr: sauvageon, sauvageons, menace
  win:
    en: win, winning, victory
    de: gewinnen, gewinnt, sieg
    fr: gagner, gagne, victoire
  lack:
    en: missing, short, more castles, how many more
    de: fehlen, fehlt
    fr: manque, manquent
  can:
    en: range, range of, reach of, within reach of, route, threaten, threatens, threatened, open to, path, in range of, in reach of, within range of, within striking distance of
    de: bedroht, bedrohen
    fr: menace, menacer, menacé
  carry:
    en: transport, ferry, convoy, carry, cross
    de: transport, transportieren, verschiffen, übersetzen, überqueren
    fr: transport, transporter, traverser
  link:
    en: connect, connects, connected, connection, link, linked, joined
    de: verbunden, verbindung
    fr: relié, reliée, connecté, liaison, communique, communiquent
  inland:
    en: inland, landlocked
    de: landesinneren, binnenland
    fr: intérieur des terres, enclavé, enclavée
  first:
    de: führt
  with:
    en: by way of
  share:
    en: share, shares, sharing
    de: teilen, teilt
    fr: partage, partagent
  boundary:
    en: border, borders, boundary, edge, coastline, frontier
    de: grenze, kante
    fr: frontière, frontières, limite
  to:
    en: land in, land on, land at
