// Which elements are controls.

const NEAREST_ROLE = { menuitemcheckbox: "checkbox", treeitem: "option" };
const UNREAD = new Set(["script", "style", "noscript", "template", "head", "option", "optgroup", "datalist"]);
const TICKED = "input[type='checkbox'], input[type='radio']";

function statedRole(element) {
  const role = element.getAttribute("role"),
    tag = element.localName;
  if (tag === "input" && !ROLE_OF_INPUT[element.type]) return null;
  if (role && (ROLES.includes(role) || Object.hasOwn(NEAREST_ROLE, role))) return NEAREST_ROLE[role] ?? role;
  if (tag === "input") return ROLE_OF_INPUT[element.type];
  if (tag === "a" && !element.hasAttribute("href")) return null;
  if (Object.hasOwn(ROLE_OF_TAG, tag)) return ROLE_OF_TAG[tag];
  return element.hasAttribute("contenteditable") && element.isContentEditable ? "textbox" : null;
}

function looksClickable(element, cursor, around) {
  if (element.localName === "input" || element === element.ownerDocument.body) return false;
  if (element.localName === "a") return !element.name;
  if (cursor !== around.cursor && CLICK_CURSORS.test(cursor)) return !element.isContentEditable;
  // A cursor is inherited, so a star inside a clickable row shows only by asking for the pointer again.
  if (cursor === "pointer" && (element.style.cursor || hasRule(element, "pointer"))) return true;
  if (cursor === "not-allowed") return false;
  const listens = element.onclick || element.onmousedown || (element.hasAttribute("tabindex") && element.tabIndex >= 0);
  // A large element that listens is a backdrop, a pane, or a framework's root.
  return listens ? boxOf(element).height < innerHeight / 2 : hasRule(element, "hoverPointer");
}

// Styled checkboxes hide their input, and leave the click to a label or to a neighbour.
const isTucked = (input) =>
  boxOf(input).width <= 2 || styleOf(input).visibility !== "visible" || boxOf(input).right < -innerWidth / 2;

function inputBehind(element) {
  if (element.localName === "label") return element.control;
  return [element.firstElementChild, element.previousElementSibling].find(
    (each) => each?.matches(TICKED) && isTucked(each),
  );
}

// `element` takes the click, and `field` has the name and the state. `guessed` means that only its look gave it away.
function asControl(element, cursor, around) {
  const role = statedRole(element);
  if (role) {
    if (element.matches(TICKED) && isTucked(element)) return null;
    return role === "gridcell" && element.querySelector("button, [role='button']")
      ? null
      : { element, field: element, role };
  }
  const isLabel = element.localName === "label" && element.control;
  if (!isLabel && !looksClickable(element, cursor, around)) return null;
  const input = inputBehind(element);
  if (input?.matches(TICKED) && isTucked(input)) return { element, field: input, role: statedRole(input) };
  // The rest of a label only repeats its field.
  if (input || element.closest("label")?.control) return null;
  return { element, field: element, role: element.localName === "a" ? "link" : "button", guessed: true };
}
