# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Grantspire
  language: en
  cannot: Delete the comment I left on the river survey application. | Export the reviewer list to a spreadsheet for the trustees. | Close my own account at the end of the month.
  pages:
    - page: Pipeline > Applications
      visit: Show me the funding requests that have come in so far.
      controls:
        - rows: [River habitat volunteer survey ; Wendle Rivers Trust ; GA-2041 ; In review, River habitat school visits ; Northbank Academy ; GA-2014 ; Submitted, Evening meals for older residents ; Copley Food Network ; GA-2077 ; In review, Youth theatre summer tour ; Lantern Stage Company ; GA-2102 ; Shortlisted, Digital skills for carers ; Carers Link East ; GA-2120 ; Submitted, Community orchard restoration ; Friends of Marl Park ; GA-2133 ; Shortlisted]
          open: I want to read the full application called '{0}'. | Bring up what {1} sent us under {2}.
          each:
            - {button: Approve, done: Application approved, goals: "The panel agreed to fund '{0}', so record that decision. | Approve application {2} from {1} before the board meets."}
            - {button: Reject, danger: yes, done: Application rejected, goals: "Turn down the request from {1} that is marked {3}. | Reject '{0}' because it falls outside our remit."}
            - {switch: Follow, on: "Keep me posted on anything that happens to '{0}'. | Start following the {1} application numbered {2}.", off: "I no longer need updates about the bid from {1}. | Unfollow the application titled '{0}' for me."}
            - {choice: Panel, options: Environment | Arts | Wellbeing, goals: "Have the {option} panel assess '{0}' this round. | Route {2} from {1} to the {option} assessors."}
    - page: Finance > Disbursements
      controls:
        - rows: [First year staffing instalment ; Harbour Youth Project ; PAY-881 ; Due, Second year staffing instalment ; Oakmere Hospice ; PAY-818 ; Scheduled, Minibus purchase contribution ; Dales Community Transport ; PAY-902 ; Due, Roof repair final balance ; Selby Village Hall ; PAY-915 ; Queried, Evaluation costs top up ; Bright Start Families ; PAY-930 ; Scheduled, Winter shelter emergency award ; Open Door Leith ; PAY-944 ; Due]
          each:
            - {switch: Payment hold, on: "Freeze the money going to {1} until their report arrives. | Put a hold on payment {2} for '{0}'.", off: "The paperwork from {1} is in, so lift the hold. | Take '{0}' off hold so it can be paid."}
            - {button: Send remittance, done: Remittance sent, goals: "Email {1} the remittance advice for payment {2}. | The payee wants written advice of the '{0}' payment."}
            - {button: Void, danger: yes, done: Payment voided, goals: "Void {2}, the {1} payment that was entered twice. | We will never pay '{0}', so strike it out."}
    - page: Settings > Alerts
      controls:
        - {switch: New application email, on: Email me whenever somebody submits a new application. | I want fresh funding requests announced in my inbox., off: Stop emailing me about every new application we receive. | My inbox does not need to hear about fresh submissions.}
        - {switch: New application push, on: Send a push notification when a new application arrives. | Buzz my phone as soon as somebody applies., off: Turn off the push alerts for new applications. | Stop my phone buzzing each time somebody applies.}
        - {switch: Overdue report email, on: Email me when a grantee's report becomes overdue. | I want late progress reports flagged in my inbox., off: Disable the emails about overdue grantee reports for me. | Keep late progress reports out of my inbox.}
        - {switch: Overdue report push, on: Enable push notifications for reports that are overdue. | Ping my phone when a grantee reports late., off: I do not want push notifications about overdue reports. | Quit pinging my phone about late grantee reports.}
        - {choice: Reviewer digest, options: Daily | Weekly | Monthly, goals: "Change the reviewer digest so it goes out {option}. | Our assessors would like their roundup sent {option}."}
        - {choice: Trustee digest, options: Daily | Weekly | Monthly, goals: "Set the trustee digest to {option} from now on. | The board members asked to get their summary {option}."}
    - page: Settings > Applicant portal
      controls:
        - {switch: Accept late submissions, on: Let people apply even after the deadline has passed. | Start accepting late submissions on the applicant portal., off: Refuse anything that comes in after the closing date. | We should no longer accept late submissions from anyone.}
        - {field: Portal heading, values: Spring Community Fund | Apply for Support, goals: "Change the portal heading so it reads '{value}'. | Applicants should see '{value}' at the top of the site."}
    - page: Programmes > Rounds
      controls:
        - {form: New round, fields: {Round name: Coastal Resilience | Small Sparks, Budget: 40000 | 125000}, submit: Create, done: Round created, goals: "Set up a funding round called '{Round name}' with {Budget} to give away. | We need a new round named '{Round name}' for next year."}
    - page: Programmes > Scoring
      controls:
        - {switch: Blind review, on: Hide applicant names from the people who score them. | Switch on blind review for all our programmes., off: Let assessors see who wrote each application again. | We are dropping blind review so please disable it.}
    - page: Reports > Giving
      visit: How much have we given away so far this year?
      controls:
        - {button: Export awards, done: Export ready, goals: Download a spreadsheet of every grant we have made. | Export the awards so the auditor can check them.}
    - page: Pipeline > Drafts
      controls:
        - {button: Nudge applicants, done: Reminders sent, goals: Remind everybody with an unfinished application to complete it. | Nudge the applicants who are still sitting on drafts.}
- app: Roadmark Product
  language: en
  cannot: Merge the two duplicate ideas about invoice exports into one. | Delete my vote on the calendar sync request. | Translate the latest release note into German for us.
  pages:
    - page: Feedback > Ideas
      controls:
        - rows: [Bulk export of paid invoices ; Halden Freight ; IDEA-310 ; Planned, Bulk import of open invoices ; Marrow Dental Group ; IDEA-301 ; New, Two way calendar sync ; Pinecrest Tutors ; IDEA-342 ; Considering, Offline mode for tablets ; Ferro Site Services ; IDEA-355 ; New, Custom roles for contractors ; Ostrava Design Works ; IDEA-368 ; Planned, Saved filters on dashboards ; Blue Heron Hotels ; IDEA-371 ; Considering]
          open: Let me see the discussion under '{0}'. | What exactly did {1} ask for in {2}?
          each:
            - {button: Subscribe, done: Subscribed, goals: "Subscribe me to the idea that {1} raised. | I'd like to hear whenever '{0}' gets a comment."}
            - {button: Unsubscribe, done: Unsubscribed, goals: "Unsubscribe me from {2}, the request by {1}. | The thread on '{0}' is too noisy, take me off it."}
            - {choice: Effort, options: Small | Medium | Large, goals: "Engineering sized '{0}' as {option}, please note that. | Put the effort at {option} for the {3} idea from {1}."}
            - {button: Archive, done: Idea archived, goals: "Shelve '{0}' without deleting it for good. | Archive the {3} idea that came from {1}."}
    - page: Announce > Changelog
      controls:
        - rows: [Faster search across projects ; Imani Cole ; REL-71 ; Web, Faster sync on slow networks ; Piotr Zając ; REL-72 ; Mobile, New billing overview screen ; Sofia Marin ; REL-75 ; Web, Retiring the legacy importer ; Dev Anand ; REL-78 ; API, Keyboard shortcuts for triage ; Freya Holm ; REL-80 ; Desktop, Passkey sign in arrives ; Kofi Mensah ; REL-83 ; Mobile]
          each:
            - {button: Publish, done: Post published, goals: "Make the post '{0}' visible to our customers. | Publish the {3} release note that {1} wrote."}
            - {button: Unpublish, done: Post unpublished, goals: "'{0}' went out too early, so take it offline. | Unpublish {2} by {1} until the fix ships."}
            - {switch: Pinned, on: "Keep '{0}' at the top of the changelog. | Pin the {3} announcement written by {1}.", off: "Unpin '{0}' now that it is old news. | The post {2} by {1} need not stay on top."}
    - page: Admin > Public board
      controls:
        - {switch: Anonymous votes, on: Let visitors vote on ideas without signing in. | Allow anonymous votes on our public feedback board., off: People should have to log in before they vote. | Stop taking anonymous votes on the public board.}
        - {switch: Anonymous comments, on: "Let visitors leave comments without having an account. | Could you enable anonymous comments on the board?", off: Make people sign in before they can comment. | We get too much spam so disable anonymous comments.}
        - {switch: Show vote counts, on: Display how many votes each idea has collected. | Customers should see how popular each request is., off: Hide the vote counts from people viewing the board. | Keep the popularity of each request to ourselves.}
        - {switch: Show voter names, on: Show the names of the voters on every idea. | Reveal who is backing each of the requests., off: Hide voter names on the board for privacy reasons. | Nobody outside should see who backed a request.}
        - {choice: Idea order, options: Newest | Trending | Oldest, goals: "Sort ideas on the public board by {option}. | Visitors should see the {option} requests listed first."}
        - {choice: Comment order, options: Newest | Trending | Oldest, goals: "Switch the comment order over to {option} please. | Under each idea, put the {option} replies first."}
    - page: Admin > Branding
      controls:
        - {field: Board title, values: Tell Us More | Feature Wishlist, goals: "Rename our feedback board to '{value}' this week. | Use '{value}' as the title of the board."}
    - page: Admin > Integrations
      controls:
        - {button: Resync tracker, done: Sync started, goals: Pull the latest statuses from our issue tracker. | The tracker data looks stale so resync it.}
        - {button: Disconnect tracker, danger: yes, done: Disconnected, goals: Cut the link to our issue tracker for good. | Disconnect the tracker since engineering has moved elsewhere.}
    - page: Plan > Objectives
      controls:
        - {form: Add objective, fields: {Objective: Halve onboarding time | Grow weekly usage, Owner: Lena Voss | Omar Said}, submit: Add, done: Objective added, goals: "Add the objective '{Objective}' and make {Owner} responsible. | Our new aim for the quarter is '{Objective}', so record it."}
    - page: Plan > Timeline
      visit: Show me what we are shipping in the coming months.
      controls:
        - {choice: Time scale, options: Weeks | Months | Quarters, goals: "Lay the roadmap out in {option} for the review. | Change the timeline's scale so that it shows {option}."}
    - page: Feedback > Surveys
      controls:
        - {switch: Quarterly NPS, on: Start asking customers every quarter whether they would recommend us. | Get the quarterly NPS survey running again for everyone., off: Pause the quarterly NPS survey until further notice. | Stop asking customers whether they would recommend us.}
- app: Inkbound Sign
  language: en
  cannot: Change the wording of clause four in the warehouse lease. | Delete my saved initials but keep my signature. | Book a notary to visit the office on Friday.
  pages:
    - page: Envelopes > Sent
      controls:
        - rows: [Warehouse lease renewal ; Tarn Logistics Ltd ; ENV-5512 ; Viewed, Warehouse lease guarantee ; Kestrel Holdings ; ENV-5521 ; Delivered, Mutual confidentiality agreement ; Nimbus Optics ; ENV-5560 ; Viewed, Annual maintenance order form ; Greaves Lift Services ; ENV-5574 ; Partly signed, Freelance photography terms ; Studio Alvarado ; ENV-5588 ; Delivered, Regional reseller addendum ; Pacific Tool Supply ; ENV-5593 ; Partly signed]
          open: Open the envelope '{0}' that went to {1}. | I need to check the details of {2}.
          each:
            - {button: Remind, done: Reminder sent, goals: "Chase {1} for their signature on '{0}'. | Send a reminder about envelope {2}, which is still {3}."}
            - {button: Void, danger: yes, done: Envelope voided, goals: "The deal with {1} is off, so withdraw their paperwork. | Void '{0}' because it has the wrong price in it."}
            - {switch: Forwarding allowed, on: "Let {1} pass their envelope on to another signer. | Allow forwarding on the envelope named '{0}'.", off: "Stop {1} from handing {2} to somebody else. | Block forwarding for '{0}' as it is confidential."}
    - page: Library > Templates
      controls:
        - rows: [Offer letter for permanent staff ; People Team ; TP-11 ; English, Offer letter for interns ; Early Careers ; TP-12 ; English, Supplier code of conduct ; Procurement Office ; TP-19 ; French, Equipment loan receipt ; Service Desk ; TP-23 ; English, Media release consent ; Brand Studio ; TP-27 ; Spanish, Board resolution in writing ; Company Secretariat ; TP-31 ; German]
          each:
            - {button: Enable, done: Template enabled, goals: "Make '{0}' available for people to send again. | Enable the {3} template owned by {1}."}
            - {button: Disable, done: Template disabled, goals: "Nobody should use '{0}' until legal has checked it. | Disable template {2}, the one from {1}."}
            - {button: Duplicate, done: Copy made, goals: "Make me a copy of '{0}' to work from. | Duplicate the {3} template that belongs to {1}."}
    - page: Account > Signing rules
      controls:
        - {switch: Drawn signatures, on: Allow signers to draw their signature by hand. | People want to sign with a finger so permit that., off: Do not accept drawn signatures on our documents any more. | Stop people signing with a finger or stylus.}
        - {switch: Typed signatures, on: Let signers type their name as a signature. | Turn typed signatures on for the whole account., off: A typed name should not count as a signature. | Turn typed signatures off for all of our envelopes.}
        - {switch: SMS code for signers, on: Text signers a code before they can open anything. | Require an SMS code from everyone who signs., off: Signers should not need a texted code any more. | Drop the SMS code requirement for our signers.}
        - {switch: SMS code for viewers, on: Require an SMS code from people who only view. | Text a passcode to read-only recipients as well., off: Let viewers in without asking for an SMS code. | Read-only recipients should skip the texted passcode.}
        - {choice: First reminder after, options: 3 days | 7 days | 14 days, goals: "Wait {option} before first chasing a slow signer. | Send the first reminder after {option} by default."}
        - {choice: Expire after, options: 7 days | 14 days | 30 days, goals: "Unsigned envelopes should lapse once {option} have passed. | Make our signature requests expire after {option}."}
    - page: Account > Retention
      controls:
        - {choice: Keep completed documents, options: 1 year | 7 years | 10 years, goals: "Compliance says signed contracts must be stored for {option}. | Keep completed documents for {option} before purging them."}
    - page: Account > Email
      controls:
        - {field: Default subject, values: Please sign today | Your documents are ready, goals: "Use '{value}' as the subject of our signing emails. | Change the default subject line to '{value}'."}
    - page: Contacts
      visit: Show me the people we regularly send documents to.
      controls:
        - {form: New contact, fields: {Name: Ruth Adeyemi | Carl Nyberg, Company: Eastgate Legal | Moor Foods}, submit: Save contact, done: Contact saved, goals: "Add {Name} of {Company} to our address book. | Save {Name} as a contact for future envelopes."}
    - page: Envelopes > Deleted
      controls:
        - {button: Empty bin, danger: yes, done: Bin emptied, goals: Permanently get rid of all the deleted envelopes. | Empty the bin as nothing there is needed.}
    - page: Library > Audit trail
      controls:
        - {button: Download log, done: Log downloaded, goals: Get me a file showing who signed what and when. | Download the audit log for our outside counsel.}
- app: Partnerloft
  language: en
  cannot: Refund the commission we clawed back from a reseller last year. | Delete the training video about pricing from the portal. | Schedule a call with our largest distributor tomorrow.
  pages:
    - page: Channel > Deal registrations
      controls:
        - rows: [Campus wireless refresh ; Altair Networks ; DR/7701 ; Pending, Campus firewall refresh ; Bexley Systems ; DR/7710 ; Conflict, Hospital backup migration ; Corvid IT Partners ; DR/7734 ; Pending, Retail kiosk rollout ; Dunmore Digital ; DR/7752 ; Escalated, Port authority data centre ; Elmstead Solutions ; DR/7768 ; Pending, County library thin clients ; Fjord Integrators ; DR/7781 ; Conflict]
          open: Show me everything {1} filed for '{0}'. | Take me into the deal registration numbered {2}.
          each:
            - {button: Approve, done: Deal approved, goals: "Give {1} the go-ahead on their '{0}' deal. | Approve registration {2}, currently showing as {3}."}
            - {button: Decline, danger: yes, done: Deal declined, goals: "Say no to '{0}' since we already sell there directly. | Decline the {3} registration submitted by {1}."}
            - {button: Extend protection, done: Protection extended, goals: "{1} needs more time to close their deal exclusively. | Extend the protection period on '{0}' for the partner."}
    - page: Channel > Partners
      controls:
        - rows: [Granite Peak Consulting ; Maya Rosen ; P-0412 ; Nordics, Granite Bay Computing ; Luis Ortega ; P-0421 ; Iberia, Harlow Managed Services ; Jin Park ; P-0466 ; Benelux, Ibis Cloud Advisory ; Nadia Karim ; P-0480 ; Gulf, Juniper Lane Resale ; Owen Pryce ; P-0493 ; Ireland, Koru Business Tech ; Tia Ngata ; P-0507 ; Oceania]
          each:
            - {switch: Portal access, on: "Let the people at {0} log in again. | Restore portal access for {1}'s firm in {3}.", off: "Lock {0} out until they renew their contract. | Revoke portal access for partner {2} in {3}."}
            - {switch: Listed in directory, on: "Customers should be able to find {0} in our directory. | List the {3} partner run by {1} publicly.", off: "Take {0} out of the public partner directory. | Unlist the {3} partner whose contact is {1}."}
            - {choice: Tier, options: Silver | Gold | Platinum, goals: "Move {0} to the {option} tier this year. | The {3} partner led by {1} has earned {option} status."}
    - page: Program > Commission rules
      controls:
        - {switch: Pay on renewals, on: Partners should earn commission when a customer renews. | Start paying out on renewals as well as new sales., off: Stop paying partners any commission on renewal contracts. | A customer staying another year should earn resellers nothing.}
        - {switch: Pay on upgrades, on: Reward partners when customers move to a bigger plan. | Begin paying commission on upgrades from this quarter., off: Exclude upgrades from the commission that we pay. | Moves to a bigger plan should earn resellers nothing.}
        - {switch: Claw back on refund, on: Recover the commission whenever a customer gets their money back. | Enable clawbacks for sales that end in a refund., off: Let partners keep their cut of refunded sales. | Disable the clawback that follows a customer refund.}
        - {switch: Claw back on churn, on: Take commission back if the customer leaves early. | Apply a clawback whenever a referred account churns., off: Partners keep their cut even if the customer leaves. | Switch off the clawback for accounts that churn.}
        - {choice: Referral rate, options: 5% | 10% | 15%, goals: "Pay {option} to partners who only introduce a customer. | Set the referral rate at {option} going forward."}
        - {choice: Resale rate, options: 10% | 15% | 25%, goals: "Give {option} to partners who sell the product themselves. | Our resale rate should be {option} from today."}
    - page: Program > Payouts
      controls:
        - {field: Minimum payout, values: 50 | 250, goals: "Do not pay anyone until they have earned {value}. | Change the minimum payout amount to {value} please."}
    - page: Marketing > Funds
      controls:
        - {form: Allocate funds, fields: {Activity: Autumn roadshow | Security webinar, Amount: 3000 | 7500}, submit: Allocate, done: Funds allocated, goals: "Set aside {Amount} of marketing money for the '{Activity}'. | Allocate {Amount} in funds to '{Activity}' this quarter."}
    - page: Marketing > Leads
      controls:
        - {choice: Distribution, options: Round robin | Territory | Tier, goals: "Hand out new leads to partners by {option}. | Lead distribution ought to be based on {option}."}
    - page: Enablement > Certifications
      visit: Which of our partners have passed their exams?
      controls:
        - {button: Send expiry warnings, done: Warnings sent, goals: Tell partners whose certificates are about to run out. | Send the expiry warnings for this month's certifications.}
    - page: Enablement > Price book
      visit: Let me see what resellers pay for each product. | Open the current price book for our partners.
      text: Partner prices by tier | Updated every quarter
