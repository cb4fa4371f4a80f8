# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Gigquay
  language: en
  cannot: Delete the feedback a client left about me. | Withdraw my tax return for last year. | Close the client's account for them.
  pages:
    - page: Find work > Job feed
      controls:
        - rows: [Redesign a Bakery Website ; Crumb and Co ; Fixed price ; posted 2 March, Redesign a Dental Logo ; Brightside Clinic ; Fixed price ; posted 3 March, Translate a Safety Manual ; Ironvale Tools ; Hourly ; posted 5 March, Edit Six Training Videos ; Ironvale Tools ; Hourly ; posted 8 March, Write Monthly Garden Articles ; Greenrow Media ; Retainer ; posted 10 March, Clean Up Sales Spreadsheets ; Marlow Freight ; Hourly ; posted 13 March]
          open: Let me read the full brief for '{0}'. | Open the job that {1} {3}.
          each:
            - {button: Apply, done: Application sent, goals: "Put me forward for the '{0}' gig. | Apply to the job {1} {3}."}
            - {button: Save job, done: Job saved, goals: "Bookmark '{0}' so I can come back to it. | Save the {1} job that was {3}."}
            - {button: Unsave job, done: Job unsaved, goals: "Drop '{0}' from my bookmarks, I changed my mind. | Unsave the {1} job that was {3}."}
            - {button: Flag, done: Flagged, goals: "'{0}' looks like a scam, so tell the moderators. | Flag the advert {1} {3}."}
    - page: My work > Contracts
      controls:
        - rows: [Spring Catalogue Layout ; Oriel Furniture ; Dana Whit ; due 4 April, Autumn Catalogue Layout ; Oriel Furniture ; Sean Mabry ; due 30 August, Annual Report Charts ; Pelican Trust ; Uma Nair ; due 18 April, Booking App Icons ; Tidepool Travel ; Erik Sand ; due 2 May, Trade Show Banners ; Copperleaf Foods ; Lotte Vos ; due 15 May, Investor Slide Polish ; Quanta Farms ; Abe Feld ; due 27 May]
          each:
            - {button: Pause, done: Paused, goals: "Put the '{0}' work on hold for now. | Pause my contract with {2} at {1}."}
            - {button: Resume, done: Resumed, goals: "I am ready to pick '{0}' up again. | Resume the {1} contract that is {3}."}
            - {button: Request payment, done: Payment requested, goals: "Ask {2} to pay me for what I delivered. | Request payment from {1} for '{0}'."}
            - {button: End contract, danger: yes, done: Contract ended, goals: "I am walking away from '{0}' for good. | End the contract {2} gave me at {1}."}
    - page: Profile > Rates
      controls:
        - {field: Hourly rate, values: 45 | 70, goals: "From now on I charge {value} an hour. | Raise my standard hourly rate to {value}."}
        - {field: Rush hourly rate, values: 90 | 120, goals: "Urgent work should cost {value} an hour. | Set my rush hourly rate to {value}."}
        - {field: Minimum budget, values: 200 | 500, goals: "I won't take projects paying less than {value}. | Change my minimum project budget to {value}."}
        - {field: Professional title, values: Brand Designer | Print Specialist, goals: "Describe me to clients as a '{value}'. | Make '{value}' my professional title here."}
        - {choice: Experience level, options: Entry | Intermediate | Expert, goals: "Present my skills as being at {option} level. | Update my experience level to {option} please."}
        - {switch: Available now badge, on: Signal to clients that I can start immediately. | Display the available now badge on my profile., off: I am fully booked and cannot start anything. | Remove the available now badge from my profile.}
    - page: Profile > Visibility
      controls:
        - {choice: Profile audience, options: Public | Clients only | Private, goals: "Change who can see my profile to {option}. | I want my whole page set to {option}."}
        - {choice: Portfolio audience, options: Public | Clients only | Private, goals: "Change who can see my work samples to {option}. | I want my portfolio set to {option}."}
        - {switch: Hide earnings, on: Nobody should see how much money I have made. | Hide my earnings from people viewing my profile., off: Let clients see how much money I have made. | Stop hiding my earnings on my profile.}
        - {switch: Hide client names, on: Keep it secret which companies I have worked for. | Hide the client names in my work history., off: Reveal which companies I have worked for. | Stop hiding client names in my work history.}
        - {switch: Show online status, on: Let others see when I am logged in. | Show my online status in chats again., off: Don't let others see when I am logged in. | Stop showing my online status in chats.}
        - {switch: Agency invitations, on: Let agencies approach me about joining them. | I am open to receiving agency invitations., off: Stop agencies approaching me about joining them. | I don't want any more agency invitations.}
    - page: Money > Tax details
      controls:
        - {field: Legal name, values: Vera Kiln Ltd | Vera Stone, goals: "The tax office knows me as '{value}'. | Put '{value}' down as my legal name."}
        - {field: VAT number, values: GB4410982 | IE7730214, goals: "I registered for sales tax under {value}. | Add the VAT number {value} to my details."}
    - page: Find work > Alerts
      controls:
        - {form: New alert, fields: {Keywords: book covers | packaging design}, choices: {Frequency: Instant | Daily}, submit: Create alert, done: Alert created, goals: "Tell me whenever jobs about '{Keywords}' come up. | Create a {Frequency} alert for '{Keywords}' jobs."}
    - page: Money > Earnings
      visit: How much have I been paid so far this year? | Bring up the overview of my earnings.
    - page: Account
      controls:
        - {button: Close account, danger: yes, done: Account closed, goals: I have quit freelancing and want to leave permanently. | Please close my freelancer account for good.}
- app: Framefolk
  language: en
  cannot: Delete the tag a stranger put on my photo. | Order a replacement lens cap. | Remove the watermark from another member's picture.
  pages:
    - page: Explore > Following
      controls:
        - rows: [Fog Over the Viaduct ; Elin Strand ; Landscape League ; 3 January, Frost Over the Vineyard ; Marco Belli ; Landscape League ; 5 January, Barber at Closing Time ; Tunde Alabi ; Street Collective ; 8 January, Heron Taking Off ; Ruby Chan ; Wild Lens Society ; 11 January, Last Tram to the Depot ; Olek Wrona ; Street Collective ; 15 January, Grandmother Shelling Peas ; Ximena Paz ; Portrait Circle ; 19 January]
          open: Let me see '{0}' at full size. | Open the picture {1} shared with {2}.
          each:
            - {button: Like, done: Liked, goals: "Show some love for the photo '{0}'. | Like the shot {1} posted on {3}."}
            - {button: Unlike, done: Like removed, goals: "I hearted '{0}' by accident, so undo that. | Unlike the {2} photo from {3}."}
            - {button: Repost, done: Reposted, goals: "Pass '{0}' along to my own followers. | Repost the picture by {1} in {2}."}
            - {button: Mute photographer, done: Muted, goals: "I am seeing too much from {1} in my feed. | Mute the person who took '{0}'."}
    - page: Studio > Albums
      controls:
        - rows: [Harper Wedding Ceremony ; Jill Harper ; 212 photos ; 6 May, Harper Wedding Reception ; Noel Harper ; 340 photos ; 7 May, Spring Menu Shoot ; Osteria Verde ; 48 photos ; 19 May, Under Twelves Cup Final ; Millbrook Juniors ; 156 photos ; 2 June, Staff Headshots Day ; Aldous Partners ; 64 photos ; 14 June, Newborn Session at Home ; Kira Santos ; 37 photos ; 25 June]
          each:
            - {button: Publish, done: Published, goals: "Make the '{0}' album live for everyone. | Publish the {2} I shot for {1}."}
            - {button: Unpublish, done: Unpublished, goals: "Take '{0}' offline but keep the pictures. | Unpublish the album for {1} dated {3}."}
            - {switch: Downloads, on: "Let {1} save copies of the pictures. | Allow downloads from the '{0}' album.", off: "{1} hasn't paid, so stop them saving copies. | Block downloads from the '{0}' album."}
            - {button: Delete album, danger: yes, done: Album deleted, goals: "Erase '{0}' and every picture in it. | Delete the album of {2} from {3}."}
    - page: Settings > Uploads
      controls:
        - {switch: Strip location data, on: Remove the GPS coordinates from pictures I add. | Strip the location data out of my uploads., off: Keep the GPS coordinates in pictures I add. | Stop stripping location data from my uploads.}
        - {switch: Strip camera data, on: Remove lens and exposure details from my pictures. | Strip the camera data out of my uploads., off: Keep lens and exposure details in my pictures. | Stop stripping camera data from my uploads.}
        - {switch: Apply watermark, on: Stamp my mark on every picture I add. | Apply a watermark to all new uploads., off: Leave my new pictures clean and unstamped. | Stop applying a watermark to new uploads.}
        - {field: Watermark text, values: Ada Lumen Photo | Proof only, goals: "The stamp across my pictures should read '{value}'. | Change my watermark text to '{value}'."}
        - {field: Copyright holder, values: Ada Lumen | Lumen Studio, goals: "Name {value} as the owner of my image rights. | Set the copyright holder to {value} please."}
        - {choice: Watermark position, options: Centre | Top left | Bottom right, goals: "Move the stamp on my pictures to the {option}. | Place my watermark in the {option} of each photo."}
    - page: Settings > Interactions
      controls:
        - {choice: Who can comment, options: Anyone | Followers | No one, goals: "Let {option} leave remarks under my pictures. | Comments should be open to {option} from now on."}
        - {choice: Who can tag me, options: Anyone | Followers | No one, goals: "Let {option} label me in their pictures. | Tagging me should be open to {option} from now on."}
        - {choice: Who can repost, options: Anyone | Followers | No one, goals: "Let {option} pass my pictures on to their feeds. | Reposting should be open to {option} from now on."}
        - {switch: Filter offensive comments, on: Automatically hide rude remarks under my work. | Turn on the filter for offensive comments., off: Show me every remark even the rude ones. | Turn off the filter for offensive comments.}
        - {switch: Welcome critiques, on: Invite honest feedback on my technique from others. | Show members that I welcome their critiques., off: I am not looking for feedback on my technique. | Stop telling members that I welcome critiques.}
        - {field: Blocked words, values: promo | follow back, goals: "Hide any remark that contains '{value}'. | Put '{value}' in my list of blocked words."}
    - page: Studio > Prints
      controls:
        - {field: Markup percent, values: 20 | 45, goals: "I want {value} percent profit on each print. | Change my print markup to {value} percent."}
    - page: Explore > Contests
      controls:
        - {form: Enter contest, fields: {Entry title: Low Tide Lines | Morning Queue}, choices: {Category: Nature | Street | Portrait}, submit: Enter, done: Entered, goals: "Submit '{Entry title}' to the {Category} competition. | Enter my picture '{Entry title}' in the contest."}
    - page: Studio > Insights
      visit: Which of my pictures get the most views? | Take me to the insights about my audience.
    - page: Explore > Photo walks
      visit: Are there any group outings with cameras near me? | Show me the list of upcoming photo walks.
- app: Tenantry Commons
  language: en
  cannot: Cancel my neighbour's parking permit. | Delete my complaint about the noisy lift. | Change the colour of my front door.
  pages:
    - page: Building > Noticeboard
      controls:
        - rows: [Water Off on Tuesday Morning ; Building Office ; Hal Jessop ; 2 December, Power Off on Friday Morning ; Building Office ; Rita Gomez ; 4 December, Grey Cat Found in Stairwell ; Fourth Floor ; Ivy Tang ; 5 December, Free Sofa to Collect ; Second Floor ; Omar Bakr ; 9 December, Roof Garden Work Party ; Residents Committee ; Una Kerr ; 12 December, Winter Potluck Supper ; Residents Committee ; Del Foster ; 15 December]
          open: I want to read the whole notice '{0}'. | Open what {2} put up on {3}.
          each:
            - {button: Mark read, done: Marked read, goals: "I have seen '{0}', so clear its dot. | Mark the {1} notice from {3} as read."}
            - {button: Mark unread, done: Marked unread, goals: "Make '{0}' look new again so I remember it. | Mark the notice by {2} on {3} as unread."}
            - {button: Follow replies, done: Following, goals: "Keep me updated on what neighbours say about '{0}'. | Follow the replies to {2}'s {1} post."}
    - page: Front desk > Visitors
      controls:
        - rows: [Nadia Popov ; Sparkle Home Cleaning ; Weekly cleaner ; until 30 June, Nadine Pope ; Happy Tails ; Dog walker ; until 15 March, Greg Ulmer ; Ulmer Plumbing ; Boiler repair ; until 9 January, Tia Moreno ; Little Steps Agency ; Evening babysitter ; until 1 May, Josef Klein ; Keynote Music ; Piano teacher ; until 20 July, Bao Nguyen ; Homeward Care ; Visiting nurse ; until 28 February]
          each:
            - {button: Extend pass, done: Pass extended, goals: "{0} needs to keep coming for longer than planned. | Extend the pass for the {2} from {1}."}
            - {button: Revoke pass, danger: yes, done: Pass revoked, goals: "Don't let {0} into the building any more. | Revoke the {1} pass that runs {3}."}
            - {button: Resend code, done: Code sent, goals: "{0} lost the door code and needs it again. | Resend the entry code to my {2} from {1}."}
            - {switch: Key release, on: "The concierge may hand my key to {0}. | Allow key release for the {2} from {1}.", off: "The concierge must not hand my key to {0}. | Stop key release for the {2} from {1}."}
    - page: My home > Notifications
      controls:
        - {switch: Parcel arrived (text), on: Text me when a package is waiting downstairs. | Turn on text messages for parcel arrivals., off: Stop texting me when a package is downstairs. | Turn off text messages for parcel arrivals.}
        - {switch: Parcel arrived (email), on: Email me when a package is waiting downstairs. | Turn on the emails for parcel arrivals., off: Stop emailing me when a package is downstairs. | Turn off the emails for parcel arrivals.}
        - {switch: Visitor arrived (text), on: Text me when my guest reaches the lobby. | Turn on text messages for visitor arrivals., off: Stop texting me when guests reach the lobby. | Turn off text messages for visitor arrivals.}
        - {switch: Rent due (email), on: Email me before I have to pay the landlord. | I want the rent due email each month., off: I don't need emails about paying the landlord. | Stop the rent due email each month.}
        - {choice: Quiet hours start, options: 8 pm | 10 pm | Midnight, goals: "Don't disturb me with alerts after {option}. | Have my quiet hours begin at {option}."}
        - {choice: Quiet hours end, options: 6 am | 7 am | 9 am, goals: "Alerts can start again at {option} each morning. | Have my quiet hours finish at {option}."}
    - page: My home > Household
      controls:
        - {field: Intercom name, values: The Okoyes | J and P Lund, goals: "The buzzer at the entrance should show '{value}'. | Change our intercom name to '{value}'."}
        - {field: Mailbox name, values: Okoye Family | Lund and Shaw, goals: "Label our letterbox with the words '{value}'. | Change our mailbox name to '{value}'."}
        - {field: Intercom phone, values: 555-0131 | 555-0184, goals: "When someone buzzes, ring me on {value}. | Set the intercom phone number to {value}."}
        - {field: Vehicle plate, values: KT21 WRN | LB70 OAK, goals: "I bought a new car registered as {value}. | Update my vehicle plate to {value} please."}
        - {choice: Pets, options: Cat | Dog | Rabbit, goals: "Let the office know we adopted a {option}. | Record a {option} as our household pet."}
        - {switch: Entry when absent, on: Repair staff may come in while I am out. | Give permission for entry when I am absent., off: Repair staff must wait until I am home. | Withdraw permission for entry when I am absent.}
    - page: Repairs
      controls:
        - {form: Report a fault, fields: {Problem: Dripping tap | Cold radiator}, choices: {Room: Kitchen | Bathroom | Bedroom}, submit: Send, done: Fault reported, goals: "Get someone to fix the '{Problem}' in my {Room}. | Report a fault described as '{Problem}' to maintenance."}
    - page: Rent > Payments
      controls:
        - {switch: Autopay, on: Take the rent from my bank automatically each month. | Enrol me in autopay for my rent., off: I will pay the rent by hand from now on. | Take me off autopay for my rent.}
        - {button: Pay balance, done: Paid, goals: Settle everything that I currently owe the landlord. | Pay off my outstanding balance right now.}
    - page: Rent > Lease
      controls:
        - {button: Request renewal, done: Renewal requested, goals: We would like to stay on for another year. | Ask the office for a renewal of my lease.}
        - {button: Give notice, danger: yes, done: Notice given, goals: Tell the landlord that we are moving out. | I want to give notice on my flat.}
    - page: Building > Amenities
      visit: What hours are the gym and laundry open? | Show me the amenities this building offers.
- app: Civicvoice
  language: en
  cannot: Delete the petition my neighbour started. | Pay the parking fine I got last week. | Withdraw my vote in the general election.
  pages:
    - page: Take part > Petitions
      controls:
        - rows: [Reopen the Canal Footbridge ; Towpath Users Group ; Mona Eld ; closes 3 April, Repaint the Station Footbridge ; Commuters Forum ; Vik Anand ; closes 10 April, Longer Library Opening Hours ; Readers Alliance ; Beth Oram ; closes 17 April, Safer Crossing at Mill School ; Parents Together ; Chidi Eze ; closes 1 May, Save the Market Square Limes ; Tree Wardens ; Saul Pinto ; closes 12 May, Night Buses to the Hospital ; Commuters Forum ; Ewa Bak ; closes 26 May]
          open: Let me read the case for '{0}'. | Open the {1} petition that {3}.
          each:
            - {button: Sign, done: Signed, goals: "Add my name in support of '{0}'. | Sign the petition {2} started for {1}."}
            - {button: Remove signature, done: Signature removed, goals: "I no longer back '{0}', so take my name off. | Remove my signature from the {1} petition that {3}."}
            - {button: Get updates, done: Subscribed, goals: "Keep me informed about how '{0}' is going. | Get me updates on the petition by {2} that {3}."}
            - {button: Copy link, done: Link copied, goals: "I need the web address of '{0}' for a friend. | Copy the link to {2}'s petition for {1}."}
    - page: Take part > Budget ideas
      controls:
        - rows: [Drinking Fountains in Parks ; North Ward ; Lena Fisk ; £18000, Outdoor Gyms in Parks ; North Ward ; Raj Bedi ; £42000, Covered Bicycle Racks ; Castle Ward ; Tilly Rowe ; £9000, Mural Under the Bypass ; Docks Ward ; Ade Cole ; £6500, Community Tool Library ; Castle Ward ; Hans Weber ; £12000, Lighting for the Skate Bowl ; Docks Ward ; Mia Ferro ; £21000]
          each:
            - {button: Vote for, done: Vote counted, goals: "I think '{0}' deserves the money. | Vote for the {3} idea in {1}."}
            - {button: Vote against, done: Vote counted, goals: "Register that I oppose spending on '{0}'. | Vote against what {2} proposed for {1}."}
            - {button: Report duplicate, done: Reported, goals: "Somebody already suggested '{0}', so tell the moderators. | Report the {3} idea by {2} as a duplicate."}
    - page: My account > About me
      controls:
        - {field: Public name, values: Canal Walker | Pat from Docks, goals: "Show my contributions under the name '{value}'. | Change my public name to '{value}'."}
        - {field: Full legal name, values: Patricia Amory | Patrick Amos, goals: "For identity checks, my real name is {value}. | Correct my full legal name to {value}."}
        - {field: Postcode, values: DK4 7RW | NW9 2LE, goals: "I have moved house and now live at {value}. | Update the postcode on my account to {value}."}
        - {choice: Home ward, options: North | Castle | Docks, goals: "I live in the {option} part of town. | Set my home ward to {option} please."}
        - {choice: Work ward, options: North | Castle | Docks, goals: "My job is in the {option} part of town. | Set my work ward to {option} please."}
        - {choice: Letter format, options: Standard | Large print | Braille, goals: "Send any paper correspondence to me in {option}. | Change my letter format over to {option}."}
    - page: My account > Data use
      controls:
        - {switch: Show name on signatures, on: Let people see which petitions I have backed. | Show my name beside my signatures again., off: Keep it private which petitions I have backed. | Stop showing my name beside my signatures.}
        - {switch: Show name on comments, on: Let people see that I wrote my remarks. | Show my name beside my comments again., off: Make the remarks I post appear anonymous. | Stop showing my name beside my comments.}
        - {switch: Share with organisers, on: Campaign starters may have my contact details. | Share my details with the petition organisers., off: Campaign starters must not get my contact details. | Stop sharing my details with petition organisers.}
        - {switch: Share with councillors, on: My elected representatives may have my contact details. | Share my details with the local councillors., off: My elected representatives must not get my details. | Stop sharing my details with local councillors.}
        - {switch: Analytics cookies, on: You may measure how I use this site. | I am happy to accept analytics cookies., off: Stop measuring how I use this site. | I want to refuse the analytics cookies.}
        - {button: Erase my data, danger: yes, done: Erasure requested, goals: I want the council site to forget me entirely. | Erase all the personal data you hold on me.}
    - page: Meetings > Speak
      controls:
        - {form: Request to speak, fields: {Topic: Bin collections | School parking}, choices: {Attendance: In person | Online}, submit: Request, done: Request received, goals: "I want to address the council about '{Topic}'. | Book me a slot to speak {Attendance} on '{Topic}'."}
    - page: Meetings > Minutes
      visit: What was decided at the last council session? | Show me the minutes of past meetings.
    - page: Representatives
      visit: Who is the councillor for my part of town? | Open the list of our elected representatives.
    - page: Take part > Panel
      controls:
        - {button: Join residents' panel, done: Joined, goals: I would like to be surveyed regularly about services. | Make me a member of the residents' panel.}
        - {button: Leave residents' panel, done: Left panel, goals: I am tired of being surveyed about services. | Take me off the residents' panel please.}
