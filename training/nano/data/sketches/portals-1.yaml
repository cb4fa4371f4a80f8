# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Scholarmere
  language: en
  cannot: Delete the comment I left on the glacier paper. | Export my citation chart as a slide deck. | Change the email address of my co-author.
  pages:
    - page: Discover > Recent papers
      controls:
        - rows: [Meltwater Pulses Beneath Alpine Glaciers ; Ines Varga ; Tolland Institute ; 3 March, Meltwater Chemistry of Coastal Fjords ; Kofi Mensah ; Tolland Institute ; 9 March, Sleep Debt in Night Nurses ; Ruth Adler ; Brayford Medical School ; 11 March, Urban Foxes and Food Waste ; Jun Morita ; Eastmoor University ; 14 March, Pricing Water in Dry Years ; Leila Nasser ; Centre for Rural Policy ; 20 March, Urban Trees and Summer Heat ; Owen Pryce ; Eastmoor University ; 26 March]
          open: I would like to read the abstract of '{0}'. | Open the paper that {1} posted on {3}.
          each:
            - {button: Recommend, done: Recommended, goals: "Recommend '{0}' to the people who follow me. | Publicly endorse the paper by {1} of {2}."}
            - {button: Follow author, done: Following, goals: "Keep me posted on whatever {1} publishes next. | Start following the author of '{0}'."}
            - {button: Unfollow author, done: Unfollowed, goals: "I no longer want to follow {1} from {2}. | Stop following the person who wrote '{0}'."}
            - {button: Request full text, done: Request sent, goals: "Ask {1} for a complete copy of the paper. | Request the full text of the {2} paper dated {3}."}
    - page: Network > Invitations
      controls:
        - rows: [Marta Kowal ; Postdoctoral Fellow ; Brayford Medical School ; 2 April, Martin Kowalski ; Senior Lecturer ; Eastmoor University ; 4 April, Devi Raman ; Laboratory Manager ; Tolland Institute ; 5 April, Paul Ekwueme ; Doctoral Candidate ; Eastmoor University ; 8 April, Sofia Lind ; Grants Officer ; Harwell Trust ; 12 April, Tariq Aziz ; Research Engineer ; Tolland Institute ; 15 April]
          each:
            - {button: Accept, done: Connected, goals: "Say yes to the connection request from {0}. | Accept the invitation from the {1} at {2}."}
            - {button: Ignore, done: Invitation ignored, goals: "Turn down the invitation {0} sent on {3}. | I don't know the {1} at {2}, so ignore that request."}
            - {button: Block, danger: yes, done: Blocked, goals: "Make sure {0} can never contact me again. | Block the {1} who invited me on {3}."}
    - page: Me > Profile
      controls:
        - {field: Display name, values: A. R. Whitlock | Anna Whitlock, goals: "Show my name as '{value}' to other researchers. | Please change my display name to {value}."}
        - {field: Headline, values: Hydrologist and teacher | Studying mountain rivers, goals: "Put '{value}' in the line under my name. | My headline should now read '{value}'."}
        - {field: Institution, values: Harwell Trust | Norley College, goals: "I have moved to {value}, so update where I work. | List {value} as my current institution."}
        - {field: Department, values: Earth Sciences | Civil Engineering, goals: "Record that I am in the {value} department. | My faculty unit is called {value} now, please fix it."}
        - {choice: Career stage, options: Student | Postdoc | Professor | Emeritus, goals: "Update my career stage so it says {option}. | My academic rank should be shown as {option}."}
        - {switch: Open to peer review, on: Let editors know I am available to referee manuscripts. | Mark me as open to peer review., off: I have no time to referee manuscripts this term. | Stop showing me as open to peer review.}
    - page: Settings > Privacy
      controls:
        - {choice: Who can see my email, options: Everyone | Connections | Only me, goals: "Make my email address visible to {option}. | Set the audience for my email to {option}.", says: {Only me: Hide my email address from every other member.}}
        - {choice: Who can see my followers, options: Everyone | Connections | Only me, goals: "My list of followers should be visible to {option}. | Change who sees my followers to {option}."}
        - {choice: Who can message me, options: Everyone | Connections | Nobody, goals: "Allow private messages from {option} from now on. | Set who may write to me to {option}."}
        - {switch: Search engine indexing, on: Let people find my page through a web search. | Allow search engines to index my profile., off: Keep my page out of web search results. | Stop search engines from indexing my profile.}
        - {switch: Anonymous reading, on: Authors should not learn that I read their work. | Switch on anonymous reading for my account., off: Let authors see that I read their papers. | I don't need to read anonymously any more.}
        - {switch: Show citation count, on: Display how often my work has been cited. | Put the citation count back on my profile., off: Hide how many times I have been cited. | Take the citation count off my profile.}
    - page: Settings > Alerts
      controls:
        - {switch: Citations by email, on: Email me whenever somebody cites one of my papers. | I want citation alerts in my inbox., off: Stop emailing me each time I get cited. | Keep citation alerts out of my inbox.}
        - {switch: Citations by push, on: Ping my phone when somebody cites my work. | Turn on push alerts for new citations., off: My phone should stay quiet when I am cited. | Turn off push alerts for new citations.}
        - {switch: Full-text requests by email, on: Email me when a reader asks for a copy. | Start sending emails about full-text requests., off: No more emails when readers ask for copies. | Stop the emails about full-text requests please.}
        - {switch: Full-text requests by push, on: Buzz my phone when a reader wants a copy. | Enable push notifications for full-text requests., off: Don't buzz my phone when readers want copies. | Disable push notifications for full-text requests.}
        - {switch: Job suggestions, on: Tell me about vacancies in my research area. | I would like to receive job suggestions., off: I have tenure now and need no vacancy notices. | Please stop sending me job suggestions.}
        - {choice: Digest frequency, options: Daily | Weekly | Monthly, goals: "Send the roundup of new research {option} instead. | I would prefer to get my digest {option}."}
    - page: Settings > Account
      controls:
        - {button: Download my data, done: Archive requested, goals: Get me a copy of everything you store about me. | I want to download all of my data.}
        - {button: Delete account, danger: yes, done: Account deleted, goals: Erase my membership and all my uploads for good. | I am leaving academia so delete my account.}
    - page: Projects
      controls:
        - {form: New project, fields: {Title: Snowpack Survey | River Sediment Atlas, Funder: Harwell Trust | Northern Water Board}, submit: Create, done: Project created, goals: "Start a project called '{Title}' paid for by {Funder}. | Add '{Title}' to my list of research projects."}
    - page: Me > Stats
      visit: Show me how many people read my work this month. | Take me to my readership statistics page.
      text: 412 reads this month | 9 new citations
- app: Makers Arcade
  language: en
  cannot: Refund the fee I paid for last month's promotion. | Delete the one-star review on my teapot. | Close the dispute with the courier company.
  pages:
    - page: Selling > Listings
      controls:
        - rows: [Speckled Stoneware Breakfast Bowl ; Kitchen ; $28 ; listed 4 May, Speckled Stoneware Serving Bowl ; Kitchen ; $54 ; listed 6 May, Walnut Desk Organiser Tray ; Office ; $41 ; listed 10 May, Indigo Linen Table Runner ; Textiles ; $36 ; listed 17 May, Indigo Linen Cushion Cover ; Textiles ; $32 ; listed 21 May, Brass Moon Wall Hanging ; Decor ; $67 ; listed 29 May]
          open: Show me the full listing for '{0}'. | Open the {1} item that costs {2}.
          each:
            - {button: Activate, done: Listing active, goals: "Put the '{0}' back on sale today. | Activate the {2} item in the {1} section."}
            - {button: Deactivate, done: Listing inactive, goals: "Take '{0}' off sale for now without deleting it. | Deactivate the {1} item that I {3}."}
            - {button: Duplicate, done: Copy made, goals: "Make a second listing just like '{0}'. | Duplicate the {1} listing priced at {2}."}
            - {field: Stock, values: 3 | 12 | 25, goals: "I have {value} of the '{0}' left on the shelf. | Set stock to {value} for the {2} {1} item."}
    - page: Selling > Offers
      controls:
        - rows: [Gwen Harker ; Oak Bread Board ; $22 ; 1 June, Gwen Parker ; Copper Plant Mister ; $19 ; 2 June, Luis Ortega ; Oak Cheese Board ; $30 ; 3 June, Amara Diallo ; Felted Wool Slippers ; $44 ; 5 June, Piet Jansen ; Beeswax Candle Set ; $15 ; 7 June, Hana Sato ; Woven Market Basket ; $38 ; 8 June]
          each:
            - {button: Accept offer, done: Offer accepted, goals: "Sell the {1} to {0} at the price offered. | Agree to the {2} offer made on {3}."}
            - {button: Decline offer, done: Offer declined, goals: "{2} is too little for the {1}, so say no. | Decline the offer {0} made on {3}."}
            - {button: Report buyer, danger: yes, done: Reported, goals: "Flag {0} to the moderators as a scammer. | Report whoever offered {2} for the {1}."}
    - page: Shop > Storefront
      controls:
        - {field: Shop name, values: Wren and Kiln | Slow Hands Studio, goals: "We are rebranding, so call the store '{value}'. | Change my shop name to '{value}' please."}
        - {field: Shop tagline, values: Made slowly by the sea | Useful things that last, goals: "Use '{value}' as the slogan of my store. | Replace the shop tagline with '{value}'."}
        - {field: Shop announcement, values: New glazes on Friday | Order early for winter, goals: "Tell visitors '{value}' at the top of my store. | Post '{value}' as the shop announcement."}
        - {field: Ships from, values: Duluth | Asheville, goals: "My parcels now go out from {value}, update that. | Show buyers that everything ships from {value}."}
        - {switch: Vacation mode, on: Pause all sales while I am away travelling. | Put the whole shop into vacation mode., off: I am home again and ready to take orders. | Take the shop out of vacation mode.}
        - {switch: Show sold items, on: Let visitors browse the things I already sold. | Show sold items on my storefront again., off: Keep my past sales hidden from visitors. | Stop showing sold items on the storefront.}
    - page: Shop > Policies
      controls:
        - {switch: Accept returns, on: Let customers send things back for their money. | Start accepting returns on all my orders., off: Customers may no longer send things back for money. | Stop accepting returns in my shop.}
        - {switch: Accept exchanges, on: Let customers swap an item for another one. | Start accepting exchanges on all my orders., off: I don't want customers swapping items any more. | Stop accepting exchanges in my shop.}
        - {switch: Accept custom orders, on: Let shoppers commission personalised pieces from me. | Open my shop up to custom orders., off: I am too busy for commissions right now. | Stop taking custom orders for the moment.}
        - {choice: Return window, options: 7 days | 14 days | 30 days, goals: "Give buyers {option} to send an item back. | Make the return window {option} long."}
        - {choice: Processing time, options: 2 days | 7 days | 14 days, goals: "Tell buyers I need {option} before I dispatch. | Change my order processing time to {option}."}
        - {choice: Return postage paid by, options: Buyer | Seller, goals: "The {option} should cover postage on returned goods. | Have return postage paid by the {option}."}
    - page: Account > Security
      controls:
        - {switch: Code at sign-in, on: Ask for a one-time code whenever I log in. | Protect my login with a second step., off: Stop asking for a code when I log in. | Remove the second step from my login.}
        - {switch: Code at withdrawal, on: Ask for a code before any money is taken out. | Require a one-time code for every withdrawal., off: Let me cash out without typing a code. | Drop the code requirement for my withdrawals.}
        - {switch: New device alerts, on: Warn me if an unfamiliar computer logs in. | Turn on the alerts about new devices., off: Stop warning me about logins from unfamiliar computers. | Turn off the alerts about new devices.}
        - {field: Recovery email, values: wren@post.example | kiln@mail.example, goals: "If I get locked out, write to {value}. | Use {value} as my recovery email address."}
        - {field: Recovery phone, values: 555-0142 | 555-0178, goals: "If I get locked out, text me on {value}. | Use {value} as my recovery phone number."}
        - {button: Sign out other devices, done: Signed out elsewhere, goals: I left myself logged in at the library. | End my sessions on all other devices.}
    - page: Finances > Payouts
      controls:
        - {choice: Deposit schedule, options: Daily | Weekly | Monthly, goals: "Send my earnings to the bank {option} from now on. | Switch me to a {option} deposit schedule."}
        - {button: Withdraw now, done: Withdrawal started, goals: Move my available balance to the bank today. | I would like to withdraw my earnings immediately.}
    - page: Marketing > Coupons
      controls:
        - {form: Create coupon, fields: {Code: THANKYOU | SPRINGCLAY, Percent off: 10 | 20}, submit: Create, done: Coupon created, goals: "Make a coupon '{Code}' worth {Percent off} percent off. | Set up a new discount code called '{Code}'."}
    - page: Finances > Fees
      visit: Show me what the marketplace has charged me lately. | I want to look over my selling fees.
- app: Tutorbridge
  language: en
  cannot: Cancel the gift card I bought for my niece. | Delete the recording of last Monday's lesson. | Change the hourly rate my tutor charges.
  pages:
    - page: Lessons > Upcoming
      controls:
        - rows: [Spanish Conversation for Travel ; Carmen Ruiz ; 12 September ; 09:00, Spanish Grammar in Depth ; Carmen Ruiz ; 14 September ; 17:30, Calculus Exam Preparation ; Nikhil Rao ; 15 September ; 16:00, Jazz Piano Chord Voicings ; Ella Brandt ; 18 September ; 19:00, Academic Essay Writing ; Moira Flynn ; 21 September ; 11:00, Statistics Exam Preparation ; Nikhil Rao ; 23 September ; 14:30]
          open: Bring up the details of my '{0}' lesson. | Open the session with {1} on {2}.
          each:
            - {button: Confirm attendance, done: Confirmed, goals: "Tell {1} that I will be there on {2}. | Confirm that I am attending '{0}'."}
            - {button: Cancel lesson, danger: yes, done: Lesson cancelled, goals: "I can't make it to '{0}', so call it off. | Cancel the {3} lesson I have with {1}."}
            - {switch: Record, on: "Capture '{0}' on video so I can rewatch it. | Record my lesson with {1} on {2}.", off: "I don't want '{0}' captured on video. | Do not record the {2} lesson with {1}."}
            - {choice: Length, options: 30 minutes | 60 minutes | 90 minutes, goals: "Make my '{0}' lesson last {option}. | I need {option} with {1} on {2}."}
    - page: Community > Questions
      controls:
        - rows: [When to use the subjunctive ; Bea Holt ; Language Lounge ; 2 August, When to use the chain rule ; Omar Said ; Maths Corner ; 3 August, Memorising long piano pieces ; Tess Yoon ; Music Room ; 6 August, Citing a podcast in essays ; Ivan Petrik ; Writing Desk ; 9 August, Rolling the letter R ; Nia Clarke ; Language Lounge ; 13 August, Reading a box plot ; Hugo Marin ; Maths Corner ; 19 August]
          each:
            - {button: Upvote, done: Upvoted, goals: "Give a thumbs up to the question '{0}'. | Upvote what {1} asked in the {2}."}
            - {button: Downvote, done: Downvoted, goals: "Give a thumbs down to the question '{0}'. | Downvote the {2} question posted on {3}."}
            - {button: Watch, done: Watching, goals: "Let me know when somebody answers '{0}'. | Watch the thread {1} started on {3}."}
            - {button: Mute, done: Muted, goals: "I am tired of hearing about '{0}'. | Mute the thread by {1} in the {2}."}
    - page: Account > Learner profile
      controls:
        - {field: Preferred name, values: Jo | Sandy, goals: "Have my tutors call me {value} in class. | Change my preferred name to {value} please."}
        - {field: Name on certificates, values: Joanna Mercer | Alexandra Bell, goals: "My diplomas should be printed with '{value}'. | Put {value} as the name on my certificates."}
        - {field: Learning goal, values: Pass the June exam | Speak without notes, goals: "Tell tutors that my aim is '{value}'. | Update my learning goal to say '{value}'."}
        - {choice: Native language, options: English | Polish | French, goals: "Note that I grew up speaking {option}. | Set my native language to {option} please."}
        - {choice: Interface language, options: English | Polish | French, goals: "Show all the menus and buttons in {option}. | Switch the interface language over to {option}."}
        - {choice: Time zone, options: London | Chicago | Sydney, goals: "Show my lesson hours in {option} time. | I moved to {option}, so fix my time zone."}
    - page: Account > Reminders
      controls:
        - {switch: Lesson reminder texts, on: Text me shortly before each of my classes. | Turn on SMS reminders for my lessons., off: Stop texting me before each of my classes. | Turn off SMS reminders for my lessons.}
        - {switch: Lesson reminder emails, on: Email me shortly before each of my classes. | I want lesson reminders in my inbox., off: Stop emailing me before each of my classes. | Keep lesson reminders out of my inbox.}
        - {switch: Homework reminder texts, on: Text me when an assignment is nearly due. | Start sending homework reminders by SMS., off: No more texts about assignments being due. | Stop sending homework reminders by SMS.}
        - {switch: Homework reminder emails, on: Email me when an assignment is nearly due. | Start sending homework reminders by email., off: No more emails about assignments being due. | Stop sending homework reminders by email.}
        - {switch: Low credit warning, on: Alert me before my prepaid hours run out. | Enable the warning about low lesson credit., off: Don't alert me when prepaid hours run low. | Disable the warning about low lesson credit.}
        - {choice: Lead time, options: 15 minutes | 1 hour | 1 day, goals: "Remind me {option} before a lesson begins. | Set the reminder lead time to {option}."}
    - page: Classroom setup
      controls:
        - {switch: Join muted, on: Keep my microphone off when I enter class. | I want to join every lesson muted., off: Have my microphone live when I enter class. | Stop making me join my lessons muted.}
        - {switch: Blur background, on: Hide my messy room during video lessons. | Blur the background behind me on camera., off: Let tutors see the room behind me clearly. | Remove the background blur from my camera.}
    - page: Wallet
      controls:
        - {form: Redeem voucher, fields: {Voucher code: LEARN-882 | GIFT-4410}, submit: Redeem, done: Credit added, goals: "Add the voucher {Voucher code} to my balance. | I was given the code {Voucher code}, please cash it in."}
        - {button: Cancel subscription, danger: yes, done: Subscription ended, goals: Stop charging me every month for my plan. | I would like to cancel my subscription.}
    - page: Progress
      visit: How many hours have I studied so far this year? | Show me the progress I have been making.
    - page: Lessons > History
      visit: Show me the classes that I have already taken. | I want to look through my lesson history.
- app: Earshelf
  language: en
  cannot: Delete the review I wrote about a history show. | Download an invoice for my headphones. | Remove the adverts from a friend's account.
  pages:
    - page: Listen > New episodes
      controls:
        - rows: [The Lighthouse That Moved ; Odd Coasts ; Fiona Marsh ; 5 October, The Island That Vanished ; Odd Coasts ; Fiona Marsh ; 12 October, Why Rent Keeps Rising ; Plain Money ; Dele Ajayi ; 7 October, Why Wages Lag Behind ; Plain Money ; Dele Ajayi ; 14 October, Bread Before Ovens ; Kitchen Past ; Rosa Conti ; 9 October, A Night at Mission Control ; Orbit Hour ; Ken Ishida ; 16 October]
          open: Show me the episode notes for '{0}'. | Open the {1} episode released on {3}.
          each:
            - {button: Add to queue, done: Queued, goals: "Line up '{0}' for me to hear later. | Queue the {3} episode hosted by {2}."}
            - {button: Mark played, done: Marked played, goals: "I have already listened to '{0}' elsewhere. | Mark the {1} episode from {3} as played."}
            - {button: Mark unplayed, done: Marked unplayed, goals: "I slept through '{0}', so show it as unheard. | Mark the {1} episode from {3} as unplayed."}
            - {button: Download, done: Downloaded, goals: "I need '{0}' available offline for my flight. | Download what {2} released on {3}."}
    - page: Library > Shows
      controls:
        - rows: [Small Town Mysteries ; Lantern Audio ; Greta Moll ; True crime, Small Business Stories ; Ledger Media ; Sam Achebe ; Business, The Patient Gardener ; Hedgerow Radio ; Alan Frith ; Hobbies, The Patient Investor ; Ledger Media ; Mina Park ; Finance, Extra Time Tonight ; Terrace Network ; Joel Costa ; Sport, Bedtime for Badgers ; Lantern Audio ; Lucy Venn ; Children]
          each:
            - {button: Pin, done: Pinned, goals: "Keep '{0}' at the top of my library. | Pin the {3} show made by {1}."}
            - {button: Unpin, done: Unpinned, goals: "'{0}' need not stay at the top any more. | Unpin the show {2} hosts for {1}."}
            - {button: Unsubscribe, danger: yes, done: Unsubscribed, goals: "I have lost interest in '{0}', so drop it. | Unsubscribe me from the {3} show with {2}."}
            - {choice: Episode order, options: Newest first | Oldest first, goals: "List the episodes of '{0}' {option}. | Sort the {3} show from {1} {option}."}
    - page: Preferences > Playback
      controls:
        - {choice: Skip forward, options: 10 seconds | 30 seconds | 60 seconds, goals: "Make the player jump ahead by {option}. | Set the skip forward interval to {option}."}
        - {choice: Skip back, options: 10 seconds | 30 seconds | 60 seconds, goals: "Make the player rewind by {option} a tap. | Set the skip back interval to {option}."}
        - {choice: Streaming quality, options: Low | Normal | High, goals: "Stream my shows in {option} quality from now on. | Use {option} quality when I listen online."}
        - {choice: Download quality, options: Low | Normal | High, goals: "Save offline episodes in {option} quality from now on. | Change the quality of downloads to {option}."}
        - {switch: Trim silence, on: Cut out the long pauses when people talk. | Start trimming the silence from my episodes., off: Leave the natural pauses in conversations alone. | Stop trimming the silence from my episodes.}
        - {switch: Autoplay next, on: Keep going with another episode when one ends. | Turn on autoplay for the next episode., off: Go quiet once the current episode has ended. | Turn off autoplay for the next episode.}
    - page: Preferences > Privacy
      controls:
        - {switch: Share listening activity, on: Let friends see what I am playing. | Start sharing my listening activity with followers., off: Friends should not see what I am playing. | Stop sharing my listening activity with followers.}
        - {switch: Share subscriptions, on: Let others see which shows I subscribe to. | Make my list of subscriptions public again., off: Hide which shows I subscribe to from others. | Make my list of subscriptions private again.}
        - {switch: Share stats with creators, on: Give podcasters anonymous numbers about my listening. | Allow my stats to go to creators., off: Podcasters should get no numbers about my listening. | Stop my stats from going to creators.}
        - {switch: Personalised ads, on: Tailor the commercials to my own interests. | I am happy to hear personalised ads., off: Stop tailoring the commercials to my interests. | Opt me out of all personalised ads.}
        - {button: Clear search history, done: Searches cleared, goals: Forget everything I have typed into the search box. | Please clear out my whole search history.}
        - {button: Clear listening history, danger: yes, done: History cleared, goals: Wipe the record of everything I have played. | Please clear out my whole listening history.}
    - page: Library > Playlists
      controls:
        - {form: New playlist, fields: {Name: Long Drives | Sunday Chores}, choices: {Visibility: Public | Private}, submit: Create, done: Playlist created, goals: "Create a {Visibility} playlist with the name '{Name}'. | Start a fresh collection of episodes called '{Name}'."}
    - page: Membership
      controls:
        - {choice: Plan, options: Solo | Duo | Household, goals: "Move my membership over to the {option} plan. | I would rather pay for the {option} tier."}
        - {field: Receipt email, values: bills@home.example | kit@post.example, goals: "Send proof of my payments to {value}. | Change the email for receipts to {value}."}
    - page: Preferences > Storage
      controls:
        - {switch: Wi-Fi only downloads, on: Never fetch episodes using my mobile data. | Only download episodes when I am on Wi-Fi., off: Let episodes download over mobile data too. | Lift the Wi-Fi only limit on downloads.}
    - page: Listen > Charts
      visit: Which podcasts are the most popular this week? | Take me to the top podcast charts.
