# Words that lookup takes for the same thing, in this game. Model-written.
# A word may be in several groups. Inflections need no entry of their own, unless they are irregular.
groups:
- en: ring bearer, ringbearer, bearer, ring holder, carrier, holder of the ring
  de: Ringträger, Träger
  fr: porteur, porteur de l'anneau
- en: ring
  de: Ring
  fr: anneau
- en: wear, put on, slip on, invisible, use the ring, using the ring, ring on
  de: aufsetzen, aufgesetzt, anstecken, überstreifen, tragen, unsichtbar, Ring benutzen
  fr: mettre l'anneau, enfiler, invisible, utiliser l'anneau
- en: hobbit, character
  de: Hobbit, Charakter
  fr: hobbit, personnage
- en: fellowship, group, team, party, company
  de: Gemeinschaft, Gruppe, Gefährten, Team
  fr: communauté, groupe, équipe, compagnie
- en: foe, enemy, monster, creature, baddie, villain
  de: Feind, Gegner, Monster
  fr: ennemi, monstre, créature
- en: defeat, kill, slay, beat, vanquish
  de: besiegen, besiegt, töten, bekämpfen, erschlagen
  fr: vaincre, vaincu, tuer, battre
- en: black rider, rider, horseman, ringwraith, wraith, horse
  de: Schwarzer Reiter, Reiter, Ringgeist, Pferd
  fr: cavalier noir, cavalier, spectre, cheval
- en: nazgul
  de: Nazgûl
  fr: nazgûl
- en: corruption, corrupt, darkness, dark side, damage, toward sauron, towards sauron, corrupted, toward the dark,
    towards the dark
  de: Finsternis, Dunkelheit, Korruption, Verderbnis, Schaden, Dunkel
  fr: corruption, ténèbres, obscurité, dégât
- en: heal, cure, toward the light, towards the light, step back, rest
  de: heilen, Heilung, Licht, erholen
  fr: soigner, guérir, soin, vers la lumière
- en: move back, go back, backwards, backward, step back
  de: zurückgehen, rückwärts, zurücksetzen, zurückziehen
  fr: reculer, en arrière
- en: die, dice, roll, throw
  de: Würfel, würfeln, Wurf, gewürfelt, Würfelwurf
  fr: dé, lancer, jet
- en: dot, pip, spot, blob
  de: Punkt, Augenzahl
  fr: point
- en: face, side
  de: Seite
  fr: face
- en: blank, empty side, empty face, white face
  de: leere Seite, blanko
  fr: vierge, face vide, face blanche
- en: eye
  de: Auge
  fr: œil
- en: tile, story tile, event tile
  de: Plättchen, Ereignisplättchen, Kärtchen, Ereigniskärtchen
  fr: tuile
- en: event
  de: Ereignis
  fr: événement
- en: sundial, clock, hourglass, dial
  de: Sonnenuhr, Uhr, Sanduhr
  fr: cadran solaire, cadran, horloge, sablier
- en: scenario, board, level, chapter
  de: Szenario, Abenteuer, Abenteuerplan, Schauplatz, Spielplan
  fr: scénario, plateau
- en: stop, master board, main board, safe haven, haven
  de: Station, Hauptspielplan, Hauptplan
  fr: plateau principal, halte
- en: activity
  de: Aktivität
  fr: activité
- en: main
  de: Haupt, Hauptleiste
  fr: principal
- en: friendship, handshake, shaking hands
  de: Freundschaft, Handschlag, Händedruck
  fr: amitié, poignée de main
- en: travelling, traveling, travel, walking, feet, foot, footprint, boots
  de: Wandern, Reisen, Füße, Fuß, Fußspuren
  fr: voyager, voyage, pied, empreinte
- en: hiding, hide, sneak, stealth, tree
  de: Verstecken, Versteck, Baum
  fr: se cacher, cacher, cachette, arbre
- en: fighting, fight, combat, weapon
  de: Kämpfen, Kampf, Waffe
  fr: combattre, combat, arme
- en: wild, joker, wildcard, star
  de: Joker, Stern
  fr: joker, étoile
- en: shield, rune
  de: Schild, Rune, Schildpunkt
  fr: bouclier, écu, rune
- en: life token, life tile, life, life marker, life chip
  de: Lebensplättchen, Lebenschip, Lebensmarker, Leben
  fr: jeton vie, jeton de vie, vie, pion vie
- en: heart
  de: Herz
  fr: cœur
- en: sun
  de: Sonne
  fr: soleil
- en: feature card, special card, item, legendary card, equipment
  de: Sonderkarte, Spezialkarte, Gegenstand, Ausrüstung, Sonderkarten
  fr: carte spéciale, objet, équipement
- en: resource
  de: Ressource, Lichtplättchen, Lichtkarte
  fr: ressource
- en: gandalf, wizard
  de: Gandalf, Zauberer
  fr: gandalf, magicien
- en: call, summon, invoke
  de: rufen, ruft, herbeirufen
  fr: appeler, appel, invoquer
- en: skip, bypass, jump, shortcut, leave out, go around
  de: überspringen, übersprungen, auslassen, umgehen, Abkürzung
  fr: sauter, contourner, raccourci, éviter
- en: meet, met, reach, catch, caught, encounter, same space, land on, passes, overtake
  de: treffen, trifft, begegnen, Begegnung, erreichen, einholen, überholen
  fr: rencontrer, rencontre, atteindre, atteint, rattraper, croiser, dépasser
- en: push back, push, repel, drive back, send back
  de: zurückdrängen, zurückschieben, zurücktreiben
  fr: repousser, faire reculer
- en: score, scoring, points, result
  de: Punkte, Wertung, Punktzahl, Ergebnis, Endwertung, Endstand
  fr: score, points, décompte
- en: difficulty, easy, easier, hard, harder, beginner, expert
  de: Schwierigkeit, Schwierigkeitsgrad, leicht, leichter, einfacher, schwer, schwerer, Anfänger
  fr: difficulté, facile, difficile, débutant
- en: active player, current player
  de: aktiver Spieler
  fr: joueur actif
- en: leftmost, left most, far left
  de: ganz links, linkeste
  fr: plus à gauche
- en: mount doom, volcano, crack of doom, mt doom
  de: Schicksalsberg, Vulkan
  fr: montagne du destin, mont du destin, volcan
- en: bag end, shire, hobbiton
  de: Beutelsend, Auenland
  fr: Cul-de-Sac, Comté
- en: rivendell
  de: Bruchtal
  fr: Fondcombe, Fendeval, Rivendell
- en: lothlorien, lorien
  de: Lothlórien, Lórien
  fr: Lothlórien, Lórien
- en: helm's deep, helms deep, helm
  de: Helms Klamm, Klamm
  fr: gouffre de Helm, Helm
- en: shelob, spider
  de: Kankra, Spinne
  fr: Arachné, Araigne, araignée
- en: shadowfax
  de: Schattenfell
  fr: Grispoil, Gripoil
- en: fatty, fredegar, bolger
  de: Dick, Fatty, Bolger
  fr: Fatty, Bolger, Bolgeurre
- en: frodo
  de: Frodo
  fr: Frodon
- en: isengard
  de: Isengart, Isengard
  fr: Isengard
- en: saruman
  de: Saruman
  fr: Saroumane
- en: moria, mines
  de: Moria, Minen
  fr: Moria, mines
- en: side line, side track, secondary line, secondary track
  de: Nebenleiste
  fr: ligne secondaire, piste secondaire
- en: on display, displayed, alive, showing
  de: ausliegen, ausliegend
  fr: vivant, en jeu
