trouble.tablet-only: Darüber entscheidet der Tisch. Gib es am Tablet ein.
trouble.own-moves-off: An diesem Tisch werden die Züge am Tablet eingegeben.
seat.own-moves: Alle geben ihre Züge selbst ein
seat.own-moves.hint: Überstimmen, Zurücknehmen, Ausbessern und Abgleichen bleiben am Tablet. Ist dies aus, nehmen Handys nur geheime Entscheidungen an.
seat.your-move: "Du bist dran, {seat}"
seat.in-line: Vielleicht bist du gleich dran
seat.ahead: {one: "In der Zugfolge ist {seats} vor dir dran.", other: "In der Zugfolge sind {seats} vor dir dran."}
seat.author: "Handy von {seat}"
seat.last-entry: "Letzter Eintrag: {story}"
seat.last-entry.by: "Letzter Eintrag, vom Handy von {seat}: {story}"
seat.impossible.hint: Stimmt der Spielstand des Schiedsrichters nicht, gleicht zuerst am Tablet den Spielplan ab.
seat.appeal: Den Tisch fragen
seat.appeal.hint: Das Tablet kann es erlauben
seat.appeal.waiting: Der Tisch entscheidet
seat.appeal.asks: "{seat} bittet den Tisch um eine Entscheidung"
seat.appeal.no: Nicht erlaubt
seat.told.allowed: Der Tisch hat deinen Zug erlaubt
seat.told.refused: Der Tisch hat deinen Zug nicht erlaubt
seat.told.overtaken: Das Spiel ging weiter, bevor der Tisch entschieden hatte. Dies wurde nicht eingetragen
seat.told.undone: {one: Dein Eintrag wurde zurückgenommen, other: Deine Einträge wurden zurückgenommen}
seat.told.mended: {one: Dein Eintrag wurde geändert oder entfernt, other: Deine Einträge wurden geändert oder entfernt}
