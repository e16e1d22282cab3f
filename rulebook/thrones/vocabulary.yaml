# Words that lookup takes for the same thing, in this game. Model-written.
# A word may be in several groups. Inflections need no entry of their own, unless they are irregular.
groups:
- en: ship, boat, fleet, navy, vessel, galley, warship
  de: Schiff, Boot, Flotte
  fr: navire, bateau, flotte, vaisseau, nef
- en: knight, horse, cavalry, horseman, horsemen, horsey
  de: Ritter, Pferd, Kavallerie, Reiterei
  fr: chevalier, cheval, chevaux, cavalerie
- en: footman, footmen, infantry, soldier, foot soldier, pawn, footie
  de: Fußsoldat, Fußvolk, Fußtruppe, Soldat, Infanterie
  fr: fantassin, soldat, infanterie, piéton
- en: siege engine, siege, catapult, trebuchet, siege tower, siege weapon, siege machine, ram, engine
  de: Belagerungsmaschine, Belagerungsturm, Belagerungswaffe, Belagerungsgerät, Belagerung, Katapult
  fr: engin de siège, machine de siège, tour de siège, arme de siège, siège, catapulte, trébuchet, engin
- en: unit, troop, piece, figure, men, guys, miniature
  de: Einheit, Truppe, Figur
  fr: unité, troupe, figurine
- en: army, stack
  de: Armee, Heer
  fr: armée
- en: area, region, territory, province, zone, space
  de: Gebiet, Region, Provinz, Territorium, Feld
  fr: zone, région, territoire, province
- en: land, ground, coast, shore, mainland, ashore
  de: Land, Küste, Festland
  fr: terre, terrestre, côte
- en: sea, water, ocean, naval, bay
  de: See, Meer, Wasser, Ozean
  fr: mer, maritime, eau, océan, naval
- en: port, harbour, harbor, dock, docked
  de: Hafen
  fr: port, portuaire
- en: blockade, blockaded
  de: Blockade, blockiert
  fr: blocus
- en: adjacent, neighbour, neighbor, neighbouring, next to, border, bordering, adjoining, nearby, touching
  de: angrenzend, benachbart, Nachbar, Nachbargebiet
  fr: adjacent, voisin, frontière, limitrophe
- en: castle, city, stronghold, town, fortress
  de: Burg, Stadt, Festung, Schloss
  fr: château, cité, ville, forteresse, place forte
- en: fortification, fort, fortify, fortified, wall, palisade
  de: Befestigung, befestigen, befestigt, Mauer, Wall, Fort
  fr: fortification, fortifier, fort, rempart, muraille
- en: fortification icon, tower, tower icon, fort icon, fortification symbol, castle icon
  de: Befestigungssymbol, Turm, Turmsymbol
  fr: icône de fortification, icône fortification, symbole de fortification, icône tour
- en: order, command
  de: Befehl, Befehlsmarker
  fr: ordre
- en: one time order, one time, onetime, one off, one shot, single use order, special token, oto
  de: Spezialbefehl, Einmalbefehl, einmaliger Befehl
  fr: ordre unique, ordre à usage unique, usage unique
- en: star, starred, special order
  de: Stern, Sternbefehl, Sonderbefehl
  fr: étoile, étoilé, ordre spécial, ordres spéciaux
- en: march, move, movement
  de: Marsch, marschieren, bewegen, Bewegung
  fr: marche, marcher, déplacer, mouvement
- en: raid, raider, pillage, plunder, burn
  de: Überfall, überfallen, plündern, Plünderung, Raubzug
  fr: raid, piller, pillage, razzia
- en: steal, rob, pillage, plunder, loot
  de: stehlen, klauen, rauben, plündern
  fr: voler, piller, pillage
- en: support, help, assist, aid, back up, reinforce, supporter
  de: Unterstützung, unterstützen, unterstützt, helfen, hilft, Hilfe, Beistand
  fr: soutien, soutenir, soutient, soutiennent, aider, aide, appui, renfort, support
- en: defence, defense, defend, defender, defensive
  de: Verteidigung, verteidigen, Verteidiger, Abwehr
  fr: défense, défendre, défenseur, défensif
- en: attack, attacker, assault, invade, offensive, offense
  de: Angriff, angreifen, greifen, Angreifer, angegriffen, greift
  fr: attaque, attaquer, attaquant, assaut, envahir
- en: battle, combat, fight, fought, war, skirmish
  de: Kampf, kämpfen, Schlacht, Gefecht
  fr: bataille, combat, combattre, affrontement
- en: strength, strong, combat value
  de: Stärke, stark, Kampfstärke, Kampfkraft
  fr: force, puissance
- en: consolidate, consolidate power, consolidation, cp, crown order
  de: Machtzuwachs, Macht festigen, festigen, Konsolidierung, konsolidieren, Machtbefehl
  fr: consolidation, consolider, consolidation de pouvoir
- en: power, money, coin, influence token, cash
  de: Macht, Machtmarker, Geld, Münze
  fr: pouvoir, argent
- en: crown
  de: Krone
  fr: couronne
- en: supply, barrel, food, grain, keg
  de: Versorgung, Nachschub, Fass, Fässer, Vorrat
  fr: ravitaillement, approvisionnement, tonneau, baril
- en: muster, recruit, build, raise, produce, spawn, train, hire
  de: Rekrutierung, rekrutieren, Musterung, mustern, ausheben, anwerben, bauen, gebaut, aufstellen, errichten
  fr: recrutement, recruter, enrôler, lever, construire, bâtir, produire
- en: upgrade, promote, convert, turn into, transform
  de: aufwerten, Aufwertung, aufrüsten, befördern, umwandeln
  fr: améliorer, amélioration, promouvoir, transformer, convertir
- en: retreat, flee, fled, run away, withdraw, fall back, escape, pull back
  de: Rückzug, zurückziehen, fliehen, flieht, geflohen, zurückgezogen, Flucht, ausweichen
  fr: retraite, fuir, fui, fuite, replier, repli, reculer
- en: routed, routing, lying down, knocked over, tipped, on their side, laid down, tired
  de: versprengt, geschlagene, liegend, hingelegt, demoralisiert, erschöpft
  fr: déroute, dérouté, couché
- en: casualty, losses, kill, die, damage
  de: Verlust, Opfer, sterben, töten
  fr: perte, victime, mourir, tuer
- en: surrounded, trapped, nowhere, cornered, cut off, encircled
  de: eingekesselt, umzingelt, nirgends, nirgendwohin
  fr: encerclé, nulle part, coincé
- en: capture, conquer, conquest, falls, fell, take over, taken, seize, occupy, overrun
  de: erobern, erobert, Eroberung, einnehmen, eingenommen, übernehmen, besetzen, kapern
  fr: capturer, conquérir, conquis, conquête, s'emparer, occuper, prise
- en: control, owner, owns, ownership, belong, hold, held
  de: Kontrolle, kontrollieren, gehören, gehört, Besitzer, besitzen, halten
  fr: contrôle, contrôler, appartenir, appartient, propriétaire, posséder
- en: leave, left behind, vacate, abandon, move out
  de: verlassen, verlässt, zurücklassen, räumen
  fr: quitter, laisser, abandonner
- en: enter, move into, walk into, go into, sail into
  de: betreten, einlaufen, einmarschieren
  fr: entrer, pénétrer
- en: home, capital, homeland, home area, starting area
  de: Heimat, Heimatgebiet, Hauptstadt, Stammsitz
  fr: capitale, fief natal, zone d'origine
- en: transport, convoy, ferry, carry, bridge, chain, cross, across
  de: Transport, transportieren, Konvoi, übersetzen, Brücke, Kette, überqueren
  fr: transport, transporter, convoi, pont, chaîne, traverser
- en: ally, allied, alliance, friend, third party, third player
  de: Verbündeter, verbündet, Bündnis, Allianz
  fr: allié, alliance
- en: bid, bidder, auction, bet, wager
  de: bieten, bietet, geboten, Gebot, Bieter, Versteigerung, Auktion
  fr: enchère, enchérir, mise, miser, enchérisseur
- en: wildling, night's watch, nights watch, barbarian, mammoth, savages
  de: Wildling, Nachtwache, Mammut
  fr: sauvageon, garde de nuit, mammouth
- en: iron throne, throne
  de: Eiserner Thron, Thron
  fr: trône de fer, trône
- en: fiefdom, fief
  de: Lehen, Lehnswesen, Lehensgüter
  fr: fief
- en: king's court, kings court, court
  de: Königshof, Hof
  fr: cour royale, cour du roi, cour
- en: raven, crow, bird, messenger
  de: Rabe, Botenrabe, Krähe, Vogel
  fr: corbeau, oiseau, messager
- en: blade, valyrian, valyrian steel blade, valyrian sword, vsb
  de: Klinge, valyrisch, valyrisches Schwert, Stahlklinge
  fr: lame, valyrien, acier valyrien, épée valyrienne
- en: influence
  de: Einfluss
  fr: influence
- en: house card, character card, leader card, combat card, battle card, leader, general, hero, commander
  de: Hauskarte, Charakterkarte, Kampfkarte, Anführer, Heerführer
  fr: carte maison, carte de maison, carte personnage, carte de combat
- en: house, faction, family
  de: Haus, Häuser, Fraktion
  fr: maison, faction
- en: westeros card, event card, event
  de: Westeroskarte, Ereigniskarte, Ereignis
  fr: carte westeros, événement
- en: neutral, neutral force, garrison, npc
  de: neutral, Streitmacht, Garnison
  fr: neutre, force neutre, garnison
- en: king's landing, kings landing
  de: Königsmund
  fr: Port-Réal
- en: eyrie
  de: Hohenehr
  fr: Eyrié
- en: sunspear
  de: Sonnspeer, Sonnenspeer
  fr: Lancehélion
- en: highgarden
  de: Rosengarten
  fr: Hautjardin
- en: greyjoy, kraken
  de: Graufreud, Greyjoy
  fr: Greyjoy
- en: lannister
  de: Lennister, Lannister
  fr: Lannister
- en: martell, dorne
  de: Martell, Dorne
  fr: Martell, Dorne
- en: torch, flame, fire
  de: Fackel, Flamme, Feuer
  fr: torche, flamme, feu
