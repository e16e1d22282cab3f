thrones.bidding.bid:
  title: So wird geboten
  text: >-
    Jedes Haus verbirgt beliebig viele seiner verfügbaren Stärke-Spielmarken in der Faust, von keiner bis zu allen,
    dann zeigen alle zugleich. Jede gebotene Marke geht in den Pool, ob das Gebot gewinnt oder nicht. Marken auf
    dem Plan kann man nicht bieten.
  words: [Gebot, Auktion, Versteigerung, verdeckt, geheim, Einsatz, Machtmarker, bezahlen, null bieten]
  asks:
    - Bekomme ich mein Gebot zurück, wenn ich verliere?
    - Darf ich null bieten?
    - Wird geheim geboten?
    - Darf ich Marker vom Spielplan bieten?
    - Zahlen alle oder nur der Gewinner?

thrones.bidding.tracks:
  title: Bieten um die Einflusspfade
  text: >-
    Nehmt alle Marken von den drei Pfaden. Geboten wird um den Eisernen Thron, dann um die Lehen, dann um die
    Hofintrigen, jeweils bis zum Ende. Das höchste Gebot erhält den ersten Platz samt Thron, Klinge oder Rabe,
    das nächste den zweiten und so fort.
  words: [Versteigerung, Einflussleisten, Positionen, Rangfolge, Auktion]
  asks:
    - In welcher Reihenfolge bietet man auf die Leisten?
    - Bieten wir auf alle drei Leisten gleichzeitig?
    - Wie werden die Plätze verteilt?
    - Behalte ich meinen Platz, wenn ich nichts biete?

thrones.bidding.ties:
  title: Gleiche Gebote
  text: >-
    Wer den Eisernen Thron hält, ordnet gleichauf liegende Häuser nach Belieben, auch das eigene. Beim Bieten
    um den Thron entscheidet noch der alte Inhaber, bei Lehen und Hofintrigen schon der neue.
  words: [Gleichstand beim Bieten, gleich viel geboten, Patt, Unentschieden, alter König, neuer König]
  asks:
    - Zwei Spieler bieten gleich viel, wer steht vorn?
    - Wer entscheidet den Gleichstand beim Bieten um den Thron selbst?
    - Darf sich der Throninhaber selbst bevorzugen?
    - Was, wenn alle null bieten?
