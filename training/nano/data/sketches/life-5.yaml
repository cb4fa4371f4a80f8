# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Fernhill Libraries
  language: en
  cannot: Renew my bus pass. | Buy a signed copy of Glass Harbour. | Remove a book from the catalogue.
  pages:
    - page: Catalogue
      visit: Do you stock any thrillers?
      controls:
        - rows: [Glass Harbour ; Ines Marlow, A Winter of Bees ; Tomas Reik, Glass Houses ; Ada Quill, The Last Ferry ; Jun Sato]
          open: Which shelf is {0} on?
          each:
            - {button: Place hold, done: Hold placed, goals: "Put me in the queue for {0}. | Reserve the one by {1}. | Place a hold on {0}."}
            - {button: Borrow e-book, done: Borrowed, goals: "I'd like {0} on my e-reader. | Borrow {1}'s book digitally."}
            - {button: For later, done: Shelved, goals: "I might read {0} someday. | Keep {0} for later."}
        - form: Suggest a purchase
          fields: {Title: Moss and Iron | Night Trains, Author: Lena Brook | P. Adeyemi}
          submit: Suggest
          done: Thanks for the idea
          goals: "The library ought to own {Title}. | Suggest {Title} by {Author}."
    - page: My card > Loans
      visit: What's due back soon? | See what I have out.
      controls:
        - rows: [Knots for Sailors ; 9 Jan, Easy Curries ; 14 Jan, The Roman World ; 20 Jan, Owl Goes Home ; 27 Jan]
          each:
            - {button: Renew, done: Renewed, goals: "I haven't finished {0} and need longer. | Extend the loan that's due {1}."}
            - {button: Declare lost, danger: yes, done: Marked as lost, goals: "I left {0} on a bus. | Declare {0} lost."}
        - {button: Renew all, done: All renewed, goals: "Give me more time on everything. | Renew all my books."}
    - page: My card > Charges
      visit: Do I owe anything?
      controls:
        - {button: Pay fines, done: Paid, goals: "Clear my late fees. | Pay my fines."}
    - page: My card > Preferences
      controls:
        - {button: Replace card, done: New card ordered, goals: "My library card went through the wash. | Order a replacement card."}
        - {choice: Pickup branch, options: Central | Eastgate | Mobile van, goals: "I collect reservations at {option}. | Send holds to {option}."}
        - {switch: Keep borrowing history, on: "Remember what I've read. | Start keeping my history.", off: "What I borrow shouldn't be on record. | Stop keeping borrowing history."}
        - {choice: Courtesy notices, options: Email | Text | Phone call, goals: "Warn me of due dates by {option}. | Notices via {option}."}
        - {field: PIN, values: 6612 | 3908, goals: "My card's passcode should be {value}. | New PIN {value}."}
    - page: Spaces
      visit: Is there somewhere quiet to work?
      controls:
        - form: Book a study room
          fields: {Date: 12 January | 3 February}
          choices: {Slot: Morning | Afternoon}
          submit: Book
          done: Room booked
          goals: "I need a desk on {Date}, {Slot}. | Get me a study room for {Date}."
    - {page: Events, visit: "When is story time for toddlers? | Any author talks coming up?"}
- app: Kindling
  language: en
  cannot: Delete the message I sent Noor. | Book a restaurant for our date. | Find out Felix's surname.
  pages:
    - page: Discover
      visit: Show me new people.
      controls:
        - rows: [Noor ; architect, Felix ; nurse, Nora ; baker, Imani ; pilot]
          open: Look through {0}'s pictures.
          each:
            - {button: Like, done: Liked, goals: "The {1} seems lovely. | Like {0}."}
            - {button: Pass, done: Passed, goals: "{0} isn't my type. | Skip the {1}."}
        - {button: Rewind, done: Last swipe undone, goals: "Oops, I swiped the wrong way. | Rewind that."}
    - page: Matches
      visit: Who liked me back?
      controls:
        - rows: [Callum ; 2 days ago, Beatriz ; Today, Callie ; Last week, Anders ; Yesterday]
          open: Open my chat with {0}.
          each:
            - {button: Video call, done: Calling, goals: "Talk to {0} face to face. | Start a video call with {0}."}
            - {button: Unmatch, danger: yes, done: Unmatched, goals: "It fizzled out with {0}. | Unmatch {0}."}
            - {button: Report, danger: yes, done: Reported, goals: "{0} asked me for money and looks like a scammer. | Report {0}."}
    - page: Me > About
      controls:
        - {field: Occupation, values: Teacher | Electrician, goals: "Say that I work as a {value}. | Occupation is {value}."}
        - {choice: Looking for, options: Long-term | Casual | Friends, goals: "Show that I'm after {option}. | I'm here for {option}.", says: {Long-term: "Make it clear I want something serious."}}
        - {button: Get verified, done: Selfie check started, goals: "Prove my photos are really me. | I want the blue tick."}
    - page: Me > Filters
      controls:
        - {field: Max distance (km), values: 10 | 40, goals: "Nobody further than {value} km away. | Search within {value} km."}
        - {field: Minimum age, values: 28 | 35, goals: "No one younger than {value}. | Minimum age {value}."}
        - {field: Maximum age, values: 45 | 60, goals: "No one older than {value}. | Maximum age {value}."}
    - page: Me > Privacy
      controls:
        - {switch: Incognito, about: Only people you like can see you, on: "My coworkers mustn't stumble on my profile. | Go incognito.", off: "Let everyone find me again. | Leave incognito."}
        - {switch: Show last active, on: "Display when I was last on. | Show my activity status.", off: "Matches needn't know when I was online. | Hide last active."}
    - page: Me > Account
      controls:
        - {button: Snooze profile, done: Snoozed, goals: "I need a breather from dating. | Snooze my profile."}
        - {button: Restore purchases, done: Restored, goals: "My premium vanished on the new phone. | Restore my purchases."}
        - {button: Log out, done: Logged out, goals: "Sign me off. | Log out."}
- app: Greyfell National Park
  language: en
  cannot: Cancel my campsite booking. | Buy hiking boots. | Delete my trail photo.
  pages:
    - {page: Plan > Passes, visit: "Does it cost anything to drive in? | See entrance fees."}
    - {page: Plan > Current conditions, visit: "There was a storm last night and I'm not sure the pass road is open. | Check closures and alerts."}
    - {page: Plan > Shuttle, visit: "Can we get around without a car? | Shuttle timetable."}
    - {page: Plan > Pets, visit: "May I bring my spaniel? | Rules for dogs."}
    - {page: Stay > Campgrounds, visit: "Where can we pitch a tent? | List the campgrounds."}
    - {page: Stay > Lodges, visit: "My wife refuses to sleep on the ground, so we'd want a proper bed. | Look at the lodges."}
    - {page: Things to do > Day hikes, visit: "Suggest an easy walk with a view. | Find trail descriptions."}
    - {page: Things to do > Fishing, visit: "Do I need a licence to catch trout? | Angling information."}
    - {page: Things to do > Stargazing, visit: "Best spot to see the Milky Way? | Read about the night sky."}
    - {page: Things to do > Junior Rangers, visit: "The kids get bored quickly and I heard they can earn some sort of badge. | Children's programme."}
    - {page: Nature > Wildlife, visit: "Which animals might we spot? | Learn about the elk."}
    - {page: Nature > Geology, visit: "Why are the cliffs striped like that? | How the valley was formed."}
    - {page: Safety > Bears, visit: "How should food be stored overnight? | What to do if I meet a grizzly."}
    - {page: Safety > Fire rules, visit: "Are we allowed to toast marshmallows? | Is there a burn ban?"}
    - {page: Maps, visit: "I want something to print so we don't get lost. | Get the park map."}
    - {page: Contact, visit: "I need to phone somebody at the park. | Find the office's address."}
- app: Railhop
  language: en
  cannot: Make the train wait for me. | Refund my taxi fare. | Reserve a hotel in York.
  pages:
    - page: Plan a journey
      controls:
        - form: Find trains
          fields: {Origin: Derby | Exeter | Perth, Destination: Bath | Hull | Crewe}
          choices: {Ticket: Single | Return | Open return}
          submit: Get times
          done: Trains found
          goals: "How do I get from {Origin} to {Destination}? | Price a {Ticket} to {Destination} starting at {Origin}."
    - {page: Live departures, visit: "Which platform does my train leave from? | Is the 8.15 on time?"}
    - page: Wallet > Tickets
      visit: The guard wants to see my ticket.
      controls:
        - rows: [York ; Mon 08.15 ; RH551, Newport ; Wed 17.40 ; RH562, Newark ; Fri 09.05 ; RH570, Dundee ; Sun 12.30 ; RH588]
          open: Show the barcode for {0}.
          each:
            - {button: Delay Repay, done: Claim sent, goals: "We got into {0} an hour late and I want compensation. | Claim Delay Repay on {2}."}
            - {button: Refund, danger: yes, done: Refunded, goals: "I won't be travelling to {0} after all. | Refund {2}."}
            - {button: Add bike space, done: Bike space reserved, goals: "I'm taking my bicycle to {0}. | Add a bike to the {1}."}
            - {choice: Class, options: Standard | First, goals: "Travel {option} to {0}. | Make {2} {option} class."}
    - page: Wallet > Railcards
      visit: When does my discount card expire?
      controls:
        - {choice: Railcard, options: None | Student | Senior | Family, goals: "Apply my {option} discount to fares. | My railcard is {option}.", says: {Senior: "I've turned sixty and have the pensioners' card."}}
    - page: Commute
      visit: See my regular routes.
      controls:
        - rows: [Home to work ; Weekdays, Work to home ; Weekdays, To Mum's ; Sundays, Football ; Saturdays]
          each:
            - {switch: Disruption alerts, on: "Warn me of trouble on '{0}'. | Alerts on for '{0}'.", off: "I don't need updates about '{0}'. | Alerts off for '{0}'."}
            - {button: Forget, danger: yes, done: Route removed, goals: "I never make the '{0}' trip now. | Remove the route '{0}'."}
    - page: Account > Seating
      controls:
        - {switch: Quiet coach, on: "Seat me away from phone calls and chatter. | Prefer the quiet coach.", off: "Any carriage will do, we're noisy. | No quiet coach."}
        - {choice: Direction, options: Forward | Backward | Either, goals: "Book seats facing {option}. | Direction {option}.", says: {Forward: "Riding backwards makes me queasy."}}
        - {switch: Table seat, on: "I need somewhere to put my laptop. | Prefer a table.", off: "Don't bother with a table. | Untick table seat."}
    - page: Account > Cookies
      controls:
        - {button: Reject all optional, done: Choices stored, goals: "Essential cookies only. | Reject all optional cookies."}
        - {switch: Analytics, on: "You may measure how I use the site. | Allow analytics cookies.", off: "Don't collect usage statistics on me. | Refuse analytics cookies."}
        - {switch: Advertising, on: "Tailored ads are fine. | Allow advertising cookies.", off: "Stop ads following me around. | Refuse advertising cookies."}
- app: Shoebox Photos
  language: en
  cannot: Remove the stranger from the beach photo. | Restore my contacts. | Hire a photographer.
  pages:
    - page: Albums
      visit: Browse my photo collections.
      controls:
        - rows: [Crete 2025 ; 312 items, Crete 2022 ; 208 items, Baby Elio ; 940 items, Kitchen refit ; 56 items, Graduation ; 77 items]
          open: Let me look at the {0} pictures.
          each:
            - {switch: Link sharing, on: "Anyone with the URL may view {0}. | Share {0} by link.", off: "Kill the public link to {0}. | Make {0} private again."}
            - {button: Slideshow, done: Playing, goals: "Play {0} one picture after another. | Slideshow of {0}."}
            - {button: Download ZIP, done: Preparing, goals: "Copy all of {0} to my computer. | Download {0}."}
            - {field: Caption, values: Best days | For Grandma, goals: "Write '{value}' under {0}. | Caption {0} with '{value}'."}
    - {page: Memories, visit: "What was I doing this day five years ago? | Show my memories."}
    - page: Print shop
      controls:
        - form: Order a photo book
          fields: {Cover title: Our Year | Summer Days}
          choices: {Binding: Hardback | Softcover}
          submit: Order
          done: Book ordered
          goals: "Have a {Binding} printed, called '{Cover title}'. | Order a photo book titled '{Cover title}'."
    - page: Utilities > Recently deleted
      visit: Where do binned pictures go?
      controls:
        - rows: [IMG_4410 ; 3 days left, IMG_4401 ; 12 days left, VID_0087 ; 20 days left, SCAN_12 ; 29 days left]
          each:
            - {button: Recover, done: Recovered, goals: "I didn't mean to delete {0}. | Bring {0} back."}
            - {button: Erase now, danger: yes, done: Erased, goals: "{0} must be gone permanently. | Erase {0}."}
    - page: Utilities > Storage
      visit: How full is my account?
      controls:
        - {button: Merge duplicates, done: Merged, goals: "I have lots of identical shots, tidy them. | Merge duplicates."}
        - {choice: Plan, options: 15 GB | 200 GB | 2 TB, goals: "I need {option} of room. | Change to the {option} plan."}
    - page: Settings > Backup
      controls:
        - {choice: Upload size, options: Original | Compressed, goals: "Back up in {option} quality. | Upload size {option}.", says: {Original: "Never shrink my pictures."}}
        - {switch: Use mobile data, on: "Upload even when I'm off wifi. | Back up over mobile data.", off: "Only upload on wifi. | Backups are eating my phone allowance."}
        - {switch: Include screenshots, on: "Save my screen grabs too. | Include screenshots.", off: "Screen grabs needn't be uploaded. | Exclude screenshots."}
    - page: Settings > Privacy
      controls:
        - {switch: Face grouping, on: "Sort my pictures by who's in them. | Enable face grouping.", off: "No facial recognition on my family. | Disable face grouping."}
        - {switch: Strip location, on: "Shared photos shouldn't reveal where they were taken. | Strip location data.", off: "Leave GPS tags in what I share. | Stop stripping location."}
- app: Norvane Appliances
  language: en
  cannot: Start my dishwasher. | Cancel order 5521. | Delete my profile.
  pages:
    - {page: Products > Laundry, visit: "Our washing machine has finally died and we need another. | See tumble dryers."}
    - {page: Products > Cooling, visit: "Show me fridges. | I'm after a chest freezer."}
    - {page: Products > Cooking, visit: "Do you make induction hobs? | Browse ovens."}
    - {page: Products > Floorcare, visit: "Something to get dog hair out of carpets. | Look at vacuum cleaners."}
    - {page: Support > Manuals, visit: "I threw out the little booklet and now regret it. | Download user instructions."}
    - {page: Support > Error codes, visit: "The display is flashing E24, what's that about? | Look up a fault code."}
    - {page: Support > Spare parts, visit: "I cracked the salad drawer and need just that bit. | Find spares."}
    - {page: Support > Warranty, visit: "How long am I covered for? | Guarantee terms."}
    - {page: Support > Safety recalls, visit: "I saw on the news that some of your dryers catch fire. | Check recall notices."}
    - page: Support > Register a product
      controls:
        - form: Register
          fields: {Serial number: NV-88120 | NV-30417}
          submit: Submit
          done: Registered
          goals: "Record that I own {Serial number}. | Register serial {Serial number}."
    - {page: Where to buy, visit: "I'd like to see one in the flesh before paying. | Find a stockist near me."}
    - {page: Company > Sustainability, visit: "What are you doing about your carbon footprint? | Environmental commitments."}
    - {page: Company > Leadership, visit: "Who is the chief executive? | Meet the management."}
    - {page: Company > Investors, visit: "I hold a few shares and wondered how the year went. | Find the annual report."}
    - {page: Company > Newsroom, visit: "Latest press releases. | Has the firm announced anything lately?"}
    - {page: Company > Careers, visit: "Could I work for you? | See apprenticeships and openings."}
    - {page: Legal > Privacy notice, visit: "What do you do with my personal details? | Read the privacy policy."}
