# For games that wait until everyone has called. Each game gives the wordings.

commands:
  call: {statement: true, chains: true}
  call_everyone: {statement: true, chains: true}
  take_back_call: {chains: true}
  call_too:
    answer: true
    statement: true
    whose: speaker
    examples: ["same here"]
    templates: ["(same [here]|and me|me three|me as well)"]
  # What players say to each other. No question lists these, so they are never taken as commands.
  all_ready:
    answer: true
    examples: ["is everyone ready"]
    templates: ["[is|has|are|have] (everyone|we [all]|you all|all of (us|you)) [all] (ready|done|finished|set|(got|found) (one|something|theirs|ours)) [yet]"]
  you_ready:
    answer: true
    examples: ["are you ready"]
    templates: ["(are|have) you (ready|done|finished|(got|found) (one|something|yours)) [yet]"]
  time_to_begin:
    answer: true
    examples: ["I think we can begin"]
    templates: ["(we can|let's|shall we) (begin|start)", "(who's (going|reading)|who (goes|reads)|shall i (go|read)) first"]
