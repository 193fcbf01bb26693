"""Questions about the rules and the story. An answer is looked up, and never made up."""

from typing import Any

from grammars import answers, story_search
from grammars.intent import Intent
from grammars.text.rewording import with_full_stop
from grammars.text.sentences import sentences
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


def answer_from_rules(reply: Reply[Any], surely: bool = False) -> bool:
    answer = answers.from_rules(reply.request_words, reply.grammar, reply.dialogue.options.encoder, surely)
    if answer:
        reply.say("answer", answer=answer.format(wake=reply.dialogue.options.wake_word))
    return bool(answer)


def answer_from_story(reply: Reply[Any], surely: bool = False) -> bool:
    """`surely` is for a question that may not be about the story at all."""
    told = reply.match.story if reply.dialogue.match else ()
    story = [sentence for _, passages in told for sentence in sentences(reply.match.text(passages))]
    if found := story_search.search(reply.request_words, story, reply.dialogue.options.encoder, surely):
        text = " ".join(map(with_full_stop, found.sentences))
        reply.say("story_says" if found.sure else "story_says.nearest", text=text)
    return bool(found)


def can_answer(reply: Reply[Any]) -> bool:
    """Whether the words, as a question about the rules, would get more than "I don't know"."""
    trial: Reply[Any] = Reply(reply.dialogue, reply.now)
    trial.request_words = reply.request_words
    return answer_from_rules(trial) or answer_from_story(trial, surely=True)


@SCRIPT.command("ask_rules")
def _ask_rules(reply: Reply[Any], _: Intent) -> None:
    if not (answer_from_rules(reply) or answer_from_story(reply, surely=True)):
        reply.say("do_not_know")


@SCRIPT.command("ask_story")
def _ask_story(reply: Reply[Any], _: Intent) -> None:
    if not (answer_from_rules(reply, surely=True) or answer_from_story(reply)):
        reply.say("do_not_know.story")
