# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Dealharbor
  language: en
  cannot: Delete the note I left on the Norvik deal. | Merge the two Castell contacts. | Export my call recordings.
  pages:
    - page: Pipeline > Opportunities
      visit: What deals are in play? | Bring up the opportunities.
      text: Open pipeline this quarter | Weighted total $412,000
      controls:
        - rows: [Norvik renewal ; OP-2210 ; $48k, Norvik expansion ; OP-2214 ; $19k, Brightmoor pilot ; OP-2231 ; $7k, Castell rollout ; OP-2240 ; $120k]
          open: Let me see the {0} deal. | Open {1}.
          each:
            - {choice: Stage, options: Discovery | Proposal | Negotiation, goals: "Move {0} to {option}. | {1} has reached the {option} stage."}
            - {button: Closed won, done: Marked as won, goals: "They signed the {0}! Record it. | Mark {1} as won."}
            - {button: Closed lost, done: Marked as lost, goals: "The {0} went to a competitor. | Close {1} as lost."}
            - {button: Delete, danger: yes, done: Opportunity deleted, goals: "{1} was entered by mistake, get rid of it. | Delete the {0} opportunity."}
    - page: People > Leads
      visit: Show the inbound leads.
      controls:
        - rows: [Imani Roche ; Tarn Foods, Peter Szabo ; Quillon, Petra Szabo ; Altair Marine, Leo Nakamura ; Fennick]
          open: Look up {0}. | Who is our lead at {1}?
          each:
            - {button: Convert, done: Lead converted, goals: "Turn {0} into a customer contact. | Convert the {1} lead."}
            - {switch: Do not call, on: "{0} asked us to stop phoning. | Flag {0} as do not call.", off: "We may ring {0} again. | Lift the do-not-call flag on {0}."}
        - form: New lead
          fields: {Full name: Ruth Adeyemi | Carl Voss, Company: Hexley | Marlow Steel}
          choices: {Source: Webinar | Referral | Trade show}
          submit: Create
          done: Lead created
          goals: "Add {Full name} of {Company} as a lead. | I met a prospect called {Full name}; log them with source {Source}."
    - page: Forecast
      visit: How is the quarter shaping up?
      controls:
        - {field: Commit amount, values: 250000 | 310000, goals: "I'm committing {value} this quarter. | Put {value} as my commit amount."}
        - {button: Submit forecast, done: Forecast submitted, goals: Send my numbers up to my manager. | Submit this week's forecast.}
    - page: My settings > Email
      controls:
        - {switch: Open tracking, about: Adds an invisible pixel, on: I want to know when prospects read my mail. | Enable open tracking., off: Drop the tracking pixel. | Stop tracking email opens.}
        - {switch: Click tracking, on: Tell me who follows my links. | Track clicks in my emails., off: Leave my links unrewritten. | Click tracking should be off.}
        - {field: Signature, values: Best from Dana | Dana at Sales, goals: "Sign my emails '{value}'. | My signature should read {value}."}
        - {button: Disconnect mailbox, danger: yes, done: Mailbox disconnected, goals: Unlink my inbox from the CRM. | Disconnect my mailbox.}
    - page: My settings > Locale
      controls:
        - {choice: Currency, options: USD | EUR | GBP, goals: "Show amounts in {option}. | Switch currency to {option}.", says: {GBP: I'd like deal values in pounds.}}
        - {choice: Fiscal year starts, options: January | April | July, goals: "Our financial year begins in {option}. | Start the fiscal year in {option}."}
- app: Staffwell
  language: en
  cannot: Cancel my dental insurance. | Terminate the office lease. | Approve Nadia's expense claim.
  pages:
    - page: Time off > Approvals
      visit: Who is waiting on me for leave?
      text: Requests from your direct reports
      controls:
        - rows: [Nadia Karim ; 3-7 March ; Vacation, Owen Price ; 12 March ; Medical, Sofia Brandt ; 1-14 April ; Parental, Jun Park ; 22 May ; Unpaid]
          each:
            - {button: Approve, done: Request approved, goals: "Let {0} have the time off. | Approve the leave for {1}."}
            - {button: Deny, done: Request denied, goals: "We can't spare {0} on those dates. | Turn down the request for {1}."}
    - page: Time off > My balance
      visit: How many vacation days do I have left?
      controls:
        - form: Request time off
          fields: {First day: 9 June | 18 August, Last day: 22 August | 2 September}
          choices: {Leave type: Vacation | Sick | Bereavement}
          submit: Send request
          done: Request sent
          goals: "I need to be away from {First day} to {Last day}. | Book {Leave type} leave starting {First day} and ending {Last day}."
        - {button: Carry over days, done: Days carried over, goals: Roll my unused holiday into next year. | Carry over what's left of my days.}
    - page: Directory
      visit: List everyone who works here.
      controls:
        - rows: [Amara Diallo ; E0412, Ben Whitlock ; E0377, Ben Whitley ; E0508, Chiara Russo ; E0291, Dev Malhotra ; E0533]
          open: Open {0}'s personnel file. | Who is employee {1}?
          each:
            - {choice: Department, options: Finance | Design | Operations, goals: "Transfer {0} to {option}. | {0} is joining the {option} team."}
            - {field: Job title, values: Senior Analyst | Team Lead, goals: "{0} got promoted to {value}. | Retitle {1} as {value}."}
            - {button: Terminate, danger: yes, done: Employment ended, goals: "{0} has left the company. | End the employment of {1}."}
    - page: Me > Personal details
      controls:
        - {field: Preferred name, values: Kit | Sasha, goals: "Everyone calls me {value}, so show that. | Set my preferred name to {value}."}
        - {field: Emergency contact phone, values: 555-0142 | 555-0199, goals: "If something happens to me, ring {value}. | My emergency contact's number is now {value}."}
        - {field: Mobile phone, values: 555-0110 | 555-0173, goals: "I have a new cell number, {value}. | Update my mobile to {value}."}
        - {switch: Show birthday, on: Let coworkers see my birthday. | I'm happy for people to know when I was born., off: Hide my birthday. | Keep my date of birth private.}
    - page: Me > Documents
      controls:
        - {button: Employment verification letter, done: Letter generated, goals: My landlord wants proof that I work here. | Get me a verification letter.}
        - {button: Acknowledge handbook, done: Acknowledged, goals: Confirm I've read the company policies. | Sign off on the handbook.}
        - {button: Download contract, done: Download started, goals: I need a copy of my contract. | Save my terms of employment as a file.}
- app: Ledgerlark
  language: en
  cannot: Void last month's payroll. | Close our savings account at the bank. | Send a birthday card to Orchard Dental.
  pages:
    - page: Sales > Invoices
      visit: Who owes us money? | Go to invoices.
      controls:
        - rows: [INV-0081 ; Orchard Dental ; 1240.00, INV-0082 ; Pike & Sons ; 310.50, INV-0088 ; Lumen Yoga ; 96.00, INV-0091 ; Redfern Labs ; 5400.00]
          open: Show invoice {0}. | What did we bill {1} for?
          each:
            - {button: Record payment, done: Payment recorded, goals: "{1} has settled up. | Mark {0} paid."}
            - {button: Send reminder, done: Reminder sent, goals: "Chase {1} for the money. | Remind the customer about {0}."}
            - {button: Void, danger: yes, done: Invoice voided, goals: "Void {0}. | We billed {1} in error, so annul it."}
            - {button: Copy to draft, done: Draft created, goals: "Duplicate {0}. | Start another invoice just like the {1} one."}
    - page: Banking > Reconcile
      visit: Show the unmatched bank lines.
      controls:
        - rows: [SKYJET AIR ; 412.80, PAPERHOUSE ; 38.15, CITY POWER ; 207.44, CAFE NOVA ; 22.60]
          each:
            - {choice: Account, options: Travel | Office supplies | Utilities | Meals, goals: "Code the {0} charge to {option}. | The {1} payment belongs under {option}."}
            - {button: Exclude, done: Line excluded, goals: "{0} was personal, keep it out of the books. | Exclude the {1} line."}
        - {button: Refresh feed, done: Feed refreshed, goals: Pull in the latest bank transactions. | Refresh the bank feed.}
    - page: Accounting > Journals
      controls:
        - form: Manual journal
          fields: {Narration: March accrual | Depreciation Q1, Amount: 800 | 2150}
          submit: Post
          done: Journal posted
          goals: "Post a journal of {Amount} for '{Narration}'. | Book {Amount} by hand, described as {Narration}."
        - {field: Lock date, values: 31 March | 30 June, goals: "Nobody should edit the books before {value}. | Set the lock date to {value}."}
    - page: Reports
      visit: Take me to the financial statements.
      controls:
        - {button: Export P&L, done: Export ready, goals: Download the profit and loss. | I need the income statement as a file.}
        - {button: Export balance sheet, done: Export ready, goals: Get me a file of our assets and liabilities. | Export the balance sheet.}
        - {choice: Basis, options: Cash | Accrual, goals: "Report on the {option} basis. | Use {option} accounting in reports."}
    - page: Organisation > Invoice defaults
      controls:
        - {choice: Payment terms, options: Due on receipt | Net 14 | Net 30, goals: "Make our standard terms {option}.", says: {Net 30: Give customers a month to pay., Net 14: Customers get two weeks to pay from now on.}}
        - {field: VAT number, values: GB 204 8812 | IE 773 1020, goals: "Our tax registration is {value}. | Print VAT number {value} on invoices."}
        - {switch: Late fees, on: Charge extra when people pay overdue. | Apply late fees., off: Stop penalising slow payers. | No more late fees.}
- app: Branchyard
  language: en
  cannot: Delete my review comment. | Transfer issue 88 to another project. | Revert yesterday's release.
  pages:
    - page: Merge requests
      visit: What's waiting for code review?
      controls:
        - rows: [Fix login redirect ; MR 412, Fix logout redirect ; MR 415, Bump parser ; MR 420, Add CSV export ; MR 423, Drop legacy API ; MR 431]
          open: Show the diff for {1}. | Open '{0}'.
          each:
            - {button: Approve, done: Approved, goals: "'{0}' looks good to me. | Give {1} my approval."}
            - {button: Squash and merge, done: Merged, goals: "Land {1}. | Merge '{0}'."}
            - {button: Close, done: Closed, goals: "Abandon '{0}' without merging. | Close {1}."}
            - {choice: Reviewer, options: mkato | lbauer | priya-n, goals: "Ask {option} to look over {1}. | Make {option} the reviewer on '{0}'."}
    - page: Code > Branches
      visit: List the branches.
      controls:
        - rows: [feature/billing, feature/billing-v2, hotfix/tz, spike/graphs]
          each:
            - {switch: Protected, on: "Block force pushes to {0}. | Protect {0}.", off: "Unprotect {0}. | Let anyone push straight to {0}."}
            - {button: Delete branch, danger: yes, done: Branch deleted, goals: "We're done with {0}, remove it. | Delete {0}."}
    - page: Project settings > General
      controls:
        - {choice: Visibility, options: Private | Internal | Public, goals: "Make the repo {option}.", says: {Public: Let the whole world see our source.}}
        - {switch: Wiki, on: Enable the wiki. | Give this project a place for docs pages., off: Nobody uses the wiki so hide it. | Disable the wiki.}
        - {button: Archive project, danger: yes, done: Project archived, goals: Freeze the repository as read-only. | Archive this project.}
        - {button: Delete project, danger: yes, done: Project deleted, goals: Wipe this repository for good. | Delete the whole project.}
    - page: Profile > SSH keys
      visit: Which SSH keys are on my account?
      controls:
        - form: Add key
          fields: {Title: Work laptop | Build box, Public key: ssh-ed25519 AAAAexample1 | ssh-ed25519 AAAAexample2}
          submit: Add
          done: Key added
          goals: "Register {Public key} under the name {Title}. | Add an SSH key titled '{Title}' with the value {Public key}."
    - page: Profile > Preferences
      controls:
        - {choice: Diff view, options: Unified | Split, goals: "Use {option} diffs.", says: {Split: Show old and new code side by side.}}
        - {choice: Tab width, options: 2 | 4 | 8, goals: "Render tabs as {option} spaces. | Tab width {option}, please."}
        - {switch: Keep my email private, on: Hide my address in commits. | Keep my email private., off: Show my real email on commits. | Stop masking my address.}
- app: Stratovane Cloud
  language: en
  cannot: Terminate our support contract. | Restart the managed database. | Register a new domain name.
  pages:
    - page: Compute > Instances
      visit: Show our virtual machines.
      text: Region eu-north | 5 of 20 vCPU quota used
      controls:
        - rows: [web-prod-1 ; 10.0.1.14, web-prod-2 ; 10.0.1.15, web-staging ; 10.0.4.8, batch-worker ; 10.0.7.21, bastion ; 10.0.0.5]
          open: Show the details of {0}. | Which machine has {1}? Open it.
          each:
            - {button: Reboot, done: Rebooting, goals: "{0} is hung, bounce it. | Restart the server at {1}."}
            - {button: Stop, done: Stopping, goals: "Power down {0} but keep it. | Stop {0} for the weekend."}
            - {button: Terminate, danger: yes, done: Terminated, goals: "Destroy {0} permanently. | Terminate {0}."}
            - {choice: Size, options: s1.small | m2.medium | c4.large, goals: "Resize {0} to {option}. | {0} should run on {option}."}
        - form: Launch instance
          fields: {Hostname: cache-1 | api-canary}
          choices: {Image: Debian | Ubuntu | Alpine}
          submit: Launch
          done: Instance launching
          goals: "Spin up a {Image} box named {Hostname}. | I need a new VM called {Hostname}."
    - page: Storage > Buckets
      visit: Open object storage.
      controls:
        - rows: [site-assets, site-assets-old, audit-logs, user-uploads]
          each:
            - {switch: Versioning, on: "Keep old copies of files in {0}. | Turn on versioning for {0}.", off: "Suspend versioning on {0}. | {0} needn't keep file history."}
            - {switch: Public access, on: "Let anyone download from {0}. | Make {0} public.", off: "Lock {0} away from the internet. | Block public access to {0}."}
            - {button: Empty, danger: yes, done: Bucket emptied, goals: "Clear all objects out of {0}. | Empty {0}."}
    - page: Networking > Firewall
      controls:
        - {field: SSH source range, values: 192.0.2.0/24 | 198.51.100.0/28, goals: "Only allow SSH from {value}. | Limit shell logins to {value}."}
        - {switch: Flow logs, on: Start recording network traffic. | Enable flow logs., off: Flow logs cost too much so end them. | Stop logging connections.}
    - page: Billing > Budgets
      visit: How much are we spending?
      controls:
        - {field: Monthly budget, values: 1500 | 4000, goals: "We can spend {value} a month. | Set the budget at {value}."}
        - {choice: Alert threshold, options: 50% | 80% | 100%, goals: "Warn me when we hit {option} of budget. | Put the spend alert at {option}."}
    - page: IAM > Root account
      controls:
        - {button: Rotate access key, danger: yes, done: Key rotated, goals: Our root key leaked and needs replacing. | Rotate the access key.}
        - {button: Credential report, done: Report downloaded, goals: The auditor wants a list of everyone's key ages. | Download the credential report.}
- app: Helpnest
  language: en
  cannot: Refund the customer on ticket 7731. | Delete my last reply. | Translate the shipping article into French.
  pages:
    - page: Inbox
      visit: Show the ticket queue. | What are customers asking about?
      controls:
        - rows: [Can't reset password ; 7731 ; Marta Gil, Charged twice ; 7734 ; Yusuf Demir, App crashes on launch ; 7740 ; Erin Boyle, Where is my parcel ; 7752 ; Kofi Mensah]
          open: Read what {2} wrote. | Open ticket {1}.
          each:
            - {choice: Priority, options: Low | Normal | Urgent, goals: "Ticket {1} is {option} priority. | Treat {2}'s problem as {option}."}
            - {button: Take it, done: Assigned to you, goals: "I'll handle {2} myself. | Assign {1} to me."}
            - {button: Solve, done: Ticket solved, goals: "{2}'s issue is fixed. | Resolve '{0}'."}
            - {button: Mark as spam, danger: yes, done: Marked as spam, goals: "Ticket {1} is junk. | Report the message from {2} as spam."}
    - page: Knowledge > Articles
      visit: Browse the help center content.
      controls:
        - rows: [Shipping times, Returns policy, Returns for gifts, Setting up two-step login]
          open: Let me read '{0}'.
          each:
            - {button: Publish, done: Published, goals: "Put '{0}' live. | Customers should be able to read {0} now."}
            - {button: Archive, done: Archived, goals: "'{0}' is outdated, retire it. | Archive the {0} article."}
    - page: Admin > Macros
      controls:
        - form: Add macro
          fields: {Name: Ask for logs | Thank you, Reply text: Please attach your logs | Thanks for your patience}
          submit: Create
          done: Macro created
          goals: "Save a canned response '{Name}' that says '{Reply text}'. | New macro {Name}, with the text '{Reply text}'."
    - page: Admin > Service levels
      controls:
        - {choice: First reply target, options: 1 hour | 4 hours | 24 hours, goals: "We promise a first answer within {option}. | Change the first reply target to {option}."}
        - {choice: Resolution target, options: 2 days | 5 days | 10 days, goals: "Tickets must be fully fixed in {option}. | Resolution target should be {option}."}
        - {switch: CSAT survey, on: Ask customers to rate us afterwards. | Switch on the CSAT survey., off: Quit sending satisfaction questionnaires. | Disable CSAT.}
    - page: My profile
      controls:
        - {choice: Status, options: Online | Away | Offline, goals: "Show me as {option}.", says: {Away: I'm stepping out for lunch.}}
        - {field: Alias, about: The name customers see, values: Sam from Support | Agent Lee, goals: "Customers should know me as {value}. | Use the alias {value}."}
        - {switch: Sound on new ticket, on: Play a chime when a ticket arrives. | I want to hear new tickets., off: That dinging is driving me mad. | Mute the new ticket sound.}
    - page: Admin > Chat widget
      controls:
        - {field: Greeting, values: How can we help | Hi there, goals: "Welcome visitors with '{value}'. | The chat greeting should be {value}."}
        - {switch: Allow attachments, on: Customers need to send us screenshots. | Allow attachments in chat., off: Don't accept files from visitors. | Block chat attachments.}
