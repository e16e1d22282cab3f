ring.side.hobbits: "Les Hobbits"
