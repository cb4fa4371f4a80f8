// What both readers know of a control's role and state.

const ROLE_OF_TAG = { a: "link", button: "button", summary: "button", select: "combobox", textarea: "textbox" };
const ROLE_OF_INPUT = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  text: "textbox",
  email: "textbox",
  url: "textbox",
  tel: "textbox",
  checkbox: "checkbox",
  radio: "radio",
  search: "searchbox",
  number: "spinbutton",
};

const isTrue = (element, attribute) => element.getAttribute(attribute) === "true";

function describeField(element, role, label, index) {
  const node = { id: String(index), role, label, value: "", flags: {} };
  for (const flag of ["checked", "selected", "expanded"]) {
    if (element.hasAttribute(`aria-${flag}`)) node.flags[flag] = element.getAttribute(`aria-${flag}`);
  }
  if (/^(checkbox|radio)$/.test(element.type)) node.flags.checked = `${element.checked}`;
  if (element.localName === "select") {
    const others = Array.from(element.options).filter((option) => !option.selected && !option.matches(":disabled"));
    node.options = others.map((option) => [option.label, option.value]);
    node.value = Array.from(element.selectedOptions, (option) => option.label).join(", ");
    return node;
  }
  const takesText =
    /^(textbox|searchbox|spinbutton)$/.test(role) || (role === "combobox" && element.matches("input, textarea"));
  node.editable = takesText && !element.readOnly && !isTrue(element, "aria-readonly");
  if ("value" in element) node.value = `${element.value}`;
  else if (element.isContentEditable || role === "combobox") node.value = element.innerText.trim();
  return node;
}
