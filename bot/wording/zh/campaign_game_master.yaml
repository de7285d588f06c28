# The human game master.
groups:
  quest:
    gm:
      help: 担任主持人，亲自带团
      words: 主持人|主持|gm
      about: 在游戏的子区里照下面输入，或接在 /quest 后面。名字可以用提及，也可以只写一部分。只有主持人和管理员能用。
commands:
  quest:
    start: {gm: 由你担任主持人}
    gm:
      help: {help: 查看主持人的全部命令, names: 帮助}
      narrate: {help: 讲述故事, names: 旁白|叙述, text: 发生了什么, example: gm 旁白 雾散了。}
      say: {help: 以任何角色的身份说话, names: 说|扮演, character: 谁说, text: 说什么, example: gm 说 老周：跟紧我。}
      roll: {help: 要求掷骰, names: 掷骰|检定, attribute: 哪项属性, player: 谁来掷，默认是最擅长的人, difficulty: 1 到 30，或简单、普通、困难, example: gm 检定 小明 敏捷 14}
      fight: {help: 开始战斗, names: 战斗, foes: 例如：2只狼和强盗, difficulty: 敌人有多强, example: gm 战斗 2只狼和强盗 困难}
      endfight: {help: 以胜利或撤退结束战斗, names: 结束战斗, outcome: 默认是胜利, example: gm 结束战斗 胜利}
      give: {help: 给予金币、装备、“宝物”或纪念品, names: 给|给予, player: 一位玩家，或全队, what: 例如：10金币, example: gm 给 小明 10金币}
      take: {help: 拿走金币或物品, names: 拿走|收走, player: 一位玩家，或全队, what: 例如：10金币, example: gm 拿走 小明 短剑}
      damage: {help: 伤害英雄、同伴、敌人或全队, names: 伤害, player: 一个名字，或全队, amount: 点数，或如 25%, example: gm 伤害 小明 5}
      heal: {help: 治疗英雄、同伴或全队, names: 治疗, player: 一个名字，或全队, amount: 点数，或如 25%，默认回满, example: gm 治疗 全队 50%}
      feel: {help: 改变角色的好感、信任或畏惧, names: 态度, character: 谁的态度, change: 例如：+10 信任-5, player: 对谁，默认是全队, reason: 角色对此怎么说, example: gm 态度 老周 小明 +10 信任+5：你说话算话。}
      remember: {help: 植入一段记忆, names: 记住, character: 给谁, text: 记得什么, example: gm 记住 老周 磨坊主把钥匙藏在井里。}
      rumour: {help: 在此地放出传闻, names: 传闻|谣言, text: 人们在传什么, example: gm 传闻 磨坊主欠了债。}
      introduce: {help: 在此地加入一个配角, names: 登场, name: 名字, description: 是什么人, example: gm 登场 灯伯：一个总咳嗽的点灯人。}
      quest: {help: 开启支线任务, names: 任务, name: 任务名, goal: 队伍要做什么, gold: 报酬, example: gm 任务 20金币 走失的猫：找到灯伯的猫。}
      complete: {help: 完成支线任务, names: 完成, quest: 哪个任务, example: gm 完成 走失的猫}
      later: {help: 安排几天后或到某地时的后果, names: 后果|伏笔, when: 天数，或一个地点, text: 到时发生什么, example: gm 后果 2天后 磨坊主来讨钥匙。}
      move: {help: 移动队伍, names: 移动, place: 去哪里, example: gm 移动 渡口}
      prices: {help: 改变这家店的价格, names: 价格, percent: 例如：-20, player: 对谁，默认是全队, example: gm 价格 小明 -20%}
      settle: {help: 把故事里的一次检定或战斗算作成功, names: 通过, obstacle: 它按钮上的文字, example: gm 通过 撞开门}
      memories: {help: 私下查看角色的记忆, names: 记忆, character: 谁的记忆, search: 要找的词, example: gm 记忆 老周 钥匙}
      correct: {help: 改写一段记忆, names: 更正, character: 谁的记忆, number: 它在“记忆”里的编号, text: 改成什么, example: gm 更正 老周 12 钥匙在磨坊里。}
      forget: {help: 删除一段记忆, names: 忘记, character: 谁的记忆, number: 它在“记忆”里的编号, example: gm 忘记 老周 12}
      seat: {help: 把主持席交给别人，或以管理员身份接任, names: 移交|接任, player: 交给谁，默认是你, example: gm 移交 @小明}
      leave: {help: 让出主持席, names: 离席, example: gm 离席}
      rest: {help: 让全队休息一天, names: 休息, example: gm 休息}
      recruit: {help: 让一位同伴入队, names: 入队, companion: 谁, example: gm 入队 老周}
      dismiss: {help: 让一位同伴永久离队, names: 离队, companion: 谁, example: gm 离队 老周}
      chapter: {help: 开始后面的某一章, names: 章节, chapter: 章名、序号，或下一章, example: gm 章节 下一章}
      ending: {help: 结束战役, names: 结局, ending: 哪个结局, example: gm 结局 结局名}
quest:
  gm:
    title: 🎭 主持人 · {name}
    done:
      seat: "{name}担任主持人。输入“gm 帮助”查看主持命令。"
      leave: 主持席空了，故事按自己的规则继续。
      remember: "{name}多了一段记忆。"
      rumour: 一则传闻开始流传。
      later: 有件事已经埋下伏笔。
      correct: "{name}对一件事的记忆变了。"
      forget: "{name}忘了一件事。"
      move: 队伍动身了。
    forbidden: 只有主持人{name}和管理员能这样做。管理员可以用“gm 接任”担任主持人。
    vacant: 这场战役没有主持人。管理员可以用“gm 接任”担任主持人。
    no_hero: 你是主持人，没有自己的英雄。输入“gm 帮助”查看命令，或输入“加入”一起玩。
    not_begun: 故事还没有开始。请先开始故事。
    usage: 少了些内容。请这样写：{example}
    unread: 我没看懂“{text}”，所以什么也没发生。请这样写：{example}
    misspelled: 这不是一条命令，所以什么也没发生。请这样写：{example}
    unknown_user: 没有叫“{name}”的玩家。要把主持席交给队伍以外的人，请 @提及对方。
    unknown_name: 没有叫“{name}”的{kind}。你是指{nearest}吗？
    unknown_choice: 没有叫“{name}”的{kind}。你是指{nearest}吗？可选的有：{names}。
    ambiguous: “{name}”可能是：{names}。请把名字写全一些。
    no_memory: "{name}没有编号为 #{number} 的记忆。用“gm 记忆 {name}”查看编号。"
    lacks_gold: "{name}只有 {gold} 金币。"
    too_many_foes: 一场战斗最多有 {limit} 个敌人。
    at_camp: 营地没有居民。请先移动队伍。
    kind: {player: 玩家, recipient: 玩家, member: 队员, target: 队员或敌人, companion: 队中同伴, recruit: 可入队的同伴, chapter: 后续章节, ending: 结局, character: 角色, axis: 属性, monster: 怪物, gear: 装备, item: 随身物品, place: 本章地点, quest: 进行中的支线任务, obstacle: 检定或战斗}
    none:
      player: 这需要玩家，而队伍里还没有人。
      character: 这个世界没有角色。用“gm 登场”加入一个。
      companion: 队伍里没有同伴。
      recruit: 没有可以入队的同伴了。
      chapter: 这已经是最后一章。
      item: 对方身上什么也没有。
      quest: 没有进行中的支线任务。
      obstacle: 故事在这里没有检定或战斗。
    default_reason: 我现在的看法不一样了。
    the_party: 队伍
    feel_memory: "{name}对{other}的看法变了。"
    later_memory: 有件事在{place}埋下了伏笔。
    memories:
      title: 🧠 {name}的记忆
      line: "#{number} · 第 {day} 天 · {text}"
      empty: 没有找到。
      footer: gm 更正 {name} 编号 内容 · gm 忘记 {name} 编号
      more: 更多
      offer: "{name}的记忆只给主持人看。"
      read: 私下查看
    # Words in a command's arguments. The English ones are the values of Discord's choices, or are common.
    words:
      party: 全队|队伍|所有人|大家|party
      me: 我|me
      next: 下一章|next
      preposition: 给|to|from
      by: by|for
      gold: 金币|个金币|枚金币|金|gold|gp
      treasure: 宝物|宝藏|战利品|treasure
      article: 一个|一只|一把|一瓶|一件
      counter: 个|只|把|瓶|件|名|头|×
      and: 和|与|+
      difficulty: 难度|dc
      small: 简单|容易|easy
      medium: 普通|normal
      large: 困难|hard
      won: 胜利|won
      fled: 撤退|逃跑|fled
      percent: "%|％"
      points: 点生命|点|生命|hp
      days: 天后|天|days
      approval: 好感|approval
      trust: 信任|trust
      fear: 畏惧|fear
