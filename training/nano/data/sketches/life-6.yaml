# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Threadmoor Forums
  language: en
  cannot: Ban the user who insulted me. | Delete the whole Woodwork board. | Make me a moderator.
  pages:
    - page: Boards > Woodwork
      visit: See what the carpenters are discussing.
      controls:
        - rows: [Best glue for oak ; 41 replies, Show your workbench ; 230 replies, Best finish for oak ; 18 replies, Lathe on a budget ; 66 replies]
          open: Read the thread '{0}'.
          each:
            - {button: Upvote, done: Voted, goals: "'{0}' deserves a point. | Upvote '{0}'."}
            - {switch: Watch, on: "Tell me when somebody answers '{0}'. | Watch '{0}'.", off: "I've heard enough about '{0}'. | Unwatch '{0}'."}
            - {button: Flag, danger: yes, done: Flagged, goals: "'{0}' is just an advert, a mod should look. | Flag '{0}'."}
        - form: New topic
          fields: {Subject: Warped table top | Sharpening chisels}
          choices: {Flair: Question | Project | For sale}
          submit: Post
          done: Topic posted
          goals: "Start a discussion on '{Subject}'. | Post '{Subject}' tagged {Flair}."
        - {button: Mark all read, done: Marked read, goals: "Clear the unread markers. | Treat every thread as seen."}
    - {page: Boards > House rules, visit: "What am I not allowed to post? | Community guidelines."}
    - page: User CP > My posts
      visit: Find things I've written.
      controls:
        - rows: [Sticky drawer ; 2 May, Selling my router ; 9 June, Pine or birch ; 1 July, Hello from Cork ; 3 April]
          each:
            - {button: Mark solved, done: Solved, goals: "I got my answer to '{0}'. | Mark '{0}' solved."}
            - {button: Delete post, danger: yes, done: Post deleted, goals: "I regret writing '{0}'. | Delete my post from {1}."}
    - page: User CP > Identity
      controls:
        - {field: Handle, values: sawdust_sue | dovetail9, goals: "I want to go by {value}. | Change my username to {value}."}
        - {field: Signature line, values: Measure twice | Hand tools only, goals: "Put '{value}' beneath all my posts. | Sig should be '{value}'."}
    - page: User CP > Board options
      controls:
        - {choice: Reply order, options: Oldest first | Newest first | Top voted, goals: "Arrange answers {option}. | Reply order {option}."}
        - {choice: Posts per page, options: 10 | 25 | 50, goals: "Load {option} replies at a time. | {option} posts per page."}
        - {switch: Blur spoilers, on: "Don't let anyone ruin endings for me. | Blur spoilers.", off: "Show spoilers plainly. | Quit blurring spoilers."}
        - {switch: Accept PMs, on: "Members may write to me privately. | Open my PMs.", off: "No private messages from anyone. | Close my PMs."}
        - {switch: Notify on quote, on: "Alert me if somebody cites my words. | Quote notifications on.", off: "I don't care when I'm quoted. | Quote notifications off."}
- app: Pipit Mobile
  language: en
  cannot: Delete my voicemail from Dad. | Fix my cracked screen. | Cancel my TV licence.
  pages:
    - page: Allowance
      visit: How much data is left?
      controls:
        - form: Top up
          fields: {Amount: 10 | 20 | 35}
          submit: Pay
          done: Credit added
          goals: "Put {Amount} quid on my phone. | Top up by {Amount}."
    - page: Bolt-ons
      visit: What extras can I get?
      controls:
        - rows: [5 GB boost ; £6, 20 GB boost ; £12, Europe pass ; £10, World pass ; £25, Overseas minutes ; £5]
          open: What does the {0} include?
          each:
            - {button: Buy once, done: Added, goals: "I need the {0} just this month. | Buy a single {0}."}
            - {switch: Recurring, on: "Give me the {0} every month. | Make the {0} recurring.", off: "Don't renew the {0}. | End the recurring {0}."}
    - page: Family lines
      visit: Whose phones am I paying for?
      controls:
        - rows: [Maya ; 07700 900114, Josh ; 07700 900141, Grandpa ; 07700 900562, Spare tablet ; 07700 900873]
          each:
            - {choice: Spend cap, options: £0 | £10 | £30, goals: "{0} may run up {option} extra at most. | Cap {1} at {option}."}
            - {switch: Adult content bar, on: "Keep {0} off 18+ sites. | Bar adult content on {1}.", off: "Lift the content filter for {0}. | Unbar adult content on {1}."}
            - {button: Suspend, danger: yes, done: Line suspended, goals: "{0}'s phone got nicked, cut it off. | Suspend {1}."}
    - page: My SIM > Calling
      controls:
        - {switch: Spam call screening, on: "I'm plagued by cold callers. | Screen spam calls.", off: "Let every call through. | Stop screening calls."}
        - {switch: Voicemail, on: "Let callers leave a message. | Activate voicemail.", off: "Get rid of the answering service. | Deactivate voicemail."}
        - {switch: Wi-Fi calling, on: "There's no signal indoors, so route calls over broadband. | Activate Wi-Fi calling.", off: "Use only the mobile network for calls. | Deactivate Wi-Fi calling."}
        - {switch: Withhold caller ID, on: "People I ring shouldn't see my number. | Withhold my ID.", off: "Let my number show when I ring. | Stop withholding caller ID."}
        - {field: Divert to, values: 01632 960221 | 01632 960870, goals: "Send my calls on to {value}. | Divert to {value}."}
    - page: My SIM > Manage
      controls:
        - {button: Show PUK, done: PUK displayed, goals: "I typed the PIN wrong three times and I'm locked out. | Get my PUK."}
        - {button: Swap to eSIM, done: QR code sent, goals: "My new phone has no card slot. | Convert me to eSIM."}
        - {button: Request PAC, danger: yes, done: Code sent, goals: "I'm taking my number to another network. | Text me a PAC."}
    - {page: Coverage, visit: "Will I get 5G in the Highlands? | Open the signal map."}
    - {page: Bills, visit: "Why was last month so expensive? | See my itemised calls."}
- app: Wellwise Health Guide
  language: en
  cannot: Refill my prescription. | Cancel my GP appointment. | Show my blood test results.
  pages:
    - {page: Conditions > Colds and flu, visit: "I've been sniffly and shivery since the weekend. | Read about influenza."}
    - {page: Conditions > Back pain, visit: "I lifted a box badly and can hardly bend. | Advice on a sore back."}
    - {page: Conditions > Diabetes, visit: "What does high blood sugar mean? | Learn about type 2."}
    - {page: Conditions > Skin, visit: "There's an itchy red patch on my elbow. | Eczema information."}
    - {page: Living well > Sleep, visit: "I lie there for hours staring at the ceiling and I'm sick of it. | Tips for insomnia."}
    - {page: Living well > Eating, visit: "How much fibre should I get? | Healthy diet advice."}
    - {page: Living well > Quit smoking, visit: "This is the year I give up cigarettes. | Do nicotine patches work?"}
    - {page: Living well > Exercise, visit: "I sit all day and know I ought to move more. | Beginner workouts."}
    - {page: Mind > Anxiety, visit: "I can't stop worrying about everything. | Coping with panic attacks."}
    - {page: Mind > Bereavement, visit: "Mum died in the spring and it isn't getting easier. | Support with grief."}
    - {page: Life stages > Pregnancy, visit: "We're expecting; what happens at twelve weeks? | Pregnancy guide."}
    - {page: Life stages > Menopause, visit: "Why am I getting hot flushes? | Read about menopause."}
    - {page: Life stages > Caring for a relative, visit: "Dad can't really manage alone any more and it's falling to me. | Help for carers."}
    - {page: Medicines A to Z, visit: "What are the side effects of ibuprofen? | Look up a drug."}
    - {page: Travel vaccines, visit: "Do I need jabs for Kenya? | Vaccinations before going abroad."}
    - {page: Find a service, visit: "Where's the nearest late-night chemist? | Locate a dentist."}
    - {page: About > Editorial policy, visit: "Who checks that these articles are true? | See how content is reviewed."}
- app: Pantrypal
  language: en
  cannot: Delete someone else's recipe. | Preheat my oven. | Book a cooking class.
  pages:
    - page: Recipes
      visit: Give me ideas for dinner.
      controls:
        - {choice: Ready in, options: 15 min | 30 min | 1 hour, goals: "I've only got {option} to cook. | Recipes ready in {option}."}
        - rows: [Lentil dal ; Easy, Lemon tart ; Tricky, Lemon chicken ; Easy, Mushroom risotto ; Medium, Fish tacos ; Easy]
          open: How do I make {0}?
          each:
            - {choice: Plan for, options: Monday | Wednesday | Saturday, goals: "Let's eat {0} on {option}. | Schedule {0} for {option}."}
            - {button: Add ingredients, done: Added to list, goals: "I need to buy everything for {0}. | Add the ingredients of {0}."}
            - {choice: Rating, options: 1 star | 3 stars | 5 stars, goals: "{0} gets {option} from me. | Rate {0} {option}.", says: {5 stars: "{0} was perfect, top marks."}}
        - form: Clip from web
          fields: {URL: example.org/stew | example.com/scones}
          submit: Import
          done: Recipe clipped
          goals: "Grab the recipe at {URL}. | Import {URL}."
    - page: Shopping list
      visit: What do I need from the shop?
      controls:
        - rows: [Onions ; Veg, Spring onions ; Veg, Butter ; Dairy, Arborio rice ; Dry goods, Limes ; Fruit]
          each:
            - {switch: Got it, on: "{0} is in the trolley. | Cross off {0}.", off: "I didn't get {0} after all. | Uncheck {0}."}
            - {field: Amount, values: 2 | 500 g, goals: "We need {value} of {0}. | Change {0} to {value}."}
        - {button: Clear list, danger: yes, done: List cleared, goals: "Start the shopping list afresh. | Clear my list."}
        - {button: Send to supermarket, done: Sent, goals: "Have these groceries delivered. | Push the list to the supermarket."}
    - {page: Week plan, visit: "What are we eating on Thursday? | See the meal plan."}
    - page: Kitchen profile > Diet
      controls:
        - {choice: Eating style, options: Anything | Vegetarian | Pescatarian | Keto, goals: "I've gone {option}. | Suggest {option} meals.", says: {Pescatarian: "I eat fish but no meat."}}
        - {field: Disliked ingredient, values: coriander | olives, goals: "I loathe {value}. | Never suggest anything with {value}."}
        - {field: Default servings, values: 2 | 5, goals: "There are {value} of us at the table. | Scale recipes for {value}."}
    - page: Kitchen profile > Cook mode
      controls:
        - {switch: Keep screen awake, on: "My phone keeps locking while my hands are floury. | Keep the screen awake.", off: "Let the display sleep as normal. | Turn off keep awake."}
        - {choice: Oven scale, options: Celsius | Fahrenheit | Gas mark, goals: "My cooker uses {option}. | Temperatures in {option}."}
- app: Satchel Parent
  language: en
  cannot: Do Ivy's homework. | Change Leo's maths mark. | Cancel the school play.
  pages:
    - page: Attendance
      visit: How many days has my child missed?
      controls:
        - form: Report absence
          fields: {Reason: chickenpox | dentist | a fever}
          choices: {Pupil: Ivy | Leo}
          submit: Notify school
          done: School notified
          goals: "{Pupil} won't be in today because of {Reason}. | Report {Pupil} absent, reason {Reason}."
    - {page: Learning > Homework, visit: "What has to be handed in tomorrow? | Check the assignments."}
    - page: Learning > Reports
      visit: How are the kids doing in class?
      controls:
        - {button: Acknowledge report, done: Acknowledged, goals: "Let the teacher know I've read the term report. | Acknowledge the report."}
    - page: Trips and clubs
      visit: Any outings coming up?
      controls:
        - rows: [Farm visit ; £12, Science museum ; £18, Science club ; £30, Swimming ; £24, Choir tour ; £65]
          open: What should they bring for {0}?
          each:
            - {switch: Consent, on: "She has my permission for {0}. | Consent to {0}.", off: "I don't want him doing {0} after all. | Withdraw consent for {0}."}
            - {button: Pay, done: Paid, goals: "Send the money for {0}. | Pay the {1}."}
            - {button: Volunteer, done: Thanks for helping, goals: "I can come along as a helper for {0}. | Volunteer at {0}."}
    - page: Parents' evening
      visit: When do I meet the teachers?
      controls:
        - rows: [Mrs Achebe ; Maths, Mr Dunn ; English, Ms Dunne ; Art, Mr Varga ; PE]
          each:
            - {choice: Slot, options: 4pm | 5pm | 6pm, goals: "I'll see {0} at {option}. | Book {option} with the {1} teacher."}
            - {button: Request call instead, done: Call requested, goals: "Could {0} phone me rather than meet? | Ask for a call about {1}."}
    - page: Canteen
      visit: What's for lunch this week?
      controls:
        - {switch: Auto top-up, on: "Never let the dinner money run out. | Use auto top-up.", off: "I'll add lunch money by hand. | Stop auto top-up."}
        - {field: Daily limit, values: £3 | £4.50, goals: "No more than {value} a day on snacks and lunch. | Daily limit {value}."}
    - page: Family record
      controls:
        - {field: Daytime phone, values: 01632 960455 | 01632 960018, goals: "During school hours ring me on {value}. | Daytime phone {value}."}
        - {choice: Going home by, options: Collected | School bus | Walks alone, goals: "Home time arrangement is now {option}. | Record '{option}' for going home.", says: {Walks alone: "She's old enough to make her own way back."}}
        - {switch: Photo permission, on: "The school may publish pictures of my kids. | Give photo permission.", off: "Keep my children's faces off the website. | Revoke photo permission."}
        - {field: Authorised collector, values: Joan Pike | Uncle Sami, goals: "{value} is allowed to pick them up. | Authorise {value} to collect."}
        - {field: Medical note, values: asthma | bee sting allergy, goals: "Staff should know about her {value}. | Put {value} in the medical note."}
- app: Zipcab
  language: en
  cannot: Become a driver. | Delete my trip to the hospital from history. | Rent a van for the weekend.
  pages:
    - page: Ride
      controls:
        - form: Where to
          fields: {Pickup: Union Station | 9 Elm Street, Drop-off: the airport | Riverside Arena}
          choices: {Car: Saver | XL | Electric}
          submit: Request
          done: Driver on the way
          goals: "Get me from {Pickup} to {Drop-off}. | Hail an {Car} car to {Drop-off}."
    - page: Activity
      visit: List the rides I've taken.
      controls:
        - rows: [Hamid ; Monday ; $14.20, Celeste ; Tuesday ; $31.75, Hamish ; Friday ; $9.60, Bolaji ; Saturday ; $22.00]
          open: Which way did {0} drive?
          each:
            - {choice: Tip, options: $2 | $5 | $10, goals: "{0} was great, add {option}. | Tip {option} on {1}'s ride."}
            - {button: Lost item, done: Driver contacted, goals: "My umbrella is still in {0}'s car. | I left something behind on {1}."}
            - {button: Resend receipt, done: Receipt sent, goals: "I need proof of the {2} fare for expenses. | Email {1}'s receipt again."}
            - {button: Review fare, done: Under review, goals: "{0} took a huge detour and overcharged me. | Have the {2} fare reviewed."}
    - page: Wallet
      visit: Which cards are on file?
      controls:
        - rows: [Debit 4417 ; exp 03/28, Credit 9902 ; exp 11/27, Credit 9920 ; exp 01/27, Prepaid 1288 ; exp 06/29]
          each:
            - {button: Set as default, done: Default set, goals: "Charge rides to {0} from now on. | Make {0} my default."}
            - {button: Remove card, danger: yes, done: Card removed, goals: "The bank cancelled {0}. | Remove {0}."}
    - page: Account > Saved places
      controls:
        - {field: Home, values: 22 Quince Lane | 7 Dock Road, goals: "I live at {value} now. | Save {value} as home."}
        - {field: Work, values: 100 Tower Plaza | 3 Foundry Yard, goals: "My office moved to {value}. | Save {value} as work."}
    - page: Account > Safety
      controls:
        - {switch: PIN check, on: "Make sure I never get into the wrong car. | Require a PIN for rides.", off: "Reading out a code is a faff. | No more PIN check."}
        - {switch: Share night trips, on: "Let my sister follow my late rides. | Share night trips.", off: "Nobody needs to track me after dark. | Stop sharing night trips."}
    - page: Account > Comfort
      controls:
        - {choice: Temperature, options: Cool | Warm | No preference, goals: "I like the car {option}. | Temperature preference {option}."}
        - {choice: Conversation, options: Happy to chat | Quiet | No preference, goals: "Tell drivers '{option}'. | Conversation setting {option}.", says: {Quiet: "I hate small talk."}}
        - {switch: Service animal, on: "I travel with a guide dog. | Note my service animal.", off: "I ride without the dog now. | Remove the service animal note."}
