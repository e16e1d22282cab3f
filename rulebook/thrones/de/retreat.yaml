thrones.retreat.attacker:
  title: Ein besiegter Angreifer
  text: >-
    Die Überlebenden eines besiegten Angreifers kehren in das Gebiet zurück, aus dem sie kamen, und sind geschlagen.
    Ein anderes Gebiet dürfen sie nicht wählen.
  reading: >-
    Ist dieses Gebiet an ein anderes Haus zurückgefallen, etwa ein erobertes Heimatgebiet ohne Stärke-Spielmarke,
    werden sie vernichtet.
  words: [Rückzug, gescheiterter Angriff, Angreifer verliert, abgewehrt, Ausgangsgebiet]
  asks:
    - Was passiert, wenn ich als Angreifer verliere?
    - Wohin zieht sich der Angreifer zurück?
    - Darf der Angreifer in ein anderes Gebiet fliehen?
    - Sind meine Einheiten nach einem gescheiterten Angriff geschlagen?
  cases:
    - situation: Ein Angreifer verlässt ein erobertes fremdes Heimatgebiet ohne Marke und verliert.
      ruling: Das Gebiet gehört wieder seinem Haus; die Einheiten können nicht zurück und werden vernichtet.
    - situation: Ein besiegter Angreifer kehrt in sein Ausgangsgebiet zurück.
      ruling: Seine Einheiten zählen dort für Nachschub und Hafenlimit einmal, nicht doppelt.

thrones.retreat.defender:
  title: Ein besiegter Verteidiger
  text: >-
    Der Verteidiger zieht alle Überlebenden zusammen in ein Nachbargebiet seiner Wahl, das ihm oder niemandem
    gehört. Verboten sind das Ausgangsgebiet des Angriffs sowie Gebiete mit feindlichen Einheiten, feindlicher
    Stärke-Spielmarke oder neutraler Armee. Landeinheiten bleiben an Land und dürfen Schiffstransport nutzen,
    Schiffe bleiben auf See. Alle sind geschlagen. Spielt ihr mit Häfen, dürfen Schiffe auch in den eigenen Hafen
    fliehen.
  reading: Der Rückzug per Schiff und die Sperre durch neutrale Armeen stammen aus der Erinnerung.
  words: [Rückzug, zurückziehen, fliehen, Flucht, ausweichen, Rückzugsgebiet, Verteidiger verliert]
  asks:
    - Wohin darf ich mich zurückziehen?
    - Darf ich meine Einheiten beim Rückzug aufteilen?
    - Geht ein Rückzug über Schiffe?
    - Wer bestimmt das Rückzugsgebiet?
  cases:
    - situation: Der Verteidiger will in das nun leere Ausgangsgebiet des Angreifers.
      ruling: Nicht erlaubt.
    - situation: Der Verteidiger will den Rückzug aufteilen oder auf eine feindliche Marke ausweichen.
      ruling: Beides ist nicht erlaubt.
    - situation: Der Verteidiger will in ein leeres feindliches Heimatgebiet.
      ruling: 'Nicht erlaubt: Sein Haus kontrolliert es weiterhin.'

thrones.retreat.supply:
  title: Rückzug und Nachschub
  text: >-
    Du darfst dich nicht dorthin zurückziehen, wo dich der Nachschub Einheiten kostet, wenn ein anderes Gebiet
    keine kostet. Kostet jedes Gebiet Einheiten, musst du eines mit den geringsten Verlusten wählen; der Überschuss
    wird vernichtet.
  words: [Versorgungslimit, überschreiten, Armee zu groß, fliehen]
  asks:
    - Was, wenn der Rückzug mein Versorgungslimit sprengt?
    - Darf ich in ein Gebiet fliehen, wo die Armee zu groß wird?
    - Muss ich den Rückzug mit den wenigsten Verlusten wählen?
    - Gilt der Nachschub auch beim Rückzug?
  cases:
    - situation: Ein besiegter Verteidiger kann in ein leeres Gebiet oder in eines, das den Nachschub sprengt.
      ruling: Er muss das leere nehmen.
    - situation: Ein Rückzug überschreitet den Nachschub um eine Einheit, der andere um zwei.
      ruling: Der Verteidiger muss den ersten nehmen und verliert eine Einheit.

thrones.retreat.nowhere:
  title: Kein Rückzug möglich
  text: Besiegte Einheiten ohne erlaubtes Rückzugsgebiet werden alle vernichtet.
  words: [eingekesselt, umzingelt, eingeschlossen, abgeschnitten, kein Ausweg]
  asks:
    - Was passiert, wenn ich mich nicht zurückziehen kann?
    - Stirbt eine umzingelte Armee?
    - Was, wenn es kein Rückzugsgebiet gibt?
    - Ich verliere auf einer Insel ohne Schiffe, was nun?
