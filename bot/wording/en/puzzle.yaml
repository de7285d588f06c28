groups:
  soup:
    help: Lateral-thinking puzzles
    about: >-
      I describe a strange situation, and you work out the story behind it by asking yes/no questions.
      Start a puzzle, then just type in its thread.
commands:
  soup:
    start:
      help: Start a puzzle in a thread of its own
      puzzle: Which puzzle. Leave it out for one that this server has not played
      difficulty: How hard
      tag: A theme
      language: The puzzle's language
      host: Host it yourself. As its author, me sends you every question, and cohost only the doubtful ones
    series:
      help: Play several puzzles in one thread, with a running score
      rounds: How many puzzles
      difficulty: How hard
      tag: A theme
      language: The puzzles' language
    ask: {help: Ask a yes/no question, form: Ask a question, text: Your yes/no question, words: "ask:|question:|q:"}
    guess: {help: Tell the whole story, form: Make a guess, text: What really happened, words: guess|my guess|final answer}
    hint: {help: Get a hint, words: hint|a hint|hint please|hint pls|give us a hint|give me a hint|can we have a hint|can i have a hint|can we get a hint|can i get a hint}
    status: {help: Show the board, words: status|board|history}
    recap: {help: Have the host sum up, words: recap}
    rules: {help: How to play, words: help|rules|how to play}
    giveup: {help: Vote to give up and see the solution, words: give up|giveup|i give up|we give up}
    dispute:
      help: Dispute a verdict
      form: Dispute a verdict
      number: Question number (empty for the latest)
      words: dispute
    join: {help: Take a seat, words: join}
    watch: {help: Watch without playing, words: watch|spectate}
    begin: {help: Begin the round, words: begin|start|next}
    list:
      help: List the puzzles
      difficulty: How hard
      tag: A theme
      language: The puzzles' language
      page: Which page
    submit:
      help: Write a puzzle for this server
      form: Submit a puzzle
      title: Title
      statement: The strange situation that players see
      answer: The secret story
      facts: Key facts that a guess needs, one a line
      hints: Hints, one a line, gentlest first
verdict:
  yes: ✅ YES
  no: ❌ NO
  yes_and_no: ⚖️ YES AND NO
  irrelevant: 💤 IRRELEVANT
  statement: {yes: "✅ Right:", no: "❌ Wrong:"}
  question: {yes: "✅ Right, it is not so:", no: "❌ Wrong, it is so:"}
  rhetorical: {yes: "✅ YES, it is so:", no: "❌ NO, it is not so:"}
  disjunction: {yes: "✅ YES, at least one of those:", no: "❌ NO, none of those:"}
difficulty: {easy: Easy, medium: Medium, hard: Hard}
puzzle:
  rules: >-
    Type yes/no questions, and I answer YES, NO, YES AND NO or IRRELEVANT. When you can tell the whole
    story, type “guess: …”. You can also type hint, status, recap, dispute or give up.
    Start a line with // to be sure that I stay out of it. If I react with ❔, I took your line for chat:
    start it with “ask:” to get an answer.
  how: "Type yes/no questions · “guess: …” when you have the story · // to chat"
  by: by {name}
  by_hand: "{name} is judging this one."
  given: You also know
  asked: "#{number} · {name}"
  repeat: "Already asked as #{number}, so this one is free"
  found: [🔑 A key fact!, "🔑 {count} key facts!"]
  unsure: I can't tell. Try putting it another way. Nothing was charged.
  yes_or_no: I can only answer yes/no questions. Try “Was it an accident?” Nothing was charged.
  out_of_questions: "No questions are left. Tell the story with “guess: …”. A theory put as a question counts as a guess too. Guesses left: {guesses}."
  no_hints: There are no more hints.
  hint: 💡 Hint {number}
  missed: 🧩 Not yet
  holds: That holds {holds} of the {facts} key facts that a win needs.
  contradicts: Part of it does not fit. Tell one story.
  confirm_guess: Is that your guess, {name}?
  offer_expired: "That button has been used or has expired. Type “guess: …” instead."
  not_your_guess: "That theory is {name}'s. Type “guess: …” to make your own guess."
  no_such_guess: That guess has been settled, or is too old to dispute.
  guess_disputed: ⚠️ {name} disputes the ruling on this guess
  own_guess: You cannot accept your own guess. The puzzle's author or another admin can.
  guess_settled: Settled by {name}
  guess_settled_late: Settled by {name} after the game, so the scores stand
  give_up: "🏳️ {name} would give up: {votes} of the {needed} votes needed."
  no_vote: Only the players of this game can vote to give up. An admin can end it with /echoes-admin end.
  confirm_give_up: I can only answer yes/no questions. Keep asking, or give up to see the solution. Nothing was charged.
  confirm_hint: Take a hint? Nothing was charged.
  already_open: “{title}” is already being played on this server. Join that game, or start another puzzle.
  all_open: Every puzzle that matches is already being played on this server. Join one of those games.
  author_guess: You wrote this one, so the solving is for the others.
  author_or_admin_only: Only the host, the puzzle's author or an admin can correct a verdict.
  nothing_waits: That has already been settled.
  solved_it: 🎉 That's it!
  no_such_question: "No question has that number. Asked so far: {asked}."
  disputed: "⚠️ {name} disputes #{number}"
  settle: The host, the puzzle's author or an admin can settle it.
  corrected: "#{number} · settled by {name}, for this server's later games too"
  not_allowed: That puzzle is turned off on this server. An admin can allow it with /echoes-admin.
  unknown: No puzzle is called “{name}”. See /soup list.
  unknown_but: No puzzle is called “{name}”. Did you mean {nearest}?
  none_match: No puzzle here matches that. See /soup list.
  no_judge: >-
    I cannot judge that puzzle: the embedded judge is off or the puzzle has the wrong language set, and I have no chat model.
    Whoever runs me can turn the embedded judge on, or set ECHOES_MODEL.
  lost: This game's puzzle is missing from my records. An admin can end the game with /echoes-admin end.
  library_full: A server can keep {limit} puzzles of its own. An admin can remove some.
  watching: You are watching this one. Type “join” to play.
  joined: You are playing.
  in_lobby: This round has not begun. Type “begin” when everyone is here.
  series: A series of {rounds} puzzles
  submitted: “{title}” is in this server's library.
  submitted_judged: Anyone here can start it with /soup start {id}. You cannot score on it.
  submitted_by_hand: I have no judge for it, so it plays when you host it.
  invalid: "That puzzle cannot be used: {reason}"
  unsupported_language: That puzzle reads as {name}, and I can host only English and Chinese. Translate it and send it again.
question_types:
  title: Special rules
  rule:
    yes_and_no: This puzzle gives no YES AND NO. A question that is only partly true gets “I can't tell”, at no charge.
    irrelevant: This puzzle gives no IRRELEVANT. A question that the story does not settle gets “I can't tell”, at no charge, and you cannot ask what matters.
  refused_relevance: In this puzzle you cannot ask what matters. Ask what happened. Nothing was charged.
board:
  title: 📋 Board
  facts: Key facts
  facts_value: "{found} of {facts}  {pips}"
  questions: Questions left
  guesses: Guesses left
  hints: Hints left
  found: Found
  known: Known so far
  hints_given: Hints
  every_piece: You have all the pieces. Now tell the whole story with Guess.
  over: This puzzle is over.
end:
  solved: 🎉 {name} solved it!
  gave_up: 🏳️ The story behind “{title}”
  out_of_guesses: ⌛ Out of guesses
  closed: The story behind “{title}”
  missed: What you missed
  scores: Scores
  points: ["{count} point", "{count} points"]
  facts: ["{count} fact", "{count} facts"]
  questions: ["{count} question", "{count} questions"]
  hints: ["{count} hint", "{count} hints"]
  solve: the solve
  knew_solution: had seen the solution
lobby:
  title: Round {round} of {rounds}
  text: Take a seat or watch. Begin when everyone is here.
  playing: Playing
  watching: Watching
  standings: Standings after round {round} of {rounds}
  final: 🏆 Final standings
list:
  title: Puzzles
  page: Page {page} of {pages} · ✓ played here · start one with /soup start
  previous: Previous page
  next: Next page
button:
  ask: Ask
  guess: Guess
  confirm_guess: Yes, that is my guess
  hint: Hint
  status: Status
  giveup: Give up
  dispute: Dispute
  agree: Give up too
  again: Play another
  join: Join
  watch: Watch
  begin: Begin
  solved: Solved
  missed: Not yet
  host: Host it myself
  cohost: Co-host with the judge
