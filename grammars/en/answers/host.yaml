# Questions that a host is asked, with its answers. A question is matched to the nearest of the `asks`.
answers:
- asks: [are you recording us, where do the recordings go, does anything go on the internet, do you keep what we say, is this private]
  answer: I keep the story's words on this computer, and your voices only if you agreed. Table talk is never kept, and nothing goes online.
- asks: [is the game saved if we stop, can we finish this later, will we lose the story, can we come back to it tomorrow]
  answer: Yes. Every move is saved, and I'll offer to go on with it next time.
- asks: [do I have to say your name, how do I get your attention, how do we talk to you]
  answer: Just answer when I ask you something. For anything else, start with "{wake}".
