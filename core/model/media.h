#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The maker's own pictures and sounds, as the game file holds them. Only a front end decodes them, and it
// must be ready for bytes that are not what they claim to be.
namespace understudy {

struct Artwork {
    enum class Form : std::uint8_t {
        /// Each frame is a PNG in base64, drawn with hard edges.
        Pixels,
        /// Likewise, but scaled smoothly.
        Photo,
        /// The one frame is SVG text.
        Drawing,
        /// The one frame is plain text, shown on a card.
        Words
    };

    Form form = Form::Pixels;
    /// At least one.
    std::vector<std::string> frames;
    int framesPerSecond = 6;

    friend bool operator==(const Artwork&, const Artwork&) = default;
};

/// Rules name a sound: one of these or, failing that, one of the effects that a front end makes itself.
struct Sound {
    std::string name;
    /// A WAV file in base64.
    std::string wav;

    friend bool operator==(const Sound&, const Sound&) = default;
};

} // namespace understudy
