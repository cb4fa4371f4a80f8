# Words on the pages. A rule is one of its lines; (a|b) is a choice, <rule> another rule, % a digit, {x} a slot.
first_name: Amara|Ben|Carmen|Dmitri|Elif|Farid|Greta|Hiro|Ines|Jamal|Kavya|Liam|Mei|Noor|Oscar|Priya|Quinn|Rosa|Sven|Tariq|Uma|Victor|Wanda|Yusuf|Zoe|John|Mary|Kofi|Lucia|Anders
last_name: Abbott|Bianchi|Chen|Dubois|Eriksen|Fischer|Garcia|Haddad|Ivanov|Jones|Kim|Lopez|Mensah|Novak|Okafor|Patel|Rossi|Smith|Tanaka|Walsh|Young|Zhang|O'Neill|Müller
person: <first_name> <last_name>
syllable: ka|lo|mi|ren|tu|vex|zan|pol|dri|qua|nes|bo|fy|gar|hul|jin|wo|sed|ix|um|or|tha|cle|spi
nonsense: <syllable><syllable>(|<syllable>)|<syllable>(%|X|Q|R%|Z)(|<syllable>)|(A|K|T|b|w|h)(%|%%|u|Lq)(|p|M%)
handle: <syllable><syllable>(|%%|_<word>)
email: <handle>@example.(com|org|net)
phone: (555-01%%|020 7946 0%%%|+1 202 555 01%%|55501%%%%%)
code: (AB|K|ZX|Q|MT)(-|)%%%(%|%%|)
number: (1|2|3|4|5|6|7|8|9)(|%|%|0|%0)
company: (Northwind|Bluepeak|Ironwood|Lumen|Redfern|Cobalt|Harvest|Pinnacle|Tidewater|Kestrel|Juniper|Solstice) (Ltd|Labs|Group|Trading|Works|Partners|Inc|Supply)
city: Amsterdam|Austin|Berlin|Boston|Cairo|Chicago|Denver|Dublin|Lima|Lisbon|London|Los Angeles|Madrid|Mumbai|Nairobi|New York|Oslo|Paris|Portland|Porto|Rome|San Diego|San Jose|Seattle|Seoul|Sydney|Tokyo|Toronto|Vienna|Zurich
city_detail: (Central Station|International Airport|Old Town|Harbour|North|Business District|University)
country: Argentina|Australia|Brazil|Canada|Denmark|Egypt|France|Germany|India|Italy|Japan|Kenya|Mexico|Norway|Peru|Poland|Spain|Sweden|Turkey|Vietnam
word: anchor|basil|canyon|delta|ember|fossil|granite|harvest|indigo|jigsaw|kettle|lantern|meadow|nickel|orbit|pebble|quartz|ribbon|saddle|timber|umbrella|velvet|walnut|yarn|zephyr|budget|network|summer|legacy|backlog|hardware|mobile|solar|winter
sentence: |
  (Please|Kindly|We should) (check|confirm|replace|postpone|double-check) (the address|this next week|the second part|the figures|the delivery)
  (Waiting for|Spoke to|Approved by|Sent to) (the supplier|<first_name>|head office|the customer)
  (Thanks, that worked|All sorted now|Needs another look|No longer needed|Looks good to me|Call back after lunch|Hello world|See attached file|Restarted and tested)
headline: |
  (Why|How|When) (cities|farmers|small banks|teenagers|scientists|airlines|museums|start-ups) (are rethinking|profit from|struggle with|adapt to|ignore) (remote work|rising rents|solar power|heatwaves|online fraud|plastic waste|electric buses)
  (<city>|<country>|<company>) (announces|delays|wins|bans|opens|investigates) (new rail link|housing plan|tax reform|water project|stadium deal|data centre|school meals scheme)
  (5|7|10|Twelve) (tips for|myths about|ways to improve|mistakes in) (better sleep|saving money|home baking|job interviews|winter cycling|learning piano)
prose: |
  (We|Our teams|Thousands of customers|Members|Most visitors) (rely on|recommend|have chosen|work hard on|care about) (quality and service|simple tools|fair prices|local knowledge|a better future|trusted advice) (every day|since 19%%|around the world|in <city>).
  (Learn|Read|Find out) (more about|all about) (our latest work|the <word> programme|what is new this season|<company>).
  (Last updated|Posted|Edited) (% days ago|yesterday|by <person>|on 202%-0(1|4|9)-1%)
  (This section|The following page|The guide below) (explains|describes|lists) (the main options|common cases|how errors are handled|what you need before you start).
  (Free delivery over $%0|Save %0 percent this week|Welcome back, <first_name>|Signed in as <handle>|Version %.%.%|© 202% <company>|All rights reserved|Powered by <nonsense>)
  <headline>
clutter: |
  Learn more|Read more|More|See all|Details|View|Share|Print|Top|Edit|Permalink|Next|Previous|Back|Close|Menu|Go|Skip to content|Feedback|Help
  Facebook|Twitter|LinkedIn|YouTube|Instagram|RSS|English|Deutsch|Español|App Store|Sitemap|Advertise|Cookie settings|Subscribe
  Log in|Sign in|Register|Sign up|Log out|Forgot your password?|Cart|Basket|Notifications|Get started|Try it free|Book a demo
  About {site}|{site} blog|More from {site}|Why {site}?|Follow {site}|<headline>|<person>|<word>|%
  <headline>|<headline>. <prose> <prose>|<company>|<person>|<word>|<nonsense>|%|||»|×|¶
home: Home|Home|Main page|{site}|{site}|{site}|{site} home|{site} logo|
menu: Menu|Open menu|☰|Toggle navigation|More|All sections|
search_box: Search|Search|Search…|Search this site|Quick find|Keywords|What are you looking for?|Find|Type to search|Search {site}|Query|
search_button: Search|Search|Go|Find|Submit|Submit search|🔍|
results: |
  Search results|Search|Results for "{text}"|Search: {text}|You searched for {text}|{text} - Search
found: |
  {count} (results|matches|pages) (found|for {text}|match your query)|Showing (results|matches) for "{text}"|Search finished: {count} hits
apply: Apply|Apply filters|Filter|Go|Search|Update|Show results|Refine|Update results|Run
save: Save|Save changes|Submit|Update|Apply|OK|Confirm|Save {noun}|Update {noun}|Submit changes|Done
create: Save|Create|Add|Submit|Create {noun}|Add {noun}|Save {noun}|Publish|Finish|Submit new {noun}
send: Submit|Send|Continue|Confirm|OK|Done|Go|Finish|Submit form
onward: Next|Continue|Next step|Proceed|Save and continue|Next →
cancel: Cancel|Reset|Discard|Back|Clear|Start over|Discard changes
new: New {noun}|Add {noun}|Create {noun}|Add|New|Create new|+ Add|Add a new {noun}|+ New
edit: Edit|Edit {noun}|Change|Modify|Edit this {noun}|Update details
view: View|Open|Details|Show|More
all: All|Any|- any -|Show all|No preference|---------
unset: Select…|- choose -|Please select|---------|None|-- none --|Choose one
sort: Sort by|Sort|Order by|Order|Sorted by
ascending: |
  {field}: low to high|{field} ascending|Lowest {field}|{field} ↑|{field}, smallest first
descending: |
  {field}: high to low|{field} descending|Highest {field}|{field} ↓|{field}, largest first
next_page: Next|Next page|›|»|Next ›|Older|More results|next
previous_page: Previous|Previous page|‹|«|Prev|Newer
column: Column|Field|Filter by|Attribute|- field -|Where
comparison: Operator|Condition|Comparison|Match
value: Value|Text|Term|
saved: (Changes saved|Your changes have been saved.|Saved!|{name} was updated successfully.|{noun} updated|Successfully updated the {noun}.|Update complete|{noun} edited ok|Settings applied.)
created: ({name} was added successfully.|{noun} created|New {noun} saved.|Created {name}|Success! Your {noun} has been added.|{noun} %% created)
sent: (Thank you! We have received your details.|Thanks, all done.|Your request has been sent.|Submitted successfully|Success|Confirmed. Your reference is <code>.|We will be in touch soon.)
thanks: Thank you|Confirmation|Success|All done|Received
hint: (Optional|Required|*|At most %0 characters.|Separate several with commas.|This is shown to others.|You can change this later.|Leave blank for the default.)
side_form: Username/Login~Log in|Email/Your email~Subscribe|Number/ID~Jump to|Postcode~Find a branch
required: |
  (This field is required.|Please fill in {field}.|{field} must not be empty|Error: {field} is missing|Please correct the error below.|Enter a valid {field})
loading: Loading…|Loading, please wait|Please wait...|Fetching results…|Searching...|One moment|Working on it…|Processing your request|Loading data
wall: |
  (403 Forbidden|Access denied|Permission denied|Not authorised|Forbidden)~(You do not have permission to view this page.|Your account may not access this resource.|You are not allowed to do that.|Insufficient privileges. Ask an administrator.)
  (404 Not Found|Page not found|Not found|Gone)~(The page you asked for does not exist.|Sorry, we could not find that.|This content has been removed.)
  (500 Internal Server Error|Something went wrong|Service unavailable|Down for maintenance|502 Bad Gateway|Error)~(The server could not complete your request.|We are offline for maintenance until tomorrow.|An unexpected error occurred.)
  (Verify you are human|Security check|Too many requests|Unavailable in your region)~(Complete the CAPTCHA to continue.|Your access has been blocked.|This service is not offered in your country.)
  (Sign in|Log in|Login required|Members only)~(You must be logged in to see this page.|Please sign in with your password to continue.|Your session has expired. Log in again.|You need an account to do this.)
consent: |
  (We use cookies to improve your experience.|This site uses cookies. Please choose before you continue.|Your privacy matters: we and our partners store data on your device.|Join our mailing list and get 10 percent off!|Get our app for a better experience.|Allow notifications from this site?)
dismiss: Accept|Accept all|Accept cookies|I agree|Got it|OK|Allow all|Reject all|No thanks|Close|Dismiss|Not now|×
sure: |
  (Are you sure?|Do you really want to {verb} {name}?|Please confirm: {verb} this {noun}.|This cannot be undone. Continue?)
confirm: Yes|OK|Confirm|Yes, {verb}|{verb}|Yes, I am sure|Continue
decline: No|Cancel|Keep it|No, go back
# Label/synonyms~what the page says afterwards
row_action: |
  Delete/Remove/get rid of/erase~(deleted|removed)
  Archive/put away/shelve~archived
  Approve/Accept/sign off~approved
  Duplicate/Copy/clone~(copied|duplicated)
  Star/Favourite/Bookmark~(starred|added to your favourites)
  Follow/Watch/subscribe to~added to your watch list
  Publish/Release/make public~published
  Disable/Deactivate/switch off~disabled
  Export/Download~exported
acted: |
  {name} (was|has been) {done}.|1 {noun} {done}|Successfully {done}: {name}|{noun} {done}
buy: Add to cart|Add to basket|Add to bag|Buy|Add to trolley
bought: |
  {name} (was added to|is now in) your (cart|basket|bag).|Added to (cart|basket)|1 item added
checkout: Checkout|Proceed to checkout|Go to checkout|Check out now
settings: Settings/Preferences/Options/Configuration
setting_group: General|Notifications|Privacy|Appearance|Advanced|Display|Email|Sharing|Regional
setting_flag: |
  Dark mode/Night theme/the dark look|Email notifications/Alerts by email|Weekly digest/Weekly summary|Autoplay videos/Play videos automatically
  Public profile/Show my profile to everyone|Share usage data/Analytics/telemetry|Sound effects/Sounds|Compact layout/Dense view
  Marketing messages/Promotional offers|Read receipts/Show when I have read|Location access/Use my location|Spell check/Check spelling
  Remember me/Stay signed in|Automatic updates/Update automatically|Push notifications/Mobile alerts|Show line numbers/Number the lines
setting_choice: |
  Language/Interface language~English,French,German,Spanish,Japanese,Portuguese
  Time zone/Timezone~UTC,Eastern Time,Pacific Time,Central European Time,India Standard Time
  Text size/Font size~Small,Medium,Large/big,Extra large/huge
  Items per page/Page size~10,25,50,100
  Theme/Colour scheme~Light,Dark,System default,High contrast
  Units/Measurement system~Metric,Imperial
  Week starts on/First day of the week~Monday,Saturday,Sunday
  Speed/Playback rate~Slow,Normal,Fast/quick,Very fast
setting_text: Display name/Nickname~handle|Signature/Footer text~sentence|Recovery email/Backup address~email|Mobile/Phone number~phone|Organisation/Company~company|Home town/City~city|Session timeout/Minutes before logout~number
# Label/synonyms~kind of value
personal: |
  Name/Full name/Your name~person|First name/Given name~first_name|Last name/Surname~last_name|Email/Email address/Your e-mail~email
  Phone/Telephone/Contact number~phone|Company/Organisation~company|City/Town~city|Country~country|Postcode/ZIP code~code
  Message/Comments/Your question~sentence|Date/Preferred day~date|Promo code/Coupon/Voucher~code|Username/Login~handle|Quantity/How many~number
  I agree to the terms/Accept the conditions~flag|Subscribe to the newsletter/Send me news~flag|Call me back/Request a callback~flag
# Link/synonyms~what a goal calls doing it
errand: |
  Contact/Contact us/Get in touch~(send them a message|contact the company|fill in the contact form|write to them)
  Register/Sign up/Create account~(register|sign up|create an account|make a new account)
  Newsletter/Subscribe/Mailing list~(subscribe to the newsletter|join the mailing list|sign up for updates)
  Request a quote/Get a quote/Estimate~(ask for a quote|request an estimate|get a price quote)
  Book an appointment/Reservations/Book now~(book an appointment|make a reservation|reserve a slot)
  Feedback/Survey/Tell us what you think~(leave feedback|fill out the survey|give my opinion)
button: Submit|OK|Cancel|Yes|No|Next|Previous|Save|Send|Start|Stop|Continue|Confirm|Close|Refresh|Retry|Upload|Apply|Done|Play|Pause|Accept|Reject|First|Second|Left|Right|<word>|<nonsense>
