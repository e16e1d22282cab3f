ring.corruption.line:
  title: Die Finsternisanzeige
  text: >-
    Die Anzeige auf dem Hauptspielplan reicht von 0, dem Licht, bis 15, der Finsternis. Die Hobbits beginnen
    auf 0 und werden in die Finsternis gedrängt; Sauron kommt ihnen vom anderen Ende entgegen. Mehrere Hobbits
    dürfen auf einem Feld stehen. Zwischen den Szenarien wird niemand zurückgesetzt, und im Grundspiel geht
    Sauron nie zurück.
  reading: Dass Sauron nie zurückgeht, stammt aus dem Gedächtnis; kein Material, das wir sahen, setzt ihn zurück.
  words: [Finsternisleiste, Korruptionsleiste, Verderbnis, Licht, Dunkelheit, Sauronfigur, Schaden]
  asks:
    - Wie funktioniert die Finsternisleiste?
    - Kann Sauron zurückgehen?
    - Dürfen zwei Hobbits auf demselben Feld stehen?
    - In welche Richtung zieht Sauron?

ring.corruption.heal:
  title: Zurück zum Licht
  text: >-
    Statt Karten zu spielen oder zu ziehen, darfst du als Aktion deinen eigenen Hobbit 1 Schritt zum Licht
    bewegen. Auch weiße Kreise auf den Plänen, die Erholung in Lothlórien und Karten wie Heilung und Elessar
    bringen Hobbits zurück. Unter 0 geht niemand.
  words: [heilen, Heilung, erholen, zurückgehen, zurückziehen, Schritt zurück]
  asks:
    - Wie kann ich mich heilen?
    - Wie komme ich von Sauron weg?
    - Darf ich mit meiner Aktion einen anderen Hobbit zurücksetzen?
    - Kann man unter null gehen?

ring.corruption.die:
  title: Würfeln
  text: >-
    Wer würfelt, erleidet das Ergebnis. Die sechs Seiten sind:

    • 1, 2 oder 3 Punkte für ebenso viele Schritte in die Finsternis.

    • Zwei Karten, um 2 Karten abzuwerfen (mit den Feinden: 2 Feinde aufzudecken).

    • Das Auge, das Sauron 1 Schritt bewegt.

    • Eine leere Seite ohne Wirkung.
  words: [Würfel, Wurf, Würfelseiten, Würfelergebnis, Bedrohungswürfel]
  asks:
    - Welche Seiten hat der Würfel?
    - Was kann beim Würfeln passieren?
    - Wen trifft das Würfelergebnis?
    - Was bedeuten die Symbole auf dem Würfel?

ring.corruption.elimination:
  title: Sauron begegnen
  text: >-
    Ein Hobbit scheidet aus, sobald er auf Saurons Feld oder dahinter steht, gleich wer von beiden gezogen
    hat. Ist er der Ringträger, ist das Spiel verloren; sonst spielen die anderen weiter. Geheilt werden muss
    vor der Bewegung, nicht danach.
  reading: Dass auch das Vorbeiziehen als Begegnung zählt, folgt der Computerfassung eines Fans und dem Gedächtnis.
  words: [ausscheiden, ausgeschieden, sterben, Tod, eingeholt, erwischt, gefangen, gleiches Feld]
  asks:
    - Was passiert, wenn ein Hobbit auf Sauron trifft?
    - Bin ich raus, wenn Sauron auf mein Feld kommt?
    - Was, wenn ich an Sauron vorbeiziehe?
    - Geht das Spiel weiter, wenn ein Hobbit stirbt?
  cases:
    - situation: Der Ringträger auf 9 würfelt drei Punkte, Sauron steht auf 12, und Heilung soll ihn retten.
      ruling: >-
        Sie muss vor der Bewegung kommen: zurück auf 7, dann vor auf 10. Die Bewegung ist nicht teilbar, und
        mit der Begegnung ist das Spiel aus.

ring.corruption.cannot-pay:
  title: Kosten, die du nicht zahlen kannst
  text: >-
    Musst du etwas abgeben, hast keine andere Wahl und kannst nicht voll zahlen, scheidet dein Hobbit aus.
    Das gilt für die Würfelseite mit zwei Karten und für Ereignisse, deren letzte Möglichkeit selbst etwas
    kostet. Nennt ein Ereignis eine Strafe fürs Nichtzahlen, erleidest du einfach diese.
  words: [Pflichtabgabe, Zwang, nicht genug Karten, leere Hand, zahlungsunfähig]
  asks:
    - Was, wenn ich keine zwei Karten abwerfen kann?
    - Was passiert, wenn ich nicht genug Karten habe?
    - Scheide ich aus, wenn ich nicht zahlen kann?
    - Ich habe keine Karten und muss abgeben, was nun?
  cases:
    - situation: Ein Spieler mit nur einer Karte würfelt die zwei Karten.
      ruling: Er scheidet aus, wenn ihn keine Karte wie Mithril rettet.
    - situation: Bei „Gesichter der Toten“ hat ein Spieler keinen Joker und nur 2 Schilde.
      ruling: Er kann keines von beidem zahlen und scheidet aus.

ring.corruption.eliminated-player:
  title: Nach dem Ausscheiden
  text: >-
    Wer ausgeschieden ist, kommt nicht mehr an die Reihe, nimmt an keinem Ereignis teil und verliert Karten
    und Lebensplättchen. Er kehrt nicht zurück, darf aber beraten und teilt Sieg oder Niederlage der Gruppe.
    Seine Schilde können nicht mehr ausgegeben werden.
  reading: Seine Schilde zählen trotzdem zur Wertung.
  words: [toter Spieler, toter Hobbit, raus, wiederbeleben, erben]
  asks:
    - Was passiert mit den Karten eines ausgeschiedenen Spielers?
    - Kann ein toter Hobbit zurückkommen?
    - Gewinne ich mit, wenn ich ausgeschieden bin?
    - Zählen die Schilde eines toten Spielers?
