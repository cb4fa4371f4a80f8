# For each CLINC intent, a second name and what its writer does. Descriptions and properties are model-labelled.
held_out: {kitchen_and_dining: validation, work: calibration}
prefixes: {banking: bank, credit_cards: credit, kitchen_and_dining: dining, home: home, auto_and_commute: auto, travel: travel, utility: tools, work: work, small_talk: chat, meta: assistant}
label_forms: ["{name}", "{name}", "{alias}", "{alias}", "{domain}_{name}", "{domain}_{alias}"]
asks: ["What does the user want?", "Which intent is this?", Classify the request., Pick the intent of the message., "What is this message about?", "Which label fits best?", Route the utterance to a handler., "What is the person trying to do?", Intent, "Which skill should answer?", Choose the category that matches the text., "Why is the customer writing?", "Which of these best describes the query?", Select the closest topic., "What kind of request is this?", Label the user's goal.]
overlapping:
  - yes no maybe cancel
  - transactions spending_history
  - reminder todo_list
  - reminder_update todo_list_update
  - bill_balance min_payment
  - apr interest_rate
  - oil_change_when last_maintenance
  - order order_checks
  - order shopping_list_update
  - calendar meeting_schedule
  - calendar_update schedule_meeting
  - recipe ingredients_list
  - calories nutrition_info
  - time timezone
  - play_music next_song
domains:
  banking:
    freeze_account: [lock_my_account, want to put a hold on an account]
    routing: [get_routing_number, ask for the bank's routing number]
    pin_change: [reset_pin, want to set a new PIN]
    bill_due: [bill_deadline, ask when a bill must be paid]
    pay_bill: [make_bill_payment, want to pay a bill]
    account_blocked: [why_account_locked, report being locked out of a bank account]
    interest_rate: [account_interest, ask what interest an account earns]
    min_payment: [lowest_amount_payable, ask for the smallest payment allowed on a bill]
    bill_balance: [amount_owed, ask how much is owed on a bill]
    transfer: [move_money, want to send money between accounts]
    order_checks: [new_checkbook, want more paper checks]
    balance: [available_funds, ask how much money is in an account]
    spending_history: [how_much_spent, ask how much they have spent on something]
    transactions: [list_recent_charges, want to see past transactions]
    report_fraud: [unauthorised_activity, report a fraudulent charge]
  credit_cards:
    replacement_card_duration: [replacement_card_wait, ask how long a replacement card takes to come]
    expiration_date: [card_valid_until, ask when a card expires]
    damaged_card: [broken_card, report a card that is physically damaged]
    improve_credit_score: [build_credit_tips, ask how to raise or protect a credit rating]
    report_lost_card: [missing_card, report a lost or stolen card]
    card_declined: [card_refused_at_till, say that a card was rejected]
    credit_limit_change: [raise_limit, want a different credit limit]
    apr: [card_annual_rate, ask for a card's annual percentage rate]
    redeem_rewards: [spend_points, want to cash in reward points]
    credit_limit: [check_limit, ask what the spending limit of a card is]
    rewards_balance: [count_points, ask how many reward points they have]
    application_status: [track_card_application, ask whether a card application was approved]
    credit_score: [look_up_credit_rating, want to know their credit score]
    new_card: [apply_for_card, want to apply for a credit card]
    international_fees: [foreign_use_charges, ask about fees for using a card abroad]
  kitchen_and_dining:
    food_last: [shelf_life, ask how long food keeps]
    confirm_reservation: [verify_booking, want to check that a table booking stands]
    how_busy: [wait_for_table, ask how crowded a restaurant is]
    ingredients_list: [what_goes_in_dish, ask which ingredients a dish needs]
    calories: [calorie_count, ask how many calories a food has]
    nutrition_info: [nutrient_facts, ask how nutritious a food is]
    recipe: [how_to_cook, want instructions for making a dish]
    restaurant_reviews: [place_ratings, ask how well a restaurant is rated]
    restaurant_reservation: [book_table, want to reserve a table]
    meal_suggestion: [dish_ideas, want an idea for a meal]
    restaurant_suggestion: [where_to_eat, ask for a good place to eat]
    cancel_reservation: [drop_booking, want to call off a table booking]
    ingredient_substitution: [swap_ingredient, ask whether one ingredient can replace another]
    cook_time: [minutes_in_oven, ask how long to cook something]
    accept_reservations: [takes_bookings, ask whether a restaurant takes bookings]
  home:
    what_song: [identify_track, ask which song is playing]
    play_music: [start_songs, want to hear some music]
    todo_list_update: [edit_tasks, want to add or remove a chore on the to-do list]
    reminder: [read_reminders, ask which reminders are saved]
    reminder_update: [create_reminder, want to set a reminder]
    calendar_update: [edit_event, want to add or delete a calendar event]
    order_status: [track_package, ask where a delivery is]
    update_playlist: [save_track_to_playlist, want to add a song to a playlist]
    shopping_list: [read_grocery_list, ask what is on the shopping list]
    calendar: [view_agenda, ask what is on the calendar]
    next_song: [skip_track, want to skip to the next song]
    order: [buy_items, want to purchase goods]
    todo_list: [read_tasks, ask what is on the to-do list]
    shopping_list_update: [edit_grocery_list, want to change the shopping list]
    smart_home: [control_appliance, want to control or check a household device]
  auto_and_commute:
    current_location: [where_am_i, ask where they are right now]
    oil_change_when: [oil_service_due, ask when the engine oil should be changed]
    oil_change_how: [oil_change_steps, ask how to change engine oil]
    uber: [hail_ride, want to get a ride]
    traffic: [road_congestion, ask how congested the roads are]
    tire_pressure: [air_in_tyres, ask how much air is in the tires]
    schedule_maintenance: [book_garage, want to book a car service]
    gas: [fuel_level, ask how much fuel is left]
    mpg: [fuel_economy, ask about a car's mileage per gallon]
    distance: [how_far, ask how far or how long a journey is]
    directions: [navigate, ask the way to a place]
    last_maintenance: [previous_service_date, ask when the car was last serviced]
    gas_type: [which_fuel, ask what kind of fuel the car takes]
    tire_change: [replace_tyres, ask when the tires need replacing]
    jump_start: [dead_battery_help, need to start a car with a flat battery]
  travel:
    plug_type: [socket_adapter, ask which power plug a country uses]
    travel_notification: [tell_bank_of_trip, want to let the bank know about a trip]
    translate: [say_in_other_language, ask how to say something in another language]
    flight_status: [is_plane_on_time, ask for news of a flight]
    international_visa: [entry_permit, ask whether a visa is needed]
    timezone: [zone_of_place, ask which time zone a place is in]
    exchange_rate: [convert_currency, ask what one currency is worth in another]
    travel_suggestion: [sightseeing_ideas, ask for ideas on where to go or what to see]
    travel_alert: [destination_safety, ask whether a country is safe to visit]
    vaccines: [required_shots, ask which immunisations a trip requires]
    lost_luggage: [missing_bags, report that baggage has gone missing]
    book_flight: [buy_plane_ticket, want to reserve a flight]
    book_hotel: [find_lodging, want a room to stay in]
    carry_on: [cabin_bag_rules, ask about hand luggage restrictions]
    car_rental: [hire_vehicle, want to rent a car]
  utility:
    weather: [forecast, ask about the weather]
    alarm: [wake_up_call, want to set an alarm]
    date: [which_day, ask what the date is]
    find_phone: [locate_mobile, need help finding a phone]
    share_location: [send_my_position, want to let someone see where they are]
    timer: [start_countdown, want to run a timer]
    make_call: [dial_contact, want to phone someone]
    calculator: [do_arithmetic, ask for the answer to a math problem]
    definition: [word_meaning, ask what a word means]
    measurement_conversion: [convert_units, want to convert between units of measure]
    flip_coin: [heads_or_tails, want a coin tossed]
    spelling: [spell_word, ask how a word is spelled]
    time: [read_clock, ask what time it is]
    roll_dice: [throw_die, want dice rolled]
    text: [send_sms, want to send a text message]
  work:
    pto_request_status: [leave_approval, ask whether a vacation request was approved]
    next_holiday: [upcoming_day_off, ask when the next holiday is]
    insurance_change: [switch_policy, want a different insurance plan]
    insurance: [coverage_details, ask what their insurance benefits are]
    meeting_schedule: [list_meetings, ask which meetings are planned]
    payday: [next_paycheck, ask when they get paid]
    taxes: [tax_owed, ask how much tax they pay]
    income: [salary_amount, ask how much they earn]
    rollover_401k: [move_pension, want to move retirement savings]
    pto_balance: [leave_remaining, ask how many vacation days are left]
    pto_request: [apply_for_leave, want to request time off]
    w2: [wage_tax_form, ask where to get a yearly wage statement]
    schedule_meeting: [arrange_meeting, want to set up a meeting]
    direct_deposit: [pay_into_bank, want wages sent straight to a bank account]
    pto_used: [leave_taken, ask how many days off they have already taken]
  small_talk:
    who_made_you: [creator, ask who built the assistant]
    meaning_of_life: [purpose_of_existence, ask what life is for]
    who_do_you_work_for: [your_employer, ask who the assistant's boss is]
    do_you_have_pets: [your_animals, ask whether the assistant keeps animals]
    what_are_your_hobbies: [your_pastimes, ask what the assistant does for fun]
    fun_fact: [trivia, want to hear an interesting fact]
    what_is_your_name: [bot_name, ask what the assistant is called]
    where_are_you_from: [your_origin, ask where the assistant comes from]
    goodbye: [farewell, say goodbye]
    thank_you: [gratitude, express thanks]
    greeting: [hello, offer a greeting]
    tell_joke: [make_me_laugh, want to hear something funny]
    are_you_a_bot: [human_or_machine, ask whether they are talking to a real person]
    how_old_are_you: [your_age, ask the assistant's age]
    what_can_i_ask_you: [capabilities, ask what the assistant can help with]
  meta:
    change_speed: [speech_rate, want the assistant to talk faster or slower]
    user_name: [what_am_i_called, ask which name the assistant has for them]
    whisper_mode: [hushed_voice, want whispering turned on or off]
    yes: [affirm, give a confirmation]
    change_volume: [loudness, want the sound louder or softer]
    no: [deny, say no]
    change_language: [switch_language, want to talk in another language]
    repeat: [say_again, want to hear the last thing again]
    change_accent: [different_voice, want the assistant to use another voice or accent]
    cancel: [abort, want to stop the current action]
    sync_device: [pair_phone, want to connect or disconnect a device]
    change_user_name: [call_me_something, tell the assistant what to call them]
    change_ai_name: [rename_assistant, want to give the assistant a new name]
    reset_settings: [factory_defaults, want the original settings back]
    maybe: [undecided, express uncertainty]
# True of the `true` intents, never asked of the `unsure` ones, and false of the rest.
properties:
  - asks: [ask when something happens, ask about a time or date, want to know a day or an hour, "Is the answer a time or a date?"]
    true: bill_due expiration_date date time last_maintenance oil_change_when
    unsure: replacement_card_duration tire_change flight_status timezone calendar order_status distance how_old_are_you alarm timer traffic reminder application_status
  - asks: [want to cancel or stop something, ask for something to be halted, "Is this a request to stop or block something?"]
    true: cancel freeze_account
    unsure: calendar_update todo_list_update shopping_list_update sync_device smart_home no report_lost_card account_blocked whisper_mode next_song report_fraud
  - asks: [want to change something, ask for an update or a modification, request a change, want something altered]
    true: pin_change credit_limit_change change_speed change_volume change_language change_accent change_ai_name change_user_name reset_settings todo_list_update shopping_list_update calendar_update update_playlist whisper_mode
    unsure: reminder_update smart_home next_song oil_change_how oil_change_when tire_change improve_credit_score freeze_account sync_device alarm transfer cancel damaged_card timer exchange_rate measurement_conversion schedule_maintenance last_maintenance
  - asks: [report a problem, say that something went wrong, have a problem that needs fixing, "Has something gone wrong?", describe an incident or a fault]
    true: account_blocked report_fraud damaged_card report_lost_card card_declined lost_luggage jump_start find_phone
    unsure: freeze_account replacement_card_duration order_status pin_change tire_pressure schedule_maintenance tire_change repeat change_speed change_volume improve_credit_score no order_checks
  - asks: [ask how much or how many, ask for an amount, want to know a quantity, "Would a figure answer this?"]
    true: balance bill_balance min_payment spending_history credit_limit rewards_balance exchange_rate measurement_conversion calculator apr interest_rate mpg
    unsure: gas tire_pressure credit_score distance international_fees how_old_are_you routing replacement_card_duration carry_on transactions time date weather oil_change_when tire_change roll_dice traffic spelling bill_due expiration_date
  - asks: [make small talk, chat without any task in mind, "Is this just chit-chat?", about casual conversation]
    true: greeting goodbye thank_you do_you_have_pets what_are_your_hobbies where_are_you_from how_old_are_you what_is_your_name meaning_of_life
    unsure: who_made_you who_do_you_work_for fun_fact tell_joke are_you_a_bot what_can_i_ask_you yes no maybe user_name weather
  - asks: ["Is this a greeting or a farewell?", say hello or goodbye, use an opening or closing phrase]
    true: greeting goodbye
    unsure: thank_you cancel
  - asks: [about a payment card, about a credit or debit card, mention a bank card]
    true: replacement_card_duration expiration_date damaged_card report_lost_card card_declined apr new_card application_status international_fees
    unsure: credit_limit credit_limit_change redeem_rewards rewards_balance report_fraud pin_change transactions min_payment pay_bill bill_due bill_balance travel_notification freeze_account interest_rate credit_score improve_credit_score spending_history account_blocked
  - asks: [about a vehicle, about cars, about driving or car care, ask something about a car]
    true: oil_change_when oil_change_how tire_pressure schedule_maintenance gas mpg last_maintenance gas_type tire_change jump_start car_rental
    unsure: uber traffic distance directions pay_bill bill_due bill_balance min_payment flight_status book_flight spending_history
  - asks: [about money, about banking or finance, about personal finances, have a financial request]
    true: balance transfer pay_bill bill_due bill_balance min_payment interest_rate spending_history transactions apr credit_limit credit_limit_change international_fees exchange_rate credit_score improve_credit_score routing order_checks report_fraud freeze_account account_blocked card_declined new_card
    unsure: pin_change replacement_card_duration expiration_date damaged_card report_lost_card redeem_rewards rewards_balance application_status travel_notification order calculator
  - asks: [about travel, about a trip or a holiday, have a journey in mind, about going away]
    true: book_flight book_hotel flight_status international_visa travel_suggestion travel_alert vaccines lost_luggage carry_on car_rental travel_notification plug_type
    unsure: timezone exchange_rate translate international_fees uber distance directions traffic gas
  - asks: [about flying, about airlines or airports, about air travel]
    true: book_flight flight_status carry_on lost_luggage
    unsure: travel_alert travel_notification international_visa
  - asks: [about music, about songs or playlists, mention something to listen to]
    true: what_song play_music update_playlist next_song
    unsure: change_volume
  - asks: [want to make a booking, ask to reserve something, "Is this a reservation request?"]
    true: book_flight book_hotel car_rental uber schedule_maintenance
    unsure: calendar_update order order_checks
  - asks: [say that something is lost or missing, "Has the user lost something?", report a missing item]
    true: report_lost_card lost_luggage find_phone
    unsure: replacement_card_duration order_status report_fraud current_location pin_change
  - asks: [ask about the assistant itself, ask the bot a personal question, about the assistant's identity or life]
    true: who_made_you who_do_you_work_for do_you_have_pets what_are_your_hobbies what_is_your_name where_are_you_from are_you_a_bot how_old_are_you
    unsure: what_can_i_ask_you greeting change_ai_name meaning_of_life user_name
  - asks: [about how the assistant speaks, about voice or sound settings, want to adjust the speech output]
    true: change_speed whisper_mode change_volume change_accent change_language
    unsure: repeat reset_settings
  - asks: [about a list, about to-do or shopping lists, mention a list of items or tasks]
    true: todo_list todo_list_update shopping_list shopping_list_update
    unsure: reminder reminder_update order update_playlist transactions calendar play_music
  - asks: [about words or language, ask a vocabulary question, "Could a dictionary answer this?"]
    true: definition spelling translate
    unsure: change_language change_accent meaning_of_life
  - asks: [want a random result, leave something to chance, about a game of luck]
    true: flip_coin roll_dice
    unsure: fun_fact
  - asks: [want to contact another person, want to get in touch with someone, about calling or messaging somebody]
    true: make_call text share_location
    unsure: find_phone travel_notification reminder_update
  - asks: [about bills, mention a bill to be paid, about paying what is owed]
    true: bill_due pay_bill bill_balance min_payment
    unsure: spending_history transactions apr
  - asks: [ask for the status of something pending, follow up on something under way, want a progress update]
    true: order_status application_status flight_status
    unsure: replacement_card_duration lost_luggage traffic
  - asks: [about account security, about fraud or protecting an account, raise a security matter]
    true: report_fraud freeze_account report_lost_card pin_change
    unsure: account_blocked card_declined travel_notification travel_alert replacement_card_duration
  - asks: [need a calculation, want numbers worked out or converted, about arithmetic or conversions]
    true: calculator measurement_conversion exchange_rate
    unsure: spending_history mpg timezone distance gas
  - asks: [want to be alerted later, ask to be notified at a set time, about alarms or timers or reminders]
    true: alarm timer reminder_update
    unsure: reminder calendar_update todo_list_update todo_list calendar travel_alert travel_notification
  - asks: [want to be entertained, ask for some amusement, about entertainment]
    true: tell_joke fun_fact play_music
    unsure: next_song what_song update_playlist roll_dice flip_coin what_are_your_hobbies travel_suggestion
  - asks: [about maps or routes, about getting from one place to another, need navigation help]
    true: directions distance traffic
    unsure: current_location uber share_location gas book_flight car_rental flight_status travel_suggestion
  - asks: [ask for information, want to find something out, "Is this a question rather than an order to act?", "Can this be answered without changing anything?"]
    true: routing bill_due interest_rate balance apr credit_score what_song mpg gas_type plug_type timezone vaccines weather date definition time how_old_are_you
    unsure: account_blocked min_payment bill_balance spending_history transactions replacement_card_duration expiration_date improve_credit_score card_declined redeem_rewards credit_limit rewards_balance application_status new_card international_fees reminder order_status shopping_list calendar todo_list smart_home current_location oil_change_when oil_change_how traffic tire_pressure gas distance directions last_maintenance tire_change jump_start translate flight_status international_visa exchange_rate travel_suggestion travel_alert lost_luggage carry_on find_phone calculator measurement_conversion spelling who_made_you meaning_of_life who_do_you_work_for do_you_have_pets what_are_your_hobbies fun_fact what_is_your_name where_are_you_from greeting tell_joke are_you_a_bot what_can_i_ask_you user_name repeat yes no maybe thank_you goodbye damaged_card report_lost_card pin_change credit_limit_change schedule_maintenance car_rental book_hotel book_flight flip_coin roll_dice
  - asks: [about a restaurant, about eating out, have a dining venue in mind]
    true: confirm_reservation how_busy restaurant_reviews restaurant_reservation restaurant_suggestion cancel_reservation accept_reservations
    unsure: meal_suggestion
  - asks: [about cooking at home, need help in the kitchen, about preparing a dish]
    true: recipe ingredients_list ingredient_substitution cook_time
    unsure: meal_suggestion food_last
  - asks: [about diet and health, care how healthy a food is]
    true: calories nutrition_info
    unsure: food_last
  - asks: [want a recommendation, ask for suggestions]
    true: meal_suggestion restaurant_suggestion
    unsure: recipe restaurant_reviews ingredient_substitution
  - asks: [about time off work, about leave or days off]
    true: pto_request_status pto_balance pto_request pto_used next_holiday
  - asks: [about wages, about getting paid, ask something about their pay]
    true: payday income direct_deposit
    unsure: taxes w2 rollover_401k
  - asks: [about tax, about tax payments or paperwork]
    true: taxes w2
    unsure: income
  - asks: [about meetings, mention getting together with colleagues]
    true: meeting_schedule schedule_meeting
  - asks: [about insurance, mention a policy or health cover]
    true: insurance insurance_change
