commands:
  soup:
    prepare:
      help: 获取一段提示词，让任意聊天助手为你的题目写判例
      puzzle: 哪道题。不填则取接下来三道需要完善的题
    paste:
      help: 粘贴助手的回复
      form: 助手的回复
      part1: 第一段
      part2: 第二段
      part3: 第三段
      part4: 第四段
      part5: 第五段
    reply: {help: 以文本文件发送助手对 /soup prepare 的回复, form: 助手的回复, file: 文本文件}
  echoes-admin:
    write: {help: 让聊天模型写新题，供你审核, theme: 主题, count: 写几道。不填则为三道, language: 题目的语言}
    review: {help: 通过或否决聊天模型写的新题}
    solution: {help: 查看新题的汤底, draft: 哪道题}
    approve: {help: 把新题收入题库, draft: 哪道题}
    reject: {help: 丢弃新题, draft: 哪道题}
prepare:
  offer: 有 {count} 道题补上判例会更好玩。用 /soup prepare，任意聊天助手都能帮你写。
  queued: 我正在后台为 {count} 道题写判例，期间照样可以玩。
  button: {prepare: 完善题目, paste: 粘贴回复, next: 下一批}
  title: 粘贴完善题目
  lacks: 《{title}》还缺{parts}。
  separator: 、
  part: {rating: 分级, facts: 关键事实, hints: 提示, rulings: 足够的判例}
  instructions: |-
    1. 把 puzzle-prompt.txt 里的文字发给任意一个够强的聊天助手。
    2. 点按钮，把回复的每一段分别粘贴到一个输入框里，可以分多次。也可以把整个回复存成文本文件，用 /soup reply 发送。
  follow_up: 如果回复还有其他段落，请接着粘贴。否则把这份新的提示词发给助手，它只要求补上缺少的部分。
  footer: 文件里有汤底，请勿外传。在 Slack 上，文件会发到你的私信里。
  saved: 《{title}》已保存。关键事实 {facts} 条，提示 {hints} 条，判例 {rulings} 条。
  unchanged: 这些内容对《{title}》来说没有新东西。
  rated: 分级为 {rating}。
  dropped: 有 {count} 行被截断、无效或互相矛盾，已丢弃。
  ready: 可以开局了：/soup start {id}
  complete: 《{title}》什么都不缺。
  none: 你在这里没有需要完善的题目。可以用 /soup submit 投稿。管理员也可以指定别人投稿的题目。
  not_editable: 你不能完善“{name}”。投稿的题目须由作者完善，管理员可以完善本服务器自己的任何题目。题目文件请在命令行运行 echoes puzzle prepare。
  needs_file: 请以纯文本文件发送助手的回复。
  problem:
    prompt: 这是提示词。请把它发给聊天助手，再把助手的回复粘贴到这里。
    empty: 里面没有“YES:”这样的行。请让助手按提示词要求的格式回复。
    no_header: 有些行没写属于哪道题，已跳过。请在它们上方加上 PUZZLE 那一行，再粘贴一次。
    unknown: 已跳过“{name}”的内容：它不是你在这里能完善的题目。
    changed: 已跳过“{name}”的内容：生成提示词之后，这道题的故事改过了。请重新使用 /soup prepare。
drafts:
  low: 这里还剩 {count} 道没玩过的题。管理员可以用 /echoes-admin write 让我写新题。
  low_writing: 这里还剩 {count} 道没玩过的题。我正在写新题，管理员可以用 /echoes-admin review 审核。
  low_review: 这里还剩 {count} 道没玩过的题。有新题等待管理员用 /echoes-admin review 审核。
  needs_model: 写新题需要聊天模型，而本机器人的运营者还没有配置。
  full: 本服务器排队或待审核的新题已达上限 {limit} 道。请先用 /echoes-admin review 审核。
  queued: 我会编写、完善并试玩 {count} 道题。每道需要几分钟；当天的 token 不够时会更久。之后请用 /echoes-admin review 审核。
  none: 没有等待审核的新题。
  waiting: 待审核 {count} 道。
  writing: 正在编写 {count} 道。
  preparing: 正在完善的投稿和上传题目 {count} 道。
  abandoned: 因题目重复或模型的回复无法使用而放弃 {count} 道。
  playtest: 试玩
  solved: AI 玩家解开了。提问 {questions} 次，提示 {hints} 条，判不了的问题 {declined} 个。
  unsolved: AI 玩家没有解开。提问 {questions} 次，提示 {hints} 条，判不了的问题 {declined} 个。
  solution: 汤底
  button: {review: 审核, approve: 通过, reject: 否决, solution: 查看汤底}
  approved: 《{title}》已收入本服务器的题库：/soup start {id}
  rejected: 《{title}》已丢弃。
  stale: 这道题已经审核过了。
