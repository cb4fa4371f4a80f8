# A family is a kind of site with its own words. `split` holds a family out of training.
# a/b are synonyms: the site shows one, and a goal may use another. A field is a list of choices, or a kind of value.
# The first synonym of a choice is its label.
bookshop:
  shop: yes
  noun: book/title/novel
  name: Title/Book title
  names: (The Silent|A Distant|The Last|Winter's|The Glass|Beneath the|The Burning|An Ordinary) (Harbour|Orchard|Cartographer|Witness|Kingdom|Letter|Lighthouse|Promise|Inheritance)
  fields: {Genre/Category: [Mystery/detective, Science fiction/sci-fi, Biography/life stories, Poetry/poems, History/historical, Romance/love stories], Format/Binding: [Hardcover/hardback, Paperback/softcover, E-book/digital edition, Audiobook/audio], Author/Writer: person, Price/Cost: number, Pages/Length: number, Signed copy/Autographed: flag}
clothing:
  shop: yes
  noun: product/item/article
  name: Product name/Name
  names: (Slim fit|Relaxed|Organic cotton|Merino|Waterproof|Vintage|Quilted|Linen|Stretch) (jeans|hoodie|raincoat|T-shirt|cardigan|chinos|summer dress|running socks|blazer)
  fields: {Size: [XS/extra small, S/small, M/medium, L/large, XL/extra large], Colour/Color/Shade: [Black, Navy/dark blue, Red, Olive/green, White, Grey/gray], Department/Section: [Women/ladies, Men/gents, Kids/children], Brand/Label/Maker: company, Price/Cost: number, On sale/Discounted/Reduced: flag}
electronics:
  shop: yes
  noun: product/device/gadget
  name: Model/Name
  names: (Aero|Nova|Titan|Pulse|Vertex|Orbit) (X%|%%0|Pro|Mini|Max) (laptop|monitor|headphones|router|tablet|speaker|webcam|smartwatch)
  fields: {Storage/Capacity: [64 GB, 128 GB, 256 GB, 512 GB, 1 TB], Condition: [New/brand new, Refurbished/renewed, Used/second-hand], Manufacturer/Brand: company, Price/Cost: number, Rating/Review score: number, Free shipping/Free delivery: flag, In stock/Available: flag}
grocery:
  shop: yes
  noun: item/product
  name: Item/Description
  names: (Organic|Smoked|Frozen|Fresh|Roasted|Unsalted|Wholegrain|Sparkling) (almonds|salmon|blueberries|coffee beans|butter|pasta|water|tomatoes|cheddar|oat milk)
  fields: {Aisle/Department: [Bakery/baked goods, Dairy, Produce/fruit and vegetables, Beverages/drinks, Snacks, Pantry], Pack size/Weight: [250 g, 500 g, 1 kg, 2 kg], Origin/Country: country, Unit price/Cost: number, Vegan/Plant-based: flag, Gluten free/Without gluten: flag}
furniture:
  shop: yes
  noun: piece/product
  name: Name
  names: (Oslo|Harlow|Marlowe|Kyoto|Aspen|Verona|Dover) (sofa|bookcase|dining table|armchair|bed frame|floor lamp|wardrobe|desk)
  fields: {Material: [Oak, Walnut, Steel/metal, Velvet, Leather, Glass], Room: [Bedroom, Living room/lounge, Kitchen, Office/study, Garden/outdoor], Width/Size: number, Price/Cost: number, Assembly included/Pre-assembled: flag, SKU/Article number: code}
car_dealer:
  noun: vehicle/car/listing
  name: Model/Headline
  names: 20(1%|2(0|1|2|3)) (Corsair|Meridian|Falcon|Sierra|Vantage|Comet) (hatchback|sedan|estate|pickup|coupe|minivan)
  fields: {Fuel/Engine type: [Petrol/gasoline, Diesel, Electric/battery powered, Hybrid], Transmission/Gearbox: [Manual/stick shift, Automatic], Mileage/Miles driven: number, Price/Asking price: number, Location/Dealer city: city, One owner/Single owner: flag, VIN/Chassis number: code}
hotels:
  noun: hotel/stay/property
  name: Hotel name/Property
  names: (Grand|Royal|Seaside|Old Town|Parkview|Riverside|Alpine) (Plaza|Inn|Suites|Lodge|Residence|Resort and Spa|Hostel)
  fields: {Destination/City: city, Check-in/Arrival date: date, Room type: [Single, Double, Twin, Family room, Suite], Stars/Class: [2 stars, 3 stars, 4 stars, 5 stars], Guests/Adults/People: number, Nightly rate/Price: number, Breakfast included/With breakfast: flag, Pets allowed/Pet friendly: flag}
flights:
  noun: flight/trip/journey
  name: Flight/Route
  names: (Morning|Evening|Overnight|Weekend) (service|shuttle|express) (AX|BL|QN)%%%
  fields: {From/Origin/Leaving from: city, To/Destination/Going to: city, Departure date/Depart: date, Cabin/Travel class: [Economy/coach, Premium economy, Business, First], Trip type: [One way/single, Round trip/return, Multi-city], Passengers/Travellers: number, Nonstop only/Direct flights: flag}
real_estate:
  noun: property/home/listing
  name: Address/Street address
  names: 1%% (Maple|Station|Church|Highland|Mill|Ocean|Chestnut|Quarry) (Street|Road|Avenue|Lane|Close)
  fields: {Type/Property type: [Apartment/flat, House/detached home, Townhouse, Studio, Land/plot], Tenure/Offer: [For sale/to buy, For rent/to let], Bedrooms/Beds: number, Price/Cost: number, Town/Area: city, Agent/Broker: person, Garage/Parking: flag}
jobs:
  noun: job/vacancy/position
  name: Job title/Position
  names: (Senior|Junior|Lead|Trainee|Regional|Night) (accountant|data analyst|nurse|electrician|sales manager|designer|chef|warehouse operative|teacher)
  fields: {Contract/Employment type: [Full-time, Part-time, Internship/work placement, Freelance/self-employed, Temporary], Experience/Seniority: [Entry level/beginner, Mid level, Director], Employer/Company: company, Location/City: city, Salary/Pay: number, Remote/Work from home: flag, Closing date/Deadline: date}
bug_tracker:
  noun: bug/issue/ticket/report
  name: Summary/Title/Subject
  names: (Login page|Export button|Mobile app|Search index|Email digest|Checkout|Image upload|Dark theme|Calendar sync) (crashes on start|times out|shows wrong totals|is very slow|loses changes|returns an error|freezes after update|flickers)
  fields: {Severity/Priority/Importance: [Blocker/showstopper, High/important, Normal/medium, Low/minor, Trivial], Status/State: [Open/unresolved, In progress/started, Fixed/resolved, Closed/finished, Rejected/declined], Assignee/Owner/Assigned to: [alex, backend, design, mobile, qa, sam], Type/Kind: [Defect/bug, Enhancement/feature request, Task, Question], Comment/Note/Description: sentence, Keywords/Tags: word, Estimate/Hours: number}
crm:
  noun: contact/customer/client/lead
  name: Full name/Name
  names: <person>
  fields: {Stage/Pipeline step: [Prospect, Qualified, Negotiation, Won, Lost], Source/Channel: [Website, Referral/recommendation, Trade fair/exhibition, Cold call], Company/Organization/Employer: company, Email/E-mail address: email, Phone/Telephone/Mobile number: phone, Deal value/Amount: number, Do not call/Opted out: flag}
invoicing:
  noun: invoice/bill
  name: Reference/Invoice number
  names: (INV|BL|RE)-(2024|2025|2026)-%%%
  fields: {Status/Payment state: [Draft, Sent/issued, Paid/settled, Overdue/late, Cancelled/void], Currency: [USD/dollars, EUR/euros, GBP/pounds, JPY/yen], Customer/Client/Bill to: company, Total/Amount: number, Due date/Payable by: date, Memo/Notes: sentence, Recurring/Repeats monthly: flag}
staff:
  noun: employee/staff member/colleague
  name: Name/Employee name
  names: <person>
  fields: {Department/Team: [Finance/accounting, Engineering, Marketing, Human resources/HR, Legal, Support/customer service], Office/Site: city, Manager/Reports to/Supervisor: person, Start date/Hired on: date, Extension/Desk phone: phone, Holiday days/Annual leave: number, Contractor/External: flag}
user_admin:
  noun: user/account/member
  name: Username/Login/Handle
  names: <handle>
  fields: {Role/Access level/Group: [Administrator/admin, Editor, Viewer/read-only, Moderator, Guest], First name/Given name: first_name, Last name/Surname/Family name: last_name, Email address/E-mail: email, Active/Enabled: flag, Two-factor required/2FA: flag, Logins/Sign-in count: number}
blog_admin:
  noun: post/article/entry/page
  name: Title/Headline
  names: <headline>
  fields: {Status/Visibility: [Draft/unpublished, Published/live, Scheduled, Private/hidden], Category/Topic: [News, Opinion, Travel, Technology/tech, Culture/arts], Author/Written by: person, Content/Body/Text: sentence, Slug/Permalink: handle, Allow comments/Comments open: flag, Views/Readers: number}
wiki:
  noun: page/article/document
  name: Page name/Title
  names: (Onboarding|Release|Backup|Travel|Security|Meeting|Printer|Style|Expense) (checklist|guide|policy|notes|procedure|FAQ|handbook)
  fields: {Namespace/Space: [General, Projects, Archive, Drafts, Team], Text/Content: sentence, Edit summary/Reason for change: sentence, Last editor/Changed by: person, Minor edit/Small change: flag, Revisions/Versions: number}
courses:
  noun: course/class/module
  name: Course title/Name
  names: (Introduction to|Advanced|Applied|Foundations of|Topics in) (Statistics|Organic Chemistry|Medieval History|Microeconomics|Machine Learning|Spanish|Ethics|Marine Biology)
  fields: {Level/Degree: [Undergraduate/bachelor, Postgraduate/master, Doctoral/PhD], Term/Semester: [Autumn/fall, Spring, Summer], Delivery/Mode: [Online/remote, On campus/in person, Blended], Instructor/Teacher/Lecturer: person, Credits/Points: number, Course code: code, Open for enrolment/Accepting students: flag}
recipes:
  noun: recipe/dish/meal
  name: Recipe name/Title
  names: (Spicy|Creamy|Slow-cooked|Grilled|Lemon|One-pan|Crispy) (chicken curry|mushroom risotto|lentil soup|apple pie|fish tacos|noodle salad|pancakes)
  fields: {Cuisine: [Italian, Mexican, Indian, Japanese, French, Thai], Course/Meal: [Breakfast, Starter/appetizer, Main/dinner, Dessert/sweet], Difficulty: [Easy/simple, Medium, Hard/challenging], Cooking time/Minutes: number, Servings/Portions: number, Vegetarian/Meat-free: flag, Method/Instructions: sentence}
events:
  noun: event/show/concert
  name: Event name/Title
  names: (Midnight|Summer|City|Acoustic|Family|Charity) (Jazz Night|Comedy Gala|Food Festival|Film Screening|Marathon|Book Fair|Opera)
  fields: {Category/Kind: [Music, Sports, Theatre/plays, Exhibition, Workshop], Seating/Ticket type: [Standing, Balcony, Stalls, VIP], City/Venue town: city, Date/Day: date, Tickets/Seats: number, Organiser/Host: company, Wheelchair access/Accessible: flag}
warehouse:
  noun: part/stock item/component
  name: Description/Part name
  names: (Steel|Brass|Nylon|Copper|Rubber|Ceramic) (hex bolt|washer|bearing|hinge|gasket|valve|spring) M%
  fields: {Zone/Storage area: [North, South, Mezzanine, Cold store, Yard], Unit: [Piece, Box, Pallet, Metre], Quantity/On hand/Stock level: number, Reorder point/Minimum: number, Vendor/Supplier: company, Barcode/EAN: code, Discontinued/Obsolete: flag}
orders:
  noun: order/purchase/shipment
  name: Order number/Order
  names: (A|SO|PO)-%%%%%
  fields: {Status/Progress: [Pending/waiting, Processing, Shipped/dispatched, Delivered/arrived, Refunded, Cancelled], Carrier/Shipping method: [Standard post, Express/fast delivery, Courier, Collect in store/pickup], Buyer/Customer: person, Total/Value: number, Placed on/Order date: date, Tracking code/Tracking number: code, Gift wrap/Wrapped as a present: flag}
cloud_console:
  noun: server/instance/machine
  name: Hostname/Name
  names: (web|db|cache|worker|proxy|build|mail)-(prod|staging|dev)-0%
  fields: {Region/Data centre: [us-east, us-west, eu-central, ap-south], Image/Operating system: [Debian, Ubuntu, Fedora, Windows Server], State/Status: [Running/up, Stopped/off, Rebooting/restarting], Memory/RAM: number, CPUs/Cores: number, Labels/Tags: word, Automatic backups/Backed up: flag}
code_hosting:
  noun: repository/repo/project
  name: Repository name/Project
  names: (fast|tiny|open|async|smart|micro)-(parser|logger|router|charts|queue|auth|crawler)
  fields: {Language: [Rust, Go, JavaScript/JS, Ruby, Kotlin, C++], Licence/License: [MIT, Apache 2.0, GPL, BSD], Visibility: [Public, Private, Internal], Stars/Popularity: number, Maintainer/Owner: handle, About/Description: sentence, Archived/Read-only: flag}
mailbox:
  noun: message/email/mail
  name: Subject
  names: (Re:|Fwd:|Reminder:|) (Quarterly budget|Lunch on Friday|Contract renewal|Holiday photos|Your receipt|Interview schedule|Parking changes|Team offsite)
  fields: {To/Recipient: email, From/Sender: person, Folder/Label: [Inbox, Work, Family, Receipts, Spam/junk], Importance/Priority: [Low, Normal, High/urgent], Message/Body: sentence, Size/Kilobytes: number, Unread/Not yet read: flag}
banking:
  noun: payment/transfer/transaction
  name: Reference/Description
  names: (Rent|Electricity|Gym membership|Insurance|Tuition|Groceries|Phone bill) (January|March|May|August|October)
  fields: {From account/Pay from: [Checking/current account, Savings, Credit card, Joint account], Frequency/Repeat: [Once, Weekly/every week, Monthly/every month, Yearly/annually], Payee/Recipient/Beneficiary: person, Amount/Sum: number, Date/Send on: date, Account number/IBAN: code, Notify by text/SMS alert: flag}
streaming:
  noun: film/movie/video
  name: Title
  names: (Return to|Escape from|Shadows of|The Road to|Secrets of|Night over) (Saturn|the Canyon|Lisbon|the Deep|Tomorrow|Eden|the North)
  fields: {Genre: [Comedy/funny, Horror/scary, Documentary, Animation/cartoon, Thriller, Drama], Age rating/Certificate: [G, PG, PG-13, R], Quality/Resolution: [SD, HD, 4K], Director/Directed by: person, Year/Released: number, Runtime/Duration: number, Subtitles/Captions: flag}
planner:
  noun: task/to-do/card/reminder
  name: Task/Title/What
  names: (Renew|Call about|Prepare|Review|Order|Clean|Book|Return) (the passport|the boiler|sales slides|the tax return|printer ink|the garage|a dentist visit|library books)
  fields: {List/Board/Project: [Home, Work, Errands, Someday], Priority/Urgency: [Urgent/critical, High, Medium, Low], Due/Deadline: date, Assigned to/Responsible: person, Notes/Details: sentence, Effort/Points: number, Completed/Done/Finished: flag}
open_data:
  noun: row/record/entry
  name: name/station
  names: (Upper|Lower|East|West|New|Old) (Falls|Bridge|Marsh|Ridge|Weir|Ferry|Heath)
  fields: {county/region: [coastal, highland, lowland, urban], sensor_type/sensor: [rain, wind, river, soil], elevation/height: number, reading_count/readings: number, temperature/degrees: number, operator_id/operator: handle, verified/confirmed: flag}
forum:
  noun: topic/thread/discussion
  name: Topic title/Subject
  names: (How do I fix|Best way to clean|Looking for|Thoughts on|Trouble with|Selling) (a squeaky bike chain|vinyl records|a used telescope|sourdough starters|my old camera|hiking boots)
  fields: {Board/Forum/Section: [Announcements, Help/support, Marketplace/for sale, Off topic/chat], Started by/Poster: handle, Message/Reply/Post: sentence, Replies/Answers: number, Pinned/Sticky: flag, Locked/Closed to replies: flag}
council:
  noun: application/request/permit
  name: Subject/Request title
  names: (Broken streetlight|Missed bin collection|Pothole|Noise complaint|Loft extension|Market stall|Fallen tree) (on|near) (High Street|Elm Road|the station|Park Lane)
  fields: {Ward/District: [Central, Eastfield, Harbourside, Northgate], Decision/Outcome: [Submitted, Under review/being assessed, Approved/granted, Refused/denied], Applicant/Your name: person, Postcode/ZIP code: code, Details/Description: sentence, Fee/Charge: number, Keep me updated/Email updates: flag}
sports_league:
  noun: player/athlete
  name: Player/Name
  names: <person>
  fields: {Position: [Goalkeeper/keeper, Defender, Midfielder, Forward/striker], Club/Team: [Rovers, United, Athletic, Wanderers, City], Nationality/Country: country, Goals/Goals scored: number, Age/Years old: number, Injured/Out with injury: flag}
museum:
  split: validation
  noun: artwork/object/exhibit
  name: Title/Object name
  names: (Portrait of|Study for|View of|Still Life with) (a Merchant|the Bay|Pears|Two Sisters|a Storm|Dancers)
  fields: {Medium/Technique: [Oil paint, Watercolour, Bronze, Photograph/photo, Woodcut], Period/Era: [Ancient, Renaissance, Modern, Contemporary], Artist/Creator: person, Insured value/Worth: number, Acquired on/Acquisition date: date, On display/Exhibited: flag}
pharmacy:
  split: validation
  shop: yes
  noun: medicine/remedy/product
  name: Name
  names: (Allergy relief|Cough|Vitamin D|Sleep aid|Muscle pain|Cold and flu) (tablets|syrup|gel|drops|spray)
  fields: {Strength/Dose: [10 mg, 25 mg, 50 mg, 100 mg], Suitable for/Age group: [Adults, Children/kids, Infants/babies], Producer/Made by: company, Price/Cost: number, Prescription needed/Prescription only: flag}
boat_hire:
  split: calibration
  noun: boat/vessel/charter
  name: Boat name/Vessel
  names: (Sea|Wind|Blue|Silver|Lady) (Dancer|Spirit|Horizon|Pearl|Otter|Whisper)
  fields: {Hull/Kind of boat: [Sailing yacht/sailboat, Catamaran, Motorboat, Canoe], Marina/Home port: city, Pick-up day/Start date: date, Berths/Sleeps: number, Daily rate/Price: number, Skipper included/With a captain: flag}
laboratory:
  split: calibration
  noun: sample/specimen
  name: Sample label/Identifier
  names: (Soil|Plasma|Water|Tissue|Alloy) (batch|core|aliquot) %%
  fields: {Assay/Test: [Sequencing, Microscopy, Titration, Spectrometry], Freezer/Stored in: [Room temperature, Fridge, Deep freeze], Technician/Analyst: person, Volume/Millilitres: number, Observations/Remarks: sentence, Hazardous/Dangerous: flag}
vet_clinic:
  split: test
  noun: patient/pet/animal
  name: Pet name/Patient
  names: (Biscuit|Luna|Pepper|Milo|Hazel|Ziggy|Clover|Otis) <last_name>
  fields: {Species/Animal type: [Dog/canine, Cat/feline, Rabbit, Parrot/bird, Horse], Visit reason/Purpose: [Vaccination/shots, Surgery/operation, Dental care/teeth, Check-up], Keeper/Owner: person, Next appointment/Visit date: date, Weight/Kilograms: number, Symptoms/Case notes: sentence, Microchipped/Has a chip: flag}
music_store:
  split: test
  shop: yes
  noun: instrument/product
  name: Instrument/Model name
  names: (Student|Concert|Travel|Studio|Electric|Handmade) (violin|ukulele|trumpet|cello|drum kit|piano|flute|banjo)
  fields: {Finish/Coating: [Natural, Sunburst, Gloss black, Matte], Skill level/Player: [Beginner/novice, Intermediate, Professional/expert], Workshop/Builder: company, Price/Cost: number, Case included/With a case: flag, Left-handed/For lefties: flag}
charity:
  split: test
  noun: donation/gift/pledge
  name: Campaign/Appeal name
  names: (Winter|Flood|School|Wildlife|Clean water|Hospice) (appeal|fund|relief drive|sponsorship) 202%
  fields: {Paid by/Payment method: [Card, Bank transfer/wire, Cheque/check, Cash], Schedule/How often: [One-off/single, Quarterly, Annual/yearly], Donor/Supporter: person, Receipt email/Contact address: email, Amount/Sum given: number, Dedication/Tribute: sentence, Anonymous/Hide my name: flag}
freight:
  split: test
  noun: consignment/load/cargo
  name: Contents/Goods
  names: (Crated|Chilled|Bulk|Palletised|Fragile) (machinery|bananas|timber|glassware|textiles|grain|tyres)
  fields: {Transport/Carried by: [Road/truck, Rail/train, Sea/ship, Air/plane], Customs/Clearance: [Not required, Awaiting papers, Cleared, Held/detained], Loading depot/Collect from: city, Unloading depot/Deliver to: city, Collection day/Ready on: date, Tonnes/Weight: number, Insured/Covered by insurance: flag}
