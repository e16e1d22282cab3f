thrones.mend.battle: la bataille · {area}
thrones.state.power: '{house} : {count} en pouvoir'
thrones.state.supply: '{house} : ravitaillement {count}'
thrones.state.discards:
  zero: '{house} : aucune carte défaussée'
  one: '{house} a défaussé {cards}'
  other: '{house} a défaussé {cards}'
thrones.state.track: '{track} : {houses}'
thrones.state.blade-used: La lame a servi
thrones.state.blade-ready: La lame est disponible
thrones.state.wildlings: 'Sauvageons : {count}'
thrones.state.step: 'Tour {round} : {step}'
thrones.state.neutral: '{area} : force neutre de {count}'
thrones.state.empty: '{area} : vide'
thrones.state.routed: '{units} en déroute'
thrones.state.token: un pion de pouvoir
thrones.state.fortification: une fortification
thrones.state.held: '{area} : {house}, {pieces}'
