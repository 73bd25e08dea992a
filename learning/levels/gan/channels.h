#pragma once

#include "learning/levels/gan/model.h"
#include "learning/levels/gan/network.h"
#include "learning/levels/habits/habits.h"

namespace understudy::levels {

/// A game's terrain as the network sees it: one channel to a kind. Things are set down afterwards.
class Channels {
public:
    explicit Channels(const Habits& habits);

    const std::vector<Model::Channel>& all() const { return channels_; }
    Stencil stencilOf(const Layout& layout) const;
    Picture pictureOf(const Stencil& stencil) const;
    /// In each cell, the likeliest of the maker's tiles.
    Layout layoutOf(const Picture& picture, Size size) const;

private:
    std::vector<Model::Channel> channels_;
    /// By tile: its bits, if an example has it.
    std::vector<std::optional<std::uint32_t>> bits_;
};

/// Whether it was trained on this game's kinds, and is whole. The problem gives only the cause.
Result<> checkModel(const Model& model, const Habits& habits);

/// At that size, by leaving out and repeating rows and columns where that shows least, and `shuffles` more of
/// each. Of a much longer one it keeps the ends and a window.
Stencil refitted(const Stencil& stencil, Size size, int shuffles, Dice& dice);

} // namespace understudy::levels
