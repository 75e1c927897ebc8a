"""The log of rolls and effects, and real dice, in a package and at the terminal."""

import re
from random import Random

import pytest
from click.testing import CliRunner

from rulewright.cli.main import main
from support import REPOSITORY, assert_typed_and_tidy, blocks, build, imported, write_game

MANUAL = REPOSITORY / "docs" / "python.md"
GAME = """
    cards:
      - {name: Sun, count: 2}
      - {name: Moon}
      - {id: red_star, name: Star}
      - {id: blue_star, name: Star}
    decks: [{name: Sky, cards: cards}]
    custom_dice: [{name: Fate, faces: [hit, hit, miss]}]
    tables:
      - {name: Night, roll: d2, rows: [Calm., {text: A storm., then: [damage]}]}
      - {name: Damage, roll: d1, rows: [A shutter bangs.]}
    rules:
      - {id: double, inputs: {log: int}, result: log * 2}
      - {id: step_on, inputs: {place: int, die: int}, result: "place + roll(1, die)"}
      - id: everything
        inputs: {extra: {type: dice, default: '"d4+1"'}}
        let:
          faces: pool(d2, 6)
          boom: explode(2, 2) + roll(extra)
          walk: repeat(step_on, 0, 2, die=3)
          fate: roll(custom_dice["fate"])
          hand: draw(decks["sky"].cards, 2)
        result:
          total: double(sum(faces) + boom + walk)
          weather: roll(tables["night"]).text
          fate: fate
          hand: hand
"""
EFFECTS = {
    "schemas/order.yaml": """
        title: Order
        x-plural: orders
        required: [leaves]
        properties:
          effects: {$ref: std:effects}
          leaves: {x-rule: {inputs: {left: int}, result: int}}
    """,
    "schemas/log.yaml": "{title: Log, x-plural: logs}",
    "more.yaml": """
        logs: [{name: Oak}]
        orders:
          - name: Rally
            leaves: left + d3
            effects: [{when: resting, set: {ready: left > 2}}]
        keywords:
          - {name: Hardy, takes: int, effects: [{when: standing, add: {result: x}}]}
        rules:
          - id: stamina
            inputs: {traits: "list[Keyword]", wood: Log | None}
            moments: {standing: traits}
            result: 1
          - id: rest
            inputs: {order: Order}
            moments: {resting: order}
            let: {left: "order.leaves(stamina([keywords['Hardy(2)']]))"}
            result: {wounds: left, ready: False}
          - {id: race, result: "repeat(step_on, 0, die=6, until=lambda place: place >= 7)"}
    """,
}
ANSWERS = [2, 5, 1, 2, 1, 3, 1, 3, "miss", "Moon", "blue_star", 2]
LOG = """\
everything.faces, d2: 2
everything.faces, 2d6: 5 1
everything.boom, d2!: 2 1 = 3
everything.boom, d4+1: 3 = 4
everything.walk > step_on (round 1), d3: 1
everything.walk > step_on (round 2), d3: 3
everything.fate, Fate: miss
everything.hand, draw 2 from 5: Moon, Star
everything.weather, Night, d2: 2 = A storm."""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {
        f"manual_{n}.yaml": text for n, (form, text) in enumerate(blocks(MANUAL)) if form == "yaml"
    }
    return write_game(tmp_path_factory.mktemp("game"), {"all.yaml": GAME, **EFFECTS, **files})


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, "--only", "python")


@pytest.fixture(scope="module")
def game(built):
    with imported(built) as package:
        exec(f"from {package.__name__} import logged, rules", {})
        yield package


def answered(game, answers):
    call = game.logged.RealDice(game.logged.everything)
    for answer in answers:
        call.answer(answer)
    return call


def roll(folder, *arguments, typed=None):
    return CliRunner().invoke(main, ["roll", "--game", str(folder), *arguments], input=typed)


def test_every_sort_of_roll_is_asked_for_and_logged(game):
    call = answered(game, ANSWERS)
    assert call.wanted is None
    assert str(call.log) == LOG
    hand = (game.CARDS["moon"], game.CARDS["blue_star"])
    assert call.result == game.rules.EverythingResult(34, "A storm.", "miss", hand)
    walked = call.log.lines[5]
    assert (walked.rule, walked.step, walked.path[-1].round) == ("step_on", "result", 2)
    assert (call.log.lines[1].faces, call.log.lines[1].value) == ((5, 1), (1, 5))


def test_effects_are_logged_with_their_owners_and_changes(game, folder):
    rally = game.ORDERS["rally"]
    call = game.logged.RealDice(game.logged.rest, rally)
    call.answer(2)
    assert str(call.log).splitlines() == [
        "rest.left > stamina, Hardy (2): 1 → 3",
        "rest.left > order.rally.leaves, d3: 2",
        "rest.ready, Rally: no → yes",
    ]
    last = call.log.lines[-1]
    assert (last.owner, last.moment, last.action) == (rally, "resting", "set")
    assert (last.rule, last.step, last.before, last.after) == ("rest", "ready", False, True)
    printed = roll(folder, 'rest(orders["rally"])', "--ask", typed="2\n")
    assert printed.stderr.startswith(f"  {call.log.lines[0]}\nrest.left > order.rally.leaves, d3 (")
    assert printed.stdout.endswith("".join(f"  {line}\n" for line in call.log))
    assert game.logged.order_leaves(game.logged.Log(lambda wanted: 3), rally, 4) == 7


def test_a_repeat_asks_until_its_test_holds(game):
    call = game.logged.RealDice(game.logged.race)
    for face in (3, 3):
        call.answer(face)
    assert str(call.wanted) == "race > step_on (round 3), d6 (1 to 6)"
    call.answer(2)
    assert call.result == 8


def test_what_odds_only_imagine_is_not_logged(folder):
    hardy = "stamina([keywords['Hardy(2)']])"
    printed = roll(folder, f"mean(d3 + {hardy}) + mean(race() * 0) + d1").stdout
    assert printed == "6\n  d1: 1\n"


def test_a_seed_gives_the_same_with_and_without_a_log(game):
    night, sky = game.TABLES["night"], game.DECKS["sky"]
    for seed in range(50):
        rng, log = Random(seed), game.logged.Log(Random(seed))
        assert game.logged.everything(log) == game.rules.everything(rng=rng)
        assert log.roll_through(night) == night.roll_through(rng=rng)
        assert log.draw(sky, 3) == sky.draw(3, rng=rng)
        assert log.source.getstate() == rng.getstate()


def test_the_command_shows_the_packages_log(game, folder):
    log = game.logged.Log(Random(4))
    game.logged.everything(log)
    printed = roll(folder, "everything", "--seed", "4").stdout.splitlines()
    assert printed[1:] == [f"  {line}" for line in log]


def test_the_app_is_told_what_is_wanted(game):
    wanted = answered(game, ANSWERS[:2]).wanted
    assert (wanted.rule, wanted.step, wanted.sides, wanted.so_far) == (
        "everything",
        "faces",
        6,
        (5,),
    )
    assert str(wanted) == "everything.faces, 2d6, die 2 (1 to 6)"
    assert answered(game, ANSWERS[:8]).wanted.options == ("hit", "hit", "miss")
    wanted = answered(game, ANSWERS[:10]).wanted
    assert [card.id for card in wanted.options] == ["sun", "sun", "red_star", "blue_star"]
    assert list(wanted.choices) == ["Sun", "Star (red_star)", "Star (blue_star)"]


@pytest.mark.parametrize(
    ("taken", "wrong", "message"),
    [
        (1, 7, 'a d6 shows 1 to 6, not "7"'),
        (1, "", 'a d6 shows 1 to 6, not ""'),
        (1, True, 'a d6 shows 1 to 6, not "yes"'),
        (8, "mis", '"mis" is not a face of Fate; did you mean miss?'),
        (10, "star", '"star" could be Star (red_star) or Star (blue_star)'),
        (10, "Moon", '"Moon" is not among the cards left; give Sun, Star (red_star) or Star (blue'),
        (12, 1, "no more dice or cards are wanted"),
    ],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(game, taken, wrong, message):
    call = answered(game, ANSWERS[:taken])
    with pytest.raises(game.logged.WrongAnswer, match=re.escape(message)):
        call.answer(wrong)
    for answer in ANSWERS[taken:]:
        call.answer(answer)
    assert str(call.log) == LOG


def test_an_answer_can_be_taken_back(game):
    call = answered(game, [*ANSWERS[:-1], 1])
    call.undo()
    with pytest.raises(ValueError, match=r"still waiting for everything\.weather"):
        _ = call.result
    call.answer(" 2 ")
    assert str(call.log) == LOG


def test_answers_are_not_reused_for_other_dice(game):
    sides = [6]
    call = game.logged.RealDice(lambda log: log.dice(2, sides[0]))
    call.answer(5)
    sides[0] = 8
    with pytest.raises(RuntimeError, match="the inputs changed"):
        call.answer(5)


def test_a_function_can_give_the_dice(game):
    answers = iter(["2", "1", "0", "00"])
    log = game.logged.Log(lambda wanted: next(answers))
    assert [row.text for row in log.roll_through(game.TABLES["night"])][1] == "A shutter bangs."
    assert log.roll(game.Dice("d10+d%")) == 110


def test_real_dice_at_the_terminal(folder):
    typed = "2\n5 7\n6\nundo\n5, 1\n2 1 3 1 3\nMISS\n?\nmoon\nblue_star\n2\n"
    result = roll(folder, "everything", "--ask", typed=typed)
    assert [line.strip() for line in result.stdout.splitlines()[-9:]] == LOG.splitlines()
    assert 'a d6 shows 1 to 6, not "7"' in result.stderr
    assert "  Star (red_star)\n" in result.stderr
    assert roll(folder, "2d6", "--ask", typed="3\n").exit_code == 1


def test_the_package_and_an_app_pass_a_strict_type_check(built):
    (built / "python" / "app.py").write_text(app_of_the_manual())
    assert_typed_and_tidy(built, "app.py")


def app_of_the_manual():
    page = MANUAL.read_text().partition("## The log")[2]
    return "\n".join(re.findall(r"(?ms)^```python\n(.*?)^```$", page)).replace("skirmish", "demo")


def test_the_manuals_examples_print_what_it_says(game, monkeypatch, capsys):
    typed = iter(["7", "1", "5", "2"])
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt + (a := next(typed))) or a)
    exec(app_of_the_manual(), {})
    assert capsys.readouterr().out == "".join(
        re.findall(r"(?ms)^```text\n(.*?)^```$", MANUAL.read_text().partition("## The log")[2])
    )
