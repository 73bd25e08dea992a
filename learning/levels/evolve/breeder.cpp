#include "learning/levels/evolve/breeder.h"

#include "core/model/lists.h"

#include <cmath>

namespace understudy::levels {
namespace {

constexpr double costOfFeature = 0.15;

Area boundsOf(Area a, Area b) {
    return Area::between({std::min(a.at.x, b.at.x), std::min(a.at.y, b.at.y)},
                         {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

} // namespace

double Design::cost() const {
    return weave.cost() + (costOfFeature * static_cast<double>(features.size())) + furnishing.cost() +
           opinion.cost;
}

Breeder::Breeder(const Study& study, const Brief& brief, Judge& judge, Dice& dice)
    : habits_(study.habits()), brief_(brief), judge_(judge), dice_(dice), ground_(brief.ground),
      easel_(ground_.area()), scratch_(ground_) {
    if (habits_.isSymmetric())
        easel_.size.width = (easel_.size.width + 1) / 2;
}

void Breeder::repaint(Design& design, Area area) {
    area = area.sharedWith(easel_);
    forEachCell(area, [&](Cell cell) { scratch_[cell] = ground_[cell]; });
    for (const Feature& feature : design.features)
        if (feature.area.overlaps(area))
            forEachCell(feature.area.sharedWith(area),
                        [&](Cell cell) { scratch_[cell] = feature.tileAt(cell); });
    forEachCell(area, [&](Cell cell) {
        for (const Cell shown : {cell, habits_.isSymmetric() ? ground_.mirrorOf(cell) : cell})
            if (brief_.locks[shown] == 0)
                design.weave.set(shown, scratch_[cell]);
    });
}

Design Breeder::designOf(const Layout& terrain) {
    Design design{{}, Weave(habits_.patterns(), brief_.look, brief_.ground)};
    for (const Slab& slab : slabsOf(terrain, ground_))
        if (slab.area.overlaps(easel_))
            design.features.push_back({slab.area, slab.tile});
    repaint(design, easel_);
    design.weave.recount();
    design.weave.keep();
    return design;
}

void Breeder::furnish(std::vector<Design>& population) {
    isFurnished_ = true;
    for (Design& design : population) {
        design.furnishing = judge_.furnish(design.weave.layout(), dice_);
        rejudge(design);
    }
}

void Breeder::rejudge(Design& design) {
    if (isFurnished_)
        design.opinion = judge_.opinionOf(design.weave.layout(), design.furnishing.things, dice_);
}

double Breeder::toleranceAt(double heat) { return -heat * std::log(1 - dice_.fraction()); }

/// The squares are judged first, and the graph is asked only if it might make up for what they lose.
bool Breeder::isKept(Design& design, Area changed, double before, double heat) {
    const double most = before + toleranceAt(heat);
    repaint(design, changed);
    const bool differs = design.weave.recount();
    const double hope =
        std::min(design.opinion.cost + design.furnishing.cost(), design.opinion.trouble ? 10.0 : 2.0);
    bool isBetter = differs ? design.cost() <= most + hope : design.cost() < before;
    if (isBetter && differs && isFurnished_) {
        Furnishing furnishing = design.furnishing;
        const Opinion opinion = design.opinion;
        judge_.settle(design.furnishing, changed, design.weave.layout(), dice_);
        rejudge(design);
        isBetter = design.cost() <= most;
        if (!isBetter) {
            design.furnishing = std::move(furnishing);
            design.opinion = opinion;
        }
    }
    if (isBetter)
        design.weave.keep();
    else
        design.weave.undo();
    return isBetter;
}

void Breeder::replaceFeature(Design& design, std::size_t index, const std::optional<Feature>& feature,
                             double heat) {
    const double before = design.cost();
    const auto place = [&] { return design.features.begin() + static_cast<std::ptrdiff_t>(index); };
    const Feature old = *place();
    if (feature)
        *place() = *feature;
    else
        design.features.erase(place());
    if (isKept(design, boundsOf(old.area, feature.value_or(old).area), before, heat))
        return;
    if (feature)
        *place() = old;
    else
        design.features.insert(place(), old);
}

Cell Breeder::cellToChange(const Design& design) {
    Cell cell = anyCellIn(easel_, dice_);
    if (design.opinion.trouble && dice_.oneIn(2))
        cell = anyCellIn(Area{*design.opinion.trouble, {}}.grown(3).sharedWith(ground_.area()), dice_);
    else if (design.weave.strangeSquares() > 0 && dice_.oneIn(2))
        cell = design.weave.anyFlaw(dice_);
    return easel_.contains({cell, {}}) ? cell : ground_.mirrorOf(cell);
}

void Breeder::changeTerrain(Design& design, double heat) {
    if (!design.features.empty() && dice_.oneIn(3)) {
        const std::size_t index = dice_.roll(design.features.size());
        replaceFeature(design, index, nudged(design.features[index], dice_), heat);
        return;
    }
    const double before = design.cost();
    design.features.push_back(featureNear(cellToChange(design), design.weave.layout(), habits_, dice_));
    if (!isKept(design, design.features.back().area, before, heat))
        design.features.pop_back();
}

void Breeder::moveThing(Design& design, double heat) {
    const double most = design.cost() + toleranceAt(heat);
    Furnishing furnishing = design.furnishing;
    const Opinion opinion = design.opinion;
    judge_.reseat(design.furnishing, dice_.roll(furnishing.things.size()), design.weave.layout(), 2, dice_);
    rejudge(design);
    if (design.cost() > most) {
        design.furnishing = std::move(furnishing);
        design.opinion = opinion;
    }
}

void Breeder::mutate(Design& design, int changes, double heat) {
    // Each costs far more once the graph is asked.
    for (int change = 0; change < (isFurnished_ ? changes / 2 : changes); ++change)
        if (!design.furnishing.things.empty() && dice_.oneIn(14))
            moveThing(design, heat);
        else
            changeTerrain(design, heat);
}

void Breeder::rearrange(Design& design, int changes, double heat) {
    for (int change = 0; change < changes && !design.furnishing.things.empty(); ++change)
        moveThing(design, heat);
}

Design Breeder::crossed(const Design& first, const Design& second) {
    const Cell cut = anyCellIn(easel_, dice_);
    const bool isUpright = rollBetween(dice_, 1, easel_.size.width + easel_.size.height) <= easel_.size.width;
    const Area near =
        Area::between({}, isUpright ? Cell{cut.x, easel_.bottom()} : Cell{easel_.right(), cut.y});
    const Area far = isUpright ? easel_.moved({cut.x + 1, 0}) : easel_.moved({0, cut.y + 1});
    Design child = first;
    child.features.clear();
    for (const auto& [parent, side] : {std::pair(&first, near), std::pair(&second, far)})
        for (Feature feature : parent->features)
            if (feature.area.overlaps(side)) {
                // One that both have stays whole, and is there just once.
                const bool isShared = contains(first.features, feature) && contains(second.features, feature);
                feature.area = isShared ? feature.area : feature.area.sharedWith(side);
                addOnce(child.features, feature);
            }
    repaint(child, easel_);
    child.weave.recount();
    child.weave.keep();
    if (isFurnished_) {
        std::vector<Cluster> things = first.furnishing.things;
        for (std::size_t index = 0; index < things.size(); ++index)
            if (const Cluster& other = second.furnishing.things[index];
                far.contains(things[index].area()) && far.contains(other.area()))
                things[index] = other;
        child.furnishing = judge_.priced(std::move(things), child.weave.layout());
    }
    rejudge(child);
    return child;
}

void Breeder::simplify(Design& design, double heat) {
    constexpr int dropsTried = 8;
    Mask isCovered(ground_.size());
    for (std::size_t index = design.features.size(); index-- > 0;) {
        bool shows = false;
        forEachCell(design.features[index].area.sharedWith(easel_),
                    [&](Cell cell) { shows = std::exchange(isCovered[cell], 1) == 0 || shows; });
        if (!shows)
            design.features.erase(design.features.begin() + static_cast<std::ptrdiff_t>(index));
    }
    for (int tried = 0; tried < dropsTried && !design.features.empty(); ++tried)
        replaceFeature(design, dice_.roll(design.features.size()), std::nullopt, heat);
}

std::size_t Breeder::bake(std::vector<Design>& population) {
    // So many stay, to be moved and stretched.
    constexpr std::size_t leastLoose = 24;
    const std::vector<Feature> first = population.front().features;
    std::size_t baked = 0;
    for (; baked + leastLoose < first.size(); ++baked) {
        const auto hasIt = [&](const Design& design) {
            return baked < design.features.size() && design.features[baked] == first[baked];
        };
        if (!allOf(population, hasIt))
            break;
        forEachCell(first[baked].area.sharedWith(easel_),
                    [&](Cell cell) { ground_[cell] = first[baked].tileAt(cell); });
    }
    for (Design& design : population)
        design.features.erase(design.features.begin(),
                              design.features.begin() + static_cast<std::ptrdiff_t>(baked));
    return baked;
}

} // namespace understudy::levels
