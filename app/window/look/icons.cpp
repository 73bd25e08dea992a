#include "app/window/look/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <optional>

namespace understudy {
namespace {

/// Draws with Qt Svg itself, so that no icon plug-in need be installed.
class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(QString name, std::optional<QPalette::ColorRole> tint)
        : name_(std::move(name)), tint_(tint) {}

    QIconEngine* clone() const override { return new SvgIconEngine(name_, tint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = colourIn(mode);
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, colour.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = render(size, colour);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colourIn(QIcon::Mode mode) const {
        if (!tint_)
            return {};
        if (mode == QIcon::Disabled)
            return QGuiApplication::palette().color(QPalette::Disabled, QPalette::ButtonText);
        return QGuiApplication::palette().color(*tint_);
    }

    QPixmap render(QSize size, QColor colour) const {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(QString(":/resources/icons/%1.svg").arg(name_))
            .render(&painter, QRectF(0, 0, size.height(), size.height()));
        if (colour.isValid()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
        }
        return picture;
    }

    QString name_;
    std::optional<QPalette::ColorRole> tint_;
};

} // namespace

QIcon lineIcon(const QString& name, QPalette::ColorRole role) { return QIcon(new SvgIconEngine(name, role)); }

QIcon colourIcon(const QString& name) { return QIcon(new SvgIconEngine(name, std::nullopt)); }

} // namespace understudy
