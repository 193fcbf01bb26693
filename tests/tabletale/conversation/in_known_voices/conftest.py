import pytest

from tabletale.encoder import sentence_encoder
from tests.known_voices import TOWN
from tests.table import FOUR, Table


@pytest.fixture
def begin(home):
    tables = []

    def begun(game, *lines, players=FOUR, **options):
        options = {"choices": TOWN, "seed": 3, **options}
        tables.append(Table(home, game, players, encoder=sentence_encoder(), **options))
        return tables[-1].say(*lines)

    yield begun
    for table in tables:
        table.close()
