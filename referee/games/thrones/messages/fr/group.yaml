game.thrones.side: "Maison"
