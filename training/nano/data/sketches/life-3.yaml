# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Postwick Mail
  language: en
  cannot: Unsend yesterday's email to my boss. | Delete my calendar. | Translate the landlord's message.
  pages:
    - page: Inbox
      visit: Any new mail?
      controls:
        - rows: [Gareth Pugh ; Lease renewal, Yuki Mori ; Photos from Sunday, Prize Desk ; You have won, Gareth Price ; Five-a-side, Dentist ; Time for a check-up]
          open: What did {0} write? | Read '{1}'.
          each:
            - {button: Archive, done: Archived, goals: "Get '{1}' out of the inbox but keep it. | Archive the mail from {0}."}
            - {button: Snooze, done: Snoozed, goals: "Bring '{1}' back tomorrow. | Snooze {0}'s message."}
            - {button: Junk, done: Moved to Junk, goals: "'{1}' is a scam. | Mark {0} as spam."}
            - {button: Trash, danger: yes, done: Deleted, goals: "Throw away '{1}'. | Delete the email from {0}."}
        - form: Compose
          fields: {To: nan@example.org | theo@example.com, Subject: Dinner Friday | Spare keys}
          submit: Send
          done: Sent
          goals: "Write to {To} about '{Subject}'. | Email {To} with the subject {Subject}."
    - {page: Folders > Drafts, visit: "Where's that message I never finished? | Open drafts."}
    - page: Folders > Bin
      visit: I deleted something by mistake and want to look for it.
      controls:
        - {button: Empty bin, danger: yes, done: Bin emptied, goals: "Purge deleted mail for good. | Empty the trash."}
    - page: Options > Writing
      controls:
        - {field: Signature, values: Cheers from Bo | Kind regards, goals: "End every email with '{value}'. | My signature should read '{value}'."}
        - {choice: Undo send window, options: 5 seconds | 10 seconds | 30 seconds, goals: "Give me {option} to change my mind after sending. | Undo window of {option}."}
        - {switch: Auto-responder, on: "Tell anyone who writes that I'm on holiday. | Turn on my out of office.", off: "I'm back, end the away message. | Disable the auto-responder."}
    - page: Options > Reading
      controls:
        - {switch: Conversation view, on: "Group replies into threads. | Use conversation view.", off: "List each message separately. | Leave conversation view."}
        - {switch: Load remote images, on: "Always show pictures in emails. | Load remote images.", off: "Defeat tracking pixels. | Don't load external images."}
        - {choice: Theme, options: Light | Dark | Sepia, goals: "Go with the {option} theme. | I prefer a {option} look.", says: {Dark: "The white screen hurts my eyes at night."}}
    - page: Options > Forwarding and aliases
      controls:
        - {field: Forward to, values: bo@example.net | home@example.org, goals: "Pass all incoming mail on to {value}. | Forward everything to {value}."}
        - rows: [shop@example.org ; Shopping, games@example.org ; Gaming, jobs@example.org ; Job hunt, club@example.org ; Choir]
          each:
            - {button: Make default, done: Default changed, goals: "Send from {0} normally. | Make my {1} alias the main one."}
            - {button: Retire, danger: yes, done: Alias retired, goals: "Get rid of the address {0}. | Retire my {1} alias."}
- app: Forkful
  language: en
  cannot: Book a table for six. | Cancel last week's tip. | Become a courier.
  pages:
    - page: Restaurants
      visit: I'm hungry, what's nearby?
      controls:
        - {choice: Cuisine, options: Thai | Pizza | Indian | Sushi, goals: "I fancy {option} tonight. | Narrow it to {option} places."}
        - {switch: Free delivery, on: "Only places that don't charge to bring it. | Filter by free delivery.", off: "I don't mind a delivery fee. | Clear the free delivery filter."}
        - rows: [Lotus Garden ; 25 min, Nonna Pia ; 35 min, Lotus Express ; 15 min, Tandoor House ; 40 min]
          open: What does {0} serve? | See the menu at {0}.
          each:
            - {switch: Favourite, on: "I love {0}, keep it handy. | Favourite {0}.", off: "{0} has gone downhill, unheart it. | Take {0} off my favourites."}
    - page: Basket
      visit: Review my meal before paying.
      controls:
        - rows: [Pad thai ; £9, Spring rolls ; £4, Green curry ; £10, Red curry ; £10]
          each:
            - {choice: Qty, options: 1 | 2 | 3 | 4, goals: "Make that {option} of the {0}. | We need {0} times {option}."}
            - {button: Remove, done: Removed, goals: "On second thoughts, no {0}. | Take the {0} out."}
        - {switch: Cutlery, on: "We have no forks here. | Include cutlery.", off: "Spare us the plastic utensils. | No cutlery."}
        - {choice: Rider tip, options: £1 | £2 | £5, goals: "Give the courier {option}. | Tip {option}."}
        - {button: Pay now, done: Order sent, goals: "That's everything, send the order. | Check out."}
    - page: Past orders
      visit: What did I eat last Friday?
      controls:
        - form: Get help with an order
          fields: {Order number: F8812 | F9034}
          choices: {What went wrong: Missing item | Cold food | Never arrived}
          submit: Request refund
          done: We're looking into it
          goals: "Complain about {Order number}: {What went wrong}. | I want my money back for {Order number}."
    - page: You > Delivery details
      controls:
        - {field: Note for rider, values: Ring twice | Gate code 4410, goals: "Tell couriers '{value}'. | Delivery instructions are '{value}'."}
        - {choice: Drop-off, options: Hand it to me | Leave at door | Meet outside, goals: "Drop-off should be '{option}'. | Pick '{option}' for my deliveries.", says: {Leave at door: "I want contactless delivery."}}
    - page: You > Allergies
      controls:
        - {switch: Nut warning, on: "Peanuts could kill me, so flag them. | Warn me about nuts.", off: "Remove the nut warning. | Cashews are fine now, stop flagging them."}
        - {switch: Dairy warning, on: "I'm lactose intolerant. | Flag dishes with dairy.", off: "I can have milk again. | Dairy warning off."}
    - page: You > Forkful Pass
      controls:
        - {button: Start free trial, done: Trial started, goals: "Let me try the membership for nothing. | Begin the Pass trial."}
- app: Tidewater Credit Union
  language: en
  cannot: Close my brother's account. | Reverse a cash withdrawal. | Buy some bitcoin.
  pages:
    - page: Accounts > Activity
      visit: Where has my money gone lately? | Show recent transactions.
      controls:
        - rows: [Corner Grocer ; $42.10, Metro Fuel ; $55.00, ZZ Digital ; $199.99, Corner Books ; $18.50, City Gym ; $30.00]
          open: When was the {0} charge made?
          each:
            - {button: Dispute, danger: yes, done: Dispute opened, goals: "I never bought anything from {0}. | Contest the {1} charge."}
            - {choice: Category, options: Food | Transport | Leisure | Bills, goals: "Count {0} as {option}. | File the {1} payment under {option}."}
    - {page: Accounts > Statements, visit: "My landlord wants three months of bank records. | Find my statements."}
    - page: Move money > Transfer
      controls:
        - form: New transfer
          fields: {Amount: 250 | 75 | 1200}
          choices: {To account: Savings | Holiday fund | Car loan}
          submit: Transfer
          done: Transfer complete
          goals: "Put {Amount} dollars toward my {To account}. | Transfer {Amount} to {To account}."
    - page: Move money > Bill pay
      visit: Who do I pay regularly?
      controls:
        - rows: [Bay Electric ; due 12th, Bay Water ; due 15th, Fiberline ; due 20th, Oak Rentals ; due 1st]
          each:
            - {switch: AutoPay, on: "Pay {0} every month without asking me. | Put {0} on AutoPay.", off: "I'll handle {0} manually. | Take {0} off AutoPay."}
            - {button: Pay once, done: Payment scheduled, goals: "Cover this month's {0} bill. | Make a one-off payment to {0}."}
            - {button: Delete payee, danger: yes, done: Payee deleted, goals: "I'm no longer a customer of {0}. | Delete {0} from my payees."}
    - page: Cards
      controls:
        - {switch: Freeze card, on: "I've mislaid my card, block it for now. | Freeze my debit card.", off: "Found my card in the sofa, make it work again. | Unfreeze it."}
        - {switch: Foreign transactions, on: "I'm off to Peru and need my card to work there. | Allow foreign transactions.", off: "Decline anything from overseas. | Disallow foreign transactions."}
        - {field: Daily ATM limit, values: 300 | 800, goals: "Cap cash withdrawals at {value}. | ATM limit to {value}."}
        - {button: Report stolen, danger: yes, done: Card cancelled, goals: "A pickpocket took my wallet. | Report the card stolen."}
        - {button: Reveal PIN, done: PIN shown, goals: "I forgot the four digits for my card. | Show my PIN."}
    - page: Service center > Alerts
      controls:
        - {field: Low balance threshold, values: 100 | 50, goals: "Warn me if I drop under {value} dollars. | Low balance alert at {value}."}
        - {switch: Deposit posted, on: "Ping me when my pay comes in. | Alert on deposits.", off: "I don't need to hear about incoming money. | Deposit alerts off."}
    - page: Service center > Sign-in
      controls:
        - {choice: Second factor, options: Text message | Authenticator app | Voice call, goals: "Get my login codes by {option}. | Two-step verification through {option}."}
- app: Quillpad Help Center
  language: en
  cannot: Delete my shopping note. | Refund my last payment right now. | Rename my notebook.
  pages:
    - {page: Getting started > Install, visit: "How do I get it onto my laptop? | Find the installation guide."}
    - {page: Getting started > Quick tour, visit: "I just signed up and frankly have no idea where to begin. | Show me the basics."}
    - {page: Getting started > Importing, visit: "I have years of stuff in another notes app and don't want to retype it. | Read how to import."}
    - {page: Guides > Formatting, visit: "How do I make text bold or add a heading? | Open the formatting guide."}
    - {page: Guides > Sharing, visit: "Can my husband and I both edit the same list? | Learn about collaboration."}
    - {page: Guides > Working offline, visit: "I'll be on a boat with no signal for a week and wonder what will still work. | Docs on offline use."}
    - {page: Guides > Version history, visit: "I overwrote a paragraph yesterday; is there a way back? | How do revisions work?"}
    - {page: Reference > Keyboard shortcuts, visit: "I'd like to use the mouse less. | List the hotkeys."}
    - {page: Reference > Limits, visit: "How big can an attachment be? | Look up the quotas."}
    - {page: Reference > API, visit: "I want to write a script that talks to my notes. | Developer reference."}
    - {page: Troubleshooting > Sync conflicts, visit: "My phone and computer show different things and I can't tell why. | Help with sync problems."}
    - {page: Troubleshooting > Can't sign in, visit: "I'm locked out. | The password reset mail never comes, what now?"}
    - {page: Policies > Refunds, visit: "Under what conditions could I get my money back? | Read the refund policy."}
    - {page: Policies > Encryption and privacy, visit: "Can your staff read my diary? | How is my data protected?"}
    - {page: Release notes, visit: "Something looks different since Tuesday and I'd like to know what changed. | See the changelog."}
    - {page: System status, visit: "Is it down for everyone or just me? | Check for outages."}
    - page: Contact support
      controls:
        - form: Open a ticket
          fields: {Summary: App crashes on launch | Charged twice}
          submit: Submit
          done: Ticket opened
          goals: "Tell a human at support '{Summary}'. | Raise a ticket titled '{Summary}'."
- app: Porchlight
  language: en
  cannot: Report a pothole to the city. | Delete Nadia's post. | Leave a review for my plumber.
  pages:
    - page: Neighborhood > Happenings
      visit: What's on around here this weekend?
      controls:
        - rows: [Street cleanup ; Saturday, Potluck supper ; Sunday, Seed swap ; Tuesday, Clothes swap ; Thursday]
          open: Where is the {0} being held?
          each:
            - {choice: RSVP, options: Going | Maybe | Can't go, goals: "Answer {option} for the {0}. | Put me as {option} for {1}'s event.", says: {Going: "I'll be at the {0}.", Can't go: "Send my apologies for the {0}."}}
            - {button: Add to calendar, done: Added, goals: "Get the {0} into my diary. | Add {1}'s event to my calendar."}
    - page: Neighborhood > Lost and found
      visit: Has anybody come across a set of keys?
      controls:
        - form: Post a notice
          fields: {Item: grey tabby cat | blue scooter, Last seen: Maple Court | the playground}
          submit: Post
          done: Notice posted
          goals: "Our {Item} vanished near {Last seen}, alert the neighbors. | Post that a {Item} is missing."
    - page: Groups
      visit: Which clubs do I belong to?
      controls:
        - rows: [Dog Owners ; 212 members, New Parents ; 87 members, Book Circle ; 34 members, Tool Library ; 150 members, Block Watch ; 301 members]
          open: Catch up on the chat in {0}.
          each:
            - {switch: Muted, on: "{0} is too chatty but I want to stay in it. | Mute {0}.", off: "Let me hear from {0} again. | Unmute {0}."}
            - {button: Pin, done: Pinned, goals: "Keep {0} at the top. | Pin the {0} group."}
            - {button: Leave, danger: yes, done: You left the group, goals: "I'm through with {0}. | Quit {0}."}
    - page: Invite
      controls:
        - {button: Mail postcards, done: Postcards on their way, goals: "Send paper invitations down my street. | Mail the invite postcards."}
        - {button: Copy invite link, done: Copied, goals: "Give me a URL to text to the new people next door. | Copy my invite link."}
    - page: My household > Visibility
      controls:
        - {choice: Show my address as, options: Full address | Street only | Neighborhood only, goals: "Display {option} on my profile. | Others should see {option}.", says: {Street only: "Hide my house number but keep the street."}}
        - {switch: Available to help, on: "Let elderly neighbors know they can call on me. | Mark me available to help.", off: "I'm too busy to lend a hand just now. | Remove me from the helpers."}
        - {field: Feed radius (miles), values: 1 | 3 | 5, goals: "Only show posts within {value} miles. | Feed radius {value}."}
    - page: My household > Emails
      controls:
        - {switch: New neighbor notices, on: "Let me know when somebody moves in. | Send new neighbor notices.", off: "I needn't hear about newcomers. | Stop new neighbor notices."}
        - {choice: Digest, options: Daily | Weekly | Never, goals: "Send the roundup {option}. | Digest frequency {option}.", says: {Never: "Stop the summary emails altogether."}}
        - {switch: Urgent alerts, on: "Tell me at once about fires or break-ins. | Enable urgent alerts.", off: "The crime warnings make me anxious. | Disable urgent alerts."}
- app: Cadence Music
  language: en
  cannot: Buy tickets to see Mira Vale. | Delete the third song from the album. | Upload my own recording.
  pages:
    - page: Library > Playlists
      visit: Show the mixes I've made.
      controls:
        - rows: [Road Trip ; 84 songs, Deep Focus ; 120 songs, Deep Sleep ; 45 songs, Wedding Ideas ; 31 songs]
          open: What's in {0}?
          each:
            - {button: Shuffle, done: Playing, goals: "Play {0} in random order. | Shuffle {0}."}
            - {switch: Downloaded, on: "I need {0} on the plane with no wifi. | Download {0}.", off: "Free the space {0} takes on my phone. | Remove the download of {0}."}
            - {switch: Collaborative, on: "Let friends add tracks to {0}. | Make {0} collaborative.", off: "Only I should be able to edit {0}. | End collaboration on {0}."}
            - {button: Delete, danger: yes, done: Playlist deleted, goals: "Bin {0}. | Delete the {0} playlist."}
        - form: New playlist
          fields: {Title: Sunday Cooking | Leg Day}
          submit: Create
          done: Playlist created
          goals: "Start a mix called {Title}. | I want an empty playlist, '{Title}'."
    - page: Discover > Artists
      visit: Suggest some new bands.
      controls:
        - rows: [Mira Vale ; Folk, The Tin Owls ; Indie, DJ Orrin ; House, Mira Sol ; Jazz]
          open: See the discography of {0}.
          each:
            - {button: Follow, done: Following, goals: "Keep me posted on releases by {0}. | Follow {0}."}
            - {button: Don't play, done: Hidden, goals: "I can't stand {0}. | Never play {0} again."}
    - {page: Discover > Charts, visit: "What's number one this week? | Open the top 50."}
    - page: Settings > Audio
      controls:
        - {switch: Mono, on: "I only hear in one ear. | Play in mono.", off: "Go back to stereo. | Mono off."}
        - {choice: Streaming quality, options: Data saver | Normal | Lossless, goals: "Stream at {option} quality. | Streaming should be {option}."}
        - {choice: Download quality, options: Data saver | Normal | Lossless, goals: "Store offline tracks as {option}. | Download quality {option}."}
        - {switch: Normalize volume, on: "Some tracks are far louder than others, even them out. | Normalize volume.", off: "Leave each track's loudness alone. | Turn off normalization."}
        - {field: Crossfade (s), values: 4 | 8, goals: "Blend songs into each other over {value} seconds. | Crossfade of {value}."}
    - page: Settings > Content and social
      controls:
        - {switch: Allow explicit, on: "Play the uncensored versions. | Allow explicit songs.", off: "No swearing, the kids are listening. | Block explicit tracks."}
        - {switch: Private session, on: "Friends mustn't see what I'm playing. | Start a private session.", off: "Show my listening to friends again. | End the private session."}
