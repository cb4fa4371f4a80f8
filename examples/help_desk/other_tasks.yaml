# Tasks that tasks.yaml does not demonstrate, to judge a tuned model by:
#   myjev live --tasks examples/help_desk/other_tasks.yaml --model tuned
start: index.html

tasks:
  - name: close-scanner
    goal: Close the ticket about the scanner
    check:
      js: desk.ticket("Scanner").status === "Closed"

  - name: urgent-drive
    goal: Mark the shared drive ticket as urgent
    check:
      js: desk.ticket("Shared drive").priority === "Urgent"

  - name: archive-projector
    goal: Archive the projector ticket
    check:
      js: desk.ticket("Projector").status === "Archived"

  - name: new-lift
    goal: Open a new ticket called "Lift is stuck"
    texts:
      Subject: Lift is stuck
    check:
      text: "Created: Lift is stuck"

  - name: assign-by-hand
    goal: Stop assigning tickets automatically
    check:
      values:
        Assign tickets automatically: unchecked
