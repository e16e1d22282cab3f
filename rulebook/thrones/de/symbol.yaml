thrones.symbol.raid:
  title: Plünderbefehl
  look: 'Unser Zeichen: eine brennende Fackel.'
  text: >-
    Entfernt nebenan ein feindliches Plündern, eine Unterstützung oder ein Zusammenziehen der Kräfte. Geplündert
    wird zu Beginn der Aktionsphase.
  words: [Fackel, Flamme, Feuer, Symbol, Zeichen]
  asks:
    - Was bedeutet die Fackel?
    - Welcher Marker ist der Überfall?
    - Was ist der Befehl mit der Flamme?

thrones.symbol.march:
  title: Marschbefehl
  look: 'Unser Zeichen: ein roter Pfeil. Die gedruckte Marke zeigt -1, +0 oder +1.'
  text: Bewegt Einheiten in Nachbargebiete und darf einen Kampf auslösen. Seine Zahl zählt zum Angriff.
  words: [Pfeil, Symbol, Zeichen, Angriffsmarker]
  asks:
    - Was bedeutet der Pfeil?
    - Welcher Marker ist der Marsch?
    - Wie sieht der Marschbefehl aus?

thrones.symbol.defence:
  title: Verteidigungsbefehl
  look: 'Unser Zeichen: ein blauer Schild mit weißem Kreuz. Die gedruckte Marke zeigt +1 oder +2.'
  text: Seine Zahl zählt für den Verteidiger, sooft sein Gebiet angegriffen wird.
  words: [Schild, Helm, Symbol, Zeichen]
  asks:
    - Was bedeutet der Schild?
    - Welcher Marker ist die Verteidigung?
    - Wie sieht der Verteidigungsbefehl aus?

thrones.symbol.support:
  title: Unterstützungsbefehl
  look: 'Unser Zeichen: ein grünes Banner mit weißem Plus.'
  text: Leiht die Kampfstärke der Einheiten im Gebiet an Kämpfe in Nachbargebieten.
  words: [Banner, grüne Fahne, Faust, Symbol, Zeichen]
  asks:
    - Was bedeutet das Banner?
    - Welcher Marker ist die Unterstützung?
    - Wie sieht der Unterstützungsbefehl aus?

thrones.symbol.consolidate:
  title: Befehl „Zusammenziehen der Kräfte“
  look: Eine Befehlsmarke mit Krone. Wir zeichnen sie auf einer violetten Scheibe.
  text: Bringt nach den Märschen 1 Stärke-Spielmarke, dazu 1 je Krone im Gebiet.
  words: [Kronenmarker, Symbol, Zeichen]
  asks:
    - Was ist der Befehlsmarker mit der Krone?
    - Welcher Marker ist der Machtzuwachs?
    - Was bedeutet die Krone auf violettem Grund?

thrones.symbol.star:
  title: Stern
  look: Ein kleiner Stern, auf fünf deiner Befehle und neben den Plätzen des Hofintrigen-Pfads.
  text: >-
    Kennzeichnet einen Sternchen-Befehl. Davon darfst du so viele legen, wie dein Platz bei den Hofintrigen Sterne
    zeigt.
  words: [Sternchen, Symbol, Zeichen]
  asks:
    - Was bedeutet der Stern?
    - Warum haben manche Marker ein Sternchen?
    - Was ist das Sternsymbol?

thrones.symbol.one-time:
  title: Spezialbefehls-Spielmarke
  look: >-
    Eine quadratische Marke mit dem Hauswappen und dem Symbol eines normalen Befehls in einer Ecke. Unser Zeichen
    ist eine Sanduhr auf einem Quadrat.
  text: Ein zusätzlicher Befehl, der einmal im Spiel nutzbar ist und neben einem normalen liegen darf.
  words: [Quadrat, eckig, viereckig, Sanduhr, Symbol]
  asks:
    - Was sind die eckigen Marker?
    - Was bedeutet die Sanduhr?
    - Wie sieht ein Spezialbefehl aus?

thrones.symbol.footman:
  title: Infanterie
  look: Ein Holzstein in der Hausfarbe. Unser Zeichen ist ein Soldat mit Speer und Schild.
  text: Eine Landeinheit der Kampfstärke 1 für 1 Appellpunkt. Jedes Haus hat zehn.
  words: [Fußsoldat, Soldat, Fußvolk, Männchen, Figur]
  asks:
    - Welche Figur ist die Infanterie?
    - Was ist der kleine Soldat?
    - Was ist ein Fußsoldat?

thrones.symbol.knight:
  title: Ritter
  look: Ein Holzstein in der Hausfarbe. Unser Zeichen ist ein Pferdekopf.
  text: >-
    Eine Landeinheit der Kampfstärke 2 für 2 Appellpunkte, oder für 1 als aufgerüstete Infanterie. Jedes Haus
    hat vier.
  words: [Pferd, Reiter, Kavallerie, Springer, Figur]
  asks:
    - Welche Figur ist der Ritter?
    - Was ist das Pferd?
    - Was ist ein Ritter?

thrones.symbol.ship:
  title: Schiff
  look: Ein Holzstein in der Hausfarbe. Unser Zeichen ist ein Boot mit gestreiftem Segel.
  text: >-
    Eine See-Einheit der Kampfstärke 1 für 1 Appellpunkt, die Landeinheiten über ihre See bringen kann. Jedes
    Haus hat sechs.
  words: [Boot, Flotte, Galeere, Segel, Figur]
  asks:
    - Welche Figur ist das Schiff?
    - Was ist das Boot?
    - Wofür sind Schiffe gut?

thrones.symbol.siege-engine:
  title: Spielstein Belagerungsmaschine
  look: Ein Holzstein in der Hausfarbe. Unser Zeichen ist ein Katapult auf Rädern.
  text: Eine Landeinheit, die gegen Stadt, Festung oder Befestigung 4 zählt und sonst 0.
  words: [Katapult, Räder, Figur, Symbol]
  asks:
    - Welche Figur ist die Belagerungsmaschine?
    - Was ist das Katapult?
    - Was ist das Ding auf Rädern?

thrones.symbol.city:
  title: Stadt
  look: 'Unser Zeichen: ein Turm mit rotem Dach hinter einer niedrigen Mauer.'
  text: Bringt 1 Appellpunkt und zählt als ein Gebiet für den Sieg.
  words: [kleine Burg, Städte, Kartensymbol, Zeichen]
  asks:
    - Was bedeutet die kleine Burg auf dem Plan?
    - Was ist eine Stadt?
    - Was ist der Unterschied zwischen Stadt und Festung?

thrones.symbol.stronghold:
  title: Festung
  look: 'Unser Zeichen: eine breite Burg mit drei Türmen.'
  text: Bringt 2 Appellpunkte und zählt wie eine Stadt als ein Gebiet für den Sieg.
  words: [große Burg, Zitadelle, Kartensymbol, Zeichen]
  asks:
    - Was bedeutet die große Burg auf dem Plan?
    - Was ist eine Festung?
    - Was ist die Burg mit drei Türmen?

thrones.symbol.barrel:
  title: Fass
  look: Ein Fass, in ein Landgebiet gedruckt.
  text: Jedes Fass, das du kontrollierst, ist bei einer Nachschub-Karte eine Stufe wert.
  words: [Fässer, Tonne, Fasssymbol, Versorgungssymbol]
  asks:
    - Was bedeuten die Fässer auf dem Plan?
    - Was ist die Tonne?
    - Wofür sind Fässer gut?

thrones.symbol.crown:
  title: Krone
  look: Eine Krone, in ein Landgebiet gedruckt.
  text: >-
    Jede Krone bringt 1 Stärke-Spielmarke mehr beim Zusammenziehen der Kräfte in ihrem Gebiet, und ihrem Besitzer
    1 bei der Karte Spiel der Throne.
  words: [Kronensymbol, Machtsymbol]
  asks:
    - Was bedeuten die Kronen auf dem Plan?
    - Was ist die Krone in einem Gebiet?
    - Wofür sind Kronen gut?

thrones.symbol.sword:
  title: Schwertsymbol
  look: Ein Schwert auf einer Hauskarte.
  text: >-
    Gewinnst du den Kampf, tötet jedes Schwert deiner Karte eine feindliche Einheit, sofern kein Befestigungssymbol
    es aufhebt. Kampfstärke bringt es nicht.
  words: [Schwert, Dolch, Kartensymbol]
  asks:
    - Was bedeutet das Schwert auf der Hauskarte?
    - Was ist das Schwertsymbol?
    - Geben Schwerter Kampfstärke?

thrones.symbol.fortification-icon:
  title: Befestigungssymbol
  look: Ein Symbol auf einer Hauskarte. Unser Zeichen ist ein heller Turm.
  text: >-
    Verlierst du den Kampf, hebt jedes davon auf deiner Karte ein Schwert des Siegers auf. Es bringt keine Kampfstärke
    und hat nichts mit dem Befestigungsstein zu tun.
  words: [Turm, Turmsymbol, Türmchen, Burgsymbol, Kartensymbol]
  asks:
    - Was bedeutet der Turm auf der Hauskarte?
    - Was ist die kleine Burg auf meiner Karte?
    - Ist das Befestigungssymbol dasselbe wie der Spielstein?

thrones.symbol.fortification:
  title: Befestigungs-Spielstein
  look: Ein grauer Holzstein. Unser Zeichen ist eine graue Mauer mit Zinnen.
  text: Gibt dem Verteidiger seines Gebiets +1 und schwächt die Ritter der angreifenden Seite.
  words: [graue Mauer, graue Steine, Zinnen, Fort, Symbol]
  asks:
    - Was sind die grauen Holzsteine?
    - Was bedeutet die Mauer?
    - Welcher Stein ist die Befestigung?

thrones.symbol.port:
  title: Hafenspielmarke
  look: Eine runde Marke, die halb an Land und halb auf See liegt. Unser Zeichen ist ein Anker.
  text: Ein Schutz für bis zu drei Schiffe des Hauses, das das Landgebiet kontrolliert.
  words: [Anker, Hafen, Symbol, Zeichen]
  asks:
    - Was bedeutet der Anker?
    - Was sind die runden Marker an der Küste?
    - Was ist ein Hafen?

thrones.symbol.power:
  title: Stärke-Spielmarke
  look: 'Unser Zeichen: eine Goldmünze mit rotem Schild.'
  text: >-
    Die Währung des Spiels. Du bietest sie um die Einflusspfade und gegen die Wildlinge und lässt sie in Gebieten
    zurück, um sie zu halten.
  words: [Machtmarker, Stärkespielmarke, Münze, Geld, Gold, Währung, Symbol]
  asks:
    - Wofür sind Machtmarker gut?
    - Was bedeutet die Münze?
    - Wofür kann ich Stärke-Spielmarken ausgeben?

thrones.symbol.neutral:
  title: Spielmarke „neutrale Armee“
  look: >-
    Eine Marke mit einem Gebietsnamen und einer Stärke. Unser Zeichen ist ein grauer Schild auf gekreuzten Speeren.
  text: Bewacht ein Gebiet, bis ein Marsch von mindestens ihrer Stärke es einnimmt.
  words: [gekreuzte Speere, grauer Schild, Marker mit Zahl, Symbol]
  asks:
    - Was ist der Marker mit der Zahl auf King's Landing?
    - Was bedeuten die gekreuzten Speere?
    - Wie sieht eine neutrale Armee aus?

thrones.symbol.wildling:
  title: Wildlingssymbol
  look: >-
    Ein Symbol auf manchen Westeroskarten, laut einem Bericht ein Mammut. Unser Zeichen ist ein Mammutkopf.
  text: Rückt die Wildlinge ein Feld vor, wenn seine Karte kommt.
  words: [Mammut, Elefant, Stoßzähne, Hörner, Schädel, Zeichen]
  asks:
    - Was bedeutet das Mammut?
    - Was ist das Symbol auf der Westeroskarte?
    - Wofür steht der Elefant?

thrones.symbol.throne:
  title: Spielmarke Eiserner Thron
  look: 'Unser Zeichen: ein Sitz aus Schwertern.'
  text: >-
    Gehört dem ersten Haus auf dem Eiserner-Thron-Pfad, das Gleichstände außerhalb von Kämpfen entscheidet.
  words: [Stuhl, Sessel, Zacken, Thronmarker, Symbol]
  asks:
    - Was ist der Thronmarker?
    - Was bedeutet der stachelige Stuhl?
    - Wer hält den Thronmarker?

thrones.symbol.blade:
  title: Spielmarke Klinge
  look: 'Unser Zeichen: ein aufrechtes Schwert auf einer blauen Scheibe.'
  text: 'Die Valyrische Klinge gehört dem ersten Haus auf dem Lehen-Pfad: +1 in einem Kampf je Runde.'
  words: [großes Schwert, Symbol, Zeichen]
  asks:
    - Was ist das große Schwert?
    - Was bedeutet das Schwert auf blauem Grund?
    - Wie sieht die Klinge aus?

thrones.symbol.raven:
  title: Spielmarke Rabe
  look: 'Unser Zeichen: ein schwarzer Vogel.'
  text: >-
    Der Botenrabe gehört dem ersten Haus bei den Hofintrigen: Er tauscht nach dem Aufdecken einen Befehl aus.
  words: [Krähe, schwarzer Vogel, Symbol, Zeichen]
  asks:
    - Was ist der Marker mit dem Vogel?
    - Was bedeutet der schwarze Vogel?
    - Wie sieht der Rabe aus?

thrones.symbol.routed:
  title: Zeichen für geschlagen
  look: 'Unser Zeichen: eine zerrissene weiße Fahne. Auf dem Plan legst du den Stein auf die Seite.'
  text: >-
    Kennzeichnet Einheiten, die sich in dieser Runde zurückgezogen haben. Sie zählen 0 und marschieren nicht.
  words: [weiße Fahne, weiße Flagge, Symbol]
  asks:
    - Was bedeutet die weiße Fahne?
    - Wie markiere ich eine geschlagene Einheit?
    - Was ist die zerrissene Flagge bei meinen Einheiten?
