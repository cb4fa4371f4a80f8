# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Whistlepost
  language: en
  cannot: Close the pitch for reseeding. | Appeal against my parking ticket. | Change the score of last year's final.
  pages:
    - page: Matches > Offered to me
      visit: Which games have I been asked to referee? | See my offers.
      controls:
        - rows: [Ashby Rovers v Kelso ; 14 March ; Mill Lane, Dunmore v Eastgate ; 15 March ; The Rec, Fenwick Town v Garth ; 21 March ; Station Park, Holm United v Irby ; 28 March ; Castle Field]
          open: "Tell me more about {0}. | Open the fixture on {1}."
          each:
            - {button: Accept, done: Appointment accepted, goals: "I can do the game on {1}. | Accept {0}."}
            - {button: Turn back, done: Appointment turned back, goals: "{2} is too far for me, say no. | Turn back {0}."}
            - {button: Request swap, done: Swap requested, goals: "Ask whether a colleague will trade for {0}. | Request a swap for {1}."}
    - page: Matches > Expense claims
      controls:
        - rows: [EC-310 ; Mileage ; 18.40, EC-314 ; Rail fare ; 32.10, EC-322 ; Parking ; 4.00, EC-329 ; Overnight stay ; 79.00]
          each:
            - {button: Submit, done: Claim submitted, goals: "Send in my {1} claim. | I'd like to be paid back for {0}."}
            - {button: Withdraw, done: Claim withdrawn, goals: "The club already covered my {1}, so pull that claim. | Withdraw {0}."}
            - {field: Amount, values: 21.60 | 45.00, goals: "{0} should really be {value}. | Correct the {1} amount to {value}."}
    - page: Official > Availability
      controls:
        - {switch: Midweek evenings, on: I can referee after work now. | Make me available on midweek evenings., off: Only weekends from here on. | Untick midweek evenings.}
        - {switch: Short-notice cover, on: Call me when someone drops out at the last minute. | Sign me up for short-notice cover., off: I need more warning than a day. | No short-notice cover for me.}
        - {choice: Travel radius, options: 10 miles | 25 miles | 50 miles, goals: "I won't drive more than {option}. | Make my travel radius {option}."}
    - page: Official > Personal
      visit: Check what the league holds about me. | Go to my personal page.
      controls:
        - {choice: Shirt size, options: Small | Medium | Large | XL, goals: "My kit should come in {option}. | Shirt size {option} please."}
        - {field: Conflict of interest, values: Kelso | Garth | Eastgate, goals: "My son plays for {value}, so keep me off their games. | Declare a conflict of interest with {value}."}
        - {field: Home postcode, values: LS17 4QT | NE3 8PD, goals: "I moved house to {value}. | Work out distances from {value}."}
    - page: Official > Login and devices
      controls:
        - {switch: Two-step verification, on: Ask for a code as well as my password. | Set up two-step verification., off: The login codes are a nuisance so get rid of them. | Turn off two-step verification.}
        - {button: Regenerate calendar link, done: New link created, goals: Someone else has my fixture feed address. | Regenerate the calendar link.}
        - {button: Close account, danger: yes, done: Account closed, goals: I am hanging up my whistle so remove me entirely. | Close my account.}
- app: Evergreen Register
  language: en
  cannot: Send flowers to the Abbott family. | Purge the pond of algae. | Transfer my pension to a new provider.
  pages:
    - page: Grounds > Memorial permits
      visit: Show the headstone applications. | Go to memorial permits.
      controls:
        - rows: [MP-1180 ; Harold Abbott ; Granite tablet, MP-1184 ; Luisa Conti ; Marble cross, MP-1191 ; Sun-hee Bae ; Bronze plaque, MP-1196 ; Ezra Gold ; Oak bench, MP-1203 ; Maud Ellery ; Slate kerb]
          open: "Read application {0}. | Look at what is proposed for {1}."
          each:
            - {button: Grant, done: Permit granted, goals: "The {2} meets our rules and can go ahead. | Grant {0}."}
            - {button: Refuse, done: Permit refused, goals: "We cannot allow the {2}. | Refuse the permit for {1}."}
            - {button: Ask for drawings, done: Drawings requested, goals: "I need a sketch before deciding on {0}. | Ask for drawings of the {2}."}
    - page: Grounds > Work orders
      controls:
        - rows: [Leaning stone ; Section C, Fallen branch ; Yew walk, Leaking tap ; Chapel yard, Sunken path ; East gate]
          each:
            - {choice: Priority, options: Routine | Soon | Urgent, goals: "Treat the {0} as {option}. | The job at {1} is {option}."}
            - {button: Complete, done: Work completed, goals: "The crew has dealt with the {0}. | Complete the order for {1}."}
            - {button: Put on hold, done: Work on hold, goals: "The {0} must wait until the ground dries. | Hold the work at {1}."}
    - page: Setup > Public search
      controls:
        - {switch: Grave finder, on: Let visitors look up where relatives are buried. | Put the grave finder online., off: Take the burial lookup offline. | Disable the grave finder.}
        - {switch: Show headstone photos, on: Include pictures in the public results. | Show headstone photos., off: Families complained about the pictures so hide them. | Stop showing headstone photos.}
        - {choice: Withhold recent burials for, options: 30 days | 1 year | 5 years, goals: "Keep new interments private for {option}. | Withhold recent burials for {option}."}
    - page: Setup > Deeds
      controls:
        - {choice: Lease term, options: 25 years | 50 years | 99 years, goals: "New graves are sold for {option}. | Set the lease term at {option}."}
        - {field: Transfer fee, values: 65 | 90, goals: "Changing a grave's owner costs {value}. | Make the transfer fee {value}."}
        - {button: Purge expired reservations, danger: yes, done: Reservations purged, goals: Free up the spaces whose holds ran out. | Purge the expired reservations.}
    - page: Clerk > My preferences
      controls:
        - {field: Letter sign-off, values: With sympathy | Yours sincerely, goals: "End my letters with '{value}'. | Use {value} as my sign-off."}
        - {choice: Start screen, options: Diary | Map | Permits, goals: "When I log in I want to land on {option}. | Make {option} my start screen."}
        - {switch: High contrast, on: I struggle to read the pale text. | Use high contrast., off: Go back to the softer colours. | Switch high contrast off.}
- app: Lendshed
  language: en
  cannot: Sharpen my own chisels. | Renew my driving licence. | Erase the scratch on the floor sander.
  pages:
    - page: Borrowing > On loan
      visit: What have I got out at the moment? | View my loans.
      text: Bring tools back clean
      controls:
        - rows: [Hammer drill ; T-118, Cordless drill ; T-181, Tile cutter ; T-240, Wallpaper steamer ; T-305, Extension ladder ; T-412]
          open: "Find the manual page for the {0}. | Open loan {1}."
          each:
            - {button: Renew, done: Loan renewed, goals: "I'm not finished with the {0}, can I keep it longer? | Renew {1}."}
            - {button: Report damage, done: Damage reported, goals: "The {0} broke while I was using it. | Report damage to {1}."}
            - {button: Report lost, danger: yes, done: Reported lost, goals: "I can't find the {0} anywhere. | {1} was stolen from my van."}
    - page: Borrowing > Holds
      controls:
        - rows: [Pressure washer ; 2nd in line, Apple press ; 5th in line, Log splitter ; 1st in line, Sewing machine ; 3rd in line]
          each:
            - {switch: Paused, on: "Keep my place for the {0} but skip me for now. | Pause the {0} hold.", off: "I'm ready for the {0} again. | Unpause my hold on the {0}."}
            - {choice: Collect from, options: Canal Street | Market Hall | Cargo bike, goals: "I'll pick up the {0} at {option}. | Have the {0} sent to {option}."}
            - {button: Cancel hold, done: Hold cancelled, goals: "I bought my own {0}. | Cancel the hold on the {0}."}
    - page: Account > Plan
      controls:
        - {choice: Tier, options: Concession | Standard | Supporter, goals: "Move me onto the {option} rate. | I'd like the {option} tier."}
        - {switch: Auto-renew, on: Keep my membership going each year without asking. | Turn auto-renew on., off: Let my membership lapse when it runs out. | Don't renew automatically.}
        - {switch: Damage waiver, about: 1.00 a loan, on: Cover me in case I break something. | Add the damage waiver., off: I'll take the risk of breakages myself. | Remove the damage waiver.}
    - page: Account > Household
      controls:
        - form: Add a borrower
          fields: {Full name: Remy Fontaine | Asha Pillai | Joel Stamp, Email: remy@post.example | ap@home.example}
          choices: {Relationship: Partner | Housemate | Child}
          submit: Add
          done: Borrower added
          goals: "Let {Full name} borrow on my card. | Add my {Relationship} {Full name}, whose address is {Email}."
    - page: Account > Data
      controls:
        - {switch: Keep borrowing history, on: Remember what I take out. | Start keeping my borrowing history., off: Stop recording what I borrow. | Turn off borrowing history.}
        - {button: Erase history, danger: yes, done: History erased, goals: Wipe the record of my past loans. | Erase my history.}
        - {button: Download statement, done: Statement ready, goals: I need a list of what I've paid. | Download my statement.}
    - page: Account > Reminders
      controls:
        - {choice: Due-date notice, options: Same day | 1 day ahead | 3 days ahead, goals: "Warn me {option} when something is due. | Set the due-date notice to {option}."}
        - {switch: Repair cafe news, on: Tell me about the mending events. | Subscribe to repair cafe news., off: I never go to the mending events so stop writing. | Unsubscribe me from repair cafe news.}
- app: Airlog FM
  language: en
  cannot: Pull up the lyrics of the song on air. | Reset the transmitter. | Ban cars from the station car park.
  pages:
    - page: Programming > Shows
      visit: What is on the schedule? | List our shows.
      controls:
        - rows: [Dawn Chorus ; Petra Nyman ; Mondays, Dub Depot ; Leon Baptiste ; Fridays, Night Bus ; Mei Sandhu ; Saturdays, Night Shift ; Owen Pryce ; Sundays, Parish Pump ; Ruth Adeyemi ; Tuesdays]
          open: "Go to the page for {0}. | Open the show that {1} hosts."
          each:
            - {button: Put on hiatus, done: Show on hiatus, goals: "{1} is away for the summer, rest the show. | Put {0} on hiatus."}
            - {button: Axe, danger: yes, done: Show axed, goals: "{0} is ending permanently. | Axe {1}'s programme."}
            - {switch: Listen again, on: "People should be able to replay {0}. | Enable listen again for {1}'s show.", off: "{0} must be live only. | Turn off listen again for {0}."}
    - page: Traffic > Sponsor spots
      controls:
        - rows: [Corner Bakery ; SP-44, Hill Cycles ; SP-47, Ortiz Dental ; SP-52, Riverside Cinema ; SP-58]
          each:
            - {button: Clear for air, done: Spot cleared, goals: "The {0} advert is fine to broadcast. | Clear {1} for air."}
            - {button: Pull, done: Spot pulled, goals: "{0} hasn't paid, stop running their ad. | Pull {1}."}
            - {choice: Rotation, options: Light | Medium | Heavy, goals: "Give {0} {option} rotation. | {1} goes to {option}."}
    - page: Engineering > Stream
      controls:
        - {choice: Bitrate, options: 64 kbps | 128 kbps | 320 kbps, goals: "Stream at {option}. | Online audio quality should be {option}."}
        - {switch: Dead-air failover, on: Play backup music if the studio goes silent. | Arm the dead-air failover., off: We are holding a two-minute silence so nothing should kick in. | Disable failover.}
        - {switch: Profanity delay, on: Give us a few seconds to catch callers swearing. | Engage the profanity delay., off: Broadcast with no lag. | Drop the profanity delay.}
        - {button: Reset encoder password, danger: yes, done: Password reset, goals: A former DJ still knows the streaming login. | Reset the encoder password.}
    - page: Presenter > Bio
      controls:
        - {field: On-air name, values: DJ Marrow | Auntie Ruth, goals: "Listeners know me as {value}. | Change my on-air name to {value}."}
        - {field: Pronouns, values: she/her | they/them | he/him, goals: "Refer to me as {value}. | List my pronouns as {value}."}
        - {button: Remove portrait, done: Portrait removed, goals: Take my picture down. | Remove my portrait.}
    - page: Presenter > Inbox rules
      controls:
        - {switch: Listener requests, on: Let the audience ask me for songs. | Open listener requests., off: I pick my own records so no suggestions. | Close listener requests.}
        - {switch: Label promos, on: Record companies may send me new releases. | Accept label promos., off: I am drowning in unsolicited albums. | Block label promos.}
- app: Curdline
  language: en
  cannot: Archive my holiday photos. | Call the vet out to the herd. | Reject the planning application next door.
  pages:
    - page: Cave > Ageing lots
      visit: Which cheeses are maturing? | Show the ageing lots.
      controls:
        - rows: [Fellside Blue ; 26-014 ; Rack 2, Fellside White ; 26-041 ; Rack 3, Old Drover ; 25-188 ; Rack 7, Ash Log ; 26-077 ; Rack 1, Nettle Tomme ; 26-052 ; Rack 5]
          open: "Pull up the make sheet for {0}. | Inspect lot {1}."
          each:
            - {button: Log turn, done: Turn logged, goals: "I've flipped the wheels on {2}. | Log a turn for {0}."}
            - {button: Mark ripe, done: Marked ripe, goals: "{0} is ready to eat. | Mark {1} as ripe."}
            - {button: Write off, danger: yes, done: Lot written off, goals: "Mites ruined the {0}. | Write off {1}."}
            - {switch: Lab hold, on: "Nothing from {1} leaves until the listeria test is back. | Place a lab hold on {0}.", off: "{0} tested clean. | Lift the lab hold from {1}."}
    - page: Intake > Milk deliveries
      controls:
        - rows: [High Garth Farm ; 640 litres ; D-902, Low Garth Farm ; 410 litres ; D-903, Beckfoot Goats ; 120 litres ; D-907, Raven Ewes ; 85 litres ; D-911]
          each:
            - {button: Accept load, done: Load accepted, goals: "The milk from {0} is good. | Accept {2}."}
            - {button: Reject load, done: Load rejected, goals: "{2} arrived warm, send it back. | Reject what {0} brought."}
    - page: Company > Team
      controls:
        - rows: [Edith Marsh ; Affineur, Pavel Novy ; Vat hand, Lena Oduya ; Packer, Sam Birk ; Driver]
          each:
            - {button: Resend invitation, done: Invitation sent, goals: "{0} never got the sign-up email. | Invite our {1} again."}
            - {button: Deactivate, danger: yes, done: User deactivated, goals: "{0} doesn't work here any more. | Deactivate the {1}'s login."}
            - {switch: Can sign off batches, on: "Trust {0} to approve batches. | Let the {1} sign off.", off: "{0} must not approve batches. | Remove sign-off rights from {0}."}
    - page: Company > Compliance
      controls:
        - {field: Approval mark, values: CU 041 | NY 227, goals: "Our hygiene stamp reads {value}. | Enter approval mark {value}."}
        - {choice: Keep records for, options: 2 years | 5 years | 10 years, goals: "The auditor wants {option} of paperwork. | Retain records for {option}."}
        - {switch: Raw milk warning on labels, on: Packs must say that the cheese is unpasteurised. | Print the raw milk warning., off: We pasteurise now so lose the warning. | Leave the raw milk warning off.}
        - {button: Archive season, done: Season archived, goals: Put last year's makes into storage. | Archive the season.}
    - page: My settings
      controls:
        - {choice: Acidity unit, options: pH | Dornic | Soxhlet-Henkel, goals: "I measure sourness in {option}. | Display acidity as {option}."}
        - {switch: Glove mode, about: Larger buttons, on: The buttons are too small for wet hands. | Turn on glove mode., off: Shrink the controls back to normal. | Leave glove mode.}
- app: Rootline
  language: en
  cannot: Delete Aunt Vera's comment. | Order a birth certificate from the registry. | Translate this Latin will.
  pages:
    - page: Research > Hints
      visit: Are there any new leads? | Check my hints.
      controls:
        - rows: [1891 census ; Josiah Peel, Ship manifest ; Rosa Kaminska, Parish baptism ; Ann Peel, Army pension ; Tobias Wren, Probate index ; Hester Wren]
          open: "Let me read the {0}. | See the record found for {1}."
          each:
            - {button: Attach, done: Record attached, goals: "The {0} really is our {1}. | Attach the {0} to the tree."}
            - {button: Maybe, done: Kept for later, goals: "I can't decide about the {0} yet. | Mark the hint for {1} as a maybe."}
            - {button: Ignore, done: Hint ignored, goals: "That {0} is about somebody else. | Ignore the hint for {1}."}
    - page: Tree > Sharing
      controls:
        - rows: [Vera Peel ; aunt, Martin Wren ; second cousin, Kasia Lis ; niece, Hugh Dacre ; researcher]
          each:
            - {choice: Access, options: Guest | Contributor | Editor, goals: "Make {0} a {option} on the tree. | My {1} should have {option} access."}
            - {switch: Sees living people, on: "{0} may view relatives who are still alive. | Show living people to my {1}.", off: "Hide living people from {0}. | My {1} should only see the dead."}
            - {button: Remove, danger: yes, done: Access removed, goals: "Stop sharing with {0}. | Shut my {1} out of the tree."}
    - page: Tree > Tree settings
      controls:
        - {field: Tree name, values: Peels of Lancashire | Wren and Kaminski, goals: "Call the tree '{value}'. | Rename it to {value}."}
        - {choice: Visibility, options: Public | Members only | Private, goals: "Make the tree {option}. | Visibility should be {option}.", says: {Private: Strangers must not find my family.}}
        - {button: Export GEDCOM, done: File prepared, goals: I want to load my family into another program. | Export a GEDCOM.}
        - {button: Delete tree, danger: yes, done: Tree deleted, goals: Scrap the whole family tree. | Delete this tree.}
    - page: Account > DNA
      controls:
        - {switch: Relative matching, on: Help me find genetic cousins. | Opt in to relative matching., off: I don't want unknown relatives to discover me. | Opt out of matching.}
        - {switch: Law enforcement comparison, on: The police may search against my DNA. | Allow law enforcement comparison., off: Keep my genes away from the police. | Refuse law enforcement comparison.}
        - {button: Destroy stored sample, danger: yes, done: Destruction requested, goals: Have the lab throw away my saliva. | Destroy my stored sample.}
    - page: Account > Display
      controls:
        - {choice: Married women listed by, options: Birth name | Married name | Both names, goals: "Show wives under {option}. | List married women by {option}."}
        - {switch: Surnames in capitals, on: Write family names in upper case. | Capitalise surnames., off: The shouting last names bother me. | No more surnames in capitals.}
        - {field: Legacy contact, values: Kasia Lis | Martin Wren, goals: "When I die, {value} should inherit my research. | Name {value} as my legacy contact."}
