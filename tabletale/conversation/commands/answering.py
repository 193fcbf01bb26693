"""Questions about the rules and the story. An answer is looked up, and never made up."""

from typing import Any

from grammars import answers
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


def _answer_from_story(reply: Reply[Any]) -> bool:
    told = reply.match.story if reply.dialogue.match else ()
    story = [sentence for _, passages in told for sentence in sentences(reply.match.text(passages))]
    if found := answers.from_story(reply.request_words, story, reply.dialogue.options.encoder):
        reply.say("story_says", text=with_full_stop(found))
    return bool(found)


@SCRIPT.command("ask_rules")
def _ask_rules(reply: Reply[Any], _: Intent) -> None:
    if not answer_from_rules(reply):
        reply.say("do_not_know")


@SCRIPT.command("ask_story")
def _ask_story(reply: Reply[Any], _: Intent) -> None:
    if not (answer_from_rules(reply, surely=True) or _answer_from_story(reply)):
        reply.say("do_not_know.story")
