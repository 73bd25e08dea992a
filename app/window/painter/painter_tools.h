#pragma once

#include "app/window/painter/easel.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace understudy {

/// The painter's top row: what to paint with, the mirrors, and what can be done to a whole frame.
class PainterTools : public QWidget {
    Q_OBJECT

public:
    PainterTools(Painting& painting, Easel& easel);

    /// A colour has been chosen, so the eraser or the picker gives way to the tool that last painted.
    void takeUpPaint();

private:
    void addTool(PixelTool tool, const QString& text, const QString& icon, const QString& tip, Qt::Key key);
    void addMirror(Qt::Orientation way, const QString& text, const QString& icon, const QString& tip);
    QToolButton* addButton(const QString& text, const QString& icon, const QString& tip);
    void addHistory(Painting& painting);

    Easel& easel_;
    QHBoxLayout* row_;
    QButtonGroup tools_;
    PixelTool lastPainter_ = PixelTool::Pencil;
};

} // namespace understudy
