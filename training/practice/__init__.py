"""Practice sites: seeded websites with a goal, a checker, and an expert that knows every right action."""
