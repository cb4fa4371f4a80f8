# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Roamstay
  language: en
  cannot: Cancel my flight to Bergen. | List my spare room. | Delete the host's review of me.
  pages:
    - page: Explore
      visit: Find somewhere to stay.
      controls:
        - {field: Max per night, values: 90 | 150, goals: "I can't spend over {value} a night. | Price ceiling {value}."}
        - {choice: Type of place, options: Entire home | Private room | Dorm bed, goals: "Look only for {option} listings. | We're after a {option}.", says: {Entire home: "We don't want to share with anybody."}}
        - {switch: Pets allowed, on: "The dog is coming with us. | Only pet-friendly places.", off: "The dog's staying with Gran, so show everything. | Untick pets allowed."}
        - rows: [Fjord Cabin ; Bergen, Canal Loft ; Ghent, Olive Farm ; Lecce, Canal Studio ; Utrecht, Dune House ; Skagen]
          open: Show photos of {0}. | What amenities has the place in {1} got?
          each:
            - {button: Reserve, done: Reserved, goals: "Book {0}. | We'll take the one in {1}."}
            - {button: Shortlist, done: Shortlisted, goals: "{0} is a maybe, hang on to it. | Shortlist the {1} place."}
    - page: Trips
      visit: Where am I staying next?
      controls:
        - rows: [Casa Azul ; Seville ; Inés, Birch Lodge ; Tartu ; Kaspar, Harbour Flat ; Split ; Luka, Mill Cottage ; Ludlow ; Fran]
          open: How do I get the keys at {0}?
          each:
            - {button: Request late checkout, done: Request sent, goals: "Ask {2} if we can leave in the afternoon. | Late checkout at {0}."}
            - {choice: Guests, options: 1 | 2 | 3 | 4, goals: "There will be {option} of us in {1}. | Change {0} to {option} guests."}
            - {button: Cancel reservation, danger: yes, done: Cancelled, goals: "{1} is off. | Cancel our nights at {0}."}
    - {page: Messages, visit: "Has the host replied? | Open my conversations."}
    - page: Account > Payments
      controls:
        - {choice: Currency, options: EUR | GBP | USD | JPY, goals: "Quote prices in {option}. | My currency is {option}.", says: {GBP: "Show prices in pounds.", JPY: "I'd like to see costs in yen."}}
        - form: Redeem gift card
          fields: {Card code: RM-7781-KD | RM-0452-ZP}
          submit: Redeem
          done: Credit added
          goals: "I was given voucher {Card code} for Christmas. | Redeem {Card code}."
    - page: Account > Trust
      controls:
        - {button: Request my data, done: Request received, goals: "Send me everything you know about me. | Request my personal data."}
        - {switch: Show past trips, on: "Display the places I've been on my profile. | Show past trips.", off: "Where I've travelled is nobody's business. | Hide past trips."}
        - {button: Verify ID, done: Verification started, goals: "Prove to hosts that I am who I say. | Start identity verification."}
        - {switch: Search engine indexing, on: "My profile may turn up in web searches. | Allow indexing.", off: "Keep my profile out of web search results. | Disallow indexing."}
- app: Secondwind Market
  language: en
  cannot: Remove the bad feedback a buyer left. | Get my watch valued. | Cancel my bid on the guitar.
  pages:
    - page: Selling > Wardrobe
      visit: What have I got up for sale?
      controls:
        - rows: [Denim jacket ; 14 views, Denim skirt ; 3 views, Hiking boots ; 52 views, Silk scarf ; 9 views, Wool coat ; 27 views]
          each:
            - {field: Price, values: 12 | 25 | 40, goals: "Ask {value} for the {0}. | Reprice the {0} at {value}."}
            - {button: Bump, done: Bumped, goals: "Nobody is noticing the {0}, promote it. | Bump the {0}."}
            - {button: Mark sold, done: Marked sold, goals: "A friend bought the {0} in person. | The {0} is sold."}
            - {button: Delist, danger: yes, done: Listing removed, goals: "I've decided to keep the {0}. | Take down the {0} ad."}
        - form: List an item
          fields: {Title: Linen shirt | Leather belt, Asking price: 8 | 18}
          choices: {Condition: New with tags | Good | Worn}
          submit: Publish
          done: Listed
          goals: "Sell my {Title} for {Asking price}. | Advertise a {Title} in {Condition} condition."
    - page: Selling > Offers
      visit: Is anyone haggling?
      controls:
        - rows: [moth_queen ; £15, retro_rob ; £22, retro_rose ; £19, kit2001 ; £30]
          each:
            - {button: Accept, done: Offer accepted, goals: "{1} is fine, it's a deal. | Say yes to {0}."}
            - {button: Decline, done: Offer declined, goals: "{1} is an insult. | Turn {0} down."}
    - page: Balance
      visit: How much have I earned?
      controls:
        - {button: Withdraw, done: On its way, goals: "Send my earnings to the bank. | Cash out."}
        - {button: Donate balance, danger: yes, done: Donated, goals: "Give what I've made to charity. | Donate my balance."}
    - {page: Buying > Purchases, visit: "Has the thing I bought been posted? | See my purchases."}
    - page: Settings > Shop
      controls:
        - {switch: Holiday mode, on: "I'm away and can't post anything for two weeks. | Go into holiday mode.", off: "I'm home, reopen my shop. | End holiday mode."}
        - {choice: Bundle discount, options: None | 10% | 20%, goals: "Take {option} off when people buy several things. | Bundle discount {option}."}
        - {switch: Locker drop-off, on: "Let me ship through parcel lockers. | Offer locker drop-off.", off: "There's no locker near me any more. | Disable locker drop-off."}
    - page: Settings > Feed
      controls:
        - {switch: Price drop alerts, on: "Tell me when something I liked gets cheaper. | Price drop alerts on.", off: "Stop tempting me with reductions. | Price drop alerts off."}
        - {choice: My size, options: XS | S | M | L | XL, goals: "I wear {option}. | Tailor the feed to size {option}."}
- app: Calder Valley College
  language: en
  cannot: Submit my essay. | Pay my library fine. | Withdraw my application.
  pages:
    - {page: Study > Undergraduate, visit: "My daughter finishes school next year and we're wondering what she could read here. | Browse bachelor's degrees."}
    - {page: Study > Postgraduate, visit: "Do you offer a master's? | Look into doing a PhD."}
    - {page: Study > Short courses, visit: "I work full time but would love to learn something in the evenings. | Find short courses."}
    - {page: Admissions > Entry requirements, visit: "Are my grades good enough? | See the entry requirements."}
    - {page: Admissions > Fees and funding, visit: "What does a year cost? | Money is tight; is there any help for people like me?"}
    - {page: Admissions > Open days, visit: "I'd like to look round before deciding. | When is the next open day?"}
    - {page: Admissions > International, visit: "Would I need a visa, coming from Brazil? | Advice for overseas applicants."}
    - {page: Student life > Accommodation, visit: "Where do first-years live? | Compare the halls of residence."}
    - {page: Student life > Wellbeing, visit: "Things have been getting on top of me and I think I should talk to somebody. | Find the counselling service."}
    - {page: Student life > Societies, visit: "Is there a chess club? | How do people make friends outside class?"}
    - {page: Research > Institutes, visit: "What are your scientists working on? | List the research centres."}
    - {page: Research > Find an expert, visit: "I'm a journalist and need an academic to comment on flooding. | Search staff by expertise."}
    - {page: About > Term dates, visit: "When does the Easter break start? | Academic calendar."}
    - {page: About > Governance, visit: "Who runs the college? | Read about the board of governors."}
    - {page: About > Vacancies, visit: "Are you hiring lecturers? | Jobs at the college."}
    - {page: Alumni, visit: "I graduated in 1998 and wonder if there's a reunion. | Pages for former students."}
    - {page: Giving, visit: "I'd like to leave something to the college in my will. | How can I donate?"}
- app: Daylist
  language: en
  cannot: Delete my email account. | Pay the car tax. | Print my week on a poster.
  pages:
    - page: Today
      visit: What's on my plate?
      controls:
        - rows: [Call the vet ; Home, Call the bank ; Money, Buy stamps ; Errands, Water the ferns ; Garden, Book MOT ; Car]
          open: See my notes on '{0}'.
          each:
            - {button: Complete, done: Nice work, goals: "I've done '{0}'. | Tick off '{0}'."}
            - {button: Postpone, done: Moved to tomorrow, goals: "'{0}' can wait until tomorrow. | Push back '{0}'."}
            - {choice: Priority, options: P1 | P2 | P3, goals: "Rank '{0}' as {option}. | '{0}' is a {option}.", says: {P1: "'{0}' is really urgent."}}
        - form: Quick add
          fields: {Task: Defrost freezer | Ring Grandad, Due: Friday | next week}
          submit: Add task
          done: Task added
          goals: "Don't let me forget: {Task}. | Jot down '{Task}' for {Due}."
    - page: Projects
      visit: Show all my lists.
      controls:
        - rows: [House move ; 22 tasks, Wedding ; 41 tasks, House repairs ; 7 tasks, Camping kit ; 18 tasks]
          each:
            - {button: Duplicate, done: Copied, goals: "Make me another list just like {0}. | Duplicate {0}."}
            - {button: Archive, done: Archived, goals: "{0} is over, shelve it without losing it. | Archive {0}."}
            - {button: Delete forever, danger: yes, done: Deleted, goals: "Destroy the {0} list. | Delete {0}."}
    - {page: Logbook, visit: "What did I get done last month? | Look at finished tasks."}
    - page: Preferences > Date and time
      controls:
        - {choice: Week starts on, options: Monday | Saturday | Sunday, goals: "My weeks begin on {option}. | Put {option} in the first column."}
        - {switch: 24-hour clock, on: "Write 17.00 rather than 5pm. | Use the 24-hour clock.", off: "I prefer am and pm. | Drop 24-hour time."}
        - {choice: Time zone, options: London | Chicago | Singapore, goals: "I live in {option} now, fix my clock. | Time zone {option}."}
    - page: Preferences > Reminders
      controls:
        - {switch: Morning plan, on: "Brief me on my day when I wake up. | Send the morning plan.", off: "No summary at breakfast. | Cancel the morning plan."}
        - {switch: Overdue nags, on: "Pester me about late tasks. | Overdue nags on.", off: "Quit guilt-tripping me about late things. | Overdue nags off."}
    - page: Preferences > Data
      controls:
        - {button: Export CSV, done: Exported, goals: "Get my tasks into a spreadsheet. | Export everything."}
        - {button: Connect calendar, done: Connected, goals: "I want deadlines next to my appointments. | Link my calendar."}
- app: Brightgrid Energy
  language: en
  cannot: Cancel my broadband. | Report a burst water main. | Remove last month's bill.
  pages:
    - page: Usage
      visit: How much electricity did we get through? | See my consumption graph.
      controls:
        - form: Submit a reading
          fields: {Reading: 48211 | 09377}
          choices: {Meter: Electricity | Gas}
          submit: Submit
          done: Reading accepted
          goals: "The {Meter} dial shows {Reading}. | Send in {Reading} as my {Meter} reading."
        - {choice: Smart meter reads, options: Half-hourly | Daily | Monthly, goals: "Have the meter report {option}. | Collect my readings {option}."}
    - page: Bills and payments
      visit: Am I in credit?
      controls:
        - rows: [September ; £88, October ; £104, November ; £231, December ; £162]
          open: Break down the {0} bill for me.
          each:
            - {button: PDF, done: Downloaded, goals: "Save a copy of {0}'s bill. | Download the {1} statement."}
            - {button: Query, done: Query raised, goals: "{1} can't possibly be right. | Question the {0} bill."}
        - {field: Direct Debit amount, values: 120 | 145, goals: "Take {value} a month from now on. | Adjust my Direct Debit to {value}."}
        - {choice: Payment day, options: 1st | 15th | 28th, goals: "I'm paid just before the {option}, so collect then. | Move payments to the {option}."}
        - {button: Refund credit, done: Refund requested, goals: "I've overpaid and want it back. | Refund my credit."}
    - page: Tariffs
      visit: Could I be on a better deal?
      controls:
        - rows: [Fixed 12 ; 24p, Fixed 24 ; 25p, Night Owl ; 9p off-peak, Green Tracker ; variable]
          open: Read the small print for {0}.
          each:
            - {button: Get quote, done: Quote emailed, goals: "What would {0} cost me? | Quote me for {0}."}
            - {button: Switch, done: Tariff changed, goals: "Sign us up to {0}. | Switch to {0}."}
    - {page: Help > Power cuts, visit: "The whole street has gone dark. | Check the outage map."}
    - page: Help > Moving home
      controls:
        - form: Tell us you're moving
          fields: {Move-out date: 3 March | 28 April, New postcode: LS6 2QT | BS5 9HH}
          submit: Confirm move
          done: Move recorded
          goals: "We leave on {Move-out date} for {New postcode}. | Let them know we hand back the keys on {Move-out date}."
    - page: My details > Extra support
      controls:
        - {button: Request payment break, done: Request sent, goals: "I can't afford my bills this winter. | Ask for a payment break."}
        - {field: Doorstep password, values: bluebell | marmalade, goals: "Engineers who call must say '{value}'. | Doorstep password {value}."}
        - {switch: Priority Services Register, on: "I depend on an oxygen machine and need looking after in outages. | Join the priority register.", off: "Take me off the priority register. | I no longer count as vulnerable."}
        - {choice: Bill format, options: Standard | Large print | Braille | Audio, goals: "Provide bills in {option}. | I need the {option} format.", says: {Large print: "The writing on my bills is too small."}}
- app: Emberplay
  language: en
  cannot: Delete my saved game in Frostmarch. | Sell my account. | Unban my friend.
  pages:
    - page: Library
      visit: Which games do I own?
      controls:
        - rows: [Frostmarch ; 62 GB, Kart Goblins ; 8 GB, Frostmarch II ; 90 GB, Tiny Orchard ; 1 GB, Voidline ; 33 GB]
          open: How many hours have I sunk into {0}?
          each:
            - {button: Verify files, done: Files validated, goals: "{0} keeps crashing, check it isn't corrupted. | Verify {0}."}
            - {button: Uninstall, danger: yes, done: Uninstalled, goals: "Get {0} off my disk. | Reclaim the {1} that game is using."}
            - {switch: Cloud saves, on: "Back up my progress in {0} online. | Cloud saves for {0}.", off: "Keep my {0} progress on this PC only. | No cloud saves for {0}."}
    - page: Store
      visit: Anything good on sale?
      controls:
        - form: Activate a key
          fields: {Product key: 7HQ2-LLX9 | B00K-44TZ}
          submit: Activate
          done: Game added
          goals: "The box came with the code {Product key}. | Activate {Product key}."
    - page: Social > Friends
      visit: Who's online?
      controls:
        - rows: [PixelNan ; Online, grimtoast ; Away, grimghost ; Offline, Sir_Lagalot ; In game]
          each:
            - {button: Invite to party, done: Invite sent, goals: "Ask {0} to play with me. | Party up with {0}."}
            - {button: Unfriend, danger: yes, done: Removed, goals: "{0} and I fell out. | Unfriend {0}."}
        - {choice: Status, options: Online | Busy | Invisible, goals: "Show me as {option}. | Go {option}.", says: {Invisible: "I want to play without anybody knowing I'm here."}}
    - {page: Social > Achievements, visit: "Show off my trophies. | Which achievements are still locked?"}
    - page: Settings > Voice
      controls:
        - {switch: Profanity filter, on: "Censor swearing in chat. | Profanity filter on.", off: "Show chat uncensored. | Profanity filter off."}
        - {choice: Input device, options: Headset | Webcam | Desk mic, goals: "Pick up my voice from the {option}. | Input device {option}."}
        - {switch: Push to talk, on: "Only transmit when I hold a key. | Use push to talk.", off: "Leave my mic open all the time. | Push to talk off."}
        - {switch: Noise suppression, on: "Teammates can hear my fan. | Suppress background noise.", off: "Send my raw mic sound. | Disable noise suppression."}
    - page: Settings > Family
      controls:
        - {switch: Weekly activity report, on: "Email me what the kids have been playing. | Send the weekly report.", off: "I never read the playtime summary. | Stop the weekly report."}
        - {field: Daily playtime (hours), values: 1 | 2 | 3, goals: "My son gets {value} hours a day, no more. | Limit playtime to {value} hours."}
        - {switch: Ask to buy, on: "The kids need my OK before spending. | Turn on ask to buy.", off: "Let the children purchase freely. | Turn off ask to buy."}
