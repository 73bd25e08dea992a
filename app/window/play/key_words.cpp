#include "app/window/play/key_words.h"

#include <QCoreApplication>

namespace understudy {

QString keyCaption(Key key) {
    const QStringList special{"←", "→", "↑", "↓", QCoreApplication::translate("Keys", "Space")};
    return special.value(static_cast<int>(key), QString::fromStdString(nameOf(key)));
}

QString aboutKeys(const Rulebook& rules) {
    QStringList keys;
    for (std::size_t number = 0; number < keyCount; ++number) {
        const auto key = static_cast<Key>(number);
        const Rule* rule = rules.forPress(key);
        if (rule && anyAction(*rule, [](const Action&) { return true; }))
            keys.append(keyCaption(key));
    }
    if (keys.empty())
        return QCoreApplication::translate("Keys", "No key does anything yet.");
    return QCoreApplication::translate("Keys", "Your keys are %1.").arg(keys.join(' '));
}

} // namespace understudy
