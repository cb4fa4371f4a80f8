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
