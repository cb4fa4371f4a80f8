"""Chooses what a form's fields must hold, and puts that into words."""

from datetime import date

from myjev.training.practice.fields import ON, Field, draw_value
from myjev.training.practice.words import Term, Words


def ask_for(field: Field, value: str | None = None, may_be_right: bool = False) -> Field:
    """Gives the field a wanted value. With `may_be_right` it sometimes holds that value already."""
    words, field.asked = field.site.words, True
    if may_be_right and field.value and words.chance(0.25):
        return field
    if value is not None:
        field.wanted = value
    elif field.options:
        field.wanted = words.choice(
            [option.label for option in field.options[1:] if option.label != field.value] or [field.options[0].label]
        )
    elif field.kind == "flag":
        field.wanted = "" if field.value else ON
    else:
        field.wanted = draw_value(words, field.kind)
    if not field.options and field.kind != "flag":
        field.site.stray_text = field.site.stray_text or field.wanted
    return field


def spoken_value(field: Field) -> str:
    words = field.site.words
    if field.options:
        return words.quote(words.call(next(each for each in field.options if each.label == field.wanted)), 0.15)
    if field.shape == "calendar":
        day = date.fromisoformat(field.wanted)
        forms = [
            f"{day.day} {day:%B}",
            f"{day:%B} {day.day}",
            f"{day:%B} {day.day}, {day.year}",
            f"{day:%m/%d/%Y}",
            str(day),
        ]
        return words.choice(forms)
    return words.quote(field.wanted, {"sentence": 0.9, "number": 0.05}.get(field.kind, 0.35))


def _phrase(words: Words, field: Field, rule: str, term: Term | None = None) -> str:
    if field.kind == "flag":
        return words.ask(f"{rule}_{'on' if field.wanted else 'off'}", field=words.call(term or field.term))
    if rule == "set" and words.chance(0.35):
        rule = "set_choice" if field.options else "set" if field.shape == "calendar" else "set_text"
    return words.ask(rule, field=words.call(term or field.term), value=spoken_value(field))


def as_changes(words: Words, fields: list[Field]) -> str:
    """Such as: set the size to L and turn off gift wrap."""
    return words.join([_phrase(words, field, "set") for field in fields])


def as_values(words: Words, fields: list[Field]) -> str:
    """Such as: size L, no gift wrap. A choice often goes without its field's name."""
    return words.join(
        [
            spoken_value(field) if field.options and words.chance(0.3) else _phrase(words, field, "pair")
            for field in fields
        ]
    )


def as_details(words: Words, fields: list[Field]) -> str:
    if not fields:
        return ""
    if words.chance(0.3):
        return f"{words.choice([' and', ', then', ','])} {as_changes(words, fields)}"
    details = words.ask("details", values=as_values(words, fields))
    return f" {details}" if details[0].isalpha() else details
