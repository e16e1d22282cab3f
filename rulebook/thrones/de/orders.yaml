thrones.orders.placement:
  title: Befehle legen
  text: >-
    In der Planungsphase legen alle Häuser gleichzeitig ihre Befehle verdeckt aus. Sind alle fertig, werden sämtliche
    Befehle zusammen aufgedeckt. Bis dahin darfst du deine noch ändern.
  reading: Eine Regel gegen das Ändern vor dem Aufdecken kennen wir nicht.
  words: [Planungsphase, platzieren, erteilen, geheim, umdrehen, Befehlsmarker, Befehlsspielmarken]
  asks:
    - Wie läuft die Planungsphase ab?
    - Legen wir die Befehle reihum oder gleichzeitig?
    - Werden Befehle verdeckt gelegt?
    - Wann werden die Befehle aufgedeckt?

thrones.orders.needs-unit:
  title: Ein Befehl braucht eine Einheit
  text: >-
    Befehle darfst du nur dorthin legen, wo eine eigene Einheit steht. Eine Stärke-Spielmarke oder ein leeres
    Heimatgebiet genügt nicht.
  words: [leeres Gebiet, ohne Truppen, unbesetzt, Region, Provinz, nur Machtmarker]
  asks:
    - Darf ich einen Befehl in ein Gebiet ohne Einheiten legen?
    - Kann ich Macht sammeln, wo nur mein Marker liegt?
    - Darf meine leere Hauptstadt einen Befehl bekommen?
    - Wohin darf ich Befehle legen?
  cases:
    - situation: Ein Haus legt einen Befehl in ein Gebiet, das es nur mit einer Stärke-Spielmarke hält.
      ruling: Nicht erlaubt. Ein Befehl braucht eine Einheit.

thrones.orders.one-per-area:
  title: Ein Befehl je Gebiet
  text: >-
    Ein Gebiet erhält einen Befehl, der für alle Einheiten darin gilt. Einzige Ausnahme ist ein Spezialbefehl
    aus „Die Thronkriege“, der neben einem normalen liegen darf.
  words: [mehrere Befehle, stapeln, selbes Gebiet, Region, Provinz]
  asks:
    - Darf ich zwei Befehle in dasselbe Gebiet legen?
    - Wie viele Befehle pro Gebiet?
    - Können Einheiten einer Region verschiedene Befehle haben?
    - Kann ich in einem Gebiet marschieren und verteidigen?

thrones.orders.optional:
  title: Gebiete dürfen ohne Befehl bleiben
  text: >-
    Du musst nicht jedem Gebiet mit Einheiten einen Befehl geben, auch wenn du noch welche übrig hast. Einheiten
    ohne Befehl verteidigen sich trotzdem.
  words: [Pflicht, Zwang, auslassen, vergessen, zu wenige Befehlsmarker, kein Befehl]
  asks:
    - Muss ich in jedes Gebiet einen Befehl legen?
    - Darf ich Einheiten ohne Befehl lassen?
    - Was, wenn ich mehr Gebiete als Befehle habe?
    - Ich habe einen Befehl vergessen, was nun?
  cases:
    - situation: Stark lässt ein Gebiet mit Einheiten ohne Befehl, obwohl noch welche übrig sind.
      ruling: Erlaubt.
    - situation: Braucht jedes Gebiet mit Einheiten einen Befehl, notfalls in Spielerreihenfolge gelegt?
      ruling: Das ist die zweite Edition. Hier darf jedes Gebiet leer ausgehen.

thrones.orders.tokens:
  title: Die fünfzehn Befehle
  text: >-
    Ein Haus hat von jeder Art drei Befehle, einen davon mit Stern.

    • Marsch: -1, +0 und mit Stern +1.

    • Verteidigung: +1, +1 und mit Stern +2.

    • Unterstützung: zwei einfache und mit Stern +1.

    • Plündern und Zusammenziehen der Kräfte: je zwei einfache und einer mit Stern.

    Jede Marke lässt sich einmal je Runde legen.
  words: [Befehlsarten, Befehlsmarker, Befehlsspielmarken, Plättchen, Liste, '15']
  asks:
    - Wie viele Marschbefehle habe ich?
    - Welche Befehle gibt es?
    - Darf ich denselben Befehlsmarker zweimal benutzen?
    - Darf ich drei Unterstützungsbefehle legen?

thrones.orders.stars:
  title: Sternchen-Befehle
  text: >-
    Du darfst nur so viele Befehle mit Stern legen, wie dein Platz auf dem Hofintrigen-Pfad Sterne zeigt. Ohne
    Stern bleiben dir die zehn einfachen. Einen Stern tragen Marsch +1, Verteidigung +2, Unterstützung +1, das
    doppelte Plündern und ein drittes Zusammenziehen der Kräfte.
  words: [Sternbefehle, Sonderbefehle, Sternlimit, zu viele Sterne, Königshof]
  asks:
    - Wie viele Sternbefehle darf ich legen?
    - Darf ich als Letzter am Königshof einen Stern spielen?
    - Warum darf ich meinen Marsch +1 nicht benutzen?
    - Welche Befehle haben einen Stern?

thrones.orders.bans:
  title: Verbotene Befehle
  text: >-
    Drei Westeroskarten verbieten allen Häusern bis zum Rundenende je eine Befehlsart: Sturm der Schwerter die
    Verteidigung, Meer der Stürme das Plündern, Festmahl der Krähen das Zusammenziehen der Kräfte. Das Verbot
    trifft auch die Marke mit Stern, und der Rabe kann es nicht umgehen.
  reading: Dass auch der Rabe gebunden ist, stammt aus der Erinnerung.
  words: [Einschränkung, Befehlsverbot, gesperrt, untersagt, Dauer]
  asks:
    - Wie lange gilt ein Befehlsverbot?
    - Gilt das Verbot auch für den Sternbefehl?
    - Welche Westeroskarten schränken Befehle ein?
    - Darf ich einen verbotenen Befehl als Bluff legen?

thrones.orders.defence:
  title: Der Verteidigungsbefehl
  text: >-
    Ein Verteidigungsbefehl gibt seinen Bonus, wenn sein eigenes Gebiet angegriffen wird: +1, mit Stern +2. Er
    zählt einmal für das Gebiet, in jedem Kampf dort während der Runde, an Land wie auf See. Plündern lässt er
    sich nicht; fällt das Gebiet, ist er verloren.
  words: [verteidigen, Verteidigungsbonus, Abwehr, '+1', '+2', zweimal angegriffen]
  asks:
    - Was macht ein Verteidigungsbefehl?
    - Gilt der Verteidigungsbonus gegen mehrere Angriffe?
    - Zählt der Bonus pro Einheit?
    - Dürfen Schiffe einen Verteidigungsbefehl bekommen?
