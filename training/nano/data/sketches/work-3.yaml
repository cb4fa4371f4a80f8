# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Spendrift
  language: en
  cannot: Cancel my hotel booking. | Freeze hiring for the quarter. | Withdraw cash from the company card.
  pages:
    - page: My spend > Expenses
      visit: What have I spent lately?
      controls:
        - rows: [Airport taxi ; $46.20, Client dinner ; $188.00, Team lunch ; $92.75, Hotel Meridia ; $410.00, Monitor cable ; $14.99]
          open: Show the receipt for {0}.
          each:
            - {button: Submit, done: Submitted, goals: "Claim back the {0}. | Submit the {1} expense."}
            - {switch: Billable, on: "Pass the {0} cost on to the customer. | {0} is billable.", off: "We'll absorb the {0} ourselves. | Make the {1} item non-billable."}
            - {button: Discard, danger: yes, done: Discarded, goals: "I entered {0} twice, throw it out. | Discard the {1} one."}
        - form: Add mileage
          fields: {Miles: 34 | 112, Purpose: Site visit | Supplier audit}
          submit: Add
          done: Mileage added
          goals: "I drove {Miles} miles for a {Purpose}. | Log {Miles} miles in my own car."
    - page: Cards
      visit: Show the corporate cards.
      controls:
        - rows: [Marketing ads ; 4417, Travel ; 9023, Software ; 7781, Office snacks ; 3350]
          each:
            - {switch: Frozen, on: "I can't find the {0} card, block it for now. | Freeze the card ending {1}.", off: "Found the {0} card, make it work again. | Unfreeze {1}."}
            - {field: Monthly limit, values: 750 | 5000, goals: "Let the {0} card spend up to {value}. | Limit card {1} to {value}."}
            - {button: Replace, danger: yes, done: Replacement ordered, goals: "The {0} card was cloned, send a new one. | Reissue card {1}."}
    - page: Company > Policy
      visit: What are the spending rules?
      controls:
        - {field: Receipt required over, values: 25 | 75, goals: "Ask for proof of purchase above {value}. | Receipts are needed over {value}."}
        - {field: Auto-approve under, values: 20 | 50, goals: "Anything below {value} needs no manager. | Auto-approve under {value}."}
        - {switch: Flag weekend spend, on: Highlight Saturday and Sunday purchases. | Flag weekend spending., off: Treat weekends like any other day. | Stop flagging weekend spend.}
    - page: Profile > Reimbursement
      controls:
        - {choice: Payout method, options: Bank transfer | With payroll | Cheque, goals: "My payout method should be {option}.", says: {With payroll: Just add what I'm owed to my salary.}}
        - {choice: Delegate, options: Nobody | Joy Abara | Nils Berg, goals: "Make {option} my delegate.", says: {Joy Abara: Joy files my expenses while I'm away., Nobody: No one else should act for me.}}
    - page: Profile > Reminders
      controls:
        - {switch: Missing receipt push, on: Buzz my phone when a receipt is missing. | Missing receipt push on., off: Quit nagging my phone about receipts. | No push for missing receipts.}
        - {switch: Missing receipt email, on: Mail me about receipts I owe. | Enable missing receipt emails., off: Keep receipt reminders out of my inbox. | Stop the missing receipt email.}
- app: Pagerowl
  language: en
  cannot: Restart the checkout service. | Delete last night's postmortem. | Silence my desk phone.
  pages:
    - page: Incidents
      visit: Is anything on fire? | List the open incidents.
      text: 2 triggered | Mean time to acknowledge 4 min
      controls:
        - rows: [Checkout latency ; P-8812, Disk almost full ; P-8815, Certificate expiring ; P-8820, Queue backlog ; P-8827]
          open: Give me the timeline of {1}. | What's the story with {0}?
          each:
            - {button: Ack, done: Acknowledged, goals: "I'm looking into {0}, let people know. | Acknowledge {1}."}
            - {button: Resolve, done: Resolved, goals: "{0} is over. | Resolve {1}."}
            - {button: Escalate, done: Escalated, goals: "I need backup on {0}. | Bump {1} to the next tier."}
            - {button: Snooze 1h, done: Snoozed, goals: "{0} can wait an hour. | Snooze {1}."}
        - form: Declare incident
          fields: {Summary: Logins failing | Search is down}
          choices: {Severity: SEV1 | SEV2 | SEV3}
          submit: Declare
          done: Incident declared
          goals: "Declare a {Severity} for '{Summary}'. | Sound the alarm: {Summary}."
    - page: Monitors
      visit: Which checks are running?
      controls:
        - rows: [API uptime, API error rate, Database CPU, Nightly backup, Homepage ping]
          each:
            - {switch: Muted, on: "{0} keeps crying wolf, hush it. | Mute {0}.", off: "Let {0} alert us again. | Unmute {0}."}
            - {choice: Interval, options: 30 s | 1 min | 5 min, goals: "Check {0} every {option}. | {0} interval to {option}."}
    - page: On-call > Rotation
      visit: Who's carrying the pager?
      controls:
        - {choice: Handoff day, options: Monday | Wednesday | Friday, goals: "Swap on-call each {option}. | Move the handoff to {option}."}
        - {button: Take over shift, done: Override created, goals: I'll cover the pager right now. | Take over the current shift.}
        - {button: Export iCal, done: Calendar exported, goals: Get my shifts into my calendar. | Export the rotation as iCal.}
    - page: Status page
      controls:
        - {field: Banner, values: We are investigating | All systems normal, goals: "Tell customers '{value}'. | The status banner should say {value}."}
        - {switch: Show uptime history, on: Let visitors see our past reliability. | Show uptime history., off: Take the 90-day graph off the public page. | Hide uptime history.}
    - page: You > Contact methods
      controls:
        - {choice: Urgent alerts by, options: Phone call | SMS | Push, goals: "Reach me by {option} for emergencies.", says: {Phone call: I sleep through texts so ring me.}}
        - {button: Send test page, done: Test sent, goals: Check that alerts actually reach me. | Page me as a test.}
- app: Binwise
  language: en
  cannot: Write off the customer's debt. | Hire two more pickers. | Print my payslip.
  pages:
    - page: Inbound > Expected
      visit: What deliveries are due in?
      controls:
        - rows: [ASN 70021 ; Corvid Tools, ASN 70034 ; Maple Textiles, ASN 70043 ; Sunda Plastics, ASN 70058 ; Ferro Fixings]
          open: What's on the {1} truck?
          each:
            - {button: Receive, done: Received, goals: "The goods from {1} are here, book them in. | Receive {0}."}
            - {choice: Dock, options: Door A | Door B | Door C, goals: "Send {1} to {option}. | Unload {0} at {option}."}
            - {button: Refuse, danger: yes, done: Delivery refused, goals: "The {1} pallets are soaked, turn them away. | Refuse {0}."}
    - page: Stock > Items
      visit: What do we have on the shelves?
      controls:
        - rows: [M6 bolts ; SKU-1106, M8 bolts ; SKU-1108, Work gloves ; SKU-2240, Packing tape ; SKU-3015, Safety goggles ; SKU-2251]
          open: Where do we keep {0}? | Look up {1}.
          each:
            - {field: Reorder point, values: 40 | 250, goals: "Buy more {0} when we're down to {value}. | Reorder point for {1} is {value}."}
            - {button: Print label, done: Label printed, goals: "I need a barcode sticker for {0}. | Print a label for {1}."}
            - {switch: Quarantine, on: "{0} are recalled, nobody may pick them. | Quarantine {1}.", off: "{0} passed QA and can ship again. | Lift the quarantine on {1}."}
    - page: Stock > Movements
      controls:
        - form: Bin transfer
          fields: {From bin: A-01-3 | C-12-1, To bin: B-07-2 | D-02-4, Quantity: 24 | 60}
          submit: Move
          done: Stock moved
          goals: "Shift {Quantity} units from {From bin} to {To bin}. | Transfer what's in {From bin} over to {To bin}."
        - {button: Start cycle count, done: Count started, goals: Time for a stocktake. | Kick off a cycle count.}
    - page: Outbound > Waves
      controls:
        - {button: Release wave, done: Wave released, goals: Get the pickers going on the next batch. | Release the wave.}
        - {button: Close manifest, done: Manifest closed, goals: The courier is here so finalise today's parcels. | Close the manifest.}
        - {choice: Allocation, options: FIFO | FEFO | LIFO, goals: "Allocate by {option}.", says: {FEFO: Ship whatever expires soonest first., FIFO: Oldest stock should go out first.}}
    - page: Devices > Scanners
      controls:
        - {switch: Beep on scan, on: I want to hear when a barcode reads. | Scanners should beep., off: Make the handhelds silent. | No beep on scan.}
        - {switch: Vibrate on error, on: Have the gun buzz on a wrong pick. | Vibrate on errors., off: Stop the scanners shaking. | Turn off error vibration.}
    - page: My account
      controls:
        - {choice: Home site, options: Leeds DC | Ghent DC | Returns hub, goals: "I've been transferred to {option}. | Make {option} my home site."}
        - {choice: Weight unit, options: kg | lb, goals: "Show weights in {option}.", says: {lb: I think in pounds.}}
- app: Sprintloom
  language: en
  cannot: Delete the attachment on the onboarding task. | Leave a tip for the designer. | Archive my email.
  pages:
    - page: Work > Backlog
      visit: What's still to be done?
      controls:
        - rows: [Onboarding checklist ; APP-61, Dark theme ; APP-64, Invoice PDF bug ; APP-70, Invoice email bug ; APP-71, Faster search ; APP-79]
          open: Read me the spec of {0}. | Jump to {1}.
          each:
            - {choice: Assignee, options: Farah | Gus | Hiro, goals: "Give {0} to {option}. | {option} is picking up {1}."}
            - {field: Points, values: 3 | 8, goals: "We estimated {0} at {value}. | {1} is a {value}-pointer."}
            - {switch: Watch, on: "Keep me posted on {0}. | Watch {1}.", off: "I don't care about {0} updates any more. | Unwatch {1}."}
            - {button: Add to sprint, done: Added to sprint, goals: "Let's do {0} this iteration. | Pull {1} into the sprint."}
        - form: Create issue
          fields: {Summary: Broken footer link | Update privacy text}
          choices: {Kind: Bug | Story | Chore}
          submit: Create
          done: Issue created
          goals: "File a {Kind} titled '{Summary}'. | Jot down '{Summary}' so we don't forget."
    - page: Work > Active sprint
      visit: Show the board.
      controls:
        - {field: Sprint goal, values: Ship billing | Cut crash rate, goals: "Our focus this fortnight is '{value}'. | Write {value} as the sprint goal."}
        - {choice: Swimlanes, options: Person | Epic | Priority, goals: "Group the board by {option}. | Swimlanes by {option}."}
        - {button: Complete sprint, done: Sprint completed, goals: This iteration is over so wrap it. | Complete the sprint.}
    - page: Workspace > Members
      visit: Who has access to this workspace?
      controls:
        - rows: [Farah Aziz, Gus Lindgren, Hiro Sato, Ivy Coleman]
          each:
            - {choice: Role, options: Admin | Member | Guest, goals: "{0} should be a {option}. | Change {0}'s role to {option}."}
            - {button: Remove, danger: yes, done: Member removed, goals: "{0} is off the team. | Take away {0}'s seat."}
    - page: Workspace > General
      controls:
        - {field: Workspace name, values: Team Otter | Core Product, goals: "We're called {value} now. | Rename the workspace {value}."}
        - {button: Leave workspace, danger: yes, done: You left, goals: Take me out of this team. | I want to leave the workspace.}
    - page: Preferences
      controls:
        - {choice: Theme, options: Light | Dark | System, goals: "Use the {option} theme.", says: {Dark: The white background hurts my eyes., System: Match my computer's appearance.}}
        - {switch: Keyboard shortcuts, on: Let me use hotkeys. | Enable keyboard shortcuts., off: I keep triggering things by typing. Stop that. | Disable shortcuts.}
        - {switch: Daily digest, on: One summary each morning would be nice. | Subscribe me to the digest., off: Drop the morning recap. | No daily digest.}
- app: Wagecraft
  language: en
  cannot: Approve Dora's holiday. | Reverse a customer's card payment. | File my personal tax return.
  pages:
    - page: Pay runs > Current
      visit: Open this month's payroll.
      text: Pay date 28 February | Draft
      controls:
        - rows: [Dora Quinn ; 00114, Emeka Obi ; 00127, Fiona Marsh ; 00131, Gil Navarro ; 00140, Hana Ito ; 00152]
          open: Preview {0}'s payslip.
          each:
            - {field: Bonus, values: 300 | 1200, goals: "Reward {0} with an extra {value}. | Add a {value} bonus for payroll number {1}."}
            - {field: Overtime hours, values: 6 | 11.5, goals: "{0} worked {value} hours extra. | Enter {value} of overtime for {0}."}
            - {button: Skip this run, done: Skipped, goals: "{0} shouldn't be paid this time. | Leave {1} out of the run."}
        - {button: Recalculate, done: Totals updated, goals: Work the totals out again. | Recalculate the run.}
        - {button: Finalise and pay, danger: yes, done: Payroll submitted, goals: Everything checks out so send the salaries. | Finalise payroll.}
    - page: Contractors
      visit: Show our freelancers.
      controls:
        - form: One-off payment
          fields: {Payee: Studio Vetch | Ravi Menon, Amount: 640 | 2200, Memo: Logo work | March consulting}
          submit: Pay
          done: Payment scheduled
          goals: "Send {Payee} {Amount} for {Memo}. | We owe {Payee} {Amount}; settle it."
    - page: Taxes > Filings
      visit: Are our tax forms up to date?
      controls:
        - rows: [Q1 withholding, Q2 withholding, Annual wage report, Unemployment return]
          each:
            - {button: E-file, done: Filed, goals: "Send the {0} to the tax office. | E-file {0}."}
            - {button: Amend, done: Amendment started, goals: "There's a mistake in {0} that I must correct. | Amend the {0}."}
            - {button: PDF, done: Download started, goals: "Save a copy of {0}. | Download {0} for the accountant."}
    - page: Benefits
      controls:
        - {field: Employer match %, values: 4 | 6, goals: "We'll put {value} percent into staff pensions. | Match up to {value} percent."}
        - {switch: Auto-enrol new hires, on: Starters should join the pension by default. | Auto-enrol new hires., off: Make the retirement plan opt-in. | Stop auto-enrolment.}
    - page: Company > Pay schedule
      controls:
        - {choice: Frequency, options: Weekly | Biweekly | Monthly, goals: "Pay staff {option}.", says: {Biweekly: Wages should go out every other week.}}
        - {choice: If payday is a holiday, options: Pay earlier | Pay later, goals: "On holidays, {option}.", says: {Pay earlier: Nobody should wait for wages because banks are shut.}}
        - {switch: Paperless payslips, on: Stop mailing printed stubs. | Go paperless., off: Staff want printed payslips again. | Switch off paperless payslips.}
- app: Querylight
  language: en
  cannot: Drop the orders table. | Refresh my password. | Undo the last edit to the Churn chart.
  pages:
    - page: Library > Dashboards
      visit: Browse all dashboards.
      controls:
        - rows: [Weekly revenue, Weekly retention, Churn, Support volume, Exec overview]
          open: Put {0} on screen. | How do the {0} numbers look?
          each:
            - {switch: Favorite, on: "Star {0}. | I use {0} a lot, keep it handy.", off: "Unstar {0}. | {0} needn't be among my favorites."}
            - {switch: Subscribe, on: "Email me {0} regularly. | Subscribe to {0}.", off: "Stop sending me {0}. | Cancel my {0} subscription."}
            - {button: Export PDF, done: PDF ready, goals: "I need {0} as a handout. | Export {0}."}
            - {button: Move to trash, danger: yes, done: Moved to trash, goals: "Bin the {0} dashboard. | Nobody needs {0}, delete it."}
    - page: Library > Alerts
      controls:
        - form: New alert
          fields: {Metric: Daily signups | Refund count, Threshold: 100 | 35}
          choices: {Direction: Above | Below}
          submit: Create alert
          done: Alert created
          goals: "Tell me when {Metric} goes {Direction} {Threshold}. | Set an alert on {Metric} at {Threshold}."
    - page: Data > Connections
      visit: Where does our data come from?
      controls:
        - rows: [Sales warehouse, Product events, Finance replica, Survey sheet]
          each:
            - {button: Test, done: Connection OK, goals: "Can we still reach {0}? | Test the {0} connection."}
            - {button: Rescan schema, done: Scan started, goals: "New columns in {0} aren't showing up. | Rescan {0}."}
            - {choice: Refresh, options: Hourly | Nightly | Manual, goals: "Update {0} on a {option} basis. | {0} refresh goes to {option}."}
    - page: Admin > Performance
      controls:
        - {field: Query timeout (s), values: 60 | 300, goals: "Kill queries after {value} seconds. | Timeout of {value}, please."}
        - {field: Row limit, values: 2000 | 50000, goals: "Return at most {value} records. | Lift the row limit to {value}."}
        - {button: Clear cache, done: Cache cleared, goals: The charts show stale results so flush them. | Clear the cache.}
    - page: Admin > Sharing
      controls:
        - {switch: Public links, on: Let people share charts with outsiders. | Allow public links., off: Nothing should be viewable without logging in. | Ban public links.}
        - {switch: Embedding, on: We want charts inside our own site. | Permit embedding., off: Forbid iframes of our dashboards. | Embedding off.}
        - {switch: Viewer downloads, on: Read-only users may save CSVs. | Allow viewer downloads., off: Keep viewers from taking data out. | Block viewer downloads.}
