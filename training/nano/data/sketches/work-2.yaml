# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Haulpoint
  language: en
  cannot: Cancel the fuel card for truck 14. | Book a ferry crossing to Calais. | Delete the proof of delivery photo.
  pages:
    - page: Dispatch > Load board
      visit: What freight is moving today? | Bring up the load board.
      text: 4 loads uncovered | Times are local to the pickup
      controls:
        - rows: [L-55102 ; Tulsa ; Frozen peas, L-55120 ; Omaha ; Steel coil, L-55137 ; Reno ; Mattresses, L-55141 ; Boise ; Bottled water, L-55166 ; Fargo ; Fertiliser]
          open: Where has the {1} shipment got to? | Details for {0}, please.
          each:
            - {choice: Driver, options: R. Alvarez | T. Nguyen | M. Kowal, goals: "Put {option} on the {1} run. | {option} will haul the {2}."}
            - {button: Tender, done: Tendered to carriers, goals: "Offer {0} to outside carriers. | Tender the {1} load."}
            - {button: Mark delivered, done: Delivered, goals: "The {2} arrived at the receiver. | {0} was dropped off this morning, update it."}
            - {button: Cancel load, danger: yes, done: Load cancelled, goals: "The shipper pulled {0}. | We're no longer going to {1}, call it off."}
    - page: Fleet > Power units
      visit: List our trucks.
      controls:
        - rows: [Truck 14 ; KX-4410, Truck 17 ; KX-4482, Truck 41 ; LM-0937, Truck 52 ; LM-1160]
          each:
            - {switch: Out of service, on: "{0} broke down, take it off the road. | Ground the vehicle with plate {1}.", off: "{0} is repaired and can roll again. | Return {1} to service."}
            - {field: Odometer, values: 182400 | 96115, goals: "{0} now has {value} miles on it. | Log an odometer reading of {value} for {1}."}
    - page: Rates
      controls:
        - {field: Fuel surcharge %, values: 18 | 22.5, goals: "Diesel went up, so add {value} percent. | Fuel surcharge is {value} this week."}
        - {field: Detention per hour, values: 60 | 85, goals: "Bill {value} an hour when drivers are kept waiting. | Raise detention to {value}."}
        - form: Spot quote
          fields: {Origin: Denver | Memphis, Destination: Austin | Toledo}
          choices: {Equipment: Dry van | Reefer | Flatbed}
          submit: Get rate
          done: Quote ready
          goals: "Price a {Equipment} from {Origin} to {Destination}. | What would {Origin} to {Destination} cost?"
    - page: Compliance
      visit: Are our drivers within their legal hours?
      controls:
        - {button: Export HOS logs, done: Logs exported, goals: The inspector wants our driving hours records. | Download the HOS logs.}
        - {button: Generate IFTA report, done: Report generated, goals: Prepare the quarterly fuel tax figures. | Run the IFTA report.}
    - page: Setup > Alerts
      controls:
        - {switch: Late arrival SMS, on: Text me when a truck runs behind. | Enable SMS for late arrivals., off: No more texts about delays. | Late arrival SMS off.}
        - {switch: Late arrival email, on: Email me about delayed loads. | I want delays in my inbox., off: Stop mailing me when loads are late. | Disable the late arrival email.}
        - {choice: Distance unit, options: Miles | Kilometres, goals: "Measure trips in {option}.", says: {Kilometres: Go metric.}}
- app: Clausewell
  language: en
  cannot: Void the parking permit. | Get the Ostrava NDA notarised. | Remove my comment on clause 4.
  pages:
    - page: Agreements > In flight
      visit: Which contracts are still unsigned?
      controls:
        - rows: [Ostrava NDA ; C-901, Ostrava MSA ; C-902, Pellam lease ; C-917, Wexford reseller terms ; C-930, Ito consulting SOW ; C-944]
          open: I'd like to read the {0}. | Pull {1}.
          each:
            - {button: Send for signature, done: Envelope sent, goals: "The {0} is final, get it signed. | Send {1} out for signature."}
            - {button: Nudge signers, done: Reminder sent, goals: "They're sitting on the {0}; give them a prod. | Remind the signers of {1}."}
            - {button: Download redline, done: Download started, goals: "Get me the tracked changes on the {0}. | Download the redline of {1}."}
            - {button: Void envelope, danger: yes, done: Envelope voided, goals: "Withdraw the {0} so nobody can sign it. | Void {1}."}
        - form: Request a contract
          fields: {Counterparty: Hartwell Ltd | Nimbus Foods}
          choices: {Template: NDA | Services | Data processing}
          submit: Submit to Legal
          done: Request submitted
          goals: "We need a {Template} agreement with {Counterparty}. | Ask Legal to draw something up for {Counterparty}."
    - page: Agreements > Renewals
      visit: What expires soon?
      controls:
        - rows: [Cleanway janitorial ; 30 April, Datum hosting ; 15 May, Fairlane insurance ; 1 July, Greenleaf catering ; 9 August]
          each:
            - {switch: Auto-renew, on: "Let {0} roll over by itself. | Auto-renew {0}.", off: "Allow {0} to lapse. | The one ending {1} must not renew."}
            - {choice: Owner, options: Helen Marsh | Idris Bello | Paula Stein, goals: "{option} looks after {0} from now on. | Hand {0} over to {option}."}
    - page: Playbook
      visit: Show our standard negotiating positions.
      controls:
        - {choice: Governing law, options: Delaware | England | Singapore, goals: "Disputes should fall under the law of {option}. | Default governing law to {option}."}
        - {field: Liability cap, values: 100000 | 500000, goals: "The most we'll ever owe in damages is {value}. | Cap liability at {value}."}
    - page: Admin > Signing
      controls:
        - {switch: Enforce signing order, on: Make people sign one after another. | Enforce the signing order., off: Let everyone sign at once. | Signing order shouldn't matter.}
        - {switch: Signer ID check, on: Have signers prove who they are. | Require an ID check., off: Skip passport verification for signers. | Drop the ID check.}
        - {choice: Envelopes expire after, options: 7 days | 30 days | 90 days, goals: "Give people {option} to sign. | Expire envelopes after {option}."}
    - page: Admin > Records
      controls:
        - {button: Export audit trail, done: Export queued, goals: I need a record of who did what. | Export the audit trail.}
        - {button: Purge expired drafts, danger: yes, done: Drafts purged, goals: Permanently clear out stale drafts. | Purge the expired drafts.}
- app: Millwright MES
  language: en
  cannot: Scrap the old forklift. | Release my holiday pay. | Order more cutting fluid.
  pages:
    - page: Production > Work orders
      visit: What are we building this shift?
      text: Shift B | OEE 71%
      controls:
        - rows: [WO-3301 ; Hinge bracket, WO-3302 ; Hinge pin, WO-3310 ; Pump housing, WO-3318 ; Drive shaft, WO-3325 ; End cap]
          open: Show the traveler for {0}. | How is the {1} job going?
          each:
            - {button: Release, done: Released to floor, goals: "The floor can start on the {1}. | Release {0}."}
            - {button: Hold, done: On hold, goals: "Material's short, pause the {1} job. | Put {0} on hold."}
            - {field: Good qty, values: 120 | 475, goals: "We made {value} usable pieces on {0}. | Report {value} good for the {1}."}
            - {field: Scrap qty, values: 3 | 14, goals: "{value} of the {1} parts were ruined. | Book {value} scrap against {0}."}
    - page: Production > Stations
      visit: Show machine status.
      controls:
        - rows: [Lathe 1, Lathe 2, Press brake, Laser cutter, Paint booth]
          each:
            - {choice: State, options: Running | Changeover | Down, goals: "Show {0} as {option}. | {0} has gone to {option}."}
            - {button: Call maintenance, done: Technician paged, goals: "{0} is making a grinding noise, get someone over. | Call maintenance to {0}."}
    - page: Quality > Nonconformance
      visit: Open the defect reports.
      controls:
        - form: Raise NCR
          fields: {Lot: A7741 | B0218, Defect: Burrs on edge | Bore oversize}
          choices: {Disposition: Rework | Use as is | Return to vendor}
          submit: Raise
          done: NCR raised
          goals: "Lot {Lot} failed inspection with '{Defect}', write it up. | Raise an NCR on {Lot} for {Defect}, disposition {Disposition}."
        - {choice: Sampling rate, options: 1 in 10 | 1 in 50 | Every part, goals: "Inspect {option}. | Change sampling to {option}.", says: {Every part: Nothing ships unchecked from now on.}}
    - page: Shift > Handover
      controls:
        - {field: Note for next shift, values: Coolant low on Lathe 2 | All on schedule, goals: "Tell the night crew '{value}'. | Leave '{value}' as the handover note."}
        - {button: Close shift, done: Shift closed, goals: We're finished for the day so wrap it up. | Close out the shift.}
        - {button: Print summary, done: Sent to printer, goals: I want today's output on paper. | Print the shift summary.}
    - page: Terminal options
      controls:
        - {switch: Glove mode, about: Larger touch targets, on: The buttons are too small to hit. | Use glove mode., off: Go back to normal-size buttons. | Leave glove mode.}
        - {switch: Badge login, on: Let operators sign in by tapping their card. | Allow badge login., off: Stop accepting badges at this terminal. | Disable card sign-in.}
        - {choice: Idle logout, options: 2 min | 10 min | Never, goals: "Idle logout should be {option}.", says: {Never: This screen keeps kicking me out; make it stop.}}
- app: Postlark Campaigns
  language: en
  cannot: Unsend yesterday's newsletter. | Buy a list of new subscribers. | Delete the logo from the image library.
  pages:
    - page: Campaigns
      visit: See all our mailings.
      controls:
        - rows: [Spring sale, Spring sale last call, April newsletter, Webinar invite, Win-back offer]
          open: How did {0} perform? | Open the {0} campaign.
          each:
            - {button: Send test, done: Test sent, goals: "Let me preview {0} in my own inbox. | Send a test of {0}."}
            - {button: Send now, danger: yes, done: Sending, goals: "{0} is approved, blast it to everyone. | Send {0} right away."}
            - {button: Replicate, done: Copy created, goals: "Make a copy of {0}. | I want to reuse {0} as a starting point."}
            - {field: Subject line, values: Just for you | Ends at midnight, goals: "Use '{value}' as the subject of {0}. | {0} should arrive headed '{value}'."}
    - page: Audience > Subscribers
      visit: Who's on our mailing list?
      controls:
        - rows: [gail@example.com ; Gail Hunt, h.osei@example.org ; Henry Osei, mirela@example.net ; Mirela Pop, tko@example.com ; Tariq Koury]
          each:
            - {button: Unsubscribe, done: Unsubscribed, goals: "{1} doesn't want to hear from us. | Opt {0} out."}
            - {button: Erase data, danger: yes, done: Contact erased, goals: "{1} invoked the right to be forgotten. | Erase all we hold on {0}."}
            - {choice: Tag, options: VIP | Press | Trial, goals: "Label {1} as {option}. | Tag {0} with {option}."}
        - form: Add subscriber
          fields: {Email: noor@example.com | felix@example.org, First name: Noor | Felix}
          submit: Subscribe
          done: Subscriber added
          goals: "Put {Email} on the list. | Sign up {First name}, whose address is {Email}."
    - page: Audience > Signup forms
      controls:
        - {switch: Double opt-in, on: New signups should confirm by email first. | Require double opt-in., off: Add people straight away with no confirmation mail. | Turn double opt-in off.}
        - {switch: Exit popup, on: Catch visitors as they leave the site. | Show the exit popup., off: People hate that popup so kill it. | Hide the exit popup.}
    - page: Account > Sending
      controls:
        - {field: Reply-to, values: hello@example.com | care@example.com, goals: "Responses should land at {value}. | Make {value} the reply-to."}
        - {button: Verify DKIM, done: Domain verified, goals: I added the DNS records so check them. | Verify DKIM.}
    - page: Account > Plan
      visit: What plan are we on?
      controls:
        - {choice: Billing cycle, options: Monthly | Yearly, goals: "Bill us {option}.", says: {Yearly: We'd rather pay once for twelve months.}}
        - {button: Pause plan, done: Plan paused, goals: Take a break from paying but keep our data. | Pause the plan.}
        - {button: Close account, danger: yes, done: Account closed, goals: We're leaving for good. Shut it all down. | Close our account.}
- app: Gatewarden
  language: en
  cannot: Reset the office router. | Delete the Contractors calendar. | Unlock the front door.
  pages:
    - page: Identities > Users
      visit: Show every user account.
      controls:
        - rows: [Alice Thorne ; athorne, Alan Thorne ; althorne, Bao Tran ; btran, Greta Holm ; gholm, Musa Sesay ; msesay, Rina Shah ; rshah]
          open: Look at {0}'s account. | Inspect {1}.
          each:
            - {button: Reset password, done: Reset link sent, goals: "{0} forgot their password. | Send {1} a reset link."}
            - {button: Reset factors, done: Factors cleared, goals: "{0} lost the phone with their authenticator. | Clear MFA for {1}."}
            - {button: Unlock, done: Unlocked, goals: "{0} had too many failed attempts and is shut out. | Unlock {1}."}
            - {button: Suspend, danger: yes, done: Suspended, goals: "Cut off {0}'s access for now. | Suspend {1} pending the investigation."}
    - page: Identities > Groups
      controls:
        - form: Create group
          fields: {Group name: Interns | Finance EMEA, Description: Summer intake | Regional accountants}
          submit: Create
          done: Group created
          goals: "Set up a group called {Group name}. | We need a {Group name} group described as '{Description}'."
        - {button: Sync directory, done: Sync started, goals: Fetch the latest people from the HR system. | Run a directory sync.}
    - page: Applications
      visit: Which apps are behind single sign-on?
      controls:
        - rows: [Payroll portal, Team wiki, Design suite, Travel desk]
          each:
            - {switch: Self-service, on: "Staff may request {0} themselves. | Enable self-service for {0}.", off: "Only admins should hand out {0}. | End self-service on {0}."}
            - {button: Download metadata, done: Download started, goals: "The vendor needs the SAML file for {0}. | Grab {0}'s metadata."}
    - page: Policies > Passwords
      controls:
        - {field: Minimum length, values: 12 | 16, goals: "Passwords need at least {value} characters. | Minimum length to {value}."}
        - {field: Lockout threshold, values: 5 | 10, goals: "Freeze an account after {value} wrong guesses. | Make the lockout threshold {value}."}
        - {choice: Expiry, options: 90 days | 1 year | Never, goals: "Password expiry should be {option}.", says: {Never: Stop forcing people to change passwords.}}
    - page: Policies > Sign-on
      controls:
        - {switch: Require MFA, on: Everyone must use a second factor. | Enforce MFA., off: Make two-step verification optional. | Stop requiring MFA.}
        - {switch: Allow SMS codes, on: Let people get login codes by text. | Allow SMS codes., off: Texted codes are insecure so ban them. | Disallow SMS codes.}
        - {choice: Session lifetime, options: 2 hours | 12 hours | 7 days, goals: "Have people log in again after {option}. | Limit sessions to {option}."}
        - {button: Revoke all sessions, danger: yes, done: Sessions revoked, goals: Sign the entire company out. | Revoke every session.}
- app: Hirelane
  language: en
  cannot: Reject the agency's invoice. | Run a credit check on Tomas Reyl. | Close the meeting room booking.
  pages:
    - page: Candidates
      visit: Who has applied?
      controls:
        - rows: [Tomas Reyl ; Backend engineer, Aisha Noor ; Product designer, Lena Fischer ; Account manager, Lina Fisher ; Data analyst, Kwame Boateng ; Recruiter]
          open: Show me {0}'s CV. | Open the applicant for {1}.
          each:
            - {choice: Step, options: Phone screen | Onsite | Offer, goals: "Advance {0} to {option}. | The {1} applicant is ready for {option}."}
            - {button: Reject, danger: yes, done: Candidate rejected, goals: "We're passing on {0}. | Reject {0}."}
            - {button: Add to talent pool, done: Added to pool, goals: "Keep {0} in mind for future roles. | {0} belongs in the talent pool."}
            - {button: Request availability, done: Request sent, goals: "Find out when {0} is free to talk. | Ask {0} for availability."}
    - page: Jobs > Openings
      visit: What roles are we hiring for?
      controls:
        - rows: [Office manager ; REQ-18, Site reliability lead ; REQ-21, Copywriter ; REQ-24, Payroll clerk ; REQ-27]
          each:
            - {switch: On careers site, on: "Advertise the {0} job. | Post {1} on the careers site.", off: "Take the {0} ad down. | Hide {1} from the public."}
            - {button: Mark filled, done: Job filled, goals: "We've found our {0}. | {1} is filled."}
        - form: Open requisition
          fields: {Title: QA tester | Legal counsel, Location: Lisbon | Remote}
          choices: {Type: Permanent | Contract | Internship}
          submit: Send for approval
          done: Requisition sent
          goals: "I want to hire a {Title} in {Location}. | Start a {Type} requisition for a {Title}."
    - page: Interviews > My availability
      controls:
        - {field: Max per week, values: 3 | 6, goals: "I can do no more than {value} interviews weekly. | Max per week is {value} for me."}
        - {choice: Buffer, options: None | 15 minutes | 30 minutes, goals: "Leave me {option} between interviews.", says: {None: Back-to-back interviews are fine.}}
        - {button: Connect calendar, done: Calendar connected, goals: Let the scheduler see when I'm busy. | Hook up my calendar.}
    - page: Configure > Fair hiring
      controls:
        - {switch: Anonymous review, on: Hide names and photos while we screen. | Start anonymous review., off: Show applicants' names again. | End anonymous review.}
        - {switch: Show salary range, on: Put the pay in our job ads. | Display salary ranges., off: Keep pay out of postings. | Remove the salary range.}
    - page: Configure > Data retention
      controls:
        - {choice: Keep applications for, options: 6 months | 12 months | 24 months, goals: "Forget applicants after {option}. | Retain applications {option}."}
        - {button: Request consent renewal, done: Emails queued, goals: Ask past applicants if we may keep their details. | Send the consent renewal.}
