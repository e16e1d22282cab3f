"""How far the printed tracks go, and how many there are of a thing."""

POWER_TOKENS = 20
LAST_ROUND = 10
WILDLING_STEP = 2
MOST_WILDLINGS = 12

# The armies allowed at each level.
SUPPLY_LIMITS = ((2, 2), (3, 2), (3, 2, 2), (3, 2, 2, 2), (3, 3, 2, 2), (4, 3, 2, 2), (4, 3, 2, 2, 2))
MAX_SUPPLY = len(SUPPLY_LIMITS) - 1
LARGEST_ARMY = SUPPLY_LIMITS[MAX_SUPPLY][0]

CARDS_DRAWN_FROM = 3  # by the opponent, in the three-card draw
QUEUE_ROW = 3  # open cards of each deck, in the Westeros queue
