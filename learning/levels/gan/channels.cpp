#include "learning/levels/gan/channels.h"

#include "core/engine/hash.h"
#include "core/model/lists.h"

#include <numeric>

namespace understudy::levels {
namespace {

std::uint32_t hashOfName(const std::string& name) {
    Hasher hasher;
    for (const char letter : name)
        hasher.add(static_cast<unsigned char>(letter));
    return static_cast<std::uint32_t>(hasher.result());
}

/// Which of `length` lines each of `wanted` is. `unlikeness` compares two of them.
template <typename Unlikeness>
std::vector<int> linesKept(int length, int wanted, int shuffles, Dice& dice, Unlikeness unlikeness) {
    std::vector<int> lines(static_cast<std::size_t>(length));
    std::iota(lines.begin(), lines.end(), 0);
    const auto seam = [&] {
        const auto anyLine = [&] {
            return lines.begin() +
                   rollBetween(dice, std::ssize(lines) > 2 ? 1 : 0, static_cast<int>(lines.size()) - 2);
        };
        const auto costAt = [&](auto line) {
            return line + 1 == lines.end() ? 0 : unlikeness(*line, *(line + 1));
        };
        auto best = anyLine();
        for (int tried = 0; tried < 3 && costAt(best) > 0; ++tried)
            if (const auto other = anyLine(); costAt(other) < costAt(best))
                best = other;
        return best;
    };
    if (wanted > 2 && 2 * length > 3 * wanted) {
        const int first = rollBetween(dice, 1, length - wanted + 1);
        lines.erase(lines.begin() + first + wanted - 2, lines.end() - 1);
        lines.erase(lines.begin() + 1, lines.begin() + first);
    }
    while (std::ssize(lines) > std::max(1, std::min(length, wanted) - shuffles))
        lines.erase(seam());
    while (std::ssize(lines) < wanted) {
        const auto line = seam();
        lines.insert(line, int{*line});
    }
    return lines;
}

} // namespace

Channels::Channels(const Habits& habits) : bits_(habits.palette().tiles()) {
    const Palette& palette = habits.palette();
    std::vector<Tile> used;
    for (const Layout& layout : habits.layouts())
        for (const Tile tile : layout.values())
            addOnce(used, tile);
    for (const KindId kind : palette.rules().game().liveKinds()) {
        const auto hasIt = [&](Tile tile) {
            return anyOf(palette.pileOf(tile), [&](Piece piece) { return piece.kind == kind; });
        };
        if (!anyOf(used, hasIt) || channels_.size() == Model::mostChannels)
            continue;
        for (const Tile tile : used)
            bits_[tile] = bits_[tile].value_or(0) | ((hasIt(tile) ? 1U : 0U) << channels_.size());
        channels_.push_back({kind, hashOfName(palette.rules().kind(kind).name)});
    }
}

Stencil Channels::stencilOf(const Layout& layout) const {
    Stencil stencil(layout.size());
    std::ranges::transform(layout.values(), stencil.values().begin(),
                           [&](Tile tile) { return bits_[tile].value_or(0); });
    return stencil;
}

Picture Channels::pictureOf(const Stencil& stencil) const {
    Picture picture;
    picture.reserve(channels_.size() * stencil.size().cells());
    for (std::size_t channel = 0; channel < channels_.size(); ++channel)
        for (const std::uint32_t bits : stencil.values())
            picture.push_back(static_cast<float>((bits >> channel) & 1U));
    return picture;
}

Layout Channels::layoutOf(const Picture& picture, Size size) const {
    Layout layout(size);
    for (std::size_t cell = 0; cell < size.cells(); ++cell) {
        float best = -1;
        for (std::size_t tile = 0; tile < bits_.size(); ++tile) {
            float likelihood = bits_[tile] ? 1 : -1;
            for (std::size_t channel = 0; channel < channels_.size() && likelihood > 0; ++channel) {
                const float belief = picture[(channel * size.cells()) + cell];
                likelihood *= ((bits_[tile].value_or(0) >> channel) & 1U) != 0 ? belief : 1 - belief;
            }
            if (likelihood > best) {
                best = likelihood;
                layout.values()[cell] = static_cast<Tile>(tile);
            }
        }
    }
    return layout;
}

Result<> checkModel(const Model& model, const Habits& habits) {
    const Channels channels(habits);
    const bool isOfItsSize =
        anyOf(habits.examples(), [&](const Blueprint& example) { return example.size() == model.size; });
    const auto isSameKind = [&](Model::Channel a, Model::Channel b) {
        return a.nameHash == b.nameHash || (a.kind == b.kind && isOfItsSize);
    };
    if (!std::ranges::equal(model.channels, channels.all(), isSameKind))
        return refusal("the model was trained on other kinds than this game's levels have");
    Dice dice(0);
    if (!Network(model.size, model.channels.size(), dice).setWeights(model.weights))
        return refusal("the model is damaged");
    return {};
}

Stencil refitted(const Stencil& stencil, Size size, int shuffles, Dice& dice) {
    const Size own = stencil.size();
    const auto unlikeness = [&](Area line, Cell toOther) {
        int cells = 0;
        forEachCell(line, [&](Cell cell) { cells += stencil[cell] != stencil[cell + toOther] ? 1 : 0; });
        return cells;
    };
    const std::vector<int> columns =
        linesKept(own.width, size.width, std::min(shuffles, size.width / 4), dice, [&](int a, int b) {
            return unlikeness({{a, 0}, {1, own.height}}, {b - a, 0});
        });
    const std::vector<int> rows =
        linesKept(own.height, size.height, std::min(shuffles, size.height / 4), dice, [&](int a, int b) {
            return unlikeness({{0, a}, {own.width, 1}}, {0, b - a});
        });
    Stencil fitted(size);
    forEachCell(fitted.area(), [&](Cell cell) {
        fitted[cell] =
            stencil[{columns[static_cast<std::size_t>(cell.x)], rows[static_cast<std::size_t>(cell.y)]}];
    });
    return fitted;
}

} // namespace understudy::levels
