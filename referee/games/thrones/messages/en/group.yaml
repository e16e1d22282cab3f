game.thrones.side: "House"
