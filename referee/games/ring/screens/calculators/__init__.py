"""The calculators of The Lord of the Rings."""

from referee.games.ring.screens.calculators import scenario_end, score
from referee.text import say
from referee.ui.screens import CalculatorScreen

CALCULATOR_SCREENS = {
    "scenario-end": CalculatorScreen(
        say("ring.ui.scenario-end"), "ring/heart", scenario_end.screen, scenario_end.in_a_game
    ),
    "score": CalculatorScreen(say("ring.ui.final-score"), "ring/the-ring", score.screen, score.in_a_game),
}
