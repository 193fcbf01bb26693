# What people say before a reading, as regular expressions over plain words.

# No story begins so.
plain:
  - (mine|my one|ours|hers|his) (says|reads)
  - (my|our|her|his) (sentence|phrase|line|reading|answer|prompt) (is|says|reads|goes|was)( this)?
  - what i (wrote|have written|put|have put|found|have got|came up with) (is|was|says)
  - the (prompt|card) (is|says)
# Only before a pause: "I put the kettle on" is story.
paused:
  - (mine|my one|ours|this one) (is|was|goes|says|reads)( this| like this| as follows)?
  - (i|we) (have |just |have just )?(wrote|written|put|got|found|have|went with|have gone with|went for|have gone for|came up with|chose|picked)( down| this| this one)?
  - (here is|this is) (mine|my one|what i (wrote|have got|have|put|found))
  - (the best|all|the only thing) i (could \w+|have got|found|wrote|came up with) (is|was)
  - here (goes|we go|it is|it comes|goes nothing)
  - (it|she|he) says( here)?
  - (listen to|get|wait (till|until) you hear) this( one)?
  - (i am reading )?(this is |it is )?(from|on) page [\w ]+
  - (this|mine|this one) is (from|out of) my( \w+){1,3}
  - (do not laugh|do not judge me|(mine|this) is (a bit |so |really )?(bad|rubbish|silly|short|long|terrible|stupid|dark))( but)?
  - it is ((just|only) one word|a short one)
  - (my turn|my go|me next|that is me|for mine|for me it is)
# Only with a question mark: "Is it me, or is it hot?" is story.
asked:
  - (is it|is that|was that) (me|my turn|my go)( now| next)?( yes| yeah| right| okay| oh| all right)*
# Only after an "okay" or the like: "Mine is bigger" is story.
padded:
  - (mine|my one) (is|goes)
# Only as the first sentence of a scene, and after an "okay" or the like.
retold:
  - (take|version|attempt) (two|three|2|3)
  - (new|clean|different|second|nicer|family friendly) (version|try|attempt)
  - (let me|let us|i will) (try|start) (that |it |this )?(again|over)
# Only for a title or a prompt.
title:
  - (how|what) about( we call it| calling it)?
  - (let us|we will|i will|i am going to|we are going to|we could|we should|i would|shall we|i|we|i want to) (call|name|title) (it|this|this one|the story|our story)
  - (let us|we will|i will|i am going to|i am going) (go )?(with|for)
  - (call|name) it
  - (the|our|my) title (is|will be|should be|could be|has to be)
  - it (is|will be|should be|shall be|is going to be) (called|titled)
  - (i am|we are) calling it
