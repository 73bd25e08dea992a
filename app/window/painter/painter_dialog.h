#pragma once

#include "app/window/look/task_dialog.h"
#include "app/window/painter/easel.h"

#include <functional>

namespace understudy {

class PaintBox;

/// The pixel painter. It never closes on unkept work without asking.
class PainterDialog : public TaskDialog {
    Q_OBJECT

public:
    using Keep = std::function<Result<>(Artwork)>;

    /// Opens at once, on the present picture of the kind, which has no name if it is new. While `keep`
    /// refuses the painting, it stays open.
    PainterDialog(const QString& title, const Kind& kind, Keep keep, QWidget& owner);

    const Painting& painting() const { return *painting_; }

    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSide(PaintBox* paints, Size cells);
    QLayout* makeGrains(Size cells);
    QLayout* makeMotion();
    void finish();

    Keep keep_;
    bool isNew_;
    Painting* painting_;
    Easel* easel_;
};

} // namespace understudy
