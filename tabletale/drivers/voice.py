"""Play aloud. One loop owns the conversation; the room and the keyboard only put things on its queue."""

import queue
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

from tabletale import speech
from tabletale.conversation.effects import Hush, Jingle, Listen, Lull, Quit, Remember, Rest
from tabletale.conversation.inputs import BookGrew, Input, Notice, Press, Result, Words
from tabletale.conversation.lines import Effect, Say
from tabletale.drivers import prefetch
from tabletale.drivers.keyboard import Key, Typed, keyboard
from tabletale.drivers.output import Output
from tabletale.drivers.phone_microphones.arbiter import Arbiter, is_urgent
from tabletale.drivers.phone_microphones.microphones import PhoneMicrophones
from tabletale.drivers.recap_player import RecapPlayer
from tabletale.drivers.status import status
from tabletale.drivers.typed_lines import typed
from tabletale.host import Host
from tabletale.recap.background import BackgroundNarrator
from tabletale.understanding.expecting import expectation
from tabletale.understanding.resolver import Resolver
from voice.errors import HearingError, VoiceError
from voice.recognition.recogniser import Recogniser
from voice.room import Room
from voice.speaking.synthesiser import Synthesiser
from voice.utterance import Utterance

_TICK_SECONDS = 0.05
_LONGEST_OVERTIME = 10.0  # a timer waits this long at most for speech that began before its deadline
_LONGEST_READING = 40.0  # seconds that news waits for a reading, allowing for a spare recogniser to load
_LONGEST_GOODBYE = 15.0
_FIRST_WORDS_SECONDS = 2.0
_DEAF = {"microphone_lost": True, "microphone_silent": True, "microphone_back": False}

_Item = Callable[[], None] | Key | Utterance | VoiceError | Listen


def _kept_awake() -> AbstractContextManager[object]:
    from wakepy import keep  # slow to import, so the host's first words go before it

    return keep.presenting(on_fail="pass")


class VoiceDriver:
    def __init__(
        self,
        host: Host,
        output: Output,
        recogniser: Recogniser | None,
        synthesiser: Synthesiser | None,
        narrator: BackgroundNarrator | None = None,
    ) -> None:
        self._host, self._output = host, output
        self._inbox: queue.SimpleQueue[_Item] = queue.SimpleQueue()
        language = speech.language(lambda: host.dialogue.preferences.pronunciations)
        self._room = Room(recogniser, synthesiser, language, self._inbox.put, self._inbox.put)
        self._room.on_news = self.tell
        host.answer_through(self.post)
        self._news: deque[tuple[str, float]] = deque()
        self._recap = RecapPlayer(host, self._room, output, self._inbox.put, narrator)
        self._unannounced: Listen | None = None  # queued behind the host's speech
        self._resolver = Resolver(host.dialogue)
        self._recogniser, self._arbiter = recogniser, Arbiter[Words]()
        self._leaving = False
        self._likely: list[str] = []  # words whose replies are not rendered yet
        self._possible: list[str] = []

    def run(self, status_bar: bool, notice: Input | None = None) -> None:
        with self._room:
            self._perform([Remember(self._host.dialogue.preferences)])
            if notice:
                self._perform(self._host.feed(notice, time.monotonic()))
            self._perform(self._host.start(time.monotonic()))
            with _kept_awake(), keyboard(self._inbox.put, self._status if status_bar else None):
                while not (self._host.finished or self._leaving):
                    try:
                        self._take(self._inbox.get(timeout=_TICK_SECONDS))
                    except queue.Empty:
                        self._guess()
                    self._feed_what_no_phone_heard()
                    self._ring()
                    self._pass_on_news()
            if self._host.finished:
                self._room.drain(_LONGEST_GOODBYE)

    def post(self, happened: Input) -> None:
        """Queues an input. Safe from any thread."""
        self._inbox.put(partial(self._feed, happened))

    def share_hearing(self, phones: PhoneMicrophones) -> None:
        if self._recogniser:
            self._arbiter = phones.share(self._recogniser, self._room.between_decodings, lambda: self._room.can_hear)

    def fail(self, error: BaseException) -> None:
        """Ends `run` with this error. From any thread."""

        def end() -> None:
            raise error

        self._inbox.put(end)

    def tell(self, news: str) -> None:
        """Queues news of a microphone or a speech server, by the name of its notice. Safe from any thread."""
        self._news.append((news, time.monotonic()))

    def _pass_on_news(self) -> None:
        """Announces queued news of a device or server, once nobody is speaking."""
        if not self._news:
            return
        (news, when), now = self._news[0], time.monotonic()
        just_back = news.endswith("_back") and now - when < _FIRST_WORDS_SECONDS
        speaking = just_back or (not _DEAF.get(news) and (self._room.hearing_since or not self._inbox.empty()))
        patience = _LONGEST_READING if self._host.listen.mode == "reading" else _LONGEST_OVERTIME
        if not (speaking and now - when < patience):
            self._news.popleft()
            if news.startswith("voice_"):
                self._room.forget_lines()
            self._perform(self._host.feed(Notice(f"notice.{news}", deaf=_DEAF.get(news)), now))

    def _status(self) -> str:
        room = self._room
        return status(self._host, room.level if room.can_hear else None, speaking=room.busy, voice=True)

    def _take(self, item: _Item) -> None:
        match item:
            case Utterance():
                self._hear(item)
            case Typed():
                self._hear(typed(item.line, self._host.listen.id, self._host.dialogue))
            case Press():
                self._feed(item)
            case Listen():
                self._listening(item)
            case VoiceError():
                self._fault(item)
            case _ if callable(item):
                item()
            case "microphone":
                self._switch_microphone()
            case _:
                self._leaving = item == "quit" or not (self._room.wants_microphone or self._host.dialogue.options.recap)

    def _hear(self, utterance: Utterance) -> None:
        """The reply to a provisional utterance is got ready while its closing quiet runs out."""
        if self._resolver.dialogue is not self._host.dialogue:
            self._resolver = Resolver(self._host.dialogue)
        verdict = self._resolver(utterance)
        if utterance.source == "microphone":
            self._room.answer(utterance, verdict.claim)
        if verdict.words and not utterance.final:
            self._prepare_reply(verdict.words)
        elif verdict.words and utterance.source == "microphone":
            self._arbiter.offer(utterance.began, utterance.ended, verdict.words, is_urgent(verdict.words.text))
            self._feed_what_no_phone_heard()
        elif verdict.words:
            self._feed(verdict.words)

    def _feed_what_no_phone_heard(self) -> None:
        for words in self._arbiter.released(time.monotonic()):
            self._feed(words)

    def _feed(self, happened: Input) -> None:
        """An answer does not queue behind what the host was saying: that is all on the screen already."""
        if isinstance(happened, Words | Press):
            happened = replace(happened, during=self._recap.mark)
        effects = self._host.feed(happened, time.monotonic())
        aloud = any(isinstance(effect, Say) and effect.seat is None for effect in effects)
        if self._room.busy and (self._host.dialogue.summoned or aloud) and not isinstance(happened, Result | BookGrew):
            self._room.hush()
            self._recap.forget()
        self._perform(effects)

    def _guess(self) -> None:
        """Synthesises likely replies early. The longer list waits until the host talks, so that idling is free."""
        guesses = self._likely or (self._possible if self._room.busy else [])
        if guesses and self._room.has_time_to_spare:
            self._prepare_reply(Words(guesses.pop(0), self._host.listen.id))

    def _prepare_reply(self, words: Words) -> None:
        effects = prefetch.reply(self._host.dialogue, words, time.monotonic())
        self._host.foresee(effects)
        if self._room.can_speak:
            self._room.prepare(prefetch.first_line(effects))

    def _ring(self) -> None:
        deadline, now = self._host.deadline, time.monotonic()
        if deadline is None or now < deadline:
            return
        since = self._room.hearing_since
        in_time = since is not None and since < deadline and now < deadline + _LONGEST_OVERTIME
        if not in_time and self._inbox.empty():
            self._perform(self._host.ring(now))

    def _perform(self, effects: list[Effect]) -> None:
        for effect in effects:
            match effect:
                case Listen():
                    # After table talk the host only goes on listening, which is nobody's business.
                    # Nor is the wait for the referee, which is usually over at once.
                    replied = len(effects) > 1 or effect.chime
                    self._listen(effect, announce=replied and self._host.dialogue.awaiting is None)
                    continue
                case Say(mark=(_, _)) | Jingle() | Rest():
                    self._recap.perform(effect)
                    continue
                case Say(seat=None):
                    self._room.say(effect.text, cache=not effect.quotes)
                case Lull():
                    self._room.lull()
                case Hush():
                    self._room.hush()
                    self._recap.forget()
                case Remember():
                    self._room.pace, self._room.volume = effect.preferences.pace, effect.preferences.volume
                case Quit():
                    self._unannounced = None
            self._output.show(effect)
        self._recap.follow()

    def _listen(self, listen: Listen, announce: bool) -> None:
        if listen.chime:
            self._room.chime()
        if announce or self._unannounced:
            self._unannounced = listen
        if announce:
            self._likely = prefetch.likely_words(self._host.dialogue)
            self._possible = prefetch.possible_words(self._host.dialogue)
        self._room.listen(expectation(self._host.dialogue, listen), partial(self._inbox.put, listen))

    def _listening(self, listen: Listen) -> None:
        if listen is self._host.listen:
            self._recap.forget()
            self._host.listening(time.monotonic())
        if listen is self._unannounced:
            self._unannounced = None
            self._output.show(listen)

    def _switch_microphone(self) -> None:
        was_on = self._room.wants_microphone
        self._room.set_microphone(not was_on)
        if self._room.wants_microphone != was_on:
            self._feed(Notice("notice.microphone_off" if was_on else "notice.microphone_on", deaf=False))

    def _fault(self, fault: VoiceError) -> None:
        """The watchdog announces a missing microphone, and a fault of the voice cannot be spoken."""
        print(fault, file=sys.stderr)
        if isinstance(fault, HearingError):
            self.tell("hearing_failed")
