# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Returnwell RMA
  language: en
  cannot: Order more packing tape for the returns bench. | Delete my note on the cracked monitor claim. | Change the retail price of the cordless drill.
  pages:
    - page: Claims > Open
      controls:
        - rows: [Monitor arrived with cracked panel ; Ardent Studios ; RMA-6610 ; Received, Monitor flickers when warm ; Bolt Accounting ; RMA-6601 ; In transit, Drill battery will not charge ; Crane Joinery ; RMA-6634 ; Received, Wrong keyboard layout shipped ; Delft Language School ; RMA-6648 ; Requested, Router restarts every hour ; Egret Hostels ; RMA-6655 ; Inspected, Projector missing its remote ; Forum Theatre ; RMA-6672 ; Requested]
          open: Show me the photos attached to '{0}'. | Open the claim {2} raised by {1}.
          each:
            - {button: Authorise, done: Authorised, goals: "Tell {1} that we will honour their claim. | Authorise the return for '{0}' today."}
            - {button: Deny, danger: yes, done: Denied, goals: "'{0}' is out of warranty, so refuse it. | Deny {2}, the {3} claim from {1}."}
            - {choice: Remedy, options: Repair | Replacement | Credit, goals: "{1} would prefer a {option} for their item. | Set the remedy on '{0}' to {option}."}
    - page: Workshop > Repair partners
      controls:
        - rows: [Display panel repairs ; Glassline Services ; RP-11 ; Leeds, Display backlight repairs ; Halo Electronics ; RP-12 ; Cork, Power tool rebuilds ; Ironside Workshop ; RP-18 ; Essen, Network device testing ; Jumper Labs ; RP-24 ; Ghent, Battery pack recycling ; Kelvin Recovery ; RP-29 ; Lund, Optical lens cleaning ; Lumen Care ; RP-33 ; Turin]
          each:
            - {button: Enable, done: Enabled, goals: "Start sending jobs to {1} once again. | Enable the {3} partner for '{0}'."}
            - {button: Disable, done: Disabled, goals: "{1} is overloaded, so send them nothing more. | Disable partner {2} in {3} for now."}
            - {button: Request status, done: Request sent, goals: "Ask {1} how our jobs are coming along. | Request a status update on '{0}' work."}
    - page: Policy > Eligibility
      controls:
        - {switch: Require receipt, on: Customers must prove they bought the item from us. | Require a receipt with every new return., off: Accept returns even without any proof of purchase. | Stop requiring a receipt from our customers.}
        - {switch: Require photo, on: Make customers send a picture of the fault. | Require a photo before a claim is submitted., off: Customers need not send pictures of the damage. | Make the photo optional on all new claims.}
        - {switch: Free return shipping, on: We should pay the postage on goods coming back. | Offer free return shipping to all our customers., off: Customers must pay to send things back to us. | End the free return shipping from today.}
        - {switch: Free replacement shipping, on: Do not charge delivery when we send a substitute. | Turn on free shipping for the replacements., off: Charge for delivery when we send out a substitute. | Switch off the free replacement shipping please.}
        - {choice: Opened goods window, options: 14 days | 30 days | 60 days, goals: "Unboxed items can come back within {option} only. | Set the opened goods window to {option}."}
        - {choice: Sealed goods window, options: 30 days | 60 days | 90 days, goals: "Allow {option} for items still in their wrapping. | Make the sealed goods window {option} long."}
    - page: Policy > Fees
      controls:
        - {field: Restocking fee, values: 10% | 15%, goals: "Keep {value} when buyers simply change their minds. | Change the restocking fee to {value} please."}
    - page: Workshop > Spares
      controls:
        - {form: Add part, fields: {Part: Hinge bracket | Cooling fan, Quantity: 20 | 75}, submit: Add, done: Part added, goals: "Record that we hold {Quantity} of the '{Part}'. | Add '{Part}' to our list of spares."}
    - page: Claims > Labels
      controls:
        - {button: Print batch, done: Printing, goals: Run off all of today's postage stickers together. | Print the batch of waiting shipping labels.}
    - page: Quality > Fault trends
      visit: Which of our products break down most often? | Show me the fault trends for this year.
    - page: Quality > Recalls
      visit: Are any products being called back for safety? | Open the list of our active recalls.
- app: Northstar Goals
  language: en
  cannot: Work out my bonus from this quarter's results. | Delete my comment on the hiring objective. | Book a room for the planning day in April.
  pages:
    - page: This quarter > Objectives
      controls:
        - rows: [Shorten time to hire ; Talent Team ; OKR-71 ; Ada, Shorten time to invoice ; Billing Team ; OKR-17 ; Boris, Launch in the Nordics ; Expansion Team ; OKR-78 ; Carmen, Cut cloud hosting waste ; Platform Team ; OKR-83 ; Deepak, Double customer referrals ; Growth Team ; OKR-86 ; Edith, Answer calls within a minute ; Support Team ; OKR-92 ; Felix]
          open: Show me the key results under '{0}'. | Open the {1} objective that {3} owns.
          each:
            - {button: Follow, done: Following, goals: "I want to hear how '{0}' progresses. | Follow {3}'s objective for the {1}."}
            - {button: Unfollow, done: Unfollowed, goals: "Updates on '{0}' are not relevant to me. | Unfollow {2}, which belongs to the {1}."}
            - {choice: Confidence, options: On track | At risk | Off track, goals: "{3} tells me that '{0}' is {option}. | Mark the {1} objective {2} as {option}."}
    - page: Next quarter > Proposals
      controls:
        - rows: [Open a partner programme ; Gina Roth ; DRAFT-4 ; Sales, Open a customer forum ; Hamid Zand ; DRAFT-5 ; Marketing, Rebuild the mobile app ; Ida Lowe ; DRAFT-8 ; Product, Earn a security certificate ; Jon Mbeki ; DRAFT-9 ; Compliance, Automate supplier onboarding ; Kira Sato ; DRAFT-12 ; Purchasing, Train every new manager ; Luc Petit ; DRAFT-15 ; People]
          each:
            - {button: Approve, done: Approved, goals: "Leadership agreed to take on '{0}'. | Approve what {1} proposed for {3} next quarter."}
            - {button: Reject, done: Rejected, goals: "We have no capacity for '{0}', so decline. | Reject the {3} proposal written by {1}."}
            - {switch: Private, on: "Keep '{0}' hidden from the wider company. | Make {1}'s proposal {2} private for now.", off: "Everybody may now see the '{0}' proposal. | The {3} draft by {1} need not be private."}
    - page: Admin > Check-ins
      controls:
        - {switch: Remind owners, on: Prompt whoever leads a goal to post their update. | Start reminding owners about their check-ins please., off: Stop nagging goal leads for their regular updates. | Turn off the check-in reminders for owners.}
        - {switch: Remind contributors, on: Prompt the people helping on a goal to update it. | Send the check-in reminders to contributors too., off: People who only help out need no prompting. | Disable the reminders that go to contributors.}
        - {switch: Require comment, on: Every update must come with a written explanation. | Require a comment on each of the check-ins., off: Let people update numbers without writing anything else. | Make the comment optional when people check in.}
        - {switch: Require confidence, on: People must say how likely they are to succeed. | Require a confidence rating with every check-in., off: Let people skip saying how likely success is. | Stop requiring a confidence rating in check-ins.}
        - {choice: Team cadence, options: Weekly | Fortnightly | Monthly, goals: "Individual squads should report their progress {option} now. | Change the team cadence to {option} please."}
        - {choice: Company cadence, options: Weekly | Fortnightly | Monthly, goals: "Top level goals should be updated {option} instead. | Set the company cadence to {option} this year."}
    - page: Admin > Terminology
      controls:
        - {field: Objective label, values: Bets | Priorities, goals: "We call our objectives '{value}', so use that word. | Change the objective label to '{value}' everywhere."}
    - page: Admin > Cycles
      controls:
        - {button: Close cycle, danger: yes, done: Cycle closed, goals: The quarter is over so freeze all the scores. | Close the current cycle for the whole company.}
    - page: Metrics
      controls:
        - {form: New metric, fields: {Name: Weekly active teams | Trial conversions, Target: 900 | 4500}, submit: Create, done: Metric created, goals: "Start measuring '{Name}' and aim for {Target}. | Create a new metric that is called '{Name}'."}
    - page: This quarter > Alignment
      visit: How do team goals connect to the company's aims? | Show me the alignment tree for this quarter.
    - page: Archive
      visit: What did we set out to do last year? | Open the archive of our past objectives.
- app: Vendorvet Risk
  language: en
  cannot: Pay the payroll provider's invoice for this month. | Delete my remark on the penetration test report. | Negotiate a discount with the shredding company.
  pages:
    - page: Third parties > Assessments
      controls:
        - rows: [Payroll processing service ; Wagestone Ltd ; TPA-140 ; Critical, Payment processing gateway ; Tillbridge Inc ; TPA-104 ; Critical, Confidential paper shredding ; Papergone ; TPA-152 ; Low, Overflow call centre ; Voicehaven ; TPA-159 ; High, Staff background screening ; Truecheck Group ; TPA-166 ; High, Office plant care ; Fernfolk ; TPA-171 ; Low]
          open: Let me read the answers {1} gave us. | Open the assessment of '{0}' please.
          each:
            - {button: Approve, done: Approved, goals: "{1} passed our checks and can be used. | Approve the {3} assessment for '{0}'."}
            - {button: Reject, danger: yes, done: Rejected, goals: "We cannot safely do business with {1}. | Reject assessment {2} covering '{0}' today."}
            - {switch: Monitor, on: "Alert us if {1} is in the news. | Start monitoring the supplier of '{0}'.", off: "We can stop keeping an eye on {1}. | Turn off monitoring for {2} at {1}."}
    - page: Third parties > Findings
      controls:
        - rows: [Backups are not encrypted ; Archway Hosting ; F-311 ; March, Backups are never tested ; Byteferry ; F-131 ; April, Shared administrator passwords ; Cogent Print ; F-325 ; March, Insurance certificate has expired ; Dray Couriers ; F-338 ; May, No incident response plan ; Eastlight Media ; F-342 ; June, Undisclosed overseas subcontractor ; Formwell Data ; F-356 ; April]
          each:
            - {button: Close, done: Closed, goals: "{1} has fixed their problem, so mark it done. | Close the finding '{0}' due in {3}."}
            - {button: Reopen, done: Reopened, goals: "The fix from {1} did not hold after all. | Reopen finding {2} about '{0}' please."}
            - {button: Accept risk, done: Risk accepted, goals: "We have decided to live with '{0}'. | Accept the risk on {2} at {1}."}
    - page: Programme > Rules
      controls:
        - {switch: Sanctions screening, on: Check all suppliers against the government embargo lists. | Enable sanctions screening for every new vendor., off: Stop checking suppliers against the embargo lists here. | Disable sanctions screening as the bank does it.}
        - {switch: Credit screening, on: Check whether new suppliers are financially sound enough. | Turn on credit screening for our vendors., off: Skip the checks on the finances of suppliers. | We do not need credit screening any more.}
        - {switch: Remind vendor, on: Chase suppliers who have not finished their questionnaire. | Remind the vendor when an assessment is late., off: Stop chasing suppliers about their unfinished questionnaires. | Turn off the reminders we send to vendors.}
        - {switch: Remind sponsor, on: Chase our own colleague when their supplier is late. | Remind the sponsor about any overdue assessments., off: Leave our own colleagues out of the chasing. | Do not remind sponsors about late assessments.}
        - {choice: Critical tier review, options: 6 months | 1 year | 2 years, goals: "Recheck our most important suppliers every {option}. | Set the critical tier review to {option}."}
        - {choice: Low tier review, options: 1 year | 2 years | 3 years, goals: "Minor suppliers only need rechecking every {option}. | Change the low tier review interval to {option}."}
    - page: Programme > Questionnaires
      controls:
        - {field: Days to respond, values: 14 | 28, goals: "Give suppliers {value} days to answer our questions. | Change the days to respond to {value}."}
    - page: Intake
      controls:
        - {form: New vendor, fields: {Company: Glint Cleaning | Harbor Texts, Sponsor: Mia Dunn | Noah Eze}, submit: Submit, done: Vendor added, goals: "{Sponsor} wants to use {Company}, so begin the vetting. | Add {Company} as a new vendor for review."}
    - page: Evidence
      controls:
        - {button: Request renewals, done: Requests sent, goals: Ask suppliers to replace their out of date certificates. | Request renewals for all the expired evidence.}
    - page: Reports > Heat map
      visit: Where is our supplier risk the most concentrated? | Show me the heat map of our vendors.
    - page: Reports > Subprocessors
      visit: Which other firms do our suppliers rely on? | Open the report that lists all subprocessors.
- app: Formharbour
  language: en
  cannot: Delete one answer from a submitted job application. | Post paper copies of the survey to our customers. | Close my own account but keep the team's forms.
  pages:
    - page: Forms > Team forms
      controls:
        - rows: [Supplier bank detail change ; Accounts Payable ; FM-208 ; 41 responses, Staff bank detail change ; Payroll Office ; FM-280 ; 87 responses, Summer party menu choices ; Social Committee ; FM-294 ; 210 responses, Trade show lead capture ; Field Marketing ; FM-301 ; 655 responses, Home working equipment request ; Workplace Team ; FM-317 ; 132 responses, Customer exit questionnaire ; Retention Team ; FM-322 ; 59 responses]
          open: Let me edit the questions in '{0}'. | Open the {1} form with {3}.
          each:
            - {button: Publish, done: Published, goals: "Let people start filling in '{0}'. | Publish form {2} for the {1} today."}
            - {button: Unpublish, done: Unpublished, goals: "Take '{0}' offline as we have enough answers. | Unpublish the {1} form that has {3}."}
            - {switch: Starred, on: "Keep '{0}' handy among my favourites. | Star the {1} form numbered {2} please.", off: "'{0}' can come out of my favourites. | Unstar form {2} from the {1} please."}
    - page: Responses > Quarantine
      controls:
        - rows: [Question about bulk pricing ; Otto Reim ; S-9914 ; Contact form, Question about student pricing ; Pearl Yu ; S-9941 ; Contact form, Cheap followers available now ; Quick Promo ; S-9957 ; Feedback form, Application for warehouse role ; Rafi Cohen ; S-9963 ; Careers form, Urgent prize claim notice ; Lucky Desk ; S-9978 ; Support form, Request for a brochure ; Suki Tan ; S-9985 ; Sales form]
          each:
            - {button: Release, done: Released, goals: "The message from {1} is real, so let it through. | Release '{0}' from the quarantine please."}
            - {button: Block sender, done: Blocked, goals: "Never accept anything from {1} ever again. | Block whoever sent '{0}' on the {3}."}
            - {button: Unblock sender, done: Unblocked, goals: "{1} was banned by mistake, so undo that. | Unblock the sender of {2} on the {3}."}
    - page: Defaults > Behaviour
      controls:
        - {switch: Edit after submit, on: Let people correct answers they have already sent. | Allow editing after submit on all our forms., off: Answers should be final once they are sent. | Turn off editing after submit for everyone.}
        - {switch: Save before submit, on: Let people stop halfway and come back later. | Allow saving a draft before the form is submitted., off: People must finish a form in one sitting. | Disable the save before submit option please.}
        - {switch: Copy to respondent, on: Email people a record of what they filled in. | Send a copy to the respondent each time., off: Stop emailing people a record of their own answers. | Do not send a copy to respondents.}
        - {switch: Copy to owner, on: Email each submission to whoever built the form. | Send the owner a copy of every response., off: Form builders are getting too many submission emails. | Stop copying responses to the form owner.}
        - {choice: Keep drafts, options: 7 days | 30 days | 90 days, goals: "Throw away half finished answers after {option}. | Keep the drafts for {option} from now on."}
        - {choice: Keep uploads, options: 30 days | 90 days | 1 year, goals: "Files that people attach should be erased after {option}. | Keep uploads for {option} and no longer."}
    - page: Defaults > Wording
      controls:
        - {field: Thank-you message, values: All done | We will be in touch, goals: "Show '{value}' once somebody finishes a form. | Change the thank-you message to '{value}' please."}
    - page: Forms > Folders
      controls:
        - {form: New folder, fields: {Name: Spring events | Finance intake}, submit: Create, done: Folder created, goals: "Make a place called '{Name}' to group our forms. | Create a new folder with the name '{Name}'."}
    - page: Responses > Exports
      controls:
        - {button: Export everything, done: Export ready, goals: Download all the answers we have ever collected. | Export everything so that we have a backup.}
    - page: Responses > Drop-off
      visit: At which question do people tend to give up? | Show me the drop-off figures for our forms.
    - page: Plan usage
      visit: How many submissions do we have left this month? | Open the usage page for our current plan.
