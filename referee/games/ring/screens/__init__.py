"""What the shell draws for The Lord of the Rings."""

from referee.games.ring.screens import setup
from referee.games.ring.screens.big_screen import big_screen
from referee.games.ring.screens.evening.packing import PACKING
from referee.games.ring.screens.evening.teaching import TEACHING
from referee.games.ring.screens.match.screen import match_screen
from referee.games.ring.screens.my_copy.screen import my_copy_screen
from referee.games.ring.screens.play.fill_in import fill_in
from referee.games.ring.screens.play.screen import play_screen
from referee.games.ring.screens.things import THINGS
from referee.ui.screens import Screens

SCREENS = Screens(
    setup.form,
    play_screen,
    match_screen,
    my_copy_screen,
    setup.difficulty,
    fill_in=fill_in,
    big_screen=big_screen,
    things=THINGS,
    sides=setup.sides,
    scored=True,
    teaching=TEACHING,
    packing=PACKING,
)
