# Templates of JSON states. A dotted field is nested. A flag has what is asked if it is true, then if it is false;
# a status has a question and, for each value, a question true of that value alone; a list has a question for an item.
order:
  flags: {paid: "Has the order been paid for? | Is payment outstanding?", shipping.express: "Is it sent by fast delivery? | Is it going by standard post?", gift: "Is this a present? | The order is not a gift."}
  statuses:
    status: ["Where does the order stand?", {processing: "Is it still being prepared?", shipped: "Is it on its way?", delivered: "Has it arrived?", cancelled: "Was the order called off?"}]
  lists: {items: ["Does the order include a {}?", lamp kettle pillow charger notebook backpack]}
user:
  flags: {email_verified: "Has the email been confirmed? | Is the email unverified?", security.two_factor: "Is two-step login on? | Is two-factor authentication disabled?", suspended: "Is the user banned? | Is the account in good standing?"}
  statuses:
    role: ["What is the user's role?", {admin: "Is this an administrator?", editor: "Is this an editor?", guest: "Is this only a visitor?"}]
    billing.plan: ["Which plan are they on?", {free: "Do they pay nothing?", pro: "Are they on the professional tier?", enterprise: "Is this a corporate plan?"}]
build:
  flags: {tests.passed: "Did the tests succeed? | Did the tests fail?", draft: "Is it still a draft? | Is it ready for review?", has_conflicts: "Are there merge conflicts? | Does it merge cleanly?"}
  statuses:
    environment: ["Where is it deployed?", {production: "Is this the live system?", staging: "Is it on staging?", development: "Is this a dev environment?"}]
  lists: {labels: ["Is it tagged {}?", bug security docs frontend database urgent]}
server:
  flags: {backup.enabled: "Are backups on? | Are backups turned off?", public: "Is it exposed to the internet? | Is it private?"}
  statuses:
    health: ["How is the service doing?", {healthy: "Is everything fine?", degraded: "Is it partly impaired?", down: "Is it completely offline?"}]
    location.region: ["Where is it hosted?", {europe: "Is it hosted in Europe?", asia: "Is it hosted in Asia?", america: "Is it hosted in America?"}]
ticket:
  flags: {assigned: "Has someone taken the ticket? | Is it unassigned?", customer.vip: "Is this a VIP customer? | Is this an ordinary customer?", overdue: "Is it past its deadline? | Is it still on time?"}
  statuses:
    priority: ["How important is it?", {low: "Is the priority low?", medium: "Is the priority middling?", high: "Is it high priority?"}]
    channel: ["How did it come in?", {email: "Was it sent by mail?", phone: "Did the customer call?", chat: "Did it come through chat?"}]
home:
  flags: {door.locked: "Is the door locked? | Is the door unlocked?", lights_on: "Are the lights on? | Are the lights off?", motion_detected: "Is something moving? | Is everything still?"}
  statuses:
    thermostat.mode: ["What is the thermostat doing?", {heating: "Is it warming the room?", cooling: "Is it chilling the room?", idle: "Is the thermostat inactive?"}]
  lists: {open_windows: ["Is the {} window open?", kitchen bedroom bathroom attic office]}
payment:
  flags: {recurring: "Does the payment repeat? | Is it a one-off?", risk.flagged: "Was it marked as suspicious? | Did it clear the risk check?"}
  statuses:
    result: ["What happened to the payment?", {succeeded: "Did the payment go through?", declined: "Was it rejected?", pending: "Is it still waiting?", refunded: "Was the money returned?"}]
    method: ["How was it paid?", {card: "Was a card used?", cash: "Was it paid in cash?", bank_transfer: "Was it wired?"}]
applicant:
  flags: {willing_to_relocate: "Would they move for the job? | Do they refuse to move?", references.checked: "Were references checked? | Are the references unchecked?"}
  statuses:
    stage: ["Where is the candidate in the process?", {applied: "Have they only just applied?", interviewing: "Are interviews under way?", hired: "Did they get the job?", rejected: "Were they turned down?"}]
  lists: {languages: ["Do they speak {}?", English Spanish German Hindi Arabic Korean], skills: ["Do they know {}?", Python Excel welding accounting SQL]}
article:
  flags: {comments.allowed: "Can readers comment? | Are comments closed?", paywalled: "Must readers pay? | Is it free to read?"}
  statuses:
    state: ["What state is the article in?", {draft: "Is it still being written?", published: "Is it live?", archived: "Has it been retired?"}]
  lists: {topics: ["Does it cover {}?", sport health travel politics music science]}
flight:
  flags: {passenger.checked_in: "Has the passenger checked in? | Is check-in still to do?", refundable: "Can the fare be refunded? | Is the ticket non-refundable?"}
  statuses:
    status: ["What is happening with the flight?", {boarding: "Are people getting on?", delayed: "Is it running late?", landed: "Has it touched down?"}]
    seat.position: ["Where is the seat?", {window: "Is it by the window?", aisle: "Is it on the aisle?", middle: "Is it a middle seat?"}]
loan:
  split: validation
  flags: {renewable: "Can the book be renewed? | Is renewal ruled out?", member.has_fines: "Does the member owe fines? | Is the member free of fines?"}
  statuses:
    format: ["What form does the title take?", {hardback: "Is it a hardcover?", audiobook: "Is it for listening?", ebook: "Is it read on a screen?"}]
  lists: {genres: ["Is it shelved under {}?", mystery poetry fantasy biography cookery]}
plant:
  split: calibration
  flags: {watered: "Has the plant had water? | Does it still need watering?", safety.toxic: "Is it poisonous? | Is it safe to chew?"}
  statuses:
    season: ["When does it bloom?", {spring: "Does it flower in spring?", summer: "Does it flower in summer?", winter: "Does it flower in the cold months?"}]
  lists: {colours: ["Does it come in {}?", red white yellow purple blue]}
