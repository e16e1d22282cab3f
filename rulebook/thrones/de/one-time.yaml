thrones.one-time.set:
  title: Die fünf Spezialbefehle
  text: >-
    Jedes Haus hat fünf quadratische Spezialbefehle: zweimal Rekrutierung, je einmal Nachschubkarawane und Gewaltmarsch
    und einen eigenen. Ausgeführt oder verloren, ist ein solcher Befehl aus dem Spiel. Es sind keine Sternchen-Befehle,
    und sie brauchen keinen Stern.
  words: [Spezialbefehl, Einmalbefehl, einmalig, eckige Marker, wiederverwenden, Variante 6]
  asks:
    - Was sind Spezialbefehle?
    - Bekomme ich einen Spezialbefehl zurück?
    - Wie viele Spezialbefehle hat jedes Haus?
    - Zählen Spezialbefehle gegen meine Sterne?

thrones.one-time.placement:
  title: Einen Spezialbefehl legen
  text: >-
    Vor den normalen Befehlen darf reihum jedes Haus einen Spezialbefehl verdeckt zu einer eigenen Einheit legen,
    nur nicht in einen Hafen. Du darfst verzichten, und mehr als einer je Runde geht nie. Aufgedeckt wird er mit
    den übrigen Befehlen.
  reading: >-
    Alle sehen, wo er liegt. Sobald ein späteres Haus seinen gelegt hat, bleibt deiner in seinem Gebiet.
  words: [Einmalbefehl, platzieren, Planungsphase, pro Runde, Spielerreihenfolge]
  asks:
    - Wann legt man einen Spezialbefehl?
    - Darf ich zwei Spezialbefehle in einer Runde spielen?
    - Muss ich einen Spezialbefehl legen?
    - Werden Spezialbefehle verdeckt gelegt?

thrones.one-time.two-orders:
  title: Zwei Befehle in einem Gebiet
  text: >-
    Ein normaler Befehl darf sich das Gebiet mit einem Spezialbefehl teilen. Ausgeführt werden sie einzeln. Ein
    einziger Plünderbefehl entfernt beide, soweit jeder plünderbar ist. Räumt ein Marsch das Gebiet, ist der
    andere Befehl verloren. Zwei Befehle mit Krone bringen dem Plünderer je 1 Stärke-Spielmarke.
  words: [Doppelplünderung, beide Befehle, zweiter Befehl, Einmalbefehl]
  asks:
    - Dürfen Spezialbefehl und normaler Befehl im selben Gebiet liegen?
    - Entfernt eine Plünderung beide Befehle?
    - Was ist eine Doppelplünderung?
    - Was wird aus dem zweiten Befehl, wenn ich alles abziehe?
  cases:
    - situation: Ein Gebiet mit Spezialbefehl und normalem Befehl wird geplündert.
      ruling: >-
        Beide gehen, wenn beide plünderbar sind; zwei Kronenbefehle bringen doppelte Beute. Marsch und Verteidigung
        bleiben.
    - situation: Ein Marsch räumt ein Gebiet mit einem zweiten Befehl.
      ruling: Dieser Befehl ist verloren, ein Spezialbefehl für immer.

thrones.one-time.symbol:
  title: Das Symbol auf einem Spezialbefehl
  text: >-
    Jeder Spezialbefehl trägt das Symbol eines normalen Befehls. Es legt fest, in welchem Schritt er an die Reihe
    kommt, ob er plünderbar ist und wo er liegen darf; die Wirkung jenes Befehls hat er nicht. Mit Krone darf
    er nicht auf See, und wer ihn plündert, erhält 1 Stärke-Spielmarke.
  reading: >-
    Verbote von Westeroskarten treffen auch Spezialbefehle mit dem verbotenen Symbol. Eine Tischoption nimmt sie
    aus.
  words: [Ecke, Zeitpunkt, angreifbar, Kronensymbol, Plündersymbol, Einmalbefehl]
  asks:
    - Können Spezialbefehle geplündert werden?
    - Wann wird ein Spezialbefehl ausgeführt?
    - Darf ein Spezialbefehl mit Krone in ein Seefeld?
    - Bekomme ich Macht, wenn ich eine Rekrutierung plündere?
  cases:
    - situation: Ein Spezialbefehl mit Krone wird auf See gelegt.
      ruling: Nicht erlaubt.
    - situation: Trifft ein Verbot von Plündern oder Zusammenziehen der Kräfte auch Spezialbefehle mit diesem
        Symbol?
      ruling: Keine Regel ist bekannt. Wir sagen ja, sofern der Tisch nichts anderes wählt.

thrones.one-time.conquest:
  title: Ein Spezialbefehl im eroberten Gebiet
  text: >-
    Fällt sein Gebiet, bevor er ausgeführt wurde, wird ein Spezialbefehl entfernt wie jeder andere Befehl. Er
    kommt nicht zurück.
  words: [Eroberung, eingenommen, verloren, Einmalbefehl, ungenutzt]
  asks:
    - Was passiert mit einem Spezialbefehl, wenn das Gebiet erobert wird?
    - Bekomme ich die Rekrutierung zurück, wenn ich das Gebiet vorher verliere?
    - Ist ein ungenutzter Spezialbefehl bei einer Niederlage weg?
    - Darf der Eroberer meinen Spezialbefehl nutzen?

thrones.one-time.recruit:
  title: Rekrutierung
  look: 'Unser Zeichen: ein Soldat und ein grünes Plus auf einer quadratischen Marke.'
  text: >-
    Ein Spezialbefehl für den Schritt Zusammenziehen der Kräfte. Sein Gebiet hält sofort einen eigenen Appell,
    nach den üblichen Regeln und im Rahmen des Nachschubs: 2 Punkte in einer Festung, 1 in einer Stadt. Marken
    bringt er nicht, und ohne Stadt oder Festung verpufft er.
  words: [Rekrutierungsbefehl, Rekrutieren-Befehl, Recruit]
  asks:
    - Was macht der Rekrutierungsbefehl?
    - Kann ich mit der Erweiterung ohne Apellkarte mustern?
    - Was, wenn die Rekrutierung in einem Gebiet ohne Burg liegt?
    - Bringt die Rekrutierung auch Macht?

thrones.one-time.supply-train:
  title: Nachschubkarawane
  look: 'Unser Zeichen: ein Fass auf einem Karren, auf einer quadratischen Marke.'
  text: >-
    Ein Spezialbefehl für den Schritt Zusammenziehen der Kräfte. Jedes Fass in seinem Gebiet hebt deinen Nachschub
    sofort um eine Stufe. Das hält bis zur nächsten Nachschub-Karte, die deine Stufe wie üblich nach deinen Fässern
    setzt.
  reading: Der Nachschub endet bei 6.
  words: [Nachschubkaravane, Karawane, Tross, Versorgungszug, Wagen, vorübergehend]
  asks:
    - Was macht die Nachschubkarawane?
    - Wie lange hält der Bonus der Karawane?
    - Komme ich mit der Karawane über sechs?
    - Kann ich meinen Nachschub ohne Karte erhöhen?
  cases:
    - situation: Lannister, auf Nachschub 3, führt die Karawane in Blackwater aus.
      ruling: Zwei Fässer heben ihn bis zur nächsten Nachschub-Karte auf 5.

thrones.one-time.forced-march:
  title: Gewaltmarsch
  look: 'Unser Zeichen: zwei rote Winkel auf einer quadratischen Marke.'
  text: >-
    Ein Spezialbefehl, der als einer deiner Märsche ausgeführt wird, an Land oder auf See. Er holt beliebig viele
    deiner Einheiten aus den Nachbargebieten zu sich, im Rahmen des Nachschubs. Auch was dein Schiffstransport
    verbindet, ist Nachbar. Einen Kampf löst er nicht aus.
  reading: Geschlagene Einheiten lassen sich nicht holen.
  example: >-
    Sammle mit dem Gewaltmarsch eine Armee und greife im nächsten Zug mit einem normalen Marschbefehl aus demselben
    Gebiet an.
  words: [Eilmarsch, sammeln, heranziehen, Truppen holen]
  asks:
    - Wie funktioniert der Gewaltmarsch?
    - Darf ich mit dem Gewaltmarsch angreifen?
    - Geht ein Gewaltmarsch über Schiffe?
    - Darf ich Einheiten aus mehreren Gebieten holen?

thrones.one-time.iron-fleet:
  title: Die Eiserne Flotte (Greyjoy)
  look: 'Unser Zeichen: ein graues Schiff mit goldenem Segel auf einer dunklen quadratischen Marke.'
  text: >-
    Greyjoys Spezialbefehl für den Schritt Plündern. Bis zu zwei Nachbargebiete verlieren ihren normalen Befehl,
    gleich welcher Art, auch Marsch und Verteidigung. Spezialbefehle sind vor ihr sicher. Sie darf an Land wie
    auf See liegen.
  reading: >-
    Von Land aus erreicht sie die See nur mit einer Tischoption. Ein entferntes Zusammenziehen der Kräfte bringt
    wie beim Plündern 1 Stärke-Spielmarke.
  words: [Graufreud, Eisenflotte, hausspezifischer Befehl, Iron Fleet]
  asks:
    - Was macht die Eiserne Flotte?
    - Kann die Eiserne Flotte Marschbefehle entfernen?
    - Darf die Eiserne Flotte an Land liegen?
    - Was ist Greyjoys Spezialbefehl?
  cases:
    - situation: Die Eiserne Flotte wird geplündert, bevor sie an der Reihe ist.
      ruling: Sie ist verloren, wie jeder Spezialbefehl mit dem Plündersymbol.

thrones.one-time.young-wolf:
  title: Der junge Wolf (Stark)
  look: 'Unser Zeichen: ein weißer Wolfskopf auf einer grauen quadratischen Marke.'
  text: >-
    Starks Spezialbefehl für den Schritt Plündern: ein Marsch aus seinem Gebiet, noch vor allen anderen Märschen.
    Er muss friedlich bleiben, Gebiete mit feindlichen Einheiten sind also tabu.
  reading: >-
    Auch das Gebiet einer neutralen Armee darf er nicht betreten. Eine einzelne Stärke-Spielmarke ist kein Hindernis.
  words: [Jungwolf, hausspezifischer Befehl, früher Marsch, Young Wolf]
  asks:
    - Was macht der junge Wolf?
    - Darf ich mit dem jungen Wolf angreifen?
    - Kann Stark schon beim Plündern ziehen?
    - Was ist Starks Spezialbefehl?
  cases:
    - situation: Der junge Wolf zieht in ein Gebiet mit feindlichen Einheiten.
      ruling: Nicht erlaubt. Er darf keinen Kampf auslösen.
    - situation: Darf der junge Wolf zu einer neutralen Armee oder auf eine einzelne feindliche Marke ziehen?
      ruling: Keine Regel ist bekannt. Wir verbieten das erste und erlauben das zweite.

thrones.one-time.power-of-highgarden:
  title: Die Macht Highgardens (Tyrell)
  look: 'Unser Zeichen: eine goldene Rose auf einer grünen quadratischen Marke.'
  text: >-
    Tyrells Spezialbefehl für den Schritt Zusammenziehen der Kräfte. Er kostet zwingend eine Hauskarte aus der
    Hand. Bis zu deren Kampfstärke darf Tyrell dann Stärke-Spielmarken von Häusern nehmen, die Einheiten neben dem
    Gebiet haben, frei auf diese verteilt. Die Beute wird in eigene Marken getauscht. War es die letzte Karte,
    nimmt Tyrell seine abgelegten Karten sofort zurück.
  reading: >-
    Was ein Haus einnimmt, bevor dieser Befehl an der Reihe ist, kann genommen werden; was es danach einnimmt,
    nicht.
  words: [Rosengarten, hausspezifischer Befehl, Machtmarker stehlen, klauen]
  asks:
    - Was macht die Macht Highgardens?
    - Wie viele Marker darf Tyrell stehlen?
    - Darf Tyrell von mehreren Nachbarn nehmen?
    - Was ist Tyrells Spezialbefehl?
  cases:
    - situation: Tyrell legt für die Macht Highgardens seine letzte Karte ab.
      ruling: Es nimmt sofort seine Ablage zurück.

thrones.one-time.scorpion-sting:
  title: Der Stich des Skorpions (Martell)
  look: 'Unser Zeichen: ein schwarzer Skorpion auf einer orangen quadratischen Marke.'
  text: >-
    Martells Spezialbefehl für den Schritt Plündern. Jedes Haus mit Einheiten neben dem Gebiet verliert eine Handkarte,
    die Martell bestimmt, an seine Ablage. Melisandre und die letzte Karte eines Hauses sind geschützt. Mit der
    alternativen Kampfphase trifft es nur Hände von mehr als drei Karten.
  words: [Skorpionstich, Stachel, hausspezifischer Befehl, abwerfen]
  asks:
    - Was macht der Stich des Skorpions?
    - Kann der Skorpion meine letzte Karte nehmen?
    - Darf Martell Melisandre ablegen lassen?
    - Was ist Martells Spezialbefehl?
  cases:
    - situation: Der Stich trifft ein Haus mit nur einer Handkarte.
      ruling: Dieses Haus bleibt verschont.

thrones.one-time.lion-deceit:
  title: Hinterlist des Löwen (Lannister)
  look: 'Unser Zeichen: ein goldener Löwenkopf auf einer roten quadratischen Marke.'
  text: >-
    Lannisters Spezialbefehl für den Schritt Plündern. Lannister wählt ein Haus mit Einheiten neben dem Gebiet.
    Bis zum Rundenende sind für dieses Haus alle Gebiete Lannisters tabu: kein Marsch hinein, kein Plündern, keine
    Hilfe für einen Angriff darauf. Sich verteidigen und einem Verteidiger gegen Lannister helfen darf es weiter.
  reading: Das bindet auch den jungen Wolf, die Eiserne Flotte und den Willen von R'hllor des benannten Hauses.
  words: [List des Löwen, hausspezifischer Befehl, Waffenstillstand, Angriffsverbot]
  asks:
    - Was macht die Hinterlist des Löwen?
    - Darf das benannte Haus noch gegen Lannister unterstützen?
    - Darf Lannister das benannte Haus angreifen?
    - Was ist Lannisters Spezialbefehl?
  cases:
    - situation: Lannister benennt Stark und greift dann an.
      ruling: >-
        Stark darf weiter defensiv unterstützen. Es darf Lannister weder angreifen noch plündern noch einen Angriff
        darauf unterstützen.

thrones.one-time.will-of-rhllor:
  title: Der Wille von R'hllor (Baratheon)
  look: 'Unser Zeichen: ein brennendes Herz auf einer gelben quadratischen Marke.'
  text: >-
    Baratheons Spezialbefehl für den Schritt Plündern. Um den Preis von Melisandre aus der Hand verschwindet irgendwo
    auf dem Plan ein Verteidigungs- oder Unterstützungsbefehl. Bleibt der Preis unbezahlt, ist der Spezialbefehl
    wirkungslos verloren.
  words: [Rhllor, Herr des Lichts, roter Gott, hausspezifischer Befehl]
  asks:
    - Was macht der Wille von R'hllor?
    - Brauche ich für R'hllor Melisandre auf der Hand?
    - Muss das Ziel von R'hllor angrenzen?
    - Was ist Baratheons Spezialbefehl?
  cases:
    - situation: Melisandre liegt schon in der Ablage.
      ruling: Der Befehl ist wirkungslos verloren.
