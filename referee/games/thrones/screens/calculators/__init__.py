"""The battle and supply calculators."""

from referee.games.thrones.screens.calculators import battle, supply
from referee.text import say
from referee.ui.screens import CalculatorScreen

CALCULATOR_SCREENS = {
    "battle": CalculatorScreen(say("thrones.calc.battle"), "thrones/sword", battle.on_its_own, battle.in_a_game),
    "supply": CalculatorScreen(say("thrones.calc.supply"), "thrones/barrel", supply.draw),
}
