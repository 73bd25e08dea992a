#pragma once

#include "core/model/kind.h"

#include <QImage>
#include <array>

namespace understudy {

/// All that decides how things are drawn, apart from where they are.
struct SpriteStyle {
    std::vector<Kind> kinds;
    int cellPixels = 1;
    /// Hidden kinds are faint and not left out, and kinds that look alike are numbered.
    bool showHidden = false;
    std::vector<KindId> outlined;

    friend bool operator==(const SpriteStyle&, const SpriteStyle&) = default;
};

/// Each kind's picture, drawn once for each way that it faces.
class SpriteCache {
public:
    /// Says whether the style was new, so that pictures drawn before now are out of date.
    bool restyle(SpriteStyle style);
    int cellPixels() const { return style_.cellPixels; }

    /// In device pixels. Valid until the style changes.
    const QImage& imageOf(KindId kind, Cell facing);

private:
    enum class Pose : std::uint8_t { Right, Left, Up, Down };

    static Pose poseOf(Cell facing);
    QImage draw(KindId id, Pose pose) const;

    SpriteStyle style_;
    /// By kind, then by pose.
    std::vector<std::array<QImage, 4>> images_;
};

} // namespace understudy
