groups:
  echoes-admin:
    help: 管理员用：设置、对局和题库
    about: 供本服务器的管理员使用。结果只有你能看到，每次修改都会记入审计日志。
commands:
  echoes-admin:
    settings: {help: 查看本服务器的设置}
    set: {help: 修改一项设置, setting: 哪一项, value: 新的值，或 default}
    games: {help: 列出进行中的对局}
    end: {help: 结束一局, game: 这一局的名称或子区链接。留空为当前子区}
    transcript: {help: 导出一局的文字记录, game: 这一局的名称或子区链接。留空为当前子区}
    erase: {help: 从本服务器的记录中抹去某人的名字、ID 和发言, user: 提及此人，或填 ID}
    upload: {help: 上传题库文件，仅本服务器可用, form: 上传题库, file: JSON、CSV、XLSX、Markdown 或文本}
    enable: {help: 重新启用一道题, puzzle: 哪道题}
    disable: {help: 停用一道题, puzzle: 哪道题}
    remove: {help: 删除本服务器自己的一道题, puzzle: 哪道题}
    usage: {help: 查看聊天模型的用量和每日预算}
    health: {help: 查看存储、模型和队列的状态}
    audit: {help: 查看管理员最近的修改}
admin:
  settings: 设置
  how_to_set: 用 /echoes-admin set 设置名 值 来修改。值填 default 可恢复默认。
  setting:
    channels: 允许开局的频道。提及频道，或填 here。留空表示不限。
    language: en 或 zh。留空则跟随各人的语言。对局始终使用题目的语言。
    rating: 允许的最高分级：everyone、teen 或 dark。
    romance: 战役中是否有恋爱内容。
    persona: 主持人的口吻。
    max_questions: 题目自己没有规定时的提问次数。
    max_hints: 题目自己没有规定时的提示次数。
    daily_tokens: 每个 UTC 日的聊天模型用量，不能超过运营者设定的上限。用完后，游戏不用聊天模型继续进行。
    auto_write: 没玩过的题少于五道时，是否让聊天模型自动写新题，供管理员审核。
    admin_role: 同样算作管理员的 Discord 身份组或 Slack 用户组。
    admins: 同样算作管理员的人。请一次全部提及。
  bad_setting: 这个值不合适：{reason}
  needs_user: 请用提及或 ID 指定一个人。
  needs_role: 请用提及或 ID 指定一个 Discord 身份组或 Slack 用户组。
  needs_channel: 请用提及或 ID 指定频道。
  direct_game: 这一局是在别人的私信里玩的，只属于他们自己。
  open_games: "{count} 局进行中"
  how_to_end: 把第一列交给 /echoes-admin end 或 transcript 即可。
  no_such_game: 本服务器没有这一局。请给出 /echoes-admin games 里的名称，或子区的链接。
  ended: 已结束《{title}》。
  transcript: 《{title}》的文字记录。
  erased: 已从 {count} 个子区和本服务器的记录中抹去。
  needs_file: 请附上题库文件。在终端里请用“echoes puzzle import”。
  bad_upload: 没有添加任何题目：{reason}
  uploaded: 添加了 {count} 道题
  passed_over: 已跳过
  enabled: 《{title}》已启用。
  disabled: 《{title}》已停用。
  too_dark: 《{title}》的分级是 {rating}，要先用 /echoes-admin set rating {rating} 才能玩。
  removed: 已删除 {name}。进行中的对局不受影响。
  not_own: “{name}”不是本服务器自己的题。任何题都可以用 /echoes-admin disable 停用。
  usage: 聊天模型用量
  usage_day: "{day} · {tokens:,} token · {calls:,} 次调用"
  no_usage: 本服务器还没有调用过聊天模型。
  installation_budget: 本机器人所有服务器共用的今日额度即将或已经用完，将于 UTC 0 点重置。
  budget: 今日：{spent:,} / {budget:,} token
  health: 运行状况
  health_of:
    store: 存储
    embedded: 内置裁判
    chat: 聊天模型
    knowledge: 知识库
    games: 进行中的对局
    queued: 排队的消息
    unsent: 未发出的回复
  fallen_back: ⚠️ 已改用题目原文
  audit: 审计日志
