#include "app/window/play/key_catcher.h"

#include <QGuiApplication>
#include <array>

namespace understudy {
namespace {

constexpr auto keepsKeys = "keepsKeys";

struct KeyPlace {
    char letter;
    /// Windows' scan code, which is also Linux's.
    quint32 scanCode;
    quint32 macVirtualKey;
};

constexpr std::array keyPlaces{KeyPlace{'W', 17, 13}, KeyPlace{'A', 30, 0}, KeyPlace{'S', 31, 1},
                               KeyPlace{'D', 32, 2}};

bool isAt(const QKeyEvent& event, const KeyPlace& place) {
#ifdef Q_OS_MACOS
    return event.nativeScanCode() != 0 && event.nativeVirtualKey() == place.macVirtualKey;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.scanCode;
#else
    // X11 and Wayland add 8 to the kernel's codes.
    return event.nativeScanCode() == place.scanCode + 8;
#endif
}

std::optional<Key> letterOf(const QKeyEvent& event) {
    for (const KeyPlace& place : keyPlaces)
        if (isAt(event, place))
            return letterKey(place.letter);
    if (event.key() < Qt::Key_A || event.key() > Qt::Key_Z)
        return std::nullopt;
    return letterKey(static_cast<char>(event.key()));
}

} // namespace

std::optional<Key> gameKeyOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left:
        return Key::Left;
    case Qt::Key_Right:
        return Key::Right;
    case Qt::Key_Up:
        return Key::Up;
    case Qt::Key_Down:
        return Key::Down;
    case Qt::Key_Space:
        return Key::Space;
    default:
        return letterOf(event);
    }
}

void letKeepKeys(QWidget& widget) { widget.setProperty(keepsKeys, true); }

KeyCatcher::KeyCatcher(QWidget& surface) : surface_(surface) { qApp->installEventFilter(this); }

bool KeyCatcher::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return listening_ && isOurs(watched) && !watched->property(keepsKeys).toBool() &&
               take(*static_cast<QKeyEvent*>(event));
    case QEvent::WindowDeactivate:
        if (watched == &surface_)
            Q_EMIT lost();
        return false;
    case QEvent::FocusOut:
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::PopupFocusReason && isOurs(watched))
            Q_EMIT lost();
        return false;
    default:
        return false;
    }
}

bool KeyCatcher::isOurs(QObject* watched) const {
    const auto* widget = qobject_cast<QWidget*>(watched);
    return widget != nullptr && surface_.isVisible() &&
           (widget == surface_.window() || surface_.isAncestorOf(widget));
}

bool KeyCatcher::take(const QKeyEvent& event) {
    const std::optional<Key> key = gameKeyOf(event);
    const bool down = event.type() == QEvent::KeyPress;
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!key || (down && isShortcut))
        return false;
    if (!event.isAutoRepeat())
        Q_EMIT changed({*key, down});
    return true;
}

} // namespace understudy
