from voice.audio.watchdog import Watchdog


def news_over(watchdog, start, end, blocks=True, sound=True, host_speaks=False):
    told = []
    for now in range(start, end):
        if blocks:
            watchdog.heard(now, sound)
        told += filter(None, [watchdog.tick(now, host_speaks)])
    return told


def test_a_live_microphone_is_no_news():
    assert news_over(Watchdog(0, 0), 0, 1000) == []


def test_an_unplugged_microphone_is_told_of_once_retried_and_welcomed_back():
    watchdog = Watchdog(0, 0)
    assert news_over(watchdog, 0, 60, blocks=False) == ["microphone_lost"]
    assert [watchdog.should_reopen(now) for now in (60, 61, 63)] == [True, False, True]
    assert news_over(watchdog, 64, 70) == ["microphone_back"]


def test_zeros_are_told_of_but_the_hosts_own_voice_does_not_end_them_and_a_noise_gate_is_not_nagged():
    watchdog = Watchdog(0, 0)
    assert news_over(watchdog, 0, 30, sound=False) == ["microphone_silent"]
    assert (
        news_over(watchdog, 30, 31, sound=False, host_speaks=True) + news_over(watchdog, 31, 35, host_speaks=True) == []
    )
    assert news_over(watchdog, 35, 40) == ["microphone_back"]
    assert news_over(watchdog, 40, 300, sound=False) == []
