# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Onekey Account
  language: en
  cannot: Delete a single email. | Merge my two accounts. | Reset my wife's password.
  pages:
    - page: Personal info
      visit: What details do you hold on me?
      controls:
        - {field: Last name, values: Okafor | Lindgren, goals: "I got married and I'm now {value}. | Surname to {value}."}
        - {field: Date of birth, values: 4 May 1988 | 19 Oct 1971, goals: "I was actually born on {value}. | Correct my birthday to {value}."}
        - {choice: Language, options: English | Deutsch | Français, goals: "Show menus in {option}. | Language {option}.", says: {Deutsch: "I'd find everything easier in German."}}
    - page: Security > Signing in
      controls:
        - form: Change password
          fields: {New password: plum-otter-91 | Tall7Kettle}
          submit: Update
          done: Password changed
          goals: "From now on I'll log in with {New password}. | Change my password to {New password}."
        - {switch: 2-step verification, on: "A password alone shouldn't be enough to get in. | Set up two-factor.", off: "Stop asking for a code at login. | Turn off 2-step."}
        - {button: Create passkey, done: Passkey created, goals: "Let me log in with my fingerprint. | Add a passkey."}
        - {button: New backup codes, done: Codes generated, goals: "I lost the printout of emergency codes. | Regenerate backup codes."}
        - {field: Recovery email, values: spare@example.org | kim@example.net, goals: "If I'm locked out, write to {value}. | Recovery address {value}."}
    - page: Security > Recent sign-ins
      visit: Has anybody else been in my account?
      controls:
        - rows: [Leeds ; Laptop, Minsk ; Unknown browser, Lyon ; Phone, Leiden ; Tablet]
          each:
            - {button: That was me, done: Confirmed, goals: "The login from {0} is fine, I was visiting. | I recognise the {1}."}
            - {button: Not me, danger: yes, done: Session ended, goals: "I've never been to {0}. | The {1} login wasn't mine."}
    - page: Connected apps
      visit: Which third parties can see my data?
      controls:
        - rows: [QuizWhiz ; Contacts, CalSync ; Calendar, PrintPost ; Photos, CalCount ; Fitness data]
          open: What exactly can {0} read?
          each:
            - {button: Revoke, danger: yes, done: Access revoked, goals: "I don't trust {0}. | Cut off the app that reads my {1}."}
    - page: Data and privacy
      controls:
        - {switch: Location history, on: "Keep a record of places I go. | Resume location history.", off: "Quit logging where I've been. | Pause location history."}
        - {switch: Personalised ads, on: "Match adverts to my interests. | Personalise ads.", off: "Don't profile me for advertisers. | Opt out of personalised ads."}
        - {choice: Auto-delete activity, options: 3 months | 18 months | Never, goals: "Forget my searches after {option}. | Auto-delete at {option}."}
        - {field: Legacy contact, values: Tess Moran | Ibrahim Sy, goals: "When I die, {value} should get my account. | Name {value} as legacy contact."}
    - page: Accessibility
      controls:
        - {switch: Reduce motion, on: "Animations make me dizzy. | Reduce motion.", off: "Bring the animations back. | Switch reduce motion off."}
        - {switch: High contrast, on: "The pale grey text is hard to make out. | Use high contrast.", off: "Return to the normal colours. | High contrast off."}
- app: Revenue and Citizen Services
  language: en
  cannot: Pay my tax bill now. | Change the address on my licence. | Delete my penalty points.
  pages:
    - {page: Tax > Filing a return, visit: "I started freelancing last year and gather there's some form I must send. | When is the tax return deadline?"}
    - {page: Tax > Rates and bands, visit: "What share of my salary goes to the state? | Income tax rates."}
    - {page: Tax > Inheritance, visit: "My aunt left me her house; will I owe anything? | Read about inheritance tax."}
    - {page: Benefits > Out of work, visit: "I was laid off on Friday and don't know what I can claim. | Unemployment support."}
    - {page: Benefits > Children, visit: "Is there help with nursery costs? | Child benefit rules."}
    - {page: Benefits > Disability, visit: "Support for people with a long-term illness. | Who qualifies for disability allowance?"}
    - {page: Benefits > State pension, visit: "At what age can I retire? | How the pension is worked out."}
    - {page: Driving > Learners, visit: "My son just turned seventeen and is desperate to get behind the wheel. | About the theory test."}
    - {page: Driving > Buying or selling a vehicle, visit: "What paperwork goes with a second-hand car? | How to transfer a vehicle."}
    - {page: Abroad > Passports, visit: "My travel document runs out just before our holiday. | How long does a passport take?"}
    - {page: Abroad > Country advice, visit: "Is it safe to go to Egypt right now? | Foreign travel warnings."}
    - {page: Life events > Births, visit: "We've just had a baby; who has to be told? | Getting a birth certificate."}
    - {page: Life events > Marriage, visit: "What are the legal steps before a wedding? | Civil partnership guidance."}
    - {page: Life events > Changing your name, visit: "I've never liked what my parents called me and want it official. | Deed poll guidance."}
    - {page: Justice > Jury service, visit: "A letter says I have to sit on a trial. | Can jury duty be deferred?"}
    - {page: Help > Scams, visit: "I got a text promising a rebate and it smells fishy. | How to recognise phishing."}
    - {page: Help > Complaints, visit: "I was treated badly by your staff. | The complaints procedure."}
    - {page: Help > Public holidays, visit: "When is the next day off? | List the bank holidays."}
- app: Coursewell
  language: en
  cannot: Delete my quiz score. | Become an instructor. | Get university credit for a course.
  pages:
    - page: Catalog
      visit: What could I learn here?
      controls:
        - {choice: Level, options: Beginner | Intermediate | Advanced, goals: "List {option} courses. | Filter to {option} level.", says: {Beginner: "Show classes for people who know nothing yet."}}
        - rows: [Watercolour Basics ; 6 weeks, Intro to Python ; 8 weeks, Intro to Psychology ; 10 weeks, Home Wiring ; 3 weeks]
          open: What topics does {0} cover?
          each:
            - {button: Enroll, done: Enrolled, goals: "Sign me up for {0}. | I want to take {0}."}
            - {button: Preview, done: Playing sample, goals: "Give me a taste of {0} first. | Preview {0}."}
            - {button: Gift, done: Gift ready, goals: "{0} would make a nice present for Dad. | Gift {0}."}
    - page: My learning
      visit: How far along am I?
      controls:
        - rows: [Jazz Piano ; 40%, Statistics I ; 85%, Statistics II ; 5%, Creative Writing ; 60%]
          each:
            - {button: Resume, done: Resuming, goals: "Pick up {0} where I left off. | Continue {0}."}
            - {button: Reset deadlines, done: Deadlines moved, goals: "I've fallen behind in {0} and need new due dates. | Reset deadlines for {0}."}
            - {button: Unenroll, danger: yes, done: Unenrolled, goals: "I give up on {0}. | Unenroll from {0}."}
    - page: Accomplishments
      visit: See the diplomas I've earned.
      controls:
        - {field: Name on certificate, values: Dr Hana Yusuf | J. R. Whitlock, goals: "My diplomas should say {value}. | Certificate name {value}."}
    - {page: Discussions, visit: "I'm stuck and want to see what classmates said. | Go to the Q&A."}
    - page: Settings > Player
      controls:
        - {choice: Speed, options: 0.75x | 1x | 1.5x | 2x, goals: "Play lectures at {option}. | Default speed {option}.", says: {0.75x: "The teachers talk too fast for me.", 2x: "Run videos twice as fast."}}
        - {switch: Show transcript, on: "I like to read along with the lecture. | Show transcripts.", off: "Hide the text beside the video. | No transcript."}
        - {switch: In-video quizzes, on: "Test me as I watch. | Enable in-video quizzes.", off: "Stop interrupting lectures with questions. | Skip in-video quizzes."}
    - page: Settings > Subscription
      controls:
        - {choice: Billing cycle, options: Monthly | Yearly, goals: "Charge me {option}. | Go over to {option} billing."}
        - {switch: Auto-renew, on: "Keep my membership going by itself. | Auto-renew on.", off: "Let my membership lapse when it ends. | Auto-renew off."}
        - {button: Apply for financial aid, done: Application started, goals: "I can't afford the fee. | Ask for financial aid."}
- app: Voltway Car Companion
  language: en
  cannot: Drive the car to me. | Pay my speeding ticket. | Unlock the garage door.
  pages:
    - page: Vehicle > Remote
      controls:
        - {button: Pop boot, done: Boot open, goals: "Open the trunk for the courier. | Pop the boot."}
        - {switch: Doors locked, on: "I think I left the car open, secure it. | Lock the doors.", off: "Let Sam into the car. | Unlock the doors."}
        - {button: Honk and flash, done: Signal sent, goals: "I can't spot my car in this garage. | Sound the horn."}
        - {button: Defrost, done: Defrosting, goals: "The windscreen is iced over. | Start defrosting."}
        - {field: Cabin temp, values: 18 | 22, goals: "Have it at {value} degrees when I get in. | Cabin to {value}."}
    - {page: Vehicle > Health, visit: "Are my tyres low? | What does that warning light mean?"}
    - page: Charging > At home
      visit: How much range have I got?
      controls:
        - {choice: Charge limit, options: 70% | 80% | 100%, goals: "Stop filling the battery at {option}. | Limit charging to {option}.", says: {100%: "Long drive tomorrow, so fill the battery right up."}}
        - {switch: Off-peak only, on: "Charge when electricity is cheap. | Stick to off-peak.", off: "Charge as soon as I plug in. | Ignore off-peak hours."}
    - page: Charging > Stations
      visit: Where can I plug in nearby?
      controls:
        - rows: [Retail Park ; 150 kW, Ferry Port ; 50 kW, North Services ; 350 kW, South Services ; 120 kW]
          open: Are any bays free at {0}?
          each:
            - {button: Send to car, done: Sent to nav, goals: "Navigate to {0}. | Put the {1} charger in the satnav."}
            - {button: Report fault, done: Fault reported, goals: "The plug at {0} is broken. | Report a fault at {0}."}
    - page: Drivers
      visit: Who has a key?
      controls:
        - rows: [Ingrid ; Phone key, Mateo ; Phone key, Valet ; Key card, Matilda ; Key fob]
          each:
            - {switch: Speed limiter, on: "Don't let {0} go too fast. | Limit {0}'s speed.", off: "{0} can be trusted with full speed. | Lift the limiter for {0}."}
            - {button: Revoke key, danger: yes, done: Key revoked, goals: "{0} may not use the car any more. | Revoke {0}'s key."}
    - page: Service
      visit: When was the car last looked at?
      controls:
        - form: Book workshop
          fields: {Concern: squeaky brakes | rattling door, Day: Tuesday | Friday}
          submit: Book
          done: Booked
          goals: "Have a mechanic check the {Concern} on {Day}. | Book it in for {Concern}."
        - {button: Roadside assistance, done: Help is coming, goals: "I've broken down. | Send a tow truck."}
        - {button: Install update, done: Installing, goals: "Get the latest car software. | Install the update."}
- app: Stagedoor Tickets
  language: en
  cannot: Meet the band backstage. | Move the concert to Sunday. | Cancel my train ticket.
  pages:
    - page: What's on
      visit: Find a night out.
      controls:
        - {choice: City, options: Glasgow | Cardiff | Belfast, goals: "What's playing in {option}? | Show events for {option}."}
        - rows: [The Marrow Kings ; Rock, Swan Lake ; Ballet, Dara Finch Live ; Comedy, Swansong ; Drama]
          open: How long does {0} run?
          each:
            - {button: Get tickets, done: Tickets held, goals: "I want to go to {0}. | Grab seats for the {1} show."}
            - {button: Remind me, done: Reminder set, goals: "Tell me when {0} goes on sale. | Set a reminder for {0}."}
        - form: Enter presale code
          fields: {Code: FANS27 | EARLYBIRD}
          submit: Unlock
          done: Presale unlocked
          goals: "The fan club gave me {Code} for early access. | Use presale code {Code}."
    - page: My tickets
      visit: What have I got seats for?
      controls:
        - rows: [Cup Final ; Block 114, Winter Proms ; Row F, Neon Fields ; Standing, Winter Circus ; Ringside]
          open: What time do doors open for {0}?
          each:
            - {button: Resell, danger: yes, done: Listed for resale, goals: "I can't go to {0}, find a buyer. | Resell my {1} ticket."}
            - {field: Transfer to, values: jas@example.org | mo@example.com, goals: "Give my {0} ticket to {value}. | Transfer {0} to {value}."}
            - {button: Add to phone wallet, done: Pass added, goals: "I want the {0} pass on my mobile. | Add {0} to my wallet."}
            - {button: Add parking, done: Parking added, goals: "We're driving to {0} and need a space. | Add parking for {0}."}
    - {page: Venues, visit: "Can I bring a backpack into the arena? | Look at seating plans."}
    - page: Profile > Access needs
      controls:
        - {switch: Companion ticket, on: "My carer always comes with me. | Add a companion ticket to bookings.", off: "I attend on my own now. | No companion ticket."}
        - {switch: Step-free seating, on: "I can't manage stairs. | Only offer step-free seats.", off: "My leg has healed, any seat is fine. | Remove step-free."}
        - {switch: Captioned performances, on: "I'm deaf, so highlight shows with subtitles. | Prefer captioned performances.", off: "I don't need subtitled shows. | Captioned preference off."}
    - page: Profile > Contact
      controls:
        - {switch: Artist news, on: "Let me know when my favourites tour. | Artist news on.", off: "No more tour announcements. | Artist news off."}
        - {switch: Partner offers, on: "Sponsors may email me. | Accept partner offers.", off: "Don't pass my address to other companies. | Refuse partner offers."}
        - {choice: Ticket delivery, options: Mobile | Print at home | Post, goals: "Deliver tickets by {option}. | I prefer {option} tickets."}
- app: Open Paws Rescue
  language: en
  cannot: Cancel my monthly donation. | Book my cat's vaccination. | Buy a pedigree puppy.
  pages:
    - {page: Adopt > Dogs, visit: "We have a big garden and would love someone to take on walks. | See dogs needing homes."}
    - {page: Adopt > Cats, visit: "Any kittens at the moment? | Browse the cats."}
    - {page: Adopt > Small animals, visit: "My daughter wants a guinea pig. | Rabbits for adoption."}
    - {page: Adopt > How it works, visit: "Will somebody inspect my flat, and is there a fee? | Steps in the adoption process."}
    - {page: Get involved > Foster, visit: "I couldn't commit for ever but could take one in for a few weeks. | About fostering."}
    - {page: Get involved > Fundraise, visit: "I'm running a half marathon and want sponsors for you. | Bake sale ideas."}
    - {page: Get involved > Wish list, visit: "Could you use old blankets and tins of food? | Which supplies are needed?"}
    - {page: Get involved > Charity shops, visit: "Where's your nearest second-hand store? | Shop opening times."}
    - {page: Advice > Behaviour, visit: "He howls whenever we leave and the neighbours are losing patience. | Training tips."}
    - {page: Advice > Lost pets, visit: "Our cat hasn't come home for two nights. | I found a stray, now what?"}
    - {page: Advice > Giving up a pet, visit: "It breaks my heart but the new landlord won't let us keep her. | How to rehome my dog."}
    - {page: Advice > Vet costs, visit: "I can't afford the operation he needs. | Low-cost neutering."}
    - {page: Report cruelty, visit: "The dog next door is chained up day and night. | Who do I tell about neglect?"}
    - {page: About > Happy endings, visit: "Cheer me up with animals who found families. | Read success stories."}
    - {page: About > Our finances, visit: "How much of what I give actually reaches the animals? | See the accounts."}
    - page: Donate
      controls:
        - form: Make a gift
          fields: {Amount: 15 | 50}
          choices: {Frequency: Once | Monthly}
          submit: Donate
          done: Thank you
          goals: "I'd like to chip in {Amount} pounds. | Donate {Amount}, {Frequency}."
