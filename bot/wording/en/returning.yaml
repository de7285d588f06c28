commands:
  soup:
    stats:
      help: Your record on this server, or how one puzzle has played
      puzzle: A puzzle, for its record instead of yours
    leaderboard: {help: This server's best players}
    profile:
      help: What I remember of your play on this server
      about: Search your past puzzles, such as “the one with the lamp”
    preferences:
      help: Choose the language and difficulty of the puzzles that you start
      language: Your puzzles' language, or auto for the server's
      difficulty: How hard, or auto to follow your results
    forget:
      help: Erase your profile and points on this server
      confirm: Erase them without asking again
    invite: {help: Invite the AI player as a teammate, words: invite echo|invite ai|invite the ai}
    dismiss: {help: Send the AI player away, words: dismiss echo|dismiss ai|dismiss the ai}
  echoes-admin:
    daily:
      help: Post a puzzle in this channel every day, or show when
      time: Such as 09:00 or 7pm, or off
      zone: Such as Europe/Berlin. UTC until you choose one
stats:
  title: 📊 {name}
  none: You have not finished a puzzle on this server yet. Try /soup start.
  points: Points
  games: Games
  solved: Solved
  winning_guesses: Winning guesses
  facts: Key facts found
  questions: Questions
  yeses: Answered YES
  hints: Hints taken
  leaders: Leaders
  leaderboard: Leaderboard
  no_leaders: Nobody has scored here yet.
  record: "{solved} of {games} solved"
  server:
    - "This server: {count} game, {solved} solved, {questions} questions"
    - "This server: {count} games, {solved} solved, {questions} questions"
  first_game_counts: A puzzle earns no points once you have seen its solution
  unplayed: Nobody has finished this puzzle yet.
  rated: Rated
  plays_as: Plays as
  questions_a_solve: Questions to solve
  hints_a_solve: Hints to solve
profile:
  button: My profile
  title: 🧠 What I remember of {name}
  none: I have no profile of you on this server.
  next: When you start a game
  steady: "I look for a puzzle that is: {difficulty}."
  struggling: "I look for a puzzle that is: {difficulty}. My hints are plainer than usual."
  strong: "You are on a run, so I look for a puzzle that is: {difficulty}."
  themes: Themes you have played most
  latest: Your latest puzzles
  nearest: Your puzzles most like that
  solved: solved
  gave_up: given up
  out_of_guesses: out of guesses
  closed: left unfinished
  use: This sets my tone, my hints and my choice of puzzle, and never a verdict. It stays on this server.
  erase: Erase my profile
  sure: This erases your profile, your preferences, your list of puzzles and your points on this server, for good. Past games stay, and puzzles whose solutions you have seen still earn you nothing.
  erased: Your profile on this server is erased.
  welcome_struggling: Good to see you again, {name}. Take your time, and I shall keep my hints plain.
  welcome_strong: "{name} again, and on a winning run. Let us see if this one slows you down."
preferences:
  title: Your preferences
  saved: Your preferences are saved
  language: Language
  difficulty: Difficulty
  en: English
  zh: Chinese
  auto_language: The server's
  auto_difficulty: Follows your results
  usage: /soup start uses these on this server. Change them with /soup preferences language:zh difficulty:hard, or clear one with auto.
teammate:
  button: Invite the AI
  joined: "{name} takes a seat. It asks one question a round, and leaves hints and guesses to you. Type “dismiss echo” to send it away."
  left: "{name} leaves the table."
  stuck: "{name} cannot come up with a question, and leaves the table."
  spent: "{name} has asked its share, and leaves the rest to you."
  already_here: "{name} is already playing. Type “dismiss echo” to send it away."
  not_here: "{name} is not playing."
  soup_only: The AI player joins only games begun with /soup. This riddle is the party's own.
  needs_model: The AI player needs a chat model. Whoever runs me can set ECHOES_MODEL.
daily:
  title: 📅 Daily puzzle
  thread: "📅 Daily puzzle: {title}"
  off: It is off. Give a time and zone to turn it on, such as /echoes-admin daily time:09:00 zone:Europe/Berlin.
  here: Every day at {time} ({zone}), in this channel.
  elsewhere: Every day at {time} ({zone}), in another channel. Give a time here to move it.
  next: The next is on {day}.
  trouble: "⚠️ The last one was not posted. {reason}"
  how: Stop it with /echoes-admin daily time:off
  no_channel: Its channel is gone or closed to me.
  in_a_channel: Give this command in the channel that should get the puzzle.
  bad_time: time must be like 09:00, 21:30 or 7pm, or off.
  bad_zone: No time zone is called “{name}”. Name a region and city, such as {nearest}.
