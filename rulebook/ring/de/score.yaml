ring.score.ring-destroyed:
  title: Wertung, wenn der Ring vernichtet ist
  text: >-
    Die Gruppe erhält 60 Punkte plus ihre Schilde und, mit den Feinden, 1 Punkt je besiegtem Feind. Alle Hobbits
    teilen dieses eine Ergebnis.
  reading: Es zählen die am Ende noch gehaltenen Schilde mit ihrem Wert. Ausgegebene zählen nicht.
  example: Mit 9 übrigen Schildpunkten und 12 besiegten Feinden ergibt sich 60 + 9 + 12 = 81.
  words: [Punkte, Punktzahl, Endwertung, Siegpunkte, Ergebnis, Ruhmeshalle]
  asks:
    - Wie wertet man einen Sieg?
    - Wie viele Punkte gibt es für den zerstörten Ring?
    - Zählen übrige Schilde als Punkte?
    - Wie berechnet man die Endpunktzahl?

ring.score.ring-not-destroyed:
  title: Wertung, wenn der Versuch scheitert
  text: >-
    Erreicht die Gruppe den Schicksalsberg, ohne den Ring zu vernichten, erhält sie 60 Punkte und, mit den
    Feinden, 1 Punkt je besiegtem Feind. Schilde zählen nicht.
  reading: Dafür muss Feld 60 erreicht sein. Eine frühere Niederlage zählt die Zahl am Marker.
  words: [Punkte, Punktzahl, sechzig, gescheiterter Versuch]
  asks:
    - Wie viele Punkte, wenn wir am Schicksalsberg scheitern?
    - Wie viele Punkte, wenn der Ring nicht zerstört wird?
    - Zählen Schilde, wenn die letzten Würfe misslingen?
    - Wann gibt es genau 60 Punkte?

ring.score.all-foes-defeated:
  title: Wertung beim militärischen Sieg
  text: >-
    Sind alle Feinde besiegt, erhält die Gruppe die Zahl am Marker der Hauptleiste plus ihre Schilde plus
    30. Die 30 stehen für die Feinde, die nicht noch einmal zählen.
  example: Mit dem Marker auf 47 und 9 Schildpunkten ergibt sich 47 + 9 + 30 = 86.
  words: [Punkte, Punktzahl, Militärsieg, 30 Bonuspunkte]
  asks:
    - Wie wertet man den militärischen Sieg?
    - Wie viele Punkte gibt es für alle Feinde?
    - Zählen die Feinde zusätzlich zu den 30?
    - Zählen Schilde beim militärischen Sieg?

ring.score.other:
  title: Wertung nach einer Niederlage unterwegs
  text: >-
    Nach einer Niederlage vor dem Schicksalsberg erhält die Gruppe die Zahl am Marker der Hauptleiste und,
    mit den Feinden, 1 Punkt je besiegtem Feind. Schilde zählen nicht. Die Zahlen reichen in Bree bis 10,
    in Moria von 10 bis 20, in Isengart von 20 bis 30, in Helms Klamm von 30 bis 40, in Kankras Lauer von
    40 bis 50 und in Mordor von 50 bis 60.
  reading: >-
    Eine Niederlage an einer Station zählt die zuletzt auf einer Hauptleiste erreichte Zahl, sonst 0. Die Zahlen von
    Bree und Isengart stammen von einer Nachzeichnung.
  words: [Punkte, Punktzahl, verloren, Zahlen auf der Leiste]
  asks:
    - Wie viele Punkte haben wir, wenn wir verlieren?
    - Was bedeuten die Zahlen auf der Hauptleiste?
    - Zählen Schilde bei einer Niederlage?
    - Warum springen die Zahlen von 20 auf 30?
  cases:
    - situation: Die Gruppe verliert in Mordor nach 3 Schritten auf der Hauptleiste.
      ruling: Die Wertung ist 51, die dort aufgedruckte Zahl. Schilde zählen nicht.
