commands:
  soup:
    rate: {help: Rate the puzzles of an upload or a submission, choice: The rating and the batch}
  echoes-admin:
    rate: {help: Rate this server's own puzzles, rating: Who they are fit for, puzzle: Which puzzle. Leave it out for all that are unrated}
rating:
  ask: ["One puzzle has no rating, so it counts as dark. Choose its rating below.", "{count} puzzles have no rating, so they count as dark. Choose one rating for them all below."]
  ask_author: Choose its rating below. Until you do, it counts as dark, but you can start it yourself.
  button: {everyone: Everyone (fit for a workplace), teen: Teen, dark: Dark}
  done: ["Rated one puzzle {rating}.", "Rated {count} puzzles {rating}."]
  hidden: That is darker than this server allows, until an admin uses /echoes-admin set rating {rating}.
  stale: Those puzzles have since been removed, replaced or rated by an admin.
  not_author: Only the puzzle's author or an admin can rate it.
  none_unrated: All of this server's own puzzles have a rating. Name one to change it.
  unrated: That puzzle has no rating, so it counts as dark, which is off on this server. An admin can rate all unrated uploads and submissions at once, as with /echoes-admin rate teen. For puzzle files, run “echoes puzzle rate teen” in a shell.
  unrated_count:
    - One puzzle is hidden because it has no rating. An admin can rate an upload or a submission, as with /echoes-admin rate teen. For a puzzle file, run “echoes puzzle rate teen” in a shell.
    - "{count} puzzles are hidden because they have no rating. An admin can rate all unrated uploads and submissions at once, as with /echoes-admin rate teen. For puzzle files, run “echoes puzzle rate teen” in a shell."
