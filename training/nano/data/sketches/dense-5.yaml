# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Debtorline Credit
  language: en
  cannot: Take the customer to court over the unpaid pallets. | Delete my call note on the brewery account. | Increase the limit on my own company card.
  pages:
    - page: Collect > Overdue
      controls:
        - rows: [October pallet deliveries ; Acton Brewery ; INV-48210 ; 35 days, November pallet deliveries ; Acorn Bakeries ; INV-48120 ; 12 days, Cold store monthly rental ; Brine Seafoods ; INV-48333 ; 64 days, Emergency weekend courier ; Cobalt Pharma ; INV-48371 ; 8 days, Customs clearance fees ; Dune Imports ; INV-48406 ; 91 days, Label printing setup ; Ember Candles ; INV-48452 ; 47 days]
          open: Show me the chasing history for '{0}'. | Open invoice {2} that {1} still owes.
          each:
            - {switch: Chasing, on: "Start reminding {1} about their unpaid bill again. | Resume chasing '{0}' since the promise was broken.", off: "{1} promised to pay, so leave them alone for now. | Stop chasing {2}, the one {3} late."}
            - {switch: Disputed, on: "{1} disagrees with their bill, so flag that. | Mark the '{0}' invoice as being disputed.", off: "The argument with {1} over their bill is settled. | Clear the disputed flag from '{0}' please."}
            - {button: Write off, danger: yes, done: Written off, goals: "{1} went bust and we will never see that money. | Write off '{0}', now {3} overdue."}
    - page: Risk > Credit applications
      controls:
        - rows: [New trade account ; Fallow Garden Centres ; CA-509 ; 10000, Seasonal limit increase ; Garnet Toys ; CA-590 ; 45000, Permanent limit increase ; Hale Plumbing Supply ; CA-516 ; 30000, Longer payment terms ; Indigo Fabrics ; CA-523 ; 18000, Reopen dormant account ; Jetty Marine ; CA-538 ; 7500, Group wide facility ; Kiln Brick Holdings ; CA-544 ; 120000]
          each:
            - {button: Approve, done: Credit approved, goals: "{1} looks sound, so give them the {3}. | Approve the '{0}' application numbered {2}."}
            - {button: Decline, done: Credit declined, goals: "Lending {3} to {1} is too risky for us. | Decline the application described as '{0}' today."}
            - {button: Run bureau check, done: Check ordered, goals: "Look up the credit score of {1} first. | Run a bureau check for '{0}', reference {2}."}
    - page: Policies > Reminders
      controls:
        - {switch: Attach invoice, on: Include a copy of the bill with every reminder. | Attach the original invoice when we chase customers., off: Send reminders without a copy of the bill. | Stop attaching invoices to our chasing emails please.}
        - {switch: Attach statement, on: Enclose the full account summary with each reminder. | Attach a statement whenever we chase a customer., off: Leave the account summary out of our reminders. | Do not attach statements to the reminders any more.}
        - {switch: Copy account manager, on: Keep the customer's salesperson in the loop on reminders. | Copy the account manager on all chasing emails., off: Salespeople do not want to see every reminder. | Stop copying the account manager when we chase.}
        - {switch: Copy finance director, on: Our head of finance wants to see each reminder. | Copy the finance director on the chasing emails., off: Take the finance director off the reminder emails. | The head of finance gets too many reminder copies.}
        - {choice: First notice tone, options: Friendly | Neutral | Firm, goals: "Our opening reminder ought to sound {option} to customers. | Make the tone of the first notice {option}."}
        - {choice: Final notice tone, options: Neutral | Firm | Legal, goals: "The last warning we send should sound {option}. | Switch the final notice to a {option} tone."}
    - page: Policies > Late fees
      controls:
        - {field: Interest rate, values: 4% | 8%, goals: "Charge {value} on anything that is paid late. | Set the interest rate on arrears to {value}."}
    - page: Collect > Payment plans
      controls:
        - {form: New plan, fields: {Customer: Loam Nurseries | Mast Chandlery, Instalments: 3 | 6}, submit: Create, done: Plan created, goals: "Let {Customer} spread their debt over {Instalments} payments. | Set up a payment plan for {Customer} today."}
    - page: Cash > Unmatched
      controls:
        - {button: Auto-match, done: Receipts matched, goals: Pair up today's bank receipts with their invoices. | Run the auto-match on all the unallocated cash.}
    - page: Cash > Forecast
      visit: How much money should come in next month? | Show me the cash forecast for this quarter.
    - page: Risk > Ageing
      visit: How much of our debt is older than ninety days? | Open the ageing report for all our customers.
- app: Panelnote Research
  language: en
  cannot: Delete one answer from a participant's completed survey. | Translate the interview transcript into Portuguese for me. | Reserve the usability lab for next Tuesday morning.
  pages:
    - page: Studies > All studies
      controls:
        - rows: [Checkout usability round two ; Payments Squad ; ST-212 ; Moderated, Checkout wording preference test ; Content Design ; ST-221 ; Survey, First week diary study ; Growth Squad ; ST-230 ; Diary, Menu structure card sort ; Navigation Crew ; ST-236 ; Unmoderated, Why customers cancel ; Retention Squad ; ST-241 ; Moderated, Screen reader walkthrough ; Accessibility Guild ; ST-249 ; Moderated]
          open: Show me the results so far for '{0}'. | Open the {3} study that {1} is running.
          each:
            - {button: Start recruiting, done: Recruiting started, goals: "Begin finding people to take part in '{0}'. | Start recruiting for {2} on behalf of {1}."}
            - {button: Stop recruiting, done: Recruiting stopped, goals: "We have enough participants for '{0}' now. | Stop recruiting for the {3} study by {1}."}
            - {switch: Follow, on: "Notify me of new findings from '{0}'. | Follow the study {1} filed as {2}.", off: "I have moved teams, so unfollow '{0}'. | No more updates from the {1} study for me."}
    - page: Panel > Applicants
      controls:
        - rows: [Amara Diallo ; Independent bookshop owner ; R-8841 ; Lyon, Amir Dalal ; Hospital pharmacy manager ; R-8814 ; Leicester, Britt Olsen ; Freelance tax adviser ; R-8867 ; Bergen, Caio Lima ; Restaurant shift supervisor ; R-8872 ; Porto, Dana Weiss ; Retired school teacher ; R-8895 ; Graz, Eun Seo ; Warehouse stock controller ; R-8903 ; Busan]
          each:
            - {button: Qualify, done: Qualified, goals: "{0} is exactly who we want, so accept them. | Qualify the {1} who applied from {3}."}
            - {button: Disqualify, done: Disqualified, goals: "{0} does not fit our criteria for this work. | Disqualify applicant {2}, the {1}, from the panel."}
            - {button: Send incentive, done: Incentive sent, goals: "Give {0} the voucher we promised for taking part. | Send the incentive to the {1} in {3}."}
    - page: Workspace > Recordings
      controls:
        - {switch: Blur faces, on: Make participants unrecognisable in the videos we keep. | Blur the faces in all of our recordings., off: We need to see people's expressions in the videos. | Stop blurring faces in the interview recordings please.}
        - {switch: Blur screens, on: Obscure whatever participants show on their shared displays. | Turn on screen blurring for the recorded interviews., off: Keep the shared displays readable in our videos. | Do not blur screens in recordings any more.}
        - {switch: Redact names, on: Strip out what people are called from the transcripts. | Redact names automatically in each new interview transcript., off: Leave people's names in the transcripts as spoken. | Switch off name redaction for this whole workspace.}
        - {switch: Redact employers, on: Hide where participants work in the written transcripts. | Redact any employers that get mentioned in interviews., off: Transcripts may show which company somebody works for. | Stop redacting employers from our interview transcripts.}
        - {choice: Keep video for, options: 3 months | 6 months | 2 years, goals: "Interview footage should be erased after {option}. | Keep the video files for {option} and no longer."}
        - {choice: Keep transcripts for, options: 6 months | 2 years | 5 years, goals: "Hold on to the written interview text for {option}. | Set transcript retention to {option} across all studies."}
    - page: Panel > Contact rules
      controls:
        - {field: Cooldown days, values: 30 | 60, goals: "Wait {value} days before inviting the same person again. | Change the panel cooldown to {value} days."}
    - page: Repository > Insights
      controls:
        - {form: New insight, fields: {Finding: Fees surprise buyers | Search is overlooked, Theme: Trust | Navigation}, submit: Add, done: Insight added, goals: "Write down that '{Finding}' and file it under {Theme}. | Add the insight '{Finding}' to our repository."}
    - page: Repository > Tags
      controls:
        - {button: Remove unused tags, danger: yes, done: Tags removed, goals: Tidy away the labels that nothing is filed under. | Remove all the unused tags from our repository.}
    - page: Workspace > Wallet
      visit: How much is left for rewarding our participants? | Show me the balance of the research wallet.
    - page: Studies > Calendar
      visit: Which interviews are booked for the coming week? | Open the calendar of our upcoming research interviews.
- app: Markhold IP
  language: en
  cannot: Design a new logo for the sparkling water range. | Delete my remark on the hinge patent file. | Sue the marketplace seller for damages this week.
  pages:
    - page: Portfolio > Renewals due
      controls:
        - rows: [Folding hinge mechanism ; Barrow and Finch ; PAT-1076 ; Germany, Folding handle assembly ; Sato Patent Office ; PAT-1067 ; Japan, Clearbrook word mark ; Dumas Conseil ; TM-2219 ; France, Leaf and droplet logo ; Hartley IP ; TM-2240 ; Canada, Ribbed bottle shape ; Rocha Marcas ; DES-318 ; Brazil, Low energy filter process ; Iyer Associates ; PAT-1102 ; India]
          open: Bring up the case file for '{0}'. | I want the {3} matter handled by {1}.
          each:
            - {button: Renew, done: Renewal instructed, goals: "Keep our protection for '{0}' going in {3}. | Instruct {1} to renew {2} before it expires."}
            - {button: Let lapse, danger: yes, done: Marked to lapse, goals: "'{0}' is not worth paying for any longer. | Let {2} lapse in {3} at the next deadline."}
            - {switch: Watch, on: "Alert me to filings that resemble '{0}'. | Put a watch on {2} in {3}.", off: "Cancel the watch we have on '{0}'. | Stop monitoring the {3} right that {1} handles."}
    - page: Innovation > Disclosures
      controls:
        - rows: [Self cleaning nozzle coating ; Materials Lab ; ID-405 ; Jo Tran, Self sealing cap liner ; Packaging Lab ; ID-450 ; Karl Ude, Leak detection by sound ; Sensors Group ; ID-417 ; Lia Rossi, Refill station payment flow ; Digital Team ; ID-422 ; Max Adler, Compostable filter housing ; Green Design ; ID-431 ; Nia Jones, Quiet pump mounting ; Mechanical Group ; ID-439 ; Oli Saar]
          each:
            - {button: Approve filing, done: Filing approved, goals: "We should seek a patent on '{0}'. | Approve filing for the idea {3} sent from {1}."}
            - {button: Reject filing, done: Filing rejected, goals: "'{0}' is not new enough to patent. | Reject filing on {2} and let {3} know."}
            - {button: Order prior art search, done: Search ordered, goals: "Find out whether anybody invented '{0}' before us. | Order a prior art search for {3}'s disclosure."}
    - page: Setup > Docket alerts
      controls:
        - {switch: Patent deadlines, on: Warn me when a patent deadline is approaching. | I want alerts for due dates on our inventions., off: Somebody else handles patent deadlines so stop alerting me. | Mute the due date alerts about our inventions.}
        - {switch: Trademark deadlines, on: Alert me to upcoming deadlines on our trademarks. | Remind me of due dates for our brand names., off: Turn off my alerts about the trademark deadlines. | I no longer track due dates for brand names.}
        - {switch: Oppositions filed, on: Tell me when we challenge another company's application. | Enable alerts for the oppositions filed by us., off: Stop alerts about oppositions that we have filed. | I already know when we challenge somebody so mute that.}
        - {switch: Oppositions received, on: Let me know if anyone challenges our applications. | Switch on the alerts for oppositions we receive., off: Disable the alert for oppositions received from others. | Stop telling me when outsiders challenge our applications.}
        - {choice: First warning, options: 6 months | 3 months | 1 month, goals: "Give me the earliest heads-up {option} before a deadline. | Set the first warning to {option} ahead."}
        - {choice: Last warning, options: 2 weeks | 1 week | 2 days, goals: "My final reminder should come {option} before the date. | Move the last warning to {option} ahead."}
    - page: Innovation > Rewards
      controls:
        - {field: Filing bonus, values: 750 | 1500, goals: "Pay inventors {value} whenever we file their idea. | Change the filing bonus to {value} this year."}
    - page: Enforcement > Takedowns
      controls:
        - {form: New takedown, fields: {Seller: BargainFlask | AquaCopy, Listing: L-99120 | L-77435}, submit: Send, done: Notice sent, goals: "Get the fake listing {Listing} by {Seller} removed. | Raise a takedown against the seller called {Seller}."}
    - page: Portfolio > Register sync
      controls:
        - {button: Update statuses, done: Statuses updated, goals: Fetch the latest information from the official registers. | Update the statuses of all our registered rights.}
    - page: Portfolio > Map
      visit: In which countries are our brands currently protected? | Show me the portfolio on a world map.
    - page: Setup > Outside counsel
      visit: Which law firms act for us in other countries? | Open the list of our outside counsel please.
- app: Carbonfold Reporting
  language: en
  cannot: Switch the head office to a cheaper electricity supplier. | Delete my comment on the refrigerant estimate. | Install solar panels on the roof of the depot.
  pages:
    - page: Measure > Submissions
      controls:
        - rows: [Boiler gas meter readings ; Swindon Plant ; ACT/901 ; Scope 1, Forklift gas cylinder use ; Telford Depot ; ACT/910 ; Scope 1, Purchased grid electricity ; Lille Office ; ACT/924 ; Scope 2, Long haul business flights ; Global Sales ; ACT/937 ; Scope 3, Chiller refrigerant top ups ; Turin Cold Store ; ACT/942 ; Scope 1, Staff commuting survey ; Gdansk Hub ; ACT/958 ; Scope 3]
          open: Let me see the figures behind '{0}'. | Open the {3} submission sent in by {1}.
          each:
            - {button: Approve, done: Data approved, goals: "The numbers from {1} check out, so accept them. | Approve '{0}' for this year's inventory."}
            - {button: Return, done: Data returned, goals: "Send '{0}' back because the units are wrong. | Return {2} to {1} for another look."}
            - {switch: Estimated, on: "Note that '{0}' is only a best guess. | Flag the {3} data from {1} as estimated.", off: "{1} now has real measurements instead of guesses. | Remove the estimated flag from '{0}' please."}
    - page: Reduce > Initiatives
      controls:
        - rows: [Electric vans for deliveries ; Fleet Team ; RI-14 ; 420 tonnes, Electric ovens for curing ; Process Engineering ; RI-41 ; 880 tonnes, Rail instead of short flights ; Travel Office ; RI-22 ; 150 tonnes, Recycled aluminium casings ; Sourcing Team ; RI-27 ; 1300 tonnes, Warehouse lighting upgrade ; Estates Team ; RI-33 ; 95 tonnes, Heat recovery from compressors ; Energy Office ; RI-38 ; 260 tonnes]
          each:
            - {button: Include in plan, done: Included, goals: "Count '{0}' towards our net zero pathway. | Include the {3} project from {1} in the plan."}
            - {button: Exclude from plan, done: Excluded, goals: "'{0}' lost its funding, so stop counting it. | Exclude {2}, led by {1}, from the plan."}
            - {choice: Start year, options: 2027 | 2028 | 2030, goals: "'{0}' will now get going in {option}. | Set {option} as the start year for the {1} project."}
    - page: Methodology > Boundaries
      controls:
        - {switch: Leased buildings, on: Count emissions from the premises that we rent. | Bring leased buildings inside our reporting boundary now., off: Leave rented premises out of our carbon footprint. | Exclude the leased buildings from what we report.}
        - {switch: Leased vehicles, on: Count the cars and vans that we rent. | Include leased vehicles in the emissions we report., off: Rented cars and vans should not count towards our total. | Take leased vehicles out of the reporting boundary.}
        - {switch: Upstream freight, on: Include the transport of goods from our suppliers. | Add upstream freight to our footprint this year., off: Ignore the shipping of goods from suppliers to us. | Drop upstream freight from the emissions calculation please.}
        - {switch: Downstream freight, on: Include the deliveries going out to our customers. | Start counting downstream freight in the annual total., off: Leave deliveries to customers out of the footprint. | Stop counting downstream freight in our reported emissions.}
        - {choice: Base year, options: 2019 | 2022 | 2025, goals: "Measure all our progress against the {option} figures. | Change the base year over to {option} please."}
        - {choice: Factor year, options: 2022 | 2025 | 2026, goals: "Calculate using the conversion factors published in {option}. | The factor year ought to be {option} now."}
    - page: Reduce > Targets
      controls:
        - {field: Reduction target, values: 42% | 55%, goals: "The board committed to cutting emissions by {value}. | Update our reduction target so it reads {value}."}
    - page: Measure > Suppliers
      controls:
        - {form: Request data, fields: {Supplier: Norcast Metals | Pulpline Paper, Contact: Ulla Niemi | Victor Shaw}, submit: Send, done: Request sent, goals: "Ask {Contact} at {Supplier} for their emissions figures. | Request carbon data from {Supplier} for last year."}
    - page: Disclose > Periods
      controls:
        - {button: Lock period, done: Period locked, goals: Freeze last year's numbers before the auditors arrive. | Lock the period so nobody can change it.}
        - {button: Unlock period, done: Period unlocked, goals: We found an error and must edit last year's numbers. | Unlock the reporting period for a late correction.}
    - page: Disclose > Dashboard
      visit: What is our total footprint so far this year? | Show me the emissions dashboard for the group.
    - page: Reduce > Offsets
      visit: How many carbon credits have we bought to date? | Take me to the register of our offsets.
