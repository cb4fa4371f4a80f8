# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Handsraised
  language: en
  cannot: Cancel the background check on my brother. | Delete the photo of me at the beach cleanup. | Withdraw money from the charity's account.
  pages:
    - page: Volunteer > Opportunities
      controls:
        - rows: [Sort Winter Coat Donations ; Eastgate Shelter ; Pauline Obi ; 6 November, Serve Sunday Evening Meals ; Eastgate Shelter ; Ray Dunphy ; 8 November, Plant Willows on the Bank ; River Friends ; Sana Malik ; 14 November, Clear Litter on the Bank ; River Friends ; Tom Reiss ; 15 November, Read Aloud to Residents ; Larch House ; Edith Crane ; 19 November, Marshal the Lantern Parade ; Old Town Arts ; Bruno Sala ; 28 November]
          open: Tell me more about the '{0}' opportunity. | Open the {1} shift happening on {3}.
          each:
            - {button: Sign up, done: Signed up, goals: "Put my name down to help with '{0}'. | Sign me up for the {1} shift on {3}."}
            - {button: Withdraw, done: Withdrawn, goals: "I can no longer help with '{0}', take me off. | Withdraw me from the shift {2} leads on {3}."}
            - {button: Shortlist, done: Shortlisted, goals: "Keep '{0}' handy while I make up my mind. | Shortlist the {1} shift run by {2}."}
            - {button: Hide, done: Hidden, goals: "Stop showing me '{0}' among the suggestions. | Hide the opportunity from {1} dated {3}."}
    - page: My team > Timesheets
      controls:
        - rows: [Carla Benes ; Food Parcel Packing ; 4 hours ; 2 October, Carl Bennet ; Food Parcel Delivery ; 3 hours ; 3 October, Yusuf Demir ; Charity Shop Till ; 6 hours ; 9 October, Ailsa Reid ; Homework Club Support ; 2 hours ; 13 October, Minh Tran ; Garden Fence Repair ; 5 hours ; 17 October, Zoe Lambert ; Helpline Night Cover ; 8 hours ; 24 October]
          each:
            - {button: Approve, done: Hours approved, goals: "Sign off the {2} that {0} logged. | Approve the timesheet for {1} on {3}."}
            - {button: Reject, done: Hours rejected, goals: "{0} never turned up on {3}, so refuse those hours. | Reject the claim of {2} for {1}."}
            - {button: Send thanks, done: Thanks sent, goals: "Let {0} know how grateful we all are. | Thank whoever did the {1} on {3}."}
    - page: Profile > Contact
      controls:
        - {field: Mobile number, values: 555-0113 | 555-0190, goals: "My new cell phone number is {value}. | Change my own mobile number to {value}."}
        - {field: Emergency contact name, values: Dora Finch | Ali Hamid, goals: "If I get hurt, {value} is the person to tell. | Name {value} as my emergency contact."}
        - {field: Emergency contact phone, values: 555-0166 | 555-0121, goals: "My next of kin can be reached on {value}. | Update the emergency contact's phone to {value}."}
        - {field: Badge name, values: Robbie | Mrs Finch, goals: "Print '{value}' on the tag I wear. | I would like my badge to say '{value}'."}
        - {choice: T-shirt size, options: Small | Medium | Large, goals: "Order my volunteer top in a {option}. | Change my T-shirt size to {option} please."}
        - {choice: Preferred contact, options: Email | Text | Phone call, goals: "Coordinators should reach me by {option} first. | Make {option} my preferred way of contact."}
    - page: Profile > Availability
      controls:
        - {switch: Weekday mornings, on: I am now free before noon Monday to Friday. | Add weekday mornings to the times I can help., off: I work before noon from Monday to Friday now. | Take weekday mornings out of my availability.}
        - {switch: Weekday evenings, on: I can help after work from Monday to Friday. | Add weekday evenings to the times I can help., off: I can't help after work during the week. | Take weekday evenings out of my availability.}
        - {switch: Weekends, on: Offer me shifts on Saturdays and Sundays too. | Mark me as available at the weekends., off: Keep my Saturdays and Sundays free of shifts. | Mark me as unavailable at the weekends.}
        - {switch: Short-notice cover, on: Call on me when somebody drops out late. | Put me down for short-notice cover., off: Don't call on me when somebody drops out late. | Take me off the short-notice cover list.}
        - {switch: Can drive, on: Note that I have a car and a licence. | Tell organisers that I am able to drive., off: I sold my car and cannot give lifts. | Tell organisers I can no longer drive.}
        - {choice: Travel distance, options: 2 miles | 10 miles | 25 miles, goals: "Only suggest shifts within {option} of my home. | I am willing to travel up to {option}."}
    - page: Consents
      controls:
        - {switch: Photos on social media, on: You may post pictures of me on your social channels. | I consent to appearing in social media photos., off: Never post pictures of me on your social channels. | Withdraw my consent for social media photos.}
        - {switch: Photos in print, on: You may use my picture in leaflets and posters. | I consent to my photo appearing in print., off: Keep my face out of leaflets and posters. | Withdraw my consent for photos in print.}
        - {switch: Appear on leaderboard, on: Include me in the ranking of top helpers. | I am glad to appear on the leaderboard., off: Leave me out of the ranking of top helpers. | Take my name off the public leaderboard.}
    - page: Expenses
      controls:
        - {form: New claim, fields: {Description: Bus fare | Work gloves, Amount: 6.40 | 12.00}, submit: Submit claim, done: Claim submitted, goals: "Claim back the {Amount} I spent on '{Description}'. | Ask to be reimbursed {Amount} for '{Description}'."}
    - page: Training
      visit: Which induction courses do I still have to finish? | Show me my volunteer training record please.
    - page: Impact
      controls:
        - {button: Download certificate, done: Certificate ready, goals: I need proof of my service for a college application. | Download the certificate of my volunteering hours.}
- app: Pagecircle
  language: en
  cannot: Delete the quote I saved from a poetry book. | Order a signed copy for my mother. | Remove another member's rating from a novel.
  pages:
    - page: Books > Suggested
      controls:
        - rows: [The Salt Merchant's Daughter ; Imogen Vale ; Heron Press ; Historical, The Salt Road North ; Anders Holm ; Heron Press ; Travel, A Grammar of Bees ; Priti Shah ; Foxglove Books ; Nature, Nine Doors to Midnight ; Caleb Ross ; Blackpine House ; Thriller, Letters from a Slow Train ; Yara Haddad ; Foxglove Books ; Memoir, The Last Orbit Home ; Theo Nakamura ; Blackpine House ; Science fiction]
          open: What is '{0}' about, and who liked it? | Open the {3} book written by {1}.
          each:
            - {button: Want to read, done: Shelved, goals: "Put '{0}' on my pile for later. | I want to read the {3} title from {2}."}
            - {button: Mark finished, done: Finished, goals: "I got to the last page of '{0}' yesterday. | Mark the {3} book by {1} as finished."}
            - {button: Not interested, done: Dismissed, goals: "Please stop recommending '{0}' to me. | I am not interested in the {2} book by {1}."}
            - {choice: My rating, options: 1 star | 3 stars | 5 stars, goals: "I think '{0}' deserves {option} from me. | Give {option} to the {3} book by {1}."}
    - page: My club > Discussions
      controls:
        - rows: [Was the ending earned ; Nora Quill ; Spoiler Room ; 4 February, Was the narrator lying ; Ben Okafor ; Spoiler Room ; 7 February, Vote for our spring read ; Lila Moss ; Club Business ; 10 February, New venue for meetings ; Gus Tanner ; Club Business ; 13 February, Best translations of the year ; Emi Kato ; General Chat ; 18 February, Do audiobooks count ; Rafe Doyle ; General Chat ; 22 February]
          each:
            - {button: Lock, done: Locked, goals: "Stop any further replies to '{0}'. | Lock the topic {1} started in {2}."}
            - {button: Unlock, done: Unlocked, goals: "Let members reply to '{0}' once more. | Unlock the {2} topic dated {3}."}
            - {button: Feature, done: Featured, goals: "Highlight '{0}' on the club's front page. | Feature the discussion {1} began on {3}."}
            - {button: Delete, danger: yes, done: Deleted, goals: "Get rid of the whole '{0}' thread. | Delete what {1} posted in {2} on {3}."}
    - page: My club > Rules
      controls:
        - {field: Club name, values: Thursday Chapters | The Dog-Ears, goals: "Our reading group is now called '{value}'. | Change the club name to '{value}' please."}
        - {field: Welcome message, values: Pull up a chair | Glad you found us, goals: "Greet newcomers with the words '{value}'. | Set our welcome message to '{value}'."}
        - {choice: Who can invite, options: Hosts | Regulars | All members, goals: "Let {option} bring new people into the club. | Invitations should be sent by {option} from now on."}
        - {choice: Who can start polls, options: Hosts | Regulars | All members, goals: "Let {option} put questions to a vote. | Polls should be started by {option} from now on."}
        - {switch: Approve new members, on: I want to vet people before they join. | Require approval for every new club member., off: Let people join without waiting for me. | Stop requiring approval for new club members.}
        - {switch: Approve new posts, on: Hold each message until a host has checked it. | Require approval for every new club post., off: Let messages appear without a host checking them. | Stop requiring approval for new club posts.}
    - page: Settings > Emails
      controls:
        - {switch: Likes on my reviews, on: Tell me when somebody likes a review of mine. | Start the emails about likes on my reviews., off: I don't care to hear who liked my reviews. | Stop the emails about likes on my reviews.}
        - {switch: Comments on my reviews, on: Tell me when somebody responds under my review. | Start the emails about comments on my reviews., off: Don't tell me when people respond under my reviews. | Stop the emails about comments on my reviews.}
        - {switch: Comments on my shelves, on: Tell me when somebody remarks on my shelves. | Start the emails about comments on my shelves., off: Don't tell me when people remark on my shelves. | Stop the emails about comments on my shelves.}
        - {switch: New releases, on: Let me know when my favourite authors publish. | Subscribe me to the new releases email., off: I don't need to know when authors publish. | Unsubscribe me from the new releases email.}
        - {switch: Giveaways, on: Tell me about chances to win free books. | Subscribe me to the emails about giveaways., off: Stop telling me about chances to win books. | Unsubscribe me from the emails about giveaways.}
        - {choice: Friend updates, options: Daily | Weekly | Never, goals: "Summarise what my friends are reading {option}. | Set the friend updates email to {option}.", says: {Never: Stop writing to me about what my friends read.}}
    - page: Challenge
      controls:
        - {field: Books this year, values: 12 | 30 | 52, goals: "I aim to get through {value} books by December. | Set my yearly reading target to {value}."}
    - page: Books > Shelves
      controls:
        - {form: Add shelf, fields: {Shelf name: Holiday reads | Abandoned halfway}, submit: Add, done: Shelf added, goals: "Make me a new shelf called '{Shelf name}'. | I need somewhere to file books under '{Shelf name}'."}
        - {button: Export library, done: Export ready, goals: Give me a spreadsheet of all my books. | Export my whole library so I have a backup.}
    - page: Friends
      visit: Show me the readers I am connected with. | I want to look at my list of friends.
    - page: My club > Calendar
      visit: When is our reading group getting together next? | Open the calendar of the club's meetings.
- app: Boardloft
  language: en
  cannot: Delete the sticky note I added this morning. | Transfer my licence to another company. | Print a board as a wall poster.
  pages:
    - page: Boards > All boards
      controls:
        - rows: [Checkout Journey Map ; Design Guild ; Alba Ferrer ; edited 3 July, Onboarding Journey Map ; Design Guild ; Neil Sharma ; edited 5 July, Third Quarter Retrospective ; Platform Crew ; Wanda Lis ; edited 8 July, Third Quarter Roadmap ; Product Council ; Idris Bello ; edited 11 July, Office Move Floor Plan ; Workplace Team ; Cleo Hart ; edited 16 July, Brand Voice Workshop ; Marketing Studio ; Jon Eklund ; edited 22 July]
          open: Take me into the '{0}' whiteboard. | Open the {1} board that {2} owns.
          each:
            - {button: Star, done: Starred, goals: "Add '{0}' to my favourites for quick access. | Star the {1} board owned by {2}."}
            - {button: Unstar, done: Unstarred, goals: "Take '{0}' out of my favourites now. | Unstar the {1} board that was {3}."}
            - {button: Archive, done: Archived, goals: "We are finished with '{0}', so put it away. | Archive the board {2} last {3}."}
            - {choice: Link access, options: View | Comment | Edit, goals: "Anyone with the link should be able to {option} '{0}'. | Set link access to {option} on {2}'s {1} board."}
    - page: People > Access requests
      controls:
        - rows: [Helga Brun ; Northpier Consulting ; Pricing Ideas Wall ; 1 August, Helen Bruno ; Cobalt Agency ; Launch Mood Board ; 2 August, Sami Noor ; Cobalt Agency ; Launch Risk Grid ; 4 August, Dina Roth ; Fairway Legal ; Partner Contract Flow ; 7 August, Kwame Ofori ; Northpier Consulting ; Support Process Chart ; 9 August, Lara Dukes ; Tern Research ; Interview Findings Wall ; 12 August]
          each:
            - {button: Grant, done: Access granted, goals: "Let {0} into the '{2}' board. | Grant the request that came from {1} on {3}."}
            - {button: Deny, done: Access denied, goals: "{0} of {1} should be kept out. | Deny the request to see '{2}'."}
            - {button: Ask for reason, done: Question sent, goals: "Find out why {0} wants to get in. | Ask the {1} person why they need '{2}'."}
    - page: Admin > Sharing
      controls:
        - {switch: Public links, on: Let people publish boards to the open web. | Allow public links across the whole workspace., off: Nobody should publish boards to the open web. | Forbid public links across the whole workspace.}
        - {switch: Guests can export, on: Let outside visitors save boards as files. | Allow our guests to export the boards., off: Outside visitors must not save boards as files. | Prevent our guests from exporting the boards.}
        - {switch: Guests can invite, on: Let outside visitors bring in other people. | Allow our guests to send out invitations., off: Outside visitors must not bring in other people. | Prevent our guests from sending out invitations.}
        - {switch: Members can export, on: Let our own staff save boards as files. | Allow full members to export the boards., off: Our own staff must not save boards as files. | Prevent full members from exporting the boards.}
        - {choice: Link expiry, options: 7 days | 30 days | 90 days, goals: "Shared links should stop working after {option}. | Change the link expiry period to {option}."}
        - {choice: Guest expiry, options: 7 days | 30 days | 90 days, goals: "Outside visitors should lose their access after {option}. | Change the guest expiry period to {option}."}
    - page: Admin > Authentication
      controls:
        - {switch: Require SSO, on: Make everyone log in through our identity provider. | Require single sign-on for the whole team., off: Let people log in without our identity provider. | Stop requiring single sign-on for the team.}
        - {switch: Require two-step verification, on: Make everyone enter a code after their password. | Enforce two-step verification for all members., off: People should not need a code after their password. | Make two-step verification optional for members.}
        - {field: Allowed domain, values: loft.example | studio.example, goals: "Only addresses ending in {value} may join us. | Set the allowed domain to {value} please."}
        - {field: Security contact, values: it@loft.example | risk@loft.example, goals: "Breach notices should be sent to {value}. | List {value} as our security contact."}
        - {choice: Idle timeout, options: 1 hour | 8 hours | 24 hours, goals: "Log people out after {option} of doing nothing. | Change the idle timeout to {option} please."}
        - {button: Revoke all sessions, danger: yes, done: Sessions revoked, goals: Force every member to log in again right now. | Revoke all the sessions in this workspace.}
    - page: My canvas
      controls:
        - {switch: Snap to grid, on: Make shapes line up neatly as I drag them. | Turn on snapping to the grid for me., off: Let me place shapes freely wherever I like. | Turn off snapping to the grid for me.}
        - {switch: Show others' cursors, on: I want to see where my teammates are pointing. | Show the cursors of other people again., off: All those moving pointers are distracting me. | Hide the cursors of other people please.}
    - page: People > Members
      controls:
        - {form: Invite member, fields: {Email: ola@loft.example | max@loft.example}, choices: {Role: Viewer | Editor | Admin}, submit: Send invite, done: Invited, goals: "Bring {Email} into the workspace as {Role}. | Send an invitation to our new colleague at {Email}."}
    - page: Boards > Trash
      controls:
        - {button: Empty trash, danger: yes, done: Trash emptied, goals: Permanently destroy all the boards we threw away. | Go ahead and empty the trash for good.}
    - page: Templates
      visit: Show me ready-made layouts I could start from. | I would like to browse the template gallery.
- app: Alumnest
  language: en
  cannot: Change the grade on my final dissertation. | Delete my class note about the wedding. | Cancel my roommate's reunion ticket.
  pages:
    - page: Events
      controls:
        - rows: [Ten Year Reunion Dinner ; Harbour Chapter ; Celia Wong ; 9 June, Twenty Year Reunion Dinner ; Harbour Chapter ; Mark Tully ; 16 June, Women in Engineering Breakfast ; Capital Chapter ; Asha Pillai ; 21 June, Founders Pitch Evening ; Capital Chapter ; Leo Brandl ; 27 June, Family Picnic on the Quad ; Campus Office ; Joy Mbeki ; 4 July, Old Crew Rowing Regatta ; Sports Union ; Finn Doherty ; 18 July]
          open: Where exactly is the '{0}' being held? | Open the {1} event planned for {3}.
          each:
            - {button: Going, done: RSVP saved, goals: "Count me in for the '{0}'. | Tell {2} I am going on {3}."}
            - {button: Not going, done: Regrets sent, goals: "Send my apologies for the '{0}'. | I am not going to the {1} event on {3}."}
            - {button: Add to calendar, done: Added to calendar, goals: "Put the '{0}' in my diary. | Add the event {2} hosts on {3} to my calendar."}
            - {field: Guests, values: 2 | 3 | 4, goals: "I am bringing {value} people along to the '{0}'. | Put down {value} guests for the {1} event on {3}."}
    - page: Careers > Mentors
      controls:
        - rows: [Grace Oyelaran ; Head of Product ; Finch Robotics ; Class of 2004, Graham Oyler ; Head of Finance ; Finch Robotics ; Class of 1998, Mei Lin Koh ; Patent Attorney ; Stroud and Webb ; Class of 2009, Andre Sousa ; Documentary Producer ; Kite Films ; Class of 2012, Petra Novak ; Consultant Surgeon ; Lakeside Hospital ; Class of 1995, Rohan Desai ; Climate Analyst ; Meridian Bank ; Class of 2016]
          each:
            - {button: Request mentoring, done: Request sent, goals: "Ask {0} to guide me in my career. | Request mentoring from the {1} at {2}."}
            - {button: Save contact, done: Contact saved, goals: "Keep {0} in my address book for later. | Save the {1} from the {3} as a contact."}
            - {button: Remove contact, done: Contact removed, goals: "Take {0} out of my address book. | Remove the {1} at {2} from my contacts."}
    - page: My record > Details
      controls:
        - {field: Current surname, values: Abbott | Reyes, goals: "I got married and my last name is now {value}. | Update my current surname to {value} please."}
        - {field: Surname at graduation, values: Kemp | Farah, goals: "Classmates knew me by the last name {value}. | Correct my surname at graduation to {value}."}
        - {field: Employer, values: Tern Logistics | Vale Energy, goals: "I have just started working for {value}. | Record {value} as my present employer please."}
        - {field: Job title, values: Senior Planner | Staff Chemist, goals: "I have been promoted to {value}, update my record. | Change my job title to '{value}'."}
        - {field: Home city, values: Leeds | Nairobi, goals: "Let the university know I live in {value} now. | Set my home city to {value} please."}
        - {choice: Salutation, options: Dr | Ms | Mr | Mx, goals: "Address me as {option} in your letters. | Change the salutation on my record to {option}."}
    - page: My record > Mailings
      controls:
        - {switch: Magazine by post, on: Send the printed magazine to my house. | I want to get the magazine by post., off: Save paper and stop mailing me the magazine. | I no longer want the magazine by post.}
        - {switch: Magazine by email, on: Send me the digital edition of the magazine. | I want to get the magazine by email., off: Stop sending me the digital edition of the magazine. | I no longer want the magazine by email.}
        - {switch: Appeals by phone, on: Students may ring me to ask for donations. | Opt me in to fundraising appeals by phone., off: Stop ringing me up to ask for money. | Opt me out of fundraising appeals by phone.}
        - {switch: Appeals by post, on: You may send me letters asking for donations. | Opt me in to fundraising appeals by post., off: No more letters asking me for money please. | Opt me out of fundraising appeals by post.}
        - {switch: Reunion invitations, on: Tell me whenever my year gets back together. | Start sending me the reunion invitations again., off: I don't want to hear about class get-togethers. | Stop sending me any reunion invitations.}
        - {switch: Listed in directory, on: Let old classmates look me up here. | List me in the graduate directory again., off: Old classmates should not be able to find me. | Take me out of the graduate directory.}
    - page: Giving
      controls:
        - {form: Make a gift, fields: {Amount: 25 | 100}, choices: {Fund: Scholarships | Library | Athletics}, submit: Give, done: Thank you, goals: "Donate {Amount} to the {Fund} fund for me. | I would like {Amount} to go towards {Fund}."}
        - {switch: Give anonymously, on: Keep my name off the roll of donors. | Make all of my gifts anonymous from now on., off: You may print my name on the donor roll. | My gifts need not be anonymous any more.}
    - page: Services > Documents
      controls:
        - {button: Order transcript, done: Transcript ordered, goals: An employer wants an official list of my grades. | Order a copy of my academic transcript.}
        - {button: Replace diploma, done: Replacement ordered, goals: My degree certificate was lost when we moved. | Order a replacement for my damaged diploma.}
    - page: Services > Benefits
      visit: What discounts do I get as a graduate? | Show me the benefits available to alumni.
    - page: Careers > Job board
      visit: Show me vacancies posted by fellow graduates. | I want to have a look at the job board.
