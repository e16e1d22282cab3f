"""What the shell draws for The Lord of the Rings."""

from referee.ui.ring import setup
from referee.ui.ring.match.screen import match
from referee.ui.ring.my_copy.screen import my_copy
from referee.ui.ring.play.screen import play
from referee.ui.screens import Screens

SCREENS = Screens(setup.form, play, match, my_copy, setup.difficulty)
