# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Wordferry
  language: en
  cannot: Delete the glossary entry I added yesterday. | Dub this video with my own voice. | Remove another volunteer's badge from their page.
  pages:
    - page: Subtitle > Open videos
      controls:
        - rows: [How Vaccines Are Tested ; Open Health Films ; Portuguese ; due 3 May, How Vaccines Are Stored ; Open Health Films ; Swahili ; due 8 May, Building a Clay Stove ; Village Works ; French ; due 12 May, Know Your Tenant Rights ; Fair Homes Network ; Polish ; due 19 May, Fractions on a Number Line ; Free Classroom ; Turkish ; due 24 May, Saving Seeds for Spring ; Village Works ; Hindi ; due 30 May]
          open: Let me watch '{0}' before I decide. | Open the {2} job from {1}.
          each:
            - {button: Assign to me, done: Assigned, goals: "I will do the subtitles for '{0}'. | Assign the {2} video from {1} to me."}
            - {button: Unassign, done: Unassigned, goals: "I can't finish '{0}', so hand it back. | Unassign me from the {2} video {3}."}
            - {button: Download transcript, done: Downloaded, goals: "Get me the spoken text of '{0}'. | Download the transcript for the {1} video {3}."}
    - page: Subtitle > Review queue
      controls:
        - rows: [Washing Hands Properly ; Lucia Prado ; Spanish ; 2 April, Boiling Water Safely ; Luca Prato ; Italian ; 5 April, Opening a Bank Account ; Emre Kaya ; Turkish ; 9 April, Reading a Payslip ; Zofia Mazur ; Polish ; 13 April, Fixing a Bicycle Chain ; Juma Ali ; Swahili ; 18 April, First Day at School ; Odile Roux ; French ; 26 April]
          each:
            - {button: Approve, done: Approved, goals: "The subtitles for '{0}' are good to go. | Approve the {2} work by {1}."}
            - {button: Send back, done: Returned, goals: "'{0}' has mistakes and needs another pass. | Send back what {1} submitted on {3}."}
            - {button: Award badge, done: Badge awarded, goals: "Recognise {1} for doing an excellent job. | Award a badge for the {2} version of '{0}'."}
    - page: Me > Editor options
      controls:
        - {switch: Pause while typing, on: Stop the video whenever I start to write. | Turn on the pause while typing option., off: Keep the video running as I write. | Turn off the pause while typing option.}
        - {switch: Machine suggestions, on: Offer me an automatic draft of each line. | Show machine suggestions in the editor., off: I would rather translate each line from scratch. | Hide machine suggestions in the editor.}
        - {switch: Glossary suggestions, on: Offer me the agreed terms as I go. | Show glossary suggestions in the editor., off: Stop offering me the agreed terms as I go. | Hide glossary suggestions in the editor.}
        - {choice: Subtitle text size, options: Small | Medium | Large, goals: "Make the words over the video {option}. | Set the subtitle text size to {option}."}
        - {choice: Editor text size, options: Small | Medium | Large, goals: "Make the words in my typing box {option}. | Set the editor text size to {option}."}
        - {field: Characters per line, values: 37 | 42, goals: "Warn me when a line exceeds {value} letters. | Set the characters per line to {value}."}
    - page: Me > Profile
      controls:
        - {choice: Translate from, options: English | French | Hindi, goals: "Give me videos that are spoken in {option}. | I want to translate from {option} now."}
        - {choice: Translate into, options: English | French | Hindi, goals: "I will be writing my subtitles in {option}. | I want to translate into {option} now."}
        - {field: Credit name, values: R. Imani | Rosa I., goals: "Thank me as '{value}' at the end of videos. | Change my credit name to '{value}'."}
        - {field: Username, values: rosa_subs | imani22, goals: "I want to log in as {value} in future. | Change my username to {value} please."}
        - {field: Weekly hours, values: 2 | 6, goals: "I can spare {value} hours each week. | Set my weekly hours to {value} please."}
        - {switch: Mentor newcomers, on: I am willing to coach beginners here. | List me as a mentor for newcomers., off: I have no time to coach beginners. | Stop listing me as a mentor for newcomers.}
    - page: Me > Recognition
      controls:
        - {button: Request reference, done: Requested, goals: I need a letter about my volunteering for an employer. | Request a reference from the project team.}
    - page: Community > Teams
      controls:
        - {form: Start a team, fields: {Team name: Lisbon Captioners | Night Owls}, submit: Create, done: Team created, goals: "Set up a volunteer group called '{Team name}'. | Start a team with the name '{Team name}'."}
    - page: Community > Style guide
      visit: What are the rules for breaking long lines? | Open the style guide for subtitlers please.
    - page: Community > Leaderboard
      visit: Who has subtitled the most minutes this month? | Show me the leaderboard of all volunteers.
- app: Homeswitch Holidays
  language: en
  cannot: Cancel my flight to the exchange. | Delete the review a guest wrote about us. | Sell my house through this site.
  pages:
    - page: Exchanges > Proposals
      controls:
        - rows: [Stone Cottage by the Loch ; Morag Bain ; Oban ; 4 July, Stone Farmhouse with Pool ; Luc Perrin ; Nimes ; 11 July, Canal Loft with Bicycles ; Sanne Kok ; Utrecht ; 25 July, Beach Cabin among Pines ; Rui Neves ; Aveiro ; 1 August, Family Flat near the Zoo ; Eva Horak ; Prague ; 15 August, Ski Chalet with Sauna ; Urs Meier ; Chur ; 20 December]
          open: Show me the pictures of the '{0}'. | Open the proposal from {1} in {2}.
          each:
            - {button: Accept swap, done: Accepted, goals: "We would love to stay at the '{0}'. | Accept the swap with {1} starting {3}."}
            - {button: Decline swap, done: Declined, goals: "Say no thanks to the '{0}'. | Decline the {2} swap that starts on {3}."}
            - {button: Request video call, done: Call requested, goals: "I want to meet {1} on camera first. | Request a video call about the home in {2}."}
    - page: Explore > Saved homes
      controls:
        - rows: [Treehouse above the River ; Kai Lomu ; Nelson ; sleeps 2, Townhouse on the Square ; Pilar Gil ; Seville ; sleeps 6, Houseboat near the Market ; Arjun Das ; Kochi ; sleeps 4, Red Barn with Ponies ; Elsa Nyman ; Lund ; sleeps 8, Studio under the Eaves ; Remy Blanc ; Lyon ; sleeps 3, Adobe Home with Courtyard ; June Tso ; Taos ; sleeps 5]
          each:
            - {button: Propose swap, done: Proposed, goals: "Ask {1} whether they would trade homes with us. | Propose a swap with the '{0}'."}
            - {button: Unsave, done: Removed, goals: "Take the '{0}' off our shortlist. | Unsave the {2} home that {3}."}
            - {switch: Date alerts, on: "Tell me when the '{0}' becomes free. | Turn on date alerts for {1}'s home in {2}.", off: "Stop telling me when the '{0}' is free. | Turn off date alerts for {1}'s home in {2}."}
    - page: Our home > House rules
      controls:
        - {switch: Children allowed, on: Families with kids are welcome to stay. | Say that children are allowed in our home., off: Our place is only suitable for adults. | Say that children are not allowed here.}
        - {switch: Pets allowed, on: Guests are welcome to bring their dog. | Say that pets are allowed in our home., off: Guests must leave their animals at home. | Say that pets are not allowed here.}
        - {switch: Pet care needed, on: Guests will have to feed our cat. | Say that pet care is needed here., off: Guests no longer have to feed our cat. | Say that no pet care is needed.}
        - {switch: Car included, on: Guests may drive our vehicle while they stay. | Include our car in the home swap., off: Guests may not drive our vehicle at all. | Leave our car out of the home swap.}
        - {choice: Minimum stay, options: 3 nights | 7 nights | 14 nights, goals: "Guests must come for at least {option}. | Set our minimum stay to {option} please."}
        - {choice: Maximum stay, options: 7 nights | 14 nights | 28 nights, goals: "Guests may come for at most {option}. | Set our maximum stay to {option} please."}
    - page: Our home > Guest guide
      controls:
        - {field: Wi-Fi name, values: Larkhouse | Attic5G, goals: "Tell guests our wireless network is called {value}. | Change the Wi-Fi name in the guide to {value}."}
        - {field: Local contact, values: Mrs Adler | Ben next door, goals: "If something breaks, guests should ask {value}. | Name {value} as our local contact."}
    - page: Our home > Availability
      controls:
        - {form: Add dates, fields: {From: 3 June | 9 August, To: 24 August | 1 September}, submit: Add, done: Dates added, goals: "Our house is free from {From} until {To}. | Add the dates {From} to {To} to our calendar."}
    - page: Membership > Verification
      controls:
        - {button: Verify address, done: Letter sent, goals: Prove to other members that we really live here. | Start the check to verify our address.}
    - page: Membership > Points
      visit: How many guest points have we got left? | Show me the balance of our points.
    - page: Exchanges > Past
      visit: Where have we stayed in previous years? | Bring up the list of our past exchanges.
- app: Fieldnotes Wild
  language: en
  cannot: Delete the identification someone added to my moth. | Order a new pair of binoculars. | Remove a species from the national list.
  pages:
    - page: Identify > Recent sightings
      controls:
        - rows: [Great Spotted Woodpecker ; Hazel Copse ; Ivor Lane ; 2 April, Lesser Spotted Woodpecker ; Abbey Woods ; Suki Rao ; 4 April, Common Blue Butterfly ; Chalk Down ; Ned Obi ; 9 April, Holly Blue Butterfly ; Church Yard ; Tova Lind ; 13 April, Early Purple Orchid ; Abbey Woods ; Marc Duval ; 20 April, Young Grass Snake ; Mill Pond ; Asha Noor ; 27 April]
          open: Let me see the photos of the {0}. | Open what {2} saw at {1}.
          each:
            - {button: Agree, done: Agreed, goals: "That really is a {0}, so back it up. | Agree with the sighting {2} made on {3}."}
            - {button: Disagree, done: Disagreed, goals: "I doubt that is a {0} at all. | Disagree with the {1} record from {3}."}
            - {button: Follow observer, done: Following, goals: "Show me whatever {2} spots in future. | Follow the person who found the {0}."}
    - page: Community > Surveys
      controls:
        - rows: [Garden Bird Count ; Feather Trust ; Joan Pike ; January, Garden Moth Count ; Night Wings ; Ali Reza ; July, Toad Crossing Patrol ; Pond Watch ; Cy Moran ; March, Roadside Flower Census ; Verge Friends ; Ida Koch ; June, River Bat Transect ; Night Wings ; Lem Osei ; August, Autumn Fungus Foray ; Woodland Circle ; Pia Roos ; October]
          each:
            - {button: Join, done: Joined, goals: "I would like to help with the {0}. | Join the survey {1} runs in {3}."}
            - {button: Leave, done: Left, goals: "I can no longer help with the {0}. | Leave the {3} survey led by {2}."}
            - {button: Get recording sheet, done: Downloaded, goals: "I need the paper form for the {0}. | Get the recording sheet for {2}'s {3} survey."}
    - page: Settings > Privacy
      controls:
        - {switch: Blur home sightings, on: Don't reveal where I live through my garden records. | Blur the location of my home sightings., off: Exact positions are fine for my garden records. | Stop blurring the location of home sightings.}
        - {switch: Blur nest sites, on: Protect breeding birds by hiding exactly where they are. | Blur the location of any nest sites., off: Show exactly where I found breeding birds. | Stop blurring the location of nest sites.}
        - {switch: Share with researchers, on: Scientists may use the records I make. | Share all my sightings with the researchers., off: Scientists may not use the records I make. | Stop sharing my sightings with the researchers.}
        - {choice: Photo licence, options: Public domain | Attribution | All rights reserved, goals: "Release my pictures under '{option}' from now on. | Change my photo licence to '{option}'."}
        - {choice: Sound licence, options: Public domain | Attribution | All rights reserved, goals: "Release my audio recordings under '{option}'. | Change my sound licence to '{option}'."}
        - {field: Recorder name, values: B. Finch | Bryony Finch, goals: "Credit my observations to {value} from now on. | Change my recorder name to {value}."}
    - page: Settings > Alerts
      controls:
        - {switch: Rare birds nearby, on: Tell me when an unusual bird turns up locally. | Turn on alerts for rare birds nearby., off: I have given up chasing unusual birds. | Turn off alerts for rare birds nearby.}
        - {switch: Rare plants nearby, on: Tell me when an unusual flower is found locally. | Turn on alerts for rare plants nearby., off: I needn't hear about unusual flowers locally. | Turn off alerts for rare plants nearby.}
        - {choice: Radius, options: 5 km | 20 km | 50 km, goals: "Only alert me to things within {option}. | Set my alert radius to {option} please."}
    - page: My records > Sightings
      controls:
        - {form: Add sighting, fields: {Species: Barn Owl | Brown Hare, Place: Long Meadow | Quarry Lane}, submit: Add, done: Recorded, goals: "I just saw a {Species} at {Place}. | Add a sighting of a {Species} to my records."}
    - page: My records > Backup
      controls:
        - {button: Export CSV, done: File ready, goals: Give me a spreadsheet of everything I have seen. | Export all of my records as CSV.}
    - page: My records > Life list
      visit: How many different species have I ever seen? | Bring up my life list for me.
    - page: Identify > Guides
      visit: I need help telling similar gulls apart. | Take me to the species identification guides.
