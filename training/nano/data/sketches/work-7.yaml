# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Tallyhour
  language: en
  cannot: Archive my old payslips. | Stop the kitchen timer. | Invoice my landlord for the repairs.
  pages:
    - page: Track > This week
      visit: How many hours have I logged?
      controls:
        - form: Log time
          fields: {Hours: 2.5 | 6, Notes: Wireframes | Client workshop}
          choices: {Project: Museum site | Bank app | Internal}
          submit: Log
          done: Time logged
          goals: "I spent {Hours} hours on {Project}. | Put down {Hours} hours for '{Notes}'."
        - {button: Submit week, done: Week submitted, goals: Hand in my timesheet. | My week is complete so submit it.}
        - {button: Recall submission, done: Week reopened, goals: I sent my hours too early and need them back. | Recall my submission.}
    - page: Projects
      visit: What engagements are live?
      controls:
        - rows: [Museum site ; Harlow Trust, Bank app ; Verity Bank, Annual report ; Solent Water, Rebrand ; Pip Foods]
          open: How much budget is left on {0}?
          each:
            - {field: Budget hours, values: 120 | 400, goals: "{1} agreed to {value} hours. | The {0} budget is now {value}."}
            - {choice: Billing, options: Hourly | Fixed fee | Pro bono, goals: "{0} is a {option} job.", says: {Pro bono: "We're doing {0} for free."}}
            - {button: Draft invoice, done: Draft ready, goals: "Time to bill {1}. | Draft an invoice for {0}."}
            - {button: Archive, done: Project archived, goals: "{0} wrapped, tidy it away. | Archive the {1} project."}
    - page: Team > Capacity
      visit: Who has room for more work?
      controls:
        - rows: [Anouk Visser, Bram Cole, Celia Ortiz, Dong-ha Yoo]
          each:
            - {field: Weekly capacity, values: 24 | 32, goals: "{0} is going part-time at {value} hours. | Capacity for {0} is {value}."}
            - {switch: Can see rates, on: "{0} may view what we charge. | Show rates to {0}.", off: "Keep the money side from {0}. | Hide rates from {0}."}
    - page: Integrations
      controls:
        - {switch: Calendar import, on: Turn my meetings into time entries. | Import from my calendar., off: Meetings shouldn't appear in my timesheet. | Stop the calendar import.}
        - {button: Sync to accounting, done: Sync complete, goals: Push our invoices over to the books. | Sync with accounting now.}
    - page: My preferences
      controls:
        - {choice: Duration format, options: Decimal | Hours and minutes, goals: "Display time as {option}.", says: {Decimal: Show an hour and a half as 1.5.}}
        - {switch: Idle detection, on: Notice when I walk away with the timer running. | Use idle detection., off: Quit asking whether I'm still working. | Idle detection off.}
        - {switch: Friday reminder, on: I always forget my timesheet so prompt me. | Enable the Friday reminder., off: No end-of-week nag please. | Remove the Friday reminder.}
- app: Rowhaven DB
  language: en
  cannot: Restore my browser tabs. | Rename the customers table. | Promote Lars to team lead.
  pages:
    - page: Clusters
      visit: Show our databases.
      controls:
        - rows: [orders-primary, orders-replica, analytics, sessions-dev]
          open: How loaded is {0}?
          each:
            - {button: Snapshot now, done: Snapshot started, goals: "Back up {0} before I migrate. | Take a snapshot of {0}."}
            - {field: Storage (GB), values: 250 | 1000, goals: "{0} is running out of disk, grow it to {value}. | Give {0} {value} GB."}
            - {switch: Deletion protection, on: "Make sure nobody drops {0} by accident. | Protect {0} from deletion.", off: "Take the safety catch off {0}. | Disable deletion protection for {0}."}
            - {button: Destroy, danger: yes, done: Cluster destroyed, goals: "Tear down {0}. | {0} is unused, destroy it."}
    - page: Insights > Live queries
      visit: What's slowing the database down?
      controls:
        - rows: [PID 4410 ; report_bot, PID 4478 ; web_app, PID 4502 ; lars, PID 4533 ; etl_job]
          each:
            - {button: Explain, done: Plan generated, goals: "Get the execution plan for {0}. | Explain the query {1} is running."}
            - {button: Kill, danger: yes, done: Query killed, goals: "{1} is holding a lock, end that query. | Kill {0}."}
    - page: Access > Roles
      controls:
        - form: Add role
          fields: {Username: bi_reader | migrator}
          choices: {Privileges: Read only | Read write | Owner}
          submit: Add
          done: Role added
          goals: "Create a login {Username} with {Privileges} rights. | We need a database user named {Username}."
    - page: Access > Network
      controls:
        - {switch: Require TLS, on: Refuse unencrypted connections. | Require TLS., off: An old client needs plaintext connections. | TLS shouldn't be mandatory.}
        - {field: Pool size, values: 40 | 150, goals: "Allow {value} pooled connections. | Pool size {value}."}
    - page: Maintenance
      visit: When is the next patch window?
      controls:
        - {choice: Window, options: Sunday 02:00 | Wednesday 04:00 | Saturday 23:00, goals: "Do the patching on {option}. | Shift the maintenance window to {option}."}
        - {choice: Backup retention, options: 7 days | 14 days | 35 days, goals: "I want to be able to rewind {option}. | Retain backups for {option}."}
        - {switch: Auto minor upgrades, on: Apply small version bumps for us. | Enable automatic minor upgrades., off: Pin the engine version. | No automatic upgrades.}
    - page: Organisation > Support
      controls:
        - {switch: Vendor access, about: Support engineers can inspect your clusters, on: Let your engineers look at our problem. | Grant vendor access., off: The ticket is closed so lock support out. | End vendor access.}
        - {field: Technical contact, values: dba@example.com | ops@example.org, goals: "Outage notices belong with {value}. | Our technical contact is {value}."}
        - {choice: Support tier, options: Community | Business | Mission critical, goals: "Move us to {option} support. | We want the {option} tier."}
- app: Kudosphere
  language: en
  cannot: Delete the feedback my manager wrote about me. | Close my pension. | Tell me who gave the lowest survey score.
  pages:
    - page: Growth > Objectives
      visit: What are my targets this quarter?
      controls:
        - rows: [Cut churn to 3%, Launch partner portal, Hire two designers, Halve build time]
          open: Show the key results under {0}.
          each:
            - {choice: Health, options: On track | At risk | Off track, goals: "'{0}' is {option}. | Report {0} as {option}."}
            - {field: Progress %, values: 40 | 85, goals: "We're {value} percent of the way on {0}. | Progress on '{0}' is {value}."}
            - {button: Abandon, danger: yes, done: Objective abandoned, goals: "We've given up on {0}. | Abandon '{0}'."}
    - page: Growth > Recognition
      visit: Show the shout-outs.
      controls:
        - form: Give kudos
          fields: {To: Maribel | Stefan, Message: Great demo | Thanks for covering}
          choices: {Value: Teamwork | Craft | Courage}
          submit: Post
          done: Kudos posted
          goals: "Praise {To} with '{Message}'. | {To} deserves kudos for {Value}."
    - page: Reviews > My reports
      visit: Whose appraisals do I owe?
      controls:
        - rows: [Maribel Cruz, Stefan Wolf, Tomi Ajayi, Una Byrne, Wen Zhao]
          open: Read {0}'s self-assessment.
          each:
            - {choice: Rating, options: Developing | Solid | Outstanding, goals: "I'd call {0}'s year {option}. | Rate {0} {option}."}
            - {button: Request peer input, done: Requests sent, goals: "Find out what colleagues think of {0}. | Request peer input on {0}."}
            - {button: Share with employee, done: Review shared, goals: "{0} can read the write-up now. | Share the review with {0}."}
    - page: Reviews > Cycle setup
      controls:
        - {field: Closes on, values: 28 February | 15 July, goals: "Appraisals are due by {value}. | Close the cycle on {value}."}
        - {switch: Upward feedback, on: Let staff assess their bosses. | Include upward feedback., off: Managers won't be rated by their teams this round. | Leave out upward feedback.}
        - {button: Lock ratings, danger: yes, done: Ratings locked, goals: Calibration is done so no more score changes. | Lock the ratings.}
    - page: Pulse
      visit: How is morale?
      controls:
        - {choice: Cadence, options: Weekly | Monthly | Quarterly, goals: "Survey people {option}. | Pulse cadence should be {option}.", says: {Quarterly: Ask the mood questions only four times a year.}}
        - {switch: Anonymous answers, on: People will be more honest without names attached. | Make answers anonymous., off: Attach names to survey responses. | Turn anonymity off.}
    - page: About me
      controls:
        - {field: Pronouns, values: she/her | they/them, goals: "Refer to me as {value}. | My pronouns are {value}."}
        - {switch: Celebrate work anniversary, on: Do announce my years of service. | Celebrate my anniversary., off: No fuss when I hit another year here. | Skip my work anniversary.}
        - {switch: Kudos emails, on: Write to me when someone thanks me. | Kudos emails on., off: Praise needn't land in my inbox. | Stop the kudos emails.}
- app: Ringlet Voice
  language: en
  cannot: Delete my greeting card order. | Block the sender of this email. | Top up my personal SIM.
  pages:
    - page: Calls > Voicemail
      visit: Did anyone leave a message?
      controls:
        - rows: [Garnet Supplies ; 555-0131, Dr Whelan ; 555-0147, Prize Centre ; 555-0166, Noa Peretz ; 555-0178]
          open: Play the message from {0}.
          each:
            - {button: Call back, done: Calling, goals: "Return {0}'s call. | Ring {1} back."}
            - {button: Transcribe, done: Transcript ready, goals: "I'd rather read what {0} said. | Transcribe the one from {1}."}
            - {button: Block caller, danger: yes, done: Caller blocked, goals: "{0} keeps pestering us, bar them. | Block {1}."}
            - {button: Delete, done: Voicemail deleted, goals: "I've heard {0}'s message, clear it. | Delete the voicemail from {1}."}
    - page: Calls > My line
      controls:
        - {field: Forward to, values: 555-0102 | 555-0195, goals: "Divert my calls to {value}. | I'm reachable on {value} today, so forward there."}
        - {switch: Hide caller ID, on: Withhold my number when I dial out. | Hide my caller ID., off: People should see who's ringing them. | Show my caller ID.}
        - {switch: Call waiting, on: Beep if someone rings while I'm talking. | Enable call waiting., off: Second callers should get the busy tone. | Disable call waiting.}
    - page: Phone system > Queues
      visit: How many callers are holding?
      controls:
        - rows: [Sales, Billing, Tech support, Spanish line]
          each:
            - {choice: Ring strategy, options: All at once | Round robin | Longest idle, goals: "Distribute {0} calls by {option}.", says: {All at once: "Every phone in {0} should ring together."}}
            - {switch: Offer callback, on: "Let {0} callers hang up and keep their place. | Offer callbacks on {0}.", off: "No callbacks for {0}. | {0} callers must stay on hold."}
    - page: Phone system > Extensions
      controls:
        - form: Add extension
          fields: {Name: Reception | Ewa Nowak, Extension: 204 | 318}
          submit: Add
          done: Extension added
          goals: "Give {Name} extension {Extension}. | Dialling {Extension} should reach {Name}; set that up."
    - page: Phone system > Recording
      controls:
        - {switch: Record inbound, on: Keep audio of calls we receive. | Record inbound calls., off: Stop taping customers who ring us. | Inbound recording off.}
        - {switch: Record outbound, on: Keep audio of calls we place. | Record outbound calls., off: Don't tape when we dial out. | Outbound recording off.}
    - page: Phone system > Hours
      controls:
        - {choice: After hours, options: Voicemail | Answering service | Hang up, goals: "When we're closed, use {option}. | After hours goes to {option}."}
        - {choice: Time zone, options: Eastern | Central | Pacific, goals: "Our office runs on {option} time. | Time zone {option}."}
- app: Girderline
  language: en
  cannot: Hire a tower crane. | Close the road outside the site. | Reject my own overtime.
  pages:
    - page: Field > Punch list
      visit: What snags are left?
      controls:
        - rows: [Cracked tile in lobby ; 114, Door 2B sticks ; 118, Missing fire seal ; 121, Paint run on stair ; 126]
          open: Show photos of item {1}.
          each:
            - {choice: Trade, options: Tiler | Joiner | Decorator, goals: "'{0}' is one for the {option}. | Assign item {1} to the {option}."}
            - {button: Verify and close, done: Item closed, goals: "I inspected '{0}' and it's fine now. | Close item {1}."}
            - {button: Reject fix, done: Sent back, goals: "The repair of '{0}' isn't good enough. | Reject the fix on {1}."}
    - page: Field > Daily log
      visit: Open the site diary.
      controls:
        - {field: Workers on site, values: 18 | 42, goals: "Headcount today is {value}. | We had {value} workers in."}
        - {choice: Weather, options: Clear | Rain | High wind, goals: "Note today's weather as {option}.", says: {Rain: It poured all day so record that.}}
        - {button: Sign log, done: Log signed, goals: Put my name to today's diary. | Sign the daily log.}
    - page: Documents > RFIs
      controls:
        - form: New RFI
          fields: {Subject: Beam depth at grid C | Window finish, Needed by: Friday | 20 May}
          choices: {To: Architect | Engineer | Client}
          submit: Issue
          done: RFI issued
          goals: "Ask the {To} about '{Subject}'. | Raise an RFI on {Subject}, answer needed by {Needed by}."
    - page: Cost > Change orders
      visit: What extras have been priced?
      controls:
        - rows: [CO-07 ; Extra piling, CO-08 ; Upgraded glazing, CO-11 ; Roof terrace, CO-12 ; EV chargers]
          open: Break down the cost of {1}.
          each:
            - {button: Send to owner, done: Sent, goals: "Put the {1} price in front of the client. | Send {0} to the owner."}
            - {field: Added days, values: 4 | 15, goals: "{1} delays us by {value} days. | {0} adds {value} days."}
            - {button: Void, danger: yes, done: Voided, goals: "The {1} idea is dead. | Void {0}."}
    - page: Project admin
      controls:
        - {field: Retainage %, values: 5 | 10, goals: "Hold back {value} percent from subcontractors. | Retainage is {value}."}
        - {switch: Subs see drawings, on: Give the trades access to the plans. | Let subs see drawings., off: Keep the plans to our own staff. | Hide drawings from subs.}
        - {button: Download closeout pack, done: Download started, goals: Bundle up the handover documents. | Get the closeout pack.}
    - page: My device
      controls:
        - {switch: Upload on Wi-Fi only, on: Site photos are eating my data plan. | Upload on Wi-Fi only., off: Send pictures over mobile data too. | Don't wait for Wi-Fi.}
        - {button: Cache drawings, done: Drawings saved, goals: There's no signal in the basement and I need the plans. | Cache the drawings.}
- app: Copydeck CMS
  language: en
  cannot: Print the pricing page as a brochure. | Delete our social media account. | Restore the site from last year's backup.
  pages:
    - page: Content > Entries
      visit: List the site's pages and posts.
      controls:
        - rows: [Pricing, Pricing for teams, About us, Spring product update, Careers]
          open: I want to edit the wording on {0}.
          each:
            - {button: Publish, done: Published, goals: "{0} is proofread and can go live. | Publish {0}."}
            - {button: Unpublish, done: Unpublished, goals: "Take {0} offline but keep the draft. | Unpublish {0}."}
            - {field: Slug, values: overview | whats-new, goals: "The URL of {0} should end in {value}. | Slug for {0} is {value}."}
            - {switch: No-index, on: "Keep {0} out of search engines. | No-index {0}.", off: "Let crawlers list {0}. | Remove no-index from {0}."}
    - page: Content > Comments
      visit: What have readers posted?
      controls:
        - rows: [Marcy ; Loved this guide, cheapwatches88 ; Click for deals, Tobias ; Typo in step two, Renu ; Is there a video]
          each:
            - {button: Approve, done: Comment approved, goals: "Let {0}'s comment through. | Approve '{1}'."}
            - {button: Spam, done: Marked as spam, goals: "'{1}' is junk. | {0} is a bot, flag that comment."}
    - page: Site > Redirects
      controls:
        - form: Add redirect
          fields: {From: /jobs | /old-plans, To: /careers | /pricing}
          choices: {Kind: Permanent | Temporary}
          submit: Add
          done: Redirect added
          goals: "Visitors to {From} should land on {To}. | Add a {Kind} redirect from {From} to {To}."
    - page: Site > Appearance
      controls:
        - {field: Accent colour, values: teal | crimson, goals: "Make the buttons and links {value}. | Our accent colour is {value} now."}
        - {choice: Body font, options: Serif | Sans | Mono, goals: "Set paragraphs in {option}. | Body font to {option}."}
        - {switch: Cookie banner, on: Ask visitors for tracking consent. | Show the cookie banner., off: Lose the consent popup. | Hide the cookie banner.}
    - page: Site > Hosting
      controls:
        - {button: Purge CDN, done: CDN purged, goals: People still see the old version so flush it. | Purge the CDN.}
        - {switch: Maintenance mode, on: Put up a back-soon notice. | Enter maintenance mode., off: The work is done so let visitors in. | Leave maintenance mode.}
        - {button: Delete site, danger: yes, done: Site deleted, goals: Remove the entire website for good. | Delete this site.}
    - page: Your account > Editor
      controls:
        - {switch: Spellcheck, on: Underline my typos. | Enable spellcheck., off: Get rid of the red squiggles. | Spellcheck off.}
        - {field: Byline, values: J. R. Ames | The Editors, goals: "Credit my posts to {value}. | My byline is {value}."}
