ring.state.place: '{place}: {hobbit}''s turn'
ring.state.space: '{who} is on {space}'
ring.state.eliminated: '{who} is eliminated'
ring.state.holds: '{who}''s shields and life tokens: {what}'
ring.state.bearer: 'Ring-bearer: {who}'
ring.state.foes: 'Foes, from the left: {foes}'
ring.state.rider: The Black Rider is on {space}
ring.state.used: '{card}: used'
ring.state.unused: '{card}: not used'
ring.state.event: 'Last event: {event}'
ring.state.marker: '{line}: the marker is on {space}'
ring.state.held: '{card}: with {who}'
ring.state.defeated: 'Foes defeated: {count}'
ring.state.saurons-cards: 'Sauron cards in hand: {hand}. Nazgûl cards: {nazgul}'
ring.state.ring-worn: The Ring has been worn in this scenario
ring.state.ring-unworn: The Ring has not been worn in this scenario
ring.state.tiles: '“{tile}” tiles drawn: {count}'
