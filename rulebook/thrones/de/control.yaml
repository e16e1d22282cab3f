thrones.control.area:
  title: Ein Gebiet kontrollieren
  text: >-
    Du kontrollierst ein Landgebiet, wenn dort deine Einheiten stehen oder deine Stärke-Spielmarke liegt. Nur
    so lange zählen seine Fässer, Kronen, Stadt oder Festung für dich. Eine See gehört dir nur, solange deine
    Schiffe darin sind.
  words: [Kontrolle, besitzen, gehören, halten, besetzen, Region, Provinz, Territorium]
  asks:
    - Wann kontrolliere ich ein Gebiet?
    - Wem gehört ein leeres Gebiet?
    - Kann man ein Seegebiet kontrollieren?
    - Was bringt mir eine Provinz?

thrones.control.power-token:
  title: Eine Stärke-Spielmarke zurücklassen
  text: >-
    Marschiert deine letzte Einheit aus einem Landgebiet, darfst du dort eine verfügbare Stärke-Spielmarke ablegen
    und behältst die Kontrolle; sonst gibst du das Gebiet auf. Je Gebiet liegt nur eine Marke, auf See keine.
    Sie bleibt liegen, wenn deine Einheiten zurückkehren, und lässt sich nicht zum Ausgeben zurücknehmen.
  reading: Die Einzelheiten folgen der zweiten Edition.
  words: [Machtmarker, Kontrolle sichern, verlassen, räumen, Kontrollmarker, Gebiet behalten]
  asks:
    - Behalte ich ein Gebiet, wenn ich alle Einheiten abziehe?
    - Wie halte ich ein Gebiet ohne Truppen?
    - Darf ich einen Machtmarker aufs Meer legen?
    - Kann ich meinen Marker wieder vom Plan nehmen?
  cases:
    - situation: Ein Marsch räumt sein Gebiet und löst zugleich einen Kampf aus.
      ruling: Ob eine Marke zurückbleibt, wird vor dem Kampf entschieden.

thrones.control.enemy-token:
  title: Ein Gebiet mit feindlicher Marke betreten
  text: >-
    Eine Stärke-Spielmarke verteidigt nicht. Liegt sie allein im Gebiet, ziehen Feinde kampflos ein, und sie geht
    in den Pool. Wo Einheiten verteidigen, bringt sie keine Kampfstärke.
  words: [Machtmarker, Kontrollmarker, unverteidigt, einmarschieren, kampflos]
  asks:
    - Gibt es einen Kampf, wenn nur ein Machtmarker im Gebiet liegt?
    - Zählt ein Machtmarker zur Verteidigung?
    - Was passiert mit meinem Marker, wenn ein Gegner einzieht?
    - Gilt ein Gebiet mit Marker als mein einer Angriff?
  cases:
    - situation: Ein Marsch betritt ein Gebiet, in dem nur eine feindliche Marke liegt.
      ruling: Es gibt keinen Kampf. Die Marke geht in den Pool.

thrones.control.home:
  title: Heimatgebiete
  text: >-
    Dein Heimatgebiet kontrollierst du auch leer und ohne Marke. Ein anderes Haus hält es nur, solange es dort
    Einheiten oder eine Stärke-Spielmarke hat; ist beides fort, gehört es wieder dir. Mit dem Verlust der Heimat
    scheidest du nicht aus.
  words: [Hauptstadt, Stammsitz, Startgebiet, Heimatburg, Wappen, ausscheiden]
  asks:
    - Brauche ich einen Machtmarker, um meine Hauptstadt zu halten?
    - Was passiert, wenn ich mein Heimatgebiet verliere?
    - Bekomme ich die Heimat zurück, wenn der Gegner abzieht?
    - Scheide ich ohne Hauptstadt aus?

thrones.control.conquest:
  title: Ein Gebiet erobern
  text: >-
    Nimmt ein Angreifer ein Gebiet ein, werden die Befehle des Verteidigers dort unausgeführt entfernt, und seine
    Stärke-Spielmarke dort geht in den Pool. Der Sieger erbt nichts davon.
  reading: Der Verlust der Befehle ist gedruckt. Der Verlust der Stärke-Spielmarke folgt der zweiten Edition.
  words: [Eroberung, eingenommen, Gebiet verloren, ungenutzter Befehl]
  asks:
    - Was passiert mit meinem Befehl, wenn ich das Gebiet verliere?
    - Darf ich nach der Niederlage meinen Marschbefehl noch nutzen?
    - Bekomme ich den Machtzuwachs, wenn das Gebiet vorher erobert wird?
    - Übernimmt der Sieger den Befehl?
  cases:
    - situation: Ein Haus erobert seine Heimat zurück, wo der Verlierer einen Marschbefehl hatte.
      ruling: Der Befehl wird entfernt. Der Sieger darf ihn nicht nutzen.
