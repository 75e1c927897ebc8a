"""The games in `content/`. The tests read this too."""

from pathlib import Path

from rulewright.source.bases import with_bases

CONTENT = Path(__file__).parent.parent / "content"
BASE_GAMES = sorted(
    settings.parent
    for settings in CONTENT.glob("*/game.yaml")
    if not with_bases(settings.parent).bases
)
"""Without their expansions, which cannot be copied or built alone."""
