# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Quotaforge CPQ
  language: en
  cannot: Collect payment from the customer for the accepted quote. | Delete my comment on the hotel chain discount. | Raise my sales commission for the coming quarter.
  pages:
    - page: Deal desk > Approvals
      controls:
        - rows: [Three year scanner rental ; Alder Hotels ; Q-55102 ; 18% off, Three year printer rental ; Birch Legal ; Q-55120 ; 22% off, Nationwide service cover ; Cedar Pharmacies ; Q-55147 ; 12% off, Mailroom pilot bundle ; Damson Council ; Q-55163 ; 35% off, Archive digitising project ; Elder Museum ; Q-55178 ; 15% off, Toner supply agreement ; Fir Tree Schools ; Q-55191 ; 27% off]
          open: Show me the line items in '{0}'. | Open the quote giving {1} {3}.
          each:
            - {button: Approve, done: Quote approved, goals: "I am fine with {1} getting {3}. | Approve the quote for '{0}' so it can go out."}
            - {button: Reject, done: Quote rejected, goals: "Giving {1} {3} ruins our margin, so refuse it. | Reject {2}, the quote called '{0}'."}
            - {choice: Terms, options: Net 15 | Net 30 | Net 60, goals: "Let {1} pay on {option} for this quote. | Change the terms on '{0}' to {option}."}
    - page: Catalogue > Products
      controls:
        - rows: [Desktop duplex scanner ; Capture Range ; SKU-310 ; Hardware, Desktop flatbed scanner ; Heritage Range ; SKU-301 ; Hardware, Next day engineer visit ; Care Plans ; SKU-422 ; Service, Text recognition add on ; Cloud Suite ; SKU-515 ; Software, High yield black toner ; Supplies Range ; SKU-608 ; Consumable, Half day user training ; Academy Range ; SKU-730 ; Service]
          each:
            - {button: Activate, done: Product activated, goals: "Let the reps start selling '{0}' today. | Activate {2} from the {1} for quoting."}
            - {button: Deactivate, done: Product deactivated, goals: "We have discontinued '{0}', so nobody should quote it. | Deactivate the {3} item in {1}."}
            - {switch: Discountable, on: "Reps may lower the price of '{0}' now. | Make {2} in {1} a discountable item.", off: "'{0}' must always sell at full price. | Disallow discounts on the {3} item {2}."}
    - page: Setup > Quote document
      controls:
        - {switch: Show list price, on: Let buyers see the price before any reductions. | Show the list price on our quote documents., off: Hide the list price from the customer's copy. | Buyers should not see the undiscounted amount anywhere.}
        - {switch: Show line discounts, on: Print how much we took off each item. | Display the line discounts on every quote we send., off: Do not reveal the reduction on each item. | Take line discounts off the printed quote please.}
        - {switch: Show product codes, on: Put the SKU next to every item quoted. | Show product codes on the quotes we print., off: Customers find the SKUs confusing so hide them. | Leave the product codes off our quote documents.}
        - {switch: Show product images, on: Add a picture beside each item on quotes. | Turn on product images in the quote document., off: Make our quotes text only with no pictures. | Remove the product images from the quote document.}
        - {choice: New business validity, options: 14 days | 30 days | 60 days, goals: "Offers to first time customers should stand for {option}. | Set new business validity to {option} please."}
        - {choice: Renewal validity, options: 14 days | 30 days | 60 days, goals: "Give existing customers {option} to accept a renewal. | Change the renewal validity period to {option}."}
    - page: Setup > Guardrails
      controls:
        - {field: Margin floor, values: 20% | 35%, goals: "No deal should earn us less than {value}. | Put the margin floor at {value} for everyone."}
    - page: Catalogue > Promotions
      controls:
        - {form: New promotion, fields: {Name: Spring Trade In | Year End Push, Discount: 10% | 25%}, submit: Create, done: Promotion created, goals: "Launch an offer called '{Name}' worth {Discount} off. | Create the '{Name}' promotion for the sales team."}
    - page: Catalogue > Currencies
      controls:
        - {button: Refresh rates, done: Rates refreshed, goals: Get today's exchange rates into our foreign prices. | Refresh the currency rates before I quote abroad.}
    - page: Deal desk > Expiring
      visit: Which of our offers are about to run out? | Show me the quotes expiring later this week.
    - page: Analytics
      visit: How much are we giving away in discounts overall? | Open the analytics on our quoting activity.
- app: Lobbyline Visitors
  language: en
  cannot: Order sandwiches for the auditors arriving on Monday. | Delete the photo on my own staff badge. | Get the broken lift in the east wing repaired.
  pages:
    - page: Reception > Expected
      controls:
        - rows: [Annual fire alarm inspection ; Redline Safety ; Gus Palmer ; V-3318, Annual accounts audit ; Tate and Rowe ; Hana Sato ; V-3381, Final round interview ; Apex Recruiting ; Ivo Maric ; V-3402, Coffee machine servicing ; Beanworks Ltd ; Jill Okafor ; V-3415, Investor site tour ; Summit Equity ; Karim Aziz ; V-3427, Network cabling survey ; Linkfast Comms ; Lotte Smit ; V-3439]
          open: Who is hosting {2} from {1} today? | Open the visit booked as '{0}'.
          each:
            - {button: Sign in, done: Signed in, goals: "{2} from {1} has just arrived at the desk. | Sign in the visitor here for '{0}'."}
            - {button: Sign out, done: Signed out, goals: "{2} has left the building, so record that. | Sign out the {1} guest with pass {3}."}
            - {button: Reprint badge, done: Badge printed, goals: "{2} lost their pass and needs another one. | Reprint the badge for the '{0}' visitor."}
            - {switch: Escort required, on: "Somebody must accompany {2} at all times. | Require an escort for the {1} visit {3}.", off: "{2} can walk around the building alone. | No escort is needed for '{0}' today."}
    - page: Security > Contractor permits
      controls:
        - rows: [Roof access for gutter work ; Highline Maintenance ; PW-71 ; North block, Roof access for aerial work ; Signal Masters ; PW-17 ; South block, Welding in the plant room ; Arcwell Fabrication ; PW-76 ; Basement, Overnight carpet cleaning ; Freshfloor Services ; PW-80 ; East wing, Power isolation for rewiring ; Voltsafe Electrical ; PW-84 ; West wing, Window cleaning by rope ; Clearview Access ; PW-89 ; Tower]
          each:
            - {button: Approve, done: Permit approved, goals: "{1} may go ahead with their job in {3}. | Approve the permit for '{0}' this morning."}
            - {button: Deny, done: Permit denied, goals: "'{0}' is unsafe this week, so refuse it. | Deny permit {2} requested by {1} for now."}
            - {button: Request insurance, done: Request sent, goals: "Ask {1} to prove that they have liability cover. | Request insurance documents for the '{0}' permit."}
    - page: Location > Kiosk
      controls:
        - {switch: Capture photo, on: Take a picture of each guest when they arrive. | Enable photo capture on the lobby kiosk please., off: Stop photographing our guests at the front desk. | The kiosk should not capture photos any more.}
        - {switch: Capture ID, on: Scan a passport or licence from every guest. | Have the kiosk capture ID during sign in., off: Guests should not have to show identity documents. | Turn off ID capture on the lobby kiosk.}
        - {switch: Notify host by text, on: Text employees when their guest has turned up. | Start notifying hosts by text message on arrival., off: Stop texting staff when their guests turn up. | Hosts no longer want to be notified by text.}
        - {switch: Notify host by call, on: Ring employees when somebody is waiting for them. | Notify the host with a call on arrival., off: Do not ring staff about their waiting guests. | Disable the calls that notify hosts of arrivals.}
        - {choice: Guest badge colour, options: Blue | Green | Orange, goals: "Ordinary visitors should get {option} passes from now. | Change the guest badge colour to {option} please."}
        - {choice: Contractor badge colour, options: Blue | Green | Orange, goals: "Tradespeople working on site should wear {option} passes. | Make the contractor badges {option} from next week."}
    - page: Location > Wi-Fi
      controls:
        - {field: Guest network name, values: Lobby Guest | HQ Visitors, goals: "Tell arrivals to connect to '{value}' for internet. | Update the guest network name to '{value}'."}
    - page: Reception > Deliveries
      controls:
        - {form: Log parcel, fields: {Recipient: Mona Haas | Ned Cole, Carrier: Swiftpost | Cargobee}, submit: Log, done: Parcel logged, goals: "{Carrier} just dropped off a box for {Recipient}. | Log a parcel that has come for {Recipient}."}
    - page: Security > Emergency
      controls:
        - {button: Start roll call, danger: yes, done: Roll call started, goals: We are evacuating so check that everyone is safe. | Start a roll call for everybody on site.}
    - page: Security > Watchlist
      visit: Who is banned from coming into our building? | Show me the security watchlist for this site.
    - page: Reports
      visit: How many guests did we receive last month? | Open the reports on our visitor numbers.
- app: Renewbright Success
  language: en
  cannot: Refund last month's invoice to the unhappy dental chain. | Delete my note from the kickoff call. | Fix the login bug that the customer reported.
  pages:
    - page: Book > Accounts
      controls:
        - rows: [Northgate Dental Group ; Enterprise annual plan ; AC-7204 ; Priya, Northgate Veterinary Clinics ; Growth monthly plan ; AC-7240 ; Marcus, Opal Travel Partners ; Enterprise two year plan ; AC-7263 ; Sinead, Pewter Home Stores ; Starter annual plan ; AC-7279 ; Tobias, Quince Food Halls ; Growth annual plan ; AC-7288 ; Uma, Russet Farm Machinery ; Legacy unlimited plan ; AC-7295 ; Viktor]
          open: Give me the full picture on {0}. | Open {3}'s account on the {1}.
          each:
            - {switch: At risk, on: "I am worried that {0} is going to leave. | Flag {3}'s customer {2} as at risk.", off: "{0} is happy again, so clear the warning. | The {1} account of {3} is no longer at risk."}
            - {button: Follow, done: Following, goals: "Put the activity from {0} in my feed. | Follow the {1} account that {3} manages."}
            - {button: Unfollow, done: Unfollowed, goals: "I handed {0} over and need no more updates. | Unfollow account {2} on the {1} for me."}
            - {choice: Stage, options: Onboarding | Adopting | Renewing, goals: "{0} has now moved on to {option}. | Set the stage of {3}'s account {2} to {option}."}
    - page: Automate > Playbooks
      controls:
        - rows: [Welcome new administrators ; Onboarding Pod ; PB-05 ; 6 steps, Welcome new executive sponsors ; Strategic Pod ; PB-50 ; 3 steps, Win back silent users ; Digital Pod ; PB-12 ; 5 steps, Ninety day renewal runway ; Renewals Desk ; PB-19 ; 9 steps, Recover after poor survey ; Escalation Pod ; PB-24 ; 4 steps, Invite promoters to review ; Advocacy Desk ; PB-31 ; 2 steps]
          each:
            - {button: Enable, done: Playbook enabled, goals: "Put '{0}' to work on matching customers. | Enable the playbook with {3} from {1}."}
            - {button: Disable, done: Playbook disabled, goals: "Halt '{0}' while we rewrite the emails. | Disable {2}, which the {1} set up."}
            - {button: Send preview, done: Preview sent, goals: "Email me a sample of what '{0}' sends. | Send a preview of the {1} playbook {2}."}
    - page: Configure > Health score
      controls:
        - {switch: Count open tickets, on: Unresolved support cases should affect a customer's health. | Count open tickets in the health score please., off: Ignore unresolved support cases when scoring our customers. | Take open tickets out of the health score.}
        - {switch: Count open invoices, on: Unpaid bills should drag down a customer's health. | Start counting open invoices in the score too., off: Unpaid bills should have no bearing on health. | Stop counting the open invoices in our scoring.}
        - {switch: Alert on score drop, on: Tell us when a customer's health gets worse. | Enable the alert for any drop in score., off: Stop warning us when a customer's health worsens. | Switch off the score drop alert for everyone.}
        - {switch: Alert on score rise, on: Let us know when a customer's health improves. | Send an alert whenever a score rises please., off: We need no message when customer health improves. | Turn off the alerts about a rising score.}
        - {choice: Usage weight, options: Low | Medium | High, goals: "Give product activity {option} importance in the score. | Set the usage weight to {option} from today."}
        - {choice: Sentiment weight, options: Low | Medium | High, goals: "How customers feel should have {option} influence on health. | Change the sentiment weight over to {option}."}
    - page: Configure > Segments
      controls:
        - {field: High touch threshold, values: 25000 | 60000, goals: "Customers paying over {value} should get a dedicated manager. | Move the high touch threshold to {value}."}
    - page: Book > Tasks
      controls:
        - {form: New task, fields: {Title: Prepare business review | Check seat usage, Assignee: Wanda Pike | Yosef Amar}, submit: Add, done: Task added, goals: "Put '{Title}' on the to-do list of {Assignee}. | Create a task called '{Title}' for this week."}
    - page: Automate > Data sync
      controls:
        - {button: Import usage now, done: Import started, goals: Pull in the newest product activity figures right away. | Import the usage data now instead of tonight.}
    - page: Revenue > Renewals
      visit: Which contracts come to an end next quarter? | Show me the forecast for our upcoming renewals.
    - page: Revenue > Churn
      visit: Which customers have we lost so far this year? | Take me to the churn analysis for December.
- app: Benchroster Staffing
  language: en
  cannot: Give the senior analyst a pay rise from April. | Delete one skill from my own consultant profile. | Book a hotel near the client's office for Monday.
  pages:
    - page: Resourcing > Bookings
      controls:
        - rows: [Core banking migration ; Ashlar Bank ; Zoe Hart ; BK-1806, Core network redesign ; Beacon Telecom ; Adil Khan ; BK-1860, Store pricing review ; Crofters Market ; Bianca Neri ; BK-1873, Claims process mapping ; Dovetail Mutual ; Conor Daly ; BK-1889, Post merger integration ; Evergale Chemicals ; Divya Shah ; BK-1894, Passenger data strategy ; Farlight Ferries ; Emil Rask ; BK-1907]
          open: How many hours does {2} have on '{0}'? | Open booking {3} for the {1} engagement.
          each:
            - {button: Confirm, done: Booking confirmed, goals: "{1} has signed, so lock {2} in. | Confirm the booking on '{0}' for us."}
            - {button: Release, done: Booking released, goals: "Free up {2} because {1} has pulled out. | Release booking {3} on the '{0}' project."}
            - {switch: Billable, on: "We should charge {1} for {2}'s time. | Mark the '{0}' booking as billable work.", off: "{2} is only shadowing, so do not charge {1}. | Make the booking on '{0}' non-billable."}
    - page: People > Associates
      controls:
        - rows: [Fatima Noor ; Supply chain specialist ; Noor Advisory ; Madrid, Fabian Nord ; Supply contracts lawyer ; Nord Legal ; Oslo, Greta Voll ; Change management coach ; Voll Partners ; Vienna, Hiro Endo ; Cloud security architect ; Endo Systems ; Tokyo, Isla Reid ; Pension scheme actuary ; Reid Analytics ; Glasgow, Jamal Wright ; Service design lead ; Wright Studio ; Atlanta]
          each:
            - {button: Add to preferred, done: Added, goals: "{0} did great work and should be a first choice. | Add the {1} in {3} to our preferred list."}
            - {button: Remove from preferred, done: Removed, goals: "{0} should not be a first choice any more. | Remove the {1} from {2} from the preferred list."}
            - {button: Ask availability, done: Message sent, goals: "Find out when {0} is next free to work. | Ask the {3} based {1} about their availability."}
    - page: Admin > Planning rules
      controls:
        - {switch: Allow overbooking, on: Let planners give people more hours than they have. | Allow overbooking during the busy season this year., off: Nobody should be scheduled beyond their working hours. | Stop allowing the overbooking of our consultants please.}
        - {switch: Allow weekend booking, on: Let us schedule work on Saturdays and Sundays. | Permit weekend bookings for the cutover projects now., off: Keep Saturdays and Sundays free of client work. | Disallow weekend booking across the whole firm please.}
        - {switch: Show cost rates, on: Let planners see what each consultant costs us. | Show the cost rates in the planning views., off: What we pay people should be hidden from planners. | Hide cost rates from the planning views please.}
        - {switch: Show bill rates, on: Let planners see what we charge clients per person. | Display bill rates next to each consultant's name., off: Conceal what we charge clients from the planners. | Take the bill rates out of the planner.}
        - {choice: Junior utilisation target, options: 70% | 80% | 90%, goals: "Our newest consultants should be {option} chargeable. | Set the junior utilisation target to {option} please."}
        - {choice: Partner utilisation target, options: 30% | 50% | 70%, goals: "Partners ought to spend {option} of their time on clients. | Change the partner utilisation target to {option}."}
    - page: Admin > Calendar
      controls:
        - {field: Hours per week, values: 36 | 40, goals: "A full time week here is now {value} hours. | Update the hours per week setting to {value}."}
    - page: Resourcing > Open roles
      controls:
        - {form: Request role, fields: {Role: Data engineer | Test manager, Client: Gable Homes | Heron Air}, submit: Request, done: Role requested, goals: "We need a {Role} for the {Client} work. | Raise a request for one {Role} starting soon."}
    - page: People > Skills
      controls:
        - {button: Request profile updates, done: Requests sent, goals: Ask everybody to bring their listed expertise up to date. | Request profile updates from all of our consultants.}
    - page: People > Bench
      visit: Who has no client work lined up next week? | Show me everyone who is on the bench.
    - page: Forecast
      visit: Will we have enough consultants for the spring? | Open the capacity forecast for the next quarter.
