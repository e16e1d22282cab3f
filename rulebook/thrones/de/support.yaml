thrones.support.strength:
  title: Was Unterstützung bringt
  text: >-
    Ein Unterstützungsbefehl leiht die Kampfstärke aller Einheiten seines Gebiets einer Seite in einem benachbarten
    Kampf; der mit Stern gibt 1 mehr. Die Einheiten ziehen nicht, und der Befehl wird nicht verbraucht: Er kann
    in der Runde beliebig viele Kämpfe unterstützen. Mehrere Gebiete dürfen denselben Kampf unterstützen.
  reading: Dass ein Gebiet ganz oder gar nicht unterstützt, stammt aus der Erinnerung.
  words: [helfen, Hilfe, Beistand, Support, Unterstützung +1, mehrfach, mehrmals, teilweise]
  asks:
    - Wie funktioniert Unterstützen?
    - Kann ein Unterstützungsbefehl mehrmals genutzt werden?
    - Wird die Unterstützung nach dem Kampf entfernt?
    - Darf ich nur mit einem Teil meiner Einheiten helfen?
  cases:
    - situation: Ein Unterstützungsbefehl grenzt in einer Runde an zwei Kämpfe.
      ruling: Er darf beide unterstützen.

thrones.support.adjacent:
  title: Woher Unterstützung kommt
  text: >-
    Unterstützen kann nur ein Gebiet mit Unterstützungsbefehl, das an das umkämpfte Gebiet grenzt. An das Ausgangsgebiet
    des Angreifers zu grenzen genügt nicht. Ein Unterstützungsbefehl im angegriffenen Gebiet gibt diesem keinen
    Bonus; seine Einheiten verteidigen wie sonst.
  reading: Dass ein Unterstützungsbefehl dem eigenen Gebiet nichts bringt, stammt aus der Erinnerung.
  words: [angrenzend, benachbart, Nachbargebiet, Reichweite, Unterstützer angegriffen]
  asks:
    - Muss die Unterstützung an den Kampf oder an den Angreifer grenzen?
    - Dürfen Einheiten ohne Unterstützungsbefehl helfen?
    - Was, wenn mein unterstützendes Gebiet angegriffen wird?
    - Kann ein Gebiet sich selbst unterstützen?

thrones.support.land-and-sea:
  title: Unterstützung zwischen Land und See
  text: >-
    Schiffe dürfen einen Kampf in einer benachbarten See oder an einer benachbarten Küste unterstützen. Landeinheiten
    unterstützen nur Kämpfe an Land, nie auf See.
  words: [Boote, Flotte, Meer, Wasser, Seeschlacht, Seekampf, Landkampf, helfen]
  asks:
    - Können Schiffe einen Landkampf unterstützen?
    - Darf Infanterie eine Seeschlacht unterstützen?
    - Helfen meine Boote einer Armee an der Küste?
    - Können Ritter meiner Flotte helfen?
  cases:
    - situation: Infanterie an der Küste will einen Kampf auf See unterstützen.
      ruling: Das geht nicht. Schiffe dort könnten einen Kampf an der Küste unterstützen.

thrones.support.declare:
  title: Unterstützung gewähren
  text: >-
    Bevor die Hauskarten gewählt werden, sagt jedes Haus mit angrenzendem Unterstützungsbefehl in Spielerreihenfolge,
    ob es dem Angreifer, dem Verteidiger oder keinem hilft. Du darfst dich selbst wie auch andere Häuser unterstützen
    und musst es nie. Deinen Gegner im eigenen Kampf darfst du nicht unterstützen.
  reading: Das Verbot, gegen sich selbst zu unterstützen, stammt aus der Erinnerung.
  words: [ansagen, zusagen, Verbündeter, Mitspieler, Dritter, Seite wählen, verweigern]
  asks:
    - Darf ich einen anderen Spieler unterstützen?
    - Wird Unterstützung vor oder nach den Karten angesagt?
    - Muss ich unterstützen?
    - Darf ich gegen meine eigenen Einheiten unterstützen?

thrones.support.decline:
  title: Unterstützung ablehnen
  text: Ein kämpfendes Haus darf angebotene Unterstützung ausschlagen. Sie zählt dann für keine Seite.
  words: [zurückweisen, ungewollte Hilfe, annehmen, absichtlich verlieren]
  asks:
    - Darf ich Unterstützung ablehnen?
    - Muss ich Hilfe annehmen?
    - Kann mich jemand gegen meinen Willen unterstützen?
    - Darf ich Hilfe ausschlagen, um zu verlieren?
  cases:
    - situation: Tyrell bietet Unterstützung an, die Lannister nicht will.
      ruling: Lannister darf sie ablehnen.
