#pragma once

#include "core/model/result.h"

#include <QString>
#include <string_view>

// How a game lies in a shared web page. app/web/page.html has the element that holds it.
namespace understudy {

/// The most that is read of a file with a page's name. The game in it has the usual limits.
constexpr qint64 pageBytes = qint64{192} << 20U;

bool isNamedAsPage(const QString& path);
/// Goes by what a file holds and, where that is neither markup nor a JSON object, by its name.
bool isPage(std::string_view text, const QString& path);

/// JSON, spelt so that nothing in it can end a script element.
QByteArray jsonForPage(QByteArray json);

/// The text of the page's game, on the lines that it has there. The rest of the page is passed over unread.
Result<std::string> gameTextIn(std::string_view page);

} // namespace understudy
