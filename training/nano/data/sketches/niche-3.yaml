# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Turnout
  language: en
  cannot: Retire the old station mascot. | Test the smoke alarm at my house. | Pay my water bill.
  pages:
    - page: Station > Apparatus
      visit: Which trucks do we have? | Open the apparatus board.
      text: Weekly checks are due on Sunday
      controls:
        - rows: [Engine 3 ; Bay A, Engine 31 ; Bay B, Ladder 7 ; Bay C, Brush 2 ; Yard, Tanker 9 ; Annex]
          open: "Get me the service history of {0}. | What is parked in {1}?"
          each:
            - {switch: In service, on: "{0} is back from the workshop. | Return {0} to service.", off: "The pump failed on {0}, so it can't respond. | Take {0} out of service."}
            - {button: Log check, done: Check logged, goals: "I have been over {0} and all is well. | Log the weekly check for {0}."}
            - {button: Retire, danger: yes, done: Vehicle retired, goals: "{0} was sold at auction. | Retire {0} from the fleet."}
    - page: Station > Roster
      controls:
        - rows: [Carla Jimenez ; Badge 114, Duane Fisk ; Badge 141, Hana Sorensen ; Badge 208, Malik Toure ; Badge 233, Pete Yoder ; Badge 260]
          each:
            - {choice: Rank, options: Probationer | Firefighter | Lieutenant | Captain, goals: "{0} was sworn in as {option}. | Change {1} to {option}."}
            - {button: Place on medical leave, done: Leave recorded, goals: "{0} broke an ankle and is off for a while. | Put {1} on medical leave."}
            - {button: Recertify, done: Certification renewed, goals: "{0} passed the refresher course. | Recertify {1}."}
    - page: Responder > Paging
      controls:
        - {switch: Override silent mode, on: Call-outs must wake me even when my phone is muted. | Let pages override silent mode., off: Respect my phone's mute switch. | Stop overriding silent mode.}
        - {switch: Medical calls, on: Page me for ambulance assists too. | Include medical calls., off: I only want fires and rescues. | Leave me out of medical calls.}
        - {switch: Mutual aid calls, on: Alert me when neighbouring towns need help. | Turn on mutual aid pages., off: Keep my alerts to our own district. | No mutual aid calls.}
        - {button: Send test page, done: Test page sent, goals: I want to be sure that my alerts come through. | Send me a test page.}
    - page: Responder > My details
      visit: Review my personal information. | Open my details.
      controls:
        - {field: Minutes from station, values: 4 | 9 | 12, goals: "It takes me {value} minutes to get in. | Update my travel time to {value}."}
        - {choice: Blood group, options: O negative | A positive | B positive, goals: "For the record I am {option}. | Put {option} as my blood group."}
    - page: Chief > Dispatch rules
      controls:
        - {choice: Re-tone after, options: 2 minutes | 4 minutes | 6 minutes, goals: "Page again if no crew answers within {option}. | Re-tone after {option}."}
        - {field: Minimum crew, values: 3 | 4 | 5, goals: "No truck rolls with fewer than {value} aboard. | Set minimum crew to {value}."}
        - {switch: Outdoor siren, on: Sound the roof horn for call-outs. | Use the outdoor siren., off: The neighbours hate the noise from the roof. | Silence the outdoor siren.}
- app: Inkwell Chair
  language: en
  cannot: Remove the tattoo from my wrist. | Refund the ink supplier. | Block out the sun in the front window.
  pages:
    - page: Studio > Enquiries
      visit: Has anyone new written in? | Show enquiries.
      controls:
        - rows: [Jade Morrow ; Koi sleeve, Nico Ferri ; Script on ribs, Olu Bankole ; Cover-up, Tess Winter ; Fine-line fern, Vik Rao ; Portrait of a dog]
          open: "Read what {0} sent. | Open the {1} enquiry."
          each:
            - {button: Take on, done: Enquiry accepted, goals: "I'd love to do the {1}. | Take on {0}."}
            - {button: Pass, done: Enquiry declined, goals: "The {1} isn't my style. | Politely turn {0} down."}
            - {button: Block client, danger: yes, done: Client blocked, goals: "{0} was abusive and must never contact us again. | Block {0}."}
    - page: Studio > Deposits
      controls:
        - rows: [Aron Leith ; DP-72 ; 80, Bianca Sol ; DP-75 ; 150, Cy Novak ; DP-79 ; 50, Dara Quinn ; DP-83 ; 200]
          each:
            - {button: Refund, done: Deposit refunded, goals: "Give {0} the money back. | Refund {1}."}
            - {button: Forfeit, danger: yes, done: Deposit forfeited, goals: "{0} didn't show, so we keep the money. | Forfeit {1}."}
            - {button: Carry over, done: Deposit carried over, goals: "Apply what {0} paid to the next sitting. | Carry {1} over."}
    - page: Artist > Public page
      controls:
        - {switch: Books open, on: I'm taking new clients again. | Open my books., off: I am full until spring. | Close my books.}
        - {field: Handle, values: "@thornandneedle | @mara.inks", goals: "My social name is now {value}. | Change my handle to {value}."}
        - {choice: Speciality, options: Blackwork | Traditional | Realism | Dotwork, goals: "Advertise me as a {option} artist. | My speciality is {option}."}
    - page: Artist > Rates and payouts
      controls:
        - {field: Hourly rate, values: 110 | 135, goals: "I charge {value} an hour now. | Put my hourly rate up to {value}."}
        - {field: Day rate, values: 600 | 750, goals: "A full day with me is {value}. | Make the day rate {value}."}
        - {choice: Payout schedule, options: Daily | Weekly | Monthly, goals: "Send my earnings {option}. | I'd prefer {option} payouts."}
        - {button: Disconnect bank, danger: yes, done: Bank disconnected, goals: That current account is closed so unlink it. | Disconnect my bank.}
    - page: Owner > Policies
      controls:
        - {switch: Photo ID at booking, on: Clients must prove their age up front. | Ask for photo ID at booking., off: We will check age at the door instead. | Don't ask for ID online.}
        - {switch: Aftercare email, on: Send healing instructions after each session. | Enable the aftercare email., off: We hand out a healing leaflet so skip the message. | Disable the aftercare email.}
        - {choice: Free touch-up window, options: 1 month | 3 months | 1 year, goals: "Fixes are on the house for {option}. | Offer free touch-ups for {option}."}
- app: Domequeue
  language: en
  cannot: Abort the rocket launch. | Name a star after my mother. | Clear the clouds for tonight.
  pages:
    - page: Observing > Queue
      visit: What will the telescope look at tonight? | View the queue.
      controls:
        - rows: [M31 ; OB-4410 ; 40 min, M13 ; OB-4412 ; 15 min, NGC 7000 ; OB-4419 ; 90 min, Saturn ; OB-4425 ; 5 min, Comet Ilves ; OB-4431 ; 25 min]
          open: "Show the plan for {0}. | Open block {1}."
          each:
            - {button: Suspend, done: Block suspended, goals: "The moon is too bright for {0}, park it for now. | Suspend {1}."}
            - {button: Abort, danger: yes, done: Block aborted, goals: "Give up on {0} altogether. | Abort {1}."}
            - {choice: Filter, options: Luminance | H-alpha | Oxygen III, goals: "Shoot {0} in {option}. | Swap the filter on {1} to {option}."}
    - page: Committee > Proposals
      controls:
        - rows: [Exoplanet transits ; Dr Anand ; 30 h, Variable stars ; Ms Brekke ; 12 h, School outreach ; Mr Coyle ; 4 h, Asteroid shapes ; Dr Dlamini ; 22 h]
          each:
            - {button: Award time, done: Time awarded, goals: "{1} gets the hours requested. | Award time to {0}."}
            - {button: Waitlist, done: Waitlisted, goals: "Keep {0} in reserve in case nights free up. | Waitlist {1}."}
            - {button: Recuse myself, done: You are recused, goals: "I work with {1} so I shouldn't judge this one. | Recuse me from {0}."}
    - page: Observer > Preferences
      controls:
        - {choice: Clock, options: UTC | Local | Sidereal, goals: "Give me times in {option}. | Set the clock to {option}."}
        - {switch: Red screen, on: Protect my night vision. | Switch to the red screen., off: It's daytime so use normal colours. | Turn the red screen off.}
        - {choice: Download format, options: FITS | TIFF | JPEG, goals: "I want my images as {option}. | Default downloads to {option}."}
    - page: Observer > Credit and data
      controls:
        - {field: Affiliation, values: Tarn Valley College | Independent, goals: "Credit my work to {value}. | Change my affiliation to {value}."}
        - {choice: Embargo, options: None | 6 months | 18 months, goals: "Set my embargo to {option}. | I'd like an embargo of {option}.", says: {None: Let everyone see my frames straight away.}}
        - {button: Rotate access key, done: New key issued, goals: I pasted my key in a public forum by accident. | Rotate my access key.}
    - page: Operations > Safety limits
      controls:
        - {field: Wind limit, values: 35 km/h | 50 km/h, goals: "Shut the roof when gusts pass {value}. | Make the wind limit {value}."}
        - {switch: Remote control, on: Let members steer the telescope from home. | Allow remote control., off: An engineer is inside so nobody may move it from afar. | Lock out remote control.}
        - {button: Close dome now, done: Dome closing, goals: It has started raining on the mirror! | Close the dome.}
- app: Acorn Room
  language: en
  cannot: Delete the photo of Milo painting. | Enrol myself on a first aid course. | Cancel the rain on sports day.
  pages:
    - page: Family > Collectors
      visit: Who is allowed to fetch my child? | Open collectors.
      controls:
        - rows: [June Hartley ; grandmother, Ray Hartley ; grandfather, Sofia Lemos ; nanny, Ben Achebe ; neighbour]
          open: "Look at {0}'s entry. | Show the details for our {1}."
          each:
            - {switch: May collect, on: "{0} can pick the kids up. | Authorise our {1} to collect.", off: "Don't hand the children to {0}. | The {1} may not collect any more."}
            - {choice: Call order, options: First | Second | Last, goals: "In an emergency ring {0} {option}. | Put the {1} {option} in the call order."}
            - {button: Reissue password, done: New password sent, goals: "{0} forgot the door word. | Reissue the {1}'s password."}
    - page: Family > Sessions
      controls:
        - rows: [Monday morning ; Ducklings room, Tuesday afternoon ; Forest school, Thursday full day ; Owls room, Friday breakfast ; Early club]
          each:
            - {button: Report absent, done: Absence noted, goals: "Milo has a temperature and will miss {0}. | Report an absence for {1}."}
            - {button: Give up place, danger: yes, done: Place released, goals: "We won't need {0} ever again. | Give up our {1} place."}
            - {button: Add late pickup, done: Late pickup added, goals: "I'll be held up at work after {0}. | Add a late pickup to {1}."}
    - page: Child > Care notes
      controls:
        - {field: Allergies, values: Sesame | Egg | Kiwi, goals: "He comes out in a rash from {value}. | Record an allergy to {value}."}
        - {choice: Longest nap, options: 30 minutes | 1 hour | 2 hours, goals: "Wake him after {option}. | Limit naps to {option}."}
        - {field: Comforter, values: Blue rabbit | Muslin cloth, goals: "He settles best with his {value}. | Note {value} as the comforter."}
    - page: Child > Consents
      controls:
        - {switch: Sun cream, on: Staff may put sunblock on him. | Consent to sun cream., off: Please don't apply any sunscreen. | Withdraw sun cream consent.}
        - {switch: Local outings, on: He can go on walks to the park. | Allow local outings., off: He must stay on the premises. | Say no to outings.}
        - {switch: Photos in class feed, on: Other parents may see him in group pictures. | Allow class feed photos., off: Keep him out of pictures that other parents see. | No photos in the class feed.}
        - {switch: Photos in marketing, on: You may put him in the brochure. | Allow marketing photos., off: Never use his image in adverts. | Refuse marketing photos.}
    - page: Parent account > Billing
      controls:
        - {field: Funding code, values: 5001 2277 | 5009 8140, goals: "The council sent voucher number {value}. | Enter funding code {value}."}
        - {switch: Split invoices between parents, on: His father and I each pay half. | Split our invoices., off: Send one bill for the lot. | Stop splitting invoices.}
        - {button: Email tax statement, done: Statement emailed, goals: My accountant needs last year's childcare total. | Email me the tax statement.}
- app: Gavelry
  language: en
  cannot: Withdraw cash from my savings. | Have my piano tuned. | Delete my question about the clock.
  pages:
    - page: Selling > Consignments
      visit: What have I put up for sale? | Go to my consignments.
      controls:
        - rows: [Lot 41 ; Walnut bureau, Lot 114 ; Carriage clock, Lot 141 ; Silver teapot, Lot 206 ; Harbour watercolour, Lot 319 ; Tin robot]
          open: "See how the {1} is catalogued. | View {0}."
          each:
            - {field: Reserve, values: 150 | 400 | 900, goals: "Don't let the {1} go for under {value}. | Put a reserve of {value} on {0}."}
            - {button: Withdraw, danger: yes, done: Lot withdrawn, goals: "I've decided to keep the {1}. | Withdraw {0}."}
            - {button: Re-offer, done: Entered in the next sale, goals: "Try the {1} again at the next auction. | Re-offer {0}."}
    - page: Buying > Absentee bids
      controls:
        - rows: [Kilim runner ; B-8802, Brass sextant ; B-8815, Jade pendant ; B-8821, Oak settle ; B-8840]
          each:
            - {button: Retract, done: Bid retracted, goals: "I no longer want the {0}. | Retract bid {1}."}
            - {button: Request condition report, done: Report requested, goals: "Ask whether the {0} has any damage. | Get a condition report for {1}."}
            - {switch: Phone me for this lot, on: "Ring me when the {0} comes up. | I want a phone line for {1}.", off: "No need to call about the {0}. | Drop the phone line on {1}."}
    - page: Client > Bidding profile
      controls:
        - {field: Spending cap, values: 2000 | 5000, goals: "Stop me once I have spent {value}. | Set my cap to {value}."}
        - {switch: Trade buyer, on: I purchase for my antiques business. | Register me as a trade buyer., off: I'm only a private collector. | Remove my trade status.}
        - {choice: After winning, options: I will collect | Post it | Use my carrier, goals: "Set after winning to {option}. | Choose {option} for things I win.", says: {Post it: Mail my purchases to me.}}
    - page: Client > Correspondence
      controls:
        - {switch: Printed catalogues, on: I like getting the sale books by post. | Send printed catalogues., off: Save paper and stop posting me things. | Cancel the printed catalogues.}
        - {switch: Outbid alerts, on: Tell me if someone goes higher. | Turn on outbid alerts., off: I don't want to know when I'm beaten. | Turn off outbid alerts.}
        - {choice: Salutation, options: Mr | Ms | Dr | Mx, goals: "Address me as {option}. | My title should be {option}."}
    - page: Client > Verification
      visit: Am I cleared to bid? | Open verification.
      controls:
        - {button: Resend confirmation email, done: Email sent, goals: The link to prove my address never came. | Resend the confirmation email.}
        - {button: Delete ID documents, danger: yes, done: Documents deleted, goals: Get rid of the passport scan you hold. | Delete my ID documents.}
- app: Tallyhouse Co-op
  language: en
  cannot: Suspend a shelf from my ceiling. | Vote in the general election. | Close the window in the stairwell.
  pages:
    - page: Governance > Motions
      visit: What are we voting on? | List the motions.
      controls:
        - rows: [Solar roof ; 2026/11 ; Greta Holm, Bike shelter ; 2026/12 ; Yusuf Kaya, Pet policy ; 2026/14 ; Lin Shaw, Guest flat fee ; 2026/15 ; Abel Costa]
          open: "Read the wording of {0}. | What is {2} proposing?"
          each:
            - {choice: My vote, options: For | Against | Abstain, goals: "Put me down as {option} on {0}. | On motion {1} my vote is {option}."}
            - {button: Second, done: Motion seconded, goals: "Back {2} so that the idea gets debated. | Second the {0} motion."}
            - {button: Postpone, done: Motion postponed, goals: "Leave {0} until the next meeting. | Postpone {1}."}
    - page: Building > Repairs
      controls:
        - rows: [Lift stuck ; R-401, Intercom dead ; R-406, Damp in cellar ; R-412, Dryer noise ; R-415, Gutter overflow ; R-420]
          each:
            - {button: Resolve, done: Repair resolved, goals: "The {0} problem is fixed. | Resolve {1}."}
            - {button: Escalate, done: Sent to the board, goals: "Nobody is dealing with {0}, take it to the board. | Escalate {1}."}
            - {button: Mark duplicate, done: Marked as a duplicate, goals: "{0} had been reported already. | {1} is a duplicate."}
    - page: Member > Household
      controls:
        - {field: Name on doorbell, values: Holm and Berg | The Kayas, goals: "Our buzzer should say {value}. | Change the doorbell name to {value}."}
        - {field: Number plate, values: KLM 482 | TRV 019, goals: "My new car is {value}. | Register plate {value}."}
        - {switch: Neighbours may take parcels, on: Deliveries can be left next door. | Let neighbours take my parcels., off: Only give packages to me. | Neighbours shouldn't accept my parcels.}
        - {button: Give notice, danger: yes, done: Notice given, goals: We are moving out. | Give notice on my flat.}
    - page: Member > Participation
      controls:
        - {field: Standing proxy, values: Lin Shaw | Abel Costa, goals: "{value} votes for me when I'm away. | Appoint {value} as my proxy."}
        - {choice: Working group, options: Garden | Finance | Social | Maintenance, goals: "I'd like to help with {option}. | Move me to the {option} group."}
    - page: Board > Bylaws
      controls:
        - {choice: Quorum, options: One quarter | One third | Half, goals: "{option} of members must attend for a vote to count. | Set quorum to {option}."}
        - {switch: Secret ballots, on: Hide who voted which way. | Use secret ballots., off: Votes should be on the record by name. | End secret ballots.}
        - {switch: Subletting, on: Members may rent their flats out. | Permit subletting., off: Nobody may rent a flat to outsiders. | Ban subletting.}
