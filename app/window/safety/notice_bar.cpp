#include "app/window/safety/notice_bar.h"

#include "app/window/look/controls.h"
#include "app/window/look/icon_label.h"
#include "app/window/look/words.h"

#include <QAccessible>

namespace understudy {

NoticeBar::NoticeBar(QBoxLayout& column, const QString& icon) : words_(makeLabel({})), buttons_(makeRow()) {
    auto* frame = new QFrame;
    setLook(frame, "lit");
    words_->setWordWrap(true);
    QHBoxLayout* row = makeRow(frame, {.gap = 10});
    row->setContentsMargins(10, 2, 4, 2);
    row->addWidget(new IconLabel(lineIcon(icon), 22));
    row->addWidget(words_, 1);
    row->addLayout(buttons_);

    QVBoxLayout* margins = makeColumn(this);
    margins->setContentsMargins(8, 2, 8, 4);
    margins->addWidget(frame);
    column.addWidget(this);
    hide();
}

void NoticeBar::tell(const QString& text, const std::vector<Response>& responses, const QString& details) {
    words_->setText(text);
    setAccessibleName(text);
    setToolTip(details.isEmpty() ? QString() : plainTip(details));
    clearLayout(buttons_);
    QWidget* before = window()->focusWidget();
    for (const Response& response : responses) {
        QPushButton* button = makeButton(response.text, {}, buttons_->count() == 0 ? "primary" : "");
        button->setAccessibleDescription(text);
        button->setStyleSheet("QPushButton { padding: 5px 12px; }");
        if (response.act)
            connect(button, &QPushButton::clicked, this, response.act);
        else
            connect(button, &QPushButton::clicked, this, &QWidget::hide);
        buttons_->addWidget(button);
        if (before)
            setTabOrder(before, button);
        before = button;
    }
    show();
    alertScreenReader(*this);
}

void alertScreenReader(QWidget& widget) {
    QAccessibleEvent alert(&widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace understudy
