ring.ending.overview:
  title: Wie das Spiel endet
  text: >-
    Die Hobbits gewinnen, wenn sie den Ring vernichten. Sie verlieren, wenn der Ringträger ausscheidet, Mordors
    letztes Ereignis eintritt oder niemand den Schicksalsberg überlebt. „Die Feinde“ bringt einen Sieg über
    alle Feinde sowie Niederlagen durch 8 Feinde und durch Isengarts letztes Ereignis. Mit Sauron verliert
    man auch durch die Rückkehr des Schwarzen Reiters. In jedem Fall endet das Spiel sofort.
  words: [Spielende, Siegbedingungen, Niederlage, gewinnen, verlieren]
  asks:
    - Wann endet das Spiel?
    - Wie kann man verlieren?
    - Wie gewinnen wir?
    - Welche Endbedingungen gibt es?

ring.ending.ring-destroyed:
  title: 'Sieg: Der Ring ist vernichtet'
  text: >-
    Die Hobbits gewinnen, sobald einer von ihnen seinen Versuch am Schicksalsberg überlebt. Der Sieg gehört
    allen, auch den unterwegs Ausgeschiedenen.
  words: [gewonnen, Sieg, Erfolg, Ring zerstört]
  asks:
    - Haben wir gewonnen, wenn der Ring zerstört ist?
    - Gewinnen alle gemeinsam?
    - Müssen alle Hobbits überleben?
    - Reicht ein Überlebender zum Sieg?

ring.ending.ring-not-destroyed:
  title: 'Niederlage: Niemand vernichtet den Ring'
  text: >-
    Schließt die Gruppe Mordors Hauptleiste ab, doch jeder verbliebene Hobbit scheidet bei seinem Versuch
    aus, bleibt der Ring bestehen, und das Spiel ist verloren.
  words: [scheitern, alle tot, kein Überlebender]
  asks:
    - Was, wenn am Schicksalsberg alle sterben?
    - Was, wenn alle letzten Würfe misslingen?
    - Kann man die 60 erreichen und trotzdem verlieren?
    - Gibt es einen zweiten Versuch, den Ring zu zerstören?

ring.ending.last-event:
  title: 'Niederlage: Mordors letztes Ereignis'
  text: >-
    Tritt Mordors sechstes Ereignis ein, „Der Ring ist mein!“, ist das Spiel sofort verloren, ohne Versuch
    am Schicksalsberg. Es lässt sich durch keine Zahlung abwenden.
  words: [Der Ring ist mein, Der Ring gehört mir, großes Auge]
  asks:
    - Was passiert beim letzten Ereignis in Mordor?
    - Was bedeutet Der Ring ist mein?
    - Können wir den Ring nach dem letzten Ereignis noch zerstören?
    - Was bedeutet das große Auge unter den Ereignissen?
  cases:
    - situation: Der Ereignismarker erreicht „Der Ring ist mein!“.
      ruling: 'Mordor endet nicht einfach: Das Spiel ist verloren, ohne Versuch am Schicksalsberg.'

ring.ending.bearer-eliminated:
  title: 'Niederlage: Der Ringträger scheidet aus'
  text: >-
    Trifft der Ringträger auf Sauron oder scheidet er anders aus, ist das Spiel für alle sofort verloren.
    Niemand kann den Ring aufheben, und zum Heilen ist es zu spät.
  words: [Ringträger stirbt, Ringträger tot, eingeholt, gefangen, Sauron bekommt den Ring]
  asks:
    - Was passiert, wenn der Ringträger stirbt?
    - Verlieren wir, wenn Sauron den Ringträger erreicht?
    - Kann ein anderer den Ring übernehmen?
    - Ist das Spiel aus, wenn Frodo stirbt?

ring.ending.all-foes-defeated:
  title: 'Sieg: Alle Feinde sind besiegt'
  text: >-
    Sind alle 30 Feinde besiegt, sodass keiner mehr im Stapel oder offen liegt, gewinnen die Hobbits sofort, ohne
    zum Schicksalsberg zu müssen. Das ist der militärische Sieg. Mit dem Schwarzen Tor müssen auch die
    zurückgekehrten Feinde besiegt werden.
  words: [militärischer Sieg, Militärsieg, alle Gegner töten, anderer Sieg]
  asks:
    - Was ist ein militärischer Sieg?
    - Gewinnen wir, wenn alle Feinde besiegt sind?
    - Kann man gewinnen, ohne den Ring zu zerstören?
    - Was passiert, wenn der letzte Feind fällt?

ring.ending.eight-foes:
  title: 'Niederlage: von Feinden überrannt'
  text: >-
    Liegen am Ende des Zuges des aktiven Spielers 8 oder mehr Feinde offen, sind die Hobbits überrannt, und
    das Spiel ist verloren. Feinde im Stapel zählen nicht.
  words: [überrannt, überwältigt, militärische Niederlage, acht Feinde]
  asks:
    - Können wir durch die Feinde verlieren?
    - Am Zugende liegen acht Feinde, ist es vorbei?
    - Bei wie vielen Feinden verliert man?
    - Was passiert, wenn wir überrannt werden?

ring.ending.isengard-lost:
  title: 'Niederlage: Isengarts letztes Ereignis'
  text: >-
    Tritt Isengarts letztes Ereignis ein und kann die Gruppe seine Forderung nicht erfüllen, ist das Spiel
    verloren. Erfüllt sie sie, endet das Szenario wie üblich.
  reading: Die genaue Forderung kennen wir nicht. Lest sie auf eurem Plan nach.
  words: [Saruman, letztes Isengart-Ereignis, großes Auge]
  asks:
    - Was, wenn wir das letzte Ereignis in Isengart nicht schaffen?
    - Kann man in Isengart verlieren?
    - Was passiert, wenn wir Saruman nicht besiegen?
    - Was kostet das Ereignis Saruman?

ring.ending.black-rider:
  title: 'Niederlage: Der Schwarze Reiter kehrt zurück'
  text: >-
    Hat der Schwarze Reiter gewendet und erreicht Feld 15 vor dem Ende des Szenarios, verlieren die Hobbits
    sofort. Steht er vor dem Wenden auf 15, bedeutet das nichts.
  words: [Rückkehr des Reiters, zurück nach Mordor, Barad-dûr, Feld 15]
  asks:
    - Was passiert, wenn der Schwarze Reiter wieder auf 15 ist?
    - Können wir durch den Schwarzen Reiter verlieren?
    - Wie gewinnt Sauron mit dem Reiter?
    - Ist das Spiel aus, wenn der Reiter nach Mordor zurückkehrt?
