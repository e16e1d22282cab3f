thrones.raid.targets:
  title: Was ein Plünderbefehl entfernt
  text: >-
    Ein Plünderbefehl entfernt aus einem Nachbargebiet einen Befehl eines anderen Hauses, und zwar Plündern, Unterstützung
    oder Zusammenziehen der Kräfte. Dann verlässt er selbst den Plan. Marsch und Verteidigung lassen sich nicht
    plündern. Keine Einheit zieht oder nimmt Schaden.
  reading: Dass das Ziel einem anderen Haus gehören muss, folgt der zweiten Edition.
  words: [Überfall, Überfallbefehl, Raubzug, Plünderung, Raid, Befehl entfernen, annullieren]
  asks:
    - Welche Befehle kann man plündern?
    - Kann ich einen Marschbefehl überfallen?
    - Kann ich einen Verteidigungsbefehl plündern?
    - Wie werde ich eine feindliche Unterstützung los?

thrones.raid.reach:
  title: Wie weit das Plündern reicht
  text: >-
    Geplündert wird nur in angrenzenden Gebieten. Schiffe dürfen eine benachbarte See oder Küste plündern. Landeinheiten
    plündern nur an Land, nie auf See. Schiffstransport verlängert die Reichweite nicht.
  reading: Dass Schiffstransport beim Plündern nicht hilft, stammt aus der Erinnerung.
  words: [Überfall, Reichweite, Boote, Flotte, Meer, Wasser, Seefeld, benachbart]
  asks:
    - Können Schiffe Landgebiete plündern?
    - Darf ich vom Land aus ein Seegebiet überfallen?
    - Kann Infanterie die Unterstützung eines Schiffs plündern?
    - Muss das Ziel eines Überfalls angrenzen?
  cases:
    - situation: Infanterie an der Küste will ein Seegebiet plündern.
      ruling: Das geht nicht. Schiffe dort könnten die Küste plündern.

thrones.raid.pillage:
  title: Beute beim Plündern
  text: >-
    Entfernt dein Plünderbefehl ein Zusammenziehen der Kräfte, nimmst du 1 Stärke-Spielmarke aus dem Pool, gleich
    wie viele Kronen das Gebiet hat. Das Opfer verliert den Befehl und dessen Ertrag, aber keine Marke, die es
    schon besitzt.
  reading: Dass das Opfer nichts abgibt, stammt aus der Erinnerung; die Quellen nennen nur den Gewinn.
  words: [Überfall, Machtzuwachs, Kronenbefehl, Machtmarker stehlen, klauen, rauben, Brandschatzen]
  asks:
    - Was bekomme ich, wenn ich einen Machtzuwachs plündere?
    - Stehle ich beim Überfall einen Machtmarker?
    - Verliert der Geplünderte Macht?
    - Bringen Kronen beim Plündern mehr?
  cases:
    - situation: Verliert ein geplündertes Haus eine Stärke-Spielmarke?
      ruling: Das ist die zweite Edition. Hier verliert es nur den Befehl.

thrones.raid.starred:
  title: Plündern mit Stern
  text: >-
    Der Plünderbefehl mit Stern entfernt bis zu zwei Befehle in zwei verschiedenen Nachbargebieten, ein einfacher
    nur einen. Die Ziele bleiben dieselben: Plündern, Unterstützung und Zusammenziehen der Kräfte, nie Verteidigung
    oder Marsch.
  reading: >-
    Für zweimal Zusammenziehen der Kräfte ist keine Regel bekannt: Wir zahlen für jedes 1 Stärke-Spielmarke.
  words: [Sternüberfall, Überfall mit Stern, Sternchen, zwei Ziele, doppelt]
  asks:
    - Was macht der Überfall mit Stern?
    - Kann der Stern-Plünderbefehl eine Verteidigung entfernen?
    - Kann ein Überfall zwei Befehle entfernen?
    - Darf ich mit Stern zwei verschiedene Spieler plündern?
  cases:
    - situation: Ein Plünderbefehl mit Stern grenzt an eine Unterstützung und ein Zusammenziehen der Kräfte.
      ruling: Er darf beide entfernen und bringt 1 Stärke-Spielmarke.
    - situation: Ein Plünderbefehl mit Stern entfernt zweimal Zusammenziehen der Kräfte.
      ruling: Keine Regel ist bekannt. Wir geben 2 Stärke-Spielmarken.

thrones.raid.no-target:
  title: Plündern ohne Ziel
  text: >-
    Du darfst einen Plünderbefehl wirkungslos ausführen, ob er ein Ziel hätte oder nicht. Er ist trotzdem verbraucht
    und verlässt den Plan.
  words: [Überfall, verfallen, verzichten, freiwillig, kein Ziel]
  asks:
    - Muss ich plündern, wenn es ein Ziel gibt?
    - Was passiert mit einem Überfall ohne Ziel?
    - Darf ich meinen Verbündeten verschonen?
    - Kann ich den Plünderbefehl aufheben?
