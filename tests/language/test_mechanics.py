"""Hard mechanics from real games, said in the language and run as a package."""

import random
from fractions import Fraction
from functools import partial
from importlib import import_module

import pytest

from language.programs import brute_force
from language.tools import compiled
from support import assert_typed_and_tidy, build, imported, load, write_game

GAME = {
    "schemas/armour.yaml": """
        x-short: "{defence}/{integrity}"
        required: [defence, integrity]
        properties:
          defence: {type: integer}
          integrity: {type: integer}
          bulk: {x-derive: armour.defence * armour.integrity / 2}
    """,
    "schemas/caster.yaml": """
        x-plural: casters
        required: [lost_on]
        properties:
          lost_on: {type: integer}
          turns_to: {type: integer}
          costs: {type: object, additionalProperties: {type: integer}}
          sure: {x-derive: 'chance(cast(2, caster).depleted == 0)'}
    """,
    "schemas/fighter.yaml": """
        x-plural: fighters
        required: [skill]
        properties:
          skill: {type: integer}
          inflicts: {type: array, items: {type: string, x-ref: card}}
          luck: {type: string, x-ref: table}
          die: {type: string, x-ref: custom_die}
          reach: {type: number, default: 1.5}
    """,
    "schemas/duel.yaml": """
        required: [round]
        properties:
          round: {type: integer}
          winner: {type: string, x-ref: fighter}
    """,
    "schemas/warband.yaml": """
        x-plural: warbands
        required: [points]
        properties:
          points: {type: integer}
          members: {type: array, items: {type: string, x-ref: fighter}}
          cost: {x-derive: sum(member.skill * 10 for member in warband.members)}
    """,
    "schemas/gain.yaml": "required: [ranks]\nproperties: {ranks: {type: integer}}",
    "content.yaml": """
        casters:
          - {name: Wizard, lost_on: 5, turns_to: 1, costs: {wizard: 2}}
          - {name: Sorcerer, lost_on: 6}
        cards: [{name: Club, suit: clubs, rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}]
        fighters:
          - {name: Knight, skill: 2, inflicts: [club_a, club_2, club_3, club_4, club_5, club_6]}
          - {name: Squire, skill: 0, die: averaging, luck: levels}
        warbands: [{name: Errant, points: 30, members: [knight, squire]}]
        custom_dice: [{name: Averaging, faces: [2, 3, 3, 4, 4, 5]}]
        charts: [{name: Factor, columns: [1, 2], rows: {knight: [1, 2], squire: [0, 1]}}]
        tables:
          - {name: Levels, row: gain, rows: [{roll: 1, ranks: 2}, {roll: 2+, ranks: 1}]}
          - {name: Plain, rows: [Nothing.]}
        decks: [{name: Everyone, cards: casters + fighters}]
    """,
    "rules.yaml": """
        rules:
          - id: wounds
            inputs: {calibre: int, firepower: int, armour: "list[Armour]"}
            let:
              slots: >-
                sorted([a.defence for a in armour for _ in range(a.integrity)], reverse=True)
              dealt: >-
                [len(range(slot, firepower, len(slots))) for slot in range(len(slots))]
            result: >-
              sum(roll(dice, 10) + calibre >= defence
                  for defence, dice in zip(slots, dealt) if dice > 0)
            examples:
              - mean(wounds(3, 10, [Armour(11, 6)])) == 94/25
              - mean(wounds(3, 10, [Armour(10, 5), Armour(15, 3)])) == 29/10
              - mean(wounds(3, 12, [Armour(19, 3)])) == 5193/2000

          - id: resolve
            inputs:
              faces: {type: "list[int]", minimum: 1, maximum: 6}
              caster: Caster
              turned: int | None
              overchannel: {type: int | None, minimum: 1, maximum: 6}
            let:
              own: >-
                [caster.turns_to if n == turned and caster.turns_to is not None else face
                 for n, face in enumerate(faces)]
              all: own + ([] if overchannel is None else [overchannel])
              alike: max([all.count(face) for face in all], default=0)
            result:
              total: sum(all)
              level: sum(sum(all) >= step for step in [2, 8, 14, 20])
              depleted: sum(face >= caster.lost_on for face in own)
              chaos: alike >= 2
              corruption: alike >= 3

          - id: cast
            inputs: {dice: {type: int, minimum: 1}, caster: {type: Caster, default: wizard}}
            result: resolve(pool(dice, 6), caster)
            examples:
              - chance(cast(4).level == 3) == 217/432 and chance(cast(4).corruption) == 7/72

          - id: mishap
            inputs: {casting: ResolveResult, school: {type: str, default: wizard}}
            result: >-
              school + " chaos" if casting.chaos else None

          - id: injury
            inputs: {attacker: Fighter, suffered: {type: "list[Card]", default: "[]"}}
            let:
              card: draw([c for c in cards if c not in suffered], 1)[0]
            result: card if card in attacker.inflicts else None
            examples:
              - chance(injury(fighters["knight"]) is not None) == 6/13
              - chance(injury(fighters["knight"], [cards["club_a"]]) != None) == 5/12

          - id: exchange
            inputs: {duel: Duel, ours: Fighter, theirs: Fighter}
            let:
              plus: roll(theirs.die) if theirs.die else d6
              lead: d6 + charts["factor"][ours, 2] - plus - theirs.skill
            result: >-
              duel if duel.winner is not None else
              duel.replace(round=duel.round + 1,
                           winner=ours if lead > 3 else theirs if lead < -1 else None)
            examples:
              - >-
                chance(repeat(exchange, Duel(0), 50, fighters["knight"], fighters["squire"]).winner
                       is None) < 1/1000

          - id: ranks
            inputs: {level: int, fighter: Fighter | None}
            result:
              gained: sum(lookup(tables["levels"], n).ranks for n in range(1, level + 1))
              lucky: lookup(fighter.luck, 1).ranks if fighter and fighter.luck else 0
              reach: fighter.reach * 2 if fighter else 1
              names: join([one.name for one in decks["everyone"]], last=" and ")
              cost: casters["wizard"].costs.get(casters["wizard"], 0) + Armour(3, 1).bulk

          - id: damage
            inputs:
              dice: {type: dice, default: 2d4+1}
              armour: {type: Armour, default: "Armour(1, 1)"}
            result: roll(dice) - armour.defence
            examples: [mean(damage()) == 5, mean(damage(d6)) == 5/2,
                       'Armour(4, 1).replace(integrity=2).bulk == 4']

        checks:
          - id: within_points
            each: warband
            require: warband.cost <= warband.points
            message: '"{{ warband }}" {costs} {{ warband.cost }}: {{ warband.members }}.'
          - id: someone_is_skilled
            require: any(fighter.skill for fighter in fighters)
            message: Nobody can fight.
          - id: can_wound
            each: fighter
            require: chance(d6 > fighter.skill) > 0
            message: This one is not shipped.
    """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("mechanics"), GAME)


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, "--only", "python")


@pytest.fixture
def game(built):
    with imported(built) as package:
        for module in ("rules", "odds", "checks"):
            import_module(f"demo.{module}")
        yield package


def test_the_package_is_typed_and_tidy(built):
    assert_typed_and_tidy(built)


def test_given_faces_resolve_with_a_turned_and_an_extra_die(game):
    result = game.rules.resolve([6, 1, 5], game.CASTERS["wizard"], turned=0, overchannel=1)
    assert result == game.rules.ResolveResult(8, 2, 1, chaos=True, corruption=True)
    assert game.rules.mishap(result) == "wizard chaos"


def test_an_app_may_give_lists(game):
    layers = [game.Armour(11, 2)]
    assert game.odds.wounds(3, 3, layers) == brute_force(partial(game.rules.wounds, 3, 3, layers))


def test_a_seed_gives_the_compiler_and_the_package_the_same_roll(game, folder):
    rolled = compiled("cast(4)", load(folder).evaluator).roll(random.Random(7))
    assert repr(rolled.value) == repr(game.rules.cast(4, rng=random.Random(7)))


def test_inputs_outside_their_range_are_refused(game):
    wizard = game.CASTERS["wizard"]
    with pytest.raises(ValueError, match="cast: dice must be at least 1, not 0"):
        game.odds.cast(0)
    with pytest.raises(ValueError, match=r"faces must be from 1 to 6, not \[7\]"):
        game.rules.resolve([7], wizard)
    with pytest.raises(ValueError, match="overchannel must be from 1 to 6, not 0"):
        game.rules.resolve([1], wizard, overchannel=0)


def test_odds_that_are_too_large_name_their_term(game):
    with pytest.raises(ValueError, match=r"pool\(100, 6\) has too many outcomes"):
        game.odds.cast(100)


def test_records_may_hold_entries(game):
    knight, squire = game.FIGHTERS
    odds = game.odds.exchange(game.Duel(0), knight, squire)
    assert odds == brute_force(partial(game.rules.exchange, game.Duel(0), knight, squire))
    assert {duel.winner for duel in odds} == {None, knight, squire}


def test_typed_rows_maps_and_mixed_decks(game):
    names = "Wizard, Sorcerer, Knight and Squire"
    wanted = game.rules.RanksResult(4, 2, Fraction(3), names, Fraction(7, 2))
    assert game.rules.ranks(3, game.FIGHTERS["squire"]) == wanted


def test_a_row_of_the_wrong_type_is_refused(game):
    with pytest.raises(ValueError, match=r'the row "Nothing\." is not from a table of Gain rows'):
        game.rules.ranks(1, game.Fighter(skill=1, luck=game.TABLES["plain"]))


def test_a_field_that_uses_odds_ships_as_a_constant(game):
    assert game.CASTERS["sorcerer"].sure == Fraction(25, 36)


def test_an_app_judges_what_it_builds(game):
    knight = game.FIGHTERS["knight"]
    (problem,) = game.checks.judge(game.Warband(name="Mine", points=30, members=(knight, knight)))
    assert (problem.check, problem.severity) == ("within_points", "error")
    assert problem.message == '"Mine" {costs} 40: Knight, Knight.'
    assert game.checks.judge(game.WARBANDS["errant"]) == game.checks.judge_game() == ()
