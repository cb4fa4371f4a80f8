# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Coffer Business Banking
  language: en
  cannot: Close my personal credit card. | Apply for a mortgage. | Reverse the wire that cleared last month.
  pages:
    - page: Move money > Pending
      visit: Which payments await release?
      text: Same-day cut-off 16:30
      controls:
        - rows: [Ember Logistics ; 14200.00, Ember Lighting ; 860.00, Tax authority ; 31775.40, Juniper Rentals ; 5100.00]
          open: Who keyed the payment to {0}?
          each:
            - {button: Release, done: Payment released, goals: "The money for {0} can go. | Release the {1} payment."}
            - {button: Reject, danger: yes, done: Payment rejected, goals: "Don't pay {0}, the details look wrong. | Reject the one for {1}."}
            - {field: Value date, values: 12 February | 1 March, goals: "Hold {0}'s money until {value}. | Value date for {0} should be {value}."}
    - page: Move money > Between accounts
      controls:
        - form: Internal transfer
          fields: {Amount: 5000 | 27500, Reference: Wages top-up | Tax pot}
          choices: {Into: Payroll | Reserve | Euro account}
          submit: Transfer
          done: Transfer made
          goals: "Move {Amount} into {Into}. | Top up {Into} by {Amount}, marked '{Reference}'."
        - {switch: Overnight sweep, on: Put spare cash into savings each night. | Start the overnight sweep., off: Leave the balance where it is at day's end. | Stop sweeping.}
    - page: Direct debits
      visit: Who collects from our account automatically?
      controls:
        - rows: [Metro Water, Swift Telecom, Guild Insurance, Copier Lease Co]
          each:
            - {button: Cancel mandate, danger: yes, done: Mandate cancelled, goals: "{0} must not take any more money. | Cancel the {0} direct debit."}
            - {button: Dispute last, done: Dispute opened, goals: "{0} overcharged us, contest it. | Dispute the latest {0} collection."}
    - page: Documents
      visit: Where are our statements?
      controls:
        - {choice: Export format, options: CSV | OFX | PDF, goals: "Our bookkeeper needs statements as {option}. | Use {option} for exports."}
        - {button: Account confirmation letter, done: Letter ready, goals: A customer wants proof of our bank details. | Get the confirmation letter.}
    - page: Administration > Limits
      controls:
        - {field: Daily payment limit, values: 50000 | 200000, goals: "No more than {value} may leave per day. | Daily limit of {value}."}
        - {switch: Dual authorisation, on: Every payment needs two signatories. | Turn on dual authorisation., off: Let one person pay alone. | End dual authorisation.}
        - {switch: International payments, on: We need to pay suppliers abroad. | Enable international payments., off: Domestic transfers only. | Block international payments.}
    - page: Administration > Alerts
      controls:
        - {field: Low balance warning, values: 2000 | 10000, goals: "Tell me if we dip under {value}. | Low balance warning at {value}."}
        - {switch: Incoming funds, on: Ping me when we get paid. | Alert on incoming funds., off: I don't need a message for every deposit. | Incoming funds alerts off.}
- app: Gatherly Events
  language: en
  cannot: Cancel the caterer. | Refund my parking. | Book a hotel for the keynote speaker.
  pages:
    - page: Registration > Attendees
      visit: Who's coming?
      controls:
        - rows: [Abby Kerr ; T-0192, Basil Nour ; T-0207, Cato Lindt ; T-0233, Dalia Reyes ; T-0260, Eun-ji Han ; T-0281]
          open: See what {0} registered for.
          each:
            - {button: Check in, done: Checked in, goals: "{0} is at the door. | Admit ticket {1}."}
            - {button: Resend ticket, done: Ticket sent, goals: "{0} can't find the QR code. | Resend {1}."}
            - {choice: Pass, options: Day | Full | VIP, goals: "Switch {0} to a {option} pass. | {1} should be {option}."}
            - {button: Refund, danger: yes, done: Refunded, goals: "{0} can't make it and wants the fee returned. | Refund {1}."}
    - page: Registration > Tickets
      controls:
        - {field: Capacity, values: 300 | 650, goals: "The venue holds {value}. | Cap attendance at {value}."}
        - {switch: Waitlist, on: Let people queue once we sell out. | Open the waitlist., off: When it's full it's full. | Close the waitlist.}
        - {field: Early bird ends, values: 1 April | 15 May, goals: "The cheap price lasts until {value}. | End early bird on {value}."}
    - page: Programme
      visit: Show the agenda.
      controls:
        - rows: [Opening keynote, Closing keynote, Pricing workshop, Founders panel]
          each:
            - {choice: Room, options: Main hall | Studio | Terrace, goals: "Hold the {0} in the {option}. | {0} moves to {option}."}
            - {switch: Livestream, on: "Remote guests should be able to watch the {0}. | Stream the {0}.", off: "The {0} is in-person only. | Don't livestream {0}."}
    - page: Outreach
      controls:
        - form: Announcement
          fields: {Message: Lunch is served | Doors open at nine}
          choices: {Send to: Everyone | Speakers | Sponsors}
          submit: Send
          done: Announcement sent
          goals: "Tell {Send to} that '{Message}'. | Announce '{Message}'."
        - {button: Send feedback survey, done: Survey sent, goals: Ask guests how it went. | Send the feedback survey.}
    - page: Event settings
      controls:
        - {switch: Public attendee list, on: Guests may see who else is going. | Make the attendee list public., off: Keep registrants' names confidential. | Hide the attendee list.}
        - {button: Clone event, done: Event cloned, goals: Set up next year's edition from this one. | Clone the event.}
        - {button: Cancel event, danger: yes, done: Event cancelled, goals: The whole conference is off. | Cancel the event.}
- app: Portico API Hub
  language: en
  cannot: Revoke my parking pass. | Fix the bug in our webhook handler. | Delete one line from the request log.
  pages:
    - page: Credentials
      visit: Which API keys exist?
      controls:
        - rows: [Mobile app, Mobile app beta, Partner feed, Data team, Old website]
          open: When was the {0} key last used?
          each:
            - {button: Rotate, done: Key rotated, goals: "Swap the {0} secret for a new one. | Rotate {0}."}
            - {button: Revoke, danger: yes, done: Key revoked, goals: "The {0} key should stop working for good. | Revoke {0}."}
            - {choice: Scope, options: Read | Write | Admin, goals: "{0} needs {option} permission.", says: {Read: "The {0} key may look but not change anything."}}
        - form: Issue key
          fields: {Label: Kiosk | Load test}
          choices: {Expires: 30 days | 1 year}
          submit: Issue
          done: Key issued
          goals: "Mint a token for {Label}. | Issue a {Label} key good for {Expires}."
    - page: Webhooks
      visit: Are our event callbacks getting through?
      controls:
        - rows: [order.created, order.updated, user.deleted, invoice.paid]
          each:
            - {switch: Active, on: "Start delivering {0} again. | Activate the {0} hook.", off: "Hold off sending {0}. | Deactivate {0}."}
            - {button: Replay failed, done: Replaying, goals: "We missed some {0} events during the outage, resend them. | Replay failures for {0}."}
            - {button: Ping, done: Ping sent, goals: "Fire a sample {0} payload. | Ping the {0} endpoint."}
    - page: Traffic > Policies
      controls:
        - {field: Requests per minute, values: 600 | 3000, goals: "Throttle clients at {value} a minute. | Rate limit of {value}."}
        - {field: Allowed origin, values: app.example.com | shop.example.org, goals: "Fix CORS so {value} can call us. | Allow the origin {value}."}
        - {switch: Response caching, on: Serve repeat calls from memory. | Enable response caching., off: Always hit the backend. | Caching off.}
    - page: Traffic > Logs
      visit: Show recent requests.
      controls:
        - {choice: Log level, options: Errors | Info | Debug, goals: "Log at {option} level.", says: {Debug: I need as much detail in the logs as possible.}}
        - {switch: Redact bodies, on: Keep personal data out of the logs. | Redact request bodies., off: I need to see full payloads. | Stop redacting.}
        - {button: Clear all logs, danger: yes, done: Logs cleared, goals: Erase the entire request history. | Clear all logs.}
    - page: Developer portal
      controls:
        - {button: Download spec, done: Download started, goals: Get me the OpenAPI file. | Download the spec.}
        - {choice: Default version, options: v1 | v2 | v3 preview, goals: "New integrators should start on {option}. | Default to {option}."}
- app: Clinidesk
  language: en
  cannot: Prescribe antibiotics for Mr Okafor. | Cancel the cleaner. | Delete one blood test result.
  pages:
    - page: Reception > Day list
      visit: Who's booked in today?
      controls:
        - rows: [Ruby Ellis ; 09:10, Sam Okafor ; 09:40, Talia Weiss ; 10:20, Umar Baig ; 11:00, Violet Ames ; 11:30]
          open: Bring up {0}'s record.
          each:
            - {button: Arrived, done: Marked arrived, goals: "{0} is in the waiting room. | The {1} patient has arrived."}
            - {button: DNA, about: Did not attend, done: Marked as missed, goals: "{0} never showed up. | Record a no-show for {1}."}
            - {choice: Clinician, options: Dr Amin | Dr Frey | Nurse Holt, goals: "{0} asked to see {option}. | {option} will take the {1}."}
            - {button: Cancel, danger: yes, done: Appointment cancelled, goals: "{0} phoned to call it off. | Free up the {1} slot."}
    - page: Reception > Registration
      controls:
        - form: New patient
          fields: {Name: Wilf Turner | Xenia Popov, Date of birth: 4 May 1961 | 17 October 1994}
          submit: Register
          done: Patient registered
          goals: "Register {Name}, born {Date of birth}. | {Name} is joining the practice."
    - page: Billing > Insurer claims
      visit: Which claims are unpaid?
      controls:
        - rows: [K-7710 ; Yara Dias, K-7718 ; Zach Moon, K-7725 ; Alba Ruiz, K-7731 ; Boris Lenz]
          each:
            - {button: Resubmit, done: Resubmitted, goals: "Try the insurer again for {1}. | Resubmit {0}."}
            - {button: Bill patient, done: Invoice sent, goals: "{1} isn't covered and will have to pay. | Bill the patient for {0}."}
    - page: Practice > Reminders
      controls:
        - {switch: Appointment SMS, on: Text patients the day before. | Send appointment SMS., off: Stop texting people about their visits. | Appointment SMS off.}
        - {switch: Recall letters, on: Write to people who are due a check-up. | Turn on recall letters., off: Postage is too dear so end the check-up mailings. | Stop recall letters.}
        - {field: Missed visit fee, values: 20 | 45, goals: "No-shows owe us {value}. | The missed visit fee is {value}."}
    - page: Practice > Diary
      controls:
        - {choice: Slot length, options: 10 min | 15 min | 30 min, goals: "Each consultation gets {option}. | Slots of {option}."}
        - {switch: Self-booking, on: Patients can choose their own times online. | Allow self-booking., off: All appointments must go through the desk. | Disable self-booking.}
        - {switch: Privacy screen, on: Blur names so the queue can't read my monitor. | Use the privacy screen., off: Show full names in the diary. | Privacy screen off.}
    - page: Workstation
      controls:
        - {choice: Label printer, options: Front desk | Back office | Treatment room, goals: "Stickers should come out at the {option}. | Use the {option} label printer."}
        - {choice: Text size, options: Normal | Large, goals: "Text size {option}, please.", says: {Large: I'm squinting at this tiny writing.}}
- app: Attestly
  language: en
  cannot: Accept the job offer. | Retire the old delivery van. | Delete the auditor's question.
  pages:
    - page: Programme > Controls
      visit: How ready are we for the audit?
      controls:
        - rows: [AC-2 ; Access reviews, BC-1 ; Backup restore test, HR-4 ; Background checks, VM-3 ; Patch cadence]
          open: What evidence do we have for {1}?
          each:
            - {choice: Owner, options: Greer | Hassan | Ilse, goals: "{option} is accountable for {1}. | Make {option} the owner of {0}."}
            - {button: Retest, done: Test running, goals: "We fixed {1}, so check it again. | Retest {0}."}
            - {switch: In scope, on: "{1} applies to us after all. | Bring {0} into scope.", off: "{1} isn't relevant to our company. | Descope {0}."}
    - page: Programme > Risk register
      visit: What could go wrong for the business?
      controls:
        - rows: [Key person leaves, Data centre flood, Supplier insolvency, Laptop theft]
          each:
            - {choice: Likelihood, options: Rare | Possible | Likely, goals: "I'd say '{0}' is {option}. | Likelihood of {0} goes to {option}."}
            - {button: Accept risk, done: Risk accepted, goals: "We'll just live with '{0}'. | Accept the {0} risk."}
            - {button: Retire, danger: yes, done: Risk retired, goals: "'{0}' can't happen any more, strike it. | Retire {0}."}
    - page: Privacy > Subject requests
      controls:
        - form: Log request
          fields: {Requester: Jonas Beck | Keira Lamb}
          choices: {Right: Access | Erasure | Correction}
          submit: Log
          done: Request logged
          goals: "{Requester} wrote in asking for {Right} of their data. | Record a GDPR request from {Requester}."
        - {field: DPO email, values: dpo@example.com | privacy@example.org, goals: "Our data protection officer is at {value}. | DPO email is {value}."}
    - page: Trust page
      visit: Show what customers see about our security.
      controls:
        - {switch: NDA before download, on: Prospects must sign before getting our reports. | Require an NDA for downloads., off: Hand out the reports with no paperwork. | Lift the NDA requirement.}
        - {switch: List subprocessors, on: Disclose which vendors handle customer data. | List our subprocessors., off: Keep our vendors off the public page. | Hide subprocessors.}
    - page: Settings > Audit
      controls:
        - {switch: Auditor access, on: Let the external assessor in. | Grant auditor access., off: Fieldwork is over so shut the assessor out. | Withdraw auditor access.}
        - {button: Export evidence, done: Export started, goals: Zip up all our proof. | Export the evidence.}
        - {button: Remind policy stragglers, done: Reminders sent, goals: Chase those who haven't signed the code of conduct. | Send policy reminders.}
    - page: Settings > Sign-in
      controls:
        - {switch: SSO only, on: Everyone must come in through the company login. | Enforce SSO., off: Allow ordinary passwords again. | Stop enforcing SSO.}
        - {field: Auto-join domain, values: example.com | example.org, goals: "Colleagues at {value} shouldn't need an invite. | Set the auto-join domain to {value}."}
- app: Orbit Workspace Admin
  language: en
  cannot: Delete a single message from Petra's mailbox. | Downgrade my laptop's operating system. | Transfer money to the Dublin branch.
  pages:
    - page: People > Licences
      visit: Who is using a paid seat?
      controls:
        - rows: [Petra Lang ; Active today, Quincy Abbot ; Idle 94 days, Rosa Medina ; Active yesterday, Sven Dahl ; Idle 40 days]
          open: Look at {0}'s usage.
          each:
            - {choice: Edition, options: Basic | Standard | Premium, goals: "{0} only needs {option}. | Put {0} on the {option} edition."}
            - {button: Reclaim seat, done: Seat reclaimed, goals: "{0} never logs in, free up that licence. | Reclaim {0}'s seat."}
            - {button: Make owner, danger: yes, done: Ownership transferred, goals: "Hand the whole organisation over to {0}. | {0} should be the owner."}
    - page: Mail > Quarantine
      visit: What did the spam filter catch?
      controls:
        - rows: [Your parcel is waiting ; post@example.net, Signed contract ; legal@example.org, Urgent gift cards ; ceo@example.net, March statement ; accounts@example.com]
          each:
            - {button: Deliver, done: Delivered, goals: "'{0}' is genuine, let it through. | Deliver the held mail from {1}."}
            - {button: Always allow sender, done: Sender allowed, goals: "Never hold mail from {1} again. | Add {1} to the safe list."}
            - {button: Report phishing, done: Reported, goals: "'{0}' is a scam. | Report {1} for phishing."}
    - page: Mail > Routing
      controls:
        - form: Add alias
          fields: {Alias: press@example.com | jobs@example.com, Delivers to: Petra Lang | Rosa Medina}
          submit: Add
          done: Alias added
          goals: "Mail for {Alias} should reach {Delivers to}. | Give {Delivers to} the extra address {Alias}."
        - {switch: External sender tag, on: Warn staff when mail comes from outside. | Tag external senders., off: Remove the outside-mail banner. | Stop tagging external senders.}
        - {switch: Auto-forwarding, on: People may redirect mail to other inboxes. | Permit auto-forwarding., off: Stop mail leaking to personal addresses by rule. | Ban auto-forwarding.}
    - page: Billing
      visit: What do we pay for this?
      controls:
        - {field: Invoice recipient, values: ap@example.com | finance@example.org, goals: "Bills should go to {value}. | Change the invoice recipient to {value}."}
        - {field: PO number, values: PO-44810 | PO-50227, goals: "Quote {value} on our invoices. | Our purchase order is {value}."}
        - {switch: Auto-renew, on: Keep our subscription going next year. | Turn auto-renew on., off: Let the contract run out at term. | Don't renew automatically.}
    - page: Organisation > Data
      controls:
        - {switch: Share usage analytics, on: I'm fine with helping improve the product. | Share usage analytics., off: Opt us out of telemetry. | Stop sharing analytics.}
        - {choice: Release track, options: Early | Scheduled, goals: "Put us on the {option} track.", says: {Early: We want new features as soon as they exist.}}
        - {button: Export all data, done: Export requested, goals: I want a full copy of everything we store here. | Export all our data.}
        - {button: Delete organisation, danger: yes, done: Deletion scheduled, goals: The company has dissolved so erase the tenant. | Delete the organisation.}
