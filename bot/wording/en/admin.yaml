groups:
  echoes-admin:
    help: Settings, games and puzzles, for admins
    about: For this server's admins. Only you see the answers, and every change goes to the audit log.
commands:
  echoes-admin:
    settings: {help: Show this server's settings}
    set: {help: Change a setting, setting: Which setting, value: "Its new value, or “default”"}
    games: {help: List the open games}
    end: {help: End a game, game: "Its name, or a link to its thread. Leave it out for this thread's"}
    transcript: {help: Export a game as text, game: "Its name, or a link to its thread. Leave it out for this thread's"}
    erase: {help: "Erase someone's name, id and words from this server's records", user: A mention or an id}
    upload: {help: Add a file of puzzles for this server alone, form: Upload puzzles, file: "JSON, CSV, XLSX, Markdown or text"}
    enable: {help: Turn a puzzle back on, puzzle: Which puzzle}
    disable: {help: Turn a puzzle off, puzzle: Which puzzle}
    remove: {help: Delete one of this server's own puzzles, puzzle: Which puzzle}
    usage: {help: Show chat-model use against the daily budget}
    health: {help: "Show the state of the store, models and queues"}
    audit: {help: Show admins' latest changes}
admin:
  settings: Settings
  how_to_set: Change one with /echoes-admin set SETTING VALUE. The value “default” undoes your choice.
  setting:
    channels: Where games may start. Mention channels, or say “here”. Empty means everywhere.
    language: en or zh. Empty follows each user's own. A game always speaks its puzzle's language.
    rating: "The darkest puzzles allowed: everyone, teen or dark."
    romance: Whether campaigns have romance.
    persona: The host's voice.
    max_questions: For puzzles that set no limit of their own.
    max_hints: For puzzles that set no limit of their own.
    daily_tokens: Chat-model tokens for each UTC day, up to the operator's limit. Past it, games go on without the chat model.
    auto_write: Whether the chat model writes new puzzles, for an admin to review, when fewer than five are unplayed.
    admin_role: A Discord role or Slack user group whose members are admins too.
    admins: People who are admins too. Mention them all at once.
  bad_setting: "That value does not fit: {reason}"
  needs_user: Give a person, as a mention or an id.
  needs_role: Give a Discord role or a Slack user group, as a mention or an id.
  needs_channel: Give a channel, as a mention or an id.
  direct_game: That game was played in someone's direct messages, so it stays with them.
  open_games: ["{count} open game", "{count} open games"]
  how_to_end: Give a game's first column to /echoes-admin end or transcript.
  no_such_game: This server has no such game. Give a name from /echoes-admin games, or a link to its thread.
  ended: Ended “{title}”.
  transcript: The transcript of “{title}”.
  erased: ["Erased, from {count} thread and this server's records.", "Erased, from {count} threads and this server's records."]
  needs_file: Attach a file of puzzles. At a terminal, use “echoes puzzle import”.
  bad_upload: "Nothing was added: {reason}"
  uploaded: ["Added {count} puzzle", "Added {count} puzzles"]
  passed_over: Passed over
  enabled: “{title}” is on.
  disabled: “{title}” is off.
  too_dark: “{title}” is rated {rating}, so it stays off until you use /echoes-admin set rating {rating}.
  removed: Removed {name}. Games in progress keep their copy.
  not_own: “{name}” is not one of this server's own puzzles. Any puzzle can be turned off with /echoes-admin disable.
  usage: Chat-model use
  usage_day: "{day} · {tokens:,} tokens · {calls:,} calls"
  no_usage: No chat-model call has been made for this server.
  installation_budget: Today's limit for all servers of this bot is nearly or fully spent. It resets at 00:00 UTC.
  budget: "Today: {spent:,} of {budget:,} tokens"
  health: Health
  health_of:
    store: Store
    embedded: Embedded judge
    chat: Chat model
    knowledge: Knowledge
    games: Open games
    queued: Messages waiting
    unsent: Replies unsent
  fallen_back: ⚠️ using the puzzles' own text
  audit: Audit log
