#pragma once

#include "core/model/kind.h"

#include <QString>

namespace understudy {

/// One of the built-in pictures.
struct LibraryPicture {
    /// What a new thing with this picture begins as: a wall is solid, and a paddle is long.
    Kind kind;
    QString group;
    /// Other words that it can be found by.
    QString words;
};

/// In the order that they are offered, group by group.
const std::vector<LibraryPicture>& pictureLibrary();

/// Whether each word that was typed begins a word of its name, its group or its other words.
bool isFoundBy(const LibraryPicture& picture, const QString& search);

} // namespace understudy
