# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Minutegate Boards
  language: en
  cannot: Delete my private notes on the treasury paper. | Order lunch for the directors at the March meeting. | Change the vote I cast on last year's dividend.
  pages:
    - page: Meetings > Papers
      controls:
        - rows: [Treasury policy annual review ; Helen Marsh ; BP-61 ; Audit, Travel policy annual review ; Yusuf Demir ; BP-16 ; Remuneration, Cyber incident lessons learned ; Anika Rao ; BP-64 ; Risk, Proposed Lisbon office lease ; Marc Dufour ; BP-67 ; Main board, Chief executive succession plan ; Grace Obi ; BP-70 ; Nominations, Half year trading update ; Tomas Berg ; BP-73 ; Main board]
          open: I would like to read '{0}' before the meeting. | Open the {3} paper that {1} prepared.
          each:
            - {button: Release, done: Paper released, goals: "Let the directors see '{0}' now that it is final. | Release the {3} paper written by {1}."}
            - {button: Recall, done: Paper recalled, goals: "Pull '{0}' back from directors, the figures are wrong. | Recall paper {2} so {1} can correct it."}
            - {choice: Purpose, options: Decision | Discussion | Noting, goals: "Mark '{0}' as being for {option} only. | {1} says paper {2} is coming for {option}."}
    - page: Governance > Action log
      controls:
        - rows: [Obtain second insurance quote ; Finance Office ; ACT-204 ; March, Obtain external pay benchmark ; People Office ; ACT-240 ; April, Circulate revised risk appetite ; Risk Office ; ACT-251 ; March, Arrange factory site visit ; Operations Office ; ACT-258 ; June, Update the whistleblowing procedure ; Legal Office ; ACT-263 ; May, Brief lenders on covenants ; Group Treasury ; ACT-269 ; April]
          each:
            - {button: Close, done: Action closed, goals: "'{0}' has been dealt with, so tick it off. | Close the {3} action that sits with {1}."}
            - {button: Reopen, done: Action reopened, goals: "The chair says '{0}' is not actually finished. | Reopen {2} and put it back with {1}."}
            - {switch: Watch, on: "Tell me when {1} makes progress on their action. | Watch the action '{0}' on my behalf.", off: "Stop watching {2}, the one due in {3}. | I can do without further updates on '{0}'."}
    - page: Administration > Pack security
      controls:
        - {switch: Allow printing, on: Some directors prefer paper so let them print packs. | Allow printing of the board packs from now on., off: Nobody should be able to make paper copies of packs. | Block printing for all of our board materials.}
        - {switch: Allow downloads, on: Let directors save packs to their own computers. | Allow downloads of the papers for all members., off: Prevent members from saving packs to their computers. | Switch off downloads for every one of the packs.}
        - {switch: Watermark with name, on: Stamp each page with the name of its reader. | Add the name watermark to all board packs., off: Take the reader's name off the pages of packs. | We no longer want the name watermark on papers.}
        - {switch: Watermark with date, on: Stamp every page with the day it was opened. | Put a date watermark on the board papers., off: Remove the date watermark from our board papers. | Pages should not show the day they were opened.}
        - {choice: Purge annotations after, options: 30 days | 90 days | 1 year, goals: "Wipe directors' margin notes once {option} have gone by. | Purge annotations after {option} as counsel advised."}
        - {choice: Purge offline copies after, options: 7 days | 30 days | 90 days, goals: "Packs stored on tablets should vanish after {option}. | Set offline copies to be purged after {option}."}
    - page: Administration > Voting
      controls:
        - {field: Quorum, values: 5 | 7, goals: "We need {value} directors present for a vote to count. | Update the quorum to {value} under the new articles."}
    - page: Governance > Interests
      controls:
        - {form: Declare interest, fields: {Organisation: Aldwick Capital | Fen Housing, Role: Trustee | Adviser}, submit: Declare, done: Interest recorded, goals: "Put on record that I am now {Role} at {Organisation}. | Declare my connection with {Organisation} as a possible conflict."}
    - page: Meetings > Calendar
      visit: When is the board due to meet next?
      controls:
        - {button: Resend invitations, done: Invitations sent, goals: Send the meeting invitations out to everybody again. | Several directors lost their invites so please resend them.}
    - page: Meetings > Minutes
      controls:
        - {button: Request chair's signature, done: Request sent, goals: Ask the chair to sign off the last minutes. | The record of our last meeting needs to go for signing.}
    - page: People > Directors
      visit: Show me who currently sits on the board. | I need to see when each director's term ends.
- app: Phrasemill
  language: en
  cannot: Pay the Japanese translator for last month's work. | Delete one sentence from the translation memory. | Record a voiceover for the onboarding video in Italian.
  pages:
    - page: Work > Jobs
      controls:
        - rows: [Checkout error messages ; Verba Nova Agency ; J-9031 ; Polish, Checkout help tooltips ; Kotoba Partners ; J-9013 ; Japanese, Spring catalogue product copy ; Sprachwerk Bonn ; J-9055 ; German, Privacy notice third revision ; Lexis Iberica ; J-9068 ; Spanish, App store listing text ; Hangul Bridge ; J-9072 ; Korean, Warranty card small print ; Mots Justes ; J-9089 ; French]
          open: Let me look through the {3} job from {1}. | Open '{0}' so I can check progress.
          each:
            - {button: Accept delivery, done: Delivery accepted, goals: "The {3} version of '{0}' looks good, sign it off. | Accept what {1} delivered for job {2}."}
            - {button: Reject delivery, done: Delivery rejected, goals: "Send '{0}' back because it is full of mistakes. | Reject the {3} translation that {1} handed in."}
            - {switch: Rush, on: "We need '{0}' back much sooner than planned. | Flag the {3} job with {1} as a rush.", off: "There is no hurry on '{0}' any more. | Take the rush flag off {2} at {1}."}
    - page: Assets > Glossaries
      controls:
        - rows: [Medical device terminology ; Regulatory Affairs ; GL-04 ; 820 terms, Medical billing terminology ; Revenue Team ; GL-40 ; 310 terms, Brand names never translated ; Marketing Studio ; GL-12 ; 64 terms, Legal boilerplate phrases ; General Counsel ; GL-18 ; 190 terms, Interface button labels ; Design Systems ; GL-22 ; 450 terms, Shipping and customs words ; Export Desk ; GL-29 ; 275 terms]
          each:
            - {button: Lock, done: Glossary locked, goals: "Stop anybody editing the '{0}' word list. | Lock glossary {2}, which belongs to {1}."}
            - {button: Unlock, done: Glossary unlocked, goals: "{1} needs to edit their glossary again, so allow it. | Unlock '{0}' so we can add new entries."}
            - {button: Export TBX, done: Export ready, goals: "Give me '{0}' as a file for the agency. | Export the {1} glossary with {3} in it."}
    - page: Configure > Quality checks
      controls:
        - {switch: Leading whitespace, on: Warn translators about stray spaces at the start of strings. | Enable the quality check for leading whitespace please., off: Ignore spaces at the beginning of a translation. | The leading whitespace check is noisy so disable it.}
        - {switch: Trailing whitespace, on: Flag translations that end with an extra space. | Start checking every string for trailing whitespace too., off: Stop complaining about spaces at the end of strings. | Turn the trailing whitespace check off for everyone.}
        - {switch: Number mismatch, on: Catch cases where the digits differ from the original. | Switch on the number mismatch check for translations., off: Do not warn when figures differ from the source. | We can live without the number mismatch check.}
        - {switch: Tag mismatch, on: Alert us when markup goes missing in a translation. | I want tag mismatches reported on every job., off: Stop checking whether the markup matches the source. | Silence the tag mismatch warnings for the moment.}
        - {choice: Spelling severity, options: Info | Warning | Error, goals: "Treat typos as {option} level issues from now on. | Set the severity of spelling problems to {option}."}
        - {choice: Length severity, options: Info | Warning | Error, goals: "Overlong translations should be reported at {option} level. | Make {option} the severity for length problems."}
    - page: Configure > Machine translation
      controls:
        - {switch: Pre-translate new strings, on: Have the machine draft new text before humans see it. | Pre-translate all new strings as they come in., off: Leave new strings blank for the human translators. | Stop pre-translating the strings that we upload.}
    - page: Assets > Memory
      controls:
        - {field: Fuzzy match threshold, values: 70 | 85, goals: "Only suggest past translations that are {value} percent similar. | Put the fuzzy match threshold at {value} for us."}
    - page: Work > Languages
      controls:
        - {form: Add locale, fields: {Language: Finnish | Thai, Reviewer: Aino Laine | Niran Suk}, submit: Add, done: Locale added, goals: "We are launching in {Language} and {Reviewer} will check it. | Add {Language} to the locales that we translate into."}
    - page: Deliver > Bundles
      controls:
        - {button: Build bundle, done: Build started, goals: Package up the finished translations for the developers. | Build a fresh bundle with today's approved strings.}
    - page: Deliver > Costs
      visit: How much have we spent on translation this quarter? | Show me the cost breakdown for each language.
- app: Duesbury Association Suite
  language: en
  cannot: Print new plastic membership cards for the whole chapter. | Delete the photo from my own member profile. | Refund the conference ticket that I bought last week.
  pages:
    - page: Membership > Organisations
      controls:
        - rows: [Ashby Structural Engineers ; Colin Frame ; M-30418 ; Lapsed, Ashby Surveying Partners ; Dina Haddad ; M-30481 ; Current, Brightwater Civil Design ; Ewa Nowak ; M-30522 ; In grace, Calloway Bridge Works ; Femi Ajayi ; M-30567 ; Current, Delta Ground Testing ; Gita Menon ; M-30590 ; Lapsed, Eastfield Tunnel Group ; Hugo Brandt ; M-30614 ; Current]
          open: Pull up the membership record for {0}. | I need the file on {1}'s firm, number {2}.
          each:
            - {button: Suspend, danger: yes, done: Member suspended, goals: "Put the membership of {0} on ice pending the inquiry. | Suspend member {2}, whose contact is {1}."}
            - {button: Reinstate, done: Member reinstated, goals: "{0} has been cleared, so give them their membership back. | Reinstate the {3} firm represented by {1}."}
            - {switch: Auto-renew, on: "{1} wants their membership to roll over every year. | Turn on auto-renew for {0} as they asked.", off: "{0} would rather renew by hand each year. | Cancel automatic renewal on {2} for {1}."}
    - page: Community > Job board
      controls:
        - rows: [Senior drainage engineer ; Moorland Water ; JB-771 ; Leeds, Graduate drainage engineer ; Severn Consult ; JB-717 ; Bristol, Principal bridge inspector ; Northern Highways ; JB-780 ; Carlisle, Site safety coordinator ; Pell Construction ; JB-786 ; Derby, Head of coastal projects ; Tideline Authority ; JB-792 ; Hull, Part time drawing technician ; Arden Studio ; JB-799 ; Remote]
          each:
            - {button: Publish, done: Advert published, goals: "Put the '{0}' vacancy live for members. | Publish the {3} advert that {1} paid for."}
            - {button: Unpublish, done: Advert unpublished, goals: "{1} has filled their role, so take the advert down. | Unpublish '{0}' in {3} from the job board."}
            - {switch: Featured, on: "Give the '{0}' advert the highlighted spot. | Feature the {3} vacancy from {1} this week.", off: "The paid highlight for {1} has run out. | Stop featuring '{0}' on the job board."}
    - page: Setup > Directory privacy
      controls:
        - {switch: Show work phone, on: Display office phone numbers in the member directory. | Members should be able to find each other's desk numbers., off: Hide work phone numbers from the member directory. | Office telephone numbers should be kept private from now.}
        - {switch: Show mobile phone, on: Include mobile numbers on the directory profiles of members. | Let members see one another's cell numbers too., off: Keep everyone's cell number out of the directory. | Stop showing mobile phones on the member profiles.}
        - {switch: Show lapsed members, on: Keep listing people whose membership has run out. | Show lapsed members in the directory as well., off: Leave out anyone whose membership has run out. | Hide the lapsed members from our online directory.}
        - {switch: Show student members, on: Include our student members in the directory listing. | People still at university should be listed too., off: Take the student members out of the directory. | Do not list anybody who is still studying.}
        - {choice: Who can search, options: Public | Members | Staff, goals: "Directory searching should be open to {option} from today. | Change who can search the directory to {option}."}
        - {choice: Who can message, options: Public | Members | Staff, goals: "Set who can message listed people to {option}. | Accept directory messages from {option} from now on."}
    - page: Setup > Renewals
      controls:
        - {field: Grace period days, values: 21 | 45, goals: "Give late payers {value} days before their benefits stop. | Change the grace period to {value} days please."}
    - page: Membership > Dues
      controls:
        - {button: Run annual billing, done: Invoices created, goals: Invoice every member for next year's subscription fees. | It is January so run the annual billing.}
    - page: Community > Committees
      controls:
        - {form: New committee, fields: {Name: Climate Adaptation | Early Careers, Chair: Iris Wong | Paul Keane}, submit: Create, done: Committee created, goals: "Start a '{Name}' committee with {Chair} leading it. | Council voted to form a group called '{Name}'."}
    - page: Community > Elections
      controls:
        - {button: Open ballot, done: Ballot opened, goals: Let members begin voting for the new president. | Open the ballot now that nominations have ended.}
        - {button: Close ballot, done: Ballot closed, goals: Voting time is up so accept no more votes. | Close the ballot for this year's council election.}
    - page: Insights
      visit: Is our membership growing or shrinking this year? | Show me the charts on joiners and leavers.
- app: Flowlatch Automations
  language: en
  cannot: Undo the emails that yesterday's run already sent. | Delete only the last step of the invoice workflow. | Transfer our subscription to a different parent company.
  pages:
    - page: Build > Workflows
      controls:
        - rows: [Copy new leads to spreadsheet ; Sales Ops ; wf_81a ; Hourly, Copy lost deals to spreadsheet ; Revenue Insights ; wf_18a ; Nightly, Post failed payments to chat ; Billing Squad ; wf_92c ; Instant, Create accounts for new hires ; Workplace IT ; wf_97d ; Nightly, File signed contracts by client ; Legal Ops ; wf_a04 ; Instant, Escalate stale support tickets ; Customer Care ; wf_b13 ; Hourly]
          open: Show me the steps inside '{0}'. | Open the {3} workflow that {1} maintains.
          each:
            - {switch: Enabled, on: "Get '{0}' running on its own again. | Enable the {3} workflow owned by {1}.", off: "Pause '{0}' while we investigate the duplicates. | Disable {2}, the automation that {1} built."}
            - {button: Run now, done: Run started, goals: "Trigger '{0}' once right away without waiting. | {1} wants their {3} workflow run immediately."}
            - {button: Delete, danger: yes, done: Workflow deleted, goals: "Get rid of '{0}' permanently, nobody uses it. | Delete workflow {2} that {1} left behind."}
    - page: Govern > Connector requests
      controls:
        - rows: [Read shared finance mailbox ; Bea Santos ; CR-440 ; High risk, Read shared events calendar ; Arun Pillai ; CR-404 ; Low risk, Write to payroll database ; Chloe Webb ; CR-452 ; High risk, Upload to design storage ; Dmitri Orlov ; CR-459 ; Low risk, Send texts to customers ; Esi Boateng ; CR-463 ; Medium risk, Query warehouse stock levels ; Finn Doyle ; CR-470 ; Low risk]
          each:
            - {button: Allow, done: Request allowed, goals: "Grant {1} the '{0}' access they asked for. | Allow request {2} even though it shows {3}."}
            - {button: Deny, done: Request denied, goals: "Refuse the {3} connector request made by {1}. | Security will not permit '{0}', so deny it."}
            - {button: Ask for reason, done: Question sent, goals: "Find out why {1} needs the access in {2}. | Ask for a justification of '{0}' before deciding."}
    - page: Workspace > Error handling
      controls:
        - {switch: Retry on timeout, on: Try steps again when the other service is too slow. | Enable automatic retries for steps that time out., off: Do not retry a step after it times out. | Give up straight away when a service responds too slowly.}
        - {switch: Retry on rate limit, on: Have another go whenever we are being throttled. | Retry the steps that run into a rate limit., off: Stop retrying the steps that hit rate limits. | When we get throttled just let the step fail.}
        - {switch: Notify owner on failure, on: Tell whoever built a workflow when it breaks. | Notify the owner each time a run fails., off: Owners do not want failure notifications any longer. | Stop telling builders when their own workflows break.}
        - {switch: Notify admins on failure, on: Make sure administrators hear about every broken run. | Start notifying the admins whenever there is a failure., off: Spare the administrators all those broken run alerts. | Turn off the failure notifications that go to admins.}
        - {choice: Step timeout, options: 1 minute | 5 minutes | 15 minutes, goals: "No single step should take longer than {option}. | Change the step timeout to {option} across the workspace."}
        - {choice: Run timeout, options: 5 minutes | 15 minutes | 60 minutes, goals: "Abort a whole run once it exceeds {option}. | The run timeout needs to be {option} instead."}
    - page: Workspace > Usage
      controls:
        - {field: Monthly task cap, values: 20000 | 75000, goals: "Never use more than {value} tasks in one month. | Put our monthly task cap at {value} please."}
    - page: Build > Variables
      controls:
        - {form: New variable, fields: {Key: REGION | TEAM_CODE, Value: north | ops42}, submit: Create, done: Variable created, goals: "Store '{Value}' under the name {Key} for all workflows. | Create a variable {Key} that holds '{Value}'."}
    - page: Monitor > History
      visit: Which automations ran overnight and how did they go?
      controls:
        - {button: Replay failed runs, done: Replay queued, goals: The outage is over so redo everything that failed. | Replay all of the failed runs from last night.}
    - page: Monitor > Queue
      controls:
        - {button: Clear queue, danger: yes, done: Queue cleared, goals: Throw away all the runs still waiting to start. | Clear the queue before it floods our customers.}
    - page: Govern > Activity
      visit: Who has been changing our workflows this week? | Take me to the log of member activity.
