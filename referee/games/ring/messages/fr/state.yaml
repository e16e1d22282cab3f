ring.state.place: '{place} : au tour de {hobbit}'
ring.state.space: '{who} est sur la case {space}'
ring.state.eliminated: '{who} est éliminé'
ring.state.holds: 'Boucliers et jetons de vie de {who} : {what}'
ring.state.bearer: 'Porteur de l''Anneau : {who}'
ring.state.foes: 'Ennemis, depuis la gauche : {foes}'
ring.state.rider: Le Cavalier Noir est sur la case {space}
ring.state.used: '{card} : carte utilisée'
ring.state.unused: '{card} : carte non utilisée'
ring.state.event: 'Dernier événement : {event}'
ring.state.marker: '{line} : le marqueur est sur la case {space}'
ring.state.held: '{card} : chez {who}'
ring.state.defeated: 'Ennemis vaincus : {count}'
ring.state.saurons-cards: 'Cartes Sauron en main : {hand}. Cartes Nazgûl : {nazgul}'
ring.state.ring-worn: L'Anneau a été mis dans ce scénario
ring.state.ring-unworn: L'Anneau n'a pas été mis dans ce scénario
ring.state.tiles: 'Tuiles « {tile} » tirées : {count}'
