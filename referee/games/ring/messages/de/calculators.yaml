ring.end.moves:
  one: "{hobbit} fehlt 1 Lebensplättchen; er geht auf Feld {space}."
  other: "{hobbit} fehlen {count} Lebensplättchen; er geht auf Feld {space}."
ring.end.stays: "{hobbit} bleibt auf Feld {space}."
ring.end.eliminated: "{hobbit} trifft auf Sauron und scheidet aus."
ring.end.lost: Der Ringträger scheidet aus, damit ist das Spiel verloren.
ring.end.mount-doom: Ist die Hauptleiste abgeschlossen, trägt niemand mehr den Ring, und der aktive Spieler versucht, ihn zu vernichten. Kam das letzte Ereignis zuerst, ist das Spiel verloren.
ring.end.mount-doom-sauron: Am Schicksalsberg füllt Sauron seine Hand auf 6 auf und darf keine Nazgûlkarten mehr spielen.
ring.end.sauron: Sauron zieht eine Nazgûlkarte, und der Schwarze Reiter kehrt auf Feld 15 zurück.
ring.end.bearer: "{hobbit} trägt den Ring und zieht {count} Hobbitkarten."
ring.end.fatty: "{hobbit} zieht für seine Fähigkeit {count} Hobbitkarten."
ring.end.clean-up: Legt alle Lebensplättchen zurück, mischt die Ereigniskärtchen neu und zieht zum nächsten Ort.
ring.end.resources: Legt die Lichtplättchen ab, die niemand erreicht hat.
ring.end.new-resources: Legt 4 neue Lichtplättchen auf den nächsten Plan, auf das 4. und das letzte Feld jeder Nebenleiste. Die 12 Plättchen reichen für drei Pläne, und Mordor erhält keine.

finding.ring.journey.route.box: "{place} wird nur mit „Die Feinde“ gespielt."
finding.ring.setup.players.left: "Es können noch 1 bis 5 Hobbits im Spiel sein, nicht {count}."
finding.ring.setup.players.twice: Jeder Hobbit kann nur einmal mitspielen.
finding.ring.corruption.line: "Die Finsternisanzeige endet bei 15, also kann niemand auf {space} stehen."
finding.ring.corruption.elimination: "{hobbit} auf Feld {space} ist Sauron schon begegnet, der auf {sauron} steht."
finding.ring.ending.bearer-eliminated: "{hobbit} trägt den Ring, ist aber nicht mehr im Spiel. Damit ist es schon verloren."
finding.ring.the-ring.bearer.nobody: Niemand ist als Ringträger angegeben.
finding.ring.the-ring.bearer.unnamed: Kein Ringträger ist genannt. Bei Gleichstand erhält darum der zuerst genannte Hobbit den Ring, und das Spiel gilt nur als verloren, wenn alle ausscheiden.
finding.ring.score.other: "Die Hauptleisten enden bei 60, ein Feld {space} gibt es nicht."
finding.ring.score.other.no-space: Kein Feld ist angegeben, also zählt der Marker als auf 0 stehend.
finding.ring.foes.trophies: "Es gibt nur 30 Feinde, nicht {count}."
finding.ring.ending.isengard-lost.elsewhere: "Dieses Ende gibt es nur in {place}, wo die Hauptleiste von {first} bis {last} reicht. Der Marker kann nicht auf {space} stehen."
finding.ring.ending.last-event.elsewhere: "Dieses Ende gibt es nur in {place}, wo die Hauptleiste von {first} bis {last} reicht. Der Marker kann nicht auf {space} stehen."
finding.ring.score.ring-not-destroyed: "Für dieses Ende muss Feld 60 erreicht sein. Auf Feld {space} wird wie bei jeder anderen Niederlage gewertet."

term.ring.score.ring-destroyed: Der Ring ist vernichtet
term.ring.score.ring-destroyed.shields: Übrige Schilde
term.ring.score.ring-destroyed.foes: Besiegte Feinde
term.ring.score.ring-not-destroyed: Der Schicksalsberg wurde erreicht
term.ring.score.ring-not-destroyed.foes: Besiegte Feinde
term.ring.score.all-foes-defeated: Alle Feinde sind besiegt
term.ring.score.all-foes-defeated.space: Erreichtes Feld der Hauptleiste
term.ring.score.all-foes-defeated.shields: Übrige Schilde
term.ring.score.other: Erreichtes Feld der Hauptleiste
term.ring.score.other.foes: Besiegte Feinde
