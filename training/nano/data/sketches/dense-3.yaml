# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Presswick Relations
  language: en
  cannot: Get the newspaper to correct its article about our recall. | Delete my note about the lunch with the trade editor. | Hire a photographer for the factory opening next month.
  pages:
    - page: Newsroom > Releases
      controls:
        - rows: [Third quarter results announced ; Investor Relations ; PR-2208 ; Global, Third factory opens in Brno ; Corporate Affairs ; PR-2280 ; Europe, New finance chief appointed ; Executive Office ; PR-2291 ; Global, Voluntary kettle recall notice ; Product Safety ; PR-2304 ; Canada, Solar partnership with university ; Research Comms ; PR-2317 ; Australia, Apprentice scheme doubles intake ; Employer Brand ; PR-2325 ; Europe]
          open: Let me proofread the release headed '{0}'. | Bring up the {3} story drafted by {1}.
          each:
            - {button: Publish, done: Release published, goals: "The embargo has lifted, so put '{0}' online. | Publish the {3} release that came from {1}."}
            - {button: Unpublish, done: Release unpublished, goals: "Legal wants '{0}' off the website at once. | Unpublish {2} until {1} has checked the quotes."}
            - {button: Send to wire, done: Sent to wire, goals: "Distribute '{0}' through the news agencies this morning. | Send release {2} from {1} over the wire."}
    - page: Media > Journalists
      controls:
        - rows: [Marta Kowal ; Evening Ledger ; Retail and consumer ; London, Martin Kowalski ; Plant and Process Weekly ; Heavy manufacturing ; Chicago, Noor Rahman ; Capital Signal ; Company earnings ; Dubai, Otis Greene ; Home Tested Magazine ; Kitchen appliances ; Toronto, Paloma Ruiz ; Green Current ; Renewable energy ; Madrid, Quentin Shaw ; Working Life Radio ; Skills and training ; London]
          each:
            - {button: Follow, done: Following, goals: "Put new articles by {0} into my feed. | Follow the reporter who covers {2} at {1}."}
            - {button: Unfollow, done: Unfollowed, goals: "I have seen enough of {0}'s stories in my feed. | Unfollow the {1} journalist based in {3}."}
            - {switch: Do not pitch, on: "{0} asked us to stop sending story ideas. | Mark our contact at {1} as do not pitch.", off: "{0} is happy to hear our story ideas again. | Clear the do not pitch flag on the {1} reporter."}
    - page: Preferences > Monitoring
      controls:
        - {switch: Include podcasts, on: Track what is said about us on podcasts. | Add podcast episodes to the coverage we monitor., off: Leave podcasts out of our coverage results from now. | We do not need podcast mentions tracked any more.}
        - {switch: Include broadcast, on: Pick up mentions of us on television and radio. | Include broadcast coverage in what we are monitoring., off: Stop tracking television and radio mentions of the company. | Exclude broadcast items from the monitoring results please.}
        - {switch: Include paywalled, on: Show articles even when they need a subscription. | Include paywalled stories in our coverage feed too., off: Skip articles that we would have to pay to read. | Filter the paywalled stories out of our feed.}
        - {switch: Include syndicated, on: Count reprints of the same story in other outlets. | I want syndicated copies included in the results., off: Hide reprints of the same story in other outlets. | Drop syndicated copies from the coverage we see.}
        - {choice: Brand alerts, options: Instantly | Hourly | Daily, goals: "Tell me {option} when our own name is mentioned. | Have the brand alerts delivered {option} from now."}
        - {choice: Competitor alerts, options: Instantly | Hourly | Daily, goals: "I want news about our rivals sent {option}. | Competitor alerts should reach me {option} this month."}
    - page: Preferences > Boilerplate
      controls:
        - {field: Press contact, values: Sian Morgan | Raj Bedi, goals: "Reporters with questions should be directed to {value}. | Name {value} as the press contact on releases."}
    - page: Media > Enquiries
      controls:
        - {form: Log enquiry, fields: {Outlet: City Courier | Trade Bulletin, Topic: Price rises | Factory jobs}, submit: Log, done: Enquiry logged, goals: "{Outlet} just rang about '{Topic}', so make a record. | Log an enquiry from {Outlet} for the team."}
    - page: Newsroom > Crisis mode
      controls:
        - {switch: Holding statement banner, on: Put our holding statement across the top of the newsroom. | Show the emergency banner to everyone visiting the site., off: The crisis is over so take the banner down. | Remove the holding statement from the newsroom site.}
    - page: Results > Clippings
      controls:
        - {button: Create coverage book, done: Book created, goals: Compile this month's articles into one document for management. | Create a coverage book from our recent clippings.}
    - page: Results > Share of voice
      visit: How does our press attention compare with our rivals? | Show me the share of voice for this quarter.
- app: Seatwarden
  language: en
  cannot: Negotiate a lower price for our design software. | Reset my password for the video meeting tool. | Delete the duplicate receipt attached to the March charge.
  pages:
    - page: Portfolio > Subscriptions
      controls:
        - rows: [Whiteboard team plan ; Chalkline Software ; SUB-1190 ; Design, Whiteboard enterprise plan ; Boardly Inc ; SUB-1109 ; Engineering, Video meetings pro ; Facetide Ltd ; SUB-1224 ; Sales, Stock photo library ; Pixelbarn Media ; SUB-1237 ; Marketing, Grammar checker business ; Tidyprose Labs ; SUB-1251 ; Support, Online survey premium ; Askwell Systems ; SUB-1268 ; Research]
          open: What are the contract terms for '{0}'? | Open the {1} subscription used by {3}.
          each:
            - {switch: Sanctioned, on: "Mark '{0}' as officially approved for staff. | The {1} tool passed review, so sanction it.", off: "'{0}' is no longer an approved tool here. | Remove the sanctioned status from {3}'s {1} subscription."}
            - {button: Reclaim idle seats, done: Seats reclaimed, goals: "Take back the '{0}' licences that nobody uses. | Reclaim idle seats on {2} from the {3} team."}
            - {choice: Renewal intent, options: Renew | Downsize | Terminate, goals: "Note that we plan to {option} the contract with {1}. | Set the intent for '{0}' to {option}."}
    - page: Requests > Awaiting me
      controls:
        - rows: [Diagram editor full seat ; Alma Reyes ; RQ-652 ; Product, Diagram editor viewer seat ; Ben Tanaka ; RQ-625 ; Finance, Code assistant annual licence ; Cora Whitlock ; RQ-671 ; Platform, Screen recorder upgrade ; Davit Aram ; RQ-678 ; Training, Prospect database credits ; Elin Strand ; RQ-684 ; Sales, Font family desktop licence ; Farid Nasser ; RQ-690 ; Brand]
          each:
            - {button: Approve, done: Request approved, goals: "{1} in {3} can have the software they asked for. | Approve the request for '{0}' this afternoon."}
            - {button: Reject, done: Request rejected, goals: "There is no budget for '{0}', so say no. | Reject {2}, raised by {1} from {3}."}
            - {button: Escalate, done: Request escalated, goals: "Pass the decision on '{0}' up to my director. | Escalate what {1} requested under number {2}."}
    - page: Settings > Discovery
      controls:
        - {switch: Scan card transactions, on: Look for unknown software in company card spending. | Start scanning the card transactions for new subscriptions., off: Stop looking through company card spending for tools. | Disable the scanning of our card transactions please.}
        - {switch: Scan expense claims, on: Find tools that staff buy and get reimbursed for. | Scan expense claims for software purchases from now., off: Leave staff reimbursements out of the software search. | We should not scan expense claims any longer.}
        - {switch: Flag free apps, on: Point out tools even if they cost us nothing. | Flag the free apps that employees sign up for., off: Ignore any tools that cost the company nothing. | Quit flagging free apps in the discovery results.}
        - {switch: Flag trial apps, on: Tell us when somebody starts evaluating a new product. | Flag apps that are still in their trial period., off: Do not flag the apps that are on trial. | Products people are only evaluating can go unreported.}
        - {choice: Idle seat after, options: 30 days | 60 days | 90 days, goals: "Count a person's seat as idle after {option}. | A licence untouched by its holder for {option} is unused."}
        - {choice: Abandoned app after, options: 60 days | 90 days | 180 days, goals: "Call an app abandoned after {option} without logins. | Set the abandoned app threshold to {option} please."}
    - page: Settings > Currency
      controls:
        - {choice: Reporting currency, options: Euros | Dollars | Pounds, goals: "Show all our software costs in {option} instead. | Finance wants {option} as the reporting currency."}
    - page: Portfolio > Contracts
      controls:
        - {form: Add contract, fields: {Vendor: Notewell | Cloudcrate, Annual value: 8400 | 19000}, submit: Add, done: Contract added, goals: "We signed with {Vendor} for {Annual value} a year, record it. | Add our new agreement with {Vendor} to the contracts."}
    - page: Requests > Leavers
      controls:
        - {button: Revoke all leaver access, danger: yes, done: Access revoked, goals: Remove every licence held by people who have left. | Revoke access for all of this month's leavers.}
    - page: Spend > Budget
      controls:
        - {field: Annual budget, values: 240000 | 310000, goals: "We may spend {value} on software this year. | Update the annual budget figure to {value} please."}
    - page: Spend > Savings
      visit: Where could we be paying less for our tools? | Show me the savings we have made so far.
- app: Tenderquill
  language: en
  cannot: Find out what price our competitor offered the council. | Delete my comment on the executive summary section. | Move the buyer's deadline back by another week.
  pages:
    - page: Pursuits > Opportunities
      controls:
        - rows: [School catering framework ; Harwick County Council ; ITT-3306 ; Qualifying, School cleaning framework ; Lowfield Academy Trust ; ITT-3360 ; New, Airport lounge hospitality ; Eastmoor Airport ; ITT-3382 ; Qualifying, Hospital patient meals ; St Brannock Health ; ITT-3395 ; New, Stadium match day kiosks ; Riverside Athletic ; ITT-3411 ; Drafting, Head office staff restaurant ; Penrose Insurance ; ITT-3428 ; Drafting]
          open: Show me the requirements for '{0}'. | I want to read tender {2} from {1}.
          each:
            - {button: Bid, done: Marked as bid, goals: "We have decided to go for '{0}'. | Record a bid decision on the {1} tender."}
            - {button: No bid, done: Marked as no bid, goals: "We are going to pass on '{0}' this time. | Mark {2} from {1} as a no bid."}
            - {switch: Track amendments, on: "Let me know if {1} changes their tender documents. | Track amendments to '{0}' until it closes.", off: "Changes to '{0}' no longer matter to me. | Stop tracking amendments on {2} from {1}."}
            - {choice: Bid lead, options: Asha | Callum | Renate, goals: "Put {option} in charge of our response to {1}. | Make {option} the lead on '{0}' please."}
    - page: Content > Answer bank
      controls:
        - rows: [Food allergen management approach ; Quality Team ; ANS-88 ; 2025, Food waste reduction approach ; Sustainability Team ; ANS-89 ; 2026, Staff transfer and onboarding ; Human Resources ; ANS-94 ; 2024, Business continuity arrangements ; Risk Team ; ANS-97 ; 2026, Local supplier commitments ; Buying Team ; ANS-102 ; 2025, Handling of customer complaints ; Client Services ; ANS-108 ; 2023]
          each:
            - {button: Verify, done: Answer verified, goals: "Confirm that '{0}' is still accurate today. | Verify the {3} answer maintained by {1}."}
            - {button: Retire, done: Answer retired, goals: "Writers should stop reusing '{0}' in bids. | Retire {2}, the {1} answer from {3}."}
            - {button: Restore, done: Answer restored, goals: "Bring '{0}' back into use for new proposals. | Restore answer {2} because {1} still needs it."}
    - page: Options > Export layout
      controls:
        - {switch: Cover page, on: Start each exported proposal with a title sheet. | Include a cover page when we export bids., off: Leave the title sheet off our exported proposals. | Buyers do not want a cover page so drop it.}
        - {switch: Contents page, on: Add a table of contents to exported documents. | Give readers a list of sections at the front., off: Export our proposals without a table of contents. | Remove the list of sections from the front.}
        - {switch: Question numbers, on: Print the buyer's question numbers beside our answers. | Show question numbers in the exported response document., off: Hide the question numbers in the final document. | Our answers should be exported without question numbering.}
        - {switch: Page numbers, on: Number every sheet of the proposals we export. | Turn on page numbers for the exported bids., off: Take the page numbers out of exported bids. | The sheets should not be numbered in exports.}
        - {choice: Heading font, options: Arial | Georgia | Calibri, goals: "Section titles in our bids should use {option}. | Change the heading font over to {option} please."}
        - {choice: Body font, options: Arial | Georgia | Calibri, goals: "The buyer insists on {option} for paragraph text. | Use {option} as the body font in exports."}
    - page: Options > Reviews
      controls:
        - {field: Required reviewers, values: 2 | 3, goals: "Every bid must be checked by {value} people. | Set the number of required reviewers to {value}."}
    - page: Content > Case studies
      controls:
        - {form: New case study, fields: {Client: Marlow College | Quay Hospital, Headline: Halving kitchen waste | Faster lunch queues}, submit: Create, done: Case study created, goals: "Write up our {Client} success under the headline '{Headline}'. | Begin a case study about our work for {Client}."}
    - page: Pursuits > Portal feeds
      controls:
        - {button: Fetch notices, done: Notices fetched, goals: Check the procurement portals for newly advertised contracts. | Fetch the latest tender notices for me now.}
    - page: Performance > Win rate
      visit: What share of our bids did we win last year? | Take me to the win rate figures please.
    - page: Performance > Workload
      visit: Which of our writers has too much on? | Show me the bid team's workload for this month.
- app: Lorebank Intranet
  language: en
  cannot: Delete my reply under the parking announcement. | Book two days of holiday for next week. | Print the staff handbook and post it to my home.
  pages:
    - page: Knowledge > Articles
      controls:
        - rows: [Claiming mileage for client visits ; Finance Help ; KB-1502 ; Verified, Claiming meals on overnight trips ; Travel Desk ; KB-1520 ; Stale, Setting up a new laptop ; Tech Bar ; KB-1547 ; Verified, Parental leave step by step ; People Services ; KB-1563 ; Draft, Welcoming visitors at reception ; Front of House ; KB-1578 ; Stale, Reporting a near miss ; Safety Office ; KB-1591 ; Draft]
          open: I need to read the guide '{0}'. | Open the {3} article that {1} looks after.
          each:
            - {button: Publish, done: Article published, goals: "Make '{0}' readable by the whole company. | Publish {2} now that {1} has finished it."}
            - {button: Unpublish, done: Article unpublished, goals: "Hide '{0}' from staff while it is rewritten. | Unpublish the {3} article owned by {1}."}
            - {switch: Bookmark, on: "Save '{0}' so I can find it quickly. | Bookmark the {1} article numbered {2} for me.", off: "Take '{0}' out of my saved pages. | Remove my bookmark from the {3} {1} article."}
    - page: Connect > Communities
      controls:
        - rows: [Cycle to work club ; Jonas Weber ; 142 members ; Berlin, Walk at lunch club ; Keiko Mori ; 58 members ; Osaka, Women in engineering network ; Lara Quinn ; 310 members ; Dublin, First time managers circle ; Musa Bello ; 96 members ; Lagos, Spreadsheet tips and tricks ; Nina Petrova ; 405 members ; Sofia, Carers peer support group ; Oscar Lind ; 73 members ; Malmo]
          each:
            - {button: Join, done: Joined, goals: "Sign me up as a member of '{0}'. | I want to join the {3} group {1} runs."}
            - {button: Leave, done: Left community, goals: "I do not wish to belong to '{0}' any more. | Leave the community that {1} hosts in {3}."}
            - {switch: Muted, on: "Silence '{0}' but keep me as a member. | Mute the {3} community organised by {1}.", off: "Let posts from '{0}' reach me again. | Unmute {1}'s group, the one with {2}."}
    - page: Me > Notifications
      controls:
        - {switch: Mentions by email, on: Email me whenever a colleague tags me in something. | I would like mentions sent to my inbox., off: No more emails when somebody tags me please. | Stop sending my mentions to me by email.}
        - {switch: Mentions in chat, on: Message me in chat when someone tags me. | Turn on chat notifications for my mentions please., off: Stop the chat pings when I get tagged. | Turn off the mention notifications I get in chat.}
        - {switch: Replies by email, on: Email me when somebody answers one of my posts. | Replies to my comments should come by email., off: Keep answers to my posts out of my inbox. | Disable the emails that I get about replies.}
        - {switch: Replies in chat, on: Ping me in chat when my posts get answered. | Enable the chat notifications for replies to me., off: I do not need chat messages about replies. | Stop the chat bot announcing answers to my posts.}
        - {choice: Company news roundup, options: Daily | Weekly | Monthly, goals: "Send me the company-wide headlines {option} from now on. | Change my company news roundup to {option} please."}
        - {choice: Local news roundup, options: Daily | Weekly | Monthly, goals: "I want news from my own office {option}. | Make the local news roundup arrive {option} instead."}
    - page: Me > Profile
      controls:
        - {field: Job title, values: Senior Analyst | Delivery Lead, goals: "I was promoted, so show me as {value}. | Update my job title to read '{value}' please."}
        - {field: Ask me about, values: Pricing models | Public speaking, goals: "Tell colleagues they can come to me for '{value}'. | Put '{value}' in my ask me about box."}
    - page: Connect > Shout-outs
      controls:
        - {form: Give shout-out, fields: {Colleague: Priya Nair | Sean Duffy, Reason: Saving the launch | Patient mentoring}, submit: Post, done: Shout-out posted, goals: "Thank {Colleague} publicly with the words '{Reason}'. | Give {Colleague} a shout-out from me on the intranet."}
    - page: Knowledge > Policies
      controls:
        - {button: Acknowledge all, done: Acknowledged, goals: Confirm that I have read the updated company rules. | Acknowledge all the policies that are waiting for me.}
    - page: Company > Org chart
      visit: Who reports to whom in the finance department? | Show me the organisation chart for the company.
    - page: Company > Offices
      visit: I need the street address of our Dublin site. | Take me to the list of company offices.
