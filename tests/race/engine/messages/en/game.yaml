game.race: The Race
game.race.boxes: A made-up game
game.race.chart: The race, run by run
race: The race
hare: Hare
tortoise: Tortoise
run: Who runs?
won: The race is won
move: "Put the {who} on {to}"
finding.race.run.stride: That is more than a stride.
