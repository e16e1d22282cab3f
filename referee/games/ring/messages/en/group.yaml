ring.side.hobbits: "The hobbits"
