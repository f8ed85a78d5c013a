# English: the source of the other catalogs, and what stands in for a message that one lacks.
# A translation may use the variables that its message has here.

## Lists. $first is all items but the last, with commas between them.
## $count is the number of all.

list-comma = {", "}
list-semicolon = {"; "}
# Between two sentences, or two names of variants.
list-space = {" "}
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# The same after "not".
list-nor = { $first } or { $last }
# What stands for such a list if it has one item.
list-nor-one = { $only }
# The same for whole clauses.
list-either = { $first } or { $last }
with-aside = { $text } ({ $aside })

## Places and digits. A cell is always written as r4c7.

house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-window = window { $number }
house-disjoint = disjoint group { $number }
house-extra = extra region { $number }
house-falling-diagonal = the falling diagonal
house-rising-diagonal = the rising diagonal
cage = the { $sum } cage at { $cell }
cage-in-list = { $sum } at { $cell }
# In a sum, a digit that is not written as its value.
digit-with-value = { $digit } ({ $value })
mark = { $digit } in { $cell }
claim-true = { $cell } is { $digit }
claim-false = { $cell } is not { $digit }
# $count is the number of $cells.
eliminated = { $cells } can't be { $digits }

## The stages of a hint, and the frame of a step.

hint-place = Look at { $place }.
hint-place-cage = Look at { $cage }.
hint-technique = { $technique }: look at { $place }.
hint-technique-cage = { $technique }: look at { $cage }.
hint-step = { $technique }: { $sentence }
step-so = { $reason }, so { $result }.
# $count is the number of cases.
step-in-each-case = { $reason }. { $count ->
        [2] Either way
       *[other] In each case
    }, { $result }.
# A direct step that keeps its eliminations. $sentence has its full stop.
step-also = { $sentence } The same pattern also strikes out candidates: { $result }.

## Reasons. Each follows the name of its technique, and has no full stop.

full-house = { $house } has one blank left and lacks only { $digit }
hidden-single = { $digit } has only one place in { $house }
place-blocked = the { $digit } in { $cell } rules out { $cells }
place-struck = { $digit } is already struck out of { $cells }
naked-single = every digit but { $digit } is ruled out of { $cell }
digits-blocked = it sees { $marks }
# $count is the number of $digits.
digits-struck = { $digits } { $count ->
        [one] is
       *[other] are
    } already struck out
locked = in { $base }, the { $digit } must go in { $cells }, which rules it out of the rest of { $cover }
locked-in-cage = in { $base }, the { $digit } must go in { $cells }, which rules it out of the rest of { $cover }
naked-subset = { $cells } can hold only { $digits }, and use them up in { $house }
hidden-subset = in { $house }, the digits { $digits } fit only in { $cells }, and fill those cells
# $pattern is a locked digit or a hidden subset.
direct = { $pattern }. That keeps { $digit } out of { $cells }, and leaves it one place in { $house }
fish = in { $bases }, the { $digit } fits only in { $covers }, which can then have no other { $digit }
xy-wing = the pivot { $pivot } is { $x } or { $y }. If it is { $x }, { $one } is { $z }; if it is { $y }, { $other } is { $z }
xyz-wing = if the pivot { $pivot } is { $x }, { $one } is { $z }; if it is { $y }, { $other } is { $z }; or else it is { $z } itself
uniqueness = { $pattern }, and the puzzle would not have just one solution. { $upshot } (type { $number })
deadly-loop = if { $cells } held only { $digits }, the two digits could swap
deadly-grave = without { $marks }, each blank would have two candidates, each of them twice in every house
deadly-lone = Only { $digits } in { $cell } can prevent that
deadly-extras = Hence { $cases }
deadly-subset = Hence { $cases }. Together with { $cells }, that uses up { $digits } in { $house }
deadly-conjugate = One of { $cells } is { $digit }, which has no other place in { $house }, and the other must break the pattern with { $extras }
exclusion = each way to fill { $cells } with { $marks } repeats a digit or empties a cell that sees them
# A filling is written as 1/4, with a digit for each cell in turn.
exclusion-failure = { $fillings } leaves nothing for { $cell }

## Chains.

two-links = { $digit } has just two places in { $house } ({ $cells }) and two in { $other_house } ({ $other_cells }). { $joint }
joint-skyscraper = The feet of these towers, { $joints }, are both in { $house } and can't both be { $digit }. Hence a top, { $ends }, is { $digit }
joint-kite = These strings meet in { $house }, where { $joints } can't both be { $digit }. Hence a loose end, { $ends }, is { $digit }
joint-turbot = { $joints } are both in { $house } and can't both be { $digit }. Hence { $ends } is { $digit }
joint-unhoused = { $joints } see each other, by a cage or another rule, and can't both be { $digit }. Hence { $ends } is { $digit }
w-wing = the wings { $one } and { $other } can each be only { $x } or { $y }. In { $house }, the { $x } must go in { $near_one }, and then { $one } is { $y }; or in { $near_other }, and then { $other } is { $y }
link-first = if { $denied }, then { $forced } ({ $why })
link-next = then { $denied } and { $forced } ({ $why })
why-last-candidate = last candidate
why-last-place = last place in { $house }
why-other-digit = it is { $digit }
why-sees = it sees { $cell }
chain = { $links }. Hence { $ends }
chain-clash = { $links }. That is a contradiction
loop = { $links }, then again { $start }. In such a loop, either all of this is so or all of it is reversed. Hence { $cuts }
loop-cut = { $ends }, which rules out { $marks }

## Proofs with branches. Each is a line of its own.

proof-contradiction = look for a contradiction.
proof-both-ways = try the { $mark } both ways.
proof-cell = try each candidate of { $cell }.
proof-places = try each place for { $digit } in { $house }.
proof-if = If { $assumption }, then { $consequences }.
proof-suppose = Suppose that { $assumption }.
proof-then = Then { $consequences }.
# The last of the $consequences, if it contradicts an earlier one.
proof-but = but { $claim }
proof-clash = Now the { $mark } is both true and false.
proof-result = So { $result }.

## Fins, colours and almost locked sets. $start is the reason so far. The colours are those of figures.

complex-fish = each of { $bases } needs a { $digit } of its own, and has places for it only in { $covers }. Those are just as many, and can have no other { $digit }
finned-fish = in { $bases }, the { $digit } fits only in { $covers }, but for the { $count ->
        [one] fin
       *[other] fins
    } { $fins }. Either { $count ->
        [one] the
       *[other] a
    } fin is { $digit }, or { $covers } can have no other { $digit }
sashimi-fish = it is sashimi, as a line has at most one place beside its fins: { $fish }
empty-rectangle = in { $house }, the { $digit } fits only in { $arm } and { $other_arm }. In { $pair_house }, it must go in { $far }, or else in { $near }, and then the { $digit } of { $house } is in { $other_arm }
remote-pair = { $cells } can hold only { $digits }, and each sees the next, which makes them take those digits by turns. A cell that sees { $odd }, and also { $even }, sees both digits
deadly-avoidable = { $entries } are filled, but are not givens. If { $cells } held only { $digits }, the two digits could swap
deadly-crossed = In { $houses }, the { $digit } fits only in those cells. In { $cells }, it would be in the opposite corner too, and complete the pattern
deadly-hidden = In { $houses }, the { $digit } fits only in those cells. If { $cell } were { $other }, both corners beside it would be { $digit }, and { $corner } would be { $other }
uniqueness-untyped = { $pattern }, and the puzzle would not have just one solution. { $upshot }, which completes the pattern
group-true = one of { $cells } is { $digit }
group-false = none of { $cells } is { $digit }
colors-one-digit = wherever { $digit } has just two places in a house, give them opposite colours. Blue is { $blue }; orange is { $orange }. One colour is all true and the other all false
colors-medusa = wherever a cell has just two candidates, or a digit just two places in a house, give them opposite colours. Blue is { $blue }; orange is { $orange }. One colour is all true and the other all false
colors-two-clusters = wherever { $digit } has just two places in a house, give them opposite colours. Either blue ({ $blue }) or orange ({ $orange }) is true, and either purple ({ $purple }) or teal ({ $teal })
colors-trap = { $start }. What both colours rule out is false
colors-seen = { $victim } sees blue { $blue } and orange { $orange }
colors-seen-across = { $victim } sees orange { $orange } and teal { $teal }
colors-clash = { $start }. But { $rivals } are both blue and can't both be true. Blue is false
colors-empties = { $start }. But blue would leave { $cell } no candidate. Blue is false
colors-bridge = { $start }. Blue and purple can't both be true, since { $rivals } see each other. Hence orange or teal is true, and a place that sees both is false
colors-sees-both = { $start }. But blue sees both purple ({ $rivals }) and teal ({ $others }). Blue is false
sets = each of these sets has one more candidate than cells, and so lacks just one of them: { $sets }
set-numbered = set { $number } is { $set }
set-link = set { $number } holds { $link }, so set { $next } does not, as every { $link } of one sees every { $link } of the other
linked-sets = { $start }. Suppose that set 1 lacks { $digit }. Then { $links }. That makes set { $last } hold { $digit }. Hence { $ends }
linked-sets-also = { $start }. In the same way, { $ends }
set-ends = set 1 or set { $last } holds { $digit }, and every { $digit } of both is seen from { $cells }
doubly-linked-sets = { $start }. Every { $x } of one set sees every { $x } of the other, and the same goes for { $y }. Hence each set holds one of those two, and all its other digits
petal = if { $stem } is { $trigger }, set { $number } loses its { $trigger } and holds { $digit }
death-blossom = { $start }. Now try each candidate of the stem: { $cases }
sue-de-coq = { $core } can hold only { $digits }; { $wings }. These { $count } cells leave no digit to spare, as none of { $digits } can come twice among them. They use up { $used }
sue-de-coq-wing = in { $house }, { $cells } can hold only { $digits }
sue-de-coq-used = { $digits } in { $house }
why-set = { $cells } can hold only { $digits }, and lack just one of them
set-loop = { $start }. Each set also holds all its other digits, which rules out { $marks }

## Sums. $ways are written as 1+3, and $start is the reason so far.
## In cage-sum and the rule of 45, $count is the number of $cells.

cage-remainder = { $cage } has one blank left and is { $total } short
cage-sum = { $cage } needs { $total } from { $cells }
fit-sets = { $start }. With no digit twice in the cage, that can only be { $ways }
fit-candidate-sets = { $start }. In any order, their candidates allow only { $ways }
fit-orders = { $start }. In that order, their candidates allow only { $ways }
fit-digits = { $start }. With no digit twice in the cage, { $misfits }
fit-candidates = { $start }. Given their candidates, and with no digit twice in the cage, { $misfits }
# The same for the rule of 45.
fit-candidates-across = { $start }. Given their candidates, and with no digit twice in cells that see each other, { $misfits }
misfit-low = { $digits } in { $cells } would bring their sum to at most { $most }
misfit-high = { $digits } in { $cells } would bring their sum to at least { $least }
misfit-between = { $digits } in { $cells } would leave no choice for the others that makes { $total }
misfit-clash = { $digits } in { $cells } would leave no way to fill the others
rule-of-45-inside = the digits of { $houses } make { $total } and the cages wholly inside make { $caged } ({ $cages }), which leaves { $sum } for { $cells }
rule-of-45-outside = the digits of { $houses } make { $total } and the cages that reach in make { $caged } ({ $cages }), which leaves { $sum } for { $cells } outside
rule-of-45-uncaged = the digits of { $houses } make { $total }
rule-of-45-blanks = { $start }. What is filled in there adds up to { $filled }, leaving { $total } for { $cells }
cage-needs = the blanks of { $cage } must add up to { $total }, and their candidates can't do that without the { $digit }. Hence it must go in { $cells }. No cell that sees all of those can have it too
cage-needs-listed = the blanks of { $cage } must add up to { $total }, and their candidates allow only { $ways }. Hence the { $digit } must go in { $cells }. No cell that sees all of those can have it too

## What is wrong with a board, as clauses.

mistake-wrong-entry = the { $mark } is wrong
mistake-struck-out = the { $mark } was struck out, but belongs there
# The same at the first stages of a hint.
mistake-in-notes = the notes in { $cell } need another look
mistake-changed-given = the given { $mark } was changed
conflict-house = { $digit } appears twice in { $house }, at { $cells }
conflict-cage = { $digit } appears twice in a cage, at { $cells }
conflict-sum = the cage at { $cell } can't add up to { $sum }: the digits in it make { $found }
conflict-pair = { $cells } break { $clue }
conflict-clue = { $clue } at { $cell } is broken
error-no-solution = the puzzle has no solution
error-multiple-solutions = the puzzle has multiple solutions
error-out-of-budget = the search ran out of its step budget; allow it more steps
error-solved = the puzzle is already solved
error-stuck = none of the allowed techniques applies here
error-above-ceiling = the next step is harder than the ceiling allows

## The lines of `sudoku_tutor` around those clauses.

tutor-no-hint = No hint: { $why }.
tutor-no-step = No step of { $technique } was found in this puzzle, within the limits.
tutor-not-taken = This step applies here, but the tutor does not take it.
tutor-stopped = Stopped: { $why }.
tutor-mistake = Mistake: { $mistake }.
tutor-no-mistake = No mistakes so far.
tutor-marks-to-blame = { $why }, though its digits alone have one: { $mistakes }

## Printed sheets.

caption-solutions = Solutions
caption-seed = Seed { $seed }
caption-seed-and-start = Seed { $seed }, start { $start }
caption-variant = { $variant } · { $difficulty }
caption-diagonal = Diagonal
caption-windoku = Windoku
caption-jigsaw = Jigsaw
caption-killer = Killer
# What stands for the names of many kinds of clue.
caption-mixed = Mixed Clues
caption-author = by { $author }
caption-title-and-author = { $title } by { $author }
caption-credited = { $credit } · { $caption }
caption-ruleset = Setter’s Rules
caption-name = Name:

## Books.

book-contents = Contents
book-puzzle = Puzzle { $number }
book-puzzles = Puzzles { $first }–{ $last }
book-note = { $puzzle }: { $credit }
book-rule-page = { $name } (page { $page })
book-notes-page = Notes and rules from page { $page } · { $solutions }
book-solution-page = Solution on page { $page }
book-solutions-page = Solutions on page { $page }
book-solutions-pages = Solutions on pages { $first }–{ $last }
rule-range = { $first } to { $last }
rule-boxes-title = How to play { $size } × { $size }
rule-boxes = Fill in the empty cells so that every row, every column and every box with a heavy outline holds { $symbols }, once each.
rule-jigsaw-title = Jigsaw Sudoku, { $size } × { $size }
rule-jigsaw = Irregular regions take the place of boxes. Fill in the empty cells so that every row, every column and every region with a heavy outline holds { $symbols }, once each.
rule-diagonal-title = Diagonal Sudoku
rule-diagonal = The usual rules apply. In addition, no digit may appear twice in either of the two shaded diagonals.
rule-windoku-title = Windoku
rule-windoku = The usual rules apply. In addition, no digit may appear twice in any shaded window.
rule-killer-title = Killer Sudoku
rule-killer = The usual rules apply. In addition, the digits in each dashed cage add up to the small number in its corner, and no digit may appear twice in a cage.

## Riddles of Bulls and Cows: numbers, and the rules.
## $amount is a riddle-amount, and $count the number in it or of the items in a list.

riddle-number = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
riddle-amount = { $noun ->
        [digit] { $count ->
                [0] no digit
                [1] one digit
               *[other] { $number } digits
            }
        [letter] { $count ->
                [0] no letter
                [1] one letter
               *[other] { $number } letters
            }
        [colour] { $count ->
                [0] no colour
                [1] one colour
               *[other] { $number } colours
            }
       *[symbol] { $count ->
                [0] no symbol
                [1] one symbol
               *[other] { $number } symbols
            }
    }
riddle-nouns = { $noun ->
        [digit] digits
        [letter] letters
        [colour] colours
       *[symbol] symbols
    }
riddle-ordinal = { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[10] tenth
    }
riddle-times = { $count ->
        [1] once
        [2] twice
       *[other] { $number } times
    }
riddle-title = Crack the code
riddle-code = The code has { $amount }, chosen from { $symbols }.
riddle-no-repeats = They are all different.
riddle-repeats = They may repeat. A repeat in a clue is right only as often as it is in the code.
riddle-no-leading-zero = The code does not start with 0.
# $bull and $cow are sentences: the scores of one bull and of one cow.
riddle-pegs = Black peg: { $bull }
    White peg: { $cow }
    The order of the pegs tells nothing.
riddle-task = Just one code fits all the clues. Cross out what can't be, and write the code in the boxes.
riddle-example = The example has its code at the top.
riddle-explanations = How to solve them

## Riddles: scores. The first letter is made a capital. $bulls and $cows are riddle-numbers.

riddle-score-none = { $amount } is right.
riddle-score-bulls = { $amount } { $count ->
        [1] is
       *[other] are
    } right and in the right place.
riddle-score-cows = { $amount } { $count ->
        [1] is
       *[other] are
    } right, but in the wrong place.
riddle-score-both = { $amount } are right: { $bulls } in the right place, { $cows } in the wrong place.

## Riddles: facts, as clauses. A $place is a riddle-ordinal.

riddle-clauses = { $first }, and { $last }
riddle-neither = { $first } or { $last }
riddle-present = { $symbols } { $count ->
        [1] is
       *[other] are
    } in the code
riddle-absent = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in the code
riddle-at-least = { $symbols } { $count ->
        [1] comes
       *[other] each come
    } at least { $times }
riddle-at-most = { $symbols } { $count ->
        [1] comes
       *[other] each come
    } no more than { $times }
riddle-at = { $symbol } is { $places }
riddle-not-at = { $symbol } is not { $places }
# What a clue may have right, as items of a list.
riddle-copy = { $number ->
        [2] a second { $symbol }
        [3] a third { $symbol }
        [4] a fourth { $symbol }
       *[other] a { $number }th { $symbol }
    }
riddle-copies = { $number } { $symbol }s
riddle-places = the { $places } { $count ->
        [1] place
       *[other] places
    }

## Riddles: steps. Each says what must be, then what is known, then what follows.
## A $clue is a riddle-clue, but in a comparison just a number.

riddle-clue = clue { $number } ({ $guess })
riddle-right = { $count ->
        [0] { $amount } of { $clue } is
        [1] Exactly { $amount } of { $clue } is
       *[other] Exactly { $amount } of { $clue } are
    } in the code.
riddle-bulls = In { $clue }, { $amount } { $count ->
        [0] is
        [1] is
       *[other] are
    } in the right place.
riddle-cows = In { $clue }, only { $amount } { $count ->
        [1] is
       *[other] are
    } right but in the wrong place.
riddle-no-cows = In { $clue }, whatever is right is also in the right place.
riddle-length = The code has { $amount }.
riddle-place = Look at what can be { $place }.
riddle-symbol = Look at where { $symbol } can go.
riddle-known = We know that { $facts }.
riddle-misplaced = That puts { $symbols } in the wrong place there.
riddle-so = So { $found }.
riddle-so-no-more = There can be no more, so { $found }.
riddle-so-all-left = That leaves no choice: { $found }.
riddle-so-no-room = No other place is left, so { $found }.
# Counting across clues. $choices, $own, $shared and $others are lists of symbols, or riddle-places.
# $hits is a riddle-hits: how many of them a clue has right.
riddle-hits = { $count ->
        [0] none
       *[other] { $number }
    }
riddle-left = Clue { $clue } has { $choices } left, and needs { $hits } of them.
riddle-shared = Both clues have { $shared }.
riddle-shared-places = The two clues are the same in { $shared }.
riddle-compare = Clue { $other } allows at most { $hits } of these. To reach its score, clue { $clue } needs { $hits } of them, and also { $own }.
riddle-compare-within = Clue { $clue } has nothing else, so it takes { $hits } of these.
riddle-compare-full = That uses up the score of clue { $other }, with nothing left for { $others }.
riddle-rest-apart = None of these counts for both clues.
riddle-rest-all = That makes { $amount }, which is the whole code.
riddle-rest-none = That makes { $amount } on top of what we know, and then the code is full.
riddle-rest-only = The code must get { $amount } from these clues, since nothing else is left.
riddle-rest = We are looking for { $amount }, and that supplies at most { $hits }. The rest must be { $others }, since nothing else is left.
riddle-rest-shared = What counts for both fills only one place, and would leave the code short.
# A case split, and the clashes that end it. $nouns is a riddle-nouns.
riddle-suppose = Suppose that { $fact }, and see what follows.
riddle-too-many-right = That puts more { $nouns } of this clue in the code than its score allows!
riddle-too-many-bulls = That puts more { $nouns } of this clue in the right place than its score allows!
riddle-too-many-cows = That is more { $nouns } in the wrong place than its score allows!
riddle-too-long = That is more { $nouns } than the code has places!
riddle-too-often = That is more places than it may have!
riddle-too-few-right = Too few { $nouns } of this clue can still be in the code!
riddle-too-few-bulls = Too few { $nouns } of this clue can still be in the right place!
riddle-too-short = Too few { $nouns } are left to fill the code!
riddle-nothing-left = Nothing is left for that place!
riddle-too-little-room = There is not enough room for it!
riddle-refuted = So what we supposed is false, and we forget what followed from it. In fact { $found }.
riddle-trial = No short argument helps here, so try the codes that are left.
riddle-secret = The code is { $code }.

## Riddles: hints for a player.

riddle-look = Look at { $count ->
        [1] clue
       *[other] clues
    } { $numbers }.
riddle-look-rules = Look at the rules.
riddle-look-case = Suppose that { $fact }. Does that fit the clues?
riddle-mistake = Your notes say that { $note }, but that is not so.
riddle-misfit = If the code were { $code }, { $clue } would say: { $score }

## The modern variants. A kind has a name for captions and headings, a noun for the $clue of a conflict,
## and its rule, which tells its drawing by form as well as by colour.

rule-diagonal-brief = No digit appears twice in either of the two shaded diagonals.
rule-windoku-brief = No digit appears twice in a shaded window.
rule-killer-brief = The digits in a dashed cage differ, and add up to the small number in its corner.
clue-diagonal-name = One Diagonal
clue-diagonal-noun = the diagonal
clue-diagonal = No digit appears twice on a thin blue line from corner to corner.
clue-anti-knight-name = Anti-Knight
clue-anti-knight-noun = the anti-knight rule
clue-anti-knight = Cells that are a knight's move apart, as in chess, never hold the same digit.
clue-anti-king-name = Anti-King
clue-anti-king-noun = the anti-king rule
clue-anti-king = Cells that touch, even at a corner, never hold the same digit.
clue-disjoint-name = Disjoint Groups
clue-disjoint-noun = the rule of disjoint groups
clue-disjoint = Cells that have the same place in their boxes or regions, in reading order, hold different digits.
clue-non-consecutive-name = Non-Consecutive
clue-non-consecutive-noun = the non-consecutive rule
clue-non-consecutive = Cells that share a side with no dot on it never hold consecutive digits.
clue-negative-ratio-name = All Black Dots
clue-negative-ratio-noun = the rule that all black dots are given
clue-negative-ratio = Where cells share a side with no dot on it, neither digit is { $ratios } times the other.
clue-negative-xv-name = All X and V
clue-negative-xv-noun = the rule that all X and V are given
clue-negative-xv = Cells that share a side with no X or V on it never add up to 10 or 5.
clue-extra-region-name = Extra Regions
clue-extra-region-noun = the extra region
clue-extra-region = No digit appears twice in a grey region with a darker rim.
clue-extra-cage-name = Cages
clue-extra-cage-noun = the cage
clue-extra-cage = No digit appears twice in a dashed cage. Its digits add up to the small number in its corner, if it has one.
clue-clone-name = Clones
clue-clone-noun = the clone
clue-clone = Shaded cells with the same small letter at their foot hold the same digit.
clue-odd-name = Odd
clue-odd-noun = the odd cell
clue-odd = A cell with a grey disc holds an odd digit.
clue-even-name = Even
clue-even-noun = the even cell
clue-even = A cell with a grey square holds an even digit.
clue-marks-name = Given Marks
clue-marks-noun = the cell with given marks
clue-marks = A cell with small digits at its foot holds one of them.
clue-minimum-name = Minimum
clue-minimum-noun = the minimum
clue-minimum = A cell with arrowheads that point inwards holds a lower digit than its neighbour beyond each of them.
clue-maximum-name = Fortress
clue-maximum-noun = the maximum
clue-maximum = A cell with arrowheads that point outwards holds a higher digit than each neighbour that they point at.
clue-row-indexer-name = Row Indexing
clue-row-indexer-noun = the row indexer
clue-row-indexer = The digit in a cell marked R tells in which row its column has the number of the cell's own row. A 3 in row 1 puts that column's 1 in row 3.
clue-column-indexer-name = Column Indexing
clue-column-indexer-noun = the column indexer
clue-column-indexer = The digit in a cell marked C tells in which column its row has the number of the cell's own column. A 3 in column 1 puts that row's 1 in column 3.
clue-box-indexer-name = Box Indexing
clue-box-indexer-noun = the box indexer
clue-box-indexer = Count the cells of a box or region in reading order. The digit in a cell marked B tells which of them has the number of the cell's own place. A 3 in the first cell puts the 1 in the third.
clue-thermo-name = Thermo
clue-thermo-noun = the thermometer
clue-thermo = Digits rise along a grey thermometer, from its bulb to its tip.
clue-slow-thermo-name = Slow Thermo
clue-slow-thermo-noun = the slow thermometer
clue-slow-thermo = Along a striped blue thermometer, from its bulb to its tip, digits rise or stay the same.
clue-palindrome-name = Palindrome
clue-palindrome-noun = the palindrome
clue-palindrome = The digits on a plain, narrow grey line read the same from either end.
clue-renban-name = Renban
clue-renban-noun = the renban line
clue-renban = A broad pink line with no bulb holds consecutive digits, in any order and with no repeats.
clue-nabner-name = Nabner
clue-nabner-noun = the nabner line
clue-nabner = No two digits anywhere on a dashed yellow line are equal or consecutive.
clue-whispers-name = Whispers
clue-whispers-noun = the whispers line
clue-whispers = Neighbours on a green zigzag line differ by at least { $gap }.
clue-whispers-marked = Neighbours on an orange zigzag line marked { $gap }+ differ by at least { $gap }.
clue-region-sum-name = Region Sum
clue-region-sum-noun = the region sum line
clue-region-sum = Heavy borders cut a double blue line into stretches, which all have the same sum.
clue-entropic-name = Entropic
clue-entropic-noun = the entropic line
clue-entropic = Any three digits in a row on a peach line with diamonds are a low one ({ $low }), a middle one ({ $middle }) and a high one ({ $high }).
clue-modular-name = Modular
clue-modular-noun = the modular line
clue-modular = Any three digits in a row on a dotted teal line are one each of ({ $first }), ({ $second }) and ({ $third }).
clue-zipper-name = Zipper
clue-zipper-noun = the zipper line
clue-zipper = On a lilac line with teeth, each two digits equally far from the middle have the same sum. If the line has a middle cell, it holds that sum.
clue-between-name = Between
clue-between-noun = the between line
clue-between = The digits on a thin line that joins two circles are higher than the digit in one circle and lower than that in the other.
clue-double-arrow-name = Double Arrow
clue-double-arrow-noun = the double arrow
clue-double-arrow = The digits on a line with an arrowhead at each end add up to the sum of the two circles that it points at.
clue-arrow-name = Arrow
clue-arrow-noun = the arrow
clue-arrow = The digits along an arrow add up to the digit in its circle. Digits may repeat there if the other rules allow it.
clue-arrow-pill = The digits along an arrow add up to the number in its oval, read from the left or from the top. Digits may repeat there if the other rules allow it.
clue-difference-name = Kropki
clue-difference-noun = the white dot
clue-difference = Digits with a white dot between them are consecutive.
clue-difference-marked = Digits with a numbered white dot between them differ by that number.
clue-ratio-name = Kropki
clue-ratio-noun = the black dot
clue-ratio = Of two digits with a black dot between them, one is twice the other.
clue-ratio-marked = Of two digits with a numbered black dot between them, one is that many times the other.
clue-xv-name = XV
clue-xv-noun = the X or V
clue-xv = Digits with an X between them add up to 10, and those with a V to 5.
clue-some-dots = { $rule } Not all such dots are necessarily given.
clue-some-letters = { $rule } Not all X and V are necessarily given.
clue-greater-than-name = Greater Than
clue-greater-than-noun = the greater-than sign
clue-greater-than = A wide angle across the side of two cells points at the lower of their digits.
clue-quadruple-name = Quadruples
clue-quadruple-noun = the quadruple
clue-quadruple = The digits in a circle on a corner all appear in the four cells round it, each at least as often as it is listed.
clue-little-killer-name = Little Killer
clue-little-killer-noun = the little killer
clue-little-killer = A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow it.
clue-sandwich-name = Sandwich
clue-sandwich-noun = the sandwich clue
clue-sandwich = A plain number outside the grid is the sum of the digits between the { $lowest } and the { $highest } in its row or column.
clue-x-sum-name = X-Sums
clue-x-sum-noun = the X-sum
clue-x-sum = A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first of them.
clue-skyscraper-name = Skyscrapers
clue-skyscraper-noun = the skyscraper clue
clue-skyscraper = Digits are the heights of buildings, and higher ones hide lower ones. A number in a square outside the grid tells how many are seen from there.
clue-pairs-name = Pairs
clue-pairs-noun = the line of pairs
clue-pairs = Along a brown line with open arrowheads, each digit limits the next. { $pairs }.
clue-pairs-marked = Along a brown line marked { $name }, with open arrowheads, each digit limits the next. { $pairs }.
clue-pairs-after = After { $firsts } comes { $seconds }
clue-pairs-last = Nothing comes after { $firsts }
clue-pairs-between = {". "}
clue-sum-name = Weighted Sum
clue-sum-noun = the weighted sum
clue-sum = The digits within a thin solid outline, each times any factor at its foot, add up to the number or range in its corner. They may repeat if the other rules allow it.
clue-automaton-name = Setter's Rule
clue-automaton-noun = the line with an automaton
clue-automaton = The digits along a red line with solid arrowheads follow a rule of the setter's own.

## Steps that read a clue of a modern variant.

step-then = { $reason }. So { $result }.
hint-place-clue = Look at { $clue }.
hint-technique-clue = { $technique }: look at { $clue }.
why-tied = by { $clue }, with { $mark }
list-clauses = { $first }, and { $last }
list-cases = {"; or "}
# A $clue is the noun of a kind, or its name with its place. $start is the reason so far, and has no full stop.
part-at = { $clue } at { $cell }
part-says = { $clue } means that { $rule }
part-peers = cells that see each other differ
part-place = { $cell } ({ $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[other] number { $place }
    } of { $count })
part-hence = { $start }. Hence { $leaves }
part-given = { $start }. Here { $given }, and thus { $leaves }
part-facts = { $start }. Here { $given }
part-ways = { $start }. What its cells can still hold allows only { $ways }
part-needs = the { $digit } must { $count ->
        [one] go
       *[other] each go
    } in { $cells }
part-points = { $start }. No cell that sees all of those can have { $count ->
        [one] it
       *[other] them
    } too
part-pointing = in { $house }, the { $digit } must go in { $cells }
part-tie = by { $clue }, { $mark } rules out { $marks }
part-total = the digits of { $house } make { $total }. With { $sums }, that leaves { $rest }
part-sum = { $equation } by { $clue }
step-told = { $reason }.
step-unbroken = { $reason }. If the clue is not to break, { $result }.
part-through = by { $clue }, { $text }
part-line = { $clue } from { $first } to { $last }
part-left-of = { $clue } { $number } left of { $house }
part-right-of = { $clue } { $number } right of { $house }
part-above = { $clue } { $number } above { $house }
part-below = { $clue } { $number } below { $house }
part-aslant = { $clue } { $number } that points { $way } at { $first }
part-up-left = up and left
part-up-right = up and right
part-down-left = down and left
part-down-right = down and right
part-whole-line = neighbours on it differ by at least { $gap }
part-alternate = low and high digits alternate
part-any-order = { $sum } in any order
part-filling = the filling is { $sums }
part-filling-length = the filling takes { $lengths } cells
part-outside = the digits outside it make { $rest }
part-but = { $start }. But { $text }
holds-only = { $cell } can only be { $digit }
# What $cells hold. $count is their number.
holds = { $cells } { $count ->
        [one] is
       *[other] are
    } { $digits }
holds-not = { $cells } { $count ->
        [one] is
       *[other] are
    } not { $digits }
holds-at-least = { $cells } { $count ->
        [one] is
       *[other] are
    } at least { $least }
holds-at-most = { $cells } { $count ->
        [one] is
       *[other] are
    } at most { $most }
holds-from-to = { $cells } { $count ->
        [one] is
       *[other] are
    } from { $least } to { $most }
holds-nothing = nothing is left for { $cells }
# The $rule of part-says, for each kind that is no sum and does more than make cells differ. It is about
# $cells, of which it may name the $first, $second and $last; $number and $digits are the clue's own.
clue-non-consecutive-says = { $first } and { $second } are not consecutive
clue-negative-ratio-says = { $first } and { $second }, with no dot between them, are not in the ratio of a black dot
clue-negative-xv-says = { $first } and { $second } make neither 5 nor 10
clue-clone-says = { $first } and { $second } are equal
clue-odd-says = { $first } is odd
clue-even-says = { $first } is even
clue-marks-says = { $first } is { $digits }
clue-minimum-says = { $first } is less than { $second }
clue-maximum-says = { $second } is greater than { $first }
clue-row-indexer-says = { $first } names the row with the number of its own, so { $first } and { $second } point at each other or neither does
clue-column-indexer-says = { $first } names the column with the number of its own, so { $first } and { $second } point at each other or neither does
clue-box-indexer-says = { $first } names the place with the number of its own, so { $first } and { $second } point at each other or neither does
clue-thermo-says = its digits rise from the bulb
clue-slow-thermo-says = the digits never fall from { $first } to { $last }, and rise where cells see each other
clue-palindrome-says = { $first } and { $second } are equal
clue-renban-says = { $cells } form a run, in any order
clue-nabner-says = { $first } and { $second } are neither equal nor consecutive
clue-whispers-says = { $first } and { $second } differ by at least { $number }
# Here $number is 3 for cells that are three apart on the line.
clue-entropic-says = { $number ->
        [3] { $first } and { $second } are both low, both middle or both high
       *[other] { $first } and { $second } are not both low, both middle or both high
    }
clue-modular-says = { $number ->
        [3] { $first } and { $second } leave the same remainder when divided by 3
       *[other] { $first } and { $second } leave different remainders when divided by 3
    }
clue-between-says = its digits lie strictly between those of the circles { $second } and { $first }
clue-difference-says = { $first } and { $second } differ by { $number }
clue-ratio-says = one of { $first } and { $second } is { $number ->
        [2] twice
       *[other] { $number } times
    } the other
clue-xv-says = { $first } and { $second } make { $number }
clue-greater-than-says = { $second } is greater than { $first }
clue-quadruple-says = { $cells } must include { $digits }
clue-sandwich-says = from { $first } to { $last }, the digits between the { $digits } make { $number }
clue-x-sum-says = { $first } tells how many digits from there towards { $last } make { $number }
clue-skyscraper-says = from { $first } towards { $last }, just { $number ->
        [1] one digit is
       *[other] { $number } digits are
    } seen, as higher ones hide lower ones
clue-pairs-says = { $first } and then { $second } are a pair that it allows
clue-automaton-says = { $cells } follow the setter's rule
# Some of the $ways of part-ways.
clue-sandwich-case = { $sums } between { $first } and { $last }
clue-x-sum-case = { $sums } from { $first } to { $last }

## Difficulties.

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
difficulty-expert = expert
difficulty-extreme = extreme

## Techniques.

technique-full-house = Full House
technique-hidden-single = Hidden Single
technique-cage-remainder = Cage Remainder
technique-direct-pointing = Direct Pointing
technique-direct-claiming = Direct Claiming
technique-direct-hidden-pair = Direct Hidden Pair
technique-naked-single = Naked Single
technique-cage-combination = Cage Combination
technique-direct-hidden-triple = Direct Hidden Triple
technique-rule-of-45 = Rule of 45
technique-pointing = Pointing
technique-claiming = Claiming
technique-cage-lock = Cage Lock
technique-naked-pair = Naked Pair
technique-x-wing = X-Wing
technique-hidden-pair = Hidden Pair
technique-naked-triple = Naked Triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden Triple
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Unique Rectangle
technique-unique-loop = Unique Loop
technique-naked-quad = Naked Quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden Quad
technique-bivalue-universal-grave = Bivalue Universal Grave
technique-aligned-pair-exclusion = Aligned Pair Exclusion
technique-x-cycle = X-Cycle
technique-xy-cycle = XY-Cycle
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-x-chain = X-Chain
technique-mixed-cycle = Mixed Cycle
technique-xy-chain = XY-Chain
technique-forcing-chain = Forcing Chain
technique-w-wing = W-Wing
technique-aligned-triple-exclusion = Aligned Triple Exclusion
technique-nishio = Nishio
technique-cell-forcing-chains = Cell Forcing Chains
technique-house-forcing-chains = House Forcing Chains
technique-dynamic-chains = Dynamic Chains
technique-dynamic-chains-plus = Dynamic Chains Plus
technique-nested-chains = Nested Chains
technique-clue-single = Clue Single
technique-clue-digits = Clue Digits
technique-clue-bounds = Clue Bounds
technique-clue-pair = Clue Pair
technique-clue-combination = Clue Combination
technique-broken-clue = Broken Clue
technique-clue-lock = Clue Lock
technique-clue-pointing = Clue Pointing
technique-clue-total = Clue Total
technique-clue-chain = Clue Chain
technique-empty-rectangle = Empty Rectangle
technique-finned-x-wing = Finned X-Wing
technique-sashimi-x-wing = Sashimi X-Wing
technique-remote-pair = Remote Pair
technique-hidden-rectangle = Hidden Rectangle
technique-avoidable-rectangle = Avoidable Rectangle
technique-simple-coloring = Simple Coloring
technique-finned-swordfish = Finned Swordfish
technique-sashimi-swordfish = Sashimi Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-sashimi-jellyfish = Sashimi Jellyfish
technique-multi-coloring = Multi-Coloring
technique-wxyz-wing = WXYZ-Wing
technique-sue-de-coq = Sue de Coq
technique-3d-medusa = 3D Medusa
technique-als-xz = ALS-XZ
technique-continuous-loop = Continuous Loop
technique-discontinuous-loop = Discontinuous Loop
technique-alternating-inference-chain = Alternating Inference Chain
technique-grouped-continuous-loop = Grouped Continuous Loop
technique-grouped-discontinuous-loop = Grouped Discontinuous Loop
technique-grouped-chain = Grouped Chain
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS Chain
technique-als-continuous-loop = ALS Continuous Loop
technique-als-discontinuous-loop = ALS Discontinuous Loop
technique-als-inference-chain = ALS Inference Chain
technique-death-blossom = Death Blossom
technique-franken-fish = Franken Fish
technique-mutant-fish = Mutant Fish
