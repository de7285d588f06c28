quest:
  ruling:
    confirm: "{name}目前什么都还没发生。按下按钮即可继续。"
    stakes: {check: "这需要一次{values}检定。", cost: "这要付出{values}。", risk: "可能会{values}。"}
    risks: {health: 受伤, gold: 损失金币, item: 失去物品, goodwill: 得罪人, prices: 被抬价, fight: 引发战斗}
    gold: "{gold}金币"
    refused: "{name}一切照旧。"
    impossible: 在这里办不到。
    answered: "{name}"
    failed: 我没能对此作出公正的裁定，所以什么都没发生。换个说法，或从下面选一个吧。
    expired: 这个主意是别人的，或者时机已过。再说一遍即可重新裁定。
    narration: {won: 你这么做了。, lost: 事情没能如你所愿。}
    won: "{name}在{place}试了一个主意，成功了。"
    lost: "{name}在{place}试了一个主意，没有成功。"
    attempted:
      won: "{name}在{place}试着{attempt}，起了些作用。"
      lost: "{name}在{place}试着{attempt}，没有成功。"
    namesake: "{place}的{name}"
  cues:
    favour: '能不能|能否|可不可以|可否|可以.*吗|能.*吗|帮|借|给我|送我|让我|愿意|差事|活儿|金币|便宜'
    own_act: '我们?(?:想|要|来|先|就)?(?:把|用|拿|掏|试|尝试|假装|装作|偷|悄悄|跳|爬|冲|扑|朝|向|对着|往|从|趁)'
  claims:
    you: '你们?'
    gain: '{hero}.*(?:得到|获得|找到|捡到|捡起|拾起|拿到|收下|收到|接过|赢得|赢了|赚|挖出|摸出|摸到|偷到|揣进|收进|发现了)|(?:给了?|奖励|赏){hero}|(?:进|到){hero}的?(?:手|口袋|背包|行囊|怀)|归{hero}'
    past_gain: '{hero}.*(?:偷走|拿走|偷了|拿了)'
    offer: '拿去|拿着|收下吧|送给?你|这是给你'
    payment: '{hero}.*(?:付了|付给|付出|花了|花掉|掏出|数出|递上|递给|塞给|输了|输掉)'
    stowing: '(?:揣|收|放|塞)[进入](?:{hero}的?)?(?:口袋|背包|行囊|怀)'
    currency: '金币|金子|银子|银两|铜钱|铜板|银币|钱币'
    item: '剑|匕首|斧|长矛|弓|法杖|盾|头盔|铠甲|斗篷|戒指|护符|项链|玉佩|药水|丹药|卷轴|宝石|珍珠|钥匙|地图|钱袋|武器|宝物'
    indefinite: '[一两几][把柄件个枚张瓶颗块卷只面]'
    negation: '没|不(?!禁|由|少|错)|未|无法|如果|要是|试图'
