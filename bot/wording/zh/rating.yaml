commands:
  soup:
    rate: {help: 为上传或投稿的题目分级, choice: 分级和批次}
  echoes-admin:
    rate: {help: 为本服务器自己的题目分级, rating: 适合哪些人, puzzle: 哪道题。不填则为所有未分级的题}
rating:
  ask: 有 {count} 道题没有分级，暂按 dark（红汤）处理。请在下面统一选择分级。
  ask_author: 请先在下面选择分级。选择之前，它按 dark（红汤）处理。你自己随时可以开局。
  button: {everyone: 全年龄（适合工作场合）, teen: 青少年, dark: 红汤}
  done: 已将 {count} 道题定为 {rating}。
  hidden: 这超出了本服务器允许的分级，要等管理员使用 /echoes-admin set rating {rating} 后才能玩。
  stale: 这些题已被删除、替换，或已由管理员分级。
  not_author: 只有作者或管理员可以分级。
  none_unrated: 本服务器自己的题都已分级。要修改，请指定题目。
  unrated: 这道题没有分级，按 dark（红汤）处理，而本服务器不允许。管理员可以一次为所有未分级的上传和投稿分级，例如 /echoes-admin rate teen。题目文件请在命令行运行“echoes puzzle rate teen”。
  unrated_count: 有 {count} 道题因为没有分级而被隐藏。管理员可以一次为所有未分级的上传和投稿分级，例如 /echoes-admin rate teen。题目文件请在命令行运行“echoes puzzle rate teen”。
