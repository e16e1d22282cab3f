game.thrones.side: "Haus"
