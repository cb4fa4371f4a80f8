# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Procurely
  language: en
  cannot: Return the broken chair to the supplier. | Block a colleague from messaging me. | Approve my own timesheet.
  pages:
    - page: Buying > Requisitions
      visit: What purchases need sign-off?
      controls:
        - rows: [PR-6604 ; Standing desks ; Olga Petrenko, PR-6611 ; Lab reagents ; Sean Doyle, PR-6619 ; Trade show booth ; Mina Farouk, PR-6623 ; Laptop docks ; Raj Iyer]
          open: What exactly is {2} asking to buy? | View {0}.
          each:
            - {button: Approve, done: Approved, goals: "Go ahead with the {1}. | Could you approve {0}?"}
            - {button: Send back, done: Returned to requester, goals: "{2} needs to revise that request. | Send {0} back for more detail."}
            - {button: Decline, danger: yes, done: Declined, goals: "There's no money for {1}, say no. | Decline {0}."}
            - {choice: Cost centre, options: Facilities | Research | Events, goals: "Charge the {1} to {option}. | {0} comes out of the {option} budget."}
    - page: Buying > Orders
      controls:
        - form: Raise PO
          fields: {Supplier: Atlas Paper | Brook Electrical, Item: Toner | LED panels, Qty: 12 | 80}
          submit: Issue order
          done: PO issued
          goals: "Order {Qty} {Item} from {Supplier}. | Raise a PO with {Supplier} for {Item}."
        - {button: Export open commitments, done: Export ready, goals: Finance wants a sheet of what's ordered but unpaid. | Export open commitments.}
    - page: Suppliers
      visit: Who do we buy from?
      controls:
        - rows: [Atlas Paper ; V-102, Atlas Packaging ; V-188, Brook Electrical ; V-240, Cinder IT ; V-311]
          open: Show the vendor record {1}.
          each:
            - {switch: Preferred, on: "Steer buyers toward {0}. | {0} is now a preferred vendor.", off: "{0} loses preferred status. | Stop recommending {0}."}
            - {button: Request insurance cert, done: Request sent, goals: "Get proof of cover from {0}. | Ask {1} for their insurance certificate."}
            - {button: Block, danger: yes, done: Supplier blocked, goals: "We'll never trade with {0} again. | Block vendor {1}."}
    - page: Controls > Matching
      controls:
        - {switch: Three-way match, on: Only pay once goods are receipted. | Require a three-way match., off: Pay invoices without waiting for a goods receipt. | Drop three-way matching.}
        - {field: Price tolerance %, values: 2 | 5, goals: "Accept invoices up to {value} percent over the order. | Price tolerance becomes {value}."}
    - page: My account > Defaults
      controls:
        - {choice: Ship to, options: Head office | North plant | Home, goals: "Deliver my orders to {option}. | My default ship-to is {option}."}
        - {switch: Out of office, about: Approvals go to your deputy, on: I'm on holiday so route approvals to my deputy. | Mark me out of office., off: I'm back at my desk. | End my out of office.}
    - page: My account > Emails
      controls:
        - {switch: Order shipped, on: Let me know when my things are on their way. | Email me when an order ships., off: I can do without dispatch notices. | No more order shipped emails.}
        - {switch: Approval needed, on: Tell me when something awaits my decision. | Turn on approval emails., off: I check the queue myself so skip the sign-off mails. | Stop approval needed emails.}
- app: Shipwheel CI
  language: en
  cannot: Cancel our subscription to the linter. | Write tests for the cart module. | Delete the commit that broke main.
  pages:
    - page: Pipelines > Runs
      visit: Is the build green?
      controls:
        - rows: [Run 9041 ; main, Run 9042 ; release-3.2, Run 9044 ; cart-refactor, Run 9047 ; deps-update]
          open: Why did {1} fail? Show the log. | Open {0}.
          each:
            - {button: Re-run failed, done: Restarted, goals: "Looks flaky, try {1} again. | Retry the failed jobs of {0}."}
            - {button: Abort, done: Aborted, goals: "{0} is stuck, kill it. | Stop building {1}."}
            - {button: Artifacts, done: Download started, goals: "Fetch the binaries built from {1}. | Download the artifacts of {0}."}
    - page: Environments
      visit: What's deployed where?
      controls:
        - rows: [production, staging, staging-eu, sandbox]
          each:
            - {button: Deploy latest, done: Deploy started, goals: "Ship the newest build to {0}. | Deploy {0}."}
            - {button: Roll back, danger: yes, done: Rolled back, goals: "Put the previous version back on {0}. | Roll {0} back."}
            - {switch: Freeze, on: "Nothing may go out to {0} over the holidays. | Freeze {0}.", off: "Reopen {0} for releases. | Lift the freeze on {0}."}
    - page: Configuration > Variables
      visit: List the environment variables.
      controls:
        - form: Add variable
          fields: {Key: LOG_LEVEL | APP_MODE, Value: debug | strict}
          choices: {Scope: All | Production | Preview}
          submit: Add
          done: Variable added
          goals: "Define {Key} as {Value}. | Builds in scope {Scope} need {Key}={Value}."
    - page: Configuration > Runners
      controls:
        - {field: Concurrency, values: 4 | 12, goals: "Run {value} jobs at the same time. | Concurrency of {value}."}
        - {choice: Machine class, options: Standard | Large | ARM, goals: "Build on {option} machines. | Switch the runner class to {option}."}
        - {button: Purge dependency cache, done: Cache purged, goals: Make the next build download packages afresh. | Purge the cache.}
    - page: Configuration > Triggers
      controls:
        - {switch: Build forks, on: Test outside contributors' changes too. | Build forks., off: Don't run code from forked repos. | Fork builds off.}
        - {switch: Auto-cancel redundant, on: Drop older runs when a newer push arrives. | Auto-cancel redundant builds., off: Let every build finish. | Disable auto-cancel.}
        - {field: Nightly cron, values: 0 2 * * * | 30 4 * * 1, goals: "Schedule the nightly with '{value}'. | The cron expression should be {value}."}
    - page: User settings
      controls:
        - {choice: Email me about, options: All builds | Failures only | Nothing, goals: "Build emails should cover {option}.", says: {Failures only: Only write to me when something breaks.}}
        - {switch: Log timestamps, on: I want to see when each line was printed. | Show timestamps in logs., off: The times clutter the output. | Hide log timestamps.}
- app: Fieldhand
  language: en
  cannot: Cancel the van's insurance. | Get driving directions to the depot. | Delete the photo of the boiler.
  pages:
    - page: Schedule > Today
      visit: What call-outs do we have today?
      controls:
        - rows: [Mrs Adair ; Boiler service ; J-208, Mr Bassi ; Leaking tap ; J-211, Corner Bakery ; Oven fault ; J-215, Dr Lowe ; No hot water ; J-219]
          open: Show the job sheet for {0}. | Open {2}.
          each:
            - {choice: Technician, options: Callum | Dee | Marek, goals: "Send {option} to {0}. | {option} takes the {1} job."}
            - {button: On my way, done: Customer notified, goals: "Let {0} know I've set off. | I'm heading to {2} now."}
            - {button: Complete, done: Job completed, goals: "I've finished at {0}. | Sign off the {1}."}
            - {button: No access, done: Marked no access, goals: "Nobody answered the door at {0}. | Record no access on {2}."}
        - form: Book visit
          fields: {Customer: Ms Yilmaz | Harbour Gym, Problem: Blocked drain | Cold radiator}
          choices: {Slot: Morning | Afternoon | Evening}
          submit: Book
          done: Visit booked
          goals: "{Customer} rang about a {Problem}; fit them in. | Book {Customer} for the {Slot}."
    - page: Money > Estimates
      visit: Which quotes are outstanding?
      controls:
        - rows: [Bathroom refit ; Q-77, Heat pump install ; Q-80, Kitchen rewire ; Q-84, Gutter repair ; Q-85]
          each:
            - {button: Email to client, done: Sent, goals: "Get the {0} price over to the customer. | Email {1}."}
            - {button: Convert to job, done: Job created, goals: "They said yes to the {0}. | Turn {1} into a job."}
            - {field: Discount %, values: 5 | 15, goals: "Knock {value} percent off the {0}. | Discount {1} by {value}."}
    - page: Money > Price book
      controls:
        - {field: Call-out fee, values: 55 | 80, goals: "Charge {value} just for showing up. | The call-out fee is {value} now."}
        - {field: Hourly labour, values: 48 | 65, goals: "Our time costs {value} an hour. | Update hourly labour to {value}."}
    - page: Business > Online booking
      controls:
        - {switch: Accept web bookings, on: Let customers pick a slot on our site. | Accept web bookings., off: We're swamped so take bookings by phone only. | Pause web bookings.}
        - {choice: Service radius, options: 10 km | 25 km | 50 km, goals: "We'll travel up to {option}. | Service radius {option}."}
    - page: Business > Mobile app
      controls:
        - {switch: GPS tracking, on: I want to see where the vans are. | Enable GPS tracking., off: Stop following the crew's location. | GPS tracking off.}
        - {switch: Require signature, on: Clients must sign before a job closes. | Require signatures., off: Let techs finish without an autograph. | Make signatures optional.}
- app: Docketry
  language: en
  cannot: Close my bar membership. | Postpone the judge's ruling. | Delete the witness statement.
  pages:
    - page: Matters
      visit: Show the firm's cases.
      controls:
        - rows: [Hale v. Brandt ; 24-0113, Hale estate ; 24-0150, Moreno divorce ; 24-0207, Sable trademark ; 24-0231, Tenby merger ; 24-0266]
          open: Pull the file on {0}. | Open matter {1}.
          each:
            - {button: Start timer, done: Timer running, goals: "I'm working on {0} now, put me on the clock. | Start timing {1}."}
            - {choice: Responsible attorney, options: J. Whitaker | S. Rao | L. Dubois, goals: "{option} leads {0} from here. | Reassign {1} to {option}."}
            - {switch: Legal hold, on: "Nothing in {0} may be destroyed. | Place a hold on {1}.", off: "Release the hold on {0}. | We no longer have to preserve {1}."}
            - {button: Close matter, danger: yes, done: Matter closed, goals: "{0} has concluded. | Close {1}."}
    - page: Intake
      controls:
        - form: Conflict check
          fields: {Party name: Ingrid Sole | Varga Holdings, Opposing party: Dunmore Ltd | Paul Kerr}
          submit: Run check
          done: No conflicts found
          goals: "Are we free to act for {Party name} against {Opposing party}? | Run conflicts on {Party name}."
        - {switch: Website enquiry form, on: Take new client enquiries online. | Enable the enquiry form., off: We aren't accepting new clients from the site. | Disable the enquiry form.}
    - page: Billing > Pre-bills
      visit: What's ready to be billed?
      controls:
        - rows: [Carla Moreno ; $3150, Sable Inc ; $8900, Tenby Group ; $22400, Robert Hale ; $1275]
          each:
            - {button: Issue, done: Bill issued, goals: "Send {0} their bill. | Issue the {1} pre-bill."}
            - {button: Apply trust funds, done: Funds applied, goals: "Pay {0}'s bill out of their retainer. | Apply trust money for {0}."}
            - {button: Write off, danger: yes, done: Written off, goals: "We won't be collecting from {0}. | Write off the {1}."}
    - page: Billing > Rates
      controls:
        - {field: My hourly rate, values: 320 | 450, goals: "I charge {value} an hour now. | My rate goes to {value}."}
        - {choice: Round time to, options: 6 minutes | 15 minutes | Exact, goals: "Round entries to {option}.", says: {6 minutes: Bill in tenths of an hour.}}
    - page: Calendar > Court rules
      visit: Where are the deadline rules?
      controls:
        - {choice: Deadline warning, options: 3 days | 1 week | 2 weeks, goals: "Warn me {option} before a filing is due. | Deadline warnings {option} ahead."}
        - {switch: Skip court holidays, on: Don't count days the courthouse is shut. | Skip court holidays., off: Count every calendar day. | Stop skipping holidays.}
    - page: Firm > Client portal
      controls:
        - {switch: Online payments, on: Clients would like to settle by card. | Accept online payments., off: Go back to cheques and transfers only. | Disable online payments.}
        - {field: Confidentiality footer, values: Privileged and confidential | For the addressee only, goals: "End every client message with '{value}'. | Our footer should read {value}."}
- app: Rotabird
  language: en
  cannot: Publish the lunch menu. | Give Mei a pay rise. | Clear my chat history.
  pages:
    - page: Rota > Next week
      visit: Who's working next week?
      text: Draft | 312 hours scheduled
      controls:
        - {button: Copy last week, done: Shifts copied, goals: Reuse the previous schedule. | Copy last week's shifts.}
        - {button: Auto-fill, done: Gaps filled, goals: Find people for the empty slots. | Auto-fill the rota.}
        - {button: Publish, done: Rota published, goals: Let staff see their shifts. | Publish next week.}
        - {button: Clear all, danger: yes, done: Rota cleared, goals: Wipe the schedule so I can start over. | Clear all shifts.}
        - form: Add shift
          fields: {Employee: Mei Lin | Oscar Webb, Start: 7am | 2pm, End: 3pm | 10pm}
          choices: {Day: Tuesday | Thursday | Sunday}
          submit: Add
          done: Shift added
          goals: "Put {Employee} on {Day} from {Start} to {End}. | {Employee} needs a shift beginning {Start}."
    - page: Rota > Swaps
      visit: Any shift trades pending?
      controls:
        - rows: [Zara Malik ; Monday close, Theo Grant ; Wednesday open, Bea Santos ; Friday late, Ian Frost ; Saturday brunch]
          each:
            - {button: Allow, done: Swap allowed, goals: "{0} can trade that shift. | OK the {1} swap."}
            - {button: Refuse, done: Swap refused, goals: "{0} has to work it as planned. | Refuse the swap for {1}."}
    - page: Timesheets
      visit: Show the hours people clocked.
      controls:
        - rows: [Mei Lin ; 38.5 h, Oscar Webb ; 41 h, Priya Das ; 22 h, Quentin Roy ; 16 h]
          open: When did {0} clock in?
          each:
            - {button: Approve hours, done: Approved, goals: "{0}'s time is correct, pass it. | Approve the {1} timesheet."}
            - {field: Unpaid break (min), values: 30 | 45, goals: "{0} took {value} minutes for lunch. | Deduct a {value} minute break from {0}."}
    - page: Location > Time clock
      controls:
        - {switch: Geofence, on: Staff must be on site to punch in. | Turn the geofence on., off: Let people clock in from anywhere. | Remove the geofence.}
        - {switch: Photo on punch, on: Take a selfie at each clock-in. | Require a photo on punch., off: No more camera at the time clock. | Photo on punch off.}
        - {choice: Early clock-in, options: 5 min | 10 min | 30 min, goals: "People may start up to {option} ahead. | Allow early clock-in of {option}."}
    - page: Location > Labour rules
      controls:
        - {field: Overtime after, values: 37.5 | 40, goals: "Extra pay kicks in past {value} hours. | Overtime starts after {value}."}
        - {choice: Week starts, options: Monday | Saturday | Sunday, goals: "Begin our week on {option}. | The first column should be {option}."}
- app: Fleetlatch MDM
  language: en
  cannot: Wipe the whiteboard in room 2. | Order Carmen a new laptop. | Lock my bank card.
  pages:
    - page: Inventory > Devices
      visit: List the company laptops and phones.
      controls:
        - rows: [Carmen's laptop ; SN 8H2K1, Carmen's phone ; SN 3P9Q7, Lobby tablet ; SN 5T0A4, Dmitri's laptop ; SN 8H7M2, Loaner 3 ; SN 1L6C8]
          open: What OS is {0} on? | Find {1}.
          each:
            - {button: Lock, done: Lock sent, goals: "{0} was left on a train, secure it but keep the data. | Lock {1}."}
            - {button: Erase, danger: yes, done: Erase sent, goals: "Factory reset {0}. | Wipe {1} remotely."}
            - {button: Locate, done: Location updated, goals: "Where on earth is {0}? | Locate {1}."}
            - {button: Reveal recovery key, done: Key shown, goals: "I need the disk unlock code for {0}. | Show the recovery key of {1}."}
    - page: Inventory > Software
      visit: Open the app catalogue.
      controls:
        - rows: [VPN client, Password manager, Video editor, Torrent tool]
          each:
            - {choice: Install mode, options: Required | Optional | Banned, goals: "{0} is {option} from today. | Make the {0} {option} on all machines."}
            - {button: Push update, done: Update queued, goals: "Get everyone onto the newest {0}. | Push the {0} update."}
    - page: Profiles > Security
      controls:
        - {switch: Disk encryption, on: Stolen drives should be unreadable. | Enforce disk encryption., off: Stop enforcing encryption. | Disk encryption needn't be mandatory.}
        - {switch: USB storage, on: Let people use thumb drives. | Allow USB storage., off: Ban memory sticks. | Block USB storage.}
        - {choice: Screen lock after, options: 1 minute | 5 minutes | 15 minutes, goals: "Idle machines should lock in {option}. | Screen lock after {option}."}
    - page: Profiles > Wi-Fi
      controls:
        - form: Add network
          fields: {SSID: HQ-Staff | Depot-5G}
          choices: {Security: WPA2 | WPA3}
          submit: Deploy
          done: Network deployed
          goals: "Have all devices join {SSID}. | Roll out the {SSID} network using {Security}."
    - page: Enrollment
      controls:
        - {switch: Personal devices, on: Staff may bring their own phones. | Allow personal devices., off: Company-owned hardware only. | Disallow personal devices.}
        - {button: Renew push certificate, done: Certificate renewed, goals: The push cert is about to lapse so sort it. | Renew the certificate.}
        - {field: Help desk number, values: 555-0120 | 555-0188, goals: "Tell users to ring {value} when stuck. | Help desk number is {value}."}
    - page: Profiles > OS updates
      controls:
        - {choice: Defer upgrades, options: 7 days | 30 days | 90 days, goals: "Wait {option} before offering a new system version. | Defer upgrades by {option}."}
        - {switch: Force restart, on: Reboot machines whose owners keep postponing. | Force restarts after patching., off: Never reboot on people mid-work. | Don't force restarts.}
