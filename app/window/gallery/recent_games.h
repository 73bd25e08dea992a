#pragma once

#include <QStringList>

namespace understudy {

/// The files that were last opened or saved, newest first.
QStringList recentGames();
/// What to call one of them. A page keeps its ending, to tell it from the game that it was made from.
QString recentNameOf(const QString& path);
void rememberGame(const QString& path);
void forgetGame(const QString& path);

} // namespace understudy
