# How people put their goals. A rule is one of its lines; (a|b) is a choice, <rule> another rule, {x} a slot.
goal: |
  {task}(.|.|.|)
  {task}.
  {task}(.|)
  {task}.
  {task}.
  (Please|Now|Just|Go ahead and|Help me|I want to|I'd like to|I need to|I need you to|Try to) {task}.
  (Can you|Could you|Would you) {task}?
  {task}(, please| for me| on this site| on the website| on {site}| here).
  (On|At|Using) (this site|{site}|the {site} website), {task}.
  {task} (on|at|from|of) the {site} (website|site|homepage|portal).
  <aside> {task}.
  {task}. <aside>
aside: (I am in a hurry.|This is for a report I am writing.|My manager asked for this.|We talked about it yesterday.|Thanks!|It should not take long.|I have never used this before.|Something has changed.|Do not touch anything else.)
then: |
  {first}(, then| and then|, and after that| and|. Then|. Next,|, and finally|; afterwards) {second}
open: open|go to|visit|show me|take me to|navigate to|find|view|bring up|pull up|get to|see|check|display|browse|explore|look at|access|read|locate|head to|check out|load|jump to
page: |
  <open> {page}
  <open> the {page} (page|section|area|tab|part of the site)
  <open> the (page|section|chapter|article|part) (about|on|for|called|that covers) {page}
  (find|get|look for|discover|gather) (information|details|out more) (about|on) {page}
  (learn|read|find out) (more |)about {page}
  (I want|I need|I am looking for|where can I find|give me|let me see) (the |){page}(| page)
  (click|click on|follow|choose|select|press|tap) (the |){page}(| link)
  <open> (the |){page}(| page| section) (to|and) (learn more|see what is available|read the details|get an overview of what they offer|find the latest information|explore the different options there)
  (ouvre|affiche|va à) (la page |){page}|(öffne|zeige mir|gehe zu) (die Seite |){page}|(abre|muéstrame|ve a) (la página |){page}
wordy: |
  {task}(,|) (including|with|along with) (details|information|anything) (on|about) {topics}
  {task} (to|so that I can|in order to) (learn|understand|see|find out) (more about|how it relates to|what it says about|the latest on) {topics}
  {task} (to|and) (stay informed about|get a sense of|discover the range of|gain insight into) {topics}
  {task} (offered|provided|published) by {site}(| for people interested in {topics})
  (I am interested in|I keep hearing about|I am researching) {topics}. {task}
page_under: |
  <open> {page} (under|in|from|within|via) (the |){section}(| menu| section)
  (under|in|from|using) (the |){section}(| menu| section), <open> {page}
  <open> (the |){section}(| section| page) and (then |)(find|locate|open|choose|look for|click|read about) {page}
  (go to|open|navigate to) {section} (>|→|then) {page}
following: (go|move on|continue|skip ahead) to the (next|following) (page|chapter|section|article)|open (whatever|the page that) comes (next|after this one)
preceding: (go|go back|return) to the (previous|preceding) (page|chapter|section|article)|open the (page|chapter) before this one
search: |
  search for {text}
  search (the site|this website|the pages|everything) for {text}(| and show me the results| and list the hits)
  (look up|look for|run a search for|do a search on|find results for|query) {text}
  use the search (box|bar|field|function) to (find|look up|look for) {text}
  (type|enter|put) {text} (in|into) the search (box|bar|field) and (submit|search|run it|press the button)
  find (pages|anything|articles|everything) (about|mentioning|that mentions|on|related to) {text}
  (cherche|recherche) {text}|suche nach {text}|busca {text}
search_open: |
  <search>(,| and|, then) (open|click|read|go to) (it|that page|its page|the matching result|the entry for it)
  (search for|look up) {text} and (open|read|choose|click on) {page}
  (find|open|get to) {page} (using|through|with) the search
record: |
  <open> (the |){name}
  <open> the {noun} (called |named |for |about |){name}
  <open> the (details|page|record|entry) (of|for) (the {noun} |){name}
  (what do we have on|tell me about|more details on) {name}
  (ouvre|affiche) {name}|(öffne|zeige) {name}|(abre|muestra) {name}
nth: (open|click|view|show me|go to) the {nth} ({noun}|result|one|entry)(| in the list| on the page| listed)
listing: <open> (the|all|all the|the list of) {nouns}|list (the|all) {nouns}
filter: |
  (show|list|find|display|get|see|browse|look for|search for) (only |all |the |me |only the |){nouns} {conditions}
  (filter|narrow|limit|restrict) the ({nouns}|list|results|table)(| down) to (those|the ones|{nouns}) {conditions}
  which {nouns} are there {conditions}
  only (show|keep|list) {nouns} {conditions}
  (montre|affiche) (seulement |)les {nouns} {conditions}|zeige (nur |)die {nouns} {conditions}|muestra (solo |)los {nouns} {conditions}
filter_short: (show|list|find|display|browse) (only |all |the |me |){value} {nouns}|filter (the {nouns} |)(by|to|on) {value}
is: (with|whose|where|having|that have) {field} (is |of |set to |= |){value}|(with|in|for|marked|from) {value}|with {value} (as the |){field}
equals: (with|whose|where) {field} is {value}
is_on: (that are|marked|with|flagged as|which have) {field}
contains: (matching|containing|that mention|about|named|with the word) {value}|with {value} in (the|their) (name|title)
above: (with|whose|where) {field} (above|over|greater than|more than|higher than|at least|of at least|>) {value}|with more than {value} {field}
below: (with|whose|where) {field} (below|under|less than|lower than|at most|up to|<) {value}|with (fewer|less) than {value} {field}
sort_up: (sort|order|arrange|rank|list) (the {nouns}|them|the list|the table|the results) (by {field}(|, lowest first| ascending| from low to high|, smallest first| in increasing order)|(so|with) the (lowest|smallest) {field} (comes |is |)(first|on top))
sort_down: (sort|order|arrange|rank|list) (the {nouns}|them|the list|the table|the results) (by {field}(, highest first| descending| from high to low|, largest first| in decreasing order)|(so|with) the (highest|largest|greatest) {field} (comes |is |)(first|on top))
turn_page: (go to|show|open|jump to|see) (page {number}|the {nth} page) of (the {nouns}|the list|the results|these)
next_page: (go to|show|load|see) the next page(| of {nouns}| of results)
create: |
  (create|add|make|enter|file|register|record|submit|set up|start) (a|a new) {noun} (called|named|titled|for|) {name}{details}
  (new|add) {noun}(:|,) {name}{details}
  add {name} (as a new {noun}|to the {nouns}){details}
  (crée|ajoute) un {noun} (nommé|appelé) {name}{details}|(erstelle|lege an:) {noun} (namens|mit dem Namen) {name}{details}|(crea|añade) un {noun} (llamado|con el nombre) {name}{details}
details: ( with|, with|,| and set|. Use|:| and give it|; set) {values}
pair: |
  {field} {value}|{field} {value}|{field}: {value}|{value} as (the |){field}|{field} (set to|of|=|is) {value}|{value} (for|in) {field}
pair_on: |
  {field} (on|ticked|checked|enabled|selected)|{field}|(marked|flagged) (as |){field}
pair_off: |
  {field} (off|unticked|unchecked|disabled)|(no|not|without) {field}
set: |
  (set|change|update|switch) (the |its |){field} to {value}
  (make|use|put|enter|choose) {value} (as |for |in |)(the |){field}
  (the |){field} should (be|read|now be) {value}
set_choice: (mark it|mark it as|make it|move it to|switch to|change it to|set it to|pick|choose|select) {value}
set_text: (type|enter|write|put|fill in|input) {value} (in|into|as|for) (the |){field}(| field| box)|fill (in |out |)(the |){field} with {value}|(add|leave) (the|a) {field} {value}
set_on: (turn on|enable|tick|check|switch on|activate|select|allow|opt in to) {field}|(turn|switch) {field} on|make sure {field} is (on|enabled|checked)
set_off: (turn off|disable|untick|uncheck|switch off|deactivate|deselect|stop|opt out of) {field}|(turn|switch) {field} off|make sure {field} is (off|disabled|unchecked)
edit: |
  (for|on|in) (the {noun} |){name}, {changes}
  (edit|update|open|find|modify|correct) (the {noun} |){name}( and|:|, then) {changes}
  {changes} (for|on|in) (the {noun} |){name}
  {name} (needs an update|has changed|is out of date). {changes}
edit_here: |
  {changes}|{changes} (for|on) this ({noun}|one)|(edit|update) this {noun}(:| and) {changes}
and_save: ( and save| and save it|, then save the changes| and submit| and apply)
act: |
  {verb} (the {noun} |the |){name}|(find|open|look for) {name} and {verb} it|{verb} the {noun} (called|named|for) {name}|(we are done with|regarding) {name}(:|,) {verb} it
buy: (add|put) {name}{details} (to|in|into) (the|my) (cart|basket|bag)|(buy|order|get me|purchase) {name}{details}
and_checkout: ( and go to checkout|, then check out| and proceed to the checkout)
settings: |
  {changes}|{changes} in (the |my |){page}|(in|under|open|go to) (the |my |){page}(,| and|:) {changes}|(update|change) my {page}: {values}
errand: |
  {errand}( with|:| using|. My details:|, giving) {values}|{errand}( and|:|.) {changes}
form: (fill in|complete|fill out) the form( with|:) {values}|(enter|use|search for|look for) {values}
tick: (select|tick|check|choose|mark|pick) {values}(| from the list| only)
only_text: (type|enter|write|input|put) {value}(| in the (text |)(box|field)| into the (input|text field|text box|empty field))
finish: (,| and|, then| and then) (click|press|hit|push|use) (the |){button}(| button)(| when done| to finish)| and (submit|confirm)|
press: (click|press|hit|push|tap|use|activate|choose) (on |)(the |){label}(| {role})|(click|press) (on |)the {role} (labelled|called|that says|named|marked) {label}
press_role: (click|press|activate|select|focus|put the cursor in) (on |)(the|a|an) {role}
path: |
  (select|choose|open|click|go to|follow) {path}
press_place: (click|press|activate|select|focus|use) (on |)the {nth}
tab: (open|switch to|show|go to|select|click|view) (the |){label}(| tab| panel| section)
expand: (expand|open|unfold|reveal|show) (the |){label}(| section| panel| details)
close: (close|dismiss|get rid of|shut) the (dialog|pop-up|window|message|box|notice)
section: (scroll|jump|go|skip) to the (section|part|heading) (on|about|called) {page}|(show|find) (me |)the {page} (section|part) (on|of) this page
