"""Owns the conversation, and does what it asks of the disk, the decks, the referee and the second listening.

A driver feeds inputs in and gets back only what is to be shown, said or listened for. By then every move in it
is durable.
"""

import secrets
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Self

from tabletale import downloads, memory, referee
from tabletale.conversation import effects, inputs, rehearing
from tabletale.conversation.books import Book
from tabletale.conversation.commands.results import outcome
from tabletale.conversation.dialogue import Dialogue, Options
from tabletale.conversation.effects import Listen
from tabletale.conversation.lines import Effect
from tabletale.conversation.phones import Invitation, Phone
from tabletale.conversation.step import step
from tabletale.errors import TabletaleError
from tabletale.games import decks
from tabletale.second_listening.backlog import BRIEFLY, Backlog
from tabletale.second_listening.replies import HeldReply, revised
from tabletale.store import recordings, settings
from tabletale.store.game_store import GameStore
from tabletale.store.journal import Journal

_RECENT_GAMES = 20


class Host:
    def __init__(
        self, game_store: GameStore, options: Options, seed: int | None = None, books: Mapping[str, Book] | None = None
    ) -> None:
        saved = settings.load(game_store.home).preferences
        self._preferences = replace(saved, pace=options.rate or saved.pace)
        self.dialogue = Dialogue(options, self._preferences, books=books or {})
        self._options = options
        self.listen = Listen(0, "waiting", None)
        self.finished = False
        self.is_connected: Callable[[str], bool] = lambda key: True  # of a phone
        self._game_store, self._seed, self._deals = game_store, seed, 0
        self._journal: Journal | None = None
        self._referee = referee.LazyReferee()
        self._post: Callable[[inputs.Input], None] | None = None
        self._timers: dict[type, tuple[float, inputs.Input]] = {}
        self.stores_sound = True  # where the table agreed to that
        self._backlog, self._held = Backlog(None), HeldReply()
        self._group_later: effects.Group | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            for reheard in self._backlog.finish(BRIEFLY):
                self._run(reheard, 0.0)
        finally:
            self._backlog.close()
            self._close_journal()
            self._referee.close()

    def listen_twice(self, backlog: Backlog) -> None:
        """Call it before `start`. Unless `answer_through` was called, `feed` waits for each second listening."""
        self._backlog, backlog.post = backlog, self._post

    def invite(self, invitation: Invitation, seated: tuple[Phone, ...], is_connected: Callable[[str], bool]) -> None:
        """Lets phones take part. It comes before `start`, and `seated` are those from an earlier run."""
        self._options = replace(self._options, invitation=invitation)
        self.dialogue = replace(self.dialogue, options=self._options, phones=seated)
        self.is_connected = is_connected

    def answer_through(self, post: Callable[[inputs.Input], None]) -> None:
        """From now on `feed` waits for no worker. Their results are given to `post`, from other threads."""
        self._post = self._backlog.post = post

    def start(self, now: float) -> list[Effect]:
        """With nothing settled by flags, the latest game is offered if it is unfinished."""
        options = self.dialogue.options
        latest = None if options.players or options.resume else next(self._game_store.games(), None)
        if latest is None:
            return self.feed(inputs.Start(), now)
        last = latest.match
        unfinished = None if options.game or last.state.over else (last.id, last.game.key, last.players)
        return self.feed(inputs.Start(unfinished, outcome(last)), now)

    def feed(self, happened: inputs.Input, now: float) -> list[Effect]:
        shown = self._run(happened, now)
        if not self._post:
            for reheard in self._backlog.finish():
                shown = revised(shown, self._run(reheard, now))
        awaited = self._backlog.awaited(now)
        if self._group_later and not (awaited and self._group_later.id == self.dialogue.awaiting):
            group, self._group_later = self._group_later, None
            for grouped in self._request(group) if group.id == self.dialogue.awaiting else ():
                shown += self._run(grouped, now)
        shown = self._held.let_through(shown, awaited)
        self._timers.pop(inputs.Result, None)
        if self._held or self._group_later:  # a result that nobody awaits does nothing but end the wait
            self._timers[inputs.Result] = min(awaited.values()), inputs.Result(0)
        return shown

    def _run(self, happened: inputs.Input, now: float) -> list[Effect]:
        shown: list[Effect] = []
        queue = [happened]
        away = frozenset(phone.key for phone in self.dialogue.phones if not self.is_connected(phone.key))
        if away != self.dialogue.away:
            self.dialogue = replace(self.dialogue, away=away)
        while queue:
            self.dialogue, asked = self._step(queue.pop(0), now)
            for effect in asked:
                if isinstance(effect, effects.Group):
                    self._group_later = effect  # once its sentences have been heard again
                elif isinstance(effect, effects.Request):
                    queue += self._request(effect)
                elif isinstance(effect, effects.SetAlarm | effects.Consider | effects.HearAgain):
                    self._set_going(effect, now)
                elif isinstance(effect, effects.Quit) and self._options.appliance:
                    shown += self._back_to_idle(now)
                elif not self._store(effect):
                    self._note(effect)
                    shown.append(effect)
        self._backlog.keep_wanted(self.dialogue)
        return shown

    def _step(self, happened: inputs.Input, now: float) -> tuple[Dialogue, list[Effect]]:
        if not isinstance(happened, inputs.Reheard):
            return step(self.dialogue, happened, now)
        return rehearing.take(self.dialogue, happened, now) if self._backlog.take(happened) else (self.dialogue, [])

    def listening(self, now: float) -> None:
        """The host has finished speaking, so a long quiet counts from now."""
        memory.trim()
        self._referee.on_idle()
        if self._post:
            self._backlog.begin()
        if self.listen.patience is not None:
            self._timers[inputs.LongQuiet] = now + self.listen.patience, inputs.LongQuiet(self.listen.id)

    def foresee(self, likely: Sequence[Effect]) -> None:
        """The referee can start on a round's last sentence while its closing quiet runs out."""
        for effect in likely:
            if isinstance(effect, effects.Group):
                self._referee.consider(effect.story, effect.sentences)

    @property
    def deadline(self) -> float | None:
        return min((deadline for deadline, _ in self._timers.values()), default=None)

    def ring(self, now: float) -> list[Effect]:
        """Feeds in the timer that is due first."""
        _, rang = self._timers.pop(min(self._timers, key=lambda kind: self._timers[kind][0]))
        return self.feed(rang, now)

    def recordings(self, passages: Sequence[int]) -> list[recordings.Stored]:
        return recordings.read(self._open_journal.path, passages) if passages else []

    def load_referee(self) -> referee.Referee:
        return self._referee.get()

    def expect_referee(self) -> None:
        self._referee.preload()

    def expect_referee_once_read(self) -> None:
        self._referee.preload_when_read()

    def _back_to_idle(self, now: float) -> list[Effect]:
        """The next table may be other people, so what this one agreed to does not carry over."""
        self._close_journal()
        self._timers.clear()
        was = self.dialogue
        self.dialogue = Dialogue(self._options, was.preferences, serial=was.serial, deaf=was.deaf)
        return self.start(now)

    def _set_going(self, effect: effects.SetAlarm | effects.Consider | effects.HearAgain, now: float) -> None:
        if isinstance(effect, effects.SetAlarm):
            self._set_alarm(effect, now)
        elif isinstance(effect, effects.Consider):
            self._referee.consider(effect.story, effect.sentences)
        else:
            self._backlog.add(effect, self.dialogue, now)

    def _set_alarm(self, alarm: effects.SetAlarm, now: float) -> None:
        self._timers.pop(inputs.Alarm, None)
        if alarm.seconds is not None:
            self._timers[inputs.Alarm] = now + alarm.seconds, inputs.Alarm(alarm.id)

    def _note(self, effect: Effect) -> None:
        if isinstance(effect, Listen):
            self.listen = effect
            self._timers.pop(inputs.LongQuiet, None)
        elif isinstance(effect, effects.Quit):
            self.listen, self.finished = Listen(0, "waiting", None), True
            self._timers.clear()
        elif isinstance(effect, effects.Wipe):
            self._referee.forget()
        elif isinstance(effect, effects.Remember):
            settings.remember(self._game_store.home, self._preferences, effect.preferences)
            self._preferences = effect.preferences

    def _store(self, effect: Effect) -> bool:
        if isinstance(effect, effects.Save) and self._journal is None:
            self._journal = Journal.create(self._game_store.path(effect.match.id), effect.match)
        elif isinstance(effect, effects.Save):
            self._open_journal.save(effect if self.stores_sound else replace(effect, recordings={}))
        elif isinstance(effect, effects.SaveText):
            self._open_journal.save_text(effect)
        elif isinstance(effect, effects.SaveArrangements):
            self._open_journal.save_arrangements(effect)
        return isinstance(effect, effects.Save | effects.SaveText | effects.SaveArrangements)

    def _request(self, request: effects.Request) -> list[inputs.Result]:
        """Carries out a request. Returns its result, unless that will be posted later."""
        if isinstance(request, effects.Group) and self._post:
            self._referee.submit(partial(self._post_groups, request, self._post))
            return []
        return [self._answer(request)]

    def _answer(self, request: effects.Request) -> inputs.Result:
        match request:
            case effects.Deal():
                return self._deal(request)
            case effects.Reopen():
                self._close_journal()
                self._journal = Journal(self._game_store.path(request.game_id))
                return inputs.Reopened(request.id, self._journal.load())
            case effects.Rewind() if self.dialogue.match:
                state, name = self._open_journal.rewind(self.dialogue.match.game.state_type, forward=request.forward)
                return inputs.Rewound(request.id, state, name, request.forward)
            case effects.Group():
                return inputs.Grouped(request.id, self._group(request))
        raise AssertionError(f"nobody answers {type(request).__name__}")

    def _deal(self, deal: effects.Deal) -> inputs.Dealt:
        """A seed gives the same game every time, so it ignores which cards were seen lately."""
        self._close_journal()
        seed = secrets.randbits(32) if self._seed is None else self._seed + self._deals
        self._deals += 1
        seen = self._seen(deal.game) if self._seed is None else set()
        own = self.dialogue.options.choices.get("deck")
        return inputs.Dealt(deal.id, self._game_store.new_id(), decks.shuffled(deal.game, seed, seen, own), seed)

    def _seen(self, game: str) -> set[str]:
        recent = (saved.match for saved in islice(self._game_store.games(), _RECENT_GAMES))
        return {
            match.passages[passage] or ""
            for match in recent
            if match.game.key == game
            for passage in set(range(len(match.passages))) - set(match.game.deck(match.state))
        }

    def _post_groups(self, request: effects.Group, post: Callable[[inputs.Input], None]) -> None:
        """Runs on the referee's thread. The table is waiting, so a result is posted whatever goes wrong."""
        groups = None
        try:
            with downloads.on_disk_only():
                groups = self._group(request)
        except Exception as error:
            print(f"The referee failed ({type(error).__name__}), so the table names the groups.", file=sys.stderr)
        post(inputs.Grouped(request.id, groups))

    def _group(self, request: effects.Group) -> tuple[tuple[int, ...], ...] | None:
        try:
            return tuple(map(tuple, self.load_referee().group(request.story, request.sentences)))
        except TabletaleError as error:
            print(f"{error} Until then the table names the groups.", file=sys.stderr)
            return None

    @property
    def _open_journal(self) -> Journal:
        assert self._journal, "a game is saved before anything else is asked of its journal"
        return self._journal

    def _close_journal(self) -> None:
        if self._journal:
            self._journal.close()
            self._journal = None
