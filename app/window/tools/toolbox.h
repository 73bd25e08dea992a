#pragma once

#include "app/window/tools/tool.h"

namespace understudy {

/// Keeps the draft's tool in hand while a question is open, and hands it what the mouse does on the stage.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Bench bench);

    void paint(Canvas& canvas) const;
    /// Whether the tool in hand picks things up, and is of little use for a click.
    bool isCarrier() const;
    /// Takes a fresh tool, and so drops whatever the old one had begun.
    void renew();

Q_SIGNALS:
    void hintChanged(const understudy::Sentence& hint);

private:
    Tool* makeTool() const;

    void press(QPointF point);
    void move(QPointF point);
    void release(QPointF point);
    void pointAt(std::optional<QPointF> point);

    Bench bench_;
    /// Null unless a question is open.
    Tool* tool_ = nullptr;
    std::optional<QPointF> pointer_;
    bool pressed_ = false;
};

} // namespace understudy
