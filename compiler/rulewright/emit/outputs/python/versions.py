"""A game's version as pip must be given it (PEP 440)."""

import re

from packaging.version import InvalidVersion, Version

from rulewright.regex import regex

_SEMANTIC = regex(r"v?(\d+(?:\.\d+)*)(?:-([0-9a-z.-]+))?(?:\+([0-9a-z.-]+))?", re.ASCII)


def package_version(typed: str | None) -> str:
    text = (typed or "0").strip().lower().replace(" ", ".")
    if not (semantic := _SEMANTIC.fullmatch(text)):
        # A version such as "2nd printing" is no version to pip, but it may follow a plus sign.
        return str(_parsed(text) or f"0+{_label(text)}")
    release, early, build = semantic.groups("")
    local = f"+{_label(build)}" if build else ""
    if not early:
        return str(Version(release + local))
    # Whatever follows the dash comes before the release, though pip reads "1.0.0-1" as after it.
    if (known := _parsed(f"{release}-{early}{local}")) and (
        known.is_prerelease or early.startswith("post")
    ):
        return str(known)
    if early.isdecimal():
        return str(Version(f"{release}.dev{early}{local}"))
    return str(Version(f"{release}.dev0+{_label(f'{early}.{build}')}"))


def _parsed(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None


def _label(text: str) -> str:
    return ".".join(re.findall("[a-z0-9]+", text)) or "0"
