thrones.mend.battle: the battle · {area}
thrones.state.power: '{house}: {count} power'
thrones.state.supply: '{house}: supply {count}'
thrones.state.discards:
  zero: '{house}: no discards'
  one: '{house} has discarded {cards}'
  other: '{house} has discarded {cards}'
thrones.state.track: '{track}: {houses}'
thrones.state.blade-used: The blade has been used
thrones.state.blade-ready: The blade is ready
thrones.state.wildlings: 'Wildlings: {count}'
thrones.state.step: 'Round {round}: {step}'
thrones.state.neutral: '{area}: a neutral force of {count}'
thrones.state.empty: '{area}: empty'
thrones.state.routed: '{units} routed'
thrones.state.token: a power token
thrones.state.fortification: a fortification
thrones.state.held: '{area}: {house} has {pieces}'
