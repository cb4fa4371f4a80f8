# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Plotkeeper
  language: en
  cannot: Delete the photo of my marrows. | Order a skip for the weekend. | Transfer my shed key to a neighbour.
  pages:
    - page: Site > Plots
      visit: Who is growing where? | Bring up the plot register.
      text: 62 plots, 3 vacant | Inspections are held in May and September
      controls:
        - rows: [Plot 4A ; Doreen Pyle ; North field, Plot 4B ; Imran Sethi ; North field, Plot 17 ; Colm Brady ; Orchard side, Plot 23 ; Yuki Arai ; Brook end, Plot 32 ; Bea Nwosu ; Brook end]
          open: "Show me the details of {0}. | Look at the patch that {1} rents."
          each:
            - {button: Issue weed notice, done: Notice issued, goals: "{0} is overgrown, so warn the tenant. | Send {1} a weed notice."}
            - {button: End tenancy, danger: yes, done: Tenancy ended, goals: "{1} is moving away and giving the plot up. | End the tenancy on {0}."}
            - {choice: Inspection result, options: Pass | Advisory | Fail, goals: "Record {option} for the inspection of {0}. | {1}'s inspection came out as {option}."}
    - page: Site > Waiting list
      visit: See who is queuing for a plot. | Open the waiting list.
      controls:
        - rows: [Farah Lyle ; W-208, Gus Petersen ; W-211, Nell Abara ; W-215, Otto Kranz ; W-220]
          each:
            - {button: Offer plot, done: Offer sent, goals: "It is {0}'s turn for a patch. | Make applicant {1} an offer."}
            - {button: Defer, done: Deferred for a year, goals: "{0} would rather wait until next season. | Defer application {1}."}
            - {button: Strike off, danger: yes, done: Removed from the list, goals: "{0} is no longer interested. | Take {1} off the waiting list."}
    - page: My membership > Contact details
      controls:
        - {field: Mobile, values: 07700 900412 | 07700 900877, goals: "I have a new phone number, {value}. | Change my mobile to {value}."}
        - {field: Name on plot marker, values: The Pyles | Dot and Len, goals: "Our sign should read '{value}'. | Put {value} as the name on the plot marker."}
        - {switch: Listed in members' directory, on: Let other gardeners look me up. | Add me to the directory., off: I don't want other members finding my details. | Take me out of the members' directory.}
    - page: My membership > Alerts
      controls:
        - {switch: Frost warnings by text, on: Text me when a freezing night is coming. | Turn on SMS frost warnings., off: No more texts about frost. | Stop messaging my phone about cold nights.}
        - {switch: Frost warnings by email, on: Email me ahead of a frost. | I'd like cold-night warnings in my inbox., off: Stop the frost emails. | Keep frost warnings out of my inbox.}
        - {switch: Work party reminders, on: Remind me of the volunteer days. | Enable work party reminders., off: I can't help on volunteer days so quit reminding me. | Switch off work party reminders.}
        - {button: Delete my membership, danger: yes, done: Membership deleted, goals: I am leaving the association for good. | Delete my membership.}
    - page: Committee > Rents
      controls:
        - {field: Annual rent per rod, values: 9.50 | 11.00 | 12.25, goals: "The meeting voted for {value} a rod. | Set the yearly rent to {value}."}
        - {choice: Renewal month, options: January | April | October, goals: "Tenancies should roll over in {option}. | Make {option} the renewal month."}
        - {switch: Pensioner concession, on: Give retired tenants a discount. | Bring in the pensioner concession., off: Charge older members the full price. | Scrap the concession.}
    - page: Committee > Gate and water
      controls:
        - {field: Padlock code, values: 4417 | 9052, goals: "The gate now opens with {value}. | Update the padlock code to {value}."}
        - {button: Announce water shut-off, done: Announcement sent, goals: Tell everyone that the taps are going off for winter. | Announce the water shut-off.}
- app: Belayer Desk
  language: en
  cannot: Reset the leaderboard. | Freeze the price of day passes. | Book a physio for my finger.
  pages:
    - page: Front desk > Climbers
      visit: List the people who climb here. | Go to Climbers.
      controls:
        - rows: [Ines Varga ; M-30418 ; Monthly, Ines Vargas ; M-30481 ; Annual, Theo Mbeki ; M-29977 ; Student, Ravi Dunn ; M-31002 ; Monthly, Saskia Holt ; M-28650 ; Off-peak]
          open: "Open the record of {0}. | Who is member {1}?"
          each:
            - {button: Freeze, done: Membership frozen, goals: "{0} is injured and needs a break from paying. | Freeze {1}."}
            - {button: Terminate, danger: yes, done: Membership terminated, goals: "{0} is quitting the gym. | Terminate membership {1}."}
            - {switch: Lead certified, on: "{0} passed the lead test. | Mark {1} as lead certified.", off: "Withdraw {0}'s lead certification. | {1} may no longer lead climb."}
    - page: Setting > Routes
      text: Last reset 9 days ago
      visit: What is on the walls right now? | Show the routes.
      controls:
        - rows: [Pocket Change ; Cave ; Green, Slab Happy ; Slab ; Yellow, Crimp Tax ; Comp wall ; Black, Heel Turn ; Prow ; Purple]
          each:
            - {choice: Grade, options: V1 | V3 | V5 | V7, goals: "Regrade {0} as {option}. | The {2} problem feels more like {option}."}
            - {button: Close for repair, done: Route closed, goals: "A hold is spinning on {0}, keep people off it. | Close the {1} route for repair."}
            - {button: Strip, danger: yes, done: Route stripped, goals: "{0} has come off the wall for good. | Strip the {2} route."}
    - page: Admin > Waivers
      controls:
        - {choice: Waiver valid for, options: 6 months | 12 months | Indefinitely, goals: "Waivers should last {option}. | Set waiver validity to {option}.", says: {Indefinitely: Never make people sign again.}}
        - {switch: Guardian signature under 18, on: Minors need a parent to sign. | Require a guardian signature., off: Let teenagers sign for themselves. | Drop the guardian signature rule.}
        - {button: Force everyone to re-sign, danger: yes, done: All waivers expired, goals: The legal text changed so all climbers must agree again. | Force a re-sign.}
    - page: Admin > Capacity
      controls:
        - {field: Maximum occupancy, values: 120 | 85 | 150, goals: "Fire rules allow only {value} people inside. | Cap occupancy at {value}."}
        - {switch: Show live count on website, on: Let people see online how busy we are. | Publish the live count., off: Hide the crowd meter from the public. | Take the live count off the website.}
    - page: Me > Staff profile
      controls:
        - {field: Setter initials, values: KJ | MRO, goals: "Tag my routes with {value}. | My setter initials are {value}."}
        - {choice: Grade scale, options: Hueco | Fontainebleau | Colour circuits, goals: "I think in {option}, show difficulty that way. | Switch my grade scale to {option}."}
        - {field: Emergency contact, values: Pia Holt | Marcus Dunn, goals: "If I get hurt, ring {value}. | Make {value} my emergency contact."}
    - page: Me > Security
      controls:
        - {switch: Ask for PIN at till, on: Nobody should use the register as me without a code. | Ask for my PIN at the till., off: Stop asking for my PIN on each sale. | Disable the till PIN.}
        - {button: Sign out other terminals, done: Other terminals signed out, goals: I left myself logged in at the cafe counter. | End my sessions on other terminals.}
        - {button: Reset PIN, done: A new PIN was emailed, goals: I forgot my till code. | Reset my PIN.}
- app: Hivelog
  language: en
  cannot: Merge my account with my wife's. | Export the honey to Norway. | Identify this wasp from a picture.
  pages:
    - page: Apiary > Colonies
      visit: How are my bees doing? | Open the colony list.
      controls:
        - rows: [Bramble ; H-01 ; Home orchard, Clover ; H-02 ; Home orchard, Heather ; H-07 ; Moor, Linden ; H-09 ; School roof, Thistle ; H-10 ; Moor]
          open: "Let me see the {0} colony. | Open hive {1}."
          each:
            - {button: Mark swarmed, done: Marked as swarmed, goals: "Half of {0} flew off with the old queen. | Note that {1} has swarmed."}
            - {button: Mark dead-out, danger: yes, done: Marked as lost, goals: "{0} did not survive the winter. | Record {1} as a dead-out."}
            - {choice: Temper, options: Calm | Runny | Defensive, goals: "{0} was {option} today. | Rate the temper of {1} as {option}."}
            - {switch: Quarantined, on: "I suspect foulbrood in {0}, isolate it. | Quarantine {1}.", off: "The inspector gave {0} the all-clear. | Lift the quarantine on {1}."}
    - page: Harvest > Batches
      controls:
        - rows: [Spring blossom ; L2601 ; 38 jars, Lime flower ; L2604 ; 22 jars, Ling heather ; L2609 ; 51 jars, Ivy ; L2612 ; 9 jars]
          each:
            - {button: Release for sale, done: Batch released, goals: "The {0} honey can go on the stall. | Release lot {1}."}
            - {button: Recall, danger: yes, done: Batch recalled, goals: "Lot {1} is fermenting and buyers must return it. | Recall the {0} batch."}
        - form: Log extraction
          fields: {Forage: Borage | Rapeseed | Chestnut, Weight in kg: 14 | 27 | 6}
          submit: Log it
          done: Extraction logged
          goals: "We spun {Weight in kg} kg of {Forage} today. | Log an extraction of {Forage} honey."
    - page: Account > Keeper profile
      visit: Show my own details. | Open the keeper profile.
      controls:
        - {field: Registration number, values: BK-55120 | BK-70431, goals: "The ministry gave me the number {value}. | Enter {value} as my registration."}
        - {switch: Available for swarm calls, on: The public may ring me to collect stray bees. | List me for swarm calls., off: I have no spare boxes so stop sending me swarms. | Make me unavailable for swarm calls.}
    - page: Account > Privacy
      controls:
        - {choice: Apiary location shown as, options: Exact pin | Nearest town | Hidden, goals: "Show my location as {option}. | Change apiary location to {option}.", says: {Hidden: Hive thieves are about so nobody should see where I keep them.}}
        - {switch: Share mite counts with researchers, on: Scientists may use my varroa figures. | Share my mite counts., off: Keep my varroa data to myself. | Opt out of research sharing.}
        - {button: Export my records, done: Export started, goals: I want a copy of everything I have logged. | Export my records.}
    - page: Preferences
      controls:
        - {choice: Hive type, options: Langstroth | National | Top bar | Warre, goals: "My boxes are all {option}. | Default to {option} hives."}
        - {choice: Inspection interval, options: 7 days | 10 days | 14 days, goals: "Nudge me to open the hives every {option}. | Use an inspection interval of {option}."}
        - {switch: Spray alerts, about: Farms within 3 km, on: Warn me when nearby farms use pesticide. | Get spray alerts., off: I don't need to hear about crop spraying. | Mute spray alerts.}
- app: Berthmaster
  language: en
  cannot: Void my fishing licence. | Get tomorrow's tide table printed. | Remove the barnacles from Kittiwake.
  pages:
    - page: Harbour > Arrivals
      visit: Which boats are due in? | Show today's arrivals.
      controls:
        - rows: [Kittiwake ; V-771 ; Anders Moe, Sea Thrift ; V-774 ; Paula Reyes, Sea Drift ; V-779 ; Jun Takeda, Halcyon II ; V-783 ; Moira Flett, Tern ; V-790 ; Idris Bello]
          open: "Bring up the visit of {0}. | What do we have on {2}'s boat?"
          each:
            - {button: Mark alongside, done: Vessel alongside, goals: "{0} has just tied up. | Mark {1} as alongside."}
            - {button: No-show, done: Marked as a no-show, goals: "{2} never turned up. | Put {0} down as a no-show."}
            - {choice: Pontoon, options: Alder | Birch | Hammerhead | Fuel quay, goals: "Send {0} to {option}. | {2} should moor at {option}."}
            - {switch: Shore power, on: "{0} wants electricity. | Turn on shore power for {1}.", off: "Unplug {0}. | Cut the shore power to {2}'s boat."}
    - page: Office > Mooring fees
      controls:
        - rows: [MF-5501 ; Lars Eide ; 420.00, MF-5502 ; Cora Whitlow ; 96.00, MF-5510 ; Dmitri Sokol ; 1310.00, MF-5517 ; Amara Diop ; 58.50]
          each:
            - {button: Mark paid, done: Payment recorded, goals: "{1} settled up in cash. | Mark {0} paid."}
            - {button: Chase, done: Reminder sent, goals: "Remind {1} that we are still owed money. | Chase {0}."}
            - {button: Void, danger: yes, done: Invoice voided, goals: "{0} was raised by mistake. | Void the bill for {1}."}
    - page: Administration > Marina details
      controls:
        - {field: VHF channel, values: 80 | 37 | 12, goals: "Skippers should radio us on {value}. | Our VHF channel is now {value}."}
        - {field: Maximum draught, values: 2.4 m | 3.1 m, goals: "After dredging we can take keels down to {value}. | Set the maximum draught to {value}."}
        - {choice: Charge by, options: Overall length | Berth size | Deck area, goals: "Base our prices on {option}. | Charge by {option} from now on."}
    - page: Administration > Online booking
      controls:
        - {switch: Instant confirmation, on: Accept visitors' bookings without anyone reviewing them. | Use instant confirmation., off: I want to vet each booking first. | Disable instant confirmation.}
        - {switch: Proof of insurance required, on: Uninsured boats must not be able to book. | Require proof of insurance., off: Stop asking for policy documents. | Make insurance proof optional.}
        - {switch: Allow rafting, on: Boats may tie up against each other when we are full. | Allow rafting., off: One boat to a berth only. | Forbid rafting.}
    - page: Your account
      visit: Take me to my own settings. | Open my account.
      controls:
        - {choice: Watch, options: Morning | Afternoon | Night, goals: "I have moved to the {option} shift. | Set my watch to {option}."}
        - {switch: Gale warnings, on: Alert me to high winds. | Subscribe me to gale warnings., off: I get storm alerts elsewhere so drop them here. | Unsubscribe from gale warnings.}
        - {button: Report fob lost, done: Fob disabled, goals: My gate key fell in the water. | Report my fob as lost.}
- app: Tutti
  language: en
  cannot: Transpose the anthem down a tone. | Leave a review of the concert hall. | Return my concert ticket.
  pages:
    - page: Ensemble > Singers
      visit: Who is in the choir? | Open the list of singers.
      controls:
        - rows: [Agnes Thorne ; since 2014, Bilal Karim ; since 2021, Clemency Oh ; since 2019, Dov Mandel ; since 2023, Esi Quaye ; since 2016]
          open: "View {0}'s card. | What do we know about {0}?"
          each:
            - {choice: Voice part, options: Soprano | Alto | Tenor | Bass, goals: "{0} sings {option} now. | Move {0} to the {option} section."}
            - {switch: Section leader, on: "Put {0} in charge of the section. | Make {0} a section leader.", off: "{0} is stepping down from leading. | Unmark {0} as section leader."}
            - {button: Grant sabbatical, done: On sabbatical, goals: "{0} is taking a term off. | Grant {0} a sabbatical."}
            - {button: Move to alumni, done: Moved to alumni, goals: "{0} has retired from singing with us. | List {0} among the alumni."}
    - page: Library > Hired scores
      text: Rub out pencil marks before returning
      controls:
        - rows: [Requiem in D ; 48 copies ; Larkfield Music, Winter Canticles ; 40 copies ; County Library, Mass for Five Voices ; 36 copies ; Oriel Hire, Sea Songs ; 52 copies ; Bellwether Press]
          each:
            - {button: Extend hire, done: Hire extended, goals: "We need {0} for another month. | Extend the loan from {2}."}
            - {button: Mark returned, done: Set returned, goals: "I posted {0} back this morning. | Mark the {2} set as returned."}
    - page: My profile > About me
      controls:
        - {field: Name in programmes, values: A. M. Thorne | Aggie Thorne, goals: "Print me as '{value}' in the concert booklet. | Change my programme name to {value}."}
        - {field: Height for risers, values: 162 cm | 181 cm, goals: "I am {value} tall. | Enter {value} for the riser plan."}
        - {switch: Consider me for solos, on: I'd love to sing something on my own. | Put me forward for solos., off: I would rather stay in the chorus. | Don't consider me for solos.}
    - page: My profile > Permissions
      controls:
        - {switch: Photo consent, on: You may use pictures of me. | Give photo consent., off: Keep my face out of the publicity. | Withdraw my photo consent.}
        - {switch: Lift sharing, on: I can drive others to rehearsal. | Join lift sharing., off: I sold my car and can't take passengers. | Opt me out of lift sharing.}
        - {button: Leave ensemble, danger: yes, done: You have left, goals: I am resigning from the choir. | Leave the ensemble.}
    - page: Manage > Rehearsal rules
      controls:
        - {choice: Minimum attendance, options: 50% | 70% | 85%, goals: "People must come to {option} of rehearsals to perform. | Set minimum attendance at {option}."}
        - {choice: Rehearsal night, options: Monday | Wednesday | Thursday, goals: "We meet on {option} from next term. | Change the rehearsal night to {option}."}
        - {switch: Self check-in, on: Let singers tick themselves present. | Allow self check-in., off: Only the secretary should take the register. | Turn self check-in off.}
    - page: Manage > Subscriptions
      controls:
        - {field: Termly dues, values: 45 | 60, goals: "Membership costs {value} a term now. | Raise the dues to {value}."}
        - {button: Remind non-payers, done: Reminders sent, goals: Nudge everyone who still owes us. | Send reminders to the non-payers.}
- app: Coldchain Bench
  language: en
  cannot: Revoke my published paper. | Discard the draft of my grant application. | Buy more pipette tips.
  pages:
    - page: Inventory > Specimens
      visit: What is in the freezers? | Browse specimens.
      controls:
        - rows: [BX-0091 ; Plasma ; Dr Ferreira, BX-0019 ; Liver biopsy ; Dr Haddad, BX-0144 ; Saliva ; Dr Lindgren, BX-0207 ; Cord blood ; Dr Osei, BX-0233 ; Tumour RNA ; Dr Pak]
          open: "Display specimen {0}. | I need the history of the {1} sample."
          each:
            - {button: Check out, done: Specimen checked out, goals: "I am taking {0} to my bench. | Check out the {1} sample."}
            - {button: Flag thawed, done: Thaw recorded, goals: "{0} was left out and melted. | Flag {2}'s sample as thawed."}
            - {button: Discard, danger: yes, done: Specimen discarded, goals: "The donor of {0} withdrew consent, so destroy it. | Discard the {1}."}
    - page: Governance > Access requests
      controls:
        - rows: [AR-61 ; Noor Siddiq ; Cardiology, AR-62 ; Felix Brandt ; Genomics core, AR-65 ; Tamsin Rowe ; Virology, AR-68 ; Kwame Addo ; Paediatrics]
          each:
            - {button: Approve, done: Request approved, goals: "{1} may have the material. | Approve {0}."}
            - {button: Decline, done: Request declined, goals: "Say no to {2}. | Decline {1}'s request."}
            - {button: Refer to ethics, done: Referred, goals: "The review board has to look at {0} first. | Refer {1}'s request to ethics."}
    - page: Governance > Users
      controls:
        - rows: [mokafor ; Mina Okafor, jlaurent ; Jules Laurent, jlauren ; Jo Lauren, tvu ; Thanh Vu]
          each:
            - {choice: Role, options: Viewer | Technician | Custodian, goals: "{1} should be a {option}. | Give {0} the {option} role."}
            - {button: Suspend, done: User suspended, goals: "{1}'s safety training lapsed, block the login for now. | Suspend {0}."}
    - page: Configuration > Alarms
      controls:
        - {field: Alarm threshold, values: "-70 | -65", goals: "Sound the alarm when a freezer warms past {value}. | Use {value} as the threshold."}
        - {choice: Escalate after, options: 5 minutes | 15 minutes | 1 hour, goals: "Call the manager if nobody reacts in {option}. | Escalate after {option}."}
        - {switch: Door-ajar alarm, on: Beep when a freezer is left open. | Arm the door-ajar alarm., off: We are restocking so silence the open-door beeping. | Disarm the door alarm.}
    - page: Configuration > Labels
      controls:
        - {choice: Symbology, options: Data Matrix | QR | Code 128, goals: "Our scanners read {option}. | Print barcodes as {option}."}
        - {button: Print test label, done: Test label printed, goals: Check that the sticker printer works. | Print a test label.}
    - page: Profile
      controls:
        - {field: Cost centre, values: CC-4102 | CC-7788, goals: "Bill my storage to {value}. | My cost centre changed to {value}."}
        - {switch: On call, on: Ring me for emergencies this weekend. | Put me on call., off: My duty week is over. | Take me off call.}
        - {button: Revoke API token, danger: yes, done: Token revoked, goals: My script's key has leaked. | Revoke my API token.}
