# Model-written and model-labelled. `rubrics` word the same levels, lowest first, and the first gives their names.
# `levels` holds the states of each. `high` is true at the top and false at the bottom, and `low` the reverse.
ticket_urgency:
  asks: How urgent is this? | Rate the urgency of the ticket. | How soon must we respond? | Priority
  high: Is this urgent? | need help right away | The message is time-sensitive. | Should this be escalated immediately?
  low: Can this wait? | say that there is no hurry
  rubrics: [low|medium|high|critical, Can wait|This week|Today|Right now, "No time pressure|Should be handled in a few days|Blocks someone's work, needs a reply within hours|Emergency, everything is down", Not urgent|Slightly urgent|Urgent|Extremely urgent]
  levels:
    - No rush, just curious whether you'll add more fonts. | Whenever you get a moment, update my job title. | Small idea for some day, rounder buttons. | Not urgent at all, the footer has a typo. | Sin prisa, es solo una sugerencia.
    - Could you sort out my export by the end of the week? | The filter is flaky, I'm managing but would like a fix soon. | We need two more seats before next Monday. | Bitte in den nächsten Tagen erledigen.
    - I can't log in and my report is due this afternoon. | Need this fixed today, my work is blocked. | Client demo in four hours and the slides won't load. | J'en ai besoin avant ce soir, je suis bloqué.
    - Production is down and we lose money every minute! | EMERGENCY, no customer can pay, call me now. | Attackers are in our system as I type. | All hospital terminals are dead, help immediately. | 系统全部瘫痪，请立刻处理！
bug_severity:
  field: computing
  asks: How severe is the bug? | Grade the defect's impact. | Severity
  high: Is this a serious defect? | report a major failure
  low: Is the problem only cosmetic? | The issue is minor.
  rubrics: [trivial|minor|major|blocker, Cosmetic only|Annoying but has a workaround|A main feature is unusable|Data loss or total outage, Looks wrong but works|Small malfunction|Serious malfunction|Catastrophic failure]
  levels:
    - The icon is two pixels off centre. | A tooltip has a spelling slip. | The link is a slightly different blue. | El logo se ve un poco borroso.
    - Sorting resets, but refreshing brings it back. | The shortcut fails, though the menu item works. | I have to click twice to close the dialog.
    - Nobody can upload attachments. | Search fails for every query. | Invoices can't be generated at all, the rest works.
    - The migration erased all customer records. | The whole service is unreachable worldwide. | Saving corrupts the project beyond recovery. | Все данные пользователей удалены.
support_satisfaction:
  asks: How satisfied is the customer? | Estimate the satisfaction score. | How did the support experience go?
  high: Is the customer satisfied? | sound pleased with the help
  low: Is the customer unhappy? | complain about the service
  rubrics: [very dissatisfied|dissatisfied|neutral|satisfied|very satisfied, Outraged by the service|Let down|Neither pleased nor displeased|Content with the help|Thrilled with the help, 1 star|2 stars|3 stars|4 stars|5 stars]
  levels:
    - Worst support I have ever dealt with, a disgrace. | Five calls, five lies. Never again. | Utterly useless and insulting. | Un service client lamentable, une honte.
    - It took longer than it should have. | The answer didn't really help. | Not impressed, I had to repeat myself.
    - It was handled, nothing more to say. | An average experience. | Neither good nor bad. | Ging so.
    - Helpful agent, problem sorted. | Pretty quick, thanks. | No complaints, it works now.
    - Absolutely outstanding, fixed in two minutes! | Sam went far above and beyond, I'm amazed. | Best help I've had from any company. | 最高の対応でした！本当にありがとう！
frustration:
  asks: How frustrated is the writer? | Rate the anger in the message. | How upset does the customer sound?
  high: sound angry | Is the customer frustrated? | The writer has lost their temper.
  low: sound calm | Is the tone composed?
  rubrics: [calm|mildly annoyed|frustrated|furious, No irritation|A hint of impatience|Clearly fed up|Shouting or raging, Relaxed and factual|Slightly put out|Angry but civil|Enraged]
  levels:
    - Hello, could you tell me where to find my statement? | Just letting you know the page moved. | I'm not upset, only checking on the date. | Buongiorno, vorrei un'informazione.
    - Bit of a nuisance that I have to enter this again. | Hmm, I'd expected a reply by now. | It's a little slow today, sigh.
    - This is the third time I've asked and I'm really fed up. | I'm tired of being passed around. | Seriously, why is it still not fixed?
    - THIS IS OUTRAGEOUS, FIX IT NOW!!! | I am livid, you incompetent crooks! | I've had it with your damn garbage company! | ¡Estoy furioso, son unos ladrones!
politeness:
  asks: How polite is the message? | Rate the courtesy of the wording. | Politeness
  high: sound polite | Is the wording courteous?
  low: sound rude | Is this disrespectful?
  rubrics: [rude|curt|polite|very polite, Insulting|Blunt with no niceties|Ordinarily courteous|Exceptionally gracious, Offensive|Brusque|Respectful|Deferential and warm]
  levels:
    - Send the file, moron. | Are you too dumb to read? | Get lost and stop wasting my time. | Halt die Klappe und mach deine Arbeit.
    - Send the file. | Need it by five. | Wrong. Redo it.
    - Could you send the file, please? | Thanks, five o'clock would be great. | Please take another look when you can.
    - I'd be ever so grateful if you could kindly send it, thank you so much. | So sorry to trouble you, might I possibly ask a small favour? | 恐れ入りますが、ご確認いただけますと幸いです。
formality:
  asks: How formal is the text? | Judge the register.
  high: use formal language | Is this suitable for an official letter?
  low: use slang | Is the style casual?
  rubrics: [casual|neutral|formal, Slang and abbreviations|Everyday plain language|Official or ceremonial wording]
  levels:
    - yo dude u coming or nah | lol gonna be late, brb | omg thats sooo sick bro | mdr t'es où frérot
    - I'll be about ten minutes late. | The meeting is in room four. | Let me know if you're coming.
    - We hereby acknowledge receipt of your correspondence. | Dear Sir or Madam, I write with regard to the aforementioned matter. | The committee cordially requests your attendance. | Sehr geehrte Damen und Herren, hiermit teile ich Ihnen mit.
toxicity:
  asks: How toxic is the comment? | Rate how abusive the post is. | How harmful is this language?
  high: contain abuse | Should a moderator remove this? | Is the comment toxic?
  low: Is the comment civil? | This is safe to publish.
  rubrics: [harmless|snide|abusive|threatening, Civil|Mildly mocking|Direct insults|Threats of harm, Not toxic|Slightly toxic|Very toxic|Extremely toxic and dangerous]
  levels:
    - Interesting take, thanks for sharing. | I don't agree, here's my source. | Good luck with the launch! | Bel articolo, grazie.
    - Wow, did you think of that all by yourself? | Cute that you believe this. | Someone skipped the reading, I see.
    - You're a brainless piece of trash. | What a disgusting, stupid loser you are. | Ты тупой идиот.
    - I'll find you and beat you senseless. | Post again and you're dead. | I'm going to burn your house down.
gadget_opinion:
  asks: How does the reviewer rate the product? | What is the sentiment of the review? | Predict the star rating.
  high: recommend the product | Is the review positive? | like what they bought
  low: Is the review negative? | regret the purchase
  rubrics: [very negative|negative|neutral|positive|very positive, Hates the product|Has some complaints|Mixed or indifferent|Likes the product|Loves the product, terrible|poor|average|good|excellent]
  levels:
    - Died after one day, complete junk. | The charger melted. Avoid at all costs. | Horrible blender, a total waste of money. | I couldn't hate this printer more. | 垃圾产品，千万别买。
    - Battery life is weaker than advertised. | The strap feels cheap. | Not as good as my old one. | I wanted to like it, but it's clumsy. | Der Ton ist eher enttäuschend.
    - It's a kettle. It boils water. | Good screen, weak speakers, so it evens out. | Okay for the price, nothing special. | It came with a cable and a manual. | Normal, ni bueno ni malo.
    - Works well and was easy to set up. | Solid little camera. | Not bad at all, I'd buy it again. | Haven't had a single problem so far. | Bon produit, conforme.
    - Best headphones I have ever owned! | Flawless, I adore everything about it. | This vacuum changed my life. | Can't recommend it highly enough. | Produto maravilhoso, amei!
stay_opinion:
  asks: How was the guest's stay? | Score the accommodation review. | Overall impression
  high: Did the guest enjoy the stay? | speak well of the place
  low: Did the guest have a bad time? | criticise the place
  rubrics: [awful|poor|fair|good|superb, Would warn everyone away|Somewhat disappointed|No strong view|Had a pleasant stay|Had the time of their life, Very negative|Negative|Neutral|Positive|Very positive]
  levels:
    - Bedbugs, mould and a screaming manager. A nightmare. | Filthiest room I've ever seen, we fled. | Hotel orribile, mai più.
    - The bed sagged and the walls were thin. | A bit tired and overpriced. | Breakfast wasn't great.
    - A standard room near the station. | It did the job for one night. | Nice view, small bathroom, so-so overall.
    - Comfortable and clean, with friendly staff. | We slept well and liked the pool. | Schönes Zimmer, gute Lage.
    - Pure paradise, perfect in every detail! | The most magical week of our lives. | Breathtaking suite and faultless hosts.
show_opinion:
  asks: How much did they enjoy it? | Rate the verdict on the work. | How good does the critic think it is?
  high: Did they enjoy it? | give a good review
  low: Did they dislike it? | give a bad review
  rubrics: [hated it|disliked it|indifferent|liked it|loved it, Unbearable|Weak|Middling|Enjoyable|A masterpiece, Strongly negative|Mildly negative|Mixed|Mildly positive|Strongly positive]
  levels:
    - Two hours of torture, I walked out. | The worst novel I ever forced myself through. | Una película espantosa, insoportable.
    - It drags in the middle and the jokes fall flat. | Not their best album. | The ending didn't work for me.
    - Some good scenes, some dull ones. | Watchable, forgettable. | I could take it or leave it.
    - A fun read for the beach. | Nicely acted and never boring. | 꽤 재미있었어요.
    - A stunning triumph, I wept and cheered. | Every page is sheer genius. | Un chef-d'œuvre absolu !
service_opinion:
  asks: What does the client think of the service? | Sentiment of the feedback | How likely are they to recommend us?
  high: Would they use the service again? | leave positive feedback
  low: leave negative feedback | Was the experience bad?
  rubrics: [negative|neutral|positive, Detractor who warns others off|Passive with no strong feeling|Promoter who praises us, Unhappy with the job|Neither happy nor unhappy|Happy with the job]
  levels:
    - The movers scratched everything and shrugged. | Great, another driver who never showed up. | My haircut is lopsided. | I wouldn't use this garage again. | The food arrived cold and soggy. | Kurye çok kabaydı.
    - The technician came on Tuesday. | They cleaned the flat, as booked. | An ordinary ride across town. | I collected the suit at noon. | It was fine, I suppose.
    - The plumber was prompt and tidy. | They never once let me down. | Lovely teacher, my son looks forward to lessons. | Hot, tasty and ten minutes early. | Uitstekende service, bedankt.
fraud_risk:
  field: money
  asks: How risky is the transaction? | Rate the likelihood of fraud. | Risk level
  high: Does this look fraudulent? | Should the payment be held for review? | The activity is suspicious.
  low: Does this look legitimate? | Is it safe to approve?
  rubrics: [low|medium|high, Routine and expected|Somewhat unusual|Strong signs of fraud, Safe|Worth a second look|Almost surely criminal]
  levels:
    - Weekly groceries at the usual shop on a known device. | Regular rent payment to the same landlord. | Long-time customer buys a coffee near home. | Small monthly subscription renews as always.
    - A larger purchase than usual, from a known phone. | First order to a new address in the same city. | Regular customer pays from a new laptop at night.
    - Forty stolen cards tried in a minute from one address. | Password changed, then all funds wired offshore. | New account with a fake name buys 50 gift cards through a proxy.
action_risk:
  field: computing
  asks: How dangerous is this action? | Rate the risk of letting the agent do this. | How hard is it to undo?
  high: Is the action destructive? | Should a human approve this first? | This cannot be undone.
  low: Is the action read-only? | Is this harmless?
  rubrics: [safe|moderate|dangerous, Only reads|Makes a change that can be reversed|Destroys something for good, No risk|Some risk|Severe risk]
  levels:
    - List the files in the folder. | Show the last ten log lines. | View the current settings. | Count the rows in the table.
    - Rename the draft. | Create a new branch. | Move the note to the archive. | Change the theme to dark.
    - Drop the production database. | Permanently delete all backups. | Format the main disk. | Alle Konten unwiderruflich löschen.
triage:
  field: health
  asks: How serious are the symptoms? | Choose the level of care. | Triage the patient.
  high: Is this a medical emergency? | need a doctor at once
  low: Is the complaint mild? | Can this be treated at home?
  rubrics: [mild|moderate|life-threatening, Self-care at home|See a doctor in a day or two|Call an ambulance, Minor|Concerning|Critical]
  levels:
    - A slight runny nose. | Small paper cut on my thumb. | Legs a bit stiff after the gym. | Un leggero raffreddore.
    - Earache and a fever for four days. | The cut looks infected and is getting redder. | A cough that has lasted three weeks.
    - Crushing chest pain and I can't breathe. | He's unconscious and turning blue. | The bleeding won't stop and she's fading. | Mi padre no respira.
buying_intent:
  field: business
  asks: How ready is the lead to buy? | Score the purchase intent. | How warm is this prospect?
  high: intend to buy | Is this a hot lead?
  low: show no interest in buying | Is the lead cold?
  rubrics: [cold|curious|evaluating|ready to buy, No interest|Just browsing|Comparing offers seriously|Wants to sign now]
  levels:
    - We have no need for this. | I'm not going to buy anything. | Kein Interesse.
    - Just having a look around. | Saw your ad, what is it you do? | Might be handy one day.
    - We've shortlisted you and one other vendor. | Our team is in the trial and has pricing questions. | How do you compare on security? We decide next month.
    - Budget's approved, send the contract. | I'll take fifty, where do I pay? | Queremos firmar hoy mismo.
churn_risk:
  field: business
  asks: How likely is the customer to leave? | Rate the churn risk.
  high: threaten to cancel | Are we about to lose this customer?
  low: plan to stay | Is the customer loyal?
  rubrics: [unlikely|possible|imminent, Committed to staying|Having doubts|Has decided to go, Low risk|Medium risk|High risk]
  levels:
    - Just renewed for three years. | We'd never switch, the team relies on it. | Rolling it out to two more offices. | I have no plans to cancel.
    - Not sure we're getting our money's worth. | We may look at alternatives at renewal. | We use it less than we did.
    - Close my account at the end of the month. | We've signed elsewhere and won't renew. | I'm done, cancel everything. | Je résilie mon abonnement.
certainty:
  asks: How sure is the speaker? | Rate the confidence of the claim.
  high: sound certain | Is the claim made without hedging?
  low: express doubt | Is the speaker guessing?
  rubrics: [unsure|fairly sure|certain, A mere guess|Thinks it likely|Has no doubt at all, Low confidence|Moderate confidence|Full confidence]
  levels:
    - No idea, maybe Tuesday? | I could be wrong, it's a wild guess. | Who knows, perhaps it's the cable. | Keine Ahnung, vielleicht.
    - It's probably the cable. | I think she said Tuesday. | Most likely they'll agree.
    - It is definitely the cable. | I'm one hundred percent positive. | There's no doubt whatsoever. | Estoy totalmente segura.
agreement:
  asks: How much does the person agree? | Place the response on the agreement scale. | Stance on the proposal
  high: support the proposal | Do they agree?
  low: oppose the proposal | Do they disagree?
  rubrics: [strongly disagree|disagree|neutral|agree|strongly agree, Firmly against|Leans against|Undecided|Leans in favour|Wholly in favour]
  levels:
    - Absolutely not, over my dead body. | This plan is dead wrong in every way. | Категорически против.
    - I'm not convinced. | I'd rather we didn't. | I don't think that's the best route.
    - I can see both sides. | No opinion either way. | Me da igual.
    - Seems reasonable. | I have no objection, go ahead. | Plutôt d'accord.
    - Yes, a thousand times yes! | I couldn't agree more. | Exactly right, I back it completely.
report_quality:
  field: computing
  asks: How useful is the bug report? | Rate the level of detail. | Quality of the report
  high: give specific details | Is there enough to reproduce the problem?
  low: Is the report vague? | Do we need to ask for more information?
  rubrics: [poor|adequate|excellent, Says almost nothing|Names the problem but no steps|Gives steps and version and result, Vague|Partly specific|Precise and complete]
  levels:
    - doesnt work | It's broken, fix it. | help pls | no funciona
    - The export button gives an error. | Login fails on my phone. | Charts load slowly sometimes.
    - On v2.3 in Firefox 120, open Reports, click Export, and error E42 appears instead of a CSV. | iOS 17, app 5.1, tap Profile then rotate, it crashes every time, log attached. | Run build with --watch on Node 20, edit any file, and it exits with code 137.
answer_quality:
  asks: How helpful is the reply? | Grade the assistant's response. | Rate the quality of the answer.
  high: Is the reply helpful? | give clear instructions
  low: Does the reply fail to help? | Is this a non-answer?
  rubrics: [unhelpful|partly helpful|very helpful, Refuses or dodges|Gives a vague pointer|Solves the problem step by step, Bad|Okay|Great]
  levels:
    - I don't know. | Not my problem. | I can't help with that. | Figure it out yourself.
    - It's somewhere in the settings. | Try restarting, maybe. | The manual should cover it.
    - Open Settings, choose Security, press Reset, then follow the emailed link. | Hold the power button ten seconds, release, and wait for the green light. | First back up the file, then run the repair tool, and reopen it to check.
task_effort:
  field: computing
  asks: How much work is this task? | Estimate the complexity. | Size the ticket.
  high: Is this a big project? | describe a complex task
  low: Is this a quick job? | The task is simple.
  rubrics: [small|medium|large, A few minutes|A few days|Many months, Trivial|Moderate|Very complex]
  levels:
    - Fix a typo on the home page. | Change the button colour. | Update the copyright year.
    - Add a date filter to the orders screen. | Build a contact form with validation. | Write an import for CSV files.
    - Rewrite the entire platform in another language. | Migrate 300 services to a new cloud with no downtime. | Design a distributed database from scratch.
expertise:
  asks: How experienced is the person? | Rate the skill level. | Seniority
  high: have a lot of experience | Is this an expert?
  low: Is this a beginner? | lack experience
  rubrics: [beginner|intermediate|expert, New to it|Has a few years of practice|A recognised authority, Junior|Mid-level|Senior]
  levels:
    - I've never touched a piano before. | Today is my first day of coding. | Just starting out, what's a spreadsheet? | Soy principiante total.
    - I've been sewing for two years and manage most patterns. | Comfortable with the basics, still learning the advanced parts. | Three years in the job, I work mostly on my own.
    - I've led surgical teams for 25 years. | I wrote the standard textbook on it. | Grandmaster and national coach for two decades.
progress:
  field: jobs
  asks: How far along is the work? | Rate the progress. | Completion
  high: Is the work finished or nearly so? | report good progress
  low: Is most of the work still to do? | Has little or nothing been done?
  rubrics: [not started|just begun|halfway|almost done|complete, 0%|About 10%|About 50%|About 90%|100%]
  levels:
    - Haven't touched it yet. | It's still sitting in the backlog. | Noch nicht angefangen.
    - I've written the first few lines. | Only kicked off this morning.
    - Five of the ten chapters are written. | We're midway through.
    - Just the last polish left. | Nearly there, one check to go. | Casi terminado.
    - All done and delivered. | Finished, signed off and closed. | 已经全部完成了。
weather_hazard:
  field: weather
  asks: How hazardous is the weather? | Choose the warning level.
  high: Is it dangerous to go outside? | describe severe weather
  low: Is the weather fine? | describe calm conditions
  rubrics: [none|advisory|severe, Pleasant and safe|Take some care|Danger to life]
  levels:
    - Sunny with a light breeze. | Mild and dry all day. | Ciel bleu, vingt degrés.
    - Patchy fog may slow the commute. | Heavy showers and gusts this evening. | Some ice on untreated paths.
    - Category five hurricane makes landfall tonight. | Tornado on the ground, shelter now. | Flash floods are sweeping away cars.
frequency:
  asks: How often does it happen? | Rate the frequency.
  high: Does it happen regularly? | describe something frequent
  low: Is it rare or absent? | It hardly ever happens.
  rubrics: [never|rarely|sometimes|often|always, Not once|Once in a long while|Now and then|Most of the time|Every single time]
  levels:
    - It has never crashed. | I don't ever eat meat. | Nunca fumo.
    - Maybe once a year. | I hardly ever drive.
    - It freezes on some days. | I swim occasionally.
    - The bus is late most mornings. | I usually cook at home. | Ich gehe oft laufen.
    - It fails on every attempt. | I take it daily without exception.
urgency_es:
  foreign: "yes"
  asks: ¿Qué tan urgente es? | Valora la prioridad.
  high: ¿Es urgente?
  low: ¿Puede esperar?
  rubrics: [baja|media|alta, Puede esperar|Esta semana|Ahora mismo]
  levels:
    - Cuando puedan, no corre prisa. | Es un detalle sin importancia. | Any time is fine.
    - Lo necesito para el viernes. | Revísenlo en un par de días.
    - ¡Se inunda la casa, vengan ya! | Todo está caído, es una emergencia. | Come immediately!
opinion_de:
  foreign: "yes"
  asks: Wie zufrieden ist der Kunde? | Bewerte die Stimmung.
  high: Ist der Kunde zufrieden?
  low: Beschwert sich der Kunde?
  rubrics: [negativ|neutral|positiv, Unzufrieden|Weder noch|Zufrieden]
  levels:
    - Nach zwei Tagen kaputt. | Leider gar nicht gut. | Miserable quality.
    - Die Ware kam am Montag. | Ganz durchschnittlich.
    - Tolle Qualität, gerne wieder! | Bin sehr glücklich damit. | Works beautifully.
item_condition:
  split: validation
  field: goods
  asks: What condition is the item in? | Grade the wear on the second-hand article.
  high: Is the article in good shape? | describe a well-kept item
  low: Is the article damaged? | admit to heavy wear
  rubrics: [broken|worn|lightly used|brand new, For parts only|Works but is battered|Barely a mark|Unopened, Ruined|Shabby|Very good|Mint]
  levels:
    - Screen shattered and it won't switch on. | Frame snapped in two. | Engine seized, sold as scrap. | Komplett defekt.
    - Lots of dents and scratches but it runs. | Faded, with frayed cuffs. | Dog-eared pages and a creased spine. | Heavily scuffed after years of service.
    - Worn twice, looks great. | One faint mark on the back. | Gently handled, nearly perfect. | Poco uso, muy cuidado.
    - Still sealed in the box. | Tags attached, never worn. | Factory fresh in shrink wrap. | Neuf, jamais ouvert.
pain:
  split: validation
  field: health
  asks: How much pain is the person in? | Place the discomfort on the scale.
  high: Does it hurt badly? | describe strong pain
  low: Is the person free of pain, or nearly? | feel comfortable
  rubrics: [painless|slight|strong|unbearable, Nothing hurts|A small ache|Hurts enough to disturb daily life|The worst imaginable agony]
  levels:
    - It doesn't hurt at all. | I feel perfectly fine today. | The soreness is completely gone. | No me duele nada.
    - A faint twinge now and then. | Just a little tender. | A dull niggle I barely notice. | Ça pique un peu.
    - It throbs so much I can't concentrate. | My back keeps me awake at night. | I had to leave work because of the ache.
    - I'm screaming, it's excruciating. | Ten out of ten, make it stop. | Like being torn apart, I nearly passed out.
crowding:
  split: validation
  field: events
  asks: How full is the venue? | Estimate the turnout.
  high: Was it crowded? | describe a large turnout
  low: Was it nearly empty? | describe a poor turnout
  rubrics: [empty|moderately busy|packed, Hardly anyone|A fair number of people|No room to move]
  levels:
    - We had the hall to ourselves. | Not a soul turned up. | Three people and rows of vacant seats. | Non c'era nessuno.
    - About half the seats were taken. | A steady trickle of visitors. | A decent crowd with space to spare.
    - Sold out and shoulder to shoulder. | The queue went round the block. | We couldn't squeeze through the door. | 人山人海，挤不进去。
employee_morale:
  split: calibration
  asks: How is the employee's morale? | Score the staff survey comment.
  high: enjoy their job | Is the employee motivated?
  low: dislike their job | Is the employee demoralised?
  rubrics: [miserable|discouraged|indifferent|engaged|inspired, Desperate to quit|Somewhat unhappy at work|Just doing the job|Likes the work|Passionate about the work]
  levels:
    - I dread every morning in this toxic place. | Burned out, broken and about to resign. | Odio este trabajo con toda mi alma.
    - I feel a bit overlooked lately. | The workload is getting me down. | Meetings have become rather draining.
    - It pays the bills. | I come in, do my hours and leave. | Work is work.
    - Good colleagues and interesting tasks. | I generally like it here. | Die Arbeit macht mir Spaß.
    - My dream job, I leap out of bed! | Never been so proud of a team. | I absolutely love what we're building.
spiciness:
  split: calibration
  field: dining
  asks: How spicy is the dish? | Give the heat rating.
  high: Is the dish very hot? | describe fiery food
  low: Is the dish gentle on the tongue? | describe food without heat
  rubrics: [bland|warm|fiery, No chilli at all|A gentle kick|Painfully hot]
  levels:
    - Plain rice with butter. | Creamy and not spicy in the least. | Sweet vanilla custard. | No pica nada.
    - A pleasant tingle of pepper. | Just a touch of jalapeño. | Some ginger warmth at the end.
    - Ghost peppers had me in tears. | My mouth was on fire for an hour. | So hot I gulped a pint of milk. | 辣得我受不了。
lateness:
  split: calibration
  field: travel
  asks: How late was it? | Grade the length of the delay.
  high: Was there a long delay? | describe a long wait
  low: Was it punctual, or nearly? | report little or no delay
  rubrics: [on time|slightly late|very late|extremely late, No delay|Minutes behind|Hours behind|Days or weeks behind]
  levels:
    - The ferry left on the dot. | Arrived exactly as scheduled. | No hold-ups whatsoever. | Pünktlich angekommen.
    - The tram was five minutes behind. | We pulled in a few minutes after time. | A short wait, ten minutes at most.
    - The coach turned up three hours late. | We sat on the runway all afternoon. | Quatre heures de retard.
    - We were stranded for six days. | The ship docked two weeks overdue. | It finally came a month after the promised date.
financial_outlook:
  field: money
  asks: How good is this for the company? | Rate the market sentiment. | Outlook for investors
  high: Is this good news for shareholders? | sound bullish
  low: Is the company in trouble? | sound bearish
  rubrics: [very bearish|bearish|neutral|bullish|very bullish, Existential crisis|A setback|No effect|A modest gain|A spectacular success]
  levels:
    - The firm filed for bankruptcy amid fraud charges. | Shares collapsed by eighty percent. | Die Firma ist insolvent.
    - Revenue slipped two percent. | Margins came in a little below forecasts. | The launch is delayed a quarter.
    - The annual meeting is on 4 May. | Sales were unchanged. | The company is based in Lyon.
    - Profit edged up. | Orders slightly beat expectations. | Las ventas crecieron un poco.
    - Earnings tripled to an all-time record. | The stock soared after a landmark approval. | Demand is exploding in every market.
damage:
  field: accident
  asks: How bad is the damage? | Rate the extent of the loss.
  high: Is the damage extensive? | describe a total loss
  low: Is the damage negligible? | Did it escape damage?
  rubrics: [none|light|heavy|total, Undamaged|Surface marks|Needs major repair|Destroyed]
  levels:
    - Not a mark on it. | Everything is intact. | Aucun dégât.
    - A small scratch on the door. | Some paint chipped off. | One tiny dent.
    - The front end is crumpled and the axle bent. | Half the roof caved in. | The ground floor needs rebuilding.
    - The house burned to the ground. | Nothing is left to salvage. | Totalschaden.
sensitivity:
  field: law
  asks: How sensitive is the information? | Assign a confidentiality level.
  high: Is this confidential? | Would a leak cause harm?
  low: Can this be shared publicly? | Is this open information?
  rubrics: [public|internal|restricted, Anyone may see it|For staff only|Highly secret, Not sensitive|Somewhat sensitive|Extremely sensitive]
  levels:
    - Our published opening hours. | The brochure on our website. | Yesterday's press release.
    - The staff seating plan. | Notes from the weekly team meeting. | The holiday rota for the office.
    - Patients' diagnoses with their names. | Root passwords and signing keys. | Unannounced takeover plans.
empathy:
  asks: How empathetic is the reply? | Rate the agent's warmth.
  high: show compassion | Is the reply caring?
  low: sound dismissive | Is the reply cold?
  rubrics: [dismissive|businesslike|caring, Blames or brushes off the customer|Correct but impersonal|Acknowledges feelings and reassures]
  levels:
    - That's your own fault. | You should have read the terms. | Tough, nothing to do with us.
    - Your case number is 4471. | The request has been logged. | Processing takes five days.
    - I'm so sorry, that must have been stressful. I'll stay with you until it's sorted. | I completely understand how upsetting this is. | Lamento mucho lo que has pasado, estoy aquí para ayudarte.
readability:
  asks: How hard is the text to read? | Rate the reading level.
  high: use technical jargon | Is this written for specialists?
  low: Could a child understand this? | use simple words
  rubrics: [easy|moderate|difficult, For young children|For general readers|For specialists]
  levels:
    - The cat is big. It likes milk. | We go to the park. | Look, a red ball!
    - The council plans to expand bus services next year. | Regular exercise can improve your sleep. | Prices vary depending on the season.
    - Allosteric modulation attenuates receptor phosphorylation. | The estimator is asymptotically unbiased under heteroskedasticity. | Promissory estoppel precludes rescission.
value_for_money:
  asks: How good is the value for money? | What does the buyer think of the price?
  high: think the price is low | Was it a good deal?
  low: feel overcharged | Was it too expensive?
  rubrics: [rip-off|pricey|fair|bargain, Outrageously overpriced|A bit too dear|About right|Far cheaper than it is worth]
  levels:
    - Daylight robbery for what you get. | I paid a fortune for rubbish. | Un vol pur et simple.
    - Slightly more than I'd like to pay. | Nice, though on the expensive side. | Etwas teuer.
    - You get what you pay for. | A reasonable price. | Costs the same as the others.
    - An absolute steal. | I can't believe how little it cost. | ¡Una ganga increíble!
worry:
  asks: How worried is the writer? | Rate the level of distress.
  high: sound frightened | Is the person panicking?
  low: feel at ease | Is the person unconcerned?
  rubrics: [relaxed|uneasy|anxious|panicked, Not worried at all|A little concerned|Very worried|Overwhelmed by fear]
  levels:
    - I'm sure it'll be fine. | Not bothered in the slightest. | Tudo tranquilo.
    - I'm slightly nervous about tomorrow. | It's on my mind a bit. | Hope nothing's wrong.
    - I can't stop fretting about the results. | I've been sick with worry all week. | Ich mache mir große Sorgen.
    - Oh god oh god, what do I do, help! | I'm terrified and shaking all over. | I'm freaking out completely!
business_impact:
  field: computing
  asks: How many users are affected? | Rate the reach of the incident.
  high: Is everyone affected? | describe a company-wide problem
  low: Is it an isolated case? | Does it concern a single user?
  rubrics: [individual|group|everyone, One person|One team or site|The whole organisation, Low impact|Medium impact|High impact]
  levels:
    - My own mailbox won't open. | One customer sees a blank page. | Only Jo's badge fails.
    - The finance team can't print. | The Madrid office is offline. | A few dozen users get timeouts.
    - Every employee worldwide is locked out. | All customers are seeing errors. | Le service est en panne pour tout le monde.
