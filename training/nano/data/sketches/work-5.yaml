# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Recurra
  language: en
  cannot: Refund my train ticket. | Cancel the payout that arrived last week. | Phone Birchwood School about their card.
  pages:
    - page: Revenue > Subscriptions
      visit: Who's paying us every month?
      controls:
        - rows: [Birchwood School ; sub_41a, Koi Studio ; sub_52f, Delta Joinery ; sub_67c, Nomad Coffee ; sub_88e]
          open: Show {0}'s billing history.
          each:
            - {choice: Plan, options: Starter | Growth | Scale, goals: "{0} wants to be on {option}. | Move {1} to the {option} tier."}
            - {field: Seats, values: 8 | 35, goals: "{0} now has {value} users. | Set seats on {1} to {value}."}
            - {button: Extend trial, done: Trial extended, goals: "Give {0} longer to evaluate us. | Extend the trial on {1}."}
            - {button: Cancel now, danger: yes, done: Subscription cancelled, goals: "{0} is churning, end it today. | Cancel {1}."}
    - page: Revenue > Payments
      visit: Show recent charges.
      controls:
        - rows: [ch_9001 ; Ada Finch ; $49, ch_9014 ; Bruno Sala ; $199, ch_9022 ; Cleo Ward ; $15, ch_9035 ; Dan Ueda ; $620]
          each:
            - {button: Refund, danger: yes, done: Refunded, goals: "Give {1} the money back. | Refund the {2} charge."}
            - {button: Retry, done: Retrying, goals: "Run {1}'s card again. | Retry {0}."}
            - {button: Resend receipt, done: Receipt sent, goals: "{1} never got proof of payment. | Resend the receipt for {0}."}
    - page: Catalog > Coupons
      controls:
        - form: New coupon
          fields: {Code: WELCOME | AUTUMN, Percent off: 10 | 25}
          choices: {Duration: Once | Forever}
          submit: Create coupon
          done: Coupon created
          goals: "Make a promo code {Code} worth {Percent off} percent. | Create {Code}, {Percent off}% off, applied {Duration}."
    - page: Settings > Dunning
      controls:
        - {choice: After final failure, options: Cancel | Pause | Leave unpaid, goals: "When retries run out, {option}.", says: {Pause: Suspend rather than drop people whose card keeps bouncing.}}
        - {switch: Expiring card emails, on: Warn customers before their card runs out. | Send expiring card emails., off: Don't bother people about card expiry. | Stop expiring card emails.}
    - page: Settings > Business
      controls:
        - {field: Statement descriptor, values: ACME APP | NORTHCO SUBS, goals: "Customers' bank statements should show {value}. | Descriptor to {value}."}
        - {choice: Payout schedule, options: Daily | Weekly | Monthly, goals: "Send our money to the bank {option}. | {option} payouts, please."}
    - page: Developers
      controls:
        - {switch: Test mode, on: Let me play with fake charges. | Enter test mode., off: Go back to live data. | Exit test mode.}
        - {button: Roll secret key, danger: yes, done: Key rolled, goals: Someone pasted our API secret in chat so replace it. | Roll the secret key.}
- app: Huddlebox
  language: en
  cannot: Delete the message I just sent. | Leave a voicemail for Ines. | Archive my tax documents.
  pages:
    - page: Channels
      visit: Browse the channels.
      controls:
        - rows: [announcements, design-crit, design-system, random, sales-wins, ops-alerts]
          open: Catch me up on {0}. | Go into {0}.
          each:
            - {switch: Mute, on: "{0} is too noisy, but I want to stay in it. | Mute {0}.", off: "Notify me about {0} again. | Unmute {0}."}
            - {switch: Pin to sidebar, on: "Keep {0} at the top. | Pin {0}.", off: "Unpin {0}. | {0} can come off the top of my list."}
            - {button: Leave, done: You left the channel, goals: "Get me out of {0}. | I no longer want to be a member of {0}."}
            - {button: Archive, danger: yes, done: Channel archived, goals: "Shut {0} down for everybody. | Archive {0}."}
    - page: Admin > Invitations
      visit: Who hasn't accepted their invite?
      controls:
        - rows: [ines@example.com, ivan@example.com, j.moss@example.org, temp04@example.net]
          each:
            - {button: Resend, done: Invitation resent, goals: "{0} can't find the invite. | Resend to {0}."}
            - {button: Revoke, danger: yes, done: Invitation revoked, goals: "{0} was invited by accident. | Revoke the invite for {0}."}
        - form: Invite people
          fields: {Email address: lotte@example.com | amir@example.org}
          choices: {Invite as: Full member | Guest}
          submit: Send invite
          done: Invitation sent
          goals: "Bring {Email address} on board. | Add {Email address} as a {Invite as}."
    - page: Admin > Retention
      controls:
        - {choice: Keep messages, options: 90 days | 1 year | Forever, goals: "Hold on to chat for {option}.", says: {Forever: Never throw away old conversations.}}
        - {choice: Keep files, options: 30 days | 6 months | Forever, goals: "Uploads should last {option}. | Keep files {option}."}
    - page: Me > Status
      controls:
        - {field: What's your status, values: In a workshop | Back at 3, goals: "Let people know I'm '{value}'. | Status: {value}."}
        - {switch: Do not disturb, on: I need to concentrate so hold all pings. | Turn on do not disturb., off: I can be interrupted again. | End do not disturb.}
    - page: Me > Messages and media
      controls:
        - {switch: Enter sends message, on: Send when I hit Return. | Enter should send., off: Return should just add a new line. | Stop Enter from sending.}
        - {switch: Link previews, on: Unfurl URLs. | Show link previews., off: Show links as plain text. | Hide link previews.}
        - {switch: Autoplay GIFs, on: Let animations run. | Autoplay GIFs., off: Moving images distract me. | Stop GIFs playing by themselves.}
        - {choice: Density, options: Cozy | Compact, goals: "Use the {option} layout.", says: {Compact: Fit more messages on screen.}}
- app: Claimstone
  language: en
  cannot: Deny the intern's leave request. | Buy travel cover for myself. | Reopen the Leeds office.
  pages:
    - page: Workbench > My claims
      visit: What's in my caseload?
      controls:
        - rows: [CL/20871 ; Edith Varga ; Burst pipe, CL/20894 ; Noel Tran ; Hail damage, CL/20902 ; Sana Qureshi ; Stolen bicycle, CL/20917 ; Otto Lind ; Kitchen fire]
          open: Review {1}'s claim. | Bring up {0}.
          each:
            - {field: Reserve, values: 2500 | 18000, goals: "Set aside {value} for the {2}. | Reserve on {0} should be {value}."}
            - {button: Request documents, done: Request sent, goals: "We need more paperwork from {1}. | Request documents on {0}."}
            - {button: Refer to SIU, done: Referred, goals: "The {2} smells like fraud. | Refer {0} to special investigations."}
            - {button: Settle, done: Settlement issued, goals: "Pay {1} out. | Settle the {2} claim."}
            - {button: Deny, danger: yes, done: Claim denied, goals: "The {2} isn't covered, tell them no. | Deny {0}."}
    - page: Workbench > First notice
      controls:
        - form: Report a loss
          fields: {Policy number: HP-55120 | MV-80347, Date of loss: 2 January | 19 December}
          choices: {Peril: Flood | Theft | Collision}
          submit: Open claim
          done: Claim opened
          goals: "The holder of {Policy number} had a {Peril} on {Date of loss}. | Start a claim under {Policy number}."
    - page: Policies
      visit: Show the book of business.
      controls:
        - rows: [Ahmed Saleh ; HP-31007, Britt Olsen ; MV-44912, Colm Reilly ; HP-31770, Dina Katz ; BZ-10288]
          open: What is {0} covered for?
          each:
            - {choice: Deductible, options: 250 | 500 | 1000, goals: "{0} wants an excess of {option}. | Deductible on {1} to {option}."}
            - {button: Reinstate, done: Reinstated, goals: "{0} paid the arrears, restore cover. | Reinstate {1}."}
            - {button: Issue certificate, done: Certificate issued, goals: "{0} needs proof of insurance. | Issue a certificate for {1}."}
    - page: Team > Routing
      controls:
        - {switch: Accept new claims, on: I have room for more cases. | Start accepting new claims., off: My plate is full so assign me nothing. | Stop new claims coming to me.}
        - {choice: Specialty, options: Property | Motor | Liability, goals: "Route {option} cases my way. | My specialty is {option}."}
    - page: Team > Authority
      controls:
        - {field: Settlement limit, values: 10000 | 25000, goals: "Handlers can pay up to {value} unaided. | Settlement limit is {value}."}
        - {switch: Second sign-off, on: Two people must check each payout. | Require a second sign-off., off: One approver is enough. | Remove the second sign-off.}
    - page: My profile
      controls:
        - {field: Adjuster licence, values: ADJ-40917 | ADJ-77302, goals: "My renewed licence is {value}. | Put {value} down as my adjuster number."}
        - {button: Change password, done: Reset link sent, goals: I think someone knows my login secret. | I'd like a new password.}
- app: Bidbeacon Ads
  language: en
  cannot: Pause my newsletter subscription. | Design a banner for the sale. | Remove a bad review of our shop.
  pages:
    - page: Advertise > Campaigns
      visit: Which ads are running?
      controls:
        - rows: [Brand search, Brand video, Cart retargeting, Holiday push, App installs]
          open: Show clicks and spend on {0}.
          each:
            - {switch: Delivering, on: "Get {0} running again. | Resume {0}.", off: "Pause {0}. | {0} is burning cash, halt it for now."}
            - {field: Daily budget, values: 40 | 275, goals: "Spend {value} a day on {0}. | {0} gets a budget of {value}."}
            - {choice: Bid strategy, options: Max clicks | Target CPA | Manual, goals: "Optimise {0} using {option}. | Bid with {option} on {0}."}
            - {button: Remove, danger: yes, done: Campaign removed, goals: "Get rid of {0} permanently. | Remove the {0} campaign."}
    - page: Advertise > Search terms
      visit: What are people typing to find us?
      controls:
        - rows: [free running shoes, trail running shoes, shoe repair, waterproof boots]
          each:
            - {button: Add as keyword, done: Keyword added, goals: "Start bidding on '{0}'. | '{0}' converts well, target it."}
            - {button: Add as negative, done: Negative added, goals: "Never show our ads for '{0}'. | Make '{0}' a negative."}
    - page: Assets > Audiences
      controls:
        - form: Build lookalike
          fields: {Audience name: Best buyers | Loyal fans}
          choices: {Country: Canada | Spain | Japan}
          submit: Build
          done: Audience building
          goals: "Find similar people in {Country} and call them {Audience name}. | Build a lookalike named {Audience name}."
    - page: Measure > Attribution
      controls:
        - {choice: Model, options: Last click | First click | Linear, goals: "Attribute by {option}.", says: {Linear: Share credit evenly over every touchpoint.}}
        - {choice: Conversion window, options: 1 day | 7 days | 30 days, goals: "Count sales up to {option} after a click. | Window of {option}."}
        - {button: Check pixel, done: Pixel active, goals: "Is our site tag firing properly? Test it. | Check the pixel."}
    - page: Account > Funding
      visit: How much ad credit is left?
      controls:
        - {switch: Auto top-up, on: Refill our balance when it gets low. | Enable auto top-up., off: I'll add funds by hand. | Cancel auto top-up.}
        - {field: Account spend cap, values: 3000 | 12000, goals: "Never go beyond {value} in total. | Cap the account at {value}."}
        - {button: Download statement, done: Download started, goals: Accounts want last month's ad bill. | Download the statement.}
    - page: Account > Brand safety
      controls:
        - {switch: Exclude mobile games, on: Keep our ads out of phone games. | Exclude mobile games., off: Game apps are fine to appear in. | Stop excluding games.}
        - {field: Frequency cap, values: 3 | 8, goals: "Nobody should see us more than {value} times a day. | Frequency cap of {value}."}
- app: Deskhop
  language: en
  cannot: Cancel my gym class. | Book a flight to the Berlin office. | Check out a library book.
  pages:
    - page: Spaces > Rooms
      visit: Which meeting rooms are free?
      controls:
        - rows: [Aspen ; 4 seats, Alder ; 8 seats, Boardroom ; 16 seats, Phone pod ; 1 seat]
          open: What equipment does {0} have?
          each:
            - {button: Book now, done: Room booked, goals: "Grab {0} for me. | I need the room with {1} right away."}
            - {switch: Needs approval, on: "Bookings of {0} must go through reception. | Require approval for {0}.", off: "Anyone can take {0} without asking. | Drop approval on {0}."}
    - page: Spaces > My desk
      controls:
        - {button: Check in, done: Checked in, goals: I've arrived at my seat. | Check me in.}
        - {button: Release desk, done: Desk released, goals: I'm staying home so give my spot away. | Release my desk.}
        - {choice: Preferred zone, options: Quiet area | Window row | Team hub, goals: "Seat me in the {option} when possible.", says: {Quiet area: I'd like to sit away from the chatter.}}
    - page: Front desk > Visitors
      visit: Who are we expecting today?
      controls:
        - rows: [Helga Strom ; Norda Bank, Luis Prado ; Kite Legal, Wanda Okeke ; City Council, Yuto Mori ; Arc Lifts]
          each:
            - {button: Sign in, done: Host notified, goals: "{0} is in the lobby. | Sign in the guest from {1}."}
            - {button: Sign out, done: Signed out, goals: "{0} just left the building. | Sign out the {1} visitor."}
            - {button: Reprint badge, done: Printing, goals: "{0} lost their name tag. | Reprint the badge for {0}."}
        - form: Pre-register
          fields: {Guest: Abel Tesfay | Nora Quill, Host: Jo Banks | Emil Haas}
          submit: Register
          done: Guest registered
          goals: "{Guest} is coming to see {Host}. | Put {Guest} on the visitor list."
    - page: Front desk > Safety
      controls:
        - {button: Start roll call, danger: yes, done: Roll call started, goals: We're evacuating so account for everyone. | Start a roll call.}
        - {switch: Visitor NDA, on: Guests must sign a confidentiality form. | Turn on the visitor NDA., off: Let guests in without legal paperwork. | Skip the NDA.}
    - page: Requests
      visit: Where do I see facilities tickets?
      controls:
        - form: Report a problem
          fields: {What's wrong: Flickering light | Coffee machine leak}
          choices: {Floor: Ground | Second | Fifth}
          submit: Report
          done: Reported
          goals: "Tell facilities about the {What's wrong} on {Floor}. | Someone should fix the {What's wrong}."
    - page: Profile
      controls:
        - {field: Licence plate, values: KD21 XRT | BN70 LMA, goals: "I'll be parking a car registered {value}. | My plate is {value}."}
        - {switch: Show where I sit, on: Let teammates find me on the map. | Show where I sit., off: Keep my location in the office private. | Hide my seat.}
- app: Upskillery
  language: en
  cannot: Reset my laptop. | Give me the answers to the fire safety quiz. | Drop my evening university class.
  pages:
    - page: Learn > Catalogue
      visit: What training is on offer?
      controls:
        - rows: [Fire safety, Fire warden refresher, Giving feedback, Spreadsheet basics, Anti-bribery]
          open: What does {0} cover?
          each:
            - {button: Enrol, done: Enrolled, goals: "I'd like to take {0}. | Sign me up for {0}."}
            - {switch: Saved, on: "Bookmark {0} for later. | I might do {0} someday, remember it.", off: "Take {0} off my saved list. | Unsave {0}."}
    - page: Learn > Transcript
      visit: Which courses have I finished?
      controls:
        - {button: Download certificates, done: Download started, goals: I need proof that I passed. | Download my certificates.}
        - form: Log external training
          fields: {Activity: First aid day | Tax seminar, CPD hours: 3 | 7}
          submit: Log
          done: Training logged
          goals: "I attended a {Activity} worth {CPD hours} hours. | Add {Activity} to my record."
    - page: Manage > My team
      visit: Who is behind on training?
      controls:
        - rows: [Arlo Keane ; Overdue, Bisi Ade ; In progress, Cora Vance ; Failed, Davit Sarkis ; Not started]
          open: See {0}'s progress.
          each:
            - {button: Nudge, done: Reminder sent, goals: "Remind {0} to get on with it. | Give {0} a nudge."}
            - {field: Due date, values: 15 March | 30 April, goals: "{0} has until {value}. | Push {0}'s deadline to {value}."}
            - {button: Reset attempts, done: Attempts reset, goals: "Let {0} retake the quiz. | Reset attempts for {0}."}
            - {button: Exempt, done: Exempted, goals: "{0} doesn't have to do this course. | Exempt {0}."}
    - page: Manage > Assessment rules
      controls:
        - {field: Pass mark, values: 70 | 85, goals: "Learners need {value} percent to get through. | Pass mark is {value}."}
        - {switch: Shuffle questions, on: Mix up the order so people can't copy. | Shuffle the questions., off: Everyone gets the same question order. | Stop shuffling.}
        - {choice: Recertify every, options: Year | 2 years | 3 years, goals: "Staff repeat training every {option}. | Recertification every {option}."}
    - page: Account > Playback
      controls:
        - {switch: Captions, on: I can't have sound on so show the words. | Enable subtitles., off: Get the text off the videos. | Captions off.}
        - {choice: Speed, options: 1x | 1.5x | 2x, goals: "Play lessons at {option}.", says: {2x: Run videos twice as fast.}}
        - {choice: Language, options: English | Deutsch | Polski, goals: "Show courses in {option}.", says: {Deutsch: I'd rather learn in German., Polski: Switch me to Polish.}}
