# Templates between bars, in which an underscore stands for an imperative such as "sell the hook".
en:
  instruction: >-
    ok _|alright, _|screw it, _|fine. _|_ please|_ now|_!|I'll _|let's _|I want to _|I'm going to _|time to _|
    no time to lose, _|I've had enough, _|_, obviously|_ before it's too late|_ while we can|_, that should help|
    yeah let's just _|go ahead and _|I decide to _|I'd like to _|with a sigh, I _|without a word I _|I quickly _|
    _, I don't care|no choice, _|why not, _|_ so we can move on|guess I'll _|might as well _|Grinning, I _|
    _, thanks|my turn: _|I take a breath and _|we _|next, _|_ again|actually, _|wait no, _
  negation: >-
    don't _|do not _|I won't _|I'm not going to _|never _|let's not _|no need to _|we can't _|I refuse to _|
    I'd rather not _|nobody _|please don't _|whatever you do, don't _|I didn't say _|I never said to _|
    I didn't mean to _|_? no way|_, as if|_... not|yeah right, _|no way I'd _|there's no point trying to _|
    it would be stupid to _|I'd never _|too late to _|I don't want to _|bad idea to _|_ is a bad idea|
    _ lol jk|_, just kidding|_ - never mind|_, no wait|we shouldn't _|I'd sooner die than _|forget _|cancel _
  proposal: >-
    should we _|shall we _|should I _|maybe _|maybe we _|we could _|I could _|I might _|what if we _|how about we _|
    perhaps _|I wonder if we should _|do we want to _|thinking we _|tempted to _|we probably ought to _|
    _ or not|_ later|_ tomorrow|_ next time|_ next session|_ if it gets worse|_ if you all agree|_ maybe|
    _ eventually|_ when we get back|_ once bob is back|if all else fails, _|if it comes to it I'll _|
    worst case we _|one option is to _|either _ or wait|remind me to _|at some point we need to _|
    anyone want to _|I was going to _|would it be better to _|my plan would be to _|_, thoughts|suppose I _|
    it might be smart to _|_ I think, not sure|I'm torn on whether to _|any objections if I _|later I'll _
  question: >-
    can I _|can we _ here|how do I _|what happens if I _|is it safe to _|does it cost anything to _|
    why would I _|am I allowed to _|is it worth it to _|how long does it take to _|what does _ do|
    do I have to _|did I already _|is there a way to _|when can we _|what do I get if I _|_ does what exactly
  table_talk: >-
    bob, _|bob you _|bob should _|you should _|_ bob, it's your turn|last time we tried to _|
    I told you to _|he said _|I typed _ and nothing happened|just type _|the button says _|
    remember when bob tried to _|my last group would always _|imagine trying to _|lol bob wants to _|
    I forgot to _ last week|classic bob, always wants to _|in my other game you can _|they _|_ is so op
zh:
  instruction: 好，_|那就_|我要_|我们_吧|先_|赶紧_|不管了，_|_！|我决定_|_好了|二话不说，_|我叹了口气，_|_吧|直接_
  negation: 别_|不要_|我不_|先不_|千万别_|我才不_|没必要_|我没说要_|不想_|不能_|_是不可能的|_？算了|_，开玩笑的|谁让你_了
  proposal: 要不要_|要不_|也许该_|我们可以_|是不是该_|待会再_|明天再_|不行就_|如果没事就_|_怎么样|_会不会好点|我在考虑_|下次再_
  question: 能_吗|怎么_|_会怎样|_要多少钱|_有用吗|为什么要_|什么时候能_|可以_吗
  table_talk: Bob你_|上次我们也是_|我刚才想_来着|他让我_|你去_啊|昨天_了|哈哈Bob又想_
