# Each hero's standing with a character, the effects of trust, and who made a choice.
quest:
  chosen_by: "➜ {choice} — {names}"
  standing:
    separator: 、
    heroes: "{names}：{standing}"
    party: 全队：{standing}
    title: "{name}对{hero}：{stage}"
    new_stage: ★ 对全队现在是“{stage}”。{effect}
    reputation: 看你跟谁同行，就知道你是什么人。
    dissent: 你投的是：{option}。我都看在眼里。
    assists: 🤝 {name}信任{other}，出手相助：难度 −{amount}。
    withholds: "{name}信不过{other}，什么也不肯交出来。"
    trust: {doubts: 🤨 受怀疑, believes: "", confides: 🤝 受信任}
    trust_effect:
      doubts: 🤨 {name}不再相信{names}的话，也不肯交出装备。
      believes: "{name}相信{names}的话，但不会吐露秘密。"
      confides: 🤝 {name}愿意向{names}吐露心事。
