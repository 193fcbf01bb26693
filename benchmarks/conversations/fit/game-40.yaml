# Model-written and model-labelled, from the host's lines alone.
people: "A couple and their nephew in the southern United States, with the printed cards"
start: {seed: 210, game: smalltown, players: [Loretta, Earl, Dwayne], choices: {printed: true}}
moments:
- {said: "Oh, we're gonna be competitive, honey.", do: ["competitive"]}
- {said: "That'd be Loretta, she's always got her nose in one.", do: ["Loretta"]}
- {said: "Hang on now, let me think a minute.", talk: true}
- {said: "Trouble at the Fish Fry.", story: "Trouble at the Fish Fry."}
- {said: "I reckon that comes to four.", do: ["four points"]}
- {said: "The preacher showed up early and found every last catfish gone from the cooler. End scene.", story: "The preacher showed up early and found every last catfish gone from the cooler. End scene."}
- {said: "Naw, we're good.", do: ["no"]}
- {said: "Put me down for five.", do: ["five points"]}
- {said: "Earl, you want some more tea before you start?", talk: true}
- {said: "Old Deputy Boone followed a trail of cornmeal clear down to the creek. End scene.", story: "Old Deputy Boone followed a trail of cornmeal clear down to the creek. End scene."}
- {said: "Dwayne does.", do: ["Dwayne enhances"]}
- {said: "Two points.", do: ["two points"]}
- {said: "And there sat a raccoon, fat as a deacon. End scene.", story: "And there sat a raccoon, fat as a deacon. End scene."}
- {said: "Nope.", do: ["no"]}
- {said: "Narrator, I only got a Setting and no Character, what do I do?", answer: ["Pool", "pass", "need a Character"]}
- {said: "Seven points, read 'em and weep.", do: ["seven points"]}
- {said: "The game warden arrested the raccoon and read him his rights. End scene.", story: "The game warden arrested the raccoon and read him his rights. End scene."}
- {said: "No, ma'am.", do: ["no"]}
- {said: "Narrator, that was our last Character card.", do: ["Narrator, that was the last Character"]}
- {said: "Narrator, what in the world is a plotline?", answer: ["somebody else's", "someone else's", "another's", "another player", "picking up", "build on"]}
- {said: "I've got three points here.", do: ["three points"]}
- {said: "The preacher forgave that raccoon from the pulpit, with the deputy in the front pew. End scene.", story: "The preacher forgave that raccoon from the pulpit, with the deputy in the front pew. End scene."}
- {said: "Six for me.", do: ["six points"]}
- {said: "Deputy Boone brought the preacher a fresh mess of catfish, and they never spoke of it again. End scene.", story: "Deputy Boone brought the preacher a fresh mess of catfish, and they never spoke of it again. End scene."}
- {said: "I'm gonna pass.", do: ["pass"]}
- {said: "She sure did.", do: ["yes"]}
- {said: "He did, with the preacher.", do: ["yes"]}
- {said: "I didn't get any.", do: ["zero"]}
- {said: "Two from mine.", do: ["two points"]}
- {said: "None.", do: ["zero"]}
- {said: "Lord, yes, let's hear it.", do: ["yes"]}
- {said: "Narrator, can you print that out for Mama?", cannot: true}
- {said: "Y'all want some cobbler?", talk: true}
- {said: "Narrator, we're all done, thank you kindly.", do: ["Narrator, goodbye"]}
