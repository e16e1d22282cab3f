thrones.combat.steps:
  title: Ein Kampf, Schritt für Schritt
  text: >-
    1. Zuerst erklären die Nachbarn ihre Unterstützung.

    2. Beide Seiten zählen ihre Kampfstärke, wählen geheim je eine Hauskarte und decken gleichzeitig auf.

    3. Dann darf der Inhaber der Klinge 1 hinzuzählen.

    4. Die höhere Summe siegt.

    5. Der Verlierer nimmt Verluste, und seine Überlebenden ziehen sich zurück.
  words: [Kampfablauf, Schlacht, Gefecht, Angriff, Würfel, Krieg]
  asks:
    - Wie funktioniert ein Kampf?
    - Wie läuft eine Schlacht ab?
    - Wird im Kampf gewürfelt?
    - Was passiert, wenn ich jemanden angreife?

thrones.combat.units:
  title: Die Kampfstärke der Einheiten
  text: >-
    Infanterie hat Kampfstärke 1, ein Ritter 2 und ein Schiff 1, im Angriff, in der Verteidigung und beim Unterstützen.
  words: [Kampfwert, Wert, Pferd, Reiter, Kavallerie, Fußsoldat, Boot]
  asks:
    - Wie stark ist ein Ritter?
    - Was ist jede Einheit im Kampf wert?
    - Welche Kampfstärke hat ein Schiff?
    - Zählen Ritter auch in der Verteidigung zwei?

thrones.combat.strength:
  title: Die Kampfstärke zusammenzählen
  text: >-
    Der Angreifer zählt seine marschierenden Einheiten, die Zahl seines Marschbefehls und seine Unterstützung. Der
    Verteidiger zählt seine Einheiten im Gebiet, seinen Verteidigungsbefehl und seine Unterstützung. Dazu kommen je
    die Hauskarte und vielleicht die Klinge. Die höhere Summe siegt. Städte und Festungen geben keinen Bonus. Ein
    Befestigungsstein dagegen gibt dem Verteidiger +1.
  example: >-
    Zwei Ritter mit Marsch -1 und einer Karte von 2 ergeben 5. Eine Infanterie mit Verteidigung +2, einem unterstützenden
    Schiff und einer Karte von 0 ergibt 4.
  words: [Gesamtstärke, berechnen, Angriffsstärke, Verteidigungsstärke, Burgbonus, Schlacht]
  asks:
    - Wie berechne ich die Kampfstärke?
    - Wer gewinnt einen Kampf?
    - Gibt eine Burg einen Verteidigungsbonus?
    - Was zählt alles in der Schlacht?

thrones.combat.tie:
  title: Gleichstand im Kampf
  text: >-
    Sind die Endsummen gleich, siegt das Haus, das auf dem Lehen-Pfad höher steht, ob es angreift oder verteidigt.
    Der Eiserne Thron hat dabei nichts zu sagen.
  words: [Unentschieden, Patt, gleiche Stärke, gleich stark, Schlacht, Remis]
  asks:
    - Wer gewinnt bei Gleichstand im Kampf?
    - Gewinnt bei Unentschieden der Verteidiger?
    - Beide sind gleich stark, was nun?
    - Entscheidet der Thron eine unentschiedene Schlacht?

thrones.combat.clean-up:
  title: Nach dem Kampf
  text: >-
    Der Marschbefehl verlässt den Plan, und beide Hauskarten werden abgelegt. Hat der Angreifer gesiegt, bleiben
    seine Einheiten im Gebiet; Befehl und Stärke-Spielmarke des Verteidigers dort werden entfernt. Hat der Verteidiger
    gesiegt, bleibt sein Befehl. Unterstützungsbefehle bleiben in jedem Fall.
  words: [aufräumen, Kampfende, erfolgreiche Verteidigung, Befehl behalten, Schlacht]
  asks:
    - Behalte ich meinen Befehl, wenn ich als Verteidiger gewinne?
    - Was wird nach dem Kampf entfernt?
    - Verfällt mein Marschbefehl, wenn ich angegriffen werde?
    - Muss der siegreiche Angreifer einrücken?
