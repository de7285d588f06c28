commands:
  soup:
    edit:
      help: 修改自己投稿的题
      form: 修改投稿
      puzzle: 你投稿的哪一道题
      title: 标题
      statement: 汤面
      answer: 汤底
      facts: 猜中所需的关键线索，每行一条
      hints: 提示，每行一条，由浅入深
editing:
  not_own: 你没有在本服务器投稿过叫“{name}”的题。
  prompt: 点“修改”来改《{title}》。
  saved: 《{title}》已保存。
  running_games: 新开的局使用这一版。正在进行的局仍用开局时的版本。
  invalidated: 故事改了，所以为旧故事写的 {count} 条判定、说明和线索提示不再适用。如果只是改了措辞，可以保留它们。
  restored: 已恢复使用。
  stale: 那之后故事又改过了。
  button: {edit: 修改, keep: 保留：只改了措辞}
terminal:
  form_help: 逐项输入新内容，直接回车则保持不变。用“ | ”表示换行。
