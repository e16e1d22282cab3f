thrones.raven.swap:
  title: Der Botenrabe
  text: >-
    Einmal je Runde, gleich nach dem Aufdecken, darf der Inhaber des Raben einen seiner gelegten Befehle durch
    einen unbenutzten ersetzen. Der neue Befehl muss Sternlimit, Verbote und die üblichen Legeregeln einhalten.
  reading: >-
    Für Grenzfälle ist keine Regel bekannt: Bei uns tauscht der Rabe nur einen schon liegenden normalen Befehl. Dass
    Sterne und Verbote auch für den neuen Befehl gelten, stammt aus der Erinnerung.
  words: [Rabe, Krähe, Vogel, Befehl tauschen, austauschen, ändern, wechseln]
  asks:
    - Was macht der Rabe?
    - Wann darf ich einen Befehl austauschen?
    - Darf ich mit dem Raben einen Sternbefehl einwechseln?
    - Kann ich nach dem Aufdecken noch einen Befehl ändern?
  cases:
    - situation: Darf der Rabe stattdessen die oberste Wildlingskarte ansehen?
      ruling: Das ist die zweite Edition. Hier gibt es keinen Wildlingsstapel.
    - situation: Darf der Rabe einen Spezialbefehl tauschen oder einen Befehl in ein Gebiet ohne Befehl legen?
      ruling: Keine Regel ist bekannt. Wir erlauben beides nicht.
