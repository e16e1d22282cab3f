"""What the shell needs of Thrones."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.screens.match.screen import match
from referee.games.thrones.screens.my_copy.screen import my_copy
from referee.games.thrones.screens.play.questions import QUESTIONS
from referee.games.thrones.screens.play.screen import play
from referee.games.thrones.screens.setup.screen import new_game
from referee.ui.screens import Screens

SCREENS: Screens[Setup, Facts, Position] = Screens(
    setup=new_game, play=play, match=match, my_copy=my_copy, questions=QUESTIONS
)
