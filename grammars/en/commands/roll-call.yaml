# For games that wait until everyone has called. Each game gives the wordings.

commands:
  call: {statement: true, chains: true}
  call_everyone: {statement: true, chains: true}
  take_back_call: {chains: true}
  call_too: {answer: true, statement: true, whose: speaker, examples: ["same here"], templates: ["same here"]}
