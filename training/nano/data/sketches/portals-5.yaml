# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Chalkswap
  language: en
  cannot: Delete a pupil from my class register. | Refund the laminator I bought in August. | Remove the preview from another teacher's worksheet.
  pages:
    - page: Browse > Resources
      controls:
        - rows: [Roman Roads Map Activity ; History ; Aileen Shaw ; Brook Primary, Roman Baths Reading Pack ; History ; Dev Kapoor ; Hillcrest Academy, Long Division Step Cards ; Maths ; Nell Foy ; Brook Primary, Life Cycle of a Frog ; Science ; Obi Nwosu ; Marsh Lane School, Persuasive Letter Frames ; English ; Tara Lisle ; Hillcrest Academy, Rhythm Clapping Games ; Music ; Jens Holt ; Marsh Lane School]
          open: Let me have a closer look at '{0}'. | Open the {1} resource made by {2}.
          each:
            - {button: Add to basket, done: In basket, goals: "I want to buy '{0}' for my class. | Add the {1} resource from {3} to my basket."}
            - {button: Add to wish list, done: On wish list, goals: "Remember '{0}' for when I have some budget. | Put {2}'s {1} resource on my wish list."}
            - {button: Follow seller, done: Following, goals: "Tell me whenever {2} uploads something new. | Follow the teacher who made '{0}'."}
            - {button: Unfollow seller, done: Unfollowed, goals: "I have seen enough uploads from {2} at {3}. | Unfollow the teacher who made '{0}'."}
    - page: My store > Reviews
      controls:
        - rows: [Saved my Monday morning ; Kay Dunne ; Phonics Bingo Set ; 2 October, Answer key has errors ; Ravi Menon ; Algebra Starter Pack ; 5 October, My class loved it ; Jo Petrie ; Volcano Model Guide ; 9 October, Too hard for beginners ; Sal Ortiz ; Algebra Stretch Pack ; 14 October, Prints badly in grey ; Wim Claes ; World Flags Poster ; 20 October, Perfect for cover lessons ; Ama Boateng ; Poetry Puzzle Book ; 28 October]
          each:
            - {button: Showcase, done: Showcased, goals: "Put the review '{0}' on my shop front. | Showcase what {1} said about the {2}."}
            - {button: Dispute, done: Dispute opened, goals: "The review '{0}' is unfair, so challenge it. | Dispute the review {1} left on {3}."}
            - {button: Send free update, done: Update sent, goals: "Give {1} the corrected version at no charge. | Send a free update to whoever reviewed the {2}."}
    - page: Account > Teaching profile
      controls:
        - {field: School name, values: Fenside Junior | Oakway High, goals: "I have started teaching at {value} this term. | Change my school name to '{value}'."}
        - {field: Store name, values: Miss Bee Prints | The Tidy Desk, goals: "Buyers should know my shop as '{value}'. | Change my store name to '{value}'."}
        - {field: Years teaching, values: 6 | 15, goals: "I have been in the classroom for {value} years. | Update my years of teaching to {value}."}
        - {choice: Main subject, options: Maths | Science | Art, goals: "Most of my timetable is now {option}. | Set my main subject to {option} please."}
        - {choice: Second subject, options: Maths | Science | Art, goals: "I also teach a little {option} on the side. | Set my second subject to {option} please."}
        - {switch: Show my school, on: Let buyers see where it is I teach. | Show my school on my public profile., off: Buyers should not know where it is I teach. | Hide my school from my public profile.}
    - page: Account > Messages from us
      controls:
        - {switch: Each sale, on: Tell me every time somebody buys my work. | Send me a message for each sale., off: Don't tell me every time somebody buys something. | Stop sending a message for each sale.}
        - {switch: Weekly sales summary, on: Give me a roundup of takings every week. | Start sending me the weekly sales summary., off: I never read the roundup of my takings. | Stop sending me the weekly sales summary.}
        - {switch: Wish list price drops, on: Tell me when something I want gets cheaper. | Alert me to price drops on my wish list., off: Don't tell me when things I want get cheaper. | Stop the price drop alerts for my wish list.}
        - {switch: Updates to purchases, on: Tell me when a worksheet I bought is revised. | Notify me about updates to my purchases., off: Don't tell me when worksheets I bought are revised. | Stop notifying me about updates to purchases.}
        - {switch: Buyer questions, on: Tell me when a customer asks me something. | Turn on the notifications for buyer questions., off: Don't tell me when customers ask me things. | Turn off the notifications for buyer questions.}
        - {switch: Seasonal ideas, on: Send me lesson inspiration before each holiday. | Subscribe me to the seasonal ideas mailing., off: I don't need lesson inspiration for the holidays. | Unsubscribe me from the seasonal ideas mailing.}
    - page: My store > Bundles
      controls:
        - {form: New bundle, fields: {Bundle name: Autumn Maths Box | First Week Kit, Price: 9 | 14}, submit: Create, done: Bundle created, goals: "Sell a package called '{Bundle name}' for {Price}. | Create a new bundle named '{Bundle name}'."}
    - page: My store > Royalties
      controls:
        - {button: Request payout, done: Payout requested, goals: Send me the money my worksheets have earned. | Request a payout of my royalties now.}
    - page: Purchases
      visit: Where are the worksheets I already paid for? | Show me all of my past purchases.
    - page: Browse > Free this week
      visit: Is there anything I can get without paying? | Show me the resources that are free this week.
- app: Kinloom
  language: en
  cannot: Delete my cousin's copy of the family tree. | Order a birth certificate from the registry. | Change the ethnicity estimate in my results.
  pages:
    - page: Research > Hints
      controls:
        - rows: [Passenger List of the Aurelia ; Edith Marlow ; Port Records Office ; 1908, Passenger List of the Corinna ; Edwin Marlow ; Port Records Office ; 1911, Parish Baptism Register ; Silas Thorne ; Diocese of Wexley ; 1842, Coal Miners Wage Book ; Idwal Rees ; Valley Museum ; 1887, Army Enlistment Papers ; Arthur Penn ; Military Archive ; 1915, Wedding Notice in the Gazette ; Clara Voight ; County Library ; 1926]
          open: Let me see the scan of the '{0}'. | Open the {3} record that mentions {1}.
          each:
            - {button: Attach to tree, done: Attached, goals: "The '{0}' really is my ancestor, so link it. | Attach the {3} record for {1} to my tree."}
            - {button: Reject hint, done: Rejected, goals: "The '{0}' is about a different family. | Reject the {2} hint about {1}."}
            - {button: Decide later, done: Set aside, goals: "I am unsure about the '{0}', so set it aside. | I will decide later on the {3} hint for {1}."}
            - {button: Request transcription, done: Requested, goals: "I can't read the handwriting in the '{0}'. | Request a transcription of the {3} {2} record."}
    - page: DNA > Relatives
      controls:
        - rows: [Harriet Marlow ; Second cousin ; Marlow Family Tree ; Halifax, Harry Marlowe ; Third cousin ; Marlowes of the Coast ; Perth, Gwyn Rees ; Second cousin ; Valley Roots ; Swansea, Lotte Voight ; Fourth cousin ; Voight and Kin ; Bremen, Dale Thorne ; Half uncle ; Thorne Ancestors ; Boise, Isla Penn ; Third cousin ; Penn Lineage ; Dunedin]
          each:
            - {button: Hide match, done: Hidden, goals: "I would rather not see {0} among my relatives. | Hide the {1} who lives in {3}."}
            - {button: Unhide match, done: Shown, goals: "Bring {0} back into my list of relatives. | Unhide the {1} who lives in {3}."}
            - {button: Ask to see tree, done: Request sent, goals: "See whether {0} will show me their research. | Ask for permission to view '{2}'."}
            - {choice: Side, options: Maternal | Paternal, goals: "{0} belongs to my {option} line, so note that. | Label the {1} from {3} as {option}."}
    - page: DNA > Consent
      controls:
        - {switch: Relative matching, on: Let people who share my genes find me. | Opt me in to matching with relatives., off: People who share my genes should not find me. | Opt me out of matching with relatives.}
        - {switch: Medical research, on: Scientists may use my genes to study disease. | I consent to taking part in medical research., off: Scientists may not use my genes to study disease. | Withdraw my consent for any medical research.}
        - {switch: Police matching, on: Detectives may compare my genes with case evidence. | Opt me in to matching by the police., off: Detectives must not compare my genes with evidence. | Opt me out of matching by the police.}
        - {switch: Show origins to matches, on: Let my cousins see where my ancestors came from. | Show my origins to all of my matches., off: Cousins need not see where my ancestors came from. | Hide my origins from all of my matches.}
        - {button: Destroy sample, danger: yes, done: Destruction ordered, goals: Have the lab dispose of my saliva tube. | Destroy the physical sample that I sent in.}
        - {button: Delete results, danger: yes, done: Results deleted, goals: Erase my genetic data from your computers. | Delete the results of my DNA test.}
    - page: Tree > Settings
      controls:
        - {field: Tree name, values: Marlows and Reeses | Our Long Line, goals: "Call my whole family chart '{value}' from now on. | Change the tree name to '{value}'."}
        - {field: Home person, values: Edith Marlow | Idwal Rees, goals: "The chart should always start from {value}. | Make {value} the home person of my tree."}
        - {choice: Living people visible to, options: Only me | Invited family | All members, goals: "Show relatives who are still alive to {option}. | Make living people visible to {option}."}
        - {choice: Deceased people visible to, options: Only me | Invited family | All members, goals: "Show ancestors who have died to {option}. | Make deceased people visible to {option}."}
        - {choice: Photos visible to, options: Only me | Invited family | All members, goals: "Show our old family pictures to {option}. | Make the photos visible to {option}."}
        - {switch: Show maiden names, on: List women under the surnames they were born with. | Show maiden names throughout the family tree., off: List women under their married surnames instead. | Stop showing maiden names in the tree.}
    - page: Tree > People
      controls:
        - {form: Add person, fields: {Full name: Mabel Thorne | Owen Rees, Birth year: 1899 | 1931}, submit: Add, done: Person added, goals: "Add {Full name}, born in {Birth year}, to my tree. | I discovered a new ancestor named {Full name}."}
    - page: Tree > Backup
      controls:
        - {button: Export GEDCOM, done: File ready, goals: I want my tree as a file for other software. | Export the whole family tree as GEDCOM.}
    - page: DNA > Origins
      visit: Which parts of the world do I come from? | Show me the map of my origins.
    - page: Research > Archives
      visit: What record collections am I able to search? | Take me to the catalogue of archives.
- app: Guildcard Members
  language: en
  cannot: Cancel my colleague's membership for her. | Delete my answer from the pay survey. | Change the date of the annual general meeting.
  pages:
    - page: Development > Courses
      controls:
        - rows: [Ethics in Daily Practice ; Standards Board ; Helen Achterberg ; 7 January, Ethics for New Managers ; Standards Board ; Paul Nkemelu ; 14 January, Writing Expert Reports ; Legal Panel ; Sian Probert ; 22 January, Negotiating Your Salary ; Careers Service ; Amit Lal ; 3 February, Fire Safety Refresher ; Technical Group ; Bea Lindo ; 11 February, Chairing Difficult Meetings ; Careers Service ; Rolf Maier ; 25 February]
          open: What does the course '{0}' cover? | Open the {1} course running on {3}.
          each:
            - {button: Enrol, done: Enrolled, goals: "Get me a place on '{0}'. | Enrol me in the course {2} teaches on {3}."}
            - {button: Drop, done: Dropped, goals: "Give up my place on '{0}'. | Drop the {1} course I have on {3}."}
            - {button: Log as CPD, done: Logged, goals: "Count '{0}' towards my yearly training hours. | Log {2}'s {1} course as CPD."}
            - {choice: Attendance, options: In person | Online, goals: "I will be taking '{0}' {option}. | Switch me to {option} for {2}'s course on {3}."}
    - page: Billing > Invoices
      controls:
        - rows: [Annual Membership Dues ; GC-7710 ; £240 ; 1 April, Annual Journal Supplement ; GC-7718 ; £36 ; 2 April, Spring Conference Ticket ; GC-7802 ; £180 ; 19 April, Chartership Assessment Fee ; GC-7955 ; £320 ; 6 June, Regional Dinner Booking ; GC-8031 ; £55 ; 12 July, Replacement Member Card ; GC-8140 ; £8 ; 30 August]
          each:
            - {button: Pay, done: Paid, goals: "Settle what I owe for the {0}. | Pay the {2} invoice dated {3}."}
            - {button: Query, done: Query raised, goals: "The charge for the {0} looks wrong to me. | Raise a query about invoice {1} for {2}."}
            - {button: Send to employer, done: Forwarded, goals: "My company covers the {0}, so forward it. | Send invoice {1} from {3} to my employer."}
            - {button: Download PDF, done: Downloaded, goals: "I need a copy of the {0} bill. | Download the {2} invoice from {3}."}
    - page: Membership > Contact details
      controls:
        - {field: Work email, values: kim@firm.example | k.roe@works.example, goals: "At the office I am now reached on {value}. | Change my work email to {value} please."}
        - {field: Personal email, values: kim@home.example | roe@post.example, goals: "My private mailbox has changed to {value}. | Change my personal email to {value} please."}
        - {field: Work phone, values: 555-0102 | 555-0149, goals: "My desk line at the office is now {value}. | Change my work phone to {value} please."}
        - {field: Home phone, values: 555-0171 | 555-0138, goals: "The landline at my house is now {value}. | Change my home phone to {value} please."}
        - {choice: Send post to, options: Home | Work, goals: "Deliver my letters to my {option} address. | I would like post sent to {option} instead."}
        - {choice: Branch, options: Northern | Midlands | Overseas, goals: "Transfer me to the {option} regional group. | My local branch should now be {option}."}
    - page: Membership > Public register
      controls:
        - {switch: Show employer, on: Let the public see who I work for. | Show my employer on the register entry., off: The public need not see who I work for. | Hide my employer on the register entry.}
        - {switch: Show qualifications, on: Let the public see my degrees and diplomas. | Show my qualifications on the register entry., off: Keep my degrees and diplomas out of view. | Hide my qualifications on the register entry.}
        - {switch: Show phone, on: Let the public see a number to ring me. | Show my phone on the register entry., off: Strangers keep ringing the number you list for me. | Hide my phone on the register entry.}
        - {switch: Taking new clients, on: Tell the public I have room for more work. | Show that I am taking new clients., off: Tell the public that my books are full. | Show that I am not taking new clients.}
        - {switch: Expert witness, on: Let lawyers know I can testify in court. | List me as an available expert witness., off: I no longer wish to testify in court. | Stop listing me as an expert witness.}
        - {field: Specialism, values: Historic bridges | Flood defences, goals: "Tell the public my expertise is in '{value}'. | Change my listed specialism to '{value}'."}
    - page: Membership > Status
      controls:
        - {button: Take career break, done: Membership paused, goals: Pause my dues while I am on parental leave. | Put my membership on a career break.}
        - {button: Resign, danger: yes, done: Resignation received, goals: I want to leave the association for good. | Please accept my resignation as a member.}
    - page: Support > Advice
      controls:
        - {form: Ask an adviser, fields: {Subject: Unpaid overtime | Contract changes}, submit: Send, done: Enquiry sent, goals: "I need some guidance about '{Subject}' at work. | Ask an adviser to contact me about '{Subject}'."}
    - page: Governance
      visit: Who sits on the association's council this year? | Show me how the association is governed.
    - page: Development > Journal
      visit: I want to read this month's professional magazine. | Take me to the latest journal issue.
- app: Stemroom
  language: en
  cannot: Delete the comment I left on the chorus. | Book a rehearsal studio for Saturday. | Remove my song from a radio playlist.
  pages:
    - page: Sessions > Contributions
      controls:
        - rows: [Warm Bass Take Two ; Paper Lanterns ; Jude Okoro ; 3 May, Warm Bass Take Three ; Paper Lanterns ; Jude Okoro ; 4 May, Brushed Drum Groove ; Slow Ferry ; Mika Rautio ; 8 May, High Harmony Vocal ; Slow Ferry ; Cora Diaz ; 12 May, Muted Trumpet Solo ; Neon Orchard ; Wes Tilden ; 17 May, Tape Echo Guitar ; Neon Orchard ; Anouk Bos ; 23 May]
          open: Let me inspect the waveform of '{0}'. | Open the part {2} uploaded on {3}.
          each:
            - {button: Add to mix, done: Added to mix, goals: "'{0}' sounds great, so use it in the song. | Add the {1} part from {3} to the mix."}
            - {button: Remove from mix, done: Removed from mix, goals: "The song is better without '{0}' in it. | Remove {2}'s part of {3} from the mix."}
            - {button: Request retake, done: Retake requested, goals: "Ask for '{0}' to be recorded again. | Request a retake of what {2} sent on {3}."}
            - {field: Royalty share, values: 5 | 15, goals: "Give {value} percent of the earnings for '{0}'. | Set a {value} percent share for {2}'s part of {3}."}
    - page: Community > Open calls
      controls:
        - rows: [Cellist for a Folk Ballad ; The Wicker Hens ; Bristol ; ends 2 June, Singer for a Folk Ballad ; Tin Chapel ; Galway ; ends 6 June, Drummer for a Punk Single ; Loud Laundry ; Detroit ; ends 11 June, Lyricist for a Lullaby ; Moth and Moon ; Oslo ; ends 15 June, Mixer for a Live Album ; Brass Tram ; Lisbon ; ends 21 June, Pianist for a Film Cue ; Grey Reel ; Toronto ; ends 29 June]
          each:
            - {button: Audition, done: Audition sent, goals: "Put me forward as the '{0}'. | Audition for {1}, the act from {2}."}
            - {button: Withdraw audition, done: Withdrawn, goals: "I can't be the '{0}' after all. | Withdraw my audition for the {2} call that {3}."}
            - {button: Bookmark, done: Bookmarked, goals: "Keep '{0}' somewhere I can find it later. | Bookmark the call from {1} that {3}."}
    - page: Artist > Profile
      controls:
        - {field: Stage name, values: June Static | Low Harbour, goals: "I perform as '{value}' these days, update that. | Change my stage name to '{value}'."}
        - {field: Name in credits, values: June Alder | J. M. Alder, goals: "Liner notes should list me as {value}. | Change my name in the credits to {value}."}
        - {field: Influences, values: Delta blues | Nordic jazz, goals: "Say that my sound is inspired by {value}. | Put '{value}' down as my influences."}
        - {choice: Main instrument, options: Guitar | Piano | Voice, goals: "What I am best at is {option}, so show that. | Set my main instrument to {option} please."}
        - {choice: Second instrument, options: Guitar | Piano | Voice, goals: "Mention that I also dabble in {option}. | Set my second instrument to {option} please."}
        - {switch: Paid work only, on: I will not play for free any longer. | Show that I take paid work only., off: I am willing to play for free again. | Remove the paid work only label from me.}
    - page: Artist > Rights
      controls:
        - {switch: Allow remixes, on: Others may rework my songs into new versions. | Allow remixes of the tracks I release., off: Nobody may rework my songs into new versions. | Forbid remixes of the tracks I release.}
        - {switch: Allow sampling, on: Others may lift short clips from my songs. | Allow sampling of the tracks I release., off: Nobody may lift short clips from my songs. | Forbid sampling of the tracks I release.}
        - {switch: Allow commercial use, on: Businesses may put my music in their adverts. | Allow commercial use of all my tracks., off: Businesses must not put my music in adverts. | Forbid commercial use of all my tracks.}
        - {switch: Allow stem downloads, on: Listeners may save my separate instrument files. | Allow people to download my stems., off: Listeners must not save my separate instrument files. | Stop people from downloading my stems.}
        - {choice: Preview format, options: MP3 | WAV | FLAC, goals: "Play teasers of my songs as {option} files. | Change the preview format over to {option}."}
        - {choice: Master format, options: MP3 | WAV | FLAC, goals: "Deliver my finished songs as {option} files. | Change the master format over to {option}."}
    - page: Sessions > Songs
      controls:
        - {form: New song, fields: {Working title: Glass Meadow | Half Past Blue, Tempo: 92 | 128}, submit: Create, done: Song created, goals: "Start a track called '{Working title}' at {Tempo} BPM. | Create a new song with the title '{Working title}'."}
    - page: Account > Storage
      controls:
        - {button: Purge unused takes, danger: yes, done: Takes purged, goals: Free up space by erasing recordings we never used. | Purge all the unused takes from my storage.}
    - page: Artist > Statements
      visit: How much has my music earned this quarter? | Show me my latest royalty statements please.
    - page: Community > Listening room
      visit: I want to hear what other members released. | Take me into the community listening room.
