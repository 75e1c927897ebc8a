"""The odds of four ordinary questions, each written in several ways."""

import time
from pathlib import Path

from rulewright import limits, pipeline
from rulewright.diagnostics import Snippet
from timing import heading, row, seconds

GAME = Path(__file__).parent.parent / "tests/language/questions"
QUESTIONS = {
    "20 guns of 2d6 shots": [
        *("shot_by_shot(20)", "by_handfuls(20)", "allocated_last(20, 30, 3)"),
        *("gun_by_gun(20, 30, 3)", "with_effects(20, 30, 3)"),
    ],
    "the best 5 of 10 exploding d10s": [
        *("keep_in_one_line()", "keep_from_a_pool(10, 5)", "keep_by_rules()"),
    ],
    "suits in 7 cards of 60": ["suits_in_one_line()", "suits_one_by_one()", "suits_by_rules()"],
    "ten against ten, to the end": [
        *("fight_at_once(10)", "fight_in_turns(10)", "fight_with_wounds(10, 2, 2)"),
        "fight_with_effects(10)",
    ],
}
MOST_SECONDS = 2


def measure(scratch, peers):
    heading("question", "written as", "processor time", "steps", "")
    for question, spellings in QUESTIONS.items():
        for text in spellings:
            # A new load forgets the odds that other spellings worked out.
            evaluator = pipeline.load(GAME).value.evaluator
            before, start = evaluator.steps_left, time.process_time()
            evaluator.compile(Snippet.whole("question", text), dice=True).odds()
            taken = time.process_time() - start
            steps = f"{(before - evaluator.steps_left) / limits.EVALUATION_STEPS:.1%} of the limit"
            row(
                question,
                f"`{text}`",
                seconds(taken),
                steps,
                "met" if taken < MOST_SECONDS else "missed",
            )


if __name__ == "__main__":
    measure(None, None)
