#include "app/window/painter/painter_tools.h"

#include "app/window/look/controls.h"

#include <QShortcut>

namespace understudy {
namespace {

constexpr int toolGroupGap = 10;

} // namespace

PainterTools::PainterTools(Painting& painting, Easel& easel)
    : easel_(easel), row_(makeRow(this, {.gap = 4})) {
    addTool(PixelTool::Pencil, tr("Pencil"), "board-brush", tr("Paint pixel by pixel"), Qt::Key_P);
    addTool(PixelTool::Eraser, tr("Eraser"), "forget", tr("Rub pixels out. The right button does this too"),
            Qt::Key_E);
    addTool(PixelTool::Fill, tr("Fill"), "board-fill", tr("Colour in a whole patch"), Qt::Key_F);
    addTool(PixelTool::Line, tr("Line"), "board-line", tr("Drag a straight line"), Qt::Key_L);
    addTool(PixelTool::Box, tr("Box"), "board-box", tr("Drag a box"), Qt::Key_B);
    addTool(PixelTool::Circle, tr("Circle"), "circle", tr("Drag a circle"), Qt::Key_C);
    addTool(PixelTool::Picker, tr("Picker"), "board-picker", tr("Take a colour from the picture"), Qt::Key_I);
    takeUpPaint();

    row_->addSpacing(toolGroupGap);
    addMirror(Qt::Horizontal, tr("Mirror"), "mirror-across", tr("Mirror left and right as you paint"));
    addMirror(Qt::Vertical, tr("Mirror"), "mirror-down", tr("Mirror top and bottom as you paint"));

    row_->addSpacing(toolGroupGap);
    connect(addButton(tr("Flip"), "board-mirror", tr("Flip left and right")), &QToolButton::clicked,
            &painting, [&painting] { painting.flip(Qt::Horizontal); });
    connect(addButton(tr("Flip"), "board-flip", tr("Flip upside down")), &QToolButton::clicked, &painting,
            [&painting] { painting.flip(Qt::Vertical); });
    connect(addButton(tr("Clear"), "restart", tr("Clear this frame")), &QToolButton::clicked, &painting,
            &Painting::clearFrame);
    row_->addStretch();
    addHistory(painting);
}

void PainterTools::takeUpPaint() { tools_.button(static_cast<int>(lastPainter_))->setChecked(true); }

void PainterTools::addTool(PixelTool tool, const QString& text, const QString& icon, const QString& tip,
                           Qt::Key key) {
    QToolButton* button = addButton(text, icon, tr("%1 (%2)").arg(tip, QKeySequence(key).toString()));
    button->setAccessibleName(text);
    button->setCheckable(true);
    tools_.addButton(button, static_cast<int>(tool));
    connect(new QShortcut(key, this), &QShortcut::activated, button, &QToolButton::click);
    connect(button, &QToolButton::toggled, this, [this, tool](bool on) {
        if (!on)
            return;
        easel_.setTool(tool);
        if (tool != PixelTool::Eraser && tool != PixelTool::Picker)
            lastPainter_ = tool;
    });
}

void PainterTools::addMirror(Qt::Orientation way, const QString& text, const QString& icon,
                             const QString& tip) {
    QToolButton* button = addButton(text, icon, tip);
    button->setCheckable(true);
    connect(button, &QToolButton::toggled, this, [this, way](bool on) { easel_.setMirror(way, on); });
}

QToolButton* PainterTools::addButton(const QString& text, const QString& icon, const QString& tip) {
    QToolButton* button = makeToolButton(text, icon, tip);
    button->setAccessibleName(tip);
    row_->addWidget(button);
    return button;
}

void PainterTools::addHistory(Painting& painting) {
    QToolButton* undo = addButton(tr("Undo"), "undo", tr("Undo"));
    QToolButton* redo = addButton(tr("Redo"), "redo", tr("Redo"));
    connect(undo, &QToolButton::clicked, &painting, &Painting::undo);
    connect(redo, &QToolButton::clicked, &painting, &Painting::redo);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &painting, &Painting::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &painting, &Painting::redo);
    const auto refresh = [undo, redo, &painting] {
        undo->setEnabled(painting.canUndo());
        redo->setEnabled(painting.canRedo());
    };
    connect(&painting, &Painting::changed, this, refresh);
    refresh();
}

} // namespace understudy
