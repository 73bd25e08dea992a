#pragma once

#include <span>
#include <vector>

namespace understudy::bots::puzzle {

/// Gives each row of a table a column of its own, at the least total cost: the Hungarian method. It keeps its
/// working space from one table to the next.
class Matcher {
public:
    /// `costs` goes row by row. There must be no more rows than columns.
    int leastCost(std::span<const int> costs, std::size_t rows, std::size_t columns);

private:
    struct Column {
        int price = 0;
        int slack = 0;
        /// From 1, or 0 for none.
        std::size_t row = 0;
        std::size_t before = 0;
        bool reached = false;
    };

    std::size_t reachNext(std::span<const int> costs, std::size_t from);

    std::vector<int> rowPrices_;
    /// The first holds the row that is being placed.
    std::vector<Column> columns_;
};

} // namespace understudy::bots::puzzle
