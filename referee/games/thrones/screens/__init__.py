"""What the shell needs of Thrones."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.screens.big_screen import big_screen
from referee.games.thrones.screens.diagrams.drawing import diagram
from referee.games.thrones.screens.evening.aid import tables
from referee.games.thrones.screens.evening.packing import PACKING
from referee.games.thrones.screens.evening.teaching import TEACHING
from referee.games.thrones.screens.map.ground import draw_ahead
from referee.games.thrones.screens.match.screen import match_screen
from referee.games.thrones.screens.my_copy.screen import my_copy_screen
from referee.games.thrones.screens.play.fill_in import fill_in
from referee.games.thrones.screens.play.questions import QUESTIONS
from referee.games.thrones.screens.play.screen import play_screen
from referee.games.thrones.screens.setup.screen import setup_screen
from referee.games.thrones.screens.sketch.screen import SKETCHING
from referee.games.thrones.screens.things import THINGS
from referee.ui.screens import Screens

SCREENS: Screens[Setup, Facts, Position] = Screens(
    setup=setup_screen,
    play=play_screen,
    match=match_screen,
    my_copy=my_copy_screen,
    questions=QUESTIONS,
    big_screen=big_screen,
    sketching=SKETCHING,
    fill_in=fill_in,
    things=THINGS,
    teaching=TEACHING,
    packing=PACKING,
    aid=tables,
    diagram=diagram,
    warm_up=draw_ahead,
)
