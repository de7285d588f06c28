commands:
  soup:
    cohost: {help: "Take the host's seat in this game, as its author or an admin", words: host|cohost|co-host}
    give_hint: {help: "Give a hint, as the host", form: Give a hint, text: Your hint, words: "hint:"}
hosting:
  offer: The puzzle's author or an admin can host this game. The host sees the solution and cannot score on it.
  author_or_admin_only: Only the puzzle's author or an admin can host it.
  host_only: "Only this game's host can do that. The puzzle's author or an admin can type “host” to take the seat."
  hint_host_only: "Only this game's host can give a hint. Type “hint” alone to get one."
  hint_requested: "💡 {name} would like a hint, and I have none left. {host} can give one with “hint: …”."
  host_guess: You are hosting this one, so the solving is for the others.
  queue_full: The host has enough to rule on for now. Ask again in a moment.
  already_pending: That is already waiting for the host. Nothing was charged.
  pending: ⏳ For the host
  suggestion: "Suggested: {verdict} ·"
  no_suggestion: "No suggestion ·"
  hint: 💡 A hint from {name}
  confirm_solved: Accept this guess? That ends the game and shows everyone the solution. Nothing changes until you confirm.
  confirm_missed: Reject the last guess? That ends the game and shows everyone the solution. Nothing changes until you confirm.
  status:
    cohost: "🎙️ {name} is hosting. I answer what I am sure of, and pass on the rest."
    manual: "🎙️ {name} is hosting, and gives every verdict."
    away: "🎙️ {name} seems to be away, so I am judging alone until they open the host panel."
    left: "🎙️ {name} has left the host's seat, so I am judging alone."
  panel:
    title: 🔒 The solution of “{title}”
    notes: Notes
    recent: Latest verdicts
    footer: "Only you see this · “hint: …” gives a hint · “dispute 7” corrects verdict #7"
  button:
    take_seat: Take the host's seat
    leave_seat: Leave the seat
    panel: Host panel
    suggest: Suggestion
    correct: "Correct #{number}"
    give_hint: Give a hint
    end_game: Confirm and end the game
    manual: Send me every question
    cohost: Send me only doubtful questions
