thrones.fortification.build:
  title: Eine Befestigung bauen
  text: >-
    Führst du ein Zusammenziehen der Kräfte aus, darfst du statt Stärke-Spielmarken eine Befestigung in dessen
    Gebiet nehmen. Du verzichtest auf den ganzen Ertrag, Kronen eingeschlossen, und zahlst sonst nichts.
  words: [Befestigungsanlage, Fort, Mauer, Wall, errichten, befestigen, Kosten, Variante 3]
  asks:
    - Wie baue ich eine Befestigung?
    - Was kostet eine Befestigungsanlage?
    - Bekomme ich beim Befestigen noch Macht für Kronen?
    - Wann werden Befestigungen gebaut?
  cases:
    - situation: Baratheon baut in King's Landing eine Befestigung.
      ruling: 'Es verzichtet auf den ganzen Ertrag des Befehls: alle 3 Marken.'

thrones.fortification.defence:
  title: Eine Befestigung verteidigt mit +1
  text: >-
    In jedem Kampf um ihr Gebiet zählt eine Befestigung 1 für den Verteidiger, mit oder ohne Verteidigungsbefehl.
    Verluste verhindert sie nicht: Das tut das Befestigungssymbol auf Hauskarten.
  words: [Befestigungsanlage, Fort, Mauer, Verteidigungsbonus, Wirkung, befestigt]
  asks:
    - Was bringt eine Befestigung?
    - Wie viel Verteidigung gibt eine Mauer?
    - Zählt die Befestigung zusätzlich zum Verteidigungsbefehl?
    - Hält der Befestigungsstein Schwerter ab?

thrones.fortification.knights:
  title: Ritter gegen eine Befestigung
  text: >-
    Wird ein befestigtes Gebiet angegriffen, zählt jeder Ritter auf der Seite des Angreifers 1 statt 2, ob er
    einmarschiert oder unterstützt. Auf der Seite des Verteidigers behalten Ritter ihre 2. Für Infanterie und
    Schiffe ändert sich nichts.
  words: [Befestigungsanlage, Fort, Mauer, Reiter, Pferde, Kavallerie, Malus, geschwächt]
  asks:
    - Wie stark sind Ritter gegen eine Befestigung?
    - Werden auch unterstützende Ritter geschwächt?
    - Verlieren die Ritter des Verteidigers Stärke?
    - Warum zählen meine Reiter nur eins?
  cases:
    - situation: Drei Ritter greifen zwei Infanterieeinheiten in einer Befestigung an.
      ruling: 'Es steht 3 zu 3: Jeder Ritter zählt 1, und der Verteidiger erhält 1 dazu.'

thrones.fortification.card-bonus:
  title: Kartenboni gegen eine Befestigung
  text: >-
    Greifen Ritter eine Befestigung an, nützt ihnen der Ritterbonus einer Hauskarte nichts. Die Kampfstärke der
    Karte selbst zählt weiter.
  reading: Ein solcher Ritter zählt genau 1, gleich was die Karte hinzugäbe.
  example: >-
    Mit Robb Stark zählen zwei Ritter gegen eine Befestigung zusammen 2, und die Karte bringt ihre eigenen 2.
  words: [Befestigungsanlage, Fort, Mauer, Robb Stark, Ritterbonus, Kampfboni, verfallen]
  asks:
    - Wirkt Robbs Ritterbonus gegen eine Befestigung?
    - Gelten Kartenboni für Ritter gegen Befestigungsanlagen?
    - Was zählt ein gestärkter Ritter gegen eine Mauer?
    - Hebt eine Befestigung meine Kartenfähigkeit auf?

thrones.fortification.loss:
  title: Eine Befestigung verlieren
  text: >-
    Ohne Besatzung gibt es keine Befestigung: Sie verschwindet in dem Moment, in dem die letzte Einheit ihres
    Besitzers abmarschiert oder sich zurückzieht. Eine Stärke-Spielmarke rettet sie nicht, und ein Feind kann
    sie nie erobern.
  reading: >-
    Sie verschwindet sofort. Wer mit allem ausrückt und geschlagen zurückkehrt, findet also keine mehr vor. Sie
    verschwindet auch, wenn die letzte Einheit dort vernichtet oder abgegeben wird.
  words: [Befestigungsanlage, Fort, Mauer, aufgeben, zerstört, übernehmen, verlassen]
  asks:
    - Kann ich eine gegnerische Befestigung übernehmen?
    - Bleibt die Befestigung, wenn ich einen Machtmarker zurücklasse?
    - Was passiert mit der Mauer, wenn ich abziehe?
    - Wann wird eine Befestigung entfernt?
  cases:
    - situation: Die letzte Einheit verlässt ein befestigtes Gebiet, und eine Stärke-Spielmarke wird gelegt.
      ruling: Die Befestigung wird trotzdem entfernt.

thrones.fortification.where:
  title: Wo Befestigungen stehen dürfen
  text: >-
    In jedem Landgebiet, mit oder ohne Stadt oder Festung, ist Platz für genau eine Befestigung. Auf See und im
    Hafen lässt sich keine bauen.
  words: [Befestigungsanlage, Fort, Mauer, zweite Befestigung, stapeln, Seefeld]
  asks:
    - Darf ich zwei Befestigungen in ein Gebiet bauen?
    - Kann ich einen Hafen befestigen?
    - Geht eine Befestigung auf dem Meer?
    - Darf ich ein Gebiet mit Burg befestigen?

thrones.fortification.limit:
  title: Neun Befestigungen insgesamt
  text: >-
    Alle Häuser teilen sich neun Befestigungen. Stehen alle neun, baut niemand eine weitere. Wollen zwei Häuser
    die letzte, erhält sie, wessen Befehl in der Spielerreihenfolge zuerst kommt.
  words: [Befestigungsanlage, Fort, Mauer, Maximum, aufgebraucht, '9', letzter Stein]
  asks:
    - Wie viele Befestigungen dürfen im Spiel sein?
    - Was, wenn alle Befestigungssteine verbaut sind?
    - Wer bekommt die letzte Befestigung?
    - Gibt es ein Limit pro Spieler?
