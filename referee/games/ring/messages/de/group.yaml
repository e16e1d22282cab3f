ring.side.hobbits: "Die Hobbits"
