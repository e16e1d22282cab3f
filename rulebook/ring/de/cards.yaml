ring.cards.hobbit-deck:
  title: Die Hobbitkarten
  text: >-
    Der Stapel hat 60 Karten mit je einem Symbol: 7 weiße und 5 graue für jede der vier Aktivitäten sowie
    12 weiße Joker. Wer Karten ziehen darf, zieht von diesem Stapel. Ist er leer, wird seine Ablage zu einem
    neuen gemischt.
  reading: Das Neumischen folgt der Computerfassung eines Fans und dem Gedächtnis.
  words: [Questkarten, Nachziehstapel, Zugstapel, neu mischen, Stapel leer, Zusammensetzung]
  asks:
    - Was passiert, wenn der Nachziehstapel leer ist?
    - Wird der Ablagestapel neu gemischt?
    - Wie viele Joker sind im Stapel?
    - Was sind Questkarten?

ring.cards.feature:
  title: Sonderkarten
  text: >-
    Sonderkarten sind die Personen und Dinge, die in Bruchtal und Lothlórien verteilt oder auf den Plänen
    gewonnen werden. Sie kommen auf die Hand. Weiße und graue werden wie Hobbitkarten gespielt und abgeworfen
    und zeigen oft 2 oder 3 Symbole; gelbe tragen einen Text. Jede wird einmal benutzt und kommt dann aus
    dem Spiel.
  reading: >-
    Dass sie nie wieder eingemischt werden, folgt der Computerfassung eines Fans und dem Gedächtnis.
  words: [legendäre Karten, Spezialkarten, Verbündete, Gegenstände, Aragorn, Gimli, Legolas, Boromir, Stich,
    Glamdring, Andúril, Arwen, Théoden, Éomer, Faramir, Streicher, Baumbart]
  asks:
    - Wie funktionieren Sonderkarten?
    - Werden benutzte Sonderkarten wieder eingemischt?
    - Was sind legendäre Karten?
    - Darf ich eine Sonderkarte für später aufheben?

ring.cards.wild:
  title: Einen Joker spielen
  text: >-
    Ein Joker rückt eine Aktivitätsleiste deiner Wahl 1 Feld je Stern vor. Alle Sterne einer Karte gelten
    für dieselbe Leiste.
  words: [Joker, Doppeljoker, zwei Sterne, aufteilen, splitten]
  asks:
    - Darf ich einen Doppeljoker auf zwei Leisten aufteilen?
    - Welche Leiste bewegt ein Joker?
    - Dürfen zwei Sterne für verschiedene Aktivitäten gelten?
    - Darf ich einen Joker auf der Hauptleiste spielen?
  cases:
    - situation: Ein Spieler will Aragorns 2 Joker auf zwei Leisten verteilen.
      ruling: Das ist nicht erlaubt. Beide gelten für eine Leiste.

ring.cards.gollum:
  title: Die Karte Gollum
  text: >-
    Gollum ist eine weiße Karte mit 3 Jokern und einem schwarzen Quadrat: Wer sie spielt, muss auch würfeln.
    Es gibt sie im ersten Ereignis von Kankras Lauer.
  reading: >-
    Ob auch das Abwerfen für Kosten den Wurf erzwingt, ist nicht bestätigt. Vermutlich ja, aber der Tisch
    entscheidet.
  words: [Gollum, Sméagol, drei Sterne]
  asks:
    - Was macht die Gollum-Karte?
    - Muss ich würfeln, wenn ich Gollum spiele?
    - Muss ich würfeln, wenn ich Gollum abwerfe?
    - Warum ist auf Gollum ein schwarzes Quadrat?
  cases:
    - situation: Gollum wird für Kosten abgeworfen, nicht gespielt.
      ruling: Vermutlich muss trotzdem gewürfelt werden. Einigt euch am Tisch.

ring.cards.shields:
  title: Schilde
  text: >-
    Schilde gibt es auf den Aktivitätsleisten, in den Werten 1, 2 und 3. Mit ihnen bezahlt man Gandalf, manche
    Ereignisse und manche Feinde; übrige zählen bei einem Sieg zur Wertung. Jeder behält seine eigenen von
    Plan zu Plan. Zusammengelegt wird nur, wenn Kosten die Gruppe treffen.
  reading: >-
    Kosten zählen Punkte, nicht Plättchen; Wechseln ist also erlaubt. Dass Schilde von Plan zu Plan bleiben und nur
    für die Gruppe zusammengelegt werden, stammt aus dem Gedächtnis.
  words: [Runen, Schildpunkte, Schilder, Währung, wechseln, ausgeben]
  asks:
    - Wofür sind die Schilde?
    - Darf ich Schilde an Mitspieler geben?
    - Darf man Schilde wechseln?
    - Was sind Runen?

ring.cards.special:
  title: Die Karten „Der Eine Ring“ und „Wachsamer Friede“
  text: >-
    Diese zwei optionalen Karten aus der Sauron-Schachtel helfen den Hobbits. Jede ist kostenlos und einmal
    nutzbar. Eine gibt den Ring während eines Szenarios an einen anderen Spieler, die andere setzt Sauron
    zurück.
  reading: >-
    Wir halten „Der Eine Ring“ für die erste und „Wachsamer Friede“ für die zweite. Weite und Bedingungen kennen
    wir nicht: Lest die Karten. Die Übersicht eines Fans erlaubt sie jederzeit. Ob nur der Ringträger sie
    spielt, ist in den Quellen strittig; also darf es jeder.
  words: [optionale Karten, Wachsamer Friede, Karte Der Eine Ring, Handicap]
  asks:
    - Was macht Wachsamer Friede?
    - Was macht die Karte Der Eine Ring?
    - Was sind die zwei Zusatzkarten der Sauron-Erweiterung?
    - Gibt es eine Karte, die Sauron zurücksetzt?
