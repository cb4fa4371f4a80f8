# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Starmeter Reputation
  language: en
  cannot: Change the customer's one star rating to five stars. | Delete my own reply to the parking complaint. | Give the unhappy diner a refund for the meal.
  pages:
    - page: Inbox > Reviews
      controls:
        - rows: [Long wait for a table ; Harbour Street branch ; Ken Abara ; RV-901, Long wait for the bill ; Castle Square branch ; Lucy Finch ; RV-910, Wonderful birthday dinner ; Mill Lane branch ; Mateo Cruz ; RV-926, Nowhere to park nearby ; Station Road branch ; Nora Beck ; RV-933, Great vegan choices ; Old Market branch ; Olu Ade ; RV-947, Music far too loud ; Quayside branch ; Pia Lang ; RV-952]
          open: Let me read all of '{0}'. | Open what {2} wrote about the {1}.
          each:
            - {button: Resolve, done: Resolved, goals: "We have sorted things out with {2}, so close it. | Resolve the review '{0}' for the {1}."}
            - {button: Reopen, done: Reopened, goals: "{2} has written again and still needs an answer. | Reopen review {3} about the {1} please."}
            - {switch: Show on website, on: "Display '{0}' on our own home page. | Show {2}'s review of the {1} on the website.", off: "{2} does not want to be quoted on our site. | Take '{0}' off the website for now."}
    - page: Presence > Listings
      controls:
        - rows: [Main restaurant profile ; Citymaps ; LS-14 ; Verified, Takeaway counter profile ; Dinefinder ; LS-41 ; Pending, Private dining rooms ; Venuebook ; LS-22 ; Verified, Rooftop summer bar ; Nightlist ; LS-27 ; Outdated, Office catering service ; Tradepages ; LS-35 ; Pending, Weekend cookery classes ; Thingstodo ; LS-39 ; Outdated]
          each:
            - {button: Publish, done: Published, goals: "Make '{0}' visible to people searching online. | Publish our {3} listing on {1} today."}
            - {button: Unpublish, done: Unpublished, goals: "People should no longer find us on {1}. | Unpublish '{0}' until the season starts again."}
            - {button: Resync, done: Synced, goals: "{1} is showing old details, so push them again. | Resync listing {2}, the '{0}' one."}
    - page: Settings > Responses
      controls:
        - {switch: Auto-reply to positive, on: Thank happy customers automatically when they review us. | Enable the auto-reply for all positive reviews., off: We will thank happy customers by hand instead. | Stop the automatic replies to our positive reviews.}
        - {switch: Auto-reply to negative, on: Apologise automatically whenever somebody leaves a bad rating. | Switch on auto-replies for the negative reviews., off: Complaints should never get a canned answer from us. | Disable the auto-reply on negative reviews please.}
        - {switch: Sign with staff name, on: End each response with the name of its writer. | Sign our replies with the staff member's name., off: Keep our employees anonymous in the public responses. | Do not sign replies with a staff name.}
        - {switch: Sign with branch name, on: End each response by saying which location sent it. | Add the branch name to our reply signatures., off: Leave the location out of our response signatures. | Stop signing the replies with the branch name.}
        - {choice: Weekday reply target, options: 2 hours | 8 hours | 24 hours, goals: "From Monday to Friday we should answer within {option}. | Set the weekday reply target to {option}."}
        - {choice: Weekend reply target, options: 8 hours | 24 hours | 48 hours, goals: "On Saturdays and Sundays allow {option} to answer. | Make {option} our reply target for weekends."}
    - page: Settings > Invitations
      controls:
        - {field: Invitation subject, values: How was your meal | Tell us about tonight, goals: "Title our feedback request emails '{value}' from now. | Change the invitation subject to '{value}' please."}
    - page: Presence > Opening hours
      controls:
        - {form: Add closure, fields: {Occasion: Kitchen refit | Staff party, Date: 9 March | 21 June}, submit: Add, done: Closure added, goals: "Tell customers we are shut on {Date} for '{Occasion}'. | Add a closure on {Date} to our hours."}
    - page: Inbox > Spam
      controls:
        - {button: Report all, done: Reported, goals: Tell the review sites about all these fake posts. | Report everything that is sitting in the spam folder.}
    - page: Trends > Ratings
      visit: Is our average score going up or down? | Show me the ratings trend for this year.
    - page: Trends > Competitors
      visit: How do we compare with other restaurants nearby? | Open the comparison with our local competitors please.
- app: Tickmark Close
  language: en
  cannot: Pay the outstanding electricity bill from this account. | Delete my review note on the payroll reconciliation. | Appoint a different audit firm for next year.
  pages:
    - page: Month end > Journals
      controls:
        - rows: [Accrue December legal fees ; Corvus UK Ltd ; JE-4471 ; Rosa, Accrue December audit fees ; Corvus Holdings ; JE-4417 ; Stefan, Release prepaid insurance ; Corvus France ; JE-4490 ; Thea, Reclassify marketing spend ; Corvus Americas ; JE-4503 ; Usman, Revalue foreign currency loans ; Corvus Treasury ; JE-4518 ; Vicky, Depreciate new warehouse racking ; Corvus Logistics ; JE-4526 ; Wim]
          open: Show me the debits and credits in '{0}'. | Open the journal {3} prepared for {1}.
          each:
            - {button: Approve, done: Journal approved, goals: "{3}'s entry for {1} is correct, sign it off. | Approve the journal '{0}' before tonight."}
            - {button: Reject, done: Journal rejected, goals: "Send '{0}' back as it lacks any support. | Reject {2}, which {3} raised in {1}."}
            - {switch: Auto-reverse, on: "'{0}' should undo itself next month. | Set {2} in {1} to auto-reverse.", off: "'{0}' is permanent and must not unwind. | Turn off auto-reverse on {3}'s journal {2}."}
    - page: Month end > Reconciliations
      controls:
        - rows: [Main operating bank account ; Cash Team ; 1010 ; Balanced, Payroll clearing bank account ; Payroll Team ; 1100 ; Variance, Goods received not invoiced ; Payables Team ; 2150 ; Variance, Deferred subscription revenue ; Revenue Team ; 2400 ; Balanced, Sales tax control account ; Tax Team ; 2210 ; In progress, Staff travel advances ; Expenses Team ; 1320 ; In progress]
          each:
            - {button: Certify, done: Certified, goals: "I have checked '{0}' and vouch for it. | Certify account {2} prepared by the {1}."}
            - {button: Decertify, done: Decertified, goals: "Withdraw my sign-off on '{0}' after that late posting. | Decertify the {1} reconciliation for account {2}."}
            - {choice: Frequency, options: Monthly | Quarterly | Yearly, goals: "From now on reconcile '{0}' {option} instead. | The {1} should do account {2} {option}."}
    - page: Configuration > Controls
      controls:
        - {switch: Block self-approval, on: Nobody should be able to sign off their own work. | Block self-approval for the whole finance team., off: Let people sign off entries they prepared themselves. | Lift the block on self-approval during the holidays.}
        - {switch: Block backdating, on: Stop people from posting entries into earlier dates. | Block any backdating of journals from now on., off: Allow entries to be posted with a past date. | Remove the block on backdating for this week.}
        - {switch: Auto-certify zero balance, on: Sign off empty accounts without anybody reviewing them. | Auto-certify every account with a zero balance., off: Even empty accounts must be checked by a person. | Stop auto-certifying the zero balance accounts please.}
        - {switch: Auto-certify no activity, on: Sign off accounts automatically if nothing has moved. | Enable auto-certification for accounts with no activity., off: Accounts that did not move still need human review. | Disable auto-certify for the no activity accounts.}
        - {choice: Preparer due, options: Day 2 | Day 3 | Day 5, goals: "Those doing the work must finish by {option}. | Change the preparer due date to {option}."}
        - {choice: Reviewer due, options: Day 3 | Day 5 | Day 7, goals: "Those checking the work have until {option} now. | Make {option} the due date for reviewers."}
    - page: Configuration > Materiality
      controls:
        - {field: Variance threshold, values: 500 | 2500, goals: "Only ask for explanations of differences above {value}. | Set our variance threshold at {value} please."}
    - page: Month end > Checklist
      controls:
        - {form: Add step, fields: {Step: Count the petty cash | Confirm loan balances, Owner: Abel Roy | Bree Lam}, submit: Add, done: Step added, goals: "Have {Owner} do '{Step}' at every close. | Add '{Step}' to our month end checklist."}
    - page: Data > Ledger feed
      controls:
        - {button: Reload balances, done: Balances reloaded, goals: Bring in the latest trial balance from the ledger. | Reload the balances after this morning's late postings.}
    - page: Data > Intercompany
      visit: Do our subsidiaries agree on what they owe each other? | Show me the intercompany differences for December.
    - page: Progress
      visit: How far along are we with closing the books? | Open the progress overview for this month's close.
- app: Patchbrook Changes
  language: en
  cannot: Buy two more servers for the northern data centre. | Delete my comment on the firewall change. | Reset the password on my own work laptop.
  pages:
    - page: Advisory board > Agenda
      controls:
        - rows: [Upgrade payroll database engine ; Data Platform ; CHG-20931 ; High, Upgrade payroll web servers ; Hosting Team ; CHG-20913 ; Medium, Replace branch office switches ; Network Team ; CHG-20958 ; Medium, Rotate mail gateway certificates ; Messaging Team ; CHG-20964 ; Low, Retire old fax service ; Telephony Team ; CHG-20977 ; Low, Move archive to cold storage ; Backup Team ; CHG-20982 ; High]
          open: Show me the rollback plan for '{0}'. | Open the {3} risk change from {1}.
          each:
            - {button: Approve, done: Change approved, goals: "The board is happy for '{0}' to proceed. | Approve the {3} risk change raised by {1}."}
            - {button: Reject, done: Change rejected, goals: "'{0}' has not been tested, so turn it down. | Reject {2} from {1} at today's meeting."}
            - {button: Defer, done: Change deferred, goals: "Leave the decision on '{0}' until next week. | Defer {2} as nobody from {1} attended."}
            - {switch: Watch, on: "Keep me informed about how '{0}' goes. | Add me as a watcher on {1}'s {2}.", off: "I need no further news on '{0}'. | Stop watching the {3} risk {1} change."}
    - page: Schedule > Freezes
      controls:
        - rows: [Year end finance freeze ; Finance Systems ; FZ-08 ; December, Half year finance freeze ; Reporting Systems ; FZ-09 ; June, Peak trading weekend ; Online Shop ; FZ-12 ; November, Annual stock count ; Warehouse Systems ; FZ-15 ; January, Head office relocation ; Workplace Tech ; FZ-17 ; April, Shareholder meeting week ; Corporate Web ; FZ-21 ; May]
          each:
            - {button: Enforce, done: Freeze enforced, goals: "Nobody may touch {1} during the {3} window. | Enforce the freeze named '{0}' from now."}
            - {button: Lift, done: Freeze lifted, goals: "Work on {1} can start again, so end the restriction. | Lift '{0}' earlier than we had planned."}
            - {button: Announce, done: Announcement sent, goals: "Tell all the engineers about '{0}'. | Announce the {3} freeze covering {1} to everyone."}
    - page: Process > Requirements
      controls:
        - {switch: Require test plan, on: Every change must explain how it will be checked. | Make the test plan mandatory on all changes., off: Let engineers submit changes without a test plan. | Describing the checks should be optional from now.}
        - {switch: Require backout plan, on: Every change must say how it can be undone. | Require a backout plan before anything is submitted., off: Do not insist on instructions for undoing a change. | Make the backout plan optional for our engineers.}
        - {switch: Auto-approve standard, on: Let routine changes go through without the board. | Auto-approve all of the standard changes please., off: Even routine changes need a person to agree. | Stop auto-approving the standard changes for now.}
        - {switch: Auto-approve emergency, on: Urgent fixes should go ahead without waiting for anyone. | Turn on auto-approval for the emergency changes., off: Urgent fixes must still get a human decision. | Turn off auto-approval of emergency changes today.}
        - {choice: Minor lead time, options: 1 day | 3 days | 5 days, goals: "Small changes need {option} of notice from now. | Set the minor lead time to {option}."}
        - {choice: Major lead time, options: 5 days | 10 days | 20 days, goals: "Big changes must be raised {option} in advance. | Change the major lead time to {option}."}
    - page: Process > Roles
      controls:
        - {field: Change manager, values: Cleo Barnes | Dan Ivers, goals: "{value} now runs our change process, so update that. | Name {value} as the change manager please."}
    - page: Schedule > Maintenance windows
      controls:
        - {form: New window, fields: {Service: Staff email | Customer portal, Night: Saturday | Tuesday}, submit: Create, done: Window created, goals: "Reserve {Night} nights for working on {Service}. | Create a maintenance window for {Service} on {Night}."}
    - page: Advisory board > Minutes
      controls:
        - {button: Circulate, done: Minutes sent, goals: Send everyone the notes from today's board meeting. | Circulate the minutes to all of the attendees.}
    - page: Review > Failed changes
      visit: Which changes had to be rolled back recently? | Show me the failed changes from last month.
    - page: Review > Conflicts
      visit: Are any planned changes clashing with each other? | Open the list of scheduling conflicts for me.
- app: Franchisely Network
  language: en
  cannot: Sell my own franchise to the neighbouring owner. | Delete one photo from last week's store inspection. | Order new uniforms for the airport kiosk staff.
  pages:
    - page: Network > Local requests
      controls:
        - rows: [Extend Friday opening hours ; Amberley Foods Ltd ; LR-330 ; York, Reduce Sunday opening hours ; Bramble Cafes Ltd ; LR-303 ; Bath, Add outdoor seating area ; Copper Pot Trading ; LR-347 ; Exeter, Sponsor junior football team ; Dewdrop Ventures ; LR-352 ; Perth, Use a local dairy ; Elm Row Catering ; LR-368 ; Truro, Trial student discount card ; Foxglove Retail ; LR-374 ; Durham]
          open: Why does {1} want to '{0}'? | Open request {2} from the {3} store.
          each:
            - {button: Approve, done: Approved, goals: "Head office is happy with what {3} proposed. | Approve '{0}' for the owner {1}."}
            - {button: Reject, done: Rejected, goals: "'{0}' breaks our brand rules, so say no. | Reject the request {1} made for {3}."}
            - {switch: Flagged, on: "Mark '{0}' so I remember to discuss it. | Flag the {3} request from {1} for me.", off: "We have discussed '{0}', so clear my marker. | Unflag request {2} from the {3} store."}
    - page: Standards > Manuals
      controls:
        - rows: [Morning opening routine ; Store Operations ; OM-01 ; Edition 6, Evening closing routine ; Loss Prevention ; OM-10 ; Edition 4, Espresso machine care ; Equipment Team ; OM-14 ; Edition 3, Window display guidelines ; Visual Team ; OM-19 ; Edition 8, Allergen labelling rules ; Food Safety ; OM-23 ; Edition 5, Hiring your first team ; People Support ; OM-28 ; Edition 2]
          each:
            - {button: Publish, done: Published, goals: "Make '{0}' available to all the owners. | Publish {3} of the {1} manual today."}
            - {button: Withdraw, done: Withdrawn, goals: "Stores should stop using '{0}' straight away. | Withdraw manual {2} written by {1} please."}
            - {button: Request sign-off, done: Request sent, goals: "Get every owner to confirm they read '{0}'. | Request sign-off on {3} from {1}."}
    - page: Fees > Royalty rules
      controls:
        - {switch: Include delivery sales, on: Charge royalties on orders sent out to homes. | Include delivery sales in the royalty calculation please., off: Owners should pay nothing on home delivered orders. | Exclude delivery sales when we work out royalties.}
        - {switch: Include gift card sales, on: Count vouchers sold towards what the owners pay us. | Include gift card sales in the royalty base., off: Selling a voucher should not trigger any royalty. | Take gift card sales out of the calculation.}
        - {switch: Auto-debit royalties, on: Collect the royalties straight from owners' bank accounts. | Turn on auto-debit for the royalty payments., off: Let owners send us their royalties by hand. | Stop debiting the royalties automatically each month.}
        - {switch: Auto-debit marketing levy, on: Take the advertising contribution from their banks automatically. | Enable auto-debit for the marketing levy too., off: Owners will transfer the advertising contribution themselves now. | Disable the auto-debit of the marketing levy.}
        - {choice: First year rate, options: 3% | 5% | 7%, goals: "Brand new owners should pay us {option} of sales. | Set the first year rate to {option}."}
        - {choice: Standard rate, options: 5% | 7% | 9%, goals: "Established owners will pay {option} from now on. | Change the standard royalty rate to {option}."}
    - page: Standards > Inspections
      controls:
        - {field: Pass mark, values: 80 | 92, goals: "Stores must score {value} to get through an audit. | Raise the inspection pass mark to {value}."}
    - page: Growth > Candidates
      controls:
        - {form: Add candidate, fields: {Name: Gail Moran | Hari Nath, Territory: Norwich | Swansea}, submit: Add, done: Candidate added, goals: "{Name} wants to open a store in {Territory}, note that. | Add {Name} as a candidate for a franchise."}
    - page: Fees > Statements
      controls:
        - {button: Issue statements, done: Statements issued, goals: Tell each owner what they owe for December. | Issue this month's statements to the whole network.}
    - page: Growth > Territories
      visit: Which areas are still free for a new store? | Show me the map of our franchise territories.
    - page: Network > League table
      visit: Which of our stores sold the most last month? | Open the league table for the whole network.
