from game.rules import events


def test_events_of_different_kinds_are_never_equal_and_never_false():
    assert events.Thawed() != events.Froze()
    assert events.Escaped(0) != events.ExitOpened(0) != events.Woke(0)
    assert events.Escaped(0) == events.Escaped(0) != events.Escaped(1)
    assert all([events.Thawed(), events.Escaped(0)])
