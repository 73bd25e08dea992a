#include "app/window/look/theme.h"

#include "app/window/look/style_sheet.h"

#include <QApplication>
#include <QSettings>

namespace understudy {
namespace {

constexpr auto themeSetting = "theme";

constexpr Scheme lightScheme{
    .window = QColor(0xef, 0xed, 0xf8),
    .panel = QColor(0xff, 0xff, 0xff),
    .button = QColor(0xe6, 0xe3, 0xf5),
    .line = QColor(0xcf, 0xcb, 0xe6),
    .text = QColor(0x1b, 0x1f, 0x3a),
    .softText = QColor(0x58, 0x5b, 0x7c),
    .faintText = QColor(0xa2, 0xa1, 0xba),
    .chosen = QColor(0xff, 0xf2, 0xc7),
    .focus = QColor(0x5b, 0x4b, 0xdb),
    .warning = QColor(0xb8, 0x1d, 0x36),
};

constexpr Scheme darkScheme{
    .window = QColor(0x22, 0x25, 0x3f),
    .panel = QColor(0x2f, 0x33, 0x55),
    .button = QColor(0x40, 0x46, 0x70),
    .line = QColor(0x58, 0x5e, 0x90),
    .text = QColor(0xf3, 0xf1, 0xff),
    .softText = QColor(0xb9, 0xbb, 0xd9),
    .faintText = QColor(0x82, 0x86, 0xac),
    .chosen = QColor(0x47, 0x40, 0x80),
    .focus = QColor(0xa9, 0x9e, 0xff),
    .warning = QColor(0xff, 0x9a, 0xa5),
};

bool systemIsDark() {
    // Qt 6.4 has no colour scheme hint. An empty palette brings back the system's own.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette(scheme.button, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.faintText);
    }
    palette.setColor(QPalette::Base, scheme.panel);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(softInk, scheme.softText);
    palette.setColor(warningInk, scheme.warning);
    palette.setColor(accentInk, scheme.focus);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Highlight, hue::spotlight);
    palette.setColor(QPalette::HighlightedText, hue::floor);
    return palette;
}

} // namespace

Theme savedTheme() {
    const int saved = QSettings().value(themeSetting).toInt();
    return static_cast<Theme>(std::clamp(saved, 0, static_cast<int>(Theme::Dark)));
}

void chooseTheme(Theme theme) {
    QSettings().setValue(themeSetting, static_cast<int>(theme));
    applyTheme();
}

void applyTheme() {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    const Theme theme = savedTheme();
    const bool dark = theme == Theme::System ? systemIsDark() : theme == Theme::Dark;
    const Scheme& scheme = dark ? darkScheme : lightScheme;
    QApplication::setPalette(paletteOf(scheme));
    qApp->setStyleSheet(styleSheetOf(scheme));
}

} // namespace understudy
