#include "app/window/look/style_sheet.h"

#include "app/window/look/theme.h"

namespace understudy {
namespace {

constexpr auto sheetPattern = R"(
QWidget { font-size: 14px; }
QToolTip { color: @text; background: @panel; border: 1px solid @line; padding: 4px; }

[look="title"] { font-size: 34px; font-weight: bold; }
[look="heading"] { font-size: 20px; font-weight: bold; }
[look="headline"] { font-size: 17px; }
[look="caption"] { font-size: 16px; color: @floor; background: @spotlight; border-radius: 10px; padding: 0 8px; }
[look="strong"] { font-weight: bold; }
[look="section"] { font-size: 13px; font-weight: bold; color: @softText; }
[look="soft"] { color: @softText; }
[look="hint"] { font-size: 13px; color: @softText; }

QFrame[look="panel"], QFrame[look="lit"], QFrame[look="fresh"], QFrame[look="popover"] {
    background: @panel; border: 2px solid @panel; border-radius: 12px; }
QFrame[look="lit"] { border-color: @spotlight; }
QFrame[look="fresh"] { background: @chosen; border-color: @spotlight; }
QFrame[look="popover"] { border-color: @focus; }
QFrame[look="ring"] { background: transparent; border: 4px dashed @focus; border-radius: 14px; }
QFrame[look="inset"] { background: @window; border-radius: 8px; }
QFrame[look="choices"] { background: @panel; border: 2px solid @focus; }

QPushButton, QToolButton { color: @text; background: @button; border: 2px solid transparent; border-radius: 10px; }
QPushButton { padding: 8px 12px; outline: none; }
QPushButton:hover, QToolButton:hover { border-color: @line; }
QPushButton:pressed, QToolButton:pressed { background: @line; }
QPushButton:checked, QToolButton:checked { background: @chosen; border-color: @spotlight; }
QPushButton[look="primary"] { color: @floor; background: @spotlight; font-weight: bold; }
QPushButton[look="primary"]:hover { border-color: @text; }
QPushButton[look="primary"]:pressed { background: #e0a615; }
QPushButton[look="quiet"] { color: @softText; background: transparent; font-size: 12px; padding: 5px 3px; }
QPushButton[look="quiet"]:hover { color: @text; background: @button; }
QPushButton[look="pill"] { background: @panel; border-color: @line; font-size: 13px; padding: 4px 8px; }
QPushButton[look="pill"]:hover { border-color: @spotlight; }
QPushButton[look="pill"]:checked { background: @chosen; border-color: @spotlight; }
QPushButton:focus, QToolButton:focus, QPushButton[look="primary"]:focus { border-color: @focus; }
QPushButton:disabled, QToolButton:disabled, QPushButton[look="quiet"]:disabled { color: @faintText; }
QPushButton[look="primary"]:disabled { color: @faintText; background: @button; }
QToolButton { font-size: 11px; padding: 2px 0; }

QComboBox { color: @text; background: @panel; border: 2px solid @line; border-radius: 8px; min-height: 30px; padding: 0 8px; }
QComboBox:focus { border-color: @focus; }
QComboBox::drop-down { border: none; width: 28px; }
QComboBox::down-arrow { image: url(:/resources/icons/drop-down.svg); width: 16px; height: 16px; }
QComboBox QAbstractItemView { background: @panel; border: 1px solid @line; }
QLineEdit, QAbstractSpinBox { background: @panel; border: 2px solid @line; border-radius: 8px; padding: 6px 4px; }
QLineEdit:focus, QAbstractSpinBox:focus { border-color: @focus; }
QCheckBox::indicator, QListWidget[look="checks"]::indicator {
    width: 18px; height: 18px; border: 2px solid @faintText; border-radius: 6px; }
QCheckBox::indicator:checked, QListWidget[look="checks"]::indicator:checked {
    background: @spotlight; border-color: @spotlight; image: url(:/resources/icons/check.svg); }
QRadioButton::indicator { width: 18px; height: 18px; border: 2px solid @faintText; border-radius: 11px; }
QRadioButton::indicator:checked { background: @spotlight; border-color: @spotlight; image: url(:/resources/icons/check.svg); }
QCheckBox::indicator:focus, QRadioButton::indicator:focus, QPushButton[look="pill"]:checked:focus { border-color: @focus; }
QProgressBar { background: @button; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @spotlight; border-radius: 3px; }

QListWidget { background: @panel; border: 2px solid @panel; border-radius: 12px; padding: 2px; outline: none; }
QListWidget:focus { border-color: @focus; }
QListWidget[look="tray"] { background: @window; border-color: @window; font-size: 11px; }
QListWidget[look="keys"] { background: @window; border-color: @window; font-size: 15px; font-weight: bold; }
QListWidget[look="keys"]::item { background: @panel; margin: 2px; }
QListWidget[look="keys"]::item:selected { background: @chosen; }
QListWidget[look="levels"]:focus, QListWidget[look="tray"]:focus, QListWidget[look="keys"]:focus { border-color: @focus; }
QListWidget::item { color: @text; border: 2px solid transparent; border-radius: 8px; padding: 3px 1px; }
QListWidget::item:hover { border-color: @line; }
QListWidget::item:selected { background: @chosen; border-color: @spotlight; }

QTextBrowser { background: @panel; border-radius: 12px; }
QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 12px; }
QScrollBar::handle:vertical { background: @line; border-radius: 4px; margin-left: 4px; min-height: 32px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar:horizontal { background: transparent; height: 12px; }
QScrollBar::handle:horizontal { background: @line; border-radius: 4px; margin-top: 4px; min-width: 32px; }
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal { width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }

QMenuBar { background: @window; border: none; }
QMenu { background: @panel; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 8px 20px 8px 12px; border-radius: 6px; }
QMenu::item:selected { color: @floor; background: @spotlight; }
QMenu::item:disabled { color: @faintText; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
)";

} // namespace

QString styleSheetOf(const Scheme& scheme) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", scheme.window},       {"@panel", scheme.panel},   {"@button", scheme.button},
        {"@line", scheme.line},           {"@text", scheme.text},     {"@softText", scheme.softText},
        {"@faintText", scheme.faintText}, {"@chosen", scheme.chosen}, {"@focus", scheme.focus},
        {"@spotlight", hue::spotlight},   {"@floor", hue::floor}};
    QString sheet(sheetPattern);
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace understudy
