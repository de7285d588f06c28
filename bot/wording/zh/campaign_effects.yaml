# The effects of scenes, and why a run-time scene was rejected.
quest:
  slot: {keepsake: 纪念品}
  memory:
    averted: 我们在{place}与{foes}罢了手，没有打到最后。
    settled: 我们在{place}另辟蹊径，过了那一关。
  rumour:
    settled: 有几个旅人在{place}设法过了那一关。
  effect:
    gold_gained: "🪙 {name}获得 {gold} 金币。"
    gold_paid: "🪙 {name}失去 {gold} 金币。"
    taken: "{name}交出了{item}。"
    prices_lower: "🏷️ {name}在这里买东西便宜 {amount}%。"
    prices_higher: "🏷️ {name}在这里买东西要多付 {amount}%。"
    prices_usual: "🏷️ {name}在这里买东西恢复原价。"
    experience: 🏅 每人获得 {experience} 点经验。
    settled: ✨ 你们另辟蹊径，过了这一关。
    replaced_option: "另想办法，代替：{label}"
    deferred: ✨ 这个办法行得通，就看大家选不选它了。
    hypothetical_start: "假如你们按寻常的办法过关，事情本会是这样："
    hypothetical_end: 事情并没有这样发生，但该知道的，你们都知道了。
  rejected:
    unknown: "眼下找不到这个（{name}）。"
    forbidden: "规则不允许这样做（{name}）。"
    absent: "{name}不在这里。"
    busy: 得先了结眼前的事。
    budget: 这样做暂时不会再有收获了。
    gold: 金币不够。
    duplicate: "故事里已经有“{name}”了。"
    full: 这场战役容不下更多了。
    obstacle: 这一关绕不过去。
    no_shop: 这里没有人做买卖。
    no_fight: 眼下没有这样的战斗。
    not_your_turn: 得等轮到你的时候。
    limit: "这超出了规则允许的范围（{name}）。"
