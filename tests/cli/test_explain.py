from questwright.steps.registry import all_checks


def test_a_check_is_explained_with_an_example_and_how_to_allow_it(run):
    shown = run("explain", "cut-by-comment").stdout
    assert shown.startswith("warning[cut-by-comment]\n\nA # in unquoted text")
    assert "\nBad:   story: Add card #545" in shown
    assert "allow: [{check: cut-by-comment" in shown


def test_with_no_name_every_check_is_listed(run):
    assert [line.split()[0] for line in run("explain").stdout.splitlines()] == list(all_checks())


def test_a_misspelt_name_gets_a_suggestion(run):
    assert 'Did you mean "duplicate-id"?' in run("explain", "duplicate-di").stderr
