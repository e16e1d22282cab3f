thrones.siege-engine.unit:
  title: Belagerungsmaschinen
  text: >-
    Jedes Haus hat drei Belagerungsmaschinen. Sie sind Landeinheiten: Sie marschieren wie Infanterie, zählen zum
    Nachschub und dürfen Schiffstransport nutzen, aber nie auf See stehen.
  words: [Katapult, Belagerungsturm, Belagerungswaffe, Belagerungsgerät, Tribok, Rammbock, Variante 4]
  asks:
    - Wie viele Belagerungsmaschinen darf ich haben?
    - Können Katapulte mit Schiffen transportiert werden?
    - Zählen Belagerungsmaschinen zum Nachschub?
    - Wie zieht ein Belagerungsturm?

thrones.siege-engine.muster:
  title: Eine Belagerungsmaschine mustern
  text: >-
    Eine Belagerungsmaschine kostet 2 Appellpunkte. Eine Infanterie im musternden Gebiet lässt sich für 1 Punkt
    dazu aufrüsten, ein Ritter nicht.
  words: [Katapult, Belagerungsturm, Kosten, Preis, bauen, aufwerten, rekrutieren, Apell]
  asks:
    - Was kostet eine Belagerungsmaschine?
    - Kann ich einen Fußsoldaten zum Katapult aufrüsten?
    - Wie baue ich einen Belagerungsturm?
    - Darf ein Ritter zur Belagerungsmaschine werden?

thrones.siege-engine.strength:
  title: Die Kampfstärke einer Belagerungsmaschine
  text: >-
    Gegen ein Gebiet mit Stadt, Festung oder Befestigung zählt eine Belagerungsmaschine 4, ob sie selbst angreift
    oder den Angriff unterstützt. Sonst zählt sie 0: in der Verteidigung, als Hilfe für einen Verteidiger und
    gegen offenes Land.
  example: >-
    Ein Ritter und eine Maschine greifen King's Landing an, unterstützt von einer Infanterie und einer weiteren
    Maschine: 2 + 4 + 1 + 4 = 11. Drei Ritter mit Verteidigung +2 und einem unterstützenden Schiff halten mit
    9 dagegen.
  words: [Katapult, Belagerungsturm, Burg, Kampfwert, vier, 'null']
  asks:
    - Wie stark ist eine Belagerungsmaschine?
    - Was zählt ein Katapult in der Verteidigung?
    - Können Belagerungsmaschinen einen Angriff auf eine Burg unterstützen?
    - Zählt ein Belagerungsturm gegen ein Gebiet ohne Stadt?
  cases:
    - situation: Eine Belagerungsmaschine verteidigt oder greift ein Gebiet ohne Stadt, Festung oder Befestigung
        an.
      ruling: Sie zählt 0.

thrones.siege-engine.retreat:
  title: Kein Rückzug für Belagerungsmaschinen
  text: >-
    Hat eine Belagerungsmaschine in einem verlorenen Kampf angegriffen oder verteidigt, wird sie zerstört, statt
    zu fliehen. Eine, die nur unterstützt hat, bleibt heil.
  words: [Katapult, Belagerungsturm, Niederlage, zurückziehen, Flucht]
  asks:
    - Kann sich eine Belagerungsmaschine zurückziehen?
    - Was passiert mit meinem Katapult, wenn ich verliere?
    - Wird eine unterstützende Belagerungsmaschine zerstört?
    - Überlebt ein Belagerungsturm einen gescheiterten Angriff?

thrones.siege-engine.casualties:
  title: Belagerungsmaschinen sind nie Verluste
  text: >-
    Eine Belagerungsmaschine lässt sich nicht für ein Schwert opfern. Der Verlierer nimmt seine Verluste aus Infanterie
    und Rittern und verliert seine Maschinen obendrein.
  words: [Katapult, Belagerungsturm, opfern, abfangen]
  asks:
    - Darf ich eine Belagerungsmaschine als Verlust wählen?
    - Kann mein Katapult ein Schwert abfangen?
    - Töten Schwerter Belagerungstürme?
    - Wer stirbt, wenn Ritter und Belagerungsmaschine verlieren?
  cases:
    - situation: Ein Ritter und eine Belagerungsmaschine verlieren gegen ein Schwert.
      ruling: Beide sind fort. Der Ritter ist der Verlust, und die Maschine kann nicht fliehen.
