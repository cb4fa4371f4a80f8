# Wording for the public sets other than CLINC.
emotion_asks: ["Which emotion is expressed?", "How does the writer feel?", Pick the main feeling., "What is the mood of this comment?", Emotion, Label the tone of the message., "Which reaction does the text show?", "What best describes the author's state of mind?"]
# An emotion's family, its sentiment from 0 to 4 if it has a clear one, and what its writer does.
emotions:
  admiration: [warm, 4, express admiration, praise someone or something, sound impressed]
  amusement: [glad, "", find something funny, sound amused, laugh at something]
  anger: [hostile, 0, sound angry, express rage, feel furious]
  annoyance: [hostile, 1, sound irritated, express annoyance, feel fed up]
  approval: [warm, 3, show approval, express a favourable opinion]
  caring: [warm, "", show concern for someone, offer comfort or support]
  confusion: [puzzled, "", sound confused, fail to understand something]
  curiosity: [puzzled, 2, want to know more, sound curious]
  desire: [hoping, "", wish for something, express a longing]
  disappointment: [low, 1, feel let down, sound disappointed]
  disapproval: [hostile, 1, object to something, express disapproval]
  disgust: [hostile, 0, feel revolted, express disgust]
  embarrassment: [low, "", feel awkward or ashamed, express embarrassment]
  excitement: [glad, 4, sound excited, show great enthusiasm]
  fear: [afraid, "", feel scared, express fear]
  gratitude: [thankful, 3, thank someone, express gratitude, sound grateful]
  joy: [glad, 4, feel happy, express delight]
  love: [warm, 4, express love, show strong affection]
  nervousness: [afraid, 1, sound worried, feel anxious]
  optimism: [hoping, 3, sound hopeful, expect things to go well]
  relief: [glad, "", feel relieved, express relief]
  remorse: [low, "", apologise for something, express regret, say sorry]
  sadness: [low, 1, feel sad, express sorrow, sound unhappy]
  surprise: [puzzled, "", sound surprised, express astonishment]
  neutral: [puzzled, 2, show no particular emotion, sound neutral]
claims: ["{claim}", "{claim}", "Is this true? {claim}", "Does the text imply this: {claim}", "According to the description: {claim}", "True or false: {claim}", "Does it follow that \"{claim}\"?", "Claim: {claim} Is the claim supported?"]
tool_asks: ["Which tool should handle this?", Pick the plugin for the request., "Which function should the agent call?", Choose the best service for the user., "Which app can help?", Route the query., Select a tool., "Which integration is needed here?"]
tool_nouls: ["Would this tool help? {tool}", "Tool: {tool} Should it be called?", "The request fits this service: {tool}", "Is this plugin relevant to the query? {tool}"]
# Levels run from negative to positive. A noul's marks say yes, no or neither for each of five levels.
sentiment:
  train:
    asks: ["What is the sentiment?", "How positive is this?", Rate the tone of the text., "How does the writer feel?", Sentiment, Score the mood of the message., "How positive or negative is the post?", Judge the overall attitude., "How happy does the author sound?", Place the comment on the scale., "What is the overall opinion expressed?"]
    labels:
      3: [negative|neutral|positive, Negative|Neutral|Positive, bad|neither|good, unhappy|indifferent|happy, displeased|neutral|pleased, critical|factual|approving]
      4: [very negative|negative|positive|very positive, awful|bad|good|great, miserable|unhappy|happy|thrilled, hates it|dislikes it|likes it|loves it]
      5: [very negative|negative|neutral|positive|very positive, Very negative|Somewhat negative|Neutral|Somewhat positive|Very positive, terrible|bad|okay|good|excellent, very unhappy|unhappy|neutral|happy|very happy, strongly negative|mildly negative|neither|mildly positive|strongly positive, very dissatisfied|dissatisfied|neutral|satisfied|very satisfied]
    rubrics:
      3:
        - Complains or is upset|No clear feeling|Praises or is glad
        - "Negative: anger, sadness or dislike|Neutral: just information|Positive: joy, thanks or liking"
        - The writer is in a bad mood|The writer shows no mood|The writer is in a good mood
        - Not happy|Hard to say|Happy
        - Thumbs down|In between|Thumbs up
        - Cold or hostile|Matter-of-fact|Warm or cheerful
      4:
        - Furious or devastated|A bit bothered|Fairly content|Overjoyed
        - Strong dislike|Mild dislike|Mild liking|Strong liking
        - Not at all happy, really upset|Not very happy|Quite happy|Extremely happy
        - Very poor|Poor|Good|Very good
      5:
        - Hateful or despairing|Annoyed or let down|Neither good nor bad|Pleased|Ecstatic
        - 1 - very bad|2 - bad|3 - neutral|4 - good|5 - very good
        - Extremely negative, with strong words|Leans negative|Plain statement with no opinion|Leans positive|Extremely positive, full of enthusiasm
        - The writer hates it|The writer dislikes it|The writer does not care|The writer likes it|The writer loves it
        - "One star: dreadful|Two stars: disappointing|Three stars: average|Four stars: nice|Five stars: wonderful"
        - Angry|Irritated|Calm|Content|Delighted
    nouls:
      - [sound positive, nnnyy]
      - ["Is the sentiment negative?", yynnn]
      - ["Is the sentiment positive?", nnnyy]
      - [sound unhappy, yynnn]
      - ["Is the tone neutral?", nnynn]
      - [express a strong feeling, y-n-y]
      - [The author is in a good mood., nn-yy]
      - [complain about something, yynnn]
  validation:
    asks: ["How favourable is the passage?", Grade the slant of this sentence.]
    labels:
      3: [unfavourable|balanced|favourable]
      4: [damning|disapproving|supportive|glowing]
      5: [very unfavourable|unfavourable|balanced|favourable|very favourable]
    rubrics:
      3: [Bad news|Neither good nor bad news|Good news, Paints a dark picture|Only reports|Paints a bright picture]
      4: [Dreadful news|Unwelcome news|Welcome news|Splendid news]
      5: [Scathing|Somewhat critical|Even-handed|Somewhat complimentary|Full of praise]
    nouls: [["Is this bad news?", yynnn], ["Is the passage favourable?", nnnyy], ["Is it a dry statement of fact?", nnynn]]
  calibration:
    asks: ["How upbeat is the excerpt?", Assess the outlook that the line conveys.]
    labels:
      3: [gloomy|detached|upbeat]
      4: [bleak|downbeat|encouraging|jubilant]
      5: [very pessimistic|pessimistic|impartial|optimistic|very optimistic]
    rubrics:
      3: [Describes harm or failure|Describes nothing good or bad|Describes benefit or success, Discouraging|Flat|Heartening]
      4: [A disaster|A setback|A step forward|A triumph]
      5: [Deeply troubling|A little troubling|Unremarkable|A little heartening|Deeply heartening]
    nouls: [["Is the excerpt gloomy?", yynnn], ["Is the line encouraging?", nnnyy], ["Is the wording impartial?", nnynn]]
