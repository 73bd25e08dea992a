#include "app/window/playtest/key_lights.h"

#include "app/window/look/theme.h"
#include "app/window/play/key_words.h"

#include <QApplication>
#include <QPainter>

namespace understudy {
namespace {

constexpr int keyLightSide = 34;
constexpr int keyLightGap = 4;
constexpr int widestKeyLights = 260;

int widthOfLight(Key key) { return key == Key::Space ? 2 * keyLightSide : keyLightSide; }

} // namespace

KeyLights::KeyLights() {
    setAccessibleName(tr("The bot's keys"));
    setFixedSize(0, keyLightSide);
}

void KeyLights::setPlan(const bots::Plan& plan) {
    bots::KeySet used;
    for (const bots::Move& move : plan)
        used = used.with(move.act.held).with(move.act.tapped);
    int width = 0;
    used.forEach([&](Key key) { width += widthOfLight(key) + keyLightGap; });
    always_ = width <= widestKeyLights ? used : bots::KeySet();
    setFixedWidth(std::min(width, widestKeyLights));
    setDown({});
    update();
}

void KeyLights::setDown(bots::KeySet down) {
    if (std::exchange(down_, down) == down)
        return;
    QStringList names;
    down.forEach([&](Key key) { names << keyCaption(key); });
    setAccessibleDescription(names.join(' '));
    update();
}

void KeyLights::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colours = QApplication::palette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    int left = 0;
    always_.with(down_).forEach([&](Key key) {
        const QRect cap(left, 0, widthOfLight(key), keyLightSide);
        painter.setPen(Qt::NoPen);
        painter.setBrush(down_.has(key) ? hue::spotlight : colours.color(QPalette::AlternateBase));
        painter.drawRoundedRect(cap, 8, 8);
        painter.setPen(down_.has(key) ? hue::floor : colours.color(softInk));
        painter.drawText(cap, Qt::AlignCenter, keyCaption(key));
        left += cap.width() + keyLightGap;
    });
}

} // namespace understudy
