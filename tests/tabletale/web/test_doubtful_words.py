"""Words that may have been misheard, in Chromium."""

import numpy as np

from tabletale.second_listening.backlog import Backlog
from tests.tabletale.test_second_listening import Better


def test_the_screen_and_a_phone_mark_a_doubtful_word_as_text(same_page, host, visit):
    table = same_page().say("we're ready")
    table.host.listen_twice(Backlog(Better()))
    table.speak("<b>Snow fell softly.", np.zeros(16_000, np.float32)).close()
    evening = host("resume")
    for viewer in (visit(evening, "screen"), visit(evening, name="Ben")):
        viewer.sees("<b>Snow fell softly.", ".item")
        assert viewer.page.locator(".item .doubtful").all_inner_texts() == ["<b>Snow"]
        assert "Perhaps misheard: <b>Snow" in viewer.page.locator(".item:has(.doubtful)").text_content()
