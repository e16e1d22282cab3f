story.thrones.support.withheld: "{house} gives no support."
story.thrones.support.defence: "The order in {area} is {order}."
thrones.story.consolidate.nothing: "{house} consolidates no power"
thrones.seat.on-the-tablet: This step is entered on the tablet. Your phone says when it is your move.
thrones.seat.no-power: No power for this house
thrones.seat.whom: "Whom do you support in the battle for {area}?"
thrones.seat.support: {zero: Give no support, one: "Support from {count} area", other: "Support from {count} areas"}
thrones.seat.maybe-none: If you have no such order left, there is nothing to enter.
