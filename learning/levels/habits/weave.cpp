#include "learning/levels/habits/weave.h"

#include <cmath>

namespace understudy::levels {
namespace {

/// Both counts are padded, or every oddity that the maker drew once would be wanted in every level.
float distanceOf(int count, float wanted) {
    constexpr float padding = 5;
    const float apart = std::sqrt(static_cast<float>(count) + padding) - std::sqrt(wanted + padding);
    return 2.5F * apart * apart;
}

} // namespace

Weave::Weave(const Patterns& patterns, const Look& look, Layout layout)
    : patterns_(&patterns), look_(&look), layout_(std::move(layout)),
      bins_(Patterns::spotsOf(layout_.size()).size), counts_(patterns.bins()), isRecounted_(bins_.size()) {
    for (Patterns::Bin bin = Patterns::strangeGrains + 1; bin < look.counts.size(); ++bin)
        cost_ += patterns.weightOf(bin) * distanceOf(0, look.counts[bin]);
    forEachCell(layout_.area(), [&](Cell cell) { cost_ += costOfCopy(cell); });
    forEachCell(bins_.area(), [&](Cell spot) { recountAt(spot); });
    keep();
}

Cell Weave::anyFlaw(Dice& dice) const {
    constexpr int mostLooks = 200;
    Cell spot = anyCellIn(bins_.area(), dice);
    for (int look = 0; look < mostLooks && strangeSquares() > 0 && !isStrangeAt(spot); ++look)
        spot = anyCellIn(bins_.area(), dice);
    return layout_.area().fit({anyCellIn(Area{spot, {}}.grown(1), dice), {}});
}

void Weave::set(Cell cell, Tile tile) {
    if (layout_[cell] == tile)
        return;
    cost_ -= costOfCopy(cell);
    formerTiles_.emplace_back(cell, std::exchange(layout_[cell], tile));
    cost_ += costOfCopy(cell);
}

double Weave::costOfCopy(Cell cell) const {
    const Tile tile = layout_[cell];
    return tile < 64 && ((look_->copies.valueOr(cell, 0) >> tile) & 1U) != 0 ? 0.6 : 0;
}

void Weave::count(Patterns::Bin bin, int by) {
    if (bin == Patterns::noBin)
        return;
    const int before = std::exchange(counts_[bin], counts_[bin] + by);
    if (bin <= Patterns::strangeGrains) {
        cost_ += patterns_->weightOf(bin) * static_cast<float>(by);
        return;
    }
    const float wanted = look_->counts[bin];
    cost_ += patterns_->weightOf(bin) * (distanceOf(before + by, wanted) - distanceOf(before, wanted));
}

void Weave::recountAt(Cell spot) {
    if (std::exchange(isRecounted_[spot], 1) != 0)
        return;
    const Patterns::Bins now = patterns_->binsAt(layout_, spot);
    const Patterns::Bins before = std::exchange(bins_[spot], now);
    formerBins_.emplace_back(spot, before);
    for (std::size_t sort = 0; sort < now.size(); ++sort)
        if (now.at(sort) != before.at(sort)) {
            count(before.at(sort), -1);
            count(now.at(sort), 1);
        }
}

bool Weave::recount() {
    for (const auto& [cell, tile] : formerTiles_)
        forEachCell(Area{cell, {}}.grown(1).sharedWith(bins_.area()), [&](Cell spot) { recountAt(spot); });
    return !formerTiles_.empty();
}

void Weave::keep() {
    for (const auto& [spot, bins] : formerBins_)
        isRecounted_[spot] = 0;
    formerTiles_.clear();
    formerBins_.clear();
    formerCost_ = cost_;
}

void Weave::undo() {
    for (; !formerTiles_.empty(); formerTiles_.pop_back())
        layout_[formerTiles_.back().first] = formerTiles_.back().second;
    for (const auto& [spot, bins] : formerBins_) {
        for (const Patterns::Bin bin : std::exchange(bins_[spot], bins))
            --counts_[bin];
        for (const Patterns::Bin bin : bins)
            ++counts_[bin];
    }
    cost_ = formerCost_;
    keep();
}

} // namespace understudy::levels
