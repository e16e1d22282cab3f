# The set-up for each number of players. No start card was seen: the printed cards win over this file.
# `unconfirmed` gives the evidence for each value that the table should check. Tracks run from first place down.
three:
  houses: [baratheon, lannister, stark]
  units: &five
    stark: {winterfell: {footman: 1, knight: 1}, white-harbor: {footman: 1}, the-shivering-sea: {ship: 1}}
    greyjoy: {pyke: {footman: 1, knight: 1}, greywater-watch: {footman: 1}, ironmans-bay: {ship: 2}}
    lannister: {lannisport: {footman: 1, knight: 1}, stoney-sept: {footman: 1}, the-golden-sound: {ship: 1}}
    baratheon: {dragonstone: {footman: 1, knight: 1}, kingswood: {footman: 1}, shipbreaker-bay: {ship: 2}}
    tyrell: {highgarden: {footman: 1, knight: 1}, dornish-marches: {footman: 1}, redwyne-straits: {ship: 1}}
  # The places of absent houses are closed upwards.
  tracks: &tracks
    iron-throne: [baratheon, lannister, stark, tyrell, greyjoy]
    fiefdoms: [greyjoy, tyrell, stark, baratheon, lannister]
    kings-court: [lannister, stark, baratheon, greyjoy, tyrell]
  stars: [3, 3, 2]
  neutral: &neutral {kings-landing: 5, the-eyrie: 6, sunspear: 5}
  castles_to_win: 8
  unconfirmed:
    houses: single-source
    units: recalled
    tracks: recalled
    stars: recalled
    neutral: our-reading
    castles_to_win: our-reading

four:
  houses: [baratheon, lannister, stark, tyrell]
  units: *five
  tracks: *tracks
  stars: [3, 3, 2, 1]
  neutral: *neutral
  absent_houses_stand: true
  castles_to_win: 7
  unconfirmed:
    units: single-source
    tracks: recalled
    stars: recalled
    neutral: recalled

five:
  houses: [baratheon, lannister, stark, greyjoy, tyrell]
  units: *five
  tracks: *tracks
  stars: [3, 3, 2, 1, 0]
  neutral: *neutral
  castles_to_win: 7
  unconfirmed:
    tracks: single-source # only Greyjoy's blade is confirmed; its place at the King's Court is in doubt

six:
  houses: [baratheon, lannister, stark, martell, greyjoy, tyrell]
  units:
    <<: *five
    martell: {sunspear: {footman: 1, knight: 1}, salt-shore: {footman: 1}, sea-of-dorne: {ship: 1}}
  tracks:
    iron-throne: [baratheon, lannister, stark, martell, greyjoy, tyrell]
    fiefdoms: [greyjoy, tyrell, martell, stark, baratheon, lannister]
    kings-court: [lannister, stark, martell, baratheon, tyrell, greyjoy]
  stars: [3, 3, 2, 1, 0, 0]
  neutral: {kings-landing: 5, the-eyrie: 6}
  castles_to_win: 6
  unconfirmed:
    units: other-edition
    tracks: other-edition
    stars: other-edition
