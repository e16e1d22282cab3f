"""What the shell needs of Thrones."""

from referee.thrones.ids import Facts
from referee.thrones.position import Position
from referee.thrones.setup import Setup
from referee.ui.screens import Screens
from referee.ui.thrones.editors.match import match
from referee.ui.thrones.editors.my_copy import my_copy
from referee.ui.thrones.editors.setup import new_game
from referee.ui.thrones.play import play
from referee.ui.thrones.questions import QUESTIONS

SCREENS: Screens[Setup, Facts, Position] = Screens(
    setup=new_game, play=play, match=match, my_copy=my_copy, questions=QUESTIONS
)
