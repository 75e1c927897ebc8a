"""Our own reading of JSON Schema and of patterns, against jsonschema-rs, which screens records."""

import re
from random import Random

import jsonschema_rs
import pytest

from rulewright.model import patterns
from rulewright.runtime.constraints import violations

KEYS = ["a", "b", "ab"]
SCALARS = [None, True, False, 0, 1, 1.0, 2, -3, 0.3, 1.5, 10, "", "a", "Ab", "1", "éé"]
TYPES = ["string", "integer", "number", "boolean", "array", "object", "null"]


def any_value(rng, depth=2):
    match rng.randrange(4) if depth else 0:
        case 1:
            return [any_value(rng, depth - 1) for _ in range(rng.randrange(4))]
        case 2:
            return {key: any_value(rng, depth - 1) for key in rng.sample(KEYS, rng.randrange(4))}
    return rng.choice(SCALARS)


def any_schema(rng, depth=2):
    if rng.random() < 0.1:
        return rng.random() < 0.5

    def inner():
        return any_schema(rng, depth - 1)

    makers = {
        "type": lambda: rng.sample(TYPES, rng.randint(1, 3)),
        "enum": lambda: [any_value(rng, 1) for _ in range(4)],
        "const": lambda: any_value(rng, 1),
        "minimum maximum exclusiveMinimum exclusiveMaximum": lambda: rng.choice([0, 1, 0.3]),
        "multipleOf": lambda: rng.choice([0.1, 0.5, 2]),
        "minLength maxLength minItems maxItems": lambda: rng.randrange(3),
        "minProperties maxProperties minContains maxContains": lambda: rng.randrange(3),
        "pattern": lambda: rng.choice(["^a", r"\p{Lu}"]),
        "uniqueItems": lambda: True,
        "required": lambda: rng.sample(KEYS, 1),
        "dependentRequired": lambda: {"a": ["b"]},
    }
    if depth:
        makers |= {
            "items contains additionalProperties propertyNames not if then else": inner,
            "unevaluatedItems unevaluatedProperties": inner,
            "allOf anyOf oneOf prefixItems": lambda: [inner(), inner()],
            "properties patternProperties dependentSchemas": lambda: {rng.choice(KEYS): inner()},
        }
    keywords = [(name, make) for names, make in makers.items() for name in names.split()]
    return {name: make() for name, make in rng.sample(keywords, rng.randint(1, 2 + 2 * depth))}


def test_any_schema_has_the_same_verdict_as_in_the_screen():
    rng = Random(1)
    verdicts = set()
    for _ in range(1500):
        schema = any_schema(rng)
        screen = jsonschema_rs.Draft202012Validator(schema, offline=True)
        for value in (any_value(rng) for _ in range(8)):
            found = violations(schema, value, patterns.matches)
            assert (not found) == screen.is_valid(value), (schema, value, found)
            verdicts |= {one.keyword for one in found}
    assert len(verdicts) > 22


@pytest.mark.parametrize(
    "pattern",
    [
        *(r"^\p{Lu}\p{Ll}+$", r"\P{L}", r"^[\p{Script=Greek}\d-]+$", r"^\w+$", r"^\d$", r"\s"),
        *(r"^[^\W_]+$", r"^.$", r"\bé", r"^(?<x>a)\k<x>$", r"^[a[]$", r"(?i)^élan$", r"\cJ"),
        *(r"^[$.]\$$", r"^(?!a)(?<!b).", r"^\u00e9", r"(?s)^a.$", r"(?m)^b$"),
    ],
)
def test_a_package_matches_a_pattern_as_the_compiler_does(pattern):
    texts = ["Élan", "élan", "Élan\n", "Ωμ-1", "a_b", "٣", "3", "\u00a0", "\r", "\n", "aa", "["]
    texts += ["", "aé", ".$", "a\n", "b\nc", "\U0001d400b", "\x1c"]
    assert patterns.is_portable(pattern)
    in_python = [text for text in texts if re.search(patterns.for_python(pattern), text)]
    assert in_python == [text for text in texts if patterns.matches(pattern, text)] != []


def test_a_pattern_that_python_cannot_run_is_known():
    assert not patterns.is_portable("(?<=a+)b")
