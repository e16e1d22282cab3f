"""What the shell needs of Thrones."""

from referee.games.thrones.model.ids import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.screens.editors.match import match
from referee.games.thrones.screens.editors.my_copy import my_copy
from referee.games.thrones.screens.editors.setup import new_game
from referee.games.thrones.screens.play import play
from referee.games.thrones.screens.questions import QUESTIONS
from referee.ui.screens import Screens

SCREENS: Screens[Setup, Facts, Position] = Screens(
    setup=new_game, play=play, match=match, my_copy=my_copy, questions=QUESTIONS
)
