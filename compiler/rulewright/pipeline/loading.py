"""Reading, linking and checking a game: everything that needs no layout."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, Fault, Outcome, Span, has_errors
from rulewright.model.folder import USUAL_LAYERS, GameFolder, LayerOptions
from rulewright.source.bases import with_bases

if TYPE_CHECKING:
    from rulewright.linking.game import Linked
    from rulewright.model.game import Game
    from rulewright.model.translation import Translations


def load(
    path: Path, *, out: Path | None = None, layers: LayerOptions = USUAL_LAYERS
) -> Outcome[Linked]:
    """There is a value only if there are no errors. Files in `out` are not read."""
    return _load_layers(path, out, layers, _read_translations)


def load_texts(path: Path, layers: LayerOptions) -> Outcome[Linked]:
    """With nothing translated. `game.translations` lists all that the language needs."""
    from rulewright.model.translation import Translations

    return _load_layers(path, None, layers, lambda folder: Translations(folder.language))


def _read_translations(folder: GameFolder) -> Translations:
    from rulewright.model.translation import NO_TRANSLATIONS

    if not folder.language:
        return NO_TRANSLATIONS
    from rulewright.source.po_files import read_translations

    return read_translations(folder, folder.language)


def _load_layers(
    path: Path, out: Path | None, layers: LayerOptions, read: Callable[[GameFolder], Translations]
) -> Outcome[Linked]:
    try:
        folder = with_bases(path, layers)
        translations = read(folder)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)
    loader = _Loader(out, translations)
    linked, found = loader.expansion(folder) if folder.bases else loader.game(folder)
    if linked and folder.language:
        from rulewright.checks.untranslated import untranslated

        found += () if has_errors(found) else untranslated(linked.game.translations)
    return Outcome(None if has_errors(found) else linked, in_order(found))


class _Loader:
    """Loads the layers of one game, and each base only once."""

    def __init__(self, out: Path | None, translations: Translations) -> None:
        self._out, self._translations = out, translations
        self._base = cache(self._layer)

    def game(
        self, folder: GameFolder, left_out: Iterable[Span] = ()
    ) -> tuple[Linked | None, list[Diagnostic]]:
        from rulewright.checks.allow import silence, unused_allows
        from rulewright.checks.whole_game import check_game
        from rulewright.emit.outputs.early_checks import print_faults
        from rulewright.kinds.layers.changes import with_removals
        from rulewright.kinds.reading import read_game
        from rulewright.linking.game import link

        typed = read_game(folder, self._out, left_out)
        assert typed.value
        translations = self._translations.unasked()
        linked = link(typed.value, translations)
        found = [*typed.diagnostics, *linked.diagnostics]
        if linked.value:
            game = linked.value.game
            found += [*check_game(linked.value), *print_faults(game), *translations.faults]
            unused = [] if has_errors(found) else unused_allows(game, found)
            own = [one for one in unused if not _is_in_base(folder, one.span)]
            found = silence(game, found) + own
        return linked.value, list(with_removals(found, typed.value.removed))

    def expansion(self, folder: GameFolder) -> tuple[Linked | None, list[Diagnostic]]:
        from rulewright.checks.changed_entries import with_changes
        from rulewright.emit.outputs.early_checks import ask_for_list_of_changes

        base, of_base = self._base(folder.shared_base)
        if base is None or has_errors(of_base):
            return None, of_base
        linked, found = self._layer(folder)
        # The base's own warnings are for its author.
        known = set(of_base)
        found = [one for one in found if one not in known]
        if linked is None:
            return None, found
        if folder.language:
            ask_for_list_of_changes(linked.game, base.game)
        return linked, with_changes(linked, found)

    def _layer(self, folder: GameFolder) -> tuple[Linked | None, list[Diagnostic]]:
        """A game that may have a base, without the sample lists that it has made illegal."""
        from rulewright.checks.outdated_lists import outdated_lists

        linked, found = self.game(folder)
        if linked and folder.bases and (outdated := outdated_lists(linked, found)):
            linked, found = self.game(folder, outdated)
            found += outdated.values()
        if linked and folder.bases:
            linked = replace(linked, game=replace(linked.game, load_layer=self._sound_base))
        return linked, found

    def _sound_base(self, folder: GameFolder) -> Game | None:
        linked, found = self._base(folder)
        return linked.game if linked and not has_errors(found) else None


def _is_in_base(folder: GameFolder, span: Span) -> bool:
    return folder.layer_of(span) in folder.all_bases


def in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Each once, errors first, and otherwise as the stages found them: causes before effects."""
    return tuple(sorted(dict.fromkeys(diagnostics), key=lambda found: found.severity))
