thrones.transport.chain:
  title: Schiffstransport
  text: >-
    Landeinheiten dürfen in einem Zug von Küste zu Küste marschieren, wenn eine lückenlose Kette von Seegebieten
    mit je mindestens einem eigenen Schiff beide verbindet. Die Kette darf beliebig lang sein, ein Schiff trägt
    beliebig viele Einheiten, und der Zug darf ein Angriff sein. Die Schiffe bleiben, wo sie sind.
  example: >-
    Mit Baratheon-Schiffen in Shipbreaker Bay und Blackwater Bay zieht ein Ritter in einem Zug von Dragonstone
    nach King's Landing.
  words: [Seetransport, Konvoi, Fähre, übersetzen, transportieren, Boote, Schiffsbrücke, Meer, Wasser, Insel]
  asks:
    - Wie bringe ich Truppen übers Meer?
    - Wie viele Einheiten kann ein Schiff transportieren?
    - Darf ich übers Wasser angreifen?
    - Wie komme ich von einer Insel herunter?

thrones.transport.limits:
  title: Was Schiffstransport kann und was nicht
  text: >-
    Nur eigene Schiffe tragen deine Einheiten. Sie brauchen keinen Befehl, dürfen jeden Befehl haben, dürfen geschlagen
    sein und lassen sich in einer Runde beliebig oft nutzen. Der Transport dient Märschen und Rückzügen, nie dem
    Plündern oder Unterstützen.
  words: [Seetransport, Konvoi, verbündete Schiffe, fremde Boote, ausleihen, mehrfach]
  asks:
    - Darf ich die Schiffe eines Verbündeten zum Transport nutzen?
    - Brauchen Schiffe zum Transportieren einen Marschbefehl?
    - Kann ich über Schiffe hinweg unterstützen?
    - Dürfen geschlagene Schiffe transportieren?
