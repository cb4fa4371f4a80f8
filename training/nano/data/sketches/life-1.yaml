# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Chirrup
  language: en
  cannot: Delete all my direct messages. | Get my account verified. | Download Priya's video.
  pages:
    - page: Feed
      visit: What have my friends been posting? | Take me to my timeline.
      controls:
        - rows: [Priya Nair ; Sunrise on the ridge, Owen Blake ; My sourdough failed again, Marta Ruiz ; Free piano to a good home, Owen Baker ; Marathon done]
          open: Read the replies to '{1}'. | Open {0}'s post.
          each:
            - {button: Like, done: Liked, goals: "Give {0}'s post a heart. | Like '{1}'."}
            - {button: Bookmark, done: Added to bookmarks, goals: "Keep '{1}' so I can find it later. | Bookmark what {0} wrote."}
            - {button: Repost, done: Reposted, goals: "Pass '{1}' on to my followers. | Repost {0}."}
            - {button: Report, danger: yes, done: Report sent, goals: "'{1}' breaks the rules, tell the moderators. | Report the post by {0}."}
    - page: Profile > Followers
      visit: Who follows me? | See my followers.
      controls:
        - rows: [Dev Anand ; devdraws, Lotte Visser ; lottev, Kofi Mensah ; kofi_runs, Lottie Vance ; lvance88]
          each:
            - {button: Follow back, done: Following, goals: "I want {0}'s posts in my feed too. | Follow {1} back."}
            - {button: Block, danger: yes, done: Blocked, goals: "{0} is harassing me and must never contact me again. | Block {1}."}
    - page: Profile > Edit profile
      controls:
        - {field: Display name, values: Jo Marsh | Captain Jo, goals: "Have me appear as {value}. | My display name should be {value}."}
        - {field: Bio, values: Tea and trail running | Amateur astronomer, goals: "Describe me as '{value}'. | Put '{value}' in my bio."}
    - page: Settings > Privacy and safety
      visit: Review who can see my stuff.
      controls:
        - {switch: Protected account, about: Only approved followers see your posts, on: "Make my account private. | Strangers shouldn't be able to read what I write.", off: "Go public. | Unprotect my account."}
        - {switch: Read receipts, on: "Let people know when I've seen their message. | Enable read receipts.", off: "Hide that I've opened a DM. | No more read receipts."}
        - {choice: Who can tag you, options: Anyone | People you follow | No one, goals: "Allow tagging by {option}. | Set who can tag me to {option}.", says: {No one: "I never want my name attached to photos."}}
    - page: Settings > Notifications
      controls:
        - {switch: Mentions (push), on: "Buzz my phone when someone mentions me. | Push alerts for mentions, please.", off: "Stop mention alerts on my phone. | Disable push for mentions."}
        - {switch: Mentions (email), on: "Email me when I'm mentioned. | Mentions should land in my inbox.", off: "No emails about mentions. | Keep mentions out of my mailbox."}
    - page: Settings > Your account
      controls:
        - {button: Request archive, done: Archive requested, goals: "Get me a copy of all my data. | Request my archive."}
        - {button: Deactivate, done: Account deactivated, goals: "I need a break, hide my account for a while. | Deactivate my profile."}
        - {button: Delete account, danger: yes, done: Account deleted, goals: "Erase me from this site for good. | Permanently delete my account."}
- app: Basketry
  language: en
  cannot: Cancel my gym membership. | Remove my review of the kettle. | Pay in three instalments.
  pages:
    - page: Shop > Kitchen
      visit: Browse cookware. | I'm looking for pots and pans.
      controls:
        - {choice: Sort by, options: Featured | Price low to high | Newest | Avg. rating, goals: "Sort the kitchen range by {option}. | Order the products by {option}.", says: {Price low to high: "Show the cheapest cookware first.", Avg. rating: "Put the best reviewed kitchen things on top."}}
        - {switch: In stock only, on: "Hide kitchen items that are sold out. | Only list what's in stock.", off: "Include sold-out products too. | Drop the in-stock filter."}
        - rows: [Cast iron skillet ; $34, Carbon steel wok ; $41, Gooseneck kettle ; $58, Cast iron casserole ; $89, Bread knife ; $22]
          open: Tell me more about the {0}. | See the specs of the {0}.
          each:
            - {button: Add to cart, done: Added to cart, goals: "I'll take the {0}. | Put the {0} in my basket."}
            - {button: Add to wishlist, done: Saved, goals: "Remember the {0} for my birthday list. | Wishlist the {0}."}
    - page: Cart
      visit: What am I about to buy? | View my cart.
      controls:
        - {field: Promo code, values: SPRING15 | HELLO10, goals: "Use the coupon {value}. | I have a discount voucher, {value}."}
        - {choice: Shipping method, options: Standard | Express | Store pickup, goals: "Ship it by {option}. | Choose {option} for delivery.", says: {Express: "I need this as fast as possible.", Store pickup: "I'll collect it myself."}}
        - {switch: Gift wrap, on: "It's a present, so have it wrapped. | Add gift wrap.", off: "Skip the wrapping paper. | Take off gift wrap."}
        - {button: Place order, done: Order placed, goals: "Buy everything in my basket. | Complete the purchase."}
    - page: Account > Orders
      visit: Show my past purchases. | Open order history.
      controls:
        - rows: [114-2209 ; desk lamp, 114-2290 ; wool blanket, 115-0031 ; toaster, 115-0478 ; bath towels]
          open: Where is my {1}? | Look up order {0}.
          each:
            - {button: Start a return, done: Return started, goals: "The {1} came damaged and I want to send it back. | Return order {0}."}
            - {button: Buy again, done: Added to cart, goals: "Reorder the {1}. | Get me the same as {0} once more."}
            - {button: Invoice, done: Invoice downloaded, goals: "I need a receipt for the {1}. | Download the invoice for {0}."}
            - {button: Cancel order, danger: yes, done: Order cancelled, goals: "I ordered the {1} by mistake, stop it. | Cancel {0}."}
    - page: Account > Address book
      visit: Which addresses do you have for me?
      controls:
        - form: Add address
          fields: {Street: 18 Alder Row | 402 Pine Street, City: Dayton | Tacoma, ZIP: 45402 | 98402}
          submit: Save address
          done: Address added
          goals: "I've moved to {Street}, {City} {ZIP}; add it. | Add {Street} in {City} as a delivery address."
    - page: Account > Communications
      controls:
        - {switch: Deals newsletter, on: "Sign me up for offers by email. | Subscribe to the newsletter.", off: "Stop the marketing emails. | Unsubscribe me from the deals newsletter."}
        - {switch: Delivery texts, on: "SMS me when a parcel is on its way. | Turn on delivery texts.", off: "Quit texting me about parcels. | Delivery texts off."}
- app: Harbourside Museum
  language: en
  cannot: Sell my stamp collection to the museum. | Cancel my theatre tickets. | Change my password.
  pages:
    - {page: Visit > Hours and admission, visit: "When are you open? | How much is it for two adults and a child? | We might come on Monday but I'd hate to find the doors locked."}
    - {page: Visit > Getting here, visit: "Find directions to the museum. | Is there anywhere to park? | Which bus stops nearby?"}
    - {page: Visit > Access, visit: "My father uses a wheelchair and I want to know whether he'll manage. | Open the accessibility information."}
    - {page: Visit > Eat and drink, visit: "Can we get lunch there? | See the cafe menu."}
    - {page: What's on > Exhibitions, visit: "What is showing at the moment? | List the current exhibitions."}
    - {page: What's on > Talks and lates, visit: "Is there anything happening in the evenings? | Find upcoming lectures."}
    - {page: Collection > Highlights, visit: "I only have an hour, so what are the things I really mustn't miss? | Show the collection highlights."}
    - {page: Collection > Conservation, visit: "How do they repair old objects? | Read about conservation work."}
    - {page: Collection > Image licensing, visit: "I'd like to print one of your paintings in my book. | Get permission to reuse a photo."}
    - {page: Learn > Schools, visit: "I teach nine-year-olds and am thinking about a class trip. | Information for school groups."}
    - {page: Learn > Families, visit: "What is there for toddlers to do? | Find family activities."}
    - {page: Support > Membership, visit: "We come so often that there must be a cheaper way than paying each time. | How do I become a member?"}
    - {page: Support > Volunteer, visit: "I'm retired and would like to help out. | Look at volunteering roles."}
    - {page: About > Our history, visit: "Who founded this place? | Read the story of the museum."}
    - {page: About > Venue hire, visit: "Could we hold our wedding there? | Rent a room for a company party."}
    - page: Newsletter
      controls:
        - form: Join the list
          fields: {Email: ida@example.org | r.cole@example.com}
          submit: Sign up
          done: You're on the list
          goals: "Send museum news to {Email}. | Subscribe {Email} to the newsletter."
- app: Skylark Air
  language: en
  cannot: Cancel my hotel room. | Transfer my miles to my sister. | Book a flight for my dog.
  pages:
    - page: Book
      visit: I want to plan a new journey.
      controls:
        - form: Find flights
          fields: {From: Dublin | Leeds | Oslo, To: Porto | Malta | Krakow}
          choices: {Cabin: Economy | Premium | Business}
          submit: Search
          done: Flights found
          goals: "What flies from {From} to {To}? | Look for {Cabin} seats to {To} leaving {From}."
    - page: My trips
      visit: Show my upcoming flights. | What have I booked?
      controls:
        - rows: [QX7L2P ; Lisbon ; 12 March, HB44ZK ; Vienna ; 2 April, QX9M1D ; Athens ; 19 May, TR08WN ; Naples ; 7 July]
          open: See the itinerary for {1}. | Bring up booking {0}.
          each:
            - {button: Check in, done: Checked in, goals: "Get my boarding pass for {1}. | Check me in on {0}."}
            - {button: Add hold bag, done: Bag added, goals: "I'm taking a big suitcase to {1}. | Add luggage to the {2} flight."}
            - {choice: Seat, options: Window | Aisle | Extra legroom, goals: "I'd like {option} on the way to {1}. | Change the seat on {0} to {option}."}
            - {button: Cancel booking, danger: yes, done: Booking cancelled, goals: "We're not going to {1} any more. | Cancel {0}."}
    - page: Skylark Club > Miles
      visit: How many points have I got? | Check my tier status.
      controls:
        - form: Claim missing miles
          fields: {Ticket number: 220-118843 | 220-907112}
          submit: Claim
          done: Claim received
          goals: "Ticket {Ticket number} never earned me any points. | Claim the miles for {Ticket number}."
    - page: Profile > Travel preferences
      controls:
        - {choice: Special meal, options: None | Vegan | Kosher | Gluten-free, goals: "Always serve me {option} food. | Set my meal to {option}.", says: {Vegan: "I don't eat any animal products."}}
        - {switch: Mobility assistance, on: "I'll need a wheelchair at the airport. | Request mobility assistance.", off: "I can walk to the gate unaided now. | Remove mobility assistance."}
        - {switch: Auto check-in, on: "Check me in automatically from now on. | Enable auto check-in.", off: "I'd rather always do check-in myself. | Switch off auto check-in."}
        - {field: Home airport, values: Dublin | Bristol, goals: "I usually fly out of {value}. | Make {value} my home airport."}
    - page: Profile > Documents
      controls:
        - {field: Passport no., values: PA4471902 | 553018227, goals: "My new passport is {value}. | Update the passport number to {value}."}
    - page: Profile > Companions
      visit: Who is saved as travelling with me?
      controls:
        - rows: [Niamh Doyle ; Adult, Sean Doyle ; Child, Ravi Menon ; Adult, Orla Doyle ; Infant]
          each:
            - {button: Remove, danger: yes, done: Companion removed, goals: "I no longer travel with {0}. | Remove {0} from my companions."}
    - page: Profile > Alerts
      controls:
        - {switch: Disruption SMS, on: "Text me about delays. | Turn on disruption SMS.", off: "No texts when a flight is late. | Turn off disruption SMS."}
        - {switch: Fare alerts, on: "Tell me when tickets get cheaper. | I want fare alerts.", off: "I don't care about price drops. | End fare alerts."}
- app: Reelhouse
  language: en
  cannot: Delete my review of Salt Road. | Cancel my cinema tickets. | Lend a film to a friend.
  pages:
    - page: Browse
      visit: Find me something to watch.
      controls:
        - {choice: Genre, options: Comedy | Horror | Documentary | Romance, goals: "Show only {option} titles. | I'm in the mood for {option}.", says: {Comedy: "I could do with a laugh.", Horror: "Find something scary."}}
        - rows: [Salt Road ; 2021, The Quiet Floor ; 2019, Salt and Smoke ; 2024, Paper Kings ; 2016, Northbound ; 2023]
          open: Who stars in {0}? | Read the synopsis of {0}.
          each:
            - {button: Play, done: Now playing, goals: "Put {0} on. | Start watching {0}."}
            - {button: My List, done: Added to My List, goals: "Save {0} for the weekend. | Add {0} to my list."}
            - {button: Not for me, done: We'll show fewer like this, goals: "Stop recommending {0}. | Thumbs down for {0}."}
    - page: Account > Playback
      controls:
        - {switch: Autoplay next episode, on: "Keep episodes rolling without asking. | Autoplay the next episode.", off: "Stop when an episode ends. | I binge too much, so don't start the next one."}
        - {switch: Autoplay previews, on: "Run trailers while I browse. | Enable previews.", off: "Those trailers that start by themselves drive me mad. | Disable autoplay for previews."}
        - {choice: Data usage, options: Low | Medium | High, goals: "Use {option} data when streaming. | Data usage should be {option}.", says: {High: "Give me the sharpest picture."}}
        - {choice: Subtitles, options: Off | English | Spanish | French, goals: "Set captions to {option}. | Subtitles {option}, please."}
    - page: Account > Parental controls
      controls:
        - {choice: Maturity rating, options: All ages | 12+ | 16+ | 18+, goals: "Limit shows to {option}. | Cap the rating at {option}.", says: {All ages: "Only allow things suitable for small children."}}
        - {field: Profile lock PIN, values: 4821 | 9035, goals: "Lock my profile with {value}. | Make the PIN {value}."}
    - page: Account > Devices
      visit: Where am I logged in?
      controls:
        - rows: [Living room TV ; Today, Old tablet ; 3 months ago, Hotel TV ; Last week, Work laptop ; Yesterday]
          each:
            - {button: Sign out, done: Device signed out, goals: "I forgot to log off the {0}. | Kick the {0} off my account."}
        - {button: Sign out everywhere, danger: yes, done: Signed out of all devices, goals: "Log out every device. | End all my sessions at once."}
    - page: Account > Membership
      visit: When is my next bill? | See what I'm paying.
      controls:
        - {choice: Plan, options: Basic with ads | Standard | Ultra, goals: "Move me to {option}. | Switch my plan to {option}."}
        - {button: Pause membership, done: Paused, goals: "I'm away for a month, put billing on hold. | Pause my subscription."}
        - {button: Cancel membership, danger: yes, done: Cancelled, goals: "I'm done with this service. | End my subscription."}
    - page: Account > Viewing activity
      visit: What did I watch last week?
      controls:
        - {button: Hide all, danger: yes, done: History cleared, goals: "Wipe my watch history. | Hide everything I've viewed."}
- app: MyElmwood Health
  language: en
  cannot: Cancel my insurance policy. | Delete my blood test results. | Call an ambulance.
  pages:
    - page: Visits
      visit: When do I next see a doctor? | List my appointments.
      controls:
        - rows: [Dr Haddad ; Dermatology ; 8 Feb, Dr Lund ; Cardiology ; 15 Feb, Dr Osei ; Physiotherapy ; 1 Mar, Dr Lunde ; Eye clinic ; 9 Mar]
          open: How should I prepare for {1}? | Open my visit with {0}.
          each:
            - {button: Confirm attendance, done: Confirmed, goals: "Tell {0} I'll be there. | Confirm the {2} appointment."}
            - {button: Join waitlist, done: On the waitlist, goals: "I'd take an earlier {1} slot if one frees up. | Waitlist me for {0}."}
            - {button: Cancel visit, danger: yes, done: Visit cancelled, goals: "I can't make it on {2}. | Call off {1}."}
        - form: Request appointment
          fields: {Reason: persistent cough | knee pain | annual check}
          choices: {Visit type: In person | Video | Phone}
          submit: Send request
          done: Request sent
          goals: "I need to be seen for {Reason}. | Ask for a {Visit type} appointment about {Reason}."
    - page: My record > Medications
      visit: What pills am I on?
      controls:
        - rows: [Metformin ; 500 mg, Metoprolol ; 25 mg, Sertraline ; 50 mg, Cetirizine ; 10 mg]
          each:
            - {button: Request refill, done: Refill requested, goals: "I'm running out of {0}. | Refill my {0}."}
            - {button: Report not taking, done: Noted, goals: "I stopped {0} last month. | Mark {0} as not taken any more."}
            - {switch: Dose reminder, on: "I keep forgetting my {0}, nudge me. | Set a reminder for {0}.", off: "No need to remind me about {0}. | Silence the {0} reminder."}
        - {choice: Preferred pharmacy, options: Main Street | Hospital lobby | Mail order, goals: "Send prescriptions to {option}. | Use the {option} pharmacy.", says: {Mail order: "Have my medicine posted to me."}}
    - {page: My record > Test results, visit: "Is my blood work back? | See my lab results."}
    - page: My record > Immunizations
      visit: When was my last tetanus shot?
      controls:
        - {button: Download certificate, done: Downloaded, goals: "I need proof of vaccination. | Get my immunization certificate."}
    - page: Billing
      visit: How much do I owe the clinic?
      controls:
        - {button: Pay balance, done: Paid, goals: "Settle my bill. | Pay what's outstanding."}
        - {switch: Paperless statements, on: "Stop mailing me bills. | Go paperless.", off: "I want my bills on paper. | Turn off paperless statements."}
    - page: Profile > Contacts and consent
      controls:
        - {field: Emergency contact, values: Rosa Klein | Abdul Karim, goals: "If anything happens to me, call {value}. | List {value} as emergency contact."}
        - {field: Mobile, values: 555-0142 | 555-0177, goals: "My new number is {value}. | Change my mobile to {value}."}
        - {switch: Research participation, on: "Scientists may use my data. | Opt in to research.", off: "Keep my records out of studies. | Withdraw from research."}
