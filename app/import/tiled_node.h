#pragma once

#include <QHash>
#include <QString>

namespace understudy {

/// An element of one of Tiled's files. The JSON forms are given the shape and the names of the XML ones, so
/// that the rest of the reader knows only one.
struct TiledNode {
    QString tag;
    /// For messages: "line 12" in XML, `layer "Ground"` in JSON.
    QString place;
    QHash<QString, QString> attributes;
    QString text;
    /// The tiles of a `data` or a `chunk` that lists them one by one.
    std::vector<std::uint32_t> tiles;
    std::vector<TiledNode> children;

    bool has(const QString& attribute) const { return attributes.contains(attribute); }
    QString operator[](const QString& attribute) const { return attributes.value(attribute); }
    /// The first with that tag, or null.
    const TiledNode* child(const QString& childTag) const;
    /// Fails if the attribute is there and is no number, or an absurd one.
    double number(const QString& attribute, double otherwise = 0) const;
    int integer(const QString& attribute, int otherwise = 0) const;
    /// Whether a custom property of that name is true.
    bool isMarked(const QString& property) const;
};

/// From XML or JSON, whichever the text is.
TiledNode parseTiled(const QString& text);

/// A tile's number with its flags, from decimal digits.
std::uint32_t tileNumberOf(QStringView digits, const QString& place);

} // namespace understudy
