#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <functional>

namespace understudy {

/// A line across the top of the window, with its replies. It waits there without stopping any work.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Response {
        QString text;
        /// With none, the response only hides the bar.
        std::function<void()> act;
    };

    /// Joins the column, hidden. `icon` names a line icon.
    NoticeBar(QBoxLayout& column, const QString& icon);

    /// The first response is the likeliest, and the next Tab goes to it. The details are shown on pointing.
    void tell(const QString& text, const std::vector<Response>& responses, const QString& details = {});

private:
    QLabel* words_;
    QHBoxLayout* buttons_;
};

/// Has a screen reader say the widget's name, though it has not the focus.
void alertScreenReader(QWidget& widget);

} // namespace understudy
