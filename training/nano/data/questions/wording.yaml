# Templates shared by all sources. {do} is "ask for help", {does} "asks for help", and {it} a subject.
irregular: {have: has}
people: [the user, the user, the writer, the sender, the author, this person, the person, the speaker]
texts: [the message, this message, the text, this, this text, it, the input]
verbs_of_texts: [ask, mention, report, express, contain, describe, request, show, give, include, sound, offer, use, name]
descriptions: ["{does}", "{does}", "the user {does}", "the writer {does}.", "someone who {does}", "use when the sender {does}"]
styles: [[_, lower], [_, lower], [_, lower], [" ", lower], [" ", lower], [" ", title], [" ", capitalize], [_, upper], ["-", lower]]
other: [other, other, other, none, none_of_these, something_else, out_of_scope, unknown, none_of_the_above]
other_descriptions: [Anything else, None of the other options fits, Everything else, Not covered by the rest, No listed option applies, Does not match any category]
plain_criteria:
  - {true: "Yes", false: "No"}
  - {true: It is so, false: It is not so}
  - {true: The text supports this, false: The text does not support this}
does:
  plain:
    - "does {who} {do}?"
    - "does {who} {do}?"
    - "does {who} {do}?"
    - "does {who} {do}?"
    - "{who} {does}."
    - "{who} {does}"
    - "{does}"
    - "{does}?"
    - "is it true that {who} {does}?"
    - "decide whether {who} {does}."
    - "true if {who} {does}."
    - "would you say that {who} {does}?"
    - "check if {who} {does}"
    - "answer yes if {who} {does}, otherwise no."
    - "going by the wording, does {who} {do}?"
  negated: ["{who} does not {do}.", "is it true that {who} doesn't {do}?", "true if {who} does not {do}."]
  criteria:
    - {true: "{who} {does}", false: "{who} does not {do}"}
    - {true: "{does}", false: anything else}
    - {true: "yes, {who} {does}.", false: "no, there is no sign of that."}
    - {true: "clearly {does}", false: "doesn't {do}"}
about:
  plain:
    - "is {who} about {it}?"
    - "is {who} about {it}?"
    - "{who} is about {it}."
    - "does {who} concern {it}?"
    - "is {who} related to {it}?"
    - "does {who} have to do with {it}?"
    - "the topic is {it}."
    - "relates to {it}"
    - "does {who} involve {it}?"
    - "should {who} be filed under {it}?"
    - "is the user writing about {it}?"
  negated: ["{who} is not about {it}.", "is {who} unrelated to {it}?", "is {who} about something other than {it}?", "{who} has nothing to do with {it}."]
  criteria:
    - {true: "about {it}", false: about something else}
    - {true: "{who} concerns {it}", false: "{who} does not concern {it}"}
    - {true: "{it}", false: any other subject}
fields:
  flag: ["Is `{path}` true?", "{path} is true", "Is {name} set?"]
  value: ["Is `{path}` {value}?", "The {name} is {value}.", "Does {path} equal \"{value}\"?"]
  which: ["What is the {name}?", "Pick the value of `{path}`."]
  list: ["Which of these is in {name}?", "Pick the entry that `{path}` contains."]
wrappers: [message, text, body, content, comment, input]
verdicts: [yes|no, true|false]
# Fields of written topics that overlap too much to count as unrelated.
related: [business computing money goods parcel law games jobs, health accident civic animals fitness, home civic energy travel weather accident money, dining travel events goods parcel money, education jobs media law, media games civic weather, farming animals weather goods, education health money, law accident civic, home goods]
