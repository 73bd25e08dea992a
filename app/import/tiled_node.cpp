#include "app/import/tiled_node.h"

#include "app/import/import_words.h"
#include "core/model/lists.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace understudy {
namespace {

constexpr int deepestTiledNode = 64;
constexpr int mostTiledNodes = 300'000;
constexpr double largestTiledNumber = 1e9;

class TiledParser {
public:
    TiledNode fromXml(const QString& text) {
        QXmlStreamReader xml(text);
        TiledNode root = xml.readNextStartElement() ? element(xml, 0) : TiledNode();
        while (!xml.atEnd())
            xml.readNext();
        if (xml.hasError())
            failAt(placeOf(static_cast<int>(xml.lineNumber()), xml.columnNumber()),
                   ImportWords::tr("this is not valid XML: %1").arg(xml.errorString()));
        return root;
    }

    TiledNode fromJson(const QString& text) {
        const QByteArray bytes = text.toUtf8();
        QJsonParseError error;
        const QJsonObject root = QJsonDocument::fromJson(bytes, &error).object();
        if (error.error != QJsonParseError::NoError)
            failAt(placeOf(static_cast<int>(bytes.left(error.offset).count('\n')) + 1),
                   ImportWords::tr("this is not valid JSON: %1").arg(error.errorString()));
        // Early versions of Tiled did not write the type.
        const QString likeliest = root.contains(u"layers") ? "map" : "tileset";
        return object(root[u"type"].toString(root.contains(u"tilewidth") ? likeliest : QString()), root, {},
                      0);
    }

private:
    void count(const QString& place, int depth) {
        if (depth > deepestTiledNode)
            failAt(place,
                   ImportWords::tr("this is nested too deep; the limit is %1 levels").arg(deepestTiledNode));
        if (++nodes_ > mostTiledNodes)
            failAt(place,
                   ImportWords::tr("there is too much here; the limit is %1 parts").arg(mostTiledNodes));
    }

    TiledNode element(QXmlStreamReader& xml, int depth) {
        TiledNode node{xml.name().toString(), placeOf(static_cast<int>(xml.lineNumber()))};
        count(node.place, depth);
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            node.attributes.insert(attribute.name().toString(), attribute.value().toString());
        const bool listsTiles = node.tag == "data" || node.tag == "chunk";
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
            if (xml.isCharacters()) {
                node.text += xml.text();
            } else if (xml.isStartElement() && listsTiles && xml.name() == u"tile") {
                const QString gid = xml.attributes().value("gid").toString();
                node.tiles.push_back(gid.isEmpty() ? 0 : tileNumberOf(gid, node.place));
                xml.skipCurrentElement();
            } else if (xml.isStartElement()) {
                node.children.push_back(element(xml, depth + 1));
            }
        }
        return node;
    }

    static QString scalarText(const QJsonValue& value) {
        if (value.isBool())
            return value.toBool() ? "1" : "0";
        return value.isDouble() ? QString::number(value.toDouble(), 'g', 15) : value.toString();
    }

    static void takeTiles(TiledNode& node, const QJsonValue& data) {
        node.text = data.toString();
        for (const auto tiles = data.toArray(); const auto& tile : tiles)
            node.tiles.push_back(tileNumberOf(scalarText(tile), node.place));
    }

    TiledNode object(const QString& tag, const QJsonObject& json, const QString& outerPlace, int depth) {
        const QString name = json[u"name"].toString();
        TiledNode node{tag, name.isEmpty() || depth == 0 ? outerPlace : tag + ' ' + cited(name)};
        count(node.place, depth);
        for (auto member = json.begin(); member != json.end(); ++member)
            if (!member->isArray() && !member->isObject() && member.key() != "data")
                node.attributes.insert(member.key(), scalarText(*member));
        addChildren(node, json, depth + 1);
        if (tag == "chunk")
            takeTiles(node, json[u"data"]);
        if (tag == "layer") {
            TiledNode data{"data", node.place, node.attributes};
            takeTiles(data, json[u"data"]);
            addList(data, "chunk", json[u"chunks"], depth + 1);
            node.children.push_back(std::move(data));
        }
        if (node.has("image"))
            node.children.push_back(
                {"image", node.place, {{"source", node["image"]}, {"trans", node["transparentcolor"]}}});
        return node;
    }

    void addChildren(TiledNode& node, const QJsonObject& json, int depth) {
        addList(node, "tileset", json[u"tilesets"], depth);
        addList(node, "tile", json[u"tiles"], depth);
        addList(node, "object", json[u"objects"], depth);
        for (const auto layers = json[u"layers"].toArray(); const auto& layer : layers) {
            const QString type = layer[u"type"].toString("tilelayer");
            node.children.push_back(
                object(type == "tilelayer" ? "layer" : type, layer.toObject(), node.place, depth));
        }
        for (const auto& [list, item] : {std::pair("properties", "property"), {"animation", "frame"}}) {
            TiledNode holder{list};
            addList(holder, item, json[QLatin1String(list)], depth);
            if (!holder.children.empty())
                node.children.push_back(std::move(holder));
        }
        for (const QString tag : {"tileset", "object", "objectgroup"})
            if (json[tag].isObject())
                node.children.push_back(object(tag, json[tag].toObject(), node.place, depth));
        if (json[u"text"].isObject())
            node.children.push_back({.tag = "text", .text = json[u"text"][u"text"].toString()});
    }

    void addList(TiledNode& node, const QString& tag, const QJsonValue& list, int depth) {
        for (const auto items = list.toArray(); const auto& item : items)
            node.children.push_back(object(tag, item.toObject(), node.place, depth));
    }

    int nodes_ = 0;
};

} // namespace

const TiledNode* TiledNode::child(const QString& childTag) const {
    return findIf(children, [&](const TiledNode& node) { return node.tag == childTag; });
}

double TiledNode::number(const QString& attribute, double otherwise) const {
    if (!has(attribute))
        return otherwise;
    bool isNumber = false;
    const double value = (*this)[attribute].toDouble(&isNumber);
    if (!isNumber || std::isnan(value))
        failAt(place, ImportWords::tr("%1 should be a number, but is %2")
                          .arg(cited(attribute), cited((*this)[attribute])));
    if (std::abs(value) > largestTiledNumber)
        failAt(place, ImportWords::tr("%1 is too large").arg(cited(attribute)));
    return value;
}

int TiledNode::integer(const QString& attribute, int otherwise) const {
    return qRound(number(attribute, otherwise));
}

bool TiledNode::isMarked(const QString& property) const {
    const TiledNode* properties = child("properties");
    return properties != nullptr && anyOf(properties->children, [&](const TiledNode& each) {
               return each["name"].compare(property, Qt::CaseInsensitive) == 0 &&
                      (each["value"] == "true" || each["value"] == "1");
           });
}

TiledNode parseTiled(const QString& text) {
    const QStringView content = QStringView(text).trimmed();
    if (!content.startsWith('<'))
        return TiledParser().fromJson(text);
    // XML allows nothing before its declaration, so blank lines there are moved to just after it.
    const qsizetype lead = content.data() - text.data();
    const qsizetype after = content.startsWith(u"<?xml") ? content.indexOf(u"?>") + 2 : 0;
    return TiledParser().fromXml(content.toString().insert(after, text.left(lead)));
}

std::uint32_t tileNumberOf(QStringView digits, const QString& place) {
    bool isNumber = false;
    const std::uint32_t number = digits.toUInt(&isNumber);
    if (!isNumber)
        failAt(place,
               ImportWords::tr("%1 is not the number of a tile").arg(cited(digits.trimmed().toString())));
    return number;
}

} // namespace understudy
