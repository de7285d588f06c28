commands:
  soup:
    prepare:
      help: Get a prompt with which any chat assistant writes the rulings for your puzzle
      puzzle: Which puzzle. Leave it out for the next three that need it
    paste:
      help: Paste the assistant's reply
      form: The assistant's reply
      part1: First block
      part2: Second block
      part3: Third block
      part4: Fourth block
      part5: Fifth block
    reply: {help: Send the assistant's reply to /soup prepare as a text file, form: The assistant's reply, file: A text file}
  echoes-admin:
    write: {help: Have the chat model write new puzzles for you to review, theme: What they should be about, count: How many. Three if left out, language: Their language}
    review: {help: Approve or reject the puzzles that the chat model wrote}
    solution: {help: Show a new puzzle's solution, draft: Which puzzle}
    approve: {help: Add a new puzzle to the library, draft: Which puzzle}
    reject: {help: Discard a new puzzle, draft: Which puzzle}
prepare:
  offer: ["It plays better with rulings, which any chat assistant can write for you: use /soup prepare.", "{count} of them play better with rulings, which any chat assistant can write for you: use /soup prepare."]
  queued: ["I am writing its rulings in the background. It can be played meanwhile.", "I am writing rulings for {count} of them in the background. They can be played meanwhile."]
  button: {prepare: Prepare, paste: Paste a reply, next: Next puzzles}
  title: Prepare by paste
  lacks: “{title}” lacks {parts}.
  separator: ", "
  part: {rating: a rating, facts: key facts, hints: hints, rulings: enough rulings}
  instructions: |-
    1. Give the text in puzzle-prompt.txt to any capable chat assistant.
    2. Press the button, and paste each block of its reply into a box of its own, in as many rounds as you need. Or save the whole reply as a text file, and send it with /soup reply.
  follow_up: If the reply has more blocks, paste them now. Otherwise give the assistant this new prompt, which asks only for what is missing.
  footer: The file holds the solution, so keep it to yourself. On Slack it is in your direct messages.
  saved: "“{title}” is saved. Key facts: {facts}. Hints: {hints}. Rulings: {rulings}."
  unchanged: That adds nothing new to “{title}”.
  rated: It is rated {rating}.
  dropped: ["I dropped one line that was cut off, invalid or in conflict.", "I dropped {count} lines that were cut off, invalid or in conflict."]
  ready: "It is ready: /soup start {id}"
  complete: “{title}” lacks nothing.
  none: You have no puzzle here that needs preparing. Add one with /soup submit. An admin can also name another author's puzzle.
  not_editable: “{name}” is not a puzzle that you can prepare. That takes the author of a puzzle submitted here, or an admin for any of this server's own. For puzzle files, run “echoes puzzle prepare” in a shell.
  needs_file: Send the assistant's reply as a plain text file.
  problem:
    prompt: That is the prompt. Give it to a chat assistant, and paste the assistant's reply here.
    empty: I found no line such as “YES:” in that. Ask the assistant to use the prompt's reply format.
    no_header: Some lines name no puzzle, so I skipped them. Put their PUZZLE line above them, and paste them again.
    unknown: I skipped the lines for “{name}”, which is not a puzzle that you can prepare here.
    changed: I skipped the lines for “{name}”, whose story has changed since the prompt. Use /soup prepare again.
drafts:
  low: "Unplayed puzzles left here: {count}. An admin can have new ones written with /echoes-admin write."
  low_writing: "Unplayed puzzles left here: {count}. I am writing more, for an admin to approve with /echoes-admin review."
  low_review: "Unplayed puzzles left here: {count}. New ones are waiting for an admin's /echoes-admin review."
  needs_model: Writing puzzles needs a chat model, which this bot's operator has not set up.
  full: This server has {limit} new puzzles queued or waiting, which is the limit. Use /echoes-admin review first.
  queued: ["I will write, prepare and playtest one puzzle. That takes some minutes, or longer if the day's tokens run short. Then use /echoes-admin review.", "I will write, prepare and playtest {count} puzzles. Each takes some minutes, or longer if the day's tokens run short. Then use /echoes-admin review."]
  none: No new puzzle is waiting for review.
  waiting: "Waiting for review: {count}."
  writing: "Being written: {count}."
  preparing: "Submissions and uploads being prepared: {count}."
  abandoned: "Given up, after duplicates or unusable replies from the model: {count}."
  playtest: Playtest
  solved: "The AI player solved it. Questions: {questions}. Hints: {hints}. Questions with no verdict: {declined}."
  unsolved: "The AI player did not solve it. Questions: {questions}. Hints: {hints}. Questions with no verdict: {declined}."
  solution: Solution
  button: {review: Review, approve: Approve, reject: Reject, solution: Show the solution}
  approved: "“{title}” is in this server's library: /soup start {id}"
  rejected: “{title}” is discarded.
  stale: That puzzle has already been approved or rejected.
