#pragma once

#include <QStringList>

namespace understudy {

/// The files that were last opened or saved, newest first.
QStringList recentGames();
void rememberGame(const QString& path);
void forgetGame(const QString& path);

} // namespace understudy
