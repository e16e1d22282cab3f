# Words that lookup takes for the same thing, in any game. Model-written.
# A word may be in several groups. Inflections need no entry of their own, unless they are irregular.
groups:
- en: how many, how much, number of, amount
  de: wie viele, wie viel, wieviele, wieviel, Anzahl
  fr: combien, nombre
- en: limit, maximum, max, at most, cap, capacity, too many, fit, no more than, exceed, limitation, over the limit
  de: Limit, Maximum, maximal, max, höchstens, Obergrenze, Grenze, begrenzt, zu viele, passen in, überschreiten,
    Beschränkung, Begrenzung, Höchstzahl
  fr: limite, maximum, max, au plus, plafond, capacité, trop, dépasser, limitation, contrainte
- en: who, whose, which player
  de: wer, wem, wen, wessen, welcher Spieler
  fr: qui, quel joueur
- en: when, timing, at what point
  de: wann, Zeitpunkt
  fr: quand, à quel moment
- en: where, which area
  de: wo, wohin, welches Gebiet
- en: not, no, without, never, cannot, cant, dont, doesnt, none, nothing, nobody, wont, isnt, arent, didnt, no one,
    unable
  de: nicht, kein, keine, keinen, ohne, nie, niemals, nichts, niemand
  fr: pas, sans, jamais, aucun, aucune, rien, personne, impossible, plus de
- en: must, have to, has to, mandatory, compulsory, required, forced to, obliged, optional, voluntary, obligatory,
    necessary
  de: muss, müssen, Pflicht, zwingend, verpflichtet, freiwillig, notwendig, nötig, gezwungen, zwingt
  fr: doit, dois, doivent, faut, obligatoire, obligé, facultatif, nécessaire, forcé de
- en: ban, forbid, forbidden, prohibited, illegal, not allowed
  de: Verbot, verboten, verbieten, untersagt
  fr: interdit, interdire, interdiction
- en: again, twice, more than once, two times, second time, multiple times, several times, reuse, repeat, reusable,
    another time, how often, re use
  de: erneut, nochmal, zweimal, mehrmals, mehrfach, wiederverwenden, wie oft, wieder, noch einmal, nochmals
  fr: à nouveau, deux fois, plusieurs fois, réutiliser, encore, de nouveau, combien de fois, rejouer
- en: once, one time, single use, one use
  de: einmal, einmalig
  fr: une fois, une seule fois
- en: several, multiple, more than one
  de: mehrere
  fr: plusieurs
- en: same, equal, identical
  de: gleich, selbe, dieselbe, derselbe, demselben
  fr: même, égal, identique
- en: tie, tied, tiebreak, tiebreaker, drawn battle, stalemate, equal strength, same strength, same number, same bid,
    same amount
  de: Gleichstand, Unentschieden, Patt, gleich viele, gleich stark, gleiches Gebot
  fr: égalité, ex aequo, départager, match nul
- en: 1, one, single, lone, alone
  de: 1, eins, einzeln, allein
  fr: 1, seul, isolé
- en: 2, two, double, both, pair
  de: 2, zwei, doppelt, beide
  fr: 2, deux, double
- en: 3, three, triple
  de: 3, drei, dritt
  fr: 3, trois
- en: 4, four
  de: 4, vier, viert
  fr: 4, quatre
- en: 5, five
  de: 5, fünf, fünft
  fr: 5, cinq
- en: 6, six, sixth
  de: 6, sechs, sechst
  fr: 6, six, sixième
- en: 7, seven, seventh
  de: 7, sieben, siebte
  fr: 7, sept, septième
- en: 8, eight
  de: 8, acht
  fr: 8, huit
- en: 9, nine
  de: 9, neun
  fr: 9, neuf
- en: 10, ten, tenth
  de: 10, zehn
  fr: 10, dix
- en: 12, twelve
  de: 12, zwölf
  fr: 12, douze
- en: 0, zero
  de: 0, null
  fr: 0, zéro
- en: first
  de: erste, zuerst
  fr: premier, première, d'abord
- en: last, final
  de: letzte
  fr: dernier, dernière, final
- en: next, upcoming, following
  de: nächste, kommende
  fr: prochain, suivant
- en: before, prior
  de: vor, bevor, vorher
  fr: avant
- en: after, afterwards
  de: nach, nachdem, danach
  fr: après
- en: immediately, at once, right away, instantly, straight away, instant, right now
  de: sofort, unmittelbar, direkt
  fr: immédiatement, tout de suite, aussitôt, instantanément
- en: any time, anytime, out of turn, whenever
  de: jederzeit
  fr: à tout moment, n'importe quand, n'importe quel moment
- en: start, begin, beginning, initial, opening
  de: Start, starten, Beginn, beginnen, Anfang, anfangen, beginnt, fängt
  fr: début, départ, commencer, débuter, initial
- en: set up, setup
  de: Aufbau, aufbauen, Spielaufbau, Vorbereitung
  fr: mise en place, installation, installer
- en: end, finish, complete, game over, done, over with
  de: Ende, Schluss, enden, beenden, beendet, vorbei, abgeschlossen, fertig, zu Ende
  fr: fin, finir, terminer, achevé
- en: win, won, winner, victory, victorious
  de: siegreich, gewinnen, gewinnt, gewonnen, Gewinner, Sieg, Sieger, siegen
  fr: gagner, victorieux, gagnant, victoire, vainqueur, remporter, l'emporte
- en: lose, lost, loser, loss, beaten, fail
  de: verlieren, verliert, verloren, Verlierer, Niederlage, unterlegen, scheitern
  fr: perdre, perd, perdu, perdant, défaite, vaincu, échouer
- en: kill, destroy, die, died, dead, death, eliminate, slay, wiped out, killed off, knocked out, perish, sunk, sink
  de: töten, getötet, zerstören, zerstört, vernichten, vernichtet, sterben, stirbt, tot, ausscheiden, ausgeschieden,
    scheidet, versenken, versenkt, Tod
  fr: tuer, détruire, détruit, mourir, meurt, meurent, mort, éliminer, couler
- en: player, people, person
  de: Spieler, Mitspieler, Personen
  fr: joueur
- en: game
  de: Spiel, Partie
  fr: jeu, partie
- en: play
  de: spielen, spielt, gespielt, ausspielen
  fr: jouer
- en: use, activate, trigger
  de: benutzen, nutzen, verwenden, einsetzen, aktivieren, Aktivierung, auslösen, anwenden, Anwendung, Gebrauch,
    eingesetzt
  fr: utiliser, activer, activation, déclencher, employer, se servir
- en: card
  de: Karte
  fr: carte
- en: token, marker, counter, chit, chip
  de: Marker, Plättchen, Spielmarke, Marke, Chip, Spielstein, Spielmarken
  fr: jeton, pion, marqueur
- en: symbol, icon, look like, looks, sign, picture, pictogram, logo, image, drawing of
  de: Symbol, Zeichen, Icon, Bild, aussehen, sieht
  fr: symbole, icône, signe, pictogramme, dessin, logo, ressembler
- en: board, map
  de: Spielplan, Plan, Brett, Spielbrett, Tableau
  fr: plateau
- en: deck, pile, stack
  de: Stapel, Deck, Nachziehstapel
  fr: paquet, pile, deck, pioche
- en: draw, drew, drawn, pick up
  de: ziehen, zieht, gezogen, nachziehen
  fr: piocher, tirer
- en: discard, throw away
  de: abwerfen, abgeworfen, ablegen, abgelegt, Ablage, Ablagestapel, abgeben
  fr: défausser, défausse, jeter
- en: shuffle, reshuffle
  de: mischen, gemischt
  fr: mélanger, remélanger
- en: hand
  de: Hand, Hände
  fr: main
- en: reveal, flip, turn over, turn up, face up, uncover
  de: aufdecken, aufgedeckt, umdrehen, offen
  fr: révéler, dévoiler, face visible
- en: face down, facedown, secret, hidden
  de: verdeckt, geheim
  fr: face cachée, secret
- en: show, see, look at, view, peek, public, visible, open information
  de: zeigen, sehen, ansehen, anschauen, einsehen, sichtbar
  fr: montrer, voir, regarder, consulter, visible
- en: cost, price, pay, paid, spend, spent, afford, buy, expensive
  de: Kosten, kostet, Preis, zahlen, bezahlen, bezahlt, ausgeben, kaufen
  fr: coût, coûter, prix, payer, dépenser, acheter
- en: gain, earn, receive, collect, income, yield
  de: erhalten, erhält, bekommen, bekommt, kriegen, sammeln, Einkommen
  fr: recevoir, reçoit, obtenir, récolter, rapporter, revenu, collecter
- en: give, gave, donate, hand over, lend, gift
  de: geben, gibt, schenken, weitergeben
  fr: donner, prêter, offrir
- en: swap, exchange, trade, replace, switch, change, substitute
  de: tauschen, austauschen, ersetzen, wechseln, ändern
  fr: échanger, remplacer, changer
- en: keep, kept, stay, remain, retain, carry over, save, survive, persist, leftover
  de: behalten, bleiben, bleibt, aufsparen, aufheben, sparen, übrig
  fr: garder, conserver, rester, économiser
- en: return, get back, take back, come back, go back, recover, regain, retrieve, back
  de: zurück, zurückbekommen, zurücknehmen, zurückkehren, wiederbekommen
  fr: récupérer, reprendre, revenir, revient, retour
- en: remove, take off, take away, get rid of, disband, gone, disappear, vanish
  de: entfernen, entfernt, wegnehmen, auflösen, verschwinden, verfallen, weg
  fr: retirer, enlever, supprimer, disparaître
- en: cancel, negate, ignore, nullify, prevent, stop, block, avoid, dodge, counteract
  de: annullieren, ignorieren, verhindern, stoppen, blocken, vermeiden, abwenden, aufgehoben
  fr: annuler, ignorer, empêcher, bloquer, éviter
- en: refuse, decline, reject, turn down, veto
  de: ablehnen, abgelehnt, verweigern, verzichten, zurückweisen
  fr: refuser, rejeter, décliner
- en: choose, chose, chosen, pick, decide, select, choice, determine
  de: wählen, wählt, auswählen, aussuchen, entscheiden, bestimmen, Wahl, ausgewählt, gewählt
  fr: choisir, choix, décider, trancher
- en: place, put, lay, assign
  de: legen, legt, gelegt, platzieren, setzen, stellen
  fr: placer, poser, mettre
- en: move, movement, walk, advance, step
  de: bewegen, Bewegung, vorrücken, rückt, laufen, Schritt
  fr: déplacer, déplacement, bouger, avancer, mouvement
- en: split, divide, share, pool together, between
  de: aufteilen, teilen, verteilen, zusammenlegen
  fr: diviser, répartir, séparer, partager, scinder
- en: combine, mix, together, combination, merge, join
  de: kombinieren, zusammen, gemeinsam, vereinen, kompatibel
  fr: combiner, ensemble, cumuler, compatible, fusionner, regrouper
- en: empty, vacant, unoccupied, abandoned
  de: leer, unbesetzt
  fr: vide, inoccupé
- en: run out, ran out, runs out, exhausted, used up, none left, not enough, too few, out of, no more, no spare, all
    used, is empty
  de: aufgebraucht, ausgegangen, nicht genug, zu wenig, alle verbraucht, keine mehr
  fr: épuisé, pas assez, à court
- en: missing, lack, short of
  de: fehlen, fehlt, fehlend
  fr: manquer, manquant
- en: order of, sequence, turn order, what order, which order, play order, initiative
  de: Reihenfolge, Zugreihenfolge, Spielreihenfolge, Ablauf
  fr: ordre du tour, ordre de jeu, quel ordre, déroulement, séquence
- en: round, turn
  de: Runde, Zug, Spielrunde
  fr: tour, manche
- en: phase, stage
  de: Phase
  fr: phase, étape
- en: ability, special power, skill, card text, text ability
  de: Fähigkeit, Sonderfähigkeit, Kartentext, Eigenschaft
  fr: capacité, pouvoir spécial, pouvoirs spéciaux, aptitude
- en: effect
  de: Effekt, Wirkung, Auswirkung, bewirken
  fr: effet
- en: penalty, punishment, consequence
  de: Strafe, Folgen
  fr: pénalité, malus, sanction
- en: reward, prize
  de: Belohnung
  fr: récompense
- en: bonus, modifier
  de: Bonus, Modifikator
  fr: bonus, modificateur
- en: variant, option, module, expansion, addon, add on
  de: Variante, Option, Modul, Erweiterung, Spielvariante
  fr: variante, option, module, extension
- en: edition, version
  de: Edition, Ausgabe, Auflage
  fr: édition, version
- en: new
  de: neu, neue, neuer
  fr: nouveau, nouvelle, nouvel
- en: old, original
  de: alt, ursprünglich
  fr: ancien, vieux
- en: other, another, someone else, somebody else
  de: andere, anderer
  fr: autre
- en: every, each, all, everyone, everybody
  de: jeder, jede, alle
  fr: chaque, tous, toutes, chacun
- en: enemy, opponent, foe, hostile, rival, opposing
  de: Feind, feindlich, Gegner, gegnerisch
  fr: ennemi, adversaire, adverse
- en: talk, discuss, negotiate, promise, binding, communicate, table talk
  de: reden, sprechen, Absprache, verhandeln, Versprechen, bindend
  fr: parler, discuter, négocier, promesse, communiquer
- en: random, randomly, blind
  de: zufällig, Zufall, blind
  fr: hasard, aléatoire
- en: count, worth, value
  de: zählen, zählt, wert
  fr: compter, valoir, vaut, valeur
- en: point
  de: Punkt
  fr: point
- en: track, line, path
  de: Leiste, Laufleiste, Linie, Pfad, Skala
  fr: piste, ligne, échelle
- en: space, field, slot
  de: Feld
  fr: case
- en: big, large, huge, size
  de: groß, Größe
  fr: grand, gros, taille
- en: small, little, tiny
  de: klein
  fr: petit
- en: highest, most, higher, top
  de: höchste, höher, meisten
  fr: plus haut, le plus de, meilleur
- en: lowest, least, lower, fewest
  de: niedrigste, wenigsten, geringste
  fr: plus bas, plus faible, le moins
- en: black, ■, ⬛
  de: schwarz
  fr: noir
- en: white
  de: weiß
  fr: blanc, blanche
- en: grey, gray
  de: grau
  fr: gris
- en: yellow, gold, golden
  de: gelb, golden
  fr: jaune, doré
- en: red
  de: rot
  fr: rouge
- en: colour, color
  de: Farbe
  fr: couleur
- en: square, box, rectangle, ■, ⬛
  de: Quadrat, Viereck, Kästchen
  fr: carré
- en: circle, disc, ring shape, blob, disk
  de: Kreis, Scheibe
  fr: cercle, rond, disque, pastille
- en: star, starred, asterisk, ★, ☆
  de: Stern, Sternchen
  fr: étoile, étoilé
- en: sword
  de: Schwert
  fr: épée
- en: axe
  de: Axt
  fr: hache
- en: instead, in place of, rather than
  de: statt, anstatt, anstelle
  fr: au lieu de, à la place
- en: more, extra, additional, spare, surplus
  de: mehr, zusätzlich, extra, überzählig
  fr: davantage, supplémentaire, en trop
- en: own, myself, yourself, oneself, friendly, self
  de: eigen, selbst, selber
  fr: propre, soi-même, moi-même
- en: pass, skip a turn, do nothing
  de: passen, aussetzen
  fr: passer son tour, passer
- en: how far, distance, range
  de: wie weit, Reichweite
  fr: de combien, jusqu'où, portée
- en: how long, duration, lasts
  de: wie lange, Dauer
  fr: combien de temps, durée, dure
- en: resolve, execute, carry out, carried out, perform
  de: ausführen, ausgeführt, Ausführung, abwickeln, abgewickelt, Abwicklung, abhandeln
  fr: résoudre, résolu, exécuter, réaliser, effectuer
- en: middle, mid, midway, halfway, partway
  de: mitten, Mitte
  fr: milieu, en cours
- en: increase, go up, goes up, boost
  de: erhöhen, steigen, steigt
  fr: augmenter, monter
- en: reduce, decrease, go down, goes down, drop, weaken, weaker
  de: reduzieren, senken, sinken, schwächen, schwächer
  fr: réduire, diminuer, baisser, affaiblir
- en: for free, free, without paying, no cost
  de: kostenlos, gratis, umsonst
  fr: gratuit, gratuitement, sans payer
- en: normal, plain, ordinary, regular, standard
  de: normal, regulär, gewöhnlich
  fr: normal, ordinaire, classique
- en: base game, basic game, core game
  de: Grundspiel, Basisspiel, Originalspiel
  fr: jeu de base
- en: green
  de: grün
  fr: vert
- en: blue
  de: blau
  fr: bleu

# Words that say nothing about which rule is meant.
fillers:
  en: a about actually allowed also am an and any anyone anything anyway are as at basically be because been being but
    by can could currently did do does doing done during either else even exactly explain for from get gets getting go
    goes going got guess had happen happened happens has have having he her here hey hi him his how i if im in into is
    isnt it its just legal like ll make makes may me mean meaning means might my need needs of ok okay on or our
    please possible question really rule rules s shall she should so some someone something still such t technically
    than that the their them then there these they thing things this those though to us ve vs was way we were what whats
    whether which while why will with wondering work works would yet you your
  de: aber allerdings als also am an auch auf aufgrund aus außerdem bedeutet bedeutung befinden befindet bei beim bin
    bis bitte bzw da dabei dadurch dafür damit dann darf darfst das dass davon dazu dein deine deinem deinen deiner
    dem den denn der des deshalb die dies diese diesem diesen dieser dieses doch dort du durch dürfen eigentlich ein
    eine einem einen einer eines er erlaubt es etwa etwas euch euer eure folglich frage funktioniert für geht gemäß
    genau geschieht gibt habe haben halt hat hatte hier hätte ich ihm ihn ihr ihre ihrem ihren ihrer im in indem ins
    irgendein irgendeine irgendeinen ist ja jedoch jemand jemanden jetzt kann kannst können machen mal man mein meine
    meinem meinen meiner mich mir mit möchte möglich natürlich noch nun ob obwohl oder passiert regel regeln schon
    sein seine seinem seinen seiner sich sie sind so soll somit sondern sowohl trotzdem um und uns unser unsere
    unserem unseren unserer vom von war warum was weil welche welchem welchen welcher welches wenn werden wie will wir
    wird wirklich wodurch wofür wollen worden wozu wurde wurden wäre würde zu zum zur überhaupt
  fr: a ai alors arrive au aussi autorisé aux avec avoir ayant bien c car ce cela celle celui ces cet cette ceux ci
    comment d dans de des deviennent devient dire donc dont droit du déjà elle elles en entre est et eux existe faire
    fait fonctionne il ils j je l la le les leur leurs lors lorsque lui m ma mais me mes moi mon n ne nos notre nous
    on ont ou par passe pendant peut peuvent peux possible pour pourquoi pouvons puis qu que quel quelle quelles
    quelqu quelque quels question quoi règle règles s sa se sera serait sert ses si signifie son sont sur t te tu un
    une va vers veut veux vont vos votre vous vraiment y ça était été être

# Everyday subjects that neither game has. Such a word is never taken for a slip, and shows a query to be off topic.
elsewhere:
  en: >-
    recipe cook cooking bake baking boil fry oven kitchen pizza pasta burger sandwich soup salad cake cookie cheese egg milk butter sugar flour rice chicken beef pork sauce
    fruit apple banana potato tomato coffee tea wine cocktail restaurant breakfast lunch dinner menu calorie diet vegan cream chocolate
    weather forecast rainy sunny snow temperature climate celsius tomorrow tonight weekend monday tuesday wednesday thursday friday saturday sunday january february april june july
    august september october november december christmas easter halloween birthday wedding holiday vacation anniversary
    hotel flights airline airport ticket bus taxi tram subway station timetable cruise rental rent tourist visa passport luggage beach camping museum directions
    car tyre tire brake petrol diesel fuel bike bicycle motorbike parking traffic driving licence license garage highway
    bank loan mortgage tax taxes salary wage invoice insurance pension credit debit interest inflation bitcoin crypto shares dollar euro pound budget profit discount cheap sale
    shop shopping amazon ebay delivery refund warranty subscription customer job career resume interview office meeting boss lawyer
    computer laptop windows linux mac iphone android wifi router internet email password login printer software app browser server python java javascript excel
    database usb bluetooth battery charger download install google facebook instagram youtube netflix spotify tiktok website online coding programming
    doctor hospital medicine symptom fever flu covid cough headache pain ache cancer diabetes blood vitamin pregnant dentist allergy therapy sleep weight workout gym yoga muscle
    football soccer tennis golf basketball baseball cricket rugby hockey boxing marathon olympics league championship fifa nba sport fishing hunting swimming lesson
    movie film cinema actor actress cast episode season tv television series trailer hbo novel author writer tolkien music song lyrics album band concert guitar piano singer dance
    poem joke riddle story celebrity oscar
    chess checkers poker blackjack rummy solitaire monopoly scrabble catan uno cluedo backgammon dominoes carcassonne pandemic pokemon minecraft fortnite zelda warhammer dnd lottery
    president minister election parliament government politics population country currency history century born died biography news police law
    school university exam homework essay math maths physics chemistry biology equation derivative planet galaxy atom translate translation grammar dictionary spelling synonym
    spanish italian chinese japanese russian ounce inch mile metre meter kilometre kilogram litre gallon
    dog puppy kitten pet vet plant garden flower lawn toilet bathroom shower sink leak plumber sofa furniture paint roof heating electricity outage doorbell laundry washing stain
    shirt dress shoe jeans haircut makeup jewellery baby girlfriend boyfriend dating horoscope
    america usa canada mexico brazil england britain ireland scotland wales france germany spain italy portugal greece poland sweden norway denmark holland belgium switzerland
    austria russia ukraine turkey egypt africa asia europe india china japan australia london dublin paris berlin rome madrid vienna amsterdam tokyo york chicago sydney everest
    atlantic pacific video vlog podcast radio camera headphones keyboard modem firewall vpn spam bug update timer alarm calendar parcel postage volleyball badminton skiing surfing
    cycling jogging tournament stadium olympic lyric theme soundtrack opera ballet theatre sculpture poetry engagement necklace bracelet earring perfume lipstick tattoo jacket
    trousers sock elephant giraffe penguin dolphin whale shark monkey rabbit hamster parrot dinosaur mosquito vacuum fridge dishwasher microwave mattress curtain carpet wallpaper
    lightbulb plumbing landlord apartment stroke asthma arthritis surgery vaccine antibiotic pill nurse pharmacy injury stress anxiety depression economy economics marketing
    startup accounting unemployment religion bible philosophy psychology gravity velocity molecule
  de: >-
    Rezept kochen backen braten Ofen Küche Pizza Nudeln Suppe Salat Kuchen Brot Käse Milch Butter Zucker Mehl Reis Hähnchen Fleisch Wurst Soße Obst Apfel Banane Kartoffel Tomate
    Kaffee Tee Wein Restaurant Frühstück Mittagessen Abendessen Kalorien Diät Schokolade Sorte
    Wetter Wettervorhersage Schnee Temperatur Klima Grad morgen Wochenende Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag Januar Februar März Juni Juli Oktober Dezember
    Weihnachten Ostern Geburtstag Hochzeit Urlaub Ferien Feiertag Uhrzeit
    Hotel Flug Flughafen Ticket Fahrkarte Fahrplan Bahn Bahnhof Bus Taxi Kreuzfahrt mieten Miete Visum Reisepass Koffer Strand Museum Öffnungszeiten Rundfahrt Eintritt
    Auto Reifen Bremse Benzin Fahrrad Motorrad Parkplatz Stau Führerschein Werkstatt Autobahn
    Bank Kredit Steuer Steuererklärung Gehalt Lohn Rechnung Versicherung Rente Konto Zinsen Inflation Aktie Euro Rabatt billig günstig Lieferung Garantie Abo Kunde Bewerbung Büro Chef
    Anwalt Wohnung Frist Kündigung Vertrag
    Computer Rechner Handy WLAN Internet Passwort Drucker Akku herunterladen installieren Webseite programmieren
    Arzt Krankenhaus Medikament Fieber Grippe Husten Schmerzen Kopfschmerzen Krebs Blutdruck schwanger Zahnarzt Allergie Schlaf abnehmen Gewicht Training
    Fußball Bundesliga Tennis Handball Meister Meisterschaft Olympia Sport angeln schwimmen
    Film Kino Schauspieler Staffel Serie Fernsehen Roman Krimi Autor Musik Lied Konzert Gitarre Klavier Sänger Gedicht Witz Empfehlung
    Schach Skat Doppelkopf Rommé Mühle Kniffel Siedler Lotto
    Kanzler Bundeskanzler Präsident Regierung Politik Einwohner Währung Jahrhundert geboren Nachrichten Polizei Gesetz
    Schule Universität Hausaufgaben Mathe Physik Chemie Planet Übersetzung Grammatik Wörterbuch Spanisch Italienisch Kilometer Liter Gramm
    Hund Katze Tierarzt Pflanze Garten Blume Rasen Toilette Dusche Möbel Dach Heizung Strom Waschmaschine Wäsche Hemd Kleid Schuhe Friseur Schmuck Baby Horoskop
    Deutschland Österreich Schweiz Frankreich Spanien Italien Polen Griechenland Türkei Amerika Europa Afrika Asien Berlin Hamburg München Köln Frankfurt Stuttgart Wien Zürich Rom
    Ostsee Nordsee Alpen Rhein Video Radio Kamera Kopfhörer Tastatur Wecker Kalender Paket Porto Geschenk Anfahrt Wanderweg Volleyball Skifahren Turnier Stadion Oper Theater
    Verlobung Halskette Parfüm Jacke Hose Elefant Affe Hamster Papagei Staubsauger Kühlschrank Spülmaschine Matratze Teppich Tapete Vermieter Impfung Tablette Apotheke Wirtschaft
    Religion Bibel Philosophie
  fr: >-
    recette cuisine cuire cuisson four pizza pâtes soupe salade gâteau tarte crêpe pain fromage œuf lait beurre sucre farine riz poulet viande sauce fruit pomme banane tomate café
    thé vin restaurant déjeuner dîner calories régime chocolat
    météo pleuvoir neige température climat demain week-end lundi mardi mercredi jeudi vendredi samedi dimanche janvier février avril juin juillet août Noël Pâques anniversaire
    mariage vacances férié heure horaire
    hôtel avion aéroport billet gare bus taxi métro croisière location louer loyer passeport valise plage musée visite
    voiture pneu frein essence vélo moto parking embouteillage garage autoroute
    banque bancaire crédit impôt salaire facture assurance intérêts inflation bourse euro soldes magasin livraison garantie abonnement client emploi bureau patron avocat appartement
    ordinateur portable téléphone internet imprimante logiciel batterie télécharger site programmer
    médecin docteur hôpital médicament remède symptôme fièvre grippe toux douleur cancer enceinte dentiste allergie sommeil maigrir poids
    foot football tennis rugby basket championnat olympique sport pêche chasse natation
    film cinéma acteur actrice épisode saison télé roman auteur musique chanson concert guitare piano chanteur poème blague
    échecs belote tarot dames pétanque loto
    président ministre élection gouvernement politique population habitants monnaie siècle actualités police loi
    école université devoirs maths physique chimie planète traduire traduction grammaire conjugaison dictionnaire espagnol italien kilomètre litre gramme
    chien chat vétérinaire plante jardin toilettes douche meuble toit chauffage électricité lessive chemise robe chaussure coiffeur bijou bébé horoscope
    France Allemagne Espagne Italie Belgique Suisse Angleterre Amérique Europe Afrique Asie Chine Japon Paris Lyon Marseille Toulouse Bordeaux Lille Nice Versailles Londres
    Bruxelles Bretagne Alpes vidéo radio caméra clavier réveil calendrier colis cadeau tarif randonnée volley ski tournoi stade opéra théâtre fiançailles collier parfum veste
    pantalon éléphant singe lapin hamster perroquet aspirateur frigo matelas tapis vaccin pilule pharmacie économie religion philosophie
