#include "learning/playtest/puzzle/matching.h"

#include <limits>

namespace understudy::bots::puzzle {

/// Returns the column that is cheapest to reach, now that `from` has been.
std::size_t Matcher::reachNext(std::span<const int> costs, std::size_t from) {
    columns_[from].reached = true;
    const std::size_t row = columns_[from].row;
    const std::span<const int> rowCosts = costs.subspan((row - 1) * (columns_.size() - 1));
    int least = std::numeric_limits<int>::max();
    std::size_t next = 0;
    for (std::size_t index = 1; index < columns_.size(); ++index) {
        Column& column = columns_[index];
        if (column.reached)
            continue;
        if (const int slack = rowCosts[index - 1] - rowPrices_[row] - column.price; slack < column.slack) {
            column.slack = slack;
            column.before = from;
        }
        if (column.slack < least) {
            least = column.slack;
            next = index;
        }
    }
    for (Column& column : columns_)
        if (column.reached) {
            rowPrices_[column.row] += least;
            column.price -= least;
        } else {
            column.slack -= least;
        }
    return next;
}

int Matcher::leastCost(std::span<const int> costs, std::size_t rows, std::size_t columns) {
    rowPrices_.assign(rows + 1, 0);
    columns_.assign(columns + 1, {});
    for (std::size_t row = 1; row <= rows; ++row) {
        for (Column& column : columns_) {
            column.slack = std::numeric_limits<int>::max();
            column.reached = false;
        }
        columns_.front().row = row;
        std::size_t at = 0;
        while (columns_[at].row != 0)
            at = reachNext(costs, at);
        for (; at != 0; at = columns_[at].before)
            columns_[at].row = columns_[columns_[at].before].row;
    }
    return -columns_.front().price;
}

} // namespace understudy::bots::puzzle
