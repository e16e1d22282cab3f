ring.state.place: '{place}: {hobbit} ist am Zug'
ring.state.space: '{who} steht auf {space}'
ring.state.eliminated: '{who} ist ausgeschieden'
ring.state.holds: 'Schilde und Lebensplättchen von {who}: {what}'
ring.state.bearer: 'Ringträger: {who}'
ring.state.foes: 'Feinde, von links: {foes}'
ring.state.rider: Der Schwarze Reiter steht auf {space}
ring.state.used: '{card}: verbraucht'
ring.state.unused: '{card}: nicht verbraucht'
ring.state.event: 'Letztes Ereignis: {event}'
ring.state.marker: '{line}: Der Marker steht auf {space}'
ring.state.held: '{card}: bei {who}'
ring.state.defeated: 'Besiegte Feinde: {count}'
ring.state.saurons-cards: 'Sauronkarten auf der Hand: {hand}. Nazgûlkarten: {nazgul}'
ring.state.ring-worn: Der Ring wurde in diesem Szenario aufgesetzt
ring.state.ring-unworn: Der Ring wurde in diesem Szenario nicht aufgesetzt
ring.state.tiles: 'Gezogene Kärtchen „{tile}“: {count}'
