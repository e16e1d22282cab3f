# Each house's fifteen order tokens.
orders:
  raid: {kind: raid, count: 2, targets: 1}
  raid-star: {kind: raid, star: true, targets: 2, evidence: single-source}
  march-minus: {kind: march, bonus: -1}
  march: {kind: march}
  march-star: {kind: march, bonus: 1, star: true}
  defence: {kind: defence, bonus: 1, count: 2}
  defence-star: {kind: defence, bonus: 2, star: true}
  support: {kind: support, count: 2}
  support-star: {kind: support, bonus: 1, star: true}
  consolidate: {kind: consolidate, count: 2}
  consolidate-star: {kind: consolidate, star: true}

# A Clash of Kings. An order without a house belongs to every house.
one_time_orders:
  recruit: {symbol: consolidate, count: 2}
  supply-train: {symbol: consolidate}
  forced-march: {symbol: march}
  iron-fleet: {symbol: raid, house: greyjoy}
  young-wolf: {symbol: raid, house: stark}
  power-of-highgarden: {symbol: consolidate, house: tyrell}
  scorpion-sting: {symbol: raid, house: martell}
  lion-deceit: {symbol: raid, house: lannister}
  will-of-rhllor: {symbol: raid, house: baratheon}

# The numbers on the three-player overlay are lost. These are the second edition's, for the table to confirm.
three_player_overlay: {stars: [3, 2, 1], evidence: other-edition}

# Which cards each deck holds; how many of each is not known. `evidence` is for the card being in the deck.
# A card without `wildling_icon` has yet to be read by the table.
decks:
  i:
    mustering: {evidence: printed, wildling_icon: false, icon_evidence: recalled}
    supply: {evidence: reported, wildling_icon: false, icon_evidence: recalled}
    last-days-of-summer: {evidence: printed, wildling_icon: true, icon_evidence: recalled}
    winter-is-coming: {evidence: other-edition, wildling_icon: false, icon_evidence: recalled}
  ii:
    clash-of-kings: {evidence: printed, wildling_icon: false, icon_evidence: recalled}
    game-of-thrones: {evidence: printed, wildling_icon: false, icon_evidence: recalled}
    last-days-of-summer: {evidence: other-edition, wildling_icon: true, icon_evidence: recalled}
    winter-is-coming: {evidence: other-edition, wildling_icon: false, icon_evidence: recalled}
  iii:
    wildling-attack: {evidence: reported, wildling_icon: false, icon_evidence: recalled}
    storm-of-swords: {evidence: printed}
    sea-of-storms: {evidence: reported}
    feast-for-crows: {evidence: single-source}
    rains-of-autumn: {evidence: single-source}
    last-days-of-summer: {evidence: printed, wildling_icon: true, icon_evidence: printed}
    winter-is-coming: {evidence: printed, wildling_icon: false, icon_evidence: recalled}
