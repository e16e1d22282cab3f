thrones.routed.strength:
  title: Geschlagene Einheiten
  text: >-
    Jede Einheit, die sich zurückzieht, ist bis zum Rundenende geschlagen: Leg sie auf die Seite. Sie hat Kampfstärke
    0, beim Verteidigen wie beim Unterstützen, zählt aber weiter zum Nachschub und hält ihr Gebiet.
  reading: Dass jede fliehende Einheit geschlagen ist, auch die eines Angreifers, stammt aus der Erinnerung.
  words: [versprengt, aufgerieben, liegend, hingelegt, umgekippt, erschöpft, geflohen]
  asks:
    - Was bedeutet geschlagen?
    - Zählen liegende Einheiten bei einem neuen Angriff?
    - Dürfen zurückgezogene Einheiten unterstützen?
    - Warum liegen manche Figuren auf der Seite?
  cases:
    - situation: Zählen geschlagene Einheiten zum Nachschub?
      ruling: Ja.
    - situation: Eine Hauskarte stärkt Ritter, und einer davon ist geschlagen.
      ruling: Dieser Ritter zählt weiterhin 0.

thrones.routed.march:
  title: Geschlagene Einheiten marschieren nicht
  text: >-
    Geschlagene Einheiten ziehen in dieser Runde nicht mehr, auch wenn in ihrem Rückzugsgebiet noch ein Marschbefehl
    liegt. Die übrigen Einheiten dort dürfen ihn wie sonst nutzen.
  words: [versprengt, liegend, Gegenangriff, nach Rückzug bewegen]
  asks:
    - Dürfen geschlagene Einheiten marschieren?
    - Im Rückzugsgebiet liegt ein Marschbefehl, dürfen sie mit?
    - Kann ich nach dem Rückzug zurückschlagen?
    - Darf ein liegendes Schiff fahren?
  cases:
    - situation: Einheiten ziehen sich in ein Gebiet mit ungenutztem eigenem Marschbefehl zurück.
      ruling: Die geschlagenen dürfen ihn nicht nutzen, die anderen dort schon.

thrones.routed.casualties:
  title: Geschlagene Einheiten sind nie Verluste
  text: >-
    Eine geschlagene Einheit kann nicht für ein Schwert geopfert werden. Verluste müssen von den Einheiten kommen,
    die noch stehen.
  words: [versprengt, liegend, opfern, abfangen]
  asks:
    - Darf ich eine geschlagene Einheit als Verlust nehmen?
    - Können liegende Einheiten Schwerter abfangen?
    - Wer stirbt, wenn eine Einheit liegt und eine steht?
    - Kann ich eine schon geflohene Einheit opfern?
  cases:
    - situation: >-
        Ein geschlagener Ritter und eine frische Infanterie werden angegriffen und verlieren gegen ein Schwert.
      ruling: >-
        Sie verteidigen mit 1. Die Infanterie ist der Verlust, und der Ritter wird vernichtet, weil er nicht noch
        einmal fliehen kann.

thrones.routed.retreat:
  title: Kein zweiter Rückzug
  text: >-
    Müsste sich eine geschlagene Einheit in derselben Runde erneut zurückziehen, wird sie stattdessen vernichtet,
    zusätzlich zu etwaigen Verlusten.
  words: [zweimal zurückziehen, erneut besiegt, zweite Niederlage, versprengt, liegend]
  asks:
    - Darf sich eine Einheit zweimal pro Runde zurückziehen?
    - Was, wenn geschlagene Einheiten noch einen Kampf verlieren?
    - Sterben liegende Einheiten bei einem neuen Angriff?
    - Meine geflohene Armee verliert wieder, was nun?
