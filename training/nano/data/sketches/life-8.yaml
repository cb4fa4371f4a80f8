# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Parcelwing
  language: en
  cannot: Return the shoes for a refund. | Cancel my order with the shop. | Change what's inside the parcel.
  pages:
    - page: Incoming
      visit: Is anything on its way to me?
      controls:
        - rows: [PW8841 ; Bookbarn, PW8814 ; Shoe Loft, PW9027 ; Aunt Carys, PW9350 ; Gadget Hut]
          open: Where has the package from {1} got to? | Track {0}.
          each:
            - {choice: Deliver on, options: Tuesday | Thursday | Saturday, goals: "I'm only home {option} for the {1} parcel. | Reschedule {0} to {option}."}
            - {button: Divert to locker, done: Diverted, goals: "I'll fetch the {1} box myself. | Send {0} to a locker."}
            - {button: Pay customs, done: Duty paid, goals: "{0} is stuck over import tax, sort it. | Pay the duty on the {1} parcel."}
            - {button: Refuse, danger: yes, done: Returning to sender, goals: "I don't want whatever {1} sent. | Refuse {0}."}
    - page: Send > New shipment
      controls:
        - form: Buy a label
          fields: {Recipient: Elsa Nyberg | Tariq Aziz, Weight: 2 kg | 750 g}
          choices: {Service: Economy | Next day | Signed for}
          submit: Buy
          done: Label ready
          goals: "Post a {Weight} box to {Recipient}. | I need a {Service} label for {Recipient}."
    - page: Send > History
      visit: What have I posted lately?
      controls:
        - rows: [PX1102 ; Gran, PX1120 ; Milo Hart, PX1377 ; Tax office, PX1405 ; Suki Lam]
          each:
            - {button: Proof of delivery, done: Downloaded, goals: "Show that {1} signed for it. | Proof of delivery for {0}."}
            - {button: File claim, done: Claim opened, goals: "What I sent {1} arrived smashed. | Claim on {0}."}
    - {page: Send > Prohibited items, visit: "Can I mail perfume? | What can't be shipped?"}
    - page: Preferences
      controls:
        - {switch: One-hour window texts, on: "Message me when the van is close. | Send one-hour window texts.", off: "No SMS about arrival times. | Stop the window texts."}
        - {field: Entry code, values: 5182 | 7740, goals: "Drivers need {value} to get into the building. | Entry code {value}."}
        - {switch: Always require signature, on: "Nothing gets left unless somebody signs. | Always require a signature.", off: "Drop parcels off without my signing. | Waive the signature."}
        - {choice: Safe place, options: Porch | Shed | Behind the bins, goals: "If I'm out, use this spot: {option}. | Safe place is {option}."}
        - {switch: Leave with neighbour, on: "Next door can take things in for me. | Allow neighbour delivery.", off: "Never hand my post to next door. | No neighbour delivery."}
        - {switch: Extra time at door, on: "I'm slow on my feet, so drivers should wait. | Ask for extra time at the door.", off: "Drivers needn't wait longer now. | Remove extra time."}
        - {field: Hold until, values: 20 January | 2 March, goals: "I'm away, keep everything till {value}. | Hold deliveries until {value}."}
- app: Stillwater
  language: en
  cannot: Talk to a therapist. | Delete the narrator's voice from one session. | Order a weighted blanket.
  pages:
    - page: Practice
      visit: Help me unwind.
      controls:
        - rows: [Body scan ; 20 min, Box breathing ; 4 min, Loving kindness ; 12 min, Belly breathing ; 6 min]
          open: What is {0} good for?
          each:
            - {button: Begin, done: Session started, goals: "Guide me through {0}. | Do the {1} one now."}
            - {button: Save offline, done: Saved, goals: "I'll want {0} at the cabin with no internet. | Save {0} offline."}
    - page: Sleep
      controls:
        - {choice: Soundscape, options: Rain | Waves | Campfire | White noise, goals: "I drift off best to {option}. | Play {option} at night.", says: {Waves: "I want to hear the sea."}}
        - {field: Fade out after, values: 20 min | 45 min, goals: "Go silent after {value}. | Sleep timer {value}."}
        - {switch: Gentle wake, on: "Ease me out of sleep in the morning. | Use gentle wake.", off: "Let me lie in, no alarm. | Gentle wake off."}
    - page: Journal
      visit: Reread what I've written.
      controls:
        - form: Check in
          fields: {Note: long day at work | walked by the sea}
          choices: {Mood: Calm | Stressed | Low | Happy}
          submit: Log
          done: Logged
          goals: "Record that I feel {Mood}. | I'm {Mood} today; note '{Note}'."
        - rows: [Before the interview ; 3 Dec, After the interview ; 4 Dec, Row with Kit ; 12 Dec, First snow ; 28 Dec]
          each:
            - {button: Export PDF, done: Exported, goals: "I want '{0}' as a file for my counsellor. | Export the {1} entry."}
            - {button: Shred, danger: yes, done: Entry deleted, goals: "I never want to see '{0}' again. | Delete what I wrote on {1}."}
    - {page: Insights, visit: "Has my mood improved since autumn? | See my stats."}
    - page: Settings > Experience
      controls:
        - {switch: Interval bell, on: "Chime now and then while I sit. | Interval bell on.", off: "The gong startles me. | Interval bell off."}
        - {choice: Narrator, options: Amara | Theo | Sun-hee, goals: "I find {option}'s voice most soothing. | Narrator {option}."}
        - {switch: Show streaks, on: "Count my days in a row. | Show streaks.", off: "The day counter stresses me out. | Hide streaks."}
        - {switch: Haptics, on: "Vibrate in time with my breath. | Haptics on.", off: "Stop the buzzing. | Haptics off."}
    - page: Settings > Privacy
      controls:
        - {switch: App lock, on: "Nobody who picks up my phone should read my diary. | Enable app lock.", off: "Stop asking for my passcode. | Remove app lock."}
        - {switch: Crash reports, on: "Send diagnostics to the developers. | Share crash reports.", off: "Send no diagnostics. | Stop sharing crash reports."}
- app: Lumenbox Router Docs
  language: en
  cannot: Reboot my router now. | Delete my guest network. | Pay my internet bill.
  pages:
    - {page: Setup > In the box, visit: "Was there supposed to be a second cable? | Package contents."}
    - {page: Setup > First connection, visit: "It's just arrived and I don't know what plugs into what. | Initial setup steps."}
    - {page: Setup > Placement, visit: "Does it matter if it lives in a cupboard? | Where to position the router."}
    - {page: Wireless > Name and password, visit: "How does one change the wifi key? | Instructions for renaming the network."}
    - {page: Wireless > Guest access, visit: "I'd like visitors online without their seeing my computers. | Guest network guide."}
    - {page: Wireless > Mesh, visit: "The attic gets no signal; can I add a second unit? | Read about mesh."}
    - {page: Advanced > Port forwarding, visit: "My son says his game server can't be reached from outside. | How to open a port."}
    - {page: Advanced > VPN, visit: "Reaching my home network securely while travelling. | VPN documentation."}
    - {page: Advanced > Family filters, visit: "Is there some way to get the teenagers offline at bedtime? | Parental control docs."}
    - {page: Fix > Status lights, visit: "It's blinking orange at me. | What do the LEDs mean?"}
    - {page: Fix > Slow speeds, visit: "Films keep buffering in the evening and I've no idea why. | Troubleshoot a sluggish connection."}
    - {page: Fix > Starting over, visit: "How would I wipe it back to how it came? | Factory reset instructions."}
    - {page: Downloads > Firmware, visit: "Get the newest software for it. | Firmware files."}
    - {page: Downloads > Datasheet, visit: "How many watts does it draw? | Technical specifications."}
    - {page: Security advisories, visit: "I read that these can be hacked; is mine affected? | Known vulnerabilities."}
    - {page: Glossary, visit: "What on earth does SSID stand for? | Explain the jargon."}
- app: Keyhaven Homes
  language: en
  cannot: Pay this month's rent. | Remove my neighbour's listing. | Sign the purchase contract.
  pages:
    - page: Search
      visit: Look for somewhere to live.
      controls:
        - {choice: Min beds, options: 1 | 2 | 3 | 4, goals: "We need at least {option} bedrooms. | Minimum beds {option}."}
        - {switch: Include under offer, on: "Show places that already have a buyer too. | Include under offer.", off: "Leave out homes that are spoken for. | Exclude under offer."}
        - {switch: Garden, on: "We must have outdoor space. | Only homes with a garden.", off: "A yard isn't essential. | Drop the garden filter."}
        - rows: [14 Larch Close ; £285k, 41 Larch Road ; £310k, The Old Forge ; £450k, 8 Wharf Mews ; £199k]
          open: See the floor plan of {0}.
          each:
            - {button: Request viewing, done: Agent notified, goals: "Can we go and look round {0}? | Arrange a viewing of the {1} one."}
            - {button: Save, done: Saved, goals: "Keep {0} among my favourites. | Save {0}."}
            - {button: Hide, done: Hidden, goals: "I'm tired of seeing {0}. | Hide the {1} listing."}
    - page: My Keyhaven > Saved searches
      visit: Which property alerts have I set?
      controls:
        - rows: [Near school ; 12 new, Seaside flats ; 3 new, Near station ; 7 new, Fixer-uppers ; 0 new]
          each:
            - {choice: Email me, options: Instantly | Daily | Weekly, goals: "Send matches for {0} {option}. | Update me {option} on {0}."}
            - {button: Delete search, danger: yes, done: Search deleted, goals: "We've ruled out {0}. | Delete the {0} search."}
    - page: My Keyhaven > Buyer profile
      controls:
        - {choice: Position, options: First-time buyer | Home to sell | Cash buyer, goals: "Tell agents my position is {option}. | Mark me as {option}.", says: {Cash buyer: "Let sellers know I don't need a mortgage."}}
        - {switch: Agents may phone, on: "I'm happy to take calls from agents. | Allow phone contact.", off: "Estate agents keep ringing me at work, stop it. | No phone contact."}
    - page: Sell
      controls:
        - form: Get a valuation
          fields: {Postcode: NR2 4AB | EX4 7JD}
          submit: Estimate
          done: Estimate ready
          goals: "What's my house in {Postcode} worth? | Value the property at {Postcode}."
    - {page: Research > Sold prices, visit: "What did the place next door go for? | Past sale prices."}
    - page: Research > Mortgage calculator
      visit: How much could we borrow?
      controls:
        - {field: Rate, values: 3.9% | 5.2%, goals: "Suppose interest is {value}. | Use a rate of {value}."}
        - {field: Deposit, values: 20000 | 55000, goals: "We've saved {value} to put down. | Try a deposit of {value}."}
        - {field: Term (years), values: 25 | 35, goals: "What if we repay over {value} years? | Term of {value}."}
- app: Clipstream
  language: en
  cannot: Delete a comment on someone else's video. | Get a million subscribers. | Remove the copyright strike.
  pages:
    - page: Subscriptions
      visit: Which creators do I follow?
      controls:
        - rows: [Bench Physics ; Science, Nan Bakes ; Food, Van Life Vera ; Travel, Dan Bakes ; Food]
          open: See the latest from {0}.
          each:
            - {switch: Bell, on: "I never want to miss an upload by {0}. | Ring the bell for {0}.", off: "Stay subscribed to {0} but without the pings. | Bell off for {0}."}
            - {button: Unsubscribe, danger: yes, done: Unsubscribed, goals: "I've gone off {0}. | Unsubscribe from {0}."}
            - {button: Become a member, done: Welcome aboard, goals: "Support {0} with a monthly payment. | Join {0} as a member."}
    - {page: You > Watch later, visit: "Where are the clips I put aside? | Open my queue."}
    - page: You > History
      visit: Find that video I saw yesterday.
      controls:
        - {switch: Pause history, on: "Don't remember what I watch for now. | Pause my history.", off: "Start recording my viewing again. | Unpause history."}
        - {button: Clear watch history, danger: yes, done: Cleared, goals: "Forget every video I've played. | Clear my watch history."}
        - {button: Clear search history, danger: yes, done: Cleared, goals: "Erase the things I've typed into the box. | Clear my searches."}
    - page: My channel > Videos
      visit: Manage my uploads.
      controls:
        - rows: [Puppy meets snow ; 12K views, Shed build part 1 ; 840 views, Shed build part 2 ; 410 views, Wedding speech ; 95 views]
          each:
            - {choice: Audience, options: Public | Unlisted | Private, goals: "Make '{0}' {option}. | '{0}' ought to be {option}.", says: {Unlisted: "Only people with the link should find '{0}'."}}
            - {switch: Comments, on: "Let viewers respond to '{0}'. | Allow comments on '{0}'.", off: "People are being nasty under '{0}', shut that down. | Disable comments on '{0}'."}
            - {button: Auto-caption, done: Captions queued, goals: "Deaf viewers should be able to follow '{0}'. | Generate captions for '{0}'."}
    - {page: My channel > Analytics, visit: "Who is watching my stuff? | Check my view counts over time."}
    - page: My channel > Moderation
      controls:
        - {field: Blocked word, values: crypto | giveaway, goals: "Hide comments that mention {value}. | Block the word {value}."}
    - page: Settings
      controls:
        - {switch: Loop shorts, on: "Replay short clips over and over. | Loop shorts.", off: "Play each short only once. | Stop looping shorts."}
        - {switch: Keep subscriptions private, on: "Others shouldn't see who I follow. | Make my subscriptions private.", off: "Show the channels I follow on my profile. | Make my subscriptions public."}
        - {choice: Break reminder, options: 30 min | 1 hour | 2 hours, goals: "Tell me to stop watching after {option}. | Break reminder every {option}."}
        - {switch: Restricted mode, on: "Filter out mature videos. | Restricted mode on.", off: "I'm an adult, show me everything. | Restricted mode off."}
- app: Oakshield Insurance
  language: en
  cannot: Cancel my car loan. | Delete last year's claim from my record. | Renew my driving licence.
  pages:
    - page: My cover
      visit: What am I insured for?
      controls:
        - rows: [Car ; MO-55102, Home contents ; HC-20981, Home buildings ; HB-20918, Pet ; PT-77340, Travel ; TR-10456]
          open: Read the exclusions on my {0} policy.
          each:
            - {button: Certificate, done: Downloaded, goals: "I have to prove I've got {0} insurance. | Get the certificate for {1}."}
            - {choice: Excess, options: £100 | £250 | £500, goals: "I'd pay the first {option} of any {0} claim. | Excess on {1} to {option}."}
            - {switch: Auto-renewal, on: "Roll {0} cover over each year. | Auto-renew {1}.", off: "I want to shop around before {0} renews. | Stop auto-renewal on {1}."}
            - {button: Cancel policy, danger: yes, done: Policy cancelled, goals: "End my {0} cover today. | Cancel {1}."}
    - page: Claims > Start
      controls:
        - form: Tell us what happened
          fields: {Description: burst pipe | stolen bike | cracked windscreen, Date: 2 January | 27 December}
          submit: Submit claim
          done: Claim registered
          goals: "We had a {Description} on {Date} and need paying out. | Claim for a {Description}."
    - page: Claims > Progress
      visit: Has my claim been approved yet?
      controls:
        - rows: [C-3301 ; fence damage, C-3310 ; vet bill, C-3452 ; lost suitcase, C-3578 ; dented door]
          each:
            - {button: Request callback, done: We'll ring you, goals: "I want to speak to someone about the {1}. | Call me back on {0}."}
            - {button: Withdraw, danger: yes, done: Claim withdrawn, goals: "Never mind the {1}, I'll cover it myself. | Withdraw {0}."}
    - page: Make a change
      controls:
        - {field: Specified valuable, values: diamond ring | cello, goals: "Make sure my {value} is insured. | List the {value} as a valuable."}
        - {switch: Legal expenses, on: "Cover my solicitor's fees in a dispute. | Add legal expenses.", off: "I won't be needing a lawyer. | Remove legal expenses."}
        - {switch: Breakdown cover, on: "I want rescuing if the car dies. | Add breakdown cover.", off: "My bank already gives me roadside help. | Remove breakdown cover."}
        - {field: Annual mileage, values: 6000 | 14000, goals: "I drive about {value} miles a year now. | Mileage to {value}."}
        - {field: Named driver, values: Petra Novak | Eli Grant, goals: "{value} will be using my car too. | Add {value} as a named driver."}
        - {choice: Overnight parking, options: Garage | Driveway | Street, goals: "The car sleeps in the {option} these days. | Overnight parking is {option}."}
        - {switch: No-claims protection, on: "One bump shouldn't cost me my discount. | Protect my no-claims.", off: "Remove no-claims protection. | I'll risk my discount to save money."}
    - {page: Payments, visit: "When does the next premium go out? | See my instalment schedule."}
    - {page: Help > Approved repairers, visit: "Which body shop should I use? | Find a repairer."}
