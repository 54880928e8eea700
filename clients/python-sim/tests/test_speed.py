from benchmark import options, rust, speeds


def test_random_play_from_python_has_a_quarter_of_the_engines_speed():
    engine, python = speeds(rust, options, games=20)
    assert python >= engine / 4
