# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Togglery
  language: en
  cannot: Archive the customer's support thread. | Roll back the database migration. | Stop the office experiment with standing meetings.
  pages:
    - page: Release > Flags
      visit: Which features are gated?
      text: Environment production | Changes apply within seconds
      controls:
        - rows: [new-checkout, new-checkout-mobile, smart-search, legacy-export, holiday-banner]
          open: Who is being served {0}? | Show the targeting rules of {0}.
          each:
            - {switch: Serving, on: "Light up {0} for users. | Can you enable {0}?", off: "{0} is throwing errors, hit the kill switch. | Flip {0} off."}
            - {choice: Rollout, options: 5% | 25% | 100%, goals: "Ramp {0} to {option}. | {option} of traffic ought to get {0}.", says: {100%: "Everybody should get {0} now."}}
            - {button: Archive, danger: yes, done: Flag archived, goals: "The code behind {0} is gone, so retire the flag. | Archive {0} please."}
        - form: Create flag
          fields: {Key: bulk-edit | inline-help}
          choices: {Type: Boolean | String | Number}
          submit: Create
          done: Flag created
          goals: "I need a {Type} flag named {Key}. | Add a gate for {Key}."
    - page: Release > Experiments
      visit: How are the A/B tests doing?
      controls:
        - rows: [Green buy button, Shorter signup, Annual price first, Free shipping bar]
          open: Is {0} significant yet?
          each:
            - {button: Stop, done: Experiment stopped, goals: "We have enough data on {0}. | End the {0} test."}
            - {button: Ship winner, done: Winner shipped, goals: "Make the best variant of {0} permanent. | Ship the winner of {0}."}
    - page: Segments
      controls:
        - {field: Beta tester domain, values: example.com | example.org, goals: "Anyone with an address at {value} counts as an early adopter. | The beta tester domain is {value}."}
        - {button: Recompute membership, done: Segments updated, goals: The cohort counts look out of date. Redo them. | Recompute segment membership.}
    - page: Organization > Guardrails
      controls:
        - {switch: Require change comment, on: People should explain why they flip things. | Make comments mandatory on changes., off: Stop asking for a reason on each edit. | Change comments can be optional.}
        - {switch: Require peer approval, on: No one alters production alone. | Turn on peer approval., off: Let engineers toggle without a reviewer. | Peer approval is slowing us down. Remove it.}
        - {choice: Mark stale after, options: 30 days | 60 days | 180 days, goals: "Flags untouched for {option} count as stale. | Call out forgotten flags after {option}."}
    - page: Account > Security
      visit: Where is my account signed in?
      controls:
        - {button: Sign out other sessions, done: Other sessions ended, goals: I left myself logged in on a shared computer. | End all my other sessions.}
        - {button: Regenerate backup codes, done: New codes issued, goals: I lost my printed recovery codes. | Give me fresh backup codes.}
        - {button: Add passkey, done: Passkey added, goals: I'd like to log in with my fingerprint. | Set up a passkey.}
- app: Rentroll Desk
  language: en
  cannot: End my own phone contract. | Sell the building on Quay Street. | Waive the plumber's call-out charge.
  pages:
    - page: Portfolio > Tenancies
      visit: Who lives in our units?
      controls:
        - rows: [Flat 1A ; Joan Pike, Flat 1B ; Samir Haddad, Flat 2A ; Tess Oyelaran, Flat 3C ; Viktor Hruby, Shop 1 ; Bloom Florist]
          open: Let's see {1}'s ledger. | Who rents {0}?
          each:
            - {field: Monthly rent, values: 950 | 1325, goals: "{1} pays {value} from next month. | Rent on {0} goes up to {value}."}
            - {button: Offer renewal, done: Offer sent, goals: "Ask {1} to stay another year. | Offer a renewal for {0}."}
            - {button: Waive late fee, done: Fee waived, goals: "Let {1} off the penalty this once. | Waive the late fee on {0}."}
            - {button: End tenancy, danger: yes, done: Tenancy ended, goals: "{1} handed back the keys. | The lease on {0} is over."}
    - page: Portfolio > Vacancies
      visit: What's standing empty?
      controls:
        - {switch: Syndicate to portals, on: Get our empty flats onto the listing sites. | Syndicate the vacancies., off: Pull our ads from third-party sites. | Stop syndicating.}
        - {choice: Pets, options: Allowed | Cats only | No pets, goals: "Listings should say {option}.", says: {No pets: We won't take animals any more.}}
    - page: Repairs
      visit: What have tenants reported broken?
      controls:
        - rows: [Dripping shower ; R-301, Broken intercom ; R-305, Mould in bedroom ; R-309, Stuck lift ; R-312]
          each:
            - {choice: Contractor, options: Ace Plumbing | Voltline | Handy Hal, goals: "Get {option} out to the {0}. | {1} goes to {option}."}
            - {switch: Emergency, on: "The {0} can't wait. | Flag {1} as an emergency.", off: "The {0} is only routine. | {1} isn't an emergency."}
            - {button: Mark fixed, done: Repair closed, goals: "The {0} has been sorted. | {1} is fixed."}
    - page: Accounts > Charges
      controls:
        - form: Post charge
          fields: {Tenant: Joan Pike | Viktor Hruby, Amount: 35 | 140, Reason: Lost key | Carpet cleaning}
          submit: Post
          done: Charge posted
          goals: "Bill {Tenant} {Amount} for {Reason}. | {Tenant} owes an extra {Amount}."
        - {field: Grace period (days), values: 3 | 7, goals: "Rent isn't late until {value} days have passed. | Grace period of {value} days."}
    - page: Accounts > Landlords
      controls:
        - {button: Send statements, done: Statements sent, goals: Owners are asking for their monthly figures. | Send out landlord statements.}
        - {button: Disburse funds, danger: yes, done: Funds sent, goals: Pay the owners what we collected. | Run the disbursement.}
        - {field: Management fee %, values: 8 | 12, goals: "Our cut is {value} percent. | Change the management fee to {value}."}
- app: Sentrywick
  language: en
  cannot: Isolate the noise in the server room. | Pay the ransom. | Block a number on my mobile.
  pages:
    - page: Detect > Alerts
      visit: Anything suspicious overnight?
      controls:
        - rows: [Impossible travel ; A-5521, Macro spawned shell ; A-5530, Mass file rename ; A-5538, Port scan ; A-5544, New admin created ; A-5551]
          open: Walk me through the evidence for {1}. | Investigate the {0} alert.
          each:
            - {choice: Verdict, options: True positive | False positive | Benign test, goals: "{0} turned out to be a {option}. | Classify {1} as {option}."}
            - {button: Promote to case, done: Case opened, goals: "{0} deserves a full investigation. | Make a case out of {1}."}
            - {button: Suppress similar, done: Rule added, goals: "I never want to see alerts like {0} again. | Suppress anything resembling {1}."}
    - page: Detect > Endpoints
      visit: Which machines have the agent?
      controls:
        - rows: [FIN-LT-022, FIN-LT-027, HR-DT-004, ENG-WS-113]
          each:
            - {switch: Isolated, on: "Cut {0} off from the network. | {0} is infected, contain it.", off: "{0} is clean, reconnect it. | Release {0} from isolation."}
            - {button: Full scan, done: Scan queued, goals: "Check {0} for malware. | Run a full scan on {0}."}
            - {button: Uninstall agent, danger: yes, done: Agent removed, goals: "Take our sensor off {0}. | Uninstall the agent from {0}."}
    - page: Intel > Blocklist
      controls:
        - form: Add indicator
          fields: {Domain: bad.example | phish.example, Note: Fake invoice lure | Credential theft}
          submit: Block
          done: Indicator added
          goals: "Nobody should be able to reach {Domain}. | Blocklist {Domain} with the note '{Note}'."
        - {button: Update feeds, done: Feeds updated, goals: Fetch the newest threat data. | Update the intel feeds.}
    - page: Awareness
      visit: Who fell for the last fake email?
      controls:
        - {button: Launch simulation, done: Simulation launched, goals: Start the staff phishing drill. | Launch the simulation.}
        - {switch: Auto-assign training, on: Anyone who clicks should get a lesson. | Assign training automatically., off: Don't force courses on clickers. | Auto-assign off.}
    - page: Tenant > Notifications
      controls:
        - {choice: Minimum severity, options: Low | High | Critical, goals: "Only bother me from {option} upward. | Minimum severity {option}."}
        - {field: SOC mailbox, values: soc@example.com | blue@example.org, goals: "Route alerts to {value}. | The SOC mailbox moved to {value}."}
        - {switch: Weekly executive summary, on: Leadership wants a regular recap. | Send the weekly summary., off: The bosses don't read the recap so drop it. | Cancel the executive summary.}
    - page: Analyst profile
      controls:
        - {choice: Timestamps, options: UTC | Local time, goals: "Show events in {option}.", says: {Local time: Use my own clock for event times.}}
        - {button: Register security key, done: Key registered, goals: I've got a new hardware token to log in with. | Register my security key.}
- app: Farefolio
  language: en
  cannot: Cancel the sales kickoff. | Renew my passport. | Claim compensation for my lost suitcase.
  pages:
    - page: Trips > Upcoming
      visit: Where am I travelling next?
      controls:
        - rows: [Madrid ; QX7L2P ; 4 March, Manchester ; HB93KD ; 19 March, Singapore ; ZT55RA ; 8 April, Toronto ; MW08CE ; 2 May]
          open: What time do I leave for {0}? | Open booking {1}.
          each:
            - {button: Check in, done: Checked in, goals: "Get my boarding pass for {0}. | Check in for {1}."}
            - {button: Add bag, done: Bag added, goals: "I'm taking a suitcase to {0}. | Add luggage to the {2} flight."}
            - {button: Email itinerary, done: Itinerary sent, goals: "Mail me the plan for {0}. | Send the {1} itinerary."}
            - {button: Cancel trip, danger: yes, done: Trip cancelled, goals: "The {0} meeting fell through, so I'm not going. | Scrap my travel on {2}."}
        - form: Request travel
          fields: {Destination: Oslo | Chicago, Depart: 11 June | 23 September}
          choices: {Reason: Client visit | Conference | Training}
          submit: Request
          done: Request sent
          goals: "I have to be in {Destination} on {Depart}. | Ask for a trip to {Destination} for a {Reason}."
    - page: Trips > To approve
      visit: Whose travel needs my OK?
      controls:
        - rows: [Bea Lund ; Dubai, Chidi Eze ; Paris, Dana Roth ; Seoul, Eli Marsh ; Lima]
          each:
            - {button: Authorise, done: Authorised, goals: "{0} may go. | Green-light the {1} trip."}
            - {button: Ask for cheaper fare, done: Sent back, goals: "{0}'s ticket is too pricey, have them look again. | Ask for a cheaper fare to {1}."}
    - page: Traveller profile > Preferences
      controls:
        - {choice: Seat, options: Aisle | Window | No preference, goals: "My seat choice is {option}.", says: {Window: I like to look outside when I fly., Aisle: I want to get up without climbing over people.}}
        - {choice: Meal, options: Standard | Vegetarian | Halal, goals: "Always order me the {option} meal.", says: {Vegetarian: I don't eat meat.}}
        - {switch: Delay texts, on: Message my phone if a flight is late. | Turn on delay texts., off: The airline already tells me about delays so you needn't. | Delay texts off.}
    - page: Traveller profile > Documents
      controls:
        - {field: Passport number, values: X1234567 | P7654321, goals: "My new passport is {value}. | Store {value} as my passport number."}
        - {field: Frequent flyer number, values: FF-220941 | FF-873310, goals: "Credit my miles to {value}. | My airline loyalty ID is {value}."}
    - page: Programme > Policy
      controls:
        - {field: Hotel nightly cap, values: 160 | 240, goals: "Rooms can't cost more than {value}. | Hotel cap becomes {value}."}
        - {choice: Long-haul cabin, options: Economy | Premium | Business, goals: "Staff fly {option} on overnight routes. | Allow {option} for long-haul."}
        - {switch: Carbon offsets, on: Compensate for our flight emissions. | Buy carbon offsets., off: Stop paying for offsets. | We're dropping the CO2 contribution.}
- app: Storekeel
  language: en
  cannot: Cancel my order of printer ink. | Delete a customer's review. | Restock the staff fridge.
  pages:
    - page: Orders
      visit: What came in today?
      controls:
        - rows: [No. 10441 ; Pia Novak, No. 10442 ; Ross Ibe, No. 10447 ; Suki Tan, No. 10450 ; Ugo Ferri, No. 10458 ; Vera Blum]
          open: What did {1} buy?
          each:
            - {button: Fulfil, done: Marked fulfilled, goals: "{1}'s parcel has gone out. | Fulfil {0}."}
            - {button: Packing slip, done: Printing, goals: "Print the paper that goes in {1}'s box. | Packing slip for {0}, please."}
            - {button: Cancel and refund, danger: yes, done: Order cancelled, goals: "{1} changed their mind and wants the money back. | Cancel {0}."}
    - page: Catalogue > Products
      visit: Show everything we sell.
      controls:
        - rows: [Linen apron, Linen napkins, Oak board, Copper kettle, Stoneware mug]
          open: Open the listing for the {0}.
          each:
            - {field: Price, values: 24.00 | 59.50, goals: "Sell the {0} for {value}. | {0} is priced wrong, it should be {value}."}
            - {field: On hand, values: 7 | 140, goals: "I counted {value} of the {0}. | Stock of {0} is {value}."}
            - {switch: Visible in store, on: "Put the {0} back on sale. | Make {0} visible.", off: "Shoppers shouldn't see the {0} for now. | Hide {0}."}
    - page: Catalogue > Collections
      controls:
        - form: New collection
          fields: {Title: Gifts under 30 | Summer table}
          choices: {Sort by: Best selling | Newest | Price}
          submit: Create
          done: Collection created
          goals: "Start a product group called {Title}. | Make a '{Title}' collection ordered by {Sort by}."
    - page: Store setup > Checkout
      controls:
        - {switch: Guest checkout, on: Let people buy without registering. | Allow guest checkout., off: Buyers must have an account. | No guest checkout.}
        - {switch: Abandoned cart email, on: Follow up with people who leave without paying. | Send abandoned cart emails., off: Stop chasing unfinished baskets. | Switch off the cart email.}
        - {switch: Prices include tax, on: Show VAT-inclusive prices. | What shoppers see should already have tax in it., off: Add tax at the end instead. | Prices should exclude tax.}
    - page: Store setup > Delivery
      controls:
        - {field: Free shipping over, values: 50 | 80, goals: "Postage is on us above {value}. | Free shipping from {value}."}
        - {switch: Local pickup, on: Customers may collect from the shop. | Offer local pickup., off: No more click and collect. | Remove local pickup.}
    - page: Store setup > Status
      controls:
        - {switch: Holiday mode, on: We're away for two weeks so stop taking orders. | Start holiday mode., off: We're back and open for business. | End holiday mode.}
        - {button: Deactivate store, danger: yes, done: Store deactivated, goals: We're closing the business permanently. | Deactivate the store.}
- app: Docuvault
  language: en
  cannot: Restore my deleted email. | Sign the board minutes. | Empty the office recycling.
  pages:
    - page: Files > Team drive
      visit: Show our shared documents.
      controls:
        - rows: [Budget 2027.xlsx, Budget 2027 draft.xlsx, Board minutes.docx, Brand guide.pdf, Org chart.png]
          open: Let me look at {0}. | Preview {0}.
          each:
            - {button: Copy link, done: Link copied, goals: "I need a URL for {0} to paste in chat. | Copy the link to {0}."}
            - {switch: Available offline, on: "I'll want {0} on the plane. | Keep {0} offline.", off: "{0} needn't stay on my disk. | Make {0} online-only."}
            - {choice: Access, options: Only me | Company | Anyone with link, goals: "Set who can open {0} to {option}.", says: {Only me: "Nobody else should see {0}.", Company: "Open {0} up to all staff."}}
            - {button: Trash, done: Moved to trash, goals: "Throw away {0}. | {0} is clutter, delete it."}
        - form: New folder
          fields: {Folder name: Audit evidence | Offsite photos}
          submit: Create
          done: Folder created
          goals: "Make a place for files called {Folder name}. | Add a '{Folder name}' folder."
    - page: Files > Trash
      visit: What was deleted recently?
      controls:
        - rows: [Old price list.csv, Pitch v2.pptx, Lease scan.pdf, Notes.txt]
          each:
            - {button: Restore, done: Restored, goals: "Oops, I still need {0}. | Bring {0} back."}
            - {button: Delete forever, danger: yes, done: Permanently deleted, goals: "Make {0} unrecoverable. | Delete {0} forever."}
    - page: Admin console > External sharing
      controls:
        - {switch: Watermark previews, on: Stamp the viewer's name across documents. | Add watermarks., off: Show pages without the overlay. | Remove watermarks.}
        - {switch: Links need a password, on: Protect shared links with a passcode. | Require link passwords., off: Clients struggle with the passcodes so drop them. | Links shouldn't need a password.}
        - {choice: Link expiry, options: 7 days | 30 days | None, goals: "Link expiry should be {option}.", says: {7 days: Shared URLs should die after a week.}}
    - page: Admin console > Storage
      visit: How much space are we using?
      controls:
        - {field: Quota per user (GB), values: 50 | 200, goals: "Everyone gets {value} gigs. | Raise the quota to {value}."}
        - {choice: Data residency, options: Europe | United States | Australia, goals: "Our files must be kept in {option}. | Data residency to {option}."}
    - page: My account > Alerts
      controls:
        - {switch: Comments, on: Tell me when someone remarks on my files. | Comment alerts on., off: I don't need to hear about comments. | Silence comment alerts.}
        - {switch: Downloads, on: I want to know when a copy of my file is taken. | Alert me to downloads., off: Stop telling me who downloaded what. | Download alerts off.}
