# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Lingobooth
  language: en
  cannot: Translate this contract for me. | Cancel my phone contract. | Hide the client's rude review.
  pages:
    - page: Work > Assignments
      visit: Where am I interpreting this week? | Open assignments.
      controls:
        - rows: [Custody hearing ; J-2290 ; County Court, Antenatal scan ; J-2294 ; St Brigid's, Parents' evening ; J-2301 ; Moorside School, Asylum interview ; J-2310 ; Border Office]
          open: "Read the briefing for the {0}. | Show job {1}."
          each:
            - {button: Confirm attendance, done: Attendance confirmed, goals: "Tell {2} I'll be there. | Confirm {1}."}
            - {button: Hand back, done: Job handed back, goals: "I can't make the {0} after all. | Hand back {1}."}
            - {button: Client did not attend, done: Non-attendance logged, goals: "I waited at {2} and nobody came. | Log that the client missed the {0}."}
    - page: Work > Timesheets
      controls:
        - rows: [Week 11 ; TS-611, Week 12 ; TS-640, Week 13 ; TS-668, Week 14 ; TS-702]
          each:
            - {button: Sign, done: Timesheet signed, goals: "My hours for {0} are right. | Sign {1}."}
            - {button: Dispute, done: Dispute opened, goals: "{0} is two hours short. | Dispute {1}."}
    - page: Profile > Skills
      controls:
        - {choice: Main language, options: Polish | Tigrinya | Farsi | Cantonese, goals: "I mostly work in {option}. | List {option} as my main language."}
        - {switch: Video interpreting, on: I can work over a webcam. | Offer video interpreting., off: In-person and phone only for me. | Stop offering video.}
        - {switch: Legal settings, on: I've qualified for court work. | Tick legal settings., off: No more police stations or courts. | Untick legal settings.}
    - page: Profile > Tax and pay
      controls:
        - {field: VAT number, values: GB 204 7719 | GB 881 0356, goals: "Put {value} on my invoices for VAT. | My VAT number is {value}."}
        - {switch: Self-billing, on: Let the agency write my invoices for me. | Agree to self-billing., off: I will raise my own invoices. | Opt out of self-billing.}
    - page: Profile > Visibility
      controls:
        - {switch: Show surname to clients, on: Clients can know my full name. | Show my surname., off: First name only as the community is small. | Hide my surname.}
        - {button: Hide profile for 30 days, done: Profile hidden, goals: I need a month off from offers. | Hide my profile for a while.}
        - {button: Cancel registration, danger: yes, done: Registration cancelled, goals: I'm leaving the agency permanently. | Cancel my registration.}
- app: Ridgewarden
  language: en
  cannot: Close my bank account. | Hire walking boots. | Revoke the planning consent for the wind farm.
  pages:
    - page: Park > Trails
      visit: Which paths are open? | Show trail status.
      controls:
        - rows: [Eagle Ridge ; TR-4, Eagle Lake Loop ; TR-5, Miners' Way ; TR-11, Cascade Steps ; TR-16, Juniper Flats ; TR-20]
          open: "Get the ranger notes for {0}. | Open {1}."
          each:
            - {button: Close trail, done: Trail closed, goals: "A landslide has made {0} unsafe. | Close {1}."}
            - {choice: Condition, options: Dry | Muddy | Icy | Flooded, goals: "Walkers say {0} is {option}. | Report {1} as {option}."}
            - {switch: Dogs allowed, on: "Nesting is over, so pets can return to {0}. | Allow dogs on {1}.", off: "Keep pets off {0}. | Ban dogs from {1}."}
    - page: Park > Backcountry permits
      controls:
        - rows: [Lindqvist party ; BP-9031, Okoye party ; BP-9036, Scout Troop 12 ; BP-9044, Marchetti party ; BP-9050]
          each:
            - {button: Check back in, done: Party checked in, goals: "The {0} got down safely. | Check {1} back in."}
            - {button: Mark overdue, done: Marked overdue, goals: "The {0} should have returned last night. | Mark {1} overdue."}
            - {button: Revoke, danger: yes, done: Permit revoked, goals: "The {0} lit an illegal fire and loses the right to camp. | Revoke {1}."}
    - page: Admin > Restrictions
      controls:
        - {choice: Fire danger, options: Low | Moderate | High | Extreme, goals: "Wildfire risk is {option} today. | Post the fire danger as {option}."}
        - {field: Nightly quota, values: 40 | 75, goals: "Let only {value} people camp each night. | Change the quota to {value}."}
        - {switch: Bear canisters mandatory, on: Campers must carry animal-proof food tubs. | Make bear canisters mandatory., off: Hanging food is enough again. | Make canisters optional.}
    - page: Admin > Integrations
      controls:
        - {switch: Trailhead displays, on: Push notices to the car park screens. | Connect the trailhead displays., off: Stop updating the car park screens. | Disconnect the displays.}
        - {button: Resync weather station, done: Sync started, goals: The summit temperature is stuck on yesterday's. | Resync the weather station.}
    - page: Ranger profile
      controls:
        - {field: Call sign, values: Sierra 4 | Kilo 12, goals: "On the radio I go by {value}. | Set my call sign to {value}."}
        - {switch: Share my position, on: Let base track where I am. | Share my position., off: I'm off duty so stop tracking me. | Stop sharing my position.}
        - {choice: Lone-worker prompt, options: Every 30 minutes | Hourly | Twice a day, goals: "Ask if I'm OK {option}. | Set the lone-worker prompt to {option}."}
- app: Kilnshare
  language: en
  cannot: Fire the studio manager. | Glue the handle back on my jug. | Cancel my newspaper subscription.
  pages:
    - page: Studio > My pieces
      visit: Where have my pots got to? | Open my pieces.
      controls:
        - rows: [Tall vase ; K-118, Noodle bowl ; K-124, Noodle bowl lid ; K-125, Butter dish ; K-131, Garden lantern ; K-140]
          open: "Show my notes on the {0}. | Look up ticket {1}."
          each:
            - {button: Queue for bisque, done: Queued, goals: "The {0} is bone dry and ready for its first firing. | Queue {1} for bisque."}
            - {button: Mark collected, done: Collected, goals: "I took the {0} home. | Mark {1} collected."}
            - {button: Reclaim clay, danger: yes, done: Sent to reclaim, goals: "The {0} cracked, recycle it. | Send {1} to reclaim."}
    - page: Manager > Equipment
      controls:
        - rows: [Big Bertha ; gas kiln, Little Ember ; test kiln, Wheel 6 ; kick wheel, The Mangle ; slab roller]
          each:
            - {switch: Bookable, on: "{0} is mended and members can reserve it. | Make the {1} bookable.", off: "Nobody should reserve {0} until it is repaired. | Stop bookings of the {1}."}
            - {choice: Who may use, options: Everyone | Inducted members | Technicians, goals: "Restrict {0} to {option}. | The {1} is for {option}."}
            - {button: Log service, done: Service logged, goals: "The engineer overhauled {0} today. | Log a service on the {1}."}
    - page: Manager > Charges
      controls:
        - {field: Firing fee per kg, values: 3.50 | 4.20, goals: "Power costs more, so charge {value} a kilo. | Set the firing fee to {value}."}
        - {choice: Discard unclaimed work after, options: 4 weeks | 8 weeks | 6 months, goals: "Bin abandoned pots after {option}. | Keep unclaimed work for {option}."}
    - page: Account > Maker details
      controls:
        - {field: Maker's mark, values: AJ in a circle | Three dots, goals: "I stamp my work with {value}. | My maker's mark is {value}."}
        - {choice: Usual clay, options: Stoneware | Porcelain | Terracotta, goals: "I've moved over to {option}. | Make {option} my usual clay."}
        - {switch: Left-handed wheel, on: I need the wheel to spin clockwise. | Request a left-handed wheel., off: An ordinary wheel suits me. | Drop the left-handed setting.}
    - page: Account > Membership
      controls:
        - {switch: Top up credit automatically, on: Refill my balance whenever it runs low. | Enable automatic top-up., off: Don't charge my card without asking. | Turn off automatic top-up.}
        - {button: Release my shelf, done: Shelf released, goals: Someone else can have my storage space. | Release my shelf.}
        - {button: Cancel subscription, danger: yes, done: Subscription cancelled, goals: I'm giving up pottery. | Cancel my studio subscription.}
- app: Veinline
  language: en
  cannot: Change my blood type. | Delete my hospital discharge letter. | Donate money to the appeal.
  pages:
    - page: Donate > Appointments
      visit: When am I next giving blood? | See my appointments.
      controls:
        - rows: [6 April ; Whole blood ; Town Hall, 2 May ; Platelets ; Donor Centre, 30 May ; Plasma ; Mobile unit, 19 July ; Iron check ; Health Hub]
          open: "What do I need to know for {0}? | Open my {1} appointment."
          each:
            - {button: Confirm, done: Appointment confirmed, goals: "Yes, I'm coming on {0}. | Confirm the {1} slot."}
            - {button: Cancel, danger: yes, done: Appointment cancelled, goals: "I have a cold and can't come on {0}. | Cancel my visit to the {2}."}
            - {switch: Offer me earlier slots, on: "Let me know if I could come sooner than {0}. | Watch for earlier {1} slots.", off: "{0} suits me, so no other offers. | Stop offering earlier {1} slots."}
    - page: Account > Signed-in devices
      controls:
        - rows: [Kitchen tablet ; Leeds, Work laptop ; Bradford, Old phone ; York, Library computer ; Otley]
          each:
            - {button: Sign out, done: Device signed out, goals: "I forgot to log off the {0}. | End the session in {1}."}
            - {button: Trust, done: Device trusted, goals: "Stop asking for codes on my {0}. | Trust the {0}."}
            - {button: This wasn't me, danger: yes, done: Account secured, goals: "I've never been to {1}, so report that login. | I don't recognise the {0}."}
    - page: Account > Donor details
      controls:
        - {field: Weight, values: 64 kg | 82 kg, goals: "The scales say {value} now. | Update my weight to {value}."}
        - {choice: Preferred arm, options: Left | Right | Either, goals: "Use my {option} arm. | Preferred arm is {option}."}
        - {field: Preferred name, values: Jo | Sandy, goals: "The nurses should call me {value}. | Save {value} as my preferred name."}
    - page: Account > How we contact you
      controls:
        - {switch: Shortage appeals, on: Get in touch when stocks of my type run low. | Opt in to shortage appeals., off: The urgent pleas make me feel guilty. | Opt out of shortage appeals.}
        - {switch: Where my donation went, on: Tell me which hospital used my blood. | Send donation journey messages., off: I needn't hear who received it. | Stop the where-it-went messages.}
        - {choice: Letter format, options: Standard | Large print | Braille | Audio, goals: "I need my post in {option}. | Switch letters to {option}."}
    - page: Account > Registers
      controls:
        - {switch: Stem cell register, on: I'm willing to give bone marrow. | Join the stem cell register., off: Take me off the marrow list. | Leave the stem cell register.}
        - {button: Pause for a year, done: Donations paused, goals: I'm expecting a baby and can't give for now. | Pause me for a year.}
        - {button: Delete donor account, danger: yes, done: Account deleted, goals: Remove me from your system completely. | Delete my donor account.}
- app: Proplot
  language: en
  cannot: Recast the weather for opening night. | Strike a deal with the caterer. | Refund a patron's ticket.
  pages:
    - page: Wardrobe > Costumes
      visit: Browse what is on the rails. | Open costumes.
      controls:
        - rows: [Velvet doublet ; C-204, Velvet cloak ; C-240, Flapper dress ; C-377, Naval greatcoat ; C-415, Donkey head ; C-502]
          open: "Show the measurements of the {0}. | Open {1}."
          each:
            - {button: Send to laundry, done: At the laundry, goals: "There is stage blood all over the {0}. | Send {1} to the laundry."}
            - {button: Needs mending, done: Flagged for mending, goals: "A seam split on the {0}. | Flag {1} for mending."}
            - {switch: For hire, on: "Other companies may rent the {0}. | List {1} for hire.", off: "The {0} is too fragile to lend. | Take {1} off the hire list."}
    - page: Company > Auditionees
      controls:
        - rows: [Imogen Clarke ; No. 14, Rafael Duque ; No. 22, Priya Menon ; No. 27, Stellan Berg ; No. 35]
          each:
            - {button: Call back, done: Recall sent, goals: "The director wants to see {0} again. | Call back {1}."}
            - {button: Release, done: Released, goals: "We have no part for {0} this time. | Release {1}."}
            - {choice: Cast as, options: Lead | Understudy | Chorus, goals: "{0} is our {option}. | Cast {1} as {option}."}
    - page: Production settings > Calls
      controls:
        - {choice: Call time, options: 35 minutes before | 1 hour before | 2 hours before, goals: "Actors must be in {option} curtain. | Make the call time {option}."}
        - {switch: Nightly show report, on: Mail the team a summary after each performance. | Send the nightly show report., off: Nobody reads the after-show summary. | Discontinue the nightly report.}
    - page: Production settings > Access
      controls:
        - {switch: Script downloads, on: The cast may save the play to their phones. | Permit script downloads., off: The publisher forbids copies of the text. | Block script downloads.}
        - {button: Reset join link, done: New link made, goals: Strangers are getting in with our invitation address. | Reset the join link.}
        - {button: Strike production, danger: yes, done: Production archived, goals: The run is over so wrap everything up. | Strike the production.}
    - page: My card
      controls:
        - {field: Stage name, values: Immy Clare | Raf Duke, goals: "Bill me as {value}. | My stage name is {value}."}
        - {field: Shoe size, values: 38 | 43, goals: "I take a {value} in boots. | Correct my shoe size to {value}."}
        - {switch: Copy my agent, on: My representative should get my schedule too. | Copy my agent in., off: I have parted ways with my representative. | Stop copying my agent.}
- app: Sluicegate
  language: en
  cannot: Flush the office toilet. | Sell my almond crop. | Reset the odometer on my tractor.
  pages:
    - page: Water > Orders
      visit: Who has asked for water? | Show the orders.
      controls:
        - rows: [Alvarez Orchards ; WO-661 ; Lateral 3, Boone Dairy ; WO-664 ; Lateral 8, Chu Vineyards ; WO-670 ; Main canal, Dellacroce Rice ; WO-676 ; South ditch]
          open: "Bring up {1}. | How much does {0} want?"
          each:
            - {button: Start delivery, done: Delivery started, goals: "Let the water through to {0}. | Start {1}."}
            - {button: Deny, done: Order denied, goals: "{0} has used up the allowance, so refuse. | Deny {1}."}
            - {choice: Flow, options: 2 cfs | 5 cfs | 10 cfs, goals: "Run {option} to {0}. | Change the flow on {1} to {option}."}
    - page: Network > Alerts
      controls:
        - rows: [Low battery ; Gauge 12, Gate jammed ; Check 4, High level ; Miller siphon, No signal ; Pump 2]
          each:
            - {button: Acknowledge, done: Alert acknowledged, goals: "I've seen the warning at {1}. | Acknowledge {0}."}
            - {button: Snooze, done: Snoozed until morning, goals: "{0} can wait until tomorrow. | Snooze the {1} alert."}
            - {button: Dispatch rider, done: Rider dispatched, goals: "Get someone out to {1}. | Dispatch a rider for {0}."}
    - page: District admin > Season
      controls:
        - {choice: Drought stage, options: Normal | Watch | Emergency, goals: "The board declared {option} conditions. | Move the drought stage to {option}."}
        - {switch: Transfers between growers, on: Farmers may trade their shares. | Allow transfers., off: No more swapping of allowances. | Suspend transfers between growers.}
        - {button: Reset allocations, danger: yes, done: Allocations reset, goals: Start everybody afresh for the new year. | Reset the allocations.}
    - page: District admin > Sign-in policy
      controls:
        - {choice: Idle timeout, options: 15 minutes | 1 hour | 8 hours, goals: "Log inactive staff out after {option}. | Use an idle timeout of {option}."}
        - {switch: Second approver for gate changes, on: Nobody should move a gate on their own say-so. | Require a second approver., off: One operator is enough to move a gate. | Remove the second approver rule.}
        - {field: Allowed email domain, values: valleywater.example | ditchco.example, goals: "Only people from {value} may register. | Allow the domain {value}."}
    - page: User options
      controls:
        - {choice: Volume unit, options: Acre-feet | Megalitres | Cubic metres, goals: "Show amounts in {option}. | I work in {option}."}
        - {switch: Offline maps, on: There's no reception on the levee so keep maps on my phone. | Turn on offline maps., off: The stored maps are filling my phone. | Turn off offline maps.}
