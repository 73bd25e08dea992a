#include "app/window/look/controls.h"

#include "app/window/look/icons.h"
#include "app/window/look/words.h"

#include <QAction>
#include <QCoreApplication>
#include <QStyle>

namespace understudy {
namespace {

template <typename Layout> Layout* spacedLayout(QWidget* owner, Spacing spacing) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(spacing.margin, spacing.margin, spacing.margin, spacing.margin);
    layout->setSpacing(spacing.gap);
    return layout;
}

template <typename Button> Button* following(QAction* action, Button* button) {
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setAccessibleName(action->iconText());
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    action->setData(QVariant::fromValue<QWidget*>(button));
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &Button::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look").toString() == look)
        return;
    widget->setProperty("look", look);
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* makeLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& icon, const char* look) {
    auto* button = new QPushButton(plainCaption(text));
    const QLatin1String style(look);
    if (!icon.isEmpty())
        button->setIcon(
            lineIcon(icon, style == "primary" ? QPalette::HighlightedText : QPalette::ButtonText));
    // What an icon has in width beyond its height is the gap before the text.
    button->setIconSize(style == "quiet" || style == "pill" ? QSize(18, 16) : QSize(27, 22));
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    setLook(button, look);
    return button;
}

QToolButton* makeToolButton(const QString& text, const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(plainCaption(text));
    button->setAccessibleName(text);
    button->setToolTip(tip);
    if (!icon.isEmpty())
        button->setIcon(lineIcon(icon));
    button->setIconSize({22, 22});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    button->setCursor(Qt::PointingHandCursor);
    button->setMinimumWidth(48);
    button->setFixedHeight(46);
    return button;
}

QPushButton* makeActionButton(QAction* action) { return following(action, makeButton({})); }

QToolButton* makeActionToolButton(QAction* action) { return following(action, makeToolButton({}, {}, {})); }

QWidget* buttonOf(const QAction& action) { return action.data().value<QWidget*>(); }

QPushButton* makeFold(const QString& text, QWidget* folded) {
    QPushButton* button = makeButton(text, "chevron-right", "quiet");
    folded->hide();
    QObject::connect(button, &QPushButton::clicked, folded, [button, folded] {
        folded->setVisible(folded->isHidden());
        button->setIcon(lineIcon(folded->isHidden() ? "chevron-right" : "chevron-down"));
    });
    return button;
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    return scroller;
}

QHBoxLayout* makeRow(QWidget* owner, Spacing spacing) { return spacedLayout<QHBoxLayout>(owner, spacing); }

QVBoxLayout* makeColumn(QWidget* owner, Spacing spacing) { return spacedLayout<QVBoxLayout>(owner, spacing); }

void settleLayouts() {
    // Each pass carries the news up through one more level of nested widgets.
    constexpr int deepestNesting = 4;
    for (int pass = 0; pass < deepestNesting; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void clearLayout(QLayout* layout) {
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace understudy
