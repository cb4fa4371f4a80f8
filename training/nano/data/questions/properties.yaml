# Model-written and model-labelled. A message starts with the letters of all its properties, or "-" for none.
shop_mail:
  properties:
    r: ask for a refund | want money back
    d: report a damaged item | Did something arrive broken?
    l: complain about a delay | Is the order late?
    t: thank us | express gratitude
    o: give an order number | Is a reference number included?
    m: ask for a manager | want to escalate
  messages:
    - rd The vase is in pieces, I want my money back.
    - lo Order 7731 is nine days overdue.
    - t Thanks, the shoes fit perfectly.
    - rlm Three weeks late! Refund me and put your supervisor on.
    - dot Thanks for the quick dispatch, but order 118 has a cracked lid.
    - "- Do you sell gift cards?"
    - ro Please refund order A-5520, I chose the wrong size.
    - dm The screen came smashed. I demand to speak to whoever is in charge.
    - dl It took a month to come and the box was crushed, plates and all.
    - o Can I add socks to order 9004?
    - rt Thank you for your help so far, could you now return my payment?
    - l Nothing is broken and I don't want a refund, but it was awfully slow to arrive.
    - lo El pedido 3310 lleva dos semanas de retraso.
    - rd Die Lampe ist kaputt angekommen, ich will mein Geld zurück.
    - m Who is your boss? I'd like a word with them.
team_chat:
  properties:
    m: propose a meeting | want to get on a call
    b: say that they are blocked | Is the writer stuck?
    a: apologise | contain an apology
    d: mention a due date | Is a deadline given?
    p: praise a colleague | give someone credit
    v: ask for a review | want feedback on their work
  messages:
    - mb I'm stuck without the keys, can we hop on a call?
    - ad Sorry for the slip, you'll have it by Thursday.
    - p Kim did a brilliant job on the launch.
    - vd Could you look over my draft? It's due tomorrow.
    - "- The coffee machine is working again."
    - ab Apologies, I can't continue until legal answers.
    - pm Great analysis, Raj! Let's meet to go through it.
    - v Any comments on my pull request are welcome.
    - amd Sorry I missed you. Can we talk at three? The bid closes Friday.
    - bvd I can't merge until someone checks my patch, and release is at noon.
    - "- Nothing is holding me up and no meeting is needed."
    - a Désolé pour mon erreur d'hier.
    - m 我们明天开个会吧。
    - pv Loved your slides. Would you critique mine?
app_reviews:
  properties:
    c: report crashes | Does the app crash or freeze?
    a: complain about ads | Are adverts a problem?
    p: mention the price | about cost
    f: request a feature | suggest an addition
    s: complain about slowness | Is the app sluggish?
    l: like the design | praise the look of the app
  messages:
    - ca Crashes hourly and the pop-up ads are endless.
    - lf Gorgeous interface, please add a widget.
    - ps Ten dollars a month for something this slow?
    - l Clean, beautiful layout and it never crashes.
    - "- I use it on my commute."
    - ap Too many commercials unless you pay 5.99.
    - cs Takes a minute to open and then freezes.
    - f Would be nice to have tablet support.
    - lc So pretty, but it shuts down when I upload.
    - pf Cheap at two euros, just needs a search box.
    - a Demasiados anuncios.
    - s アプリの動作がとても遅い。
    - p Fast, no ads, and worth every penny.
    - sf Scrolling lags badly. Also, let us sort by date.
rental_ads:
  properties:
    f: Is it furnished? | Furniture is included.
    g: mention outdoor space | Is there a garden or balcony?
    t: Is public transport nearby? | mention a station or bus stop
    r: state the rent | Is a price given?
    n: Has it been renovated? | mention recent refurbishment
  messages:
    - fr Furnished studio, 900 a month.
    - gt Cottage with a big lawn, two minutes from the station.
    - n Freshly remodelled two-bed, unfurnished.
    - "- Third-floor flat with two bedrooms."
    - fgr Comes with beds and sofa, sunny balcony, $1,400.
    - tr By the metro, 750 euros monthly.
    - ng New kitchen and bath this year, plus a roof terrace.
    - ft Fully fitted out with furniture, bus stop at the door.
    - r Empty loft, no garden, 1,100 per month.
    - nt Frisch saniert, direkt an der U-Bahn.
    - fg Piso amueblado con jardín.
symptoms:
  properties:
    h: have a headache | Does the head hurt?
    c: have a cough | report coughing
    n: feel sick to the stomach | report nausea or vomiting
    s: have trouble sleeping | Is sleep disturbed?
    m: mention taking medicine | Has any drug been taken?
  messages:
    - hm My head is pounding despite two aspirin.
    - cs I cough all night and can't sleep.
    - n Threw up twice, no headache.
    - "- I twisted my ankle on the stairs."
    - hn Migraine with waves of queasiness.
    - cm The syrup I'm taking hasn't eased this hacking.
    - s Wide awake until four every night, but no cough.
    - nm The antibiotics make me want to vomit.
    - hs Temples throbbing, so I lay awake for hours.
    - c J'ai une toux sèche.
    - h У меня болит голова.
forum_posts:
  properties:
    i: insult someone | contain a personal attack
    l: include a link | Is there a URL?
    s: promote a product | Is this advertising?
    q: ask a question | seek advice
    w: contain swearing | use profanity
    p: about politics | mention government or elections
  messages:
    - ls Grab my ebook at half price, example.com/deal
    - iw You're a damn idiot, piss off.
    - q Which glue works on ceramic?
    - ip Only a fool like you would vote for that party.
    - "- Finished my first marathon today."
    - w Holy shit, that sunset was beautiful.
    - lq Is the guide at example.org/setup still right?
    - pq When are the parliamentary elections?
    - s Our new energy drink is out, buy a case today!
    - lp The minister's full speech is at example.net/speech
    - i Tu es vraiment un crétin.
    - wq Why the hell won't this bloody thing boot?
trip_notes:
  split: validation
  properties:
    k: travel with children | Are kids coming along?
    b: have a tight budget | want to keep costs low
    s: want to be by the sea | Is a beach wanted?
    h: want to hike | plan on walking in nature
  messages:
    - ks A seaside week with our two toddlers.
    - bh Cheap hostels near mountain trails, please.
    - "- A luxury city break for two adults."
    - kb Family of five, three under ten, and very little money.
    - sh Cliff walks in the morning, sand and surf after lunch.
    - h Trekking alone, price no object.
    - bs Playa y lo más barato posible.
    - k Museums that my six-year-old will enjoy.
car_notes:
  split: calibration
  properties:
    n: mention an odd sound | Is the machine noisy?
    l: report a leak | Is fluid escaping?
    s: notice a smell | Is there an odour?
    e: ask for an estimate | want to know the repair cost
  messages:
    - nl The dishwasher grinds and leaves a puddle.
    - se The dryer stinks of burning, how much to fix it?
    - "- The fridge light is out."
    - ne What would you charge to stop the washer banging?
    - ls Oily drips under the boiler and a foul whiff.
    - n It squeals, but nothing leaks.
    - le Die Maschine tropft, was kostet die Reparatur?
    - s Runs quietly but reeks of mildew.
