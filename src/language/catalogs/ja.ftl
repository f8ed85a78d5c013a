# Japanese, model-written.

## Lists.

list-comma = 、
list-semicolon = 。
list-space = {""}
list-and = { $first }{ $count ->
        [2] と
       *[other] 、
    }{ $last }
list-or = { $first }{ $count ->
        [2] か{ $last }
       *[other] 、{ $last }のいずれか
    }
list-nor = { $first }{ $count ->
        [2] と{ $last }はどちらも
       *[other] 、{ $last }はどれも
    }
list-nor-one = { $only }は
list-either = { $first }、または{ $last }
with-aside = { $text }（{ $aside }）

## Places and digits.

house-row = 第{ $number }行
house-column = 第{ $number }列
house-box = ブロック{ $number }
house-region = 領域{ $number }
house-window = ウィンドウ{ $number }
house-disjoint = 同位置グループ{ $number }
house-extra = 追加領域{ $number }
house-falling-diagonal = 右下がりの対角線
house-rising-diagonal = 右上がりの対角線
cage = { $cell }の合計{ $sum }のケージ
cage-in-list = { $cell }の{ $sum }
digit-with-value = { $digit }（{ $value }）
mark = { $cell }の{ $digit }
claim-true = { $cell }は{ $digit }
claim-false = { $cell }は{ $digit }ではない
eliminated = { $cells }に{ $digits }入らない

## The stages of a hint, and the frame of a step.

hint-place = { $place }に注目しましょう。
hint-place-cage = { $cage }に注目しましょう。
hint-technique = { $technique }：{ $place }に注目しましょう。
hint-technique-cage = { $technique }：{ $cage }に注目しましょう。
hint-step = { $technique }：{ $sentence }
step-so = { $reason }。よって、{ $result }。
step-in-each-case = { $reason }。いずれの場合も、{ $result }。
step-also = { $sentence }同じ形から候補も消せる：{ $result }。

## Reasons.

full-house = { $house }の空きマスは1つで、足りない数字は{ $digit }だけ
hidden-single = { $house }で{ $digit }が入るマスは1つだけ
place-blocked = { $cell }の{ $digit }により{ $cells }には入らない
place-struck = { $cells }の候補{ $digit }は除外済み
naked-single = { $cell }には{ $digit }以外の数字が入らない
digits-blocked = { $marks }が見えている
digits-struck = 候補{ $digits }は除外済み
locked = { $base }の{ $digit }は{ $cells }に入るので、{ $cover }のほかのマスには入らない
locked-in-cage = { $base }の{ $digit }は{ $cells }に入るので、{ $cover }のほかのマスには入らない
naked-subset = { $cells }には{ $digits }しか入らず、{ $house }のこれらの数字はそこで使い切られる
hidden-subset = { $house }で{ $digits }が入るのは{ $cells }だけなので、これらのマスはその数字で埋まる
direct = { $pattern }。すると{ $digit }は{ $cells }に入らず、{ $house }で入るマスは1つだけになる
fish = { $bases }の{ $digit }は{ $covers }にしか入らないので、{ $covers }のほかのマスに{ $digit }は入らない
xy-wing = 軸の{ $pivot }は{ $x }か{ $y }。{ $x }なら{ $one }が{ $z }、{ $y }なら{ $other }が{ $z }になる
xyz-wing = 軸の{ $pivot }が{ $x }なら{ $one }が{ $z }、{ $y }なら{ $other }が{ $z }、どちらでもなければ軸自身が{ $z }になる
uniqueness = { $pattern }、解が1つに定まらない。{ $upshot }（タイプ{ $number }）
deadly-loop = { $cells }が{ $digits }だけだとすると、2つの数字を入れ替えられるため
deadly-grave = { $marks }がないとすると、どの空きマスも候補が2つで、どの候補も各ユニットに2回ずつ現れるため
deadly-lone = これを防げるのは{ $cell }の{ $digits }だけ
deadly-extras = つまり、{ $cases }
deadly-subset = つまり、{ $cases }。{ $cells }と合わせると、{ $house }の{ $digits }は使い切られる
deadly-conjugate = { $house }で{ $digit }が入るのは{ $cells }だけなので一方は{ $digit }で、もう一方は{ $extras }になってこの形を崩す必要がある
exclusion = { $marks }を使って{ $cells }を埋めると、数字が重複するか、それらすべてが見えるマスの候補がなくなる
exclusion-failure = { $fillings }では{ $cell }に入る数字がない

## Chains.

two-links = { $digit }が入るマスは、{ $house }では{ $cells }、{ $other_house }では{ $other_cells }の2つずつ。{ $joint }
joint-skyscraper = 2本の塔の根元{ $joints }はどちらも{ $house }にあり、両方が{ $digit }にはなれないので、頂上の{ $ends }が{ $digit }になる
joint-kite = 2本の糸は{ $house }で出会い、{ $joints }の両方が{ $digit }にはなれないので、糸の先の{ $ends }が{ $digit }になる
joint-turbot = { $joints }はどちらも{ $house }にあり、両方が{ $digit }にはなれないので、{ $ends }が{ $digit }になる
joint-unhoused = { $joints }はケージなどのルールで互いに見え、両方が{ $digit }にはならない。つまり{ $ends }が{ $digit }
w-wing = 両翼の{ $one }と{ $other }の候補はどちらも{ $x }と{ $y }だけ。{ $house }の{ $x }が{ $near_one }なら{ $one }が{ $y }、{ $near_other }なら{ $other }が{ $y }になる
link-first = 「{ $denied }」とすると、{ $forced }（{ $why }）
link-next = すると{ $denied }ので{ $forced }（{ $why }）
why-last-candidate = 最後の候補
why-last-place = { $house }で最後のマス
why-other-digit = { $digit }が入るため
why-sees = { $cell }が見えるため
chain = { $links }。つまり、{ $ends }
chain-clash = { $links }。これは矛盾する
loop = { $links }、そして再び「{ $start }」に戻る。このループでは、すべてがこの通りか、すべてが逆になる。つまり、{ $cuts }
loop-cut = { $ends }なので、{ $marks }は消える

## Proofs with branches.

proof-contradiction = 矛盾を探す。
proof-both-ways = { $mark }が偽の場合と真の場合を試す。
proof-cell = { $cell }の候補をすべて試す。
proof-places = { $house }で{ $digit }が入るマスをすべて試す。
proof-if = 「{ $assumption }」とすると、{ $consequences }。
proof-suppose = 「{ $assumption }」とする。
proof-then = すると、{ $consequences }。
proof-but = しかし{ $claim }
proof-clash = { $mark }が真かつ偽となり、矛盾する。
proof-result = よって、{ $result }。

## Fins, colours and almost locked sets.

complex-fish = { $bases }にはそれぞれ別の{ $digit }が必要で、それは{ $covers }にしか入らない。ユニットの数が同じなので、そのほかのマスに{ $digit }は入らない
finned-fish = { $bases }の{ $digit }は、フィンの{ $fins }を除くと{ $covers }にしか入らない。フィンが{ $digit }になるか、{ $covers }のほかのマスに{ $digit }が入らないかのどちらかである
sashimi-fish = フィンを除くと候補が1つ以下になる列があるのでサシミと呼ぶ。{ $fish }
empty-rectangle = { $house }の{ $digit }は{ $arm }と{ $other_arm }にしか入らない。{ $pair_house }の{ $digit }は{ $far }か{ $near }で、{ $near }なら{ $house }の{ $digit }は{ $other_arm }に入る
remote-pair = { $cells }の候補は{ $digits }だけで、順に次のマスが見えるため、2つの数字が交互に入る。{ $odd }が見え、{ $even }も見えるマスからは、両方の数字が見える
deadly-avoidable = { $entries }は記入済みだが初期配置ではない。{ $cells }が{ $digits }だけだとすると、2つの数字を入れ替えられるため
deadly-crossed = { $houses }の{ $digit }はこの4マスにしか入らない。{ $cells }が{ $digit }なら対角も{ $digit }になり、この形ができてしまう
deadly-hidden = { $houses }の{ $digit }はこの4マスにしか入らない。{ $cell }が{ $other }なら両隣の角は{ $digit }、{ $corner }は{ $other }になってしまう
uniqueness-untyped = { $pattern }、解が1つに定まらない。{ $upshot }。これでこの形ができてしまう
group-true = { $cells }のどれかは{ $digit }
group-false = { $cells }はどれも{ $digit }ではない
colors-one-digit = ユニット内で{ $digit }が入るマスが2つだけのとき、それらを別の色で塗る。青は{ $blue }、橙は{ $orange }。一方の色はすべて真で、他方はすべて偽
colors-medusa = マスの候補が2つだけのとき、またはユニット内で数字の入るマスが2つだけのとき、それらを別の色で塗る。青は{ $blue }、橙は{ $orange }。一方の色はすべて真で、他方はすべて偽
colors-two-clusters = ユニット内で{ $digit }が入るマスが2つだけのとき、それらを別の色で塗る。青（{ $blue }）と橙（{ $orange }）の一方が真で、紫（{ $purple }）と青緑（{ $teal }）の一方が真
colors-trap = { $start }。どちらの色からも除外される候補は偽
colors-seen = { $victim }からは青の{ $blue }と橙の{ $orange }が見える
colors-seen-across = { $victim }からは橙の{ $orange }と青緑の{ $teal }が見える
colors-clash = { $start }。しかし{ $rivals }はどちらも青で、両立しないので、青は偽
colors-empties = { $start }。しかし青が真なら{ $cell }の候補がなくなるので、青は偽
colors-bridge = { $start }。{ $rivals }は互いに見えるので、青と紫は両立しない。つまり橙か青緑が真で、その両方が見える候補は偽
colors-sees-both = { $start }。しかし青からは紫（{ $rivals }）も青緑（{ $others }）も見えるので、青は偽
sets = 次の各集合は候補の数がマスの数より1つ多く、使われない候補は1つだけ。{ $sets }
set-numbered = 集合{ $number }は{ $set }
set-link = 集合{ $number }に{ $link }が入り、両方の{ $link }はすべて互いに見えるので、集合{ $next }に{ $link }は入らない
linked-sets = { $start }。集合1に{ $digit }が入らないとすると、{ $links }。すると集合{ $last }に{ $digit }が入る。つまり、{ $ends }
linked-sets-also = { $start }。同様に、{ $ends }
set-ends = { $digit }は集合1か集合{ $last }に入り、両方の{ $digit }はすべて{ $cells }から見える
doubly-linked-sets = { $start }。2つの集合の{ $x }はすべて互いに見え、{ $y }も同様。つまり各集合には、この2つの一方と、残りの数字すべてが入る
petal = { $stem }が{ $trigger }なら、集合{ $number }は{ $trigger }を失い{ $digit }が入る
death-blossom = { $start }。茎の候補をすべて試す。{ $cases }
sue-de-coq = { $core }には{ $digits }しか入らない。{ $wings }。{ $digits }はどれも2回は使えないので、この{ $count }マスで余る数字はなく、次の数字を使い切る。{ $used }
sue-de-coq-wing = { $house }の{ $cells }には{ $digits }しか入らない
sue-de-coq-used = { $house }の{ $digits }
why-set = { $cells }には{ $digits }のうち1つを除くすべてが入る
set-loop = { $start }。さらに各集合には残りの数字がすべて入るので、{ $marks }は消える

## Sums.

cage-remainder = { $cage }の空きマスは1つで、合計まであと{ $total }
cage-sum = { $cage }では、{ $cells }{ $count ->
        [1] が
       *[other] の合計が
    }{ $total }になる
fit-sets = { $start }。ケージ内で数字は重複しないので、組み合わせは{ $ways }に限られる
fit-candidate-sets = { $start }。候補から作れる組み合わせは、順不同で{ $ways }に限られる
fit-orders = { $start }。候補から作れるのは、この順に{ $ways }に限られる
fit-digits = { $start }。ケージ内で数字は重複しないので、{ $misfits }
fit-candidates = { $start }。ケージ内で数字は重複しないので、候補から考えると、{ $misfits }
fit-candidates-across = { $start }。互いに見えるマスで数字は重複しないので、候補から考えると、{ $misfits }
misfit-low = { $cells }が{ $digits }なら合計は{ $most }以下
misfit-high = { $cells }が{ $digits }なら合計は{ $least }以上
misfit-between = { $cells }が{ $digits }なら残りをどう選んでも合計は{ $total }にならない
misfit-clash = { $cells }が{ $digits }なら残りのマスを埋められない
rule-of-45-inside = { $houses }の合計は{ $total }で、その中に収まるケージの合計は{ $caged }（{ $cages }）なので、{ $cells }{ $count ->
        [1] に残るのは
       *[other] の合計は
    }{ $sum }
rule-of-45-outside = { $houses }の合計は{ $total }で、そこにかかるケージの合計は{ $caged }（{ $cages }）なので、はみ出す{ $cells }{ $count ->
        [1] に残るのは
       *[other] の合計は
    }{ $sum }
rule-of-45-uncaged = { $houses }の合計は{ $total }
rule-of-45-blanks = { $start }。そのうち記入済みの分は{ $filled }なので、{ $cells }{ $count ->
        [1] に残るのは
       *[other] の合計は
    }{ $total }
cage-needs = { $cage }の空きマスの合計は{ $total }で、これは{ $digit }なしでは候補から作れない。つまり{ $digit }は{ $cells }に入る。そのすべてが見えるマスに同じ数字は入らない
cage-needs-listed = { $cage }の空きマスの合計は{ $total }で、候補から作れるのは{ $ways }に限られる。つまり{ $digit }は{ $cells }に入る。そのすべてが見えるマスに同じ数字は入らない

## What is wrong with a board, as clauses.

mistake-wrong-entry = { $mark }は間違いです
mistake-struck-out = { $mark }は消されていますが、正しい数字です
mistake-in-notes = { $cell }のメモを見直しましょう
mistake-changed-given = 初期配置の{ $mark }が変更されています
conflict-house = { $house }の{ $cells }で{ $digit }が重複しています
conflict-cage = ケージ内の{ $cells }で{ $digit }が重複しています
conflict-sum = { $cell }のケージは合計{ $sum }になりません（現在の合計は{ $found }）
conflict-pair = { $cells }が{ $clue }のルールに反しています
conflict-clue = { $cell }の{ $clue }のルールを満たせません
error-no-solution = この問題には解がありません
error-multiple-solutions = この問題には複数の解があります
error-out-of-budget = 探索の上限に達しました
error-solved = この問題はすでに解けています
error-stuck = 許可された解法では先に進めません
error-above-ceiling = 次の手は難易度の上限を超えています

## The lines of `sudoku_tutor` around those clauses.

tutor-no-hint = ヒントはありません：{ $why }。
tutor-no-step = 制限の範囲では、この問題に{ $technique }の手順は見つからない。
tutor-not-taken = この手順はここで使えるが、チューターは使わない。
tutor-stopped = 中断しました：{ $why }。
tutor-mistake = ミス：{ $mistake }。
tutor-no-mistake = ここまでミスはありません。
tutor-marks-to-blame = { $why }（記入済みの数字だけなら解があります）：{ $mistakes }

## Printed sheets.

caption-solutions = 解答
caption-seed = シード { $seed }
caption-seed-and-start = シード { $seed }、開始 { $start }
caption-variant = { $variant }・{ $difficulty }
caption-diagonal = 対角線
caption-windoku = ウィンドク
caption-jigsaw = ジグソー
caption-killer = キラー
caption-mixed = 複合ルール
caption-author = 作：{ $author }
caption-title-and-author = { $title }（作：{ $author }）
caption-credited = { $credit }・{ $caption }
caption-ruleset = 作者のルール
caption-name = 名前

## Books.

book-contents = 目次
book-puzzle = 第{ $number }問
book-puzzles = 第{ $first }問〜第{ $last }問
book-note = { $puzzle }：{ $credit }
book-rule-page = { $name }（{ $page }ページ）
book-notes-page = 注とルールは{ $page }ページから・{ $solutions }
book-solution-page = 解答は{ $page }ページ
book-solutions-page = 解答は{ $page }ページ
book-solutions-pages = 解答は{ $first }〜{ $last }ページ
rule-range = { $first }〜{ $last }
rule-boxes-title = { $size }×{ $size }のルール
rule-boxes = どの行、どの列、太線で囲まれたどのブロックにも{ $symbols }が1つずつ入るように、空いているマスを埋めてください。
rule-jigsaw-title = ジグソー（{ $size }×{ $size }）のルール
rule-jigsaw = ブロックの代わりに不規則な形の領域があります。どの行、どの列、太線で囲まれたどの領域にも{ $symbols }が1つずつ入るように、空いているマスを埋めてください。
rule-diagonal-title = 対角線のルール
rule-diagonal = 通常のルールに加えて、灰色の2本の対角線のどちらにも、同じ数字は入りません。
rule-windoku-title = ウィンドクのルール
rule-windoku = 通常のルールに加えて、灰色のどのウィンドウにも、同じ数字は入りません。
rule-killer-title = キラーのルール
rule-killer = 通常のルールに加えて、点線で囲まれたケージの数字の合計が、隅の小さな数になるようにします。1つのケージに同じ数字は入りません。

## Riddles: numbers, and the rules.

riddle-number = { $count }個
riddle-amount = { $noun ->
        [digit] 数字
        [letter] 文字
        [colour] 色
       *[symbol] 記号
    }{ $count ->
        [0] {""}
       *[other] { $number }
    }
riddle-nouns = { $noun ->
        [digit] 数字
        [letter] 文字
        [colour] 色
       *[symbol] 記号
    }
riddle-ordinal = { $number }番目
riddle-times = { $number }
riddle-title = 暗号を解こう
riddle-code = 答えは{ $symbols }から選んだ{ $amount }の並びです。
riddle-no-repeats = 同じものは2回使いません。
riddle-repeats = 同じものを何回使ってもかまいません。ヒントの中で重なっているものは、答えに含まれる個数までしか数えません。
riddle-no-leading-zero = 答えは0では始まりません。
riddle-pegs = 黒丸：{ $bull }
    白丸：{ $cow }
    丸の順番に意味はありません。
riddle-task = すべてのヒントに合う答えは1つだけです。ありえないものを消して、答えをマスに書きましょう。
riddle-example = 例では、いちばん上が答えです。
riddle-explanations = 解き方

## Riddles: scores.

riddle-score-none = 正しい{ $amount }はありません。
riddle-score-bulls = { $amount }が正しく、位置も合っています。
riddle-score-cows = { $amount }が正しく、位置は違います。
riddle-score-both = { $amount }が正しく、{ $bulls }は位置も合い、{ $cows }は位置が違います。

## Riddles: facts.

riddle-clauses = { $first }、{ $last }
riddle-neither = { $first }でも{ $last }
riddle-present = { $symbols }は答えにある
riddle-absent = { $symbols }は答えにない
riddle-at-least = { $symbols }は{ $times }以上ある
riddle-at-most = { $symbols }は多くても{ $times }
riddle-at = { $symbol }は{ $places }
riddle-not-at = { $symbol }は{ $places }ではない
riddle-copy = { $number }個目の{ $symbol }
riddle-copies = { $symbol }（{ $number }）
riddle-places = { $places }

## Riddles: steps.

riddle-clue = ヒント{ $number }（{ $guess }）
riddle-right = { $count ->
        [0] { $clue }の{ $amount }は、どれも答えにありません。
       *[other] { $clue }のうち、答えにあるのは{ $amount }です。
    }
riddle-bulls = { $clue }では、{ $count ->
        [0] 位置の合う{ $amount }はありません。
       *[other] { $amount }の位置が合っています。
    }
riddle-cows = { $clue }では、正しくて位置が違うのは{ $amount }だけです。
riddle-no-cows = { $clue }では、正しいものはすべて位置も合っています。
riddle-length = 答えは{ $amount }です。
riddle-place = { $place }に入るものを考えます。
riddle-symbol = { $symbol }が入る位置を考えます。
riddle-known = わかっていること：{ $facts }。
riddle-misplaced = ここで位置が違うのは{ $symbols }です。
riddle-so = よって、{ $found }。
riddle-so-no-more = これ以上はないので、{ $found }。
riddle-so-all-left = ほかに選べないので、{ $found }。
riddle-so-no-room = ほかに入る位置がないので、{ $found }。
riddle-hits = { $number }
riddle-left = ヒント{ $clue }の残りは{ $choices }で、そのうち{ $hits }が当たりです。
riddle-shared = どちらのヒントにも{ $shared }があります。
riddle-shared-places = 2つのヒントは{ $shared }が同じです。
riddle-compare = ヒント{ $other }から、このうち当たりは多くても{ $hits }です。ヒント{ $clue }の数に届くには、その{ $hits }に加えて{ $own }も必要です。
riddle-compare-within = ヒント{ $clue }にはほかに何もないので、このうち{ $hits }が当たりです。
riddle-compare-full = これでヒント{ $other }の当たりは出そろうので、そこでは{ $others }は外れです。
riddle-rest-apart = このうち、両方のヒントで数えられるものはありません。
riddle-rest-all = 合わせて{ $amount }で、これが答えのすべてです。
riddle-rest-none = わかっているものにこの{ $amount }を足すと、答えはいっぱいになります。
riddle-rest-only = ほかに残っていないので、答えの残りの{ $amount }はこれらのヒントから選びます。
riddle-rest = 探しているのは{ $amount }で、ここからは多くても{ $hits }です。ほかに残っていないので、あとは{ $others }です。
riddle-rest-shared = 両方で数えられるものは位置を1つしか埋めないので、使うと答えが足りなくなります。
riddle-suppose = 「{ $fact }」と仮定してみます。
riddle-too-many-right = これでは、答えにある{ $nouns }がこのヒントの数より多くなります。
riddle-too-many-bulls = これでは、位置の合う{ $nouns }がこのヒントの数より多くなります。
riddle-too-many-cows = これでは、位置の違う{ $nouns }がこのヒントの数より多くなります。
riddle-too-long = これでは、{ $nouns }が答えの長さより多くなります。
riddle-too-often = これでは、入る位置が使える回数より多くなります。
riddle-too-few-right = これでは、答えに入れる{ $nouns }がこのヒントの数に足りません。
riddle-too-few-bulls = これでは、位置の合う{ $nouns }がこのヒントの数に足りません。
riddle-too-short = これでは、答えを埋める{ $nouns }が足りません。
riddle-nothing-left = この位置に入るものがありません。
riddle-too-little-room = 入る位置が足りません。
riddle-refuted = 仮定はまちがいなので、そこから出たことは忘れます。正しくは、{ $found }。
riddle-trial = 短い理由が見つからないので、残りの候補をすべて試します。
riddle-secret = 答えは{ $code }です。

## Riddles: hints.

riddle-look = ヒント{ $numbers }を見てください。
riddle-look-rules = ルールを見てください。
riddle-look-case = 「{ $fact }」とすると、ヒントに合うでしょうか。
riddle-mistake = メモの「{ $note }」はまちがいです。
riddle-misfit = 答えが{ $code }なら、{ $clue }はこうなるはずです：{ $score }

## The modern variants.

rule-diagonal-brief = 灰色の2本の対角線のどちらにも、同じ数字は入りません。
rule-windoku-brief = 灰色のどのウィンドウにも、同じ数字は入りません。
rule-killer-brief = 点線で囲まれたケージに同じ数字は入らず、その合計は隅の小さな数になります。
clue-diagonal-name = 片対角線
clue-diagonal-noun = 対角線
clue-diagonal = 角から角へ引かれた細い青線の上に、同じ数字は入りません。
clue-anti-knight-name = アンチナイト
clue-anti-knight-noun = アンチナイト
clue-anti-knight = チェスのナイトの動きで移れる2マスに、同じ数字は入りません。
clue-anti-king-name = アンチキング
clue-anti-king-noun = アンチキング
clue-anti-king = 縦、横、斜めに接する2マスに、同じ数字は入りません。
clue-disjoint-name = 同位置グループ
clue-disjoint-noun = 同位置グループ
clue-disjoint = 各ブロック（領域）の中で、左上から数えて同じ位置にあるマスに、同じ数字は入りません。
clue-non-consecutive-name = 非連続
clue-non-consecutive-noun = 非連続
clue-non-consecutive = 間に丸のない、辺で隣り合う2マスに、連続する数字は入りません。
clue-negative-ratio-name = 黒丸全表示
clue-negative-ratio-noun = 黒丸全表示
clue-negative-ratio = 間に丸のない、辺で隣り合う2マスでは、一方が他方の{ $ratios }倍になることはありません。
clue-negative-xv-name = XV全表示
clue-negative-xv-noun = XV全表示
clue-negative-xv = 間にXもVもない、辺で隣り合う2マスの和は、10にも5にもなりません。
clue-extra-region-name = 追加領域
clue-extra-region-noun = 追加領域
clue-extra-region = 濃い縁のある灰色の領域に、同じ数字は入りません。
clue-extra-cage-name = ケージ
clue-extra-cage-noun = ケージ
clue-extra-cage = 点線で囲まれたケージに同じ数字は入りません。隅に小さな数があれば、それがケージの合計です。
clue-clone-name = クローン
clue-clone-noun = クローン
clue-clone = 下に同じ小文字が書かれた色付きのマスには、同じ数字が入ります。
clue-odd-name = 奇数
clue-odd-noun = 奇数マス
clue-odd = 灰色の円のマスには奇数が入ります。
clue-even-name = 偶数
clue-even-noun = 偶数マス
clue-even = 灰色の四角のマスには偶数が入ります。
clue-marks-name = 候補指定
clue-marks-noun = 候補指定
clue-marks = 下に小さな数字が並ぶマスには、そのどれかが入ります。
clue-minimum-name = 最小マス
clue-minimum-noun = 最小マス
clue-minimum = 内向きの矢じりがあるマスの数字は、矢じりのある辺で隣り合うどのマスよりも小さくなります。
clue-maximum-name = フォートレス
clue-maximum-noun = 最大マス
clue-maximum = 外向きの矢じりがあるマスの数字は、矢じりが指すどのマスよりも大きくなります。
clue-row-indexer-name = 行インデックス
clue-row-indexer-noun = 行インデックス
clue-row-indexer = Rのマスの数字は、そのマスの行番号が同じ列の何行目に入るかを示します。第1行が3なら、その列の1は第3行に入ります。
clue-column-indexer-name = 列インデックス
clue-column-indexer-noun = 列インデックス
clue-column-indexer = Cのマスの数字は、そのマスの列番号が同じ行の何列目に入るかを示します。第1列が3なら、その行の1は第3列に入ります。
clue-box-indexer-name = ブロックインデックス
clue-box-indexer-noun = ブロックインデックス
clue-box-indexer = ブロック（領域）のマスを左上から数えます。Bのマスの数字は、そのマスの番号が何番目のマスに入るかを示します。1番目が3なら、1は3番目に入ります。
clue-thermo-name = サーモ
clue-thermo-noun = 温度計
clue-thermo = 灰色の温度計の上では、球から先端に向かって数字が大きくなります。
clue-slow-thermo-name = スローサーモ
clue-slow-thermo-noun = スロー温度計
clue-slow-thermo = 縞模様の青い温度計の上では、球から先端に向かって数字が大きくなるか、同じままです。
clue-palindrome-name = 回文
clue-palindrome-noun = 回文線
clue-palindrome = 模様のない細めの灰色の線の数字は、どちらの端から読んでも同じ並びになります。
clue-renban-name = 連番
clue-renban-noun = 連番線
clue-renban = 球のない太いピンクの線には、連続する数字が順不同で1つずつ入ります。
clue-nabner-name = ナブナー
clue-nabner-noun = ナブナー線
clue-nabner = 黄色い破線の上では、どの2つの数字も同じにならず、連続もしません。
clue-whispers-name = ウィスパー
clue-whispers-noun = ウィスパー線
clue-whispers = 緑のジグザグ線の上で隣り合う数字の差は{ $gap }以上です。
clue-whispers-marked = 「{ $gap }+」と書かれたオレンジのジグザグ線の上で隣り合う数字の差は{ $gap }以上です。
clue-region-sum-name = 領域和
clue-region-sum-noun = 領域和線
clue-region-sum = 青い二重線は太線で区切られ、どの区間も合計が同じになります。
clue-entropic-name = エントロピー
clue-entropic-noun = エントロピー線
clue-entropic = ひし形の付いた薄いオレンジの線で続く3マスには、小（{ $low }）、中（{ $middle }）、大（{ $high }）が1つずつ入ります。
clue-modular-name = モジュラー
clue-modular-noun = モジュラー線
clue-modular = 青緑の点線で続く3マスには、（{ $first }）、（{ $second }）、（{ $third }）から1つずつ入ります。
clue-zipper-name = ジッパー
clue-zipper-noun = ジッパー線
clue-zipper = 歯の付いた薄紫の線では、中央から等距離にある2マスの和がすべて同じです。中央のマスがあれば、その和が入ります。
clue-between-name = ビトウィーン
clue-between-noun = ビトウィーン線
clue-between = 2つの円を結ぶ細い線の数字は、一方の円の数字より大きく、他方の円の数字より小さくなります。
clue-double-arrow-name = ダブルアロー
clue-double-arrow-noun = 両矢印
clue-double-arrow = 両端に矢じりのある線の数字の合計は、それが指す2つの円の数字の和と同じです。
clue-arrow-name = アロー
clue-arrow-noun = 矢印
clue-arrow = 矢印の上の数字の合計が、根元の円に入ります。ほかのルールに反しなければ、同じ数字が入ってもかまいません。
clue-arrow-pill = 矢印の上の数字の合計が、根元の長円を左または上から読んだ数になります。ほかのルールに反しなければ、同じ数字が入ってもかまいません。
clue-difference-name = クロプキ
clue-difference-noun = 白丸
clue-difference = 白丸をはさむ2つの数字は連続します。
clue-difference-marked = 数の書かれた白丸をはさむ2つの数字の差は、その数になります。
clue-ratio-name = クロプキ
clue-ratio-noun = 黒丸
clue-ratio = 黒丸をはさむ2つの数字は、一方が他方の2倍です。
clue-ratio-marked = 数の書かれた黒丸をはさむ2つの数字は、一方にその数を掛けると他方になります。
clue-xv-name = XV
clue-xv-noun = XV
clue-xv = Xをはさむ2つの数字の和は10、Vをはさむ2つの数字の和は5です。
clue-some-dots = { $rule }当てはまる場所すべてに丸があるとは限りません。
clue-some-letters = { $rule }当てはまる場所すべてにXやVがあるとは限りません。
clue-greater-than-name = 不等号
clue-greater-than-noun = 不等号
clue-greater-than = 2マスの間の不等号は、とがった側の数字のほうが小さいことを示します。
clue-quadruple-name = クアドラプル
clue-quadruple-noun = クアドラプル
clue-quadruple = 交点の円に書かれた数字は、周りの4マスに、書かれた個数以上入ります。
clue-little-killer-name = リトルキラー
clue-little-killer-noun = リトルキラー
clue-little-killer = 盤面の外の矢印付きの数は、矢印が指す斜めの列の合計です。他のルールに反しなければ、同じ数字が入ってもかまいません。
clue-sandwich-name = サンドイッチ
clue-sandwich-noun = サンドイッチ
clue-sandwich = 盤面の外の、枠も矢印もない数は、その行や列で{ $lowest }と{ $highest }にはさまれた数字の合計です。
clue-x-sum-name = Xサム
clue-x-sum-noun = Xサム
clue-x-sum = 盤面の外の円で囲まれた数は、その側から数えてX個の数字の合計です。Xは最初のマスの数字です。
clue-skyscraper-name = ビルディング
clue-skyscraper-noun = ビルディング
clue-skyscraper = 数字はビルの高さで、高いビルは後ろの低いビルを隠します。盤面の外の四角で囲まれた数は、そこから見えるビルの数です。
clue-pairs-name = ペア
clue-pairs-noun = ペア線
clue-pairs = 開いた矢じりが並ぶ茶色の線では、各数字が次の数字を制限します。{ $pairs }。
clue-pairs-marked = 開いた矢じりが並び「{ $name }」と書かれた茶色の線では、各数字が次の数字を制限します。{ $pairs }。
clue-pairs-after = { $firsts }の次は{ $seconds }です
clue-pairs-last = { $firsts }の次には何も入りません
clue-pairs-between = 。
clue-sum-name = 重み付き和
clue-sum-noun = 重み付き和
clue-sum = 細い実線で囲まれた数字に、下に倍率があればそれを掛けて合計すると、隅の数または範囲になります。他のルールに反しなければ、同じ数字が入ってもかまいません。
clue-automaton-name = 独自ルール
clue-automaton-noun = 独自ルール線
clue-automaton = 塗りつぶされた矢じりが並ぶ赤い線の数字は、作者独自のルールに従います。

## Steps that read a clue of a modern variant.

step-then = { $reason }。よって、{ $result }。
hint-place-clue = { $clue }に注目しましょう。
hint-technique-clue = { $technique }：{ $clue }に注目しましょう。
why-tied = { $mark }と{ $clue }のため
list-clauses = { $first }、{ $last }
list-cases = 、または
part-at = { $cell }の{ $clue }
part-says = { $clue }により、{ $rule }
part-peers = 互いに見えるマスは異なる数字
part-place = { $cell }（{ $count }マス中{ $place }番目）
part-hence = { $start }。つまり{ $leaves }
part-given = { $start }。いま{ $given }。つまり{ $leaves }
part-facts = { $start }。いま{ $given }
part-ways = { $start }。各マスに入りうる数字から、残るのは{ $ways }だけ
part-needs = { $digit }は{ $cells }に入る
part-points = { $start }。そのすべてが見えるマスに同じ数字は入らない
part-pointing = { $house }の{ $digit }は{ $cells }に入る
part-tie = { $clue }により、{ $mark }は{ $marks }を除外する
part-total = { $house }の合計は{ $total }。{ $sums }を使うと、{ $rest }が残る
part-sum = { $clue }の{ $equation }
step-told = { $reason }。
step-unbroken = { $reason }。制約が破綻しないためには、{ $result }。
part-through = { $clue }のため、{ $text }
part-line = { $first }から{ $last }への{ $clue }
part-left-of = { $house }の左の{ $clue }「{ $number }」
part-right-of = { $house }の右の{ $clue }「{ $number }」
part-above = { $house }の上の{ $clue }「{ $number }」
part-below = { $house }の下の{ $clue }「{ $number }」
part-aslant = { $first }から{ $way }へ向かう{ $clue }「{ $number }」
part-up-left = 左上
part-up-right = 右上
part-down-left = 左下
part-down-right = 右下
part-whole-line = 線上で隣り合う数字の差は{ $gap }以上
part-alternate = 小さい数字と大きい数字が交互に並ぶ
part-any-order = { $sum }（順不同）
part-filling = 間に入るのは{ $sums }
part-filling-length = 間のマス数は{ $lengths }
part-outside = 外側の数字の和は{ $rest }
part-but = { $start }。ただし{ $text }
holds-only = { $cell }に入りうるのは{ $digit }だけ
holds = { $cells }は{ $digits }
holds-not = { $cells }に{ $digits }入らない
holds-at-least = { $cells }は{ $least }以上
holds-at-most = { $cells }は{ $most }以下
holds-from-to = { $cells }は{ $least }以上{ $most }以下
holds-nothing = { $cells }に入る数字がない
clue-non-consecutive-says = { $first }と{ $second }は連続しない
clue-negative-ratio-says = 丸のない{ $first }と{ $second }は黒丸の比にならない
clue-negative-xv-says = { $first }と{ $second }の和は5でも10でもない
clue-clone-says = { $first }と{ $second }は同じ数字
clue-odd-says = { $first }は奇数
clue-even-says = { $first }は偶数
clue-marks-says = { $first }は{ $digits }
clue-minimum-says = { $first }は{ $second }より小さい
clue-maximum-says = { $second }は{ $first }より大きい
clue-row-indexer-says = { $first }は自分の番号が入る行を示すので、{ $first }と{ $second }は互いを指すか、どちらも指さない
clue-column-indexer-says = { $first }は自分の番号が入る列を示すので、{ $first }と{ $second }は互いを指すか、どちらも指さない
clue-box-indexer-says = { $first }は自分の番号が入る位置を示すので、{ $first }と{ $second }は互いを指すか、どちらも指さない
clue-thermo-says = 球から先へ数字が大きくなる
clue-slow-thermo-says = { $first }から{ $last }へ数字は小さくならず、互いに見えるマスでは大きくなる
clue-palindrome-says = { $first }と{ $second }は同じ数字
clue-renban-says = { $cells }は順不同の連番になる
clue-nabner-says = { $first }と{ $second }は同じでも連続でもない
clue-whispers-says = { $first }と{ $second }の差は{ $number }以上
clue-entropic-says = { $number ->
        [3] { $first }と{ $second }は小・中・大の同じ組に入る
       *[other] { $first }と{ $second }は小・中・大の別の組に入る
    }
clue-modular-says = { $number ->
        [3] { $first }と{ $second }は3で割った余りが同じ
       *[other] { $first }と{ $second }は3で割った余りが異なる
    }
clue-between-says = 線上の数字は円{ $second }と{ $first }の間の値になる
clue-difference-says = { $first }と{ $second }の差は{ $number }
clue-ratio-says = { $first }と{ $second }の一方は他方の{ $number }倍
clue-xv-says = { $first }と{ $second }の和は{ $number }
clue-greater-than-says = { $second }は{ $first }より大きい
clue-quadruple-says = { $cells }に{ $digits }が入る
clue-sandwich-says = { $first }から{ $last }で、{ $digits }に挟まれた数字の和は{ $number }
clue-x-sum-says = { $first }の数字は、そこから{ $last }へ向かって和が{ $number }になるマスの数を示す
clue-skyscraper-says = { $first }から{ $last }の方を見ると、大きい数字が小さい数字を隠すので、見える数字はちょうど{ $number }個
clue-pairs-says = { $first }の次に{ $second }が来る組は許されたものに限る
clue-automaton-says = { $cells }は作者の独自ルールに従う
clue-sandwich-case = { $first }と{ $last }の間の{ $sums }
clue-x-sum-case = { $first }から{ $last }の{ $sums }

## Difficulties.

difficulty-easy = 初級
difficulty-medium = 中級
difficulty-hard = 上級
difficulty-expert = 難問
difficulty-extreme = 超難問

## Techniques.

technique-full-house = フルハウス
technique-hidden-single = 隠れシングル
technique-cage-remainder = ケージの残り
technique-direct-pointing = ダイレクト・ポインティング
technique-direct-claiming = ダイレクト・クレーミング
technique-direct-hidden-pair = ダイレクト隠れ二国同盟
technique-naked-single = ネイキッドシングル
technique-cage-combination = ケージの組み合わせ
technique-direct-hidden-triple = ダイレクト隠れ三国同盟
technique-rule-of-45 = 45の法則
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-cage-lock = ケージ・ロック
technique-naked-pair = 二国同盟
technique-x-wing = Xウィング
technique-hidden-pair = 隠れ二国同盟
technique-naked-triple = 三国同盟
technique-swordfish = ソードフィッシュ
technique-hidden-triple = 隠れ三国同盟
technique-xy-wing = XYウィング
technique-xyz-wing = XYZウィング
technique-unique-rectangle = ユニークレクタングル
technique-unique-loop = ユニークループ
technique-naked-quad = 四国同盟
technique-jellyfish = ジェリーフィッシュ
technique-hidden-quad = 隠れ四国同盟
technique-bivalue-universal-grave = BUG（全二択の墓場）
technique-aligned-pair-exclusion = アラインド・ペア・エクスクルージョン
technique-x-cycle = Xサイクル
technique-xy-cycle = XYサイクル
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = ツーストリング・カイト
technique-turbot-fish = ターボットフィッシュ
technique-x-chain = Xチェーン
technique-mixed-cycle = ナイスループ
technique-xy-chain = XYチェーン
technique-forcing-chain = フォーシングチェーン
technique-w-wing = Wウィング
technique-aligned-triple-exclusion = アラインド・トリプル・エクスクルージョン
technique-nishio = ニシオ
technique-cell-forcing-chains = セル・フォーシングチェーン
technique-house-forcing-chains = ユニット・フォーシングチェーン
technique-dynamic-chains = ダイナミックチェーン
technique-dynamic-chains-plus = ダイナミックチェーン・プラス
technique-nested-chains = 入れ子のチェーン
technique-clue-single = 制約のシングル
technique-clue-digits = 制約の数字
technique-clue-bounds = 制約の上限と下限
technique-clue-pair = 制約のペア
technique-clue-combination = 制約の組み合わせ
technique-broken-clue = 制約の破綻
technique-clue-lock = 制約ロック
technique-clue-pointing = 制約ポインティング
technique-clue-total = 制約の合計
technique-clue-chain = 制約チェーン
technique-empty-rectangle = エンプティレクタングル
technique-finned-x-wing = フィン付きXウィング
technique-sashimi-x-wing = サシミXウィング
technique-remote-pair = リモートペア
technique-hidden-rectangle = 隠れレクタングル
technique-avoidable-rectangle = アボイダブルレクタングル
technique-simple-coloring = シンプルカラーリング
technique-finned-swordfish = フィン付きソードフィッシュ
technique-sashimi-swordfish = サシミソードフィッシュ
technique-finned-jellyfish = フィン付きジェリーフィッシュ
technique-sashimi-jellyfish = サシミジェリーフィッシュ
technique-multi-coloring = マルチカラーリング
technique-wxyz-wing = WXYZウィング
technique-sue-de-coq = スー・ド・コック
technique-3d-medusa = 3Dメデューサ
technique-als-xz = ALS-XZ
technique-continuous-loop = 連続ループ
technique-discontinuous-loop = 不連続ループ
technique-alternating-inference-chain = 交互推論チェーン
technique-grouped-continuous-loop = グループ連続ループ
technique-grouped-discontinuous-loop = グループ不連続ループ
technique-grouped-chain = グループチェーン
technique-als-xy-wing = ALS-XYウィング
technique-als-chain = ALSチェーン
technique-als-continuous-loop = ALS連続ループ
technique-als-discontinuous-loop = ALS不連続ループ
technique-als-inference-chain = ALS交互推論チェーン
technique-death-blossom = デスブロッサム
technique-franken-fish = フランケンフィッシュ
technique-mutant-fish = ミュータントフィッシュ
