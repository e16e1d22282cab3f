ring.journey.route:
  title: Der Reiseweg
  text: >-
    Die Reise führt über Beutelsend, Bruchtal, Moria, Lothlórien, Helms Klamm und Kankras Lauer nach Mordor.
    „Die Feinde“ fügt Bree nach Beutelsend und Isengart nach Lothlórien ein und erlaubt, manche Pläne zu überspringen.
    Beutelsend, Bruchtal und Lothlórien sind Stationen auf dem Hauptspielplan; jeder andere Ort ist ein Szenario
    mit eigenem Plan.
  reading: >-
    Die französische Spielhilfe führt Moria als Station auf dem Hauptspielplan. Das ist ein Versehen: Moria
    ist ein Szenario.
  words: [Reihenfolge der Spielpläne, Orte, Route, Weg, Abfolge der Szenarien, Abenteuer]
  asks:
    - In welcher Reihenfolge spielt man die Pläne?
    - Was kommt nach Moria?
    - Wann spielt man Bree und Isengart?
    - Wie viele Szenarien gibt es?

ring.journey.skip-moria:
  title: Moria und Lothlórien überspringen
  text: >-
    Liegt nach Bruchtal kein Feind offen, darf die Gruppe Moria und damit auch Lothlórien auslassen. Der Ringträger
    darf dann einen Wurf auf sich nehmen; tut er es, gibt er jedem Spieler 1 Lothlórien-Karte. Danach werden
    4 Feinde aufgedeckt, und es geht in Isengart weiter.
  reading: >-
    Der Ringträger wählt die Karten. Ein übersprungenes Szenario bringt keine Prüfung der Lebensplättchen,
    keinen neuen Ringträger und kein Nachziehen.
  words: [überspringen, auslassen, umgehen, Abkürzung, Lorien, Minen]
  asks:
    - Können wir Moria überspringen?
    - Gibt es Lothlórien-Karten, wenn wir Moria umgehen?
    - Wie viele Feinde kommen, wenn wir Moria auslassen?
    - Wechselt der Ring beim Überspringen?

ring.journey.skip-helms-deep:
  title: Helms Klamm überspringen
  text: >-
    Liegt nach Isengart kein Feind offen, darf die Gruppe Helms Klamm auslassen. Dann werden 4 Feinde aufgedeckt,
    und es geht in Kankras Lauer weiter. Die Karten von Helms Klamm, darunter Schattenfell, sind dann nicht
    mehr zu bekommen.
  words: [überspringen, auslassen, umgehen, Abkürzung, Helms Klamm]
  asks:
    - Können wir Helms Klamm überspringen?
    - Was kostet es, Helms Klamm zu umgehen?
    - Darf man Helms Klamm auslassen, wenn noch ein Feind liegt?
    - Wie viele Feinde kommen nach dem Überspringen von Helms Klamm?

ring.journey.skip-shelob:
  title: Kankras Lauer überspringen
  text: >-
    Die Gruppe darf Kankras Lauer auslassen, wenn kein Feind offen liegt und ein Spieler das Buch oder Schattenfell
    abwirft. Dann werden 4 Feinde aufgedeckt, und es geht in Mordor weiter. Das Buch gibt es in Moria, Schattenfell
    in Helms Klamm.
  words: [überspringen, auslassen, umgehen, Abkürzung, Kankra, Spinne, Buch, Schattenfell]
  asks:
    - Können wir Kankras Lauer überspringen?
    - Welche Karte braucht man, um Kankra zu umgehen?
    - Wozu das Buch oder Schattenfell aufheben?
    - Können wir direkt nach Mordor?
  cases:
    - situation: Die Gruppe hat Moria und Helms Klamm übersprungen und will auch Kankras Lauer auslassen.
      ruling: Das geht nicht, denn sie konnte weder das Buch noch Schattenfell bekommen.

ring.journey.uruk-hai:
  title: 'Sarumans Uruk-hai: Isengart vorzeitig verlassen'
  text: >-
    Ein Ereignis in Isengart erlaubt der Gruppe, Isengart sofort zu beenden und Helms Klamm auszulassen. Es
    geht dann in Kankras Lauer weiter.
  reading: >-
    Die Einzelheiten stammen von einer Nachzeichnung, prüft also euren Plan: Es ist das dritte Ereignis, beide
    Nebenleisten müssen abgeschlossen sein, die Gruppe wirft 12 Kampf-Symbole ab, und 4 Feinde werden aufgedeckt.
  words: [Sarumans Uruk-hai, Sarumans Streitmacht, zwölf Kampfsymbole, Isengart beenden]
  asks:
    - Wie funktioniert das Ereignis Sarumans Uruk-hai?
    - Können wir Isengart früher beenden?
    - Was bringen 12 Kampfsymbole in Isengart?
    - Welches Isengart-Ereignis überspringt Helms Klamm?
