#include "core/actions/test_words.h"

#include "core/actions/value_words.h"

namespace understudy {
namespace {

/// "2 or 3", "fewer than 2 or more than 3"
Sentence countsWords(unsigned allowed) {
    constexpr int most = 8;
    const auto allows = [&](int count) {
        return count <= most && ((allowed >> static_cast<unsigned>(count)) & 1U) != 0;
    };
    std::vector<Sentence> runs;
    for (int first = 0; first <= most; ++first) {
        if (!allows(first))
            continue;
        int last = first;
        while (allows(last + 1))
            ++last;
        if (first == 0 && last > 0)
            runs.push_back(Sentence::fill("fewer than {0}", {std::to_string(last + 1)}));
        else if (last == most && first < most)
            runs.push_back(Sentence::fill("more than {0}", {std::to_string(first - 1)}));
        else
            for (int count = first; count <= last; ++count)
                runs.emplace_back(std::to_string(count));
        first = last;
    }
    return runs.empty() ? "no number" : Sentence::list(runs, " or ");
}

Sentence comparisonWords(const Test& test) {
    const std::string value = std::to_string(test.value);
    if (test.exactly)
        return Sentence::fill(test.negated ? "not {0}" : "exactly {0}", {value});
    return Sentence::fill(test.negated ? "less than {0}" : "at least {0}", {value});
}

Sentence lineWords(const Test& test, const Sentence& who) {
    const bool row = test.of == Test::Of::Row;
    const Sentence line =
        Sentence::fill(row ? "row {0}" : "column {0}",
                       {std::to_string(test.value + (test.negated && !test.exactly ? 0 : 1))});
    if (test.exactly)
        return Sentence::fill(test.negated ? "{0} is not in {1}" : "{0} is in {1}", {who, line});
    if (test.negated && test.value == 1)
        return Sentence::fill(row ? "{0} is in the top row" : "{0} is in the first column", {who});
    const char* down = test.negated ? "above" : "below";
    const char* across = test.negated ? "further left" : "further right";
    return Sentence::fill("{0} is in {1} or {2}", {who, line, row ? down : across});
}

Sentence besideWords(const Test& test, const Sentence& who, const Game& game) {
    Sentence what = test.negated ? "nothing" : "something";
    if (test.of == Test::Of::Solid)
        what = test.negated ? "nothing solid" : "something solid";
    else if (test.group != Group::anything())
        what = test.negated ? Sentence::fill("no {0}", {nameWords(test.group, game)})
                            : withArticle(nameWords(test.group, game));
    if (test.cell.isZero() && test.negated && test.group != Group::anything() && test.of != Test::Of::Solid)
        return Sentence::fill("{0} is not on {1}", {who, withArticle(nameWords(test.group, game))});
    if (test.cell.isZero())
        return Sentence::fill("{0} is on {1}", {who, what});
    const bool isBeyond = test.turns && test.about.who == Role::Who::Other && test.cell == Cell{1, 0};
    return Sentence::fill("{0} is {1} {2}",
                          {what, isBeyond ? "beyond" : offsetWords(test.cell, test.turns), who});
}

Sentence neighboursWords(const Test& test, const Sentence& who, const Game& game) {
    constexpr unsigned everyCount = 0b1'1111'1111;
    constexpr unsigned justOne = 0b10;
    const unsigned allowed = static_cast<unsigned>(test.negated ? ~test.value : test.value) & everyCount;
    const bool isAny = allowed == everyCount - 1;
    const Sentence what = test.group == Group::anything() ? "filled" : nameWords(test.group, game);
    return Sentence::fill(
        isAny || allowed == justOne ? "{0} has {1} neighbour{2}" : "{0} has {1} neighbours{2}",
        {who, isAny ? withArticle(what) : Sentence::fill("{0} {1}", {countsWords(allowed), what}),
         test.sidesOnly ? " (corners do not count)" : ""});
}

Sentence leftWords(const Test& test, const Game& game) {
    const Sentence name = nameWords(test.group, game);
    if (test.value == 1 && !test.exactly)
        return Sentence::fill(test.negated ? "no {0} is left" : "any {0} is left", {name});
    return Sentence::fill("the number of {0} left is {1}", {name, comparisonWords(test)});
}

} // namespace

Sentence approachWords(const Test& test) {
    const char* upOrDown = test.cell.y > 0 ? "above" : "below";
    const char* across = test.cell.x > 0 ? "the left" : "the right";
    return Sentence::fill(test.negated ? "it did not come from {0}" : "it came from {0}",
                          {test.cell.y != 0 ? upOrDown : across});
}

Sentence testWords(const Test& test, const Sentence& who, const Game& game) {
    switch (test.of) {
    case Test::Of::SideHit:
        return Sentence::fill(test.negated ? "it was not going {0}" : "it was going {0}",
                              {directionWords(test.cell)});
    case Test::Of::Kind:
        return Sentence::fill(test.negated ? "{0} is not {1}" : "{0} is {1}",
                              {who, withArticle(nameWords(test.group, game))});
    case Test::Of::Facing:
        return Sentence::fill(test.negated ? "{0} does not face {1}" : "{0} faces {1}",
                              {who, directionWords(test.cell)});
    case Test::Of::Beside:
    case Test::Of::Solid:
        return besideWords(test, who, game);
    case Test::Of::Neighbours:
        return neighboursWords(test, who, game);
    case Test::Of::Grounded:
        return Sentence::fill(test.negated ? "{0} is in the air" : "{0} is on the ground", {who});
    case Test::Of::Row:
    case Test::Of::Column:
        return lineWords(test, who);
    case Test::Of::Left:
        return leftWords(test, game);
    case Test::Of::Counter:
        break;
    }
    return Sentence::fill("{0} is {1}",
                          {counterWords(test.counter, test.about, who, game), comparisonWords(test)});
}

} // namespace understudy
