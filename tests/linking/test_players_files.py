"""A player's own file is judged by the game, and changes nothing in it."""

import pytest

from rulewright import pipeline
from support import faults, load, write_game

GAME = {
    "schemas/band.yaml": """
        x-plural: bands
        x-list: {cards: band.members, totals: {size: len(band.members)}}
        properties:
          members: {type: array, x-ref: card}
          beasts: {type: array, x-ref: beast}
    """,
    "schemas/card.yaml": "x-extends: std:card\nx-player: true",
    "schemas/beast.yaml": "x-plural: beasts\nproperties: {points: {default: 0}}",
    "all.yaml": """
        cards: [{name: Squire}]
        beasts: [{name: Wyrm, points: 300}]
        bands: [{name: Sample, members: [squire]}]
        checks:
          - {id: small, each: band, require: len(band.members) <= 2, message: Too many.}
          - id: cheap
            each: band
            require: sum(beast.points for beast in band.beasts) <= 300
            message: It costs {{ sum(beast.points for beast in band.beasts) }}.
          - {id: one_card, require: len(cards) == 1, message: The deck has grown.}
        rules:
          - {id: size, result: 'len(bands["sample"].members)', examples: [size() == 1]}
    """,
}


def load_players_file(folder, text):
    linked = load(write_game(folder / "game", GAME))
    (folder / "mine.yaml").write_text(text)
    return pipeline.load_players_file(linked, folder / "mine.yaml")


def test_an_edited_sample_with_an_entry_of_its_own(tmp_path):
    outcome = load_players_file(
        tmp_path, "bands: [{name: Sample, members: [squire, hero]}]\ncards: [{name: Hero}]"
    )
    assert outcome.diagnostics == ()
    (army,) = outcome.value.lists
    assert ([card.name for card in army.cards], army.totals) == (
        ["Squire", "Hero"],
        (("Size", "2"),),
    )


def test_a_broken_limit_and_a_rule_of_the_players_own(tmp_path):
    outcome = load_players_file(
        tmp_path, "bands: [{name: Big, members: [squire, squire, squire]}]\nrules: []"
    )
    assert outcome.value is None
    assert [(found.code, found.span.line) for found in outcome.diagnostics] == [
        ("unknown-kind", 2),
        ("small", 1),
    ]


def test_a_player_cannot_change_an_entry_of_the_game(tmp_path):
    text = "beasts: [{name: Wyrm, points: 3}]\nbands: [{name: Mine, beasts: [wyrm, wyrm, wyrm]}]"
    outcome = load_players_file(tmp_path, text)
    assert outcome.value is None
    assert [(found.span.line, found.message) for found in outcome.diagnostics] == [
        (1, 'a player cannot add or change beasts, such as "Wyrm"'),
        (2, "It costs 900."),
    ]
    assert outcome.diagnostics[0].hint.startswith('take it out, and "wyrm" means the one in the')


def test_an_invented_entry_is_one_fault_with_its_fix(tmp_path):
    text = "beasts: [{name: Newt, points: few}]\nbands: [{name: Mine, beasts: [newt]}]"
    (found,) = load_players_file(tmp_path, text).diagnostics
    assert (found.code, found.span.line) == ("not-yours", 1)
    assert found.hint == (
        "take it out, and choose among the game's beasts; "
        'an author who wants players to make them puts "x-player: true" in their schema'
    )


def test_a_lists_totals_are_checked_before_any_player_has_one(tmp_path):
    schema = "x-plural: bands\nx-list: {cards: '[band]', totals: {size: band.sise}}"
    (fault,) = faults(write_game(tmp_path, {"schemas/band.yaml": schema}))
    assert (fault["file"], fault["line"], "sise" in fault["message"]) == (
        "schemas/band.yaml",
        2,
        True,
    )


PRICED = "worth: {x-derive: hero.skill * 2}"
CHECKED = "checks: [{id: able, each: hero, require: hero.skill > 0, message: Unable.}]"


@pytest.mark.parametrize(
    ("schema", "total", "check", "is_the_players"),
    [
        ("", "hero.worth", CHECKED, True),
        ("", "hero.worth", "", False),
        ("", "hero.worth + hero.skill", CHECKED, False),
        ("x-player: false", "hero.worth", CHECKED, False),
    ],
    ids=["priced and checked", "not checked", "a typed number counts", "the author says no"],
)
def test_a_kind_that_does_not_say_whose_it_is(tmp_path, schema, total, check, is_the_players):
    files = {
        "schemas/hero.yaml": f"x-plural: heroes\n{schema}\nrequired: [skill]\n"
        f"properties: {{skill: {{type: integer}}, {PRICED}}}",
        "schemas/band.yaml": "x-plural: bands\nproperties: {all: {type: array, x-ref: hero}}\n"
        f"x-list: {{cards: band.all, totals: {{worth: sum({total} for hero in band.all)}}}}",
        "a.yaml": f"heroes: [{{name: Ann, skill: 1}}]\n{check}",
        "_mine.yaml": "heroes: [{name: Bo, skill: 2}]\nbands: [{name: Mine, all: [bo]}]",
    }
    judged = pipeline.load_players_file(load(write_game(tmp_path, files)), tmp_path / "_mine.yaml")
    assert [found.code for found in judged.diagnostics] == ([] if is_the_players else ["not-yours"])
