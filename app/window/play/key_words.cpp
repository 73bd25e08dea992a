#include "app/window/play/key_words.h"

#include "core/model/lists.h"

#include <QCoreApplication>

namespace understudy {

QString keyCaption(Key key) {
    const QStringList special{"←", "→", "↑", "↓", QCoreApplication::translate("Keys", "Space")};
    return special.value(static_cast<int>(key), QString::fromStdString(nameOf(key)));
}

QString aboutControls(const Rulebook& rules) {
    QStringList keys;
    for (std::size_t number = 0; number < keyCount; ++number) {
        const auto key = static_cast<Key>(number);
        const Rule* rule = rules.forPress(key);
        if (rule != nullptr && acts(*rule))
            keys.append(keyCaption(key));
    }
    const bool clicks = anyOf(rules.game().rules, [](const Rule& rule) {
        return rule.trigger.cause == Cause::Click && acts(rule);
    });
    if (clicks && keys.empty())
        return QCoreApplication::translate("Keys", "You play by clicking.");
    if (clicks)
        return QCoreApplication::translate("Keys", "You can click, and your keys are %1.")
            .arg(keys.join(' '));
    if (keys.empty())
        return QCoreApplication::translate("Keys", "It has no keys.");
    return QCoreApplication::translate("Keys", "Your keys are %1.").arg(keys.join(' '));
}

} // namespace understudy
