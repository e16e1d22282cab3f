thrones.mend.battle: die Schlacht · {area}
thrones.state.power: '{house}: {count} Macht'
thrones.state.supply: '{house}: Versorgung {count}'
thrones.state.discards:
  zero: '{house}: keine abgelegten Karten'
  one: '{house}: abgelegt ist {cards}'
  other: '{house}: abgelegt sind {cards}'
thrones.state.track: '{track}: {houses}'
thrones.state.blade-used: Die Klinge ist benutzt
thrones.state.blade-ready: Die Klinge ist bereit
thrones.state.wildlings: 'Wildlinge: {count}'
thrones.state.step: 'Runde {round}: {step}'
thrones.state.neutral: '{area}: neutrale Streitmacht der Stärke {count}'
thrones.state.empty: '{area}: leer'
thrones.state.routed: '{units} geschlagen'
thrones.state.token: ein Machtmarker
thrones.state.fortification: eine Befestigung
thrones.state.held: '{area}: {house}, {pieces}'
