# Model-written and model-labelled. An option is "description | state | state ...". Topics of different `field`s are
# unrelated; a topic without one could apply to any text.
software_support:
  field: business
  asks: Which team should handle this? | Route the ticket. | Which queue does this belong in? | Department
  options:
    billing: about payments, invoices and refunds | My card shows two identical charges from you. | Can I get last month's invoice with our VAT number on it? | You took $49 although I'm on the free tier. | Still waiting for the money you promised to return. | Me han cobrado de más este mes.
    technical: about bugs, errors and outages | The dashboard throws a 500 whenever I save. | Sync has been stuck at 3% since yesterday. | App closes itself right after the splash screen. | Our webhooks stopped firing overnight. | Beim Export stürzt das Programm ab.
    sales: about quotes, demos and buying | We're a team of 200 and would like a quote. | Could someone walk us through the product next week? | Do you do volume discounts for schools? | Thinking of buying the enterprise edition, who do I talk to? | Nous aimerions une démonstration avant d'acheter.
    account: about logins, passwords and profiles | The reset link never reaches my inbox. | I lost the phone with my authenticator on it. | How do I change the email I sign in with? | Locked out after three wrong tries. | パスワードを忘れてログインできません。
    legal: about contracts, privacy law and compliance | Our counsel has redlined clause 9 of your terms. | Please send a signed data processing agreement. | Consider this notice of trademark infringement. | We have a subpoena for a user's records.
online_shop:
  field: business
  asks: What does the shopper need? | Classify the customer's message. | What is the reason for contact?
  options:
    shipping: about delivery and tracking | Tracking hasn't moved in six days. | When will my parcel get here? | The courier says delivered but my porch is empty. | Can you send it to my office instead? | Dov'è il mio pacco?
    returns: about sending an item back or exchanging it | These boots pinch, can I swap them for a 42? | I need a label to send the lamp back. | Changed my mind about the coat, it's unworn. | How many days do I have to return a gift? | Quero devolver a camisa.
    stock: about whether an item is available | Will the green kettle be back soon? | It says sold out in medium, any more coming? | Do you have this in the Leeds branch? | Tell me when the console is available again.
    promotions: about coupons and discounts | Code SPRING20 is rejected at checkout. | Is there a student discount? | Can I combine two vouchers? | When does the sale begin?
    product_question: about an item's features or materials | Is the pan safe for induction hobs? | What are the desk's dimensions? | Does this jumper contain wool? | 这款耳机防水吗？
feedback_kind:
  asks: What kind of feedback is this? | Label the issue. | Which type of ticket is it? | Triage the report.
  options:
    bug: report something broken | Clicking Save wipes the form. | Totals are off by one cent after the update. | Search returns nothing for names with accents. | Images show upside down on Android. | Кнопка оплаты не работает.
    feature_request: ask for a new capability | A dark theme would be lovely. | Please let us export to CSV. | Any chance of adding calendar sync? | I wish I could pin my favourite folders. | Sería genial poder usarlo sin conexión.
    question: ask how to do something | Where do I find the archive? | How can I invite a colleague? | What's the shortcut for undo? | Wie ändere ich die Schriftgröße?
    praise: give a compliment | Best planner I've used, well done. | The new editor is a joy. | You folks saved my week. | Bravo, l'appli est superbe !
    documentation: report a mistake or gap in the docs | The README still mentions the old flag. | There's a typo in the install guide. | The API reference never explains the limit parameter.
office_it:
  field: computing
  asks: Which IT group takes this? | Categorise the helpdesk ticket. | What sort of IT problem is it?
  options:
    hardware: about physical equipment | My laptop hinge snapped. | The second monitor flickers and goes black. | Spilled tea on the keyboard, several keys are dead. | La batterie de mon portable a gonflé.
    network: about wifi, VPN and connectivity | VPN drops every ten minutes. | No wireless signal on the third floor. | Internal sites won't resolve from my desk. | Internet is crawling for the whole wing.
    access: about permissions to systems and folders | I need rights to the finance share. | Please add Priya to the admin group. | It says I'm not authorised to open the wiki space. | Revoke the contractor's permissions today.
    software: about installing and updating programs | Can I get Photoshop installed? | The spreadsheet program wants a licence key. | Please upgrade my Python to the latest version.
    security: about phishing, malware and breaches | I clicked a dodgy link and typed my password. | A ransom note appeared on my screen. | Someone signed in as me from another country. | Ho ricevuto una mail sospetta con un allegato strano.
inbox:
  asks: Which folder should this email go to? | Sort the mail. | What type of email is this?
  options:
    spam: about scams and junk mail | You have WON 5 million dollars, send your bank details to claim. | Cheap pills, no prescription, click now!!! | I am a prince and need your help moving gold. | ¡Gane dinero rápido desde casa, haga clic aquí!
    receipts: about purchase confirmations | Thanks for your order 5521. Total paid $38.20. | Payment of 9.99 received for your monthly plan. | Your Tuesday ride cost 14 euros, receipt attached.
    personal: about friends and family | Hi love, grandma's coming Sunday, bring the kids. | Mate, it's been ages, pint on Friday? | Happy birthday sis, miss you loads! | Mama, ich komme am Samstag nach Hause.
    work: about colleagues and projects | Please review the Q3 deck before standup. | Client moved the kickoff to Thursday. | Attaching the minutes from the steering group.
    newsletters: about regular digests and mailing lists | This week in gardening, five stories you missed. | Issue 84 of our monthly roundup is here. | Your morning briefing with today's top reads.
news_desk:
  asks: Which section does the headline belong to? | What is the topic of this news item? | Assign a desk.
  options:
    sports: about games and athletes | Late penalty sends United into the final | Teenager breaks the 400 metre record | Champion retires after knee injury in second set | El Sevilla gana el derbi en el último minuto
    politics: about government and elections | Coalition talks collapse over migration bill | Senator announces run for president | Opposition demands a vote of no confidence | Bundestag beschließt neues Wahlrecht
    business: about companies and markets | Shares slide as retailer cuts its forecast | Two insurers agree a nine billion merger | Startup doubles its revenue ahead of listing
    science: about research and discoveries | Telescope spots water on a distant planet | Fossil rewrites the origin of birds | Physicists measure the shortest interval yet | 科学家发现新的深海物种
    entertainment: about films, music and celebrities | Sequel tops the weekend box office | Pop star surprises fans with midnight album | Actor couple split after ten years
clinic_desk:
  field: health
  asks: What does the patient want? | Route the call to the surgery. | Which desk should answer?
  options:
    appointment: want to book or move a visit | Can I see Dr Okafor on Monday? | I have to push my check-up to next week. | Any slots this afternoon? | Vorrei prenotare una visita.
    prescription: need a medicine refilled | I'm down to my last two blood pressure tablets. | Please renew my inhaler. | The pharmacy needs a new script for my insulin.
    test_results: ask for lab or scan results | Has my blood work come back? | What did the X-ray show? | Nobody has rung about the biopsy yet. | Mes résultats d'analyse sont-ils arrivés ?
    symptoms: describe feeling unwell | I've had a rash and a fever since Friday. | My ankle is swollen and purple. | Dizzy every time I stand up. | 昨日から喉が痛くて咳が出ます。
    records: ask for medical paperwork | Please forward my file to my new doctor. | I need a sick note for my employer. | Can I have a copy of my medical history?
specialist:
  field: health
  asks: Which specialist should see this? | Choose the referral. | Which area of medicine is concerned?
  options:
    dermatology: about the skin | This mole has changed colour. | Itchy red patches on both elbows. | My acne is leaving scars.
    cardiology: about the heart | My pulse races and skips beats. | Chest tightness when I climb stairs. | Tengo palpitaciones por la noche.
    dentistry: about teeth and gums | A filling fell out at lunch. | My molar throbs with cold drinks. | Gums bleed whenever I brush.
    ophthalmology: about eyes and sight | Street signs have become blurry. | I see floaters and flashes. | Ich sehe auf dem linken Auge doppelt.
    orthopaedics: about bones and joints | My knee locks when I squat. | I think I fractured my wrist. | Hip pain makes me limp.
building_repairs:
  field: home
  asks: Which trade should be sent? | Who can fix this? | Classify the maintenance request.
  options:
    plumber: about pipes, taps and drains | The toilet keeps overflowing. | Water drips from under the sink. | Shower won't drain. | Le robinet de la cuisine fuit.
    electrician: about wiring and power | The breaker trips when I use the oven. | A socket sparked and smells burnt. | None of the hallway lights come on. | Не работает розетка в спальне.
    locksmith: about locks and keys | My key snapped in the front door. | I'm shut out of my flat. | The deadbolt won't turn.
    pest_control: about insects and rodents | Droppings behind the fridge and scratching at night. | Wasps have nested by the window. | Hay cucarachas en el baño.
    roofer: about roofs and gutters | The storm took off a dozen tiles. | I can see daylight from the attic. | The gutter is hanging off the eaves.
hotel_desk:
  field: travel
  asks: Which hotel department should respond? | Dispatch the guest's request. | Who deals with this guest?
  options:
    housekeeping: about cleaning, towels and linen | Could we have fresh towels in 412? | The sheets weren't changed. | Please make up the room while we're out. | Precisamos de mais toalhas.
    room_service: about food and drink sent to the room | Two club sandwiches and a bottle of red, please. | Can breakfast be brought up at seven? | A pot of tea to 208.
    front_desk: about check-in, check-out and key cards | May we leave at two instead of eleven? | My key card has stopped working. | We'll be arriving after midnight.
    concierge: about outings and local tips | Can you get us opera tickets? | What's worth seeing nearby with kids? | We'd like a guided boat tour tomorrow.
    engineering: about broken fixtures | The air conditioner rattles and blows warm. | Our TV has no picture. | Die Heizung im Zimmer bleibt kalt.
railway:
  field: travel
  asks: What is the passenger asking about? | Tag the rail enquiry.
  options:
    timetable: about departure and arrival times | When's the last train to York? | How often do they run on Sundays? | 次の電車は何時ですか。
    fares: about ticket prices | How much is a return to Bristol? | Is it cheaper off-peak? | What does a child pay?
    delay_compensation: about money back for late trains | We got in 90 minutes late, how do I claim? | My service was cancelled and I want to be reimbursed. | Mein Zug hatte zwei Stunden Verspätung, ich will eine Entschädigung.
    accessibility: about help for disabled travellers | I need a ramp for my wheelchair. | Is the station step-free? | My father is blind, can staff guide him to his seat?
    lost_property: about belongings left behind | I left my violin on the luggage rack. | Has anyone handed in a blue scarf? | My wallet must have slipped out in coach C.
city_hall:
  field: civic
  asks: Which city department is responsible? | Route the resident's report. | What is the complaint about?
  options:
    roads: about street surfaces and traffic signals | A huge pothole on Mill Lane wrecked my wheel. | The lights at the crossroads are stuck on red. | Lane markings have worn away.
    waste: about rubbish and recycling | Our bins weren't emptied again. | Someone dumped a mattress in the alley. | No han recogido la basura en toda la semana.
    noise: about loud disturbances | The bar below blasts music until four. | Next door's drilling starts at five every morning. | Sąsiedzi hałasują całą noc.
    parks: about playgrounds and green spaces | The swing on the common is broken. | Grass in the rose garden is knee high. | Could the playground get more benches?
    permits: about licences and planning permission | Do I need approval to build a garage? | How do I get a street vendor licence? | I'm applying to extend my kitchen.
emergency_dispatch:
  field: civic
  asks: Which service should be dispatched? | Who needs to respond?
  options:
    fire: about flames or smoke | The shed is ablaze and it's spreading. | Thick smoke is pouring from the flat upstairs. | ¡Se está quemando la cocina!
    ambulance: about someone hurt or ill | My husband collapsed and won't wake. | She fell off a ladder and can't move. | A child is having a seizure.
    police: about a crime | A man is breaking into the neighbour's house. | My bag was just snatched. | On vient de me voler ma voiture.
    coastguard: about trouble at sea | Our yacht is drifting toward the rocks. | A kayaker is being swept out by the tide. | We've lost the engine five miles offshore.
university:
  field: education
  asks: Which office should the student contact? | Classify the student's enquiry.
  options:
    admissions: about applying to study | What grades do I need to get in? | Is the application deadline in January? | Can I apply with a foreign diploma?
    financial_aid: about scholarships and student loans | My grant hasn't been paid. | I can't afford next term's tuition. | 怎么申请奖学金？
    housing: about dormitories | Can I switch roommates? | When do the halls open for move-in? | I'd like a single room on campus.
    library: about borrowing books and journals | Can I renew these three books? | I can't get at the journal archive. | How big is my overdue fine?
    careers: about jobs and internships | Could someone look over my CV? | When is the employer fair? | Je cherche un stage pour cet été.
homework:
  field: education
  asks: Which school subject is this? | Pick the right tutor. | Subject
  options:
    mathematics: about numbers, algebra and geometry | Solve 3x + 5 = 20. | What is the area of a circle of radius 4? | Wie leitet man x hoch drei ab?
    history: about past events | Why did the Roman Empire fall? | What started the First World War? | Who signed Magna Carta?
    biology: about living things | What do mitochondria do? | How are genes inherited? | ¿Cómo funciona la fotosíntesis?
    chemistry: about substances and reactions | Why does sodium fizz in water? | Explain covalent bonds. | How many moles are in 10 g of salt?
    literature: about novels, plays and poems | Why does Hamlet hesitate? | Discuss the imagery in this sonnet. | Is the narrator of the novel reliable?
    geography: about places and landforms | How are river deltas formed? | Which countries border Peru? | Where is the largest desert?
commits:
  field: computing
  asks: What type of change is this commit? | Choose a changelog heading. | Label the pull request.
  options:
    fix: describe a repair to faulty behaviour | Stop crash on empty input | Correct off-by-one in pagination | Handle null user in the session check
    feature: describe new functionality | Add PDF export | Support sign-in with passkeys | Introduce scheduled reports
    docs: describe a documentation change | Clarify the setup section of the README | Document the retry option | Rewrite the tutorial's introduction
    tests: describe a change to tests | Cover the parser with unit tests | Add an end-to-end check of checkout | Raise coverage of the date helpers
    performance: describe a speed or memory gain | Cache lookups to halve latency | Cut peak memory during import | Make startup three times faster
    dependencies: describe a library upgrade | Bump lodash to 4.17.21 | Update the lockfile | Move to the newest React release
alerts:
  field: computing
  asks: What is the likely cause? | Classify the log line. | Which runbook applies?
  options:
    disk: about storage running out | write failed, no space left on device | /var is 98% full | volume quota exceeded on node 4
    memory: about RAM exhaustion | container was OOMKilled | java heap space exhausted | cannot allocate 2 GB for buffer
    network: about connectivity failures | connection timed out to upstream | DNS lookup failed for the gateway | 40% packet loss between regions
    authentication: about rejected credentials | 401 invalid bearer token | wrong password for user deploy | API key has been revoked
    database: about queries and tables | deadlock detected in transaction 881 | duplicate key violates unique constraint | relation orders does not exist
agent_tools:
  asks: Which tool should the assistant call? | Choose the next action. | What capability does the request need?
  options:
    web_search: need current information from the internet | Who won last night's match? | Look up today's headlines on the strike. | Find recent reviews of that phone.
    run_code: want a program executed | Run this script and show the output. | Execute the test suite. | Try that snippet in Python and see if it errors.
    generate_image: want a picture made | Draw a fox in a raincoat. | Make me a logo with a lighthouse. | Dessine un château sous la neige.
    send_email: want a mail sent | Mail the report to Dana. | Write to the landlord that rent is on its way. | Forward this to the whole team.
    read_file: want a document opened | What's in notes.txt? | Open the attached contract. | Show me the first lines of config.yaml.
    query_database: want stored records looked up | How many rows in the users table are from March? | Pull our top ten customers from the warehouse. | Select all unpaid orders.
writing_task:
  asks: What is the user asking the model to do? | Classify the prompt. | Task type
  options:
    summarize: want a shorter version | Give me the gist of this article. | TL;DR please. | Boil the report down to three bullets. | Fasse den Text kurz zusammen.
    proofread: want mistakes corrected | Check my essay for grammar slips. | Fix the typos below. | Is the punctuation right in this paragraph?
    brainstorm: want a list of ideas | Ten names for a bakery, go. | What could we do for the team outing? | Throw me some podcast themes.
    creative_writing: want a story or poem | Write a haiku about rain. | Tell a bedtime tale with a dragon. | Escribe un poema de amor.
    explain: want a concept made clear | How does inflation work? | Help me understand recursion. | Why is the sky blue?
moderation:
  asks: Which policy does the post break, if any? | Moderate this comment. | Choose a moderation label.
  options:
    harassment: insult another person | You're a worthless idiot and everyone knows it. | Shut up, you pathetic clown. | Nobody likes you, loser. | Eres un imbécil inútil.
    threat: threaten violence | I know where you live and I'll hurt you. | Say that again and I'll break your jaw. | Watch your back, I'm coming for you tonight.
    spam: push unwanted advertising | Buy 10k followers cheap, link in bio! | Earn $900 a day with my crypto course, DM me. | Visit my page for discount watches!!! | 加我微信，低价代购名牌包！
    privacy: expose someone's personal details | Her home address is 12 Example Road, flat 3. | Here's his private number, 555-0142. | Posting my ex's passport number for all to see.
    acceptable: write a harmless comment | I disagree, but you make a fair point. | This workout absolutely killed me, loved it. | Does anyone have the source for that chart? | Lovely photo, where was it taken? | Danke für den hilfreichen Beitrag.
sales_reply:
  asks: How did the prospect respond? | Classify the reply to our outreach.
  options:
    interested: want to go ahead or hear more | Sounds promising, send over some times. | Yes, let's set up a call. | This is just what we need, tell me more.
    not_interested: decline the offer | Thanks, but it isn't for us. | We're happy with our current supplier. | Non siamo interessati, grazie.
    later: ask to be contacted at a later date | Try me again next quarter. | Not now, maybe after the summer. | Budget reopens in March, ping me then.
    out_of_office: send an automatic absence notice | I am away until the 14th with limited access to email. | Auto-reply, on parental leave until June. | Ich bin bis Montag nicht im Büro.
    unsubscribe: demand to be taken off the list | Stop emailing me. | Remove my address from your database. | Do not contact me again.
    referral: point to another contact | Talk to Miguel, he owns procurement. | Wrong person, try our IT lead. | Copying Anne, who decides these things.
churn_reason:
  field: business
  asks: Why is the customer leaving? | Tag the cancellation reason.
  options:
    too_expensive: complain about the price | I can't justify 30 a month. | The latest increase was the last straw. | C'est devenu trop cher.
    missing_features: say that a capability is lacking | No offline mode, so it's no use to me. | We need audit logs and you have none. | It can't handle multiple currencies.
    competitor: mention moving to a rival | We've signed with another vendor. | Switching to the tool our partner uses. | Found a different provider.
    poor_support: complain about customer service | Three tickets and not one answer. | Your agents were rude to me. | I spent hours on hold for nothing.
    no_longer_needed: say that the need has ended | The project is finished. | We've closed the business. | I graduated, so I don't use it any more.
expenses:
  field: money
  asks: Which expense category is this? | Code the transaction. | What was the money spent on?
  options:
    meals: about food and drink | Lunch with client at a bistro, 64.00 | Coffee and bagels for the workshop | Team pizza night
    transport: about taxis, trains and fuel | Cab from the airport, 41.50 | Rail ticket to Lyon | Tankfüllung für den Dienstwagen
    lodging: about overnight stays | Two nights at the Harbour Inn | Apartment rental during the fair | Motel, 89 dollars
    office_supplies: about stationery | Printer paper and toner | Box of pens and sticky notes | Staplers and binders
    software: about apps and subscriptions | Annual design tool licence | Cloud hosting for May | Video call plan renewal
    advertising: about marketing spend | Sponsored posts for the launch | Billboard on the ring road | Search ads, week 12
insurance_claim:
  field: money
  asks: What kind of loss is claimed? | Classify the claim.
  options:
    collision: about a road accident | A van rear-ended me at the lights. | I reversed into a bollard. | Choqué con otro coche en la rotonda.
    theft: about stolen property | Burglars took the TV and jewellery. | My bike vanished and the lock was cut. | A pickpocket got my phone.
    water_damage: about leaks and floods | A burst pipe soaked the ceiling. | The river came into our basement. | The washer flooded the kitchen.
    fire_damage: about burning and smoke | A candle set the curtains alight. | The garage burned down. | Soot ruined every room after the blaze.
marketplace:
  field: goods
  asks: Which category fits the listing? | File the product. | Where in the catalogue does it go?
  options:
    electronics: about gadgets and devices | 55-inch OLED television with remote | Noise-cancelling earbuds, boxed | Gaming laptop, 32 GB RAM
    clothing: about things to wear | Wool overcoat, size L | Floral summer dress | Chaqueta de cuero negra
    furniture: about tables, seats and beds | Oak dining table with six chairs | Three-seater velvet sofa | Bookcase, white, five shelves
    toys: about children's playthings | Wooden train set, ages 3 and up | Plush rabbit | Puppenhaus mit Zubehör
    garden: about plants and outdoor tools | Petrol lawnmower | Tomato seedlings, tray of 12 | 30 m hose with reel
    beauty: about cosmetics and skin care | Matte lipstick, coral | Vitamin C face serum | Waterproof mascara
review_aspect:
  field: dining
  asks: What does the diner comment on? | Which aspect is discussed?
  options:
    food: about the dishes | The risotto was creamy and perfectly seasoned. | Steak came out like leather. | 汤太咸了。
    service: about the staff | Our waiter forgot us twice. | The hostess couldn't have been kinder. | Le serveur était désagréable.
    price: about the cost | Eighteen pounds for a starter is robbery. | A bargain for three courses. | The bill made my eyes water.
    atmosphere: about the setting and decor | Candlelight and soft jazz, very romantic. | So loud we had to shout. | Gorgeous terrace over the river.
    hygiene: about cleanliness | Sticky tables and a filthy restroom. | Spotless from floor to cutlery. | There was lipstick on my glass.
legal_area:
  field: law
  asks: Which area of law is involved? | Assign the enquiry to a practice group.
  options:
    family: about divorce and custody | My wife and I are separating. | I want more weekends with my son. | He has stopped paying child support.
    employment: about workers' rights | I was fired for being pregnant. | My boss won't pay overtime. | Me despidieron sin aviso.
    immigration: about residence and citizenship | My work permit runs out in May. | How do I become naturalised? | My brother faces deportation.
    criminal: about arrests and charges | I've been charged with shoplifting. | My son is in custody and needs bail. | Police want to question me as a suspect.
    intellectual_property: about patents, trademarks and copyright | A rival copied our logo. | Can I patent this hinge? | Someone is selling prints of my photos.
speech_act:
  asks: What is the speaker doing? | Classify the utterance. | Dialogue act
  options:
    apology: say sorry | My fault, I shouldn't have said that. | Please forgive the delay. | 本当にごめんなさい。
    promise: commit to doing something | You'll have it by Friday, my word on it. | I will call you tomorrow without fail. | Count on me to bring the keys.
    warning: point out a danger | Careful, the floor is wet. | Don't touch that, it's live. | Attention, la marche est glissante !
    invitation: invite someone | Come over for dinner on Saturday. | Fancy joining us at the lake? | We'd love to have you at the wedding.
    complaint: express dissatisfaction | This is the third time it's been late. | The room is freezing and nobody cares. | I'm sick of these hidden fees.
    congratulation: congratulate someone | Well done on the promotion! | Hats off, you passed! | Parabéns pelo bebê!
rsvp:
  asks: Is the guest coming? | Record the reply to the invitation.
  options:
    accepted: confirm that they will attend | Count me in! | Wouldn't miss it. | We'll both be there. | Ich komme gern.
    declined: say that they cannot attend | Sorry, I can't make it. | I won't be there, sadly. | Have to pass this time. | No podré ir.
    tentative: sound unsure about attending | Maybe, depends on work. | I'll try but no promises. | Not sure yet, I'll let you know.
time_frame:
  asks: When does the event take place? | Is this past, present or future?
  options:
    past: describe something that already happened | We moved house last spring. | She resigned two years ago. | Ayer fuimos al cine.
    present: describe something happening now | I'm standing in the queue right now. | It's pouring at the moment. | They are currently boarding.
    future: describe something yet to happen | The shop will open next month. | I'm going to start running tomorrow. | Nous partirons l'année prochaine.
answer_type:
  asks: What kind of answer is expected? | Classify the question by what it seeks.
  options:
    person: ask who someone is | Who painted this ceiling? | Which author wrote the trilogy? | Wer hat das Telefon erfunden?
    place: ask where something is | Where do penguins breed? | Which city hosts the festival? | Где находится музей?
    date: ask when something happens | When did the wall come down? | In what year was it built? | What day does term start?
    number: ask how many or how much | How many bones are in a hand? | How tall is the tower? | What's the population of Oslo?
    reason: ask why | Why do cats purr? | What causes tides? | How come the ice floats?
privacy_request:
  field: law
  asks: Which data right is being exercised? | Classify the privacy request.
  options:
    erasure: want their data deleted | Wipe everything you hold on me. | Remove my profile and history for good. | Bitte löschen Sie alle meine Daten.
    access: want a copy of their data | Send me all the information you've stored about me. | I'd like an export of my records. | What exactly do you know about me?
    correction: want wrong details fixed | My surname is misspelled in your system. | You have the wrong birth date for me. | The address on file is outdated, please amend it.
    opt_out: object to tracking or marketing | Don't sell my details to advertisers. | I withdraw consent for profiling. | No more promotional texts, please.
game_support:
  field: games
  asks: What is the player's issue? | Tag the player report.
  options:
    cheating: report an unfair player | This guy shoots through walls, obvious aimbot. | Opponent was flying around with hacks. | Someone is using a bot to farm gold.
    lag: complain about a slow connection | Ping is 400 on the EU server. | I keep rubber-banding in every match. | 서버 렉이 너무 심해요.
    purchases: about in-game buying | Paid for gems and got none. | My kid bought a skin by accident. | The season pass didn't unlock after checkout.
    ban_appeal: want a suspension lifted | I was banned for nothing, please review. | Give me my account back, I never broke the rules. | Why am I suspended for 30 days? Undo it.
    lost_progress: report missing saves | My level 60 character is gone. | The save file reset to chapter one. | All my unlocks vanished after the patch.
job_ads:
  field: jobs
  asks: Which job family is this? | Match the candidate to a department.
  options:
    engineering: about building software | Six years writing backend services in Go. | Built mobile apps and CI pipelines. | Desarrolladora Java con experiencia en microservicios.
    design: about visual and product design | Portfolio of wireframes and brand identities. | I prototype interfaces and choose typography. | Illustrator turned UX lead.
    accounting: about bookkeeping and audits | Ran month-end close and reconciliations. | Chartered auditor with tax experience. | Managed ledgers and payables.
    nursing: about patient care | Ten years on an intensive care ward. | Gave medication and dressed wounds. | Registered midwife, night shifts.
    logistics: about warehouses and freight | Forklift certified, ran a loading dock. | Planned routes for forty lorries. | Handled customs and container bookings.
film_genre:
  asks: What genre is the story? | Shelve the film by its plot.
  options:
    horror: about frightening events | Something in the cellar whispers the children's names. | Campers are stalked by a masked killer. | A cursed doll moves at night.
    romance: about falling in love | Two rival florists lose their hearts to each other. | A widower meets his first sweetheart again. | Deux inconnus tombent amoureux à Paris.
    science_fiction: about space and future technology | A colony ship wakes its crew a century late. | Androids revolt on Mars. | A physicist loops through time.
    crime: about detectives and criminals | An inspector hunts a poisoner. | Five thieves plan a vault heist. | A mob accountant turns informer.
ordering_de:
  field: dining
  foreign: "yes"
  asks: Worum geht es in der Nachricht? | Wähle die passende Kategorie.
  options:
    Lieferung: Fragen zum Versand | Wo bleibt meine Pizza? | Der Fahrer findet das Haus nicht. | My order is an hour late.
    Bezahlung: Zahlung und Rechnung | Kann ich bar bezahlen? | Der Betrag wurde doppelt abgebucht. | Ich brauche eine Quittung.
    Allergien: Unverträglichkeiten und Zutaten | Sind Nüsse in der Soße? | Ich vertrage kein Gluten. | Ist das laktosefrei?
gym_es:
  field: fitness
  foreign: "yes"
  asks: ¿De qué trata el mensaje? | Elige la categoría correcta.
  options:
    horario: Horas de apertura | ¿Abren los domingos? | ¿A qué hora cierran hoy? | Are you open on holidays?
    baja: Cancelar la suscripción | Quiero dejar de ser socio. | Anulen mi cuota, me mudo. | Ya no voy a venir más, denme de baja.
    clases: Actividades en grupo | ¿Hay yoga para principiantes? | Apúntame a spinning. | ¿Quién da pilates?
school_fr:
  field: education
  foreign: "yes"
  asks: Quel est le sujet du message ? | Choisissez la bonne rubrique.
  options:
    absence: Un élève ne vient pas | Léa est malade et restera à la maison. | Mon fils manquera les cours jeudi. | Tom won't be in today.
    cantine: Les repas à l'école | Quel est le menu de midi ? | Ma fille ne mange pas de porc. | Je voudrais l'inscrire au déjeuner.
    notes: Résultats et bulletins | Pourquoi a-t-il eu 6 sur 20 ? | Quand arrive le bulletin ? | Sa moyenne baisse en maths.
vet:
  split: validation
  field: animals
  asks: Why is the owner calling the vet? | Sort the pet owner's message.
  options:
    grooming: about coat and claw care | Her fur is matted and needs a clip. | Can you trim his nails? | My poodle is due a bath and blow-dry.
    poisoning: about a pet swallowing something toxic | The puppy ate a bar of dark chocolate. | My cat licked up antifreeze. | Mi perro se comió veneno para ratas.
    behaviour: about training and bad habits | He barks at every visitor. | She scratches the sofa when left alone. | How do I stop him pulling on the lead?
    boarding: about looking after a pet for some days | Can you keep Milo while we're abroad? | Any kennel space over Easter? | I need somewhere for my rabbit to stay next week.
    adoption: about taking in a new animal | Do you have kittens that need a home? | We'd like to rehome a greyhound with us. | Wir möchten einen Hund aus dem Tierheim aufnehmen.
farm:
  split: validation
  field: farming
  asks: Which adviser should the farmer speak to? | File the farm note.
  options:
    irrigation: about watering fields | The drip lines in the orchard are clogged. | How often should the sprinklers run in July? | The pivot isn't reaching the far rows.
    livestock: about herds and flocks | Two heifers are off their feed. | Lambing starts next week. | Les poules ne pondent plus.
    machinery: about tractors and implements | The baler keeps shearing bolts. | The combine needs a new belt. | Tractor hydraulics are weak.
    soil: about earth and fertiliser | The pH came back at 5.2. | How much nitrogen for the top field? | The clay is badly compacted.
utilities:
  split: calibration
  field: energy
  asks: What does the household need from its energy supplier? | Categorise the energy enquiry.
  options:
    power_cut: about a loss of supply | The whole street has gone dark. | No electricity since six this morning. | Siamo senza corrente da ore.
    meter_reading: about the figures on a meter | The dial shows 48213 today. | Where do I submit this month's reading? | Which number on the meter do you need?
    moving_home: about a change of address | We leave this house on the 30th. | I've just got the keys to a new flat. | Wir ziehen nächsten Monat um.
    solar: about generating one's own power | What do you pay for exported electricity from my panels? | Can I connect a rooftop array? | I'm adding photovoltaics and a battery.
    tariffs: about rates and price plans | Is there a cheaper night rate? | Should I fix my price for two years? | What's the cost per kilowatt hour?
wedding:
  split: calibration
  field: events
  asks: Which supplier is this note for? | Pass the wedding request to a vendor.
  options:
    florist: about flowers | Peonies for the bouquet, please. | We need eight buttonholes and a rose arch. | Queremos lirios en cada mesa.
    caterer: about the wedding meal | Twelve guests are vegan. | Buffet or three plated courses? | Canapés should go round at five.
    photographer: about pictures | Get a shot of both families on the steps. | When will the album be ready? | We'd like portraits at sunset.
    band: about live music | Our first dance is a slow waltz. | Can you play until midnight? | No heavy rock in the set, please.
telecom:
  field: business
  asks: What is the subscriber's issue? | Pick the call reason. | Which script should the agent open?
  options:
    coverage: about weak signal | One bar at home and calls keep dropping. | No reception anywhere in the village. | I have to stand outside to get a connection. | Kein Empfang im ganzen Haus.
    roaming: about using a phone abroad | Will my data work in Turkey? | What do texts cost from Canada? | I'm in Spain and can't get on a local network.
    number_porting: about keeping a number when switching | I want to bring my old number over. | Can I have my transfer code? | Quiero conservar mi número al cambiar de compañía.
    handset_upgrade: about getting a newer phone | Am I due a new handset yet? | Can I trade this one in for the latest model? | Which phones can I move up to?
    installation: about setting up a new line | When is the engineer coming to fit the fibre? | We need broadband connected in a new house. | How do I plug in the router you sent?
seller_help:
  field: business
  asks: Which help article fits? | Match the seller's question to a topic.
  options:
    payouts: about receiving earnings | When do my sales reach my bank? | Last week's takings haven't been deposited. | Can I be paid out daily?
    listings: about creating product pages | How many photos can I add to an item? | I can't edit my product's title. | Comment ajouter une variante de couleur ?
    disputes: about conflicts with buyers | A buyer says it never came but I have a signature. | Someone opened a chargeback against me. | The customer sent back a different item and wants paying.
    analytics: about shop statistics | Where can I see visitor numbers? | Which of my products converts best? | Show me sales by month.
workplace_report:
  field: jobs
  asks: What is the employee reporting? | Classify the hotline report.
  options:
    bullying: about mistreatment by colleagues | My lead humiliates me in front of everyone. | They mock my accent daily. | Mi jefe me grita e insulta.
    safety: about physical hazards | The fire exit is chained shut. | We work at height without harnesses. | The guard on the saw has been removed.
    corruption: about bribes and embezzlement | A buyer takes cash from suppliers. | The director books holidays as expenses. | Fake invoices go to his cousin's firm.
    data_leak: about exposed confidential information | A client list was mailed to a rival. | Salary files are open to the public. | Someone left patient records on a train.
contract_clause:
  field: law
  asks: What type of clause is this? | Label the contract provision.
  options:
    confidentiality: about keeping information secret | Neither party shall disclose the other's trade secrets. | The recipient must hold all materials in strict confidence. | Nothing learned here may be shared with third parties.
    termination: about ending the agreement | Either side may end this on thirty days' notice. | The contract lapses upon insolvency. | Der Vertrag ist mit drei Monaten Frist kündbar.
    payment_terms: about fees and when they are due | Invoices are payable within 45 days. | Late sums bear interest at two percent. | A deposit is owed on signing.
    liability: about responsibility for losses | Damages are capped at the annual fee. | The supplier is not answerable for lost profits. | The tenant shall indemnify the owner against claims.
    governing_law: about which courts and laws apply | This is governed by the laws of Ireland. | Disputes go to the courts of Ontario. | The exclusive venue is Zurich.
document_kind:
  asks: What kind of document is this from? | Identify the document type.
  options:
    invoice: about an amount billed | Subtotal 400, VAT 80, total due 480. | Bill to Acme Ltd, payable on receipt. | Rechnung Nr. 77, Gesamtbetrag 120 Euro.
    resume: about someone's career history | 2018 to 2022, store manager, led a staff of twelve. | BSc Economics, fluent in French, references on request. | Objective, to secure a junior analyst role.
    manual: about how to operate a product | Insert two AA batteries and close the cover. | Press MODE until the display blinks. | Descale the unit every three months.
    minutes: about what a meeting decided | Present were Lee and Omar. The motion carried. | Item 3, the board resolved to defer the vote. | The chair adjourned at 4 pm.
    press_release: about a company announcement | FOR IMMEDIATE RELEASE, Norvia unveils its new range. | Brightway today announced a new chief executive. | We are proud to announce our expansion into Asia.
code_language:
  field: computing
  asks: Which language is the snippet in? | Pick the syntax highlighter.
  options:
    SQL: about database queries | SELECT name FROM users WHERE age > 30 | INSERT INTO orders VALUES (1, 'pen') | ALTER TABLE items ADD COLUMN price
    Python: about Python code | import numpy as np | def main(args) | print([x for x in range(10)])
    HTML: about web page markup | <div class="card"><p>Hi</p></div> | <a href="/home">Home</a> | <ul><li>One</li></ul>
    shell: about terminal commands | ls -la /tmp && cd .. | sudo apt install curl | grep -r TODO src
editor_command:
  field: computing
  asks: Which command does the user want? | Map the instruction to an operation.
  options:
    file_create: want to make a new file | Start a blank document. | I need a fresh spreadsheet. | Crea un archivo nuevo.
    file_delete: want to remove a file | Get rid of the old draft. | Bin these photos. | Lösche diese Datei.
    file_share: want to give others access to a file | Let Maya see this. | Send the team a link to the deck. | Make the folder visible to my class.
    file_search: want to find a file | Where did I put the lease? | Look for anything named budget. | Locate last year's slides.
    file_print: want a paper copy | Run off two copies. | Put this on paper, double-sided. | Send it to the printer.
    file_rename: want to give a file another name | Call it Final instead. | Change the title to Notes 2. | Retitle the folder Archive.
photo_edit:
  field: media
  asks: Which edit is wanted? | Choose the image tool.
  options:
    crop: want the picture trimmed | Cut off the left edge. | Make it square around her face. | Lose the empty sky at the top.
    brighten: want the picture lighter | It's far too dark. | Lift the shadows a bit. | La foto está muy oscura.
    rotate: want the picture turned | It's lying on its side. | Straighten the horizon. | Spin it 90 degrees.
    remove_object: want something erased from the picture | Take out the stranger behind us. | Get rid of the power lines. | Make that bin disappear.
charity:
  field: civic
  asks: Why is this person contacting the charity? | Route the enquiry.
  options:
    donate: want to give money | I'd like to contribute 50 a month. | Can I leave you something in my will? | Je souhaite faire un don.
    volunteer: offer their time | I'm free on Saturdays to help out. | Do you need drivers? I could do it unpaid. | Can I lend a hand at the shelter?
    get_help: need assistance themselves | I have no food for my kids this week. | I'm sleeping in my car. | No puedo pagar la calefacción.
    press: ask on behalf of the media | I'm a reporter seeking a comment. | Could your director appear on our radio show? | We'd like to film a news piece.
sport_kind:
  field: games
  asks: Which sport is described? | Name the game.
  options:
    football: about soccer | The striker was offside before the corner. | The keeper saved a penalty. | Golazo de tiro libre.
    tennis: about racket play | She broke serve and took the tiebreak. | An ace on match point. | His backhand clipped the baseline.
    basketball: about hoops | A three-pointer at the buzzer. | He dunked off the rebound. | Two free throws sealed it.
    swimming: about racing in water | She led the butterfly at the turn. | Four lengths of backstroke. | A fast freestyle leg in lane five.
    cycling: about bike racing | The peloton caught the breakaway. | He punctured on the final climb. | A sprint for the yellow jersey.
review_decision:
  field: computing
  asks: What did the reviewer decide? | Classify the review comment.
  options:
    approve: accept the work | Looks good to me, ship it. | No concerns, merging. | Nice and clean, approved.
    request_changes: ask for revisions | Please add a test before this goes in. | Nearly there, but rename that variable. | Handle the empty case and I'll look again.
    reject: turn the work down for good | We won't take this, closing. | Out of scope for the project, sorry. | This approach is a dead end, declined.
shopping_stage:
  asks: What does the searcher intend? | Classify the search query.
  options:
    informational: want to learn something | how do heat pumps work | history of the bicycle | qué es la inflación
    transactional: want to buy something | buy running shoes size 9 | order flowers same day delivery | cheap laptop deals
    navigational: want to reach a particular site | city library login page | tax office official website | my webmail sign in
    local: want something nearby | pharmacy near me | closest petrol station | barber around here open now
weather_kind:
  field: weather
  asks: Which icon suits the forecast? | What weather is described?
  options:
    sunny: about clear skies | Not a cloud all day. | Bright and blue from dawn. | 今天是大晴天。
    rain: about wet weather | Drizzle turning to a downpour. | Take an umbrella. | Chuva o dia todo.
    snow: about wintry weather | Ten centimetres of powder overnight. | Flurries and drifts on the hills. | Завтра метель.
    fog: about poor visibility | Thick mist in the valleys. | You can't see fifty metres ahead. | A grey murk hangs over the harbour.
