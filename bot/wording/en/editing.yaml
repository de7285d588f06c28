commands:
  soup:
    edit:
      help: Edit a puzzle that you submitted
      form: Edit your puzzle
      puzzle: Which of your puzzles
      title: Title
      statement: The strange situation that players see
      answer: The secret story
      facts: Key facts that a guess needs, one a line
      hints: Hints, one a line, gentlest first
editing:
  not_own: You have submitted no puzzle called “{name}” on this server.
  prompt: Press Edit to change “{title}”.
  saved: “{title}” is saved.
  running_games: New games use this version. A game that is running keeps the one that it began with.
  invalidated:
    - The story changed, so one ruling, note or fact hint that was written for the old one no longer applies. If you only changed the wording, you can keep it.
    - The story changed, so {count} rulings, notes and fact hints that were written for the old one no longer apply. If you only changed the wording, you can keep them.
  restored: They apply again.
  stale: The story has been edited again since then.
  button: {edit: Edit, keep: "Keep: only the wording changed"}
terminal:
  form_help: Type a new value for each field, or press Enter to keep it. Write “ | ” for a line break.
