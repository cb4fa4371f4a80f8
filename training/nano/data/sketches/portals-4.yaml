# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Modhollow
  language: en
  cannot: Delete the screenshot I posted yesterday. | Refund the base game I bought elsewhere. | Reset the password of my guild leader.
  pages:
    - page: Browse > Trending mods
      controls:
        - rows: [Better Village Lighting ; Emberfall ; Quill Maddox ; updated 2 May, Better Village Roads ; Emberfall ; Sora Venn ; updated 6 May, Realistic Cargo Weights ; Star Hauler ; Dex Arlo ; updated 9 May, Quiet Engine Sounds ; Star Hauler ; Pia Lorne ; updated 14 May, Four Season Crops ; Meadow Days ; Kit Amadi ; updated 20 May, Larger Backpack Slots ; Meadow Days ; Bo Henrik ; updated 27 May]
          open: Show me what '{0}' actually changes. | Open the {1} mod made by {2}.
          each:
            - {button: Install, done: Installed, goals: "Add '{0}' to my game so I can try it. | Install the {1} mod by {2}."}
            - {button: Uninstall, done: Uninstalled, goals: "'{0}' keeps crashing, so take it off my machine. | Uninstall the {1} mod that was {3}."}
            - {button: Endorse, done: Endorsed, goals: "Give '{0}' my public seal of approval. | Endorse the work {2} did for {1}."}
            - {button: Track, done: Tracking, goals: "Tell me when '{0}' gets a new version. | Track the mod that {2} {3}."}
    - page: Creator > Bug reports
      controls:
        - rows: [Crash when opening the map ; Ana Voss ; Castle Pack ; 1 June, Crash when saving the game ; Lee Tamura ; Castle Pack ; 3 June, Horses walk through fences ; Rob Ibe ; Stable Overhaul ; 4 June, Missing saddle textures ; Eva Kranz ; Stable Overhaul ; 8 June, Rain falls indoors ; Max Oduya ; Weather Plus ; 11 June, Thunder is far too loud ; Liv Berg ; Weather Plus ; 16 June]
          each:
            - {button: Mark fixed, done: Marked fixed, goals: "My latest patch solves '{0}', so close it. | Mark the {2} bug from {1} as fixed."}
            - {button: Reopen, done: Reopened, goals: "The problem '{0}' has come back again. | Reopen the report {1} filed on {3}."}
            - {button: Request logs, done: Logs requested, goals: "Ask {1} to send me their diagnostic files. | Request logs for the {2} report of {3}."}
            - {choice: Severity, options: Minor | Major | Critical, goals: "Treat '{0}' as a {option} problem. | Rate {1}'s report about {2} as {option}."}
    - page: Settings > Content filters
      controls:
        - {switch: Hide gore, on: I don't want to see blood and guts. | Hide any mods that are tagged with gore., off: Blood and guts don't bother me at all. | Stop hiding mods that are tagged with gore.}
        - {switch: Hide spoilers, on: Cover up anything that gives away the plot. | Hide the spoilers in descriptions and comments., off: I finished the story so show plot details. | Stop hiding spoilers in descriptions and comments.}
        - {switch: Hide translations, on: Leave out mods that only add other languages. | Hide the translations from my search results., off: Include mods that only add other languages. | Bring translations back into my search results.}
        - {switch: Hide abandoned mods, on: Leave out anything its author no longer maintains. | Hide the abandoned mods when I browse., off: Include things their authors no longer maintain. | Stop hiding abandoned mods when I browse.}
        - {choice: Default mod sort, options: Newest | Oldest | Top rated, goals: "List mods by {option} whenever I browse. | Make {option} the default order for mods."}
        - {choice: Default comment sort, options: Newest | Oldest | Top rated, goals: "Arrange discussion replies by {option} for me. | Make {option} the default order for comments."}
    - page: Creator > Permissions
      controls:
        - {switch: Allow reuploads, on: Others may host my files on different sites. | Allow reuploads of the mods I make., off: Nobody may host my files on different sites. | Forbid reuploads of the mods I make.}
        - {switch: Allow asset reuse, on: Others may borrow my models and textures. | Allow the reuse of my assets by others., off: Nobody may borrow my models and textures. | Forbid the reuse of my assets by others.}
        - {switch: Allow in collections, on: Curators may bundle my work with other mods. | Allow my mods to appear in collections., off: Curators must not bundle my work with others. | Keep my mods out of all collections.}
        - {field: Credit line, values: Made by Oakbyte | Art by Fenn, goals: "People who use my work should write '{value}'. | Change my credit line to '{value}'."}
        - {field: Tip link, values: tips.example/oak | jar.example/fenn, goals: "Fans can send me money at {value}. | Use {value} as my tip link."}
        - {field: Support link, values: help.example/oak | chat.example/fenn, goals: "Send players with problems to {value}. | Use {value} as my support link."}
    - page: Settings > Access
      controls:
        - {button: Regenerate API key, danger: yes, done: Key replaced, goals: My developer token leaked and I need another. | Regenerate the API key on my account.}
        - {button: Regenerate backup codes, done: Codes replaced, goals: I lost the printout for getting back in. | Give me a fresh set of backup codes.}
    - page: Collections
      controls:
        - {form: New collection, fields: {Title: Cosy Starter Set | Hard Mode Kit}, choices: {Game: Emberfall | Star Hauler}, submit: Create, done: Collection created, goals: "Start a {Game} bundle with the title '{Title}'. | Create a new collection and call it '{Title}'."}
    - page: Browse > Download history
      visit: Which files did I grab last month? | Let me look through my download history.
- app: Proceedia
  language: en
  cannot: Withdraw my hotel booking for the conference. | Delete a reviewer's comment on my paper. | Print my boarding pass for the flight.
  pages:
    - page: Reviewing > Invitations
      controls:
        - rows: [Teaching Fractions with Music ; Primary Education ; Chair Alma Ruiz ; due 5 February, Teaching Fractions with Games ; Primary Education ; Chair Ted Lowe ; due 9 February, Peer Feedback in Large Classes ; Higher Education ; Chair Nia Bello ; due 12 February, Captions and Lecture Recall ; Accessibility ; Chair Jan Smit ; due 16 February, Apprentices and Night Study ; Adult Learning ; Chair Wen Zhao ; due 21 February, Marking Essays in Pairs ; Higher Education ; Chair Ola Dahl ; due 27 February]
          open: Let me skim the abstract of '{0}' first. | Open the {1} submission that is {3}.
          each:
            - {button: Agree to review, done: Assigned, goals: "I am happy to referee '{0}'. | Agree to review the {1} paper {3}."}
            - {button: Decline, done: Declined, goals: "I have no time to referee '{0}'. | Decline the invitation from {2} in {1}."}
            - {button: Declare conflict, done: Conflict recorded, goals: "My own student wrote '{0}', so note that. | Declare a conflict on the {1} paper {3}."}
            - {button: Request extension, done: Extension requested, goals: "Ask {2} to give me some more time. | Request an extension for my review of '{0}'."}
    - page: Programme > Sessions
      controls:
        - rows: [Opening Keynote on Curiosity ; Great Hall ; Farah Idris ; Monday 09:00, Closing Keynote on Trust ; Great Hall ; Colm Reddy ; Wednesday 16:00, Designing Fair Rubrics ; Cedar Room ; Yuki Mori ; Monday 14:00, Panel on School Phones ; Maple Room ; Dara Quinn ; Tuesday 10:30, Early Career Lunch ; Garden Terrace ; Ian Mutua ; Tuesday 12:30, Poster Lightning Round ; Cedar Room ; Sue Parry ; Wednesday 11:00]
          each:
            - {button: Reserve seat, done: Seat reserved, goals: "Hold a place for me at '{0}'. | Reserve a seat in the {1} for {3}."}
            - {button: Release seat, done: Seat released, goals: "Somebody else can have my place at '{0}'. | Release my seat for {2}'s session in the {1}."}
            - {button: Get slides, done: Slides downloaded, goals: "I would like the deck that {2} presented. | Get the slides from the {1} session on {3}."}
    - page: Registration > Badge and needs
      controls:
        - {field: Name on badge, values: Dr Lee Amos | Lee Amos, goals: "My lanyard should introduce me as '{value}'. | Change the name on my badge to '{value}'."}
        - {field: Affiliation on badge, values: Norbury College | Open Schools Lab, goals: "My lanyard should say that I represent {value}. | Change my badge affiliation to '{value}'."}
        - {field: Name on invoice, values: Norbury Finance Office | Amos Consulting, goals: "The bill should be made out to {value}. | Change the name on the invoice to '{value}'."}
        - {choice: Lunch, options: Vegan | Halal | Gluten-free, goals: "My midday meals need to be {option}. | Put me down for a {option} lunch."}
        - {choice: Banquet meal, options: Vegan | Halal | Gluten-free, goals: "At the gala dinner I will eat {option}. | Put me down for a {option} banquet meal."}
        - {switch: Live captions, on: I am hard of hearing and need subtitles at talks. | Request live captions for the sessions I attend., off: I can manage without subtitles at the talks. | Cancel my request for live captions please.}
    - page: Registration > Networking
      controls:
        - {switch: Attendee list, on: Let other delegates see that I am coming. | Include me on the public attendee list., off: Other delegates need not know I am coming. | Leave me off the public attendee list.}
        - {switch: Meeting requests from attendees, on: Other delegates may book a chat with me. | Allow meeting requests from my fellow attendees., off: Stop other delegates booking chats with me. | Block meeting requests from my fellow attendees.}
        - {switch: Meeting requests from sponsors, on: Exhibiting companies may book a chat with me. | Allow meeting requests from the event sponsors., off: Stop exhibiting companies booking chats with me. | Block meeting requests from the event sponsors.}
        - {switch: Badge scanning, on: Stands may collect my details from my lanyard. | I consent to having my badge scanned., off: Stands must not collect details from my lanyard. | Opt me out of having my badge scanned.}
        - {switch: Room change alerts, on: Warn me if a talk moves somewhere else. | Turn on the alerts about room changes., off: Don't warn me when talks move somewhere else. | Turn off the alerts about room changes.}
        - {choice: Meeting length, options: 10 minutes | 20 minutes | 30 minutes, goals: "Keep my one-to-one chats to {option} each. | Set my usual meeting length to {option}."}
    - page: Author > Submissions
      controls:
        - {form: New submission, fields: {Title: Homework Without Tears | Reading in Two Languages}, choices: {Format: Talk | Poster}, submit: Submit, done: Submitted, goals: "Propose '{Title}' as a {Format} for the conference. | Send in my new paper titled '{Title}'."}
    - page: Registration > Documents
      controls:
        - {button: Visa letter, done: Letter ready, goals: The embassy wants proof that I was invited. | Generate a letter for my visa application.}
        - {button: Attendance certificate, done: Certificate ready, goals: My employer wants proof that I was there. | Generate my certificate of attendance for me.}
    - page: Venue
      visit: How do I get to the conference building? | Show me the information about the venue.
    - page: Author > Deadlines
      visit: When is the final version of my paper due? | Show me all the deadlines for authors.
- app: Inkletter
  language: en
  cannot: Delete the reply I sent to a reader. | Refund a subscription I bought on another site. | Translate my whole archive into German.
  pages:
    - page: Write > Posts
      controls:
        - rows: [What the Tide Leaves Behind ; Shore Notes ; Mara Dunn ; 3 September, What the Storm Took Away ; Shore Notes ; Eli Frost ; 10 September, An Hour with a Net Mender ; Interviews ; Mara Dunn ; 17 September, Five Soups for Cold Boats ; Galley ; Pip Oyama ; 24 September, The Harbour Vote Explained ; Local News ; Eli Frost ; 1 October, Your Letters About Gulls ; Mailbag ; Pip Oyama ; 8 October]
          open: Bring up the post titled '{0}'. | Open the {1} piece dated {3}.
          each:
            - {button: Add paywall, done: Paywalled, goals: "Only paying readers should get to see '{0}'. | Add a paywall to {2}'s {1} piece of {3}."}
            - {button: Remove paywall, done: Now free, goals: "Make '{0}' free for anyone to read. | Remove the paywall from the {1} post of {3}."}
            - {button: Send preview, done: Preview sent, goals: "Let me check how '{0}' looks in my inbox. | Send a preview of what {2} wrote on {3}."}
            - {switch: Comments, on: "Let readers discuss '{0}' underneath it. | Open comments on the {1} post from {3}.", off: "The discussion under '{0}' got nasty, so shut it. | Close comments on the {1} post from {3}."}
    - page: Audience > Subscribers
      controls:
        - rows: [Joan Ferris ; joan@quay.example ; Annual supporter ; joined 4 January, John Ferris ; john@quay.example ; Monthly supporter ; joined 9 February, Adaeze Uche ; ada@reef.example ; Free reader ; joined 15 March, Stig Moen ; stig@fjord.example ; Founding member ; joined 2 April, Carys Bevan ; carys@cove.example ; Free reader ; joined 21 May, Hiro Abe ; hiro@bay.example ; Annual supporter ; joined 30 June]
          each:
            - {button: Gift a month, done: Month gifted, goals: "Give {0} thirty days on the house. | Gift a month to the {2} who {3}."}
            - {button: Ban, danger: yes, done: Banned, goals: "{0} keeps abusing people and has to go. | Ban the subscriber whose address is {1}."}
            - {button: Unban, done: Ban lifted, goals: "{0} apologised, so let them back in. | Lift the ban on the {2} who {3}."}
    - page: Publication > Email identity
      controls:
        - {field: From name, values: The Shore Desk | Mara at Shore Notes, goals: "Issues should arrive looking like they came from '{value}'. | Change the from name to '{value}'."}
        - {field: From address, values: news@shore.example | desk@shore.example, goals: "Send all our issues out from {value}. | Change the from address to {value} please."}
        - {field: Reply-to address, values: mara@shore.example | post@shore.example, goals: "When readers write back, it should reach {value}. | Change the reply-to address to {value} please."}
        - {field: Header text, values: News from the quay | Salt and stories, goals: "Put '{value}' at the top of each issue. | Set the email header text to '{value}'."}
        - {field: Footer text, values: Thanks for reading | Written by the sea, goals: "Put '{value}' at the bottom of each issue. | Set the email footer text to '{value}'."}
        - {switch: Track opens, on: Measure how many people read each issue. | Start tracking the opens of our emails., off: Stop measuring whether people read each issue. | Turn off open tracking in our emails.}
        - {switch: Track clicks, on: Measure which links our readers actually follow. | Start tracking the clicks in our emails., off: Stop measuring which links our readers follow. | Turn off click tracking in our emails.}
    - page: Publication > Pricing
      controls:
        - {field: Monthly price, values: 5 | 8, goals: "Charge readers {value} for each month from now on. | Change our monthly price to {value} please."}
        - {field: Annual price, values: 50 | 80, goals: "A whole year should cost readers {value}. | Change our annual price to {value} please."}
        - {field: Founding price, values: 150 | 200, goals: "Ask {value} of people who join as founders. | Change our founding price to {value} please."}
        - {choice: Free trial, options: 7 days | 14 days | 30 days, goals: "Let newcomers read for {option} before paying. | Make our free trial last {option}."}
        - {switch: Student discount, on: Offer a cheaper rate to people at university. | Start offering a discount to students again., off: End the cheaper rate for people at university. | Stop offering any discount to students.}
        - {switch: Group discount, on: Offer a cheaper rate when teams join together. | Start offering a discount to groups again., off: End the cheaper rate for teams joining together. | Stop offering any discount to groups.}
    - page: Publication > Staff
      controls:
        - {form: Add writer, fields: {Email: tom@shore.example | bea@shore.example}, choices: {Role: Contributor | Editor}, submit: Invite, done: Invited, goals: "Bring {Email} on board as our new {Role}. | Invite {Email} to write for the newsletter."}
    - page: Audience > Growth
      visit: Where are our new readers coming from lately? | Show me how the audience has been growing.
    - page: Publication > Danger zone
      controls:
        - {button: Delete publication, danger: yes, done: Publication deleted, goals: Shut the newsletter down and erase it forever. | Delete this publication along with its archive.}
- app: Seatshare Commute
  language: en
  cannot: Cancel my monthly train pass. | Delete the rating a passenger gave me. | Renew my driving licence before it expires.
  pages:
    - page: Ride > Matches
      controls:
        - rows: [Elm Cross to Science Park ; Nora Blake ; Halden Labs ; Monday 07:40, Elm Cross to City Hospital ; Femi Ade ; County Health ; Monday 08:10, Westfold to Science Park ; Lars Ek ; Halden Labs ; Tuesday 07:15, Old Mill to Airport Cargo ; Gita Sen ; Swift Air ; Wednesday 05:50, Science Park to Elm Cross ; Cal Ward ; Nimbus Optics ; Thursday 17:30, Riverside to Town Hall ; Ines Mota ; Borough Offices ; Friday 08:25]
          open: Show me the route for '{0}'. | Open the trip {1} is driving on {3}.
          each:
            - {button: Request seat, done: Seat requested, goals: "Ask {1} for a lift on {3}. | Request a seat on the '{0}' run."}
            - {button: Cancel request, done: Request cancelled, goals: "I no longer need that lift from {1}. | Cancel my request for '{0}' on {3}."}
            - {button: Favourite driver, done: Favourited, goals: "I always enjoy riding with {1}, so remember that. | Favourite the {2} driver leaving {3}."}
            - {button: Block driver, danger: yes, done: Blocked, goals: "Never match me with {1} of {2} again. | Block whoever drives the '{0}' run."}
    - page: Drive > Passengers
      controls:
        - rows: [Tom Ashby ; Halden Labs ; Church Lane Corner ; 6 March, Tom Ashley ; County Health ; Retail Park Gate ; 7 March, Rina Gold ; Nimbus Optics ; Library Bus Stop ; 9 March, Musa Kane ; Swift Air ; North Station Steps ; 12 March, Edda Ruhl ; Halden Labs ; Canal Street Garage ; 14 March, Pavel Sokol ; Borough Offices ; Market Clock Tower ; 19 March]
          each:
            - {button: Confirm, done: Confirmed, goals: "Tell {0} there is room in my car. | Confirm the pickup at {2} on {3}."}
            - {button: Turn down, done: Turned down, goals: "My car is full, so say no to {0}. | Turn down the {1} passenger waiting at {2}."}
            - {button: Report no-show, done: Reported, goals: "{0} never appeared at the meeting point. | Report a no-show at {2} on {3}."}
    - page: Me > Ride preferences
      controls:
        - {switch: Pets welcome, on: I don't mind sharing the car with animals. | Show that pets are welcome on my rides., off: I am allergic so no animals in the car. | Show that pets are not welcome on my rides.}
        - {switch: Food welcome, on: People can eat breakfast in my car. | Show that food is welcome on my rides., off: I don't want anyone eating in my car. | Show that food is not welcome on my rides.}
        - {switch: Colleagues only, on: Match me just with people from my company. | Restrict my matches to colleagues only., off: Match me with people from other companies too. | Lift the colleagues only limit on my matches.}
        - {switch: Verified members only, on: Match me just with people whose ID was checked. | Restrict my matches to verified members., off: Match me with people without checked ID too. | Lift the verified members limit on my matches.}
        - {choice: Maximum detour, options: 5 minutes | 10 minutes | 15 minutes, goals: "I will drive up to {option} out of my way. | Set my maximum detour to {option} please."}
        - {choice: Maximum wait, options: 5 minutes | 10 minutes | 15 minutes, goals: "I will hang on {option} for late passengers. | Set my maximum wait to {option} please."}
    - page: Me > Commute
      controls:
        - {field: Home address, values: 8 Alder Row | 41 Kiln Street, goals: "I have moved and now live at {value}. | Change my home address to {value} please."}
        - {field: Work address, values: 2 Dock Road | 90 Campus Way, goals: "Our office has relocated to {value}. | Change my work address to {value} please."}
        - {field: Leave home at, values: "07:20 | 08:05", goals: "I now set off each morning at {value}. | Change the time I leave home to {value}."}
        - {field: Leave work at, values: "16:45 | 18:00", goals: "I now head back each evening at {value}. | Change the time I leave work to {value}."}
    - page: Me > Safety
      controls:
        - {switch: Share live trip, on: Let my trusted person watch where I am. | Share my live trip on every ride., off: My trusted person need not watch where I am. | Stop sharing my live trip on rides.}
        - {form: Add trusted contact, fields: {Name: Jo Marsh | Ken Obi, Phone: 555-0107 | 555-0155}, submit: Add, done: Contact added, goals: "Add {Name} on {Phone} as someone I trust. | In an emergency, {Name} should be told on {Phone}."}
    - page: Drive > My car
      controls:
        - {choice: Spare seats, options: Two | Three | Four, goals: "I have room for {option} passengers in my car. | Set the number of spare seats to {option}."}
    - page: Savings
      visit: How much fuel money have I saved by sharing? | Show me my carbon and cost savings.
    - page: Ride > Past trips
      visit: Who did I travel with last week? | Bring up the list of my past trips.
