#include "app/window/play/key_words.h"

#include "core/player/billing.h"
#include "core/player/inkwell.h"

#include <QCoreApplication>

namespace understudy {
namespace {

QString aboutKeysAndClicks(const Billing& billing) {
    QStringList keys;
    std::ranges::transform(billing.keys, std::back_inserter(keys), keyCaption);
    if (billing.clicks && keys.empty())
        return QCoreApplication::translate("Keys", "You play by clicking.");
    if (billing.clicks)
        return QCoreApplication::translate("Keys", "You can click, and your keys are %1.")
            .arg(keys.join(' '));
    if (keys.empty())
        return QCoreApplication::translate("Keys", "It has no keys.");
    if (keys.size() == 1)
        return QCoreApplication::translate("Keys", "Your key is %1.").arg(keys.front());
    return QCoreApplication::translate("Keys", "Your keys are %1.").arg(keys.join(' '));
}

} // namespace

QString keyCaption(Key key) {
    const QStringList special{"←", "→", "↑", "↓", QCoreApplication::translate("Keys", "Space")};
    return special.value(static_cast<int>(key), QString::fromStdString(nameOf(key)));
}

QString aboutMouse(const Rulebook& rules) {
    QStringList sentences;
    if (takesStrokes(rules))
        sentences << QCoreApplication::translate("Keys", "Drag with the mouse to draw a line.");
    if (rules.readsPointer())
        sentences << QCoreApplication::translate("Keys", "Move the mouse to steer.");
    return sentences.join(' ');
}

QString aboutControls(const Rulebook& rules) {
    const Billing billing = billingOf(rules);
    const QString mouse = aboutMouse(rules);
    if (mouse.isEmpty())
        return aboutKeysAndClicks(billing);
    if (!billing.keys.empty())
        return mouse + ' ' + aboutKeysAndClicks(billing);
    return billing.clicks ? mouse + ' ' + QCoreApplication::translate("Keys", "You can click too.") : mouse;
}

} // namespace understudy
