#pragma once

#include "core/model/ids.h"
#include "core/model/result.h"
#include "learning/levels/raster.h"

#include <string_view>

namespace understudy::levels {

/// Terrain, with a bit in each cell for each channel.
using Stencil = Raster<std::uint32_t>;

/// All that training has come to, and all that it needs to go on.
struct Model {
    static constexpr std::size_t mostChannels = 32;
    static constexpr std::size_t mostStencils = 256;

    /// The kind that a channel stands for. It is still that kind if either its id or its name has changed.
    struct Channel {
        KindId kind{};
        std::uint32_t nameHash = 0;

        friend bool operator==(Channel, Channel) = default;
    };

    Size size;
    std::vector<Channel> channels;
    int rounds = 0;
    std::vector<float> weights;
    /// Levels that were bred and proved to eke out the maker's few, and those that were rejected or invalid.
    /// All are of its size.
    std::vector<Stencil> evolved;
    std::vector<Stencil> spurned;

    friend bool operator==(const Model&, const Model&) = default;
};

/// As docs/file-format.md describes.
std::string bytesOf(const Model& model);
/// The problem gives only the cause.
Result<Model> modelIn(std::string_view bytes);

} // namespace understudy::levels
