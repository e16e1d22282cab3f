from referee.text import say
from referee.ui.kit import paragraph
from referee.ui.screens import CalculatorScreen

CALCULATOR_SCREENS = {"lead": CalculatorScreen(say("race"), "chart", lambda device: paragraph(say("hare")))}
