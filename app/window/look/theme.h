#pragma once

#include <QColor>
#include <QPalette>

namespace understudy {

enum class Theme : std::uint8_t { System, Light, Dark };

Theme savedTheme();
/// Remembers the choice, and applies it.
void chooseTheme(Theme theme);
/// Sets the application's style, palette and font from the saved theme.
void applyTheme();

/// The roles of the palette for text that matters less, and for text about something that went wrong.
constexpr QPalette::ColorRole softInk = QPalette::PlaceholderText;
constexpr QPalette::ColorRole warningInk = QPalette::BrightText;
/// For news, and for what a rule has just done.
constexpr QPalette::ColorRole accentInk = QPalette::Link;

/// The stage is the same in both themes, as a game's pictures are.
namespace hue {
constexpr QColor floor(0x1b, 0x1f, 0x3a);
constexpr QColor wings(0x11, 0x14, 0x28);
constexpr QColor chalk(0xf6, 0xf4, 0xff);
constexpr QColor spotlight(0xff, 0xc9, 0x3c);
constexpr QColor covered(0x6f, 0xe3, 0xff);
constexpr QColor ghost(0x8d, 0xf5, 0xb5);
constexpr QColor danger(0xff, 0x6b, 0x7a);
constexpr QColor past(0xb7, 0xa9, 0xff);
} // namespace hue

inline QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace understudy
