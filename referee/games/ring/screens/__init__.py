"""What the shell draws for The Lord of the Rings."""

from referee.games.ring.screens import setup
from referee.games.ring.screens.match.screen import match
from referee.games.ring.screens.my_copy.screen import my_copy
from referee.games.ring.screens.play.screen import play
from referee.ui.screens import Screens

SCREENS = Screens(setup.form, play, match, my_copy, setup.difficulty)
