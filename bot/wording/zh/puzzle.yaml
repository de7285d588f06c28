groups:
  soup:
    help: 海龟汤
    about: 我给出一个离奇的汤面，你们用是非题问出背后的故事。开一局，然后直接在子区里发言就行。
commands:
  soup:
    start:
      help: 在新的子区里开一碗海龟汤
      puzzle: 哪一碗。留空则选本服务器没玩过的
      difficulty: 难度
      tag: 题材
      language: 题目的语言
      host: 亲自主持。作者选 me 则每题都判，选 cohost 只判没把握的
    series:
      help: 在同一个子区连玩几碗，累计得分
      rounds: 玩几碗
      difficulty: 难度
      tag: 题材
      language: 题目的语言
    ask: {help: 问一个是非题, form: 提问, text: 你的是非题, words: "问：|提问："}
    guess: {help: 说出完整的故事, form: 猜汤底, text: 到底发生了什么, words: 猜汤底|猜测|猜|还原|推理}
    hint: {help: 要一条提示, words: 提示|给个提示|来个提示|求提示|给点提示}
    status: {help: 查看线索板, words: 状态|进度|线索板|历史|查看历史}
    recap: {help: 请主持人回顾线索, words: 回顾|总结}
    rules: {help: 玩法说明, words: 帮助|规则|怎么玩}
    giveup: {help: 投票放弃并揭晓汤底, words: 放弃|我放弃|我放弃了|我们放弃|认输}
    dispute:
      help: 对一个判定提出异议
      form: 提出异议
      number: 问题编号（留空为最近一题）
      words: 异议
    join: {help: 入座, words: 加入}
    watch: {help: 只旁观, words: 旁观}
    begin: {help: 开始这一轮, words: 开始|下一题}
    list:
      help: 查看题库
      difficulty: 难度
      tag: 题材
      language: 题目的语言
      page: 第几页
    submit:
      help: 给本服务器投稿一碗汤
      form: 投稿
      title: 标题
      statement: 汤面
      answer: 汤底
      facts: 猜中所需的关键线索，每行一条
      hints: 提示，每行一条，由浅入深
verdict:
  yes: ✅ 是
  no: ❌ 不是
  yes_and_no: ⚖️ 是也不是
  irrelevant: 💤 无关
  statement: {yes: ✅ 说得对：, no: ❌ 说得不对：}
  question: {yes: ✅ 对，确实不是（没有）：, no: ❌ 不对，其实是（有）：}
  rhetorical: {yes: ✅ 是，确实如此：, no: ❌ 不是，并非如此：}
  disjunction: {yes: ✅ 是，至少有一个对：, no: ❌ 都不是：}
difficulty: {easy: 简单, medium: 中等, hard: 困难}
puzzle:
  rules: >-
    直接输入是非题，我会回答“是”“不是”“是也不是”或“无关”。想通了整个故事，就输入“猜汤底：……”。还可以输入：提示、状态、回顾、异议、放弃。以 // 开头的话，我一定不插嘴。如果我只回了个 ❔ 表情，说明我把那句话当成了闲聊；想要回答，请以“提问：”开头。
  how: 直接输入是非题 · 想通了就“猜汤底：……” · 闲聊以 // 开头
  by: 作者：{name}
  by_hand: 这一碗由 {name} 亲自主持。
  given: 已知条件
  asked: "#{number} · {name}"
  repeat: "和 #{number} 是同一个问题，不计次数"
  found: 🔑 找到 {count} 条关键线索！
  unsure: 这个我判断不了，换个问法试试。本次不计次数。
  yes_or_no: 我只能回答是非题，比如“这是意外吗？”本次不计次数。
  out_of_questions: 提问次数用完了。请用“猜汤底：……”说出故事，用问句说出的推理也算一次。还能猜 {guesses} 次。
  no_hints: 没有更多提示了。
  hint: 💡 提示 {number}
  missed: 🧩 还差一点
  holds: "猜中所需的 {facts} 条关键线索里，说中了 {holds} 条。"
  contradicts: 有些地方对不上。请只讲一个故事。
  confirm_guess: "{name}，这是你猜的汤底吗？"
  offer_expired: 这个按钮已经用过或过期了。请输入“猜汤底：……”。
  not_your_guess: 这是 {name} 的推理。想自己猜，请输入“猜汤底：……”。
  no_such_guess: 这次猜测已经裁定过，或者隔得太久，不能再提异议。
  guess_disputed: ⚠️ {name} 对这次猜测的判定有异议
  own_guess: 不能把自己的猜测判为正确。请题目的作者或另一位管理员来裁定。
  guess_settled: 由 {name} 裁定
  guess_settled_late: 由 {name} 在游戏结束后裁定，得分不变
  give_up: 🏳️ {name} 想放弃：已有 {votes} 票，需要 {needed} 票。
  no_vote: 只有这一局的玩家才能投票放弃。管理员可以用 /echoes-admin end 结束游戏。
  confirm_give_up: 我只能回答是非题。可以继续提问，或者放弃并揭晓汤底。本次不计次数。
  confirm_hint: 要一条提示吗？本次不计次数。
  already_open: 本服务器已经有人在玩《{title}》。可以加入那一局，或者换一道题。
  all_open: 符合条件的题目都有人在玩了。可以加入其中一局。
  author_guess: 这碗汤是你写的，留给别人来猜吧。
  author_or_admin_only: 只有主持人、题目的作者或管理员可以改判。
  nothing_waits: 这一条已经判过了。
  solved_it: 🎉 就是这样！
  no_such_question: 没有这个编号。目前一共问了 {asked} 题。
  disputed: "⚠️ {name} 对 #{number} 有异议"
  settle: 主持人、题目的作者或管理员可以裁定。
  corrected: "#{number} · 由 {name} 裁定，本服务器以后都照此判"
  not_allowed: 本服务器关闭了这道题。管理员可以用 /echoes-admin 开启。
  unknown: 没有叫“{name}”的题。用 /soup list 看看题库吧。
  unknown_but: 没有叫“{name}”的题。你是想找 {nearest} 吗？
  none_match: 没有符合条件的题。用 /soup list 看看题库吧。
  no_judge: >-
    我判不了这道题：内置裁判被关闭了或题目的语言设置有误，也没有聊天模型。部署者可以开启内置裁判，或设置 ECHOES_MODEL。
  lost: 存档里找不到这一局的题目。管理员可以用 /echoes-admin end 结束它。
  library_full: 每个服务器最多保存 {limit} 道自己的题。管理员可以删掉一些。
  watching: 你正在旁观。输入“加入”就能一起玩。
  joined: 你已入座。
  in_lobby: 这一轮还没开始。人齐了就输入“开始”。
  series: 海龟汤 {rounds} 连
  submitted: 《{title}》已收入本服务器的题库。
  submitted_judged: 这里的任何人都可以用 /soup start {id} 开局。你自己不能得分。
  submitted_by_hand: 我没有裁判来判这道题，所以要由你亲自主持。
  invalid: 这道题无法使用：{reason}
  unsupported_language: 这道题的语言似乎是 {name}，而我只能主持英文和中文的题目。请翻译后再提交。
question_types:
  title: 特殊规则
  rule:
    yes_and_no: 本题不回答“是也不是”。只对了一部分的问题会得到“判断不了”，不计次数。
    irrelevant: 本题不回答“无关”。故事里没有答案的问题会得到“判断不了”，不计次数；也不能问某事是否重要。
  refused_relevance: 本题不能问某事是否重要，请问发生了什么。本次不计次数。
board:
  title: 📋 线索板
  facts: 关键线索
  facts_value: "{found} / {facts}  {pips}"
  questions: 剩余提问
  guesses: 剩余猜测
  hints: 剩余提示
  found: 已找到
  known: 目前已知
  hints_given: 提示
  every_piece: 线索齐了！点“猜汤底”，把整个故事讲出来吧。
  over: 这道题已经结束。
end:
  solved: 🎉 {name} 猜中了！
  gave_up: 🏳️《{title}》的汤底
  out_of_guesses: ⌛ 猜测次数用完了
  closed: 《{title}》的汤底
  missed: 漏掉的线索
  scores: 得分
  points: "{count} 分"
  facts: "{count} 条线索"
  questions: "{count} 次提问"
  hints: "{count} 次提示"
  knew_solution: 看过汤底
  solve: 猜中汤底
lobby:
  title: 第 {round} 轮，共 {rounds} 轮
  text: 请入座或旁观。人齐了就开始。
  playing: 玩家
  watching: 旁观
  standings: 第 {round} 轮后的排名（共 {rounds} 轮）
  final: 🏆 最终排名
list:
  title: 题库
  page: 第 {page} 页，共 {pages} 页 · ✓ 表示玩过 · 用 /soup start 开局
  previous: 上一页
  next: 下一页
button:
  ask: 提问
  guess: 猜汤底
  hint: 提示
  status: 状态
  giveup: 放弃
  confirm_guess: 对，就猜这个
  dispute: 异议
  agree: 我也放弃
  again: 再来一碗
  join: 加入
  watch: 旁观
  begin: 开始
  solved: 猜中了
  missed: 还没有
  host: 我来主持
  cohost: 和裁判一起主持
