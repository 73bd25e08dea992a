#include "app/window/play/key_words.h"

#include "core/player/billing.h"

#include <QCoreApplication>

namespace understudy {

QString keyCaption(Key key) {
    const QStringList special{"←", "→", "↑", "↓", QCoreApplication::translate("Keys", "Space")};
    return special.value(static_cast<int>(key), QString::fromStdString(nameOf(key)));
}

QString aboutControls(const Rulebook& rules) {
    const Billing billing = billingOf(rules);
    QStringList keys;
    std::ranges::transform(billing.keys, std::back_inserter(keys), keyCaption);
    if (billing.clicks && keys.empty())
        return QCoreApplication::translate("Keys", "You play by clicking.");
    if (billing.clicks)
        return QCoreApplication::translate("Keys", "You can click, and your keys are %1.")
            .arg(keys.join(' '));
    if (keys.empty())
        return QCoreApplication::translate("Keys", "It has no keys.");
    return QCoreApplication::translate("Keys", "Your keys are %1.").arg(keys.join(' '));
}

} // namespace understudy
