import pytest

from referee.text import render, say
from referee.text.articles import with_articles


@pytest.mark.parametrize(
    ("language", "bare", "mended"),
    [
        ("de", "von Hafen von Pyke nach Hafen von Oldtown", "vom Hafen von Pyke in den Hafen von Oldtown"),
        ("de", "aus Pyke, Hafen von Pyke und Seagard", "aus Pyke, dem Hafen von Pyke und Seagard"),
        ("de", "Kein Hafen von Rang, und der Hafen von Pyke", "Kein Hafen von Rang, und der Hafen von Pyke"),
        ("fr", "depuis Port de Pyk vers Baie du Fer-né", "depuis le Port de Pyk vers la Baie du Fer-né"),
        ("fr", "sur Les Doigts, Port-Réal et Le Bief", "sur les Doigts, Port-Réal et le Bief"),
        ("fr", "Ravitaillement et Mer des tempêtes", "Ravitaillement et Mer des tempêtes"),
    ],
)
def test_a_name_gets_its_article_once(language, bare, mended):
    assert with_articles(bare, language) == with_articles(mended, language) == mended


def test_a_name_is_bare_by_itself_and_has_its_article_in_a_message():
    port = say("thrones.area.port-of-pyke")
    assert render(port, "de") == "Hafen von Pyke"
    assert "im Hafen von Pyke" in render(say("thrones.choice.remove-order", area=port), "de")
