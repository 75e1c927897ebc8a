"""Runs a rule with real dice and cards, stopping at each until the app has the answer."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from .log import Log
from .wanted import Wanted, WrongAnswer

T = TypeVar("T")
P = ParamSpec("P")


class _Waiting(BaseException):
    """No Exception, so that an app's own function cannot catch it by mistake."""

    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class RealDice(Generic[T]):
    """One call of a rule. While something is `wanted`, `answer` it; then read the `result`.

    Nothing blocks. After each answer the rule runs again from its start, with the answers so
    far, so a function of the app's own must change nothing and depend on nothing that changes.
    """

    wanted: Wanted | None
    log: Log
    """What has happened so far."""

    def __init__(
        self, rule: Callable[Concatenate[Log, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self._call: Callable[[Log], T] = lambda log: rule(log, *args, **kwargs)
        self._run([])

    @property
    def result(self) -> T:
        if self.wanted:
            raise ValueError(f"there is no result yet: still waiting for {self.wanted}")
        return self._result

    def answer(self, given: object) -> None:
        """Takes a face or a card, or text that names one. If it raises, nothing has changed."""
        if self.wanted is None:
            raise WrongAnswer("no more dice or cards are wanted")
        self._run([*self._answers, (self.wanted, self.wanted.checked(given))])

    def undo(self) -> None:
        """Takes back the last answer, if there is one."""
        self._run(self._answers[:-1])

    def _run(self, answers: list[tuple[Wanted, object]]) -> None:
        waiting = answers[::-1]

        def replay(wanted: Wanted) -> object:
            if not waiting:
                raise _Waiting(wanted)
            asked, answer = waiting.pop()
            if asked != wanted:
                raise RuntimeError(f"the inputs changed after the answer for {asked}")
            return answer

        log = Log(replay)
        try:
            self._result = self._call(log)
            self.wanted = None
        except _Waiting as stop:
            self.wanted = stop.wanted
        self._answers: list[tuple[Wanted, object]] = answers
        self.log = log
