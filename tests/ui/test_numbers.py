from referee.ui.canvas.render import Rendering
from referee.ui.kit import number_picker
from tests.ui.tester import controls


def test_each_number_is_one_tap_and_a_stray_value_has_a_key_too():
    tapped = []
    drawn = Rendering(number_picker("power", "Power", range(3), 7, tapped.append), "en")
    pressed = {name: about["aria-pressed"] for name, about in controls(drawn.tree).items()}
    assert pressed == {"power:0": "false", "power:1": "false", "power:2": "false", "power:7": "true"}
    drawn.handlers["power:2"]()
    assert tapped == [2]
