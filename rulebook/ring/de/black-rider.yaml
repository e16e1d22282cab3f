ring.black-rider.ride:
  title: Der Ritt des Schwarzen Reiters
  text: >-
    Der Schwarze Reiter beginnt jedes Szenario auf Feld 15 der Finsternisanzeige. Saurons Karten bewegen ihn
    auf den Ringträger zu; andere Hobbits halten ihn nicht auf. Trifft er den Ringträger, wendet er und reitet
    zurück. Erreicht er die 15 vor dem Ende des Szenarios, verlieren die Hobbits.
  words: [Reiter, Pferd, Ringgeist, Nazgûlfigur, Bewegung]
  asks:
    - Wie bewegt sich der Schwarze Reiter?
    - Wo startet der Schwarze Reiter?
    - Betrifft der Reiter die anderen Hobbits?
    - Wofür ist die Reiterfigur?

ring.black-rider.meeting:
  title: Der Schwarze Reiter trifft den Ringträger
  text: >-
    Begegnen sich der Schwarze Reiter und der Ringträger, geschieht dreierlei: Der Reiter wendet, Sauron zieht
    eine Nazgûlkarte, und Sauron wird voll gegen den Ringträger aktiviert. Der Reiter hält auf diesem Feld
    an. Durch die Begegnung selbst scheidet niemand aus.
  words: [Begegnung, erreicht, einholen, umdrehen, umkehren, wenden, gleiches Feld]
  asks:
    - Was passiert, wenn der Schwarze Reiter den Ringträger erreicht?
    - Tötet der Reiter den Ringträger?
    - Wann dreht der Reiter um?
    - Was, wenn der Ringträger auf den Reiter zieht?

ring.black-rider.push-back:
  title: Den Schwarzen Reiter zurückdrängen
  text: >-
    Statt Karten zu spielen, zu ziehen oder dich zu heilen, darfst du als Aktion den Schwarzen Reiter 3 Felder
    zurücksetzen.
  reading: >-
    „Zurück“ heißt gegen seine Blickrichtung: zur 15 hin, solange er den Ringträger jagt, und nach dem Wenden
    von der 15 weg. Er wird nie über die 15 oder den Ringträger hinaus gedrängt. Eine Tischoption verbietet
    das Zurückdrängen nach dem Wenden.
  words: [zurücksetzen, aufhalten, bremsen, verzögern, vertreiben, drei Felder]
  asks:
    - Wie halten wir den Schwarzen Reiter auf?
    - Wie weit darf ich den Reiter zurücksetzen?
    - In welche Richtung wird der Reiter gedrängt?
    - Kostet das Zurücksetzen des Reiters meine Aktion?
  cases:
    - situation: Der Reiter wird auf die 15 zurückgedrängt, bevor er den Ringträger getroffen hat.
      ruling: Nichts ist verloren. Nur seine Rückkehr nach der Begegnung beendet das Spiel.
