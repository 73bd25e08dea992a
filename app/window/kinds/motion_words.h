#pragma once

#include "app/window/look/choices.h"

#include <QList>

// The maker's words for how a kind moves and what it is made of.
namespace understudy {

Choices::Entry wordsFor(Motion motion);

/// Something about a kind that is picked from a few named steps.
struct Quality {
    struct Step {
        int value = 0;
        Choices::Entry words;
    };

    QString name;
    QString question;
    /// The steps that there are for things of this motion. None if it means nothing for them.
    QList<Step> (*steps)(Motion motion) = nullptr;
    int (*get)(const Kind& kind) = nullptr;
    void (*set)(Kind& kind, int value) = nullptr;

    /// A file can hold any number, so this is the nearest.
    std::optional<Step> stepOf(const Kind& kind) const;
};

/// Shape, weight, bounce and grip.
QList<Quality> qualities();

} // namespace understudy
