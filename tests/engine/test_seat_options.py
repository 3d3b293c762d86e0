from companion.engine.fields import seat_options


def test_a_game_may_change_its_options_and_no_other_prompt_is_touched():
    [changed] = seat_options([0])
    changed.enabled = False
    assert [option.enabled for option in (changed, *seat_options([0]))] == [False, True]
