"""A player's own file is judged by the game, and changes nothing in it."""

from rulewright import pipeline
from support import load, write_game

GAME = {
    "schemas/band.yaml": """
        x-plural: bands
        x-list: {cards: band.members, totals: {size: len(band.members)}}
        properties: {members: {type: array, x-ref: card}}
    """,
    "all.yaml": """
        cards: [{name: Squire}]
        bands: [{name: Sample, members: [squire]}]
        checks:
          - {id: small, each: band, require: len(band.members) <= 2, message: Too many.}
          - {id: one_card, require: len(cards) == 1, message: The deck has grown.}
        rules:
          - {id: size, result: 'len(bands["sample"].members)', examples: [size() == 1]}
    """,
}


def admit(folder, text):
    linked = load(write_game(folder / "game", GAME))
    (folder / "mine.yaml").write_text(text)
    return pipeline.load_guest(linked, folder / "mine.yaml")


def test_an_edited_sample_with_an_entry_of_its_own(tmp_path):
    outcome = admit(
        tmp_path, "bands: [{name: Sample, members: [squire, hero]}]\ncards: [{name: Hero}]"
    )
    assert outcome.diagnostics == ()
    (army,) = outcome.value.lists
    assert ([card.name for card in army.cards], army.totals) == (
        ["Squire", "Hero"],
        (("Size", "2"),),
    )


def test_a_broken_limit_and_a_rule_of_the_players_own(tmp_path):
    outcome = admit(tmp_path, "bands: [{name: Big, members: [squire, squire, squire]}]\nrules: []")
    assert outcome.value is None
    assert [(found.code, found.span.line) for found in outcome.diagnostics] == [
        ("unknown-kind", 2),
        ("small", 1),
    ]
