#pragma once

#include <cstdint>
#include <string>

namespace understudy {

/// Something that a rule tells the player. It leaves no mark on the world.
struct Remark {
    enum class Form : std::uint8_t { Sound, Message };

    Form form = Form::Sound;
    /// The sound's name, or the message as plain text.
    std::string text;

    friend bool operator==(const Remark&, const Remark&) = default;
};

} // namespace understudy
