#pragma once

#include "app/window/studio/document.h"

#include <QPushButton>

namespace understudy {

/// "Not this?", for when a correction has gone back to the wrong event. It lists the others from about that
/// time, and goes to the one that is picked.
class NearbyEvents : public QObject {
    Q_OBJECT

public:
    /// It belongs to the button, which opens it.
    NearbyEvents(Document& document, QPushButton& button);

    /// The latest of each sort, newest first, without the question's own.
    static std::vector<Mark> around(const Question& question, const Timeline& timeline);

private:
    void offer();

    Document& document_;
    QPushButton& button_;
};

} // namespace understudy
