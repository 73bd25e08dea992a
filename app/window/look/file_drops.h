#pragma once

#include <QWidget>
#include <functional>

namespace understudy {

using TakePaths = std::function<void(const QStringList& paths)>;

/// Has the widget take the dropped files that it wants. If it wants none of them, they pass on.
void acceptFileDrops(QWidget& widget, std::function<bool(const QString& path)> wants, TakePaths take);

} // namespace understudy
