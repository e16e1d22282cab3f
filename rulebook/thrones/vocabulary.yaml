# Words that lookup takes for the same thing, in this game. Model-written.
# A word may be in several groups. Inflections need no entry of their own, unless they are irregular.
groups:
- en: ship, boat, fleet, navy, vessel, galley, warship
  de: Schiff, Boot, Flotte, Schiffseinheit, Kahn
  fr: navire, bateau, flotte, vaisseau, nef, barque
- en: knight, horse, cavalry, horseman, horsemen, horsey
  de: Ritter, Pferd, Kavallerie, Reiterei, Rittereinheit, Reiter
  fr: chevalier, cheval, chevaux, cavalerie, cavalier
- en: footman, footmen, infantry, soldier, foot soldier, pawn, footie, foot, infantryman
  de: Fußsoldat, Fußvolk, Fußtruppe, Soldat, Infanterie, Infanterieeinheit, Infanterist, Fußsoldaten
  fr: fantassin, soldat, infanterie, piéton
- en: siege engine, siege, catapult, trebuchet, siege tower, siege weapon, siege machine, ram, engine
  de: Belagerungsmaschine, Belagerungsturm, Belagerungswaffe, Belagerungsgerät, Belagerung, Katapult, Rammbock
  fr: engin de siège, machine de siège, tour de siège, arme de siège, siège, catapulte, trébuchet, engin, machine de
    guerre, bélier
- en: unit, troop, piece, figure, men, guys, miniature
  de: Einheit, Truppe, Figur
  fr: unité, troupe, figurine
- en: army, stack
  de: Armee, Heer, Streitmacht
  fr: armée
- en: area, region, territory, province, zone, space, tile, hex, location, county
  de: Gebiet, Region, Provinz, Territorium, Feld, Zone, Landgebiet, Landzone
  fr: zone, région, territoire, province, case
- en: land, ground, coast, shore, mainland, ashore, coastal
  de: Land, Küste, Festland, Landgebiet, Landzone, Landfeld
  fr: terre, terrestre, côte, côtier
- en: sea, water, ocean, naval, bay
  de: See, Meer, Wasser, Ozean, Seegebiet, Seezone, Seefeld, Meeresgebiet
  fr: mer, maritime, eau, océan, naval
- en: port, harbour, harbor, dock, docked, haven
  de: Hafen, Hafenspielmarke
  fr: port, portuaire, quai
- en: blockade, blockaded, enemy outside, fleet outside, ships outside
  de: Blockade, blockiert, blockieren, vor dem Hafen
  fr: blocus, bloqué
- en: adjacent, neighbour, neighbor, neighbouring, next to, border, bordering, adjoining, nearby, touching, beside
  de: angrenzend, benachbart, Nachbar, Nachbargebiet, grenzen, nebenan, neben
  fr: adjacent, voisin, frontière, limitrophe, à côté
- en: castle, city, stronghold, town, fortress
  de: Burg, Stadt, Festung, Schloss
  fr: château, cité, ville, forteresse, place forte
- en: fortification, fort, fortify, fortified, wall, palisade
  de: Befestigung, befestigen, befestigt, Mauer, Wall, Fort, Befestigungsanlage
  fr: fortification, fortifier, fort, rempart, muraille
- en: fortification icon, tower, tower icon, fort icon, fortification symbol, castle icon
  de: Befestigungssymbol, Turm, Turmsymbol
  fr: icône de fortification, icône fortification, symbole de fortification, icône tour
- en: order, command
  de: Befehl, Befehlsmarker, Befehlsspielmarke
  fr: ordre
- en: one time order, one time, onetime, one off, one shot, single use order, special token, oto, square order, square
    token
  de: Spezialbefehl, Einmalbefehl, einmaliger Befehl, Einmal-Befehl
  fr: ordre unique, ordre à usage unique, usage unique, ordre exceptionnel
- en: star, starred, special order
  de: Stern, Sternbefehl, Sonderbefehl, Sternchenbefehl
  fr: étoile, étoilé, ordre spécial, ordres spéciaux
- en: march, move, movement
  de: Marsch, marschieren, bewegen, Bewegung
  fr: marche, marcher, déplacer, mouvement
- en: raid, raider, pillage, plunder, burn
  de: Überfall, überfallen, plündern, Plünderung, Raubzug, geplündert, Plünderbefehl
  fr: raid, piller, pillage, razzia
- en: steal, rob, pillage, plunder, loot
  de: stehlen, klauen, rauben, plündern
  fr: voler, piller, pillage
- en: support, help, assist, aid, back up, reinforce, supporter
  de: Unterstützung, unterstützen, unterstützt, helfen, hilft, Hilfe, Beistand
  fr: soutien, soutenir, soutient, soutiennent, aider, aide, appui, renfort, support
- en: defence, defense, defend, defender, defensive
  de: Verteidigung, verteidigen, Verteidiger, Abwehr, Defensive, defensiv
  fr: défense, défendre, défenseur, défensif
- en: attack, attacker, assault, invade, offensive, offense
  de: Angriff, angreifen, greifen, Angreifer, angegriffen, greift, Attacke, attackieren, Offensive, offensiv, Invasion
  fr: attaque, attaquer, attaquant, assaut, envahir
- en: battle, combat, fight, fought, war, skirmish
  de: Kampf, kämpfen, Schlacht, Gefecht, Kampfhandlung
  fr: bataille, combat, combattre, affrontement
- en: strength, strong, combat value
  de: Stärke, stark, Kampfstärke, Kampfkraft, Angriffsstärke, Verteidigungsstärke
  fr: force, puissance
- en: consolidate, consolidate power, consolidation, cp, crown order
  de: Machtzuwachs, Macht festigen, festigen, Konsolidierung, konsolidieren, Machtbefehl, Zusammenziehen der Kräfte,
    Kräfte zusammenziehen, Zusammenziehen, Kronenbefehl
  fr: consolidation, consolider, consolidation de pouvoir, ordre couronne
- en: power, money, coin, influence token, cash, pt
  de: Macht, Machtmarker, Geld, Münze, Stärke-Spielmarke, Stärkespielmarke, Stärkemarke, Stärkemarker, Stärkepunkt
  fr: pouvoir, argent, jeton d'influence, pion d'influence, point d'influence
- en: crown
  de: Krone
  fr: couronne
- en: supply, barrel, food, grain, keg
  de: Versorgung, Nachschub, Fass, Fässer, Vorrat, Nachschubmenge, Nachschublevel
  fr: ravitaillement, approvisionnement, tonneau, baril, vivres
- en: muster, recruit, build, raise, produce, spawn, train, hire
  de: Rekrutierung, rekrutieren, Musterung, mustern, ausheben, anwerben, bauen, gebaut, aufstellen, errichten, Appell,
    Apell, ausgehoben
  fr: recrutement, recruter, enrôler, lever, construire, bâtir, produire, mobilisation, mobiliser, levée
- en: upgrade, promote, convert, turn into, transform
  de: aufwerten, Aufwertung, aufrüsten, befördern, umwandeln, aufgerüstet
  fr: améliorer, amélioration, promouvoir, transformer, convertir
- en: retreat, flee, fled, run away, withdraw, fall back, escape, pull back
  de: Rückzug, zurückziehen, fliehen, flieht, geflohen, zurückgezogen, Flucht, ausweichen
  fr: retraite, fuir, fui, fuite, replier, repli, reculer
- en: routed, routing, lying down, knocked over, tipped, on their side, laid down, tired, rout, exhausted, on its side
  de: versprengt, geschlagene, liegend, hingelegt, demoralisiert, erschöpft, geschlagen, besiegte Einheit
  fr: déroute, dérouté, couché
- en: casualty, losses, kill, die, damage, hit, wound
  de: Verlust, Opfer, sterben, töten, Treffer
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
- en: leave, left behind, vacate, abandon, move out, walk out, march out
  de: verlassen, verlässt, zurücklassen, räumen, aufgeben, Aufgabe, abziehen
  fr: quitter, laisser, abandonner, évacuer
- en: enter, move into, walk into, go into, sail into
  de: betreten, einlaufen, einmarschieren
  fr: entrer, pénétrer
- en: home, capital, homeland, home area, starting area, home base, homebase
  de: Heimat, Heimatgebiet, Hauptstadt, Stammsitz, Heimatland
  fr: capitale, fief natal, zone d'origine
- en: transport, convoy, ferry, carry, bridge, chain, cross, across
  de: Transport, transportieren, Konvoi, übersetzen, Brücke, Kette, überqueren
  fr: transport, transporter, convoi, pont, chaîne, traverser
- en: ally, allied, alliance, friend, third party, third player
  de: Verbündeter, verbündet, Bündnis, Allianz
  fr: allié, alliance
- en: bid, bidder, auction, bet, wager, bidding war
  de: bieten, bietet, geboten, Gebot, Bieter, Versteigerung, Auktion, Höchstgebot
  fr: enchère, enchérir, mise, miser, enchérisseur
- en: wildling, night's watch, nights watch, barbarian, mammoth, savages
  de: Wildling, Nachtwache, Mammut
  fr: sauvageon, garde de nuit, mammouth
- en: iron throne, throne
  de: Eiserner Thron, Thron, Eisenthron
  fr: trône de fer, trône
- en: fiefdom, fief
  de: Lehen, Lehnswesen, Lehensgüter
  fr: fief
- en: king's court, kings court, court
  de: Königshof, Hof, Hofintrigen
  fr: cour royale, cour du roi, cour
- en: raven, crow, bird, messenger
  de: Rabe, Botenrabe, Krähe, Vogel
  fr: corbeau, oiseau, messager
- en: blade, valyrian, valyrian steel blade, valyrian sword, vsb
  de: Klinge, valyrisch, valyrisches Schwert, Stahlklinge
  fr: lame, valyrien, acier valyrien, épée valyrienne
- en: influence
  de: Einfluss, Einflussbereich, Einflusspfad, Einflussleiste
  fr: influence
- en: house card, character card, leader card, combat card, battle card, leader, general, hero, commander
  de: Hauskarte, Charakterkarte, Kampfkarte, Anführer, Heerführer, Personenkarte
  fr: carte maison, carte de maison, carte personnage, carte de combat, carte de personnage, carte leader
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
- en: overlay
  de: Auflage, Spielplanauflage
  fr: cache, surcouche, calque
- en: defeat, beat, overcome
  de: besiegen, schlagen
  fr: battre, vaincre
