# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Hearthlink
  language: en
  cannot: Reset the wifi router. | Order a new filter for the furnace. | Remove the scratch from the front door.
  pages:
    - page: Rooms > Lights
      visit: Which lamps are on?
      controls:
        - rows: [Kitchen ceiling ; Bulb, Kitchen counter ; Strip, Porch ; Bulb, Nursery ; Lamp, Hallway ; Dimmer]
          each:
            - {switch: Power, on: "It's too dark, light up the {0}. | {0} light on.", off: "Kill the {0} light. | Somebody left the {0} burning."}
            - {choice: Brightness, options: 10% | 50% | 100%, goals: "Dim the {0} to {option}. | {0} at {option} brightness."}
            - {button: Unpair, danger: yes, done: Device removed, goals: "I threw out the {0} light, so forget it. | Unpair {0}."}
    - page: Climate
      visit: How warm is the house? | Open the thermostat.
      controls:
        - {field: Setpoint, values: 19 | 21 | 23, goals: "Make it {value} degrees inside. | Thermostat to {value}."}
        - {choice: System mode, options: Heat | Cool | Auto | Fan only, goals: "Put the system in {option} mode. | Run the thermostat on {option}.", says: {Cool: "It's sweltering, start the air conditioning.", Heat: "We're freezing, get the furnace going."}}
        - {switch: Eco when away, on: "Save energy while nobody's home. | Use eco when away.", off: "The cat stays in, so hold the temperature even when we're out. | Disable eco."}
    - page: Security > Cameras
      visit: Who's at the door? | Show the live video.
      controls:
        - {switch: Person alerts, on: "Warn me when a human walks up. | Turn on person alerts.", off: "Don't tell me about passers-by. | Person alerts off."}
        - {switch: Animal alerts, on: "I want to know when the fox visits. | Turn on animal alerts.", off: "Squirrels keep setting off my phone. | Mute animal alerts."}
        - {switch: Record audio, on: "Capture sound with the clips. | Record audio too.", off: "Cameras shouldn't listen to us. | Stop recording audio."}
    - page: Security > Locks
      controls:
        - {button: Lock all, done: All doors locked, goals: "Secure every door. | Lock up for the night."}
        - form: New guest code
          fields: {Guest: Cleaner | Aunt Bea | Dog walker, Code: 7731 | 2049}
          submit: Create
          done: Code created
          goals: "Let {Guest} get in with {Code}. | Make door code {Code} for {Guest}."
    - page: Routines
      visit: See my automations.
      controls:
        - rows: [Good morning ; 6.45, Movie night ; Manual, Bedtime ; 22.30, Leaving home ; Location]
          open: What does {0} actually do?
          each:
            - {button: Run now, done: Routine started, goals: "Trigger {0}. | Do the {0} scene right away."}
            - {switch: Enabled, on: "Bring back the {0} routine. | Enable {0}.", off: "Suspend {0} while we're on holiday. | {0} shouldn't fire any more."}
    - page: Settings > Hub
      controls:
        - {button: Reboot, done: Restarting, goals: "Turn the hub off and on again. | Restart the hub."}
        - {button: Factory reset, danger: yes, done: Hub erased, goals: "I'm selling the hub, wipe it. | Restore factory settings."}
        - {button: Check for firmware, done: Up to date, goals: "Is there newer software for the hub? | Update the firmware."}
- app: Borough of Ashcombe
  language: en
  cannot: Renew my passport. | Pay my electricity bill. | Cancel my neighbour's parking permit.
  pages:
    - page: Bins and recycling
      visit: Which day does the rubbish go out? | Look up my collection calendar.
      controls:
        - {switch: Assisted collection, on: "I'm too frail to drag the bins to the kerb. | Request assisted collection.", off: "I can put the bins out myself again. | End assisted collection."}
        - form: Report a missed collection
          fields: {Address: 4 Mill Lane | 71 Canal Walk}
          choices: {Bin: General waste | Recycling | Food caddy}
          submit: Report
          done: Report logged
          goals: "Nobody emptied the {Bin} at {Address}. | The lorry skipped {Address}, let them know."
        - {switch: Garden waste subscription, on: "I'd like my grass cuttings taken away regularly. | Subscribe to garden waste.", off: "We paved the lawn and don't need the green bin. | End my garden waste subscription."}
        - {button: Order replacement bin, done: Bin ordered, goals: "My wheelie bin was stolen. | Get me a new bin."}
    - page: Council tax
      visit: What band is my house in?
      controls:
        - {choice: Instalments, options: Annual | 10 months | 12 months, goals: "Change my council tax instalments to {option}. | I'd like the {option} payment plan.", says: {Annual: "Let me pay the whole year's tax in one go."}}
        - {button: Claim single person discount, done: Claim submitted, goals: "I live alone now and should pay less. | Apply for the single person discount."}
        - {switch: E-billing, on: "Send my tax bill by email. | Register for e-billing.", off: "Post my tax bill to me. | Leave e-billing."}
    - page: Parking > Permits
      visit: When does my permit run out?
      controls:
        - rows: [LK19 TRV ; Fiesta ; Zone B, LK69 TVR ; Corolla ; Zone B, WD12 HNP ; Transit ; Zone D, YS70 AAB ; Leaf ; Zone A]
          each:
            - {button: Renew, done: Permit renewed, goals: "Another year of parking for the {1}. | Renew the permit on {0}."}
            - {button: Surrender, danger: yes, done: Permit surrendered, goals: "I've sold the {1}. | Give up the permit for {0}."}
    - page: Parking > Penalty notices
      visit: Do I have any parking tickets?
      controls:
        - rows: [AC400118 ; High Street, AC400181 ; Station Road, AC402266 ; Quay car park, AC409930 ; Abbey Close]
          open: Show the warden's photos for {0}.
          each:
            - {button: Pay, done: Payment taken, goals: "Settle the fine from {1}. | Pay {0}."}
            - {button: Challenge, done: Challenge lodged, goals: "The ticket at {1} was unfair. | Appeal against {0}."}
    - page: Roads and streets
      visit: Are there roadworks near me?
      controls:
        - form: Report a problem
          fields: {Location: Bridge Street | Orchard Way}
          choices: {Problem: Pothole | Street light | Graffiti | Fly-tipping}
          submit: Send
          done: Thank you
          goals: "Tell the council about the {Problem} on {Location}. | {Problem} at {Location} needs sorting out."
    - page: Elections
      visit: Where is my polling station?
      controls:
        - {choice: Voting method, options: In person | Post | Proxy, goals: "My voting method should be {option}. | Record that I vote via {option}.", says: {Proxy: "Someone else will cast my ballot for me."}}
        - {switch: Open register, on: "Include me on the open register. | Companies may look up my voter details.", off: "Stop selling my name and address. | Opt out of the open register."}
- app: Lexiloop
  language: en
  cannot: Book a lesson with a live tutor. | Delete my forum question. | Reset my password.
  pages:
    - page: Learn
      visit: Take me to today's lesson.
      controls:
        - rows: [Greetings ; Unit 1, At the market ; Unit 2, Past tense ; Unit 3, Past participles ; Unit 4, Directions ; Unit 5]
          open: Read the grammar tips for {0}.
          each:
            - {button: Practise, done: Session started, goals: "I'm rusty on {0}. | Drill {1}."}
            - {button: Test out, done: Test started, goals: "I already know {0}, let me prove it and skip ahead. | Test out of {1}."}
    - page: Word bank
      visit: Which vocabulary have I picked up?
      controls:
        - rows: [la llave ; key, la lluvia ; rain, el puente ; bridge, la fuente ; fountain, el techo ; ceiling]
          each:
            - {button: Listen, done: Playing, goals: "How is '{0}' pronounced? | Play the word for {1}."}
            - {switch: Starred, on: "Flag '{0}' as a tricky one. | Star the word for {1}.", off: "Unstar '{0}'. | '{0}' needn't be a favourite now."}
        - form: Add card
          fields: {Front: el perro | la nube, Back: new word | from class}
          submit: Add
          done: Card added
          goals: "Make a flashcard for '{Front}'. | New card with '{Front}' and '{Back}' on the reverse."
    - {page: Leagues, visit: "How do I rank against other learners? | Open the leaderboard."}
    - page: Shop
      visit: What can I spend my gems on?
      controls:
        - {button: Streak freeze, done: Equipped, goals: "I'll miss tomorrow, protect my run of days. | Get a streak freeze."}
        - {button: Refill hearts, done: Hearts full, goals: "I'm out of lives. | Top up my hearts."}
    - page: Settings > Lessons
      controls:
        - {choice: Daily goal, options: 5 min | 15 min | 30 min, goals: "I can manage {option} a day. | Aim for {option} daily."}
        - {switch: Speaking exercises, on: "I want to practise talking aloud. | Bring back speaking exercises.", off: "I study on the train and can't use the mic. | No speaking exercises."}
        - {switch: Listening exercises, on: "Train my ear too. | Include listening exercises.", off: "I'm hard of hearing, skip audio questions. | Leave out listening."}
        - {switch: Sound effects, on: "I miss the little dings. | Sound effects on.", off: "Get rid of the chimes. | Mute sound effects."}
        - {field: Reminder time, values: 7am | 8.30pm, goals: "Nudge me to study at {value}. | Move my reminder to {value}."}
    - page: Settings > Course
      controls:
        - {choice: Learning, options: Spanish | Korean | Italian | Welsh, goals: "I'd like to study {option} now. | Swap my course to {option}."}
        - {button: Reset progress, danger: yes, done: Progress reset, goals: "Start me over from zero. | Reset my course progress."}
- app: The Northern Dispatch
  language: en
  cannot: Delete my comment on the budget story. | Book a table at the restaurant you reviewed. | Place a bet on the derby.
  pages:
    - {page: News > Local, visit: "What's going on around town? | Read local news."}
    - {page: News > World, visit: "Catch me up on events abroad. | International headlines, please."}
    - {page: News > Politics, visit: "Everyone keeps talking about some vote in parliament and I've lost the thread. | Election coverage."}
    - {page: Business > Markets, visit: "How did shares do today? | Check the markets."}
    - {page: Business > Your money, visit: "I'm trying to work out whether now is a sensible moment to fix my mortgage. | Find personal finance advice."}
    - {page: Sport > Football, visit: "Did United win last night? | Go to football."}
    - {page: Sport > Tennis, visit: "Who's through to the grand slam final? | Tennis reports."}
    - {page: Culture > Books, visit: "I need a good novel for the beach. | Read the book reviews."}
    - {page: Culture > Screen, visit: "Is anything worth seeing at the cinema? | Film and TV reviews."}
    - {page: Opinion > Letters, visit: "What have other readers written in to say? | Open letters to the editor."}
    - {page: Opinion > Editorials, visit: "Where does the paper itself stand on all this? | Read today's leader."}
    - {page: Obituaries, visit: "An old teacher of mine passed away and I heard there was a piece about her. | See death notices."}
    - {page: Puzzles, visit: "Do the crossword. | I have ten minutes to kill and fancy a sudoku."}
    - {page: Weather, visit: "Will I need an umbrella tomorrow? | See the forecast."}
    - {page: About us > Corrections, visit: "Where do you own up to mistakes? | View corrections and clarifications."}
    - {page: About us > Send a tip, visit: "I know something a reporter should hear, confidentially. | How do I leak a document to you?"}
    - {page: About us > Advertise, visit: "I run a bakery and want your readers to know about it. | What are your ad rates?"}
    - page: Newsletters
      controls:
        - {switch: Morning Briefing, on: "Email me the headlines at breakfast. | Sign up for the Morning Briefing.", off: "Drop the Morning Briefing. | No more early headlines by email."}
        - {switch: Weekend Reads, on: "Send me long articles on Saturdays. | Get Weekend Reads.", off: "Unsubscribe from Weekend Reads. | Stop the Saturday email."}
- app: Wrenfield University Portal
  language: en
  cannot: Change my grade in Statistics. | Withdraw cash from my campus card. | Drop my roommate from the lease.
  pages:
    - page: Academics > Registration
      visit: Which classes am I taking this term?
      controls:
        - rows: [BIO 210 ; Genetics, BIO 201 ; Cell Biology, STAT 150 ; Statistics, HIST 118 ; Modern Africa, PHIL 102 ; Ethics]
          open: Find the syllabus for {1}. | Who teaches {0}?
          each:
            - {button: Drop, danger: yes, done: Course dropped, goals: "{1} is too much this term, get me out. | Drop {0}."}
            - {choice: Grading basis, options: Letter | Pass/Fail | Audit, goals: "Take {1} as {option}. | Switch {0} to {option} grading."}
            - {choice: Section, options: Morning | Afternoon | Evening, goals: "Put me in the {option} group for {1}. | {0} would suit me better in the {option}."}
    - page: Academics > Records
      visit: What's my GPA? | See last semester's marks.
      controls:
        - {button: Order official transcript, done: Transcript ordered, goals: "Grad school wants a sealed copy of my grades. | Order a transcript."}
        - {button: Enrollment verification, done: Letter ready, goals: "My insurer needs proof that I'm a student. | Get an enrollment letter."}
        - {button: Apply to graduate, done: Application filed, goals: "I finish in May and want my diploma. | File for graduation."}
    - page: Finances > Bursar
      visit: How much tuition is due?
      controls:
        - {button: Enroll in payment plan, done: Enrolled, goals: "Spread my tuition over several months. | Join the payment plan."}
        - {switch: Parent access, on: "Let Mom see my bill. | Grant parent access.", off: "My folks shouldn't see my account. | Revoke parent access."}
    - page: Finances > Aid
      visit: See my financial aid package.
      controls:
        - rows: [Merit Scholarship ; $4000, Subsidized Loan ; $3500, Unsubsidized Loan ; $2000, Work-Study ; $1800]
          each:
            - {button: Accept, done: Award accepted, goals: "Yes to the {0}. | I'll take the {1} award."}
            - {button: Decline, danger: yes, done: Award declined, goals: "Turn down the {0}. | I can do without the {1} offer."}
    - page: Campus life > Housing and dining
      controls:
        - {choice: Meal plan, options: Unlimited | 14 a week | Commuter, goals: "Put me on the {option} meal plan. | For the cafeteria I want {option}."}
        - form: Work order
          fields: {Room: Baird 214 | Cole 09, Issue: leaking tap | broken heater}
          submit: Submit
          done: Work order opened
          goals: "There's a {Issue} in {Room}. | Get maintenance to {Room} for the {Issue}."
    - page: Campus life > ID card
      controls:
        - {button: Report lost, danger: yes, done: Card frozen, goals: "I can't find my student card. | Report my ID lost."}
    - page: Personal info
      controls:
        - {field: Preferred name, values: Alex | Mina, goals: "Professors should call me {value}. | My preferred name is {value}."}
        - {switch: Directory listing, on: "Let classmates look me up. | List me in the directory.", off: "Hide me from people search. | Suppress my directory listing."}
- app: Stridewell
  language: en
  cannot: Delete my running club. | Sign me up for the city marathon. | Buy new trainers.
  pages:
    - page: Training log
      visit: Look back over my workouts.
      controls:
        - rows: [River loop ; 8.2 km, Hill repeats ; 5.0 km, River long run ; 19.4 km, Commute ride ; 11.3 km, Pool session ; 1.5 km]
          open: What were my splits on {0}? | See the map of the {1} effort.
          each:
            - {choice: Visibility, options: Everyone | Followers | Only me, goals: "Show {0} to {option}. | {0} should be visible to {option}.", says: {Only me: "Make {0} private."}}
            - {button: Export GPX, done: File ready, goals: "Download the track of {0}. | I need {0} as a GPX file."}
            - {button: Discard, danger: yes, done: Activity deleted, goals: "{0} was recorded by accident. | Delete the {1} activity."}
        - form: Manual entry
          fields: {Distance: 5 km | 12 km, Duration: 28 min | 65 min}
          choices: {Sport: Run | Ride | Walk}
          submit: Log it
          done: Activity logged
          goals: "My watch died, so record a {Distance} {Sport} for me. | Log {Distance} in {Duration}."
    - page: Challenges
      visit: Any competitions this month?
      controls:
        - rows: [January 100K ; 4210 athletes, Climb Everest ; 880 athletes, Daily Mile ; 9034 athletes, January 50K ; 6120 athletes]
          each:
            - {button: Join, done: You're in, goals: "Count me in for {0}. | Join {0}."}
            - {button: Invite friends, done: Invites sent, goals: "Get my mates to try {0}. | Send invites for {0}."}
    - page: Me > Body and targets
      controls:
        - {field: Weight, values: 68 | 81.5, goals: "The scale said {value} this morning. | Update my weight to {value}."}
        - {field: Max HR, values: 182 | 194, goals: "My pulse tops out at {value}. | Use {value} as maximum heart rate."}
        - {field: Step target, values: 8000 | 12000, goals: "I want to walk {value} steps a day. | Raise the step target to {value}."}
    - page: Preferences > Display
      controls:
        - {choice: Units, options: Metric | Imperial, goals: "Use {option} units. | Measure things in {option}.", says: {Imperial: "I think in miles and pounds.", Metric: "Kilometres, please."}}
        - {switch: Auto-pause, on: "Stop the clock when I wait at traffic lights. | Enable auto-pause.", off: "Keep timing even when I stand still. | Disable auto-pause."}
    - page: Preferences > Privacy
      controls:
        - {switch: Hide start and end, on: "People shouldn't be able to tell where I live from my maps. | Hide my start and end points.", off: "Show my whole route. | Unhide start and end points."}
        - {switch: Live beacon, on: "Let my partner track me while I'm out. | Beacon on.", off: "Stop sharing my live location. | Beacon off."}
    - page: Preferences > Devices
      controls:
        - {button: Sync now, done: Synced, goals: "Today's run hasn't come over from my watch. | Force a sync."}
        - {button: Forget watch, danger: yes, done: Watch removed, goals: "Disconnect my old watch. | Unlink the wristband."}
