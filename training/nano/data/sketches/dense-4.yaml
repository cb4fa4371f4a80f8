# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Equitable Ledger
  language: en
  cannot: Sell my own shares to an outside investor today. | Delete the signature on last year's share certificate. | File my personal tax return for the option exercise.
  pages:
    - page: Equity > Option grants
      controls:
        - rows: [Engineering new hire award ; Talia Brook ; ES-141 ; 4000 options, Engineering retention award ; Umar Farouk ; ES-114 ; 9000 options, Advisory board annual award ; Vera Lindt ; ES-152 ; 1500 options, Sales promotion top up ; Will Achebe ; ES-158 ; 2500 options, Founding designer refresh ; Xin Zhao ; ES-163 ; 7000 options, Finance director signing award ; Yara Costa ; ES-170 ; 12000 options]
          open: Show me the vesting schedule behind '{0}'. | Open the grant of {3} made to {1}.
          each:
            - {button: Pause vesting, done: Vesting paused, goals: "{1} is on unpaid leave and should stop earning shares. | Pause vesting on '{0}' from this month."}
            - {button: Resume vesting, done: Vesting resumed, goals: "{1} is back at work, so restart their vesting. | Resume vesting for {2}, the grant of {3}."}
            - {button: Cancel grant, danger: yes, done: Grant cancelled, goals: "{1} never started, so withdraw the {3}. | Cancel the grant titled '{0}' for good."}
    - page: Investors > Data room
      controls:
        - rows: [Seed round lead ; Larkspur Ventures ; SH-07 ; Preferred, Seed round follower ; Larch Angel Syndicate ; SH-09 ; Ordinary, Series A lead ; Meridian Growth Fund ; SH-14 ; Preferred, Bridge note holder ; Norland Family Office ; SH-18 ; Convertible, University spinout stake ; Oxbow Innovation ; SH-21 ; Ordinary, Strategic corporate backer ; Pylon Industries ; SH-26 ; Preferred]
          each:
            - {button: Grant access, done: Access granted, goals: "Let {1} see our due diligence documents. | Grant data room access to the '{0}' investor."}
            - {button: Revoke access, done: Access revoked, goals: "{1} should no longer see our confidential files. | Revoke access for holder {2}, the '{0}'."}
            - {switch: Receives updates, on: "Add {1} to our monthly investor letter. | Start sending updates to the '{0}' shareholder.", off: "{1} asked to come off the investor letter. | Stop updates to {2}, who holds {3} stock."}
    - page: Company > Holder portal
      controls:
        - {switch: Show ownership percentage, on: Let employees see what fraction of the company they own. | Show each holder their ownership percentage in the portal., off: Hide the ownership percentage from our option holders. | Staff should not see what fraction they own.}
        - {switch: Show estimated value, on: Let staff see what their options might be worth. | Display the estimated value to every holder please., off: Stop telling people what their options are worth. | Remove the estimated value from the holder portal.}
        - {switch: Early exercise, on: Allow people to buy their shares before they vest. | Enable early exercise for all of our holders., off: People must wait for vesting before buying shares. | Disable early exercise under the new plan rules.}
        - {switch: Cashless exercise, on: Let holders exercise without paying any money up front. | Offer cashless exercise to employees from now on., off: Holders must pay real money when they exercise. | Withdraw the cashless exercise option from the portal.}
        - {choice: Good leaver window, options: 90 days | 1 year | 5 years, goals: "Give people who leave on good terms {option} to exercise. | Make the good leaver window {option} long."}
        - {choice: Bad leaver window, options: 7 days | 30 days | 90 days, goals: "Anyone dismissed for misconduct gets {option} to exercise. | Set the bad leaver window to {option} please."}
    - page: Company > Valuation
      controls:
        - {field: Fair market value, values: 1.85 | 3.40, goals: "The appraiser says each share is worth {value}. | Record a fair market value of {value} per share."}
    - page: Equity > Convertibles
      controls:
        - {form: Issue note, fields: {Investor: Quarry Capital | Rowan Angels, Principal: 50000 | 200000}, submit: Issue, done: Note issued, goals: "{Investor} is lending us {Principal} as a convertible, record it. | Issue a note to {Investor} for {Principal}."}
    - page: Equity > Cap table
      visit: Who owns how much of the company right now?
      controls:
        - {button: Export fully diluted, done: Export ready, goals: Download the ownership table including all unexercised options. | Export the fully diluted view for our lawyers.}
    - page: Investors > Scenarios
      visit: What would everybody receive if we sold the company? | Open the scenario modelling for our next round.
    - page: Compliance > Filings
      controls:
        - {button: Prepare annual return, done: Draft prepared, goals: Get the yearly share scheme filing drafted for me. | Prepare the annual return before the July deadline.}
- app: Consentry Privacy
  language: en
  cannot: Delete my own browsing history from this computer. | Pay the regulator's fine from the company account. | Rewrite our privacy notice in much plainer language.
  pages:
    - page: Rights > Subject requests
      controls:
        - rows: [Copy of call recordings ; Adele Fournier ; DSR-6120 ; France, Copy of purchase history ; Bruno Keller ; DSR-6102 ; Austria, Erase closed account data ; Ciara Nolan ; DSR-6144 ; Ireland, Correct date of birth ; Diego Vidal ; DSR-6157 ; Spain, Object to profiling ; Eva Horak ; DSR-6169 ; Czechia, Transfer data to competitor ; Frans Visser ; DSR-6175 ; Netherlands]
          open: Open the '{0}' request from {3}. | What is {1} asking us for in {2}?
          each:
            - {button: Accept, done: Request accepted, goals: "We will honour what {1} has asked of us. | Accept the '{0}' request that came from {3}."}
            - {button: Refuse, danger: yes, done: Request refused, goals: "Turn down '{0}' as it is clearly excessive. | Refuse request {2}, submitted by {1}, on legal advice."}
            - {button: Verify identity, done: Check sent, goals: "Make {1} prove who they are before we continue. | Send an identity check for {2} in {3}."}
            - {button: Extend deadline, done: Deadline extended, goals: "We need another month to deal with '{0}'. | Extend the deadline on the {3} request from {1}."}
    - page: Website > Trackers
      controls:
        - rows: [Session replay script ; Glimpse Analytics ; trk-31 ; Statistics, Session keepalive cookie ; Storefront Core ; trk-13 ; Essential, Retargeting pixel for shoes ; Adloop Network ; trk-44 ; Advertising, Live chat widget ; Chatterbox Ltd ; trk-52 ; Functional, Embedded video player ; Reelframe Media ; trk-58 ; Functional, Affiliate click counter ; Linkharvest ; trk-66 ; Advertising]
          each:
            - {button: Block, done: Tracker blocked, goals: "Stop '{0}' from loading on our website. | Block the {3} tracker supplied by {1}."}
            - {button: Unblock, done: Tracker unblocked, goals: "{1} signed our terms, so let their code load again. | Unblock '{0}' now that it has been reviewed."}
            - {choice: Lifetime, options: 1 day | 30 days | 13 months, goals: "Record that '{0}' lasts for {option}. | Change the lifetime of {2} from {1} to {option}."}
    - page: Website > Banner
      controls:
        - {switch: Reject all button, on: Give visitors a one click way to refuse cookies. | Show the reject all button on our banner., off: Take the reject all button off the banner. | Remove the one click way of refusing cookies.}
        - {switch: Accept all button, on: Give visitors a one click way to agree. | Put an accept all button on the banner., off: Hide the accept all button from our visitors. | Remove the one click way of agreeing to everything.}
        - {switch: Log consents, on: Keep proof each time a visitor says yes. | Start logging the consents that visitors give us., off: Stop keeping a record when visitors say yes. | We do not need to log consents here.}
        - {switch: Log refusals, on: Keep a record each time somebody says no. | Log the refusals for our audit evidence too., off: Stop recording it when a visitor says no. | Switch off the logging of refusals on the banner.}
        - {choice: Desktop position, options: Top | Centre | Bottom, goals: "On computers the banner belongs at the {option}. | Change the desktop position of the banner to {option}."}
        - {choice: Mobile position, options: Top | Centre | Bottom, goals: "Phone users should see the notice at the {option}. | Use {option} as the banner's mobile position."}
    - page: Website > Scans
      controls:
        - {button: Scan now, done: Scan started, goals: Check whether any new cookies have appeared on the site. | Run a scan now that the redesign is live.}
    - page: Risk > Breaches
      controls:
        - {form: Report breach, fields: {Summary: Laptop left on train | Misaddressed payslips, People affected: 12 | 340}, submit: Report, done: Breach recorded, goals: "Record the incident '{Summary}', which touched {People affected} people. | Report a breach described as '{Summary}' right away."}
    - page: Organisation > Officer
      controls:
        - {field: Data protection officer, values: Gwen Parry | Hassan Ali, goals: "{value} has taken over as our privacy lead. | Name {value} as the data protection officer."}
    - page: Risk > Assessments
      visit: Which projects still need a privacy impact review? | Show me all of our open risk assessments.
    - page: Organisation > Data map
      visit: Where do we actually store our customers' information? | Bring up the data map for the company.
- app: Assetframe Library
  language: en
  cannot: Remove the background from the blue jacket photograph. | Delete my comment on the winter campaign video. | Order two hundred printed copies of the brochure.
  pages:
    - page: Assets > Review queue
      controls:
        - rows: [Winter campaign hero image ; Northlight Studio ; AS-70412 ; Photo, Winter campaign teaser film ; Motion Yard ; AS-70421 ; Video, Trade show wall graphic ; Bold Type Agency ; AS-70455 ; Artwork, Founder interview audio cut ; Quiet Room Sound ; AS-70468 ; Audio, Blue jacket flat lay ; Packshot Direct ; AS-70473 ; Photo, Dealer brochure spring edition ; Folio Works ; AS-70490 ; Document]
          open: Let me preview '{0}' at full size. | Open the {3} that {1} uploaded for us.
          each:
            - {button: Approve, done: Asset approved, goals: "'{0}' is on brand, so sign it off. | Approve the {3} delivered by {1} today."}
            - {button: Reject, done: Asset rejected, goals: "We cannot use '{0}' because it has the old logo. | Reject asset {2} that came from {1}."}
            - {switch: Favourite, on: "Star '{0}' so that I find it later. | Add the {3} by {1} to my favourites.", off: "Take my star off '{0}' as I am finished. | Drop {2} by {1} from my favourites."}
    - page: Share > Portals
      controls:
        - rows: [Retailer product imagery ; Wholesale Team ; PT-21 ; Password, Retailer training videos ; Field Academy ; PT-12 ; Invite only, Press logos and portraits ; Media Office ; PT-27 ; Public, Franchise signage kit ; Store Design ; PT-33 ; Password, Sponsor event photos ; Partnerships Desk ; PT-38 ; Public, Agency working files ; Creative Ops ; PT-42 ; Invite only]
          each:
            - {button: Activate, done: Portal activated, goals: "Bring the '{0}' site online for its audience. | Activate portal {2} on behalf of {1}."}
            - {button: Deactivate, done: Portal deactivated, goals: "Take '{0}' offline for the time being. | Deactivate the {3} portal that {1} manages."}
            - {button: Regenerate link, done: Link replaced, goals: "The address of '{0}' leaked, so make a new one. | Regenerate the link for the {1} portal."}
    - page: Manage > Upload rules
      controls:
        - {switch: Auto-tag objects, on: Label new pictures with the things shown in them. | Turn on automatic object tagging for all uploads., off: Stop guessing which objects appear in our pictures. | Disable the auto-tagging of objects on new uploads.}
        - {switch: Auto-tag faces, on: Recognise the people who appear in new photos. | Enable automatic face tagging when files are uploaded., off: Legal says we must not identify people in photos. | Switch off the automatic tagging of faces please.}
        - {switch: Require credit, on: Uploaders must say who took each of the photographs. | Require a credit on every file that is added., off: Let people upload without naming the original creator. | Make the credit optional when uploading new files.}
        - {switch: Require expiry, on: Every upload must say when its licence ends. | Make the expiry date mandatory for new assets., off: Allow uploads that have no licence end date. | Do not require an expiry on new assets.}
        - {choice: Preview format, options: JPEG | PNG | WebP, goals: "Generate the thumbnails as {option} files from now. | Change our preview format over to {option} please."}
        - {choice: Download format, options: JPEG | PNG | TIFF, goals: "People saving an image should get {option} by default. | Make {option} the standard download format for everyone."}
    - page: Manage > Watermark
      controls:
        - {field: Watermark text, values: Sample only | Not for release, goals: "Stamp '{value}' across all the unapproved images. | Change the watermark text so it says '{value}'."}
    - page: Assets > Collections
      controls:
        - {form: New collection, fields: {Title: Summer lookbook | Store openings, Curator: Ines Prado | Joel Katz}, submit: Create, done: Collection created, goals: "Start a collection named '{Title}' for {Curator} to look after. | I need a new set of assets called '{Title}'."}
    - page: Assets > Duplicates
      controls:
        - {button: Merge exact matches, done: Duplicates merged, goals: Combine the files that were uploaded more than once. | Merge all the exact matches to save space.}
    - page: Manage > Storage
      visit: How close are we to running out of space? | Show me the storage used by each team.
    - page: Share > Statistics
      visit: Which of our images get downloaded the most? | Open the sharing statistics for the past month.
- app: Slotwright Scheduling
  language: en
  cannot: Reserve a taxi to take me to the client meeting. | Delete the recording of yesterday's product demo. | Cancel my gym class on Thursday evening please.
  pages:
    - page: Meetings > Upcoming
      controls:
        - rows: [Pricing follow up call ; Redfern Textiles ; Kara Moss ; Monday, Pricing workshop on site ; Saltire Energy ; Leo Grant ; Tuesday, Quarterly account review ; Thistle Bank ; Mina Cho ; Tuesday, Technical discovery session ; Umber Robotics ; Nils Ek ; Wednesday, Contract walkthrough with counsel ; Vantage Rail ; Orla Byrne ; Thursday, New admin training ; Willow Care Homes ; Pavel Novak ; Friday]
          open: Show me the details of {3}'s meeting with {1}. | What did {2} write when booking '{0}'?
          each:
            - {button: Confirm, done: Meeting confirmed, goals: "Tell {2} that {3} works for me. | Confirm the '{0}' booking with {1}."}
            - {button: Decline, danger: yes, done: Meeting declined, goals: "I will not be meeting {1}, so turn them down. | Decline '{0}' on {3} as I am away."}
            - {button: Request new time, done: Request sent, goals: "Ask {2} to pick a different slot than {3}. | Request a new time for '{0}' with {1}."}
    - page: Booking pages > Event types
      controls:
        - rows: [Short introductory chat ; Inbound Sales ; 15 min ; Phone, Full product demonstration ; Solutions Team ; 45 min ; Video, Short support screen share ; Helpdesk Crew ; 20 min ; Video, Candidate first interview ; Talent Team ; 30 min ; Phone, Customer research conversation ; Insight Group ; 60 min ; Video, Showroom guided tour ; Retail Hosts ; 90 min ; In person]
          each:
            - {switch: Bookable, on: "Let people book '{0}' with us again. | Enable the {2} event that {1} hosts.", off: "Stop taking bookings for '{0}' this month. | Disable the {3} event type run by {1}."}
            - {switch: Secret, on: "Only people with the link should find '{0}'. | Make the {2} {1} event a secret one.", off: "List '{0}' openly on our booking page. | The {1} event need not be secret now."}
            - {button: Clone, done: Event cloned, goals: "Make another event type just like '{0}'. | Clone the {2} event belonging to {1}."}
    - page: Availability > Limits
      controls:
        - {choice: Buffer before, options: 5 minutes | 10 minutes | 30 minutes, goals: "I need {option} to prepare ahead of each call. | Set the buffer before meetings to {option}."}
        - {choice: Buffer after, options: 5 minutes | 10 minutes | 30 minutes, goals: "Leave me {option} for notes once a call ends. | Put a buffer of {option} after every meeting."}
        - {switch: Block public holidays, on: Nobody should book me on a bank holiday. | Block out the public holidays in my availability., off: I am happy to take meetings on bank holidays. | Stop blocking public holidays in my booking calendar.}
        - {switch: Block tentative events, on: Treat my maybe appointments as time that is taken. | Block the slots where I have tentative events., off: Let people book over things I only might attend. | Tentative events should not block my free slots.}
        - {switch: Guests can reschedule, on: Let invitees move their own meetings to another time. | Allow my guests to reschedule without asking me., off: Stop invitees from moving meetings once they are booked. | Guests should not be able to reschedule anything.}
        - {switch: Guests can cancel, on: Let invitees call off a meeting by themselves. | Allow guests to cancel from their confirmation email., off: Invitees must contact me to call a meeting off. | Remove the ability for guests to cancel bookings.}
    - page: Availability > Time off
      controls:
        - {form: Add absence, fields: {Reason: Sales kickoff | Family holiday, Cover: Rita Sol | Sam Udo}, submit: Add, done: Absence added, goals: "Mark me away for '{Reason}' with {Cover} standing in. | Add an absence with the reason '{Reason}' for me."}
    - page: Booking pages > Appearance
      controls:
        - {field: Welcome message, values: Pick a time | Glad to meet you, goals: "Greet visitors to my page with '{value}'. | Change my welcome message to say '{value}'."}
    - page: Connections > Calendars
      controls:
        - {button: Refresh calendars, done: Calendars refreshed, goals: My free times look outdated so sync them again. | Refresh the calendars connected to my booking account.}
    - page: Connections > Video
      controls:
        - {switch: Waiting room, on: Hold guests outside the call until I admit them. | Use a waiting room for my video meetings., off: Let guests straight into the call without waiting. | Turn the waiting room off for my meetings.}
    - page: Meetings > No-shows
      visit: Who failed to turn up to their calls recently? | Show me the list of no-shows this month.
