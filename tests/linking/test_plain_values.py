from support import faults, write_game

SPELLS = """
spells:
  - name: Spark
    cost: 2
    target: "up to {{ spell.cost }} foes"
  - name: Hail
    target: "{{ players_choice }}"
"""


def test_a_value_in_a_plain_field_is_a_warning_until_the_field_is_markdown(tmp_path):
    game = write_game(tmp_path, {"spells.yaml": SPELLS.replace("{{ players_choice }}", "one")})
    assert [(one["code"], one["line"]) for one in faults(game)] == [("plain-value", 4)]
    schema = "x-extends: std:spell\nproperties: {target: {format: markdown}}"
    assert faults(write_game(tmp_path, {"schemas/spell.yaml": schema})) == []


def test_an_apps_own_placeholder_is_left_alone(tmp_path):
    assert faults(write_game(tmp_path, {"spells.yaml": SPELLS.replace("spell.", "")})) == []
