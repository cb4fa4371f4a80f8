# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Carecircle Hub
  language: en
  cannot: Cancel Dad's prescription at the pharmacy. | Delete the voice message my sister left. | Change the doctor's opening hours.
  pages:
    - page: Help out > Tasks
      controls:
        - rows: [Drive to the Eye Clinic ; Transport ; Maeve Tolan ; 3 March, Drive to the Foot Clinic ; Transport ; Colin Tolan ; 6 March, Cook a Week of Dinners ; Meals ; Priya Dutt ; 8 March, Mow the Back Lawn ; Household ; Stan Wojcik ; 13 March, Sort the Pension Letters ; Paperwork ; Maeve Tolan ; 18 March, Sit In on Sunday Afternoon ; Company ; Lou Amato ; 21 March]
          open: What exactly is involved in '{0}'? | Open the {1} task set for {3}.
          each:
            - {button: Claim, done: Claimed, goals: "Tell the family I will handle '{0}'. | Claim the {1} task {2} posted for {3}."}
            - {button: Give back, done: Released, goals: "Someone else will have to do '{0}'. | Give back the {1} task on {3}."}
            - {button: Mark done, done: Completed, goals: "I finished '{0}' earlier this morning. | Mark {2}'s task for {3} as done."}
            - {choice: Urgency, options: Low | Normal | High, goals: "Treat '{0}' as a {option} priority. | Set urgency to {option} for the {1} task on {3}."}
    - page: Circle > Members
      controls:
        - rows: [Maeve Tolan ; Eldest daughter ; Riverton ; joined 2 January, Maeve Nolan ; District nurse ; Ashby Surgery ; joined 9 January, Colin Tolan ; Younger son ; Port Ellis ; joined 11 January, Priya Dutt ; Next-door neighbour ; Holly Close ; joined 20 January, Stan Wojcik ; Old workmate ; Bowls Club ; joined 4 February, Lou Amato ; Befriending volunteer ; Age Allies ; joined 15 February]
          each:
            - {button: Make organiser, done: Promoted, goals: "Let {0} run the rota along with me. | Make the {1} from {2} an organiser."}
            - {button: Remove, danger: yes, done: Removed, goals: "{0} is no longer involved in Dad's care. | Remove the {1} who {3}."}
            - {switch: Health notes, on: "Let {0} read the medical information. | Share health notes with the {1} from {2}.", off: "{0} should not read the medical information. | Hide health notes from the {1} from {2}."}
    - page: About Dad > Essentials
      controls:
        - {field: Doctor's name, values: Dr Anwar | Dr Pell, goals: "His new family physician is {value}, note that. | Change the doctor's name to {value}."}
        - {field: Doctor's phone, values: 555-0119 | 555-0163, goals: "The surgery can now be reached on {value}. | Change the doctor's phone number to {value}."}
        - {field: Pharmacy phone, values: 555-0127 | 555-0188, goals: "The chemist can now be reached on {value}. | Change the pharmacy phone number to {value}."}
        - {field: Allergies, values: Penicillin | Shellfish, goals: "Warn everyone that he reacts badly to {value}. | Record {value} under his list of allergies."}
        - {field: Food dislikes, values: Mushrooms | Liver, goals: "Tell the cooks he can't stand {value}. | Record {value} under his food dislikes."}
        - {choice: Mobility aid, options: Stick | Frame | Wheelchair, goals: "He gets around with a {option} these days. | Update his mobility aid to a {option}."}
    - page: My alerts
      controls:
        - {switch: New task posted, on: Tell me whenever somebody asks for help. | Alert me when a new task is posted., off: Don't tell me whenever somebody asks for help. | Stop the alerts for newly posted tasks.}
        - {switch: Task still unclaimed, on: Warn me when nobody has taken a job. | Alert me about tasks that are still unclaimed., off: Don't warn me when nobody takes a job. | Stop the alerts about unclaimed tasks.}
        - {switch: Task completed, on: Let me know when a job gets finished. | Alert me each time a task is completed., off: I needn't know when each job gets finished. | Stop the alerts about completed tasks.}
        - {switch: Missed medication, on: Warn me if he forgets to take his pills. | Turn on the alerts for missed medication., off: Stop warning me when he forgets his pills. | Turn off the alerts for missed medication.}
        - {choice: Urgent alerts by, options: Text | Email | Call, goals: "In an emergency, reach me by {option}. | Send the urgent alerts to me by {option}."}
        - {choice: Routine alerts by, options: Text | Email | Call, goals: "For everyday news, reach me by {option}. | Send the routine alerts to me by {option}."}
    - page: Shared costs
      controls:
        - {form: Add expense, fields: {Item: Taxi to hospital | New slippers, Amount: 18 | 32}, submit: Add, done: Expense added, goals: "Record that I spent {Amount} on '{Item}'. | Add an expense of {Amount} for '{Item}'."}
    - page: About Dad > Documents
      controls:
        - {button: Print emergency sheet, done: Sheet ready, goals: I need a one-page summary for the paramedics. | Print the emergency sheet for the fridge door.}
    - page: Journal
      visit: How has he been doing over the past week? | Let me read the family's care journal.
    - page: Help out > Rota
      visit: Who is visiting on which day this month? | Bring up the rota for all the helpers.
- app: Surplusyard
  language: en
  cannot: Retract the feedback I gave a seller. | Cancel the insurance on my warehouse. | Delete the inspection report for a forklift.
  pages:
    - page: Buy > Live lots
      controls:
        - rows: [Twelve Oak Conference Chairs ; Marden Council ; Leicester ; ends 4 August, Twenty Steel Canteen Chairs ; Fairholt College ; Derby ; ends 5 August, Double Deck Pizza Oven ; Vesuvio Kitchens ; Cardiff ; ends 9 August, Electric Pallet Truck ; Norgate Storage ; Hull ; ends 12 August, Wide Format Printer ; Inkpot Signs ; Exeter ; ends 18 August, Six Laboratory Benches ; Fairholt College ; York ; ends 23 August]
          open: Show me the condition of the '{0}'. | Open the lot {1} is selling in {2}.
          each:
            - {button: Watch, done: Watching, goals: "Keep an eye on the '{0}' for me. | Watch the {2} lot that {3}."}
            - {button: Unwatch, done: No longer watching, goals: "I have gone off the '{0}', stop tracking it. | Unwatch the lot from {1} in {2}."}
            - {button: Book viewing, done: Viewing booked, goals: "I want to see the '{0}' in person. | Book a viewing with {1} in {2}."}
            - {field: Maximum bid, values: 150 | 600, goals: "I will go up to {value} for the '{0}'. | Set a maximum bid of {value} on the {2} lot."}
    - page: Buy > Won lots
      controls:
        - rows: [Glass Display Cabinet ; Rowan Jewellers ; £210 ; won 2 July, Glass Door Fridge ; Corner Fresh ; £340 ; won 6 July, Four Standing Desks ; Pixel Mill ; £480 ; won 10 July, Industrial Sewing Machine ; Hemline Works ; £275 ; won 15 July, Stage Lighting Rig ; Gaiety Theatre ; £890 ; won 21 July, Mobile Scaffold Tower ; Brickwise ; £395 ; won 27 July]
          each:
            - {button: Pay now, done: Paid, goals: "Settle up with {1} for what I bought. | Pay the {2} I owe for the '{0}'."}
            - {button: Get freight quote, done: Quote requested, goals: "What would it cost to have the '{0}' delivered? | Get a freight quote for the {1} lot {3}."}
            - {button: Confirm collection, done: Collected, goals: "We picked up the '{0}' this morning. | Confirm collection of the {2} lot from {1}."}
            - {button: Open dispute, done: Dispute opened, goals: "The '{0}' was not as described, so complain. | Open a dispute with {1} over the lot {3}."}
    - page: Company > Details
      controls:
        - {field: Trading name, values: Second Life Fitouts | Kestrel Cafes, goals: "Our customers know the business as '{value}'. | Change our trading name to '{value}'."}
        - {field: Registered name, values: SLF Holdings Ltd | Kestrel Group Ltd, goals: "The official name of the company is '{value}'. | Change our registered name to '{value}'."}
        - {field: Billing address, values: 5 Corn Street | 77 Albion Road, goals: "Invoices should be addressed to {value} now. | Change our billing address to {value}."}
        - {field: Delivery address, values: Unit 4 Ferry Park | 12 Foundry Lane, goals: "Lorries should bring our goods to {value}. | Change our delivery address to {value}."}
        - {switch: Loading dock on site, on: Tell hauliers that lorries can back up to our bay. | Note that we have a loading dock., off: Tell hauliers there is no bay for lorries. | Note that we have no loading dock.}
        - {switch: Forklift on site, on: Tell hauliers we can lift pallets off ourselves. | Note that we have a forklift here., off: Tell hauliers we cannot lift pallets off ourselves. | Note that we have no forklift here.}
    - page: Preferences > Bidding
      controls:
        - {switch: Outbid text, on: Text me when somebody beats my offer. | Turn on text messages for being outbid., off: Stop texting me when somebody beats my offer. | Turn off text messages for being outbid.}
        - {switch: Outbid email, on: Email me when somebody beats my offer. | Turn on the emails for being outbid., off: Stop emailing me when somebody beats my offer. | Turn off the emails for being outbid.}
        - {switch: Ending soon text, on: Text me just before an auction closes. | Turn on texts for lots ending soon., off: Stop texting me just before auctions close. | Turn off texts for lots ending soon.}
        - {switch: Confirm each bid, on: Ask whether I am sure before any offer goes in. | Make me confirm each bid that I place., off: Put my offers in without asking if I'm sure. | Stop making me confirm each bid I place.}
        - {switch: Prices include premium, on: Show amounts with the auction fee already added. | Include the buyer's premium in displayed prices., off: Show amounts without the auction fee added. | Leave the buyer's premium out of displayed prices.}
        - {field: Monthly spending cap, values: 2000 | 5000, goals: "Never let us spend over {value} in a month. | Set our monthly spending cap to {value}."}
    - page: Sell
      controls:
        - {form: Request valuation, fields: {Item: Espresso machine | Pallet racking}, choices: {Condition: New | Used | Faulty}, submit: Request, done: Valuation requested, goals: "Find out what our {Condition} '{Item}' is worth. | Request a valuation for the '{Item}' we have."}
    - page: Company > Deposit
      controls:
        - {button: Refund deposit, done: Refund started, goals: We have finished bidding and want our security money back. | Refund the deposit that you hold for us.}
    - page: Buy > Sale calendar
      visit: Which auctions are coming up next month? | Show me the calendar of future sales.
    - page: Help > Fees
      visit: How much commission do you charge buyers? | Take me to the explanation of your fees.
- app: Tryline Club
  language: en
  cannot: Cancel the away team's coach booking. | Delete my son's try from the match report. | Change the referee for Saturday's game.
  pages:
    - page: Team > Fixtures
      controls:
        - rows: [League Match against Oakham ; Under Tens ; Mill Field ; 5 September, Cup Match against Oakham ; Under Twelves ; Priory Park ; 12 September, Friendly against Stow Valley ; Under Tens ; Stow Meadow ; 19 September, Autumn Tag Festival ; Under Eights ; County Ground ; 26 September, Floodlit Skills Evening ; Under Twelves ; Mill Field ; 2 October, Seaside Tour Weekend ; Under Twelves ; Sandby Links ; 17 October]
          open: What time is kick-off for the '{0}'? | Open the {1} fixture at {2}.
          each:
            - {button: Available, done: Marked available, goals: "Tell the coach we can make the '{0}'. | Mark us available for {2} on {3}."}
            - {button: Unavailable, done: Marked unavailable, goals: "We are away and will miss the '{0}'. | Mark us unavailable for the {1} fixture on {3}."}
            - {button: Offer lift, done: Lift offered, goals: "I can drive other children to the '{0}'. | Offer a lift to {2} on {3}."}
            - {button: Request lift, done: Lift requested, goals: "We have no car for the '{0}'. | Request a lift for the {1} at {2}."}
    - page: Clubhouse > Kit exchange
      controls:
        - rows: [Black Boots Size Three ; Gail Munro ; Barely worn ; 1 August, Black Boots Size Five ; Tariq Shah ; Well used ; 4 August, Padded Head Guard ; Ines Faro ; Like new ; 9 August, Club Rain Jacket ; Don Keel ; Small tear ; 15 August, Home Shirt Age Ten ; Yemi Cole ; Faded badge ; 22 August, Large Kit Holdall ; Bex Lowry ; New zip ; 29 August]
          each:
            - {button: Reserve, done: Reserved, goals: "Hold the '{0}' for us until Sunday. | Reserve the item {1} listed on {3}."}
            - {button: Unreserve, done: Released, goals: "We don't need the '{0}' after all. | Unreserve the item {1} listed on {3}."}
            - {button: Ask for photo, done: Photo requested, goals: "I would like to see a picture of the '{0}'. | Ask {1} for a photo of the item marked '{2}'."}
    - page: Family > Player details
      controls:
        - {field: Name on shirt, values: ARCHIE | OKAFOR, goals: "Print '{value}' across the back of his jersey. | Change the name on the shirt to '{value}'."}
        - {field: Shirt number, values: 9 | 14, goals: "He wants to wear number {value} this season. | Change his shirt number to {value} please."}
        - {field: Medical notes, values: Carries an inhaler | Nut allergy, goals: "First aiders should be told '{value}' about him. | Put '{value}' in his medical notes."}
        - {choice: Shirt size, options: Small | Medium | Large, goals: "He needs a {option} jersey this year. | Change his shirt size to {option} please."}
        - {choice: Shorts size, options: Small | Medium | Large, goals: "He has grown into {option} shorts now. | Change his shorts size to {option} please."}
        - {choice: Preferred position, options: Wing | Centre | Hooker, goals: "He would most like to play at {option}. | Set his preferred position to {option}."}
    - page: Family > Permissions
      controls:
        - {switch: Team photos, on: He may appear in pictures of the squad. | I give my permission for team photos., off: Keep him out of pictures of the squad. | I withdraw my permission for team photos.}
        - {switch: Match video, on: He may be filmed during the games. | I give my permission for match video., off: He must not be filmed during the games. | I withdraw my permission for match video.}
        - {switch: First aid, on: Staff may treat him if he gets hurt. | I give my permission for first aid., off: Staff must not treat him without me there. | I withdraw my permission for first aid.}
        - {switch: Walk home alone, on: He can leave training without an adult. | Allow him to walk home on his own., off: He must wait for an adult after training. | Do not allow him to walk home alone.}
        - {switch: Overnight trips, on: He may stay away from home on tours. | I give my permission for overnight trips., off: He is too young to stay away on tours. | I withdraw my permission for overnight trips.}
        - {switch: Share my number, on: Other parents can have my phone number. | Share my number with the rest of the team., off: Other parents should not have my phone number. | Stop sharing my number with the team.}
    - page: Family > Guardians
      controls:
        - {form: Add guardian, fields: {Name: Rose Okafor | Bill Munro}, choices: {Relation: Parent | Grandparent | Carer}, submit: Add, done: Guardian added, goals: "Add {Name} to our account as his {Relation}. | Register {Name} as another adult responsible for him."}
    - page: Subs
      controls:
        - {button: Pay season fee, done: Paid, goals: Settle what we owe for this year's membership. | Pay the season fee in full today.}
    - page: Team > Standings
      visit: Where are we in the league table now? | Show me the current standings for our team.
    - page: Clubhouse > News
      visit: What has been happening around the club lately? | Take me to the latest club news.
- app: Slidefolio Campus
  language: en
  cannot: Delete my mark for the first assignment. | Drop the library fine from my account. | Change the deadline for the whole class.
  pages:
    - page: Portfolio > Artefacts
      controls:
        - rows: [Footbridge Concept Sketches ; Design Studio ; Prof Ida Kerr ; 4 October, Footbridge Scale Model ; Model Making ; Dr Sam Oyelowo ; 18 October, Essay on Garden Cities ; Urban History ; Dr Lena Haas ; 1 November, Daylight Study of a Library ; Building Physics ; Prof Tom Arai ; 15 November, Site Visit Reflection ; Design Studio ; Prof Ida Kerr ; 29 November, Timber Joint Experiments ; Materials Lab ; Dr Ria Bose ; 6 December]
          open: Bring up my piece called '{0}'. | Open my {1} work from {3}.
          each:
            - {button: Submit for marking, done: Submitted, goals: "Hand in '{0}' so it gets graded. | Submit my {1} piece of {3} for marking."}
            - {button: Unsubmit, done: Back in drafts, goals: "I handed in '{0}' too early, take it back. | Unsubmit what I sent {2} on {3}."}
            - {button: Request feedback, done: Feedback requested, goals: "Ask {2} what they think of '{0}'. | Request feedback on my {1} work from {3}."}
            - {switch: In showcase, on: "Let employers see '{0}' on my public page. | Add my {1} piece of {3} to the showcase.", off: "Employers should not see '{0}' on my page. | Take my {1} piece of {3} out of the showcase."}
    - page: Groups > Study groups
      controls:
        - rows: [Structures Revision Crew ; Anya Petrov ; Main Library ; Mondays, Structures Problem Clinic ; Joe Tembo ; Engineering Annex ; Tuesdays, Life Drawing Hour ; Cass Reilly ; North Studio ; Wednesdays, Dissertation Writing Sprint ; Min Seo ; Graduate Lounge ; Thursdays, Rendering Software Help ; Ugo Bassi ; Computer Suite ; Fridays, City Sketching Walks ; Fay Lomax ; Front Steps ; Saturdays]
          each:
            - {button: Join, done: Joined, goals: "I would like to be part of '{0}'. | Join the group {1} runs on {3}."}
            - {button: Leave, done: Left group, goals: "I have stopped going to '{0}', take me out. | Leave the group in the {2} on {3}."}
            - {button: Mute chat, done: Muted, goals: "The messages from '{0}' never stop, silence them. | Mute the chat of {1}'s group in the {2}."}
    - page: Showcase > Page settings
      controls:
        - {field: Page title, values: Work by Noor Aziz | Built and Drawn, goals: "Head my public page with the words '{value}'. | Change my page title to '{value}'."}
        - {field: Page address, values: noor-aziz | built-drawn, goals: "I want my link to end in {value}. | Change my page address to {value} please."}
        - {choice: Layout, options: Grid | Timeline | Slideshow, goals: "Present my work to visitors as a {option}. | Switch my page layout over to {option}."}
        - {switch: Show grades, on: Let visitors see the marks I was given. | Show my grades next to each piece., off: Visitors should not see the marks I got. | Hide my grades from the public page.}
        - {switch: Show tutor comments, on: Let visitors read what my teachers said. | Show tutor comments next to each piece., off: Visitors should not read what my teachers said. | Hide tutor comments from the public page.}
        - {switch: Contact form, on: Give recruiters a way to write to me. | Add the contact form to my page., off: I don't want recruiters writing to me here. | Remove the contact form from my page.}
    - page: Account > Notifications
      controls:
        - {switch: Grade released (push), on: Buzz my phone as soon as marks are out. | Enable push alerts for any released grades., off: Don't buzz my phone when marks come out. | Disable push alerts for any released grades.}
        - {switch: Grade released (email), on: Email me as soon as marks are out. | Enable the emails for any released grades., off: Don't email me when marks come out. | Disable the emails for any released grades.}
        - {switch: Deadline near (push), on: Buzz my phone when work is nearly due. | Enable push alerts for my approaching deadlines., off: Don't buzz my phone when work is nearly due. | Disable push alerts for my approaching deadlines.}
        - {switch: Deadline near (email), on: Email me when my work is nearly due. | Enable the emails for my approaching deadlines., off: Don't email me when work is nearly due. | Disable the emails for my approaching deadlines.}
        - {switch: Showcase visits, on: Tell me when someone looks at my public page. | Notify me about visits to my showcase., off: I needn't know who looks at my public page. | Stop notifying me about visits to my showcase.}
        - {field: Forwarding address, values: noor@post.example | aziz@home.example, goals: "After I graduate, send my messages to {value}. | Set my forwarding address to {value}."}
    - page: Portfolio > Placements
      controls:
        - {form: Log placement, fields: {Employer: Arden Architects | City Planning Office, Hours: 40 | 120}, submit: Log, done: Placement logged, goals: "Record my {Hours} hours of work experience at {Employer}. | Log the placement I did with {Employer}."}
    - page: Account > Export
      controls:
        - {button: Download portfolio, done: Archive ready, goals: I want to keep all my work after leaving. | Download my entire portfolio as one file.}
    - page: Portfolio > Skills map
      visit: Which competencies do I still need evidence for? | Show me the map of my skills.
    - page: Showcase > Gallery
      visit: Let me see what other students have made. | Take me to the student showcase gallery.
