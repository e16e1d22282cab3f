title:
  en: A Game of Thrones
  de: Der Eiserne Thron
  fr: Le Trône de Fer

emblem: throne

boxes:
  base:
    en: Base game
    de: Grundspiel
    fr: Jeu de base
  martell:
    en: House Martell
    de: Haus Martell
    fr: Maison Martell
  new-house-cards:
    en: New house cards
    de: Neue Hauskarten
    fr: Nouvelles cartes Maison
  fortifications:
    en: Fortifications
    de: Befestigungen
    fr: Fortifications
  siege-engines:
    en: Siege engines
    de: Belagerungsmaschinen
    fr: Engins de siège
  ports:
    en: Ports
    de: Häfen
    fr: Ports
  one-time-orders:
    en: One-time orders
    de: Spezialbefehle
    fr: Ordres uniques
  westeros-queue:
    en: Open Westeros cards
    de: Alternative Westerosphase
    fr: Cartes Westeros visibles
  random-cards:
    en: Random house cards
    de: Alternative Kampfphase
    fr: Cartes Maison au hasard
  three-players:
    en: Revised three-player game
    de: Überarbeitetes Spiel zu dritt
    fr: Partie à trois révisée

sections:
  setup:
    en: Setting up
    de: Spielaufbau
    fr: Mise en place
  round:
    en: The round
    de: Die Runde
    fr: Le tour de jeu
  victory:
    en: Winning
    de: Spielsieg
    fr: La victoire
  westeros:
    en: Westeros cards
    de: Westeroskarten
    fr: Cartes Westeros
  supply:
    en: Supply
    de: Nachschub
    fr: Ravitaillement
  muster:
    en: Mustering
    de: Appell
    fr: Recrutement
  tracks:
    en: Influence tracks
    de: Einflusspfade
    fr: Pistes d'influence
  bidding:
    en: Bidding
    de: Bieten
    fr: Enchères
  wildlings:
    en: Wildlings
    de: Wildlinge
    fr: Sauvageons
  orders:
    en: Orders
    de: Befehle
    fr: Ordres
  raven:
    en: Messenger Raven
    de: Botenrabe
    fr: Corbeau messager
  raid:
    en: Raids
    de: Plündern
    fr: Raids
  march:
    en: Marches
    de: Marsch
    fr: Marches
  transport:
    en: Ship transport
    de: Schiffstransport
    fr: Transport maritime
  control:
    en: Control
    de: Kontrolle
    fr: Contrôle
  consolidate:
    en: Consolidate Power
    de: Zusammenziehen der Kräfte
    fr: Consolidation de pouvoir
  combat:
    en: Battle
    de: Kampf
    fr: Combat
  support:
    en: Support
    de: Unterstützung
    fr: Soutien
  house-cards:
    en: House cards
    de: Hauskarten
    fr: Cartes Maison
  blade:
    en: Valyrian Steel Blade
    de: Valyrische Klinge
    fr: Lame d'acier valyrien
  casualties:
    en: Casualties
    de: Verluste
    fr: Pertes
  retreat:
    en: Retreats
    de: Rückzug
    fr: Retraite
  routed:
    en: Routed units
    de: Geschlagene Einheiten
    fr: Unités en déroute
  neutral:
    en: Neutral forces
    de: Neutrale Armeen
    fr: Forces neutres
  variants:
    en: A Clash of Kings
    de: Die Thronkriege
    fr: A Clash of Kings
  martell:
    en: House Martell
    de: Haus Martell
    fr: Maison Martell
  fortification:
    en: Fortifications
    de: Befestigungen
    fr: Fortifications
  siege-engine:
    en: Siege engines
    de: Belagerungsmaschinen
    fr: Engins de siège
  port:
    en: Ports
    de: Häfen
    fr: Ports
  one-time:
    en: One-time orders
    de: Spezialbefehle
    fr: Ordres uniques
  westeros-queue:
    en: Open Westeros cards
    de: Alternative Westerosphase
    fr: Cartes Westeros visibles
  random-cards:
    en: Random house cards
    de: Alternative Kampfphase
    fr: Cartes Maison au hasard
  three-players:
    en: Revised three-player game
    de: Überarbeitetes Spiel zu dritt
    fr: Partie à trois révisée
  symbol:
    en: Symbols and pieces
    de: Symbole und Spielsteine
    fr: Symboles et pièces

sources:
  clash-of-kings:
    en: A Clash of Kings rulebook (German edition)
    de: Regelheft „Die Thronkriege“
    fr: Règles de A Clash of Kings (édition allemande)
  rulebook:
    en: First-edition rulebook, seen only in extracts
    de: Regelheft der ersten Edition, nur in Auszügen eingesehen
    fr: Règles de la première édition, vues seulement par extraits
  faq:
    en: Official first-edition FAQ, as quoted by players
    de: Offizielle FAQ der ersten Edition, von Spielern zitiert
    fr: FAQ officielle de la première édition, citée par des joueurs
  summaries:
    en: Players' accounts of the first edition
    de: Berichte von Spielern zur ersten Edition
    fr: Résumés de la première édition écrits par des joueurs
  cards:
    en: Players' transcriptions of the house cards
    de: Abschriften der Hauskarten durch Spieler
    fr: Transcriptions des cartes Maison par des joueurs
  second-edition:
    en: Second-edition rules
    de: Regeln der zweiten Edition
    fr: Règles de la seconde édition
  memory:
    en: The base game as remembered
    de: Das Grundspiel aus der Erinnerung
    fr: Le jeu de base, de mémoire

turn_order:
- rule: thrones.westeros.phase
  box: base
  text:
    en: 'Westeros phase, from round 2: turn up cards I, II and III, move the wildlings, then resolve the cards in
      order.'
    de: 'Westerosphase, ab Runde 2: Karten I, II und III aufdecken, Wildlinge vorrücken, dann die Karten der Reihe
      nach ausführen.'
    fr: 'Phase Westeros, dès le tour 2 : révélez les cartes I, II et III, avancez les sauvageons, puis résolvez les
      cartes dans l''ordre.'
- rule: thrones.westeros-queue.rows
  box: westeros-queue
  text:
    en: Use the front card of each row, then move the rows up and refill them.
    de: Es gilt die vorderste Karte jeder Reihe; danach nachrücken und auffüllen.
    fr: Jouez la première carte de chaque rangée, puis décalez et complétez les rangées.
- rule: thrones.one-time.placement
  box: one-time-orders
  text:
    en: In turn order, each house may place one one-time order face down.
    de: In Spielerreihenfolge darf jedes Haus einen Spezialbefehl verdeckt legen.
    fr: Dans l'ordre du tour, chaque maison peut poser un ordre unique face cachée.
- rule: thrones.orders.placement
  box: base
  text:
    en: 'Planning phase: everyone places orders face down, then all are turned up.'
    de: 'Planungsphase: Alle legen ihre Befehle verdeckt, dann wird aufgedeckt.'
    fr: 'Phase de programmation : tous posent leurs ordres face cachée, puis on les révèle.'
- rule: thrones.raven.swap
  box: base
  text:
    en: The raven's holder may swap one order.
    de: Wer den Raben hat, darf einen Befehl austauschen.
    fr: Le détenteur du corbeau peut échanger un ordre.
- rule: thrones.raid.targets
  box: base
  text:
    en: 'Raids: one each in turn order, until none is left.'
    de: 'Plündern: reihum je ein Befehl, bis keiner mehr liegt.'
    fr: 'Raids : un chacun dans l''ordre du tour, jusqu''au dernier.'
- rule: thrones.march.move
  box: base
  text:
    en: 'Marches: one each in turn order, each with at most one battle.'
    de: 'Märsche: reihum je einer, mit höchstens einem Kampf.'
    fr: 'Marches : une chacun dans l''ordre du tour, avec un combat au plus.'
- rule: thrones.combat.steps
  box: base
  text:
    en: 'A battle: support, house cards, blade, result, casualties, retreat.'
    de: 'Ein Kampf: Unterstützung, Hauskarten, Klinge, Ergebnis, Verluste, Rückzug.'
    fr: 'Un combat : soutien, cartes Maison, lame, résultat, pertes, retraite.'
- rule: thrones.consolidate.power
  box: base
  text:
    en: 'Consolidate Power: 1 power an order, plus 1 a crown.'
    de: 'Zusammenziehen der Kräfte: 1 Stärke-Spielmarke je Befehl, dazu 1 je Krone.'
    fr: 'Consolidation de pouvoir : 1 pion Pouvoir par ordre, plus 1 par couronne.'
- rule: thrones.round.end
  box: base
  text:
    en: 'End of the round: clear the orders; routed units, blade and raven are ready again.'
    de: 'Rundenende: Befehle abräumen; geschlagene Einheiten, Klinge und Rabe sind wieder bereit.'
    fr: 'Fin du tour : retirez les ordres ; les unités en déroute, la lame et le corbeau sont de nouveau prêts.'

easily_forgotten:
- rule: thrones.supply.level
  box: base
  text:
    en: Taking or losing barrels changes nothing until a Supply card comes up.
    de: Eroberte oder verlorene Fässer zählen erst bei der nächsten Nachschub-Karte.
    fr: Les tonneaux gagnés ou perdus ne comptent qu'à la prochaine carte Ravitaillement.
- rule: thrones.orders.stars
  box: base
  text:
    en: Your place at the King's Court limits your starred orders.
    de: Dein Platz bei den Hofintrigen begrenzt deine Sternchen-Befehle.
    fr: Votre rang à la Cour royale limite vos ordres étoilés.
- rule: thrones.consolidate.starred
  box: base
  text:
    en: The starred Consolidate Power order cannot muster in this edition.
    de: Zusammenziehen der Kräfte mit Stern erlaubt in dieser Edition keinen Appell.
    fr: Dans cette édition, la consolidation étoilée ne permet pas de recruter.
- rule: thrones.support.land-and-sea
  box: base
  text:
    en: Ships may support and raid the land; land units never reach the sea.
    de: Schiffe unterstützen und plündern auch an Land; Landeinheiten nie auf See.
    fr: Les navires soutiennent et pillent la terre ; les unités terrestres n'atteignent jamais la mer.
- rule: thrones.control.power-token
  box: base
  text:
    en: Leave a power token when your last unit goes, or lose the area.
    de: Zieht die letzte Einheit ab, lass eine Stärke-Spielmarke zurück, sonst ist das Gebiet verloren.
    fr: Quand votre dernière unité part, laissez un pion Pouvoir, sinon la zone est perdue.
- rule: thrones.combat.tie
  box: base
  text:
    en: Fiefdoms decides a tied battle; the throne decides ties in bidding.
    de: Im Kampf entscheidet bei Gleichstand der Lehen-Pfad, beim Bieten der Thron.
    fr: Les Fiefs départagent un combat ; le trône départage les enchères.
- rule: thrones.routed.strength
  box: base
  text:
    en: Routed units count 0, and die if they must retreat again.
    de: Geschlagene Einheiten zählen 0 und gehen bei einem zweiten Rückzug verloren.
    fr: Les unités en déroute valent 0 et meurent si elles doivent encore reculer.
- rule: thrones.bidding.bid
  box: base
  text:
    en: Every bid is spent, win or lose.
    de: Jedes Gebot wird bezahlt, auch das unterlegene.
    fr: Toute mise est dépensée, gagnante ou non.
- rule: thrones.wildlings.zero
  box: base
  text:
    en: Wildlings of strength 0 still attack, and someone gets a card back.
    de: Auch Wildlinge der Stärke 0 greifen an, und jemand erhält eine Karte zurück.
    fr: Même de force 0, les sauvageons attaquent, et quelqu'un récupère une carte.
- rule: thrones.martell.victory
  box: martell
  text:
    en: With six players, six cities and strongholds win at once.
    de: Zu sechst siegen sechs Städte und Festungen sofort.
    fr: À six joueurs, six villes et forteresses donnent aussitôt la victoire.
- rule: thrones.house-cards.new-set
  box: new-house-cards
  text:
    en: Everyone plays the set with the crown on its back.
    de: Alle spielen den Kartensatz mit der Krone auf der Rückseite.
    fr: Tout le monde joue les cartes dont le dos porte une couronne.
- rule: thrones.fortification.knights
  box: fortifications
  text:
    en: Against a fortification, knights on the attacking side count 1.
    de: Gegen eine Befestigung zählen Ritter auf der Seite des Angreifers nur 1.
    fr: Contre une fortification, les chevaliers du camp attaquant valent 1.
- rule: thrones.fortification.loss
  box: fortifications
  text:
    en: A fortification goes with the last unit, even if a power token stays.
    de: Mit der letzten Einheit verschwindet die Befestigung, auch trotz Stärke-Spielmarke.
    fr: Une fortification disparaît avec la dernière unité, même si un pion Pouvoir reste.
- rule: thrones.siege-engine.retreat
  box: siege-engines
  text:
    en: A beaten siege engine is destroyed, on top of any casualties.
    de: Eine besiegte Belagerungsmaschine wird zusätzlich zu den Verlusten zerstört.
    fr: Un engin de siège vaincu est détruit, en plus des pertes.
- rule: thrones.port.support
  box: ports
  text:
    en: Ships in a port support only its sea, never the land.
    de: Schiffe im Hafen unterstützen nur ihr Seegebiet, nie das Land.
    fr: Les navires au port ne soutiennent que leur mer, jamais la terre.
- rule: thrones.port.trade
  box: ports
  text:
    en: On a Game of Thrones card, each open port with a ship earns 1 power.
    de: Bei „Spiel der Throne“ bringt jeder nicht blockierte Hafen mit Schiff 1 Stärke-Spielmarke.
    fr: Avec la carte Le Jeu des trônes, chaque port sans blocus abritant un navire rapporte 1 pion Pouvoir.
- rule: thrones.one-time.two-orders
  box: one-time-orders
  text:
    en: Empty an area, and the other order lying there is lost.
    de: Wer ein Gebiet räumt, verliert den zweiten Befehl darin.
    fr: Videz une zone, et l'autre ordre qui s'y trouve est perdu.
- rule: thrones.westeros-queue.winter
  box: westeros-queue
  text:
    en: Winter is Coming draws from the deck, not from the row.
    de: Bei „Der Winter naht“ kommt der Ersatz vom Stapel, nicht aus der Reihe.
    fr: L'hiver vient fait piocher dans le paquet, pas dans la rangée.
- rule: thrones.random-cards.refresh
  box: random-cards
  text:
    en: Discards come back after the fifth card, not the seventh.
    de: Die Ablage kommt schon nach der fünften Karte zurück.
    fr: La défausse revient après la cinquième carte, pas la septième.
- rule: thrones.three-players.overlay
  box: three-players
  text:
    en: Read your stars from the overlay, not from the board.
    de: Die Sterne stehen auf der Auflage, nicht auf dem Spielplan.
    fr: Lisez vos étoiles sur le cache, pas sur le plateau.
