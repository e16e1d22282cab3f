thrones.wildlings.track:
  title: Der Wildlingspfad
  text: >-
    Die Marke beginnt auf 0 und rückt für jedes Wildlingssymbol auf den aufgedeckten Westeroskarten ein Feld vor.
    Die Felder zeigen 0, 2, 4, 6, 8, 10 und 12; dort bleibt sie stehen. Die 12 löst keinen Angriff aus. Nach jedem
    Angriff, gewonnen oder verloren, geht sie zurück auf 0.
  reading: >-
    Ein Feld je Symbol ist gedruckt. Die Zahlen der Felder und die Rückkehr auf 0 stammen aus der Erinnerung.
  words: [Bedrohung, Wildlingsleiste, Wildlingsmarker, Wildlingsstärke, vorrücken, zurücksetzen, zwölf]
  asks:
    - Wie steigt die Stärke der Wildlinge?
    - Greifen die Wildlinge bei 12 automatisch an?
    - Wohin kommt der Wildlingsmarker nach dem Angriff?
    - Wo startet der Wildlingsmarker?
  cases:
    - situation: Die Wildlinge erreichen die 12.
      ruling: Nichts geschieht, bis die Karte Angriff der Wildlinge kommt.

thrones.wildlings.attack:
  title: Der Kampf gegen die Wildlinge
  text: >-
    Jedes Haus bietet geheim verfügbare Stärke-Spielmarken. Erreichen die Gebote zusammen mindestens die Stärke
    der Wildlinge, siegt die Nachtwache, sonst siegen die Wildlinge. Alle Gebote sind in jedem Fall ausgegeben,
    und die Marke geht auf 0.
  reading: >-
    Dass alle Gebote verfallen und die Marke auch nach einer Niederlage auf 0 geht, stammt aus der Erinnerung.
  example: Gegen Stärke 6 reichen Gebote von 3, 2, 1, 0 und 0 gerade aus.
  words: [Wildlingsangriff, Nachtwache, Mauer, Barbaren, Summe, abwehren, Machtmarker]
  asks:
    - Wie läuft ein Wildlingsangriff ab?
    - Was, wenn die Gebote genau der Wildlingsstärke entsprechen?
    - Wie wehren wir die Wildlinge ab?
    - Muss jeder etwas für die Nachtwache geben?

thrones.wildlings.zero:
  title: Wildlinge der Stärke 0
  text: >-
    Ein Angriff der Stärke 0 läuft ab wie jeder andere. Die Nachtwache kann ihn nicht verlieren, aber die Gebote
    bestimmen trotzdem, wer eine Hauskarte zurückerhält.
  words: ['null', keine Bedrohung, niemand bietet, Angriff entfällt]
  asks:
    - Bieten wir auch, wenn die Wildlinge auf null stehen?
    - Fällt ein Wildlingsangriff mit Stärke 0 aus?
    - Der Marker steht auf 0 und die Wildlinge kommen, was nun?
    - Wer wird belohnt, wenn niemand bietet?
  cases:
    - situation: Die Wildlinge greifen mit 0 an, und niemand bietet.
      ruling: Die Nachtwache siegt, und der Throninhaber wählt, wer eine Karte zurücknimmt.

thrones.wildlings.reward:
  title: Wenn die Nachtwache siegt
  text: >-
    Wer am meisten geboten hat, nimmt eine Hauskarte seiner Wahl aus seiner Ablage zurück auf die Hand. Bei gleichem
    Höchstgebot entscheidet der Throninhaber. Wer nichts abgelegt hat, geht leer aus.
  words: [Belohnung, Höchstbietender, höchstes Gebot, Wildlinge besiegt, Karte zurück]
  asks:
    - Was bekommt der Höchstbietende gegen die Wildlinge?
    - Welche Belohnung gibt es, wenn die Nachtwache gewinnt?
    - Wer erhält die Karte bei gleichem Höchstgebot?
    - Bekomme ich nach dem Sieg über die Wildlinge alle Karten zurück?

thrones.wildlings.penalty:
  title: Wenn die Wildlinge siegen
  text: >-
    In Spielerreihenfolge entfernt jedes Haus irgendwo auf dem Plan Einheiten im Wert von 2 Appellpunkten; wer
    am wenigsten geboten hat, stattdessen 4. Infanterie und Schiff zählen 1, ein Ritter 2. Bei gleichem niedrigstem
    Gebot entscheidet der Throninhaber.
  reading: >-
    Hierzu ist keine Regel bekannt: Eine Belagerungsmaschine zählt bei uns 2, und ein Ritter lässt sich nur mit
    einer Tischoption für 1 zur Infanterie herabstufen. Der Wert der übrigen Einheiten und die Entscheidung bei
    Gleichstand stammen aus der Erinnerung.
  words: [Strafe, niedrigstes Gebot, Nachtwache verliert, Wildlinge gewinnen, Verluste]
  asks:
    - Was passiert, wenn die Wildlinge gewinnen?
    - Was verliert der mit dem niedrigsten Gebot?
    - Wie viele Einheiten kosten uns die Wildlinge?
    - Darf ich für die Wildlinge Schiffe abgeben?
  cases:
    - situation: Wildlinge der Stärke 6 treffen auf Gebote von 2, 1, 1, 1 und 0.
      ruling: >-
        Sie siegen. Das Haus mit der 0 entfernt Einheiten für 4 Punkte, jedes andere für 2, in Spielerreihenfolge.
    - situation: Trägt das niedrigste Gebot seine Strafe zuerst?
      ruling: Das ist die zweite Edition. Hier gilt einfach die Spielerreihenfolge.
    - situation: Was ist eine Belagerungsmaschine als Verlust gegen die Wildlinge wert?
      ruling: Keine Regel ist bekannt. Wir zählen 2, ihre Kosten beim Appell.
