commands:
  soup:
    stats:
      help: 你在本服务器的战绩，或某一碗汤的数据
      puzzle: 填一碗汤，改看它的数据
    leaderboard: {help: 本服务器的排行榜}
    profile:
      help: 查看我在本服务器对你的记忆
      about: 搜索你玩过的汤，比如“有盏灯的那碗”
    preferences:
      help: 设置你开局时题目的语言和难度
      language: 题目的语言，auto 表示跟随服务器
      difficulty: 难度，auto 表示跟随你的战绩
    forget:
      help: 清除你在本服务器的档案和积分
      confirm: 直接清除，不再询问
    invite: {help: 邀请 AI 玩家当队友, words: 邀请AI|邀请 AI|邀请机器人}
    dismiss: {help: 请 AI 玩家离席, words: 送走AI|送走 AI|送走机器人}
  echoes-admin:
    daily:
      help: 每天在本频道发一碗汤，或查看发布时间
      time: 如 09:00；填 off 关闭
      zone: 如 Asia/Shanghai。没选过则为 UTC
stats:
  title: 📊 {name}
  none: 你还没在本服务器玩完过一碗汤。试试 /soup start。
  points: 积分
  games: 局数
  solved: 解出
  winning_guesses: 猜中汤底
  facts: 找到的关键线索
  questions: 提问
  yeses: 得到“是”
  hints: 用过的提示
  leaders: 领先者
  leaderboard: 排行榜
  no_leaders: 这里还没有人得分。
  record: "{games} 局解出 {solved} 局"
  server: 本服务器：共 {count} 局，解出 {solved} 局，提问 {questions} 次
  first_game_counts: 看过汤底的题目不再计分
  unplayed: 这碗汤还没有人玩完过。
  rated: 标注难度
  plays_as: 实际难度
  questions_a_solve: 解出所用提问
  hints_a_solve: 解出所用提示
profile:
  button: 我的档案
  title: 🧠 我对 {name} 的记忆
  none: 我在本服务器没有你的档案。
  next: 你开局时
  steady: 我会优先选{difficulty}的汤。
  struggling: 我会优先选{difficulty}的汤，提示也给得更直白。
  strong: 你状态正好，我会优先选{difficulty}的汤。
  themes: 你玩得最多的题材
  latest: 你最近玩的汤
  nearest: 你玩过的最相近的汤
  solved: 已解出
  gave_up: 已放弃
  out_of_guesses: 猜测用尽
  closed: 没玩完
  use: 档案只影响我的语气、提示和选题，绝不影响判定，也只留在本服务器。
  erase: 清除我的档案
  sure: 这会永久清除你在本服务器的档案、偏好、玩过的汤和积分。过去的对局会保留，看过汤底的题目仍然不计分。
  erased: 你在本服务器的档案已清除。
  welcome_struggling: "{name}，又见面了。慢慢来，这次我的提示会直白一些。"
  welcome_strong: "{name} 又来了，还带着连胜。看看这碗能不能难住你。"
preferences:
  title: 你的偏好
  saved: 偏好已保存
  language: 语言
  difficulty: 难度
  en: 英文
  zh: 中文
  auto_language: 跟随服务器
  auto_difficulty: 跟随你的战绩
  usage: 在本服务器用 /soup start 开局时生效。可用 /soup preferences language:zh difficulty:hard 修改，填 auto 则清除该项。
teammate:
  button: 邀请 AI
  joined: "{name} 入座了。它每轮问一个问题，提示和猜汤底都留给你们。输入“送走AI”请它离席。"
  left: "{name} 离席了。"
  stuck: "{name} 想不出问题，先离席了。"
  spent: "{name} 问够了，剩下的交给你们。"
  already_here: "{name} 已经在座。输入“送走AI”请它离席。"
  not_here: "{name} 不在座。"
  soup_only: AI 玩家只参加用 /soup 开的局。这道谜题要靠队伍自己。
  needs_model: AI 玩家需要聊天模型。运行我的人可以设置 ECHOES_MODEL。
daily:
  title: 📅 每日一汤
  thread: 📅 每日一汤：{title}
  off: 未开启。给出时间和时区即可开启，如 /echoes-admin daily time:09:00 zone:Asia/Shanghai。
  here: 每天 {time}（{zone}）发在本频道。
  elsewhere: 每天 {time}（{zone}）发在另一个频道。在这里给出时间即可改到本频道。
  next: 下一碗在 {day}。
  trouble: ⚠️ 上一碗没能发出。{reason}
  how: 用 /echoes-admin daily time:off 关闭
  no_channel: 它的频道已删除，或不再对我开放。
  in_a_channel: 请在要发汤的频道里使用这条命令。
  bad_time: time 应写成 09:00、21:30 这样，或填 off。
  bad_zone: 没有叫“{name}”的时区。请写地区和城市，如 {nearest}。
