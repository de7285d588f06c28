commands:
  soup:
    cohost: {help: 以作者或管理员的身份主持这一局, words: 主持|我来主持}
    give_hint: {help: 以主持人的身份给一条提示, form: 给提示, text: 你的提示, words: "提示："}
hosting:
  offer: 题目的作者或管理员可以主持这一局。主持人会看到汤底，这道题不能再得分。
  author_or_admin_only: 只有题目的作者或管理员可以主持。
  host_only: 只有这一局的主持人可以这样做。题目的作者或管理员可以输入“主持”来接手。
  hint_host_only: 只有这一局的主持人可以给提示。想要提示，请只输入“提示”。
  hint_requested: 💡 {name} 想要提示，我这里已经没有了。{host} 可以用“提示：……”给一条。
  host_guess: 这碗汤由你主持，留给别人来猜吧。
  queue_full: 主持人还有好几题没判，请稍后再问。
  already_pending: 这一条已经在等主持人判定了。本次不计次数。
  pending: ⏳ 等主持人判定
  suggestion: "建议：{verdict} ·"
  no_suggestion: "没有建议 ·"
  hint: 💡 {name} 的提示
  confirm_solved: 判这个猜测为正确吗？本局会就此结束，并向所有人公布汤底。确认之前不会生效。
  confirm_missed: 判最后一次猜测为不对吗？本局会就此结束，并向所有人公布汤底。确认之前不会生效。
  status:
    cohost: 🎙️ {name} 正在主持。有把握的由我回答，其余交给主持人。
    manual: 🎙️ {name} 正在主持，每一题都亲自判定。
    away: 🎙️ {name} 好像暂时不在。在其重新打开主持面板之前，由我独自判定。
    left: 🎙️ {name} 不再主持了，接下来由我独自判定。
  panel:
    title: 🔒《{title}》的汤底
    notes: 附加说明
    recent: 最近的判定
    footer: "只有你能看到 · 用“提示：……”给提示 · 用“异议 7”改判 #7"
  button:
    take_seat: 接手主持
    leave_seat: 不再主持
    panel: 主持面板
    suggest: 看建议
    correct: "改判 #{number}"
    give_hint: 给提示
    end_game: 确认并结束本局
    manual: 每一题都交给我
    cohost: 只把没把握的交给我
