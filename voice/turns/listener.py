"""Frames in, utterances out. It knows no device, no clock and no grammar.

A turn begins at the first voiced frame, and belongs to the question that is open at that moment. At each pause it is
recognised and offered as a provisional utterance. The application may claim that, which ends the turn early;
otherwise enough quiet ends it. Either way a final utterance follows. Time is counted in frames, so a recording gives
the same result as a microphone.

Where voices are told apart, other people's remarks in a story's turn come as utterances of their own.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from voice.audio.sound import FRAME_SECONDS, frames_in
from voice.expectation import Claim, Expectation
from voice.language import Language
from voice.recognition.passes import recognise
from voice.recognition.recogniser import LONGEST_SECONDS, Recogniser, StreamingRecogniser
from voice.speakers.identity import chances
from voice.turns import early, going_on, pauses
from voice.turns.cues import cues, has_voice
from voice.turns.floor import Event, Floor, State
from voice.turns.host import HostSpeech
from voice.turns.shouts import Shouts
from voice.turns.speakers import parted
from voice.turns.story import Story, as_one
from voice.turns.turn import (
    LEAD_IN,
    SHORT_PAUSE,
    SHORT_TURN,
    STARTS_AT,
    STORY_LEAD_IN,
    Ended,
    Frame,
    Speech,
    Turn,
    is_clear_of_echo,
    joined,
)
from voice.utterance import Utterance

_LONGEST_PART = frames_in(LONGEST_SECONDS)  # of a reading: all that a recogniser takes at once
_LONGEST_PIECE = frames_in(10)  # of a scene, so that its captions keep up
_LONGEST_COMMAND = frames_in(12)  # enough to put ten players in groups
_TALK_WINDOW = frames_in(6)  # of talk that nobody has claimed, only the end can be a command
_FIRST_LOOK = {False: 1.5, True: 5.0}  # seconds of unbroken speech, by whether the table had the floor
_JUST_BEGUN = 0.16  # seconds: speech this young when the host falls silent is the answer, and not its echo
_BEGAN_TOGETHER = 1.2  # seconds by which a reader can be ahead of a host that had already decided to speak
_SOFT_START = 0.8  # seconds: so little speech before a shout is likelier its own first word than other talk
_REVERBERATION = 0.25  # seconds after the host's last word
_BEHIND = 0.25  # seconds of backlog at which decoding ahead of need stops
_TOO_LATE_TO_CONSULT = 1.2  # seconds behind. Waiting on table talk must not get a command dropped
_FAR_BEHIND = 3.0  # seconds of backlog at which table talk is dropped unheard


class Listener:
    def __init__(self, recogniser: Recogniser, language: Language) -> None:
        self.turn: Turn | None = None
        self.floor, self.host = Floor(), HostSpeech()
        self._recogniser, self._language = recogniser, language
        self._streaming = recogniser if isinstance(recogniser, StreamingRecogniser) else None
        self._question = self._next = Expectation(0, "waiting")  # the latest that was put, and the one being led up to
        self._asked: float | None = None  # when the question was put; None until its first frame
        self._before_chime: Turn | None = None
        self._history: deque[Frame] = deque(maxlen=_LONGEST_PART)
        self._unheard_from = float("-inf")
        self._shouts = Shouts()
        self._lagging = False
        self._claim: Claim | None = None
        self._ended: Ended | None = None

    def expect(self, expectation: Expectation) -> None:
        """The host is leading up to this question, and can be called meanwhile."""
        self._next = expectation

    def take_floor(self, sentence: str = "") -> None:
        """With the sentence that the host will say next, if any."""
        if self.floor.is_open:
            self.host.starts_afresh()
        self.host.prepares(sentence, self._history[-1].time if self._history else float("-inf"))
        self.floor.on(Event.TAKE)

    def chime(self) -> None:
        self.floor.on(Event.CHIME)
        self._before_chime = self.turn

    def give_floor(self, expectation: Expectation) -> None:
        turn, same = self.turn, expectation.tag == self._question.tag
        on_time = turn is not self._before_chime if self.floor.state is State.CHIME else same
        if turn and turn.is_scene and self.floor.is_open and expectation.mode == "scene":
            turn.expectation = expectation  # the teller has kept the floor, and is simply going on
        elif turn and not turn.expectation and not turn.over_host and on_time:
            turn.answer(expectation)
        self._asked = self._asked if same and self.floor.is_open else None
        self._question = self._next = expectation
        self._before_chime = None
        self.floor.on(Event.GIVE)
        if turn and turn.expectation:
            self.floor.on(Event.SPEECH)

    def claim(self, claim: Claim) -> None:
        """Claims the utterance that `feed` has just yielded."""
        self._claim = claim

    def forget(self) -> None:
        """Drop the speech in progress."""
        self._end_turn()
        self._history.clear()
        self._ended = None
        self._shouts = Shouts()

    def deserves_floor(self, since: float) -> bool:
        """Is someone telling a story, or maybe calling the host with speech that began after `since`?"""
        if (turn := self.turn) is None:
            return False
        maybe_call = turn.claimed or (turn.claimed is None and turn.began >= since)
        return turn.is_story or (not turn.had_the_floor and maybe_call)

    @property
    def reader_goes_on(self) -> bool:
        return (turn := self.turn) is not None and turn.goes_on

    def feed(self, frame: Frame, behind: float = 0) -> Iterator[Utterance]:
        """Take one frame. `behind` is the seconds of sound still waiting."""
        self._lagging = behind > _TOO_LATE_TO_CONSULT
        self._asked = frame.time if self._asked is None else self._asked
        if frame.host != bool(self._history and self._history[-1].host):
            yield from self._host_starts() if frame.host else self._host_stops(frame.time)
        shout = self._shouts.feed(frame)
        if turn := self.turn:
            turn.add(frame)
            if turn.follows and going_on.is_worth_a_look(turn):
                self._look_for_reader(turn)
            self._look_for_early_start(turn, self._asked)
            yield from self._advance(turn, shout, behind)
        elif frame.speech >= STARTS_AT:
            self._begin_turn(frame)
        self._history.append(frame)
        if self._streaming and (turn := self.turn) and turn.expectation and not turn.quiet:
            self._streaming.follow(joined(turn.frames), (turn.expectation.wake_word, *turn.expectation.names))

    def _begin_turn(self, frame: Frame) -> None:
        asked = self._question if self.floor.is_open and not frame.host else None
        recent = list(self._history)[-(STORY_LEAD_IN if asked and asked.is_story else LEAD_IN) :]
        self.turn = Turn(asked, [*(one for one in recent if one.time >= self._unheard_from), frame], frame.time)
        self.turn.over_host = frame.host
        ended = self._ended
        if (
            ended
            and frame.time - ended.time <= going_on.LONGEST_PAUSE
            and ended.expectation.tag != (asked and asked.tag)
        ):
            self.turn.follows = ended
        if asked:
            self.floor.on(Event.SPEECH)

    def _look_for_reader(self, turn: Turn) -> None:
        """Speech in the last reader's voice answers the question that they were asked."""
        following = self._next.voices
        known = following is None or following.knows_reader or not following.readers or not turn.expectation
        if turn.follows and not (turn.goes_on or turn.claimed) and going_on.is_reader(turn, turn.follows, known):
            turn.goes_on = True
            turn.answer(turn.follows.expectation)

    def _look_for_early_start(self, turn: Turn, asked: float) -> None:
        if self.floor.is_open and early.is_reader(turn, self._question, asked):
            turn.answer(self._question)
            self.floor.on(Event.SPEECH)
        elif early.takes_an_opening(turn, self._open_since):
            turn.start_at(early.spoke_at(turn))
            turn.answer_early(self._next)

    @property
    def _open_since(self) -> float:
        """Since when the line that the host is saying has left room for an answer."""
        return self.host.open_since(self._question, self._next) if self.floor.state is State.HOST else float("inf")

    def _end_turn(self) -> None:
        if self.turn:
            self._unheard_from = max(self._unheard_from, self.turn.ended)
        self.turn = None
        self.floor.on(Event.QUIET)

    def _host_starts(self) -> Iterator[Utterance]:
        """The host's voice joins no answer, unless its line leaves room for one. A call may go on under it."""
        if (turn := self.turn) and turn.expectation is None and turn.closing_quiet is None:
            turn.over_host = True
        elif turn and turn.quiet < SHORT_PAUSE and not turn.is_story and self._open_since < float("inf"):
            turn.over_host = turn.early = True
        elif turn and turn.goes_on:
            return  # the host is about to stop again
        elif turn and turn.is_reading and turn.quiet < SHORT_PAUSE and turn.seconds < _BEGAN_TOGETHER:
            self._end_turn()  # a few first words are not the reading, and the host will ask for it again
        elif turn:
            yield from self._finish(turn)

    def _host_stops(self, time: float) -> Iterator[Utterance]:
        """Whatever leaked through the echo filter must not swallow the first words of the answer."""
        self.host.stopped, self._unheard_from = time, time - 2 * FRAME_SECONDS
        if not (turn := self.turn) or self.floor.state is State.HOST:
            return
        self._look_for_reader(turn)
        if turn.goes_on or turn.early:
            return
        if self.floor.is_open and early.may_be_answer(turn, self._question, time):
            turn.start_at(early.spoke_at(turn))
            turn.answer(self._question, over_host=time - turn.began > _JUST_BEGUN)
            self.floor.on(Event.SPEECH)
        elif time - turn.began <= _JUST_BEGUN:
            self.turn = None
        elif turn.has_died_down() and not early.may_be_reader(turn, self._next, time):
            yield from self._offer(turn, most=1)
            self.turn = turn if turn.claimed else None

    def _advance(self, turn: Turn, shout: list[Frame], behind: float) -> Iterator[Utterance]:
        if not turn.is_story and behind > _FAR_BEHIND and not turn.claimed and not turn.heard:
            self._end_turn()
        elif shout and shout[0].time > turn.began and turn.is_open_to_a_shout:
            yield from self._offer_shout(turn, shout)
        elif turn.quiet * FRAME_SECONDS >= pauses.before_decoding(turn):
            yield from self._in_pause(turn, hurried=behind > _BEHIND)
        elif turn.is_story:
            if len(turn.frames) >= (_LONGEST_PIECE if turn.is_scene else _LONGEST_PART):
                yield from self._story(turn).settle_part()
        elif turn.claimed is None and turn.seconds >= _FIRST_LOOK[turn.had_the_floor]:
            yield from self._offer(turn, most=1)
        elif len(turn.frames) >= _LONGEST_COMMAND:
            self._keep_the_end(turn)

    def _in_pause(self, turn: Turn, hurried: bool) -> Iterator[Utterance]:
        quiet = turn.quiet * FRAME_SECONDS
        # Talk that began before the question must end soon, or it would swallow the answer.
        in_the_way = not turn.had_the_floor and self.floor.state is not State.HOST and not turn.frames[-1].host
        if quiet >= pauses.shortest(turn):
            yield from self._offer(turn)
        elif turn.offers is None and not hurried:
            yield from self._offer(turn, most=1)
        cut_short = in_the_way and not turn.claimed and turn.quiet >= SHORT_PAUSE
        cut_short = cut_short and not early.may_be_reader(turn, self._next, turn.ended)
        if cut_short or quiet >= pauses.needed(turn, self._language):
            yield from self._finish(turn)

    def _offer(self, turn: Turn, most: int | None = None) -> Iterator[Utterance]:
        turn.offers = turn.offers or self._offers(turn)
        if turn.closing_quiet is None:
            for utterance in islice(turn.offers, most):
                self._claim = None
                yield utterance
                if self._take_claim(turn, utterance):
                    break

    def _take_claim(self, turn: Turn, utterance: Utterance) -> bool:
        """True if it closes the turn. A claim on the last phrase drops the talk before that."""
        if self._claim and self._claim.remarks:
            turn.talk, self._claim = self._claim.remarks, None
        if self._claim and utterance.began > turn.began and not turn.is_story:
            turn.start_at(utterance.began)
        if utterance.began <= turn.began or turn.is_story:
            turn.heard, turn.claimed = utterance, self._claim is not None
        turn.closing_quiet = self._claim.quiet if self._claim else None
        return turn.closing_quiet is not None

    def _offers(self, turn: Turn) -> Iterator[Utterance]:
        """The turn, and its last phrase alone: with other talk before it, a recogniser may leave a command out."""
        if turn.is_story:
            yield from (self._with_whole(turn, one) for one in self._story(turn).offers(self._recogniser))
            return
        answering = turn.expectation is not None and turn.expectation.mode == "answer"
        if len(turn.frames) - turn.quiet > _TALK_WINDOW and not (turn.claimed or answering):
            self._keep_the_end(turn)
        phrase = turn.last_phrase()
        spans = [(turn.speech, turn.began), *([(phrase, phrase[SHORT_PAUSE].time)] if phrase else [])]
        whole_first, turn.claimed = turn.claimed or turn.seconds <= SHORT_TURN, False
        for frames, began in spans if whole_first else reversed(spans):
            if not turn.claimed:
                yield from self._recognised(turn, self._whole(turn, frames), began)

    def _with_whole(self, turn: Turn, heard: Utterance) -> Utterance:
        """Whether the rest of a reading finishes it shows only with the words before."""
        frames = going_on.so_far(turn, heard) if turn.goes_on else []
        if not frames:
            return heard
        if turn.heard and turn.heard.voice is heard.voice:  # a later pass on the same sound
            return replace(heard, whole=turn.heard.whole)
        return replace(heard, whole=next(self._recognised(turn, Speech(frames), turn.began), None))

    def _story(self, turn: Turn) -> Story:
        return Story(turn, self._question, partial(self._recognised, turn))

    def _offer_shout(self, turn: Turn, shout: list[Frame]) -> Iterator[Utterance]:
        """A command that is called out over other talk has no quiet after it, so a claim ends it at once."""
        if alone := shout[0].time - turn.began < _SOFT_START:
            shout = turn.frames
        for utterance in self._recognised(turn, self._whole(turn, shout), max(shout[0].time, turn.began)):
            raised = replace(utterance, ended=shout[-1].time, cues=replace(utterance.cues, raised=True))
            self._claim = None
            yield raised
            if self._claim and self._claim.quiet and alone:
                return  # more may follow, and with no talk to drown it the speaker's own pause will tell
            if self._is_closed():
                self._end_turn()
                yield replace(raised, final=True)
                return

    def _is_closed(self) -> bool:
        return self._claim is not None and self._claim.quiet is not None

    def _asks(self, turn: Turn) -> Expectation:
        return turn.expectation or self._next

    def _whole(self, turn: Turn, frames: Sequence[Frame]) -> Speech:
        voices = self._asks(turn).voices
        return parted(frames, voices and replace(voices, readers=())).own

    def _recognised(self, turn: Turn, speech: Speech, began: float) -> Iterator[Utterance]:
        frames, voices = speech.frames, self._asks(turn).voices
        reverberation = self.host.stopped - _JUST_BEGUN <= began <= turn.ended < self.host.stopped + _REVERBERATION
        if not has_voice(frames) or (reverberation and not is_clear_of_echo(frames)):
            return
        samples, tag = joined(frames), turn.expectation.tag if turn.expectation else None
        over_host = turn.early or (turn.over_host and any(one.host for one in frames))
        measured = replace(
            cues(frames, [one for one in self._history if one.time < began]),
            since_asked=0.0 if turn.early else max(0.0, began - (self._asked or 0.0)),
            over_host=self.host.sounding_since(began) if over_host else None,
            clear_of_echo=over_host and is_clear_of_echo(frames),
            early=turn.early,
            goes_on_after=turn.began - turn.follows.time if turn.goes_on and turn.follows else None,
            too_soon_by=max(0.0, turn.began - turn.follows.usual) if turn.goes_on and turn.follows else 0.0,
        )
        speakers = chances(speech.voice, voices) if speech.voice and voices else {}
        for found in recognise(self._recogniser, samples, self._asks(turn), story=turn.is_story, hurried=self._lagging):
            yield Utterance(
                found, tag, began, turn.ended, measured, False, samples=samples, voice=speech.voice, speakers=speakers
            )

    def _keep_the_end(self, turn: Turn) -> None:
        start = len(turn.frames) - turn.quiet - _TALK_WINDOW
        turn.cut(start, start + _TALK_WINDOW // 3)
        turn.began, turn.claimed = turn.frames[0].time, False

    def _finish(self, turn: Turn) -> Iterator[Utterance]:
        yield from self._offer(turn)
        heard = turn.heard or (as_one(turn.settled) if turn.settled else None)
        self._end_turn()
        yield from self._story(turn).remarks(heard, before=True)
        if heard:
            self._note_end(turn, going_on.so_far(turn, heard))
            self._claim = None
            yield replace(heard, final=True, whole=heard.whole if turn.closing_quiet is None else None)
            if self._claim and self._question.mode == "reading" and heard.tag == self._question.tag:
                self.floor.on(Event.ACCEPT)
        yield from self._story(turn).remarks(heard, before=False)

    def _note_end(self, turn: Turn, frames: Sequence[Frame]) -> None:
        """Another person's speech in between does not end the reader's chance to go on."""
        waiting = self._ended and turn.follows and not turn.goes_on and not turn.is_story
        if turn.expectation and turn.closing_quiet is None and pauses.may_go_on(turn):
            usual, unhurried = (wait(turn, self._language) for wait in (pauses.of_a_known_reader, pauses.unhurried))
            self._ended = Ended(turn.expectation, turn.ended, turn.ended + usual, turn.ended + unhurried, frames)
        elif not waiting:
            self._ended = None
