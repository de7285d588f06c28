display_information:
  name: Echoes
  description: Lateral-thinking puzzles and party campaigns
features:
  bot_user:
    display_name: Echoes
    always_online: true
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
  - command: /soup
    description: Lateral-thinking puzzles
    usage_hint: start | series | ask | guess | hint | status | recap | giveup | dispute | cohost | list | submit | edit | prepare | reply | stats | leaderboard | profile | forget | preferences | help
    should_escape: true
  - command: /echoes-admin
    description: Settings, games and puzzles, for admins
    usage_hint: settings | set | games | end | transcript | erase | upload | enable | disable | remove | rate | write | review | usage | health | audit | daily | help
    should_escape: true
  - command: /quest
    description: Party campaigns
    usage_hint: start | join | look | camp | rest | journal | party | inventory | shop | leave | go | talk | why | build | buy | sell | forge | equip | use | give | act | trade | help
    should_escape: true
oauth_config:
  scopes:
    bot:
    - chat:write
    - commands
    - channels:history
    - groups:history
    - im:history
    - im:write
    - mpim:history
    - reactions:write
    - users:read
    - usergroups:read
    - files:read
    - files:write
settings:
  event_subscriptions:
    bot_events:
    - message.channels
    - message.groups
    - message.im
    - message.mpim
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
