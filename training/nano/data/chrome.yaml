# What the simulator adds to an English sketch. Each app draws one alternative of each.
save: Save | Save | Save changes | Save Changes | Update | Apply | Save settings | Done | Submit
cancel: Cancel | Cancel | Cancel | Never mind | Go back | No | Keep it | Discard
confirm: Confirm | Yes | OK | Continue | Yes, continue | Proceed
close: Close | × | ✕ | close
edit: Edit | Edit | Change | edit | Update | Modify | ✎
more: More | More actions | Actions | Options | ⋮ | ⋯ | more | ▾ | Manage
search: Search | Search... | Filter | Find | Type to search
back: Back | ← Back | ← | Back to list | ‹ Back
sure: Are you sure? | Are you sure you want to do this? | This cannot be undone. | Please confirm this action.
saved: Changes saved | Saved | Settings updated | Updated successfully | Your changes have been saved.
home: Home | Dashboard | Overview | Start
view: View | Open | Details | View details
undo: Undo | Revert
spare: Help | Refresh | Export | Print | Sort | Filter | Notifications | Log out | Sign out | Feedback | Share | Upgrade | Next | Previous | All | Recent | Delete account | Reset to defaults | Clear all | Learn more | What's new | Import | Download CSV | Collapse sidebar
then: "{0}, and then {1} | {0}. Also, {1} | {0} and {1} | First {0}; after that {1}"
busy: Loading… | Loading... | Please wait… | Processing your request | Working on it… | Saving… | Fetching results… | Just a moment | Preparing… 40% | In progress, this may take a few seconds | Searching… | Updating, do not close this page | Generating… | Hang on, we are getting things ready | Sending… | Still working (2 of 5) | Checking availability… | Uploading 63%
# Goals in the app's own words. {label} is the control's, {row} one of its row's cells, and {page} its page.
literal button: "{Label}. | Please {label}. | {Label} under {page}."
literal row button: "{Label} {row}. | {Label} the {row} {thing}. | {Label} the {thing} for {row}. | {Label} the '{row}' {thing}. | Find {row} and {label} it. | {Label} {row} in {page}."
literal on: "Enable {label}. | Turn on {label}. | Switch on the {label} option. | Activate {label}. | Turn {label} on. | Opt in to {label}. | Enable the '{Label}' setting. | Make sure {label} is on."
literal off: "Disable {label}. | Turn off {label}. | Switch off the {label} option. | Deactivate {label}. | Turn {label} off. | Opt out of {label}. | Disable the '{Label}' setting. | Stop {label}."
literal value: "Set the {label} to {value}. | Change {label} to {value}. | Switch the {label} to {value}. | Use {value} as the {label}. | Update the {label} to '{value}'. | Make {value} the {label}."
tab: "{} | {} (3) | {} 2 | {} (1)"
