# Tasks for the app beside this file, which needs no server:
#   myjev live --tasks examples/help_desk/tasks.yaml
#   myjev data replay examples/help_desk/tasks.yaml --out steps.jsonl
start: index.html

tasks:
  - name: open-vpn
    goal: Open the ticket about the VPN
    check:
      text: [VPN drops every hour, Close ticket]
    steps:
      - click: VPN drops*

  - name: open-headset
    goal: Show me the headset ticket
    check:
      text: [Headset is silent, Close ticket]
    steps:
      - click: Headset is silent*

  - name: close-printer
    goal: Close the printer ticket
    check:
      js: desk.ticket("Printer").status === "Closed"
    steps:
      - click: Printer jams*
      - click: Close ticket

  - name: close-monitor
    goal: The monitor is fixed, so close its ticket
    check:
      js: desk.ticket("Monitor").status === "Closed"
    steps:
      - click: Monitor flickers*
      - click: Close ticket

  - name: urgent-laptop
    goal: Make the laptop ticket urgent
    check:
      js: desk.ticket("Laptop").priority === "Urgent"
    steps:
      - click: Laptop will not charge*
      - select: Priority
        text: Urgent

  - name: low-phone
    goal: Set the priority of the phone line ticket to Low
    check:
      js: desk.ticket("Phone").priority === "Low"
    steps:
      - click: Phone line*
      - select: Priority
        text: Low

  - name: archive-badge
    goal: Archive the ticket about the badge reader
    check:
      js: desk.ticket("Badge").status === "Archived"
    steps:
      - click: Archive
        in: Badge reader

  - name: archive-webcam
    goal: Archive the webcam ticket
    check:
      js: desk.ticket("Webcam").status === "Archived"
    steps:
      - click: Archive
        in: Webcam

  - name: new-mouse
    goal: Create a ticket with the subject "Mouse is stuck"
    check:
      text: "Created: Mouse is stuck"
    steps:
      - click: New ticket
      - type: Subject
        text: Mouse is stuck
      - click: Create

  - name: new-door
    goal: Report a new problem called "Door will not lock"
    check:
      text: "Created: Door will not lock"
    steps:
      - click: New ticket
      - type: Subject
        text: Door will not lock
      - click: Create

  - name: alert-disk
    goal: Acknowledge the alert about the disk
    check:
      js: desk.alert("Disk").acknowledged
    steps:
      - click: Alerts
      - click: Acknowledge
        in: Disk almost full

  - name: alert-certificate
    goal: Acknowledge the certificate alert
    check:
      js: desk.alert("Certificate").acknowledged
    steps:
      - click: Alerts
      - click: Acknowledge
        in: Certificate

  - name: alert-mail
    goal: Acknowledge that the mail queue is growing
    check:
      js: desk.alert("Mail").acknowledged
    steps:
      - click: Alerts
      - click: Acknowledge
        in: Mail queue

  - name: dark-mode
    goal: Turn on dark mode
    check:
      js: desk.settings["Dark mode"]
    steps:
      - click: Settings
      - click: Dark mode

  - name: no-digest
    goal: Turn off the email digest
    check:
      js: desk.settings["Email digest"] === false
    steps:
      - click: Settings
      - click: Email digest

  - name: notifications
    goal: Enable desktop notifications in the settings
    check:
      js: desk.settings["Desktop notifications"]
    steps:
      - click: Settings
      - click: Desktop notifications
